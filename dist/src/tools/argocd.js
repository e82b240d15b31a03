export const id = "src/tools/argocd";
export const ids = ["src/tools/argocd"];
export const modules = {

/***/ "./src/tools/argocd/link.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  linkArgo: () => (/* binding */ linkArgo)
});

// EXTERNAL MODULE: ./src/deployment/deployer.ts
var deployment_deployer = __webpack_require__("./src/deployment/deployer.ts");
// EXTERNAL MODULE: ./src/deployment/submodules.ts
var submodules = __webpack_require__("./src/deployment/submodules.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/tree/paths.ts
var tree_paths = __webpack_require__("./src/tree/paths.ts");
// EXTERNAL MODULE: ./src/yaml/data-access.ts
var data_access = __webpack_require__("./src/yaml/data-access.ts");
// EXTERNAL MODULE: ./src/tools/controllers/argo-sources.ts
var argo_sources = __webpack_require__("./src/tools/controllers/argo-sources.ts");
;// CONCATENATED MODULE: ./src/tools/argocd/application-sets/budget.ts
/** Work is counted in characters. */
const MOST_WORK = 200_000_000;
const MOST_DEPTH = 100;
const NODE = 16;
const STEP = 100;
/** More than Kubernetes stores in one object. */
const MOST_SIZE = 4_000_000;
class TooLarge extends Error {
}
/** Bounds the time and memory that one ApplicationSet takes, since it comes from the change under review. */
class Budget {
    left = MOST_WORK;
    spend(amount = STEP) {
        this.left -= amount;
        if (this.left < 0)
            throw new TooLarge();
    }
    /** Pays for one walk over `data`, which is safe to walk afterwards, whatever its aliases share. */
    admit(data) {
        let size = 0;
        const walk = (value, depth) => {
            size += NODE + (typeof value === 'string' ? value.length : 0);
            if (size > MOST_SIZE || depth > MOST_DEPTH)
                throw new TooLarge();
            if (typeof value !== 'object' || value === null)
                return;
            for (const key in value) {
                size += key.length;
                walk(Reflect.get(value, key), depth + 1);
            }
        };
        walk(data, 0);
        this.spend(size);
        return data;
    }
}

// EXTERNAL MODULE: ./src/yaml/data.ts
var data = __webpack_require__("./src/yaml/data.ts");
// EXTERNAL MODULE: ./src/yaml/documents.ts
var yaml_documents = __webpack_require__("./src/yaml/documents.ts");
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__("node:crypto");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__("./node_modules/yaml/dist/index.js");
;// CONCATENATED MODULE: ./src/tools/argocd/application-sets/unknown.ts
// What only the cluster knows travels through generators and templates as text between two private-use characters.
// Unlike `{{name}}`, that is a plain YAML scalar, and filling a template a second time leaves it alone.
const MARKED = /\uE000([^\uE000\uE001]*)\uE001/g;
/** The last two are the variables of an object that Flux or Helm has not filled in. */
const HAS_UNKNOWN = /\uE000|\$\{[A-Za-z_]\w+[^{}]{0,200}\}|\$VARIABLE/;
/** Gives what a map may hold under a key that it is not known to have, or undefined if it surely has none. */
const OTHER_KEYS = Symbol('other keys');
/** Marks Go's `map[string]string`, in which a missing key can give the empty string. */
const OF_STRINGS = Symbol('of strings');
function isFields(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
/** An unknown value of any type. */
function unknown(name) {
    return `\uE000${name.replace(/[^\w./[\] -]/g, '').slice(0, 200)}\uE001`;
}
/** A map that may have any key besides those of `known`. */
function openFields(prefix, known = {}) {
    return { ...known, [OTHER_KEYS]: (key) => unknown(prefix + key) };
}
function fieldOf(fields, key) {
    return Object.hasOwn(fields, key) ? fields[key] : fields[OTHER_KEYS]?.(key);
}
/** The name of a value of which nothing is known. */
function nameOfUnknown(value) {
    return typeof value === 'string' ? /^\uE000([^\uE000\uE001]*)\uE001$/.exec(value)?.[1] : undefined;
}
function isKnown(value) {
    if (typeof value === 'string')
        return !HAS_UNKNOWN.test(value);
    if (Array.isArray(value))
        return value.every(isKnown);
    return !isFields(value) || (!value[OTHER_KEYS] && Object.entries(value).every(isKnown));
}
function replaceUnknowns(text, replacement) {
    return text.includes('\uE000') ? text.replace(MARKED, (_, name) => replacement(name)) : text;
}
/** Plain data in which `change` has replaced each string and key. A map without a change is shared, not copied. */
function mapStrings(data, change) {
    if (typeof data === 'string')
        return change(data);
    if (Array.isArray(data))
        return data.map((item) => mapStrings(item, change));
    return isFields(data) ? mapFields(data, change) : data;
}
function mapFields(fields, change) {
    let copy;
    for (const key of Object.keys(fields)) {
        const [name, value] = [change(key), mapStrings(fields[key], change)];
        if (name === key && value === fields[key])
            continue;
        copy ??= { ...fields };
        if (name !== key)
            Reflect.deleteProperty(copy, key);
        if (name !== '__proto__')
            copy[name] = value;
    }
    return copy ?? fields;
}
/** Maps are merged at every depth. Anything else of `strong` replaces what `weak` has. */
function mergeFields(weak, strong) {
    const shared = Object.entries(strong).flatMap(([key, value]) => {
        const other = Object.hasOwn(weak, key) ? weak[key] : undefined;
        return isFields(value) && isFields(other) ? [[key, mergeFields(other, value)]] : [];
    });
    const merged = { ...weak, ...strong, ...Object.fromEntries(shared) };
    const [first, second] = [strong[OTHER_KEYS], weak[OTHER_KEYS]];
    if (first && second)
        merged[OTHER_KEYS] = (key) => first(key) ?? second(key);
    return merged;
}

;// CONCATENATED MODULE: ./src/tools/argocd/application-sets/go-template/values.ts
// Go's values as plain data: an int is a bigint, a float64 is a number, and a missing value is undefined.



/** A template that Go would refuse, or that cannot be followed here. The message quotes no value. */
class TemplateError extends Error {
}
/** An error that is sure to be Go's too, and no limit of this evaluator. */
class InvalidTemplate extends TemplateError {
}
/** Whether a value counts as true. Undefined where only the cluster knows. */
function truthOf(value) {
    if (typeof value === 'string' && !isKnown(value)) {
        const rest = replaceUnknowns(value, () => '');
        return rest !== '' && isKnown(rest) ? true : undefined;
    }
    if (Array.isArray(value))
        return value.length > 0;
    if (isFields(value))
        return Object.keys(value).length > 0 || (value[OTHER_KEYS] ? undefined : false);
    return Boolean(value);
}
function sortedEntries(fields) {
    return Object.entries(fields).sort(([a], [b]) => (a < b ? -1 : 1));
}
/** As Go's `%v` prints it. */
function show(value) {
    if (typeof value === 'string')
        return value;
    if (typeof value === 'boolean' || typeof value === 'bigint')
        return String(value);
    if (typeof value === 'number') {
        const [digits = '', exponent = '0'] = value.toExponential().split('e');
        const power = Number(exponent);
        if (power >= -4 && power < 6)
            return String(value);
        return `${digits}e${power < 0 ? '-' : '+'}${String(Math.abs(power)).padStart(2, '0')}`;
    }
    if (Array.isArray(value))
        return `[${value.map(show).join(' ')}]`;
    if (!isFields(value))
        return '<nil>';
    const entries = sortedEntries(value).map(([key, item]) => `${key}:${show(item)}`);
    return `map[${entries.join(' ')}]`;
}
function asText(value) {
    if (typeof value !== 'string')
        throw new TemplateError('a function is given something else than a string');
    return value;
}
function asList(value) {
    if (!Array.isArray(value))
        throw new TemplateError('a function is given something else than a list');
    return value;
}
function asFields(value) {
    if (!isFields(value))
        throw new TemplateError('a function is given something else than a map');
    return value;
}
/** As Sprig converts: what is no number is zero. */
function asInteger(value) {
    if (typeof value === 'string' && /^[-+]?0\w/.test(value))
        throw new TemplateError('a number with a leading zero is converted');
    const number = typeof value === 'string' && !/^[-+]?\d+(\.0+)?$/.test(value) ? 0 : Math.trunc(Number(value) || 0);
    if (!Number.isSafeInteger(number))
        throw new TemplateError('a number is too large');
    return number;
}
const withoutTimes = (tags) => tags.filter((tag) => typeof tag === 'string' || !(tag.tag.endsWith(':timestamp') || tag.format === 'TIME'));
/** The first document as Argo CD reads it: YAML 1.1, less dates and times. Undefined if it does not parse. */
function parseYaml(text) {
    if (text.length > MOST_SIZE)
        return undefined;
    if (nameOfUnknown(text.trim()) !== undefined)
        return text.trim();
    const document = (0,dist.parseDocument)(text, {
        version: '1.1',
        customTags: withoutTimes,
        uniqueKeys: false,
        logLevel: 'silent',
    });
    try {
        return document.errors.length > 0 ? undefined : document.toJS();
    }
    catch {
        // An alias is unresolved or repeated too often, or `<<` merges what is no map.
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/tools/argocd/application-sets/go-template/text.ts




/** Argo CD's `normalize`: a valid DNS name. */
function normalizeName(name) {
    const valid = name.toLowerCase().replace(/[^-a-z\d.]/gu, '-');
    return trimChars('-.', valid.slice(0, 253));
}
function trimChars(chars, text) {
    let [start, end] = [0, text.length];
    const set = new Set(chars);
    while (start < end && set.has(text.charAt(start)))
        start++;
    while (start < end && set.has(text.charAt(end - 1)))
        end--;
    return text.slice(start, end);
}
function slugify(...values) {
    const [most = 50n, keepsWords = true] = values.slice(0, -1);
    const slug = normalizeName(asText(values.at(-1))).replace(/[-.]+/g, '-');
    const length = asInteger(most);
    if (length <= 0 || slug.length <= length)
        return slug;
    const boundary = keepsWords ? slug.lastIndexOf('-', length) : -1;
    return slug.slice(0, boundary === -1 ? length : boundary);
}
/** Joins with a separator that may be repeated past any reasonable size. */
function joinWithin(parts, separator) {
    if (parts.length * separator.length > 2 * MOST_SIZE)
        throw new TooLarge();
    return parts.join(separator);
}
function repeat(count, text) {
    if (asInteger(count) * asText(text).length > MOST_SIZE)
        throw new TooLarge();
    return asText(text).repeat(Math.max(asInteger(count), 0));
}
const ofTexts = (call) => (...values) => values.length === call.length ? call(...values.map(asText)) : undefined;
/** Go counts bytes, and splits words by Unicode's rules. */
const ofAscii = (text, call) => /^[ -~\s]*$/.test(asText(text)) ? call(asText(text)) : undefined;
const hash = (algorithm) => ofTexts((text) => (0,external_node_crypto_.createHash)(algorithm).update(text).digest('hex'));
const clean = (path) => external_node_path_.posix.normalize(path).replace(/(?<=.)\/$/, '');
const TEXT_FUNCTIONS = {
    normalize: ofTexts(normalizeName),
    slugify,
    lower: ofTexts((text) => text.toLowerCase()),
    upper: ofTexts((text) => text.toUpperCase()),
    title: (text) => ofAscii(text, (ascii) => ascii.replace(/\b[a-z]/g, (initial) => initial.toUpperCase())),
    trim: ofTexts((text) => text.trim()),
    trimAll: ofTexts(trimChars),
    trimPrefix: ofTexts((prefix, text) => (text.startsWith(prefix) ? text.slice(prefix.length) : text)),
    trimSuffix: ofTexts((suffix, text) => (text.endsWith(suffix) ? text.slice(0, text.length - suffix.length) : text)),
    nospace: ofTexts((text) => text.replace(/\s/g, '')),
    contains: ofTexts((part, text) => text.includes(part)),
    hasPrefix: ofTexts((prefix, text) => text.startsWith(prefix)),
    hasSuffix: ofTexts((suffix, text) => text.endsWith(suffix)),
    replace: ofTexts((old, replacement, text) => (old === '' ? undefined : joinWithin(text.split(old), replacement))),
    repeat,
    trunc: (count, text) => ofAscii(text, (ascii) => (asInteger(count) < 0 ? ascii.slice(asInteger(count)) : ascii.slice(0, asInteger(count)))),
    substr: (start, end, text) => ofAscii(text, (ascii) => ascii.slice(Math.max(asInteger(start), 0), asInteger(end) < 0 ? undefined : asInteger(end))),
    splitList: ofTexts((separator, text) => text.split(separator)),
    split: ofTexts((separator, text) => Object.fromEntries(text.split(separator).map((part, at) => [`_${at}`, part]))),
    base: ofTexts((path) => external_node_path_.posix.basename(path) || (path === '' ? '.' : '/')),
    dir: ofTexts((path) => clean(path.slice(0, path.lastIndexOf('/') + 1))),
    ext: ofTexts((path) => /\.[^./]*$/.exec(path)?.[0] ?? ''),
    clean: ofTexts(clean),
    b64enc: ofTexts((text) => Buffer.from(text).toString('base64')),
    b64dec: ofTexts((text) => {
        const decoded = Buffer.from(text, 'base64').toString();
        return Buffer.from(decoded).toString('base64') === text ? decoded : undefined;
    }),
    sha1sum: hash('sha1'),
    sha256sum: hash('sha256'),
};

;// CONCATENATED MODULE: ./src/tools/argocd/application-sets/cluster-secrets.ts





const SECRET_TYPE = 'argocd.argoproj.io/secret-type';
/** The values of a cluster's Secret that are no credentials. */
const TOLD = ['name', 'server', 'project'];
/** It holds the whole Secret. */
const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';
/** The clusters whose Secrets the repository deploys beside the set. */
async function declaredClusters({ object, clusterOf, deployer, budget }) {
    const query = { kind: 'Secret', namespace: object.namespace, label: SECRET_TYPE };
    const { objects, files } = await clusterOf(object).find(query);
    const namesByFile = await deployer.builder.sources.load(files, readNames);
    return objects
        .filter((secret) => (0,data_access.textAt)(secret, 'metadata', 'labels', SECRET_TYPE) === 'cluster')
        .map((secret) => {
        budget.spend(files.length);
        const [name, server, project] = TOLD.map((key) => clusterField(secret, key));
        const [labels, annotations] = [stringsAt(secret, 'labels'), stringsAt(secret, 'annotations')];
        const metadata = Object.keys(annotations).length > 0 ? { labels, annotations } : { labels };
        const own = (0,data_access.textAt)(secret, 'metadata', 'name');
        const nameNormalized = isKnown(name) ? normalizeName(name ?? '') : unknown(`nameNormalized of ${own}`);
        const defining = files.filter((file) => namesByFile.get(file)?.includes(own));
        const fields = { name, nameNormalized, server, project, metadata };
        return { fields: budget.admit(fields), labels, inputs: defining.length > 0 ? defining : files };
    });
}
/** A Secret in which all values but a cluster's name, address and project are unknown. */
function withoutCredentials(secret) {
    const told = Object.fromEntries(TOLD.map((key) => [key, clusterField(secret, key)]));
    const metadata = isFields(secret.metadata) ? secret.metadata : {};
    return {
        ...secret,
        metadata: { ...metadata, annotations: stringsAt(secret, 'annotations') },
        data: openFields('data.'),
        stringData: openFields('stringData.', told),
    };
}
/** Unknown if it is encrypted or a placeholder, or is a URL with a password. */
function clusterField(secret, key) {
    const stored = (0,data_access.textAt)(secret, 'data', key) ?? '';
    const decoded = /^[\w+/=\s]*$/.test(stored) ? Buffer.from(stored, 'base64').toString() : undefined;
    const text = (0,data_access.textAt)(secret, 'stringData', key) ?? decoded;
    const isHidden = text === undefined || /^ENC\[|^<.*>$|:\/\/[^/]*@/.test(text);
    return isHidden ? unknown(`${key} of ${(0,data_access.textAt)(secret, 'metadata', 'name')}`) : text;
}
function stringsAt(secret, key) {
    const entries = Object.entries((0,data_access.at)(secret, 'metadata', key) ?? {})
        .filter(([name, value]) => name !== LAST_APPLIED && typeof value !== 'object')
        .map(([name, value]) => [name, String(value).startsWith('ENC[') ? unknown(name) : String(value)]);
    return { ...Object.fromEntries(entries), [OF_STRINGS]: true };
}
function readNames(bytes) {
    return (0,yaml_documents.readDocuments)(bytes).roots.map((root) => (0,data_access.textAt)((0,data.toData)(root), 'metadata', 'name'));
}

;// CONCATENATED MODULE: ./src/tools/argocd/application-sets/parameters.ts



const ANY_PARAMETERS = { fields: openFields(''), inputs: [] };
const CLUSTER_KEYS = ['name', 'nameNormalized', 'server'];
/** Every leaf as text, under its keys joined by dots. */
function flatten(fields) {
    const leaves = new Map();
    const open = [];
    const walk = (value, prefix) => {
        if (typeof value !== 'object' || value === null)
            return void leaves.set(prefix.slice(0, -1), show(value));
        const others = isFields(value) && value[OTHER_KEYS];
        if (others)
            open.push((key) => (key.startsWith(prefix) ? others(key.slice(prefix.length)) : undefined));
        for (const [key, item] of Object.entries(value))
            walk(item, `${prefix}${key}.`);
    };
    walk(fields, '');
    const flat = Object.fromEntries(leaves);
    if (open.length > 0)
        flat[OTHER_KEYS] = (key) => open.map((others) => others(key)).find(Boolean);
    return flat;
}
/**
 * The fields, given what some unknown values are. What stays unknown of a cluster is named after what is known, as in
 * `server of north`, so that two clusters are not taken for one.
 */
function assuming(fields, known) {
    if (known.size === 0)
        return fields;
    const cluster = CLUSTER_KEYS.map((key) => known.get(key)).find(Boolean);
    const valueOf = (name) => {
        if (cluster === undefined || !CLUSTER_KEYS.includes(name))
            return unknown(name);
        if (name === 'nameNormalized' && known.has('name'))
            return normalizeName(cluster);
        return unknown(`${name} of ${normalizeName(cluster)}`);
    };
    return mapFields(fields, (text) => replaceUnknowns(text, (name) => known.get(name) ?? valueOf(name)));
}

;// CONCATENATED MODULE: ./src/tools/argocd/application-sets/selector.ts


/** The requirements of a Kubernetes label selector. */
function requirementsOf(selector) {
    return [
        ...Object.entries((0,data_access.at)(selector, 'matchLabels') ?? {}).map(([key, value]) => ({
            key,
            operator: 'In',
            values: [String(value)],
        })),
        ...(0,data_access.listAt)(selector, 'matchExpressions').map((expression) => ({
            key: (0,data_access.textAt)(expression, 'key') ?? '',
            operator: (0,data_access.textAt)(expression, 'operator') ?? '',
            values: (0,data_access.textsAt)(expression, 'values'),
        })),
    ];
}
/** False only if the labels surely fail a requirement. */
function mayMatch(requirements, labels) {
    return requirements.every(({ key, operator, values }) => {
        const value = fieldOf(labels, key);
        if (!isKnown(key))
            return true;
        if (operator === 'Exists')
            return value !== undefined;
        if (operator === 'DoesNotExist')
            return !Object.hasOwn(labels, key);
        if (value !== undefined && !isKnown([value, values]))
            return true;
        return values.some((each) => each === value) === (operator === 'In');
    });
}

;// CONCATENATED MODULE: ./src/tools/argocd/application-sets/clusters.ts





const LOCAL = {
    name: 'in-cluster',
    nameNormalized: 'in-cluster',
    server: 'https://kubernetes.default.svc',
    project: '',
};
const MOST_LABEL_SETS = 64;
/**
 * The clusters generator. A repository that has the Secret of some other cluster than Argo CD's own is taken to have
 * them all. Otherwise one more result stands for any cluster that the selector admits.
 */
async function fromClusters(generator, generation) {
    const { templates, note, budget } = generation;
    const requirements = requirementsOf((0,data_access.at)(generator, 'selector'));
    const declared = await declaredClusters(generation);
    const isComplete = declared.some(({ fields }) => fields.server !== LOCAL.server);
    const clusters = declared.filter(({ labels }) => mayMatch(requirements, labels));
    if (requirements.length === 0 && !declared.some(({ fields }) => fields.server === LOCAL.server))
        clusters.push({ fields: isComplete ? LOCAL : { ...LOCAL, metadata: unknownMetadata({}) }, inputs: [] });
    if (!isComplete) {
        note('The clusters of this ApplicationSet have no Secrets in the repository, so it counts as deploying to any.');
        const identity = Object.fromEntries(Object.keys(LOCAL).map((key) => [key, unknown(key)]));
        for (const labels of labelSetsOf(requirements))
            clusters.push({ fields: { ...identity, metadata: unknownMetadata(labels) }, inputs: [] });
    }
    const results = clusters.map(({ fields, inputs }) => ({
        fields: templates.withValues(templates.isGo ? fields : flatten(budget.admit(fields)), (0,data_access.at)(generator, 'values')),
        inputs,
    }));
    if ((0,data_access.at)(generator, 'flatList') !== true)
        return results;
    const all = isComplete ? results.map(({ fields }) => fields) : unknown('clusters');
    return [{ fields: { clusters: all }, inputs: results.flatMap(({ inputs }) => inputs) }];
}
function unknownMetadata(labels) {
    return { labels: openFields('metadata.labels.', labels), annotations: openFields('metadata.annotations.') };
}
/** The labels that a selector fixes, in each combination. */
function labelSetsOf(requirements) {
    let sets = [{}];
    for (const { key, operator, values } of requirements) {
        if (operator !== 'In' || sets.length * values.length > MOST_LABEL_SETS)
            continue;
        sets = sets.flatMap((labels) => values.map((value) => ({ ...labels, [key]: value })));
    }
    return sets;
}

// EXTERNAL MODULE: ./src/deployment/go-glob.ts
var go_glob = __webpack_require__("./src/deployment/go-glob.ts");
// EXTERNAL MODULE: ./src/deployment/pattern.ts
var pattern = __webpack_require__("./src/deployment/pattern.ts");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
;// CONCATENATED MODULE: ./src/tools/argocd/application-sets/git.ts












const NO_MAP = { reason: 'is no map or list of maps' };
/** The git generator. A part of a glob that only the cluster knows counts as a star. */
async function fromGit(git, generation) {
    const { origin, templates, note, budget } = generation;
    const [url, revision] = ['repoURL', 'revision'].map((key) => (0,data_access.textAt)(git, key));
    const locality = origin.localityOf(url && withVariables(url), revision && withVariables(revision));
    if (locality === 'remote' || locality === 'foreign') {
        note('A git generator of this ApplicationSet reads another repository or revision, so its parameters are unknown.');
        return [{ fields: templates.withValues(ANY_PARAMETERS.fields, (0,data_access.at)(git, 'values')), inputs: [] }];
    }
    const isFiles = (0,data_access.listAt)(git, 'directories').length === 0;
    const items = (0,data_access.listAt)(git, isFiles ? 'files' : 'directories');
    const globs = (excluded) => items.filter((item) => ((0,data_access.at)(item, 'exclude') === true) === excluded).flatMap((item) => (0,data_access.textAt)(item, 'path') ?? []);
    const [included, excluded] = [globs(false), globs(true).filter(isKnown)];
    const matcher = isFiles ? fileMatcher : directoryMatcher;
    const skipped = excluded.map(matcher);
    const globByPath = new Map();
    const { deployer, object } = generation;
    for (const glob of included) {
        const [{ directory }, matches] = [(0,go_glob.globArea)((0,deployment_deployer.fromRoot)(withStars(glob)) ?? '.'), matcher(withStars(glob))];
        const covers = (path) => matches(path) && !skipped.some((test) => test(path));
        const files = (0,file_tree.pathsUnder)(deployer.builder.tree, directory);
        budget.spend(files.length * (1 + skipped.length));
        if (isFiles)
            deployer.builder.readArea(deployer.holder(object), { directory, covers });
        const paths = isFiles ? files : [...new Set([...new Set(files.map(tree_paths.parentOf))].flatMap(withAncestors))];
        for (const path of paths.filter(covers))
            globByPath.set(path, glob);
    }
    const contents = await deployer.builder.sources.load(isFiles ? globByPath.keys() : [], readParameters);
    const prefix = (0,data_access.textAt)(git, 'pathParamPrefix');
    return [...globByPath]
        .sort(([a], [b]) => (a < b ? -1 : 1))
        .flatMap(([path, glob]) => {
        const place = isFiles ? pathFields((0,tree_paths.parentOf)(path), (0,tree_paths.nameOf)(path)) : pathFields(path);
        const content = (isFiles ? contents.get(path) : [{}]) ?? NO_MAP;
        const maps = Array.isArray(content) ? content : undefined;
        if (!maps)
            note('A file that a git generator of this ApplicationSet reads has no parameters that can be told.');
        if ('reason' in content && locality === 'local' && (0,go_glob.compileGoGlob)((0,deployment_deployer.fromRoot)(glob) ?? '')(path))
            generation.refuse(`${path} ${content.reason}, and a git generator of the ApplicationSet reads it.`, path, content.line);
        return budget.admit(maps ?? [ANY_PARAMETERS.fields]).map((item) => {
            const fields = templates.isGo
                ? { ...item, ...(prefix ? { [prefix]: { path: place } } : { path: place }) }
                : { ...flatten(item), ...flatPathFields(prefix ? `${prefix}.path` : 'path', place) };
            const inputs = isFiles ? [path] : [];
            return { fields: templates.withValues(fields, (0,data_access.at)(git, 'values')), inputs, implies: impliedBy(glob, path) };
        });
    });
}
const withAncestors = (directory) => (0,tree_paths.ancestorsOf)(`${directory}/-`);
const withVariables = (text) => replaceUnknowns(text, (name) => `{{${name}}}`);
const withStars = (glob) => (0,pattern.markVariables)(withVariables(glob)).replaceAll(pattern.UNKNOWN, '*');
/** Two stars are one here, and hidden directories are passed over. */
function directoryMatcher(glob) {
    const matches = (0,go_glob.compileGoGlob)(glob.replace(/\*+/g, '*'));
    return (path) => matches(path) && !/(^|\/)\./.test(path);
}
/** By default these globs are git's, in which a star crosses slashes. A setting of the controller makes them Go's. */
function fileMatcher(written) {
    const glob = (0,deployment_deployer.fromRoot)(written) ?? '';
    const tests = [...(0,go_glob.expandBraces)(glob).map(go_glob.compileGoGlob), (0,go_glob.compileName)(glob)];
    return (path) => tests.some((test) => test(path));
}
/** With `clusters/{{name}}/*`, the directory `clusters/north/web` tells that the name is `north`. */
function impliedBy(glob, path) {
    const [parts, segments] = [glob.split('/'), path.split('/')];
    const implied = new Map();
    for (const [index, segment] of parts.length === segments.length ? segments.entries() : []) {
        const [, written, extension = ''] = /^(.*?)(\.\w+)?$/s.exec(parts[index] ?? '') ?? [];
        const name = nameOfUnknown(written);
        if (name !== undefined)
            implied.set(name, segment.slice(0, segment.length - extension.length));
    }
    return implied;
}
function pathFields(directory, filename) {
    const basename = (0,tree_paths.nameOf)(directory);
    return {
        ...{ path: directory, basename, basenameNormalized: normalizeName(basename), segments: directory.split('/') },
        ...(filename === undefined ? {} : { filename, filenameNormalized: normalizeName(filename) }),
    };
}
function flatPathFields(start, { path, segments, ...names }) {
    return Object.fromEntries([
        [start, path],
        ...Object.entries(names).map(([key, value]) => [`${start}.${key}`, value]),
        ...segments.map((segment, index) => [`${start}[${index}]`, segment]),
    ]);
}
function readParameters(bytes) {
    const text = (0,yaml_documents.textOrFailure)(bytes);
    if (typeof text !== 'string')
        return text;
    const data = parseYaml(text);
    if (data === undefined)
        return (0,yaml_documents.readDocuments)(text).failure ?? NO_MAP;
    const items = data === null ? [{}] : [data].flat();
    if (!items.every(isFields))
        return NO_MAP;
    return items.map((item) => (item.kind === 'Secret' ? withoutCredentials(item) : item));
}

;// CONCATENATED MODULE: ./src/tools/argocd/application-sets/merge.ts



/**
 * One step of the merge generator: each of `bases`, overridden by the result that has its merge keys. A result whose
 * keys only the cluster knows counts once as each that it may meet, and once as meeting none.
 */
function mergeResults(bases, overrides, keys, budget) {
    const keysOf = ({ fields }) => keys.map((key) => fieldOf(fields, key));
    const idOf = (result) => isKnown(keysOf(result)) ? JSON.stringify(keysOf(result).map(show)) : undefined;
    const byId = new Map(overrides.map((override) => [idOf(override), override]));
    const taken = new Set(bases.flatMap((base) => idOf(base) ?? []));
    const vague = overrides.filter((override) => idOf(override) === undefined);
    const unmet = overrides.filter((override) => !taken.has(idOf(override) ?? ''));
    const merged = (base, override) => {
        budget.admit([base.fields, override.fields]);
        const [known, ofBase, ofOverride] = [
            new Map(),
            new Map(),
            new Map(),
        ];
        for (const key of keys) {
            const [own, other] = [fieldOf(base.fields, key), fieldOf(override.fields, key)];
            if (isKnown(own) && isKnown(other) && show(own) !== show(other))
                return [];
            if ((own === undefined) !== (other === undefined))
                return [];
            if (own === undefined || isKnown(own) === isKnown(other))
                continue;
            const [value, name] = isKnown(own) ? [own, nameOfUnknown(other)] : [other, nameOfUnknown(own)];
            known.set(key, value);
            if (name !== undefined)
                (isKnown(own) ? ofOverride : ofBase).set(name, show(value));
        }
        if ((idOf(base) ?? idOf(override)) === undefined && haveOtherLabels(base, override))
            return [];
        const both = mergeFields(assuming(base.fields, ofBase), assuming(override.fields, ofOverride));
        return [{ fields: { ...both, ...Object.fromEntries(known) }, inputs: [...base.inputs, ...override.inputs] }];
    };
    return bases.flatMap((base) => {
        const id = idOf(base);
        const certain = id === undefined ? undefined : byId.get(id);
        if (certain)
            return merged(base, certain);
        return [...(id === undefined ? unmet : vague).flatMap((override) => merged(base, override)), base];
    });
}
/** No cluster has two values for one label. */
function haveOtherLabels(base, override) {
    const own = flatten(base.fields);
    return Object.entries(flatten(override.fields)).some(([key, value]) => key.startsWith('metadata.labels.') && (own[key] ?? value) !== value && isKnown([own[key], value]));
}

;// CONCATENATED MODULE: ./src/tools/argocd/application-sets/generators.ts









const MOST_APPLICATIONS = 20_000;
/** Argo CD allows a matrix or a merge inside one other, and no deeper. */
const MOST_NESTING = 2;
const OUTSIDE = ['pullRequest', 'scmProvider', 'plugin', 'clusterDecisionResource'];
const KINDS = ['list', 'clusters', 'git', 'matrix', 'merge', ...OUTSIDE];
/** The generators of one item of `generators`, which nearly always has one. */
function kindsOf(item) {
    const kinds = KINDS.filter((kind) => isFields((0,data_access.at)(item, kind)));
    return kinds.length > 0 ? kinds : [undefined];
}
/** The results of an item's generator of that kind, less those that its selector refuses. */
async function generate(item, kind, generation, depth = 0) {
    const results = await resultsOf(kind && (0,data_access.at)(item, kind), kind, generation, depth);
    if (results.length > MOST_APPLICATIONS)
        throw new TooLarge();
    const requirements = requirementsOf((0,data_access.at)(item, 'selector'));
    if (requirements.length === 0)
        return results;
    return results.filter(({ fields }) => {
        generation.budget.admit([fields, requirements]);
        return mayMatch(requirements, flatten(fields));
    });
}
async function resultsOf(generator, kind, generation, depth) {
    const { templates, budget, note } = generation;
    if (kind === 'list')
        return fromList(generator, generation);
    if (kind === 'clusters')
        return fromClusters(generator, generation);
    if (kind === 'git')
        return fromGit(generator, generation);
    if (kind === undefined)
        return [ANY_PARAMETERS];
    if (OUTSIDE.includes(kind)) {
        note(`Only Argo CD can run the ${kind} generator of this ApplicationSet, so its parameters are unknown.`);
        return [{ fields: templates.withValues(ANY_PARAMETERS.fields, (0,data_access.at)(generator, 'values')), inputs: [] }];
    }
    const [first, ...others] = (0,data_access.listAt)(generator, 'generators');
    if (depth >= MOST_NESTING || others.length === 0 || (kind === 'matrix' && others.length > 1)) {
        note(`A ${kind} generator of this ApplicationSet has too few or too many in it, so its parameters are unknown.`);
        return [ANY_PARAMETERS];
    }
    const inner = (item) => generate(item, kindsOf(item)[0], generation, depth + 1);
    let results = await inner(first);
    if (kind === 'merge') {
        const keys = (0,data_access.textsAt)(generator, 'mergeKeys');
        for (const other of others)
            results = mergeResults(results, await inner(other), keys, budget);
        return results;
    }
    const pairs = [];
    for (const left of results) {
        for (const right of await inner(filledGenerator(others[0], left.fields, generation))) {
            const fields = assuming(mergeFields(right.fields, left.fields), right.implies ?? new Map());
            pairs.push({ fields: budget.admit(fields), inputs: [...left.inputs, ...right.inputs] });
        }
    }
    return pairs;
}
/** The second generator of a matrix, with the parameters of the first. Its `values` may also use its own. */
function filledGenerator(item, outer, generation) {
    const { templates, budget } = generation;
    const filled = (key, value) => {
        if (key === 'values')
            return mapStrings(budget.admit(value), (text) => templates.fillIfAble(text, outer));
        if (key === 'generators')
            return (0,data_access.listAt)(value).map((each) => filledGenerator(each, outer, generation));
        return key === 'template' ? undefined : templates.fill(value, outer);
    };
    const [kind] = kindsOf(item);
    if (kind === undefined)
        return item;
    const entries = Object.entries((0,data_access.at)(item, kind) ?? {}).map(([key, value]) => [key, filled(key, value)]);
    return { selector: (0,data_access.at)(item, 'selector'), [kind]: Object.fromEntries(entries) };
}
function fromList(list, { templates, budget, note, object }) {
    const text = (0,data_access.textAt)(list, 'elementsYaml');
    const written = (0,data_access.at)(list, 'elements') ?? (object.templated && !text ? undefined : []);
    const parsed = text ? budget.admit(parseYaml(text)) : null;
    return [written, parsed === null ? [] : parsed].flat().map((element) => {
        if (isFields(element))
            return { fields: templates.isGo ? element : flatten(element), inputs: [] };
        note('The elements of a list generator of this ApplicationSet cannot be told, so its parameters are unknown.');
        return ANY_PARAMETERS;
    });
}

;// CONCATENATED MODULE: ./src/tools/argocd/application-sets/go-template/maps.ts


/** The maps that a template has made, which alone it may change: parameters are shared between Applications. */
const made = new WeakSet();
function own(value) {
    if (isFields(value))
        made.add(value);
    return value;
}
function change(target, keys, changed) {
    const fields = asFields(target);
    if (!made.has(fields) || !isKnown(keys))
        throw new TemplateError('it changes a map in a way that is not supported');
    const result = changed(fields);
    for (const key of Object.keys(fields))
        if (!Object.hasOwn(result, key))
            Reflect.deleteProperty(fields, key);
    return Object.defineProperties(fields, Object.getOwnPropertyDescriptors(result));
}
/** `weak` gives only what `strong` lacks or has empty. */
function withDefaults(strong, weak) {
    const kept = Object.entries(strong).flatMap(([key, value]) => {
        const other = Object.hasOwn(weak, key) ? weak[key] : undefined;
        if (isFields(value) && isFields(other))
            return [[key, withDefaults(value, other)]];
        return other !== undefined && truthOf(value) === false ? [] : [[key, value]];
    });
    return { ...weak, ...Object.fromEntries(kept) };
}
function index(value, key) {
    const name = nameOfUnknown(value);
    if (name !== undefined || !isKnown(key))
        return unknown(name === undefined ? 'index' : `${name}.${show(key)}`);
    if (isFields(value))
        return fieldOf(value, asText(key)) ?? (value[OF_STRINGS] ? '' : null);
    const [list, position] = [asList(value), asInteger(key)];
    if (position < 0 || position >= list.length)
        throw new TemplateError('an index is out of range');
    return list[position] ?? null;
}
function hasKey(value, key) {
    if (nameOfUnknown(value) !== undefined || !isKnown(key))
        return undefined;
    const fields = asFields(value);
    return Object.hasOwn(fields, asText(key)) || (fields[OTHER_KEYS]?.(asText(key)) === undefined ? false : undefined);
}
function dig(...values) {
    let value = values.at(-1);
    for (const key of values.slice(0, -2)) {
        const has = hasKey(value, key);
        if (!has)
            return has === false ? values.at(-2) : undefined;
        value = index(value, key);
    }
    return value;
}
const TOLERANT_MAP_FUNCTIONS = {
    index: (value, ...keys) => keys.reduce(index, value),
    get: (value, key) => (hasKey(value, key) === false ? '' : index(value, key)),
    hasKey,
    dig,
    list: (...values) => values,
    dict: (...values) => {
        const entries = values.flatMap((key, at) => (at % 2 === 0 ? [[show(key), values[at + 1] ?? '']] : []));
        return entries.every(([key]) => isKnown(key)) ? own(Object.fromEntries(entries)) : undefined;
    },
    // Nothing changes the maps inside a copy, so they can be shared.
    deepCopy: (value) => (isFields(value) ? own({ ...value }) : value),
    set: (target, key, value) => change(target, [key], (fields) => ({ ...fields, [asText(key)]: value })),
    unset: (target, key) => change(target, [key], (fields) => pick(fields, [key], false)),
    merge: (target, ...others) => change(target, others, (fields) => others.map(asFields).reduce(withDefaults, fields)),
    mergeOverwrite: (target, ...others) => change(target, others, (fields) => others.map(asFields).reduce(mergeFields, fields)),
};
function pick(fields, keys, isWanted) {
    const named = new Set(keys);
    return own(Object.fromEntries(Object.entries(asFields(fields)).filter(([key]) => named.has(key) === isWanted)));
}
const MAP_FUNCTIONS = {
    keys: (...maps) => maps.flatMap((fields) => Object.keys(asFields(fields)).sort()),
    pick: (fields, ...keys) => pick(fields, keys, true),
    omit: (fields, ...keys) => pick(fields, keys, false),
};

// EXTERNAL MODULE: ./src/deployment/pruning.ts
var pruning = __webpack_require__("./src/deployment/pruning.ts");
// EXTERNAL MODULE: ./src/deployment/readers.ts
var readers = __webpack_require__("./src/deployment/readers.ts");
// EXTERNAL MODULE: ./src/kubernetes/manifests.ts
var kubernetes_manifests = __webpack_require__("./src/kubernetes/manifests.ts");
// EXTERNAL MODULE: ./src/kubernetes/resource-id.ts
var resource_id = __webpack_require__("./src/kubernetes/resource-id.ts");
// EXTERNAL MODULE: ./src/kubernetes/resources.ts
var resources = __webpack_require__("./src/kubernetes/resources.ts");
// EXTERNAL MODULE: ./src/tree/symlinks.ts
var symlinks = __webpack_require__("./src/tree/symlinks.ts");
;// CONCATENATED MODULE: ./src/tools/argocd/incomplete.ts
const NEEDS_PARAMETER = 'it needs a parameter that only the cluster has';
/** The outcome of a render that lacked something. `rendering` was made without it, so its failure proves nothing. */
function incomplete(reason, rendering) {
    const rest = rendering && 'failure' in rendering ? rendering.partial : rendering;
    return { failure: reason, notRendered: true, ...(rest && !('failure' in rest) && { partial: rest }) };
}
/** For a render with a placeholder in it, which may be why it fails. */
function excused(rendering) {
    if (!('failure' in rendering))
        return rendering;
    return incomplete(rendering.notRendered ? rendering.failure : NEEDS_PARAMETER, rendering);
}

;// CONCATENATED MODULE: ./src/tools/argocd/variables.ts


/** A parameter that an ApplicationSet left open. The actions of a template that Helm is to fill have other forms. */
const PARAMETER = /\{\{(?!(?:end|else)\}\})([A-Za-z_][\w./[\]-]*(?: of [\w.-]+)?(?: \d+)?)\}\}/g;
/** As Go's `os.Expand` finds them. */
const VARIABLE = /\$(?:\{([^}]*)\}|([*#$@!?\d-])|(\w+)|\{)/g;
/** What Flux, or a template that was not rendered, leaves in an object. */
const LEFT_OPEN = /\$\{[^{}]*\}|\$VARIABLE/;
function isUnknown(text) {
    return (0,pattern.markVariables)(text).includes(pattern.UNKNOWN);
}
function ifKnown(text) {
    return text && !isUnknown(text) ? text : undefined;
}
/**
 * Fills the options of one source with Argo CD's build environment. What only the cluster knows becomes `${name}`,
 * which unlike `{{name}}` is still YAML where a chart prints it bare.
 */
class Variables {
    application;
    /** Whether any text that was filled has a placeholder. */
    isOpen = false;
    values;
    constructor(application, source) {
        this.application = application;
        const { name, spec } = application;
        this.values = new Map([
            ['$', '$'],
            ['ARGOCD_APP_NAME', name],
            ['ARGOCD_APP_NAMESPACE', (0,data_access.textAt)(spec, 'destination', 'namespace') ?? ''],
            ['ARGOCD_APP_PROJECT_NAME', (0,data_access.textAt)(spec, 'project') ?? 'default'],
            ['ARGOCD_APP_SOURCE_REPO_URL', (0,data_access.textAt)(source, 'repoURL') ?? ''],
            ['ARGOCD_APP_SOURCE_PATH', (0,data_access.textAt)(source, 'path') ?? ''],
            ['ARGOCD_APP_SOURCE_TARGET_REVISION', (0,data_access.textAt)(source, 'targetRevision') ?? ''],
            // The commit differs on the two sides of every change, and is not yet the one that will be deployed.
            ...['', '_SHORT', '_SHORT_8'].map((form) => [`ARGOCD_APP_REVISION${form}`, undefined]),
        ]);
    }
    /** For an option in which Argo CD expands nothing. */
    literal(text) {
        const { object } = this.application;
        const filled = object.kind === 'ApplicationSet' ? withPlaceholders(text) : text;
        this.isOpen ||= filled !== text || (mayBeOpen(object) && LEFT_OPEN.test(text));
        return filled;
    }
    /** As in Argo CD, a variable that it does not have is empty. */
    value(text) {
        const keeps = mayBeOpen(this.application.object);
        return this.literal(this.expand(text, (written) => (keeps && LEFT_OPEN.test(written) ? written : '')));
    }
    /** Here a `${name}` or `$NAME` that Argo CD lacks is taken to be filled in before the object is applied. */
    path(text) {
        return this.expand(text, (written) => (isUnknown(written) ? written : ''));
    }
    expand(text, other) {
        return text.replace(VARIABLE, (written, braced, sign, word) => {
            const name = braced ?? sign ?? word ?? '';
            if (!this.values.has(name))
                return other(written);
            const value = this.values.get(name);
            this.isOpen ||= value === undefined;
            return value ?? `\${${name}}`;
        });
    }
}
function withPlaceholders(text) {
    return text.replace(PARAMETER, '${$1}');
}
/** Whether a `${name}` in an object may be a placeholder, and no text for Argo CD to expand. */
function mayBeOpen({ templated, lineage }) {
    const parent = lineage?.parent?.object;
    return templated || !lineage || (parent !== undefined && (parent.kind !== 'Application' || mayBeOpen(parent)));
}

;// CONCATENATED MODULE: ./src/tools/argocd/directory.ts












const SKIP_MARKER = '+argocd:skip-file-rendering';
const RESOURCE_WORDS = ['apiVersion:', 'kind:', 'metadata:'];
/** The files of a directory that Argo CD opens. A glob with an unknown part leaves out nothing. */
function areaOf(directory, data) {
    const { recurse, anyExtension, ...globs } = filterOf(data);
    const [include = [], exclude = []] = [globs.include, globs.exclude].map((glob) => glob === '' || isUnknown(glob) ? [] : (0,go_glob.expandBraces)(glob).map(go_glob.compileName));
    const covers = (path) => {
        const relative = (0,tree_paths.below)(directory, path);
        if (!(anyExtension || /\.(ya?ml|json|jsonnet)$/.test(path)) || (!recurse && relative.includes('/')))
            return false;
        return !exclude.some((test) => test(relative)) && (include.length === 0 || include.some((test) => test(relative)));
    };
    return { directory, covers };
}
/** Plain manifests as the repo server reads them. */
function argoDirectorySource({ data, path, fetched }) {
    const filter = filterOf(data);
    const render = async (context) => {
        const { tree } = fetched ?? context;
        const documents = [];
        let lacking = isUnknown(filter.include + filter.exclude) ? NEEDS_PARAMETER : undefined;
        for (const file of (0,readers.filesIn)(tree, areaOf((await (0,symlinks.followSymlinks)(tree, path)).path ?? path, data))) {
            const real = (await (0,symlinks.followSymlinks)(tree, file)).path;
            if (real === undefined)
                return { failure: `${file} leads to no file of the repository.`, file };
            const bytes = (0,file_tree.isRegularFile)(tree, real) ? await tree.read(real) : undefined;
            if (!bytes || bytes.includes(SKIP_MARKER))
                continue;
            const read = file.endsWith('.jsonnet') ? incomplete('it needs Jsonnet') : manifestsOf(file, bytes);
            if (!('failure' in read))
                documents.push(read.manifests);
            else if (read.notRendered)
                lacking ??= read.failure;
            else if (lacking !== NEEDS_PARAMETER)
                return read;
        }
        const manifests = documents.filter(Boolean).join('---\n');
        return lacking ? incomplete(lacking, manifests ? { manifests } : undefined) : { manifests };
    };
    return {
        path,
        key: JSON.stringify(['argocd-directory', path, filter]),
        render,
        traits: () => Promise.resolve({ baseName: (name) => name, mayVary: false }),
    };
}
function filterOf(data) {
    return {
        recurse: (0,data_access.at)(data, 'directory', 'recurse') === true,
        include: (0,data_access.textAt)(data, 'directory', 'include') ?? '',
        exclude: (0,data_access.textAt)(data, 'directory', 'exclude') ?? '',
        anyExtension: (0,data_access.at)(data, 'directory', 'disableExtensionFilter') === true,
    };
}
/** Empty for a file that is passed over: one whose first document is no resource, and that does not look like one. */
function manifestsOf(file, bytes) {
    const text = (0,yaml_documents.textOrFailure)(bytes);
    const [isJson, seemsResource] = [file.endsWith('.json'), RESOURCE_WORDS.every((word) => bytes.includes(word))];
    if (typeof text !== 'string')
        return isJson || seemsResource ? { failure: `${file} ${text.reason}.`, file } : { manifests: '' };
    const { roots, failure, lineOf } = (0,yaml_documents.readDocuments)(text);
    const documents = roots.filter((root) => root.type !== 'scalar' || !/^(|~|null)$/.test(root.text));
    const kindless = documents.find((root) => !(0,resource_id.resourceId)(root));
    if (isJson && !failure && documents.length === 1 && kindless?.type === 'map')
        return { manifests: '' };
    if (failure ?? kindless) {
        const first = (0,kubernetes_manifests.documentsOf)(text)
            .map(yaml_documents.readDocuments)
            .find((each) => each.failure ?? each.roots.some((root) => root.type !== 'scalar' || root.text !== ''));
        if (!isJson && !seemsResource && (first?.failure ?? !(0,resource_id.resourceId)(first?.roots[0])))
            return { manifests: '' };
        const { reason = 'has a document without a kind', line = kindless && lineOf(kindless) } = failure ?? {};
        return { failure: `${file} ${reason}.`, file, line };
    }
    const read = text.includes('*') ? (0,resources.readResources)(text) : { resources: [] };
    return 'failure' in read
        ? { ...read, file }
        : { manifests: documents.length > 0 ? text.replace(/(?<!\n)$/, '\n') : '' };
}

// EXTERNAL MODULE: ./src/tools/controllers/inline-values.ts
var inline_values = __webpack_require__("./src/tools/controllers/inline-values.ts");
// EXTERNAL MODULE: ./src/tools/helm/template.ts + 2 modules
var template = __webpack_require__("./src/tools/helm/template.ts");
// EXTERNAL MODULE: ./src/tree/memory-tree.ts
var memory_tree = __webpack_require__("./src/tree/memory-tree.ts");
// EXTERNAL MODULE: ./src/tools/helm/values.ts
var values = __webpack_require__("./src/tools/helm/values.ts");
;// CONCATENATED MODULE: ./src/tools/argocd/value-files.ts
// Where the value files and file parameters of a Helm source are.




function referenceTo(option, chart, refs, variables) {
    const { ref = '', rest = '' } = /^\$(?<ref>[\w-]+)\/(?<rest>.*)$/s.exec(option)?.groups ?? {};
    const origin = refs.get(ref);
    if (origin)
        return { origin, directory: '.', written: `./${variables.path(rest)}` };
    // Argo CD refuses a name that is none of the refs, and so does the search for a file of that name.
    if (ref && refs.size > 0)
        return { origin: 'here', directory: '.', written: `./${option}` };
    // Plugins such as helm-secrets put a scheme before a local path.
    const file = variables.path(option).replace(/^secrets(\+[\w-]+)?:\/\/([^?]*\?)?/, '');
    if (file.includes('://'))
        return { origin: 'url', directory: '.', written: file };
    return { origin: 'source', directory: file.startsWith('/') ? '.' : chart, written: `./${file}` };
}
/** The files that a reference names in its origin's tree. One that is no glob may be missing. */
function filesOf(reference, tree) {
    const path = (0,file_tree.resolvePath)(reference.directory, reference.written);
    if (path === undefined || isUnknown(reference.written))
        return [];
    return isGlobReference(reference) ? (0,readers.filesIn)(tree, (0,go_glob.globArea)(path)) : [path];
}
function isGlobReference({ origin, written }) {
    return origin !== 'url' && /[*?[]/.test(written);
}
/** Each file applies once: where it is first named, or else where a glob first finds it. */
function inOrder(found) {
    const named = new Set(found.flatMap(([reference, files]) => (isGlobReference(reference) ? [] : files)));
    const all = found.flatMap(([reference, files]) => isGlobReference(reference) ? files.filter((file) => !named.has(file)) : files);
    return [...new Set(all)];
}

;// CONCATENATED MODULE: ./src/tools/argocd/gathered-files.ts









/** Finds the files that a Helm source names, and adds those of a URL or of another repository to this one's tree. */
class GatheredFiles {
    context;
    chartTree;
    /** Why a file is left out although nothing is wrong with it. */
    lacking;
    failure;
    copies = new Map();
    /** `chartTree` is that of a remote chart. */
    constructor(context, chartTree) {
        this.context = context;
        this.chartTree = chartTree;
    }
    get tree() {
        return (0,memory_tree.withFiles)(this.context.tree, this.copies);
    }
    /** Gives them as a `Release` names them. */
    async add(reference, isOptional) {
        const { origin, directory, written } = reference;
        const { remotes } = this.context.sandbox;
        if (isUnknown(written) || (typeof origin === 'object' && isUnknown(`${origin.url} ${origin.ref}`)))
            return this.without({ failure: NEEDS_PARAMETER, notRendered: true });
        if (origin === 'url') {
            if (!/^https?:\/\//.test(written))
                return this.without({ failure: 'it needs a Helm plugin to read a values file', notRendered: true });
            const fetched = await remotes.file(written);
            return 'failure' in fetched ? this.without(fetched) : [this.copy(written, 'values.yaml', fetched.bytes)];
        }
        const found = typeof origin === 'object'
            ? await remotes.repository(origin)
            : { tree: (origin === 'source' ? this.chartTree : undefined) ?? this.context.tree };
        if ('failure' in found)
            return this.without(found);
        const files = [];
        for (const file of filesOf(reference, found.tree)) {
            const { path } = await (0,symlinks.followSymlinks)(found.tree, file);
            if (path === undefined || !(0,file_tree.isRegularFile)(found.tree, path))
                continue;
            const bytes = typeof origin === 'object' ? await found.tree.read(path) : undefined;
            if (bytes)
                files.push(this.copy(JSON.stringify(origin), file, bytes));
            else
                files.push(found.tree === this.context.tree ? file : (0,values.besideChart)(file));
        }
        const path = (0,file_tree.resolvePath)(directory, written);
        if (path === undefined)
            return this.without({ failure: `${(0,phrases.quote)(written.slice(2))} lies outside the repository.` });
        if (files.length > 0 || isOptional)
            return files;
        const place = found.tree === this.context.tree ? 'the repository' : 'its remote source';
        return this.without({
            failure: isGlobReference(reference)
                ? `No values file in ${place} matches ${path}.`
                : `The values file ${path} is not in ${place}.`,
        });
    }
    without(failure) {
        if (failure.notRendered)
            this.lacking ??= failure.failure;
        else
            this.failure ??= failure;
        return [];
    }
    copy(origin, file, bytes) {
        const path = `.argocd-values/${(0,external_node_crypto_.createHash)('sha256').update(origin).digest('hex').slice(0, 8)}/${file}`;
        this.copies.set(path, bytes);
        return path;
    }
}

// EXTERNAL MODULE: ./src/tools/argocd/options.ts
var argocd_options = __webpack_require__("./src/tools/argocd/options.ts");
;// CONCATENATED MODULE: ./src/tools/argocd/helm.ts









const MOST_RELEASE_CHARACTERS = 53;
function helmFilesOf({ application, data, path, refs }) {
    const variables = new Variables(application, data);
    const reference = (option) => referenceTo(option, path, refs, variables);
    return {
        valueFiles: (0,data_access.textsAt)(data, 'helm', 'valueFiles').map(reference),
        fileParameters: (0,data_access.listAt)(data, 'helm', 'fileParameters').map((parameter) => ({
            name: (0,data_access.textAt)(parameter, 'name') ?? '',
            reference: reference((0,data_access.textAt)(parameter, 'path') ?? ''),
        })),
        ignoresMissing: (0,data_access.at)(data, 'helm', 'ignoreMissingValueFiles') === true,
    };
}
/** A chart as the repo server templates it. Of `tree`, which has the chart, only the paths are used. */
function argoHelmSource(source, tree) {
    const files = helmFilesOf(source);
    const variables = new Variables(source.application, source.data);
    const options = releaseOf(source, variables);
    const render = async (context) => {
        const gathered = new GatheredFiles(context, source.fetched?.tree);
        const [found, fileParameters] = [[], []];
        for (const reference of files.valueFiles)
            found.push([reference, await gathered.add(reference, files.ignoresMissing)]);
        for (const { name, reference } of files.fileParameters)
            for (const path of await gathered.add(reference, false))
                fileParameters.push({ name, path });
        if (gathered.failure)
            return gathered.failure;
        const release = { ...options, remote: source.fetched?.remote, valueFiles: inOrder(found), fileParameters };
        let rendering = await (0,template.helmSource)(release).render({ ...context, tree: gathered.tree });
        if ('failure' in rendering && rendering.file && !context.tree.kind(rendering.file))
            rendering = { ...rendering, file: undefined, line: undefined };
        if (gathered.lacking)
            return incomplete(gathered.lacking, rendering);
        return variables.isOpen ? excused(rendering) : rendering;
    };
    const key = JSON.stringify(['argocd-helm', options, files]);
    return { ...(0,template.helmSource)({ ...options, ...localFiles(files, tree, ['source', 'here']) }), key, render };
}
/** Those of the files that this repository has, which is where `origins` lead. */
function localFiles({ valueFiles, fileParameters, ignoresMissing }, tree, origins) {
    const local = (reference) => origins.includes(reference.origin) ? filesOf(reference, tree) : [];
    return {
        valueFiles: inOrder(valueFiles.map((reference) => [reference, local(reference)])).filter((file) => !ignoresMissing || tree.kind(file)),
        fileParameters: fileParameters.flatMap(({ name, reference }) => local(reference).map((path) => ({ name, path }))),
    };
}
/** All but the files. */
function releaseOf({ application, data, path }, variables) {
    const helm = (0,data_access.at)(data, 'helm');
    const name = (0,data_access.textAt)(helm, 'releaseName') || application.name;
    const namespace = (0,data_access.textAt)(helm, 'namespace') || (0,data_access.textAt)(application.spec, 'destination', 'namespace');
    const values = (0,inline_values.inlineValues)((0,data_access.at)(helm, 'valuesObject') ?? (0,data_access.at)(helm, 'values'));
    return {
        path,
        releaseName: name && validReleaseName(name),
        targetNamespace: namespace ? withPlaceholders(namespace) : undefined,
        values: values ? variables.literal(values) : undefined,
        parameters: (0,data_access.listAt)(helm, 'parameters').map((parameter) => ({
            name: variables.literal((0,data_access.textAt)(parameter, 'name') ?? ''),
            value: variables.value((0,argocd_options.scalarText)((0,data_access.at)(parameter, 'value'))),
            forceString: (0,data_access.at)(parameter, 'forceString') === true,
        })),
        ...(0,argocd_options.capabilitiesOf)(helm),
        skipCrds: (0,data_access.at)(helm, 'skipCrds') === true,
        skipSchemaValidation: (0,data_access.at)(helm, 'skipSchemaValidation') === true,
        includeTests: (0,data_access.at)(helm, 'skipTests') !== true,
    };
}
/** Helm takes no braces in a release's name, so a word stands for each unknown part. */
function validReleaseName(name) {
    const marked = (0,pattern.markVariables)(name);
    if (!marked.includes(pattern.UNKNOWN))
        return name;
    return marked
        .replaceAll(pattern.UNKNOWN, 'unknown')
        .slice(0, MOST_RELEASE_CHARACTERS)
        .replace(/[.-]+$/, '');
}

// EXTERNAL MODULE: ./src/tools/kustomize/names.ts
var names = __webpack_require__("./src/tools/kustomize/names.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/build.ts + 5 modules
var build = __webpack_require__("./src/tools/kustomize/build.ts");
;// CONCATENATED MODULE: ./src/tools/argocd/build-options.ts
// Argo CD's own settings give Kustomize its flags. The two that matter only ever turn a failure into a build, so the
// settings are looked for once a build asks for one.


const FLAGS = [
    {
        name: 'enable-helm',
        isMissed: /must specify --enable-helm/,
        isGiven: /--enable-helm(?!=false)/,
        options: { enableHelm: true },
    },
    {
        name: 'load-restrictor',
        isMissed: /security; file .* is not in or below/,
        isGiven: /LoadRestrictionsNone/,
        options: { loadRestrictor: 'LoadRestrictionsNone' },
    },
];
/** The key in `argocd-cm` and in the values of Argo CD's chart, and the field of the operator's `ArgoCD`. */
const SETTING = /kustomize\.buildOptions|kustomizeBuildOptions/;
const settings = new WeakMap();
/** Builds with the flags that `home` sets for Argo CD. A flag that the configuration decides is left alone. */
async function buildAsConfigured(path, context, options, home) {
    const rendering = await (0,build.buildKustomization)(path, context, options);
    const said = 'failure' in rendering ? failureOf(rendering) : '';
    const flag = FLAGS.find(({ name, isMissed, options: own }) => isMissed.test(said) &&
        context.sandbox.options[name] === undefined &&
        Object.keys(own).every((key) => !(key in options)));
    if (!flag)
        return rendering;
    const found = settings.get(home) ?? settingsIn(home);
    settings.set(home, found);
    const texts = await found;
    if (texts.length > 0 && !texts.some((text) => flag.isGiven.test(text)))
        return rendering;
    const flagged = await buildAsConfigured(path, context, { ...options, ...flag.options }, home);
    if (texts.length > 0 || 'failure' in flagged)
        return flagged;
    const failure = `it needs Kustomize's --${flag.name}, which Argo CD may have (render.${flag.name} settles it)`;
    return { failure, notRendered: true, partial: flagged };
}
function failureOf(rendering) {
    return rendering && 'failure' in rendering ? `${rendering.failure}\n${failureOf(rendering.partial)}` : '';
}
/** The files that have the setting, without their comments. */
async function settingsIn(tree) {
    const texts = [];
    const visit = (_, bytes) => {
        if (!bytes.includes('uildOptions') || bytes.includes('kind: CustomResourceDefinition'))
            return;
        const text = bytes.toString().replace(/(^|\s)#.*/gm, '');
        if (SETTING.test(text))
            texts.push(text);
    };
    await tree.readEach(tree.paths.filter(deployment_deployer.isDeployablePath), visit, true);
    return texts;
}

// EXTERNAL MODULE: ./src/text/order.ts
var order = __webpack_require__("./src/text/order.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/images.ts
var kustomize_images = __webpack_require__("./src/tools/kustomize/images.ts");
;// CONCATENATED MODULE: ./src/tools/argocd/kustomize-edit.ts





function edited(written, options) {
    const { namePrefix, nameSuffix, namespace, images, replicas, commonLabels, commonAnnotations } = options;
    const hasLabels = Object.keys(commonLabels).length > 0;
    const includeTemplates = options.labelIncludeTemplates;
    const labels = (0,data_access.listAt)(written, 'labels');
    const own = labels.find((entry) => (0,data_access.at)(entry, 'includeSelectors') !== true && ((0,data_access.at)(entry, 'includeTemplates') === true) === includeTemplates);
    const present = options.labelWithoutSelector ? (0,data_access.at)(own, 'pairs') : written.commonLabels;
    const [image, count] = [images.find((each) => !imageEntry(each)), replicas.find((each) => !/^\d+$/.test(each.count))];
    const failure = [
        image !== undefined && `The image ${(0,phrases.quote)(image)} of the Application has no new name, tag or digest.`,
        count && `The replica count of ${(0,phrases.quote)(count.name)} in the Application is no whole number.`,
        hasLabels &&
            includeTemplates &&
            !options.labelWithoutSelector &&
            'labelIncludeTemplates needs labelWithoutSelector.',
        !options.forceCommonLabels && clash(present, commonLabels, 'forceCommonLabels'),
        !options.forceCommonAnnotations && clash(written.commonAnnotations, commonAnnotations, 'forceCommonAnnotations'),
    ].find(Boolean);
    if (failure)
        return { failure };
    const pairs = added(present, commonLabels);
    const entry = { includeTemplates, ...Object.fromEntries((0,argocd_options.entriesOf)(own)), pairs };
    const withEntry = own ? labels.map((each) => (each === own ? entry : each)) : [...labels, entry];
    const changes = {
        ...Object.fromEntries(Object.entries({ namePrefix, nameSuffix, namespace }).filter(([, text]) => text !== '')),
        ...(hasLabels && (options.labelWithoutSelector ? { labels: withEntry } : { commonLabels: pairs })),
        ...(images.length > 0 && { images: withImages((0,data_access.listAt)(written, 'images'), images) }),
        replicas: byName([
            ...replicas.map(({ name, count }) => ({ name, count: Number(count) })).reverse(),
            ...(0,data_access.listAt)(written, 'replicas'),
        ]),
        commonAnnotations: added(written.commonAnnotations, commonAnnotations),
        patches: [...(0,data_access.listAt)(written, 'patches'), ...options.patches],
        components: [...new Set([...(0,data_access.textsAt)(written, 'components'), ...options.components])],
    };
    return { ...written, ...changes };
}
function clash(present, pairs, force) {
    const name = Object.keys(pairs).find((key) => (0,data_access.at)(present, key) !== undefined);
    return name && `The Application and the kustomization both set ${(0,phrases.quote)(name)}. Remove one, or set ${force}.`;
}
function added(present, pairs) {
    return { ...Object.fromEntries((0,argocd_options.entriesOf)(present)), ...pairs };
}
/** An image replaces the whole entry of its name, but for the parts that it gives as `*`. */
function withImages(present, images) {
    const entries = images
        .map(imageEntry)
        .filter((entry) => entry !== undefined)
        .reverse();
    const kept = (entry) => {
        const old = present.find((each) => (0,data_access.textAt)(each, 'name') === entry.name);
        const parts = Object.entries(entry).map(([key, text]) => [key, text === '*' ? (0,data_access.at)(old, key) : text]);
        return Object.fromEntries(parts.filter(([, text]) => text));
    };
    return byName([...entries.map(kept), ...present]);
}
/** From `name=new:tag@digest`, of which some part beside the name must be there. */
function imageEntry(image) {
    const [first = '', second] = image.split('=');
    const { name, tag: newTag, digest } = (0,kustomize_images.parseImage)(second ?? first);
    if (second)
        return { name: first, newName: name, newTag, digest };
    return second === undefined && newTag + digest !== '' ? { name, newTag, digest } : undefined;
}
/** The first entry of each name, sorted. */
function byName(entries) {
    const named = new Map(entries.toReversed().map((entry) => [(0,data_access.textAt)(entry, 'name') ?? '', entry]));
    return [...named].sort(([a], [b]) => (0,order.compareText)(a, b)).map(([, entry]) => entry);
}

;// CONCATENATED MODULE: ./src/tools/argocd/kustomize.ts









/** A kustomization as the repo server edits and builds it. */
function argoKustomizeSource({ application, data, path, fetched }) {
    const kustomize = (0,data_access.at)(data, 'kustomize');
    const variables = new Variables(application, data);
    const options = filledIn(kustomize, variables);
    const [capabilities, ignoresMissing] = [(0,argocd_options.capabilitiesOf)(kustomize), (0,data_access.at)(kustomize, 'ignoreMissingComponents') === true];
    const edit = async (written, tree) => {
        if (!written)
            return { failure: `${path} has no kustomization.yaml.` };
        const components = [];
        for (const component of options.components.filter((each) => !isUnknown(each)))
            if (!ignoresMissing || (await isPresent(tree, (0,file_tree.resolvePath)(path, component))))
                components.push(component);
        return edited(written, { ...options, components });
    };
    const render = async (context) => {
        const build = { ...capabilities, edit: kustomize ? edit : undefined };
        const rendering = await buildAsConfigured(path, { ...context, tree: fetched?.tree ?? context.tree }, build, context.tree);
        if (options.components.some(isUnknown))
            return incomplete(NEEDS_PARAMETER, rendering);
        return variables.isOpen ? excused(rendering) : rendering;
    };
    const traits = async (tree) => {
        const { namePrefix, nameSuffix } = options;
        const own = await (0,names.traitsOfBuilds)(tree, [path]);
        const baseName = (name) => {
            const rest = name.startsWith(namePrefix) ? name.slice(namePrefix.length) : name;
            return own.baseName(rest.endsWith(nameSuffix) ? rest.slice(0, rest.length - nameSuffix.length) : rest);
        };
        return { ...own, baseName };
    };
    return {
        path,
        key: JSON.stringify(['argocd-kustomize', path, options, capabilities, ignoresMissing]),
        render,
        traits,
    };
}
function filledIn(kustomize, variables) {
    const text = (data, key) => variables.literal((0,data_access.textAt)(data, key) ?? '');
    const isOn = (key) => (0,data_access.at)(kustomize, key) === true;
    const pairs = (key, fill) => Object.fromEntries((0,argocd_options.entriesOf)((0,data_access.at)(kustomize, key)).map(([name, value]) => [name, variables[fill]((0,argocd_options.scalarText)(value))]));
    return {
        namePrefix: text(kustomize, 'namePrefix'),
        nameSuffix: text(kustomize, 'nameSuffix'),
        namespace: text(kustomize, 'namespace'),
        images: (0,data_access.textsAt)(kustomize, 'images').map((image) => variables.value(image)),
        replicas: (0,data_access.listAt)(kustomize, 'replicas').map((each) => ({ name: text(each, 'name'), count: text(each, 'count') })),
        commonLabels: pairs('commonLabels', 'value'),
        commonAnnotations: pairs('commonAnnotations', isOn('commonAnnotationsEnvsubst') ? 'value' : 'literal'),
        patches: JSON.parse(variables.literal((0,argocd_options.toJson)((0,data_access.listAt)(kustomize, 'patches')) ?? '[]')),
        components: (0,data_access.textsAt)(kustomize, 'components'),
        forceCommonLabels: isOn('forceCommonLabels'),
        forceCommonAnnotations: isOn('forceCommonAnnotations'),
        labelWithoutSelector: isOn('labelWithoutSelector'),
        labelIncludeTemplates: isOn('labelIncludeTemplates'),
    };
}
async function isPresent(tree, path) {
    const real = path === undefined ? undefined : (await (0,symlinks.followSymlinks)(tree, path)).path;
    return real !== undefined && (0,file_tree.isDirectory)(tree, real);
}

;// CONCATENATED MODULE: ./src/tools/argocd/source.ts





const NEEDS_PLUGIN = 'it needs a plugin';
/** What the repo server renders for a source. Of `tree`, which has its directory, only the paths are used. */
function sourceOf(source, tree) {
    const { type, data, path, refusal } = source;
    if (refusal)
        return failingSource(path, refusal);
    if ((0,argocd_options.toJson)(data) === undefined)
        return failingSource(path, { failure: 'The aliases of the source expand past the limit of 200,000 values.' });
    if (type === 'helm')
        return argoHelmSource(source, tree);
    if (type === 'kustomize')
        return argoKustomizeSource(source);
    if (type === 'directory')
        return argoDirectorySource(source);
    // Most plugins wrap the chart or the kustomization, which then shows the better part of a change.
    const wrapped = { ...source, ...(0,argocd_options.optionsOf)({}, new Map(), tree, path) };
    if (wrapped.type === 'directory')
        return failingSource(path, incomplete(NEEDS_PLUGIN));
    return withOutcome(sourceOf(wrapped, tree), 'plugin', (rendering) => incomplete(NEEDS_PLUGIN, rendering));
}
function failingSource(path, failure) {
    return {
        path,
        key: JSON.stringify(['argocd-failure', path, failure]),
        render: () => Promise.resolve(failure),
        traits: () => Promise.resolve({ baseName: (name) => name, mayVary: false }),
    };
}
/** `mark` tells the new source's key from the old. */
function withOutcome(source, mark, judge) {
    return { ...source, key: `${mark}:${source.key}`, render: async (context) => judge(await source.render(context)) };
}

;// CONCATENATED MODULE: ./src/tools/argocd/application-sets/refusal.ts



/** Gives a set that the controller cannot work out one more deployment, which fails with the cause. */
function deployRefusal(deployer, object, refusal) {
    const source = failingSource((0,tree_paths.parentOf)(object.file), refusal);
    deployer.deployRemote(object, () => ({ source, pruning: pruning.PRUNES_ALL }));
}

;// CONCATENATED MODULE: ./src/tools/argocd/application-sets/template-patch.ts



/**
 * What the set's `templatePatch` makes of a filled template. If the patch has conditions that only the cluster knows,
 * there are two results: with all of them false, and with all of them true.
 */
function withTemplatePatch(application, parameters, generation) {
    const { object, templates, budget, deployer, note } = generation;
    const template = (0,data_access.textAt)(object.spec, 'templatePatch');
    if (template === undefined)
        return [application];
    const texts = new Set([false, true].map((assumption) => templates.fillText(template, parameters, assumption)));
    if (texts.size > 1)
        note('The templatePatch has conditions that only the cluster knows, so it counts both ways.');
    return [...texts].map((text) => {
        const known = text.split('\n').filter((line) => nameOfUnknown(line.trim()) === undefined);
        const patch = budget.admit(parseYaml(text) ?? parseYaml(known.join('\n')));
        if (patch === null)
            return application;
        if (isFields(patch))
            return keepingProject(patched(application, patch), application);
        const cause = 'The templatePatch is not known until it runs';
        if (!/\b(path|valueFiles|components)\b/.test(template))
            note(`${cause}, so it is left out.`);
        else if (!deployer.holder(object).problems.some(({ message }) => message.startsWith(cause)))
            deployer.builder.widen(deployer.holder(object), 'unresolved', object, cause);
        return application;
    });
}
/** A strategic merge patch, in which only the finalizers are a list that merges. */
function patched(original, patch, key) {
    if (key === 'finalizers' && Array.isArray(original) && Array.isArray(patch))
        return [...new Set([patch, original].flat())];
    if (!isFields(patch))
        return patch;
    const merged = new Map(isFields(original) && patch.$patch !== 'replace' ? Object.entries(original) : []);
    for (const [name, value] of Object.entries(patch)) {
        if (value === null || (0,data_access.at)(value, '$patch') === 'delete')
            merged.delete(name);
        else if (name !== '$patch')
            merged.set(name, patched(merged.get(name), value, name));
    }
    return Object.fromEntries(merged);
}
function keepingProject(application, original) {
    return patched(application, { spec: { project: (0,data_access.at)(original, 'spec', 'project') ?? null } });
}

;// CONCATENATED MODULE: ./src/tools/argocd/application-sets/go-template/formats.ts




const quoted = (value) => JSON.stringify(show(value));
const present = (values) => values.filter((value) => value !== undefined && value !== null);
function printf(format, ...values) {
    if (!isKnown(format))
        return undefined;
    const pending = values.reverse();
    let isSupported = true;
    const text = asText(format).replace(/%(0?)(\d{0,2})(.?)/gs, (_, zero, width, verb) => {
        if (verb === '%')
            return '%';
        isSupported &&= pending.length > 0;
        const value = pending.pop();
        const verbs = { string: 'sqv', bigint: 'dv', boolean: 'tv' };
        const fits = verb !== '' && (nameOfUnknown(value) ? 'sqvdt' : (verbs[typeof value] ?? 'v')).includes(verb);
        isSupported &&= fits && (width === '' || /^\w*$/.test(show(value)));
        return (verb === 'q' ? quoted(value) : show(value)).padStart(Number(width), zero || ' ');
    });
    return isSupported && pending.length === 0 ? text : undefined;
}
function indent(width, text) {
    if (!isKnown(width))
        return undefined;
    const padding = repeat(width, ' ');
    return padding + joinWithin(asText(text).split('\n'), `\n${padding}`);
}
function toJson(value) {
    if (Array.isArray(value))
        return `[${value.map(toJson).join(',')}]`;
    if (!isFields(value))
        return typeof value === 'bigint' ? String(value) : JSON.stringify(value ?? null);
    const entries = sortedEntries(value).map(([key, item]) => `${JSON.stringify(key)}:${toJson(item)}`);
    return `{${entries.join(',')}}`;
}
function fromYaml(text, fits, empty) {
    const data = parseYaml(asText(text));
    if (data !== null && !fits(data))
        throw new TemplateError('a text is not the YAML that a function expects');
    return data ?? empty;
}
/** Text with unknown parts can be printed, but not a collection that has some. */
const ofPrintable = (call) => (...values) => values.every((value) => typeof value === 'string' || isKnown(value)) ? call(...values) : undefined;
const TOLERANT_FORMAT_FUNCTIONS = {
    printf: ofPrintable(printf),
    print: ofPrintable((...values) => values
        .map((value, at) => (at > 0 && typeof value !== 'string' && typeof values[at - 1] !== 'string' ? ' ' : '') + show(value))
        .join('')),
    toString: ofPrintable(show),
    cat: ofPrintable((...values) => present(values).map(show).join(' ')),
    quote: ofPrintable((...values) => present(values).map(quoted).join(' ')),
    squote: ofPrintable((...values) => present(values)
        .map((value) => `'${show(value)}'`)
        .join(' ')),
    indent,
    nindent: (width, text) => (isKnown(width) ? `\n${indent(width, text)}` : undefined),
};
const FORMAT_FUNCTIONS = {
    toRawJson: toJson,
    toJson: (value) => toJson(value).replace(/[<>&]/g, (char) => `\\u00${char.charCodeAt(0).toString(16)}`),
    toYaml: (value) => {
        const layout = { sortMapEntries: true, indentSeq: false, aliasDuplicateObjects: false, lineWidth: 0 };
        return (0,dist.stringify)(value ?? null, { version: '1.1', ...layout }).replace(/\n$/, '');
    },
    fromJson: (text) => (/^\s*[[{]/.test(asText(text)) ? parseYaml(asText(text)) : undefined),
    fromYaml: (text) => fromYaml(text, isFields, {}),
    fromYamlArray: (text) => fromYaml(text, Array.isArray, []),
};

;// CONCATENATED MODULE: ./src/tools/argocd/application-sets/go-template/lists.ts



const MOST_COUNTED = 10_000;
/** Equal for values that are deeply equal. */
const identityOf = (value) => `${typeof value} ${show(value)}`;
const textsOf = (value) => [value].flat().flatMap((item) => ((item ?? null) === null ? [] : show(item)));
const LIST_FUNCTIONS = {
    len: (value) => {
        if (typeof value === 'string')
            return BigInt(Buffer.byteLength(value));
        return BigInt((isFields(value) ? Object.keys(value) : asList(value)).length);
    },
    first: (list) => asList(list)[0] ?? null,
    last: (list) => asList(list).at(-1) ?? null,
    rest: (list) => asList(list).slice(1),
    initial: (list) => asList(list).slice(0, -1),
    reverse: (list) => [...asList(list)].reverse(),
    append: (list, item) => [...asList(list), item],
    prepend: (list, item) => [item, ...asList(list)],
    concat: (...lists) => lists.flatMap(asList),
    compact: (list) => asList(list).filter(truthOf),
    uniq: (list) => [...new Map(asList(list).map((item) => [identityOf(item), item])).values()],
    has: (item, list) => asList(list ?? [])
        .map(identityOf)
        .includes(identityOf(item)),
    without: (list, ...items) => {
        const unwanted = new Set(items.map(identityOf));
        return asList(list).filter((item) => !unwanted.has(identityOf(item)));
    },
    slice: (list, ...bounds) => asList(list).slice(...bounds.map(asInteger)),
    join: (separator, list) => joinWithin(textsOf(list), asText(separator)),
    toStrings: textsOf,
    sortAlpha: (list) => textsOf(list).sort(),
    until: (count) => {
        const length = asInteger(count);
        return length < 0 || length > MOST_COUNTED ? undefined : Array.from({ length }, (_, index) => BigInt(index));
    },
};

;// CONCATENATED MODULE: ./src/tools/argocd/application-sets/go-template/logic.ts


function equals(a, b) {
    if ((a ?? null) === null || (b ?? null) === null)
        return (a ?? null) === (b ?? null);
    if (typeof a !== typeof b || typeof a === 'object')
        throw new TemplateError('values of unlike types are compared');
    return a === b;
}
function isLess(a, b) {
    if (typeof a === 'string' && typeof b === 'string')
        return a < b;
    if (typeof a === 'number' && typeof b === 'number')
        return a < b;
    if (typeof a === 'bigint' && typeof b === 'bigint')
        return a < b;
    throw new TemplateError('values of unlike types are compared');
}
function kindOf(value) {
    if (Array.isArray(value))
        return 'slice';
    if (isFields(value))
        return 'map';
    const kinds = { string: 'string', boolean: 'bool', number: 'float64', bigint: 'int' };
    return kinds[typeof value] ?? 'invalid';
}
const integer = (value) => BigInt(asInteger(value));
const isEmpty = (value) => (truthOf(value) === undefined ? undefined : !truthOf(value));
const LOGIC_FUNCTIONS = {
    eq: (a, ...others) => others.some((other) => equals(a, other)),
    ne: (a, b) => !equals(a, b),
    lt: (a, b) => isLess(a, b),
    le: (a, b) => !isLess(b, a),
    gt: (a, b) => isLess(b, a),
    ge: (a, b) => !isLess(a, b),
    all: (...values) => values.every(truthOf),
    any: (...values) => values.some(truthOf),
    kindOf,
    kindIs: (kind, value) => kindOf(value) === kind,
    int: integer,
    int64: integer,
    atoi: (text) => (typeof text === 'string' && /^[-+]?\d{1,18}$/.test(text) ? BigInt(text) : 0n),
    add: (...values) => values.map(integer).reduce((a, b) => a + b, 0n),
    add1: (value) => integer(value) + 1n,
    sub: (a, b) => integer(a) - integer(b),
    mul: (...values) => values.map(integer).reduce((a, b) => BigInt.asIntN(64, a * b), 1n),
    div: (a, b) => (integer(b) === 0n ? undefined : integer(a) / integer(b)),
    mod: (a, b) => (integer(b) === 0n ? undefined : integer(a) % integer(b)),
    max: (first, ...others) => others.map(integer).reduce((a, b) => (a > b ? a : b), integer(first)),
    min: (first, ...others) => others.map(integer).reduce((a, b) => (a < b ? a : b), integer(first)),
    fail: () => {
        throw new TemplateError('it calls fail');
    },
};
const TOLERANT_LOGIC_FUNCTIONS = {
    not: isEmpty,
    empty: isEmpty,
    default: (fallback, value = null) => (truthOf(value) === undefined ? undefined : truthOf(value) ? value : fallback),
    ternary: (yes, no, condition) => (typeof condition === 'boolean' ? (condition ? yes : no) : undefined),
    coalesce: (...values) => {
        const first = values.find((value) => truthOf(value) !== false) ?? null;
        return truthOf(first) === undefined ? undefined : first;
    },
};

;// CONCATENATED MODULE: ./src/tools/argocd/application-sets/go-template/regexps.ts


const MOST_STEPS = 100_000_000;
/** What Go and JavaScript read differently. */
const UNLIKE = /\(\?(?!:)|\[\[:|\[\^?\]|\\[^dDwWsSbBnt\W]/;
/**
 * Go matches in linear time and JavaScript backtracks, so a pattern runs only if its worst case is small. Undefined
 * otherwise, and for one that is not valid.
 */
function matchesOf(pattern, text, budget) {
    const [source, subject] = [asText(pattern), asText(text)];
    if (source.length > 1000 || UNLIKE.test(source))
        return undefined;
    const shape = source.replace(/\\.|\[(?:\\.|[^\]\\])*\]/gs, 'x').replaceAll('(?:', '(');
    if (/\)[*+{]/.test(shape))
        return undefined;
    const [loops, choices] = [shape.split(/[*+{]/).length, shape.split(/[?|]/).length - 1];
    let steps = 2 ** choices * source.length;
    for (let loop = 1; loop <= loops; loop++)
        steps *= (subject.length + loop) / loop;
    if (steps > MOST_STEPS)
        return undefined;
    budget.spend(steps / 20);
    try {
        // Go passes over an empty match that touches the one before it.
        return [...subject.matchAll(new RegExp(source, 'g'))].filter((match, at, all) => {
            const previous = all[at - 1];
            return match[0] !== '' || !previous || previous.index + previous[0].length < match.index;
        });
    }
    catch (error) {
        if (error instanceof SyntaxError)
            return undefined;
        throw error;
    }
}
function replaceAll(text, matches, replacement) {
    let [output, position] = ['', 0];
    for (const match of matches) {
        output += text.slice(position, match.index) + replacement(match);
        position = match.index + match[0].length;
        if (output.length > MOST_SIZE)
            throw new TooLarge();
    }
    return output + text.slice(position);
}
function regexpFunctions(budget) {
    const expand = (template, match) => template.replace(/\$(?:\$|\{(\w+)\}|(\w+))/g, (reference, braced, bare) => {
        const text = reference === '$$' ? '$' : (match[Number(braced ?? bare)] ?? '');
        budget.spend(text.length + reference.length);
        return text;
    });
    const functions = {
        regexMatch: (pattern, text) => matchesOf(pattern, text, budget)?.some(Boolean),
        regexFind: (pattern, text) => {
            const matches = matchesOf(pattern, text, budget);
            return matches && (matches[0]?.[0] ?? '');
        },
        regexReplaceAll: (pattern, text, template) => {
            const matches = matchesOf(pattern, text, budget);
            return matches && replaceAll(asText(text), matches, (match) => expand(asText(template), match));
        },
        regexReplaceAllLiteral: (pattern, text, literal) => {
            const matches = matchesOf(pattern, text, budget);
            return matches && replaceAll(asText(text), matches, () => asText(literal));
        },
    };
    return new Map(Object.entries(functions));
}

;// CONCATENATED MODULE: ./src/tools/argocd/application-sets/go-template/functions.ts








const CHANGES_ITS_MAP = /^(set|unset|(m|mustM)erge(Overwrite)?)$/;
/** These deal with unknown arguments themselves. */
const TOLERANT = new Map(Object.entries({ ...TOLERANT_LOGIC_FUNCTIONS, ...TOLERANT_MAP_FUNCTIONS, ...TOLERANT_FORMAT_FUNCTIONS }));
const STRICT = new Map(Object.entries({ ...LOGIC_FUNCTIONS, ...TEXT_FUNCTIONS, ...LIST_FUNCTIONS, ...MAP_FUNCTIONS, ...FORMAT_FUNCTIONS }));
/** Calls a function of Go, Sprig or Argo CD. One that is not supported gives an unknown value. */
function callFunction(written, values, { budget, onUnsupported }) {
    // Sprig's `mustX` differs from `x` only in how it fails.
    const name = written.replace(/^must([A-Z])/, (_, initial) => initial.toLowerCase());
    const call = TOLERANT.get(name) ?? STRICT.get(name) ?? regexpFunctions(budget).get(name);
    if (!call)
        onUnsupported(written);
    if (call && values.length < call.length)
        throw new TemplateError(`${written} is given too few arguments`);
    const isCallable = TOLERANT.has(name) || values.every(isKnown);
    const result = call && isCallable ? call(...values) : undefined;
    if (result !== undefined)
        return result;
    // The name tells `upper .a` from `upper .b` and from `.a`, which may be filled in later.
    return unknown([name, ...values.flatMap((value) => nameOfUnknown(value) ?? [])].join(' '));
}

;// CONCATENATED MODULE: ./src/tools/argocd/application-sets/go-template/evaluate.ts




class MissingKey extends InvalidTemplate {
}
/** Runs a template as Go's text/template does. Whatever depends on an unknown value is unknown. */
class Evaluation {
    options;
    constructor(options) {
        this.options = options;
    }
    run(nodes, data) {
        return this.write(nodes, { variables: new Map(['', '$'].map((name) => [name, { value: data }])), inDoubt: false });
    }
    write(nodes, scope) {
        return this.join(nodes, (node) => {
            if (typeof node === 'string')
                return node;
            if (node.type !== 'action')
                return this.block(node, this.inner(scope));
            const value = this.valueOf(node.pipeline, scope);
            this.bind(node.pipeline, [value], scope);
            if (node.pipeline.variables.length > 0)
                return '';
            return isFields(value) && !isKnown(value) ? unknown('map') : show(value ?? '<no value>');
        });
    }
    join(items, textOf) {
        let output = '';
        for (const item of items) {
            this.options.budget.spend();
            output += textOf(item);
            if (output.length > MOST_SIZE)
                throw new TooLarge();
        }
        return output;
    }
    inner({ variables, inDoubt }) {
        this.options.budget.spend(variables.size * 8);
        return { variables: new Map(variables), inDoubt };
    }
    block({ type, pipeline, body, otherwise }, scope) {
        const value = this.valueOf(pipeline, scope);
        const item = unknown(nameOfUnknown(value) ?? type);
        const turns = type === 'range' ? turnsOf(value) : [['', value]];
        const truth = type === 'range' ? turns && turns.length > 0 : truthOf(value);
        const taken = (outer) => this.join(turns ?? [[item, item]], ([key, element]) => {
            const inner = this.inner(outer);
            this.bind(pipeline, [key, element], inner);
            if (type !== 'if')
                inner.variables.set('', { value: element });
            return this.write(body, inner);
        });
        const skipped = (outer) => {
            this.bind(pipeline, [value, value], outer);
            return this.write(otherwise, outer);
        };
        const decided = truth ?? this.options.assumption;
        if (decided !== undefined)
            return decided ? taken(scope) : skipped(scope);
        const [first, second] = [taken, skipped].map((branch) => branch({ ...scope, inDoubt: true }));
        return first === second ? (first ?? '') : item;
    }
    /** The last of `values` goes to the last variable. */
    bind({ variables: names, assigns }, values, { variables, inDoubt }) {
        for (const [index, name] of names.entries()) {
            const value = values.at(index - names.length);
            if (!assigns)
                variables.set(name, { value });
            else
                variableIn(variables, name).value = inDoubt ? unknown(name) : value;
        }
    }
    valueOf({ commands }, scope) {
        return commands.reduce((piped, command) => [this.command(command, piped, scope)], [])[0];
    }
    command([first, ...operands], piped, scope) {
        if (first.type !== 'function') {
            if (operands.length + piped.length > 0)
                throw new TemplateError('an argument is given to what is no function');
            return this.operand(first, scope);
        }
        const { name } = first;
        const pending = [
            ...operands.map((operand) => () => this.operand(operand, scope)),
            ...piped.map((value) => () => value),
        ];
        if (name === 'and' || name === 'or')
            return shortCircuit(name, pending);
        if (scope.inDoubt && CHANGES_ITS_MAP.test(name))
            throw new TemplateError(`only the cluster knows whether ${name} runs`);
        const { budget } = this.options;
        return budget.admit(callFunction(name, budget.admit(pending.map((argument) => argument())), this.options));
    }
    operand(operand, scope) {
        this.options.budget.spend();
        if (operand.type === 'constant')
            return operand.value;
        if (operand.type === 'function')
            return this.command([operand], [], scope);
        const start = operand.type === 'group'
            ? this.valueOf(operand.pipeline, scope)
            : variableIn(scope.variables, operand.name).value;
        return operand.keys.reduce((value, key) => this.field(value, key), start);
    }
    field(value, key) {
        const name = nameOfUnknown(value);
        if (name !== undefined)
            return unknown(`${name}.${key}`);
        if (value !== undefined && !isFields(value))
            throw new MissingKey(`.${key} is taken from what is no map`);
        const found = value && fieldOf(value, key);
        if (found !== undefined)
            return found;
        const { missingKey } = this.options;
        if (missingKey === 'error')
            throw new MissingKey(`there is no parameter .${key}`);
        return missingKey === 'zero' && value?.[OF_STRINGS] ? '' : undefined;
    }
}
/** Undefined where only the cluster knows them. */
function turnsOf(value) {
    if (value === undefined || value === null)
        return [];
    if (Array.isArray(value))
        return value.map((element, index) => [BigInt(index), element]);
    if (isFields(value))
        return value[OTHER_KEYS] ? undefined : sortedEntries(value);
    if (isKnown(value))
        throw new TemplateError('range is given neither a list nor a map');
    return undefined;
}
function shortCircuit(name, pending) {
    let value;
    for (const [index, argument] of pending.entries()) {
        value = argument();
        const truth = truthOf(value);
        if (truth === undefined && index < pending.length - 1)
            return unknown(name);
        if (truth === (name === 'or'))
            break;
    }
    return value;
}
function variableIn(variables, name) {
    const variable = variables.get(name);
    if (!variable)
        throw new TemplateError(`the variable ${name} is not declared`);
    return variable;
}

;// CONCATENATED MODULE: ./src/tools/argocd/application-sets/go-template/tokens.ts

/** Fields after a closing parenthesis are part of its token, so that `(a).b` differs from `(a) .b`. */
const TOKEN = /\s+-\}\}|\}\}|\s+|\/\*[^]*?\*\/|"(?:[^"\\\n]|\\.)*"|`[^`]*`|:=|[=|,(]|\)[\p{L}\d_.]*|[-+$]?[\p{L}\d_.]+|\$/uy;
/** Splits a template, and trims the text beside `{{-` and `-}}`. */
function piecesOf(template) {
    const pieces = [];
    let [position, trimsStart] = [0, false];
    for (;;) {
        const start = template.indexOf('{{', position);
        const written = template.slice(position, start === -1 ? undefined : start);
        const text = trimsStart ? written.trimStart() : written;
        if (start === -1)
            return [...pieces, text];
        const trimsEnd = /^-\s/.test(template.slice(start + 2, start + 4));
        const tokens = [];
        TOKEN.lastIndex = start + (trimsEnd ? 3 : 2);
        for (;;) {
            const isUnclosed = /^(\}(?!\})|$)/.test(template.slice(TOKEN.lastIndex, TOKEN.lastIndex + 2));
            if (isUnclosed)
                throw new InvalidTemplate('an action is not closed');
            const token = TOKEN.exec(template)?.[0].trim();
            if (token === undefined)
                throw new TemplateError('an action is not closed, or has a stray character');
            trimsStart = token === '-}}';
            if (trimsStart || token === '}}')
                break;
            if (token !== '' && !token.startsWith('/*'))
                tokens.push(token);
        }
        position = TOKEN.lastIndex;
        pieces.push(trimsEnd ? text.trimEnd() : text);
        if (tokens.length > 0)
            pieces.push(tokens);
    }
}
const ESCAPES = { n: '\n', t: '\t', r: '\r', '\\': '\\', '"': '"' };
const KEYWORDS = new Map(Object.entries({ true: true, false: false, nil: null }));
/** The value of a token that is a constant. */
function constantOf(token) {
    if (token.startsWith('`'))
        return token.slice(1, -1);
    if (/^[-+]?(0|[1-9]\d{0,18})$/.test(token))
        return BigInt(token);
    if (/^[-+]?\d*\.\d+$/.test(token))
        return Number(token);
    if (!token.startsWith('"'))
        return KEYWORDS.get(token);
    return token.slice(1, -1).replace(/\\(u[\da-f]{4}|x[0-7][\da-f]|.)/gi, (_, escape) => {
        const char = escape.length > 1 ? String.fromCharCode(parseInt(escape.slice(1), 16)) : ESCAPES[escape];
        if (char === undefined)
            throw new TemplateError('a string has an escape that is not supported');
        return char;
    });
}

;// CONCATENATED MODULE: ./src/tools/argocd/application-sets/go-template/parse.ts


const parse_MOST_DEPTH = 100;
const UNSUPPORTED = ['define', 'template', 'block', 'break', 'continue'];
function parseTemplate(template) {
    const { nodes, closing } = parseNodes(piecesOf(template).reverse(), 0);
    if (closing)
        throw new InvalidTemplate('an else or end closes nothing');
    return nodes;
}
/** Takes pieces from the end of `pending`, up to an `else` or an `end`. */
function parseNodes(pending, depth) {
    const nodes = [];
    for (let piece = pending.pop(); piece !== undefined; piece = pending.pop()) {
        if (typeof piece === 'string')
            nodes.push(piece);
        else if (piece[0] === 'else' || piece[0] === 'end')
            return { nodes, closing: piece };
        else
            nodes.push(parseAction(piece, pending, depth));
    }
    return { nodes };
}
function parseAction(tokens, pending, depth) {
    const [type = '', ...rest] = tokens;
    if (depth > parse_MOST_DEPTH)
        throw new TemplateError('it is nested too deeply');
    if (UNSUPPORTED.includes(type))
        throw new TemplateError(`${type} is not supported`);
    if (type !== 'if' && type !== 'with' && type !== 'range')
        return { type: 'action', pipeline: parsePipeline(tokens) };
    const block = { type, pipeline: parsePipeline(rest) };
    const { nodes: body, closing = [] } = parseNodes(pending, depth + 1);
    const [keyword, ...chained] = closing;
    if (keyword === 'end')
        return { ...block, body, otherwise: [] };
    if (chained.length > 0)
        return { ...block, body, otherwise: [parseAction(chained, pending, depth + 1)] };
    const last = parseNodes(pending, depth + 1);
    if (last.closing?.[0] !== 'end')
        throw new InvalidTemplate(`${type} has no end`);
    return { ...block, body, otherwise: last.nodes };
}
function parsePipeline(tokens) {
    const sign = tokens.findIndex((token) => token === ':=' || token === '=');
    const variables = tokens.slice(0, Math.max(sign, 0)).filter((token) => token !== ',');
    const pending = tokens.slice(sign + 1).reverse();
    const commands = parseCommands(pending, 0);
    if (pending.length > 0 || !variables.every((name) => /^\$\w*$/.test(name)))
        throw new TemplateError('an action does not parse');
    return { variables, assigns: tokens[sign] === '=', commands };
}
/** Takes tokens from the end of `pending`, and leaves a closing parenthesis there. */
function parseCommands(pending, depth) {
    if (depth > parse_MOST_DEPTH)
        throw new TemplateError('it is nested too deeply');
    const commands = [];
    do {
        const operands = [];
        while (!/^[|)]/.test(pending.at(-1) ?? ')'))
            operands.push(parseOperand(pending, depth));
        const [first, ...others] = operands;
        if (!first)
            throw new TemplateError('a pipeline has an empty command');
        commands.push([first, ...others]);
    } while (pending.at(-1) === '|' && pending.pop());
    return commands;
}
function parseOperand(pending, depth) {
    const token = pending.pop() ?? '';
    const value = constantOf(token);
    if (value !== undefined)
        return { type: 'constant', value };
    if (/^[a-z]\w*$/i.test(token))
        return { type: 'function', name: token };
    if (token === '(') {
        const pipeline = { variables: [], assigns: false, commands: parseCommands(pending, depth + 1) };
        const closing = pending.pop();
        if (closing === undefined)
            throw new InvalidTemplate('a parenthesis is not closed');
        return { type: 'group', pipeline, keys: closing.split('.').slice(1) };
    }
    if (!/^[.$]/.test(token))
        throw new TemplateError('an action does not parse');
    const [name = '', ...keys] = token.split('.');
    return { type: 'variable', name, keys: keys.filter(Boolean) };
}

;// CONCATENATED MODULE: ./src/tools/argocd/application-sets/templates.ts






/** Fills in the strings of one ApplicationSet, with flat keys or as Go templates. */
class Templates {
    budget;
    note;
    refuse;
    isGo;
    options;
    parsed = new Map();
    constructor(spec, budget, note, refuse) {
        this.budget = budget;
        this.note = note;
        this.refuse = refuse;
        this.isGo = (0,data_access.at)(spec, 'goTemplate') === true;
        const missingKey = (0,data_access.textsAt)(spec, 'goTemplateOptions').at(-1)?.replace('missingkey=', '') ?? 'default';
        const onUnsupported = (name) => note(`The template function ${name} is not evaluated, so its result counts as unknown.`);
        this.options = { budget, missingKey, onUnsupported };
    }
    /** Fills each string and key of `data`. */
    fill(data, parameters) {
        return mapStrings(this.budget.admit(data), (text) => this.fillText(text, parameters));
    }
    /** `assumption` decides each condition that only the cluster knows. */
    fillText(text, parameters, assumption) {
        try {
            return this.evaluate(text, parameters, { assumption });
        }
        catch (error) {
            if (!(error instanceof TemplateError))
                throw error;
            this.note(`A template of this ApplicationSet counts as unknown, since ${error.message}.`);
            if (error instanceof InvalidTemplate && isKnown([text, parameters]))
                this.refuse(`Argo CD refuses a template of the ApplicationSet, since ${error.message}.`);
            return unknown('template');
        }
    }
    /** Leaves the text as it is if it needs other parameters, which a generator has yet to give. */
    fillIfAble(text, parameters) {
        try {
            return this.evaluate(text, parameters, { missingKey: 'error' });
        }
        catch (error) {
            if (error instanceof MissingKey)
                return text;
            return this.fillText(text, parameters);
        }
    }
    /** The parameters with a generator's `values`, which may use them but not each other. */
    withValues(parameters, values) {
        const entries = Object.entries(values ?? {}).map(([key, text]) => [this.isGo ? key : `values.${key}`, this.fillText(String(text), parameters)]);
        const filled = Object.fromEntries(entries);
        if (!this.isGo || entries.length === 0)
            return { ...parameters, ...filled };
        return { ...parameters, values: { ...filled, [OF_STRINGS]: true } };
    }
    evaluate(text, parameters, options) {
        if (!text.includes('{{'))
            return text;
        if (!this.isGo)
            return this.budget.admit(fillFlat(text, parameters));
        const nodes = this.parsed.get(text) ?? parseTemplate(this.budget.admit(text));
        this.parsed.set(text, nodes);
        return this.budget.admit(new Evaluation({ ...this.options, ...options }).run(nodes, parameters));
    }
}
/** A key that is no parameter stays as it is written. */
function fillFlat(text, parameters) {
    let size = 0;
    return text.replace(/\{\{([^{}]*)\}\}/g, (written, key) => {
        const value = fieldOf(parameters, key.trim());
        if (typeof value !== 'string')
            return written;
        size += value.length;
        if (size > MOST_SIZE)
            throw new TooLarge();
        return value;
    });
}

;// CONCATENATED MODULE: ./src/tools/argocd/application-set.ts












const results = new WeakMap();
/** The Applications of an ApplicationSet, as far as the repository tells them. The rest is noted on the set's holder. */
async function applicationsOf(object, context) {
    const { deployer } = context;
    const [budget, notes] = [new Budget(), new Set()];
    const note = (message) => {
        if (!notes.has(message))
            deployer.builder.note(deployer.holder(object), 'unresolved', object, message);
        notes.add(message);
    };
    const refusals = [];
    const refuse = (failure, file, line) => void refusals.push({ failure, file, line });
    const templates = new Templates(object.spec, budget, note, refuse);
    try {
        return await remembered({ ...context, object, budget, note, refuse, templates }, notes, refusals);
    }
    catch (error) {
        if (!(error instanceof TooLarge))
            throw error;
        note('This ApplicationSet is too large to work out, so its parameters are unknown.');
        return [applicationOf(object, (0,data_access.at)(object.spec, 'template'), [])];
    }
}
/** A tree is linked several times, and most sets give the same each time. Those that read it are worked out again. */
async function remembered(generation, notes, refusals) {
    const { object, budget, note, deployer } = generation;
    const { spec } = object;
    if (!isFields(spec))
        return [];
    const generators = JSON.stringify((0,data_access.listAt)(budget.admit(spec), 'generators'));
    const hasClusters = generators.includes('"clusters":');
    // Overlays commonly patch the `values` of a clusters generator, which a set that was not built does not show.
    const isOpen = hasClusters && mayBePatched(generation);
    const readsTree = generators.includes('"git":') || spec.templatePatch !== undefined;
    const key = JSON.stringify([isOpen, hasClusters && !readsTree && (await declaredClusters(generation))]);
    let result = results.get(spec);
    if (result?.key !== key)
        result = { key, applications: await generated(generation, isOpen), notes, refusals };
    if (!readsTree)
        results.set(spec, result);
    for (const message of result.notes)
        note(message);
    // A cluster may have labels that its Secret in the repository lacks.
    const refusal = result.refusals.find(({ file }) => file !== undefined || !hasClusters);
    if (refusal)
        deployRefusal(deployer, object, refusal);
    return result.applications.map((application) => ({ ...application, object }));
}
/** With `isOpen`, there is one more Application, of whose parameters nothing is known. */
async function generated(generation, isOpen) {
    const { object, templates } = generation;
    const shared = (0,data_access.at)(object.spec, 'template');
    const applications = [];
    const names = new Set();
    const add = (template, { fields, inputs }) => {
        for (const filled of withTemplatePatch(templates.fill(template, fields), fields, generation)) {
            const shown = mapStrings(filled, (text) => replaceUnknowns(text, (name) => `{{${name}}}`));
            applications.push(applicationOf(object, shown, [...new Set(inputs)]));
        }
        const name = applications.at(-1)?.name;
        // Which files a generator's glob finds depends on a setting of the controller.
        if (name !== undefined && inputs.length === 0 && isKnown(fields) && !isUnknown(name)) {
            if (names.has(name))
                generation.refuse(`The ApplicationSet makes two Applications named ${(0,phrases.quote)(name)}.`);
            names.add(name);
        }
        if (applications.length > MOST_APPLICATIONS)
            throw new TooLarge();
    };
    for (const item of (0,data_access.listAt)(object.spec, 'generators')) {
        for (const kind of kindsOf(item)) {
            const own = kind && (0,data_access.at)(item, kind, 'template');
            const template = isFields(own) ? withDefaults(own, isFields(shared) ? shared : {}) : shared;
            for (const parameters of await generate(item, kind, generation))
                add(template, parameters);
        }
    }
    if (isOpen)
        add(shared, ANY_PARAMETERS);
    return withDistinctNames(applications);
}
function mayBePatched({ object, deployer }) {
    const { units } = deployer.builder;
    return !object.lineage && units.some(({ type, files }) => type === 'kustomize' && files.includes(object.file));
}
function applicationOf(object, template, inputs) {
    const [annotations, labels, finalizers] = ['annotations', 'labels', 'finalizers'].map((key) => (0,data_access.at)(template, 'metadata', key));
    const name = (0,data_access.textAt)(template, 'metadata', 'name');
    return { object, name, spec: (0,data_access.at)(template, 'spec'), annotations, labels, finalizers, inputs };
}
/** Two Applications for unknown clusters are not one: the second `web-{{name}}` becomes `web-{{name 2}}`. */
function withDistinctNames(applications) {
    const counts = new Map();
    return applications.map((application) => {
        const count = (counts.get(application.name) ?? 0) + 1;
        counts.set(application.name, count);
        return count === 1 ? application : { ...application, name: application.name?.replace('}}', ` ${count}}}`) };
    });
}

;// CONCATENATED MODULE: ./src/tools/argocd/identity.ts





const IN_CLUSTER = /^(in-cluster|https:\/\/kubernetes\.default\.svc(\.cluster\.local)?(:443)?\/?)$/;
/** What tells an Application's deployments from others, and whether they have changed. */
function identity_identityOf(application) {
    const { object, name, spec, annotations, labels, finalizers } = application;
    const destination = destinationOf(application);
    if (object.kind !== 'ApplicationSet')
        return { destination };
    const generated = (0,argocd_options.toJson)([name, spec, annotations, labels, finalizers, (0,data_access.at)(object.spec, 'syncPolicy')]);
    return {
        destination,
        instance: name,
        fingerprint: generated && (0,external_node_crypto_.createHash)('sha256').update(generated).digest('base64'),
    };
}
/** Undefined for the cluster in which Argo CD runs. */
function destinationOf({ object, spec }) {
    const cluster = (0,data_access.textAt)(spec, 'destination', 'name') || (0,data_access.textAt)(spec, 'destination', 'server');
    if (!cluster || IN_CLUSTER.test(cluster))
        return undefined;
    const named = /^\{\{\w+ of (.+)\}\}$/.exec(cluster)?.[1] ?? cluster;
    // Each installation of Argo CD has unknown clusters of its own.
    return isUnknown(named) ? `${object.lineage?.cluster ?? (0,tree_paths.parentOf)(object.file)}/{{cluster}}` : named;
}

;// CONCATENATED MODULE: ./src/tools/argocd/jsonnet.ts


/** Comments and strings are matched too, so that an import inside one is passed over. An open one runs to the end. */
const jsonnet_TOKEN = /(?:#|\/\/)[^\n]*|\/\*[^]*?(?:\*\/|$)|\|\|\|[^]*?(?:\|\|\||$)|(\bimport(?:str|bin)?\s*)?(?:@?"((?:[^"\\]|\\[^])*)"?|@?'((?:[^'\\]|\\[^])*)'?)/g;
function readImports(bytes) {
    return [...bytes.toString().matchAll(jsonnet_TOKEN)].flatMap(([, keyword, double, single]) => keyword ? (double ?? single ?? []) : []);
}
/** The imports of the Jsonnet files that Argo CD evaluates. */
class Jsonnet {
    builder;
    imports;
    constructor(builder, imports) {
        this.builder = builder;
        this.imports = imports;
    }
    static async load(builder) {
        const paths = builder.tree.paths.filter((path) => /\.(j|lib)sonnet$/.test(path));
        return new Jsonnet(builder, await builder.sources.load(paths, readImports));
    }
    /** An import is looked for beside its file, in the application's directory and in the libraries. */
    link(unit, { directory, covers }, libraries) {
        const { builder } = this;
        if (this.imports.size === 0)
            return;
        const files = new Set((0,file_tree.pathsUnder)(builder.tree, directory).filter((path) => path.endsWith('.jsonnet') && covers(path)));
        for (const file of files) {
            for (const reference of this.imports.get(file) ?? []) {
                for (const start of new Set([(0,tree_paths.parentOf)(file), directory, ...libraries])) {
                    const path = builder.follow(unit, (0,file_tree.resolvePath)(start, reference));
                    if (path === undefined)
                        continue;
                    unit.files.push(path);
                    files.add(path);
                }
            }
        }
    }
}

// EXTERNAL MODULE: ./src/text/multimap.ts
var multimap = __webpack_require__("./src/text/multimap.ts");
;// CONCATENATED MODULE: ./src/tools/argocd/overrides.ts





/** The `.argocd-source*.yaml` files of this repository, which override the options of a source in their directory. */
class Overrides {
    files;
    byDirectory;
    constructor(files) {
        this.files = files;
        this.byDirectory = (0,multimap.groupBy)([...files.keys()].sort(), tree_paths.parentOf);
    }
    static async load({ tree, sources }) {
        const paths = tree.paths.filter((path) => path.includes('.argocd-source') && (0,argocd_options.isOverrideFile)(path));
        return new Overrides(await sources.load(paths, argocd_options.readOverride));
    }
    /** In the order in which they apply. */
    of(directory, { name, object }) {
        const files = (0,argocd_options.overrideFiles)(directory, name, object.namespace);
        return new Map(files.flatMap((file) => [this.files.get(file) ?? []].flat().map((override) => [file, override])));
    }
    /** A name with unknown parts also stands for each Application that fits it and has a file. */
    namesAt(directory, name) {
        if (ifKnown(name) !== undefined)
            return [name];
        const others = (this.byDirectory.get(directory) ?? []).flatMap((file) => (0,argocd_options.applicationOfOverride)(file) ?? []);
        return [name, ...new Set(others.filter((0,pattern.compilePattern)((0,pattern.markVariables)(name ?? pattern.UNKNOWN))))];
    }
    /** The files that apply to an Application, whether or not they exist. */
    areaOf(directory, { name, object }) {
        const files = (0,argocd_options.overrideFiles)(directory, name, object.namespace);
        if (object.namespace !== undefined)
            return { directory, covers: (file) => files.includes(file) };
        const isOwn = (file) => ((0,argocd_options.applicationOfOverride)(file) ?? name) === name;
        return { directory, covers: (file) => (0,tree_paths.parentOf)(file) === directory && (0,argocd_options.isOverrideFile)(file) && isOwn(file) };
    }
}

;// CONCATENATED MODULE: ./src/tools/argocd/pruning.ts

/** It may end in `/foreground` or `/background`. */
const FINALIZER = 'resources-finalizer.argocd.argoproj.io';
function pruningOf(application) {
    return {
        keeps: (resource, isRemoved, isDeleted = false) => isRemoved ? whyNotDeleted(application, resource, isDeleted) : whyNotPruned(application, resource),
        recreates: syncOption(application, {}, 'Force') === 'true',
    };
}
/** For a resource that leaves the output. */
function whyNotPruned(application, resource) {
    const automated = (0,data_access.at)(application.spec, 'syncPolicy', 'automated');
    if (syncOption(application, resource, 'Prune') === 'false')
        return 'it has the sync option Prune=false';
    // A value that only the cluster has may be true.
    const prunes = (0,data_access.at)(automated, 'enabled') !== false && ![undefined, null, false].some((off) => off === (0,data_access.at)(automated, 'prune'));
    return prunes ? undefined : 'automated prune is off';
}
/** For a resource whose Application is gone. */
function whyNotDeleted(application, resource, isDeleted) {
    const { object } = application;
    const finalizers = (0,data_access.textsAt)(application.finalizers);
    // A deleted set takes its Applications along whatever its policy, unless a finalizer lets it release them first.
    const hasSay = !isDeleted || (0,data_access.textsAt)(object.finalizers).some(isResourcesFinalizer);
    const policy = object.kind === 'ApplicationSet' ? ((0,data_access.at)(object.spec, 'syncPolicy') ?? {}) : undefined;
    const sync = (0,data_access.textAt)(policy, 'applicationsSync');
    if (hasSay && (sync === 'create-only' || sync === 'create-update'))
        return `the ApplicationSet has applicationsSync: ${sync}`;
    if (policy && finalizers.length === 0) {
        if ((0,data_access.at)(policy, 'preserveResourcesOnDeletion') === true)
            return 'the ApplicationSet has preserveResourcesOnDeletion';
    }
    else if (!finalizers.some(isResourcesFinalizer)) {
        return 'the Application has no resources finalizer';
    }
    if (syncOption(application, resource, 'Delete') === 'false')
        return 'it has the sync option Delete=false';
    if ((0,data_access.textAt)(resource.annotations, 'helm.sh/resource-policy') === 'keep')
        return 'it has helm.sh/resource-policy: keep';
    return resource.kind === 'CustomResourceDefinition' ? 'Argo CD deletes no CRD with its Application' : undefined;
}
function isResourcesFinalizer(finalizer) {
    return finalizer.split('/')[0] === FINALIZER;
}
/** A resource's own option beats its Application's. */
function syncOption({ spec }, { annotations }, name) {
    const own = (0,data_access.textAt)(annotations, 'argocd.argoproj.io/sync-options')?.split(',') ?? [];
    return [...own, ...(0,data_access.textsAt)(spec, 'syncPolicy', 'syncOptions')]
        .map((option) => option.trim())
        .find((option) => option.startsWith(`${name}=`))
        ?.slice(name.length + 1);
}

// EXTERNAL MODULE: ./src/tools/kustomize/kustomization.ts
var kustomization = __webpack_require__("./src/tools/kustomize/kustomization.ts");
;// CONCATENATED MODULE: ./src/tools/argocd/reads.ts
// The edges of a source: what it reads besides its directory's own kustomization or chart.







const GENERATE_PATHS = 'argocd.argoproj.io/manifest-generate-paths';
/** With `lenient`, a missing file is no fault. The files of a source that `isRemote` are none of this repository's. */
function readValues(deployer, unit, source, { lenient, isRemote }) {
    const { valueFiles, fileParameters, ignoresMissing } = helmFilesOf(source);
    const { object } = source.application;
    for (const { origin, directory, written } of [...fileParameters.map(({ reference }) => reference), ...valueFiles]) {
        if (origin === 'here' || (origin === 'source' && !isRemote))
            deployer.readFiles(unit, object, directory, written, ignoresMissing || lenient);
    }
}
function readKustomize(deployer, unit, source, lenient) {
    const { application, data, path } = source;
    const { object } = application;
    for (const patch of (0,data_access.listAt)(data, 'kustomize', 'patches')) {
        const file = (0,data_access.textAt)(patch, 'path');
        if (file)
            deployer.readFiles(unit, object, path, file, lenient);
    }
    const isOptional = lenient || (0,data_access.at)(data, 'kustomize', 'ignoreMissingComponents') === true;
    return deployer.addComponents(unit, object, path, (0,data_access.textsAt)(data, 'kustomize', 'components'), isOptional);
}
function readDirectory({ builder }, jsonnet, unit, data) {
    const area = areaOf(unit.path, data);
    builder.readArea(unit, area);
    // Either would make it a source of another type.
    for (const name of [...kustomization.KUSTOMIZATION_NAMES, 'Chart.yaml'])
        unit.files.push((0,tree_paths.childOf)(unit.path, name));
    const libraries = (0,data_access.textsAt)(data, 'directory', 'jsonnet', 'libs').flatMap((path) => (0,deployment_deployer.fromRoot)(path) ?? []);
    jsonnet.link(unit, area, libraries);
}
/** The annotation lists what the application is made from, so it also bounds what a plugin reads. */
function readGeneratePaths(deployer, unit, source) {
    const { builder } = deployer;
    const { application, path, type } = source;
    const { object, annotations } = application;
    const listed = ((0,data_access.textAt)(annotations, GENERATE_PATHS) ?? '')
        .split(';')
        .map((each) => each.trim())
        .filter(Boolean);
    for (const each of listed) {
        // "." says no more than the source's own edges do, and would make a README beside them count.
        if (type === 'plugin' || (0,file_tree.resolvePath)(path, each) !== path)
            deployer.readFiles(unit, object, each.startsWith('/') ? '.' : path, `./${each}`, true);
    }
    if (type !== 'plugin')
        return;
    builder.readArea(unit, { directory: path, covers: (file) => !(0,tree_paths.isDocumentation)(file) });
    if (listed.length === 0)
        builder.widen(unit, 'plugin', object, `A plugin without ${GENERATE_PATHS} may read anything`);
    else
        builder.note(unit, 'plugin', object, `A plugin builds this, so all in ${GENERATE_PATHS} counts as read.`);
}

// EXTERNAL MODULE: ./src/tree/chart-archive.ts
var chart_archive = __webpack_require__("./src/tree/chart-archive.ts");
// EXTERNAL MODULE: ./src/tools/helm/unfetched.ts
var unfetched = __webpack_require__("./src/tools/helm/unfetched.ts");
;// CONCATENATED MODULE: ./src/tools/argocd/remote.ts
















function repositoryOf(source) {
    const revision = (0,data_access.textAt)(source, 'targetRevision');
    return { url: (0,data_access.textAt)(source, 'repoURL') ?? '', ref: revision === 'HEAD' ? undefined : revision || undefined };
}
/** Whether a source is in a chart repository or a registry, and so in no git repository. */
function isPackaged(source) {
    return !!(0,data_access.textAt)(source, 'chart') || repositoryOf(source).url.startsWith('oci://');
}
/**
 * A source in a chart repository, a registry or another git repository. Of `tree`, only the paths are used. With
 * `isDoubtful`, a ref that stands for this repository may be another.
 */
function remoteSource(application, data, refs, tree, isDoubtful) {
    const { object, name } = application;
    const [here, written] = [(0,tree_paths.parentOf)(object.file), (0,data_access.textAt)(data, 'path') ?? '.'];
    const path = (0,data_access.textAt)(data, 'chart') ? '.' : (0,deployment_deployer.fromRoot)(written);
    const { url, ref } = repositoryOf(data);
    if (path === undefined)
        return failingSource(here, { failure: `${(0,phrases.quote)(written)} lies outside its repository.` });
    if (isUnknown(`${url} ${ref} ${path} ${(0,data_access.textAt)(data, 'chart')}`))
        return failingSource(here, incomplete(NEEDS_PARAMETER));
    const remote = isPackaged(data) ? chartOf(data) : { url, ref };
    const render = async (context) => {
        const fetched = await fetchTree(remote, context.sandbox.remotes);
        if ('failure' in fetched) {
            const missing = fetched.notRendered && !isDoubtful && (await missingFile(files, context));
            return missing ? { ...fetched, partial: missing } : (0,unfetched.withValuesChecked)(fetched, release, context);
        }
        const directory = (await (0,symlinks.followSymlinks)(fetched.tree, path)).path;
        if (directory === undefined || !(0,file_tree.isDirectory)(fetched.tree, directory))
            return { failure: `The remote source has no directory ${(0,phrases.quote)(path)}.` };
        const overrides = new Map();
        await fetched.tree.readEach((0,argocd_options.overrideFiles)(directory, name, object.namespace), (file, bytes) => overrides.set(file, (0,argocd_options.readOverride)(bytes)));
        const options = (0,argocd_options.optionsOf)(data, overrides, fetched.tree, directory);
        const source = sourceOf({ ...options, application, path: directory, refs, fetched: { remote, ...fetched } }, fetched.tree);
        const rendering = await source.render(context);
        // Only a chart is given files of this repository, so any other file at fault is a remote one.
        return 'failure' in rendering && !source.release ? { ...rendering, file: undefined, line: undefined } : rendering;
    };
    const source = { type: 'helm', data, application, path, refs };
    const files = helmFilesOf(source);
    const variables = new Variables(application, data);
    const local = localFiles(files, tree, ['here']);
    const release = { ...releaseOf(source, variables), ...local, path: isPackaged(data) ? here : path, remote };
    const chart = isPackaged(data) || (0,data_access.at)(data, 'helm') ? (0,template.helmSource)(release) : undefined;
    const references = [...files.valueFiles, ...files.fileParameters.map(({ reference }) => reference)];
    return {
        path: here,
        key: JSON.stringify(['argocd-remote', (0,argocd_options.toJson)(data), name, release, files]),
        readsNoFiles: references.every(({ origin }) => origin !== 'here'),
        release: chart?.release,
        render,
        traits: (tree) => chart?.traits(tree) ?? Promise.resolve({ baseName: (name) => name, mayVary: true }),
    };
}
/** A file of this repository that is missing shows without the chart. */
async function missingFile(files, context) {
    const gathered = new GatheredFiles(context, undefined);
    const required = [
        ...(files.ignoresMissing ? [] : files.valueFiles),
        ...files.fileParameters.map(({ reference }) => reference),
    ];
    for (const reference of required)
        if (reference.origin === 'here')
            await gathered.add(reference, false);
    return gathered.failure;
}
async function fetchTree(remote, remotes) {
    if ('url' in remote)
        return remotes.repository(remote);
    const fetched = await remotes.chart(remote);
    if ('failure' in fetched)
        return fetched;
    const files = await (0,chart_archive.unpackChart)(fetched.archive, '.');
    return files
        ? { tree: (0,memory_tree.withFiles)(memory_tree.EMPTY_TREE, files) }
        : { failure: `${(0,phrases.quote)(remote.name)} is not a packed chart of at most 100 MiB.` };
}
/** A repository without a scheme is a registry, and an `oci://` source without `chart` names the chart itself. */
function chartOf(source) {
    const { url, ref } = repositoryOf(source);
    const address = (url.includes('://') ? url : `oci://${url}`).replace(/\/$/, '');
    const [chart, slash] = [(0,data_access.textAt)(source, 'chart'), address.lastIndexOf('/')];
    return {
        ...(chart
            ? { repository: address, name: chart }
            : { repository: address.slice(0, slash), name: address.slice(slash + 1) }),
        ...(ref?.startsWith('sha256:') ? { digest: ref } : { version: ref }),
    };
}

;// CONCATENATED MODULE: ./src/tools/argocd/refs.ts
// Which repository each source is, and so where a `$ref/` path starts.





function localityOf(source, origin) {
    return origin.localityOf((0,data_access.textAt)(source, 'repoURL'), (0,data_access.textAt)(source, 'targetRevision'));
}
function refsOf({ object, spec }, deployer, origin) {
    const sources = (0,argo_sources.sourcesOf)(spec);
    const options = sources.flatMap((source) => [
        ...(0,data_access.textsAt)(source, 'helm', 'valueFiles'),
        ...(0,data_access.listAt)(source, 'helm', 'fileParameters').flatMap((parameter) => (0,data_access.textAt)(parameter, 'path') ?? []),
    ]);
    const named = sources.flatMap((source) => {
        const ref = (0,data_access.textAt)(source, 'ref');
        if (ref === undefined)
            return [];
        const admitted = options
            .filter((option) => option.startsWith(`$${ref}/`))
            .map((option) => (0,pattern.markVariables)(option.slice(`$${ref}/`.length)))
            .filter((path) => deployer.admits(object, (0,deployment_deployer.fromRoot)(path) ?? path, localityOf(source, origin)));
        const isHere = admitted.length > 0 || ['local', 'likely'].includes(localityOf(source, origin));
        return [[ref, isHere ? 'here' : repositoryOf(source)]];
    });
    return new Map(named);
}
/** Whether a `ref` is only taken for this repository, and may be another. */
function hasDoubtfulRef({ spec }, origin) {
    return (0,argo_sources.sourcesOf)(spec).some((source) => (0,data_access.textAt)(source, 'ref') !== undefined && ['likely', 'mirror'].includes(localityOf(source, origin)));
}

// EXTERNAL MODULE: ./src/kubernetes/values.ts
var kubernetes_values = __webpack_require__("./src/kubernetes/values.ts");
;// CONCATENATED MODULE: ./src/tools/argocd/repeated.ts



/**
 * A source as its Application applies it: in the destination's namespace, and without what it repeats or what `later`
 * sources of the Application give too.
 */
function asApplied(source, later, namespace) {
    return {
        ...source,
        key: JSON.stringify([source.key, namespace, later.map(({ key }) => key)]),
        readsNoFiles: [source, ...later].every(({ readsNoFiles }) => readsNoFiles),
        traits: async (tree) => {
            const traits = await source.traits(tree);
            return { ...traits, namespace: namespace ?? traits.namespace };
        },
        async render(context) {
            const rendering = await source.render(context);
            const manifests = repeated_manifestsOf(rendering);
            if (manifests === undefined)
                return rendering;
            const others = await Promise.all(later.map((other) => other.render(context)));
            const winners = others.flatMap((other) => (0,kubernetes_manifests.documentsOf)(repeated_manifestsOf(other) ?? ''));
            const applied = { manifests: withoutRepeats(manifests, winners, namespace) };
            return 'failure' in rendering ? { ...rendering, partial: applied } : applied;
        },
    };
}
function repeated_manifestsOf(rendering) {
    return rendering && ('failure' in rendering ? repeated_manifestsOf(rendering.partial) : rendering.manifests);
}
function withoutRepeats(manifests, winners, destination) {
    const documents = (0,kubernetes_manifests.documentsOf)(manifests);
    if (winners.length === 0 && !mayRepeat(documents))
        return manifests;
    const seen = new Set();
    const isLast = ({ id: { group, kind, namespace = destination, name } }) => {
        const identity = JSON.stringify([group, kind, namespace, name]);
        return name === undefined || (!seen.has(identity) && !!seen.add(identity));
    };
    for (const resource of winners.flatMap(resourcesOrNone))
        isLast(resource);
    const kept = documents.toReversed().flatMap((document) => {
        const all = resourcesOrNone(document);
        const last = all.toReversed().filter(isLast);
        return last.length === all.length ? [document] : last.map(({ node }) => JSON.stringify((0,kubernetes_values.valueOf)(node)));
    });
    return kept
        .map((document) => document.replace(/(?<!\n)$/, '\n'))
        .reverse()
        .join('---\n');
}
/** Spares most renders from being parsed: false where each document plainly shows a kind and a name of its own. */
function mayRepeat(documents) {
    const seen = new Set();
    return documents.some((document) => {
        if (!document.includes('kind'))
            return false;
        const kind = /^kind: ["']?(\w+)/m.exec(document)?.[1];
        const name = /^metadata:[ \r]*\n(?: {2}.*\r?\n)*? {2}name: ["']?([\w.:-]+)/m.exec(document)?.[1];
        return !kind || !name || seen.size === seen.add(`${kind}/${name}`).size;
    });
}
/** What does not parse is left for the diff to report. */
function resourcesOrNone(document) {
    const read = (0,resources.readResources)(document);
    return 'failure' in read ? [] : read.resources;
}

;// CONCATENATED MODULE: ./src/tools/argocd/link.ts



















async function linkArgo(objects, context) {
    const { deployer, origin } = context;
    const { builder } = deployer;
    const links = new ApplicationLinks(deployer, origin, await Jsonnet.load(builder), await Overrides.load(builder));
    for (const object of objects) {
        const { kind, name, spec, annotations, labels, finalizers } = object;
        if (kind === 'Application')
            links.link({ object, name, spec, annotations, labels, finalizers, inputs: [] });
        if (kind !== 'ApplicationSet')
            continue;
        for (const application of await applicationsOf(object, context))
            links.link(application);
    }
}
/** Makes a deployment of each source of an Application. */
class ApplicationLinks {
    deployer;
    origin;
    jsonnet;
    overrides;
    listsClusters = new Map();
    constructor(deployer, origin, jsonnet, overrides) {
        this.deployer = deployer;
        this.origin = origin;
        this.jsonnet = jsonnet;
        this.overrides = overrides;
    }
    link(application) {
        const { object, spec } = application;
        const shared = {
            application,
            refs: refsOf(application, this.deployer, this.origin),
            lenient: object.kind === 'ApplicationSet' || hasDoubtfulRef(application, this.origin),
            isGuess: this.isAssumed(application),
        };
        const plans = (0,argo_sources.sourcesOf)(spec).map((written) => this.plan({ written, ...shared }));
        const namespace = (0,data_access.textAt)(spec, 'destination', 'namespace') || undefined;
        const common = { pruning: pruningOf(application), targetNamespace: ifKnown(namespace) };
        for (const [position, planned] of plans.entries()) {
            const certain = plans.slice(position + 1).filter((each) => each.length === 1);
            const later = certain.flat().map(({ source }) => source);
            for (const { application: named, source, deploy } of planned) {
                const applied = asApplied(source, later, namespace && withPlaceholders(namespace));
                deploy({ position, source: applied, ...common, ...identity_identityOf(named) });
            }
        }
    }
    plan(entry) {
        const { application, written } = entry;
        const { object } = application;
        if (isPackaged(written))
            return [this.remote(entry)];
        const [path, locality] = [(0,data_access.textAt)(written, 'path'), localityOf(written, this.origin)];
        const isOpen = isUnknown(path ?? '');
        // A generated application may have no directory for some of its parameters.
        const assumed = locality === 'local' && object.kind === 'ApplicationSet' ? 'likely' : locality;
        const directories = path === undefined ? [] : this.deployer.directories(object, path, assumed, (0,data_access.at)(written, 'plugin') !== undefined);
        const own = {
            ...entry,
            lenient: entry.lenient || isOpen || locality !== 'local',
            isGuess: entry.isGuess || isOpen,
        };
        if (directories.length > 0) {
            return directories.flatMap((directory) => this.overrides
                .namesAt(directory, application.name)
                .map((name) => this.local({ ...own, application: { ...application, name } }, directory)));
        }
        const { builder } = this.deployer;
        const submodule = (0,submodules.submoduleOf)(builder.tree, (0,deployment_deployer.fromRoot)(path ?? '.') ?? '.');
        if (submodule !== undefined && locality !== 'remote' && locality !== 'foreign') {
            const source = failingSource((0,tree_paths.parentOf)(object.file), incomplete(`its path lies in the submodule ${submodule}`));
            const deploy = (details) => this.deployer.deployRemote(object, (unit) => {
                builder.read(unit, submodule);
                return details;
            });
            return [{ application, source, deploy }];
        }
        const isElsewhere = locality === 'remote' || locality === 'foreign' || (locality !== 'local' && !isOpen);
        if (isElsewhere && path !== undefined && (0,data_access.textAt)(written, 'repoURL'))
            return [this.remote(entry)];
        if ((0,data_access.at)(written, 'helm'))
            this.readLocalValues(this.deployer.holder(object), entry);
        if (path === undefined || locality !== 'local' || isOpen || !namesItsPaths(object))
            return [];
        const source = failingSource((0,tree_paths.parentOf)(object.file), { failure: `${(0,phrases.quote)(path)} does not exist.` });
        return [{ application, source, deploy: (details) => this.deployer.deployRemote(object, () => details) }];
    }
    local({ application, written, refs, lenient, isGuess }, path) {
        const { deployer, overrides } = this;
        const { tree, sources } = deployer.builder;
        const directory = sources.follow(path).path ?? path;
        const options = (0,argocd_options.optionsOf)(written, overrides.of(directory, application), tree, directory);
        const { type, data } = options;
        const own = { application, path: directory, refs, ...options };
        const built = deployer.unitAt(path, type === 'helm' ? 'helm' : 'kustomize', 'kustomize', 'helm');
        const target = (type === 'directory' ? undefined : built) ?? deployer.plainUnit(path);
        // An overlay must build whoever deploys it.
        const isOverlay = type === 'kustomize' && target.type === type && target.standalone;
        const source = isGuess && !isOverlay ? withOutcome(sourceOf(own, tree), 'guess', excused) : sourceOf(own, tree);
        const deploy = (details) => void deployer.deploy(application.object, path, target, (unit) => {
            unit.files.push(...application.inputs);
            unit.areas.push(overrides.areaOf(directory, application));
            if (target.type === 'directory')
                readDirectory(deployer, this.jsonnet, unit, data);
            readGeneratePaths(deployer, unit, own);
            readValues(deployer, unit, own, { lenient, isRemote: false });
            const components = readKustomize(deployer, unit, own, lenient);
            return { components, ...details, ...releaseDetails(application, data, source) };
        });
        return { application, source, deploy };
    }
    remote(entry) {
        const { deployer } = this;
        const { application, written, refs, isGuess } = entry;
        const exact = remoteSource(application, written, refs, deployer.builder.tree, hasDoubtfulRef(application, this.origin));
        const source = isGuess ? withOutcome(exact, 'guess', excused) : exact;
        const deploy = (details) => deployer.deployRemote(application.object, (unit) => {
            this.readLocalValues(unit, entry);
            unit.files.push(...application.inputs);
            return { ...details, ...releaseDetails(application, written, source) };
        });
        return { application, source, deploy };
    }
    readLocalValues(unit, { application, written, refs, lenient }) {
        const source = { type: 'helm', data: written, application, path: '.', refs };
        readValues(this.deployer, unit, source, { lenient, isRemote: true });
    }
    /** A clusters generator gives `in-cluster` by default, but a Secret that only the cluster has may rename or label it. */
    isAssumed(application) {
        const { object, inputs } = application;
        if (object.kind !== 'ApplicationSet' || inputs.length > 0 || destinationOf(application))
            return false;
        const lists = this.listsClusters.get(object) ?? !!(0,argocd_options.toJson)((0,data_access.at)(object.spec, 'generators'))?.includes('"clusters":');
        this.listsClusters.set(object, lists);
        return lists;
    }
}
/** Whether each of its Applications is spelled out, so that none may lack its directory. */
function namesItsPaths({ kind, spec }) {
    return kind === 'Application' || (0,data_access.listAt)(spec, 'generators').every((generator) => (0,data_access.at)(generator, 'list'));
}
function releaseDetails({ name }, data, { release }) {
    return { valueFiles: release?.valueFiles ?? [], releaseName: ifKnown((0,data_access.textAt)(data, 'helm', 'releaseName') || name) };
}


/***/ }),

/***/ "./src/tools/argocd/options.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   applicationOfOverride: () => (/* binding */ applicationOfOverride),
/* harmony export */   capabilitiesOf: () => (/* binding */ capabilitiesOf),
/* harmony export */   entriesOf: () => (/* binding */ entriesOf),
/* harmony export */   isOverrideFile: () => (/* binding */ isOverrideFile),
/* harmony export */   optionsOf: () => (/* binding */ optionsOf),
/* harmony export */   overrideFiles: () => (/* binding */ overrideFiles),
/* harmony export */   readOverride: () => (/* binding */ readOverride),
/* harmony export */   scalarText: () => (/* binding */ scalarText),
/* harmony export */   toJson: () => (/* binding */ toJson)
/* harmony export */ });
/* harmony import */ var _kubernetes_members_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/kubernetes/members.ts");
/* harmony import */ var _kubernetes_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/kubernetes/values.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/data-access.ts");
/* harmony import */ var _kustomize_directory_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/kustomize/directory.ts");





const TYPES = ['kustomize', 'helm', 'directory', 'plugin'];
const OVERRIDE_FILE = /^\.argocd-source(?:-(?:.*_)?(?<application>[^_]+))?\.yaml$/;
const MOST_VALUES = 200_000;
function isOverrideFile(path) {
    return OVERRIDE_FILE.test((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_3__.nameOf)(path));
}
/** Undefined for the file that applies to every Application. */
function applicationOfOverride(path) {
    return OVERRIDE_FILE.exec((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_3__.nameOf)(path))?.groups?.application;
}
/** In the order in which they apply. The last is for an Application outside Argo CD's own namespace. */
function overrideFiles(directory, name, namespace) {
    const suffixes = name === undefined ? [] : [`-${name}`, ...(namespace ? [`-${namespace}_${name}`] : [])];
    return ['', ...suffixes].map((suffix) => (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_3__.childOf)(directory, `.argocd-source${suffix}.yaml`));
}
function readOverride(bytes) {
    const [root] = (0,_kubernetes_members_js__WEBPACK_IMPORTED_MODULE_0__.readRoots)(bytes.toString()) ?? [];
    return { patch: root?.type === 'map' ? (0,_kubernetes_values_js__WEBPACK_IMPORTED_MODULE_1__.valueOf)(root) : undefined };
}
/** `overrides` are by file, in the order in which they apply. */
function optionsOf(source, overrides, tree, directory) {
    const stated = entriesOf(source).filter(([key, value]) => key === 'plugin' || !isBlank(value));
    let data = Object.fromEntries(stated);
    let refusal;
    for (const [file, { patch }] of overrides) {
        if (patch === undefined)
            refusal ??= { failure: `${file} must be a YAML map of source options.`, file };
        else
            data = merged(data, patch, false);
    }
    const types = TYPES.filter((type) => isMap((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.at)(data, type)));
    if (types.length > 1)
        refusal ??= { failure: `A source of Argo CD takes one of ${types.join(' and ')}, and this one has more.` };
    const isChart = tree.kind((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_3__.childOf)(directory, 'Chart.yaml')) !== undefined;
    const type = types[0] ?? ((0,_kustomize_directory_js__WEBPACK_IMPORTED_MODULE_2__.hasKustomization)(tree, directory) ? 'kustomize' : isChart ? 'helm' : 'directory');
    return { type, data, refusal };
}
/** What the `helm` or `kustomize` options say of the cluster. Argo CD drops a suffix such as `+k3s1`. */
function capabilitiesOf(options) {
    const apiVersions = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.textsAt)(options, 'apiVersions');
    return {
        kubeVersion: /^v?(\d+(?:\.\d+)+)/.exec((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.textAt)(options, 'kubeVersion') ?? '')?.[1],
        apiVersions: apiVersions.length > 0 ? apiVersions : undefined,
    };
}
function scalarText(value) {
    return typeof value === 'boolean' ? String(value) : ((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.textAt)(value) ?? '');
}
/** Undefined where aliases expand past all reason. */
function toJson(data) {
    let left = MOST_VALUES;
    try {
        const json = JSON.stringify(data ?? null, (_, value) => left-- < 0 ? undefined : typeof value === 'bigint' ? String(value) : value);
        return left < 0 ? undefined : json;
    }
    catch {
        // An alias inside its own anchor.
        return undefined;
    }
}
function entriesOf(data) {
    return isMap(data) ? Object.entries(data) : [];
}
/** Argo CD drops options that set nothing, such as `directory: {recurse: false}`, before it looks at their key. */
function isBlank(options) {
    const isUnset = (value) => !value || (typeof value === 'object' && Object.keys(value).length === 0);
    const fields = entriesOf(options).flatMap(([key, value]) => key === 'jsonnet' ? entriesOf(value).map(([, each]) => each) : [value]);
    return isMap(options) && fields.every(isUnset);
}
/** A JSON merge patch. Argo CD reads the result into the source as it was, so a null removes only a key of the values. */
function merged(data, patch, isInValues) {
    if (!isMap(patch))
        return patch;
    const entries = new Map(entriesOf(data));
    for (const [key, value] of entriesOf(patch)) {
        if (value !== null)
            entries.set(key, merged(entries.get(key), value, isInValues || key === 'valuesObject'));
        else if (isInValues)
            entries.delete(key);
    }
    return Object.fromEntries(entries);
}
function isMap(data) {
    return typeof data === 'object' && data !== null && !Array.isArray(data);
}


/***/ }),

/***/ "./src/tools/argocd/tool.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   argocd: () => (/* binding */ argocd)
/* harmony export */ });
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/data-access.ts");
/* harmony import */ var _controllers_argo_sources_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/controllers/argo-sources.ts");


const argocd = {
    controller: {
        owns: (group) => group === 'argoproj.io',
        deploys: (kind) => kind === 'Application' || kind === 'ApplicationSet',
        addressesOf: ({ spec }) => (0,_controllers_argo_sources_js__WEBPACK_IMPORTED_MODULE_0__.sourcesOf)((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.at)(spec, 'template', 'spec') ?? spec).flatMap((source) => (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.textAt)(source, 'repoURL') ?? []),
        link: async (objects, context) => (await Promise.all(/* import() */[__webpack_require__.e("src/tools/kustomize"), __webpack_require__.e("src/tools/helm"), __webpack_require__.e("src/tools/argocd")]).then(__webpack_require__.bind(__webpack_require__, "./src/tools/argocd/link.ts"))).linkArgo(objects, context),
    },
};


/***/ })

};
