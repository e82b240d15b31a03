export const id = "src/tools/terraform";
export const ids = ["src/tools/terraform"];
export const modules = {

/***/ "./src/tools/terraform/hcl/body.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   attributesOf: () => (/* binding */ attributesOf),
/* harmony export */   attributesOfJson: () => (/* binding */ attributesOfJson)
/* harmony export */ });
/* harmony import */ var _expression_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/terraform/hcl/expression.ts");
/* harmony import */ var _scan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/terraform/hcl/scan.ts");


/** Every attribute of a body and of the blocks in it. */
function attributesOf(tokens, blocks = [], found = []) {
    for (let start = 0, end = 0; start < tokens.length; start = ++end) {
        while (end < tokens.length && !(0,_expression_js__WEBPACK_IMPORTED_MODULE_0__.isMark)(tokens[end], '\n'))
            end++;
        const [first, last] = [tokens[start], tokens[end - 1]];
        if (first?.type !== 'word')
            continue;
        if ((0,_expression_js__WEBPACK_IMPORTED_MODULE_0__.isMark)(tokens[start + 1], '=')) {
            found.push({ blocks, name: first.text, value: tokens.slice(start + 2, end), offset: first.offset });
        }
        else if (last?.type === 'group' && last.open === '{') {
            attributesOf(last.tokens, [...blocks, tokens.slice(start, end - 1).map(labelOf)], found);
        }
    }
    return found;
}
function labelOf(token) {
    if (token.type === 'template')
        return typeof token.parts[0] === 'string' ? token.parts[0] : '';
    return token.type === 'word' ? token.text : '';
}
/** How many labels follow each type of block, which JSON does not show. */
const LABELS = {
    resource: 2,
    data: 2,
    module: 1,
    variable: 1,
    run: 1,
    provisioner: 1,
};
/** The same for the JSON syntax, in which each string is a template. Offsets are not known, and are 0. */
function attributesOfJson(text) {
    const attributes = [];
    let problem;
    const visit = (value, blocks, depth) => {
        const last = blocks.at(-1) ?? [];
        const [type = ''] = last;
        if (depth > _scan_js__WEBPACK_IMPORTED_MODULE_1__.MAX_DEPTH)
            problem ??= { message: `Nesting is over the limit of ${_scan_js__WEBPACK_IMPORTED_MODULE_1__.MAX_DEPTH} levels`, offset: 0 };
        else if (typeof value === 'string') {
            attributes.push({ blocks: blocks.slice(0, -1), name: type, value: (0,_scan_js__WEBPACK_IMPORTED_MODULE_1__.scanTemplate)(value).tokens, offset: 0 });
        }
        else if (Array.isArray(value))
            for (const item of value)
                visit(item, blocks, depth + 1);
        else if (typeof value === 'object' && value !== null) {
            const takesLabel = last.length > 0 && last.length <= (blocks[0]?.[0] === 'run' && blocks.length > 1 ? 0 : (LABELS[type] ?? 0));
            for (const [key, item] of Object.entries(value).filter(([name]) => name !== '//'))
                visit(item, takesLabel ? [...blocks.slice(0, -1), [...last, key]] : [...blocks, [key]], depth + 1);
        }
    };
    try {
        visit(JSON.parse(text), [], 0);
    }
    catch {
        problem = { message: 'It is not JSON', offset: 0 };
    }
    return { attributes, problem };
}


/***/ }),

/***/ "./src/tools/terraform/hcl/expression.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isMark: () => (/* binding */ isMark),
/* harmony export */   itemOf: () => (/* binding */ itemOf),
/* harmony export */   loopOf: () => (/* binding */ loopOf),
/* harmony export */   parseExpression: () => (/* binding */ parseExpression),
/* harmony export */   splitArguments: () => (/* binding */ splitArguments)
/* harmony export */ });
/** The words that make a name together with the next, as in `local.stage`. */
const NAMESPACES = new Set(['local', 'var', 'path', 'terraform', 'include', 'each']);
const UNKNOWN_EXPRESSION = { type: 'unknown' };
/** No path is spelt with more nesting, and the limit keeps the work linear where calls are nested in calls. */
const MAX_DEPTH = 10;
const MOST_STEPS = 16;
function isMark(token, text) {
    return token?.type === 'mark' && token.text === text;
}
function parseExpression(source, bindings, depth = 0) {
    if (depth > MAX_DEPTH)
        return UNKNOWN_EXPRESSION;
    const tokens = source.filter((token) => !isMark(token, '\n') && !isMark(token, '~'));
    const inner = (part) => parseExpression(part, bindings, depth + 1);
    const question = tokens.findIndex((token) => isMark(token, '?'));
    if (question !== -1) {
        let open = 0;
        const colon = tokens.findIndex((token) => (isMark(token, '?') ? !++open : isMark(token, ':') && --open === 0));
        if (colon < question)
            return UNKNOWN_EXPRESSION;
        const [whenTrue, whenFalse] = [inner(tokens.slice(question + 1, colon)), inner(tokens.slice(colon + 1))];
        return { type: 'either', condition: inner(tokens.slice(0, question)), whenTrue, whenFalse };
    }
    for (const name of ['==', '!=', '-']) {
        const at = tokens.findLastIndex((_, start) => [...name].every((mark, index) => isMark(tokens[start + index], mark)));
        if (at > 0)
            return { type: 'call', name, args: [inner(tokens.slice(0, at)), inner(tokens.slice(at + name.length))] };
    }
    const [start, length] = parseTerm(tokens, inner);
    const bound = start.type === 'name' ? bindings?.get(start.name) : undefined;
    return parseSteps(bound ?? start, tokens.slice(length), inner);
}
/** What an expression starts with, and how many tokens that takes. */
function parseTerm([first, second, third], inner) {
    if (first?.type === 'template') {
        if (first.parts.some((part) => typeof part !== 'string' && part.open === '%{'))
            return [withDirectives(first.parts, inner), 1];
        const parts = first.parts.map((part) => typeof part === 'string' ? { type: 'text', text: part } : inner(part.tokens));
        return [parts.length === 1 && parts[0] ? parts[0] : { type: 'concat', parts }, 1];
    }
    if (first?.type === 'group')
        return [parseGroup(first, inner), 1];
    if (first?.type !== 'word')
        return [UNKNOWN_EXPRESSION, 1];
    if (second?.type === 'group' && second.open === '(') {
        const spreads = isMark(second.tokens.findLast((token) => !isMark(token, '\n')), '.');
        const args = splitArguments(second.tokens).map(inner);
        return [spreads ? UNKNOWN_EXPRESSION : { type: 'call', name: first.text, args }, 2];
    }
    if (NAMESPACES.has(first.text) && isMark(second, '.') && third?.type === 'word')
        return [{ type: 'name', name: `${first.text}.${third.text}` }, 3];
    return [/^\d+$/.test(first.text) ? { type: 'text', text: first.text } : { type: 'name', name: first.text }, 1];
}
function parseGroup({ open, tokens }, inner) {
    if (open === '(')
        return inner(tokens);
    if (loopOf(tokens))
        return UNKNOWN_EXPRESSION;
    if (open === '[')
        return { type: 'list', parts: splitArguments(tokens).map(inner) };
    const members = new Map();
    for (const [key, , ...value] of splitAt(tokens, ',', '\n')) {
        const [name, ...more] = key?.type === 'word' ? [key.text] : key?.type === 'template' ? key.parts : [];
        // A key that is worked out could be any other, and replace it.
        if (typeof name !== 'string' || more.length > 0)
            return UNKNOWN_EXPRESSION;
        members.set(name, inner(value));
    }
    return { type: 'object', members };
}
/** Any number of `.name` and `[key]`. */
function parseSteps(start, tokens, inner) {
    if (tokens.length > MOST_STEPS)
        return UNKNOWN_EXPRESSION;
    const [first, second] = tokens;
    if (!first)
        return start;
    if (first.type === 'group' && first.open === '[')
        return parseSteps({ type: 'member', of: start, key: inner(first.tokens) }, tokens.slice(1), inner);
    if (!isMark(first, '.') || second?.type !== 'word')
        return UNKNOWN_EXPRESSION;
    return parseSteps({ type: 'member', of: start, key: { type: 'text', text: second.text } }, tokens.slice(2), inner);
}
/** The variable for each item and the collection, where the tokens are those of `for key, item in collection : …`. */
function loopOf(tokens) {
    const first = tokens.find((token) => !isMark(token, '\n'));
    if (first?.type !== 'word' || first.text !== 'for')
        return undefined;
    const at = tokens.findIndex((token) => token.type === 'word' && token.text === 'in');
    const [item, colon] = [tokens[at - 1], tokens.findIndex((token) => isMark(token, ':'))];
    return item?.type === 'word' ? { item: item.text, collection: tokens.slice(at + 1, colon) } : undefined;
}
/** Stands for any one item of a collection. */
function itemOf(collection) {
    return { type: 'call', name: 'flatten', args: [collection] };
}
/** All from the first `%{ if }` or `%{ for }` to the last directive is unknown. */
function withDirectives(parts, inner) {
    const isDirective = (part) => typeof part !== 'string' && part.open === '%{';
    const [start, end] = [
        parts.slice(0, parts.findIndex(isDirective)),
        parts.slice(parts.findLastIndex(isDirective) + 1),
    ];
    const piece = (some) => inner([{ type: 'template', parts: some, offset: 0 }]);
    return { type: 'concat', parts: [piece(start), UNKNOWN_EXPRESSION, piece(end)] };
}
function splitArguments(tokens) {
    return splitAt(tokens.filter((token) => !isMark(token, '\n')), ',');
}
function splitAt(tokens, ...marks) {
    const parts = [[]];
    for (const token of tokens) {
        if (marks.some((mark) => isMark(token, mark)))
            parts.push([]);
        else
            parts.at(-1)?.push(token);
    }
    return parts.filter((part) => part.length > 0);
}


/***/ }),

/***/ "./src/tools/terraform/hcl/scan.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MAX_DEPTH: () => (/* binding */ MAX_DEPTH),
/* harmony export */   scanHcl: () => (/* binding */ scanHcl),
/* harmony export */   scanTemplate: () => (/* binding */ scanTemplate)
/* harmony export */ });
const MAX_DEPTH = 200;
const CLOSERS = { '{': '}', '[': ']', '(': ')' };
const ESCAPES = { n: '\n', r: '\r', t: '\t' };
const WORD = /[\w\u0080-\ufefe][\w\u0080-\ufefe-]*/y;
const HEREDOC = /<<-?([\w-]+)\r?\n/y;
const PLAIN = /[^"\\$%\n]+/y;
const MARKER_LINE = /[ \t]*([\w-]*)[ \t\r]*/y;
/** Cuts HCL into a tree of tokens in one pass, dropping comments. It never throws. */
function scanHcl(text) {
    const root = { type: 'group', open: '', tokens: [], offset: 0 };
    return { problem: new Scanner(text, { node: root, close: '' }).run(), tokens: root.tokens };
}
/** The same for the content of one string, as JSON holds it. */
function scanTemplate(text) {
    const root = { type: 'template', parts: [], offset: 0 };
    return { problem: new Scanner(text, { node: root, close: '' }).run(), tokens: [root] };
}
class Scanner {
    text;
    root;
    at = 0;
    /** What is open inside the root, the innermost last. */
    stack = [];
    problem;
    constructor(text, root) {
        this.text = text;
        this.root = root;
    }
    run() {
        while (this.at < this.text.length && !this.problem) {
            const { node, close } = this.stack.at(-1) ?? this.root;
            if (node.type === 'group')
                this.inCode(node, close);
            else
                this.inTemplate(node, close);
        }
        const open = this.stack.at(-1)?.node;
        if (open)
            this.fail(`A ${open.type === 'group' ? 'bracket' : 'string'} is not closed`, open.offset);
        return this.problem;
    }
    inCode({ tokens }, close) {
        const { text, at: offset } = this;
        const char = text.charAt(offset);
        if (char === ' ' || char === '\t' || char === '\r' || char === '\ufeff')
            return void this.at++;
        if (char === '#' || text.startsWith('//', offset))
            return this.skipTo('\n', 0);
        if (text.startsWith('/*', offset)) {
            this.at += 2;
            if (!text.includes('*/', this.at))
                this.fail('A comment is not closed', offset);
            return this.skipTo('*/', 2);
        }
        const word = this.take(WORD);
        if (word)
            return void tokens.push({ type: 'word', text: word[0], offset });
        const marker = char === '<' ? this.take(HEREDOC)?.[1] : undefined;
        const closer = CLOSERS[char];
        if (marker === undefined)
            this.at++;
        if (marker !== undefined || char === '"') {
            const node = { type: 'template', parts: [], offset };
            tokens.push(node);
            this.open({ node, close: marker ?? '"' });
            if (marker !== undefined)
                this.closeHeredoc(marker);
        }
        else if (closer) {
            const node = { type: 'group', open: char, tokens: [], offset };
            tokens.push(node);
            this.open({ node, close: closer });
        }
        else if (char === close)
            this.stack.pop();
        else if ('}])'.includes(char))
            this.fail('A bracket closes nothing', offset);
        else
            tokens.push({ type: 'mark', text: char, offset });
    }
    inTemplate({ parts }, close) {
        const { text, at: offset } = this;
        const literal = (value, length) => {
            if (typeof parts.at(-1) === 'string')
                parts[parts.length - 1] = parts.at(-1) + value;
            else
                parts.push(value);
            this.at = offset + length;
        };
        const plain = this.take(PLAIN)?.[0];
        if (plain)
            return literal(plain, plain.length);
        const [char, next] = [text.charAt(offset), text.charAt(offset + 1)];
        if (char === '$' || char === '%') {
            if (next === char && text[offset + 2] === '{')
                return literal(`${char}{`, 3);
            if (next !== '{')
                return literal(char, 1);
            const node = { type: 'group', open: `${char}{`, tokens: [], offset };
            parts.push(node);
            this.at += 2;
            return this.open({ node, close: '}' });
        }
        if (close !== '"') {
            literal(char, 1);
            if (char === '\n' && close !== '')
                this.closeHeredoc(close);
        }
        else if (char === '\\') {
            const code = /^u[\da-f]{4}/i.exec(text.slice(offset + 1, offset + 6))?.[0];
            if (code)
                literal(String.fromCharCode(parseInt(code.slice(1), 16)), 6);
            else
                literal(ESCAPES[next] ?? next, 2);
        }
        else if (char === '\n')
            this.fail('A string is not closed', offset);
        else {
            this.at++;
            this.stack.pop();
        }
    }
    /** At the start of a line, ends the heredoc if the line is its marker. */
    closeHeredoc(marker) {
        const start = this.at;
        if (this.take(MARKER_LINE)?.[1] === marker && (this.text[this.at] ?? '\n') === '\n')
            this.stack.pop();
        else
            this.at = start;
    }
    open(frame) {
        if (this.stack.push(frame) >= MAX_DEPTH)
            this.fail(`Nesting is over the limit of ${MAX_DEPTH} levels`, this.at);
    }
    take(pattern) {
        pattern.lastIndex = this.at;
        const match = pattern.exec(this.text);
        if (match)
            this.at = pattern.lastIndex;
        return match;
    }
    skipTo(end, past) {
        const found = this.text.indexOf(end, this.at);
        this.at = found === -1 ? this.text.length : found + past;
    }
    fail(message, offset) {
        this.problem ??= { message, offset };
    }
}


/***/ }),

/***/ "./src/tools/terraform/tool.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  terraform: () => (/* binding */ terraform)
});

// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
// EXTERNAL MODULE: ./src/deployment/pattern.ts
var deployment_pattern = __webpack_require__("./src/deployment/pattern.ts");
// EXTERNAL MODULE: ./src/text/multimap.ts
var multimap = __webpack_require__("./src/text/multimap.ts");
// EXTERNAL MODULE: ./src/tree/paths.ts
var tree_paths = __webpack_require__("./src/tree/paths.ts");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
;// CONCATENATED MODULE: ./src/tools/terraform/marks.ts

/** Stands at the start of a value for the repository's root, as an absolute path would. */
const ROOT = '\x01';
/** An unknown part that the pipeline fills in, most likely with the name of an environment. */
const PICKED = `${deployment_pattern.UNKNOWN}\x02`;
const [OPEN, CLOSE] = [`${deployment_pattern.UNKNOWN}\x03`, '\x04'];
const MATCH = new RegExp(`${OPEN}([^${CLOSE}]*)${CLOSE}`, 'g');
function absolute(path) {
    return `${ROOT}/${path}`;
}
/** An unknown part that is the name of a file which `glob` matches. */
function matchOf(glob) {
    return `${OPEN}${asGlob(glob) ?? glob}${CLOSE}`;
}
/** The glob for a value that holds a match of one. Undefined for any other. */
function asGlob(value) {
    return value.includes(OPEN) ? value.replace(MATCH, '$1') : undefined;
}
/** The value with each of its unknown parts as a bare `UNKNOWN`. */
function plain(value) {
    return value.replace(MATCH, deployment_pattern.UNKNOWN).replaceAll(PICKED, deployment_pattern.UNKNOWN);
}

;// CONCATENATED MODULE: ./src/tools/terraform/values.ts

const NOT_KNOWN = [deployment_pattern.UNKNOWN];
function isList(value) {
    return typeof value !== 'string' && 'items' in value;
}
function membersOf(members) {
    const known = new Map(Object.entries(members));
    return { member: (key) => [known.get(key) ?? deployment_pattern.UNKNOWN] };
}
function memberOf(value, key) {
    if (typeof value === 'string' || key.includes(deployment_pattern.UNKNOWN))
        return NOT_KNOWN;
    return isList(value) ? (value.items[Number(key)] ?? NOT_KNOWN) : value.member(key);
}
/** The texts among the values, and in their lists at any depth. */
function textsOf(values) {
    const [texts, seen] = [new Set(), new Set()];
    const visit = (value) => {
        if (seen.has(value))
            return;
        seen.add(value);
        if (isList(value))
            for (const item of value.items)
                item.forEach(visit);
        else
            texts.add(typeof value === 'string' ? value : deployment_pattern.UNKNOWN);
    };
    values.forEach(visit);
    return [...texts];
}
const MOST_CHOICES = 32;
/** Every way to choose one value for each part. A part that would make too many counts as unknown. */
function combine(parts) {
    let choices = [[]];
    for (const values of parts) {
        if (values.length > 1 && choices.length * values.length <= MOST_CHOICES)
            choices = choices.flatMap((choice) => values.map((value) => [...choice, value]));
        else
            for (const choice of choices)
                choice.push(...(values.length === 1 ? values : NOT_KNOWN));
    }
    return choices;
}

;// CONCATENATED MODULE: ./src/tools/terraform/functions.ts




/** The directories above the repository. They are many, so that only an index from the end finds a known one. */
const ABOVE_ROOT = Array.from({ length: 32 }, () => deployment_pattern.UNKNOWN);
const MOST_GROWTH = 2 ** 18;
/** The functions whose first argument is a list. */
const LIST_FUNCTIONS = new Map([
    ['length', ({ items }) => [String(items.length)]],
    ['reverse', ({ items }) => [{ items: items.toReversed() }]],
    ['element', (list, [index = deployment_pattern.UNKNOWN]) => memberOf(list, String(Number(index) % list.items.length))],
    ['slice', ({ items }, args) => (args.every(isNumber) ? [{ items: items.slice(...args.map(Number)) }] : NOT_KNOWN)],
]);
function join(separator, list) {
    return isList(list) ? combine(list.items.map(textsOf)).map((parts) => parts.join(separator)) : [deployment_pattern.UNKNOWN];
}
/** A function or an operator of HCL whose arguments are texts. */
function applyFunction(name, [first = deployment_pattern.UNKNOWN, ...rest]) {
    const [second = deployment_pattern.UNKNOWN, third = deployment_pattern.UNKNOWN] = rest;
    if (['abspath', 'pathexpand', 'tostring', 'trimspace', 'mark_as_read'].includes(name))
        return first;
    if (name === 'format')
        return first.replace(/%%|%[^a-z%]{0,9}[a-z]/g, (verb) => (verb === '%%' ? '%' : formatted(verb, rest.shift())));
    if (name === 'fileset')
        return matchOf(second);
    if (name === 'lower' && first === PICKED)
        return first;
    if ([first, ...rest].some((text) => text.includes(deployment_pattern.UNKNOWN)))
        return deployment_pattern.UNKNOWN;
    switch (name) {
        case 'dirname':
            return first.startsWith(ROOT) ? `${first}/..` : external_node_path_.posix.dirname(first);
        case 'basename': {
            const last = external_node_path_.posix.basename(external_node_path_.posix.normalize(first));
            return [ROOT, '.', '..'].includes(last) ? deployment_pattern.UNKNOWN : last;
        }
        case 'split':
            return split(first, second);
        case 'lower':
            return first.startsWith(ROOT) ? deployment_pattern.UNKNOWN : first.toLowerCase();
        case 'trimprefix':
            return first.startsWith(second) ? first.slice(second.length) : first;
        case 'trimsuffix':
            return first.endsWith(second) ? first.slice(0, first.length - second.length) : first;
        case 'replace':
            // Between slashes stands a regular expression, which could take exponential time.
            return /^\/.*\/$/s.test(second) || first.length * third.length > MOST_GROWTH
                ? deployment_pattern.UNKNOWN
                : first.split(second).join(third);
        case '-':
            return isNumber(first) && isNumber(second) ? String(Number(first) - Number(second)) : deployment_pattern.UNKNOWN;
        case '==':
        case '!=':
            // The text "1" is not the number 1, and here both are texts.
            return /^(\d|true$|false$)/.test(first) ? deployment_pattern.UNKNOWN : String((first === second) === (name === '=='));
        default:
            return deployment_pattern.UNKNOWN;
    }
}
function split(separator, text) {
    if (!text.includes(ROOT))
        return { items: text.split(separator).map((part) => [part]) };
    const [start, ...names] = external_node_path_.posix.normalize(text).split('/');
    return separator === '/' && start === ROOT ? { items: [...ABOVE_ROOT, ...names].map((part) => [part]) } : deployment_pattern.UNKNOWN;
}
function isNumber(text) {
    return /^\d+$/.test(text);
}
function formatted(verb, value = deployment_pattern.UNKNOWN) {
    return verb === '%s' || verb === '%v' ? value : deployment_pattern.UNKNOWN;
}

;// CONCATENATED MODULE: ./src/tools/terraform/evaluate.ts



const MOST_VALUES = 1024;
const MOST_LENGTH = 4096;
const MOST_DEPTH = 64;
/** Works out the texts that an expression can give. Parts that depend on a run are marked `UNKNOWN`. */
class Evaluator {
    meanings;
    nesting;
    locals = { member: (name) => this.valuesOf(this.meanings.locals.get(name)) };
    known = new Map();
    /** Evaluators that ask one another share `nesting`. */
    constructor(meanings, nesting = { depth: 0 }) {
        this.meanings = meanings;
        this.nesting = nesting;
    }
    textsOf(expression) {
        return textsOf(this.valuesOf(expression));
    }
    valuesOf(expression) {
        if (!expression || this.nesting.depth >= MOST_DEPTH)
            return NOT_KNOWN;
        const known = this.known.get(expression);
        if (known)
            return known;
        // Set first, so that a local which refers to itself is unknown and does not recurse.
        this.known.set(expression, NOT_KNOWN);
        this.nesting.depth++;
        const all = [...new Set(this.evaluate(expression))];
        this.nesting.depth--;
        const values = all.length > MOST_VALUES
            ? NOT_KNOWN
            : all.map((value) => (typeof value === 'string' && value.length > MOST_LENGTH ? deployment_pattern.UNKNOWN : value));
        this.known.set(expression, values);
        return values;
    }
    evaluate(expression) {
        switch (expression.type) {
            case 'text':
                return [expression.text];
            case 'concat':
                return this.combine(expression.parts).map((parts) => parts.join(''));
            case 'either': {
                const outcomes = this.textsOf(expression.condition);
                const may = (other) => outcomes.length !== 1 || outcomes[0] !== other;
                return [
                    ...(may('false') ? this.valuesOf(expression.whenTrue) : []),
                    ...(may('true') ? this.valuesOf(expression.whenFalse) : []),
                ];
            }
            case 'list':
                return [{ items: expression.parts.map((part) => this.valuesOf(part)) }];
            case 'object':
                return [{ member: (key) => this.valuesOf(expression.members.get(key)) }];
            case 'member':
                return this.member(expression.of, expression.key);
            case 'name':
                return this.lookUp(expression.name);
            case 'call':
                return this.call(expression.name, expression.args);
            case 'unknown':
                return NOT_KNOWN;
        }
    }
    member(of, key) {
        const keys = this.combine([key]).flat();
        return this.valuesOf(of).flatMap((value) => keys.flatMap((each) => memberOf(value, each)));
    }
    lookUp(name) {
        if (name === 'null')
            return [];
        if (name.startsWith('local.'))
            return this.locals.member(name.slice('local.'.length));
        return this.meanings.name(name) ?? NOT_KNOWN;
    }
    call(name, args) {
        const [first, second] = args;
        if (name === 'try' || name === 'coalesce')
            return args.flatMap((arg) => this.valuesOf(arg));
        // Their order is not kept, so that no item is found by its index.
        if (['concat', 'compact', 'flatten', 'toset', 'tolist'].includes(name))
            return args.flatMap((arg) => this.textsOf(arg));
        if (name === 'lookup')
            return this.member(first, second);
        if (name === 'join')
            return this.combine([first]).flatMap(([separator = deployment_pattern.UNKNOWN]) => this.valuesOf(second).flatMap((list) => join(separator, list)));
        const ofList = LIST_FUNCTIONS.get(name);
        if (ofList)
            return this.combine(args.slice(1)).flatMap((rest) => this.valuesOf(first).flatMap((list) => (isList(list) ? ofList(list, rest) : NOT_KNOWN)));
        return this.combine(args).flatMap((texts) => this.meanings.call(name, texts) ?? applyFunction(name, texts));
    }
    combine(parts) {
        return combine(parts.map((part) => this.textsOf(part)));
    }
}

// EXTERNAL MODULE: ./src/tools/terraform/hcl/expression.ts
var expression = __webpack_require__("./src/tools/terraform/hcl/expression.ts");
;// CONCATENATED MODULE: ./src/tools/terraform/given-environments.ts

const VARIABLE = /^((app|deploy|deployment|target|tf)_)?(env|environment|stage|workspace)(_?name)?$/i;
/** Whether a name holds the environment which is being deployed. */
function holdsEnvironment(name) {
    return name === 'terraform.workspace' || (name.startsWith('var.') && VARIABLE.test(name.slice('var.'.length)));
}
function environmentsIn({ blocks, name, value }, bindings) {
    const [[type, label = ''] = [], inner] = blocks;
    if (inner)
        return [];
    const given = (expression) => ({ value: expression, isDefault: type === 'variable' });
    if (type === undefined && name === 'inputs')
        return membersIn((0,expression.parseExpression)(value)).map(given);
    const variable = type === 'variable' && name === 'default' ? label : type === 'module' || !type ? name : '';
    return VARIABLE.test(variable) ? [given((0,expression.parseExpression)(value, bindings))] : [];
}
function membersIn(inputs) {
    if (inputs.type === 'call')
        return inputs.args.flatMap(membersIn);
    return inputs.type === 'object'
        ? [...inputs.members].flatMap(([key, value]) => (VARIABLE.test(key) ? value : []))
        : [];
}

// EXTERNAL MODULE: ./src/deployment/go-glob.ts
var go_glob = __webpack_require__("./src/deployment/go-glob.ts");
// EXTERNAL MODULE: ./src/environments/environments.ts
var environments = __webpack_require__("./src/environments/environments.ts");
;// CONCATENATED MODULE: ./src/tools/terraform/picked-files.ts






const USUAL = new environments.Environments();
const MOST_PICKED = 4;
/** Links the files that the pipeline picks by an environment's name. A unit is named by the directories of its path. */
class PickedFiles {
    builder;
    choices = new Map();
    given = new Map();
    constructor(builder) {
        this.builder = builder;
    }
    /** Lets a unit also read the files of the environments that its code names. An unknown part stands for any text. */
    give(unit, environments) {
        for (const name of environments)
            if (name !== PICKED)
                (0,multimap.append)(this.given, unit, plain(name));
    }
    /** `pattern` starts at the root, and has a `PICKED` part. */
    read(unit, pattern, place) {
        const { builder } = this;
        const [whole, parts] = [plain(pattern), pattern.split(PICKED)];
        const choices = this.choices.get(pattern) ??
            parts
                .slice(1, MOST_PICKED + 1)
                .map((_, at) => new Choice(builder, parts.slice(0, at + 1).join(deployment_pattern.UNKNOWN), parts.slice(at + 1).join(deployment_pattern.UNKNOWN)));
        this.choices.set(pattern, choices);
        const names = unit.path.split('/');
        for (const choice of choices)
            choice.add(names);
        const fits = parts.some((part) => part.includes(deployment_pattern.UNKNOWN)) ? fileOrDirectory(whole) : nameByName(whole);
        const covers = (path) => fits(path) &&
            choices.every((choice) => choice.allows(names, path) || this.given.get(unit)?.some((name) => choice.testFor(name)(path)));
        builder.readArea(unit, { directory: (0,deployment_pattern.fixedDirectory)(whole), covers });
        // Without its directory, so that a search of the parent directories is said once.
        const shown = (0,deployment_pattern.showPattern)((0,tree_paths.below)((0,deployment_pattern.fixedDirectory)(whole), whole));
        const message = `The pipeline picks one of ${shown}, so each counts as read by the units that have its name in their path, or by all where none has.`;
        builder.note(unit, 'unresolved', place, message);
    }
}
/** One picked part of a path, and the names of the units that read the path. */
class Choice {
    builder;
    before;
    after;
    names = new Set();
    fitting = new Map();
    existing = new Map();
    constructor(builder, before, after) {
        this.builder = builder;
        this.before = before;
        this.after = after;
    }
    add(names) {
        for (const name of names)
            this.names.add(name);
        this.fitting.clear();
    }
    /** A unit that belongs to no environment may be run with any. */
    allows(own, path) {
        const fitting = this.fitting.get(path) ?? [...this.names].filter((name) => this.testFor(name)(path));
        this.fitting.set(path, fitting);
        if (fitting.length === 0 || fitting.some((name) => own.includes(name)))
            return true;
        return !own.some((name) => USUAL.isPlausible(name) || this.hasFile(name));
    }
    hasFile(name) {
        const directory = (0,deployment_pattern.fixedDirectory)(`${this.before}${deployment_pattern.UNKNOWN}`);
        const exists = this.existing.get(name) ?? (0,file_tree.pathsUnder)(this.builder.tree, directory).some(this.testFor(name));
        this.existing.set(name, exists);
        return exists;
    }
    testFor(name) {
        return fileOrDirectory(`${this.before}${name}${this.after}`);
    }
}
/** Like `fileOrDirectory`, but each unknown part stays within one name. */
function nameByName(pattern) {
    const tests = pattern.split('/').map(deployment_pattern.compilePattern);
    return (path) => {
        const names = path.split('/');
        return names.length >= tests.length && tests.every((test, at) => test(names[at] ?? ''));
    };
}
function fileOrDirectory(pattern) {
    const [matches, inside] = [(0,deployment_pattern.compilePattern)(pattern), (0,deployment_pattern.compilePattern)(`${pattern}/${deployment_pattern.UNKNOWN}`)];
    return (path) => matches(path) || inside(path);
}

;// CONCATENATED MODULE: ./src/tools/terraform/reads.ts





const WILDCARD = /\*\*\/?|[*?]|\{[^{}]*\}|\[[^[\]]*\]/g;
/** A value as a directory of the tree and a path from there. Undefined for a path on the machine that runs it. */
function reads_anchor(directory, value) {
    // path.module is a path from the root module, so "./${path.module}" is the same place.
    const bare = value.replace(/^(\.\/+)+/, '');
    if (bare.startsWith(ROOT))
        return ['.', `.${bare.slice(1)}`];
    return /^[/~]/.test(value) || value === '' ? undefined : [directory, value];
}
function pathOf(directory, value) {
    const anchored = reads_anchor(directory, value);
    return anchored && (0,file_tree.resolvePath)(...anchored);
}
/** The words of a command, or of a provider's attribute, that could be paths. */
function wordsIn(value) {
    return [...new Set((asGlob(value) ?? value).split(/[\s"'=;|&<>()]+/))];
}
/** Makes the edges for the values that functions and attributes read. */
class Reads {
    builder;
    picked;
    constructor(builder) {
        this.builder = builder;
        this.picked = new PickedFiles(builder);
    }
    /** A relative value starts at `directory`. */
    link(unit, role, directory, value, place) {
        const { builder } = this;
        if (role === 'mention')
            return wordsIn(value).forEach((word) => this.linkMention(unit, directory, word, place));
        const glob = asGlob(value);
        if (glob !== undefined)
            return this.link(unit, 'glob', directory, glob, place);
        const text = role === 'glob' && value.includes(deployment_pattern.UNKNOWN) ? value.replace(WILDCARD, deployment_pattern.UNKNOWN) : value;
        const [anchored, path] = [reads_anchor(directory, plain(text)), pathOf(directory, text)];
        if (!anchored)
            return;
        if (isPicked(text))
            return path === undefined ? undefined : this.picked.read(unit, path, place);
        if (text.includes(deployment_pattern.UNKNOWN))
            (0,deployment_pattern.readPattern)(builder, unit, ...anchored, place);
        else if (role === 'glob' && path !== undefined && (0,go_glob.isGlob)(path))
            builder.readArea(unit, (0,go_glob.globArea)(path));
        else if (role === 'file' && path !== undefined)
            builder.require(unit, '.', path, place);
        else
            builder.read(unit, path);
    }
    /** A word is read if it names something. */
    linkMention(unit, directory, word, place) {
        const { builder } = this;
        const path = word.startsWith(deployment_pattern.UNKNOWN) ? undefined : pathOf(directory, word);
        if (path === undefined)
            return;
        if (/[*?]/.test(path) && !path.includes(deployment_pattern.UNKNOWN))
            return /[./]/.test(word) ? builder.readArea(unit, (0,go_glob.globArea)(path)) : undefined;
        const named = path.includes(deployment_pattern.UNKNOWN) ? (0,deployment_pattern.fixedDirectory)(path) : path;
        // A variable in a name is common. Only with an extension after it is it likely to be a file's.
        if (isPicked(word) && word.includes('/') && /\.(tfvars|ya?ml|json|hcl|tfbackend)$/.test(word))
            return this.link(unit, 'glob', directory, word, place);
        // "${path.module}" alone is where a program runs, and is no reason to read all below it.
        if ((0,file_tree.isWithin)(unit.path, named) || (0,file_tree.isWithin)(directory, named))
            return;
        if (!builder.exists(named))
            return void unit.files.push(named);
        const chart = builder.find('helm', named);
        if (chart)
            unit.uses.push(chart);
        else
            builder.read(unit, named);
    }
}
/** Whether a value has a picked part, and enough around it to tell where the file is. */
function isPicked(value) {
    if (!value.includes(PICKED) || value === PICKED || value.includes('/..', value.indexOf(deployment_pattern.UNKNOWN)))
        return false;
    // At the start and before a slash, it may as well be a directory anywhere.
    return value.startsWith(PICKED) ? !value.startsWith(`${PICKED}/`) : !value.startsWith(deployment_pattern.UNKNOWN);
}

// EXTERNAL MODULE: ./src/text/decode.ts
var decode = __webpack_require__("./src/text/decode.ts");
// EXTERNAL MODULE: ./src/text/lines.ts
var text_lines = __webpack_require__("./src/text/lines.ts");
// EXTERNAL MODULE: ./src/yaml/documents.ts
var documents = __webpack_require__("./src/yaml/documents.ts");
// EXTERNAL MODULE: ./src/tools/terraform/hcl/body.ts
var body = __webpack_require__("./src/tools/terraform/hcl/body.ts");
// EXTERNAL MODULE: ./src/tools/terraform/hcl/scan.ts
var scan = __webpack_require__("./src/tools/terraform/hcl/scan.ts");
;// CONCATENATED MODULE: ./src/tools/terraform/references.ts







const HASHES = ['base64', 'md5', 'sha1', 'sha256', 'sha512', 'base64sha256', 'base64sha512'];
const FUNCTIONS = new Map([
    ...['file', 'templatefile', 'read_tfvars_file', 'sops_decrypt_file'].map((name) => [name, 'file']),
    ...HASHES.map((hash) => [`file${hash}`, 'file']),
    ['fileexists', 'optional'],
    ['mark_as_read', 'optional'],
    ['fileset', 'glob'],
    ['mark_glob_as_read', 'glob'],
    ['read_terragrunt_config', 'config'],
    ['run_cmd', 'command'],
]);
/** By the type of the innermost block and the attribute's name. */
const ATTRIBUTES = new Map([
    ['module.source', 'module'],
    ['terraform.source', 'source'],
    ['unit.source', 'unit'],
    ['stack.source', 'unit'],
    ['include.path', 'include'],
    ['dependency.config_path', 'dependency'],
    ['dependencies.paths', 'dependency'],
    ['extra_arguments.required_var_files', 'file'],
    ['extra_arguments.optional_var_files', 'optional'],
    ['terraform.include_in_copy', 'glob'],
]);
/** Attributes in which providers, provisioners and hooks take a path that need not start with `path.module`. */
const PATH_ATTRIBUTE = /^(source(_dir|_file)?|chart|filename|scripts?|command|program|execute|arguments|context|pattern)$/;
/** These name what is written, or where a program runs. */
const NOT_READ = /^(output_path|destination|working_dir|excludes)$/;
const PATH_FUNCTION = /^(find_in_parent_folders|get_(repo_root|path_to_repo_root|(parent_|original_)?terragrunt_dir))$/;
function readHcl(bytes) {
    const decoded = (0,documents.textOrFailure)(bytes);
    if (typeof decoded !== 'string')
        return { references: [], locals: new Map(), environments: [], failure: decoded };
    const text = (0,decode.stripBom)(decoded);
    // A body in the native syntax cannot start with a brace.
    const isJson = /^\s*\{/.test(text);
    const { attributes, problem } = isJson ? (0,body.attributesOfJson)(text) : nativeAttributes(text);
    const lines = new text_lines.LineIndex(text);
    const lineAt = (offset) => (isJson ? undefined : lines.lineAt(offset));
    const references = [];
    const locals = new Map();
    const environments = [];
    const loops = new Map(attributes
        .filter(({ blocks, name }) => blocks.length === 1 && name === 'for_each')
        .map(({ blocks, value }) => [blocks[0], (0,expression.itemOf)((0,expression.parseExpression)(value))]));
    for (const attribute of attributes) {
        const { blocks, name, value, offset } = attribute;
        const each = name === 'for_each' && blocks.length === 1 ? undefined : loops.get(blocks[0]);
        const bindings = new Map(each && ['each.key', 'each.value'].map((name) => [name, each]));
        const add = (role, tokens, at, bound) => references.push({ role, value: (0,expression.parseExpression)(tokens, bound), line: lineAt(at), label: blocks[0]?.[1] });
        const role = roleOf(attribute);
        if (role)
            add(role, value, offset, bindings);
        if (blocks.length === 1 && blocks[0]?.[0] === 'locals')
            locals.set(name, (0,expression.parseExpression)(value));
        environments.push(...environmentsIn(attribute, bindings));
        const mentions = !role && !NOT_READ.test(name) && blocks[0]?.[0] !== 'locals';
        findReads(value, add, bindings, mentions, false);
    }
    const failure = problem && { reason: `does not parse (${problem.message})`, line: lineAt(problem.offset) };
    return { references, locals, environments, failure };
}
function nativeAttributes(text) {
    const { tokens, problem } = (0,scan.scanHcl)(text);
    return { attributes: (0,body.attributesOf)(tokens), problem };
}
function roleOf({ blocks, name }) {
    const [outer, inner] = [blocks[0]?.[0], blocks.at(-1)?.[0]];
    const role = ATTRIBUTES.get(`${inner}.${name}`);
    if (role === 'module' && outer === 'run')
        return 'test-module';
    if (role && (blocks.length === 1 || inner === 'extra_arguments'))
        return role;
    const takesPaths = outer === 'resource' || outer === 'data' || (outer === 'terraform' && inner !== 'required_providers');
    return takesPaths && PATH_ATTRIBUTE.test(name) ? 'mention' : undefined;
}
/** Finds the calls that read files and, with `mentions`, the other strings that start from a known directory. */
function findReads(tokens, add, outer, mentions, guarded) {
    const loop = (0,expression.loopOf)(tokens);
    const bindings = loop ? new Map(outer).set(loop.item, (0,expression.itemOf)((0,expression.parseExpression)(loop.collection, outer))) : outer;
    const conditional = guarded || !!loop || tokens.some((token) => (0,expression.isMark)(token, '?'));
    tokens.forEach((token, index) => {
        if (token.type === 'template') {
            const groups = token.parts.filter((part) => typeof part !== 'string');
            const isPath = mentions && groups.some((group) => isDirectoryName(group.tokens));
            if (isPath)
                add('mention', [token], token.offset, bindings);
            for (const group of groups)
                findReads(group.tokens, add, bindings, mentions && !isPath, conditional);
        }
        if (token.type !== 'group')
            return;
        const callee = tokens[index - 1];
        const name = token.open === '(' && callee?.type === 'word' && !(0,expression.isMark)(tokens[index - 2], ':') ? callee.text : '';
        const role = FUNCTIONS.get(name);
        if (role) {
            const [first = [], second] = (0,expression.splitArguments)(token.tokens);
            const path = name === 'fileset' && second ? [joined(first, second)] : first;
            const optional = role === 'file' && conditional;
            add(optional ? 'optional' : role, path, token.offset, bindings);
        }
        else if (name === 'find_in_parent_folders' && mentions && callee)
            add('mention', [callee, token], token.offset, bindings);
        findReads(token.tokens, add, bindings, mentions && !role, conditional || name === 'try' || name === 'can');
    });
}
function isDirectoryName([first, second]) {
    if (first?.type !== 'word')
        return false;
    if (first.text === 'abspath' && second?.type === 'group')
        return isDirectoryName(second.tokens);
    return first.text === 'path' || first.text === 'local' || PATH_FUNCTION.test(first.text);
}
/** The template "${directory}/${pattern}". */
function joined(directory, pattern) {
    const inserted = (tokens) => ({ type: 'group', open: '${', tokens, offset: 0 });
    return { type: 'template', parts: [inserted(directory), '/', inserted(pattern)], offset: 0 };
}

;// CONCATENATED MODULE: ./src/tools/terraform/modules.ts









const SOURCE = /(^|\/)[^./][^/]*\.(tf|tofu)(\.json)?$/;
const TEST = /\.(tftest|tofutest|tfmock)\.(hcl|json)$/;
const ROOT_INPUT = /\.tfvars(\.json)?$|\.tfbackend$|(^|\/)(\.terraform\.lock\.hcl|[^/]*backend[^/]*\.(hcl|conf))$/;
/** The variable files that Terraform loads without being told. */
const AUTOMATIC = /(^|\/)(terraform|[^/]+\.auto)\.tfvars(\.json)?$/;
/** The Terraform modules of a tree. */
class Modules {
    builder;
    reads;
    rootReads = new Map();
    calls = new Map();
    environments = new Map();
    units = [];
    constructor(builder, reads) {
        this.builder = builder;
        this.reads = reads;
    }
    /** Adds a unit for each directory of Terraform files. Charts must be in the builder already. */
    static async link(builder, reads) {
        const modules = new Modules(builder, reads);
        const candidates = builder.tree.paths.filter((path) => /\.t(f|ofu)/.test(path) && !/(^|\/)\.terra[\w-]+\//.test(path));
        const sources = candidates.filter((path) => SOURCE.test((0,tree_paths.nameOf)(path)));
        const byDirectory = (0,multimap.groupBy)(sources, tree_paths.parentOf);
        for (const [directory, paths] of byDirectory) {
            const main = paths.reduce((first, path) => ((0,tree_paths.nameOf)(path) === 'main.tf' ? path : first));
            modules.units.push(builder.add('terraform', directory, main));
        }
        const tests = candidates.filter((path) => TEST.test(path));
        for (const path of tests)
            byDirectory.get(modules.nearest(path)?.path ?? '')?.push(path);
        const variables = candidates.filter((path) => AUTOMATIC.test(path) && byDirectory.has((0,tree_paths.parentOf)(path)));
        for (const path of variables)
            byDirectory.get((0,tree_paths.parentOf)(path))?.push(path);
        const files = await builder.sources.load([...sources, ...tests, ...variables], readHcl);
        for (const unit of modules.units)
            modules.linkModule(unit, byDirectory.get(unit.path) ?? [], files);
        return modules;
    }
    /** Call this once all callers are known: a module that nothing calls is a root. */
    linkRoots(roots) {
        for (const unit of this.units.filter((module) => roots.has(module))) {
            const covers = (path) => (TEST.test(path) || ROOT_INPUT.test(path)) && this.nearest(path) === unit;
            this.builder.readArea(unit, { directory: unit.path, covers });
            this.linkRootReads(unit, unit, [unit.path]);
        }
    }
    /** Gives `unit` what `root` and the modules below it read by paths that start at the root. */
    linkRootReads(unit, root, directories) {
        const modules = new Set(this.rootReads.size > 0 ? [root] : []);
        for (const module of modules) {
            for (const called of this.calls.get(module) ?? [])
                modules.add(called);
            for (const { role, value, place } of this.rootReads.get(module) ?? []) {
                const lenient = role === 'file' && (directories.length > 1 || module !== root) ? 'optional' : role;
                for (const directory of directories)
                    this.reads.link(unit, lenient, directory, value, place);
            }
        }
        // The default of a called module counts only where nothing is passed.
        const given = [...modules].flatMap((module) => this.environments.get(module) ?? []);
        const passed = given.filter(({ isDefault }) => !isDefault);
        const inUse = passed.length > 0 ? [...passed, ...(this.environments.get(root) ?? [])] : given;
        this.reads.picked.give(unit, inUse.map(({ name }) => name));
    }
    nearest(path) {
        return this.builder.find('terraform', (0,tree_paths.ancestorsOf)(path).find((parent) => this.builder.find('terraform', parent)));
    }
    linkModule(unit, paths, files) {
        const { builder } = this;
        const covers = (path) => (0,tree_paths.parentOf)(path) === unit.path && SOURCE.test((0,tree_paths.nameOf)(path));
        builder.readArea(unit, { directory: unit.path, covers });
        const locals = new Map(paths.flatMap((path) => [...(files.get(path)?.locals ?? [])]));
        const names = new Map([
            ['path.module', [absolute(unit.path)]],
            ['path.root', ['.']],
            ['path.cwd', ['.']],
        ]);
        const meaningOf = (name) => (holdsEnvironment(name) ? [PICKED] : names.get(name));
        const evaluator = new Evaluator({ locals, name: meaningOf, call: () => undefined });
        for (const file of paths) {
            const { references = [], environments = [], failure } = files.get(file) ?? {};
            for (const { value, isDefault } of environments)
                for (const name of evaluator.textsOf(value))
                    (0,multimap.append)(this.environments, unit, { name, isDefault });
            if (AUTOMATIC.test(file))
                continue;
            if (failure)
                builder.widen(unit, 'unresolved', { file, line: failure.line }, `The file ${failure.reason}`);
            for (const { role, value, line } of references)
                for (const text of evaluator.textsOf(value))
                    this.linkValue(unit, role, text, { file, line });
        }
    }
    linkValue(unit, role, value, place) {
        if (role === 'module' || role === 'test-module')
            return this.linkCall(unit, role, plain(value), place);
        if (role !== 'file' && role !== 'optional' && role !== 'glob' && role !== 'mention')
            return;
        const paths = role === 'mention' ? wordsIn(value).filter((word) => /[./]|^[\w-]+$/.test(word)) : [value];
        for (const path of paths) {
            const text = asGlob(path) ?? path;
            const isAnchored = !isPicked(text) && (text.startsWith(ROOT) || text.startsWith(deployment_pattern.UNKNOWN));
            if (isAnchored || (role !== 'mention' && TEST.test(place.file)))
                this.reads.link(unit, role, unit.path, path, place);
            else
                (0,multimap.append)(this.rootReads, unit, { role, value: path, place });
        }
    }
    linkCall(unit, role, source, place) {
        const { builder } = this;
        const value = source.replaceAll('\\', '/');
        if (!/^\.\.?(\/|$)/.test(value) && !value.startsWith(deployment_pattern.UNKNOWN) && !value.startsWith(ROOT))
            return builder.note(unit, 'remote', place, 'A module is fetched from elsewhere.');
        const called = findModules(builder, unit, unit.path, value, place);
        for (const module of called) {
            (0,multimap.append)(this.calls, unit, module);
            // An example that a test runs calls the module under test in turn, and stays a root.
            const isHelper = role === 'module' || /^tests?\//.test(module.path.slice((0,tree_paths.childOf)(unit.path, '').length));
            if (isHelper && !value.includes(deployment_pattern.UNKNOWN))
                builder.include(unit, module);
            else if (isHelper)
                unit.uses.push(module);
        }
    }
}
/** The modules that a local source can mean. One that means none is broken, and stays an edge to its path. */
function findModules(builder, unit, directory, value, place) {
    const anchored = reads_anchor(directory, value);
    if (!anchored)
        return [];
    if (value.includes(deployment_pattern.UNKNOWN)) {
        const known = unit.areas.length;
        (0,deployment_pattern.readPattern)(builder, unit, ...anchored, place);
        return builder.unitsIn(unit.areas.slice(known), 'terraform');
    }
    const module = builder.find('terraform', builder.follow(unit, pathOf(directory, value)));
    if (module)
        return [module];
    const [start, reference] = value.startsWith(ROOT) ? ['.', (0,file_tree.resolvePath)(...anchored) ?? anchored[1]] : anchored;
    builder.require(unit, start, reference, place, 'a module');
    return [];
}

;// CONCATENATED MODULE: ./src/tools/terraform/terragrunt-scope.ts







const CONFIG_NAME = 'terragrunt.hcl';
/** The variables that hold a place on the machine, and not a name. */
const PLACE_VARIABLE = /(^|_)(HOME|PWD|DIR|DIRECTORY|FOLDER|PATH|ROOT|FILE)$|^GITHUB_WORKSPACE$/i;
/** What names and functions mean in the files that one Terragrunt unit reads. */
class UnitScope {
    builder;
    files;
    unit;
    /** The files that the unit includes, by the label of the block. */
    included = new Map();
    evaluators = new Map();
    nesting = { depth: 0 };
    constructor(builder, files, unit) {
        this.builder = builder;
        this.files = files;
        this.unit = unit;
    }
    evaluatorOf(visit) {
        const key = `${visit.file}\0${visit.directory}`;
        const evaluator = this.evaluators.get(key) ??
            new Evaluator({
                locals: this.files.get(visit.file)?.locals ?? new Map(),
                name: (name) => this.exposed(name),
                call: (name, args) => this.call(visit, name, args),
            }, this.nesting);
        this.evaluators.set(key, evaluator);
        return evaluator;
    }
    /** The file that a path of `include` or `read_terragrunt_config` means. */
    configAt(directory, value) {
        const path = pathOf(directory, value);
        return this.builder.find('terragrunt', path)?.file ?? path;
    }
    exposed(name) {
        const files = name.startsWith('include.') ? this.included.get(name.slice('include.'.length)) : undefined;
        return files?.map((file) => this.configOf({ file, directory: this.unit.path }));
    }
    configOf(visit) {
        return membersOf({ locals: this.evaluatorOf(visit).locals });
    }
    call({ file, directory }, name, args) {
        const [first, second] = args;
        const between = (from, to) => external_node_path_.posix.relative(`/${from}`, `/${to}`) || '.';
        // In the unit's own file, these functions speak of the files that it includes.
        const parents = () => {
            const labelled = first === undefined ? undefined : this.included.get(first);
            const included = labelled ?? [...this.included.values()].flat();
            return (file === this.unit.file && included.length > 0 ? included : [file]).map(tree_paths.parentOf);
        };
        if (name === 'find_in_parent_folders')
            return this.findInParents(directory, first ?? CONFIG_NAME, second);
        if (name === 'get_env')
            return PLACE_VARIABLE.test(first ?? '') ? NOT_KNOWN : [PICKED];
        if (name === 'get_repo_root')
            return [ROOT];
        if (name === 'get_terragrunt_dir')
            return [absolute(directory)];
        if (name === 'get_original_terragrunt_dir')
            return [absolute(this.unit.path)];
        if (name === 'get_path_to_repo_root')
            return [between(directory, '.')];
        if (name === 'get_path_from_repo_root')
            return [directory];
        if (name === 'get_parent_terragrunt_dir')
            return parents().map(absolute);
        if (name === 'path_relative_to_include')
            return parents().map((parent) => between(parent, directory));
        if (name === 'path_relative_from_include')
            return parents().map((parent) => between(directory, parent));
        if (name !== 'read_terragrunt_config')
            return undefined;
        const read = this.configAt(directory, first ?? deployment_pattern.UNKNOWN);
        return read && this.files.has(read) ? [this.configOf({ file: read, directory: (0,tree_paths.parentOf)(read) })] : NOT_KNOWN;
    }
    /** The places that were tried count as read, since a file that comes to be in one of them would win. */
    findInParents(directory, name, fallback) {
        if (name.includes(deployment_pattern.UNKNOWN))
            return (0,tree_paths.ancestorsOf)(directory).map((parent) => absolute((0,tree_paths.childOf)(parent, name)));
        for (const parent of (0,tree_paths.ancestorsOf)(directory)) {
            const path = pathOf(parent, name);
            if (path !== undefined && this.builder.exists(path))
                return [absolute(path)];
            if (path !== undefined)
                this.unit.files.push(path);
        }
        return [fallback ?? absolute(name)];
    }
}

;// CONCATENATED MODULE: ./src/tools/terraform/terragrunt.ts








const NAMES = [CONFIG_NAME, 'terragrunt.hcl.json', 'terragrunt.stack.hcl'];
/** Adds a unit for each Terragrunt unit and stack. */
async function linkTerragrunt(builder, modules, reads) {
    const configs = builder.tree.paths.filter((path) => /\.hcl(\.json)?$/.test(path) && !path.includes('.terragrunt-cache/'));
    const own = configs.filter((path) => NAMES.includes((0,tree_paths.nameOf)(path)));
    if (own.length === 0)
        return;
    const files = await builder.sources.load(configs.filter((path) => !path.endsWith('.lock.hcl')), readHcl);
    const unitOf = (file) => builder.find('terragrunt', (0,tree_paths.parentOf)(file)) ?? builder.add('terragrunt', (0,tree_paths.parentOf)(file), file);
    const units = own.map(unitOf);
    const links = own.map((file) => new UnitLinks(builder, modules, reads, files, unitOf(file), file));
    for (const link of links)
        link.followAll();
    // A parent configuration is not run itself, so what it would mean in its own directory does not count.
    const parents = new Set(links.flatMap((link) => [...link.scope.included.values()].flat()));
    for (const unit of units.filter(({ file }) => parents.has(file))) {
        unit.standalone = false;
        for (const list of [unit.areas, unit.uses, unit.problems])
            list.length = 0;
    }
}
class UnitLinks {
    builder;
    modules;
    reads;
    files;
    unit;
    scope;
    visits = new Map();
    constructor(builder, modules, reads, files, unit, file) {
        this.builder = builder;
        this.modules = modules;
        this.reads = reads;
        this.files = files;
        this.unit = unit;
        this.scope = new UnitScope(builder, files, unit);
        this.visits.set(file, { file, directory: unit.path });
    }
    followAll() {
        const { builder, unit } = this;
        // Terragrunt copies the unit's directory over the module, so all of it counts but other units.
        const isOwn = (path) => (0,tree_paths.ancestorsOf)(path).find((parent) => builder.find('terragrunt', parent)) === unit.path;
        builder.readArea(unit, { directory: unit.path, covers: (path) => !(0,tree_paths.isDocumentation)(path) && isOwn(path) });
        const inPlace = builder.find('terraform', unit.path);
        if (inPlace)
            this.useModule(inPlace, true);
        for (const visit of this.visits.values()) {
            const { file } = visit;
            const { references = [], environments = [], failure } = this.files.get(file) ?? {};
            if (failure)
                builder.widen(unit, 'unresolved', { file, line: failure.line }, `The file ${failure.reason}`);
            const evaluator = this.scope.evaluatorOf(visit);
            for (const reference of references.toSorted((a, b) => +(b.role === 'include') - +(a.role === 'include'))) {
                const { role, value, line } = reference;
                if (role === 'command')
                    builder.widen(unit, 'plugin', { file, line }, 'run_cmd may read anything');
                else
                    for (const text of evaluator.textsOf(value))
                        this.link(reference, text, visit, { file, line });
            }
            for (const { value } of environments)
                this.reads.picked.give(unit, evaluator.textsOf(value));
        }
    }
    link({ role, label }, value, { directory, file }, place) {
        const { unit } = this;
        if (role === 'source' || role === 'unit')
            return this.linkSource(role, plain(value), directory, place);
        if (role === 'include' || role === 'config')
            return this.linkConfig(role, value, directory, place, label);
        if (role === 'dependency')
            return this.linkDependency(plain(value), directory, place);
        if (role !== 'file' && role !== 'optional' && role !== 'glob' && role !== 'mention')
            return;
        // Terraform's own functions start at the file that calls them, even an included one.
        const starts = new Set([directory, (0,tree_paths.parentOf)(file)]);
        for (const start of starts)
            this.reads.link(unit, role === 'file' && starts.size > 1 ? 'optional' : role, start, value, place);
    }
    linkConfig(role, value, directory, place, label = '') {
        const { builder, unit } = this;
        const known = unit.areas.length;
        const [named, path] = [pathOf(directory, value), this.scope.configAt(directory, value)];
        if (path !== named)
            builder.read(unit, path);
        else
            this.reads.link(unit, role === 'include' ? 'file' : 'optional', directory, value, place);
        const areas = unit.areas.slice(known).filter((area) => area.covers && !area.guess);
        // Which of the picked files are this unit's shows only once all units are linked.
        const fits = isPicked(value) && named !== undefined ? (0,deployment_pattern.compilePattern)(plain(named)) : undefined;
        const possible = value.includes(deployment_pattern.UNKNOWN)
            ? [...this.files.keys()].filter((file) => fits?.(file) ?? areas.some((area) => area.covers?.(file)))
            : [path];
        for (const file of possible) {
            if (file === undefined || this.visits.has(file))
                continue;
            this.visits.set(file, { file, directory: role === 'include' ? directory : (0,tree_paths.parentOf)(file) });
            if (role === 'include' && file === path)
                (0,multimap.append)(this.scope.included, label, file);
        }
    }
    /** A dependency's outputs are this unit's inputs. It stays a target of its own. */
    linkDependency(value, directory, place) {
        const { builder, unit } = this;
        const path = builder.follow(unit, pathOf(directory, value));
        const other = builder.find('terragrunt', path && NAMES.includes((0,tree_paths.nameOf)(path)) ? (0,tree_paths.parentOf)(path) : path);
        if (other)
            return void unit.uses.push(other);
        const known = unit.areas.length;
        this.reads.link(unit, 'file', directory, value, place);
        builder.useUnitsIn(unit, unit.areas.slice(known), 'terragrunt');
    }
    linkSource(role, source, directory, place) {
        const { builder, unit } = this;
        const value = source.replace(/^file:\/\//, '');
        const isPath = value.startsWith(ROOT) || /^\.\.?(\/|$)/.test(value) || value.startsWith(deployment_pattern.UNKNOWN);
        const isRemote = /\?ref=|::|\.git\/\//.test(value) || (!isPath && !builder.exists(pathOf(directory, value)));
        if (isRemote)
            return builder.note(unit, 'remote', place, 'A module is fetched from elsewhere.');
        const template = role === 'unit' ? builder.find('terragrunt', pathOf(directory, value)) : undefined;
        if (template)
            return builder.include(unit, template);
        if (role === 'unit')
            return this.linkDependency(value, directory, place);
        for (const module of findModules(builder, unit, directory, value, place))
            this.useModule(module, !value.includes(deployment_pattern.UNKNOWN));
    }
    useModule(module, certain) {
        if (certain)
            this.builder.include(this.unit, module);
        else
            this.unit.uses.push(module);
        this.modules.linkRootReads(this.unit, module, [module.path, this.unit.path]);
    }
}

;// CONCATENATED MODULE: ./src/tools/terraform/tool.ts




/** Terraform or OpenTofu, and Terragrunt. They are scoped, and never rendered. */
const terraform = {
    async link(builder) {
        const reads = new Reads(builder);
        const modules = await Modules.link(builder, reads);
        await linkTerragrunt(builder, modules, reads);
        return (roots) => modules.linkRoots(roots);
    },
    target: {
        type: 'terraform',
        valuesFiles: ({ path, areas }, tree) => (0,file_tree.pathsUnder)(tree, path).filter((file) => file.includes('.tfvars') && areas.some((area) => area.directory === path && area.covers?.(file))),
    },
};


/***/ })

};
