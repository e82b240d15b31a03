export const id = "src/secrets";
export const ids = ["src/secrets"];
export const modules = {

/***/ "./src/secrets/input-file.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   secretInputNodes: () => (/* binding */ secretInputNodes)
/* harmony export */ });
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _credentials_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/secrets/credentials.ts");
/* harmony import */ var _nodes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/secrets/nodes.ts");



/**
 * The secret nodes of a document that a renderer reads, such as a values file. With no render to tell where a value ends
 * up, one that is named like a credential counts too. Its aliases must be known to end.
 */
function secretInputNodes(root, isSecretFile) {
    const secrets = (0,_nodes_js__WEBPACK_IMPORTED_MODULE_1__.secretNodes)(root);
    const visit = (written, path) => {
        const node = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.dealias)(written);
        if (node?.type === 'map')
            for (const [key, value] of (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.entriesOf)(node))
                visit(value, [...path, { type: 'key', key }]);
        else if (node?.type === 'list')
            node.items.forEach((item, index) => visit(item, [...path, segmentOf(item, index)]));
        else if (node && (isSecretFile || (0,_credentials_js__WEBPACK_IMPORTED_MODULE_0__.isCredential)(path, node) || patchesCredential(path, node)))
            secrets.add(node);
    };
    visit(root, []);
    return secrets;
}
/** An element is known by its `name` or, in a JSON patch, by the end of its `path`. */
function segmentOf(item, index) {
    const name = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(item, 'name')) ?? (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(item, 'path'))?.split('/').at(-1);
    return name === undefined ? { type: 'index', index } : { type: 'selector', fields: [['name', name]] };
}
/** In an inline patch or inline values, a credential's name may stand on another line than its value. */
function patchesCredential(path, node) {
    const names = ((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)(node) ?? '').matchAll(/\b(?:name|path)["']?:\s*["']?(?:\S*\/)?([\w.-]+)/g);
    return [...names].some(([, key = '']) => (0,_credentials_js__WEBPACK_IMPORTED_MODULE_0__.isCredential)([...path, { type: 'key', key }], node));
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
// EXTERNAL MODULE: ./src/secrets/credentials.ts
var credentials = __webpack_require__("./src/secrets/credentials.ts");
// EXTERNAL MODULE: ./src/secrets/encryption.ts
var encryption = __webpack_require__("./src/secrets/encryption.ts");
// EXTERNAL MODULE: ./src/secrets/nodes.ts
var nodes = __webpack_require__("./src/secrets/nodes.ts");
// EXTERNAL MODULE: ./src/secrets/places.ts
var places = __webpack_require__("./src/secrets/places.ts");
;// CONCATENATED MODULE: ./src/secrets/plaintext.ts
// Which values give a secret away, and which only look as if they did.


/** A variable, a template's action or a plugin's placeholder, anywhere in the value. */
const SUBSTITUTED = /\$\{[^{}\n]{1,200}\}|\$\([A-Za-z_]\w*\)|\$VARIABLE|\{\{[^\n]{0,300}\}\}|<path:[^<>\n]+>/;
/** A whole value that is an address in a vault, or a blank to fill in. */
const ADDRESS = /^(\$[A-Z_][A-Z\d_]*|<[^<>\n]+>|(vault:|ref\+\w+:\/\/|op:\/\/|arn:aws[\w-]*:(secretsmanager|ssm):)\S+)$/;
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
    return !SUBSTITUTED.test(text) && !ADDRESS.test(text) && !PUBLIC.test(text);
}
/** Outside a Secret, a switch, a length, a path or an address under such a name is only a setting. */
function isSetting(value) {
    return /^(true|false|yes|no|on|off|none|null|~|\d{1,4}[smhd]?|(\.{0,2}\/|file:|https?:\/\/)[^\s@]*)$/i.test(value.trim());
}
/** Whether a variable outside a Secret gives a credential away, by its name or as the password in an address. */
function isCredentialVariable(name, value) {
    if (!/^[A-Z\d_]+$/.test(name))
        return false;
    const passwords = (0,credentials.passwordsInUrls)(value);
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
    return IDENTIFIER.test(wordsOf(key)) && /^(https?:\/\/)?[\w.-]+(:\d+|@[\w.-]+)?\/?$/.test(value.trim());
}
function wordsOf(name) {
    return name.replace(/([a-z\d])([A-Z])/g, '$1_$2');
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
    return (0,nodes.mayHoldSecrets)(text) || credentials.CREDENTIAL_VARIABLE.test(text) || (0,credentials.passwordsInUrls)(text).length > 0;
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
        if ((0,yaml_node.isMergeKey)(key) || node?.type !== 'scalar')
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
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/parse.ts");
/* harmony import */ var _yaml_split_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/split.ts");
/* harmony import */ var _yaml_template_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/template.ts");
/* harmony import */ var _nodes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/secrets/nodes.ts");




/** For a file that is secret as a whole. */
const maskWholeLine = (line) => maskFrom(line, 0);
/** Hides the values of Secrets in a text. Only the documents that are asked about are parsed. */
function secretMask(text) {
    const documents = (0,_yaml_split_js__WEBPACK_IMPORTED_MODULE_1__.splitDocuments)(text).reverse();
    let end = 0;
    let secrets = [];
    let hasSecrets = false;
    return (line, offset) => {
        while (offset >= end) {
            const document = documents.pop();
            if (!document)
                break;
            end = document.end;
            if (offset < end)
                secrets = secretSpans(text, document).sort((a, b) => b.start - a.start);
            hasSecrets = secrets.length > 0;
        }
        while ((secrets.at(-1)?.end ?? Infinity) <= offset)
            secrets.pop();
        const column = (secrets.at(-1)?.start ?? Infinity) - offset;
        if (column < line.length)
            return maskFrom(line, column);
        // An old value is often left behind as a comment.
        return hasSecrets && /^\s*#.*[:=]/.test(line) ? maskFrom(line, line.indexOf('#') + 1) : line;
    };
}
function secretSpans(text, span) {
    const source = text.slice(span.start, span.end);
    if (!(0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__.mayHoldSecrets)(source) && !source.includes('\\'))
        return [];
    const document = (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_0__.parseDocument)(text, span);
    const isYaml = !document.problem && document.root?.type !== 'scalar' && (0,_yaml_template_js__WEBPACK_IMPORTED_MODULE_3__.templateOffset)(text, document) === undefined;
    if (!isYaml)
        return (0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__.mayHoldSecrets)(source) ? [span] : [];
    return [...(0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__.secretNodes)(document.root)].filter((node) => node.type === 'scalar' && node.start < node.end);
}
/** Keeps the indentation and the line break. */
function maskFrom(line, column) {
    const start = Math.max(column, line.search(/\S/));
    return /\S/.test(line.slice(start)) ? line.slice(0, start) + _nodes_js__WEBPACK_IMPORTED_MODULE_2__.MASK + (/\r?\n$/.exec(line)?.[0] ?? '') : line;
}


/***/ }),

/***/ "./src/secrets/rendered.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   publishable: () => (/* binding */ publishable),
/* harmony export */   secretValues: () => (/* binding */ secretValues),
/* harmony export */   shownValue: () => (/* binding */ shownValue)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./node_modules/yaml/dist/index.js");
/* harmony import */ var _kubernetes_field_changes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/kubernetes/field-changes.ts");
/* harmony import */ var _kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/kubernetes/manifests.ts");
/* harmony import */ var _kubernetes_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/kubernetes/values.ts");
/* harmony import */ var _mask_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/secrets/mask-text.ts");
/* harmony import */ var _nodes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/secrets/nodes.ts");






/** A shorter value, such as a port or `admin`, stands in other resources by chance more often than as a copy. */
const LEAST_COPIED = 6;
const FREE_TEXT = /^(value|args|command|annotations|labels|data|binaryData)$/;
/** The values of the Secrets in some renders, which a chart or a replacement may have copied to other resources. */
function secretValues(renders) {
    const documents = renders.filter(_nodes_js__WEBPACK_IMPORTED_MODULE_5__.mayHoldSecrets).flatMap(_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_2__.documentsOf).filter(_nodes_js__WEBPACK_IMPORTED_MODULE_5__.mayHoldSecrets);
    const values = (0,_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_2__.resourcesOf)(documents).flatMap(({ node }) => [...(0,_nodes_js__WEBPACK_IMPORTED_MODULE_5__.secretNodes)(node)].flatMap((secret) => (secret.type === 'scalar' ? secret.text : [])));
    if (values.length === 0)
        return new Set();
    const named = new Set(renders.flatMap((text) => [...(0,_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_2__.metadataValues)(text, 'name'), ...(0,_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_2__.metadataValues)(text, 'namespace')]));
    const spellings = values.flatMap((value) => [
        value,
        Buffer.from(value, 'base64').toString(),
        Buffer.from(value).toString('base64'),
    ]);
    return new Set(spellings
        .map((text) => text.trim())
        .filter((text) => text.length >= LEAST_COPIED && !text.includes('\ufffd') && !named.has(text)));
}
/** A part of a resource as a report may show it. `keys` lead to it. An image's name is never taken for a copy. */
function shownValue(node, keys, secrets, copies) {
    return (0,_kubernetes_values_js__WEBPACK_IMPORTED_MODULE_3__.valueOf)(node, (scalar, way) => {
        if (secrets.has(scalar))
            return _nodes_js__WEBPACK_IMPORTED_MODULE_5__.MASK;
        const masked = way.at(-1) === 'image' ? scalar.text : (0,_mask_text_js__WEBPACK_IMPORTED_MODULE_4__.maskAll)(scalar.text, copies);
        return masked === scalar.text ? (0,_kubernetes_values_js__WEBPACK_IMPORTED_MODULE_3__.kubernetesValue)(scalar) : masked;
    }, keys);
}
/** Manifests for a checker: valid, and without secret values. A document that holds none stays as it was rendered. */
function publishable(manifests, others = []) {
    const copies = new Set([...secretValues([manifests]), ...others]);
    if (copies.size === 0 && !(0,_nodes_js__WEBPACK_IMPORTED_MODULE_5__.mayHoldSecrets)(manifests))
        return manifests;
    // A renderer may fold or escape a copy, so its longest word is what to look for.
    const words = [...copies].map((copy) => copy.split(/[^\w+/=-]+/).reduce((a, b) => (b.length > a.length ? b : a)));
    return (0,_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_2__.documentsOf)(manifests)
        .flatMap((document) => (0,_nodes_js__WEBPACK_IMPORTED_MODULE_5__.mayHoldSecrets)(document) || words.some((word) => document.includes(word))
        ? (0,_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_2__.resourcesOf)([document]).map((resource) => (0,yaml__WEBPACK_IMPORTED_MODULE_0__.stringify)(forChecker(resource, copies), { version: '1.1', lineWidth: 0 }))
        : document)
        .join('---\n');
}
/** Copies are masked only in free text. Else a Secret that holds `SYS_ADMIN` would hide that capability from a policy. */
function forChecker({ id, node }, copies) {
    const secrets = (0,_nodes_js__WEBPACK_IMPORTED_MODULE_5__.secretNodes)(node);
    return (0,_kubernetes_values_js__WEBPACK_IMPORTED_MODULE_3__.valueOf)(node, (scalar, keys) => {
        if (secrets.has(scalar))
            return keys.at(-2) === 'data' ? Buffer.from(_nodes_js__WEBPACK_IMPORTED_MODULE_5__.MASK).toString('base64') : _nodes_js__WEBPACK_IMPORTED_MODULE_5__.MASK;
        const isFree = keys.length > 1 &&
            keys.at(-1) !== 'image' &&
            ((0,_kubernetes_field_changes_js__WEBPACK_IMPORTED_MODULE_1__.isCustomGroup)(id.group) || keys.some((key) => FREE_TEXT.test(key)));
        const masked = isFree ? (0,_mask_text_js__WEBPACK_IMPORTED_MODULE_4__.maskAll)(scalar.text, copies) : scalar.text;
        return masked === scalar.text ? (0,_kubernetes_values_js__WEBPACK_IMPORTED_MODULE_3__.kubernetesValue)(scalar) : masked;
    });
}


/***/ })

};
