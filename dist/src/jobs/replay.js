export const id = "src/jobs/replay";
export const ids = ["src/jobs/replay"];
export const modules = {

/***/ "./src/jobs/replay/command.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ replay_command)
});

// EXTERNAL MODULE: ./src/host/commit-log.ts
var commit_log = __webpack_require__("./src/host/commit-log.ts");
// EXTERNAL MODULE: ./src/host/files.ts
var files = __webpack_require__("./src/host/files.ts");
// EXTERNAL MODULE: ./src/report/cannot-run.ts
var cannot_run = __webpack_require__("./src/report/cannot-run.ts");
// EXTERNAL MODULE: ./src/runtime/command.ts
var command = __webpack_require__("./src/runtime/command.ts");
// EXTERNAL MODULE: ./src/runtime/inputs.ts
var inputs = __webpack_require__("./src/runtime/inputs.ts");
// EXTERNAL MODULE: ./src/runtime/new-only.ts
var new_only = __webpack_require__("./src/runtime/new-only.ts");
// EXTERNAL MODULE: ./src/runtime/remotes.ts
var remotes = __webpack_require__("./src/runtime/remotes.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/runtime/context.ts + 1 modules
var runtime_context = __webpack_require__("./src/runtime/context.ts");
// EXTERNAL MODULE: ./src/runtime/execute.ts
var execute = __webpack_require__("./src/runtime/execute.ts");
;// CONCATENATED MODULE: ./src/jobs/replay/checks.ts


/** The parts of `check`, and render-diff. */
const CHECKS = ['branch', 'scope', 'merge', 'no-merge', 'render-diff'];
/** Runs the checks that apply to a commit, as they would have run on its pull request. */
async function checkCommit(commit, checks, inputs, context) {
    const { id, parent: base, merged, branch } = commit;
    const results = [];
    await (0,runtime_context.withPastChange)(context, { base, head: id }, async (past) => {
        for (const check of checks) {
            if (check === 'merge' || (check === 'branch' && branch === undefined))
                continue;
            results.push(await runCheck(check, { ...inputs, branch: branch && `refs/heads/${branch}` }, past));
        }
    });
    // Only a merge commit keeps the two sides that were merged.
    if (merged !== undefined && checks.includes('merge'))
        results.push(await (0,runtime_context.withPastChange)(context, { base, head: merged }, (past) => runCheck('merge', inputs, past)));
    return results;
}
async function runCheck(check, inputs, context) {
    const { status, findings } = await reportOf(check, inputs, context).catch((error) => (0,execute.couldNotRun)(check, error));
    return { check, status, findings };
}
async function reportOf(check, inputs, context) {
    const name = check === 'render-diff' ? check : 'check';
    const command = await context.commands[name]?.();
    if (!command)
        throw new Error(`There is no command ${name}.`);
    return (0,execute.toReport)(check, await command.run((0,execute.parseInputs)(command.inputs, { ...inputs, checks: check }), context));
}

// EXTERNAL MODULE: ./src/host/history.ts
var host_history = __webpack_require__("./src/host/history.ts");
;// CONCATENATED MODULE: ./src/jobs/replay/commits.ts


/** At most `most` first-parent commits from `ref`. Nothing is fetched. */
async function pastCommits(ref, most, { checkout }) {
    const git = checkout.requireGit();
    const history = new host_history.History(git, checkout.objects, undefined, true);
    const tip = await history.require(ref, 'head-ref');
    const commits = [];
    for (const commit of await (0,commit_log.logOf)(git, ['--first-parent', `--max-count=${most}`, tip])) {
        const [parent, merged] = await history.parents(commit.id);
        if (parent === undefined)
            return { commits, end: { ...commit, cause: 'root' } };
        if (!(await history.local(parent)))
            return { commits, end: { ...commit, cause: 'shallow' } };
        commits.push({ ...commit, parent, merged, branch: merged && (0,commit_log.mergedBranch)(commit.subject) });
        if (commits.length === most)
            return { commits };
    }
    // git's log stops at a shallow boundary even where the parent happens to be present.
    const last = commits.pop();
    return { commits, end: last && { ...last, cause: 'shallow' } };
}

// EXTERNAL MODULE: ./src/report/finding.ts
var finding = __webpack_require__("./src/report/finding.ts");
// EXTERNAL MODULE: ./src/render/codes.ts
var codes = __webpack_require__("./src/render/codes.ts");
;// CONCATENATED MODULE: ./src/jobs/replay/remedies.ts

const RENDER_REMEDIES = {
    'already-broken': 'set "new-only: true", or list the target under render.skip',
    'render-failed': 'for a new remote chart or base, use --fetch with the host under render.fetch-from; otherwise, if it does deploy as it is, list the target under render.skip',
    'missing-object': 'if the object comes from elsewhere, list the file that names it under render.skip',
    'not-rendered': 'use --fetch with the host under render.fetch-from, list the target under render.skip, or take not-rendered out of render.fail-on',
};
/** The setting that would let a commit with this finding pass. */
function remedyFor(check, code, newOnly) {
    const ifOld = newOnly ? '' : 'set "new-only: true" if it was there before the commit; otherwise ';
    switch (check) {
        case 'branch':
            return 'add a glob to branch.exempt, or fit branch.pattern, branch.teams and branch.types to your names';
        case 'scope':
            return code === 'unowned-file'
                ? 'give the file an owner in CODEOWNERS, or turn scope.fail-on-unowned off'
                : `${ifOld}repair what the message names`;
        case 'merge':
            return code === 'conflict'
                ? 'for a list, set "merge.lists: relaxed" or give it a key under merge.rules; other conflicts need a person'
                : 'no setting does; the branch had to be updated before it was merged';
        case 'no-merge':
            return `${ifOld}add {path, rule: ${code}, reason} to guard.exceptions, or set "guard.rules.${code}: warning"`;
        case 'render-diff': {
            const all = codes.HAZARDS.some((hazard) => hazard === code) ? ', or all,' : '';
            return RENDER_REMEDIES[code] ?? `take ${code}${all} out of render.fail-on`;
        }
    }
}

;// CONCATENATED MODULE: ./src/jobs/replay/summary.ts




function headlineOf({ replayed, blocked, unchecked }) {
    if (replayed === 0)
        return 'No commit was replayed.';
    const doubt = unchecked.length > 0 ? `, and ${unchecked.length} could not be checked` : '';
    return `Replayed ${(0,phrases.count)(replayed, 'commit')}: ${blocked.length || 'none'} would have been blocked${doubt}.`;
}
function detailsOf({ blocked, unchecked }) {
    return Object.entries({ 'Blocked by': blocked, 'Not checked': unchecked }).map(([title, commits]) => ({
        type: 'table',
        columns: ['Commit', title, 'Subject'],
        rows: commits.map(({ id, codes, subject }) => [(0,commit_log.shortId)(id), codes.join(', '), (0,phrases.shorten)(subject, 72)]),
    }));
}
/** One finding for each cause, the one with the most commits first. */
function causeFindings({ causes }, newOnly) {
    return [...causes.values()].sort((a, b) => b.commits.size - a.commits.size).map((cause) => findingOf(cause, newOnly));
}
function findingOf(cause, newOnly) {
    const { effect, check, code, commits } = cause;
    const which = `${(0,phrases.count)(commits.size, 'commit')} (${(0,phrases.listSome)([...commits].map(commit_log.shortId), 3)})`;
    const examples = [...cause.examples.values()].map((example) => {
        const place = [(0,commit_log.shortId)(example.commit), (0,finding.placeOf)(example)].filter(Boolean).join(' ');
        return `- ${place}: ${(0,phrases.shorten)(example.message.replace(/\s*\n\s*/g, ' '), 400)}`;
    });
    const command = check === 'render-diff' ? check : `check --checks ${check}`;
    const more = cause.hasMoreExamples
        ? [`- and more. For all of one commit's: trunkguard ${command} --base-ref COMMIT^ --head-ref COMMIT`]
        : [];
    switch (effect) {
        case 'blocked': {
            const remedy = `To allow it: ${remedyFor(check, code, newOnly)}.`;
            return { level: 'error', code, message: [`Blocks ${which}.`, ...examples, ...more, remedy].join('\n') };
        }
        case 'unchecked':
            return {
                level: 'error',
                code: 'not-replayed',
                message: [`${code} kept a check from running on ${which}.`, ...examples].join('\n'),
            };
        case 'unrendered': {
            const lead = `Not all that ${which} changed was rendered, so a fault there would not show.`;
            const remedy = 'To render a remote chart or base: use --fetch, with its host under render.fetch-from.';
            return { level: 'warning', code, message: [lead, ...examples.slice(0, 1), remedy].join('\n') };
        }
    }
}
/** Why fewer commits were replayed than were asked for. */
function historyFindings({ commits, end }, wanted) {
    if (!end)
        return [];
    const lead = `The history holds ${commits.length} of the ${(0,phrases.count)(wanted, 'commit')} to replay.`;
    if (end.cause === 'root') {
        const message = `${lead} The first commit, ${(0,commit_log.describeCommit)(end)}, has no parent to compare with.`;
        return [{ level: commits.length > 0 ? 'notice' : 'warning', code: 'short-history', message }];
    }
    const message = `${lead} The clone is shallow, and ends at ${(0,commit_log.describeCommit)(end)}. Get the rest with: git fetch --deepen=${wanted - commits.length}`;
    return [{ level: commits.length > 0 ? 'warning' : 'error', code: 'short-history', message }];
}

// EXTERNAL MODULE: ./src/text/order.ts
var order = __webpack_require__("./src/text/order.ts");
;// CONCATENATED MODULE: ./src/jobs/replay/tally.ts

const MOST_EXAMPLES = 5;
/** What the replayed commits came to. It keeps a commit's id and codes, and a few findings for each cause. */
class Tally {
    replayed = 0;
    blocked = [];
    /** Those that nothing blocked, but on which a check could not run. */
    unchecked = [];
    causes = new Map();
    /** Returns the commit's verdict in words. */
    add({ id, subject }, results) {
        const codes = { blocked: [], unchecked: [], unrendered: [] };
        for (const { check, status, findings } of results) {
            for (const finding of findings) {
                const effect = effectOf(finding, status);
                if (!effect)
                    continue;
                codes[effect].push(finding.code);
                this.note(effect, check, finding, id);
            }
        }
        this.replayed++;
        const [blocking, failing] = [(0,order.sortedUnique)(codes.blocked), (0,order.sortedUnique)(codes.unchecked)];
        if (blocking.length > 0) {
            this.blocked.push({ id, subject, codes: blocking });
            return `blocked by ${blocking.join(', ')}`;
        }
        if (failing.length === 0)
            return 'passed';
        this.unchecked.push({ id, subject, codes: failing });
        return 'could not be checked';
    }
    note(effect, check, finding, commit) {
        const { code, file, message } = finding;
        const key = `${effect} ${code}`;
        const cause = this.causes.get(key) ?? {
            ...{ effect, check, code },
            ...{ commits: new Set(), examples: new Map(), hasMoreExamples: false },
        };
        this.causes.set(key, cause);
        cause.commits.add(commit);
        if (cause.examples.has(file ?? message))
            return;
        if (cause.examples.size < MOST_EXAMPLES)
            cause.examples.set(file ?? message, { ...finding, commit });
        else
            cause.hasMoreExamples = true;
    }
}
function effectOf({ level, code }, status) {
    if (level === 'error')
        return status === 'could-not-run' ? 'unchecked' : 'blocked';
    return level === 'warning' && code === 'not-rendered' ? 'unrendered' : undefined;
}

;// CONCATENATED MODULE: ./src/jobs/replay/command.ts












/** A cause keeps the code that its check gave it. */
const CODES = {
    'not-replayed': 'A check could not run on a past commit, so it is not known whether the commit would have passed. The message has the cause.',
    'short-history': 'There are fewer commits to replay than `commits` asks for: the first commit has no parent, or the clone is shallow. It is exit 2 when a shallow clone has none.',
};
/** Faults of the set-up, which the next commit would only repeat. */
const STOPPING_CODES = ['missing-program', 'invalid-input', 'invalid-config'];
/* harmony default export */ const replay_command = ((0,command.defineCommand)({
    name: 'replay',
    description: "Run the checks with today's configuration over the latest commits, and say which they would have blocked.",
    kind: 'tool',
    inputs: {
        commits: (0,inputs.withDefault)((0,inputs.integer)('How many first-parent commits to replay.', 1, 100_000), '20'),
        checks: (0,inputs.withDefault)((0,inputs.choices)('The checks to run.', CHECKS), CHECKS.join(', ')),
        ...new_only.NEW_ONLY_INPUT,
        'head-ref': (0,inputs.withDefault)((0,inputs.text)('The newest commit to replay.'), 'HEAD'),
        ...remotes.FETCH_INPUTS,
        fetch: {
            ...remotes.FETCH_INPUTS.fetch,
            description: 'Fetch the remote charts, git bases and files that `render.fetch-from` allows.',
        },
    },
    outputs: {
        commits: 'How many commits were replayed.',
        blocked: 'The commits that a check would have failed, the newest first, as a list of `{commit, codes}`.',
    },
    codes: CODES,
    async run(inputs, context) {
        if (inputs.checks.length === 0)
            throw new cannot_run.CannotRun('invalid-input', `checks is empty. Pick from ${CHECKS.join(', ')}.`);
        const history = await pastCommits(inputs['head-ref'], inputs.commits, context);
        const newOnly = await (0,new_only.isNewOnly)(inputs, { ...context, policy: context.policy.onDisk() });
        // An invalid file is an error even where there is no commit to replay.
        await context.policy.onDisk().config();
        const checks = CHECKS.filter((check) => inputs.checks.includes(check));
        const tally = new Tally();
        const stop = await (0,files.withScratchDirectory)((scratch) => {
            const passedOn = {
                'new-only': String(newOnly),
                fetch: String(inputs.fetch),
                'cache-dir': inputs['cache-dir'] ?? (inputs.fetch ? scratch : ''),
            };
            return replay(history.commits, checks, passedOn, context, tally);
        });
        const findings = [...causeFindings(tally, newOnly), ...historyFindings(history, inputs.commits)];
        const isEmptyClone = history.commits.length === 0 && history.end?.cause === 'shallow';
        return {
            headline: stop ? `replay stopped after ${(0,phrases.count)(tally.replayed, 'commit')}.` : headlineOf(tally),
            findings: stop ? [...findings, stop] : findings,
            details: detailsOf(tally),
            outputs: { commits: tally.replayed, blocked: tally.blocked.map(({ id, codes }) => ({ commit: id, codes })) },
            incomplete: stop !== undefined || isEmptyClone || (tally.blocked.length === 0 && tally.unchecked.length > 0),
        };
    },
}));
/** Adds each commit to `tally`, and returns what stopped it, if anything did. */
async function replay(commits, checks, inputs, context, tally) {
    for (const [index, commit] of commits.entries()) {
        const position = `[${index + 1}/${commits.length}]`;
        const progress = (message) => context.progress(`${position} ${message}`);
        const results = await checkCommit(commit, checks, inputs, { ...context, progress });
        const stop = results
            .flatMap(({ status, findings }) => (status === 'could-not-run' ? findings : []))
            .find(({ code }) => STOPPING_CODES.includes(code));
        if (stop)
            return stop;
        context.progress(`${position} ${(0,commit_log.describeCommit)(commit)} ${tally.add(commit, results)}`, 'milestone');
    }
    return undefined;
}


/***/ })

};
