export const id = "src/jobs/assert-no-merge-call/reach";
export const ids = ["src/jobs/assert-no-merge-call/reach"];
export const modules = {

/***/ "./src/jobs/assert-no-merge-call/reach/code.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   conditionsAround: () => (/* binding */ conditionsAround)
/* harmony export */ });
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/lines.ts");
/* harmony import */ var _reach_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/jobs/assert-no-merge-call/reach/reach.ts");
// The conditions around a call in code of any language, read from its lines.


const MOST_CHARACTERS = 20_000;
const CONDITION = /^(?:\} *)?(?:else +if|if|elif|elsif|elseif|unless|while|until|when|case)\b(?!:)(.*)/;
const OPENS = /(\{|\bthen|\bdo)$/;
const CLOSES = /^(\}|(fi|done|esac|end)\b)|\b(fi|done)$/;
/** The clauses of each `if` and the like that holds the offset, and of an `&&` or `||` before it on its line. */
function conditionsAround(source, offset) {
    const from = (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_0__.lineStart)(source, Math.max(0, offset - MOST_CHARACTERS));
    const [own = '', ...above] = source
        .slice(Math.max(from, offset - 2 * MOST_CHARACTERS), offset)
        .split('\n')
        .reverse();
    const before = own.trim().replace(/^(- +)?\w+: +/, '');
    const clauses = CONDITION.test(before) || /(&&|\|\|)$/.test(before) ? clausesOfLine(before) : [];
    let [indent, closed] = [own.search(/\S|$/), 0];
    for (const line of above) {
        const [text, depth] = [line.trim(), line.search(/\S/)];
        if (depth === -1 || depth > indent || /^(#|\/\/)/.test(text))
            continue;
        // A body need not be indented, so a block that opens at the same depth and has not closed holds the call too.
        const holds = depth < indent || (OPENS.test(text) && closed === 0);
        if (holds)
            [indent, closed] = [depth, /^(\}|elif\b|else\b)/.test(text) ? 1 : 0];
        else if (!text.startsWith('elif'))
            closed += Number(CLOSES.test(text)) - Number(OPENS.test(text));
        if (holds && CONDITION.test(text))
            clauses.push(...clausesOfLine(text));
        else if (holds && /^(\} *)?else\b/.test(text))
            clauses.push('else');
    }
    return clauses;
}
function clausesOfLine(line) {
    const expression = (CONDITION.exec(line)?.[1] ?? line).replace(/(;? ?\b(then|do)|[{:])$/, '').trim();
    return (0,_reach_js__WEBPACK_IMPORTED_MODULE_1__.clausesOf)(/^\((.*)\)$/.exec(expression)?.[1] ?? expression).map((clause) => clause.replace(/["']/g, ''));
}


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/reach/index.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  reachesIn: () => (/* binding */ reachesIn)
});

// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/documents/json.ts
var documents_json = __webpack_require__("./src/jobs/assert-no-merge-call/documents/json.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/file-kinds.ts
var file_kinds = __webpack_require__("./src/jobs/assert-no-merge-call/file-kinds.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/reach/code.ts
var code = __webpack_require__("./src/jobs/assert-no-merge-call/reach/code.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/reach/reach.ts
var reach = __webpack_require__("./src/jobs/assert-no-merge-call/reach/reach.ts");
// EXTERNAL MODULE: ./node_modules/@babel/parser/lib/index.js
var lib = __webpack_require__("./node_modules/@babel/parser/lib/index.js");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/languages/babel.ts
var babel = __webpack_require__("./src/jobs/assert-no-merge-call/languages/babel.ts");
;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/reach/renovate.ts
// Which updates a setting of Renovate applies to.




const SELECTS = /^(match[A-Z]\w*|package(Name|Pattern)s?|depTypeList|updateTypes|managers|datasources|paths|languages|baseBranch(es|List|Patterns)|sourceUrlPrefixes|enabledManagers|includePaths)$/;
const EXCLUDES = /^(exclude[A-Z]\w*|ignoreDeps|ignorePaths)$/;
/** Renovate takes a package that any of these matches. */
const NAMES = /^(?:match)?(package|dep)(?:Name|Pattern|Prefixe)s?$/i;
const HOURS = { mi: 1 / 60, h: 1, d: 24, w: 168, mo: 720, y: 8760 };
/** Undefined for an offset in no object. `source` is JSON or JSON5 that parses. */
function renovateReaches(source) {
    const sections = sectionsOf((0,lib.parseExpression)(source, { errorRecovery: true, attachComment: false }), [], []);
    const turnedOff = sections.filter(({ node }) => textsOf((0,documents_json.valueOf)(node, 'automerge')).join() === 'false');
    return (offset) => {
        const own = sections.findLast(({ node }) => (0,babel.siteOf)(node).start <= offset && offset < (0,babel.siteOf)(node).end);
        if (!own)
            return undefined;
        const unless = turnedOff.filter((section) => overrides(section, own)).map(selectionOf);
        return { cases: [conditionsOf(own)], unless };
    };
}
function sectionsOf(node, keys, outer) {
    if (node.type !== 'ObjectExpression')
        return (0,documents_json.elementsOf)(node).flatMap((each) => sectionsOf(each, keys, outer));
    const inner = (0,documents_json.propertiesOf)(node).flatMap((each) => sectionsOf(each.value, [...keys, (0,documents_json.keyOf)(each)], [...outer, node]));
    return [{ node, keys, outer }, ...inner];
}
/** A later package rule beats an earlier one, and any beats the other settings. */
function overrides(section, own) {
    const isRule = ({ keys }) => keys.includes('packageRules');
    if (!isRule(own))
        return section.keys.length > own.keys.length || isRule(section);
    return isRule(section) && (0,babel.siteOf)(section.node).start > (0,babel.siteOf)(own.node).start;
}
/** The updates that a section selects. What the file's root selects counts only for a setting of the root. */
function selectionOf({ node, keys, outer }) {
    const conditions = (0,reach.always)();
    for (const key of keys.filter((each) => each !== 'packageRules')) {
        if (/^(major|minor|patch|pin|digest|pinDigest|lockFileMaintenance)$/.test(key))
            (0,reach.addPatterns)(conditions, 'matchUpdateTypes', [key]);
        else
            conditions.all.push(`under ${key}`);
    }
    for (const property of [...outer.slice(1), node].flatMap(documents_json.propertiesOf)) {
        const [key, values] = [(0,documents_json.keyOf)(property), textsOf(property.value)];
        const name = NAMES.exec(key)?.[1]?.toLowerCase() ?? key;
        if (EXCLUDES.test(key))
            conditions.all.push(...values.map((value) => `${key} ${value}`));
        if (!SELECTS.test(key))
            continue;
        const asPattern = (value) => /Patterns?$/.test(key) ? `/${value}/` : key.endsWith('Prefixes') ? `${value}**` : value;
        (0,reach.addPatterns)(conditions, name, values.map(asPattern));
    }
    return conditions;
}
/** The selection, and what an update must pass before it is merged. */
function conditionsOf(section) {
    const setting = (key) => [...section.outer, section.node].flatMap((node) => textsOf((0,documents_json.valueOf)(node, key))).at(-1) ?? '';
    const conditions = selectionOf(section);
    if (setting('ignoreTests') !== 'true')
        conditions.all.push('tests pass');
    if (setting('automergeType') !== 'branch')
        conditions.all.push('has a pull request');
    if (setting('enabled') === 'false')
        conditions.all.push('never');
    if (setting('dependencyDashboardApproval') === 'true')
        conditions.all.push('approved');
    const age = setting('minimumReleaseAge') || `${setting('stabilityDays')} days`;
    const [, amount = '0', unit = ''] = /^([\d.]+) *(mi|mo|[hdwy])/i.exec(age) ?? [];
    return { ...conditions, wait: Number(amount) * (HOURS[unit.toLowerCase()] ?? 0) };
}
function textsOf(node) {
    if (node?.type === 'StringLiteral' || node?.type === 'BooleanLiteral' || node?.type === 'NumericLiteral')
        return [String(node.value)];
    return (0,documents_json.elementsOf)(node).flatMap(textsOf);
}

// EXTERNAL MODULE: ./src/yaml/node.ts
var yaml_node = __webpack_require__("./src/yaml/node.ts");
// EXTERNAL MODULE: ./src/yaml/parse.ts + 4 modules
var parse = __webpack_require__("./src/yaml/parse.ts");
;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/reach/yaml.ts
// When a step of a pipeline runs, or a bot's rule in YAML applies.



/** Keys of workflows, GitLab, Mergify, Bulldozer, Atlantis and Flux. Each value under one holds the call back. */
const RESTRICTS = /^(needs|environment|when|except|(queue_|merge_)?conditions|ignore|blacklist|required_statuses|apply_requirements|policySelector)$/;
/** Each value under one of these lets the call through. */
const ADMITS = /^(only|rules|trigger|whitelist)$/;
const IMAGE_UPDATER = 'argocd-image-updater.argoproj.io/';
const DEFAULT_TYPES = ['opened', 'synchronize', 'reopened'];
function yamlReaches(source) {
    const documents = (0,parse.parseDocuments)(source);
    return (offset) => {
        const root = documents.findLast(({ start }) => start <= offset)?.root;
        const around = nodesAround(root, offset);
        const cases = triggersOf(root);
        for (const conditions of cases) {
            for (const node of around)
                addConditions(conditions, node);
            if ((0,yaml_node.textOf)((0,yaml_node.valueAt)(root, 'spec', 'suspend')) === 'true')
                conditions.all.push('suspended');
            const directory = (0,yaml_node.textOf)((0,yaml_node.valueAt)(root, 'spec', 'update', 'path'))?.replace(/^\.?\/?|\/$/g, '');
            if (directory)
                (0,reach.addPatterns)(conditions, 'path', [`${directory}/**`]);
        }
        return { cases };
    };
}
/** The nodes that hold the offset, outermost first. A key counts as a part of its value. */
function nodesAround(node, offset) {
    if (!node)
        return [];
    const inner = node.type === 'map'
        ? node.pairs.findLast(({ start }) => start <= offset)?.value
        : node.type === 'list'
            ? node.items.findLast(({ start }) => start <= offset)
            : undefined;
    return [node, ...nodesAround(inner, offset)];
}
function addConditions(conditions, node) {
    for (const [key, value] of (0,yaml_node.entriesOf)(node)) {
        if (key === 'if' || key === 'condition')
            conditions.all.push(...(0,reach.clausesOf)((0,yaml_node.textOf)(value)?.replace(/\$\{\{|\}\}/g, '') ?? ''));
        else if (ADMITS.test(key))
            (0,reach.addPatterns)(conditions, key, partsOf(value));
        else if (key === `${IMAGE_UPDATER}image-list`)
            (0,reach.addPatterns)(conditions, key, (0,yaml_node.textOf)(value)?.match(/[^\s,]+/g) ?? []);
        // Some actions, such as those that merge by label, take their settings from the step's variables.
        else if (RESTRICTS.test(key) || key.endsWith('.allow-tags') || (key === 'env' && usesRemoteAction(node)))
            conditions.all.push(...partsOf(value).map((part) => `${key} ${part}`));
    }
}
const usesRemoteAction = (step) => (0,yaml_node.textOf)((0,yaml_node.valueAt)(step, 'uses'))?.startsWith('./') === false;
/** One case for each event of a workflow. Any other document has one, with no condition. */
function triggersOf(root) {
    const on = (0,yaml_node.valueAt)(root, 'on');
    const events = on?.type === 'map' ? [...(0,yaml_node.entriesOf)(on).keys()] : partsOf(on);
    if (events.length === 0)
        return [(0,reach.always)()];
    return events.map((event) => {
        const conditions = (0,reach.always)();
        const filter = (key) => partsOf((0,yaml_node.valueAt)(on, event, key));
        const refs = ['branches', 'tags'].flatMap((key) => filter(key).map((ref) => ref.replace(/^!?/, `$&${key}/`)));
        const types = filter('types');
        conditions.all.push(`on ${event}`);
        (0,reach.addPatterns)(conditions, 'refs', refs);
        (0,reach.addPatterns)(conditions, 'types', types.length === 0 && /^pull_request(_target)?$/.test(event) ? DEFAULT_TYPES : types);
        for (const key of ['paths', 'workflows'])
            (0,reach.addPatterns)(conditions, key, filter(key));
        for (const key of ['branches-ignore', 'tags-ignore', 'paths-ignore'])
            conditions.all.push(...filter(key).map((pattern) => `${key} ${pattern}`));
        return conditions;
    });
}
/**
 * A scalar, each item of a list, or each value of a map with its key, as text that no layout changes. A list or a map
 * is read once, since aliases may repeat it without end.
 */
function partsOf(node, seen = new Set()) {
    if (node?.type === 'scalar')
        return node.text.trim() ? [node.text.trim()] : [];
    if (!node || seen.size === seen.add(node).size)
        return [];
    if (node.type === 'list')
        return (0,yaml_node.itemsOf)(node).map((item) => partsOf(item, seen).sort().join(', '));
    return [...(0,yaml_node.entriesOf)(node)].flatMap(([key, value]) => partsOf(value, seen).map((part) => `${key}: ${part}`));
}

;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/reach/index.ts






/** Tells when the call or setting at an offset of the file takes effect. */
function reachesIn(path, source) {
    const inDocument = documentReaches(path, source);
    // A workflow runs only from its directory, so moving it there switches it on.
    const dormant = /^\.github\/workflows\/[^/]+$/.test(path) ? [] : ['not a workflow'];
    return (offset) => {
        const { cases, unless } = inDocument(offset) ?? { cases: [(0,reach.always)()] };
        const clauses = [...dormant, ...(0,code.conditionsAround)(source, offset)];
        return { cases: cases.map((each) => ({ ...each, all: [...each.all, ...clauses] })), unless };
    };
}
function documentReaches(path, source) {
    const kind = (0,file_kinds.kindOfPath)(path);
    if (kind === 'yaml')
        return yamlReaches(source);
    if (kind === 'kodiak') {
        const restrictions = source.match(/^[\w. ]*(label|block|black|require|usernames).*/gm) ?? [];
        return () => ({ cases: [{ ...(0,reach.always)(), all: restrictions.map((line) => line.replace(/\s/g, '')) }] });
    }
    const json = kind === 'renovate' || kind === 'package' ? source : /renovate/.test(path) && (0,documents_json.renovateObjectOf)(source);
    try {
        return json ? renovateReaches(json) : () => undefined;
    }
    catch (error) {
        // Settings that do not parse give no finding, so this one is in the code around them.
        if (error instanceof SyntaxError)
            return () => undefined;
        throw error;
    }
}


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/reach/reach.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   addPatterns: () => (/* binding */ addPatterns),
/* harmony export */   always: () => (/* binding */ always),
/* harmony export */   clausesOf: () => (/* binding */ clausesOf),
/* harmony export */   staysWithin: () => (/* binding */ staysWithin)
/* harmony export */ });
/* harmony import */ var _text_wildcard_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/wildcard.ts");

const always = () => ({ all: [], oneOf: new Map() });
/** Adds a list of patterns, in which `!` excludes. */
function addPatterns({ all, oneOf }, name, patterns) {
    for (const pattern of patterns) {
        if (pattern.startsWith('!'))
            all.push(`${name} ${pattern}`);
        else
            oneOf.set(name, [...(oneOf.get(name) ?? []), pattern]);
    }
}
/** The parts of an expression that must all hold, without their spaces. One with an "or" at its top is kept whole. */
function clausesOf(expression) {
    let outline = expression;
    const group = /\([^()]*\)/g;
    for (let depth = 0; depth < 8; depth++)
        outline = outline.replace(group, (text) => '_'.repeat(text.length));
    const ands = /\|\||\bor\b/.test(outline) ? [] : [...outline.matchAll(/&&|\band\b/g)];
    const starts = [0, ...ands.map((and) => and.index + and[0].length)];
    return starts.map((start, at) => expression.slice(start, ands[at]?.index).replace(/\s+/g, '')).filter(Boolean);
}
/** Whether `current` takes effect nowhere that `old` did not. Where that cannot be told, it is false. */
function staysWithin(current, old) {
    const stillHolds = (exception) => current.cases.every((each) => areDisjoint(each, exception)) ||
        (current.unless ?? []).some((each) => implies(exception, each));
    return (current.cases.every((each) => old.cases.some((former) => implies(each, former))) &&
        (old.unless ?? []).every(stillHolds));
}
function implies(narrow, wide) {
    return ((narrow.wait ?? 0) >= (wide.wait ?? 0) &&
        wide.all.every((clause) => narrow.all.includes(clause)) &&
        [...wide.oneOf].every(([name, patterns]) => narrow.oneOf.get(name)?.every((value) => patterns.some((pattern) => includes(pattern, value)))));
}
/** A regular expression includes only itself, and `*` does not include `**`. */
function includes(pattern, value) {
    if (pattern === value || pattern === '*' || pattern === '**')
        return true;
    const crossesSlashes = pattern.includes('**') || pattern.split('/').length === value.split('/').length;
    const isGlob = !pattern.startsWith('/') && !value.startsWith('/');
    return (isGlob && crossesSlashes && (pattern.includes('**') || !value.includes('**')) && (0,_text_wildcard_js__WEBPACK_IMPORTED_MODULE_0__.compileWildcard)(pattern)(value));
}
function areDisjoint(one, other) {
    const isName = (value) => /^[\w@][\w@./-]*$/.test(value);
    return [...one.oneOf].some(([name, values]) => {
        const others = other.oneOf.get(name);
        return others && [...values, ...others].every(isName) && !values.some((value) => others.includes(value));
    });
}


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/reach/scripts.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   functionsAround: () => (/* binding */ functionsAround),
/* harmony export */   isReachedWith: () => (/* binding */ isReachedWith)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/jobs/assert-no-merge-call/model/value.ts");
/* harmony import */ var _code_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/jobs/assert-no-merge-call/reach/code.ts");
// Which parts of a file take effect when it is run, read from its lines.


const MOST_CHARACTERS = 20_000;
const DEFINITIONS = [
    /\b(?:def|function|fn|fun|func(?: \([^)]*\))?) +(?:self\.)?([\w-]+)/,
    /\b(\w+)(?:: [^=]+)? *[=:] *(?:async *)?(?:function\b|\([^()]*\)[^=]*=>|\w+ *=>)/,
    /^(?:[\w<>[\],?]+ +){0,6}(?!(?:if|for|foreach|while|switch|catch|using)\b)\b([\w-]+) *\([^()]*\)[^=;(]*\{/,
];
/** The names of the functions around an offset, told by indentation. */
function functionsAround(source, offset) {
    const lines = source.slice(Math.max(0, offset - MOST_CHARACTERS), offset).split('\n');
    const names = [];
    let indent = Infinity;
    for (const line of lines.reverse()) {
        const [text, depth] = [line.trim().slice(0, 300), line.search(/\S|$/)];
        // A line that only closes the parameters, or opens the body, belongs to the one above.
        if (indent !== Infinity && (depth >= indent || /^($|[){#]|\/\/)/.test(text)))
            continue;
        indent = depth;
        const name = DEFINITIONS.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
        if (name)
            names.push((0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__.normalizeName)(name));
    }
    return names;
}
/** A condition on a script's arguments, or on a variable that is named as an option would be. */
const TESTS_AN_OPTION = /\$\{?([1-9]|(\w*_)?(push|merge|commit|mode|cmd|(sub)?command|action)\b)/i;
/** Whether a shell script that is given `args` gets to a command. `offsets` are its own, and those of the calls to it. */
function isReachedWith(args, script, offsets) {
    if (args.some((word) => /^--dry-?run(=true)?$/.test(word)))
        return false;
    const given = new Set(args.map((word) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__.normalizeName)(word.replace(/^-+/, ''))));
    const isStarted = (offset) => {
        const names = functionsAround(script, offset);
        return names.length === 0 || names.some((name) => given.has(name));
    };
    const isAskedFor = (offset) => {
        const tests = (0,_code_js__WEBPACK_IMPORTED_MODULE_1__.conditionsAround)(script, offset).filter((clause) => TESTS_AN_OPTION.test(clause));
        // A comparison with `!=`, or a test for nothing, holds when the option is left out. `-n` holds for any argument.
        if (tests.every((clause) => /!|-z/.test(clause) || (args.length > 0 && /-n\$\{?\d/.test(clause))))
            return true;
        const above = script.slice(Math.max(0, offset - MOST_CHARACTERS), offset);
        const arm = tests.some((clause) => clause.endsWith('in')) && above.match(/^[ \t]*[\w"'|* -]+\)/gm)?.at(-1);
        const words = [...tests, arm || ''].join(' ').match(/\w[\w-]*/g) ?? [];
        return words.some((word) => given.has((0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__.normalizeName)(word)));
    };
    return offsets.some(isStarted) && offsets.every(isAskedFor);
}


/***/ })

};
