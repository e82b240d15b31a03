export const id = "src/jobs/assert-no-merge-call/model";
export const ids = ["src/jobs/assert-no-merge-call/model"];
export const modules = {

/***/ "./src/jobs/assert-no-merge-call/model/builtins.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   builtin: () => (/* binding */ builtin),
/* harmony export */   itemsOf: () => (/* binding */ itemsOf),
/* harmony export */   mutated: () => (/* binding */ mutated),
/* harmony export */   outputOf: () => (/* binding */ outputOf),
/* harmony export */   splitWords: () => (/* binding */ splitWords),
/* harmony export */   withEntry: () => (/* binding */ withEntry)
/* harmony export */ });
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/jobs/assert-no-merge-call/model/value.ts");

/** Functions that give back their argument, as far as its text or items go. */
const SAME_AS_ARGUMENT = /^(str|string|uri|url|parse|create|from|new|valueof|encodeuri|encodeuricomponent|quote|escape|dedent|gql|graphqlquery|stringify|dumps|marshal|serialize|generate|freeze|list|tuple|dict|arraylist|some|ok|ptr|githubv4string|bytes|ofstring|stringcontent|newreader|newbuffer|newbufferstring|box)$/;
const SAME_AS_RECEIVER = /^(tostring|tos|toowned|into|asstr|asref|clone|copy|dup|trim|strip|rstrip|lstrip|trimend|chomp|freeze|encode|tojson|toarray|tolist|tovec|iter|filter|compact|unwrap|expect|squish|stripindent|splat|path|requesturi|touppercase|upper|upcase)$/;
/** The result of a standard function that only builds a string or a list. Undefined for any other call. */
function builtin(name, receiver, args) {
    const method = (0,_value_js__WEBPACK_IMPORTED_MODULE_0__.normalizeName)(name);
    const [first] = args;
    if (receiver?.kind === 'text')
        return ofText(method, receiver.text, args);
    if (receiver?.kind === 'list')
        return ofList(method, receiver.items, args);
    if (receiver?.kind === 'map' && method === 'splat')
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_0__.listValue)([...receiver.entries].flatMap(([key, value]) => [(0,_value_js__WEBPACK_IMPORTED_MODULE_0__.textValue)(`-${key}`), value]));
    if (receiver?.kind === 'map')
        return SAME_AS_RECEIVER.test(method) ? receiver : undefined;
    if (!first)
        return undefined;
    if (/^(sprintf|format)$/.test(method) && first.kind === 'text')
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_0__.textValue)(format(first.text, args.slice(1)));
    if (/^(aslist|of|listof|arrayof)$/.test(method))
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_0__.listValue)(args);
    if (method === 'append' && !receiver)
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_0__.listValue)([...itemsOf(first), ...args.slice(1)]);
    if (/^(split|shellsplit|fields)$/.test(method) && first.kind === 'text')
        return splitWords(first.text);
    if (method === 'join' && first.kind === 'list')
        return joined(first.items, args[1] ? (0,_value_js__WEBPACK_IMPORTED_MODULE_0__.asText)(args[1]) : ' ');
    if (method === 'join' &&
        first.kind === 'text' &&
        first.text.length < 2 &&
        receiver?.kind === 'reference' &&
        /^string$/i.test(receiver.name))
        return joined(args.slice(1).flatMap(itemsOf), first.text);
    if (/^(join|joinpath|urljoin)$/.test(method) && args.length > 1)
        return joined(args, '/');
    if (method === 'url' && args[1] && args[1].kind !== 'map')
        return joined([args[1], first], '/');
    if (method === 'uri' && args[1]?.kind === 'text')
        return joined([first, args[1]], '/');
    if (!SAME_AS_ARGUMENT.test(method) || first.kind === 'function')
        return undefined;
    if (/^(str|string|encodeuricomponent|quote|list|some|ok)$/.test(method))
        return first;
    // Many classes have a `new` or a `create`, and only those of texts and addresses give back their argument.
    const owner = receiver?.kind === 'reference' ? (0,_value_js__WEBPACK_IMPORTED_MODULE_0__.normalizeName)(receiver.name) : '';
    const general = /^(parse|create|from|new|generate|url|uri)$/.test(method) && receiver !== undefined;
    return first.kind === 'reference' || (general && !/^(uri|url|httpurl|string|json|vec)$/.test(owner))
        ? undefined
        : first;
}
/** The receiver after a call that changes it in place. */
function mutated(name, receiver, args) {
    const method = (0,_value_js__WEBPACK_IMPORTED_MODULE_0__.normalizeName)(name);
    if (receiver.kind === 'text' && /^(pushstr|append)$/.test(method))
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_0__.textValue)(receiver.text + (0,_value_js__WEBPACK_IMPORTED_MODULE_0__.asText)(args[0]));
    if (receiver.kind === 'map' && /^(put|insert|add|set)$/.test(method) && args[0]?.kind === 'text' && args[1])
        return withEntry(receiver, args[0].text, args[1]);
    if (receiver.kind !== 'list')
        return undefined;
    if (/^(push|append|add|extend|addall|addrange)$/.test(method))
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_0__.listValue)([...receiver.items, ...args.flatMap(itemsOf)]);
    return method === 'unshift' ? (0,_value_js__WEBPACK_IMPORTED_MODULE_0__.listValue)([...args, ...receiver.items]) : undefined;
}
function withEntry(map, key, value) {
    return map.entries.size > 200 ? map : { kind: 'map', entries: new Map(map.entries).set(key, value) };
}
/** What a command prints, where that follows from its words and input. */
function outputOf(words, input) {
    const [program, ...rest] = words.map(_value_js__WEBPACK_IMPORTED_MODULE_0__.asText);
    const operands = rest.filter((word) => !/^-[a-zA-Z]+$/.test(word));
    // A filter that only picks a field gives a value that is known by the field's name.
    const field = operands.find((word) => /^(\.\w+)+$/.test(word));
    if (field && (program === 'jq' || program === 'gh'))
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_0__.textValue)((0,_value_js__WEBPACK_IMPORTED_MODULE_0__.placeholder)(field));
    if (program === 'echo' || program === 'jq')
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_0__.textValue)(operands.join(' '));
    if (program === 'printf')
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_0__.textValue)(format(operands[0] ?? '', operands.slice(1).map(_value_js__WEBPACK_IMPORTED_MODULE_0__.textValue)));
    const passesOn = /^(cat|tr|envsubst|convertto-json)$/i.test(program ?? '');
    return (passesOn ? input : undefined) ?? _value_js__WEBPACK_IMPORTED_MODULE_0__.UNKNOWN;
}
const itemsOf = (value) => (value.kind === 'list' ? value.items : [value]);
const splitWords = (text) => (0,_value_js__WEBPACK_IMPORTED_MODULE_0__.listValue)((text.match(/\S+/g) ?? []).map(_value_js__WEBPACK_IMPORTED_MODULE_0__.textValue));
function ofText(method, text, args) {
    if (SAME_AS_RECEIVER.test(method))
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_0__.textValue)(text);
    if (/^(format|formatted|%)$/.test(method))
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_0__.textValue)(format(text, args.flatMap(itemsOf)));
    if (method === 'split' || method === 'shellsplit')
        return splitWords(text);
    if (method === 'concat')
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_0__.textValue)(text + args.map(_value_js__WEBPACK_IMPORTED_MODULE_0__.asText).join(''));
    if (method === 'replace' && args[0]?.kind === 'text')
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_0__.textValue)(text.replace(args[0].text, () => (0,_value_js__WEBPACK_IMPORTED_MODULE_0__.asText)(args[1])));
    if (method === 'join' && args[0]?.kind === 'list')
        return joined(args[0].items, text);
    return undefined;
}
function ofList(method, items, args) {
    if (SAME_AS_RECEIVER.test(method))
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_0__.listValue)(items);
    if (method === 'join' || method === 'shelljoin')
        return joined(items, args[0] ? (0,_value_js__WEBPACK_IMPORTED_MODULE_0__.asText)(args[0]) : ' ');
    if (method === 'concat')
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_0__.listValue)([...items, ...args.flatMap(itemsOf)]);
    return method === 'slice' ? (0,_value_js__WEBPACK_IMPORTED_MODULE_0__.listValue)(items.slice(Number((0,_value_js__WEBPACK_IMPORTED_MODULE_0__.asText)(args[0])) || 0)) : undefined;
}
function joined(items, separator) {
    const text = items.map(_value_js__WEBPACK_IMPORTED_MODULE_0__.asText).join(separator.slice(0, 20));
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_0__.textValue)(separator === '/' ? text.replace(/(?<!:)\/{2,}/g, '/') : text);
}
/** Fills `%s`, `%(name)s`, `{}`, `{0}` and `{name}`. */
function format(pattern, args) {
    let [next, filled] = [0, 0];
    const named = args.findLast((arg) => arg.kind === 'map')?.entries;
    return pattern.replace(/\{\{|\}\}|%%|%(?:\((\w+)\)|\[(\d)\])?[-+#\d.]{0,6}[a-z]|\{([\w.]*)(?:[:!][^{}\s]{0,9})?\}/g, (match, key, position, field) => {
        if (/^(\{\{|\}\}|%%)$/.test(match))
            return match.charAt(0);
        const label = key ?? field ?? '';
        const value = position
            ? args[Number(position) - 1]
            : label === ''
                ? args[next++]
                : (named?.get(label) ?? args[Number(label)]);
        return value && filled++ < 50 ? (0,_value_js__WEBPACK_IMPORTED_MODULE_0__.asText)(value) : (0,_value_js__WEBPACK_IMPORTED_MODULE_0__.placeholder)(label);
    });
}


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/model/evaluate.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  evaluate: () => (/* binding */ evaluate)
});

// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/model/builtins.ts
var builtins = __webpack_require__("./src/jobs/assert-no-merge-call/model/builtins.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/model/syntax.ts
var syntax = __webpack_require__("./src/jobs/assert-no-merge-call/model/syntax.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/model/value.ts
var model_value = __webpack_require__("./src/jobs/assert-no-merge-call/model/value.ts");
;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/model/variables.ts


const isSelf = (value) => value.kind === 'reference' && !value.parent && /^(this|self|Self|cls)$/.test(value.name);
/** What the names of one file stand for. Scopes are those of functions, and all classes share their members. */
class Variables {
    members = new Map();
    overwritten;
    get(name, scope) {
        return find(name, scope) ?? this.members.get(`@${name}`) ?? { kind: 'reference', name };
    }
    /** A field or method of this file's classes. For objects other than `this`, only types and constants are trusted. */
    field(object, name) {
        const value = this.members.get(name);
        if (isSelf(object))
            return value;
        if (value?.kind === 'reference' && value.type)
            return { kind: 'reference', name, parent: object, type: value.type };
        return value?.kind === 'text' && /^[A-Z][A-Z_\d]+$/.test(name) ? value : undefined;
    }
    method(name) {
        const value = this.members.get(name);
        return value?.kind === 'function' ? value : undefined;
    }
    /** A shell function. It is stored as `name()`, since a variable may have the same name. */
    procedure(name, scope) {
        const value = find(`${name.toLowerCase()}()`, scope);
        return value?.kind === 'function' ? value : undefined;
    }
    /** `object` is the value that a member is set on. */
    set(target, value, scope, object) {
        if (target.kind !== 'name' && target.kind !== 'member')
            return;
        const named = value.kind === 'reference' ? { ...value, name: value.name || target.name, alias: target.name } : value;
        if (target.kind === 'name')
            this.write(scope.variables, target.name, named);
        else if (object?.kind === 'map')
            this.update(target.object, (0,builtins.withEntry)(object, target.name, named), scope);
        else if (object && (isSelf(object) || value.kind === 'function'))
            this.write(this.members, target.name, named);
    }
    /** Records that what a variable holds was changed in place. */
    update(target, value, scope) {
        if (target.kind === 'name' && scope.variables.has(target.name))
            this.write(scope.variables, target.name, value);
        return value;
    }
    /** Runs statements that may be skipped, and says whether they replaced a known value. `undo` then puts it back. */
    runOptional(run, undo) {
        const outer = this.overwritten;
        const overwritten = (this.overwritten = []);
        run();
        this.overwritten = outer;
        if (undo)
            for (const [table, name, value] of overwritten.reverse())
                table.set(name, value);
        return overwritten.length > 0;
    }
    write(table, name, value) {
        const before = table.get(name);
        if (before && before.kind !== 'reference')
            this.overwritten?.push([table, name, before]);
        const type = before?.kind === 'reference' ? before.type : undefined;
        table.set(name, type && value.kind === 'reference' && !value.type ? { ...value, type } : value);
    }
}
/** Without `args`, the function is read by itself, and its parameters are known by name and type alone. */
function bindParameters(parameters, args, scope, valueOf) {
    const last = args?.at(-1);
    const named = last?.kind === 'map' && last.named ? last : undefined;
    const byName = parameters.some(({ name, rest }) => rest === 'map' || named?.entries.has(name));
    const positional = named && byName ? args?.slice(0, -1) : args;
    parameters.forEach(({ name, type, fallback, rest }, index) => {
        const given = rest === 'list'
            ? positional && (0,model_value.listValue)(positional.slice(index))
            : rest
                ? named
                : (positional?.[index] ?? named?.entries.get(name));
        const value = given ?? (fallback && valueOf(fallback)) ?? { kind: 'reference', name };
        scope.variables.set(name, value.kind === 'reference' ? { ...value, name: value.name || name, type: type ?? value.type } : value);
    });
}
/** PowerShell passes an argument by name as `-Name value`. */
function withNamedOptions(words, parameters) {
    const positional = [];
    const entries = new Map();
    const remaining = words.values();
    for (const word of remaining) {
        const key = (0,model_value.asText)(word).toLowerCase();
        const value = parameters.some(({ name }) => key === `-${name}`) ? remaining.next().value : undefined;
        if (value)
            entries.set(key.slice(1), value);
        else
            positional.push(word);
    }
    return entries.size > 0 ? [...positional, { kind: 'map', entries, named: true }] : positional;
}
function find(name, scope) {
    for (; scope; scope = scope.outer) {
        const value = scope.variables.get(name);
        if (value)
            return value;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/model/expressions.ts




/** Evaluates expressions. A subclass handles calls, commands and assignments. */
class Expressions {
    environment;
    side;
    /** Whether a choice between known values was made, by taking the option on `side`. */
    chose = false;
    variables = new Variables();
    returned = [];
    constructor(environment, side) {
        this.environment = environment;
        this.side = side;
    }
    value(node, scope, chained = false) {
        if (!this.step())
            return model_value.UNKNOWN;
        switch (node.kind) {
            case 'text':
                return (0,model_value.textValue)(this.environment.size > 0 ? this.withEnvironment(node.text) : node.text);
            case 'name':
                return this.variables.get(node.name, scope);
            case 'member':
                return this.member(this.receiver(node, scope), node.name);
            case 'template':
                return (0,model_value.textValue)(node.parts.map((part) => (0,model_value.asText)(this.value(part, scope))).join(''));
            case 'sum': {
                const parts = node.parts.map((part) => this.value(part, scope));
                if (parts.some((part) => part.kind === 'list'))
                    return (0,model_value.listValue)(parts.flatMap(builtins.itemsOf));
                return parts.some((part) => part.kind === 'text') ? (0,model_value.textValue)(parts.map(model_value.asText).join('')) : model_value.UNKNOWN;
            }
            case 'list':
                return (0,model_value.listValue)(this.items(node.items, scope));
            case 'map':
                return this.map(node, scope);
            case 'spread':
                return this.value(node.value, scope);
            case 'choice':
                return this.pick(node.options.map((option) => this.value(option, scope)));
            case 'typed': {
                const value = this.value(node.value, scope);
                return value.kind === 'reference' ? { ...value, type: node.type } : value;
            }
            case 'call':
                return this.call(node, scope, chained);
            case 'command':
                return this.command(node, scope);
            case 'assign':
                return this.assign(node, scope);
            case 'function':
                return this.define({ kind: 'function', syntax: node, scope });
            case 'return':
                this.returned.push(this.value(node.value, scope));
                return model_value.UNKNOWN;
            case 'block':
                if (!node.optional)
                    return this.block(node.items, scope);
                if (this.variables.runOptional(() => this.block(node.items, scope), this.side === 'first'))
                    this.chose = true;
                return model_value.UNKNOWN;
        }
    }
    block(items, scope) {
        const isDefinition = (item) => item.kind === 'assign' && (item.value.kind === 'function' || isDefinition(item.value));
        for (const item of items)
            if (isDefinition(item))
                this.value(item, scope);
        let last = model_value.UNKNOWN;
        for (const item of items)
            if (!isDefinition(item))
                last = this.value(item, scope);
        return last;
    }
    pick(options) {
        const known = options.filter((option) => option.kind !== 'reference' && (option.kind !== 'text' || option.text));
        if (known.length > 1)
            this.chose = true;
        return known.at(this.side === 'first' ? 0 : -1) ?? options.find((option) => option !== model_value.UNKNOWN) ?? model_value.UNKNOWN;
    }
    items(nodes, scope) {
        return nodes.flatMap((node) => {
            const value = this.value(node, scope);
            if (node.kind !== 'spread')
                return [value];
            return (0,builtins.itemsOf)(node.words && value.kind === 'text' ? (0,builtins.splitWords)(value.text) : value);
        });
    }
    map(node, scope) {
        const entries = new Map();
        for (const [key, syntax] of node.entries) {
            const value = this.value(syntax, scope);
            if (key !== undefined)
                entries.set(key, value);
            else if (value.kind === 'map' && entries.size < 200)
                for (const entry of value.entries)
                    entries.set(...entry);
            else
                entries.set(model_value.UNKNOWN_KEYS, value);
        }
        return { kind: 'map', entries, named: node.named };
    }
    /** The object of a member access. A function without parameters is taken for a getter, and becomes a reference. */
    receiver({ object, name }, scope, chained = false) {
        const value = this.value(object, scope, chained);
        const isGetter = value.kind === 'function' && value.syntax.parameters.length === 0 && name !== 'bind';
        return isGetter && 'name' in object ? { kind: 'reference', name: object.name } : value;
    }
    member(object, name) {
        let known;
        if (object.kind === 'map')
            known = object.entries.get(name);
        else if (object.kind === 'list')
            known = name === syntax.ELEMENT ? this.pick(object.items) : object.items[Number(name)];
        else if (object.kind === 'text' && /^(href|pathname|path|request_uri)$/.test(name))
            known = object;
        else
            known = this.environmentVariable(object, name) ?? this.variables.field(object, name);
        return known ?? { kind: 'reference', name, parent: object };
    }
    environmentVariable(object, name) {
        const text = object.kind === 'reference' && /^(env|environ)$/i.test(object.name) ? this.environment.get(name) : undefined;
        return text === undefined ? undefined : (0,model_value.textValue)(text);
    }
    /** Fills the placeholders that a workflow's `${{ env.NAME }}` left. */
    withEnvironment(text) {
        return text.replace(model_value.PLACEHOLDERS, (whole, label) => this.environment.get(/^_+env_(\w*[^\W_])_+$/.exec(label)?.[1] ?? '') ?? whole);
    }
}

;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/model/evaluate.ts





const MAX_WRAPPERS = 4;
/** Following wrappers stops for one call, and for the file, when it has taken this many steps. */
const MAX_STEPS_PER_CALL = 3000;
const MAX_STEPS_PER_FILE = 3_000_000;
/**
 * Tells `observer` of every call in `program`, with its arguments as far as the file determines them. Each function is
 * read once by itself and again where it is called. A program that chooses between known values is read twice: once
 * with every first option, and once with every last. Returns false if it ran out of steps for following wrappers.
 */
function evaluate(program, environment, observer) {
    const first = new Evaluation(environment, observer, 'last');
    const complete = first.run(program);
    return first.chose ? new Evaluation(environment, observer, 'first').run(program) && complete : complete;
}
class Evaluation extends Expressions {
    observer;
    unread = [];
    wrappers = [];
    steps = 0;
    deadline = 0;
    constructor(environment, observer, side) {
        super(environment, side);
        this.observer = observer;
    }
    run(program) {
        const variables = new Map([...this.environment].map(([key, text]) => [key, (0,model_value.textValue)(text)]));
        this.value(program, { variables });
        for (const closure of this.unread)
            this.enter(closure, undefined);
        return this.steps < MAX_STEPS_PER_FILE;
    }
    step() {
        return this.wrappers.length === 0 || ++this.steps <= this.deadline;
    }
    define(closure) {
        if (this.wrappers.length === 0)
            this.unread.push(closure);
        return closure;
    }
    assign({ target, value: syntax, site }, scope) {
        const value = this.value(syntax, scope);
        if (site && this.wrappers.length === 0) {
            const stored = syntax.kind === 'map' && value.kind === 'map' ? value.entries.values() : [value];
            for (const each of stored)
                if (each.kind === 'text')
                    this.observer.constant(each.text, [site]);
        }
        const object = target.kind === 'member' ? this.value(target.object, scope) : undefined;
        this.variables.set(target, value, scope, object);
        if (target.kind === 'member' && target.name === 'pathname' && value.kind === 'text')
            this.variables.update(target.object, value, scope);
        // Setting a property is how C# and others configure a request or a process, so it counts as a builder's call.
        if (target.kind === 'member' &&
            object?.kind === 'reference' &&
            site &&
            /^(method|arguments|filename|requesturi)$/i.test(target.name)) {
            const step = { kind: 'reference', name: target.name, parent: object, args: [value] };
            this.observer.call(step, { creates: false, chained: false, local: false }, this.stack(site));
            if (!isSelf(object))
                this.variables.update(target.object, step, scope);
        }
        return value;
    }
    call(node, scope, chained) {
        const { callee } = node;
        const object = callee.kind === 'member' ? this.receiver(callee, scope, true) : undefined;
        const target = object && callee.kind === 'member' ? this.member(object, callee.name) : this.value(callee, scope);
        const args = this.items(node.args, scope);
        const written = callee.kind === 'member' || callee.kind === 'name' ? callee.name : '';
        const isAlias = callee.kind !== 'member' && target.kind === 'reference' && !target.args;
        const [name, parent] = isAlias ? [target.name, target.parent] : [written, object];
        if (name === 'bind' && object)
            return object;
        const changed = object && (0,builtins.mutated)(name, object, args);
        if (changed && callee.kind === 'member')
            return this.variables.update(callee.object, changed, scope);
        const built = target.kind === 'function' ? undefined : (0,builtins.builtin)(name, parent, args);
        if (built)
            return built;
        const made = callee.kind !== 'member' && target.kind === 'reference' && target.args ? target : undefined;
        const result = { kind: 'reference', name, parent: parent ?? made, args };
        const local = target.kind === 'function';
        this.observer.call(result, { creates: node.creates === true, chained, local }, this.stack(node));
        if (callee.kind === 'member' && object?.kind === 'reference' && /^(args?|command|add|uri|url)$/i.test(name)) {
            const list = callee.object;
            this.variables.update(list.kind === 'member' && list.name === 'ArgumentList' ? list.object : list, result, scope);
        }
        if (object &&
            object.kind !== 'map' &&
            /^(for_?each|each|map|then|if_?present|and_then)$/i.test(name) &&
            args[0]?.kind === 'function')
            this.follow(args[0], [this.member(object, syntax.ELEMENT)], node);
        const wrapper = local ? target : object?.kind === 'reference' ? this.variables.method(name) : undefined;
        const returned = wrapper ? this.follow(wrapper, args, node) : model_value.UNKNOWN;
        const isKnown = returned.kind !== 'reference' ? local || returned.kind === 'text' : local && (returned.parent ?? returned.type);
        return isKnown ? returned : result;
    }
    command(node, scope) {
        const input = node.input && this.value(node.input, scope);
        const words = this.items(node.words, scope);
        const wrapper = this.variables.procedure((0,model_value.asText)(words[0]), scope);
        this.observer.command(words.flatMap(builtins.itemsOf), input, this.stack(node));
        return wrapper
            ? this.follow(wrapper, withNamedOptions(words.slice(1), wrapper.syntax.parameters), node)
            : (0,builtins.outputOf)(words, input);
    }
    follow(closure, args, site) {
        const { wrappers } = this;
        if (wrappers.length >= MAX_WRAPPERS || wrappers.some((open) => open.closure.syntax === closure.syntax))
            return model_value.UNKNOWN;
        if (wrappers.length === 0)
            this.deadline = Math.min(this.steps + MAX_STEPS_PER_CALL, MAX_STEPS_PER_FILE);
        wrappers.push({ site, closure });
        const result = this.enter(closure, args);
        wrappers.pop();
        return result;
    }
    enter({ syntax, scope: outer }, args) {
        const scope = { variables: new Map(), outer };
        bindParameters(syntax.parameters, args, scope, (fallback) => this.value(fallback, scope));
        const before = this.returned;
        this.returned = [];
        const last = this.value(syntax.body, scope);
        const result = this.returned.some((value) => value !== model_value.UNKNOWN) ? this.pick(this.returned) : last;
        this.returned = before;
        return result;
    }
    stack(site) {
        return this.wrappers.reduceRight((inner, wrapper) => [wrapper.site, ...inner], [site]);
    }
}


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/model/syntax.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ELEMENT: () => (/* binding */ ELEMENT),
/* harmony export */   NOTHING: () => (/* binding */ NOTHING),
/* harmony export */   assign: () => (/* binding */ assign),
/* harmony export */   block: () => (/* binding */ block),
/* harmony export */   call: () => (/* binding */ call),
/* harmony export */   choice: () => (/* binding */ choice),
/* harmony export */   defineMember: () => (/* binding */ defineMember),
/* harmony export */   exported: () => (/* binding */ exported),
/* harmony export */   list: () => (/* binding */ list),
/* harmony export */   member: () => (/* binding */ member),
/* harmony export */   name: () => (/* binding */ name),
/* harmony export */   opaque: () => (/* binding */ opaque),
/* harmony export */   optional: () => (/* binding */ optional),
/* harmony export */   spread: () => (/* binding */ spread),
/* harmony export */   sum: () => (/* binding */ sum),
/* harmony export */   template: () => (/* binding */ template),
/* harmony export */   text: () => (/* binding */ text),
/* harmony export */   thisMember: () => (/* binding */ thisMember),
/* harmony export */   typed: () => (/* binding */ typed),
/* harmony export */   unescape: () => (/* binding */ unescape),
/* harmony export */   withNamed: () => (/* binding */ withNamed)
/* harmony export */ });
/** The member that stands for any element of a collection. */
const ELEMENT = '[]';
const NOTHING = { kind: 'block', items: [] };
const text = (value) => ({ kind: 'text', text: value });
const name = (value) => ({ kind: 'name', name: value });
const member = (object, key) => ({ kind: 'member', object, name: key });
const template = (parts) => ({ kind: 'template', parts });
const sum = (...parts) => ({ kind: 'sum', parts });
const list = (items) => ({ kind: 'list', items });
const spread = (value) => ({ kind: 'spread', value });
const choice = (options) => ({ kind: 'choice', options });
const block = (items) => ({ kind: 'block', items });
const optional = (items) => ({ kind: 'block', items, optional: true });
const assign = (target, value, site) => ({ kind: 'assign', target, value, site });
const typed = (type, value) => type ? { kind: 'typed', type, value } : value;
const call = (callee, args, { start, end }, creates) => ({
    kind: 'call',
    callee,
    args,
    start,
    end,
    creates,
});
/** A method or field, which all classes of a file share by name. */
const thisMember = (key) => member(name('this'), key);
/** A member that the class's own code may name without `this`. */
const defineMember = (key, value, site) => assign(thisMember(key), assign(name(key), value, site));
/** Treats a returned or exported string as an assigned constant, since another file may send it. */
const exported = (value, site) => value.kind === 'text' || value.kind === 'template' ? assign(NOTHING, value, site) : value;
/** Evaluates `items` for their calls, and has no known value. */
const opaque = (items) => block([...items, NOTHING]);
/** The arguments of a call, with those passed by name in one map at the end. */
const withNamed = (items, entries) => entries.length > 0 ? [...items, { kind: 'map', entries, named: true }] : [...items];
/** The escapes that the string literals of most languages share. */
function unescape(source) {
    return source.replace(/\\(\r?\n|[^])/g, (_, char) => char.endsWith('\n') ? '' : char === 'n' ? '\n' : char === 't' || char === 'r' ? ' ' : char);
}


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/model/value.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PLACEHOLDERS: () => (/* binding */ PLACEHOLDERS),
/* harmony export */   UNKNOWN: () => (/* binding */ UNKNOWN),
/* harmony export */   UNKNOWN_KEYS: () => (/* binding */ UNKNOWN_KEYS),
/* harmony export */   asText: () => (/* binding */ asText),
/* harmony export */   fieldOf: () => (/* binding */ fieldOf),
/* harmony export */   fieldText: () => (/* binding */ fieldText),
/* harmony export */   hasPlaceholder: () => (/* binding */ hasPlaceholder),
/* harmony export */   listValue: () => (/* binding */ listValue),
/* harmony export */   memoized: () => (/* binding */ memoized),
/* harmony export */   nestedValues: () => (/* binding */ nestedValues),
/* harmony export */   normalizeName: () => (/* binding */ normalizeName),
/* harmony export */   placeholder: () => (/* binding */ placeholder),
/* harmony export */   placeholderLabel: () => (/* binding */ placeholderLabel),
/* harmony export */   stepsOf: () => (/* binding */ stepsOf),
/* harmony export */   textValue: () => (/* binding */ textValue),
/* harmony export */   wordsOf: () => (/* binding */ wordsOf)
/* harmony export */ });
const UNKNOWN = { kind: 'reference', name: '' };
/** A map has this key when another, whose keys are not known, was spread into it. */
const UNKNOWN_KEYS = '...';
/** These keep a value that doubles itself line after line from growing without end. */
const MAX_CHARACTERS = 20_000;
const MAX_ITEMS = 500;
const MAX_STEPS = 24;
/** Unicode counts these brackets as letters, so a placeholder parses as one shell word or one identifier. */
const [OPEN, CLOSE] = ['\u1438', '\u1433'];
const PLACEHOLDERS = /\u1438(\w*)\u1433/g;
/** An unknown part of a text, labelled with the name of what fills it. */
const placeholder = (label) => `${OPEN}${label.replace(/\W/g, '_')}${CLOSE}`;
const hasPlaceholder = (text) => text.includes(OPEN);
/** The label of a text that is one placeholder and nothing else. */
const placeholderLabel = (text) => /^\u1438(\w*)\u1433$/.exec(text)?.[1];
const textValue = (text) => ({ kind: 'text', text: text.slice(0, MAX_CHARACTERS) });
const listValue = (items) => ({ kind: 'list', items: items.slice(0, MAX_ITEMS) });
function asText(value) {
    if (value?.kind === 'text')
        return value.text;
    if (value?.kind === 'list')
        return value.items.map((item) => (item.kind === 'list' ? placeholder('') : asText(item))).join(' ');
    if (value?.kind !== 'reference')
        return placeholder('');
    const key = value.args?.[0]?.kind === 'text' ? value.args[0].text : '';
    return placeholder([...stepsOf(value).map((step) => step.name), key, value.alias].filter(Boolean).join('_').slice(-80));
}
/** The steps that lead to a reference, from the first to itself. */
function stepsOf(value) {
    const steps = [];
    for (let step = value; step?.kind === 'reference' && steps.length < MAX_STEPS; step = step.parent)
        steps.push(step);
    return steps.reverse();
}
/** Drops case and punctuation, so that `merge_pull_request`, `MergePullRequest` and `mergePullRequest!` are equal. */
const normalizeName = memoized((name) => name.replace(/[_!$@-]/g, '').toLowerCase());
/** `runGitCommand` gives run, git, command. */
const wordsOf = memoized((name) => (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase()));
/** A bounded cache: scanning bundled JavaScript looks up the same few thousand names millions of times. */
function memoized(compute) {
    const results = new Map();
    return (name) => {
        if (name.length > 200)
            return compute(name);
        let result = results.get(name);
        if (result !== undefined)
            return result;
        if (results.size > 50_000)
            results.clear();
        results.set(name, (result = compute(name)));
        return result;
    };
}
/** The values, and those in their lists, maps and calls' arguments, nearest first and up to a bound. */
function nestedValues(values) {
    const found = values.slice(0, MAX_ITEMS);
    for (const value of found) {
        if (found.length >= MAX_ITEMS)
            break;
        if (value.kind === 'list')
            found.push(...value.items);
        else if (value.kind === 'map')
            found.push(...[...value.entries.values()].slice(0, MAX_ITEMS));
        else if (value.kind === 'reference')
            found.push(...(value.args ?? []), ...(value.parent?.kind === 'text' ? [value.parent] : []));
    }
    return found;
}
/** The value under a key, given normalized, in any map within `values` or in JSON or GraphQL text. */
function fieldOf(values, ...keys) {
    const all = nestedValues(values);
    for (const value of all) {
        if (value.kind === 'map')
            for (const [key, field] of value.entries)
                if (keys.includes(normalizeName(key)))
                    return field;
    }
    for (const value of all) {
        if (value.kind !== 'text')
            continue;
        for (const [, key = '', field = ''] of value.text.matchAll(/\b(\w+)\\?["']?\s*[:=]\s*\\?["']?([^\s"'\\,&{})]+)/g)) {
            if (keys.includes(normalizeName(key)) && !field.startsWith('$') && !field.endsWith('!'))
                return textValue(field);
        }
    }
    return undefined;
}
function fieldText(values, ...keys) {
    const field = fieldOf(values, ...keys);
    return field && asText(field);
}


/***/ })

};
