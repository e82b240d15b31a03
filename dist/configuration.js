export const id = "configuration";
export const ids = ["configuration"];
export const modules = {

/***/ "./src/environments/environments.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Environments: () => (/* binding */ Environments),
/* harmony export */   PARENTS: () => (/* binding */ PARENTS),
/* harmony export */   USUAL_PRODUCTION: () => (/* binding */ USUAL_PRODUCTION),
/* harmony export */   namePattern: () => (/* binding */ namePattern),
/* harmony export */   parseLayout: () => (/* binding */ parseLayout),
/* harmony export */   valuesFileName: () => (/* binding */ valuesFileName),
/* harmony export */   valuesFileSuffix: () => (/* binding */ valuesFileSuffix),
/* harmony export */   wordsOf: () => (/* binding */ wordsOf)
/* harmony export */ });
/* unused harmony export DEFAULT_ENVIRONMENTS */
/* harmony import */ var _text_regexp_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/text/regexp.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _spellings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/environments/spellings.ts");



const DEFAULT_ENVIRONMENTS = ['dev', 'staging', 'prod'];
const USUAL_PRODUCTION = ['prod', 'production'];
const DEFAULT_LAYOUT = 'clusters/<account>/<cluster>/<environment>';
const PLACEHOLDERS = ['<account>', '<cluster>', '<environment>'];
/** The directories whose children are environments. */
const PARENTS = new Set(['overlays', 'envs', 'environments']);
/** The segments of a cluster layout. Throws for one that is malformed. */
function parseLayout(layout) {
    const segments = layout.split('/').filter((segment) => segment !== '' && segment !== '.');
    const placeholders = segments.filter((segment) => /[<>]/.test(segment));
    const valid = placeholders.every((word, index) => PLACEHOLDERS.includes(word) && placeholders.indexOf(word) === index);
    if (valid && placeholders.length > 0)
        return segments;
    throw new Error(`write a path in which ${PLACEHOLDERS.join(', ')} or some of them each stand for one directory`);
}
/** Tells from a path which environment, account and cluster it belongs to. */
class Environments {
    /** In the order of promotion. */
    names;
    layout;
    production;
    productionPatterns;
    known;
    /** The names that the configuration gives under `environments`. */
    listed;
    guessesProduction;
    located = new Map();
    constructor(names, production, layout = DEFAULT_LAYOUT) {
        this.names = names ?? DEFAULT_ENVIRONMENTS;
        this.listed = names ?? [];
        this.layout = parseLayout(layout);
        this.production = production ?? [...USUAL_PRODUCTION, ...this.names.slice(-1)];
        this.guessesProduction = production === undefined;
        this.productionPatterns = this.production.map(namePattern);
        this.known = new Set([...this.names, ...this.production].map(wordsOf));
    }
    /** `prod-eu` and `prod2` are production as `prod` is, and `non-prod` is not. Without `scope.production`, `prd` is too. */
    isProduction(environment) {
        if (environment === undefined)
            return false;
        if (this.productionPatterns.some((pattern) => environment.search(pattern) !== -1))
            return true;
        return this.guessesProduction && !!(0,_spellings_js__WEBPACK_IMPORTED_MODULE_0__.spellingIn)(environment)?.production;
    }
    /**
     * Whether a directory's name is production wherever it stands. With `home` as production, `home-eu` and `web-home`
     * are, but `home-assistant` only where an environment is expected.
     */
    namesProduction(name) {
        if (!this.isProduction(name))
            return false;
        if ((0,_spellings_js__WEBPACK_IMPORTED_MODULE_0__.spellingIn)(name)?.production)
            return true;
        return this.productionPatterns.some((pattern) => [...name.matchAll(pattern)].some(({ 0: word, index }) => (0,_spellings_js__WEBPACK_IMPORTED_MODULE_0__.onlyQualifies)(name.slice(index + word.length))));
    }
    /** Whether the configuration or a usual spelling says if it is production. */
    understands(name) {
        if (name === undefined)
            return false;
        if (this.isProduction(name))
            return true;
        const spelling = (0,_spellings_js__WEBPACK_IMPORTED_MODULE_0__.spellingIn)(name);
        // A `prd` that `scope.production` lacks may have been forgotten there.
        if (spelling?.production)
            return this.listed.some((each) => wordsOf(each) === wordsOf(name));
        return spelling !== undefined || this.resembles(name);
    }
    /** The configured ones keep their order. The others go by their usual stage, and production comes last. */
    inOrder(names) {
        const rankOf = (name) => this.isProduction(name) ? Infinity : ((0,_spellings_js__WEBPACK_IMPORTED_MODULE_0__.spellingIn)(name)?.rank ?? Number.MAX_VALUE);
        const ordered = this.listed.filter((name) => names.includes(name));
        for (const name of names.filter((each) => !this.listed.includes(each))) {
            const previous = ordered.findLastIndex((each) => rankOf(each) <= rankOf(name));
            ordered.splice(previous + 1, 0, name);
        }
        return ordered;
    }
    /** What is production never has the stage of a name that is not, whatever other words it holds. */
    stageOf(environment) {
        const isProduction = this.isProduction(environment);
        const name = [...this.names.toSorted((a, b) => b.length - a.length), ...this.production].find((each) => namePattern(each).test(environment) && (!isProduction || this.isProduction(each)));
        if (name === undefined)
            return this.stageSpelledBy(environment);
        return { name, position: this.names.includes(name) ? this.names.indexOf(name) : this.names.length - 1 };
    }
    /** `stg` and `idfstg` have the stage `staging`, unless several of the names are spellings of it. */
    stageSpelledBy(environment) {
        const spelling = (0,_spellings_js__WEBPACK_IMPORTED_MODULE_0__.spellingIn)(environment);
        if (!spelling)
            return undefined;
        const isAlike = (each) => (0,_spellings_js__WEBPACK_IMPORTED_MODULE_0__.spellingIn)(each)?.stage === spelling.stage && this.isProduction(each) === this.isProduction(environment);
        const [name, ...others] = this.names.filter(isAlike);
        if (name === undefined || others.length > 0)
            return undefined;
        return { name: spelling.letters, position: this.names.indexOf(name) };
    }
    /** What the cluster layout alone says of a directory. Undefined when it is not at or below an instance of it. */
    inLayout(directory) {
        const segments = directory.split('/');
        const fits = (part, index) => PLACEHOLDERS.includes(part) || part === segments[index];
        if (segments.length < this.layout.length || !this.layout.every(fits))
            return undefined;
        const [account, cluster, environment] = PLACEHOLDERS.map((word) => segments[this.layout.indexOf(word)]);
        return { environment, account, cluster };
    }
    locate(directory) {
        const location = this.located.get(directory) ?? this.locationOf(directory);
        this.located.set(directory, location);
        return location;
    }
    locationOf(directory) {
        const segments = directory.split('/');
        const known = segments.filter((segment) => this.known.has(wordsOf(segment)));
        // In prod/apps/demo and demo/overlays/live, `demo` is an application.
        const named = known.findLast((segment) => !(0,_spellings_js__WEBPACK_IMPORTED_MODULE_0__.isEverydayWord)(segment));
        const laidOut = this.inLayout(directory);
        // In clusters/prod/apps/web, the depth fits the layout by chance.
        const { environment: last, cluster = '' } = laidOut ?? {};
        const isApplication = last !== undefined &&
            this.isProduction(last) &&
            !this.namesProduction(last) &&
            ((0,_spellings_js__WEBPACK_IMPORTED_MODULE_0__.isClusterPart)(cluster) || this.isProduction(named));
        if (laidOut && last !== undefined && !isApplication && (known.length === 0 || this.resembles(last)))
            return laidOut;
        const environment = named ??
            segments.findLast((_, index) => PARENTS.has(segments[index - 1] ?? '')) ??
            segments.findLast((segment) => this.namesProduction(segment)) ??
            known.at(-1);
        return { ...laidOut, environment };
    }
    /** The environment in a name such as `values-prod.yaml` or `prod.tfvars`. */
    ofValuesFile(path) {
        const environment = valuesFileName(path);
        return this.understands(environment) ? environment : undefined;
    }
    ofFile(path) {
        return this.ofValuesFile(path) ?? this.locate(path.slice(0, Math.max(path.lastIndexOf('/'), 0))).environment;
    }
    /** Whether a name such as `prod-eu` holds that of a known environment. */
    resembles(name) {
        const words = wordsOf(name);
        return [...this.known].some((known) => words.includes(known)) || this.isProduction(name);
    }
    /** Like `resembles`, but until the configuration lists the environments, any usual name will do. */
    isPlausible(name) {
        const isUsual = (0,_spellings_js__WEBPACK_IMPORTED_MODULE_0__.spellingIn)(name) !== undefined || /-dr\d*-/.test(wordsOf(name));
        return this.resembles(name) || (this.listed.length === 0 && isUsual);
    }
    /** `development` and `dev-eu` stand for `dev`, `stg` for `staging`, and any production name for `prod`. */
    standsFor(name, environment) {
        if (this.isProduction(environment))
            return this.isProduction(name);
        if (wordsOf(name).includes(wordsOf(environment).slice(0, -1)))
            return true;
        const stage = (0,_spellings_js__WEBPACK_IMPORTED_MODULE_0__.spellingIn)(name)?.stage;
        return stage !== undefined && stage === (0,_spellings_js__WEBPACK_IMPORTED_MODULE_0__.spellingIn)(environment)?.stage && !this.resembles(name);
    }
}
/** The `eu` of `values-eu.yaml`, be it a known environment or not. */
function valuesFileSuffix(path) {
    return /^values[-._](?!schema\.)(.+)\.ya?ml$/i.exec((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_1__.nameOf)(path))?.[1];
}
/** The `eu` of `values-eu.yaml` or of `eu.tfvars`. Undefined for a file that every environment may read. */
function valuesFileName(path) {
    const name = valuesFileSuffix(path) ?? /^(.+)\.tfvars(?:\.json)?$/i.exec((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_1__.nameOf)(path))?.[1];
    if (name === undefined || (0,_spellings_js__WEBPACK_IMPORTED_MODULE_0__.spellingIn)(name))
        return name;
    return (0,_spellings_js__WEBPACK_IMPORTED_MODULE_0__.isSharedName)(name) || /^terraform$|\.auto$/.test(name) ? undefined : name;
}
/** Finds an environment's name as a word of a text. It may be numbered, but not follow `non`, `not` or `pre`. */
function namePattern(name) {
    const word = name.split(/[-_.]/).map(_text_regexp_js__WEBPACK_IMPORTED_MODULE_2__.escapeRegExp).join('[-_.]');
    const end = /\d$/.test(name) ? '(?![a-z\\d])' : '(?![a-z])';
    return new RegExp(`(?<![a-z\\d]|(?<![a-z\\d])(?:non|not|pre)[-_.])${word}${end}`, 'gi');
}
/** "Prod_EU" gives "-prod-eu-", so that a search for whole words is a search for text. */
function wordsOf(name) {
    return `-${name.toLowerCase().replace(/[._]/g, '-')}-`;
}


/***/ }),

/***/ "./src/environments/spellings.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isClusterPart: () => (/* binding */ isClusterPart),
/* harmony export */   isEverydayWord: () => (/* binding */ isEverydayWord),
/* harmony export */   isSharedName: () => (/* binding */ isSharedName),
/* harmony export */   isUnmistakable: () => (/* binding */ isUnmistakable),
/* harmony export */   onlyQualifies: () => (/* binding */ onlyQualifies),
/* harmony export */   spellingIn: () => (/* binding */ spellingIn)
/* harmony export */ });
// The names that teams usually give to environments.
/** In the order of promotion. The stages of one row come in no fixed order, and each has all its spellings. */
const STAGES = [
    [['local'], ['minikube'], ['sandbox', 'sbox', 'sbx'], ['playground']],
    [['dev', 'devel', 'develop', 'development']],
    [['preview']],
    [['test', 'testing', 'tst', 'teststand'], ['int', 'integration', 'sit'], ['qa'], ['nonprod', 'nprd']],
    [['perf', 'perftest', 'loadtest'], ['ithc'], ['demo']],
    [['uat', 'aat', 'acceptance']],
    [['staging', 'stage', 'stg'], ['preprod']],
    [['prod', 'prd', 'production']],
];
/** Applications and folders have these names as often as environments do. */
const EVERYDAY = /^(local|playground|preview|test|testing|int|integration|sit|perf|loadtest|demo|acceptance)$/i;
/** Each finds a stage's word in a longer one. */
const JOINED = [
    // idfprod, ptlsbox. `test` and `stage` are left out, for `latest` and `backstage`.
    /^(?!reprod)[a-z]{2,}(prod|prd|production|dev|stg|staging|demo|sbox)$/,
    // idfint, but neither `endpoint` nor `sprint`.
    /^[a-z]+[bcdfgkswxz](int|uat|qa)$/,
    // prodeu, stguswest.
    /^(prod|prd|dev|stg|stage|test|uat|qa)(?:eu|us|uk|ap|east|west|north|south|central)+$/,
];
const SHARED = /^([._].*|(.*[-_])?bases?|common|shared|global|all|defaults?|components|modules|templates?|flux-system|bootstrap|examples?|secrets?|overrides?)$/i;
const found = new Map();
/** Of several words in one name, that of the latest stage counts. */
function spellingIn(name) {
    if (!found.has(name)) {
        const spellings = wordsIn(name).flatMap((word) => spellingOf(word) ?? []);
        found.set(name, spellings.sort((a, b) => b.rank - a.rank)[0]);
    }
    return found.get(name);
}
/** `non-prd` gives the one word `nonprod`, and `idfpreprod` ends in `preprod`. */
function wordsIn(name) {
    const text = name
        .toLowerCase()
        .replace(/(?:non|not|(?<![a-z])no)[-_.]?(?:production|prod|prd)/g, '-nonprod-')
        .replace(/pre[-_.]?(?:production|prod|prd)/g, '-preprod-');
    return text.match(/[a-z]+/g) ?? [];
}
function spellingOf(text) {
    const candidates = [text, ...JOINED.flatMap((pattern) => pattern.exec(text)?.[1] ?? [])];
    for (const word of candidates) {
        const rank = STAGES.findIndex((row) => row.flat().includes(word));
        const stage = STAGES[rank]?.find((words) => words.includes(word))?.[0];
        if (stage !== undefined)
            return { word, letters: text, stage, rank, production: stage === 'prod' };
    }
    return undefined;
}
/** Whether the name, such as `demo`, may as well be that of an application. */
function isEverydayWord(name) {
    return EVERYDAY.test(name);
}
/** Whether the name is an environment's wherever it stands: `stg` and `qa2`, but neither `demo` nor `dev-portal`. */
function isUnmistakable(name) {
    const letters = name.toLowerCase().replace(/[^a-z]/g, '');
    return letters === spellingIn(name)?.word && !isEverydayWord(letters);
}
/** Whether it names what several environments share, such as `base`. */
function isSharedName(name) {
    return SHARED.test(name);
}
/** In `clusters/eu/apps/web`, `apps` shows that the depth fits the cluster layout by chance. */
function isClusterPart(name) {
    return /^(apps?|infra|infrastructure|flux-system)$/.test(name);
}
/** Regions, zones and the other words that tell the instances of one environment apart. Up to three letters is a code. */
const QUALIFIER = /^([a-z]{1,3}|[a-z]{0,2}(north|south|east|west|central|europe|asia|america|australia|canada|japan|india)+[a-z]{0,2}|emea|apac|latam|global|blue|green|canary|primary|secondary|standby|main|cluster|region|zone|site|edge|azure|cloud|onprem)$/;
/** Whether what follows an environment's name, such as `-eu-west-1`, only says which instance of it is meant. */
function onlyQualifies(rest) {
    return (rest.toLowerCase().match(/[a-z]+/g) ?? []).every((word) => QUALIFIER.test(word));
}


/***/ }),

/***/ "./src/runtime/config/parse.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parseConfig: () => (/* binding */ parseConfig)
});

// EXTERNAL MODULE: ./src/report/cannot-run.ts
var cannot_run = __webpack_require__("./src/report/cannot-run.ts");
// EXTERNAL MODULE: ./src/text/decode.ts
var decode = __webpack_require__("./src/text/decode.ts");
// EXTERNAL MODULE: ./src/text/lines.ts
var lines = __webpack_require__("./src/text/lines.ts");
// EXTERNAL MODULE: ./src/text/nearest.ts
var nearest = __webpack_require__("./src/text/nearest.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/yaml/data.ts
var data = __webpack_require__("./src/yaml/data.ts");
// EXTERNAL MODULE: ./src/yaml/field-path.ts
var field_path = __webpack_require__("./src/yaml/field-path.ts");
// EXTERNAL MODULE: ./src/yaml/files.ts
var files = __webpack_require__("./src/yaml/files.ts");
// EXTERNAL MODULE: ./src/yaml/node.ts
var yaml_node = __webpack_require__("./src/yaml/node.ts");
// EXTERNAL MODULE: ./src/yaml/parse-simple.ts
var parse_simple = __webpack_require__("./src/yaml/parse-simple.ts");
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__("./node_modules/zod/v4/mini/schemas.js");
// EXTERNAL MODULE: ./src/settings/fields.ts
var fields = __webpack_require__("./src/settings/fields.ts");
// EXTERNAL MODULE: ./src/branch/template.ts
var template = __webpack_require__("./src/branch/template.ts");
;// CONCATENATED MODULE: ./src/branch/settings.ts



const branchSettings = (0,fields.section)({
    pattern: (0,fields.setting)((0,fields.parsable)(template.parseTemplate), 'The template for branch names. Default: `<team>/<type>/<description>`.'),
    teams: (0,fields.setting)(schemas.union([schemas.literal('codeowners'), (0,fields.names)()], 'write a list of teams, or the word codeowners'), 'The teams that may start a branch. The word `codeowners`, alone or in the list, stands for the teams in CODEOWNERS. Default: any lower-case slug.'),
    aliases: (0,fields.setting)(schemas.record((0,fields.name)(), (0,fields.name)()), 'More names for allowed teams, each mapped to the team that it stands for, as in `pay: "@org/payments-team"`.'),
    types: (0,fields.setting)((0,fields.names)(), 'The allowed types. Default: feat, fix, chore, docs, refactor, test, perf, ci, build, revert.'),
    exempt: (0,fields.setting)((0,fields.names)(), 'Globs for branches that need not follow the pattern, besides the built-in ones.'),
});

// EXTERNAL MODULE: ./src/change/change-schema.ts
var change_schema = __webpack_require__("./src/change/change-schema.ts");
;// CONCATENATED MODULE: ./src/change/settings.ts



const ops = schemas.array(schemas["enum"](change_schema.OPS));
const scope = {
    files: (0,fields.setting)((0,fields.names)(), "Globs for the files that the rule is about, from the repository's root. Default: all."),
    kinds: (0,fields.setting)((0,fields.names)(), 'The kinds of resource that the rule is about. Default: all, and files without a kind.'),
    fields: (0,fields.setting)(schemas.array((0,fields.fieldPattern)()), 'Field paths, with wildcards, that the rule is about. Default: all.'),
};
const allowRule = (0,fields.section)({
    ...scope,
    ops: (0,fields.setting)(ops, 'The operations that the rule allows. A promotion or a revert counts as `set`. Default: `[set]`.'),
    min: (0,fields.setting)(schemas.number(), 'The least number that may be written.'),
    max: (0,fields.setting)(schemas.number(), 'The greatest number that may be written.'),
    values: (0,fields.setting)(schemas.array(schemas.union([schemas.string(), schemas.number(), schemas.boolean(), schemas["null"]()], 'write a glob, a number, a boolean or null')), 'Globs for the values that may be written, in which `*` is any text and `?` one character.'),
});
const editSettings = (0,fields.section)({
    ops: (0,fields.setting)(ops, 'The operations that a FieldChange may use. Default: `[set]`.'),
    allow: (0,fields.setting)(schemas.array(allowRule), 'If set, a change must meet one of these rules. Only a rule whose `files` has the exact path opens the configuration, CODEOWNERS or a workflow. Default: any change to any other file.'),
    deny: (0,fields.setting)(schemas.array((0,fields.section)(scope)), 'A change that meets one of these rules is refused, whatever `allow` says.'),
});

// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__("./node_modules/zod/v4/core/api.js");
// EXTERNAL MODULE: ./src/deployment/model.ts
var model = __webpack_require__("./src/deployment/model.ts");
// EXTERNAL MODULE: ./src/environments/environments.ts
var environments = __webpack_require__("./src/environments/environments.ts");
;// CONCATENATED MODULE: ./src/graph/settings.ts




const target = (0,fields.section)({
    path: (0,fields.needed)((0,fields.name)(), 'The directory, or a glob for several.'),
    type: (0,fields.setting)(schemas["enum"](model.TARGET_TYPES), 'Its type. Default: that of the kustomization, chart or module there, or else `custom`, which reads every file below it.'),
});
const edge = (0,fields.section)({
    from: (0,fields.needed)((0,fields.name)(), 'The directory of a target, base, chart or module, or a glob for several.'),
    to: (0,fields.needed)(schemas.union([(0,fields.name)(), (0,fields.names)()], 'write a glob or a list of globs'), 'Globs for the files and directories that it reads. A kustomization, chart or module brings all that it reads.'),
    complete: (0,fields.setting)(schemas.boolean(), 'Whether `to` is all that its plugins and variables can reach, so that they no longer widen to the whole repository. Default: false.'),
});
const scopeSettings = (0,fields.section)({
    'platform-paths': (0,fields.setting)((0,fields.names)(), 'Globs for shared code. A changed file there that the graph does not know, documentation aside, selects every target. Default: `platform-modules/**`.'),
    'affects-all': (0,fields.setting)((0,fields.names)(), 'Globs for files whose change selects every target.'),
    ignore: (0,fields.setting)((0,fields.names)(), 'Globs for files that select no target and define none. Their owners are still reported.'),
    targets: (0,fields.setting)(schemas.array(target), 'More targets.'),
    edges: (0,fields.setting)(schemas.array(edge), 'Dependencies that the files do not show.'),
    production: (0,fields.setting)((0,fields.names)(), 'The environments that are production. Default: the last of `environments`, and names spelled with `prod`, `prd` or `production`.'),
    'cluster-layout': (0,fields.setting)((0,fields.parsable)(environments.parseLayout), 'Where clusters are. Default: `clusters/<account>/<cluster>/<environment>`.'),
    repositories: (0,fields.setting)((0,fields.names)(), 'The addresses under which Flux and Argo CD know this repository, such as a mirror, as URLs or `owner/name`. With any listed, no other is guessed.'),
    'max-jobs': (0,fields.setting)(schemas.int().check(api._gte(1), api._lte(256)), 'The most entries in `matrix`. Default: 256.'),
    'fail-on-unowned': (0,fields.setting)(schemas.boolean(), 'Whether a changed file with no owner fails the check. Default: false.'),
});

// EXTERNAL MODULE: ./src/kubernetes/lists/mode.ts
var mode = __webpack_require__("./src/kubernetes/lists/mode.ts");
;// CONCATENATED MODULE: ./src/kubernetes/lists/settings.ts



const rule = (0,fields.section)({
    files: (0,fields.setting)((0,fields.names)(), "Globs for the files that the rule covers, from the repository's root. Default: all."),
    kinds: (0,fields.setting)((0,fields.names)(), 'The kinds of document that it covers. Default: all.'),
    fields: (0,fields.setting)(schemas.array((0,fields.fieldPattern)()), 'The field paths of the lists or block scalars that it covers, as in `spec.rules` or `**.tolerations`. Default: all.'),
    key: (0,fields.setting)(schemas.union([(0,fields.name)(), (0,fields.names)()], 'write a field, a list of fields, or the word none'), 'The field that identifies an element, or a list of fields that do so together. A nested one is written `metadata.name`. `none` says that the list has no key, and `.` that its elements are scalars which are their own key.'),
    lists: (0,fields.setting)(schemas["enum"](mode.LIST_MODES), '`strict` or `relaxed`, for what the rule covers.'),
}).check(schemas.refine(({ key, lists }) => key !== undefined || lists !== undefined, 'needs key, lists or both'));
const mergeSettings = (0,fields.section)({
    lists: (0,fields.setting)(schemas["enum"](mode.LIST_MODES), '`strict` asks a person whenever both sides changed a list and the intent is in doubt. `relaxed` merges changes that do not overlap. Default: `strict`.'),
    rules: (0,fields.setting)(schemas.array(rule), 'Keys and modes for particular lists. Of the rules that match a list, the last wins.'),
});

// EXTERNAL MODULE: ./src/render/codes.ts
var codes = __webpack_require__("./src/render/codes.ts");
;// CONCATENATED MODULE: ./src/render/settings.ts



const renderSettings = (0,fields.section)({
    'enable-helm': (0,fields.setting)(schemas.boolean(), 'Let Kustomize inflate `helmCharts`. Default: false.'),
    'load-restrictor': (0,fields.setting)(schemas["enum"](['LoadRestrictionsRootOnly', 'LoadRestrictionsNone']), 'With `LoadRestrictionsNone`, a kustomization may read files anywhere in the repository. Default: `LoadRestrictionsRootOnly`.'),
    timeout: (0,fields.setting)(schemas.int().check(api._gte(1), api._lte(3600)), 'The seconds that one render may take. Default: 120.'),
    skip: (0,fields.setting)((0,fields.names)(), 'Globs for targets that `render-diff` and `validate-targets` report as not rendered. Default: none.'),
    'fetch-from': (0,fields.setting)((0,fields.names)(), 'The hosts, such as `ghcr.io`, and URL prefixes from which the input `fetch` may get charts and bases. Default: none.'),
    'kube-version': (0,fields.setting)(schemas.string().check(api._regex(/^v?\d+\.\d+(\.\d+([-+][\w.+-]+)?)?$/, 'must be a version such as "1.33.0"')), "The Kubernetes version that charts see, such as `1.33.0`. Default: Helm's own, or else one that the chart's `kubeVersion` allows."),
    'api-versions': (0,fields.setting)(schemas.array(schemas.string().check(api._regex(/^[\w.-]+(\/[\w.-]+){0,2}$/, 'must be group/version or group/version/Kind'))), "The APIs that charts see besides Helm's own and the repository's CRDs, each as `group/version` or `group/version/Kind`. Default: none."),
    'fail-on': (0,fields.setting)(schemas.array(schemas["enum"](codes.FAIL_ON)), 'The warnings of `render-diff` that are errors, as its input `fail-on` names them. Default: none.'),
});

;// CONCATENATED MODULE: ./src/snapshot/settings.ts


const days = schemas.int().check(api._gte(1, 'must be at least 1 day'), api._lte(36_500, 'must be at most 36,500 days'));
const tier = (usual) => (0,fields.section)({
    days: (0,fields.setting)(days, `How many days a snapshot is locked for. Default: ${usual}.`),
    'minimum-days': (0,fields.setting)(days, 'The compliance minimum. A shorter `days` is refused. Default: 1.'),
});
const backupSettings = (0,fields.section)({
    tiers: (0,fields.setting)((0,fields.section)({
        deploy: (0,fields.setting)(tier('30'), 'Snapshots taken before a deploy.'),
        daily: (0,fields.setting)(tier('90'), 'Daily snapshots.'),
        monthly: (0,fields.setting)(tier('2557, which is 7 years'), 'Monthly snapshots.'),
    }), 'The retention of each tier.'),
    'maximum-days': (0,fields.setting)(days, 'A longer retention is refused as a mistake. Default: 3653, which is 10 years.'),
});

;// CONCATENATED MODULE: ./src/runtime/config/approvals.ts


const owner = schemas.string().check(api._regex(/^\S*@\S+$/, "write an owner as CODEOWNERS does, in quotes: '@org/team'"));
const approvalSettings = (0,fields.section)({
    environments: (0,fields.setting)((0,fields.names)().check(api._minLength(1, 'name an environment, or leave the key out')), 'Only a target that is reached in one of these needs an approval. So does one whose environment is not known. Default: all.'),
    'for-all': (0,fields.setting)((0,fields.section)({
        teams: (0,fields.needed)(schemas.array(owner), 'The teams, of which one may approve for all.'),
        'more-than': (0,fields.needed)(schemas.int().check(api._gte(0)), 'They may once more than this number of teams is reached.'),
    }), 'Lets one team approve a wide change. Default: none may.'),
    members: (0,fields.setting)(schemas.record(owner, (0,fields.names)()), 'The logins of each team or email owner, which GitHub is then not asked for. Default: GitHub is asked.'),
});

// EXTERNAL MODULE: ./src/owners/parse.ts
var parse = __webpack_require__("./src/owners/parse.ts");
// EXTERNAL MODULE: ./src/runtime/config/audit-codes.ts
var audit_codes = __webpack_require__("./src/runtime/config/audit-codes.ts");
;// CONCATENATED MODULE: ./src/runtime/config/audit.ts




const levels = Object.fromEntries(audit_codes.RULE_CODES.map((code) => [
    code,
    (0,fields.setting)(fields.ruleLevel, `The level of \`${code}\`. Default: \`${audit_codes.DEFAULT_LEVELS[code]}\`.`),
]));
function checkOwner(owner) {
    if ((0,parse.parseCodeowners)(`* ${owner}`).rules[0]?.owners[0] !== owner)
        throw new Error('write one @user, @org/team or email address');
}
function checkPrefix(prefix) {
    if (/[<>]/.test(prefix.replace(/<(account|cluster|environment)>/g, '')))
        throw new Error('the placeholders are <account>, <cluster> and <environment>');
}
const gate = (0,fields.section)({
    owner: (0,fields.needed)((0,fields.parsable)(checkOwner), 'The user or team, as CODEOWNERS writes it.'),
    paths: (0,fields.setting)((0,fields.names)(), 'Globs for the files that it must own, among those that production reads. Default: all.'),
    sole: (0,fields.setting)(schemas.boolean(), 'Whether it must be the only owner. GitHub takes an approval from any one owner on a line. Default: false.'),
});
const exception = (0,fields.section)({
    path: (0,fields.needed)((0,fields.name)(), "A file, a directory or a glob, from the repository's root."),
    rule: (0,fields.needed)(schemas["enum"](audit_codes.RULE_CODES), 'The code that is excused there.'),
    reason: (0,fields.needed)(schemas.string().check(api._regex(/\S/, 'must give a reason')), 'Why it is allowed. The summary shows this.'),
});
const auditSettings = (0,fields.section)({
    rules: (0,fields.setting)((0,fields.section)(levels), 'The level of each rule.'),
    'production-owners': (0,fields.setting)(schemas.array(gate), 'Owners that production needs. Default: any owner will do.'),
    'required-checks': (0,fields.setting)((0,fields.names)(), 'The names of required checks, besides those that GitHub and the files in `.github/rulesets/` give.'),
    'secret-prefixes': (0,fields.setting)(schemas.array((0,fields.parsable)(checkPrefix)), "Where a cluster's ExternalSecrets may read, with the layout's placeholders. Default: `<account>/<cluster>/` and `<cluster>/`, each also below `clusters/`."),
    exceptions: (0,fields.setting)(schemas.array(exception), 'Findings that are allowed. Like all settings, they count once they are on the base.'),
});

// EXTERNAL MODULE: ./src/runtime/config/guard-codes.ts
var guard_codes = __webpack_require__("./src/runtime/config/guard-codes.ts");
;// CONCATENATED MODULE: ./src/runtime/config/guard.ts



const guard_levels = Object.fromEntries(guard_codes.CONFIGURABLE_CODES.map((code) => {
    const fallback = code === 'self-approval' ? 'warning' : 'error';
    const exception = code === 'not-inspected' ? ', or `warning` for a file that was read loosely' : '';
    return [code, (0,fields.setting)(fields.ruleLevel, `The level of \`${code}\`. Default: \`${fallback}\`${exception}.`)];
}));
const guard_exception = (0,fields.section)({
    path: (0,fields.needed)((0,fields.name)(), "A file, a directory or a glob, from the repository's root."),
    rule: (0,fields.needed)(schemas["enum"](guard_codes.CONFIGURABLE_CODES), 'The code that is excused there.'),
    reason: (0,fields.needed)(schemas.string().check(api._regex(/\S/, 'must give a reason')), 'Why it is allowed. The summary shows this.'),
});
const guardSettings = (0,fields.section)({
    paths: (0,fields.setting)((0,fields.names)(), "Globs for the files to scan, from the repository's root. Default: all tracked files."),
    exclude: (0,fields.setting)((0,fields.names)(), 'Globs for files to leave out.'),
    rules: (0,fields.setting)((0,fields.section)(guard_levels), 'The level of each rule.'),
    forbid: (0,fields.setting)((0,fields.section)({
        actions: (0,fields.setting)((0,fields.names)(), 'Actions and reusable workflows, without a version, as in `acme/ship-it` or `acme/land-*`.'),
        calls: (0,fields.setting)((0,fields.names)(), 'Functions and methods by the end of their chain, as in `landChange` or `forge.land`, and GraphQL mutations.'),
        commands: (0,fields.setting)((0,fields.names)(), 'A program and words that follow it in this order, as in `shipit land`.'),
    }), 'More things to report, as `forbidden-call`.'),
    exceptions: (0,fields.setting)(schemas.array(guard_exception), 'Findings that are allowed. Like all settings, they count once they are on the base.'),
});

;// CONCATENATED MODULE: ./src/runtime/config/schema.ts











/** Every key is optional and has no default here, so that having no file needs neither this schema nor a parser. */
const configSchema = (0,fields.section)({
    $schema: (0,fields.setting)(schemas.string(), 'The address of this schema, for editors.'),
    version: (0,fields.setting)(schemas.literal(1), 'The version of this format. Default: 1.'),
    environments: (0,fields.setting)((0,fields.names)(), 'The environments, in the order in which a change is promoted. Default: `dev`, `staging`, `prod`.'),
    'new-only': (0,fields.setting)(schemas.boolean(), 'Let no check fail for what the base has too. Default: false.'),
    branch: (0,fields.setting)(branchSettings, 'Settings of validate-branch-name.'),
    scope: (0,fields.setting)(scopeSettings, 'Settings of codeowners-path-filter, and of the graph that other commands share.'),
    edit: (0,fields.setting)(editSettings, 'What apply-field-change may change.'),
    render: (0,fields.setting)(renderSettings, 'How a target is rendered, for every command, and what render-diff fails on.'),
    backup: (0,fields.setting)(backupSettings, 'Settings of backup-config.'),
    merge: (0,fields.setting)(mergeSettings, 'Settings of yaml-three-way-merge.'),
    guard: (0,fields.setting)(guardSettings, 'Settings of assert-no-merge-call.'),
    approvals: (0,fields.setting)(approvalSettings, 'Settings of require-approvals.'),
    audit: (0,fields.setting)(auditSettings, 'Settings of audit-repository.'),
});

;// CONCATENATED MODULE: ./src/runtime/config/parse.ts











const TYPE_NAMES = {
    array: 'a list',
    object: 'a map',
    record: 'a map',
    boolean: 'true or false',
    int: 'a whole number',
};
/** Throws `CannotRun` with the line of the first fault. */
async function parseConfig(bytes, file) {
    const text = parse_decode(bytes, file);
    const fail = (offset, message) => {
        const line = new lines.LineIndex(text).lineAt(offset);
        throw new cannot_run.CannotRun('invalid-config', `${file}, line ${line}: ${message}`, { file, line });
    };
    const [document, second] = (await documentsOf(text)).filter(({ root, problem }) => root ?? problem);
    if (document?.problem)
        fail(document.problem.offset, `${document.problem.message}.`);
    if (second)
        fail(second.start, 'the configuration is one YAML document, but a second starts here.');
    const root = document?.root;
    if (!root)
        return {};
    const repeated = repeatedKey(root);
    if (repeated)
        fail(repeated.start, `the key ${(0,phrases.quote)((0,yaml_node.textOf)(repeated) ?? '')} is there twice. Keep one.`);
    const result = configSchema.safeParse(withoutEmptySections((0,data.toData)(root)));
    if (result.success)
        return result.data;
    // A misspelt key also makes the right one missing, and the misspelling is the cause.
    const { issues } = result.error;
    const issue = issues.reduce((first, next) => (isUnknownKey(next) && !isUnknownKey(first) ? next : first));
    const { offset, node } = locate(root, isUnknownKey(issue) ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path);
    return fail(offset, explain(issue, node));
}
function isUnknownKey(issue) {
    return issue.code === 'unrecognized_keys';
}
/** Every command starts by reading this file, and most never need the full parser, which is slow to load. */
async function documentsOf(text) {
    const document = (0,parse_simple.parseSimple)(text, { start: 0, end: text.length });
    return document ? [document] : (await Promise.all(/* import() */[__webpack_require__.e("packages/yaml"), __webpack_require__.e("src/yaml")]).then(__webpack_require__.bind(__webpack_require__, "./src/yaml/parse.ts"))).parseDocuments(text);
}
function parse_decode(bytes, file) {
    try {
        return (0,files.decodeYaml)(bytes, file);
    }
    catch (error) {
        throw error instanceof decode.UnreadableFile ? new cannot_run.CannotRun('invalid-config', error.message, { file }) : error;
    }
}
/** A section with no value, such as `guard:` with all its lines commented out, counts as absent. */
function withoutEmptySections(data) {
    if (typeof data !== 'object' || data === null || Array.isArray(data))
        return data;
    return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, value ?? undefined]));
}
function repeatedKey(root) {
    let repeated;
    (0,yaml_node.walk)(root, (node) => {
        if (node.type !== 'map')
            return;
        const seen = new Set();
        repeated ??= node.pairs.find(({ key }) => seen.size === seen.add((0,yaml_node.textOf)(key)).size)?.key;
    });
    return repeated;
}
/** The node at `path`, and the offset of its key or else of the nearest thing above it that exists. */
function locate(root, path) {
    let node = root;
    let offset = root.start;
    for (const step of path) {
        const key = node?.type === 'map' ? node.pairs.find((pair) => (0,yaml_node.textOf)(pair.key) === step)?.key : undefined;
        node = node?.type === 'list' ? (0,yaml_node.dealias)(node.items[Number(step)]) : (0,yaml_node.valueAt)(node, String(step));
        offset = (key ?? node)?.start ?? offset;
    }
    return { offset, node };
}
function explain(issue, node) {
    const segments = issue.path.map((step) => typeof step === 'number' ? { type: 'index', index: step } : { type: 'key', key: String(step) });
    const place = (0,field_path.formatFieldPath)(segments).replace(/^\$\.?/, '') || 'the configuration';
    if (isUnknownKey(issue)) {
        const [key = ''] = issue.keys;
        return `${place} has no key ${(0,phrases.quote)(key)}. The nearest is "${(0,nearest.nearest)(key, issue.message.split(' ')).join()}".`;
    }
    if (!node)
        return `${place} is missing.`;
    const found = node.type !== 'scalar' ? `a ${node.type}` : node.start === node.end ? 'nothing' : (0,phrases.quote)(node.text);
    switch (issue.code) {
        case 'invalid_type':
            return `${place} takes ${TYPE_NAMES[issue.expected] ?? `a ${issue.expected}`}, not ${found}.`;
        case 'invalid_value':
            return `${place} takes ${issue.values.map(String).join(' or ')}, not ${found}.`;
        case 'invalid_key':
            return `${place}: ${issue.issues[0]?.message}`;
        default:
            return `${place} is ${found}: ${issue.message}`;
    }
}


/***/ }),

/***/ "./src/yaml/field-path.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FieldPathError: () => (/* binding */ FieldPathError),
/* harmony export */   formatFieldPath: () => (/* binding */ formatFieldPath),
/* harmony export */   lastKey: () => (/* binding */ lastKey),
/* harmony export */   parseFieldPath: () => (/* binding */ parseFieldPath),
/* harmony export */   parseFieldPattern: () => (/* binding */ parseFieldPattern)
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/phrases.ts");

class FieldPathError extends Error {
}
const QUOTED = String.raw `"(?:[^"\\]|\\.)*"|'[^']*'`;
const BARE_KEY = /[^.[\]"']+/y;
const QUOTED_KEY = new RegExp(String.raw `\[ *(${QUOTED}) *\]`, 'y');
const POSITION = /\[ *(\*|-?\d+) *\]/y;
const FIELD = new RegExp(String.raw ` *(${QUOTED}|[^=,[\]"' ]*) *=(?: *(${QUOTED}) *|([^,[\]"']*))([,\]])`, 'y');
/** Parses the string form, or takes an array of literal segments. Throws `FieldPathError`, also for a wildcard. */
function parseFieldPath(source) {
    if (typeof source !== 'string')
        return source.map((key) => ({ type: 'key', key }));
    return parseFieldPattern(source).map((segment) => {
        if (segment.type !== 'any' && segment.type !== 'deep')
            return segment;
        throw new FieldPathError(`The path ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__.quote)(source)} has a wildcard, but must name one field.`);
    });
}
/** Like `parseFieldPath`, with the wildcards that policy and configuration may use. `$` alone is the root. */
function parseFieldPattern(source) {
    const text = source.trim();
    const segments = [];
    let at = /^\$($|[.[])/.test(text) ? 1 : 0;
    const fail = (expected) => {
        throw new FieldPathError(`The path ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__.quote)(text)} needs ${expected} at character ${at + 1}.`);
    };
    const take = (pattern) => {
        pattern.lastIndex = at;
        const match = pattern.exec(text);
        if (match)
            at = pattern.lastIndex;
        return match;
    };
    const unquote = (word) => {
        if (!word.startsWith('"'))
            return word.startsWith("'") ? word.slice(1, -1) : word;
        try {
            return JSON.parse(word);
        }
        catch {
            return fail('a string with valid JSON escapes');
        }
    };
    const bare = () => {
        const key = take(BARE_KEY)?.[0] ?? fail('a key (write one that holds dots or brackets as ["a.b"])');
        return key === '*' ? { type: 'any' } : key === '**' ? { type: 'deep' } : { type: 'key', key };
    };
    const bracketed = () => {
        const key = take(QUOTED_KEY)?.[1];
        if (key !== undefined)
            return { type: 'key', key: unquote(key) };
        const position = take(POSITION)?.[1];
        if (position !== undefined)
            return position === '*' ? { type: 'any' } : { type: 'index', index: Number(position) };
        const fields = [];
        for (at++;;) {
            const [, name = '', quoted, plain = '', closer] = take(FIELD) ?? fail('key=value or a quoted key, and a closing ]');
            fields.push([unquote(name), quoted === undefined ? plain.trim() : unquote(quoted)]);
            if (closer === ']')
                return { type: 'selector', fields };
        }
    };
    if (at === 0 && !text.startsWith('['))
        segments.push(bare());
    while (at < text.length) {
        if (text[at] === '[')
            segments.push(bracketed());
        else if (text[at] !== '.')
            fail('a dot or a bracket');
        else if (text[++at] !== '[')
            segments.push(bare());
    }
    return segments;
}
/** The key that a path ends in. Empty for the root and for a list element. */
function lastKey(path) {
    const last = path.at(-1);
    return last?.type === 'key' ? last.key : '';
}
/** The form that reports print, which `parseFieldPath` reads back. */
function formatFieldPath(path) {
    return `$${path.map(formatSegment).join('')}`;
}
function formatSegment(segment) {
    switch (segment.type) {
        case 'key':
            return /^[\p{L}\p{N}_-]+$/u.test(segment.key) ? `.${segment.key}` : `[${JSON.stringify(segment.key)}]`;
        case 'index':
            return `[${segment.index}]`;
        case 'selector':
            return `[${segment.fields.map((field) => field.map(formatWord).join('=')).join(',')}]`;
    }
}
function formatWord(word, position) {
    if (position === 0 && word === '')
        return '';
    const plain = position === 0 ? /^[^=,[\]"'\s\p{Cc}]+$/u : /^[^,[\]"'\p{Cc}]+$/u;
    return plain.test(word) && word === word.trim() ? word : JSON.stringify(word);
}


/***/ }),

/***/ "./src/yaml/reader.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NOT_APART: () => (/* binding */ NOT_APART),
/* harmony export */   Reader: () => (/* binding */ Reader)
/* harmony export */ });
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/text/lines.ts");
/* harmony import */ var _anchors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/anchors.ts");
/* harmony import */ var _scanner_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/scanner.ts");
// The block collections of the simple parser.



const IDLE_LINES = /(?: *(?:#[^\n]*)?\r?\n)*/y;
const LINE_END = /(?:[ \t]+#[^\n]*|[ \t]*\r?)\n/y;
const PLAIN = /(?:[^ \t\r\n?:,[\]{}#&*!|>'"%@`-]|[-:](?![ \t\r\n]))(?:[^ \t\r\n:]+|:(?![ \t\r\n])| +(?![ \t\r\n#:]))*/y;
const ANCHOR = /&[\w.-]+(?=[ \r\n])/y;
const ALIAS = /\*[\w.-]+/y;
const BLOCK_SCALAR = /[|>]-?\r?\n( +)(?=[^ \t\r\n])/y;
const CLOSING = /[\]}]/y;
const BLANK = /[ \t]*\r?\n/y;
const BLANK_OR_COMMENT = /[ \t]*[#\r\n]/y;
/** Whether such a line is allowed depends on the entry after it. */
const ENDS_IN_TAB_LINE = /\n *\t[ \t]*(?:#[^\n]*|\r)?\n(?: *(?:#[^\n]*|\r)?\n)*$/;
/** Thrown where a part cannot be read apart from the rest. */
const NOT_APART = new Error('not apart');
class Reader extends _scanner_js__WEBPACK_IMPORTED_MODULE_0__.Scanner {
    text;
    span;
    library;
    anchors = new _anchors_js__WEBPACK_IMPORTED_MODULE_1__.Anchors();
    /** The column of the entry that is due, or -1 after the last. */
    column = 0;
    /** `source` is the span's text, with a last line break. */
    constructor(text, span, source, library) {
        super(source, span.start);
        this.text = text;
        this.span = span;
        this.library = library;
    }
    document() {
        this.nextLine();
        const root = this.seesFlow() ? this.rest(this.flow(-1, 0)) : this.block(0);
        if (this.column !== -1)
            throw _scanner_js__WEBPACK_IMPORTED_MODULE_0__.NOT_SIMPLE;
        return root;
    }
    /** Reads again a collection that has been read once. */
    collectionAt({ start, flow }) {
        this.at = start - this.offset;
        if (flow)
            return this.flow(-1, 0);
        this.column = this.at - (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_2__.lineStart)(this.source, this.at);
        return this.block(0);
    }
    block(depth) {
        if (depth > _scanner_js__WEBPACK_IMPORTED_MODULE_0__.MOST_DEPTH)
            throw NOT_APART;
        if (this.column === -1)
            throw _scanner_js__WEBPACK_IMPORTED_MODULE_0__.NOT_SIMPLE;
        return this.seesIndicator('-') ? this.list(this.column, depth) : this.map(this.column, depth);
    }
    map(column, depth) {
        const pairs = [];
        const start = this.offset + this.at;
        while (this.column === column) {
            const entry = this.at;
            const key = this.scalar(PLAIN);
            if (!key || key.end - key.start > _scanner_js__WEBPACK_IMPORTED_MODULE_0__.LONGEST_KEY || !this.seesIndicator(':')) {
                this.at = entry;
                // Without a first key, this may be no map at all.
                if (this.source[entry] === '\t' || (pairs.length === 0 && !this.seesIndicator('?')))
                    throw _scanner_js__WEBPACK_IMPORTED_MODULE_0__.NOT_SIMPLE;
                const pair = this.byLibrary(_scanner_js__WEBPACK_IMPORTED_MODULE_0__.NOT_SIMPLE, entry, undefined, column, depth);
                // What stands above a key that is empty or no scalar bears on how that is read.
                if (!('key' in pair) || pair.key.type !== 'scalar' || pair.key.text === '' || !pair.colon)
                    throw NOT_APART;
                pairs.push(pair);
                continue;
            }
            this.at++;
            let value;
            try {
                value = this.value(column, true, depth);
                if (this.column > column)
                    throw _scanner_js__WEBPACK_IMPORTED_MODULE_0__.NOT_SIMPLE;
            }
            catch (error) {
                value = this.byLibrary(error, entry, key.end - this.offset, column, depth).value;
            }
            pairs.push({ key, value, start: key.start, colon: key.end });
        }
        return (0,_scanner_js__WEBPACK_IMPORTED_MODULE_0__.mapNode)(start, pairs.at(-1)?.value.end ?? start, false, pairs);
    }
    list(column, depth) {
        const [items, dashes] = [[], []];
        const start = this.offset + this.at;
        while (this.column === column && this.seesIndicator('-')) {
            const dash = this.at++;
            dashes.push(this.offset + dash);
            this.takeSpaces();
            const content = this.at;
            const compact = this.seesIndicator('-') || ((this.take(_scanner_js__WEBPACK_IMPORTED_MODULE_0__.QUOTED) || this.take(PLAIN)) && this.seesIndicator(':'));
            this.at = compact ? content : dash + 1;
            if (compact)
                this.column += content - dash;
            try {
                const item = compact ? this.block(depth + 1) : this.value(column, false, depth);
                if (this.column > column)
                    throw _scanner_js__WEBPACK_IMPORTED_MODULE_0__.NOT_SIMPLE;
                items.push(item);
            }
            catch (error) {
                items.push(this.byLibrary(error, dash, dash, column, depth).value);
            }
        }
        return (0,_scanner_js__WEBPACK_IMPORTED_MODULE_0__.listNode)(start, items.at(-1)?.end ?? start, false, items, dashes);
    }
    /** What follows a colon or a dash. A map's list may stand at the map's own column. */
    value(column, inMap, depth) {
        const { source, offset, at: head } = this;
        const first = this.takeSpaces();
        if (first !== '&' && first !== '*') {
            this.at = head;
            return this.content(column, inMap, depth);
        }
        const from = this.at;
        if (!this.take(first === '&' ? ANCHOR : ALIAS))
            throw _scanner_js__WEBPACK_IMPORTED_MODULE_0__.NOT_SIMPLE;
        const [start, end, name] = [offset + from, offset + this.at, source.slice(from + 1, this.at)];
        if (first === '&')
            return this.anchors.note(Object.assign(this.content(column, inMap, depth), { anchor: name, propsStart: start }));
        const [anchor, tag, target] = [undefined, undefined, undefined];
        const alias = { type: 'alias', start, end, propsStart: start, anchor, tag, name, target };
        return this.rest(this.anchors.note(alias));
    }
    content(column, inMap, depth) {
        const head = this.offset + this.at;
        if (this.takeLineEnd()) {
            this.nextLine();
            const nested = this.column > column || (inMap && this.column === column && this.seesIndicator('-'));
            if (!nested)
                return (0,_scanner_js__WEBPACK_IMPORTED_MODULE_0__.scalarNode)(head, head, 'plain', '');
            if (!this.seesFlow())
                return this.block(depth + 1);
        }
        const first = this.takeSpaces();
        if (first === '|' || first === '>')
            return this.blockScalar(column);
        return this.rest(this.seesFlow() ? this.flow(column, depth + 1) : this.scalar(PLAIN));
    }
    /** Goes on to the next entry, from a node that must be the last on its line. */
    rest(node) {
        if (!node || !this.takeLineEnd())
            throw _scanner_js__WEBPACK_IMPORTED_MODULE_0__.NOT_SIMPLE;
        this.nextLine();
        return node;
    }
    blockScalar(column) {
        const { at: start, source, offset } = this;
        BLOCK_SCALAR.lastIndex = start;
        const indent = BLOCK_SCALAR.exec(source)?.[1]?.length ?? 0;
        if (indent <= column)
            throw _scanner_js__WEBPACK_IMPORTED_MODULE_0__.NOT_SIMPLE;
        const lines = [];
        let [end, filled] = [start, 0];
        for (this.at = source.indexOf('\n', start) + 1; this.at < source.length;) {
            const [from, next] = [this.at, source.indexOf('\n', this.at) + 1];
            const to = next - (source[next - 2] === '\r' ? 2 : 1);
            // What a line of spaces means depends on how many there are and on what follows it.
            if (from < to && this.sees(BLANK))
                throw _scanner_js__WEBPACK_IMPORTED_MODULE_0__.NOT_SIMPLE;
            this.takeSpaces();
            if (from < to && this.at - from < indent)
                break;
            lines.push(source.slice(from + indent, to));
            this.at = next;
            if (from < to)
                [end, filled] = [next, lines.length];
        }
        if (offset + end > this.span.end)
            throw _scanner_js__WEBPACK_IMPORTED_MODULE_0__.NOT_SIMPLE;
        this.at = end;
        this.nextLine();
        const [body, last] = [lines.slice(0, filled).join('\n'), source[start + 1] === '-' ? '' : '\n'];
        if (source[start] === '|')
            return (0,_scanner_js__WEBPACK_IMPORTED_MODULE_0__.scalarNode)(offset + start, offset + end, 'literal', body + last);
        // A line that is indented further is not folded.
        if (/\n[ \t]/.test(body))
            throw _scanner_js__WEBPACK_IMPORTED_MODULE_0__.NOT_SIMPLE;
        const folded = body.replace(/\n(\n*)/g, (_, blank) => blank || ' ');
        return (0,_scanner_js__WEBPACK_IMPORTED_MODULE_0__.scalarNode)(offset + start, offset + end, 'folded', folded + last);
    }
    /** The entry that starts at `entry` and has its colon or dash at `indicator`, if that is known. It must lead its line. */
    byLibrary(error, entry, indicator, column, depth) {
        const { source, offset } = this;
        if (error !== _scanner_js__WEBPACK_IMPORTED_MODULE_0__.NOT_SIMPLE || source.slice(entry - column, entry).trim() !== '')
            throw error;
        if (!this.library)
            throw NOT_APART;
        this.at = entry;
        const [isItem, isExplicit] = [this.seesIndicator('-'), this.seesIndicator('?')];
        let end = this.passEntry(column, isItem);
        if (isExplicit && this.at - end === column && this.seesIndicator(':'))
            end = this.passEntry(column, isItem);
        if (ENDS_IN_TAB_LINE.test(source.slice(entry, end)))
            throw NOT_APART;
        const [start, valueStart] = [offset + entry - column, indicator === undefined ? undefined : offset + indicator + 1];
        this.anchors.forgetFrom(start);
        const lines = { start, end: Math.min(offset + end, this.span.end), column, valueStart, depth: depth + 1 };
        const member = this.library(this.text, lines, this.anchors);
        if (!member)
            throw NOT_APART;
        this.at = end;
        this.nextLine();
        return member;
    }
    /** Goes on to what stands at `column` or left of it, and gives the start of that line. */
    passEntry(column, isItem) {
        let end;
        do {
            end = this.at = this.source.indexOf('\n', this.at) + 1;
            this.takeSpaces();
        } while (end < this.source.length &&
            (this.at - end > column ||
                this.sees(BLANK_OR_COMMENT) ||
                (this.at - end === column && (this.sees(CLOSING) || (!isItem && this.seesIndicator('-'))))));
        return end;
    }
    takeLineEnd() {
        const { at } = this;
        const next = this.takeSpaces();
        this.at = next === '\n' ? this.at + 1 : at;
        return next === '\n' || (this.mayEndLine(next) && this.take(LINE_END));
    }
    /** From the start of a line to the next entry. */
    nextLine() {
        let start = this.at;
        if (this.mayEndLine(this.takeSpaces())) {
            this.at = start;
            this.take(IDLE_LINES);
            start = this.at;
            this.takeSpaces();
        }
        this.column = this.at === this.source.length ? -1 : this.at - start;
    }
    // These run several times a line, where a pattern costs more than the rest of the work.
    /** Gives the character after them. */
    takeSpaces() {
        const { source } = this;
        let { at } = this;
        while (source.charCodeAt(at) === 32)
            at++;
        return source.charAt((this.at = at));
    }
    seesIndicator(indicator) {
        if (this.source[this.at] !== indicator)
            return false;
        const next = this.source[this.at + 1];
        return next === ' ' || next === '\n' || next === '\r' || (next === '\t' && indicator === ':');
    }
    mayEndLine(next) {
        return next === '\n' || next === '#' || next === '\r' || next === '\t';
    }
}


/***/ }),

/***/ "./src/yaml/scanner.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LONGEST_KEY: () => (/* binding */ LONGEST_KEY),
/* harmony export */   MOST_DEPTH: () => (/* binding */ MOST_DEPTH),
/* harmony export */   NOT_SIMPLE: () => (/* binding */ NOT_SIMPLE),
/* harmony export */   QUOTED: () => (/* binding */ QUOTED),
/* harmony export */   Scanner: () => (/* binding */ Scanner),
/* harmony export */   listNode: () => (/* binding */ listNode),
/* harmony export */   mapNode: () => (/* binding */ mapNode),
/* harmony export */   scalarNode: () => (/* binding */ scalarNode)
/* harmony export */ });
/** Thrown for what the simple parser leaves to the library. It is made once, since a stack trace is slow to take. */
const NOT_SIMPLE = new Error('not simple');
const MOST_DEPTH = 100;
/** The library refuses a key of more than 1,024 characters. */
const LONGEST_KEY = 1000;
const QUOTED = /"[^"\\\t\r\n]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})[^"\\\t\r\n]*)*"|'[^'\r\n]*(?:''[^'\r\n]*)*'/y;
const FLOW_PLAIN = /(?:[^ \t\r\n?:,[\]{}#&*!|>'"%@`-]|-(?![ \t\r\n,[\]{}]))(?:[^ \t\r\n:,[\]{}]+|:(?![ \t\r\n,[\]{}])| +(?![ \t\r\n#:,[\]{}]))*/y;
const [TAB, LF, CR, SPACE, DOUBLE, HASH, SINGLE, COMMA, COLON] = [9, 10, 13, 32, 34, 35, 39, 44, 58];
const [OPEN_LIST, CLOSE_LIST, OPEN_MAP, CLOSE_MAP] = [91, 93, 123, 125];
const NO_DASHES = [];
class Scanner {
    source;
    offset;
    at = 0;
    constructor(source, 
    /** Where the source stands in its file. */
    offset) {
        this.source = source;
        this.offset = offset;
    }
    /** One that ends on its line. */
    scalar(plain) {
        const { at, source, offset } = this;
        const first = source.charCodeAt(at);
        if (!this.take(first === DOUBLE || first === SINGLE ? QUOTED : plain))
            return undefined;
        const [start, end] = [offset + at, offset + this.at];
        if (first !== DOUBLE && first !== SINGLE)
            return scalarNode(start, end, 'plain', source.slice(at, this.at));
        const inner = source.slice(at + 1, this.at - 1);
        if (first === SINGLE)
            return scalarNode(start, end, 'single', inner.replaceAll("''", "'"));
        return scalarNode(start, end, 'double', inner.includes('\\') ? JSON.parse(`"${inner}"`) : inner);
    }
    seesFlow() {
        const first = this.source.charCodeAt(this.at);
        return first === OPEN_MAP || first === OPEN_LIST;
    }
    /** A collection in brackets, whose further lines stand to the right of `column`. */
    flow(column, depth) {
        if (depth > MOST_DEPTH)
            throw NOT_SIMPLE;
        const start = this.offset + this.at;
        const isMap = this.source.charCodeAt(this.at++) === OPEN_MAP;
        const close = isMap ? CLOSE_MAP : CLOSE_LIST;
        const members = [];
        for (let next = this.skipSpace(column); next !== close;) {
            members.push(isMap ? this.flowPair(column, depth) : this.flowNode(column, depth));
            next = this.skipSpace(column);
            if (next === close)
                break;
            if (next !== COMMA)
                throw NOT_SIMPLE;
            this.at++;
            next = this.skipSpace(column);
        }
        const end = this.offset + ++this.at;
        return isMap
            ? mapNode(start, end, true, members)
            : listNode(start, end, true, members, NO_DASHES);
    }
    flowPair(column, depth) {
        const key = this.scalar(FLOW_PLAIN);
        while (key?.style !== 'plain' && this.source.charCodeAt(this.at) === SPACE)
            this.at++;
        if (!key || key.end - key.start > LONGEST_KEY || this.source.charCodeAt(this.at) !== COLON)
            throw NOT_SIMPLE;
        const colon = this.offset + this.at++;
        if (key.style === 'plain' && this.source.charCodeAt(this.at) > SPACE)
            throw NOT_SIMPLE;
        this.skipSpace(column);
        return { key, value: this.flowNode(column, depth), start: key.start, colon };
    }
    flowNode(column, depth) {
        const node = this.seesFlow() ? this.flow(column, depth + 1) : this.scalar(FLOW_PLAIN);
        if (!node)
            throw NOT_SIMPLE;
        return node;
    }
    /** Passes over spaces, line breaks and comments, and gives the next character's code. */
    skipSpace(column) {
        const { source } = this;
        const from = this.at;
        for (let at = from, lineStart = -1;; at++) {
            const code = source.charCodeAt(at);
            if (code === SPACE || code === CR || (code === TAB && column === -1))
                continue;
            if (code === LF)
                lineStart = at + 1;
            else if (lineStart !== -1 && at - lineStart <= column)
                throw NOT_SIMPLE;
            else if (code === HASH && at > from && at !== lineStart)
                at = source.indexOf('\n', at) - 1;
            else
                return source.charCodeAt((this.at = at));
        }
    }
    sees(pattern) {
        pattern.lastIndex = this.at;
        return pattern.test(this.source);
    }
    take(pattern) {
        if (!this.sees(pattern))
            return false;
        this.at = pattern.lastIndex;
        return true;
    }
}
function scalarNode(start, end, style, text) {
    return { type: 'scalar', start, end, propsStart: start, anchor: undefined, tag: undefined, style, text };
}
/** An array that grew has room to spare, which its copy lacks. In a large document that is most of the memory. */
function mapNode(start, end, flow, pairs) {
    return { type: 'map', start, end, propsStart: start, anchor: undefined, tag: undefined, flow, pairs: pairs.slice() };
}
function listNode(start, end, flow, all, at) {
    const [items, dashes] = [all.slice(), flow ? at : at.slice()];
    return { type: 'list', start, end, propsStart: start, anchor: undefined, tag: undefined, flow, items, dashes };
}


/***/ })

};
