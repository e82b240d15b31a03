export const id = "src/yaml";
export const ids = ["src/yaml"];
export const modules = {

/***/ "./src/yaml/data-access.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   at: () => (/* binding */ at),
/* harmony export */   entriesAt: () => (/* binding */ entriesAt),
/* harmony export */   listAt: () => (/* binding */ listAt),
/* harmony export */   textAt: () => (/* binding */ textAt),
/* harmony export */   textsAt: () => (/* binding */ textsAt)
/* harmony export */ });
/** The value under `keys` in an object's data. */
function at(data, ...keys) {
    const step = (value, key) => typeof value === 'object' && value !== null && Object.hasOwn(value, key)
        ? value[key]
        : undefined;
    return keys.reduce(step, data);
}
function textAt(data, ...keys) {
    const value = at(data, ...keys);
    return typeof value === 'string' || typeof value === 'number' || typeof value === 'bigint'
        ? String(value)
        : undefined;
}
function listAt(data, ...keys) {
    const value = at(data, ...keys);
    return Array.isArray(value) ? value : [];
}
function textsAt(data, ...keys) {
    return listAt(data, ...keys).flatMap((item) => textAt(item) ?? []);
}
function entriesAt(data, ...keys) {
    const value = at(data, ...keys);
    return typeof value === 'object' && value !== null && !Array.isArray(value) ? Object.entries(value) : [];
}


/***/ }),

/***/ "./src/yaml/deferred.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   asUnbuilt: () => (/* binding */ asUnbuilt),
/* harmony export */   deferred: () => (/* binding */ deferred),
/* harmony export */   isUntouched: () => (/* binding */ isUntouched),
/* harmony export */   walkBuilt: () => (/* binding */ walkBuilt)
/* harmony export */ });
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/lines.ts");

/** A collection that is known to be valid, and whose members are built only once they are asked for. */
class Deferred {
    type;
    flow;
    start;
    end;
    propsStart;
    anchor = undefined;
    tag = undefined;
    #home;
    #origin;
    #built;
    constructor(type, flow, start, end, home, origin) {
        this.type = type;
        this.flow = flow;
        this.start = start;
        this.end = end;
        [this.propsStart, this.#home, this.#origin] = [start, home, origin];
    }
    get pairs() {
        return this.built().pairs;
    }
    get items() {
        return this.built().items;
    }
    get dashes() {
        return this.built().dashes;
    }
    isOpenFor(opens) {
        return this.#built !== undefined || opens(this.#home.text.slice(this.start, this.end), this);
    }
    unbuilt() {
        if (this.#built)
            return undefined;
        const { text, build } = this.#home;
        const column = this.flow ? 0 : this.start - (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_0__.lineStart)(text, this.start);
        return { text: text.slice(this.start, this.end), column, build: () => build(this) };
    }
    isFrom(node) {
        return node !== undefined && this.#origin === node;
    }
    built() {
        return (this.#built ??= this.#home.build(this));
    }
}
/** Stands for `like`, moved by `shift`. `origin` is the node with the same text in the version before an edit. */
function deferred(like, shift, home, origin) {
    return new Deferred(like.type, like.flow, like.start + shift, like.end + shift, home, origin);
}
/** Like `walk`, but passes over each collection that is not built yet, unless `opens` wants it. An edit builds its way. */
function walkBuilt(node, visit, opens = () => false) {
    if (node instanceof Deferred && !node.isOpenFor(opens))
        return;
    visit(node);
    if (node.type === 'list')
        for (const item of node.items)
            walkBuilt(item, visit, opens);
    if (node.type !== 'map')
        return;
    for (const { key, value } of node.pairs) {
        walkBuilt(key, visit, opens);
        walkBuilt(value, visit, opens);
    }
}
function asUnbuilt(node) {
    return node instanceof Deferred ? node.unbuilt() : undefined;
}
/** Whether an edit is known to have left a node's text as it was, with no need to look inside. */
function isUntouched(before, after) {
    return after instanceof Deferred && after.isFrom(before);
}


/***/ }),

/***/ "./src/yaml/differences.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   differences: () => (/* binding */ differences),
/* harmony export */   pairByPosition: () => (/* binding */ pairByPosition),
/* harmony export */   startsWith: () => (/* binding */ startsWith)
/* harmony export */ });
/* harmony import */ var _equality_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/equality.ts");
/* harmony import */ var _node_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _scalar_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/scalar-value.ts");



/** Where two nodes differ. By default they are compared as written: lists by position, and aliases by name. */
function differences(before, after, { sameScalar: same = _equality_js__WEBPACK_IMPORTED_MODULE_0__.sameScalar, pair = pairAsWritten, expand } = {}) {
    const compare = (nodes, trail) => {
        const { before, after } = nodes;
        if (before?.type === 'scalar' && after?.type === 'scalar')
            return same(before, after) ? [] : [at(trail, nodes)];
        if (before?.type === 'alias' && after?.type === 'alias')
            return before.name === after.name ? [] : [at(trail, nodes)];
        if ((!before && !after) || (0,_equality_js__WEBPACK_IMPORTED_MODULE_0__.isWrittenAlike)(before, after))
            return [];
        const isAlike = before?.type === after?.type;
        if (!isAlike && expand === 'leaves' && before && after)
            return [...compare({ before, after: undefined }, trail), ...compare({ before: undefined, after }, trail)];
        const present = { before: (0,_scalar_value_js__WEBPACK_IMPORTED_MODULE_1__.isNull)(before) ? undefined : before, after: (0,_scalar_value_js__WEBPACK_IMPORTED_MODULE_1__.isNull)(after) ? undefined : after };
        const isField = trail.at(-1)?.segment.type === 'key' && !(present.before && present.after);
        const type = (present.before ?? present.after)?.type;
        const goesInside = isAlike || expand === 'leaves' || (expand === 'fields' && isField);
        if (!goesInside || (type !== 'map' && type !== 'list'))
            return [at(trail, nodes)];
        const { children, own } = pair(present, pathOf(trail));
        const inner = children.flatMap((child) => compare(child, [...trail, child]));
        if (own)
            return [at(trail, own), ...inner];
        if (isAlike && before?.tag !== after?.tag)
            return [at(trail, nodes), ...inner];
        return isAlike || inner.length > 0 ? inner : [at(trail, nodes)];
    };
    return compare({ before, after }, []);
}
function pathOf(trail) {
    return trail.map(({ segment }) => segment);
}
function at(trail, { before, after }) {
    const path = pathOf(trail);
    const pointer = path.map((step) => (step.type === 'key' ? step.key : step.type === 'index' ? step.index : -1));
    return { path, pointer, trail, before, after };
}
function pairAsWritten({ before, after }) {
    const items = (node) => (node?.type === 'list' ? node.items : []);
    if (before?.type === 'list' || after?.type === 'list')
        return { children: pairByPosition(items(before), items(after)) };
    const entries = (node) => new Map(node?.type === 'map' ? node.pairs.map(({ key, value }) => [(0,_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)(key) ?? '', value]) : []);
    const [old, next] = [entries(before), entries(after)];
    const keys = [...new Set([...old.keys(), ...next.keys()])];
    return {
        children: keys.map((key) => ({ segment: { type: 'key', key }, before: old.get(key), after: next.get(key) })),
    };
}
function pairByPosition(before, after) {
    return Array.from({ length: Math.max(before.length, after.length) }, (_, index) => ({
        segment: { type: 'index', index },
        before: before[index],
        after: after[index],
    }));
}
function startsWith(pointer, start) {
    return start.every((step, depth) => step === pointer[depth]);
}


/***/ }),

/***/ "./src/yaml/documents.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readDocuments: () => (/* binding */ readDocuments),
/* harmony export */   textOrFailure: () => (/* binding */ textOrFailure)
/* harmony export */ });
/* harmony import */ var _text_decode_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/decode.ts");
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/text/lines.ts");
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/files.ts");
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/parse.ts");
/* harmony import */ var _template_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/template.ts");





function textOrFailure(bytes) {
    try {
        return (0,_files_js__WEBPACK_IMPORTED_MODULE_1__.decodeYaml)(bytes, '');
    }
    catch (error) {
        if (!(error instanceof _text_decode_js__WEBPACK_IMPORTED_MODULE_0__.UnreadableFile))
            throw error;
        return { reason: error.reason === 'limit' ? 'is over the limit of 64 MiB' : 'is not UTF-8' };
    }
}
/** The documents of a YAML file that parse, and the first reason why one does not. */
function readDocuments(source) {
    const text = typeof source === 'string' ? source : textOrFailure(source);
    if (typeof text !== 'string')
        return { roots: [], lineOf: () => 1, failure: text };
    const lines = new _text_lines_js__WEBPACK_IMPORTED_MODULE_3__.LineIndex(text);
    const lineOf = (node) => lines.lineAt(node.start);
    const roots = [];
    let failure;
    for (const document of (0,_parse_js__WEBPACK_IMPORTED_MODULE_2__.parseDocuments)(text)) {
        const [{ root, problem }, template] = [document, (0,_template_js__WEBPACK_IMPORTED_MODULE_4__.templateOffset)(text, document)];
        if (template !== undefined)
            failure ??= { reason: 'is a template', line: lines.lineAt(template) };
        else if (problem)
            failure ??= { reason: `does not parse (${problem.message})`, line: lines.lineAt(problem.offset) };
        if (root)
            roots.push(root);
    }
    return { roots, lineOf, failure };
}


/***/ }),

/***/ "./src/yaml/equality.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fingerprint: () => (/* binding */ fingerprint),
/* harmony export */   isWrittenAlike: () => (/* binding */ isWrittenAlike),
/* harmony export */   sameScalar: () => (/* binding */ sameScalar),
/* harmony export */   sameValue: () => (/* binding */ sameValue),
/* harmony export */   scalarFingerprint: () => (/* binding */ scalarFingerprint)
/* harmony export */ });
/* harmony import */ var _deferred_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/deferred.ts");
/* harmony import */ var _node_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _quoting_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/quoting.ts");
/* harmony import */ var _scalar_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/scalar-value.ts");
// Two values are equal if every reader takes them for the same, whether it reads YAML 1.2 or, like Kubernetes, 1.1.




/** The same text for equal scalars, however they are quoted, but `on` is not `"on"`. Tags and a number's spelling count. */
function scalarFingerprint(scalar) {
    const { tag, style, text } = scalar;
    const type = (0,_scalar_value_js__WEBPACK_IMPORTED_MODULE_0__.scalarType)(scalar);
    if (type === 'null')
        return type;
    if (type === 'boolean')
        return `${type} ${text.toLowerCase()}`;
    const isWord = type === 'string' && tag === undefined && style === 'plain' && (0,_quoting_js__WEBPACK_IMPORTED_MODULE_1__.isRetyped)(text);
    return `${isWord ? 'word' : type} ${tag === '!!str' ? '' : (tag ?? '')} ${text}`;
}
function sameScalar(a, b) {
    return scalarFingerprint(a) === scalarFingerprint(b);
}
/**
 * The same text for equal values, whatever their layout and order of keys. Empty for none. Aliases are expanded, so
 * they must be known to end.
 */
function fingerprint(written) {
    const node = (0,_node_js__WEBPACK_IMPORTED_MODULE_2__.dealias)(written);
    if (!node)
        return '';
    if (node.type === 'scalar')
        return JSON.stringify(scalarFingerprint(node));
    if (node.type === 'list')
        return `${node.tag ?? ''}[${node.items.map(fingerprint).join()}]`;
    const entries = [...(0,_node_js__WEBPACK_IMPORTED_MODULE_2__.entriesOf)(node)].map(([key, value]) => JSON.stringify(key) + fingerprint(value));
    return `${node.tag ?? ''}{${entries.sort().join()}}`;
}
function sameValue(a, b) {
    return fingerprint(a) === fingerprint(b);
}
/** Anchors that were found alike, so that each is compared once however many aliases it has. */
const alikeAnchors = new WeakMap();
/** A quick test that two nodes have the same scalars in the same order, also behind their aliases. */
function isWrittenAlike(a, b) {
    if (a?.tag !== b?.tag)
        return false;
    if (a?.type === 'scalar')
        return b?.type === 'scalar' && a.text === b.text && a.style === b.style;
    if ((0,_deferred_js__WEBPACK_IMPORTED_MODULE_3__.isUntouched)(a, b))
        return true;
    if (a?.type === 'alias') {
        // An alias inside its own anchor has no end.
        if (b?.type !== 'alias' || a.name !== b.name || !a.target || !b.target || a.target.end > a.start)
            return false;
        if (alikeAnchors.get(a.target) !== b.target && !isWrittenAlike(a.target, b.target))
            return false;
        alikeAnchors.set(a.target, b.target);
        return true;
    }
    if (a?.type === 'list')
        return (b?.type === 'list' &&
            a.items.length === b.items.length &&
            a.items.every((item, at) => isWrittenAlike(item, b.items[at])));
    if (a?.type !== 'map' || b?.type !== 'map' || a.pairs.length !== b.pairs.length)
        return false;
    return a.pairs.every(({ key, value }, at) => isWrittenAlike(key, b.pairs[at]?.key) && isWrittenAlike(value, b.pairs[at]?.value));
}


/***/ }),

/***/ "./src/yaml/field-pattern.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   matchesFieldPattern: () => (/* binding */ matchesFieldPattern),
/* harmony export */   mayOverlap: () => (/* binding */ mayOverlap)
/* harmony export */ });
/* harmony import */ var _text_wildcard_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/wildcard.ts");

/**
 * Whether `pattern` matches the whole of `path`. Give the path as it was found in the document, with a selector for
 * each list element: `containers.api` then matches `containers[name=api]`, and a selector matches any element that
 * has at least its fields.
 */
function matchesFieldPattern(pattern, path) {
    return (0,_text_wildcard_js__WEBPACK_IMPORTED_MODULE_0__.matchSequence)(pattern, path, (segment) => segment.type === 'deep', matchesSegment);
}
/**
 * Whether `pattern` may match `path` or a field above it, where an index stands for any element. With `deep`, a field
 * below it counts too.
 */
function mayOverlap(pattern, path, deep) {
    const mayMatch = (wanted, found) => found.type === 'index' || matchesSegment(wanted, found);
    const matches = (segments) => (0,_text_wildcard_js__WEBPACK_IMPORTED_MODULE_0__.matchSequence)(segments, path, (segment) => segment.type === 'deep', mayMatch);
    return matches([...pattern, { type: 'deep' }]) || (deep && pattern.some((_, at) => matches(pattern.slice(0, at))));
}
function matchesSegment(wanted, found) {
    const has = (key, value) => found.type === 'selector' && found.fields.some((field) => field[0] === key && field[1] === value);
    switch (wanted.type) {
        case 'any':
        case 'deep':
            return true;
        case 'key':
            return found.type === 'key' ? found.key === wanted.key : has('name', wanted.key);
        case 'index':
            return found.type === 'index' && found.index === wanted.index;
        case 'selector':
            return wanted.fields.every(([key, value]) => has(key, value));
    }
}


/***/ }),

/***/ "./src/yaml/go-field.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fieldOf: () => (/* binding */ fieldOf)
/* harmony export */ });
/* harmony import */ var _node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/node.ts");

/** A field as Go's JSON decoder finds it, and so Kustomize: `Resources` is `resources`. */
function fieldOf(node, key) {
    if (node?.type !== 'map')
        return undefined;
    for (const pair of node.pairs) {
        const name = (0,_node_js__WEBPACK_IMPORTED_MODULE_0__.textOf)(pair.key) ?? '';
        if (name.length === key.length && name.toLowerCase() === key.toLowerCase())
            return (0,_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(node, name);
    }
    return node.pairs.some((pair) => (0,_node_js__WEBPACK_IMPORTED_MODULE_0__.isMergeKey)(pair.key)) ? (0,_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(node, key) : undefined;
}


/***/ }),

/***/ "./src/yaml/insert.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   blockLines: () => (/* binding */ blockLines),
/* harmony export */   columnOf: () => (/* binding */ columnOf),
/* harmony export */   flowLines: () => (/* binding */ flowLines),
/* harmony export */   flowText: () => (/* binding */ flowText),
/* harmony export */   indented: () => (/* binding */ indented),
/* harmony export */   nodeOf: () => (/* binding */ nodeOf)
/* harmony export */ });
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/lines.ts");
/* harmony import */ var _literal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/literal.ts");
/* harmony import */ var _node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _quoting_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/quoting.ts");
// Writes data that is new to a file.




function columnOf(text, offset) {
    return text.slice((0,_text_lines_js__WEBPACK_IMPORTED_MODULE_1__.lineStart)(text, offset), offset).replace(/^\ufeff/, '').length;
}
function indented(lines, width) {
    return lines.map((line) => line && ' '.repeat(width) + line);
}
function blockLines(value, layout) {
    if (isOneLine(value, layout))
        return [flowText(value, 'block', layout.quotes)];
    if (Array.isArray(value)) {
        return value.flatMap((item) => {
            const [first, ...rest] = blockLines(item, layout);
            return [`- ${first}`, ...indented(rest, 2)];
        });
    }
    if (!(value instanceof Map))
        return [value.text.endsWith('\n') ? '|' : '|-', ...value.text.trimEnd().split('\n')];
    const { indent = 2, listIndent } = layout;
    return [...value].flatMap(([name, child]) => {
        const [key, lines] = [(0,_quoting_js__WEBPACK_IMPORTED_MODULE_2__.spell)((0,_literal_js__WEBPACK_IMPORTED_MODULE_0__.stringLiteral)(name), 'block'), blockLines(child, layout)];
        if (isOneLine(child, layout) || 'type' in child)
            return [`${key}: ${lines[0]}`, ...indented(lines.slice(1), indent)];
        return [`${key}:`, ...indented(lines, Array.isArray(child) ? listIndent : indent)];
    });
}
/** Text of several lines gets a literal block if `|` or `|-` can hold it. */
function isOneLine(value, { onOneLine = false }) {
    if (Array.isArray(value) || value instanceof Map)
        return [...value].length === 0;
    const content = value.text.replace(/\n$/, '');
    return onOneLine || !value.text.includes('\n') || !content || content !== content.trim() || (0,_quoting_js__WEBPACK_IMPORTED_MODULE_2__.needsEscapes)(content);
}
function flowText(value, syntax, quotes) {
    if (Array.isArray(value))
        return `[${value.map((item) => flowText(item, syntax, quotes)).join(', ')}]`;
    if (value instanceof Map) {
        const pairs = [...value].map(([key, child]) => `${(0,_quoting_js__WEBPACK_IMPORTED_MODULE_2__.spell)((0,_literal_js__WEBPACK_IMPORTED_MODULE_0__.stringLiteral)(key), syntax)}: ${flowText(child, syntax, quotes)}`);
        return `{${pairs.join(', ')}}`;
    }
    const least = (0,_quoting_js__WEBPACK_IMPORTED_MODULE_2__.spell)(value, syntax);
    if (value.type !== 'string' || syntax === 'json' || (least === value.text && !quotes?.always))
        return least;
    return quotes?.style === 'single' ? (0,_quoting_js__WEBPACK_IMPORTED_MODULE_2__.singleQuoted)(value.text) : (0,_quoting_js__WEBPACK_IMPORTED_MODULE_2__.doubleQuoted)(value.text);
}
/** JSON with a line for each entry, each level indented by `step`. */
function flowLines(value, step, key) {
    const head = key === undefined ? '' : `${(0,_quoting_js__WEBPACK_IMPORTED_MODULE_2__.doubleQuoted)(key)}: `;
    if ('type' in value || [...value].length === 0)
        return [head + flowText(value, 'json')];
    const isList = Array.isArray(value);
    const parts = isList
        ? value.map((item) => flowLines(item, step))
        : [...value].map(([name, child]) => flowLines(child, step, name));
    const body = parts.map((lines) => lines.join('\n')).join(',\n');
    return [head + (isList ? '[' : '{'), ...body.split('\n').map((line) => step + line), isList ? ']' : '}'];
}
/** The data as nodes that stand in no file. */
function nodeOf(value) {
    const place = { start: 0, end: 0, propsStart: 0, anchor: undefined, tag: undefined, flow: true };
    if (Array.isArray(value))
        return { ...place, type: 'list', items: value.map(nodeOf), dashes: [] };
    if ('type' in value)
        return { ...(0,_node_js__WEBPACK_IMPORTED_MODULE_3__.stringNode)(value.text), style: value.type === 'string' ? 'double' : 'plain' };
    const pairs = [...value].map(([key, child]) => ({ key: (0,_node_js__WEBPACK_IMPORTED_MODULE_3__.stringNode)(key), value: nodeOf(child), start: 0, colon: 0 }));
    return { ...place, type: 'map', pairs };
}


/***/ }),

/***/ "./src/yaml/layout.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   indentsOf: () => (/* binding */ indentsOf),
/* harmony export */   quotesOf: () => (/* binding */ quotesOf),
/* harmony export */   sortedPlaces: () => (/* binding */ sortedPlaces)
/* harmony export */ });
/* harmony import */ var _text_order_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/text/order.ts");
/* harmony import */ var _deferred_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/deferred.ts");
/* harmony import */ var _insert_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/insert.ts");
/* harmony import */ var _literal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/literal.ts");
/* harmony import */ var _node_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _quoting_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/quoting.ts");
// The habits of a document, which new text follows.






/** Two keys are in order by chance half of the time. */
const FEWEST_SORTED = 3;
/** So many strings show a habit, and the rest of a large document need not be built. */
const ENOUGH_STRINGS = 2000;
/** As in the first block map and the first block list under a key. */
function indentsOf(text, root) {
    const found = {};
    const visit = (node) => {
        for (const { start, value } of node.type === 'map' ? node.pairs : []) {
            if ('flow' in value && !value.flow)
                found[value.type] ??= (0,_insert_js__WEBPACK_IMPORTED_MODULE_0__.columnOf)(text, value.start) - (0,_insert_js__WEBPACK_IMPORTED_MODULE_0__.columnOf)(text, start);
        }
    };
    (0,_deferred_js__WEBPACK_IMPORTED_MODULE_2__.walkBuilt)(root, visit, (part, { flow }) => !flow && (found.map === undefined || (found.list === undefined && /^ *-\s/m.test(part))));
    return { indent: found.map || 2, listIndent: found.list ?? found.map ?? 2 };
}
/** How most of the first strings in a node are written. Undefined where none shows a habit. */
function quotesOf(root) {
    const counts = { plain: 0, needless: 0, single: 0, double: 0 };
    const needsMore = () => counts.plain + counts.single + counts.double < ENOUGH_STRINGS;
    const visit = (node) => {
        if (!needsMore())
            return;
        const values = node.type === 'map' ? node.pairs.map(({ value }) => value) : node.type === 'list' ? node.items : [];
        for (const value of values) {
            if (value.type !== 'scalar' || value.style === 'literal' || value.style === 'folded')
                continue;
            const literal = (0,_literal_js__WEBPACK_IMPORTED_MODULE_1__.literalOf)(value);
            if (literal.type === 'string')
                counts[value.style]++;
            if (value.style !== 'plain' && (0,_quoting_js__WEBPACK_IMPORTED_MODULE_3__.spell)(literal, 'flow') === value.text)
                counts.needless++;
        }
    };
    (0,_deferred_js__WEBPACK_IMPORTED_MODULE_2__.walkBuilt)(root, visit, needsMore);
    const { plain, needless, single, double } = counts;
    return plain + needless === 0
        ? undefined
        : { style: single > double ? 'single' : 'double', always: needless > plain };
}
/** The position of a new key in a sorted map. Undefined for another, and for a resource, which is sorted by chance. */
function sortedPlaces({ pairs }) {
    const keys = pairs.map(({ key }) => (0,_node_js__WEBPACK_IMPORTED_MODULE_4__.textOf)(key) ?? '');
    const isSorted = keys.every((key, at) => key >= (keys[at - 1] ?? ''));
    if (keys.length < FEWEST_SORTED || !isSorted || keys[0] === 'apiVersion')
        return undefined;
    return (key) => (0,_text_order_js__WEBPACK_IMPORTED_MODULE_5__.countBefore)(keys, (other) => other < key);
}


/***/ }),

/***/ "./src/yaml/literal.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NULL: () => (/* binding */ NULL),
/* harmony export */   formatLiteral: () => (/* binding */ formatLiteral),
/* harmony export */   literalOf: () => (/* binding */ literalOf),
/* harmony export */   sameLiteral: () => (/* binding */ sameLiteral),
/* harmony export */   sameNumber: () => (/* binding */ sameNumber),
/* harmony export */   stringLiteral: () => (/* binding */ stringLiteral)
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _scalar_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/scalar-value.ts");


const NULL = { type: 'null', text: 'null' };
function stringLiteral(text) {
    return { type: 'string', text };
}
function literalOf(scalar) {
    const type = (0,_scalar_value_js__WEBPACK_IMPORTED_MODULE_0__.scalarType)(scalar);
    return type === 'null' ? NULL : { type, text: type === 'boolean' ? scalar.text.toLowerCase() : scalar.text };
}
function sameLiteral(a, b) {
    return a.type === b.type && a.text === b.text;
}
/** Whether two texts are one number, however each is spelt. Decimal digits are compared exactly. */
function sameNumber(a, b) {
    return normalNumber(a) === normalNumber(b);
}
function normalNumber(text) {
    const decimal = /^(0x[\da-f]+|0o[0-7]+)$/i.test(text) ? BigInt(text).toString() : text;
    const [match, sign, whole = '', fraction = '', exponent = '0'] = /^([-+]?)(\d*)(?:\.(\d*))?(?:e([-+]?\d+))?$/i.exec(decimal) ?? [];
    if (match === undefined)
        return text;
    const digits = (whole + fraction).replace(/^0+/, '');
    let end = digits.length;
    while (digits[end - 1] === '0')
        end--;
    const magnitude = Number(exponent) + digits.length - fraction.length;
    return end === 0 ? '0' : `${sign === '-' ? '-' : ''}0.${digits.slice(0, end)}e${magnitude}`;
}
/** As it stands in a message: like JSON, and of bounded length. */
function formatLiteral({ type, text }) {
    return type === 'string' ? (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__.quote)(text) : (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__.shorten)(text, 200);
}


/***/ }),

/***/ "./src/yaml/mentions.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   namingPart: () => (/* binding */ namingPart),
/* harmony export */   wordFinder: () => (/* binding */ wordFinder),
/* harmony export */   wordOf: () => (/* binding */ wordOf),
/* harmony export */   wordsIn: () => (/* binding */ wordsIn)
/* harmony export */ });
// Tells without parsing which documents could hold a resource. It may say yes in vain, but never no in error.
const WORD = /[\w.-]+/g;
const ESCAPE = /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|U([\da-fA-F]{8})|(\r?\n[ \t]*)|.)/g;
const METADATA = /^\ufeff?metadata:.*(?:\r?\n(?![A-Za-z][\w-]*:(?:\s|$)).*)*/gm;
/** More names than this are looked up word by word, which costs the same however many there are. */
const FEW = 32;
/** The longest word of a name. However YAML quotes or folds the name, this stands whole in the text or behind escapes. */
function wordOf(name) {
    return (name.match(WORD) ?? []).reduce((longest, word) => (word.length > longest.length ? word : longest), '');
}
/** Gives those of `words` that stand whole in a text. The empty word stands in every text. */
function wordFinder(words) {
    const wanted = new Set(words);
    const always = wanted.delete('') ? [''] : [];
    if (wanted.size === 0)
        return () => always;
    const choices = [...wanted].join('|').replaceAll('.', '\\.');
    const pattern = wanted.size > FEW ? WORD : new RegExp(`(?<![\\w.-])(?:${choices})(?![\\w.-])`, 'g');
    return (text) => {
        const found = (text.includes('\\') ? `${text}\n${unescaped(text)}` : text).match(pattern);
        return found ? [...new Set([...always, ...found.filter((word) => wanted.has(word))])] : always;
    };
}
/** Every word that `wordFinder` could find in a text. */
function wordsIn(text) {
    return new Set(['', ...(text.match(WORD) ?? []), ...(unescaped(text).match(WORD) ?? [])]);
}
function unescaped(text) {
    return text.replace(ESCAPE, (_, x, u, wide, joined) => {
        const code = parseInt(x ?? u ?? wide ?? '20', 16);
        return joined ? '' : code < 0x80 ? String.fromCharCode(code) : ' ';
    });
}
/**
 * The part of a document in which its resources' names must stand. For a plain block map that is `metadata`, so a name
 * that every document uses for a container costs nothing. A list, an alias or any unusual top level means all of it.
 */
function namingPart(document) {
    // Regular expressions end a line at these too, where YAML does not.
    if (/\r(?!\n)|[\u2028\u2029]/.test(document))
        return document;
    if (/^(items\b|[?&!"'<[]|\{(?![{%]))|(^|[\s[{,:])\*\S|^\ufeff?--- +[^\s#]/m.test(document))
        return document;
    const isBlockMap = /^[A-Za-z\ufeff]/.test(/^(?!\ufeff?(---|%|[ \t]*(#|\{\{|\r?$))).*/m.exec(document)?.[0] ?? '');
    return (isBlockMap && !/^metadata[ \t]/m.test(document) && document.match(METADATA)?.join('\n')) || document;
}


/***/ }),

/***/ "./src/yaml/parse.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  MAX_DEPTH: () => (/* reexport */ MAX_DEPTH),
  isLarge: () => (/* binding */ isLarge),
  parseDocument: () => (/* binding */ parseDocument),
  parseDocuments: () => (/* binding */ parseDocuments),
  parseLazily: () => (/* binding */ parseLazily)
});

// EXTERNAL MODULE: ./src/text/lines.ts
var lines = __webpack_require__("./src/text/lines.ts");
// EXTERNAL MODULE: ./src/yaml/deferred.ts
var deferred = __webpack_require__("./src/yaml/deferred.ts");
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__("./node_modules/yaml/dist/index.js");
// EXTERNAL MODULE: ./src/text/decode.ts
var decode = __webpack_require__("./src/text/decode.ts");
// EXTERNAL MODULE: ./src/yaml/anchors.ts
var yaml_anchors = __webpack_require__("./src/yaml/anchors.ts");
;// CONCATENATED MODULE: ./src/yaml/build-nodes.ts

const STYLES = {
    PLAIN: 'plain',
    QUOTE_SINGLE: 'single',
    QUOTE_DOUBLE: 'double',
    BLOCK_LITERAL: 'literal',
    BLOCK_FOLDED: 'folded',
};
/** Converts the library's tree into light nodes with exact spans, so that the library's own can be freed. */
function buildNodes(contents, tokens, anchors) {
    const builder = new NodeBuilder(anchors);
    const lead = tokens.find((token) => token.type === 'document')?.start ?? [];
    const root = contents ? builder.node(contents, lead) : undefined;
    const empty = root?.type === 'scalar' && root.propsStart === root.end;
    return empty ? undefined : root;
}
class NodeBuilder {
    anchors;
    constructor(anchors) {
        this.anchors = anchors;
    }
    /** `lead` holds the tokens between the previous node and this one: indicators, comments, its anchor and its tag. */
    node(source, lead, fallback = 0) {
        let anchor;
        let tag;
        let propsStart;
        let leadEnd;
        for (const token of lead) {
            if (token.type === 'space' || token.type === 'newline' || token.type === 'comment')
                continue;
            leadEnd = token.offset + token.source.length;
            if (token.type === 'anchor')
                anchor = token.source.slice(1);
            else if (token.type === 'tag')
                tag = token.source;
            else
                continue;
            propsStart ??= token.offset;
        }
        const missing = !source || ((0,dist.isScalar)(source) && source.range[0] === source.range[1]);
        const start = missing ? (leadEnd ?? source?.range[0] ?? fallback) : source.range[0];
        const end = missing ? start : source.range[1];
        propsStart ??= start;
        if (!source || (0,dist.isScalar)(source)) {
            const style = STYLES[source?.type ?? 'PLAIN'] ?? 'plain';
            const written = source?.source ?? '';
            const text = style === 'double' ? flatten(written) : written;
            return this.anchors.note({ type: 'scalar', start, end, propsStart, anchor, tag, style, text });
        }
        if ((0,dist.isAlias)(source)) {
            const [name, target] = [source.source, undefined];
            return this.anchors.note({ type: 'alias', start, end, propsStart, anchor, tag, name, target });
        }
        const flow = source.flow === true;
        if ((0,dist.isMap)(source)) {
            const pairs = [];
            const map = this.anchors.note({ type: 'map', start, end, propsStart, anchor, tag, flow, pairs });
            for (const pair of source.items)
                pairs.push(this.pair(pair, start));
            // The one pair of `[a: 1]` is a map without braces, and without a token of its own.
            return flow && source.srcToken ? map : fit(map, pairs[0]?.start, pairs.at(-1)?.value.end);
        }
        const [items, dashes] = [[], []];
        const list = this.anchors.note({ type: 'list', start, end, propsStart, anchor, tag, flow, items, dashes });
        this.fill(source, items, dashes);
        return flow ? list : fit(list, dashes[0], items.at(-1)?.end);
    }
    pair(pair, fallback) {
        const lead = (pair.srcToken?.start ?? []).filter((token) => token.type !== 'comma');
        const separator = pair.srcToken?.sep ?? [];
        const colon = separator.find((token) => token.type === 'map-value-ind')?.offset;
        const key = this.node(pair.key, lead, colon ?? fallback);
        const value = this.node(pair.value, separator, key.end);
        const start = lead.find((token) => token.type === 'explicit-key-ind')?.offset ?? key.propsStart;
        return { key, value, start, colon };
    }
    fill(source, items, dashes) {
        const entries = source.srcToken.items;
        const written = entries.filter((entry) => entry.value ?? entry.sep ?? entry.start.some(startsItem));
        source.items.forEach((item, index) => {
            const entry = written[index];
            const dash = entry?.start.find((token) => token.type === 'seq-item-ind');
            if (dash)
                dashes.push(dash.offset);
            items.push(this.node(item, (0,dist.isMap)(item) && !item.srcToken ? [] : (entry?.start ?? [])));
        });
    }
}
/** The library joins a double-quoted string one character at a time. V8 keeps a node for each until it is searched. */
function flatten(text) {
    /^/.test(text);
    return text;
}
function startsItem({ type }) {
    return type === 'seq-item-ind' || type === 'anchor' || type === 'tag' || type === 'explicit-key-ind';
}
/** The library's ranges for collections without brackets run on over comments and line breaks. */
function fit(node, start = node.start, end = node.end) {
    if (node.propsStart === node.start)
        node.propsStart = start;
    node.start = start;
    node.end = end;
    return node;
}

;// CONCATENATED MODULE: ./src/yaml/parse-full.ts





const MAX_DEPTH = 200;
/** The failsafe schema keeps every scalar as text, and the library's own duplicate check is quadratic. */
const OPTIONS = {
    schema: 'failsafe',
    resolveKnownTags: false,
    merge: false,
    uniqueKeys: false,
    keepSourceTokens: true,
};
/** Reads any document, through the library. */
function parseFull(text, { start, end }) {
    const anchors = new yaml_anchors.Anchors();
    const { root, problem } = parsePart(text, { start, end }, anchors, 0);
    const aliases = anchors.link();
    const dangling = aliases.find((alias) => alias.target === undefined);
    if (!dangling)
        return { start, end, root, aliases, problem };
    const message = 'An alias has no anchor before it';
    return { start, end, root: undefined, aliases: [], problem: { kind: 'syntax', message, offset: dangling.start } };
}
/** Reads a part of a document that has `depth` levels around it. Its aliases are noted, and lead nowhere yet. */
function parsePart(text, { start, end }, anchors, depth) {
    const failed = (problem) => ({ root: undefined, problem });
    const contentStart = text[start] === decode.BOM ? start + 1 : start;
    const tokens = tokenize(text.slice(contentStart, end), contentStart, MAX_DEPTH - depth);
    if (!Array.isArray(tokens))
        return failed(tokens);
    const [document, second] = new dist.Composer(OPTIONS).compose(tokens, true, end);
    const error = document?.errors[0];
    if (error)
        return failed({ kind: 'syntax', message: causeOf(error.message, text, error.pos[0]), offset: error.pos[0] });
    if (second)
        return failed({ kind: 'syntax', message: 'Unexpected start of a document', offset: second.range[0] });
    return { root: buildNodes(document?.contents ?? null, tokens, anchors), problem: undefined };
}
/** Stops as soon as the nesting passes the limit, before anything recurses into it. */
function tokenize(source, offset, most) {
    const parser = new dist.Parser();
    parser.offset = offset;
    const tokens = [];
    for (const lexeme of new dist.Lexer().lex(source)) {
        for (const token of parser.next(lexeme))
            tokens.push(token);
        if (parser.stack.length > most && parser.stack.filter((open) => 'items' in open).length > most) {
            return { kind: 'limit', message: `Nesting is over the limit of ${MAX_DEPTH} levels`, offset: parser.offset };
        }
    }
    tokens.push(...parser.end());
    return tokens;
}
/** Text copied from a web page has no-break spaces, which look right and give an error that seems to make no sense. */
function causeOf(message, text, offset) {
    const line = text.slice((0,lines.lineStart)(text, offset), (0,lines.nextLineStart)(text, offset));
    const hint = /(^ *-?|:)\u00a0/.test(line) ? ' (the line has a no-break space, U+00A0, in place of a space)' : '';
    return withoutSource(message) + hint;
}
/** Some of the library's messages end with the offending text. */
function withoutSource(message) {
    return message.replace(/(: |(?<=escape sequence|Unsupported YAML version|Unknown directive) ).*$/s, '');
}

// EXTERNAL MODULE: ./src/yaml/scanner.ts
var scanner = __webpack_require__("./src/yaml/scanner.ts");
;// CONCATENATED MODULE: ./src/yaml/parse-entry.ts
// An entry that the simple parser cannot read. Most are a text that is wrapped, as a CRD's descriptions are.



const WORDS = String.raw `(?:[^ \t\r\n:]|:(?![ \t\r\n])| +(?![ \t\r\n#]))*`;
const PLAIN = String.raw `[^ \t\r\n?:,[\]{}#&*!|>'"%@\x60-]${WORDS}(?:(?: *\r?\n)+ +[^ \t\r\n#:]${WORDS})*`;
const QUOTED = String.raw `'(?:[^'\t]|'')*'|"(?:[^"\\\t]|\\[^\t])*"`;
const ONE_SCALAR = new RegExp(String.raw `^( +| *\r?\n +)(${PLAIN}|${QUOTED}) *\r?\n(?: *(?:#[^\r\n]*)?\r?\n)*$`);
const FORMS = {
    "'": ['single', 'single-quoted-scalar'],
    '"': ['double', 'double-quoted-scalar'],
};
/** Undefined where the entry cannot be read apart from the rest of its document. */
function parseEntry(text, entry, anchors) {
    const scalar = wrappedScalar(text, entry);
    if (scalar)
        return { value: scalar };
    const { root } = parsePart(text, entry, anchors, entry.depth);
    if (!root || !('flow' in root) || root.flow || root.propsStart !== root.start)
        return undefined;
    const members = root.type === 'map' ? root.pairs : root.items.map((value) => ({ value }));
    return members.length === 1 ? members[0] : undefined;
}
/** The library's lexer is what takes the time, so it is given only the scalar to unquote and fold. */
function wrappedScalar(text, { valueStart, end, column }) {
    if (valueStart === undefined)
        return undefined;
    const [, lead = '', source] = ONE_SCALAR.exec(text.slice(valueStart, end)) ?? [];
    if (source === undefined)
        return undefined;
    const indents = `${lead}${source}`.match(/\n *(?=[^ \r\n])/g) ?? [];
    if (indents.some(({ length }) => length - 1 <= column))
        return undefined;
    const [style, type] = FORMS[source[0]] ?? ['plain', 'scalar'];
    let isValid = true;
    const { value } = dist.CST.resolveAsScalar({ type, offset: 0, indent: 0, source }, true, () => (isValid = false));
    const start = valueStart + lead.length;
    return isValid ? (0,scanner.scalarNode)(start, start + source.length, style, value) : undefined;
}

// EXTERNAL MODULE: ./src/yaml/parse-simple.ts
var parse_simple = __webpack_require__("./src/yaml/parse-simple.ts");
// EXTERNAL MODULE: ./src/yaml/reader.ts
var reader = __webpack_require__("./src/yaml/reader.ts");
;// CONCATENATED MODULE: ./src/yaml/outline.ts
// Reads a large document for an edit or a merge, which look at little of it. All of it is checked, but most nodes are not kept.





/** A collection's members are kept for this many characters. After that, only those that are longer themselves. */
const LONG = 20_000;
const readers = new WeakMap();
/** Gives what `parseSimple` gives. What has the same text as in an `earlier` outline is not read again. */
function parseOutline(text, span, earlier, long = LONG) {
    let reader;
    const document = (0,parse_simple.readWith)(text, span, (body, source) => (reader = new OutlineReader(text, body, source, long, earlier)));
    if (document?.root && reader)
        readers.set(document.root, reader);
    return document;
}
class OutlineReader extends reader.Reader {
    long;
    earlier;
    /** Where the open collection at each depth starts. */
    starts = [];
    /** By their offset in the text. */
    parts = new Map();
    former;
    home = {
        text: this.text,
        build: (node) => new reader.Reader(this.text, this.span, this.source, parseEntry).collectionAt(node),
    };
    constructor(text, span, source, long, earlier) {
        super(text, span, source, parseEntry);
        this.long = long;
        this.earlier = earlier;
        this.former = earlier?.root && readers.get(earlier.root);
    }
    block(depth) {
        if (!this.isFarIn(depth))
            return super.block(depth);
        return this.takenOver(false, this.column, depth) ?? this.defer(this.column, depth, () => super.block(depth));
    }
    flow(column, depth) {
        if (!this.isFarIn(depth))
            return super.flow(column, depth);
        return this.takenOver(true, column, depth) ?? this.defer(column, depth, () => super.flow(column, depth));
    }
    isFarIn(depth) {
        this.starts[depth] = this.at;
        return depth > 0 && this.at - (this.starts[depth - 1] ?? 0) > this.long;
    }
    /** An alias must lead to the very node that is in the tree, so what holds an anchor or an alias is kept. */
    defer(column, depth, read) {
        const [at, noted] = [this.at, this.anchors.size];
        const built = read();
        if (built.end - built.start > this.long || this.anchors.size > noted)
            return built;
        const node = (0,deferred.deferred)(built, 0, this.home);
        this.parts.set(node.start, { node, at, column, depth, next: this.at, nextColumn: this.column });
        return node;
    }
    /** The reader looks no further than the line on which the next entry starts, so the same text gives the same nodes. */
    takenOver(flow, column, depth) {
        const { former, at } = this;
        const part = former?.parts.get(this.earlier?.offsetOf(this.offset + at) ?? -1);
        if (!former || part?.node.flow !== flow || part.column !== column || part.depth !== depth)
            return undefined;
        const length = (flow ? part.next : (0,lines.nextLineStart)(former.source, part.next)) - part.at;
        const endsBoth = part.next < former.source.length || at + length === this.source.length;
        if (!endsBoth || this.source.slice(at, at + length) !== former.source.slice(part.at, part.at + length))
            return undefined;
        [this.at, this.column] = [at + part.next - part.at, part.nextColumn];
        return (0,deferred.deferred)(part.node, this.offset + at - part.node.start, this.home, part.node);
    }
}

// EXTERNAL MODULE: ./src/yaml/split.ts
var split = __webpack_require__("./src/yaml/split.ts");
;// CONCATENATED MODULE: ./src/yaml/parse.ts






const LARGE = 200_000;
/** Parses every document. A problem in one leaves the others readable. */
function parseDocuments(text) {
    return (0,split.splitDocuments)(text).map((span) => parseDocument(text, span));
}
/**
 * Parses one span from `splitDocuments`. Offsets refer to the whole text, and aliases stay references. Both parsers
 * give the same nodes; the simple one is many times faster.
 */
function parseDocument(text, span) {
    return (0,parse_simple.parseSimple)(text, span, parseEntry) ?? byLibrary(text, span);
}
function isLarge({ start, end }) {
    return end - start > LARGE;
}
/** The same, for a caller that looks at little of a large document. A spread copy of a node may lack its members. */
function parseLazily(text, span, earlier) {
    return isLarge(span) ? (parseOutline(text, span, earlier) ?? byLibrary(text, span)) : parseDocument(text, span);
}
function byLibrary(text, span) {
    const problem = loneCarriageReturn(text, span);
    return problem ? { start: span.start, end: span.end, root: undefined, aliases: [], problem } : parseFull(text, span);
}
/** Kubernetes ends a line there and the library does not, so a comment would hide all that follows it. */
function loneCarriageReturn(text, { start, end }) {
    const at = text.slice(start, end).search(/\r[^\r\n]/);
    if (at === -1)
        return undefined;
    return { kind: 'syntax', message: 'A line ends in a carriage return alone, not in LF or CRLF', offset: start + at };
}


/***/ }),

/***/ "./src/yaml/quoting.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TIMESTAMP: () => (/* binding */ TIMESTAMP),
/* harmony export */   doubleQuoted: () => (/* binding */ doubleQuoted),
/* harmony export */   fitsPlain: () => (/* binding */ fitsPlain),
/* harmony export */   isRetyped: () => (/* binding */ isRetyped),
/* harmony export */   needsEscapes: () => (/* binding */ needsEscapes),
/* harmony export */   singleQuoted: () => (/* binding */ singleQuoted),
/* harmony export */   spell: () => (/* binding */ spell)
/* harmony export */ });
/** Words that some reader takes for a null, a boolean, a special float, a merge key or a default key. */
const WORD = /^(|~|null|Null|NULL|[yYnN]|yes|Yes|YES|no|No|NO|true|True|TRUE|false|False|FALSE|on|On|ON|off|Off|OFF|[-+]?\.(inf|Inf|INF|nan|NaN|NAN)|<<|=)$/;
/** Tested without underscores, all of which Kubernetes drops before it looks for a number. */
const NUMBER = /^[-+]?(0b[-+]?[01]*|0o[0-7]+|0x[\da-f]*|(\d+(\.\d*)?|\.\d*)(e[-+]?\d+)?|e[-+]?\d+)$/i;
const BASE_60 = /^[-+]?\d[\d_]*(:[0-5]?\d)+(\.[\d_]*)?$/;
const TIMESTAMP = /^\d{4}-\d\d?-\d\d?(([Tt]|[ \t]+)\d\d?:\d\d?:\d\d?(\.\d*)?([ \t]*(Z|[-+]\d\d?(:\d\d)?))?)?$/;
/** Characters that only an escape can carry. YAML 1.1 takes U+0085, U+2028 and U+2029 for line breaks. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\u2028\u2029\ufeff\ufffe\uffff]/u;
/** Whether YAML 1.1, YAML 1.2 or Kubernetes would read this plain scalar as something other than a string. */
function isRetyped(text) {
    const digits = text.startsWith('_') ? text : text.replaceAll('_', '');
    return WORD.test(text) || NUMBER.test(digits) || BASE_60.test(text) || TIMESTAMP.test(text);
}
function needsEscapes(text) {
    return UNPRINTABLE.test(text);
}
/** Whether the text survives as a plain scalar, whatever type it is then given. */
function fitsPlain(text, syntax) {
    if (syntax === 'json' || text === '' || needsEscapes(text))
        return false;
    if (/^[\s,[\]{}#&*!|>'"%@`]|^[-?:]( |$)|[\t\n]|: | #|[\s:]$/.test(text))
        return false;
    return syntax === 'block' || !/^:|[,[\]{}?]| -$/.test(text);
}
/** Valid JSON too. */
function doubleQuoted(text) {
    const escape = (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
    return JSON.stringify(text).replace(new RegExp(UNPRINTABLE, 'gu'), escape);
}
/** Falls back to double quotes for what single quotes cannot hold on one line. */
function singleQuoted(text) {
    return text.includes('\n') || needsEscapes(text) ? doubleQuoted(text) : `'${text.replaceAll("'", "''")}'`;
}
/** A value on one line, with quotes only where it needs them. */
function spell({ type, text }, syntax) {
    return type !== 'string' || (fitsPlain(text, syntax) && !isRetyped(text)) ? text : doubleQuoted(text);
}


/***/ }),

/***/ "./src/yaml/reshape.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  collectionOf: () => (/* binding */ collectionOf),
  keepingLastLine: () => (/* binding */ keepingLastLine),
  reshape: () => (/* binding */ reshape)
});

// EXTERNAL MODULE: ./src/text/lines.ts
var text_lines = __webpack_require__("./src/text/lines.ts");
// EXTERNAL MODULE: ./src/text/decode.ts
var decode = __webpack_require__("./src/text/decode.ts");
// EXTERNAL MODULE: ./src/yaml/insert.ts
var insert = __webpack_require__("./src/yaml/insert.ts");
;// CONCATENATED MODULE: ./src/yaml/entry-lines.ts



/** Of a collection's entries or elements, each with its key or dash. */
function entrySpans(node) {
    if (node.type === 'map')
        return node.pairs.map(({ start, value }) => ({ start, end: value.end }));
    return node.items.map((item, at) => ({ start: node.dashes[at] ?? item.propsStart, end: item.end }));
}
/** Whether only indentation stands before `offset` on its line. */
function startsLine(text, offset) {
    let at = offset;
    while (text[at - 1] === ' ' || text[at - 1] === '\t')
        at--;
    return at === 0 || text[at - 1] === '\n' || text[at - 1] === decode.BOM;
}
/**
 * The whole lines of each entry, with its own comments: those right above it at its column, and the deeper ones right
 * below it. What stands above a document's first entry is about the document.
 */
function entryLines(text, spans, isRoot) {
    let floor = 0;
    return spans.map((span, at) => {
        const column = (0,insert.columnOf)(text, span.start);
        const commentColumn = (line) => /^ *(?=#)/.exec(text.slice(line, (0,text_lines.nextLineStart)(text, line)))?.[0].length ?? -1;
        // An element that is commented out says nothing about the next one.
        const isOwn = (line) => commentColumn(line) === column && !/^# ?- /.test(text.slice(line + column, line + column + 4));
        let [start, end] = [span.start - column, (0,text_lines.nextLineStart)(text, span.end - 1)];
        while ((at > 0 || !isRoot) && start > floor && isOwn((0,text_lines.lineStart)(text, start - 1)))
            start = (0,text_lines.lineStart)(text, start - 1);
        while (commentColumn(end) > column)
            end = (0,text_lines.nextLineStart)(text, end);
        floor = end;
        return { start, end };
    });
}

// EXTERNAL MODULE: ./src/yaml/spans.ts
var spans = __webpack_require__("./src/yaml/spans.ts");
;// CONCATENATED MODULE: ./src/yaml/reshape.ts
// The splices that add entries to one map or list, and take entries out of it.





/** New lines end in a line break, also at the end of a file that has none: see `keepingLastLine`. */
function reshape(text, reshaping, layout) {
    const { node, pair, syntax, added } = reshaping;
    const entries = [...added.values()].flat();
    if (node.type === 'map' || node.type === 'list') {
        if (!node.flow)
            return inBlock(text, node, reshaping, layout);
        const isEmpty = entrySpans(node).length === 0;
        const nests = entries.some(({ value }) => !('type' in value));
        // `{}` is the only way to write an empty map, so it shows no liking for the flow style.
        if (!(isEmpty && nests && pair && syntax === 'block' && node.propsStart === node.start))
            return inFlow(text, node, reshaping, layout);
    }
    const value = collectionOf(entries);
    if (syntax !== 'block')
        return [insertion(node.end, ` ${(0,insert.flowText)(value, syntax, layout.quotes)}`)];
    const column = (0,insert.columnOf)(text, pair?.start ?? 0) + (Array.isArray(value) ? layout.listIndent : (layout.indent ?? 2));
    const lines = joined(text, (0,insert.indented)((0,insert.blockLines)(value, layout), column));
    const brackets = node.type === 'scalar' ? [] : [deletion((pair?.colon ?? node.start) + 1, node.end)];
    return [...brackets, insertion((0,text_lines.nextLineStart)(text, node.end - 1), lines)];
}
function collectionOf(entries) {
    if (entries[0]?.key === undefined)
        return entries.map(({ value }) => value);
    return new Map(entries.map(({ key = '', value }) => [key, value]));
}
const insertion = (at, text) => ({ start: at, end: at, text });
const deletion = (start, end) => ({ start, end, text: '' });
const joined = (text, lines) => [...lines, ''].join((0,text_lines.lineBreakOf)(text));
function inBlock(text, node, reshaping, layout) {
    const { pair, removed, added, isRoot } = reshaping;
    const lines = entryLines(text, entrySpans(node), isRoot);
    const column = (0,insert.columnOf)(text, node.start);
    const end = lines.at(-1)?.end ?? node.end;
    if (removed.size === lines.length && added.size === 0) {
        const empty = node.type === 'map' ? '{}' : '[]';
        const properties = /^(?:[ \t]*[&!]\S*)*/.exec(text.slice(node.propsStart, node.start))?.[0];
        if (pair?.colon === undefined)
            return [{ start: node.start, end, text: joined(text, [empty]) }];
        const head = insertion(properties ? node.propsStart + properties.length : pair.colon + 1, ` ${empty}`);
        return [head, ...lines.map((own, at) => deletion(own.start, own.end + blanks(at + 1).length))];
    }
    /** The blank lines between an entry and the one before it, if nothing else is there. */
    function blanks(at) {
        const gap = at > 0 && at < lines.length ? text.slice(lines[at - 1]?.end, lines[at]?.start) : '';
        return gap.trim() === '' ? gap : '';
    }
    const spacing = lines.length > 1 && lines.every((_, at) => at === 0 || blanks(at)) ? (0,text_lines.lineBreakOf)(text) : '';
    const written = (entry) => joined(text, (0,insert.indented)((0,insert.blockLines)(collectionOf([entry]), layout), column));
    const firstKept = [...lines.keys()].find((at) => !removed.has(at)) ?? lines.length;
    const leading = [...added].filter(([at]) => at <= firstKept).sort(([a], [b]) => a - b);
    const head = leading.flatMap(([, entries]) => entries.map(written));
    const lead = (firstKept < lines.length && head.length > 0 ? [...head, ''] : head).join(spacing);
    const splices = [];
    if (startsLine(text, node.start)) {
        if (lead)
            splices.push(insertion(lines[0]?.start ?? node.start, lead));
        for (const [at, own] of lines.slice(0, firstKept).entries())
            splices.push(deletion(own.start, own.end + blanks(at + 1).length));
    }
    else if (firstKept > 0 || lead) {
        // The first entry shares its line with a dash, which the next one takes over.
        const next = firstKept === 0 ? node.start : lines[firstKept] && lines[firstKept].start + column;
        const moved = next === undefined ? lead : lead + ' '.repeat(column);
        splices.push({ start: node.start, end: next ?? end, text: moved.slice(column) });
    }
    for (let at = firstKept + 1; at <= lines.length; at++) {
        const [previous, own] = [lines[at - 1], lines[at]];
        for (const entry of added.get(at) ?? [])
            splices.push(insertion(previous?.end ?? end, spacing + written(entry)));
        if (!own || !removed.has(at))
            continue;
        const takesBlanks = at === lines.length - 1 || blanks(at + 1) !== '';
        splices.push(deletion(own.start - (takesBlanks ? blanks(at).length : 0), own.end));
    }
    return splices;
}
function inFlow(text, node, reshaping, layout) {
    const { removed, added, isRoot } = reshaping;
    const spans = entrySpans(node);
    const [first, last] = [spans[0], spans.at(-1)];
    const lastKept = spans.findLastIndex((_, at) => !removed.has(at));
    const trailing = [...added].filter(([at]) => at > lastKept).sort(([a], [b]) => a - b);
    const tail = trailing.flatMap(([, entries]) => entries);
    const inline = (entry) => (0,insert.flowText)(collectionOf([entry]), layout.syntax, layout.quotes).slice(1, -1);
    if (!first || !last)
        return [insertion(node.start + 1, tail.map(inline).join(', '))];
    if (lastKept === -1 && tail.length === 0)
        return [deletion(node.start + 1, node.end - 1)];
    const restOfLine = (end) => text.slice(end, (0,text_lines.nextLineStart)(text, end));
    const kept = spans[lastKept];
    // A comma right after a colon would be read as part of the key.
    const comma = kept && text[kept.end - 1] === ':' ? ' ,' : ',';
    const splices = [];
    if (spans.every(({ start, end }) => startsLine(text, start) && /^,?\s*(#|$)/.test(restOfLine(end)))) {
        const lines = entryLines(text, spans, isRoot);
        const margin = text.slice(first.start - (0,insert.columnOf)(text, first.start), first.start);
        const opening = text.slice(node.start - (0,insert.columnOf)(text, node.start), node.start);
        const step = margin.slice(opening.length - opening.trimStart().length) || '  ';
        const hasLastComma = text[last.end] === ',';
        const written = (entry) => {
            const own = layout.syntax === 'json' ? (0,insert.flowLines)(entry.value, step, entry.key) : [inline(entry)];
            const ending = hasLastComma || entry !== tail.at(-1) ? ',' : '';
            return joined(text, [own.map((line) => margin + line).join((0,text_lines.lineBreakOf)(text)) + ending]);
        };
        if (kept && !hasLastComma && kept === last && tail.length > 0)
            splices.push(insertion(kept.end, comma));
        if (kept && !hasLastComma && kept !== last && tail.length === 0)
            splices.push(deletion(kept.end, kept.end + 1));
        for (const [at, own] of lines.entries()) {
            for (const entry of at <= lastKept ? (added.get(at) ?? []) : [])
                splices.push(insertion(own.start, written(entry)));
            if (removed.has(at))
                splices.push(deletion(own.start, own.end));
        }
        return [...splices, insertion(lines.at(-1)?.end ?? last.end, tail.map(written).join(''))];
    }
    const gap = spans[1] && text.slice(first.end, spans[1].start) === ',' ? '' : ' ';
    if (!kept)
        return [{ start: first.start, end: last.end, text: tail.map(inline).join(`,${gap}`) }];
    for (const [at, own] of spans.slice(0, lastKept + 1).entries()) {
        for (const entry of added.get(at) ?? [])
            splices.push(insertion(own.start, `${inline(entry)},${gap}`));
        if (removed.has(at))
            splices.push(deletion(own.start, spans[at + 1]?.start ?? own.end));
    }
    const more = tail.map((entry) => comma + gap + inline(entry)).join('');
    return [...splices, { start: kept.end, end: last.end, text: more }];
}
/** The splices from `reshape`, amended so that a file without a last line break stays so, unless a block needs one. */
function keepingLastLine(text, root, splices) {
    const others = splices.toSorted((a, b) => a.start - b.start || a.end - b.end);
    if (text.endsWith('\n'))
        return others;
    const tail = [];
    let start = text.length;
    for (let own; (own = others.at(-1))?.end === start && own; others.pop()) {
        // Brackets and flow entries are edits within the last line.
        const isLines = own.text === '' ? startsLine(text, own.start) : own.text.endsWith('\n');
        if (!isLines)
            break;
        tail.push(own);
        start = own.start;
    }
    if (tail.length === 0)
        return others;
    const lineBreak = (0,text_lines.lineBreakOf)(text);
    const lines = tail.reduce((later, own) => own.text + later, '');
    const kept = /\|\r?\n/.test(lines) ? lines : lines.slice(0, -lineBreak.length);
    if (start === text.length)
        return [...others, insertion(start, lineBreak + kept)];
    const followsBlock = (0,spans.nodesOver)(root, { start, end: start }).some(({ type, end }) => type === 'scalar' && end === start);
    const previous = lines === '' && !followsBlock ? (/\r?\n$/.exec(text.slice(start - 2, start))?.[0].length ?? 0) : 0;
    const isFree = (others.at(-1)?.end ?? 0) <= start - previous;
    return [...others, { start: isFree ? start - previous : start, end: text.length, text: kept }];
}


/***/ }),

/***/ "./src/yaml/set-scalar.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  holds: () => (/* binding */ holds),
  keepsTag: () => (/* binding */ keepsTag),
  setScalar: () => (/* binding */ setScalar),
  valueOnceWritten: () => (/* binding */ valueOnceWritten)
});

// EXTERNAL MODULE: ./src/text/lines.ts
var lines = __webpack_require__("./src/text/lines.ts");
// EXTERNAL MODULE: ./src/yaml/quoting.ts
var quoting = __webpack_require__("./src/yaml/quoting.ts");
;// CONCATENATED MODULE: ./src/yaml/block-scalar.ts

function readBlockScalar(source) {
    const [header = '', style, indicators = '', remark = ''] = /^([|>])([-+\d]*)([^\r\n]*)(?:\r?\n)?/.exec(source) ?? [];
    const ending = source.endsWith('\r\n') ? '\r\n' : source.endsWith('\n') ? '\n' : '';
    return { folded: style === '>', indicators, remark, body: source.slice(header.length), ending };
}
/**
 * `value` in the style and at the indentation of `block`, whose key stands at `column`. An indicator changes only
 * where the value needs it. Undefined for a value that no block scalar can hold.
 */
function writeBlockScalar(block, value, column, lineBreak) {
    let end = value.length;
    while (value[end - 1] === '\n')
        end--;
    const [content, breaks] = [value.slice(0, end), value.length - end];
    if ((0,quoting.needsEscapes)(value) || (value !== '' && content.trim() === ''))
        return undefined;
    const stated = /\d/.exec(block.indicators)?.[0];
    const found = /^ +(?=[^ \r\n])/m.exec(block.body)?.[0].length;
    const indent = stated ? column + Number(stated) : (found ?? column + 2);
    const width = stated ?? (/^\n*[ \t]/.test(content) ? String(indent - column) : '');
    if (width.length > 1)
        return undefined;
    const had = block.indicators.replace(/\d/, '');
    const chomping = value === '' ? had : breaks === 0 ? '-' : breaks > 1 || had === '+' ? '+' : '';
    const indicators = chomping === had && width === (stated ?? '') ? block.indicators : width + chomping;
    const lines = value === '' ? [] : (block.folded ? unfold(content) : content).split('\n');
    // An empty line that is still empty keeps its spaces, so that it stays out of the diff.
    const old = block.body.split(/\r?\n/).map((line) => (line.length <= indent && /^ *$/.test(line) ? line : ''));
    const body = lines
        .map((line, at) => lineBreak + (line === '' ? (old[at] ?? '') : ' '.repeat(indent) + line))
        .join('');
    const ending = breaks === 0 ? block.ending : lineBreak.repeat(breaks);
    return `${block.folded ? '>' : '|'}${indicators}${block.remark}${body}${ending}`;
}
/** Folding drops one line break between two lines, unless either starts with white space. */
function unfold(content) {
    return content.replace(/^[^ \t\n][^\n]*\n+(?=[^ \t\n])/gm, '$&\n');
}

// EXTERNAL MODULE: ./src/yaml/insert.ts
var insert = __webpack_require__("./src/yaml/insert.ts");
// EXTERNAL MODULE: ./src/yaml/literal.ts
var literal = __webpack_require__("./src/yaml/literal.ts");
// EXTERNAL MODULE: ./src/yaml/node.ts
var node = __webpack_require__("./src/yaml/node.ts");
// EXTERNAL MODULE: ./src/yaml/parse.ts + 4 modules
var parse = __webpack_require__("./src/yaml/parse.ts");
;// CONCATENATED MODULE: ./src/yaml/refold.ts
// A scalar that is folded over several lines keeps the lines that a new value does not change.



/** `flat` is the spelling of `value` without folds. Gives it with those of the scalar, as far as it still reads as `value`. */
function refold(scalar, source, flat, value) {
    const isBlock = scalar.style === 'folded';
    const old = partsOf(source, isBlock);
    const [, lineBreak, indent] = /(\r?\n)(?:\s*\n)?([ \t]*)\S/.exec(isBlock ? source : `${old.body}.`) ?? [];
    if (scalar.style === 'literal' || lineBreak === undefined || isBlock !== flat.startsWith('>'))
        return flat;
    const fold = lineBreak + indent;
    // Only a folded scalar can hold a line break without escapes, as an empty line.
    const gap = (breaks) => lineBreak.repeat(breaks.length) + fold;
    const quote = scalar.style === 'single' ? "'" : '';
    const keepsBreaks = !isBlock && scalar.style !== 'double' && scalar.text.includes('\n') && value.includes('\n');
    const next = keepsBreaks
        ? partsOf(quote + (quote ? value.replaceAll("'", "''") : value).replace(/\n+/g, gap) + quote, false)
        : partsOf(flat, isBlock);
    // With a fold after the last line, it is a line like the others.
    const written = (old.body + fold).match(/[^\n]*\n\s*/g) ?? [];
    const lines = written.map((line, at) => {
        const content = line.trimEnd();
        if (scalar.style === 'double')
            return { written: line, flat: (0,quoting.doubleQuoted)(read(`"x${line}x"`) ?? '').slice(2, -2) };
        const breaks = line.slice(content.length).replace(/[^\n]/g, '').slice(1);
        if (!isBlock)
            return { written: line, flat: content + (breaks ? gap(breaks) : ' ') };
        const isFold = !breaks && line.endsWith(fold) && (written[at - 1] ?? fold).endsWith(fold);
        return { written: line, flat: isFold || at === written.length - 1 ? `${line.slice(0, -fold.length)} ` : line };
    });
    const text = `${next.body} `;
    const isRelated = lines.some((line) => text.includes(line.flat)) || wordsIn(value) === wordsIn(scalar.text);
    if (!isRelated)
        return flat;
    const body = keepingLines(lines, text, fold, scalar.style === 'double');
    const folded = next.open + body.replace(/(\r?\n[ \t]*| )$/, '') + next.close;
    // An indentation indicator counts from the key, which `read` puts in the first column.
    const probe = isBlock ? folded.replace(/^(>[-+]?)\d/, `$1${indent?.length}`) : folded;
    return read(probe) === value ? folded : flat;
}
/** `open` and `close` are the quotes or a block's header, and the last line breaks. */
function partsOf(spelling, isBlock) {
    const open = (isBlock ? /^[^\n]*\s*/ : /^['"]?/).exec(spelling)?.[0] ?? '';
    const inner = spelling.slice(0, spelling.length - (isBlock ? 0 : open.length));
    const end = Math.max(open.length, isBlock || (open === "'" && /\n *$/.test(inner)) ? inner.trimEnd().length : inner.length);
    return { open, body: spelling.slice(open.length, end), close: spelling.slice(end) };
}
function read(spelling) {
    return (0,node.textOf)((0,node.valueAt)((0,parse.parseDocuments)(`key: ${spelling}`)[0]?.root, 'key'));
}
function wordsIn(text) {
    return text.match(/\S+/g)?.length ?? 0;
}
/** Keeps the lines at both ends that `text` still has, then the longest between them, and so on. */
function keepingLines(lines, text, fold, hasEscapes) {
    const standsAt = ({ flat }, at) => text.startsWith(flat, at) && !(flat.endsWith(' ') && text[at + flat.length] === ' ');
    const spell = (kept) => kept.map(({ written }) => written).join('');
    const between = (old, from, to) => {
        const fits = (line, at) => line !== undefined && at >= from && at + line.flat.length <= to && standsAt(line, at);
        // A line that follows a fold starts a word.
        const starts = (at, index) => at === from || /\s/.test(text[at - 1] ?? '') || (hasEscapes && /\S$/.test(old[index - 1]?.flat ?? ''));
        let [first, last] = [0, old.length];
        for (let line = old[first]; fits(line, from); line = old[++first])
            from += line.flat.length;
        for (let line = old[last - 1]; line && last > first; line = old[--last - 1]) {
            const at = to - line.flat.length;
            if (!fits(line, at) || !starts(at, last - 1))
                break;
            to = at;
        }
        const changed = old.slice(first, last);
        const around = (middle) => spell(old.slice(0, first)) + middle + spell(old.slice(last));
        const rest = text.slice(from, to);
        for (const [index, line] of [...changed.entries()].sort(([, a], [, b]) => b.flat.length - a.flat.length)) {
            const at = from + rest.indexOf(line.flat);
            if (!fits(line, at) || !starts(at, first + index))
                continue;
            const [left, right] = [changed.slice(0, index), changed.slice(index + 1)];
            return around(between(left, from, at) + line.written + between(right, at + line.flat.length, to));
        }
        return around(wrapLike(changed, rest, fold, hasEscapes));
    };
    return between(lines, 0, text.length);
}
/** Gives each line as many words as the one that it replaces, and the last all that are left. */
function wrapLike(old, text, fold, hasEscapes) {
    if (text === '')
        return '';
    const ends = new Set();
    let count = 0;
    for (const { flat } of old.slice(0, -1)) {
        count += wordsIn(flat);
        if (/\S $/.test(flat))
            ends.add(count);
    }
    count = 0;
    const wrapped = text.replace(/(\S+)( (?!\s))?/g, (all, word, space, at) => (ends.has(++count) || at + all.length === text.length) && space ? word + fold : all);
    if (!hasEscapes)
        return wrapped;
    // Between double quotes, a backslash ends a line without a space, and keeps a space that starts one.
    return wrapped.replace(/^ /, '\\ ') + (/\S$/.test(text) ? `\\${fold}` : '');
}

// EXTERNAL MODULE: ./src/yaml/scalar-value.ts
var scalar_value = __webpack_require__("./src/yaml/scalar-value.ts");
;// CONCATENATED MODULE: ./src/yaml/set-scalar.ts







/** What the scalar holds once `value` is written: a number or a boolean over a quoted or tagged string is a string. */
function valueOnceWritten(scalar, value) {
    const keptAsText = (0,scalar_value.scalarType)(scalar) === 'string' && (scalar.style !== 'plain' || scalar.tag !== undefined);
    return keptAsText && value.type !== 'null' ? (0,literal.stringLiteral)(value.text) : value;
}
/** Whether every reader already finds `value` there. A plain `off` is not the string "off" to Kubernetes. */
function holds(scalar, value) {
    const doubtful = value.type === 'string' && scalar.style === 'plain' && !scalar.tag && (0,quoting.isRetyped)(scalar.text);
    return !doubtful && (0,literal.sameLiteral)((0,literal.literalOf)(scalar), value);
}
/** The standard tags that readers reject in front of any other text. */
const TAG_FORMS = {
    '!!int': /^-?\d+$/,
    '!!timestamp': quoting.TIMESTAMP,
    '!!binary': {
        test: (text) => /^[A-Za-z\d+/\n]*={0,2}$/.test(text.trimEnd()) && text.replaceAll('\n', '').length % 4 === 0,
    },
};
/** Whether the scalar's tag, if it has one, can stay in front of `value`. */
function keepsTag(scalar, value) {
    if (scalar.tag === undefined)
        return true;
    const tag = (0,scalar_value.shortTag)(scalar.tag);
    if ((0,scalar_value.scalarType)(scalar) !== value.type || /^!!(map|seq|set|omap|pairs)$/.test(tag))
        return false;
    return TAG_FORMS[tag]?.test(value.text) ?? true;
}
/**
 * The splice that gives a scalar `value`, which comes from `valueOnceWritten`. With `onOneLine`, a block scalar becomes
 * a quoted one: the way out where the lines after it would be read as part of the new block.
 */
function setScalar(text, site, value, onOneLine = false) {
    const { scalar, pair } = site;
    const flat = respell(text, site, value, onOneLine);
    const mayFold = value.type === 'string' && !onOneLine;
    const written = mayFold ? refold(scalar, text.slice(scalar.start, scalar.end), flat, value.text) : flat;
    const gap = scalar.start < scalar.end ? '' : pair && pair.colon === undefined ? ': ' : ' ';
    if (keepsTag(scalar, value))
        return { start: scalar.start, end: scalar.end, text: gap + written };
    const properties = text.slice(scalar.propsStart, scalar.start) + gap;
    return { start: scalar.propsStart, end: scalar.end, text: properties.replace(/(?<!\S)!\S*[ \t]*/, '') + written };
}
function respell(text, { scalar, syntax, entryStart }, value, onOneLine) {
    const isString = value.type === 'string';
    switch (scalar.style) {
        case 'literal':
        case 'folded': {
            const block = readBlockScalar(text.slice(scalar.start, scalar.end));
            const column = (0,insert.columnOf)(text, entryStart);
            const lineBreak = block.ending || (0,lines.lineBreakOf)(text);
            const kept = isString && !onOneLine ? writeBlockScalar(block, value.text, column, lineBreak) : undefined;
            return kept ?? (isString ? (0,quoting.doubleQuoted)(value.text) : value.text) + block.remark + block.ending;
        }
        case 'single':
            return isString ? (0,quoting.singleQuoted)(value.text) : value.text;
        case 'double':
            return isString ? (0,quoting.doubleQuoted)(value.text) : value.text;
        case 'plain': {
            // Kubernetes types a scalar after a lone `!` as if it had no tag.
            const typedByTag = scalar.tag !== undefined && scalar.tag !== '!' && keepsTag(scalar, value);
            return typedByTag && (0,quoting.fitsPlain)(value.text, syntax) ? value.text : (0,quoting.spell)(value, syntax);
        }
    }
}


/***/ }),

/***/ "./src/yaml/spans.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   nodesOver: () => (/* binding */ nodesOver)
/* harmony export */ });
/* harmony import */ var _text_order_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/order.ts");

/** The nodes that are written at or around a span, keys too, each before those inside it. The rest are not looked at. */
function nodesOver(root, { start, end }) {
    const found = [];
    const visit = (node) => {
        if (node.end < start || node.start > end)
            return;
        found.push(node);
        if (node.type === 'list') {
            const { items } = node;
            const from = (0,_text_order_js__WEBPACK_IMPORTED_MODULE_0__.countBefore)(items, (item) => item.end < start);
            for (let at = from, item; (item = items[at]) && item.start <= end; at++)
                visit(item);
        }
        else if (node.type === 'map') {
            const { pairs } = node;
            const from = (0,_text_order_js__WEBPACK_IMPORTED_MODULE_0__.countBefore)(pairs, ({ value }) => value.end < start);
            for (let at = from, pair; (pair = pairs[at]) && pair.start <= end; at++) {
                visit(pair.key);
                visit(pair.value);
            }
        }
    };
    visit(root);
    return found;
}


/***/ }),

/***/ "./src/yaml/splice.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   applySplices: () => (/* binding */ applySplices),
/* harmony export */   offsetBefore: () => (/* binding */ offsetBefore)
/* harmony export */ });
/* harmony import */ var _text_order_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/order.ts");

/** Applies splices that do not overlap. Insertions at one offset keep their given order. */
function applySplices(text, splices) {
    const parts = [];
    let at = 0;
    for (const splice of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
        if (splice.start < at)
            throw new Error(`Two splices overlap at offset ${splice.start}.`);
        parts.push(text.slice(at, splice.start), splice.text);
        at = splice.end;
    }
    parts.push(text.slice(at));
    return parts.join('');
}
/** For splices in order: where an offset of their result stood before them. Inside a new text the answer means nothing. */
function offsetBefore(splices) {
    let shift = 0;
    const ends = splices.map(({ start, end, text }) => {
        shift += text.length - (end - start);
        return { end: end + shift, shift };
    });
    return (offset) => offset - (ends[(0,_text_order_js__WEBPACK_IMPORTED_MODULE_0__.countBefore)(ends, ({ end }) => end <= offset) - 1]?.shift ?? 0);
}


/***/ }),

/***/ "./src/yaml/split.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   splitDocuments: () => (/* binding */ splitDocuments)
/* harmony export */ });
/* harmony import */ var _text_decode_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/decode.ts");
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/lines.ts");


/**
 * Cuts a stream into its documents without parsing, which is exact because YAML forbids `---` and `...` at the start
 * of a line inside any scalar. The spans cover the text with no gap. Each starts at its `---` (or its directives),
 * except that comments before the first marker, or after a `...`, stay with the document that follows them.
 */
function splitDocuments(text) {
    const spans = [];
    let start = 0;
    let opened = false;
    for (const at of markersIn(text)) {
        const closes = text[text[at] === _text_decode_js__WEBPACK_IMPORTED_MODULE_0__.BOM ? at + 1 : at] === '.';
        if (closes) {
            const end = (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_1__.nextLineStart)(text, at);
            spans.push({ start, end });
            start = end;
        }
        else if (opened || !isPreamble(text, start, at)) {
            spans.push({ start, end: at });
            start = at;
        }
        opened = !closes;
    }
    if (start < text.length || spans.length === 0)
        spans.push({ start, end: text.length });
    return spans;
}
/** The starts of the lines that are markers. */
function markersIn(text) {
    const starts = /^\ufeff?(?:---|\.\.\.)(?![^ \t\r\n])/.test(text) ? [0] : [];
    const marker = /\n\ufeff?(?:---|\.\.\.)(?![^ \t\r\n])/g;
    while (marker.test(text))
        starts.push(marker.lastIndex - (text[marker.lastIndex - 4] === _text_decode_js__WEBPACK_IMPORTED_MODULE_0__.BOM ? 4 : 3));
    return starts;
}
/** Whether the range holds only comments, directives and blank lines. */
function isPreamble(text, start, end) {
    const idle = /%|[ \t]*[#\r\n]/y;
    for (let at = text[start] === _text_decode_js__WEBPACK_IMPORTED_MODULE_0__.BOM ? start + 1 : start; at < end; at = (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_1__.nextLineStart)(text, at)) {
        idle.lastIndex = at;
        if (!idle.test(text))
            return false;
    }
    return true;
}


/***/ }),

/***/ "./src/yaml/template.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   templateOffset: () => (/* binding */ templateOffset)
/* harmony export */ });
/* harmony import */ var _spans_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/spans.ts");

const WHERE_A_NODE_STARTS = /\{\{(?<=(?:^|[\ufeff\n:?[{,-]|[&!]\S{0,999})[ \t]*\{\{)/g;
/**
 * The offset of the first Go or Jinja template action that stands where YAML structure belongs, if there is one.
 * `{{ .Values.x }}` parses without error, as a map whose key is a map. Braces in strings and comments are only text.
 */
function templateOffset(text, document) {
    const source = text.slice(document.start, document.end);
    if (!source.includes('{{') && !(document.problem && source.includes('{%')))
        return undefined;
    if (document.problem) {
        const action = /(?:^[ \t]*|[:-][ \t]+)\{[{%]/m.exec(source);
        return action ? document.start + action.index + action[0].length - 2 : undefined;
    }
    const { root } = document;
    for (const { index } of source.matchAll(WHERE_A_NODE_STARTS)) {
        const start = document.start + index;
        if (root && (0,_spans_js__WEBPACK_IMPORTED_MODULE_0__.nodesOver)(root, { start, end: start }).some((node) => node.type === 'map' && node.start === start))
            return start;
    }
    return undefined;
}


/***/ })

};
