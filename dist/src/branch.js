export const id = "src/branch";
export const ids = ["src/branch"];
export const modules = {

/***/ "./src/branch/convention.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LONGEST_NAME: () => (/* binding */ LONGEST_NAME),
/* harmony export */   branchNamesOf: () => (/* binding */ branchNamesOf),
/* harmony export */   conventionOf: () => (/* binding */ conventionOf),
/* harmony export */   isValidPart: () => (/* binding */ isValidPart),
/* harmony export */   partsOf: () => (/* binding */ partsOf),
/* harmony export */   usesCodeowners: () => (/* binding */ usesCodeowners)
/* harmony export */ });
/* harmony import */ var _text_order_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/order.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _text_regexp_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/text/regexp.ts");
/* harmony import */ var _template_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/branch/template.ts");




const DEFAULT_PATTERN = '<team>/<type>/<description>';
const DEFAULT_TYPES = ['feat', 'fix', 'chore', 'docs', 'refactor', 'test', 'perf', 'ci', 'build', 'revert'];
/** GitHub's limit of 255 bytes for a ref, less `refs/heads/`. */
const LONGEST_NAME = 244;
/** Whether `conventionOf` needs the repository's CODEOWNERS. */
function usesCodeowners({ teams }) {
    return [teams ?? []].flat().some(isCodeowners);
}
function isCodeowners(team) {
    return team.toLowerCase() === 'codeowners';
}
/** Throws `TemplateError` for a pattern that is no template, and for a team or type that no name can hold. */
function conventionOf(settings, codeowners) {
    const template = (0,_template_js__WEBPACK_IMPORTED_MODULE_0__.parseTemplate)(settings.pattern ?? DEFAULT_PATTERN);
    const types = settings.types?.length ? settings.types.map((type) => usable('type', type)) : DEFAULT_TYPES;
    if (!settings.teams?.length)
        return { template, types, teams: undefined };
    const owners = codeowners?.rules.flatMap((rule) => rule.owners).filter((owner) => owner.includes('/')) ?? [];
    const teams = [settings.teams]
        .flat()
        .flatMap((team) => (isCodeowners(team) ? owners : [usable('team', team)]))
        .flatMap(branchNamesOf);
    const aliases = Object.entries(settings.aliases ?? {})
        .filter(([, team]) => branchNamesOf(team).some((name) => teams.includes(name)))
        .map(([alias]) => alias.toLowerCase());
    return { template, types, teams: (0,_text_order_js__WEBPACK_IMPORTED_MODULE_1__.sortedUnique)([...teams, ...aliases]) };
}
/** Rejects a malformed list of teams or types here, since it would otherwise be reported against every branch. */
function usable(part, word) {
    if ((0,_template_js__WEBPACK_IMPORTED_MODULE_0__.isLegalInGit)(word))
        return word;
    const remedy = 'List plain names, split by comma or line, or as a JSON array.';
    throw new _template_js__WEBPACK_IMPORTED_MODULE_0__.TemplateError(`No branch name can hold the ${part} ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__.quote)(word)}. ${remedy}`);
}
/** `@org/payments-team` is `payments` or `payments-team` in a branch. A plain name is only itself. */
function branchNamesOf(team) {
    const slug = team
        .slice(team.lastIndexOf('/') + 1)
        .replace(/^@/, '')
        .toLowerCase();
    return team.includes('/') ? [...new Set([slug.replace(/(?<=.)-team$/, ''), slug])] : [slug];
}
/** The parts of a valid name. Undefined for any other. */
function partsOf(name, convention) {
    const legal = name.length <= LONGEST_NAME && (0,_template_js__WEBPACK_IMPORTED_MODULE_0__.isLegalInGit)(name);
    return legal ? (0,_template_js__WEBPACK_IMPORTED_MODULE_0__.read)(convention.template, name, shapesOf(convention)) : undefined;
}
function isValidPart(part, value, convention) {
    return new RegExp(`^(?:${shapesOf(convention)[part]})$`).test(value);
}
function shapesOf({ teams, types }) {
    const oneOf = (words) => words
        .toSorted((a, b) => b.length - a.length)
        .map(_text_regexp_js__WEBPACK_IMPORTED_MODULE_3__.escapeRegExp)
        .join('|');
    return { team: teams ? oneOf(teams) : '[a-z0-9]+(?:-[a-z0-9]+)*?', type: oneOf(types), description: '[\\w.-]+' };
}


/***/ }),

/***/ "./src/branch/exemptions.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   exemptionOf: () => (/* binding */ exemptionOf)
/* harmony export */ });
const BUILT_IN = [
    [/^dependabot\/./, "it is Dependabot's"],
    [/^renovate\/./, "it is Renovate's"],
    [/^gh-readonly-queue\/./, "it is a merge queue's"],
    [/^revert-\d+-./, "it is from GitHub's Revert button"],
];
/** Why a branch need not follow the convention, if it need not. */
async function exemptionOf(name, defaultBranch, globs) {
    if (defaultBranch === undefined ? name === 'main' || name === 'master' : name === defaultBranch) {
        return 'it is the default branch';
    }
    const builtIn = BUILT_IN.find(([pattern]) => pattern.test(name));
    if (builtIn || globs.length === 0)
        return builtIn?.[1];
    const { compileGlobs } = await Promise.all(/* import() */[__webpack_require__.e("src/text"), __webpack_require__.e("packages/minimatch")]).then(__webpack_require__.bind(__webpack_require__, "./src/text/glob.ts"));
    const glob = globs.find((candidate) => compileGlobs([candidate])(name));
    return glob && `it matches ${glob}`;
}


/***/ }),

/***/ "./src/branch/name-for-change.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   branchNameFor: () => (/* binding */ branchNameFor)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:crypto");
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _convention_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/branch/convention.ts");
/* harmony import */ var _template_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/branch/template.ts");



/** A name under the owning team that is the same on every run. Undefined where the convention leaves no room for one. */
function branchNameFor({ owners, type, subject, identity }, convention) {
    const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(identity)).digest('hex').slice(0, 10);
    const words = subject.toLowerCase().match(/[a-z0-9]+/g) ?? [];
    const teams = [
        ...owners.filter((owner) => owner.includes('/')).flatMap(_convention_js__WEBPACK_IMPORTED_MODULE_1__.branchNamesOf),
        'trunkguard',
        ...(convention.teams ?? []),
    ];
    const name = (0,_template_js__WEBPACK_IMPORTED_MODULE_2__.fill)(convention.template, {
        team: teams.find((team) => (0,_convention_js__WEBPACK_IMPORTED_MODULE_1__.isValidPart)('team', team, convention)),
        type: [type, 'chore', ...convention.types].find((choice) => convention.types.includes(choice)),
        description: `${words.join('-').slice(0, 50)}-${digest}`.replace(/^-|-(?=-)/, ''),
    });
    return convention.template.parts.includes('description') && (0,_convention_js__WEBPACK_IMPORTED_MODULE_1__.partsOf)(name, convention) ? name : undefined;
}


/***/ })

};
