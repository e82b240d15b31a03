export const id = "src/secrets";
export const ids = ["src/secrets"];
export const modules = {

/***/ "./src/secrets/copies.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LEAST_DISTINCT: () => (/* binding */ LEAST_DISTINCT),
/* harmony export */   copyMask: () => (/* binding */ copyMask)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:querystring");
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_regexp_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/text/regexp.ts");
/* harmony import */ var _nodes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/secrets/nodes.ts");
// Finds a known secret in other text: as it is, percent-encoded, or anywhere inside Base64.



/** A shorter value is masked only as a word of its own, since it is also a part of many others. */
const LEAST_DISTINCT = 8;
const LEAST_ENCODED = 6;
const BASE64 = /[\w+/-]+={0,2}/g;
function copyMask(given) {
    const secrets = [...new Set(given)].filter(Boolean).sort((a, b) => b.length - a.length);
    const cores = secrets.filter(({ length }) => length >= LEAST_ENCODED).flatMap(base64Cores);
    return (text) => {
        const decoded = /[%+]/.test(text) ? [text, (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(text), (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(text.replaceAll('+', ' '))] : [text];
        const plain = secrets
            .filter((secret) => decoded.some((each) => each.includes(secret)))
            .reduce((masked, secret) => masked.replace(patternOf(secret), _nodes_js__WEBPACK_IMPORTED_MODULE_1__.MASK), text);
        const present = cores.filter((core) => plain.includes(core));
        if (present.length === 0)
            return plain;
        return plain.replace(BASE64, (run) => (present.some((core) => run.includes(core)) ? _nodes_js__WEBPACK_IMPORTED_MODULE_1__.MASK : run));
    };
}
/** Encoders differ in which characters they escape. A long secret is only looked for as it is. */
function patternOf(secret) {
    const either = (char) => {
        const bytes = Buffer.from(char).toString('hex').replace(/../g, '%$&');
        return `(?:${(0,_text_regexp_js__WEBPACK_IMPORTED_MODULE_2__.escapeRegExp)(char)}|${bytes}|${bytes.toUpperCase()}${char === ' ' ? '|\\+' : ''})`;
    };
    const pattern = secret.replace(/[^A-Za-z\d]/gu, secret.length > 1000 ? _text_regexp_js__WEBPACK_IMPORTED_MODULE_2__.escapeRegExp : either);
    const isWord = secret.length < LEAST_DISTINCT;
    return new RegExp(isWord ? String.raw `(?<![\p{L}\p{N}])${pattern}(?![\p{L}\p{N}])` : pattern, 'gu');
}
/** The Base64 characters that only the secret decides, for each of the three places where it can start. */
function base64Cores(secret) {
    return [0, 1, 2].flatMap((lead) => {
        const bytes = Buffer.concat([Buffer.alloc(lead), Buffer.from(secret)]);
        const [from, to] = [Math.ceil((lead * 4) / 3), Math.floor((bytes.length * 4) / 3)];
        return [...new Set([bytes.toString('base64'), bytes.toString('base64url')].map((text) => text.slice(from, to)))];
    });
}


/***/ }),

/***/ "./src/secrets/credential-nodes.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   credentialNodes: () => (/* binding */ credentialNodes)
/* harmony export */ });
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _credentials_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/secrets/credentials.ts");
/* harmony import */ var _curl_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/secrets/curl.ts");
// The scalars of a document that stand under a credential's name.



/** In a map of secrets, these describe one. */
const DESCRIBES = /(name|path|type|namespace|kind|version|ref)$|^(key|property|labels|annotations|metadata)$/i;
/** Under a credential's name, these say where it comes from or how it is made and used. */
const SETTING = /(from|file|dir|url|uri|endpoint|host|port|length|size|seconds|ttl|duration|interval|period|timeout|lifetime|policy|mode|method|format|encoding|algorithm|audiences?|issuer|scopes?|roles?|prefix|header|field|source|provider|user|email|env|enabled|required|[_.-]id)$|^(id|if|copy|items|secret|expir.*|min.*|max.*|generate|create|vault|store|description)$/i;
/** A map with one of these is a schema, or the values of a workload that is called `refresh-token`. */
const NO_CREDENTIAL = [
    'properties',
    'x-kubernetes-preserve-unknown-fields',
    'containers',
    'image',
    'replicas',
    'resources',
    'schedule',
];
/** Whatever their values are. An alias gives its anchor's node. */
function credentialNodes(root, certainty, visit = _yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.walk) {
    const found = new Set();
    if (!root)
        return found;
    const keys = new Set();
    visit(root, (node) => {
        if (node.type === 'scalar')
            return;
        for (const key of keysInSecret((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(node, 'envSecrets')))
            keys.add(key);
        const values = node.type === 'map' ? inMap(node, certainty) : afterFlags((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.itemsOf)(node), certainty);
        for (const value of [...values, ...(0,_curl_js__WEBPACK_IMPORTED_MODULE_1__.curlLogins)(node)])
            if (value?.type === 'scalar')
                found.add(value);
    });
    for (const key of keys)
        found.delete(key);
    return found;
}
/** `DB_PASS: db-pass` names the key in a Secret that the variable is read from. */
function keysInSecret(variables) {
    return [...(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.entriesOf)(variables)].flatMap(([name, value]) => name.includes('_') && (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)(value) === name.toLowerCase().replaceAll('_', '-') ? value : []);
}
/** `password: x`, `password: {value: x}`, `{name: PASSWORD, value: x}`, and a JSON patch whose path ends so. */
function inMap(map, certainty) {
    const isCredentialName = _credentials_js__WEBPACK_IMPORTED_MODULE_0__.NAME_TESTS[certainty];
    return map.pairs.flatMap(({ key, value: written }) => {
        const [name, value] = [(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)(key) ?? '', (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.dealias)(written)];
        if (name === 'value')
            return namesOf(map).some(isCredentialName) ? value : [];
        if (name === 'id-token' && /^(read|write|none)$/.test((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)(value) ?? ''))
            return [];
        if (isCredentialName(name) && !pointsAtSecret(name, map))
            return [
                value,
                (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(value, 'value'),
                ...(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.itemsOf)(value),
                ...dataOf(value),
                ...((0,_credentials_js__WEBPACK_IMPORTED_MODULE_0__.groupsSettings)(name) ? [] : variantsOf(value)),
            ];
        if (!(0,_credentials_js__WEBPACK_IMPORTED_MODULE_0__.namesCredentials)(name) || certainty === 'certain')
            return [];
        // A plain list under `secrets` names them.
        return [...(name === 'secrets' ? [] : (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.itemsOf)(value)), ...valuesBelow(value)];
    });
}
/** `password: {prod: x}` has one for each environment or user. */
function variantsOf(node) {
    const isSchema = /^(string|object|array|integer|number|boolean)$/.test((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(node, 'type')) ?? '');
    if (isSchema || NO_CREDENTIAL.some((key) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(node, key)))
        return [];
    return valuesBelow(node, (name) => SETTING.test((0,_credentials_js__WEBPACK_IMPORTED_MODULE_0__.wordsOf)(name)));
}
/** A chart makes a Secret of `secret: {data: …}`. */
function dataOf(node) {
    return ['data', 'stringData'].flatMap((key) => [...(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.entriesOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(node, key)).values()]);
}
/** A Helm parameter's name is a whole path, as a JSON patch's is. */
function namesOf(map) {
    return ['name', 'key', 'path'].flatMap((key) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(map, key))?.split('/').at(-1) ?? []);
}
/** `secret` beside `key` is a Secret's name, and `secretKey` beside a reference is a key in that Secret. */
function pointsAtSecret(name, map) {
    if (name === 'secret')
        return (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(map, 'key') !== undefined;
    if (name !== 'secretKey' || (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(map, 'accessKey'))
        return false;
    return [...(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.entriesOf)(map)].some(([key, value]) => (0,_credentials_js__WEBPACK_IMPORTED_MODULE_0__.namesSecretReference)(key) && !/^(null|~|false|)$/.test((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)(value) ?? 'a map'));
}
function valuesBelow(node, skips) {
    if (node?.type === 'list')
        return node.items.flatMap((item) => [skips && (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.dealias)(item), ...valuesBelow(item, skips)]);
    if (node?.type !== 'map')
        return [];
    return node.pairs.flatMap(({ key, value }) => {
        const name = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)(key) ?? '';
        const isSetting = DESCRIBES.test(name) || (0,_credentials_js__WEBPACK_IMPORTED_MODULE_0__.namesSecretReference)(name) || pointsAtSecret(name, node);
        return isSetting || skips?.(name) ? [] : [(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.dealias)(value), ...valuesBelow(value, skips)];
    });
}
/** `[--password, x]`. */
function afterFlags(words, certainty) {
    return words.filter((word, index) => {
        const flag = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)(words[index - 1]) ?? '';
        return /^--?[\w.-]+$/.test(flag) && _credentials_js__WEBPACK_IMPORTED_MODULE_0__.NAME_TESTS[certainty](flag) && !(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)(word)?.startsWith('-');
    });
}


/***/ }),

/***/ "./src/secrets/credential-text.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GIT_HOST_TOKEN: () => (/* binding */ GIT_HOST_TOKEN),
/* harmony export */   assignsCredential: () => (/* binding */ assignsCredential),
/* harmony export */   bringsCredential: () => (/* binding */ bringsCredential),
/* harmony export */   credentialSpans: () => (/* binding */ credentialSpans),
/* harmony export */   mayHoldCredentials: () => (/* binding */ mayHoldCredentials),
/* harmony export */   passwordsInUrls: () => (/* binding */ passwordsInUrls)
/* harmony export */ });
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/parse.ts");
/* harmony import */ var _credential_nodes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/secrets/credential-nodes.ts");
/* harmony import */ var _credentials_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/secrets/credentials.ts");
/* harmony import */ var _curl_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/secrets/curl.ts");
/* harmony import */ var _encryption_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/secrets/encryption.ts");





const MARKS = /pass|pw|token|secret|key|credential|salt|psk|pat\b|hook|curl|:\/\/|basic |bearer |gh[pousr]_|glpat-|github_pat_|xox[a-z]-|@tcp\(|masterauth|erlang|docker.?config|secureJson/i;
const URL_PASSWORD = /:\/\/[^\s/:@]*:([^\s/@]+(?:@[^\s/@"',;?&]+)*)@/dg;
/** After a port or a variable, a `/` starts the path, and `@sha256:` starts a digest. */
const URL_PASSWORD_WITH_SLASH = /:\/\/[^\s/:@[]*:(?!\d{1,5}[/,;?]|[${%<])([^\s/@"',]*\/[^\s@"',]{0,200})@(?!sha\d+:)(?=[\w[${])/dg;
const URL_PASSWORDS = [URL_PASSWORD, URL_PASSWORD_WITH_SLASH];
const GIT_HOST_TOKEN = /\b(?:gh[pousr]_|github_pat_|glpat-)([\w-]{8,})/dg;
/** What is a credential by its shape alone. The first group is the credential. */
const SHAPES = [
    GIT_HOST_TOKEN,
    /\b(?:xox[abeprs]-|AGE-SECRET-KEY-1)([\w-]{10,})/dg,
    /\b(?:hooks\.slack\.com\/services|discord(?:app)?\.com\/api\/webhooks)\/([\w/-]+)/dg,
    // Sentry's DSN, by its host or by the form of its key
    /:\/\/(?=[\da-f]{32}[:@]|[\w:-]+@[\w.-]*sentry)([\w-]+)(?::\w*)?@[\w.:-]+(?:\/[\w.-]+)*\/\d+(?![\w/.-])/dg,
    // Connection strings of ODBC and of Go's MySQL driver, and Redis' configuration
    /;[ \t]*pwd=([^\s;"'$][^\s;"']*)/dgi,
    /(?<![\w.-])[\w.-]+:(?!\/\/)([^\s:]+)@tcp\(/dg,
    /^[ \t]*(?:requirepass|masterauth)[ \t]+(\S.*)/dgm,
    /PRIVATE KEY(?: BLOCK)?-----([^]*?)(?:-----END|$)/dg,
    /\b(?:Basic|Bearer) +(?![A-Z]?[a-z]+\b(?![+/=~]|[.-]\w))([\w+/=~.-]{8,})/dg,
];
/** What stands before a value. The first group is its name. */
const NAMINGS = [
    /(?<=- )value:[ \t]+(?=.*\r?\n[ \t]+name:[ \t]*["']?([\w.-]+))/g,
    /(?<![\w.-])([\w.-]+)\\?["']?(?:[ \t]*=(?![=>~])|:(?=[ \t"'\\]))[ \t]*/g,
    /(?<![\w.-])(--[\w-]+)(?:[ \t]+(?!-)|["'],[ \t]*(?!["']-)|["']?\r?\n[ \t]*- +(?!["']?-))/g,
    /\b(?:name|path)\\?["']?:[ \t]*\\?["']?(?:[^\s"']*\/)?([\w.-]+)\\?["']?[\s,]+\\?["']?value\\?["']?:[ \t]*/g,
];
const XML_ELEMENT = /<([\w.-]+)>([^<>]+)<\/\1>/g;
/** A cheap test. When it is false, the text has no credential, by name or by shape. */
function mayHoldCredentials(text) {
    return MARKS.test(text);
}
/** The password of each URL in `text` that has one. */
function passwordsInUrls(text) {
    return URL_PASSWORDS.flatMap((pattern) => [...text.matchAll(pattern)].map(([, password = '']) => password));
}
/** Where `text` has a credential, or a variable in its place. The spans may overlap. */
function credentialSpans(text, certainty = 'possible') {
    if (!mayHoldCredentials(text))
        return [];
    const isCredentialName = _credentials_js__WEBPACK_IMPORTED_MODULE_2__.NAME_TESTS[certainty];
    const groupsOf = (pattern) => [...text.matchAll(pattern)].map(({ indices }) => ({ start: indices?.[1]?.[0] ?? 0, end: indices?.[1]?.[1] ?? 0 }));
    const named = NAMINGS.flatMap((naming) => [...text.matchAll(naming)].flatMap(({ 0: before, 1: name = '', index }) => isCredentialName(name) ? valueAfter(text, index, index + before.length) : []));
    const elements = [...text.matchAll(XML_ELEMENT)].flatMap(({ 1: name = '', 2: value = '', index }) => {
        const start = index + name.length + '<>'.length;
        return isCredentialName(name) ? { start, end: start + value.length } : [];
    });
    return [
        ...URL_PASSWORDS.flatMap(groupsOf).filter(({ start }) => text[start] !== '$'),
        ...SHAPES.flatMap(groupsOf),
        ...(0,_curl_js__WEBPACK_IMPORTED_MODULE_3__.curlPasswords)(text),
        ...[...named, ...elements, ...inBlocks(text, certainty)].filter(({ start, end }) => !/^(true|false|)$/.test(text.slice(start, end))),
    ];
}
/** What stands below a line such as `password:`, in a text that is YAML. */
function inBlocks(text, certainty) {
    const names = [...text.matchAll(/^[ \t-]*(\w[\w.-]*):[ \t]*\r?$/gm)].map(([, name = '']) => name);
    if (!names.some((name) => _credentials_js__WEBPACK_IMPORTED_MODULE_2__.NAME_TESTS[certainty](name) && !(0,_credentials_js__WEBPACK_IMPORTED_MODULE_2__.groupsSettings)(name)))
        return [];
    // A block scalar may come as it stands in its file, with its header.
    return (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_0__.parseDocuments)(text.replace(/^\|.*/, (header) => ' '.repeat(header.length)))
        .flatMap(({ root }) => [...(0,_credential_nodes_js__WEBPACK_IMPORTED_MODULE_1__.credentialNodes)(root, certainty)])
        .map((node) => {
        const quote = node.type === 'scalar' && (node.style === 'single' || node.style === 'double') ? 1 : 0;
        return { start: node.start + quote, end: node.end - quote };
    });
}
/** Whether a text is like `DB_PASSWORD=…`, or has a URL with a password, a private key or an encrypted value. */
function assignsCredential(text) {
    return (0,_encryption_js__WEBPACK_IMPORTED_MODULE_4__.isEncrypted)(text) || credentialSpans(text).length > 0;
}
/** Whether `next` has a credential or an encrypted line that `old` lacks. */
function bringsCredential(old, next) {
    const credentialsOf = (text) => [
        ...credentialSpans(text).map(({ start, end }) => text.slice(text.lastIndexOf('\n', start) + 1, end)),
        ...text.split('\n').filter(_encryption_js__WEBPACK_IMPORTED_MODULE_4__.isEncrypted),
    ];
    const known = new Set(credentialsOf(old));
    return credentialsOf(next).some((credential) => !known.has(credential));
}
const QUOTED = /"((?:[^"\\\n]|\\.)*)"|'((?:[^'\n]|'')*)'|\\"(.*?)\\"/dy;
const TO_LINE_END = /(.*\S)/dy;
const WORD = /((?:\{\{.*?\}\}|\$\{[^{}\s]*\}|[^\s"'&;,}])+)/dy;
/** The value at `start`, whose name is at `name`. Where the name leads its line, the value may hold spaces. */
function valueAfter(text, name, start) {
    const lead = text.slice(Math.max(0, name - 200), name).replace(/^[^]*\n/, '');
    const isLeading = /^[\s#-]*(export +)?["']?$/.test(lead);
    const block = isLeading ? new RegExp(`[|>][-+\\d]*[ \\t]*\\r?\\n((?: {${lead.length + 1}}.*\\s*?\\n?)+)`, 'dy') : [];
    for (const pattern of [QUOTED, block, isLeading ? TO_LINE_END : WORD].flat()) {
        pattern.lastIndex = start;
        const [from, to] = pattern.exec(text)?.indices?.slice(1).find(Boolean) ?? [];
        if (from !== undefined && to !== undefined)
            return [{ start: from, end: to }];
    }
    return [];
}


/***/ }),

/***/ "./src/secrets/credentials.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CREDENTIAL_VARIABLE: () => (/* binding */ CREDENTIAL_VARIABLE),
/* harmony export */   NAME_TESTS: () => (/* binding */ NAME_TESTS),
/* harmony export */   groupsSettings: () => (/* binding */ groupsSettings),
/* harmony export */   namesCredential: () => (/* binding */ namesCredential),
/* harmony export */   namesCredentials: () => (/* binding */ namesCredentials),
/* harmony export */   namesSecretReference: () => (/* binding */ namesSecretReference),
/* harmony export */   wordsOf: () => (/* binding */ wordsOf)
/* harmony export */ });
// Credentials outside a Secret, in a chart's values or an environment variable, which only their name gives away.
const separated = (patterns) => patterns.join('|').replaceAll('_', '[_.-]?');
/** How the name of a credential ends, in any case. `_` stands for any separator or none. */
const ENDINGS = separated([
    'pass(word|wd|phrase)',
    // nginx's `proxy_pass` and its kin hold an address, and a shell's `PWD` a directory.
    '(?<![a-z])(?<!(proxy|fastcgi|uwsgi|scgi|grpc)_)pass',
    '(?<![a-z]|^)pwd',
    'token',
    '(api|private|secret|access|encryption|signing)_key',
    '(client|jwt|api|app|session|cookie)_secret',
]);
/** These are often a credential, and sometimes the name of a Secret or a setting. */
const DOUBTFUL_ENDINGS = separated([
    'secret',
    'credentials?',
    '(master|licen[cs]e|ssh|tls|app|auth|hmac|account|shared|crypto|cipher|jwt|admin|deploy|unseal|encrypt|enc)_key',
    '(secret_key|password)_(base|hash)',
    '(pass(word|wd)|token|secret|api_key)_(\\d+|b(ase)?64|value|prod(uction)?|staging|dev)',
    '(db|admin|root|user|smtp|require)pass|masterauth',
    'erlang_cookie|docker_config_json',
    '(?<![a-z])(salt|psk|pw|pat|webhook_url)',
]);
const CREDENTIAL = new RegExp(`(${ENDINGS})$`, 'i');
const DOUBTFUL = new RegExp(`(${DOUBTFUL_ENDINGS})$`, 'i');
/** A variable such as `STRIPE_KEY`, unless it is the key of a table, a cache or a label. */
const KEY_VARIABLE = /^[A-Z\d_]+(?<!TOPOLOGY|CACHE|PARTITION|SHARD|SORT|RANGE|PRIMARY|FOREIGN|ROUTING|LABEL|ANNOTATION|TAINT|OBJECT|STATE|S3|PROJECT|PUBLIC|PUB|PUBLISHABLE|SITE|CONFIG|LOCK|ID|NAME|PASSWORD|TOKEN)_KEY$/;
const REFERENCE = /secret(Name|Ref|KeyRef|StoreRef)$|existing[_.-]?secret(.*(key|name))?$|pullSecrets?$|^(remoteRef|dataFrom)$/i;
/** How charts call a field that takes a Secret's name. */
const NAME_OF_SECRET = /(^(tls|ssl|ca|cert|env|config|password)|[a-z](Tls|TLS|Ca|CA|Cert|From|Config|Password)|[cC](ertificate|redentials?|reds)|^(existing|external|registry)\w*)Secret$/;
/** How charts call a field that takes the name of a key in a Secret. */
const KEY_IN_SECRET = /(^(password|user|username)|[a-z](Password|User|Username|Url|File|KeyId|AccessKey))SecretKey$/;
/** A switch, or an OAuth scope. */
const ABOUT_CREDENTIAL = /^(use|enable|disable|skip|automount)[_-]|^(admin|user|read|write):token$/i;
const MANY = new RegExp(`^(secrets|secretEnv|envSecrets?|secretContents|secureJsonData)$|(${separated(['passwords', '(?<!max_|min_)tokens', 'api_keys'])})$`, 'i');
/** Occurs in every text that has an upper-case variable with a credential's name. */
const CREDENTIAL_VARIABLE = new RegExp(`(${ENDINGS.toUpperCase()})\\b`);
/** Whether a field says where a secret is kept, as `secretName` and `existingSecret` do. Its value is no secret. */
function namesSecretReference(name) {
    return REFERENCE.test(name) || NAME_OF_SECRET.test(name) || KEY_IN_SECRET.test(name);
}
/** Whether the name alone says that its value is a credential, as `DB_PASSWORD` and `apiKey` do. */
function namesCredential(name) {
    return CREDENTIAL.test(wordsOf(name)) && !isOnlyAbout(name);
}
/**
 * Also true for a name such as `TLS_SECRET`, which may hold a secret or a Secret's name: withheld, but not reported. Under
 * an annotation with such a name stands a reference or a checksum.
 */
function mayNameCredential(name) {
    const words = wordsOf(name);
    const isDoubtful = () => (DOUBTFUL.test(words) || KEY_VARIABLE.test(name)) && !name.includes('/');
    return (CREDENTIAL.test(words) || isDoubtful()) && !isOnlyAbout(name);
}
const NAME_TESTS = {
    possible: mayNameCredential,
    certain: namesCredential,
};
/** Whether a map under this name of a credential describes a Secret, an account, a file or a product, as a volume's `secret` does. */
function groupsSettings(name) {
    return /(secret|credentials?)$/i.test(name)
        ? !namesCredential(name)
        : /^\/|(^|[^a-z])(one|1)[_-]?password$/i.test(name);
}
function isOnlyAbout(name) {
    return namesSecretReference(name) || ABOUT_CREDENTIAL.test(wordsOf(name));
}
/** Whether a map or a list with this name has credentials under names of any kind. */
function namesCredentials(name) {
    return MANY.test(name);
}
/** The name with a `_` wherever a capital starts a word. */
function wordsOf(name) {
    return /[A-Z]/.test(name) ? name.replace(/([a-z\d])([A-Z])(?!ord$)/g, '$1_$2') : name;
}


/***/ }),

/***/ "./src/secrets/curl.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   curlLogins: () => (/* binding */ curlLogins),
/* harmony export */   curlPasswords: () => (/* binding */ curlPasswords)
/* harmony export */ });
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _stand_ins_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/secrets/stand-ins.ts");
// curl's `-u user:password`. To docker and chroot, the same flag gives a user and a group.


const FLAG = String.raw `(?:--(?:proxy-)?user(?![\w-])|-[sSfLkvi]*[uU])`;
/** Between two words: in a shell, in a JSON list, or in a block list. */
const GAP = String.raw `(?:\\?["']?,[ \t]*|["']?\r?\n[ \t]*- +|[ \t]*\\\r?\n[ \t]*|=|[ \t]*)`;
/** A word's characters up to one of `ends`. A template's action and a variable are taken whole. */
const upTo = (ends) => String.raw `((?:\{\{[^{}\n]*\}\}|\$\([^()\n]*\)|(?!\$\([^()\n]*\)|\{\{[^{}\n]*\}\})[^\s"'${ends}])*)`;
const QUOTED = String.raw `\\?(["'])([^"':\n]*):(.*?)\\?\1`;
const LOGIN = new RegExp(String.raw `(?<![^\s"'[,])${FLAG}${GAP}(?:${QUOTED}|${upTo(':')}:${upTo(';|&')})`, 'dg');
/** A line goes on after a backslash, and before a flag or a list's dash. */
const COMMAND_END = /[;|]\s|&&|(?<!\\\r?)\n(?![ \t]*(-|args:))/g;
const LONGEST_COMMAND = 2000;
/** The passwords that a text gives to curl. A user without one is an API key. */
function curlPasswords(text) {
    if (!text.includes('curl'))
        return [];
    return [...text.matchAll(LOGIN)].flatMap((match) => {
        const before = text.slice(Math.max(0, match.index - LONGEST_COMMAND), match.index);
        return /\bcurl\b/.test(before.replace(COMMAND_END, '\0').replace(/^[^]*\0/, '')) ? secretOf(match) : [];
    });
}
/** The words that hold such a password, in a list of words or in a container's `args`. */
function curlLogins(node) {
    const words = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.itemsOf)(node.type === 'map' ? (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(node, 'args') : node);
    if (words.length === 0)
        return [];
    const command = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(node, 'command');
    const programs = node.type === 'map' ? [command ? (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.itemsOf)(command)[0] : (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(node, 'image')] : words;
    if (!programs.some((program) => /(^|\/)curl($|[:@])/.test((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.textOf)(program) ?? '')))
        return [];
    return words.filter((word, at) => {
        const [flag = '', own = ''] = [words[at - 1], word].map(_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.textOf);
        const text = new RegExp(`^${FLAG}$`).test(flag) ? `curl ${flag} ${own}` : own.startsWith('-') ? `curl ${own}` : '';
        return curlPasswords(text).some(({ start, end }) => !(0,_stand_ins_js__WEBPACK_IMPORTED_MODULE_1__.standsForSecret)(text.slice(start, end)));
    });
}
function secretOf({ indices }) {
    const [user, password] = indices?.slice(indices[2] ? 2 : 4) ?? [];
    const [start = 0, end = 0] = (password && password[0] < password[1] ? password : user) ?? [];
    return start < end ? [{ start, end }] : [];
}


/***/ }),

/***/ "./src/secrets/encryption.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isEncrypted: () => (/* binding */ isEncrypted),
/* harmony export */   isSopsValue: () => (/* binding */ isSopsValue)
/* harmony export */ });
/** What SOPS, git-crypt, Ansible Vault, age and PGP leave. */
const ENCRYPTED = /ENC\[[A-Z\d_]+,|^\0GITCRYPT|^\$ANSIBLE_VAULT;|-----BEGIN (AGE ENCRYPTED FILE|PGP MESSAGE)-----|^age-encryption\.org/;
/** Whether a value or a file is encrypted, wholly or in part. */
function isEncrypted(text) {
    return ENCRYPTED.test(text);
}
/** Whether a whole value is one that SOPS encrypted. */
function isSopsValue(text) {
    return text.startsWith('ENC[AES256_GCM,data:');
}


/***/ }),

/***/ "./src/secrets/file-uses.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KUSTOMIZATION: () => (/* binding */ KUSTOMIZATION),
/* harmony export */   fileUsesIn: () => (/* binding */ fileUsesIn),
/* harmony export */   isSecretUse: () => (/* binding */ isSecretUse),
/* harmony export */   secretFileTest: () => (/* binding */ secretFileTest),
/* harmony export */   usesBy: () => (/* binding */ usesBy),
/* harmony export */   usesOf: () => (/* binding */ usesOf)
/* harmony export */ });
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/text/multimap.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _tree_symlinks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/symlinks.ts");
/* harmony import */ var _yaml_mentions_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/yaml/mentions.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/parse.ts");
/* harmony import */ var _nodes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/secrets/nodes.ts");
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/secrets/places.ts");









const KUSTOMIZATION = /(^|\/)(kustomization\.ya?ml|Kustomization)$/;
const indexes = new WeakMap();
/** The kustomizations of a tree are read on the first question, and parsed only if they may name the file. */
async function usesOf(tree, file) {
    const index = indexes.get(tree) ?? UseIndex.of(tree);
    indexes.set(tree, index);
    return (await index).usesOf(file);
}
/** Tells whether a file holds a Secret's values with nothing in it to say so, in one of the trees. */
function secretFileTest(...trees) {
    const answers = new Map();
    const test = async (file) => {
        for (const tree of new Set(trees)) {
            const uses = await usesOf(tree, file);
            const text = uses.length === 0 ? '' : String(await tree.read(file));
            if (uses.some((use) => isSecretUse(use, text)))
                return true;
        }
        return false;
    };
    return async (file) => {
        if (file === undefined)
            return false;
        const answer = answers.get(file) ?? test(file);
        answers.set(file, answer);
        return answer;
    };
}
/** Whether a secret generator reads the file, or it is a patch that may be for a Secret. `text` is its content. */
function isSecretUse(use, text) {
    return use.as === 'secret' || (0,_places_js__WEBPACK_IMPORTED_MODULE_4__.patchesSecret)(use.target, text);
}
/** What the kustomization at `path` does with each file that it names. */
function usesBy(path, text) {
    const references = (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_2__.parseDocuments)(text).flatMap(({ root }) => fileUsesIn(root));
    return references.flatMap(([reference, use]) => {
        const file = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.resolvePath)((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_5__.parentOf)(path), reference);
        return file === undefined ? [] : [[file, use]];
    });
}
/** The files that a document's secret generators and patches name, as they are written. */
function fileUsesIn(root) {
    const uses = [];
    if (!root)
        return uses;
    const patches = new Set((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_6__.itemsOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_6__.valueAt)(root, 'patches')));
    (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_6__.walk)(root, (node) => {
        if (node.type !== 'map')
            return;
        for (const field of (0,_places_js__WEBPACK_IMPORTED_MODULE_4__.secretFieldsOf)(node)) {
            const path = (0,_places_js__WEBPACK_IMPORTED_MODULE_4__.pathOf)(field);
            if (path)
                uses.push([path, { as: 'secret', label: field.label }]);
        }
        const [path, target] = [(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_6__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_6__.valueAt)(node, 'path')), (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_6__.valueAt)(node, 'target')];
        if (path && (target || patches.has(node)))
            uses.push([path, { as: 'patch', target }]);
    });
    return uses;
}
class UseIndex {
    tree;
    /** The texts that are still to be parsed, by path. */
    texts = new Map();
    mentions = new Map();
    uses = new Map();
    parsing = Promise.resolve();
    constructor(tree) {
        this.tree = tree;
    }
    static async of(tree) {
        const index = new UseIndex(tree);
        const kustomizations = tree.paths.filter((path) => KUSTOMIZATION.test(path) && (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.isRegularFile)(tree, path));
        await tree.readEach(kustomizations, (path, bytes) => {
            const text = bytes.toString();
            if (!(0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__.mayHoldSecrets)(text) && !/\btarget\b/.test(text))
                return;
            index.texts.set(path, text);
            for (const word of (0,_yaml_mentions_js__WEBPACK_IMPORTED_MODULE_7__.wordsIn)(text))
                (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_8__.append)(index.mentions, word, path);
        });
        // A symlink is another name for any file.
        if (index.texts.size > 0)
            for (const path of tree.paths)
                if (tree.kind(path) === 'symlink')
                    await index.parseFor(path);
        return index;
    }
    async usesOf(file) {
        await (this.parsing = this.parsing.then(() => this.parseFor(file)));
        return this.uses.get(file) ?? [];
    }
    async parseFor(named) {
        const word = (0,_yaml_mentions_js__WEBPACK_IMPORTED_MODULE_7__.wordOf)((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_5__.nameOf)(named));
        for (const path of this.mentions.get(word) ?? []) {
            const uses = usesBy(path, this.texts.get(path) ?? '');
            this.texts.delete(path);
            for (const [file, use] of uses)
                (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_8__.append)(this.uses, (await (0,_tree_symlinks_js__WEBPACK_IMPORTED_MODULE_1__.followSymlinks)(this.tree, file)).path, use);
        }
        this.mentions.delete(word);
    }
}


/***/ }),

/***/ "./src/secrets/leaks.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  leaksIn: () => (/* binding */ leaksIn),
  leaksInFile: () => (/* binding */ leaksInFile),
  looksLikePlainSecret: () => (/* binding */ looksLikePlainSecret),
  mayLeak: () => (/* binding */ mayLeak)
});

// EXTERNAL MODULE: ./src/text/multimap.ts
var multimap = __webpack_require__("./src/text/multimap.ts");
// EXTERNAL MODULE: ./src/tree/paths.ts
var paths = __webpack_require__("./src/tree/paths.ts");
// EXTERNAL MODULE: ./src/yaml/documents.ts
var documents = __webpack_require__("./src/yaml/documents.ts");
// EXTERNAL MODULE: ./src/yaml/node.ts
var yaml_node = __webpack_require__("./src/yaml/node.ts");
// EXTERNAL MODULE: ./src/secrets/credential-text.ts
var credential_text = __webpack_require__("./src/secrets/credential-text.ts");
// EXTERNAL MODULE: ./src/secrets/credentials.ts
var credentials = __webpack_require__("./src/secrets/credentials.ts");
// EXTERNAL MODULE: ./src/secrets/encryption.ts
var encryption = __webpack_require__("./src/secrets/encryption.ts");
// EXTERNAL MODULE: ./src/secrets/nodes.ts
var nodes = __webpack_require__("./src/secrets/nodes.ts");
// EXTERNAL MODULE: ./src/secrets/places.ts
var places = __webpack_require__("./src/secrets/places.ts");
// EXTERNAL MODULE: ./src/secrets/stand-ins.ts
var stand_ins = __webpack_require__("./src/secrets/stand-ins.ts");
;// CONCATENATED MODULE: ./src/secrets/plaintext.ts
// Which values give a secret away, and which only look as if they did.




const PUBLIC = /^(-----BEGIN (CERTIFICATE|(PGP |RSA )?PUBLIC KEY)|(\S+ )?(ssh-(rsa|ed25519)|ecdsa-sha2-\w+) AAAA)/;
const IDENTIFIER = /(^|[_.-])((client|tenant|subscription|project|account|app|installation)[_.-]?id|(user|host|db|bucket)?name|user|email|role|host|port|end_?point|region|bucket|db|database|namespace)$/i;
/** A configuration file without any of these holds no credential. */
const HINT = /pass|pwd|secret|token|key|credential|auth|hook|dsn|connection|licen[cs]e|:\/\/|[\w+/-]{32}/i;
/** Whether one entry of a Secret is a leak. `isArgo` is for a Secret that Argo CD keeps its settings in. */
function givesAway(key, value, isArgo = false) {
    return isPlaintext(value) && !isSecretlessEntry(key, value) && !(isArgo && isArgoSetting(key, value));
}
/** Whether a value gives something away, and is not empty, encrypted, public or filled in later. */
function isPlaintext(value) {
    const text = value.trim();
    if (text === '' || (0,encryption.isEncrypted)(text))
        return false;
    if (/-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----\s+[A-Za-z\d+/:]{10}/.test(text))
        return true;
    return !stand_ins.SUBSTITUTED.test(text) && !stand_ins.ADDRESS.test(text) && !PUBLIC.test(text);
}
/** Outside a Secret, a switch, a length, a path or an address under such a name is only a setting. */
function isSetting(value) {
    return /^(true|false|yes|no|on|off|none|null|~|\d{1,4}[smhd]?|(\.{0,2}\/|file:|https?:\/\/)[^\s@]*)$/i.test(value.trim());
}
/** Whether a variable outside a Secret gives a credential away, by its name or as the password in an address. */
function isCredentialVariable(name, value) {
    if (!/^[A-Z\d_]+$/.test(name))
        return false;
    const passwords = (0,credential_text.passwordsInUrls)(value);
    if (passwords.length > 0 && /^[a-z][\w+:.-]*:\/\//i.test(value))
        return passwords.some((password) => isPlaintext(password) && !/^(%\w|\$\w+|\*+|\{\w+\})$/.test(password));
    return (0,credentials.namesCredential)(name) && isPlaintext(value) && !isSetting(value);
}
/** Programs that take all their settings from one Secret have these beside the credentials. */
function isSecretlessEntry(key, value) {
    if ((0,credentials.namesCredential)(key) || /(pin|code|key|secret|pass|pwd)$/i.test(key))
        return false;
    if (/^(true|false|\d{1,3}[smhd]?)$/i.test(value.trim()))
        return true;
    if (/\.ya?ml$/.test(key))
        return value.trim().includes('\n') && !HINT.test(value.replace(/^[ \t]*#.*/gm, ''));
    return IDENTIFIER.test((0,credentials.wordsOf)(key)) && /^(https?:\/\/)?[\w.-]+(:\d+|@[\w.-]+)?\/?$/.test(value.trim());
}
/** Argo CD keeps its repositories and clusters in Secrets, most of whose keys are plain settings. */
function isArgoSetting(key, value) {
    if (key === 'config')
        return !/(bearerToken|password|keyData)"\s*:\s*"[^"]/.test(value);
    return !(0,credentials.namesCredential)(key) && !/(Key|KeyData)$/.test(key) && !/\/\/[^/\s:]*:[^/\s]*@/.test(value);
}

;// CONCATENATED MODULE: ./src/secrets/leaks.ts
// The secret values that a repository holds in plain text. Unlike masking, this reports only what is certain.










const MOST_NESTING = 3;
const ARGO_LABEL = 'argocd.argoproj.io/secret-type';
/** A cheap test. When it is false, `leaksIn` finds nothing. */
function mayLeak(text) {
    return (0,nodes.mayHoldSecrets)(text) || credentials.CREDENTIAL_VARIABLE.test(text) || (0,credential_text.passwordsInUrls)(text).length > 0;
}
/** `templated` says that the document is a template, whose actions were replaced by variables. */
function leaksIn(root, templated, depth = 0) {
    const leaks = [];
    const isObject = (0,yaml_node.valueAt)(root, 'apiVersion') !== undefined;
    (0,yaml_node.walk)(root, (node) => {
        if (node.type === 'scalar' && depth < MOST_NESTING && (0,places.embedsSecret)(node.text)) {
            const inner = (0,documents.readDocuments)(node.text).roots.filter(({ type }) => type !== 'scalar');
            leaks.push(inner.flatMap((each) => leaksIn(each, templated, depth + 1)).map((leak) => ({ ...leak, node })));
        }
        if (node.type !== 'map')
            return;
        for (const [owner, fields] of (0,multimap.groupBy)((0,places.secretFieldsOf)(node), (field) => field.owner))
            leaks.push(leaksOf(owner, fields, templated));
        const literals = (0,yaml_node.itemsOf)((0,yaml_node.valueAt)(node, 'configMapGenerator')).map((each) => (0,yaml_node.valueAt)(each, 'literals'));
        leaks.push(credentialsAmong(literals.flatMap(literalsOf), 'ConfigMap generator'));
        if (isObject)
            leaks.push(inVariables(node));
    });
    return leaks.flat();
}
/** Whether a document that does not parse looks like a Secret with values in plain text. */
function looksLikePlainSecret(text) {
    return /^kind: *["']?Secret\b/m.test(text) && /^(data|stringData)\b/m.test(text) && !(0,encryption.isEncrypted)(text);
}
/** The leaks in a file that a secret generator reads, each as `key=value`. */
function leaksInFile(file, text) {
    if ((0,encryption.isEncrypted)(text))
        return [];
    const lines = text.split(/\r?\n/).filter((line) => !/^\s*(#|$)/.test(line));
    const isEnvFile = /env|\.properties$/i.test((0,paths.nameOf)(file)) && lines.every((line) => /^[\w.-]+(=|$)/.test(line));
    const entries = isEnvFile ? lines.map((line) => line.split(/=(.*)/)) : [[(0,paths.nameOf)(file), text]];
    return entries.flatMap(([key = '', value = '']) => (givesAway(key, value) ? `${key}=${value}` : []));
}
function leaksOf(owner, fields, templated) {
    const isSecret = fields.some(({ form }) => form === 'base64');
    // Other things have the kind Secret too, such as a reference to one, and other groups have their own.
    if (isSecret && (!(0,yaml_node.valueAt)(owner, 'metadata') || (0,yaml_node.textOf)((0,yaml_node.valueAt)(owner, 'apiVersion'))?.includes('/')))
        return [];
    const entries = fields.flatMap((field) => valuesOf(field).map((entry) => ({ label: field.label, ...entry })));
    // Where some values are encrypted or filled in, the rest are meant to be read, unless they have a credential's name.
    const isSelective = isSecret && (templated || entries.some(({ value }) => (0,encryption.isEncrypted)(value)));
    const isArgo = ['metadata', 'options'].some((key) => (0,yaml_node.valueAt)(owner, key, 'labels', ARGO_LABEL));
    return entries.filter(({ key, value }) => givesAway(key, value, isArgo) && (!isSelective || (0,credentials.namesCredential)(key)));
}
function valuesOf({ owner, form, node, key = '' }) {
    if (form === 'yaml')
        return node && (0,places.targetKind)((0,yaml_node.valueAt)(owner, 'target')) === 'Secret' ? inPatch(node) : [];
    if (form === 'map')
        return scalarsOf(node);
    if (form === 'base64')
        return scalarsOf(node).map((entry) => ({ ...entry, value: decoded(entry.value) }));
    if (form === 'literals')
        return literalsOf(node);
    return form === 'value' && node ? [{ key, value: (0,yaml_node.textOf)(node) ?? '', node }] : [];
}
/** What an inline JSON patch puts in a Secret's `data`. Any other patch shows by itself that it is for a Secret. */
function inPatch(node) {
    return (0,yaml_node.itemsOf)((0,documents.readDocuments)((0,yaml_node.textOf)(node) ?? '').roots[0]).flatMap((operation) => {
        const [path, key] = /^\/data(?:\/(.*))?$/s.exec((0,yaml_node.textOf)((0,yaml_node.valueAt)(operation, 'path')) ?? '') ?? [];
        const value = path === undefined ? undefined : (0,yaml_node.valueAt)(operation, 'value');
        const entries = key === undefined ? scalarsOf(value) : [{ key, value: (0,yaml_node.textOf)(value) ?? '' }];
        return entries.map((entry) => ({ key: entry.key, value: decoded(entry.value), node }));
    });
}
function literalsOf(list) {
    return (0,yaml_node.itemsOf)(list).flatMap((node) => {
        const [, key, value = ''] = /^([^=]*)=["']?(.*?)["']?$/s.exec((0,yaml_node.textOf)(node) ?? '') ?? [];
        return key === undefined ? [] : { key, value, node };
    });
}
/** The environment variables of a container or a ConfigMap. */
function inVariables(map) {
    const env = (0,yaml_node.valueAt)(map, 'env');
    const listed = (0,yaml_node.itemsOf)(env).flatMap((variable) => {
        const [key, node] = [(0,yaml_node.textOf)((0,yaml_node.valueAt)(variable, 'name')), (0,yaml_node.valueAt)(variable, 'value')];
        return key !== undefined && node?.type === 'scalar' ? { key, value: node.text, node } : [];
    });
    const isConfigMap = (0,yaml_node.textOf)((0,yaml_node.valueAt)(map, 'kind')) === 'ConfigMap';
    const variables = [...listed, ...scalarsOf(env), ...(isConfigMap ? scalarsOf((0,yaml_node.valueAt)(map, 'data')) : [])];
    return credentialsAmong(variables, isConfigMap ? 'ConfigMap' : 'container');
}
function credentialsAmong(variables, label) {
    return variables.filter(({ key, value }) => isCredentialVariable(key, value)).map((entry) => ({ label, ...entry }));
}
/** Every scalar that is written in a map, also one that a later key overrides. */
function scalarsOf(map) {
    if (map?.type !== 'map')
        return [];
    return [map, ...(0,yaml_node.mergedMaps)(map)].flatMap(({ pairs }) => pairs.flatMap(({ key, value }) => {
        const node = (0,yaml_node.dealias)(value);
        if ((0,yaml_node.isMergeKey)(key) || (0,places.isDirective)(key) || node?.type !== 'scalar')
            return [];
        const isNull = node.style === 'plain' && /^(~|null)$/.test(node.text);
        return isNull ? [] : { key: (0,yaml_node.textOf)(key) ?? '', value: node.text, node: key };
    }));
}
function decoded(value) {
    return /^[A-Za-z\d+/=\s]+$/.test(value) ? Buffer.from(value, 'base64').toString() : value;
}


/***/ }),

/***/ "./src/secrets/mask-file.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   asciiOf: () => (/* binding */ asciiOf),
/* harmony export */   declaresSecret: () => (/* binding */ declaresSecret),
/* harmony export */   maskFile: () => (/* binding */ maskFile),
/* harmony export */   withoutSecretCopies: () => (/* binding */ withoutSecretCopies)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:buffer");
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/parse.ts");
/* harmony import */ var _yaml_splice_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/yaml/splice.ts");
/* harmony import */ var _yaml_split_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/split.ts");
/* harmony import */ var _yaml_template_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/template.ts");
/* harmony import */ var _encryption_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/secrets/encryption.ts");
/* harmony import */ var _nodes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/secrets/nodes.ts");
// Files and live objects as a backup stores them: still YAML, with no secret value.







/** Parsing takes some kilobytes of memory for each value of a document, however short. */
const MOST_VALUES = 15_000;
/** Also with an anchor, a tag or a block header before the value, and escaped inside a string, as JSON holds a patch. */
const SECRET_KIND = /(?:\b|\\n)kind\\?["']?\s{0,64}:\s{0,64}(?:[&!|>]\S{0,24}\s{1,24}){0,2}\\?["']?Secret(?:List|Generator)?\b/;
/**
 * Stricter than `mayHoldSecrets`, for refusing a file that cannot be parsed: a long CRD that only mentions a Secret must
 * pass. A match is at most 256 characters long.
 */
function declaresSecret(text) {
    return SECRET_KIND.test(text) || /\bsecretGenerator\b|\bpath\W{1,20}\/stringData\b/.test(text);
}
/** Without its zero bytes, UTF-16 reads as ASCII. */
function asciiOf(bytes) {
    return bytes.toString('latin1').replaceAll('\0', '');
}
/** The text with each secret value masked, why that cannot be done, or undefined if it holds none. */
function maskFile(bytes) {
    if (!(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) || bytes.includes(0))
        return declaresSecret(asciiOf(bytes)) ? { problem: 'is not UTF-8' } : undefined;
    const text = bytes.toString();
    const splices = [];
    for (const span of (0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__.mayHoldSecrets)(text) ? (0,_yaml_split_js__WEBPACK_IMPORTED_MODULE_2__.splitDocuments)(text) : []) {
        const source = text.slice(span.start, span.end);
        if (!(0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__.mayHoldSecrets)(source))
            continue;
        if (source.split(/,\r?\n|[\n,]/, MOST_VALUES + 1).length > MOST_VALUES) {
            if (declaresSecret(source))
                return { problem: 'has a document of over 15,000 lines or values' };
            continue;
        }
        const document = (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_1__.parseDocument)(text, span);
        if ((0,_yaml_template_js__WEBPACK_IMPORTED_MODULE_4__.templateOffset)(text, document) !== undefined)
            continue;
        if (document.problem && declaresSecret(source))
            return { problem: `does not parse (${document.problem.message})` };
        for (const node of (0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__.secretNodes)(document.root)) {
            // A restore needs what SOPS has encrypted.
            if (node.type !== 'scalar' || node.text === '' || (0,_encryption_js__WEBPACK_IMPORTED_MODULE_5__.isSopsValue)(node.text))
                continue;
            const lineBreak = /\r?\n$/.exec(text.slice(node.start, node.end))?.[0] ?? '';
            splices.push({ start: node.start, end: node.end, text: `"${_nodes_js__WEBPACK_IMPORTED_MODULE_3__.MASK}"${lineBreak}` });
        }
    }
    return splices.length > 0 ? (0,_yaml_splice_js__WEBPACK_IMPORTED_MODULE_6__.applySplices)(text, splices) : undefined;
}
/** A live Secret without its annotations, in which kubectl and other tools keep a copy of its values. */
function withoutSecretCopies(live) {
    if (live.kind !== 'Secret' || Object.keys(live.data ?? {}).length === 0)
        return live;
    return { ...live, metadata: { ...live.metadata, annotations: undefined } };
}


/***/ }),

/***/ "./src/secrets/mask-lines.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   maskWholeLine: () => (/* binding */ maskWholeLine),
/* harmony export */   secretMask: () => (/* binding */ secretMask)
/* harmony export */ });
/* harmony import */ var _text_order_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/text/order.ts");
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/parse.ts");
/* harmony import */ var _yaml_spans_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/yaml/spans.ts");
/* harmony import */ var _yaml_split_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/split.ts");
/* harmony import */ var _yaml_template_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/yaml/template.ts");
/* harmony import */ var _credential_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/secrets/credential-text.ts");
/* harmony import */ var _masking_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/secrets/masking.ts");
/* harmony import */ var _nodes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/secrets/nodes.ts");








const NONE = { firstFrom: () => undefined, hasSecret: () => false };
/** For a file that is secret as a whole. */
const maskWholeLine = (line) => maskFrom(line, 0);
/**
 * Hides the values of Secrets and the credentials in a text. Only the documents that are asked about are parsed, unless
 * they are among the `known` ones.
 */
function secretMask(text, known = []) {
    const spans = (0,_yaml_split_js__WEBPACK_IMPORTED_MODULE_1__.splitDocuments)(text);
    let [end, shift, secrets] = [0, 0, NONE];
    return (line, offset) => {
        const span = offset >= end ? spans[(0,_text_order_js__WEBPACK_IMPORTED_MODULE_5__.countBefore)(spans, (each) => each.end <= offset)] : undefined;
        if (span) {
            const source = text.slice(span.start, span.end);
            const parsed = known.find(({ text, document }) => text.slice(document.start, document.end) === source);
            [end, shift] = [span.end, (parsed?.document.start ?? 0) - span.start];
            secrets = secretsIn(source, parsed);
        }
        const at = offset + shift;
        const first = secrets.firstFrom({ start: at, end: at + line.length });
        const column = Math.min((first?.start ?? Infinity) - at, inComment(line, secrets));
        return column < line.length ? maskFrom(line, column) : line;
    };
}
/** An old value is often left behind as a comment. */
function inComment(line, { hasSecret }) {
    const start = line.search(/(?<!\S)#/);
    if (start === -1)
        return Infinity;
    if (/^\s*#.*[:=]/.test(line) && hasSecret())
        return start + 1;
    return start + ((0,_masking_js__WEBPACK_IMPORTED_MODULE_3__.hiddenSpans)(line.slice(start))[0]?.start ?? Infinity);
}
function secretsIn(source, parsed) {
    if (!parsed && !(0,_credential_text_js__WEBPACK_IMPORTED_MODULE_2__.mayHoldCredentials)(source) && !(0,_nodes_js__WEBPACK_IMPORTED_MODULE_4__.mayHoldSecrets)(source) && !source.includes('\\'))
        return NONE;
    const { text, document } = parsed ?? {
        text: source,
        document: (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_0__.parseLazily)(source, { start: 0, end: source.length }),
    };
    const within = ({ start, end }) => (0,_masking_js__WEBPACK_IMPORTED_MODULE_3__.hiddenSpans)(text.slice(start, end)).map((part) => ({ start: start + part.start, end: start + part.end }));
    const { root } = document;
    if (!root || root.type === 'scalar' || (0,_yaml_template_js__WEBPACK_IMPORTED_MODULE_6__.templateOffset)(text, document) !== undefined) {
        const isSecret = (0,_nodes_js__WEBPACK_IMPORTED_MODULE_4__.mayHoldSecrets)(source);
        const spans = isSecret ? [document] : within(document);
        return { firstFrom: (line) => spans.find(({ end }) => end > line.start), hasSecret: () => isSecret };
    }
    const masking = new _masking_js__WEBPACK_IMPORTED_MODULE_3__.Masking([root]);
    const known = new Map();
    const spansOf = (node) => {
        if (node.type !== 'scalar' || node.start === node.end || !masking.hides(node))
            return [];
        // Only a literal block has its text on the lines where it is read.
        const parts = node.style === 'literal' && !masking.hidesWhole(node) ? within(node) : [];
        return parts.length > 0 ? parts : [node];
    };
    let hasSecret;
    return {
        firstFrom(line) {
            for (const node of (0,_yaml_spans_js__WEBPACK_IMPORTED_MODULE_7__.nodesOver)(root, line)) {
                const spans = known.get(node) ?? spansOf(node);
                known.set(node, spans);
                const first = spans.find(({ end }) => end > line.start);
                if (first)
                    return first;
            }
            return undefined;
        },
        hasSecret: () => (hasSecret ??=
            (0,_nodes_js__WEBPACK_IMPORTED_MODULE_4__.mayHoldSecrets)(source) &&
                [...(0,_nodes_js__WEBPACK_IMPORTED_MODULE_4__.secretNodes)(root)].some((node) => node.type === 'scalar' && node.start < node.end)),
    };
}
/** Keeps the indentation and the line break. */
function maskFrom(line, column) {
    const start = Math.max(column, line.search(/\S/));
    return /\S/.test(line.slice(start)) ? line.slice(0, start) + _nodes_js__WEBPACK_IMPORTED_MODULE_4__.MASK + (/\r?\n$/.exec(line)?.[0] ?? '') : line;
}


/***/ }),

/***/ "./src/secrets/mask-text.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   maskAction: () => (/* binding */ maskAction),
/* harmony export */   maskCredentials: () => (/* binding */ maskCredentials),
/* harmony export */   redactMessage: () => (/* binding */ redactMessage)
/* harmony export */ });
/* harmony import */ var _copies_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/secrets/copies.ts");
/* harmony import */ var _credential_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/secrets/credential-text.ts");
/* harmony import */ var _credentials_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/secrets/credentials.ts");
/* harmony import */ var _nodes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/secrets/nodes.ts");




/** A value as it may be quoted: whole or line by line, escaped, and in or out of Base64. */
function spellingsOf(value) {
    const decoded = /^[A-Za-z\d+/\s]{4,}={0,2}\s*$/.test(value) ? Buffer.from(value, 'base64').toString() : '';
    const plain = [value, /[^\P{Cc}\s]|\ufffd/u.test(decoded) ? '' : decoded];
    return [...plain, ...plain.flatMap((text) => text.split('\n')), Buffer.from(value).toString('base64')]
        .map((text) => text.trim())
        .flatMap((text) => [text, JSON.stringify(text).slice(1, -1)])
        .filter((text) => /[\p{L}\p{N}]/u.test(text) || text.length >= _copies_js__WEBPACK_IMPORTED_MODULE_0__.LEAST_DISTINCT);
}
/** The ways in which Go programs print an object's data, a value cut short, and a string's bytes. */
const QUOTATIONS = [
    [/(\b(?:data|stringData|literals|value)\\*["']?:\s*)(?:[{[]|map\[|\n)[^]*/i, `$1${_nodes_js__WEBPACK_IMPORTED_MODULE_3__.MASK}`],
    [/(!!\w+ )`[^`]*`/g, `$1${_nodes_js__WEBPACK_IMPORTED_MODULE_3__.MASK}`],
    [/\[\d+( \d+)+\]/g, _nodes_js__WEBPACK_IMPORTED_MODULE_3__.MASK],
    [/(invalid map key: ).*/g, `$1${_nodes_js__WEBPACK_IMPORTED_MODULE_3__.MASK}`],
    [/(unknown anchor )'.*'/g, `$1${_nodes_js__WEBPACK_IMPORTED_MODULE_3__.MASK}`],
];
/** A renderer's message without the secrets of its input. The names of `files` stay readable. */
function redactMessage(message, secrets, files) {
    if (secrets.length === 0)
        return message;
    const mask = (0,_copies_js__WEBPACK_IMPORTED_MODULE_0__.copyMask)(secrets.flatMap(spellingsOf));
    const cut = QUOTATIONS.reduce((text, [pattern, mask]) => text.replace(pattern, mask), message);
    const isFile = (word) => files.some((file) => `/${file}`.endsWith(`/${word}`));
    let [redacted, from] = ['', 0];
    for (const { 0: word, index } of cut.matchAll(/(?<![\w./-])[\w./-]+\.(?:ya?ml|tpl)(?::\d+)*/g)) {
        if (!isFile(word.replace(/:.*/, '')))
            continue;
        redacted += mask(cut.slice(from, index)) + word;
        from = index + word.length;
    }
    return redacted + mask(cut.slice(from));
}
/** Source code without the tokens and URL passwords that are written into it. Variables stay readable. */
function maskCredentials(code) {
    return code
        .replace(_credential_text_js__WEBPACK_IMPORTED_MODULE_1__.GIT_HOST_TOKEN, (whole, token) => whole.slice(0, -token.length) + _nodes_js__WEBPACK_IMPORTED_MODULE_3__.MASK)
        .replace(/(\/\/[^\s:/@]+:)[^\s$@{][^\s@]*@/g, `$1${_nodes_js__WEBPACK_IMPORTED_MODULE_3__.MASK}@`);
}
/** A template's action that speaks of a credential may have it as a default or an argument. */
function maskAction(action) {
    const isSensitive = (0,_credential_text_js__WEBPACK_IMPORTED_MODULE_1__.assignsCredential)(action) || action.split(/[^\w-]+/).some(_credentials_js__WEBPACK_IMPORTED_MODULE_2__.namesCredential);
    return isSensitive ? action.replace(/"(?:[^"\\]|\\.)*"|`[^`]*`|'[^']*'/g, _nodes_js__WEBPACK_IMPORTED_MODULE_3__.MASK) : action;
}


/***/ }),

/***/ "./src/secrets/masking.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Masking: () => (/* binding */ Masking),
/* harmony export */   credentialValues: () => (/* binding */ credentialValues),
/* harmony export */   hiddenSpans: () => (/* binding */ hiddenSpans),
/* harmony export */   withoutCredentials: () => (/* binding */ withoutCredentials)
/* harmony export */ });
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _yaml_spans_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/yaml/spans.ts");
/* harmony import */ var _credential_nodes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/secrets/credential-nodes.ts");
/* harmony import */ var _credential_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/secrets/credential-text.ts");
/* harmony import */ var _nodes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/secrets/nodes.ts");
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/secrets/places.ts");
/* harmony import */ var _stand_ins_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/secrets/stand-ins.ts");
// What a report may show of a document. Every output asks here.







const LARGE = 50_000;
/** After questions about this many nodes of large documents, it is cheaper to look at all of them at once. */
const MANY = 20_000;
/** The secrets of some versions of a document: the values of Secrets, and credentials. */
class Masking {
    isSecretFile;
    secrets = new Set();
    named = new Set();
    /** The documents of which only the way to each node in question is looked at. */
    large = [];
    examined = new Set();
    /** `isSecretFile` says that every value is a secret, with nothing in the document to say so. */
    constructor(roots, isSecretFile = false) {
        this.isSecretFile = isSecretFile;
        for (const root of roots) {
            if (root && root.end - root.start > LARGE)
                this.large.push(root);
            else if (root)
                this.examine(root, _yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.walk);
        }
    }
    /** Whether the node is a Secret's value, or a collection of them. */
    isInSecret(node) {
        if (node && this.large.length > 0 && !this.examined.has(node))
            this.examineWayTo(node);
        return node !== undefined && (this.isSecretFile || this.secrets.has(node));
    }
    /** Whether nothing of the node may be shown. With `text`, once the node has that value. */
    hidesWhole(node, text = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.textOf)(node) ?? '') {
        return this.isInSecret(node) || (!!node && this.named.has(node) && !(0,_stand_ins_js__WEBPACK_IMPORTED_MODULE_5__.standsForSecret)(text)) || (0,_places_js__WEBPACK_IMPORTED_MODULE_3__.embedsSecret)(text);
    }
    /** Whether the node's value, or a part of it, may not be shown. */
    hides(node, text = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.textOf)(node) ?? '') {
        return this.hidesWhole(node, text) || hiddenSpans(text).length > 0;
    }
    /** A scalar's text as it may be shown. */
    shown(node) {
        return this.hidesWhole(node) ? _nodes_js__WEBPACK_IMPORTED_MODULE_2__.MASK : withoutCredentials((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.textOf)(node) ?? '');
    }
    examine(root, visit) {
        for (const node of (0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__.secretNodes)(root, visit))
            this.secrets.add(node);
        for (const node of (0,_credential_nodes_js__WEBPACK_IMPORTED_MODULE_0__.credentialNodes)(root, 'possible', visit))
            this.named.add(node);
    }
    /** Only what stands around a node makes it a secret, unless an alias can lead to it from anywhere. */
    examineWayTo(node) {
        const ways = this.large.map((root) => (0,_yaml_spans_js__WEBPACK_IMPORTED_MODULE_6__.nodesOver)(root, { start: node.start, end: node.start }));
        const way = ways.find((each) => each.includes(node));
        if (this.examined.size < MANY && way?.every(({ anchor }) => anchor === undefined)) {
            const fresh = way.filter((each) => !this.examined.has(each));
            for (const each of fresh)
                this.examined.add(each);
            return this.examine(node, (_, visit) => fresh.forEach((each) => visit(each)));
        }
        for (const root of this.large)
            this.examine(root, _yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.walk);
        this.large = [];
    }
}
/** The parts of a text that may not be shown, in order. They may overlap. */
function hiddenSpans(text, certainty) {
    return (0,_credential_text_js__WEBPACK_IMPORTED_MODULE_1__.credentialSpans)(text, certainty)
        .filter(({ start, end }) => !(0,_stand_ins_js__WEBPACK_IMPORTED_MODULE_5__.standsForSecret)(text.slice(start, end)))
        .sort((a, b) => a.start - b.start);
}
function withoutCredentials(text) {
    let [shown, from] = ['', 0];
    for (const { start, end } of hiddenSpans(text)) {
        if (start >= from)
            shown += text.slice(from, start) + _nodes_js__WEBPACK_IMPORTED_MODULE_2__.MASK;
        from = Math.max(from, end);
    }
    return shown + text.slice(from);
}
/** The credentials in a document: by default, only those whose name or shape leaves no doubt. */
function credentialValues(root, certainty = 'certain') {
    const values = [...(0,_credential_nodes_js__WEBPACK_IMPORTED_MODULE_0__.credentialNodes)(root, certainty)].map((node) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.textOf)(node) ?? '');
    if (root) {
        (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.walk)(root, (node) => {
            const text = node.type === 'scalar' ? node.text : '';
            for (const { start, end } of hiddenSpans(text, certainty))
                values.push(text.slice(start, end));
        });
    }
    return values.filter((value) => !(0,_stand_ins_js__WEBPACK_IMPORTED_MODULE_5__.standsForSecret)(value));
}


/***/ }),

/***/ "./src/secrets/nodes.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MASK: () => (/* binding */ MASK),
/* harmony export */   mayHoldSecrets: () => (/* binding */ mayHoldSecrets),
/* harmony export */   scalarsWithCredentials: () => (/* binding */ scalarsWithCredentials),
/* harmony export */   secretNodes: () => (/* binding */ secretNodes),
/* harmony export */   uncopyableNodes: () => (/* binding */ uncopyableNodes)
/* harmony export */ });
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _credential_nodes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/secrets/credential-nodes.ts");
/* harmony import */ var _credential_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/secrets/credential-text.ts");
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/secrets/places.ts");




/** Stands in for a secret value wherever one would be shown. */
const MASK = '***';
/**
 * Every node of a document that is, or lies inside, a value that must never be shown. Keys are not secret. It looks at
 * any depth, so also in a List or a chart's `extraObjects`, and follows aliases back to their anchors. `visit` may
 * show it only some nodes.
 */
function secretNodes(root, visit = _yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.walk) {
    const secrets = new Set();
    if (!root)
        return secrets;
    visit(root, (node) => {
        if (node.type === 'scalar' && (0,_places_js__WEBPACK_IMPORTED_MODULE_2__.embedsSecret)(node.text))
            secrets.add(node);
        if (node.type !== 'map')
            return;
        for (const field of (0,_places_js__WEBPACK_IMPORTED_MODULE_2__.secretFieldsOf)(node))
            if (field.node && field.form !== 'file')
                secrets.add(field.node);
    });
    return withDescendants(secrets);
}
/** The scalars that have a credential or a variable for one, by their name or in their text. */
function scalarsWithCredentials(root) {
    const found = [...(0,_credential_nodes_js__WEBPACK_IMPORTED_MODULE_0__.credentialNodes)(root, 'possible')].filter((node) => !/^(true|false|null|~|)$/i.test((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)(node) ?? ''));
    if (root)
        (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.walk)(root, (node) => node.type === 'scalar' && (0,_credential_text_js__WEBPACK_IMPORTED_MODULE_1__.assignsCredential)(node.text) && found.push(node));
    return found;
}
/** What must not be copied to another environment: secrets, their generators, and what only one cluster can decrypt. */
function uncopyableNodes(root) {
    const bound = [(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(root, 'spec', 'encryptedData'), (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(root, 'sops'), (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(root, 'secretGenerator')];
    return withDescendants(new Set([...secretNodes(root), ...scalarsWithCredentials(root), ...bound.flatMap((node) => node ?? [])]));
}
/** A cheap test for text that is not parsed. When it is false, `secretNodes` finds nothing. */
function mayHoldSecrets(text) {
    return _places_js__WEBPACK_IMPORTED_MODULE_2__.PLACES.some(({ marks }) => marks.every((mark) => mark.test(text)));
}
function withDescendants(nodes) {
    // A Set's iterator also visits what is added on the way, each node once.
    for (const node of nodes) {
        if (node.type === 'alias' && node.target)
            nodes.add(node.target);
        if (node.type === 'list')
            for (const item of node.items)
                nodes.add(item);
        if (node.type === 'map')
            for (const { key, value } of node.pairs)
                if (!(0,_places_js__WEBPACK_IMPORTED_MODULE_2__.isDirective)(key))
                    nodes.add(value);
    }
    return nodes;
}


/***/ }),

/***/ "./src/secrets/places.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PLACES: () => (/* binding */ PLACES),
/* harmony export */   embedsSecret: () => (/* binding */ embedsSecret),
/* harmony export */   isDirective: () => (/* binding */ isDirective),
/* harmony export */   patchesSecret: () => (/* binding */ patchesSecret),
/* harmony export */   pathOf: () => (/* binding */ pathOf),
/* harmony export */   secretFieldsOf: () => (/* binding */ secretFieldsOf),
/* harmony export */   targetKind: () => (/* binding */ targetKind)
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _yaml_go_field_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/go-field.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/node.ts");
// The places in a manifest or a kustomization where secret values stand. Masking, backups and the audit all read PLACES.



const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';
/** Where a JSON patch or a strategic patch names `data` or `stringData`. */
const DATA = /\bpath\W{1,20}\/(data|stringData)\b|\b(data|stringData)\\?["']?[ \t]*:/;
const PLACES = [
    {
        marks: [/(\b|\\n)Secret(List)?\b/],
        fieldsOf: (map, kind) => kind === 'Secret' ? ofSecret(map) : kind === 'SecretList' ? (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.itemsOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(map, 'items')).flatMap(ofSecret) : [],
    },
    {
        marks: [/secretGenerator\b/i],
        fieldsOf: (map, kind) => (kind === 'SecretGenerator' ? [map] : (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.itemsOf)((0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_1__.fieldOf)(map, 'secretGenerator'))).flatMap(ofGenerator),
    },
    {
        marks: [/\bpatch\b/, /\btarget\b/, DATA],
        fieldsOf: (map) => {
            const node = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(map, 'patch');
            const isSecret = node && patchesSecret((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(map, 'target'), (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.textOf)(node) ?? '');
            return isSecret ? [{ owner: map, label: 'patch', node, form: 'yaml' }] : [];
        },
    },
    // A JSON patch in a file of its own names no kind, but only a Secret has `stringData`.
    { marks: [/\bstringData\b/], fieldsOf: (map) => ofOperation(map) },
];
/** The secret fields that one map has itself, not those of the maps inside it. */
function secretFieldsOf(map) {
    const kind = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(map, 'kind'));
    return PLACES.flatMap(({ fieldsOf }) => fieldsOf(map, kind));
}
/** The one kind that a patch's `target` selects. Undefined where it names none, or gives a pattern. */
function targetKind(target) {
    return /^\w+$/.exec((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(target, 'kind')) ?? '')?.[0];
}
/** Whether a patch may set a Secret's values. A target that leaves the kind open may select one. */
function patchesSecret(target, patch) {
    if (!target)
        return false;
    const kind = targetKind(target);
    return kind ? kind === 'Secret' : DATA.test(patch) && !/\bkind["']?[ \t]*:[ \t]*["']?ConfigMap\b/.test(patch);
}
/** Whether a string is a manifest or a patch with a Secret's values. */
function embedsSecret(text) {
    if (/\bpath["']?[ \t]*:[ \t]*["']?\/stringData\b/.test(text))
        return true;
    return /kind["']?[ \t]*:[ \t]*["']?Secret\b/.test(text) && /\b(data|stringData)["']?[ \t]*:/.test(text);
}
/** `$patch: delete` and its kin tell a strategic merge what to do. No key of a Secret can have a `$`. */
function isDirective(key) {
    return /^\$(patch|retainKeys)$/.test((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.textOf)(key) ?? '');
}
function ofSecret(owner) {
    const label = `Secret ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__.quote)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(owner, 'metadata', 'name')) ?? '')}`;
    // A reader takes the last of a repeated key, but the file shows them all.
    const written = owner.type === 'map' ? owner.pairs.filter(({ key }) => !(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.isMergeKey)(key)) : [];
    const all = (name, form) => {
        const repeated = written.filter(({ key }) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.textOf)(key) === name).map(({ value }) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.dealias)(value));
        return [...new Set([(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(owner, name), ...repeated])].map((node) => ({ owner, label, node, form }));
    };
    const copy = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(owner, 'metadata', 'annotations', LAST_APPLIED);
    return [...all('stringData', 'map'), ...all('data', 'base64'), { owner, label, node: copy, form: 'yaml' }];
}
function ofGenerator(owner) {
    const label = `secret generator ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__.quote)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(owner, 'name') ?? (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(owner, 'metadata', 'name')) ?? '')}`;
    const files = ['files', 'envs'].flatMap((key) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.itemsOf)((0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_1__.fieldOf)(owner, key)));
    return [
        { owner, label, node: (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_1__.fieldOf)(owner, 'literals'), form: 'literals' },
        ...[...files, (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_1__.fieldOf)(owner, 'env')].map((node) => ({ owner, label, node, form: 'file' })),
    ];
}
function ofOperation(owner) {
    const [path, key] = /^\/stringData(?:\/(.*))?$/s.exec((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(owner, 'path')) ?? '') ?? [];
    return path ? [{ owner, label: 'patch', node: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(owner, 'value'), form: key ? 'value' : 'map', key }] : [];
}
/** The path that a `file` field names. Kustomize allows `key=path`. */
function pathOf({ form, node }) {
    return form === 'file'
        ? (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.textOf)(node)
            ?.trim()
            .replace(/^[^=]*=/, '')
        : undefined;
}


/***/ }),

/***/ "./src/secrets/plan-values.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   sensitiveValues: () => (/* binding */ sensitiveValues)
/* harmony export */ });
// The values that a Terraform plan, as `show -json` prints it, marks as sensitive.
/** Each key that holds values, and the key beside it that has `true` at the places of the sensitive ones. */
const MARKED_BY = {
    values: 'sensitive_values',
    before: 'before_sensitive',
    after: 'after_sensitive',
    value: 'sensitive',
};
function sensitiveValues(plan) {
    const { variables, configuration } = dataOf(plan);
    const found = declaredValues(dataOf(configuration).root_module, (name) => dataOf(dataOf(variables)[name]).value);
    const visit = (node) => {
        const data = dataOf(node);
        for (const [key, marks] of Object.entries(MARKED_BY))
            found.push(...markedValues(data[key], data[marks]));
        Object.values(data).forEach(visit);
    };
    visit(plan);
    return [...new Set(found)];
}
/** Those of the sensitive variables of a module, and of the modules that it calls. */
function declaredValues(module, given) {
    const { variables, module_calls: calls } = dataOf(module);
    const own = Object.entries(dataOf(variables)).flatMap(([name, variable]) => dataOf(variable).sensitive ? markedValues([given(name), dataOf(variable).default], true) : []);
    const called = Object.values(dataOf(calls))
        .map(dataOf)
        .flatMap((call) => declaredValues(call.module, (name) => dataOf(dataOf(call.expressions)[name]).constant_value));
    return [...own, ...called];
}
function markedValues(value, marks) {
    if (!marks)
        return [];
    if (typeof value === 'string' || typeof value === 'number')
        return marks === true ? [String(value)] : [];
    return Object.entries(dataOf(value)).flatMap(([key, item]) => markedValues(item, marks === true || dataOf(marks)[key]));
}
function dataOf(value) {
    return typeof value === 'object' && value !== null ? value : {};
}


/***/ }),

/***/ "./src/secrets/render-input.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readTexts: () => (/* binding */ readTexts),
  secretsOfInput: () => (/* binding */ secretsOfInput)
});

// EXTERNAL MODULE: ./src/text/multimap.ts
var multimap = __webpack_require__("./src/text/multimap.ts");
// EXTERNAL MODULE: ./src/tree/chart-archive.ts
var chart_archive = __webpack_require__("./src/tree/chart-archive.ts");
// EXTERNAL MODULE: ./src/tree/paths.ts
var paths = __webpack_require__("./src/tree/paths.ts");
// EXTERNAL MODULE: ./src/yaml/files.ts
var files = __webpack_require__("./src/yaml/files.ts");
// EXTERNAL MODULE: ./src/yaml/node.ts
var yaml_node = __webpack_require__("./src/yaml/node.ts");
// EXTERNAL MODULE: ./src/yaml/parse.ts + 4 modules
var parse = __webpack_require__("./src/yaml/parse.ts");
;// CONCATENATED MODULE: ./src/secrets/chart-values.ts
// Which of a chart's values may end up in a Secret, as far as the text of its templates tells.

const ACTION = /\{\{.*?\}\}/gs;
const CONDITION = /^\{\{-?\s*(else\s+)?if\b(?!.*:=)/s;
const METADATA = /^metadata:.*\n(?:(?:[ \t]|\{\{).*\n)*/gm;
/** After these, a template may reach any value: a file, or a template whose name is computed. */
const UNTRACEABLE = /\.(Files|Subcharts)\b|\b(include|template)\s+[^"\s]/;
function makesSecret(template) {
    return (/^kind:\s*["']?Secret\b|\bstringData\b/m.test(template) ||
        (/\bkind["']?\s*:\s*["']?(Secret\b|\{\{)/.test(template) && /\bdata["']?\s*:/.test(template)));
}
/** The part of some templates that decides their Secrets' data: those that make one, and all that these include. */
function secretTemplates(templates, values) {
    const defined = new Map();
    const parts = templates.flatMap((text) => text.split(/(?=\{\{-?\s*define\s)/));
    for (const part of parts)
        (0,multimap.append)(defined, /^\{\{-?\s*define\s+"([^"]*)"/.exec(part)?.[1] ?? '', part);
    const makers = templates.filter(makesSecret);
    const reached = new Set(makers.map((text) => text.replace(METADATA, variablesIn)));
    for (const text of reached) {
        for (const action of actionsIn(text)) {
            for (const [, name = ''] of action.matchAll(/\b(?:include|template)\s+"([^"]+)"/g))
                for (const part of defined.get(name) ?? [])
                    reached.add(part);
            if (/\btpl\b/.test(action))
                reached.add(values.flatMap(actionsIn).join('\n'));
        }
    }
    return [...reached];
}
/** A subchart's values lie under its name, so a template's keys may start anywhere in a value's. */
function takenBy(templates) {
    const actions = templates.flatMap(actionsIn);
    if (actions.some((action) => UNTRACEABLE.test(action.replace(/"[^"]*"/g, '""'))))
        return () => true;
    const chains = actions
        .flatMap((action) => [
        ...action.matchAll(/(index\s+)?[\w$.]*?(?:\.Values\b|"Values")((?:\.\w+)*)((?:\s+"[^"]*")*)/g),
    ])
        .map(([, index, fields = '', quoted = '']) => fields + (index ? quoted.replace(/\s+"([^"]*)"/g, '.$1') : ''));
    const distinct = [...new Set(chains)];
    return (keys) => distinct.some((chain) => `.${keys.join('.')}.`.includes(`${chain}.`));
}
/** A template without its code: its plain text, and each string that is not a name, a key or a message, on a line. */
function literalTextOf(template) {
    const strings = actionsIn(template)
        .map((action) => action.replace(/\b(define|include|template|required|fail|printf|index\s+\S+)\s+"[^"]*"/g, ''))
        .flatMap((action) => (/^\{\{-?\s*\/\*/.test(action) ? [] : (action.match(/"[^"]*"|`[^`]*`/g) ?? [])));
    return [template.replace(ACTION, '\n'), ...strings.map((text) => text.slice(1, -1))].join('\n');
}
/** A condition decides whether something is written, and gives it no value. */
function actionsIn(text) {
    return (text.match(ACTION) ?? []).filter((action) => !CONDITION.test(action));
}
/** A name or a label is no secret, but what is set among them may be used further down. */
function variablesIn(metadata) {
    const kept = actionsIn(metadata).filter((action) => /:=|^\{\{-?\s*(with|range)\b/.test(action));
    return `${kept.join('\n')}\n`;
}

// EXTERNAL MODULE: ./src/secrets/file-uses.ts
var file_uses = __webpack_require__("./src/secrets/file-uses.ts");
// EXTERNAL MODULE: ./src/kubernetes/members.ts
var members = __webpack_require__("./src/kubernetes/members.ts");
// EXTERNAL MODULE: ./src/kubernetes/values.ts
var values = __webpack_require__("./src/kubernetes/values.ts");
// EXTERNAL MODULE: ./src/yaml/go-field.ts
var go_field = __webpack_require__("./src/yaml/go-field.ts");
// EXTERNAL MODULE: ./src/secrets/credential-text.ts
var credential_text = __webpack_require__("./src/secrets/credential-text.ts");
// EXTERNAL MODULE: ./src/secrets/nodes.ts
var nodes = __webpack_require__("./src/secrets/nodes.ts");
// EXTERNAL MODULE: ./src/secrets/places.ts
var places = __webpack_require__("./src/secrets/places.ts");
;// CONCATENATED MODULE: ./src/secrets/input-values.ts
// The secret values in one text of a render's input.








/** A generator's `key=value` literal, or a patch in a string, holds values of its own. */
function secretScalars(root) {
    return [...(0,nodes.secretNodes)(root)].flatMap((node) => node.type === 'scalar' ? [node.text, ...valuesByLine(node.text)] : []);
}
/** A credential among a ConfigMap's literals, and a `key=value` that stands where a secret generator takes a file. */
function misplacedIn(root, fileNames) {
    const entries = [];
    (0,yaml_node.walk)(root, (node) => {
        if (node.type !== 'map')
            return;
        const literals = (0,yaml_node.itemsOf)((0,go_field.fieldOf)(node, 'literals')).map((item) => (0,yaml_node.textOf)(item) ?? '');
        const sources = (0,places.secretFieldsOf)(node).flatMap((field) => (field.form === 'file' && (0,yaml_node.textOf)(field.node)) || []);
        entries.push(...literals.filter(credential_text.assignsCredential));
        entries.push(...sources.filter((source) => source.includes('=') && !fileNames.has((0,paths.nameOf)(afterKey(source)))));
    });
    return entries.map(afterKey).flatMap((value) => [value, ...valuesByLine(value)]);
}
function afterKey(entry) {
    return entry.replace(/^[^=]*=/, '');
}
/** Of a chart's values: the credentials, the data of Secrets, and those that `isTaken` says a Secret takes. */
function secretValuesIn(text, isTaken) {
    const roots = (0,members.readRoots)(text);
    const found = roots ? roots.flatMap(secretScalars) : valuesByLine(text);
    for (const root of roots ?? []) {
        (0,values.valueOf)(root, (scalar, keys) => {
            const isData = keys.some((key) => key === 'data' || key === 'stringData');
            if (isData || isTaken(keys))
                found.push(scalar.text);
            if (scalar.text.includes('valuesInline'))
                found.push(...valuesByLine(scalar.text));
            return null;
        });
        for (const scalar of (0,nodes.scalarsWithCredentials)(root))
            found.push((0,yaml_node.textOf)(scalar) ?? '');
    }
    // Flags and small numbers would mask half of any message.
    return found.filter((value) => !/^(true|false|null|\d{0,3})$/.test(value));
}
/** What follows the key on each line, for text whose structure is not known. The fields that name things are spared. */
function valuesByLine(text) {
    return text
        .split('\n')
        .filter((line) => !/^[\s-]*(#|(apiVersion|kind|name|namespace|type|op|path):\s)/.test(line))
        .map((line) => line.replace(/^[\s-]*(["']?[\w./-]+["']?:(\s+|$))?/, '').trim())
        .flatMap((value) => [value, value.replace(/^["']?[\w.-]+=/, '')])
        .flatMap((value) => [
        value,
        value.replace(/^["'[{*&!]+|["'\]},]+$/g, ''),
        ...(value.match(/(?<=")[^"]{8,}(?=")/g) ?? []),
    ])
        .filter((value) => value !== '' && !value.includes('{{'));
}

;// CONCATENATED MODULE: ./src/secrets/render-input.ts










const TEMPLATE = /(^|\/)templates\//;
/** How deep charts are looked for in packed charts. */
const MOST_NESTING = 4;
/**
 * Every value in a render's input that is, or may end up as, a secret. Where it cannot tell, it errs towards too many:
 * a file that does not parse may be the very one that the renderer quotes. `inline` are a chart's values as YAML, and
 * `fromSecrets` those that are known to be secret.
 */
async function secretsOfInput(tree, files, inline, fromSecrets = []) {
    const texts = await readTexts(tree, files);
    const hasChart = [...texts.keys()].some((path) => (0,paths.nameOf)(path) === 'Chart.yaml' || TEMPLATE.test(path));
    const isValues = (path, text) => hasChart && isValuesFile(path, text);
    const values = [...inline, ...[...texts].filter((file) => isValues(...file)).map(([, text]) => text)];
    const embedded = [...texts.values()].filter((text) => text.includes('valuesInline'));
    const templates = [...texts].filter(([path]) => TEMPLATE.test(path)).map(([, text]) => text);
    const makers = secretTemplates(templates, [...values, ...embedded]);
    const isTaken = takenBy(makers);
    const secrets = [
        ...fromSecrets.flatMap((text) => [text, ...secretValuesIn(text, () => true)]),
        ...makers.map(literalTextOf).flatMap(valuesByLine),
        ...values.flatMap((text) => secretValuesIn(text, isTaken)),
        ...embedded.flatMap((text) => secretValuesIn(text, (keys) => keys.includes('valuesInline') && isTaken(keys))),
    ];
    const uses = new Map();
    const names = new Set([...texts.keys()].map(paths.nameOf));
    for (const [path, text] of texts) {
        if (!(0,nodes.mayHoldSecrets)(text) && !/\b(target|literals)\b/i.test(text))
            continue;
        for (const { root } of (0,parse.parseDocuments)(text)) {
            for (const [file, use] of (0,file_uses.fileUsesIn)(root))
                (0,multimap.append)(uses, (0,paths.nameOf)(file), use);
            if (root && !TEMPLATE.test(path))
                secrets.push(...misplacedIn(root, names));
        }
    }
    for (const [path, text] of texts) {
        const isSecretFile = (uses.get((0,paths.nameOf)(path)) ?? []).some((use) => (0,file_uses.isSecretUse)(use, text));
        if (isSecretFile)
            secrets.push(text, ...valuesByLine(text));
        else if (!isValues(path, text) && !isChartText(path, text, hasChart))
            secrets.push(...secretsOfManifest(path, text));
    }
    return secrets;
}
/** By path, with the files of a packed chart in its place. */
async function readTexts(tree, files) {
    const contents = new Map();
    await tree.readEach(files, (path, bytes) => void contents.set(path, bytes));
    for (const [path, bytes] of contents) {
        if (!path.endsWith('.tgz') || path.split('.tgz/').length > MOST_NESTING)
            continue;
        for (const [inner, content] of (await (0,chart_archive.unpackChart)(bytes, path)) ?? [])
            contents.set(inner, content);
        contents.delete(path);
    }
    return new Map([...contents].map(([path, bytes]) => [path, bytes.toString()]));
}
function isValuesFile(path, text) {
    return (((0,files.isManifestPath)(path) || path.endsWith('.gotmpl')) &&
        !/(^|\/)(templates\/|Chart\.yaml$|kustomization\.ya?ml$|values\.schema\.json$)/.test(path) &&
        !/^kind:/m.test(text));
}
/** Templates, and the prose and schemas of a chart, which speak of Secrets without being manifests. */
function isChartText(path, text, hasChart) {
    if (TEMPLATE.test(path))
        return text.includes('{{');
    return hasChart && ((0,paths.isDocumentation)(path) || /(^|\/)(Chart\.yaml|values\.schema\.json)$/.test(path));
}
function secretsOfManifest(path, text) {
    if (!(0,nodes.mayHoldSecrets)(text) && (!/^\s*data\s*:/m.test(text) || /^kind:/m.test(text)))
        return [];
    return (0,parse.parseDocuments)(text).flatMap(({ root, problem, start, end }) => {
        const source = text.slice(start, end);
        const kind = (0,yaml_node.textOf)((0,yaml_node.valueAt)(root, 'kind'));
        const isKnown = kind !== undefined || file_uses.KUSTOMIZATION.test(path);
        const isTemplate = source.includes('{{') && kind !== 'CustomResourceDefinition';
        return [...(problem || isTemplate || !isKnown ? valuesByLine(source) : []), ...secretScalars(root)];
    });
}


/***/ }),

/***/ "./src/secrets/rendered.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   credentialsIn: () => (/* binding */ credentialsIn),
/* harmony export */   publishable: () => (/* binding */ publishable),
/* harmony export */   secretValues: () => (/* binding */ secretValues),
/* harmony export */   shownPath: () => (/* binding */ shownPath),
/* harmony export */   shownValue: () => (/* binding */ shownValue)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./node_modules/yaml/dist/index.js");
/* harmony import */ var _kubernetes_field_changes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/kubernetes/field-changes.ts");
/* harmony import */ var _kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/kubernetes/manifests.ts");
/* harmony import */ var _kubernetes_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/kubernetes/values.ts");
/* harmony import */ var _yaml_field_path_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/field-path.ts");
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/yaml/parse.ts");
/* harmony import */ var _copies_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/secrets/copies.ts");
/* harmony import */ var _credential_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/secrets/credential-text.ts");
/* harmony import */ var _masking_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/secrets/masking.ts");
/* harmony import */ var _nodes_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("./src/secrets/nodes.ts");










/** A shorter value, such as a port or `admin`, stands in other resources by chance more often than as a copy. */
const LEAST_COPIED = 6;
const FREE_TEXT = /^(value|args|command|annotations|labels|data|binaryData)$/;
/** The credentials in some YAML texts. A plain word, such as `postgres`, is left out: it is a name in most places. */
function credentialsIn(texts) {
    const roots = texts.filter(_credential_text_js__WEBPACK_IMPORTED_MODULE_7__.mayHoldCredentials).flatMap(_yaml_parse_js__WEBPACK_IMPORTED_MODULE_5__.parseDocuments);
    return roots.flatMap(({ root }) => (0,_masking_js__WEBPACK_IMPORTED_MODULE_8__.credentialValues)(root)).filter((value) => !/^([a-z]{0,11}|\d{0,7})$/.test(value));
}
/** The values of the Secrets in some renders, and `credentials`: a chart or a replacement may have copied any of them. */
function secretValues(renders, credentials = []) {
    const documents = renders.filter(_nodes_js__WEBPACK_IMPORTED_MODULE_9__.mayHoldSecrets).flatMap(_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_2__.documentsOf).filter(_nodes_js__WEBPACK_IMPORTED_MODULE_9__.mayHoldSecrets);
    const values = (0,_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_2__.resourcesOf)(documents).flatMap(({ node }) => [...(0,_nodes_js__WEBPACK_IMPORTED_MODULE_9__.secretNodes)(node)].flatMap((secret) => (secret.type === 'scalar' ? secret.text : [])));
    if (values.length + credentials.length === 0)
        return new Set();
    const named = new Set(renders.flatMap((text) => [...(0,_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_2__.metadataValues)(text, 'name'), ...(0,_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_2__.metadataValues)(text, 'namespace')]));
    const whole = values.flatMap((value) => [value, Buffer.from(value, 'base64').toString()]);
    const parts = whole.flatMap((text) => (0,_masking_js__WEBPACK_IMPORTED_MODULE_8__.hiddenSpans)(text).map(({ start, end }) => text.slice(start, end)));
    return new Set([...whole, ...parts, ...values.map((value) => Buffer.from(value).toString('base64')), ...credentials]
        .map((text) => text.trim())
        .filter((text) => text.length >= LEAST_COPIED && !text.includes('\ufffd') && !named.has(text)));
}
/** A part of a resource as a report may show it. `keys` lead to it. An image's name is never taken for a copy. */
function shownValue(node, keys, masking, maskCopies) {
    return (0,_kubernetes_values_js__WEBPACK_IMPORTED_MODULE_3__.valueOf)(node, (scalar, way) => {
        if (masking.hidesWhole(scalar))
            return _nodes_js__WEBPACK_IMPORTED_MODULE_9__.MASK;
        const masked = (0,_masking_js__WEBPACK_IMPORTED_MODULE_8__.withoutCredentials)(way.at(-1) === 'image' ? scalar.text : maskCopies(scalar.text));
        return masked === scalar.text ? (0,_kubernetes_values_js__WEBPACK_IMPORTED_MODULE_3__.kubernetesValue)(scalar) : masked;
    }, keys);
}
/** A secret may also be what a list's element is known by. */
function shownPath(path, maskCopies) {
    const shown = path.map((segment) => segment.type === 'selector'
        ? { ...segment, fields: segment.fields.map(([key, text]) => [key, (0,_masking_js__WEBPACK_IMPORTED_MODULE_8__.withoutCredentials)(text)]) }
        : segment);
    return maskCopies((0,_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_4__.formatFieldPath)(shown));
}
/** Manifests for a checker: valid, and without secret values. A document that holds none stays as it was rendered. */
function publishable(manifests, credentials, handed = []) {
    const documents = (0,_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_2__.documentsOf)(manifests);
    const copies = [...secretValues([manifests], [...credentials, ...credentialsIn(documents)]), ...handed];
    const maskCopies = (0,_copies_js__WEBPACK_IMPORTED_MODULE_6__.copyMask)(copies);
    // A renderer may fold or escape a copy, so its longest word is what to look for.
    const words = copies.map((copy) => copy.split(/[^\w+/=-]+/).reduce((a, b) => (b.length > a.length ? b : a)));
    const shown = documents.map((document) => {
        const mayCopy = words.some((word) => document.includes(word)) || maskCopies(document) !== document;
        if (!mayCopy && !(0,_nodes_js__WEBPACK_IMPORTED_MODULE_9__.mayHoldSecrets)(document) && !(0,_credential_text_js__WEBPACK_IMPORTED_MODULE_7__.mayHoldCredentials)(document))
            return document;
        const masked = (0,_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_2__.resourcesOf)([document]).map((resource) => forChecker(resource, maskCopies));
        if (!masked.some(({ isMasked }) => isMasked))
            return document;
        return masked.map(({ value }) => (0,yaml__WEBPACK_IMPORTED_MODULE_0__.stringify)(value, { version: '1.1', lineWidth: 0 })).join('---\n');
    });
    return shown.every((document, index) => document === documents[index]) ? manifests : shown.join('---\n');
}
/** Copies are masked only in free text. Else a Secret that holds `SYS_ADMIN` would hide that capability from a policy. */
function forChecker({ id, node }, maskCopies) {
    const masking = new _masking_js__WEBPACK_IMPORTED_MODULE_8__.Masking([node]);
    let isMasked = false;
    const value = (0,_kubernetes_values_js__WEBPACK_IMPORTED_MODULE_3__.valueOf)(node, (scalar, keys) => {
        const isFree = keys.length > 1 &&
            keys.at(-1) !== 'image' &&
            ((0,_kubernetes_field_changes_js__WEBPACK_IMPORTED_MODULE_1__.isCustomGroup)(id.group) || keys.some((key) => FREE_TEXT.test(key)));
        const free = () => (0,_masking_js__WEBPACK_IMPORTED_MODULE_8__.withoutCredentials)(isFree ? maskCopies(scalar.text) : scalar.text);
        const masked = masking.hidesWhole(scalar) ? _nodes_js__WEBPACK_IMPORTED_MODULE_9__.MASK : free();
        if (masked === scalar.text)
            return (0,_kubernetes_values_js__WEBPACK_IMPORTED_MODULE_3__.kubernetesValue)(scalar);
        isMasked = true;
        const isBase64 = keys.at(-2) === 'binaryData' || (keys.at(-2) === 'data' && masking.isInSecret(scalar));
        return isBase64 ? Buffer.from(_nodes_js__WEBPACK_IMPORTED_MODULE_9__.MASK).toString('base64') : masked;
    });
    return { value, isMasked };
}


/***/ }),

/***/ "./src/secrets/sops.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   breaksMac: () => (/* binding */ breaksMac),
/* harmony export */   isSopsDotenv: () => (/* binding */ isSopsDotenv),
/* harmony export */   isSopsFile: () => (/* binding */ isSopsFile),
/* harmony export */   sameUnderMac: () => (/* binding */ sameUnderMac)
/* harmony export */ });
/* harmony import */ var _yaml_equality_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/equality.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/parse.ts");
/* harmony import */ var _yaml_scalar_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/scalar-value.ts");
/* harmony import */ var _encryption_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/secrets/encryption.ts");
// Tells without a key whether sops can still decrypt a file. Its MAC is a hash of the values of all documents in order,
// or with `mac_only_encrypted` of the encrypted ones, so it holds only for the values that it was written with.





const SETTINGS = /^(mac|lastmodified|mac_only_encrypted|(un)?encrypted_\w+)$/;
const DOTENV_MAC = /^sops_mac=ENC\[AES256_GCM,/m;
const ANY_MAC = /^\s*"?mac"?\s*[:=]\s*"?ENC\[AES256_GCM,/m;
function isSopsFile(content) {
    return sealOf(content) !== undefined;
}
function isSopsDotenv(content) {
    return DOTENV_MAC.test(String(content ?? ''));
}
/** Whether two versions differ in nothing that a MAC covers. A version that is not encrypted counts as a whole. */
function sameUnderMac(a, b) {
    return (sealOf(a)?.covered ?? a?.toString()) === (sealOf(b)?.covered ?? b?.toString());
}
/** Whether a file that was made from `origins` cannot be decrypted, even if each of them can. */
function breaksMac(result, origins) {
    const seal = sealOf(result);
    const known = origins.flatMap((origin) => sealOf(origin) ?? []);
    if (!seal) {
        const hasLostMetadata = known.length > 0 && (result?.includes('ENC[AES256_GCM,') ?? false);
        return hasLostMetadata && !origins.some((origin) => sameUnderMac(origin, result));
    }
    // `sops updatekeys` keeps the MAC and `sops edit` the keys, so a version that links the two shows one data key.
    const sources = known.filter(({ covered }) => covered === seal.covered);
    const holders = known.filter(({ keys }) => keys === seal.keys);
    return !known.some((link) => sources.some(({ keys }) => keys === link.keys) && holders.some(({ mac }) => mac === link.mac));
}
function sealOf(content) {
    if (!content?.includes('ENC[AES256_GCM,'))
        return undefined;
    const text = String(content)
        .replace(/^\ufeff/, '')
        .replaceAll('\r\n', '\n');
    if (isSopsDotenv(text))
        return sealOfDotenv(text);
    const documents = (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_1__.parseDocuments)(text);
    // Of any other format, such as INI, all may count. sops itself writes no alias.
    if (documents.some(({ problem, aliases }) => problem ?? aliases[0]))
        return ANY_MAC.test(text) ? { mac: text, covered: text, keys: '' } : undefined;
    const roots = documents.flatMap(({ root }) => root ?? []);
    const first = roots.findIndex((root) => (0,_encryption_js__WEBPACK_IMPORTED_MODULE_3__.isSopsValue)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.valueAt)(root, 'sops', 'mac')) ?? ''));
    if (first === -1)
        return undefined;
    const sealed = roots.slice(first);
    return sealFrom(sealed.map((root) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.entriesOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.valueAt)(root, 'sops'))), sealed.flatMap((root) => [...(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.entriesOf)(root)].filter(([key]) => key !== 'sops')));
}
function sealOfDotenv(text) {
    const variables = [...text.matchAll(/^([^#=\n][^=\n]*)=(.*)$/gm)].map(([, name = '', value = '']) => [name, (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.stringNode)(value)]);
    const metadata = variables.filter(([name]) => name.startsWith('sops_'));
    return sealFrom([new Map(metadata.map(([name, value]) => [name.slice('sops_'.length), value]))], variables.filter(([name]) => !name.startsWith('sops_')));
}
/** Each document has a copy of the metadata, and sops reads the first. */
function sealFrom(metadata, fields) {
    const setting = (name) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.textOf)(metadata[0]?.get(name)) ?? '';
    const coversPlain = setting('mac_only_encrypted') !== 'true';
    const goesByComments = Boolean(setting('encrypted_comment_regex') || setting('unencrypted_comment_regex'));
    const encrypts = pathRule(setting);
    const values = [];
    const visit = (node, path) => {
        for (const item of (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.itemsOf)(node))
            visit(item, path);
        for (const [key, value] of (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.entriesOf)(node))
            visit(value, [...path, key]);
        if (node.type !== 'scalar' || node.text === '' || (0,_yaml_scalar_value_js__WEBPACK_IMPORTED_MODULE_2__.isNull)(node))
            return;
        // A value is encrypted for its path, and a plain one where sops expects ciphertext fails to decrypt.
        if ((0,_encryption_js__WEBPACK_IMPORTED_MODULE_3__.isSopsValue)(node.text) || (!goesByComments && encrypts(path)))
            values.push([path, node.text]);
        else if (coversPlain)
            values.push((0,_yaml_equality_js__WEBPACK_IMPORTED_MODULE_0__.scalarFingerprint)(node));
        else if (goesByComments)
            values.push([path]);
    };
    for (const [key, value] of fields)
        visit(value, [key]);
    const part = (isSetting) => [
        ...new Set(metadata
            .flatMap((entries) => [...entries])
            .filter(([key]) => key !== 'version' && SETTINGS.test(key) === isSetting)
            .map(([key, value]) => `${key} ${(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.textOf)(value) ?? (0,_yaml_equality_js__WEBPACK_IMPORTED_MODULE_0__.fingerprint)(value)}`)
            .sort()),
    ];
    return { mac: setting('mac'), covered: JSON.stringify([part(true), values]), keys: JSON.stringify(part(false)) };
}
/** Whether sops encrypts the value under these keys. A pattern that cannot be read counts as encrypting all. */
function pathRule(setting) {
    for (const [name, whenMatched] of [
        ['encrypted_regex', true],
        ['unencrypted_regex', false],
    ]) {
        if (!setting(name))
            continue;
        const matches = keyPattern(setting(name));
        return (path) => !matches || path.some(matches) === whenMatched;
    }
    const [only, except] = [setting('encrypted_suffix'), setting('unencrypted_suffix') || '_unencrypted'];
    return (path) => (only ? path.some((key) => key.endsWith(only)) : !path.some((key) => key.endsWith(except)));
}
function keyPattern(source) {
    try {
        // Go writes the flag inside the pattern.
        const pattern = new RegExp(source.replaceAll('(?i)', ''), source.includes('(?i)') ? 'i' : '');
        return (key) => pattern.test(key);
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ "./src/secrets/stand-ins.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ADDRESS: () => (/* binding */ ADDRESS),
/* harmony export */   SUBSTITUTED: () => (/* binding */ SUBSTITUTED),
/* harmony export */   standsForSecret: () => (/* binding */ standsForSecret)
/* harmony export */ });
// Values that only stand in a credential's place.
/** A variable, a template's action or a plugin's placeholder, anywhere in the value. */
const SUBSTITUTED = /\$\{[^{}\n]{1,200}\}|\$\([A-Za-z_]\w*\)|\$VARIABLE|\{\{[^\n]{0,300}\}\}|<path:[^<>\n]+>/;
/** A whole value that is an address in a vault, or a blank to fill in. */
const ADDRESS = /^(\$[A-Z_][A-Z\d_]*|<[^<>\n]+>|(vault:|ref\+\w+:\/\/|op:\/\/|arn:aws[\w-]*:(secretsmanager|ssm):)\S+)$/;
/** Argo CD's reference to a key of a Secret, as in `$dex.clientSecret`, or a file's name. */
const KEPT_ELSEWHERE = /^(\$[a-z][a-z\d-]*[.:][\w.:-]*([sS]ecret|[tT]oken|[pP]assword|[kK]ey|PW)|[a-z_-]+\.(ini|json|ya?ml|pem|conf))$/;
/** Whether a value under a credential's name only says where the credential comes from, or that there is none. */
function standsForSecret(value) {
    const text = value.trim();
    if (/^(true|false|null|~|(\.{0,2}|file:\/*)(\/[a-z\d_.-]+){2,})$/.test(text) || ADDRESS.test(text))
        return true;
    if (KEPT_ELSEWHERE.test(text))
        return true;
    // A variable's default may be the credential itself.
    const hasDefault = /:[-=][^}]|\bdefault +["`][^"`]/.test(text);
    return !hasDefault && /^[\s"':$]*$/.test(text.split(SUBSTITUTED).join(''));
}


/***/ })

};
