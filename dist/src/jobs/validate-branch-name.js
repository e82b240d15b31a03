export const id = "src/jobs/validate-branch-name";
export const ids = ["src/jobs/validate-branch-name"];
export const modules = {

/***/ "./src/jobs/validate-branch-name/command.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ validate_branch_name_command)
});

// EXTERNAL MODULE: ./src/branch/convention.ts
var branch_convention = __webpack_require__("./src/branch/convention.ts");
// EXTERNAL MODULE: ./src/host/files.ts
var files = __webpack_require__("./src/host/files.ts");
// EXTERNAL MODULE: ./src/report/cannot-run.ts
var cannot_run = __webpack_require__("./src/report/cannot-run.ts");
// EXTERNAL MODULE: ./src/runtime/branch-convention.ts
var runtime_branch_convention = __webpack_require__("./src/runtime/branch-convention.ts");
// EXTERNAL MODULE: ./src/runtime/command.ts
var command = __webpack_require__("./src/runtime/command.ts");
// EXTERNAL MODULE: ./src/runtime/common-inputs.ts
var common_inputs = __webpack_require__("./src/runtime/common-inputs.ts");
// EXTERNAL MODULE: ./src/runtime/inputs.ts
var inputs = __webpack_require__("./src/runtime/inputs.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
;// CONCATENATED MODULE: ./src/jobs/validate-branch-name/codes.ts
const BRANCH_CODES = {
    'invalid-branch-name': 'The branch does not follow the pattern. The message says which part is wrong, and gives the nearest valid name.',
};

// EXTERNAL MODULE: ./src/branch/template.ts
var branch_template = __webpack_require__("./src/branch/template.ts");
// EXTERNAL MODULE: ./src/text/nearest.ts
var nearest = __webpack_require__("./src/text/nearest.ts");
// EXTERNAL MODULE: ./src/text/regexp.ts
var regexp = __webpack_require__("./src/text/regexp.ts");
;// CONCATENATED MODULE: ./src/jobs/validate-branch-name/diagnose.ts





/** Words that people use for a type, and that start a description of that type. */
const TYPE_WORDS = {
    feat: /^(features?|add|new|enhancement)$/,
    fix: /^(bug|bugfix|hotfix|patch|fixes)$/,
    docs: /^(doc|documentation|readme)$/,
    chore: /^(bump|update|upgrade|deps|task|maintenance)$/,
    perf: /^performance$/,
    revert: /^rollback$/,
};
/** Says what is wrong with a name that `partsOf` refused. */
function diagnose(fullName, convention) {
    const name = fullName.slice(0, 2 * branch_convention.LONGEST_NAME);
    const { template } = convention;
    const inPlace = (0,branch_template.read)(template, name, { team: '[^/]*?', type: '[^/]*?', description: '.*' });
    const sorted = sortWords(name, convention);
    const validCount = (parts) => template.parts.filter((part) => (0,branch_convention.isValidPart)(part, parts[part] ?? '', convention)).length;
    const fitsPlaces = inPlace && (typeLike(inPlace.type ?? '', convention) || validCount(inPlace) >= validCount(sorted));
    const parts = fitsPlaces ? inPlace : sorted;
    const problems = template.parts.flatMap((part) => problemOf(part, parts[part], convention) ?? []);
    if (fullName.length > branch_convention.LONGEST_NAME)
        problems.push(`It is longer than GitHub's limit of ${branch_convention.LONGEST_NAME} characters.`);
    else if (problems.length === 0 && !(0,branch_template.isLegalInGit)(name))
        problems.push('git does not allow this name.');
    else if (problems.length === 0)
        problems.push('Its parts are not in that order, or the text around them differs.');
    return { problems, suggestion: suggest(parts, convention) };
}
/** For a name that lacks the template's shape: finds the type wherever it is, then the team, and the rest describes. */
function sortWords(name, convention) {
    const { parts, literals } = convention.template;
    const fixed = literals.flatMap((literal) => literal.split('/'));
    const words = withSlashes(name, convention)
        .split('/')
        .filter((word) => word !== '' && !fixed.includes(word));
    const take = (part, test) => {
        const index = parts.includes(part) ? words.findIndex(test) : -1;
        const needed = parts.includes('description') && index === words.length - 1;
        return index === -1 || needed ? undefined : words.splice(index, 1)[0];
    };
    const type = take('type', (word) => (0,branch_convention.isValidPart)('type', word, convention)) ??
        take('type', (word) => typeLike(word, convention) !== undefined);
    const team = take('team', (word) => convention.teams?.includes(word) ?? false) ?? take('team', () => true);
    return { type, team, description: words.join('/') };
}
/** `payments-feat-x` has its team and its type, only with other marks between them. */
function withSlashes(name, convention) {
    const types = convention.types.map(regexp.escapeRegExp).join('|');
    const [, team = '', type, rest] = new RegExp(`^([^/]+?)[-_](${types})[-_/](.+)$`, 's').exec(name) ?? [];
    return (0,branch_convention.isValidPart)('team', team, convention) ? `${team}/${type}/${rest}` : name;
}
function problemOf(part, value, convention) {
    const { teams, types } = convention;
    if (value && (0,branch_convention.isValidPart)(part, value, convention))
        return undefined;
    const rule = {
        team: teams ? `one of ${(0,phrases.listSome)(teams, 20)}` : 'lower-case letters and digits, joined by "-"',
        type: `one of ${types.join(', ')}`,
        description: 'only ASCII letters, digits, ".", "_" and "-"',
    }[part];
    return value ? `The ${part} ${(0,phrases.quote)(value, 60)} must be ${rule}.` : `The ${part} is missing: ${rule}.`;
}
function suggest(parts, convention) {
    const { template, teams, types } = convention;
    const slug = simplify(parts.team ?? '', /[^a-zA-Z0-9]+/g)
        .toLowerCase()
        .slice(0, 60)
        .replace(/-$/, '');
    const mentioned = parts.description
        ?.toLowerCase()
        .split(/[^a-z\d]+/)
        .find((word) => teams?.includes(word));
    const team = teams ? (0,nearest.nearest)(parts.team || (mentioned ?? ''), teams)[0] : slug || 'team';
    const firstWord = /[a-z]+/i.exec(parts.description ?? '')?.[0] ?? '';
    const type = typeLike(parts.type ?? '', convention) ?? typeCalled(firstWord, types) ?? types[0];
    const room = branch_convention.LONGEST_NAME - (0,branch_template.fill)(template, { team, type, description: '' }).length;
    const description = simplify(parts.description ?? '', /[^\w.]+/g)
        .replace(/\.{2,}/g, '.')
        .slice(0, room)
        .replace(/^[.-]+|[.-]+$/g, '')
        .replace(/\.lock$/, '-lock');
    return (0,branch_template.fill)(template, { team, type, description: description || 'change' });
}
/** Drops accents, and turns each run of `unwanted` into one dash. */
function simplify(text, unwanted) {
    return text.normalize('NFKD').replace(/\p{M}/gu, '').replace(unwanted, '-').replace(/^-|-$/g, '');
}
function typeLike(word, { types }) {
    const [near = ''] = (0,nearest.nearest)(word, types);
    return typeCalled(word, types) ?? (word !== '' && (0,nearest.isNearMiss)(word, near) ? near : undefined);
}
function typeCalled(word, types) {
    const lower = word.toLowerCase();
    return (types.find((type) => type.toLowerCase() === lower) ??
        types.find((type) => Object.hasOwn(TYPE_WORDS, type) && TYPE_WORDS[type]?.test(lower)));
}

// EXTERNAL MODULE: ./src/branch/exemptions.ts
var exemptions = __webpack_require__("./src/branch/exemptions.ts");
;// CONCATENATED MODULE: ./src/jobs/validate-branch-name/command.ts











const OUTPUTS = {
    team: 'The team in the name. Like the other parts, it is empty for an exempt or invalid name.',
    type: 'The type in the name.',
    description: 'The description in the name.',
    suggestion: 'On failure, the nearest valid name.',
};
const NO_PARTS = { team: '', type: '', description: '', suggestion: '' };
/* harmony default export */ const validate_branch_name_command = ((0,command.defineCommand)({
    name: 'validate-branch-name',
    description: 'Check that a branch is named team/type/description, and suggest the nearest valid name.',
    kind: 'check',
    inputs: {
        branch: (0,inputs.text)("The name to check; a `refs/heads/` prefix is dropped. Default: the event's branch, or the current one."),
        pattern: (0,inputs.text)('A template of `<team>`, `<type>`, `<description>` and fixed text. Default: `<team>/<type>/<description>`.'),
        teams: (0,inputs.list)('The allowed teams. The word `codeowners` stands for the teams in CODEOWNERS. Default: any lower-case slug.'),
        types: (0,inputs.list)('The allowed types. Default: feat, fix, chore, docs, refactor, test, perf, ci, build, revert.'),
        exempt: (0,inputs.list)('Globs for branches that need not follow the pattern, besides the built-in ones.'),
        'pre-push': {
            ...(0,inputs.flag)('Check the branches being pushed, which git gives a pre-push hook on standard input.'),
            commandLineOnly: true,
        },
        ...common_inputs.BASE_INPUTS,
    },
    outputs: OUTPUTS,
    codes: BRANCH_CODES,
    async run(inputs, context) {
        const configured = (await context.policy.config()).branch ?? {};
        const settings = {
            pattern: inputs.pattern ?? configured.pattern,
            teams: inputs.teams ?? configured.teams,
            types: inputs.types ?? configured.types,
            exempt: inputs.exempt ?? configured.exempt,
            aliases: configured.aliases,
        };
        const convention = await (0,runtime_branch_convention.loadConvention)(settings, context);
        const check = (ref) => checkRef(ref, convention, settings, context);
        if (context.event?.name === 'merge_group')
            return passed('The branch was checked before it joined the merge queue.');
        if (!inputs['pre-push'])
            return check(await refToCheck(inputs.branch, context));
        const outcomes = await Promise.all(pushedRefs(String(await (0,files.readStandardInput)())).map(check));
        if (outcomes.length === 1 && outcomes[0])
            return outcomes[0];
        const findings = outcomes.flatMap((outcome) => outcome.findings);
        return { ...passed(`Checked ${(0,phrases.count)(outcomes.length, 'pushed ref')}: ${findings.length} misnamed.`), findings };
    },
}));
async function refToCheck(given, { event, checkout }) {
    // `github.ref_name` does not say that it is a tag's.
    if (given !== undefined && event?.ref === `refs/tags/${given}`)
        return event.ref;
    if (given !== undefined)
        return /^refs\/(heads|tags)\//.test(given) ? given : `refs/heads/${given}`;
    const { pull_request: pull, workflow_run: run } = event?.payload ?? {};
    const head = pull?.head?.ref ?? run?.head_branch ?? (event && process.env.GITHUB_HEAD_REF);
    if (head)
        return `refs/heads/${head}`;
    if (event?.ref && /^refs\/(heads|tags)\//.test(event.ref))
        return event.ref;
    const current = await checkout.git?.currentBranch();
    if (current !== undefined)
        return `refs/heads/${current}`;
    const cause = checkout.git ? 'HEAD is detached' : 'This is no git repository';
    throw new cannot_run.CannotRun('invalid-input', `${cause}, so there is no current branch to check. Name one in branch.`);
}
/** Each line is "<local ref> <local id> <remote ref> <remote id>". An id of zeros deletes, which needs no check. */
function pushedRefs(input) {
    const updates = input.split('\n').map((line) => line.trim().split(' ').slice(-3));
    return updates.flatMap(([id = '', ref]) => (ref === undefined || /^0+$/.test(id) ? [] : [ref]));
}
async function checkRef(ref, convention, settings, context) {
    if (!ref.startsWith('refs/heads/'))
        return passed(`${(0,phrases.quote)(ref)} is exempt: it is not a branch.`);
    const name = ref.slice('refs/heads/'.length);
    const { source } = convention.template;
    if (context.event?.payload.deleted && ref === context.event.ref)
        return passed(`${(0,phrases.quote)(name)} is exempt: it was deleted.`);
    const exemption = await (0,exemptions.exemptionOf)(name, await context.refs.defaultBranch(), settings.exempt ?? []);
    if (exemption)
        return passed(`${(0,phrases.quote)(name)} is exempt: ${exemption}.`);
    const parts = (0,branch_convention.partsOf)(name, convention);
    if (parts) {
        return { headline: `${(0,phrases.quote)(name)} follows ${source}.`, findings: [], outputs: { ...NO_PARTS, ...parts } };
    }
    const { problems, suggestion } = diagnose(name, convention);
    const remedy = context.event?.payload.pull_request
        ? `Push it under a valid name and open the pull request from there: git push origin ${(0,phrases.shellWord)(`HEAD:refs/heads/${suggestion}`)}`
        : `Rename it: git branch -m ${name.startsWith('-') ? '-- ' : ''}${(0,phrases.shellWord)(name)} ${(0,phrases.shellWord)(suggestion)}`;
    const message = `The branch ${(0,phrases.quote)(name)} does not follow ${source}. ${problems.join(' ')}\n${remedy}`;
    return {
        headline: `The branch is misnamed. The nearest valid name is ${suggestion}.`,
        findings: [{ level: 'error', code: 'invalid-branch-name', message }],
        outputs: { ...NO_PARTS, suggestion },
    };
}
function passed(headline) {
    return { headline, findings: [], outputs: NO_PARTS };
}


/***/ })

};
