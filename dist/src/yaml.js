export const id = "src/yaml";
export const ids = ["src/yaml"];
export const modules = {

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
        if (!before && !after)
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

/***/ "./src/yaml/equality.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fingerprint: () => (/* binding */ fingerprint),
/* harmony export */   sameScalar: () => (/* binding */ sameScalar),
/* harmony export */   sameValue: () => (/* binding */ sameValue),
/* harmony export */   scalarFingerprint: () => (/* binding */ scalarFingerprint)
/* harmony export */ });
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


/***/ }),

/***/ "./src/yaml/insert.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   append: () => (/* binding */ append),
/* harmony export */   blockLines: () => (/* binding */ blockLines),
/* harmony export */   columnOf: () => (/* binding */ columnOf),
/* harmony export */   fill: () => (/* binding */ fill),
/* harmony export */   flowText: () => (/* binding */ flowText)
/* harmony export */ });
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/lines.ts");
/* harmony import */ var _literal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/literal.ts");
/* harmony import */ var _quoting_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/quoting.ts");



/** Adds entries at the end of a map, or elements at the end of a list, by insertion alone. */
function append(text, collection, more, layout) {
    if (!collection.flow) {
        const first = collection.type === 'map' ? collection.pairs[0]?.start : collection.dashes[0];
        return insertLines(text, collection.end, blockLines(more, layout), columnOf(text, first ?? collection.start));
    }
    const last = collection.type === 'map' ? collection.pairs.at(-1)?.value : collection.items.at(-1);
    const at = last?.end ?? collection.start + 1;
    const gap = !last ? '' : last.start === last.end ? ' , ' : ', ';
    return { start: at, end: at, text: gap + flowText(more, layout.syntax).slice(1, -1) };
}
/** Gives a collection to a key that has no value yet. */
function fill(text, pair, value, layout) {
    const { end } = pair.value;
    if (layout.syntax !== 'block')
        return { start: end, end, text: ` ${flowText(value, layout.syntax)}` };
    return insertLines(text, end, blockLines(value, layout), columnOf(text, pair.start) + (Array.isArray(value) ? layout.listIndent : 2));
}
function columnOf(text, offset) {
    return text.slice((0,_text_lines_js__WEBPACK_IMPORTED_MODULE_1__.lineStart)(text, offset), offset).replace(/^\ufeff/, '').length;
}
/** After the line on which `end` lies. A file without a last line break stays so. */
function insertLines(text, end, lines, column) {
    const at = (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_1__.nextLineStart)(text, end - 1);
    const lineBreak = (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_1__.lineBreakOf)(text);
    const block = indent(lines, column).join(lineBreak);
    return { start: at, end: at, text: text[at - 1] === '\n' ? block + lineBreak : lineBreak + block };
}
function indent(lines, width) {
    return lines.map((line) => line && ' '.repeat(width) + line);
}
function blockLines(value, layout) {
    if (isOneLine(value))
        return [flowText(value, 'block')];
    if (Array.isArray(value)) {
        return value.flatMap((item) => {
            const [first, ...rest] = blockLines(item, layout);
            return [`- ${first}`, ...indent(rest, 2)];
        });
    }
    if (!(value instanceof Map))
        return ['|-', ...value.text.split('\n')];
    return [...value].flatMap(([name, child]) => {
        const [key, lines] = [(0,_quoting_js__WEBPACK_IMPORTED_MODULE_2__.spell)((0,_literal_js__WEBPACK_IMPORTED_MODULE_0__.stringLiteral)(name), 'block'), blockLines(child, layout)];
        if (isOneLine(child) || 'type' in child)
            return [`${key}: ${lines[0]}`, ...indent(lines.slice(1), 2)];
        return [`${key}:`, ...indent(lines, Array.isArray(child) ? layout.listIndent : 2)];
    });
}
/** Text of several lines gets a literal block if the plainest header can hold it. */
function isOneLine(value) {
    if (Array.isArray(value) || value instanceof Map)
        return [...value].length === 0;
    return !value.text.includes('\n') || value.text !== value.text.trim() || (0,_quoting_js__WEBPACK_IMPORTED_MODULE_2__.needsEscapes)(value.text);
}
function flowText(value, syntax) {
    if (Array.isArray(value))
        return `[${value.map((item) => flowText(item, syntax)).join(', ')}]`;
    if (!(value instanceof Map))
        return (0,_quoting_js__WEBPACK_IMPORTED_MODULE_2__.spell)(value, syntax);
    return `{${[...value].map(([key, child]) => `${(0,_quoting_js__WEBPACK_IMPORTED_MODULE_2__.spell)((0,_literal_js__WEBPACK_IMPORTED_MODULE_0__.stringLiteral)(key), syntax)}: ${flowText(child, syntax)}`).join(', ')}}`;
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
    const written = respell(text, site, value, onOneLine);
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

/***/ "./src/yaml/splice.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   applySplices: () => (/* binding */ applySplices)
/* harmony export */ });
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


/***/ })

};
