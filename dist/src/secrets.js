export const id = "src/secrets";
export const ids = ["src/secrets"];
export const modules = {

/***/ "./src/secrets/credentials.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CREDENTIAL_VARIABLE: () => (/* binding */ CREDENTIAL_VARIABLE),
/* harmony export */   assignsCredential: () => (/* binding */ assignsCredential),
/* harmony export */   isCredential: () => (/* binding */ isCredential),
/* harmony export */   namesCredential: () => (/* binding */ namesCredential),
/* harmony export */   namesSecretReference: () => (/* binding */ namesSecretReference),
/* harmony export */   passwordInUrl: () => (/* binding */ passwordInUrl)
/* harmony export */ });
/* harmony import */ var _yaml_scalar_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/scalar-value.ts");
/* harmony import */ var _encryption_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/secrets/encryption.ts");


/** How the name of a credential ends, in any case. `_` stands for any separator or none. */
const ENDINGS = [
    'pass(word|wd|phrase)',
    '(?<![a-z])(pass|pwd)',
    'token',
    '(api|private|secret|access|encryption|signing)_key',
    '(client|jwt|api|app|session|cookie)_secret',
]
    .join('|')
    .replaceAll('_', '[_.-]?');
const CREDENTIAL = new RegExp(`(${ENDINGS})$`, 'i');
const REFERENCE = /secret(Name|Ref|KeyRef|StoreRef)$|existing[_.-]?secret|pullSecrets?$|^(remoteRef|dataFrom)$/i;
/** The keys under which charts take a map of secret values. */
const SECRET_MAP = /^(secrets|secretEnv|envSecrets?)$/;
/** Occurs in every text that has an upper-case variable with a credential's name. */
const CREDENTIAL_VARIABLE = new RegExp(`(${ENDINGS.toUpperCase()})\\b`);
/** Whether a field says where a secret is kept, as `secretName` and `existingSecret` do. Its value is no secret. */
function namesSecretReference(name) {
    return REFERENCE.test(name);
}
/** Whether the name alone says that its value is a credential, as `DB_PASSWORD` and `apiKey` do. */
function namesCredential(name) {
    return CREDENTIAL.test(name.replace(/([a-z\d])(P)/g, '$1_$2')) && !namesSecretReference(name);
}
/** Also true for a name such as `TLS_SECRET`, which may hold a secret or a Secret's name: withheld, but not reported. */
function mayNameCredential(name) {
    return namesCredential(name) || (/secret$/i.test(name) && !namesSecretReference(name));
}
/** The password of the first URL in `text` that has one. */
function passwordInUrl(text) {
    return /:\/\/[^\s/:@]*:([^\s/@]+)@/.exec(text)?.[1];
}
/** Whether the scalar at `path` may be a credential, by its name or by a line of its text. */
function isCredential(path, node) {
    if (node.type !== 'scalar' || node.text === '' || /boolean|null/.test((0,_yaml_scalar_value_js__WEBPACK_IMPORTED_MODULE_0__.scalarType)(node)))
        return false;
    const keys = path.map((segment) => (segment.type === 'key' ? segment.key : ''));
    const key = keys.pop() ?? '';
    return (mayNameCredential(key === 'value' ? nameIn(path.at(-2)) : key) ||
        (keys.some((parent) => SECRET_MAP.test(parent)) && !/name$/i.test(key)) ||
        node.text.split('\n').some(assignsCredential));
}
/** Whether a line is like `DB_PASSWORD=…`, or has a URL with a password, a private key or an encrypted value. */
function assignsCredential(line) {
    const name = /^[\s-]*["']?([\w.-]+)["']?\s*(?:=|: )\s*(?!true\b|false\b)\S/.exec(line)?.[1] ?? '';
    const hasPassword = passwordInUrl(line)?.includes('$') === false;
    return mayNameCredential(name) || hasPassword || (0,_encryption_js__WEBPACK_IMPORTED_MODULE_1__.isEncrypted)(line) || line.includes('PRIVATE KEY-----');
}
function nameIn(segment) {
    if (segment?.type === 'selector')
        return segment.fields.find(([key]) => key === 'name')?.[1] ?? '';
    return segment?.type === 'key' ? segment.key : '';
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
/* harmony export */   usesOf: () => (/* binding */ usesOf)
/* harmony export */ });
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/text/multimap.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _tree_symlinks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/symlinks.ts");
/* harmony import */ var _yaml_mentions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/yaml/mentions.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/yaml/node.ts");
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
/** Tells whether a file holds a Secret's values with nothing in it to say so. */
function secretFileTest(tree) {
    const answers = new Map();
    const test = async (file) => {
        const uses = await usesOf(tree, file);
        const text = uses.length === 0 ? '' : String(await tree.read(file));
        return uses.some((use) => isSecretUse(use, text));
    };
    return (file) => {
        const answer = answers.get(file) ?? test(file);
        answers.set(file, answer);
        return answer;
    };
}
/** Whether a secret generator reads the file, or it is a patch that may be for a Secret. `text` is its content. */
function isSecretUse(use, text) {
    return use.as === 'secret' || (0,_places_js__WEBPACK_IMPORTED_MODULE_4__.patchesSecret)(use.target, text);
}
/** The files that a document's secret generators and patches name, as they are written. */
function fileUsesIn(root) {
    const uses = [];
    if (!root)
        return uses;
    const patches = new Set((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.itemsOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.valueAt)(root, 'patches')));
    (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.walk)(root, (node) => {
        if (node.type !== 'map')
            return;
        for (const field of (0,_places_js__WEBPACK_IMPORTED_MODULE_4__.secretFieldsOf)(node)) {
            const path = (0,_places_js__WEBPACK_IMPORTED_MODULE_4__.pathOf)(field);
            if (path)
                uses.push([path, { as: 'secret', label: field.label }]);
        }
        const [path, target] = [(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.valueAt)(node, 'path')), (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.valueAt)(node, 'target')];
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
            for (const word of (0,_yaml_mentions_js__WEBPACK_IMPORTED_MODULE_6__.wordsIn)(text))
                (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_7__.append)(index.mentions, word, path);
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
        const word = (0,_yaml_mentions_js__WEBPACK_IMPORTED_MODULE_6__.wordOf)((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_8__.nameOf)(named));
        for (const path of this.mentions.get(word) ?? []) {
            const references = (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_2__.parseDocuments)(this.texts.get(path) ?? '').flatMap(({ root }) => fileUsesIn(root));
            this.texts.delete(path);
            for (const [reference, use] of references) {
                const file = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.resolvePath)((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_8__.parentOf)(path), reference);
                if (file !== undefined)
                    (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_7__.append)(this.uses, (await (0,_tree_symlinks_js__WEBPACK_IMPORTED_MODULE_1__.followSymlinks)(this.tree, file)).path, use);
            }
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
    const password = (0,credentials.passwordInUrl)(value);
    if (password !== undefined && /^[a-z][\w+:.-]*:\/\//i.test(value))
        return isPlaintext(password) && !/^(%\w|\$\w+|\*+|\{\w+\})$/.test(password);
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
    return (0,nodes.mayHoldSecrets)(text) || credentials.CREDENTIAL_VARIABLE.test(text) || (0,credentials.passwordInUrl)(text) !== undefined;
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
function valuesOf({ form, node, key = '' }) {
    if (form === 'map')
        return scalarsOf(node);
    if (form === 'base64')
        return scalarsOf(node).map((entry) => ({ ...entry, value: decoded(entry.value) }));
    if (form === 'literals')
        return literalsOf(node);
    return form === 'value' && node ? [{ key, value: (0,yaml_node.textOf)(node) ?? '', node }] : [];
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

/***/ "./src/secrets/mask-text.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   maskAll: () => (/* binding */ maskAll),
/* harmony export */   maskCredentials: () => (/* binding */ maskCredentials),
/* harmony export */   redactMessage: () => (/* binding */ redactMessage)
/* harmony export */ });
/* harmony import */ var _text_regexp_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/regexp.ts");
/* harmony import */ var _nodes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/secrets/nodes.ts");


/** A shorter value is masked only as a word of its own, since it is also a part of many others. */
const LEAST_DISTINCT = 8;
/** A value as it may be quoted: whole or line by line, escaped, and in or out of Base64. */
function spellingsOf(value) {
    const decoded = /^[A-Za-z\d+/\s]{4,}={0,2}\s*$/.test(value) ? Buffer.from(value, 'base64').toString() : '';
    const plain = [value, /[^\P{Cc}\s]|\ufffd/u.test(decoded) ? '' : decoded];
    return [...plain, ...plain.flatMap((text) => text.split('\n')), Buffer.from(value).toString('base64')]
        .map((text) => text.trim())
        .flatMap((text) => [text, JSON.stringify(text).slice(1, -1)])
        .filter((text) => /[\p{L}\p{N}]/u.test(text) || text.length >= LEAST_DISTINCT);
}
/** `text` with every one of `secrets` masked, the longest first. */
function maskAll(text, secrets) {
    const present = [...secrets].filter((secret) => text.includes(secret)).sort((a, b) => b.length - a.length);
    return present.reduce((masked, secret) => {
        if (secret.length >= LEAST_DISTINCT)
            return masked.replaceAll(secret, _nodes_js__WEBPACK_IMPORTED_MODULE_0__.MASK);
        return masked.replace(new RegExp(String.raw `(?<![\p{L}\p{N}])${(0,_text_regexp_js__WEBPACK_IMPORTED_MODULE_1__.escapeRegExp)(secret)}(?![\p{L}\p{N}])`, 'gu'), _nodes_js__WEBPACK_IMPORTED_MODULE_0__.MASK);
    }, text);
}
/** The ways in which Go programs print an object's data, a value cut short, and a string's bytes. */
const QUOTATIONS = [
    [/(\b(?:data|stringData|literals|value)\\*["']?:\s*)(?:[{[]|map\[|\n)[^]*/i, `$1${_nodes_js__WEBPACK_IMPORTED_MODULE_0__.MASK}`],
    [/(!!\w+ )`[^`]*`/g, `$1${_nodes_js__WEBPACK_IMPORTED_MODULE_0__.MASK}`],
    [/\[\d+( \d+)+\]/g, _nodes_js__WEBPACK_IMPORTED_MODULE_0__.MASK],
    [/(invalid map key: ).*/g, `$1${_nodes_js__WEBPACK_IMPORTED_MODULE_0__.MASK}`],
    [/(unknown anchor )'.*'/g, `$1${_nodes_js__WEBPACK_IMPORTED_MODULE_0__.MASK}`],
];
/** A renderer's message without the secrets of its input. The names of `files` stay readable. */
function redactMessage(message, secrets, files) {
    if (secrets.length === 0)
        return message;
    const spellings = new Set(secrets.flatMap(spellingsOf));
    const cut = QUOTATIONS.reduce((text, [pattern, mask]) => text.replace(pattern, mask), message);
    const isFile = (word) => files.some((file) => `/${file}`.endsWith(`/${word}`));
    let [redacted, from] = ['', 0];
    for (const { 0: word, index } of cut.matchAll(/(?<![\w./-])[\w./-]+\.(?:ya?ml|tpl)(?::\d+)*/g)) {
        if (!isFile(word.replace(/:.*/, '')))
            continue;
        redacted += maskAll(cut.slice(from, index), spellings) + word;
        from = index + word.length;
    }
    return redacted + maskAll(cut.slice(from), spellings);
}
/** Source code without the tokens and URL passwords that are written into it. Variables stay readable. */
function maskCredentials(code) {
    return code
        .replace(/\b(gh[pousr]_|github_pat_|glpat-)[\w-]{8,}/g, `$1${_nodes_js__WEBPACK_IMPORTED_MODULE_0__.MASK}`)
        .replace(/(\/\/[^\s:/@]+:)[^\s$@{][^\s@]*@/g, `$1${_nodes_js__WEBPACK_IMPORTED_MODULE_0__.MASK}@`);
}


/***/ }),

/***/ "./src/secrets/nodes.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MASK: () => (/* binding */ MASK),
/* harmony export */   mayHoldSecrets: () => (/* binding */ mayHoldSecrets),
/* harmony export */   secretNodes: () => (/* binding */ secretNodes),
/* harmony export */   uncopyableNodes: () => (/* binding */ uncopyableNodes)
/* harmony export */ });
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/secrets/places.ts");


/** Stands in for a secret value wherever one would be shown. */
const MASK = '***';
/**
 * Every node of a document that is, or lies inside, a value that must never be shown. Keys are not secret. It looks at
 * any depth, so also in a List or a chart's `extraObjects`, and follows aliases back to their anchors.
 */
function secretNodes(root) {
    const secrets = new Set();
    if (!root)
        return secrets;
    (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_1__.walk)(root, (node) => {
        if (node.type === 'scalar' && (0,_places_js__WEBPACK_IMPORTED_MODULE_0__.embedsSecret)(node.text))
            secrets.add(node);
        if (node.type !== 'map')
            return;
        for (const field of (0,_places_js__WEBPACK_IMPORTED_MODULE_0__.secretFieldsOf)(node))
            if (field.node && field.form !== 'file')
                secrets.add(field.node);
    });
    return withDescendants(secrets);
}
/** What must not be copied to another environment: secrets, their generators, and what only one cluster can decrypt. */
function uncopyableNodes(root) {
    const bound = [(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_1__.valueAt)(root, 'spec', 'encryptedData'), (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_1__.valueAt)(root, 'sops'), (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_1__.valueAt)(root, 'secretGenerator')];
    return withDescendants(new Set([...secretNodes(root), ...bound.flatMap((node) => node ?? [])]));
}
/** A cheap test for text that is not parsed. When it is false, `secretNodes` finds nothing. */
function mayHoldSecrets(text) {
    return _places_js__WEBPACK_IMPORTED_MODULE_0__.PLACES.some(({ marks }) => marks.every((mark) => mark.test(text)));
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
            for (const { value } of node.pairs)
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

/***/ "./src/secrets/render-input.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   secretsOfInput: () => (/* binding */ secretsOfInput)
/* harmony export */ });
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/text/multimap.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _yaml_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/files.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/parse.ts");
/* harmony import */ var _file_uses_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/secrets/file-uses.ts");
/* harmony import */ var _nodes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/secrets/nodes.ts");







/**
 * Every value in a render's input that is, or may end up as, a secret. It errs towards too many: a file that does not
 * parse may be the very one that the renderer quotes, and any of a chart's values may go into its Secret.
 */
async function secretsOfInput(tree, files, inline) {
    const texts = new Map();
    await tree.readEach(files, (path, bytes) => void texts.set(path, bytes.toString()));
    const isPacked = files.some((file) => file.endsWith('.tgz'));
    const suspects = [...texts].filter(([, text]) => (0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__.mayHoldSecrets)(text) || (/^\s*data\s*:/m.test(text) && !/^kind:/m.test(text)));
    const uses = new Map();
    for (const text of [...texts.values()].filter((each) => (0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__.mayHoldSecrets)(each) || /\btarget\b/.test(each)))
        for (const [file, use] of (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_1__.parseDocuments)(text).flatMap(({ root }) => (0,_file_uses_js__WEBPACK_IMPORTED_MODULE_2__.fileUsesIn)(root)))
            (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_4__.append)(uses, (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_5__.nameOf)(file), use);
    const isSecretFile = (path, text) => (uses.get((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_5__.nameOf)(path)) ?? []).some((use) => (0,_file_uses_js__WEBPACK_IMPORTED_MODULE_2__.isSecretUse)(use, text));
    if (suspects.length === 0 && !isPacked && ![...texts].some((file) => isSecretFile(...file)))
        return [];
    const hasChart = isPacked || suspects.some(([path]) => /(^|\/)templates\//.test(path));
    const secrets = inline.flatMap(valuesIn);
    for (const [path, text] of suspects) {
        for (const { root, problem, start, end } of (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_1__.parseDocuments)(text)) {
            const source = text.slice(start, end);
            const isKnown = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_6__.valueAt)(root, 'kind') !== undefined || _file_uses_js__WEBPACK_IMPORTED_MODULE_2__.KUSTOMIZATION.test(path);
            if (problem || source.includes('{{') || !isKnown)
                secrets.push(...valuesByLine(source));
            // A generator's `key=value` literal, or a patch in a string, holds values of its own.
            for (const node of (0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__.secretNodes)(root))
                if (node.type === 'scalar')
                    secrets.push(node.text, ...valuesByLine(node.text));
        }
    }
    for (const [path, text] of texts) {
        if (isSecretFile(path, text))
            secrets.push(text, ...valuesByLine(text));
        else if (hasChart && isValuesFile(path, text))
            secrets.push(...valuesIn(text));
        else if (hasChart && text.includes('valuesInline'))
            secrets.push(...valuesByLine(text.slice(text.indexOf('valuesInline'))));
    }
    return secrets;
}
function isValuesFile(path, text) {
    return ((0,_yaml_files_js__WEBPACK_IMPORTED_MODULE_0__.isManifestPath)(path) &&
        !/(^|\/)(templates\/|Chart\.yaml$|kustomization\.ya?ml$|values\.schema\.json$)/.test(path) &&
        !/^kind:/m.test(text));
}
/** The scalars of a values file, less the flags and small numbers that would mask half of any message. */
function valuesIn(text) {
    const values = [];
    for (const { root, problem, start, end } of (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_1__.parseDocuments)(text)) {
        if (problem)
            values.push(...valuesByLine(text.slice(start, end)));
        if (!root)
            continue;
        (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_6__.walk)(root, (node) => {
            const children = node.type === 'map' ? node.pairs.map((pair) => pair.value) : node.type === 'list' ? node.items : [];
            values.push(...children.flatMap((child) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_6__.textOf)(child) ?? []));
        });
    }
    return values.filter((value) => !/^(true|false|null|\d{1,3})$/.test(value));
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
function publishable(manifests) {
    const copies = secretValues([manifests]);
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
