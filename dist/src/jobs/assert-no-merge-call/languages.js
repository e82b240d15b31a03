export const id = "src/jobs/assert-no-merge-call/languages";
export const ids = ["src/jobs/assert-no-merge-call/languages"];
export const modules = {

/***/ "./src/jobs/assert-no-merge-call/languages/babel.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   errorOffset: () => (/* binding */ errorOffset),
/* harmony export */   siteOf: () => (/* binding */ siteOf)
/* harmony export */ });
/** Babel leaves out the offsets only of nodes that were not parsed from text. */
const siteOf = ({ start, end }) => ({ start: start ?? 0, end: end ?? 0 });
/** The offset of the syntax error that Babel threw. */
const errorOffset = (error) => error.pos ?? 0;


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/languages/csharp.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readArguments: () => (/* binding */ readArguments),
/* harmony export */   readCSharp: () => (/* binding */ readCSharp),
/* harmony export */   readGroovy: () => (/* binding */ readGroovy)
/* harmony export */ });
/* harmony import */ var _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/jobs/assert-no-merge-call/model/syntax.ts");
/* harmony import */ var _tolerant_reader_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/jobs/assert-no-merge-call/languages/tolerant-reader.ts");


const MODIFIERS = /(?:(?:public|private|protected|internal|static|readonly|const|async|override|virtual|sealed|partial|required|using|final)\s+){0,6}/y;
const DECLARATION = /(?!(?:await|return|new|throw|else|yield|case|in|is|do|goto)\b)([\w.]{1,99}(?:<[\w\s,.<>?[\]]{0,200}>)?[?[\]]{0,4})[ \t]+(\w{1,99})(?:<[\w, ]{1,50}>)?\s{0,99}(\(|=>|=(?!=)|in\b|(?=[;{]))/y;
/** Reads C#. Other languages with braces come close enough to be read this way where their own parser gives up. */
const readCSharp = (source) => new BraceReader(source, 'csharp').read();
const readGroovy = (source) => new BraceReader(source, 'groovy').read();
/** The expressions between the brackets at `site`. */
const readArguments = (source, { start, end }) => new BraceReader(source.slice(0, end), 'rust').argumentsAt(start);
class BraceReader extends _tolerant_reader_js__WEBPACK_IMPORTED_MODULE_1__.TolerantReader {
    dialect;
    constructor(source, dialect) {
        super(source);
        this.dialect = dialect;
    }
    argumentsAt(start) {
        this.at = start + 1;
        return this.items(/[)\]}]$/y);
    }
    skip() {
        for (;;) {
            if (this.eat('/*'))
                this.until('*/');
            else if (!this.take(/\s+|\/\/[^\n]*|#[!a-z][^\n]*/y))
                return;
        }
    }
    statement() {
        const start = this.at;
        const isMember = /p(ublic|rivate|rotected)|internal|static|const/.test(this.takeText(MODIFIERS));
        const [, type, key = '', follows] = this.take(DECLARATION) ?? [];
        if (type === undefined)
            return this.expression();
        if (follows === '(')
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.defineMember(key, this.functionFrom(parametersIn(this.parenthesized())));
        if (/^(class|struct|interface|namespace|record|enum)$/.test(type))
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.NOTHING;
        if (this.take(/\{ *get;[\w ;]{0,40}\}/y) && this.take(/ *=/y))
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.defineMember(key, _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.typed(type, this.expression()));
        const initial = follows ? this.expression() : _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.NOTHING;
        const value = _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.typed(/^(var|def|val|let)$/.test(type) ? undefined : type, follows === 'in' ? _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.member(initial, _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.ELEMENT) : asCreation(initial, type));
        const site = { start, end: this.at };
        return isMember ? _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.defineMember(key, value, site) : _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.assign(_model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.name(key), value, site);
    }
    special() {
        const start = this.at;
        const raw = this.take(/(\$*)("{3,9}|''')/y);
        if (raw)
            return this.interpolated(raw[2], this.dialect === 'groovy' ? '${' : raw[1] === '$' ? '{' : undefined, false);
        const rust = this.dialect === 'rust' ? this.take(/r(#*)"/y) : undefined;
        if (rust)
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.text(this.until(`"${rust[1]}`));
        const prefix = this.take(/([$@]{0,2})"/y)?.[1];
        if (prefix !== undefined)
            return this.interpolated('"', prefix.includes('$') ? '{' : this.dialect === 'groovy' ? '${' : undefined, !prefix.includes('@'));
        const quoted = this.take(/'((?:[^'\\\n]|\\.){0,999})'/y)?.[1];
        if (quoted !== undefined)
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.text(quoted);
        if (this.dialect === 'groovy' && this.eat('`'))
            return this.interpolated('`', '${');
        if (this.take(/new\b\s*/y))
            return this.creation(start);
        const lambda = this.take(/(?:async\s+)?(?:(\w{1,99})|\(([\w\s,]{0,200})\))\s{0,9}(?==>)/y);
        if (lambda)
            return this.functionFrom(parametersIn(lambda[1] ?? lambda[2] ?? ''));
        if (this.take(/(?:foreach|using|for|while|switch|catch|lock)\s{0,9}\(/y))
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.opaque(this.statements(/\)/y));
        if (this.take(/if\s{0,9}\(/y))
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.block([...this.statements(/\)/y), _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.optional([this.expression()])]);
        if (!this.eat('{'))
            return undefined;
        if (this.peek(/\s{0,99}"[^"\n]{0,99}",/y))
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.list(this.items(/\}/y));
        return this.peek(/\s{0,99}"[^"\n]{0,99}":/y) ? _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.block(this.items(/\}/y)) : _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.opaque(this.statements(/\}/y));
    }
    suffix(callee, start) {
        this.take(/<[\w ,.<>?[\]]{1,200}>(?=\()/y);
        if (this.dialect === 'rust')
            this.take(/!(?=\()|\?/y);
        if (this.dialect !== 'groovy' || callee.kind !== 'name' || !this.peek(/ +(["']|\w+: )/y))
            return undefined;
        // Groovy calls without parentheses, as in a pipeline's `sh '…'`.
        const { items, entries } = this.bareItems(/ *,/y);
        return _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.call(callee, [...items, { kind: 'map', entries, named: true }], { start, end: this.at });
    }
    creation(start) {
        const [, path = '', brackets] = this.take(/([\w.]*)(?:<[\w ,.<>?[\]]{0,200}>)?(\[\d*\])?/y) ?? [];
        const args = this.eat('(') ? this.items(/\)/y) : [];
        const initial = this.take(/\s{0,99}\{/y) ? this.items(/\}/y) : [];
        const entries = initial.flatMap((item) => item.kind === 'assign' && 'name' in item.target ? [[item.target.name, item.value]] : []);
        const elements = initial.filter((item) => item.kind !== 'assign');
        const type = path.slice(path.lastIndexOf('.') + 1);
        if (brackets ?? (type === 'List' || elements.some((item) => (0,_tolerant_reader_js__WEBPACK_IMPORTED_MODULE_1__.constantOf)(item) !== undefined)))
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.list([...args, ...elements]);
        const properties = entries.length > 0 ? [{ kind: 'map', entries }] : [];
        return _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.call(_model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.name(type), [...args, ...properties, ...elements], { start, end: this.at }, true);
    }
    parenthesized() {
        const start = this.at;
        this.items(/\)/y);
        return this.source.slice(start, Math.min(this.at - 1, start + 2000));
    }
    functionFrom(parameters) {
        const body = this.take(/\s{0,99}=>/y)
            ? this.expression()
            : this.take(/\s{0,99}\{/y)
                ? _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.opaque(this.statements(/\}/y))
                : _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.NOTHING;
        return { kind: 'function', parameters, body };
    }
}
/** `new(…)` takes its class from the declaration. */
function asCreation(value, type) {
    return value.kind === 'call' && value.callee.kind === 'name' && value.callee.name === ''
        ? { ...value, callee: _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.name(type) }
        : value;
}
function parametersIn(written) {
    return written
        .replace(/<[^<>]*>/g, (generic) => generic.replaceAll(',', ''))
        .split(',')
        .flatMap((parameter) => {
        const [declared = '', fallback] = parameter.split('=');
        const words = declared.trim().split(/\s+/);
        const key = words.at(-1);
        if (!key)
            return [];
        const literal = /"(.*)"/.exec(fallback ?? '')?.[1];
        const rest = words[0] === 'params' ? 'list' : undefined;
        return [{ name: key, type: words.at(-2), rest, fallback: literal === undefined ? undefined : _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.text(literal) }];
    });
}


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/languages/cursor.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cursor: () => (/* binding */ Cursor)
/* harmony export */ });
/* harmony import */ var _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/jobs/assert-no-merge-call/model/syntax.ts");

const MAX_DEPTH = 200;
/** A place in a text that only moves forward, which keeps the readers built on it linear. */
class Cursor {
    source;
    at = 0;
    parseErrorAt;
    depth = 0;
    pending = [];
    constructor(source) {
        this.source = source;
    }
    get done() {
        return this.at >= this.source.length;
    }
    sees(literal) {
        return this.source.startsWith(literal, this.at);
    }
    eat(literal) {
        if (!this.sees(literal))
            return false;
        this.at += literal.length;
        return true;
    }
    /** `pattern` is sticky. */
    peek(pattern) {
        pattern.lastIndex = this.at;
        return pattern.exec(this.source) ?? undefined;
    }
    take(pattern) {
        const match = this.peek(pattern);
        if (match)
            this.at += match[0].length;
        return match;
    }
    /** Consumes and returns what `pattern` matches, which is empty where it does not. */
    takeText(pattern) {
        return this.take(pattern)?.[0] ?? '';
    }
    /** Returns the text up to `closer`, and consumes both. */
    until(closer) {
        const [start, found] = [this.at, this.source.indexOf(closer, this.at)];
        if (found === -1)
            this.parseErrorAt ??= start;
        this.at = found === -1 ? this.source.length : found + closer.length;
        return this.source.slice(start, found === -1 ? undefined : found);
    }
    /** Reads as if the text ended at `end`. */
    upTo(end, read) {
        const whole = this.source;
        this.source = whole.slice(0, end);
        const result = read();
        this.source = whole;
        this.at = end;
        return result;
    }
    /** The value of a here-document, whose text `readHereDocuments` fills in. */
    announceHereDocument(delimiter, literal) {
        const parts = [];
        this.pending.push({ delimiter, literal, parts });
        return (0,_model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.template)(parts);
    }
    /** Reads the here-documents that the previous line announced. With `mustClose`, an open one is a syntax error. */
    readHereDocuments(expand, { mustClose }) {
        for (const { delimiter, literal, parts } of this.pending.splice(0)) {
            const start = this.at;
            let [end, closed] = [start, false];
            while (!this.done && !(closed = this.takeText(/[^\n]*\n?/y).trim() === delimiter))
                end = this.at;
            if (mustClose && !closed)
                this.parseErrorAt ??= start;
            const after = this.at;
            this.at = start;
            parts.push(literal ? (0,_model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.text)(this.source.slice(start, end)) : this.upTo(end, expand));
            this.at = after;
        }
    }
    /** Nesting past the limit counts as a syntax error, and the rest of the text is skipped. */
    nested(read) {
        if (++this.depth > MAX_DEPTH) {
            this.parseErrorAt ??= this.at;
            this.at = this.source.length;
        }
        const result = read();
        this.depth--;
        return result;
    }
}


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/languages/go.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readGo: () => (/* binding */ readGo)
/* harmony export */ });
/* harmony import */ var _lezer_go__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./node_modules/@lezer/go/dist/index.js");
/* harmony import */ var _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/jobs/assert-no-merge-call/model/syntax.ts");
/* harmony import */ var _lezer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/jobs/assert-no-merge-call/languages/lezer.ts");



/** The grammar does not end a statement after `true` or `false`, as it does after a name, and lacks `for range`. */
const patch = (source) => source.replace(/\b(true|false)\b|(?<=\bfor )range /g, (word) => (word === 'range ' ? '      ' : word.toUpperCase()));
const readGo = (source) => (0,_lezer_js__WEBPACK_IMPORTED_MODULE_2__.readTree)(_lezer_go__WEBPACK_IMPORTED_MODULE_0__.parser, source, lower, patch(source));
const isType = ({ type }) => /Type(Name)?$/.test(type);
function lower(node) {
    if (!node)
        return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.NOTHING;
    const { parts } = node;
    switch (node.type) {
        case 'SourceFile':
        case 'ParenthesizedExpr':
        case 'UnaryExp':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.block(parts.map(lower));
        case 'String':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.text(node.text.startsWith('`') ? node.text.slice(1, -1) : _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.unescape(node.text.slice(1, -1)));
        case 'Number':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.text(node.text);
        case 'VariableName':
        case 'DefName':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.name(node.text);
        case 'SelectorExpr':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.member(lower(parts[0]), parts[1]?.text ?? '');
        case 'IndexExpr':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.member(lower(parts[0]), parts[1]?.type === 'String' ? parts[1].text.slice(1, -1) : _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.ELEMENT);
        case 'CallExpr': {
            const groups = node.child('Arguments')?.split(',') ?? [];
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.call(lower(parts[0]), groups.map(([value, dots]) => (dots ? _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.spread(lower(value)) : lower(value))), node.site);
        }
        case 'Conversion':
            return lower(parts.at(-1));
        case 'BinaryExp':
            return (0,_lezer_js__WEBPACK_IMPORTED_MODULE_2__.lowerBinary)(node, lower);
        case 'TypedLiteral':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.block([...mutationOf(parts[0], node), lower(parts.at(-1))]);
        case 'LiteralValue': {
            const elements = node.all('Element');
            if (!elements.some((element) => element.child('Key')))
                return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.list(elements.map((element) => lower(element.parts[0])));
            const entries = elements.map(({ parts }) => [parts[0]?.text.replace(/["`]/g, ''), lower(parts.at(-1))]);
            return { kind: 'map', entries };
        }
        case 'VarDecl':
        case 'VarSpec':
        case 'ConstSpec':
        case 'Assignment':
        case 'RangeClause':
            return node.child('VarSpec', 'SpecList') ? _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.block(parts.map(lower)) : lowerAssignment(node);
        case 'FieldDecl':
            return lowerStructField(node);
        case 'FunctionDecl':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.assign(_model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.name(node.child('DefName')?.text ?? ''), lowerFunction(node, node.child('Parameters')));
        case 'MethodDecl':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.assign(_model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.thisMember(node.child('FieldName')?.text ?? ''), lowerFunction(node, node.all('Parameters')[1]));
        case 'FunctionLiteral':
            return lowerFunction(node, node.child('Parameters'));
        case 'ReturnStatement':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.block([...parts.slice(1).map(lower), { kind: 'return', value: lower(parts[0]) }]);
        case 'IfStatement':
            return (0,_lezer_js__WEBPACK_IMPORTED_MODULE_2__.lowerIf)(node, lower, 'Block');
        default:
            return (0,_lezer_js__WEBPACK_IMPORTED_MODULE_2__.lowerOther)(node, lower);
    }
}
function lowerAssignment(node) {
    const operator = node.children.find((child) => child.site.end - child.site.start < 3 && /^[:+]?=$/.test(child.text));
    const isLeft = (part) => !operator || part.site.start < operator.site.start;
    const declared = node.parts.filter(isLeft).find(isType);
    if (declared?.type === 'StructType')
        return lower(declared);
    const type = declared?.text;
    const targets = node.parts.filter((part) => isLeft(part) && !isType(part)).map(lower);
    const values = node.parts.filter((part) => !isLeft(part)).map(lower);
    if (node.type === 'RangeClause')
        return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.assign(targets.at(-1) ?? _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.NOTHING, _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.member(values[0] ?? _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.NOTHING, _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.ELEMENT));
    if (operator?.text === '+=')
        return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.assign(targets[0] ?? _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.NOTHING, _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.sum(...targets, ...values), node.site);
    return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.block(targets.map((target, at) => _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.assign(target, _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.typed(type, values[at] ?? _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.NOTHING), node.site)));
}
/** githubv4 spells a mutation as the tag of a struct's field. */
function lowerStructField(node) {
    const field = node.child('FieldName')?.text ?? '';
    const type = node.parts.find(isType);
    const literal = node.child('String');
    const tag = /graphql:"(\w+\(input:[^"]*)"/.exec(literal?.text ?? '')?.[1];
    const declared = _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.assign(_model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.thisMember(field), _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.typed(type?.type === 'StructType' ? undefined : type?.text, _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.NOTHING));
    return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.opaque([
        lower(type),
        declared,
        ...(literal && tag ? [_model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.call(_model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.name('graphql'), [_model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.text(`mutation { ${tag} }`)], literal.site)] : []),
    ]);
}
/** githubv4 also names a mutation in the type of its input. */
function mutationOf(type, node) {
    const [, first, rest] = /^\w+\.([A-Z])(\w*(?:PullRequest|AutoMerge))Input$/.exec(type?.text ?? '') ?? [];
    return first ? [_model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.assign(_model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.NOTHING, _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.text(`mutation { ${first.toLowerCase()}${rest} }`), node.site)] : [];
}
function lowerFunction(node, declared) {
    const parameters = (declared?.all('Parameter') ?? []).flatMap((parameter) => parameter.all('DefName').map((key) => ({
        name: key.text,
        type: parameter.parts.find(isType)?.text,
        rest: parameter.child('...') ? 'list' : undefined,
    })));
    const receiver = node.type === 'MethodDecl' ? node.child('Parameters')?.child('Parameter')?.child('DefName') : undefined;
    const self = receiver ? _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.assign(_model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.name(receiver.text), _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.name('this')) : _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.NOTHING;
    return { kind: 'function', parameters, body: _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.opaque([self, lower(node.child('Block'))]) };
}


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/languages/java.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readJava: () => (/* binding */ readJava)
/* harmony export */ });
/* harmony import */ var _lezer_java__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./node_modules/@lezer/java/dist/index.js");
/* harmony import */ var _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/jobs/assert-no-merge-call/model/syntax.ts");
/* harmony import */ var _lezer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/jobs/assert-no-merge-call/languages/lezer.ts");



/** The grammar reserves these words of module declarations everywhere, where Java lets them be names. */
const MODULE_WORDS = /\b(open|opens|module|requires|exports|to|uses|provides|with|transitive)\b/g;
const patch = (source) => source.replace(MODULE_WORDS, (word) => 'x'.repeat(word.length));
const readJava = (source) => (0,_lezer_js__WEBPACK_IMPORTED_MODULE_2__.readTree)(_lezer_java__WEBPACK_IMPORTED_MODULE_0__.parser, source, lower, patch(source));
const typeOf = (node) => node.parts.find(({ type }) => /Type(Name)?$/.test(type))?.text.replace(/^var$/, '');
const argumentsOf = (node) => node.child('ArgumentList')?.parts.map(lower) ?? [];
function lower(node) {
    if (!node)
        return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.NOTHING;
    const { parts, children } = node;
    switch (node.type) {
        case 'ClassBody':
        case 'ParenthesizedExpression':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.block(parts.map(lower));
        case 'StringLiteral':
        case 'TextBlock':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.text(_model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.unescape(node.type === 'TextBlock' ? node.text.slice(3, -3) : node.text.slice(1, -1)));
        case 'IntegerLiteral':
        case 'BooleanLiteral':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.text(node.text);
        case 'Identifier':
        case 'TypeName':
        case 'this':
        case 'null':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.name(node.text);
        case 'FieldAccess':
        case 'ScopedIdentifier':
            return (0,_lezer_js__WEBPACK_IMPORTED_MODULE_2__.lowerField)(node, lower);
        case 'ArrayAccess':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.member(lower(parts[0]), _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.ELEMENT);
        case 'MethodInvocation': {
            const method = node.child('MethodName')?.text ?? '';
            const callee = children[0]?.type === 'MethodName' ? _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.name(method) : _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.member(lower(children[0]), method);
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.call(callee, argumentsOf(node), node.site);
        }
        case 'MethodReference':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.call(_model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.member(_model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.typed(children[0]?.text, lower(children[0])), children.at(-1)?.text ?? ''), [], node.site);
        case 'ObjectCreationExpression':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.block([
                lower(node.child('ClassBody')),
                _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.call(_model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.name(/(\w*)(<|$)/.exec(typeOf(node) ?? '')?.[1] ?? ''), argumentsOf(node), node.site, true),
            ]);
        case 'ArrayCreationExpression':
            return lower(node.child('ArrayInitializer'));
        case 'ArrayInitializer':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.list(parts.map(lower));
        case 'CastExpression':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.typed(typeOf(node), lower(parts.at(-1)));
        case 'BinaryExpression':
            return (0,_lezer_js__WEBPACK_IMPORTED_MODULE_2__.lowerBinary)(node, lower);
        case 'TernaryExpression':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.block([lower(parts[0]), _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.choice(parts.slice(1).map(lower))]);
        case 'AssignmentExpression':
            return (0,_lezer_js__WEBPACK_IMPORTED_MODULE_2__.lowerAssignment)(node, lower);
        case 'FieldDeclaration':
        case 'ConstantDeclaration':
        case 'LocalVariableDeclaration':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.block(node.all('VariableDeclarator').map(({ parts: [key, initial], site }) => {
                const value = _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.typed(typeOf(node), lower(initial));
                return node.type === 'LocalVariableDeclaration'
                    ? _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.assign(_model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.name(key?.text ?? ''), value, site)
                    : _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.defineMember(key?.text ?? '', value, site);
            }));
        case 'ForSpec':
            return node.child(':')
                ? _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.assign(_model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.name(node.child('Definition')?.text ?? ''), _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.typed(typeOf(node), _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.member(lower(parts.at(-1)), _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.ELEMENT)))
                : (0,_lezer_js__WEBPACK_IMPORTED_MODULE_2__.lowerOther)(node, lower);
        case 'MethodDeclaration':
        case 'ConstructorDeclaration': {
            const body = _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.opaque([lower(node.child('Block', 'ConstructorBody'))]);
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.defineMember(node.child('Definition')?.text ?? '', {
                kind: 'function',
                parameters: parametersOf(node),
                body,
            });
        }
        case 'LambdaExpression':
            return { kind: 'function', parameters: parametersOf(node), body: lower(parts.at(-1)) };
        case 'ReturnStatement':
            return { kind: 'return', value: lower(parts[0]) };
        case 'IfStatement':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.block([lower(parts[0]), ...parts.slice(1).map((part) => _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.optional([lower(part)]))]);
        default:
            return (0,_lezer_js__WEBPACK_IMPORTED_MODULE_2__.lowerOther)(node, lower);
    }
}
function parametersOf(node) {
    const declared = node.child('FormalParameters', 'InferredParameters')?.parts ?? node.all('Definition');
    return declared.map((parameter) => ({
        name: /\w*$/.exec(parameter.text.slice(-100))?.[0] ?? '',
        type: typeOf(parameter),
        rest: parameter.type === 'SpreadParameter' ? 'list' : undefined,
    }));
}


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/languages/javascript.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readJavaScript: () => (/* binding */ readJavaScript)
});

// EXTERNAL MODULE: ./node_modules/@babel/parser/lib/index.js
var lib = __webpack_require__("./node_modules/@babel/parser/lib/index.js");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/model/syntax.ts
var syntax = __webpack_require__("./src/jobs/assert-no-merge-call/model/syntax.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/languages/babel.ts
var babel = __webpack_require__("./src/jobs/assert-no-merge-call/languages/babel.ts");
;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/languages/javascript-bindings.ts

const moduleNamed = (specifier) => syntax.member(syntax.name('require'), specifier.split(/[/:]/).at(-1) ?? '');
function lowerImport(specifier, from) {
    if (specifier.type !== 'ImportSpecifier')
        return from.startsWith('.') ? syntax.NOTHING : syntax.assign(syntax.name(specifier.local.name), moduleNamed(from));
    return syntax.assign(syntax.name(specifier.local.name), syntax.member(moduleNamed(from), keyOf(specifier.imported, false) ?? ''));
}
function lowerFunction(lower, node) {
    const patterns = [];
    const parameters = node.params.map((written, index) => {
        const parameter = written.type === 'TSParameterProperty' ? written.parameter : written;
        const target = parameter.type === 'AssignmentPattern'
            ? parameter.left
            : parameter.type === 'RestElement'
                ? parameter.argument
                : parameter;
        const key = target.type === 'Identifier' ? target.name : `#${index}`;
        if (target.type !== 'Identifier')
            patterns.push(bind(lower, target, syntax.name(key)));
        const fallback = parameter.type === 'AssignmentPattern' ? lower(parameter.right) : undefined;
        return { name: key, type: typeOf(target), fallback, rest: parameter.type === 'RestElement' ? 'list' : undefined };
    });
    return { kind: 'function', parameters, body: syntax.block([...patterns, lower(node.body)]) };
}
/** Assigns to a name, a member or a destructuring pattern. */
function bind(lower, target, value, site) {
    if (target?.type === 'AssignmentPattern')
        return bind(lower, target.left, syntax.choice([value, lower(target.right)]));
    if (target?.type === 'RestElement')
        return bind(lower, target.argument, value);
    if (target?.type !== 'ObjectPattern' && target?.type !== 'ArrayPattern')
        return syntax.assign(lower(target), syntax.typed(typeOf(target), value), site);
    const whole = syntax.name(`#${target.start}`);
    const parts = target.type === 'ArrayPattern'
        ? target.elements.map((element, index) => bind(lower, element, syntax.member(whole, String(index))))
        : target.properties.map((part) => part.type === 'RestElement'
            ? bind(lower, part, whole)
            : bind(lower, part.value, syntax.member(whole, keyOf(part.key, part.computed) ?? syntax.ELEMENT)));
    return syntax.block([syntax.assign(whole, value), ...parts]);
}
function keyOf(key, computed) {
    if (key.type === 'StringLiteral' || key.type === 'NumericLiteral')
        return String(key.value);
    if (key.type === 'TemplateLiteral' && key.expressions.length === 0)
        return key.quasis[0]?.value.raw;
    if (key.type === 'PrivateName')
        return key.id.name;
    return key.type === 'Identifier' && !computed ? key.name : undefined;
}
/** The last name in a type, as `pulls` in `Octokit['rest']['pulls']`. */
function typeOf(target) {
    const annotation = target?.type === 'Identifier' && target.typeAnnotation?.type === 'TSTypeAnnotation'
        ? target.typeAnnotation.typeAnnotation
        : undefined;
    if (annotation?.type === 'TSTypeReference')
        return keyOf(annotation.typeName, false);
    return annotation?.type === 'TSIndexedAccessType' && annotation.indexType.type === 'TSLiteralType'
        ? keyOf(annotation.indexType.literal, false)
        : undefined;
}

;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/languages/javascript.ts




const DIALECTS = [
    ['typescript', 'decorators-legacy'],
    ['typescript', 'jsx', 'decorators'],
    ['flow', 'jsx', 'decorators-legacy'],
];
/** Reads JavaScript and TypeScript, as a module, a script or the body of a function. */
function readJavaScript(source) {
    let parseErrorAt = 0;
    for (const plugins of DIALECTS) {
        let program;
        try {
            const lenient = { errorRecovery: true, allowReturnOutsideFunction: true, allowAwaitOutsideFunction: true };
            program = (0,lib.parse)(source, { ...lenient, sourceType: 'unambiguous', attachComment: false, plugins }).program;
        }
        catch (error) {
            parseErrorAt = Math.max(parseErrorAt, (0,babel.errorOffset)(error));
            continue;
        }
        return { program: syntax.block(program.body.map(lower)) };
    }
    return { program: syntax.NOTHING, parseErrorAt };
}
function lower(node) {
    if (!node)
        return syntax.NOTHING;
    switch (node.type) {
        case 'StringLiteral':
        case 'NumericLiteral':
        case 'BooleanLiteral':
            return syntax.text(String(node.value));
        case 'RegExpLiteral':
            return syntax.name('RegExp');
        case 'TemplateLiteral':
            return syntax.template(node.quasis.flatMap(({ value }, index) => [
                syntax.text(value.cooked ?? value.raw),
                ...node.expressions.slice(index, index + 1).map(lower),
            ]));
        case 'TaggedTemplateExpression':
            return syntax.call(lower(node.tag), [lower(node.quasi)], (0,babel.siteOf)(node));
        case 'Identifier':
            return syntax.name(node.name);
        case 'ThisExpression':
            return syntax.name('this');
        case 'MemberExpression':
        case 'OptionalMemberExpression': {
            const key = keyOf(node.property, node.computed);
            return key === undefined
                ? syntax.block([lower(node.property), syntax.member(lower(node.object), syntax.ELEMENT)])
                : syntax.member(lower(node.object), key);
        }
        case 'CallExpression':
        case 'OptionalCallExpression':
        case 'NewExpression':
            return lowerCall(node);
        case 'ArrayExpression':
            return syntax.list(node.elements.map(lower));
        case 'SpreadElement':
            return syntax.spread(lower(node.argument));
        case 'ObjectExpression':
            return { kind: 'map', entries: node.properties.map(lowerProperty) };
        case 'BinaryExpression':
            return lowerBinary(node);
        case 'LogicalExpression':
            return syntax.choice([lower(node.left), lower(node.right)]);
        case 'ConditionalExpression':
            return syntax.block([lower(node.test), syntax.choice([lower(node.consequent), lower(node.alternate)])]);
        case 'SequenceExpression':
            // A compiler writes `(0, exec.exec)(…)` for a call of an import.
            return node.expressions.length === 2 && node.expressions[0]?.type === 'NumericLiteral'
                ? lower(node.expressions[1])
                : syntax.block(node.expressions.map(lower));
        case 'AwaitExpression':
            return lower(node.argument);
        case 'ExpressionStatement':
        case 'TSAsExpression':
        case 'TSSatisfiesExpression':
        case 'TSNonNullExpression':
        case 'TSTypeAssertion':
            return lower(node.expression);
        case 'AssignmentExpression':
            return bind(lower, node.left, node.operator === '+=' ? syntax.sum(lower(node.left), lower(node.right)) : lower(node.right), (0,babel.siteOf)(node));
        case 'VariableDeclarator':
            return bind(lower, node.id, lower(node.init), (0,babel.siteOf)(node));
        case 'VariableDeclaration':
            return node.declarations.length === 1 ? lower(node.declarations[0]) : syntax.block(node.declarations.map(lower));
        case 'ExportNamedDeclaration':
            return lower(node.declaration);
        case 'ExportDefaultDeclaration':
            return node.declaration.type === 'FunctionDeclaration'
                ? lower(node.declaration)
                : syntax.exported(lower(node.declaration), (0,babel.siteOf)(node));
        case 'ImportDeclaration':
            return syntax.block(node.specifiers.map((specifier) => lowerImport(specifier, node.source.value)));
        case 'FunctionDeclaration':
            return syntax.assign(syntax.name(node.id?.name ?? 'default'), lowerFunction(lower, node));
        case 'FunctionExpression':
        case 'ArrowFunctionExpression':
            return lowerFunction(lower, node);
        case 'ClassMethod':
        case 'ClassPrivateMethod':
            return syntax.assign(syntax.thisMember(keyOf(node.key, false) ?? ''), lowerFunction(lower, node));
        case 'ClassProperty':
        case 'ClassPrivateProperty':
            return syntax.assign(syntax.thisMember(keyOf(node.key, false) ?? ''), lower(node.value), (0,babel.siteOf)(node));
        case 'ReturnStatement':
            return { kind: 'return', value: syntax.exported(lower(node.argument), (0,babel.siteOf)(node)) };
        case 'IfStatement':
            return syntax.block([
                lower(node.test),
                syntax.optional([lower(node.consequent)]),
                syntax.optional([lower(node.alternate)]),
            ]);
        case 'SwitchCase':
            return syntax.optional([node.test, ...node.consequent].map(lower));
        case 'ForOfStatement': {
            const target = node.left.type === 'VariableDeclaration' ? node.left.declarations[0]?.id : node.left;
            return syntax.block([bind(lower, target, syntax.member(lower(node.right), syntax.ELEMENT)), lower(node.body)]);
        }
        case 'TSTypeAliasDeclaration':
        case 'TSInterfaceDeclaration':
        case 'TSTypeAnnotation':
            return syntax.NOTHING;
        default:
            return syntax.opaque(Object.values(node).flat().filter(isNode).map(lower));
    }
}
function isNode(value) {
    return typeof value?.type === 'string';
}
function lowerCall(node) {
    const [callee, args] = [lower(node.callee), node.arguments.map(lower)];
    const [first, second = syntax.NOTHING] = args;
    if (callee.kind === 'name' && callee.name === 'require' && first?.kind === 'text')
        return moduleNamed(first.text);
    const method = callee.kind === 'member' || callee.kind === 'name' ? callee.name : '';
    if (method === 'promisify' && first)
        return first;
    if (callee.kind === 'member' && callee.object.kind === 'member' && (method === 'call' || method === 'apply'))
        return syntax.block([
            first ?? syntax.NOTHING,
            syntax.call(callee.object, method === 'call' ? args.slice(1) : [syntax.spread(second)], (0,babel.siteOf)(node)),
        ]);
    return syntax.call(callee, args, (0,babel.siteOf)(node), node.type === 'NewExpression');
}
/** A long run of `+` nests to the left, and is walked without recursion. */
function lowerBinary(node) {
    if (node.operator !== '+')
        return syntax.opaque([lower(node.left), lower(node.right)]);
    const parts = [];
    let left = node;
    for (; left.type === 'BinaryExpression' && left.operator === '+'; left = left.left)
        parts.push(lower(left.right));
    return { kind: 'sum', parts: [lower(left), ...parts.reverse()] };
}
function lowerProperty(property) {
    if (property.type === 'SpreadElement')
        return [undefined, lower(property.argument)];
    const value = property.type === 'ObjectMethod' ? lowerFunction(lower, property) : lower(property.value);
    return [keyOf(property.key, property.computed) ?? syntax.ELEMENT, value];
}


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/languages/lezer.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   lowerAssignment: () => (/* binding */ lowerAssignment),
/* harmony export */   lowerBinary: () => (/* binding */ lowerBinary),
/* harmony export */   lowerField: () => (/* binding */ lowerField),
/* harmony export */   lowerIf: () => (/* binding */ lowerIf),
/* harmony export */   lowerOther: () => (/* binding */ lowerOther),
/* harmony export */   readTree: () => (/* binding */ readTree)
/* harmony export */ });
/* unused harmony export Node */
/* harmony import */ var _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/jobs/assert-no-merge-call/model/syntax.ts");

/** A node of a Lezer tree, without the comments among its children. */
class Node {
    node;
    source;
    cached;
    constructor(node, source) {
        this.node = node;
        this.source = source;
    }
    get type() {
        return this.node.name;
    }
    get text() {
        return this.source.slice(this.node.from, this.node.to);
    }
    get site() {
        return { start: this.node.from, end: this.node.to };
    }
    get children() {
        if (this.cached)
            return this.cached;
        this.cached = [];
        for (let child = this.node.firstChild; child; child = child.nextSibling) {
            if (!child.name.endsWith('Comment'))
                this.cached.push(new Node(child, this.source));
        }
        return this.cached;
    }
    /** The children that are neither punctuation, operators nor keywords. */
    get parts() {
        return this.children.filter(({ type }) => /^[A-Z]/.test(type) && !type.endsWith('Op'));
    }
    child(...types) {
        return this.children.find(({ type }) => types.includes(type));
    }
    all(...types) {
        return this.children.filter(({ type }) => types.includes(type));
    }
    /** The children in groups, split where one has the text `separator`. */
    split(separator) {
        const groups = [];
        let group;
        for (const child of this.children) {
            if (child.site.end - child.site.start === separator.length && child.text === separator)
                group = undefined;
            else if (/^[()[\]{}]$/.test(child.type))
                continue;
            else if (group)
                group.push(child);
            else
                groups.push((group = [child]));
        }
        return groups;
    }
}
/**
 * Lezer reads on after an error, so the program is there even when there is one. `patched` is what the grammar is
 * given: the source, with forms that it lacks replaced by others of the same length.
 */
function readTree(parser, source, lower, patched = source) {
    const tree = parser.parse(patched);
    let parseErrorAt;
    for (const cursor = tree.cursor(); parseErrorAt === undefined && cursor.next();)
        if (cursor.type.isError)
            parseErrorAt = cursor.from;
    return { program: lower(new Node(tree.topNode, source)), parseErrorAt };
}
/** `a + b`, or else the operands for their calls alone. */
function lowerBinary(node, lower) {
    const operands = node.parts.map(lower);
    return node.children[1]?.text === '+' ? (0,_model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.sum)(...operands) : (0,_model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.opaque)(operands);
}
/** `a = b` or `a += b`. */
function lowerAssignment({ parts, children, site }, lower) {
    return (0,_model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.assign)(lower(parts[0]), children[1]?.text === '+=' ? (0,_model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.sum)(...parts.map(lower)) : lower(parts[1]), site);
}
/** `a.b`. */
const lowerField = ({ children }, lower) => (0,_model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.member)(lower(children[0]), children.at(-1)?.text ?? '');
/** An `if`, whose branches are the parts of the type `branchType`. */
const lowerIf = ({ parts }, lower, branchType) => (0,_model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.block)(parts.map((part) => (part.type === branchType ? (0,_model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.optional)([lower(part)]) : lower(part))));
/** Any other node: its parts are searched for calls, and its value is unknown. */
const lowerOther = (node, lower) => node.parts.length > 0 ? (0,_model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.opaque)(node.parts.map(lower)) : _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.NOTHING;


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/languages/prune-functions.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   pruneFunctions: () => (/* binding */ pruneFunctions)
/* harmony export */ });
/** A function at the left margin, from its decorators to its last line. The first group is its name. */
const FUNCTIONS = {
    python: /^(?:@.*\r?\n){0,9}(?:async )?def (\w+)\(/,
    go: /^func (?:\([^()\n]*\) )?(\w+)(?=[[(][^]*\n\}\s*$)/,
    javascript: /^(?:export )?(?:async )?function (\w+)(?=[<(].*[({]\r?\n)(?=[^]*\n\}\s*$)/,
    rust: /^(?:pub )?(?:async )?fn (\w+)(?=[<(][^]*\n\}\s*$)/,
};
const STATEMENT_START = /(?<=\n)(?=[^\s#)\]{}])(?<!^@.{0,200}\r?\n)/m;
const NAMES = /[A-Za-z]\w*/g;
const RESERVED_WORDS = new Set('as async await const else export false fn for from func function if import in let new nil null pub return true var'.split(' '));
/** Each round reads the whole source, so after these all of it is kept. */
const MAX_ROUNDS = 8;
/**
 * The source without the top-level functions that cannot affect a finding, or undefined if none can be dropped.
 * Every finding starts at a keyword, and values are passed only by name. So this keeps the statements with a keyword,
 * those that use a name which they define, and every function that a kept statement may call.
 */
function pruneFunctions(language, source, hasKeyword) {
    const header = FUNCTIONS[language];
    if (!header)
        return undefined;
    const statements = source
        .split(STATEMENT_START)
        .map((text) => ({ text, name: isClosed(text) ? header.exec(text)?.[1]?.match(NAMES)?.[0] : undefined }));
    if (!statements.some(({ name }) => name !== undefined))
        return undefined;
    const users = usersOf(statements.filter(({ text }) => hasKeyword(text)), statements);
    const kept = withCallees([...users, ...statements.filter(({ name }) => name === undefined)], statements);
    if (kept.size === statements.length)
        return undefined;
    const cuts = [];
    let [text, dropped] = ['', 0];
    for (const statement of statements) {
        if (kept.has(statement))
            text += statement.text;
        else
            cuts.push({ at: text.length, dropped: (dropped += statement.text.length) });
    }
    return { text, locate: (offset) => offset + (cuts.findLast(({ at }) => at <= offset)?.dropped ?? 0) };
}
/** Whether quotes and comments are balanced. If not, the split fell inside one, and the text must be kept. */
function isClosed(text) {
    if (!/[`"']|\/\*|\*\//.test(text))
        return true;
    const times = (mark) => text.split(mark).length - 1;
    return ['`', '"', '"""', "'''"].every((quote) => times(quote) % 2 === 0) && times('/*') === times('*/');
}
/** A function defines its name and the fields that it sets. Any other statement may define any name in it. */
function namesDefinedBy({ text, name }) {
    if (name === undefined)
        return (text.match(NAMES) ?? []).filter((word) => !RESERVED_WORDS.has(word));
    return [name, ...(text.match(/(?<=\._{0,2})[A-Za-z]\w*(?= ?=[^=])/g) ?? [])];
}
/** `start`, the statements that use a name which it defines, and so on. */
function usersOf(start, all) {
    const reached = new Set(start);
    for (let [round, fresh] = [0, start]; fresh.length > 0; round++) {
        const names = [...new Set(fresh.flatMap(namesDefinedBy))];
        if (names.length === 0)
            break;
        if (round === MAX_ROUNDS || names.length > 1000)
            return all;
        const uses = new RegExp(`(?<![A-Za-z])(?:${names.join('|')})\\b`);
        fresh = all.filter((statement) => !reached.has(statement) && uses.test(statement.text));
        for (const statement of fresh)
            reached.add(statement);
    }
    return reached;
}
/** `start`, the functions that define a name which it uses, and so on. */
function withCallees(start, all) {
    const reached = new Set(start);
    const byName = new Map();
    for (const statement of all.filter((each) => !reached.has(each))) {
        for (const name of namesDefinedBy(statement))
            if (!byName.get(name)?.push(statement))
                byName.set(name, [statement]);
    }
    for (const { text } of reached) {
        for (const name of text.match(NAMES) ?? []) {
            for (const callee of byName.get(name) ?? [])
                reached.add(callee);
            byName.delete(name);
        }
    }
    return reached;
}


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/languages/python.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readPython: () => (/* binding */ readPython)
/* harmony export */ });
/* harmony import */ var _lezer_python__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./node_modules/@lezer/python/dist/index.js");
/* harmony import */ var _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/jobs/assert-no-merge-call/model/syntax.ts");
/* harmony import */ var _lezer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/jobs/assert-no-merge-call/languages/lezer.ts");



/** The grammar takes the bracket of `with (a / b).open()` for a list of managers. A sign before it keeps all offsets. */
const WITH_BRACKET = /^([ \t]*(?:async )?with) (?=\([^()\n]*\)\.)/gm;
const readPython = (source) => (0,_lezer_js__WEBPACK_IMPORTED_MODULE_2__.readTree)(_lezer_python__WEBPACK_IMPORTED_MODULE_0__.parser, source.replace(WITH_BRACKET, '$1+'), lower);
function lower(node) {
    if (!node)
        return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.NOTHING;
    const { parts } = node;
    switch (node.type) {
        case 'Script':
        case 'Body':
        case 'ExpressionStatement':
        case 'ParenthesizedExpression':
        case 'AwaitExpression':
        case 'StatementGroup':
            return parts.length === 1 ? lower(parts[0]) : _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.block(parts.map(lower));
        case 'DecoratedStatement':
            return lower(parts.at(-1));
        case 'String':
        case 'FormatString':
            return lowerString(node);
        case 'ContinuedString':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.template(parts.map(lower));
        case 'Number':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.text(node.text);
        case 'VariableName':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.name(node.text);
        case 'MemberExpression': {
            const key = node.child('PropertyName')?.text ??
                /^\[\s*(?:["']([^"']*)["']|(\d+))\s*\]$/
                    .exec(node.source.slice(parts[0]?.site.end, node.site.end))
                    ?.slice(1)
                    .join('');
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.member(lower(parts[0]), key ?? _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.ELEMENT);
        }
        case 'CallExpression':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.call(lower(parts[0]), lowerArguments(node.child('ArgList')), node.site);
        case 'ArrayExpression':
        case 'TupleExpression':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.list(node.split(',').map(lowerItem));
        case 'DictionaryExpression':
            return { kind: 'map', entries: node.split(',').map(lowerEntry) };
        case 'BinaryExpression': {
            const operator = node.children[1]?.text;
            if (operator === '%')
                return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.call(_model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.member(lower(parts[0]), '%'), [lower(parts[1])], node.site);
            return operator === 'or' ? _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.choice(parts.map(lower)) : (0,_lezer_js__WEBPACK_IMPORTED_MODULE_2__.lowerBinary)(node, lower);
        }
        case 'ConditionalExpression':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.block([lower(parts[1]), _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.choice([lower(parts[0]), lower(parts[2])])]);
        case 'AssignStatement':
        case 'NamedExpression':
            return lowerAssignment(node);
        case 'UpdateStatement':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.assign(lower(parts[0]), _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.sum(...parts.map(lower)), node.site);
        case 'ReturnStatement':
            return { kind: 'return', value: _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.exported(lower(parts[0]), node.site) };
        case 'FunctionDefinition':
        case 'LambdaExpression':
            return lowerFunction(node);
        case 'ClassDefinition':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.opaque((node.child('Body')?.parts ?? [])
                .map(lower)
                .map((item) => item.kind === 'assign' && item.target.kind === 'name'
                ? { ...item, target: _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.thisMember(item.target.name) }
                : item));
        case 'IfStatement':
            return (0,_lezer_js__WEBPACK_IMPORTED_MODULE_2__.lowerIf)(node, lower, 'Body');
        case 'ForStatement':
        case 'ComprehensionExpression':
        case 'ArrayComprehensionExpression':
        case 'SetComprehensionExpression':
        case 'DictionaryComprehensionExpression':
            return lowerLoop(node.children);
        case 'WithStatement':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.block(node.children.map((child, at, all) => all[at + 1]?.type === 'as' ? _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.assign(lower(all[at + 2]), lower(child)) : lower(child)));
        case 'ImportStatement':
            return lowerImport(node.text);
        default:
            return (0,_lezer_js__WEBPACK_IMPORTED_MODULE_2__.lowerOther)(node, lower);
    }
}
function lowerString(node) {
    const [opening = '', prefix = '', quote = ''] = /^(\w*)("""|'''|"|')/.exec(node.text) ?? [];
    const literal = (from, to) => {
        const written = node.source.slice(from, to);
        const plain = node.type === 'String' ? written : written.replace(/([{}])\1/g, '$1');
        return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.text(/r/i.test(prefix) ? plain : _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.unescape(plain));
    };
    const pieces = [];
    let at = node.site.start + opening.length;
    for (const field of node.all('FormatReplacement')) {
        pieces.push(literal(at, field.site.start), lower(field.parts[0]));
        at = field.site.end;
    }
    return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.template([...pieces, literal(at, node.site.end - quote.length)]);
}
const lowerItem = (group) => (group[0].text === '*' ? _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.spread(lower(group[1])) : lower(group[0]));
function lowerEntry(group) {
    return [group[0].text === '**' ? undefined : group[0].text.replace(/["']/g, ''), lower(group.at(-1))];
}
function lowerArguments(node) {
    if (node?.child('for'))
        return [lowerLoop(node.children)];
    const groups = node?.split(',') ?? [];
    const isNamed = (group) => group[1]?.type === 'AssignOp' || group[0].type === '**';
    const entries = groups.filter(isNamed).map(lowerEntry);
    const positional = groups.filter((group) => !isNamed(group)).map(lowerItem);
    return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.withNamed(positional, entries);
}
function lowerAssignment(node) {
    const type = node.child('TypeDef')?.text;
    const sides = node
        .split(node.type === 'NamedExpression' ? ':=' : '=')
        .map((side) => side.filter((part) => /^[A-Z]/.test(part.type) && part.type !== 'TypeDef'));
    const [targets = [], values = []] = [sides[0], sides.length > 1 ? sides.at(-1) : []];
    if (targets.length === 1)
        return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.assign(lower(targets[0]), _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.typed(type, values.length > 1 ? _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.list(values.map(lower)) : lower(values[0])), node.site);
    return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.block(targets.map((target, at) => _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.assign(lower(target), lower(values[at]))));
}
/** Binds each `for x in y` before anything else, as a comprehension names its variable last. */
function lowerLoop(children) {
    const isSource = (at) => children[at - 1]?.type === 'in';
    const bindings = children.flatMap((child, at) => isSource(at) ? [_model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.assign(lower(children[at - 2]), _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.member(lower(child), _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.ELEMENT))] : []);
    const rest = children.filter((child, at) => !isSource(at) && /^[A-Z]/.test(child.type)).map(lower);
    const [first = _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.NOTHING, ...others] = rest;
    return children[0]?.type === 'for' || children[0]?.type === 'async'
        ? _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.opaque([...bindings, ...rest])
        : _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.block([...bindings, ...others, _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.list([first])]);
}
function lowerFunction(node) {
    const parameters = (node.child('ParamList')?.split(',') ?? []).flatMap((group) => {
        const key = group.find(({ type }) => type === 'VariableName')?.text;
        if (key === undefined || key === 'self' || key === 'cls')
            return [];
        const fallback = group.at(-2)?.type === 'AssignOp' ? lower(group.at(-1)) : undefined;
        const rest = group[0].text === '*' ? 'list' : group[0].text === '**' ? 'map' : undefined;
        return [{ name: key, type: group.find(({ type }) => type === 'TypeDef')?.text, fallback, rest }];
    });
    const last = lower(node.parts.at(-1));
    if (node.type === 'LambdaExpression')
        return { kind: 'function', parameters, body: last };
    const body = _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.block([last, _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.typed(node.child('TypeDef')?.text, _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.NOTHING)]);
    return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.assign(_model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.name(node.child('VariableName')?.text ?? ''), { kind: 'function', parameters, body });
}
function lowerImport(statement) {
    const from = /^from\s+[\w.]*?(\w*)\s/.exec(statement)?.[1];
    const names = statement
        .slice(statement.search(/\bimport\b/) + 'import'.length)
        .matchAll(/\b(\w+)(?:\s+as\s+(\w+))?/g);
    return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.block([...names].map(([, original = '', alias = original]) => _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.assign(_model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.name(alias), from ? _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.member(_model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.name(from), original) : _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.name(original))));
}


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/languages/readers.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readProgram: () => (/* binding */ readProgram)
});

// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/languages/csharp.ts
var csharp = __webpack_require__("./src/jobs/assert-no-merge-call/languages/csharp.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/model/syntax.ts
var syntax = __webpack_require__("./src/jobs/assert-no-merge-call/model/syntax.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/languages/cursor.ts
var cursor = __webpack_require__("./src/jobs/assert-no-merge-call/languages/cursor.ts");
;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/languages/powershell.ts


const VARIABLE = /\$(?:\{(?:\w+:)?([^}\n]{0,99})\}|(?:(?:env|script|global):)?(\w+))/iy;
const unescapeBackquote = (piece) => piece.replace(/^`n/, '\n').replace(/^`/, '');
const readPowerShell = (source) => new PowerShell(source).read();
/** Names are put in lower case, except environment variables, which must match a workflow's `env`. */
class PowerShell extends cursor.Cursor {
    /** The parameters of the function being read, which a `param` block adds to. */
    parameters = [];
    read() {
        return { program: syntax.block(this.statements(undefined)), parseErrorAt: this.parseErrorAt };
    }
    statements(closer) {
        const [start, items] = [this.at, []];
        this.nested(() => {
            while (!this.done) {
                const before = this.at;
                if (closer && this.eat(closer))
                    return;
                if (!this.skipBlanks() && !this.take(/[\n;,]|&&|\|\|/y))
                    items.push(this.statement());
                if (this.at === before)
                    this.at++;
            }
            if (closer)
                this.parseErrorAt ??= start;
        });
        return items;
    }
    statement() {
        const start = this.at;
        const definition = this.take(/function\s+([\w:-]+)\s*/iy)?.[1];
        if (definition) {
            const outer = this.parameters;
            const parameters = (this.parameters = this.eat('(') ? this.declared() : []);
            const body = syntax.block(this.take(/\s*\{/y) ? this.statements('}') : []);
            this.parameters = outer;
            return syntax.assign(syntax.name(`${definition.toLowerCase()}()`), {
                kind: 'function',
                parameters: [...parameters, { name: 'args', rest: 'list' }],
                body,
            });
        }
        if (this.take(/(?:\[CmdletBinding[^\n]{0,99}\]\s*)?param\s{0,9}\(/iy)) {
            this.parameters.push(...this.declared());
            return syntax.NOTHING;
        }
        const [, env, key, plus] = this.take(/(?:\[[\w.[\]]{1,40}\] ?)?\$(?:(env):|script:|global:)?(\w{1,99})[ \t]{0,99}(\+?)=\s*/iy) ?? [];
        if (!key)
            return this.take(/return\b/iy) ? { kind: 'return', value: this.pipeline() } : this.pipeline();
        const [variable, value] = [syntax.name(env ? key : key.toLowerCase()), this.pipeline()];
        return syntax.assign(variable, plus ? syntax.sum(variable, value) : value, { start, end: this.at });
    }
    declared() {
        const start = this.at;
        this.statements(')');
        const written = this.source.slice(start, Math.min(this.at, start + 4000));
        return [...written.matchAll(/\$(?!true|false|null)(\w+)(?:\s?=\s?["']([^"']*))?/gi)].map(([, key = '', fallback]) => ({
            name: key.toLowerCase(),
            fallback: fallback === undefined ? undefined : syntax.text(fallback),
        }));
    }
    pipeline() {
        let result = this.command(undefined);
        for (let count = 0; count < 100 && this.take(/\|(?!\|)\s*/y); count++)
            result = this.command(result);
        return result;
    }
    command(input) {
        this.skipBlanks();
        const start = this.at;
        const isCommand = this.take(/[&.] +|&(?=["'$])/y) !== undefined || this.peek(/[\w.\\/\u1438]/y) !== undefined;
        const words = [];
        let end = start;
        while (!this.done) {
            if (this.skipBlanks() || this.take(/,\s*/y))
                continue;
            const word = this.word();
            if (!word)
                break;
            words.push(word);
            end = this.at;
        }
        if (isCommand)
            return { kind: 'command', words, input, start, end };
        const operands = words.filter((word) => word.kind !== 'text' || !/^(\+|-f)$/.test(word.text));
        const [first = syntax.NOTHING, operator] = words;
        if (operator?.kind === 'text' && operator.text === '-f')
            return syntax.call(syntax.member(first, 'format'), operands.slice(1), { start, end });
        const value = words.length <= 1 ? first : operands.length < words.length ? syntax.sum(...operands) : syntax.list(words);
        return input ? syntax.block([input, value]) : value;
    }
    word() {
        const here = this.take(/@(["'])\r?\n/y)?.[1];
        if (here)
            return here === "'" ? syntax.text(this.until("\n'@")) : this.expanded('\n"@');
        if (this.eat('@{'))
            return this.table();
        if (this.eat('@('))
            return syntax.list(this.statements(')').map(syntax.spread));
        if (this.eat('{'))
            return syntax.opaque(this.statements('}'));
        const splatted = this.take(/@(\w+)/y)?.[1];
        if (splatted)
            return syntax.call(syntax.member(syntax.name(splatted.toLowerCase()), 'splat'), [], { start: this.at, end: this.at });
        const parts = [];
        for (;;) {
            const plain = this.take(/[^\s;|&(){},'"`$]+|`[^\r\n]|(?<=>)&/y);
            if (plain)
                parts.push(syntax.text(plain[0].replace('`', '')));
            else if (this.eat("'"))
                parts.push(syntax.text(this.until("'")));
            else if (this.eat('"'))
                parts.push(this.expanded('"'));
            else if (this.eat('('))
                parts.push(syntax.block(this.statements(')')));
            else if (this.sees('$'))
                parts.push(this.expansion(true));
            else
                return parts.length > 1 ? syntax.template(parts) : parts[0];
        }
    }
    table() {
        const entries = [];
        this.nested(() => {
            while (!this.done && !this.eat('}')) {
                const key = this.take(/["']?([\w-]{1,99})["']?[ \t]{0,99}=/y)?.[1];
                if (key !== undefined)
                    entries.push([key, this.pipeline()]);
                else if (!this.skipBlanks())
                    this.at++;
            }
        });
        return { kind: 'map', entries };
    }
    expanded(closer) {
        const [start, parts] = [this.at, []];
        while (!this.eat(closer)) {
            if (this.done)
                this.parseErrorAt ??= start;
            if (this.done)
                break;
            if (this.sees('$'))
                parts.push(this.expansion(false));
            else
                parts.push(syntax.text(unescapeBackquote(this.takeText(/`[^]|[^][^$`"\n]*/y))));
        }
        return syntax.template(parts);
    }
    expansion(withMembers) {
        if (this.eat('$('))
            return syntax.block(this.statements(')'));
        const variable = this.take(VARIABLE);
        if (!variable)
            return syntax.text(this.source.charAt(this.at++));
        const key = variable[1] ?? variable[2] ?? '';
        const value = syntax.name(/^\$\{?env:/i.test(variable[0]) ? key : key.toLowerCase());
        const property = withMembers ? this.take(/\.([\w.]+)/y)?.[1] : undefined;
        return property === undefined ? value : syntax.member(value, property);
    }
    skipBlanks() {
        const start = this.at;
        if (this.eat('<#'))
            this.until('#>');
        else
            this.take(/[^\S\n]+|`\r?\n|#[^\n]*/y);
        return this.at > start;
    }
}

// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/languages/tolerant-reader.ts
var tolerant_reader = __webpack_require__("./src/jobs/assert-no-merge-call/languages/tolerant-reader.ts");
;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/languages/ruby.ts


const END = /end\b(?![?!:])/y;
const CLOSERS = { '(': ')', '[': ']', '{': '}', '<': '>' };
/** What may start the first argument of a call without parentheses. */
const BARE_ARGUMENT = /[ \t]+(?!(?:if|unless|while|until|and|or|do|then|end|rescue|in|else)\b)(?=[\w"'`@[]|:[\w"]|%[wWqQ][^\w\s]|<<[~-]|\*\*?\w|\/[^\s=])/y;
const readRuby = (source) => new Ruby(source).read();
class Ruby extends tolerant_reader.TolerantReader {
    /** A bare name that the file defines as a method is a call. */
    methods = new Set([...this.source.matchAll(/\bdef (?:self\.)?(\w+)/g)].map((match) => match[1]));
    /** While set, a `do` belongs to the enclosing loop or call, and starts no block of the current expression. */
    doIsReserved = false;
    skip() {
        for (;;) {
            if (this.eat('\n')) {
                this.readHereDocuments(() => this.interpolated(undefined, '#{'), { mustClose: false });
                if (this.eat('=begin'))
                    this.until('\n=end');
                else if (this.sees('__END__'))
                    this.at = this.source.length;
            }
            else if (this.at === 0 && this.eat('=begin'))
                this.until('\n=end');
            else if (!this.take(/[^\S\n]+|\\\r?\n|#[^\n]*/y))
                return;
        }
    }
    statement() {
        const statement = this.expression();
        return statement !== syntax.NOTHING && this.take(/[ \t]*(if|unless|while|until)\b/y)
            ? syntax.optional([statement, this.expression()])
            : statement;
    }
    special() {
        return this.literal() ?? this.keyword();
    }
    suffix(callee, start) {
        if (callee.kind !== 'name' && callee.kind !== 'member')
            return undefined;
        if (callee.kind === 'member' && callee.object.kind === 'name' && callee.object.name === 'this')
            return undefined;
        this.take(/[?!](?![=~])/y);
        const isMethod = callee.kind === 'member'
            ? /^[a-z_]/.test(callee.name) && this.source[this.at - 1] !== ']'
            : this.methods.has(callee.name);
        let args;
        if (this.eat('('))
            args = this.items(/\)/y);
        else if (/^[a-z_]/.test(callee.name) && this.take(BARE_ARGUMENT))
            args = this.bareArguments();
        const end = this.at;
        const opener = this.take(this.doIsReserved ? /[ \t]*(\{)/y : /[ \t]*(\{|do\b)/y)?.[1];
        if (!opener)
            return args || (isMethod && !this.peek(/[ \t]*(\|\||\+)?=[^=>~]/y))
                ? syntax.call(callee, args ?? [], { start, end })
                : undefined;
        const parameters = parametersIn(this.take(/\s{0,9}\|([^|\n]{0,200})\|/y)?.[1] ?? '');
        const body = syntax.block(this.statements(opener === '{' ? /\}/y : END));
        return syntax.call(callee, [...(args ?? []), { kind: 'function', parameters, body }], { start, end });
    }
    bareArguments() {
        // A `do` after the arguments belongs to this call, and not to the last of them.
        const before = this.doIsReserved;
        this.doIsReserved = true;
        const { items, entries } = this.bareItems(/[ \t]*,/y);
        this.doIsReserved = before;
        return syntax.withNamed(items, entries);
    }
    statements(closer) {
        const before = this.doIsReserved;
        this.doIsReserved = false;
        const items = super.statements(closer);
        this.doIsReserved = before;
        return items;
    }
    literal() {
        const start = this.at;
        const run = (command) => syntax.call(syntax.name('system'), [command], { start, end: this.at });
        if (this.take(/:?"/y))
            return this.withContinuation(this.interpolated('"', '#{'));
        if (this.take(/:?'/y))
            return this.withContinuation(this.interpolated("'", undefined));
        if (this.eat('`'))
            return run(this.interpolated('`', '#{'));
        if (this.eat('/'))
            return syntax.block([this.interpolated('/', '#{'), syntax.name('Regexp')]);
        if (this.eat('{'))
            return syntax.block(this.items(/\}/y).map((item) => (item.kind === 'map' ? { ...item, named: false } : item)));
        const symbol = this.take(/:(\w+[?!]?|[-+*/%<=>[\]]{1,3})|\$['"`/]|\?[^\s\w](?![\w"'])/y);
        if (symbol)
            return syntax.text(symbol[1] ?? '');
        const field = this.take(/@@?(\w+)/y);
        if (field)
            return syntax.thisMember(`@${field[1]}`);
        const [, quote, delimiter] = this.take(/<<[~-]?(["']?)([A-Za-z_]\w*)\1/y) ?? [];
        if (delimiter)
            return this.announceHereDocument(delimiter, quote === "'");
        const [, type = '', opener] = this.take(/%([wWiIqQrx]?)([([{<|!/])/y) ?? [];
        if (opener === undefined)
            return undefined;
        const end = this.closerOf(opener);
        const content = this.upTo(end, () => this.interpolated(undefined, '#{'));
        this.at++;
        if (type === 'x')
            return run(content);
        return /[wi]/i.test(type) ? syntax.list([{ kind: 'spread', value: content, words: true }]) : content;
    }
    keyword() {
        const definition = this.take(/def[ \t]+(?:self\.)?([^\s(;]{1,99})[ \t]*/y)?.[1];
        if (definition) {
            const start = this.at;
            const enclosed = this.eat('(');
            if (enclosed)
                this.items(/\)/y);
            else if (!this.sees('='))
                this.take(/[^\n;#]*/y);
            const parameters = parametersIn(this.source.slice(start, Math.min(this.at, start + 2000)));
            const body = this.take(/[ \t]*=/y) ? this.expression() : syntax.block(this.statements(END));
            return syntax.defineMember(definition.replace(/[?!]$/, ''), { kind: 'function', parameters, body });
        }
        const keyword = this.take(/(class|module|begin|if|unless|case|while|until|for|do|else|elsif|when|then|rescue|ensure)\b(?![?!:])/y)?.[1];
        if (keyword === undefined)
            return undefined;
        if (/^(else|elsif|when|then|rescue|ensure)$/.test(keyword))
            return syntax.NOTHING;
        if (keyword === 'class')
            this.take(/[^\n;]*/y);
        if (!/^(while|until|for)$/.test(keyword))
            return /^(if|unless|case)$/.test(keyword) ? syntax.optional(this.statements(END)) : syntax.block(this.statements(END));
        this.doIsReserved = true;
        const head = this.expression();
        this.doIsReserved = false;
        this.take(/[^\n]{0,200}\bdo\b/y);
        return syntax.opaque([head, ...this.statements(END)]);
    }
    /** Literals that a backslash joins are one. */
    withContinuation(first) {
        const next = this.take(/[ \t]*\\\r?\n\s*(?=["'])/y) && this.nested(() => this.literal());
        return next ? syntax.template([first, next]) : first;
    }
    closerOf(opener) {
        const closer = CLOSERS[opener] ?? opener;
        let at = this.at;
        for (let open = 1; at < this.source.length; at++) {
            const char = this.source[at];
            if (char === '\\')
                at++;
            else if ((open += char === closer ? -1 : char === opener ? 1 : 0) === 0)
                break;
        }
        return Math.min(at, this.source.length);
    }
}
function parametersIn(written) {
    return [...written.matchAll(/(?:^|[,(])\s{0,99}(\*{0,2})(\w+)(?:\s?[:=]\s?(?:["']([^"']*)["']|:(\w+)))?/g)].map(([, stars, key = '', quoted, symbol]) => {
        const fallback = quoted ?? symbol;
        return {
            name: key,
            rest: stars === '*' ? 'list' : stars ? 'map' : undefined,
            fallback: fallback === undefined ? undefined : syntax.text(fallback),
        };
    });
}

;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/languages/shell-words.ts


/** The words of a POSIX shell: quotes, variables and substitutions. */
class ShellWords extends cursor.Cursor {
    inBackquotes = false;
    /** Undefined where no word starts. */
    word() {
        const whole = this.take(/"\$(?:\{(\w+)\[@\]\}|@|\{@(?::(\d))?\})"(?![^\s;&|)])/y);
        if (whole)
            return syntax.spread(whole[2] ? this.argumentsFrom(Number(whole[2]) - 1) : syntax.name(whole[1] ?? '@'));
        const parts = [];
        const quoted = this.peek(/\$?"/y) !== undefined;
        while (!this.done) {
            const plain = this.take(/[^\s;&|()<>'"`$\\]+/y);
            if (plain)
                parts.push(syntax.text(plain[0]));
            else if (this.take(/\\\r?\n/y))
                continue;
            else if (this.eat('\\'))
                parts.push(syntax.text(this.source[this.at++] ?? ''));
            else if (this.eat("'"))
                parts.push(syntax.text(this.until("'")));
            else if (this.eat("$'"))
                parts.push(syntax.text(syntax.unescape(this.ansiQuoted())));
            else if (this.take(/\$?"/y))
                parts.push(this.expanded('"'));
            else if (this.take(/[<>]\(/y))
                parts.push(syntax.opaque(this.commands(')')));
            else if (this.sees('$') || (this.sees('`') && !this.inBackquotes))
                parts.push(this.expansion());
            else
                break;
        }
        const [only] = parts;
        if (!only || parts.length > 1)
            return only && syntax.template(parts);
        return quoted || only.kind === 'text' ? only : { kind: 'spread', value: only, words: true };
    }
    /** Text in which only substitutions and backslashes are special, up to `closer` or the end. */
    expanded(closer) {
        const [start, parts] = [this.at, []];
        this.nested(() => {
            while (!(closer && this.eat(closer))) {
                if (this.done)
                    return void (closer && (this.parseErrorAt ??= start));
                const escaped = this.take(/\\(?:([$`"\\}])|\r?\n)/y);
                if (escaped)
                    parts.push(syntax.text(escaped[1] ?? ''));
                else if (closer === '}' && this.eat('"'))
                    parts.push(this.expanded('"'));
                else if (this.sees('$') || (this.sees('`') && !this.inBackquotes))
                    parts.push(this.expansion());
                else
                    parts.push(syntax.text(this.takeText(/[^][^$`"\\}]*/y)));
            }
        });
        return syntax.template(parts);
    }
    /** Skips arithmetic, in which `<<` and `#` are operators, after its opening `((`. */
    arithmetic() {
        for (let open = 2; open > 0 && !this.done; this.at++)
            open += this.sees('(') ? 1 : this.sees(')') ? -1 : 0;
    }
    argumentsFrom(index) {
        const site = { start: this.at, end: this.at };
        return { kind: 'call', callee: syntax.member(syntax.name('@'), 'slice'), args: [syntax.text(String(index))], ...site };
    }
    arrayItems() {
        const items = [];
        while (!this.done && !this.eat(')')) {
            if (this.take(/\s+|\\\r?\n|#[^\n]*/y))
                continue;
            const item = this.word();
            if (item)
                items.push(item);
            else
                this.at++;
        }
        return syntax.list(items);
    }
    expansion() {
        if (this.eat('$((')) {
            this.arithmetic();
            return syntax.opaque([]);
        }
        if (this.eat('$('))
            return syntax.block(this.commands(')'));
        if (this.eat('`')) {
            this.inBackquotes = true;
            const commands = this.commands('`');
            this.inBackquotes = false;
            return syntax.block(commands);
        }
        const simple = this.take(/\$([A-Za-z_]\w*|[\d@*])/y)?.[1];
        if (simple)
            return variable(simple);
        const braced = this.take(/\$\{(\w+|[@*])?(?:\[[@*]\])?(:?[-=+?])?/y);
        if (!braced)
            return syntax.text(this.takeText(/\$[#?$!]?/y));
        const [value, operand] = [variable(braced[1] ?? ''), this.expanded('}')];
        if (braced[2]?.endsWith('+'))
            return operand;
        return braced[2] && !braced[2].endsWith('?') ? syntax.choice([value, operand]) : syntax.block([operand, value]);
    }
    ansiQuoted() {
        const start = this.at;
        while (!this.done && !this.sees("'"))
            this.at += this.sees('\\') ? 2 : 1;
        return this.source.slice(start, this.at) + this.until("'");
    }
}
function variable(key) {
    return /^[1-9]$/.test(key) ? syntax.member(syntax.name('@'), String(Number(key) - 1)) : syntax.name(key === '*' ? '@' : key);
}

;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/languages/shell.ts


const MAX_OPEN_BRANCHES = 49;
const KEYWORD = /(if|then|elif|else|fi|case|esac|for|select|while|until|do|done|time|!|\{|\[\[)(?![^\s;&|()<>])/y;
const DEFINITION = /function[ \t]+([\w:.-]+)(?:[ \t]*\(\))?|([\w:.-]+)[ \t]*\([ \t]*\)/y;
const BLANKS = /(?:[^\S\n]|\\\r?\n){1,1000}|#[^\n]*/y;
/** Reads sh, bash and similar shells in one pass. It accepts any text. */
function readShell(source) {
    return new Shell(source).read();
}
class Shell extends ShellWords {
    read() {
        return { program: syntax.block(this.commands(undefined)), parseErrorAt: this.parseErrorAt };
    }
    commands(closer) {
        return this.nested(() => {
            const start = this.at;
            const statements = new Statements();
            let piped;
            let closed = false;
            while (!this.done && !(closed = closer !== undefined && !statements.inPattern && this.eat(closer))) {
                if (this.take(BLANKS))
                    continue;
                if (this.eat('\n'))
                    this.readHereDocuments(() => this.expanded(undefined), { mustClose: true });
                else if (this.take(/;;&?|;&/y))
                    statements.nextBranch(true);
                else if (this.take(/\|(?!\|)&?/y))
                    piped = statements.inPattern ? undefined : statements.takeLast();
                else if (this.take(/&&|\|\||;|&(?!>)/y))
                    continue;
                else if (statements.inPattern && !this.peek(/esac\b/y))
                    statements.inPattern = !this.eat(')') && this.skipWord();
                else {
                    this.statement(statements, piped);
                    piped = undefined;
                }
            }
            if (closer && !closed)
                this.parseErrorAt ??= start;
            if (piped)
                statements.add(piped);
            return statements.close();
        });
    }
    statement(statements, piped) {
        const keyword = this.take(KEYWORD)?.[1];
        const header = keyword ? undefined : this.take(DEFINITION);
        const definition = header?.[1] ?? header?.[2];
        if (piped && (keyword ?? definition ?? this.sees('(')))
            statements.add(piped);
        if (keyword)
            this.compound(keyword, statements);
        else if (definition) {
            this.take(/\s*/y);
            const body = syntax.block(this.eat('{') ? this.commands('}') : this.eat('(') ? this.commands(')') : []);
            const procedure = syntax.name(`${definition.toLowerCase()}()`);
            statements.add(syntax.assign(procedure, { kind: 'function', parameters: [{ name: '@', rest: 'list' }], body }));
        }
        else if (this.eat('(('))
            this.arithmetic();
        else if (this.eat('('))
            statements.add(syntax.block(this.commands(')')));
        else
            statements.add(this.simpleCommand(piped));
    }
    compound(keyword, statements) {
        if (keyword === '{')
            statements.add(syntax.block(this.commands('}')));
        else if (keyword === 'if')
            statements.open();
        else if (keyword === 'else' || keyword === 'elif')
            statements.nextBranch(false);
        else if (keyword === 'fi' || keyword === 'esac')
            statements.end();
        else if (keyword === '[[')
            statements.add(syntax.opaque(this.wordsUntil(/\]\]/y)));
        else if (keyword === 'case') {
            statements.add(syntax.opaque(this.wordsUntil(/in(?!\S)/y)));
            statements.open();
            statements.inPattern = true;
        }
        else if (keyword === 'for' || keyword === 'select') {
            const variable = this.take(/[ \t]+(\w+)[ \t]+in\b/y)?.[1];
            if (variable)
                statements.add(syntax.assign(syntax.name(variable), syntax.member(syntax.list(this.wordsUntil(/;|(?=\n)/y)), syntax.ELEMENT)));
        }
    }
    simpleCommand(piped) {
        const start = this.at;
        const [before, words] = [[], []];
        let [input, end, written] = [piped, start, false];
        while (!this.done) {
            if (this.take(BLANKS))
                continue;
            const declaring = words.length === 0 || /^(export|local|declare|readonly|typeset)$/.test(literal(words[0]));
            const [, variable, plus] = (declaring && this.take(/([A-Za-z_]\w*)(\+?)=/y)) || [];
            const redirection = variable ? undefined : this.take(/\d?(<<<|<<-?|[<>]&|&?>[>|]?(?!\()|<(?!\())[ \t]*/y)?.[1];
            if (variable)
                before.push(this.assignment(variable, plus === '+'));
            else if (redirection === '<<<')
                input = this.word();
            else if (redirection?.startsWith('<<'))
                input = syntax.block([...(input ? [input] : []), this.hereDocument()]);
            else if (redirection) {
                written ||= redirection === '>';
                before.push(syntax.opaque([this.word() ?? syntax.text('')]));
            }
            else {
                const word = this.word();
                if (!word)
                    break;
                words.push(word);
            }
            end = this.at;
        }
        if (this.at === start)
            this.at++;
        const site = { start, end };
        const program = literal(words[0]);
        if (program === 'shift')
            return syntax.assign(syntax.name('@'), this.argumentsFrom(Number(literal(words[1])) || 1));
        if (program === 'read' && input)
            return syntax.block([...before, syntax.assign(syntax.name(literal(words.at(-1))), input, site)]);
        if (words.length === 0 && !input)
            return syntax.block(before);
        const command = { kind: 'command', words, input, ...site };
        // What `cat` writes to a file may be a query that a later command sends.
        return syntax.block([...before, program === 'cat' && written ? syntax.assign(syntax.name('>'), command, site) : command]);
    }
    assignment(variable, appends) {
        const start = this.at;
        const word = this.eat('(') ? this.arrayItems() : (this.word() ?? syntax.text(''));
        return syntax.assign(syntax.name(variable), appends ? syntax.sum(syntax.name(variable), word) : word, { start, end: this.at });
    }
    hereDocument() {
        const word = this.takeText(/'[^'\n]{0,200}'|"[^"\n]{0,200}"|[^\s;&|()<>]*/y);
        return this.announceHereDocument(word.replace(/['"\\]/g, ''), /['"\\]/.test(word));
    }
    wordsUntil(closer) {
        const words = [];
        while (!this.done && !this.take(closer)) {
            const word = this.take(BLANKS) ? null : this.word();
            if (word)
                words.push(word);
            else if (word === undefined)
                this.at++;
        }
        return words;
    }
    skipWord() {
        if (!this.word())
            this.at++;
        return true;
    }
}
/** A list of statements, in which the branches of `if` and `case` are being gathered. */
class Statements {
    /** Whether a pattern of `case` comes next, whose `)` closes nothing. */
    inPattern = false;
    current = [];
    enclosing = [];
    add(statement) {
        this.current.push(statement);
    }
    takeLast() {
        return this.current.pop();
    }
    open() {
        if (this.enclosing.length >= MAX_OPEN_BRANCHES)
            return;
        this.enclosing.push(this.current);
        this.current = [];
    }
    nextBranch(inCase) {
        this.end();
        this.open();
        this.inPattern = inCase;
    }
    end() {
        this.inPattern = false;
        const outer = this.enclosing.pop();
        if (!outer)
            return;
        outer.push(syntax.optional(this.current));
        this.current = outer;
    }
    close() {
        while (this.enclosing.length > 0)
            this.end();
        return this.current;
    }
}
function literal(word) {
    return word?.kind === 'text' ? word.text : '';
}

;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/languages/readers.ts




/** Each parser is a chunk of its own, loaded when a file first needs it. */
const READERS = {
    shell: () => readShell,
    powershell: () => readPowerShell,
    ruby: () => readRuby,
    csharp: () => csharp.readCSharp,
    groovy: () => csharp.readGroovy,
    javascript: async () => withTolerantFallback((await Promise.all(/* import() */[__webpack_require__.e("src/jobs/assert-no-merge-call/languages"), __webpack_require__.e("packages/@babel/parser")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/assert-no-merge-call/languages/javascript.ts"))).readJavaScript),
    python: async () => (await Promise.all(/* import() */[__webpack_require__.e("src/jobs/assert-no-merge-call/languages"), __webpack_require__.e("packages/@lezer/common"), __webpack_require__.e("packages/@lezer/lr"), __webpack_require__.e("packages/@lezer/highlight"), __webpack_require__.e("packages/@lezer/python")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/assert-no-merge-call/languages/python.ts"))).readPython,
    go: async () => (await Promise.all(/* import() */[__webpack_require__.e("src/jobs/assert-no-merge-call/languages"), __webpack_require__.e("packages/@lezer/common"), __webpack_require__.e("packages/@lezer/lr"), __webpack_require__.e("packages/@lezer/highlight"), __webpack_require__.e("packages/@lezer/go")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/assert-no-merge-call/languages/go.ts"))).readGo,
    java: async () => (await Promise.all(/* import() */[__webpack_require__.e("src/jobs/assert-no-merge-call/languages"), __webpack_require__.e("packages/@lezer/common"), __webpack_require__.e("packages/@lezer/lr"), __webpack_require__.e("packages/@lezer/highlight"), __webpack_require__.e("packages/@lezer/java")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/assert-no-merge-call/languages/java.ts"))).readJava,
    rust: async () => (await Promise.all(/* import() */[__webpack_require__.e("src/jobs/assert-no-merge-call/languages"), __webpack_require__.e("packages/@lezer/common"), __webpack_require__.e("packages/@lezer/lr"), __webpack_require__.e("packages/@lezer/highlight"), __webpack_require__.e("packages/@lezer/rust")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/assert-no-merge-call/languages/rust.ts"))).readRust,
};
async function readProgram(language, text) {
    return (await READERS[language]())(text);
}
/** Babel returns nothing after a syntax error. The tolerant Groovy reader then reads the file: it has the same quotes. */
function withTolerantFallback(read) {
    return (text) => {
        const parsed = read(text);
        return parsed.parseErrorAt === undefined ? parsed : { ...parsed, program: (0,csharp.readGroovy)(text).program };
    };
}


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/languages/rust.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readRust: () => (/* binding */ readRust)
/* harmony export */ });
/* harmony import */ var _lezer_rust__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./node_modules/@lezer/rust/dist/index.js");
/* harmony import */ var _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/jobs/assert-no-merge-call/model/syntax.ts");
/* harmony import */ var _csharp_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/jobs/assert-no-merge-call/languages/csharp.ts");
/* harmony import */ var _lezer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/jobs/assert-no-merge-call/languages/lezer.ts");




const readRust = (source) => (0,_lezer_js__WEBPACK_IMPORTED_MODULE_3__.readTree)(_lezer_rust__WEBPACK_IMPORTED_MODULE_0__.parser, source, lower);
const isType = ({ type }) => /Type(Identifier)?$/.test(type);
const boundName = (pattern) => /(\w*)\W*$/.exec(pattern?.text.slice(-100) ?? '')?.[1] ?? '';
function lower(node) {
    if (!node)
        return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.NOTHING;
    const { parts, children } = node;
    switch (node.type) {
        case 'SourceFile':
        case 'DeclarationList':
        case 'Block':
        case 'ExpressionStatement':
        case 'ParenthesizedExpression':
        case 'AwaitExpression':
        case 'TryExpression':
        case 'ReferenceExpression':
            return parts.length === 1 ? lower(parts[0]) : _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.block(parts.map(lower));
        case 'String':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.text(_model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.unescape(node.text.slice(1, -1).replace(/\\\r?\n\s*/g, '')));
        case 'RawString':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.text(node.text.slice(node.text.indexOf('"') + 1, node.text.lastIndexOf('"')));
        case 'Integer':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.text(node.text);
        case 'Identifier':
        case 'self':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.name(node.text);
        case 'ScopedIdentifier':
            return node.text
                .split('::')
                .slice(-4)
                .reduce((object, key) => (object === _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.NOTHING ? _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.name(key) : _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.member(object, key)), _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.NOTHING);
        case 'FieldExpression':
            return (0,_lezer_js__WEBPACK_IMPORTED_MODULE_3__.lowerField)(node, lower);
        case 'GenericFunction':
            return lower(parts[0]);
        case 'IndexExpression':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.member(lower(parts[0]), _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.ELEMENT);
        case 'CallExpression':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.call(lower(children[0]), node.child('ArgList')?.parts.map(lower) ?? [], node.site);
        case 'MacroInvocation':
            return lowerMacro(node);
        case 'ArrayExpression':
        case 'TupleExpression':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.list(parts.map(lower));
        case 'StructExpression':
            return {
                kind: 'map',
                entries: (parts.at(-1)?.parts ?? []).map((field) => [
                    field.parts[0]?.text,
                    lower(field.parts.at(-1)),
                ]),
            };
        case 'BinaryExpression':
            return (0,_lezer_js__WEBPACK_IMPORTED_MODULE_3__.lowerBinary)(node, lower);
        case 'AssignmentExpression':
            return (0,_lezer_js__WEBPACK_IMPORTED_MODULE_3__.lowerAssignment)(node, lower);
        case 'LetDeclaration':
        case 'ConstItem':
        case 'StaticItem': {
            const equals = children.findIndex(({ type }) => type === '=');
            const value = _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.typed(parts.find(isType)?.text, equals === -1 ? _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.NOTHING : lower(children[equals + 1]));
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.assign(_model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.name(boundName(parts.find(({ type }) => type !== 'Vis'))), value, node.site);
        }
        case 'FieldDeclaration':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.assign(_model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.thisMember(node.child('FieldIdentifier')?.text ?? ''), _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.typed(parts.find(isType)?.text, _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.NOTHING));
        case 'ForExpression':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.block([
                _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.assign(_model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.name(boundName(parts[0])), _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.member(lower(parts[1]), _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.ELEMENT)),
                lower(parts[2]),
            ]);
        case 'FunctionItem':
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.defineMember(node.child('BoundIdentifier')?.text ?? '', lowerFunction(node));
        case 'ClosureExpression':
            return lowerFunction(node);
        case 'ReturnExpression':
            return { kind: 'return', value: lower(parts[0]) };
        case 'IfExpression':
            return (0,_lezer_js__WEBPACK_IMPORTED_MODULE_3__.lowerIf)(node, lower, 'Block');
        default:
            return (0,_lezer_js__WEBPACK_IMPORTED_MODULE_3__.lowerOther)(node, lower);
    }
}
function lowerFunction(node) {
    const declared = node.child('ParamList')?.all('Parameter') ?? [];
    const parameters = declared.map(({ parts }) => ({
        name: boundName(parts[0]),
        type: parts.find(isType)?.text,
    }));
    return { kind: 'function', parameters, body: lower(node.parts.at(-1)) };
}
/** The grammar leaves a macro's arguments as tokens. Most are expressions, which the tolerant reader can take. */
function lowerMacro(node) {
    const macro = boundName(node.parts[0]);
    const tokens = node.parts.at(-1);
    if (!tokens)
        return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.NOTHING;
    const args = (0,_csharp_js__WEBPACK_IMPORTED_MODULE_2__.readArguments)(node.source, tokens.site);
    if (macro === 'vec')
        return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.list(args);
    if (macro === 'json')
        return args[0] ?? _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.NOTHING;
    if (macro === 'concat')
        return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.template(args);
    // A format string may name variables directly.
    const captured = [...(tokens.child('String', 'RawString')?.text ?? '').matchAll(/\{([a-z_]\w*)[:}]/gi)].map(([, key = '']) => [key, _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.name(key)]);
    const assigned = args.flatMap((arg) => arg.kind === 'assign' && arg.target.kind === 'name' ? [[arg.target.name, arg.value]] : []);
    const named = { kind: 'map', entries: [...captured, ...assigned] };
    return _model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.call(_model_syntax_js__WEBPACK_IMPORTED_MODULE_1__.name(macro), macro === 'format' ? [...args, named] : args, node.site);
}


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/languages/tolerant-reader.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TolerantReader: () => (/* binding */ TolerantReader),
/* harmony export */   constantOf: () => (/* binding */ constantOf)
/* harmony export */ });
/* harmony import */ var _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/jobs/assert-no-merge-call/model/syntax.ts");
/* harmony import */ var _cursor_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/jobs/assert-no-merge-call/languages/cursor.ts");


const OPERATOR = /[ \t]*(?!\|\|=)(\|\||\?\?|&&|<=>|[=!]==?|[=!]~|[<>]=|<<|[-+*/%<>|&^]|\.\.\.?|(?:and|or|is|as|instanceof)\b)(?!=)/y;
const KEY = /(?:([A-Za-z_]\w{0,99})\??|"([^"\n]{0,99})"|'([^'\n]{0,99})')[ \t]?:(?!:)/y;
/**
 * Reads the expressions that most languages share, and skips anything else. It serves the languages
 * that have no parser which bundles well, each of which adds its own literals and declarations.
 */
class TolerantReader extends _cursor_js__WEBPACK_IMPORTED_MODULE_1__.Cursor {
    read() {
        return { program: _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.block(this.statements(undefined)), parseErrorAt: this.parseErrorAt };
    }
    statement() {
        return this.expression();
    }
    /** Reads up to the sticky `closer`, and consumes it. */
    statements(closer) {
        const items = [];
        this.repeat(closer, () => items.push(this.statement()));
        return items;
    }
    /** Arguments or elements. Those with a key are gathered in one map, which comes last. */
    items(closer) {
        const [items, entries] = [[], []];
        this.repeat(closer, () => this.item(items, entries));
        return _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.withNamed(items, entries);
    }
    /** The arguments of a call without parentheses, which go on while the sticky `comma` follows. */
    bareItems(comma) {
        const [items, entries] = [[], []];
        do {
            this.skip();
            this.item(items, entries);
        } while (this.take(comma));
        return { items, entries };
    }
    item(items, entries) {
        const [, bare, doubleQuoted, singleQuoted] = this.take(KEY) ?? [];
        const key = bare ?? doubleQuoted ?? singleQuoted;
        if (key !== undefined)
            entries.push([key, this.peek(/[ \t]*[,)}]/y) ? _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.name(key) : this.expression()]);
        else if (this.eat('**'))
            entries.push([undefined, this.expression()]);
        else if (this.take(/\*|\.\.\.?/y))
            items.push(_model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.spread(this.expression()));
        else {
            const value = this.expression();
            if (this.take(/\s{0,99}=>/y))
                entries.push([constantOf(value) ?? _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.ELEMENT, this.expression()]);
            else
                items.push(value);
        }
    }
    expression() {
        return this.nested(() => {
            this.skip();
            const start = this.at;
            const left = this.operation();
            if (left === _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.NOTHING)
                return left;
            if (this.take(/\s{0,99}\?(?=\s)/y)) {
                const first = this.expression();
                return _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.block([left, _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.choice([first, this.take(/\s{0,99}:/y) ? this.expression() : _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.NOTHING])]);
            }
            const operator = this.take(/[ \t]*(\+|\|\||\?\?|:)?=(?![=>~])/y);
            if (!operator)
                return left;
            const value = this.expression();
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.assign(left, operator[1] === '+' ? _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.sum(left, value) : value, { start, end: this.at });
        });
    }
    /** A string up to `closer`, in which `opener` starts an expression that a brace ends. */
    interpolated(closer, opener, escapes = true) {
        const [start, parts] = [this.at, []];
        while (!this.done) {
            const escaped = escapes ? this.take(/\\[^]?/y) : closer === '"' ? this.take(/""/y) : undefined;
            if (escaped)
                parts.push(_model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.text(escapes ? _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.unescape(escaped[0]) : '"'));
            else if (closer && this.eat(closer))
                return _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.template(parts);
            else if (opener === '{' && this.take(/\{\{|\}\}/y))
                parts.push(_model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.text(this.source.charAt(this.at - 1)));
            else if (opener && this.eat(opener))
                parts.push(this.statements(/\}/y).find((part) => part !== _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.NOTHING) ?? _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.NOTHING);
            else
                parts.push(_model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.text(this.takeText(/[\w ]+|[^]/y)));
        }
        if (closer)
            this.parseErrorAt ??= start;
        return _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.template(parts);
    }
    repeat(closer, read) {
        const opened = this.at;
        this.nested(() => {
            for (this.skip(); !this.done; this.skip()) {
                if (closer && this.take(closer))
                    return;
                const start = this.at;
                if (!this.take(/[,;]/y))
                    read();
                if (this.at === start)
                    this.at++;
            }
            if (closer)
                this.parseErrorAt ??= opened;
        });
    }
    operation() {
        const start = this.at;
        let left = this.postfixed();
        for (let count = 0; left !== _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.NOTHING && count < 200; count++) {
            const operator = (this.take(OPERATOR) ?? this.take(/\s{1,99}(\+|\?\?|\|\||&&) /y))?.[1];
            if (operator === undefined)
                break;
            this.skip();
            const right = this.postfixed();
            if (operator === '+')
                left = _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.sum(left, right);
            else if (operator === '%' || operator === '<<')
                left = _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.call(_model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.member(left, operator === '%' ? '%' : 'append'), [right], { start, end: this.at });
            else if (operator !== 'as')
                left = operator === '||' || operator === '??' ? _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.choice([left, right]) : _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.opaque([left, right]);
        }
        return left;
    }
    postfixed() {
        this.take(/(?:[!&-](?![>&.])|(?:await|not|throw)\s){1,9}/y);
        const start = this.at;
        let node = this.special() ?? this.primary();
        for (let count = 0; node !== _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.NOTHING && count < 200; count++) {
            const key = this.take(/\s{0,200}(?:[?&!]?\.(?!\.)\s{0,200}|::)([A-Za-z_]\w*)/y)?.[1];
            if (key !== undefined)
                node = _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.member(node, key);
            const next = this.suffix(node, start);
            if (next)
                node = next;
            else if (this.eat('('))
                node = _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.call(node, this.items(/\)/y), { start, end: this.at });
            else if (this.eat('[')) {
                const keys = this.items(/\]/y);
                node = _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.member(node, constantOf(keys[0]) ?? _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.ELEMENT);
            }
            else if (key === undefined)
                break;
        }
        return node;
    }
    primary() {
        if (this.eat('('))
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.block(this.statements(/\)/y));
        if (this.eat('['))
            return _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.list(this.items(/\]/y));
        if (this.take(/return\b[ \t]*/y))
            return { kind: 'return', value: this.peek(/[\r\n;]|(if|unless)\b/y) ? _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.NOTHING : this.expression() };
        const word = this.take(/[\p{L}_$@][\p{L}\p{N}_$]*|(\d\w*)/uy);
        return !word ? _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.NOTHING : word[1] ? _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.text(word[1]) : _model_syntax_js__WEBPACK_IMPORTED_MODULE_0__.name(word[0]);
    }
}
/** The text of a literal that has no variable part. */
function constantOf(node) {
    if (node?.kind === 'text')
        return node.text;
    const parts = node?.kind === 'template' ? node.parts.map((part) => (part.kind === 'text' ? part.text : undefined)) : [undefined];
    return parts.includes(undefined) ? undefined : parts.join('');
}


/***/ })

};
