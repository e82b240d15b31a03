export const id = "src/jobs/codeowners-path-filter";
export const ids = ["src/jobs/codeowners-path-filter"];
export const modules = {

/***/ "./src/jobs/codeowners-path-filter/command.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ codeowners_path_filter_command)
});

// EXTERNAL MODULE: ./src/graph/impact.ts
var graph_impact = __webpack_require__("./src/graph/impact.ts");
// EXTERNAL MODULE: ./src/graph/matrix.ts
var matrix = __webpack_require__("./src/graph/matrix.ts");
// EXTERNAL MODULE: ./src/graph/unread.ts + 1 modules
var unread = __webpack_require__("./src/graph/unread.ts");
// EXTERNAL MODULE: ./src/host/refs.ts
var refs = __webpack_require__("./src/host/refs.ts");
// EXTERNAL MODULE: ./src/owners/codeowners.ts + 1 modules
var owners_codeowners = __webpack_require__("./src/owners/codeowners.ts");
// EXTERNAL MODULE: ./src/report/cannot-run.ts
var cannot_run = __webpack_require__("./src/report/cannot-run.ts");
// EXTERNAL MODULE: ./src/runtime/command.ts
var command = __webpack_require__("./src/runtime/command.ts");
// EXTERNAL MODULE: ./src/runtime/common-inputs.ts
var common_inputs = __webpack_require__("./src/runtime/common-inputs.ts");
// EXTERNAL MODULE: ./src/runtime/graphs.ts
var graphs = __webpack_require__("./src/runtime/graphs.ts");
// EXTERNAL MODULE: ./src/runtime/inputs.ts
var inputs = __webpack_require__("./src/runtime/inputs.ts");
// EXTERNAL MODULE: ./src/runtime/new-only.ts
var new_only = __webpack_require__("./src/runtime/new-only.ts");
// EXTERNAL MODULE: ./src/text/order.ts
var order = __webpack_require__("./src/text/order.ts");
// EXTERNAL MODULE: ./src/graph/codes.ts
var codes = __webpack_require__("./src/graph/codes.ts");
// EXTERNAL MODULE: ./src/owners/parse.ts
var parse = __webpack_require__("./src/owners/parse.ts");
;// CONCATENATED MODULE: ./src/jobs/codeowners-path-filter/codes.ts


const SCOPE_CODES = {
    'unowned-file': "No line of the base's CODEOWNERS gives a changed file an owner, so GitHub asks nobody to approve it. It is an error with `fail-on-unowned`.",
    'no-codeowners': 'The base has no CODEOWNERS in `.github/`, the root or `docs/`, so no file has an owner.',
    'invalid-rule': parse.INVALID_RULE,
    'changes-unknown': 'There is no base to compare with, as on a first push, so every target is selected. Name one in `base-ref`.',
    'unknown-platform-file': 'A changed file under `platform-paths` is read by nothing in the graph, so every target is selected. Declare its readers under `scope.edges`, or list it under `scope.ignore`.',
    'reaches-nothing': codes.REACHES_NOTHING,
    'widened-reference': 'A reference has a variable, runs a plugin or stands in a file that does not parse, so all that it could mean counts as read. An entry of `scope.edges` with `complete: true` narrows it.',
    'uncertain-source': "A Flux or Argo CD source has another name than this repository, yet its path exists here, so it may be a mirror. List all of this repository's names under `scope.repositories`.",
    'missing-dependency': 'Something that the change reaches names a file or directory that is not there. Its build is likely to fail.',
    'unmatched-setting': 'An entry of `scope.targets` or `scope.edges` matches nothing. Correct its path, or remove it.',
    'unknown-environment': codes.UNKNOWN_ENVIRONMENT,
    'shared-base-reaches-production': 'A changed file is read by production and by an earlier environment, so the change reaches both at once and bypasses promotion. To roll it out in steps, make it in one overlay at a time.',
};

// EXTERNAL MODULE: ./src/graph/environments.ts
var environments = __webpack_require__("./src/graph/environments.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
;// CONCATENATED MODULE: ./src/jobs/codeowners-path-filter/findings.ts


function ownerFindings(codeowners, unowned, fail) {
    const { file: source = 'CODEOWNERS', invalid } = codeowners;
    const findings = invalid.map(({ line, reason }) => {
        const message = `GitHub skips line ${line} of ${source}: ${reason}.`;
        return { level: 'warning', code: 'invalid-rule', message, file: source, line };
    });
    if (codeowners.file === undefined) {
        const message = 'The base has no CODEOWNERS, so no file has an owner. Add .github/CODEOWNERS.';
        findings.push({ level: 'warning', code: 'no-codeowners', message });
    }
    const remedy = `Add a rule to ${source} in a change of its own: the base's file decides.`;
    if (fail) {
        const unownedFile = (file) => {
            return { level: 'error', code: 'unowned-file', message: `${file} has no owner. ${remedy}`, file };
        };
        return [...findings, ...unowned.map(unownedFile)];
    }
    if (unowned.length > 0 && codeowners.file !== undefined) {
        const message = `Nobody owns ${(0,phrases.count)(unowned.length, 'changed file')}: ${(0,phrases.listSome)(unowned, 5)}. ${remedy}`;
        findings.push({ level: 'notice', code: 'unowned-file', message });
    }
    return findings;
}
function impactFindings({ unknown, shared, problems }, unmatched) {
    const findings = unmatched.map((glob) => {
        const message = `${(0,phrases.quote)(glob)} in scope.targets or scope.edges matches nothing. Correct it, or remove it.`;
        return { level: 'warning', code: 'unmatched-setting', message };
    });
    if (shared.length > 0) {
        const message = `Production shares ${(0,phrases.listSome)(shared, 5)} with an earlier environment, so this change reaches both at once and bypasses promotion. To roll it out in steps, make it in one environment at a time.`;
        findings.push({ level: 'warning', code: 'shared-base-reaches-production', message, file: shared[0] });
    }
    if (unknown.length > 0) {
        const message = `Nothing in the graph reads ${(0,phrases.listSome)(unknown, 5)}, under a platform path, so every target is selected. Declare the readers in scope.edges, or use scope.ignore.`;
        findings.push({ level: 'notice', code: 'unknown-platform-file', message, file: unknown[0] });
    }
    return [...findings, ...problems.flatMap(problemFinding)];
}
/** This qualifies the `production` output, so it is said even where the base has the same names. */
function environmentFindings({ unknownEnvironments: names }) {
    return names.length > 0 ? [{ level: 'warning', code: 'unknown-environment', message: (0,environments.describeUnknown)(names) }] : [];
}
function problemFinding({ kind, message, file, line }) {
    if (kind === 'remote')
        return [];
    if (kind === 'source')
        return [{ level: 'notice', code: 'uncertain-source', message, file, line }];
    return kind === 'broken'
        ? [{ level: 'warning', code: 'missing-dependency', message, file, line }]
        : [{ level: 'notice', code: 'widened-reference', message, file, line }];
}

;// CONCATENATED MODULE: ./src/jobs/codeowners-path-filter/existing.ts



/** Whether the base has the file, and has no owner for it either. */
function wasUnowned(path, { tree, formerPath }, codeowners) {
    return tree.kind(formerPath(path)) !== undefined && codeowners.ownersOf(formerPath(path)).length === 0;
}
/** Those of `findings` that the base's graph gives too. */
function standingFindings(findings, base, before) {
    const identify = (finding) => ({
        finding,
        file: finding.file,
        subject: `${finding.code} ${finding.message}`,
    });
    const old = impactFindings((0,graph_impact.wholeImpact)(base), base.unmatched).map(identify);
    return [...(0,new_only.existingAmong)(findings.map(identify), old, before)].map(({ finding }) => finding);
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./src/host/files.ts
var files = __webpack_require__("./src/host/files.ts");
// EXTERNAL MODULE: ./src/host/platform.ts
var platform = __webpack_require__("./src/host/platform.ts");
// EXTERNAL MODULE: ./src/text/decode.ts
var decode = __webpack_require__("./src/text/decode.ts");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
;// CONCATENATED MODULE: ./src/jobs/codeowners-path-filter/listed-files.ts









const ESCAPES = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };
/** The changed files that the inputs list, from the root. Undefined when they list none, so that git is asked. */
async function listedFiles(checkout, inline, from) {
    if (inline === undefined && from === undefined)
        return undefined;
    const names = [...(inline ?? []), ...(from === undefined ? [] : await readList(checkout, from))];
    const tree = await checkout.tree(undefined);
    return (0,order.sortedUnique)(names.flatMap((name) => pathsNamed(checkout, tree, unquote(name))));
}
async function readList(checkout, from) {
    const bytes = from === '-' ? await (0,files.readStandardInput)() : (0,files.readUserFile)(checkout.resolve(from), 'changed-files-from');
    // Names that each end in NUL, as from `git diff -z`. UTF-16 has NUL bytes too, but starts with 0xfe or 0xff.
    if (bytes.at(-1) === 0 && !bytes.includes('\0\0') && bytes.readUInt8() < 0xfe)
        return bytes.toString().split('\0').filter(Boolean);
    return (0,inputs.parseLines)((0,decode.decodeText)(bytes, from), 'changed-files-from');
}
/** A directory stands for the files in it. */
function pathsNamed(checkout, tree, name) {
    const path = (0,external_node_path_.isAbsolute)(name) ? checkout.pathInTree(name) : relativePath(checkout.prefix, tree, name);
    if (path === undefined)
        throw new cannot_run.CannotRun('invalid-input', `The changed file ${(0,phrases.quote)(name)} lies outside the repository.`);
    const inside = tree.kind(path) === undefined ? (0,file_tree.pathsUnder)(tree, path) : [];
    return inside.length > 0 ? inside : [path];
}
/** git prints paths from the root wherever it runs, and a person types them from the working directory. */
function relativePath(prefix, tree, name) {
    const portable = (0,platform.withSlashes)(name);
    const [fromHere, fromRoot] = [(0,file_tree.resolvePath)(prefix, portable), (0,file_tree.resolvePath)('.', portable)];
    if (prefix === '.' || fromHere === undefined || fromRoot === undefined)
        return fromHere;
    const exists = (path) => tree.kind(path) !== undefined || (0,file_tree.pathsUnder)(tree, path).length > 0;
    if (exists(fromHere))
        return fromHere;
    return exists(fromRoot) || (fromRoot.includes('/') && exists(external_node_path_.posix.dirname(fromRoot))) ? fromRoot : fromHere;
}
/** Without `-z`, git quotes a name that has an accent, and writes its bytes in octal. */
function unquote(name) {
    if (!/^".*\\.*"$/s.test(name))
        return name;
    const bytes = Buffer.from(name.slice(1, -1))
        .toString('latin1')
        .replace(/\\([0-3][0-7]{2}|.)/gs, (_, escape) => escape.length === 3 ? String.fromCharCode(parseInt(escape, 8)) : (ESCAPES[escape] ?? escape));
    return Buffer.from(bytes, 'latin1').toString();
}

// EXTERNAL MODULE: ./src/jobs/codeowners-path-filter/scope.ts
var codeowners_path_filter_scope = __webpack_require__("./src/jobs/codeowners-path-filter/scope.ts");
// EXTERNAL MODULE: ./src/owners/names.ts
var names = __webpack_require__("./src/owners/names.ts");
// EXTERNAL MODULE: ./src/report/blocks.ts
var blocks = __webpack_require__("./src/report/blocks.ts");
// EXTERNAL MODULE: ./src/text/multimap.ts
var multimap = __webpack_require__("./src/text/multimap.ts");
;// CONCATENATED MODULE: ./src/jobs/codeowners-path-filter/impact-diagram.ts



const MOST_SOURCES = 6;
const MOST_TARGETS = 12;
/**
 * Mermaid for change → modules → targets. A column that would be too long is grouped, targets by their owners, and
 * its smallest groups are folded into one box, so the diagram has at most 24 boxes whatever the change.
 */
function impactDiagram(targets) {
    const chains = targets.filter(({ via }) => via.length > 0);
    if (chains.length === 0)
        return undefined;
    const files = fold(chains.map(({ via }) => via[0]), MOST_SOURCES, 'more changed file');
    const modules = fold(chains.map(({ via }) => (via.length > 2 ? via[1] : undefined)), MOST_SOURCES, 'more module');
    const ends = chains.length <= MOST_TARGETS ? chains.map(({ path }) => path) : byOwners(chains);
    const ids = new Map();
    const boxes = [];
    const box = (open, label, close) => {
        if (!label)
            return [];
        const key = `${open} ${label}`;
        const id = ids.get(key) ?? `n${ids.size}`;
        if (!ids.has(key))
            boxes.push(`  ${id}${open}${(0,blocks.mermaidLabel)(label.length > 70 ? `…${label.slice(-69)}` : label)}${close}`);
        ids.set(key, id);
        return [id];
    };
    const arrows = chains.flatMap((_, at) => {
        const steps = [box('([', files[at], '])'), box('[[', modules[at], ']]'), box('[', ends[at], ']')].flat();
        return steps.slice(1).map((step, before) => `  ${steps[before]} --> ${step}`);
    });
    return ['flowchart LR', ...boxes, ...new Set(arrows)].join('\n');
}
function byOwners(targets) {
    const owners = targets.map((target) => target.owners.join(', ') || 'no owner');
    const groups = fold(owners, MOST_TARGETS, 'more team');
    const members = (0,multimap.groupBy)(groups, (group) => group);
    return groups.map((group) => `${group}, ${(0,phrases.count)(members.get(group)?.length ?? 0, 'target')}`);
}
/** Keeps the most frequent labels, and gives the rest one label that counts them. */
function fold(labels, most, noun) {
    const uses = [...(0,multimap.groupBy)(labels, (label) => label)].filter(([label]) => label !== undefined);
    if (uses.length <= most)
        return [...labels];
    const kept = new Map(uses.sort(([, a], [, b]) => b.length - a.length).slice(0, most - 1));
    const rest = (0,phrases.count)(uses.length - kept.size, noun);
    return labels.map((label) => (label === undefined || kept.has(label) ? label : rest));
}

;// CONCATENATED MODULE: ./src/jobs/codeowners-path-filter/summary.ts





const MOST_NAMED = 3;
const MOST_LISTED = 500;
const NOBODY = '';
function headlineOf({ level, files, teams, targets, removed }, everything) {
    if (everything)
        return `Selected every target: ${(0,phrases.count)(targets.length, 'target')}.`;
    if (files.length === 0)
        return 'No file changed.';
    const reach = `${files.length === 1 ? 'reaches' : 'reach'} ${targets.length === 0 ? 'no target' : (0,phrases.count)(targets.length, 'target')}`;
    const removal = removed.length > 0 ? `, with ${(0,phrases.count)(removed.length, 'target')} removed` : '';
    const approval = teams.length > 0 ? ` Approval: ${(0,phrases.listSome)(teams, 5)}.` : '';
    return `${(0,phrases.count)(files.length, 'changed file')} ${reach}${removal} (scope: ${level}).${approval}`;
}
function detailsOf(scope) {
    const { files, targets, removed } = scope;
    if (files.length + targets.length === 0)
        return [];
    const blocks = [teamTable(scope)];
    if (removed.length > 0)
        blocks.push({ type: 'paragraph', text: ['Removed: ', ...somePaths(removed, 20)] });
    const source = impactDiagram(targets);
    if (source)
        blocks.push({ type: 'mermaid', source });
    if (targets.length > 0)
        blocks.push(targetList(targets));
    return blocks;
}
function teamTable({ teams, impactedTeams, files, targets }) {
    const [filesOf, targetsOf] = [byOwner(files), byOwner(targets)];
    const row = (owner, role) => [
        owner === NOBODY ? 'no owner' : (0,blocks.code)(owner),
        role,
        String(filesOf.get((0,names.ownerKey)(owner))?.length ?? 0),
        somePaths(targetsOf.get((0,names.ownerKey)(owner)) ?? [], MOST_NAMED),
    ];
    const rows = [
        ...teams.map((owner) => row(owner, 'approves')),
        ...impactedTeams.map((owner) => row(owner, 'impacted')),
        ...(filesOf.has(NOBODY) || targetsOf.has(NOBODY) ? [row(NOBODY, '')] : []),
    ];
    return { type: 'table', columns: ['Team', 'Role', 'Changed files', 'Targets'], rows };
}
function targetList(targets) {
    const rows = targets
        .slice(0, MOST_LISTED)
        .map(({ path, type, environment, via }) => [
        (0,blocks.code)(path),
        type,
        environment ?? '',
        (0,blocks.codeList)(via.slice(0, -1)),
    ]);
    const title = rows.length < targets.length
        ? `The first ${rows.length} of ${(0,phrases.count)(targets.length, 'target')}; the report file has all`
        : (0,phrases.count)(targets.length, 'target');
    return {
        type: 'collapsed',
        title,
        blocks: [{ type: 'table', columns: ['Target', 'Type', 'Environment', 'Via'], rows }],
    };
}
function somePaths(items, most) {
    const named = (0,blocks.codeList)(items.slice(0, most).map(({ path }) => path));
    return items.length > most ? [...named, ` and ${items.length - most} more`] : named;
}
function byOwner(items) {
    const groups = new Map();
    for (const item of items)
        for (const owner of item.owners.length > 0 ? item.owners : [NOBODY])
            (0,multimap.append)(groups, (0,names.ownerKey)(owner), item);
    return groups;
}

;// CONCATENATED MODULE: ./src/jobs/codeowners-path-filter/command.ts


















/* harmony default export */ const codeowners_path_filter_command = ((0,command.defineCommand)({
    name: 'codeowners-path-filter',
    description: 'Find the teams that must approve a change, and the Kustomize, Helm and Terraform targets that it reaches.',
    kind: 'check',
    inputs: {
        'changed-files': (0,inputs.lines)('The changed files, one a line or as a JSON array, in place of a comparison. The working tree is read.'),
        'changed-files-from': (0,inputs.text)('A file that lists the changed files, or `-` for standard input. An empty file is an empty list.'),
        all: (0,inputs.flag)('Select every target, as for a nightly run.'),
        'platform-paths': (0,inputs.list)('Globs for shared code. Default: `platform-modules/**`.'),
        'max-jobs': (0,inputs.integer)('The most entries in `matrix`. Default: 256.', 1, matrix.MOST_JOBS),
        'fail-on-unowned': (0,inputs.boolean)('Fail when a changed file has no owner. Default: false.'),
        ...new_only.NEW_ONLY_INPUT,
        ...common_inputs.REF_INPUTS,
    },
    outputs: {
        teams: "The owners of the changed files, by the base's CODEOWNERS: the approvals that GitHub will ask for.",
        'impacted-teams': 'The other owners whose targets the change reaches.',
        scope: "`none` (no target), `team`, or `platform` when a platform path or another team's target is reached.",
        targets: 'The affected targets, as `{path, type, owners, environment, via}`, with `account` and `cluster` under the cluster layout. `via` is the chain from a changed file to the target.',
        'removed-targets': 'The targets that the change deletes, in the same form.',
        files: '`{path, owners}` for each changed file, with the owners in the order of CODEOWNERS.',
        unowned: 'The paths of the changed files that have no owner.',
        production: 'Whether a production target is reached or removed.',
        matrix: '`{include: [{name, paths, type}]}`, for `strategy.matrix`. `paths` is a list.',
        shards: '`matrix` with a short `shard` in place of `paths`, for the input of that name. It stays small for any number of targets.',
        'has-targets': 'Whether `matrix` has an entry. GitHub fails a job whose matrix is empty, so guard the job with this.',
    },
    codes: SCOPE_CODES,
    async run(inputs, context) {
        const { checkout, event, policy, refs } = context;
        const listed = await listedFiles(checkout, inputs['changed-files'], inputs['changed-files-from']);
        if (listed && refs.given.head !== undefined) {
            throw new cannot_run.CannotRun('invalid-input', 'A list of changed files is read against the working tree. Drop head-ref, or the list.');
        }
        const config = await policy.config();
        const configured = config.scope ?? {};
        const settings = await (0,graphs.graphSettings)(context, {
            ...config,
            scope: { ...configured, 'platform-paths': inputs['platform-paths'] ?? configured['platform-paths'] },
        });
        const { base, head, changed, impact, doubt } = await command_select(context, settings, listed, inputs.all);
        const hasNoBase = listed && !event && refs.given.base === undefined;
        const codeowners = await (hasNoBase ? (0,owners_codeowners.loadCodeowners)(head.tree) : policy.codeowners());
        const scope = (0,codeowners_path_filter_scope.scopeOf)(changed, impact, codeowners);
        const unowned = scope.files.filter(({ owners }) => owners.length === 0).map(({ path }) => path);
        const before = !hasNoBase && (await (0,new_only.isNewOnly)(inputs, context)) ? await (0,new_only.loadBefore)(context) : undefined;
        const failOnUnowned = inputs['fail-on-unowned'] ?? configured['fail-on-unowned'] ?? false;
        const isOld = (path) => before !== undefined && wasUnowned(path, before, codeowners);
        const ofOwners = ownerFindings(codeowners, unowned.filter((path) => !isOld(path)), failOnUnowned);
        const ofImpact = impactFindings(impact, head.unmatched);
        const standing = new Set(before && base && standingFindings(ofImpact, base, before));
        // CODEOWNERS is the base's, and so are its faults.
        const existing = before ? [...ownerFindings(codeowners, unowned.filter(isOld), failOnUnowned), ...standing] : [];
        const findings = [
            ...ofOwners.filter(({ code }) => !before || code === 'unowned-file'),
            ...ofImpact.filter((finding) => !standing.has(finding)),
            ...environmentFindings(impact),
            ...(doubt ? [] : await (0,unread.unreadFindings)(head, changed, settings.scope)),
        ];
        if (doubt)
            findings.unshift({ level: 'warning', code: 'changes-unknown', message: `${doubt} Every target is selected.` });
        const jobs = (0,matrix.packJobs)(scope.targets, inputs['max-jobs'] ?? configured['max-jobs'] ?? matrix.MOST_JOBS);
        return {
            headline: headlineOf(scope, inputs.all || doubt !== undefined),
            findings,
            existing,
            details: detailsOf(scope),
            outputs: {
                teams: scope.teams,
                'impacted-teams': scope.impactedTeams,
                scope: scope.level,
                targets: scope.targets,
                'removed-targets': scope.removed,
                files: scope.files,
                unowned,
                production: impact.production,
                matrix: { include: jobs },
                shards: { include: (0,matrix.shardsOf)(jobs) },
                'has-targets': scope.targets.length > 0,
            },
        };
    },
}));
async function command_select(context, settings, listed, all) {
    if (listed) {
        const head = await (0,graphs.loadGraph)(context, undefined, settings);
        return {
            head,
            changed: listed,
            impact: all ? (0,graph_impact.wholeImpact)(head) : (0,graph_impact.impactOf)(undefined, head, listed, settings.scope),
        };
    }
    try {
        const change = await (0,graphs.loadChange)(context, settings);
        if (!all)
            return change;
        const { impact } = change;
        const whole = (0,graph_impact.wholeImpact)(change.head);
        const production = impact.production || whole.production;
        const unknownEnvironments = (0,order.sortedUnique)([...impact.unknownEnvironments, ...whole.unknownEnvironments]);
        return { ...change, impact: { ...whole, removed: impact.removed, production, unknownEnvironments } };
    }
    catch (error) {
        if (!(error instanceof refs.NoBase) && !(all && !context.checkout.git))
            throw error;
        const head = await (0,graphs.loadGraph)(context, await context.refs.head(), settings);
        // With nothing to compare, any file may be new, so each owner is asked and fail-on-unowned still looks.
        const changed = all ? [] : head.tree.paths;
        return { head, changed, impact: (0,graph_impact.wholeImpact)(head), doubt: all ? undefined : error.message };
    }
}


/***/ }),

/***/ "./src/jobs/codeowners-path-filter/scope.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   scopeOf: () => (/* binding */ scopeOf)
/* harmony export */ });
/* harmony import */ var _owners_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/owners/names.ts");

function scopeOf(changed, impact, codeowners) {
    const describe = ({ target, via }) => {
        const { path, type, environment = null, account, cluster } = target;
        return { path, type, owners: codeowners.ownersOf(target.file), environment, account, cluster, via };
    };
    const files = changed.map((path) => ({ path, owners: codeowners.ownersOf(path) }));
    const [targets, removed] = [impact.affected.map(describe), impact.removed.map(describe)];
    const reached = [...targets, ...removed];
    const teams = ownersIn(files);
    const approvers = new Set(teams.map(_owners_names_js__WEBPACK_IMPORTED_MODULE_0__.ownerKey));
    const isOther = (owner) => !approvers.has((0,_owners_names_js__WEBPACK_IMPORTED_MODULE_0__.ownerKey)(owner));
    const crossesTeams = reached.some(({ owners }) => owners.length > 0 && owners.every(isOther));
    const level = reached.length === 0 ? 'none' : impact.platform || crossesTeams ? 'platform' : 'team';
    return { level, files, teams, impactedTeams: ownersIn(reached).filter(isOther), targets, removed };
}
function ownersIn(items) {
    return (0,_owners_names_js__WEBPACK_IMPORTED_MODULE_0__.distinctOwners)(items.flatMap((item) => item.owners));
}


/***/ })

};
