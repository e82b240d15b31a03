export const id = "src/tools/flux";
export const ids = ["src/tools/flux"];
export const modules = {

/***/ "./src/tools/flux/tool.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  flux: () => (/* binding */ flux)
});

// EXTERNAL MODULE: ./src/yaml/data-access.ts
var data_access = __webpack_require__("./src/yaml/data-access.ts");
// EXTERNAL MODULE: ./src/deployment/deployer.ts
var deployment_deployer = __webpack_require__("./src/deployment/deployer.ts");
// EXTERNAL MODULE: ./src/deployment/pattern.ts
var pattern = __webpack_require__("./src/deployment/pattern.ts");
// EXTERNAL MODULE: ./src/deployment/readers.ts
var deployment_readers = __webpack_require__("./src/deployment/readers.ts");
// EXTERNAL MODULE: ./src/deployment/submodules.ts
var submodules = __webpack_require__("./src/deployment/submodules.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
// EXTERNAL MODULE: ./src/tree/paths.ts
var tree_paths = __webpack_require__("./src/tree/paths.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/kustomization.ts
var kustomization = __webpack_require__("./src/tools/kustomize/kustomization.ts");
;// CONCATENATED MODULE: ./src/tools/flux/destination.ts

/** Tells apart the cluster that an object deploys to with `kubeConfig`. Undefined for the one in which it lives. */
function destinationOf({ spec, namespace, lineage }) {
    const name = (0,data_access.textAt)(spec, 'kubeConfig', 'secretRef', 'name') ?? (0,data_access.textAt)(spec, 'kubeConfig', 'configMapRef', 'name');
    return name && `${lineage?.cluster ?? '.'}#${namespace ?? ''}#${name}`;
}

// EXTERNAL MODULE: ./src/tools/kustomize/directory.ts
var kustomize_directory = __webpack_require__("./src/tools/kustomize/directory.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/names.ts
var names = __webpack_require__("./src/tools/kustomize/names.ts");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./src/secrets/encryption.ts
var encryption = __webpack_require__("./src/secrets/encryption.ts");
// EXTERNAL MODULE: ./src/tree/symlinks.ts
var symlinks = __webpack_require__("./src/tree/symlinks.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/build.ts + 5 modules
var build = __webpack_require__("./src/tools/kustomize/build.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/layers.ts + 1 modules
var kustomize_layers = __webpack_require__("./src/tools/kustomize/layers.ts");
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__("./node_modules/yaml/dist/index.js");
// EXTERNAL MODULE: ./src/kubernetes/manifests.ts
var kubernetes_manifests = __webpack_require__("./src/kubernetes/manifests.ts");
// EXTERNAL MODULE: ./src/kubernetes/resources.ts
var resources = __webpack_require__("./src/kubernetes/resources.ts");
// EXTERNAL MODULE: ./src/kubernetes/values.ts
var kubernetes_values = __webpack_require__("./src/kubernetes/values.ts");
;// CONCATENATED MODULE: ./src/tools/flux/documents.ts




/** The objects of some manifests as data. Undefined where they do not parse. */
function objectsOf(manifests) {
    const read = (0,resources.readResources)(manifests);
    return 'failure' in read ? undefined : read.resources.map(({ node }) => (0,kubernetes_values.valueOf)(node));
}
/** As Kustomize writes an object: without comments, and without quotes that YAML does not need. */
function documentOf(data) {
    return (0,dist.stringify)(data, { version: '1.1', lineWidth: 0, singleQuote: true, aliasDuplicateObjects: false });
}
function joinDocuments(documents) {
    return documents.map((document) => document.replace(/(?<!\n)$/, '\n')).join('---\n');
}
/** Replaces each object of the documents that `picks` takes. One that does not parse is left for the reader to report. */
function rewriteObjects(manifests, picks, rewrite) {
    return joinDocuments((0,kubernetes_manifests.documentsOf)(manifests).flatMap((document) => (picks(document) && objectsOf(document)?.map(rewrite).map(documentOf)) || document));
}

;// CONCATENATED MODULE: ./src/tools/flux/outcome.ts
/** Takes manifests through a further step, also those of a partial render. */
async function andThen(rendering, step) {
    if (!('failure' in rendering))
        return step(rendering.manifests);
    return rendering.partial ? { ...rendering, partial: await andThen(rendering.partial, step) } : rendering;
}
/** A source of which it is known beforehand that it does not render. `about` is what it would have been made from. */
function failingSource(path, failure, about) {
    return {
        path,
        key: JSON.stringify(['flux-failure', path, failure, about]),
        readsNoFiles: true,
        render: () => Promise.resolve(failure),
        traits: () => Promise.resolve({ baseName: (name) => name, mayVary: false }),
    };
}

// EXTERNAL MODULE: ./src/tools/controllers/inline-values.ts
var inline_values = __webpack_require__("./src/tools/controllers/inline-values.ts");
;// CONCATENATED MODULE: ./src/tools/flux/overrides.ts


const REPLACED = { targetNamespace: 'namespace', namePrefix: 'namePrefix', nameSuffix: 'nameSuffix' };
const SELECTOR = ['group', 'version', 'kind', 'name', 'namespace', 'labelSelector', 'annotationSelector'];
const IMAGE = ['name', 'newName', 'newTag', 'digest'];
/** Flux drops any other field of the file, for which Kustomize would refuse it. */
const KNOWN_FIELD = /^(apiVersion|kind|metadata|openapi|name(Prefix|Suffix|space)|common(Labels|Annotations)|labels|patches(StrategicMerge|Json6902)?|images|imageTags|replacements|replicas|vars|sortOptions|resources|components|crds|bases|(configMap|secret)Generator|helm(Globals|Charts|ChartInflationGenerator)|generatorOptions|configurations|generators|transformers|validators|buildMetadata)$/i;
function overridesOf(spec) {
    const replaced = {};
    for (const [field, key] of Object.entries(REPLACED)) {
        const value = (0,data_access.textAt)(spec, field);
        if (value)
            replaced[key] = value;
    }
    if ((0,data_access.textsAt)(spec, 'buildMetadata').length > 0)
        replaced.buildMetadata = (0,data_access.textsAt)(spec, 'buildMetadata');
    // The last two are fields of the beta versions of the API.
    const patches = [
        ...(0,data_access.listAt)(spec, 'patches').map((entry) => patchOf((0,data_access.textAt)(entry, 'patch'), (0,data_access.at)(entry, 'target'))),
        ...(0,data_access.listAt)(spec, 'patchesStrategicMerge').map((entry) => patchOf((0,inline_values.inlineValues)(entry), undefined)),
        ...(0,data_access.listAt)(spec, 'patchesJson6902').map((entry) => patchOf((0,inline_values.inlineValues)((0,data_access.at)(entry, 'patch')), (0,data_access.at)(entry, 'target'))),
    ];
    const images = (0,data_access.listAt)(spec, 'images').map((image) => textsOf(image, IMAGE));
    return { replaced, patches, components: (0,data_access.textsAt)(spec, 'components'), images };
}
function overridesNothing({ replaced, patches, components, images }) {
    return Object.keys(replaced).length + patches.length + components.length + images.length === 0;
}
/** The fields go into the file itself, so a Flux patch runs before the file's own namespace, prefix and images. */
function withOverrides(written, overrides) {
    const appended = (key, items) => [...[written[key] ?? []].flat(), ...items];
    const images = (0,data_access.listAt)(written, 'images').map((image) => textsOf(image, (0,data_access.entriesAt)(image).map(([key]) => key)));
    for (const image of overrides.images) {
        const index = images.findIndex(({ name }) => name === image.name);
        const replacesVersion = 'newTag' in image || 'digest' in image;
        const kept = Object.entries(images[index] ?? {}).filter(([key]) => !replacesVersion || !/^(newTag|digest)$/.test(key));
        images[index === -1 ? images.length : index] = { ...Object.fromEntries(kept), ...image };
    }
    return {
        ...Object.fromEntries(Object.entries(written).filter(([key]) => KNOWN_FIELD.test(key))),
        ...overrides.replaced,
        resources: appended('resources', []),
        patches: appended('patches', overrides.patches),
        components: appended('components', overrides.components),
        images,
    };
}
function patchOf(patch, target) {
    return { patch: patch ?? '', ...(target ? { target: textsOf(target, SELECTOR) } : {}) };
}
function textsOf(data, keys) {
    return Object.fromEntries(keys.flatMap((key) => ((0,data_access.textAt)(data, key) ? [[key, (0,data_access.textAt)(data, key) ?? '']] : [])));
}

// EXTERNAL MODULE: ./src/kubernetes/resource-id.ts
var resource_id = __webpack_require__("./src/kubernetes/resource-id.ts");
// EXTERNAL MODULE: ./src/yaml/node.ts
var node = __webpack_require__("./src/yaml/node.ts");
// EXTERNAL MODULE: ./src/yaml/parse.ts + 4 modules
var parse = __webpack_require__("./src/yaml/parse.ts");
// EXTERNAL MODULE: ./src/yaml/scalar-value.ts
var scalar_value = __webpack_require__("./src/yaml/scalar-value.ts");
;// CONCATENATED MODULE: ./src/tools/flux/plain-directory.ts














const LOCAL_CONFIG = 'config.kubernetes.io/local-config';
const BUILDS_ALL = 'Flux builds every YAML file of a directory that has no kustomization.';
/** What Flux lists for a directory without a kustomization: each YAML file below, and each directory that has one. */
async function generatedResources(tree, directory, isIgnored) {
    const isKept = (part) => tree.kind(part)
        ? /\.ya?ml$/.test(part) && !isIgnored(part)
        : kustomization.KUSTOMIZATION_NAMES.map((name) => (0,tree_paths.childOf)(part, name)).some((file) => tree.kind(file) && !isIgnored(file));
    const parts = (0,kustomize_directory.partsOf)(tree, directory).filter(isKept);
    for (const link of (0,file_tree.pathsUnder)(tree, directory).filter((path) => tree.kind(path) === 'symlink' && !isIgnored(path))) {
        const { path } = await (0,symlinks.followSymlinks)(tree, link);
        const isListed = parts.some((part) => (0,file_tree.isWithin)(link, part));
        if (path !== undefined && !isListed && (0,kustomize_directory.hasKustomization)(tree, path))
            parts.push(path);
    }
    return [...new Set(parts)];
}
/** Flux refuses a directory whose YAML files hold anything but Kubernetes objects, or one of them twice. */
async function refusedFile(tree, resources) {
    const fileOf = new Map();
    for (const file of resources.filter((path) => (0,file_tree.isRegularFile)(tree, path))) {
        const text = String(await tree.read(file));
        if ((0,encryption.isEncrypted)(text))
            continue;
        for (const { root, problem } of (0,parse.parseDocuments)(text)) {
            if (problem || !root || (0,scalar_value.isNull)(root) || (root.type === 'map' && root.pairs.length === 0))
                continue;
            const ids = (0,resource_id.resourcesIn)(root).flatMap((node) => (0,resource_id.resourceId)(node) ?? []);
            if (ids.length === 0 && !(0,node.textOf)((0,node.valueAt)(root, 'kind')))
                return {
                    failure: `${file} is no Kubernetes object. ${BUILDS_ALL} Move it, or list it in .sourceignore.`,
                    file,
                };
            for (const { group, kind, namespace, name } of ids.filter((id) => id.name !== undefined)) {
                const key = JSON.stringify([group, kind, namespace ?? 'default', name]);
                const other = fileOf.get(key);
                if (other)
                    return { failure: `${kind} ${(0,phrases.quote)(name ?? '')} is defined twice, in ${other} too. ${BUILDS_ALL}`, file };
                fileOf.set(key, file);
            }
        }
    }
    return undefined;
}
/** What Kustomize would make of the resources, with no need of the program for plain files. */
async function joinResources(directory, resources, context, build) {
    const files = resources.filter((path) => !(0,kustomize_directory.hasKustomization)(context.tree, path));
    const plain = await (0,kustomize_directory.directorySource)(directory, () => files).render(context);
    if ('failure' in plain)
        return plain;
    const outputs = (0,kubernetes_manifests.documentsOf)(plain.manifests).filter((document) => !isLocalConfig(document));
    let lacking;
    for (const path of resources.filter((each) => (0,kustomize_directory.hasKustomization)(context.tree, each))) {
        const built = await build(path);
        const shown = 'failure' in built ? (built.partial ?? built) : built;
        if ('failure' in built && built.notRendered)
            lacking ??= built;
        if (!('failure' in shown))
            outputs.push(shown.manifests);
        else if (!shown.notRendered)
            return built;
    }
    const joined = { manifests: joinDocuments(outputs.filter(Boolean)) };
    return lacking ? { ...lacking, partial: joined } : joined;
}
/** Kustomize leaves such an object out of its output. */
function isLocalConfig(document) {
    const [object] = (document.includes(LOCAL_CONFIG) && objectsOf(document)) || [];
    const value = (0,data_access.at)(object, 'metadata', 'annotations', LOCAL_CONFIG);
    return value !== undefined && value !== 'false' && value !== false;
}

// EXTERNAL MODULE: ./src/deployment/go-glob.ts
var go_glob = __webpack_require__("./src/deployment/go-glob.ts");
;// CONCATENATED MODULE: ./src/tools/flux/envsubst.ts

/** The text has a `${` that Flux cannot read. The message quotes nothing. */
class BadSubstitution extends Error {
}
const MOST_DEPTH = 50;
const HEAD = /\$\{(?<length>#?)(?<name>[\p{L}\p{Nd}_]+)(?<operator>:[-=?+]?|=|[,^]{1,2}|\/[/#%]?|##?|%%?|)/uy;
const TEXT = {
    toBrace: /(?:(?!\$\{)[^}])+/y,
    toColon: /(?:(?!\$\{)[^:}])+/y,
    pattern: /(?:\$\$|\\[/\\]|(?!\$\{)[^/])+/y,
    replacement: /(?:\$\$|\\[/\\]|(?!\$\{)[^}])+/y,
};
/** Flux's dialect of bash's parameter expansion. An expression whose value is not known stays in the text. */
function envsubst(text, lookup) {
    const start = /\$[${]/g;
    let [result, end] = ['', 0];
    for (let found = start.exec(text); found; found = start.exec(text)) {
        const expression = found[0] === '${' ? new Expression(text, found.index, lookup) : undefined;
        result += text.slice(end, found.index) + (expression?.read().text ?? '$');
        end = start.lastIndex = expression?.offset ?? found.index + 2;
    }
    return result + text.slice(end);
}
class Expression {
    text;
    offset;
    lookup;
    constructor(text, offset, lookup) {
        this.text = text;
        this.offset = offset;
        this.lookup = lookup;
    }
    read(depth = 0) {
        const start = this.offset;
        const { length, name, operator = '' } = this.take(HEAD)?.groups ?? {};
        if (name === undefined || depth > MOST_DEPTH)
            throw new BadSubstitution('"${" is followed by no name');
        const args = length ? [] : this.argumentsOf(operator, depth);
        if ((length && operator) || !this.take(/\}/y))
            throw new BadSubstitution('a "${" is not closed as Flux expects');
        const [value, texts] = [this.lookup(name), args.map(({ text }) => text)];
        if (isDefault(operator)) {
            if (value === undefined)
                return { text: `\${${name}${operator}${texts.join('')}}`, isKnown: false };
            if (value === '')
                return { text: texts.join(''), isKnown: args.every(({ isKnown }) => isKnown) };
            return { text: value, isKnown: true };
        }
        // A value may itself be a placeholder, of which a slice would mean nothing.
        if (value === undefined || args.some(({ isKnown }) => !isKnown) || ((length || operator) && value.includes('${')))
            return { text: this.text.slice(start, this.offset), isKnown: false };
        return { text: length ? String(Buffer.byteLength(value)) : apply(operator, value, texts), isKnown: true };
    }
    argumentsOf(operator, depth) {
        const argument = (pattern, escapes = false) => {
            if (this.text.startsWith('${', this.offset))
                return this.read(depth + 1);
            const text = this.take(pattern)?.[0];
            if (text === undefined)
                throw new BadSubstitution('a "${" is not closed as Flux expects');
            return { text: escapes ? text.replace(/\$(\$)|\\([/\\])/g, '$1$2') : text, isKnown: true };
        };
        const args = [];
        if (isDefault(operator)) {
            while (this.text[this.offset] !== '}')
                args.push(argument(TEXT.toBrace));
        }
        else if (operator === ':') {
            args.push(argument(TEXT.toColon));
            if (this.take(/:+/y))
                args.push(argument(TEXT.toBrace));
        }
        else if (operator.startsWith('/')) {
            args.push(argument(TEXT.pattern, true));
            if (!this.take(/\/+/y))
                throw new BadSubstitution('a replacement lacks its second "/"');
            if (this.text[this.offset] !== '}')
                args.push(argument(TEXT.replacement, true));
        }
        else if (/^[#%]/.test(operator))
            args.push(argument(TEXT.toBrace));
        return args;
    }
    take(pattern) {
        pattern.lastIndex = this.offset;
        const match = pattern.exec(this.text);
        this.offset += match?.[0].length ?? 0;
        return match;
    }
}
/** Unlike bash, Flux takes `:+` and `:?` for a default too. */
function isDefault(operator) {
    return /^(:[-=?+]|=)$/.test(operator);
}
function apply(operator, value, [first = '', second]) {
    switch (operator) {
        case '':
            return value;
        case '^':
            return value.replace(/^./u, (letter) => letter.toUpperCase());
        case ',':
            return value.replace(/^./u, (letter) => letter.toLowerCase());
        case '^^':
            return value.toUpperCase();
        case ',,':
            return value.toLowerCase();
        case ':':
            return slice(value, first, second);
        case '/':
            return value.replace(first, () => second ?? '');
        case '//':
            return value.replaceAll(first, () => second ?? '');
        case '/#':
            return second !== undefined && value.startsWith(first) ? second + value.slice(first.length) : value;
        case '/%':
            return second !== undefined && value.endsWith(first)
                ? value.slice(0, value.length - first.length) + second
                : value;
        case '#':
        case '##':
            return withoutPrefix(value, first, operator === '##');
        case '%':
        case '%%':
            return reversed(withoutPrefix(reversed(value), reversed(first), operator === '%%'));
        default:
            return value;
    }
}
function slice(value, position, length) {
    if (![position, length ?? '0'].every((number) => /^[-+]?\d+$/.test(number)))
        return value;
    const rest = Buffer.from(value).subarray(Number(position));
    return rest.subarray(0, length === undefined ? undefined : Number(length)).toString();
}
/** A `*` here matches slashes too, so they are hidden from the glob. */
function withoutPrefix(value, pattern, isLongest) {
    const flat = (text) => text.replaceAll('/', '\x01');
    const matches = (0,go_glob.compileGoGlob)(flat(pattern));
    const lengths = Array.from({ length: value.length }, (_, index) => index + 1);
    const fitting = lengths.filter((length) => matches(flat(value.slice(0, length))));
    return value.slice(fitting.at(isLongest ? -1 : 0) ?? 0);
}
function reversed(text) {
    return [...text].reverse().join('');
}

;// CONCATENATED MODULE: ./src/tools/flux/post-build.ts






const EXEMPTION = 'kustomize.toolkit.fluxcd.io/substitute';
/** Undefined where Flux substitutes nothing. `inherited` are the placeholders that the object's own fields hold. */
function variablesOf({ spec }, inputs, inherited) {
    const values = new Map();
    for (const { data, isSecret } of inputs)
        for (const [name, value] of data ?? [])
            values.set(name, isSecret || (0,encryption.isEncrypted)(value) ? null : value);
    for (const [name, value] of (0,data_access.entriesAt)(spec, 'postBuild', 'substitute'))
        values.set(name, typeof value === 'boolean' ? String(value) : ((0,data_access.textAt)(value) ?? ''));
    const isOpen = inputs.some(({ data }) => !data);
    if (values.size === 0 && !isOpen && (0,data_access.textAt)(spec, 'postBuild', 'substituteStrategy') !== 'Always')
        return undefined;
    for (const name of inherited)
        if (!values.has(name))
            values.set(name, null);
    return { values: [...values].map(([name, value]) => [name, value?.replaceAll('\n', '') ?? null]), isOpen };
}
function hasVariables(text) {
    return /\$[${]/.test(text);
}
/** Substitutes in the text of each object, which must be as Kustomize writes it. */
function substitute(manifests, { values, isOpen }) {
    const known = new Map(values);
    const invalid = [...known.keys()].find((name) => !/^[_a-z]\w*$/i.test(name));
    if (invalid !== undefined)
        return { failure: `Flux refuses the variable ${(0,phrases.quote)(invalid)}: a name has only letters, digits and "_".` };
    const lookup = (name) => (known.has(name) || isOpen ? (known.get(name) ?? undefined) : '');
    const documents = [];
    for (const document of (0,kubernetes_manifests.documentsOf)(manifests)) {
        const [object] = (hasVariables(document) && objectsOf(document)) || [];
        const isExempt = ['labels', 'annotations'].some((field) => (0,data_access.at)(object, 'metadata', field, EXEMPTION) === 'disabled');
        const subject = `${(0,data_access.textAt)(object, 'kind')} ${(0,phrases.quote)((0,data_access.textAt)(object, 'metadata', 'name') ?? '')}`;
        try {
            const text = object === undefined || isExempt ? document : envsubst(document, lookup);
            if (text !== document && !objectsOf(text))
                return { failure: `${subject} is no longer valid YAML once its variables are substituted.` };
            documents.push(text);
        }
        catch (error) {
            if (!(error instanceof BadSubstitution))
                throw error;
            const remedy = `Write "$\${" for a literal one, or annotate the object with "${EXEMPTION}: disabled".`;
            return { failure: `Flux cannot substitute the variables of ${subject}: ${error.message}. ${remedy}` };
        }
    }
    return { manifests: joinDocuments(documents) };
}

// EXTERNAL MODULE: ./src/deployment/ignore-file.ts
var ignore_file = __webpack_require__("./src/deployment/ignore-file.ts");
;// CONCATENATED MODULE: ./src/tools/flux/source-ignore.ts


const IGNORE_FILE = '.sourceignore';
const rulesOf = (patterns) => (0,ignore_file.parseIgnoreRules)(patterns.split(' '));
/** Flux drops only the spaces that end a line. An indent, a tab or a byte order mark is a part of the pattern. */
const rulesIn = (text) => (0,ignore_file.parseIgnoreRules)(text.split('\n').map((line) => line.replace(/(?<! ) *\r?$/, '')));
/** What Flux leaves out of a source by default. */
const TOOL_SETTINGS = rulesOf('.github/ .circleci/ .travis.yml .gitlab-ci.yml appveyor.yml .drone.yml cloudbuild.yaml codeship-services.yml codeship-steps.yml .goreleaser.yml .sops.yaml .flux.yaml');
/** A source that has any rule of its own keeps these. */
const MEDIA = rulesOf('*.jpg *.jpeg *.gif *.png *.wmv *.flv *.tar.gz *.zip');
const readIgnoreFile = (bytes) => rulesIn(bytes.toString());
const pathsByTree = new WeakMap();
function ignoreFilesIn(tree) {
    const paths = pathsByTree.get(tree) ?? tree.paths.filter((path) => path.endsWith(IGNORE_FILE));
    pathsByTree.set(tree, paths);
    return paths;
}
async function readIgnoreFiles(tree) {
    const files = new Map();
    await tree.readEach(ignoreFilesIn(tree), (path, bytes) => files.set(path, readIgnoreFile(bytes)));
    return files;
}
/** Tells which files the archive of a source lacks. The last rule that matches a file or one of its directories decides. */
function sourceIgnore(files, specIgnore) {
    const defaults = files.size > 0 ? TOOL_SETTINGS : [...TOOL_SETTINGS, ...MEDIA];
    const [first, last] = specIgnore === undefined ? [defaults, []] : [[], rulesIn(specIgnore)];
    return (path) => {
        const own = (0,tree_paths.ancestorsOf)(path)
            .reverse()
            .map((parent) => [parent, files.get((0,tree_paths.childOf)(parent, IGNORE_FILE)) ?? []]);
        let ignored = false;
        for (const [parent, rules] of [['.', first], ...own, ['.', last]]) {
            const steps = rules.length > 0 ? (0,ignore_file.stepsTo)((0,tree_paths.below)(parent, path)) : [];
            for (const { matches, directoryOnly, negated } of rules)
                if (steps.some(([step, isParent]) => (isParent || !directoryOnly) && matches(step)))
                    ignored = !negated;
        }
        return ignored;
    };
}

;// CONCATENATED MODULE: ./src/tools/flux/build.ts















const AS_FLUX = { loadRestrictor: 'LoadRestrictionsNone', enableHelm: false };
/** With `substitutes`, an object that has variables is written as Kustomize writes it, even if that did not run. */
async function build_build(wanted, given, substitutes) {
    const context = await (0,submodules.withSubmodules)([wanted.path], given);
    if ('failure' in context)
        return context;
    const { tree } = context;
    const directory = (await (0,symlinks.followSymlinks)(tree, wanted.path)).path;
    if (directory === undefined || !(0,file_tree.isDirectory)(tree, directory))
        return { failure: `${wanted.path} is not a directory.` };
    const components = await componentsOf(wanted, tree, directory);
    if ('failure' in components)
        return components;
    const overrides = { ...wanted.overrides, components: components.found };
    const isIgnored = sourceIgnore(await readIgnoreFiles(tree), wanted.ignore);
    const resources = (0,kustomize_directory.hasKustomization)(tree, directory)
        ? undefined
        : await generatedResources(tree, directory, isIgnored);
    const builds = [
        ...(resources ?? [directory]),
        ...components.found.flatMap((path) => (0,file_tree.resolvePath)(directory, path) ?? []),
    ];
    const refused = wanted.isCertain && ((await refusedFile(tree, resources ?? [])) ?? (await leftOutFile(tree, builds, isIgnored)));
    if (refused)
        return refused;
    const rendering = resources && overridesNothing(overrides)
        ? await andThen(await joinResources(directory, resources, context, (path) => kustomize(path, overridesOf({}), context)), (manifests) => ({
            manifests: substitutes ? rewriteObjects(manifests, hasVariables, (object) => object) : manifests,
        }))
        : await kustomize(directory, overrides, context, resources);
    if (!components.hasPlaceholder)
        return rendering;
    return { failure: 'a component has a variable that only the cluster knows', notRendered: true, partial: rendering };
}
/** Builds a directory with fields written into its kustomization, or into one that lists `resources`. */
async function kustomize(directory, overrides, context, resources) {
    // A file that is not rewritten keeps its line numbers, which a failure needs.
    const unedited = !resources && overridesNothing(overrides) && (await (0,build.buildKustomization)(directory, context, AS_FLUX));
    if (unedited && !('failure' in unedited && /unknown field|cannot unmarshal|is empty/.test(unedited.failure)))
        return explained(unedited, context.tree);
    const generated = { resources: resources?.map((path) => `./${external_node_path_.posix.relative(`/${directory}`, `/${path}`)}`) };
    const edited = await (0,build.buildKustomization)(directory, context, {
        ...AS_FLUX,
        edit: (written) => withOverrides(written ?? generated, overrides),
    });
    return explained(unedited && 'failure' in edited ? unedited : edited, context.tree);
}
async function explained(rendering, tree) {
    if (!('failure' in rendering) || rendering.notRendered)
        return rendering;
    if (rendering.failure.includes('must specify --enable-helm'))
        return { ...rendering, failure: 'Flux does not render helmCharts. Use a HelmRelease.' };
    const blamed = rendering.file === undefined ? undefined : await tree.read(rendering.file);
    if ((0,encryption.isEncrypted)(rendering.failure) ||
        ((0,encryption.isEncrypted)(String(blamed)) && !/yaml: line \d|already registered/.test(rendering.failure)))
        return { failure: 'it needs a file that only the cluster can decrypt', file: rendering.file, notRendered: true };
    return rendering;
}
async function componentsOf({ overrides, ignoreMissingComponents }, tree, directory) {
    const found = [];
    for (const written of overrides.components.filter((path) => !hasVariables(path))) {
        const path = (0,file_tree.resolvePath)(directory, written);
        if (path === undefined || written.includes('://'))
            return {
                failure: `The component ${(0,phrases.quote)(written.replace(/\/\/.*@/, '//'))} is not a relative path within the source.`,
            };
        const real = (await (0,symlinks.followSymlinks)(tree, path)).path;
        if (real !== undefined && ((0,file_tree.isDirectory)(tree, real) || tree.kind(real)))
            found.push(written);
        else if (!ignoreMissingComponents)
            return { failure: `The component ${(0,phrases.quote)(written)} does not exist.` };
    }
    return { found, hasPlaceholder: overrides.components.some(hasVariables) };
}
async function leftOutFile(tree, builds, isIgnored) {
    for (const path of builds.filter((each) => (0,kustomize_directory.hasKustomization)(tree, each))) {
        const file = (await (0,kustomize_layers.readLayers)(tree, path)).inputs.find((input) => (0,file_tree.isRegularFile)(tree, input) && isIgnored(input));
        if (file !== undefined)
            return {
                failure: `The build needs ${file}, which Flux leaves out of the source. See .sourceignore and spec.ignore.`,
                file,
            };
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/tools/flux/common-metadata.ts


/** The labels and annotations of `commonMetadata`, each only if it has any. */
function commonMetadataOf(spec) {
    return Object.fromEntries(['labels', 'annotations'].flatMap((field) => {
        const entries = (0,data_access.entriesAt)(spec, 'commonMetadata', field).map(([key, value]) => [key, (0,data_access.textAt)(value) ?? '']);
        return entries.length > 0 ? [[field, Object.fromEntries(entries)]] : [];
    }));
}
/** Overwrites each object's own labels and annotations, and touches no selector or pod template. */
function withCommonMetadata(manifests, common) {
    if (Object.keys(common).length === 0)
        return manifests;
    return rewriteObjects(manifests, Boolean, (object) => {
        const metadata = Object.fromEntries((0,data_access.entriesAt)(object, 'metadata'));
        for (const [field, added] of Object.entries(common))
            metadata[field] = { ...Object.fromEntries((0,data_access.entriesAt)(metadata, field)), ...added };
        return { ...Object.fromEntries((0,data_access.entriesAt)(object)), metadata };
    });
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__("node:util");
;// CONCATENATED MODULE: ./src/tools/flux/named-inputs.ts



function inputQueriesOf(object) {
    return referencesIn(object).map((reference) => queryOf(reference, object));
}
async function namedInputsOf(object, cluster) {
    const inputs = [];
    for (const reference of referencesIn(object)) {
        const query = queryOf(reference, object);
        const { objects, files } = await cluster.find(query);
        const isSecret = query.kind === 'Secret';
        inputs.push({ reference, name: query.name, isSecret, data: agreedData(objects, isSecret), files });
    }
    return inputs;
}
/**
 * Whether a `${…}` in an object may stand for something that is not known, and not for itself: the object is as it is
 * written, or a Kustomization above it takes variables from the cluster.
 */
function mayHavePlaceholders({ lineage }) {
    return !lineage || (!!lineage.parent && yieldsPlaceholders(lineage.parent.object));
}
/** The same, for the objects that a Kustomization builds. */
function yieldsPlaceholders(object) {
    return referencesIn(object).length > 0 || mayHavePlaceholders(object);
}
function referencesIn({ spec }) {
    return [...(0,data_access.listAt)(spec, 'valuesFrom'), ...(0,data_access.listAt)(spec, 'postBuild', 'substituteFrom')];
}
function queryOf(reference, { namespace }) {
    const kind = (0,data_access.textAt)(reference, 'kind') === 'Secret' ? 'Secret' : 'ConfigMap';
    return { kind, name: (0,data_access.textAt)(reference, 'name') ?? '', namespace };
}
/** Where several definitions fit and differ, only the cluster knows which is in force. */
function agreedData(objects, isSecret) {
    const [first, ...others] = objects.map((object) => dataOf(object, isSecret));
    return first && others.every((other) => (0,external_node_util_.isDeepStrictEqual)(other, first)) ? first : undefined;
}
function dataOf(object, isSecret) {
    const texts = (field) => (0,data_access.entriesAt)(object, field).map(([key, value]) => [
        key,
        value === true || value === false ? `${value}` : ((0,data_access.textAt)(value) ?? ''),
    ]);
    const decoded = texts('data').map(([key, text]) => [
        key,
        isSecret && !(0,encryption.isEncrypted)(text) ? Buffer.from(text, 'base64').toString() : text,
    ]);
    return new Map([...decoded, ...texts('stringData')]);
}

// EXTERNAL MODULE: ./src/text/multimap.ts
var multimap = __webpack_require__("./src/text/multimap.ts");
;// CONCATENATED MODULE: ./src/tools/flux/source-objects.ts


const SOURCE_KINDS = ['GitRepository', 'OCIRepository', 'HelmRepository', 'HelmChart'];
/** Flux objects by kind and name. */
class SourceObjects {
    byName;
    constructor(objects) {
        this.byName = (0,multimap.groupBy)(objects, ({ kind, name }) => `${kind}/${name}`);
    }
    /** Kustomize often sets the namespace later, so one that is missing fits any. */
    named(reference, namespace, cluster) {
        const wanted = (0,data_access.textAt)(reference, 'namespace') ?? namespace;
        const all = this.byName.get(`${kindOf(reference)}/${(0,data_access.textAt)(reference, 'name')}`) ?? [];
        const here = all.filter(({ lineage }) => cluster === undefined || lineage?.cluster === cluster);
        const fitting = here.filter((object) => !wanted || !object.namespace || object.namespace === wanted);
        const found = fitting.length > 0 || cluster !== undefined ? fitting : here;
        return found.map(({ namespace: own, spec, file, inputs = [] }) => ({
            namespace: own,
            spec,
            files: [file, ...inputs],
        }));
    }
}
/** What the repository deploys to a cluster under a reference's name. */
async function sourcesIn(cluster, reference, namespace) {
    const kind = SOURCE_KINDS.find((each) => each === kindOf(reference));
    if (!kind)
        return [];
    const wanted = (0,data_access.textAt)(reference, 'namespace') ?? namespace;
    const { objects, files } = await cluster.find({ kind, name: (0,data_access.textAt)(reference, 'name') ?? '', namespace: wanted });
    return objects.map((object) => ({ namespace: wanted, spec: (0,data_access.at)(object, 'spec'), files }));
}
function kindOf(reference) {
    return (0,data_access.textAt)(reference, 'kind') ?? 'GitRepository';
}

;// CONCATENATED MODULE: ./src/tools/flux/unknowns.ts


/** The names of the variables in a text. */
function placeholdersIn(text) {
    return [...text.matchAll(/(?<!\$)\$\{([_a-z][\w.-]*)/gi)].map(([, name = '']) => name);
}
/** What the repository lacks for an object, and what it has but no render shows. */
function unknownsOf({ kind, namespace }, inputs, placeholders) {
    const missing = inputs.filter(({ data }) => !data);
    return {
        unknowns: [...placeholders, ...missing.map(({ name, isSecret }) => `${isSecret ? 'Secret' : 'ConfigMap'}/${name}`)],
        hidden: hiddenValuesOf(inputs, kind !== 'HelmRelease'),
        missingConfigMaps: missing
            .filter(({ isSecret, reference }) => !isSecret && (0,data_access.at)(reference, 'optional') !== true)
            .map(({ name }) => ({ namespace, name })),
    };
}
/** Of several variables with one name, the last is in force. */
function hiddenValuesOf(inputs, isVariable) {
    const values = inputs.flatMap(({ reference, name, isSecret, data = new Map() }) => [...data]
        .filter(([key]) => isVariable || key === ((0,data_access.textAt)(reference, 'valuesKey') || 'values.yaml'))
        .filter(([, value]) => isSecret || (0,encryption.isEncrypted)(value))
        .map(([key, value]) => ({ kind: isSecret ? 'Secret' : 'ConfigMap', name, key, value, isVariable })));
    return isVariable ? [...new Map(values.map((each) => [each.key, each])).values()] : values;
}

;// CONCATENATED MODULE: ./src/tools/flux/kustomization-source.ts













const LACKS_VARIABLE = { failure: 'it needs a variable that only the cluster has', notRendered: true };
/** A directory as kustomize-controller builds it for one Kustomization. `isGuess` says that a variable may mean it. */
function kustomizationSource(object, { path, ignore, isAssembled = false, locality, repository: named }, inputs, isGuess) {
    const { spec } = object;
    const repository = locality === 'remote' ? named : undefined;
    const overrides = overridesOf(spec);
    const ignoreMissingComponents = (0,data_access.at)(spec, 'ignoreMissingComponents') === true || isGuess;
    const isCertain = !!object.lineage && !isGuess && !isAssembled && kindOf((0,data_access.at)(spec, 'sourceRef')) === 'GitRepository';
    const wanted = { path, overrides, ignoreMissingComponents, ignore, isCertain };
    const written = mayHavePlaceholders(object) ? JSON.stringify(overrides) : '';
    const placeholders = [...written.matchAll(/(?<!\$)\$\{([_a-z]\w*)/gi)].map(([, name = '']) => name);
    const [variables, common] = [variablesOf(object, inputs, placeholders), commonMetadataOf(spec)];
    /** Tells a fault of the files from one of the object, and from what only the cluster has. */
    const blame = async (failure, context) => {
        if (placeholders.some((name) => failure.failure.includes(`\${${name}`)))
            return LACKS_VARIABLE;
        if (isAssembled && /no such file or directory|does not exist/.test(failure.failure))
            return { failure: 'it needs files that its source takes from elsewhere', notRendered: true };
        const isPlaced = failure.file !== undefined && context.tree.kind(failure.file) !== undefined;
        if (isPlaced && failure.file !== (0,kustomization.kustomizationIn)(context.tree, path))
            return failure;
        const bare = overridesNothing(overrides)
            ? failure
            : await build_build({ ...wanted, overrides: overridesOf({}) }, context, false);
        if ('failure' in bare && !bare.notRendered)
            return isPlaced ? failure : { failure: failure.failure };
        return isGuess ? LACKS_VARIABLE : { failure: failure.failure, file: object.file, line: object.line };
    };
    const render = async (context) => {
        const built = await build_build(wanted, context, variables !== undefined);
        if ('failure' in built && !built.notRendered)
            return blame(built, context);
        const substituted = variables ? await andThen(built, (manifests) => substitute(manifests, variables)) : built;
        return andThen(substituted, (manifests) => ({ manifests: withCommonMetadata(manifests, common) }));
    };
    const key = JSON.stringify(['flux', wanted, variables, common, isAssembled, repository]);
    const hidden = (variables?.values ?? []).flatMap(([name, value]) => (value === null ? name : placeholdersIn(value)));
    const inFields = placeholdersIn(JSON.stringify([written, common, overrides.components]));
    // As an object is written, a patch may yet give it variables.
    const known = { path, key, isGuess, ...(object.lineage && unknownsOf(object, inputs, [...hidden, ...inFields])) };
    if (!repository)
        return { render, traits: (tree) => traitsOf(spec, wanted, tree), ...known };
    return {
        ...known,
        readsNoFiles: true,
        async render({ sandbox }) {
            const fetched = await sandbox.remotes.repository(repository);
            if ('failure' in fetched)
                return fetched;
            const rendering = await render({ tree: fetched.tree, sandbox });
            // The file at fault is one of the other repository.
            return 'failure' in rendering ? { ...rendering, file: undefined, line: undefined } : rendering;
        },
        traits: () => traitsOf(spec, wanted),
    };
}
async function traitsOf(spec, { path, overrides }, tree) {
    const components = overrides.components.flatMap((component) => (0,file_tree.resolvePath)(path, component) ?? []);
    const own = tree && (await (0,names.traitsOfBuilds)(tree, [...(0,kustomize_directory.partsOf)(tree, path), ...components]));
    const [prefix, suffix] = [(0,data_access.textAt)(spec, 'namePrefix') ?? '', (0,data_access.textAt)(spec, 'nameSuffix') ?? ''];
    const baseName = (name) => {
        const rest = name.slice(name.startsWith(prefix) ? prefix.length : 0, name.endsWith(suffix) ? name.length - suffix.length : undefined);
        return own?.baseName(rest || name) ?? (rest || name);
    };
    return { baseName, namespace: (0,data_access.textAt)(spec, 'targetNamespace'), mayVary: false };
}

;// CONCATENATED MODULE: ./src/tools/flux/pruning.ts

const GROUP = 'kustomize.toolkit.fluxcd.io';
const SPARING = Object.entries({ prune: 'disabled', reconcile: 'disabled', ssa: 'Ignore' });
/** The Kustomization that a FluxInstance makes for its `sync` prunes. */
function pruningOfKustomization({ kind, spec }) {
    const prune = (0,data_access.at)(spec, 'prune');
    // Text here is a variable, which may well be true.
    const prunes = kind === 'FluxInstance' || prune === true || typeof prune === 'string';
    const policy = (0,data_access.textAt)(spec, 'deletionPolicy') ?? 'MirrorPrune';
    return {
        recreates: (0,data_access.at)(spec, 'force') === true,
        keeps(resource, isRemoved) {
            const [key, value] = SPARING.find(([name, setting]) => isMarked(resource, name, setting)) ?? [];
            if (key)
                return `it has ${GROUP}/${key}: ${value}`;
            if (isRemoved && (0,data_access.at)(spec, 'suspend') === true)
                return 'the Kustomization is suspended';
            if (isRemoved && policy !== 'MirrorPrune')
                return policy === 'Orphan' ? 'deletionPolicy is Orphan' : undefined;
            return prunes ? undefined : 'prune is off';
        },
    };
}
/** An upgrade deletes what leaves the output, whatever the Kustomization that holds the release says. */
function pruningOfRelease({ spec }) {
    return {
        keeps({ annotations }, isRemoved) {
            if ((0,data_access.textAt)(annotations, 'helm.sh/resource-policy')?.trim().toLowerCase() === 'keep')
                return 'it has helm.sh/resource-policy: keep';
            if ((0,data_access.textAt)(annotations, 'helm.sh/hook'))
                return 'a hook is no part of its release';
            return isRemoved && (0,data_access.at)(spec, 'suspend') === true ? 'the HelmRelease is suspended' : undefined;
        },
    };
}
function isMarked({ labels, annotations }, key, value) {
    return [labels, annotations].some((map) => (0,data_access.textAt)(map, `${GROUP}/${key}`)?.toLowerCase() === value.toLowerCase());
}

;// CONCATENATED MODULE: ./src/tools/flux/sources.ts





/** Sources may include each other, in a circle too. */
const MOST_STEPS = 200;
/** Resolves the `sourceRef` of a Flux object, which names another object and not a path. */
class FluxSources {
    find;
    generators;
    origin;
    constructor(find, generators, origin) {
        this.find = find;
        this.generators = generators;
        this.origin = origin;
    }
    async resolve(reference, namespace, written) {
        const found = await this.step(reference, namespace, (0,deployment_deployer.fromRoot)(written) ?? written, { left: MOST_STEPS });
        const keyOf = ({ path, ignore, locality }) => JSON.stringify([path, ignore, locality === 'foreign', locality === 'remote']);
        return [...new Map(found.map((each) => [keyOf(each), each])).values()];
    }
    async step(reference, namespace, path, budget) {
        if (budget.left-- <= 0)
            return [];
        const kind = kindOf(reference);
        if (kind === 'ExternalArtifact')
            return this.inArtifact((0,data_access.textAt)(reference, 'name'), path, budget);
        if (kind === 'HelmRepository')
            return [];
        // An image or a bucket may well be filled from this repository, but nothing here says so.
        if (kind !== 'GitRepository')
            return path === '.' ? [] : [{ path, locality: 'likely', isPushed: true }];
        const sources = await this.find(reference, namespace);
        if (sources.length === 0)
            return [{ path, locality: 'likely' }];
        const own = sources.map((source) => this.inRepository(source, path));
        const isCertain = own.every(({ locality, isAssembled }) => locality === 'local' && !isAssembled);
        const found = own.map((each) => (isCertain ? each : inDoubt(each)));
        for (const source of sources) {
            for (const include of (0,data_access.listAt)(source.spec, 'include')) {
                const name = (0,data_access.textAt)(include, 'repository', 'name');
                const [start, end] = [(0,data_access.textAt)(include, 'fromPath') ?? '.', (0,data_access.textAt)(include, 'toPath') ?? name ?? '.'];
                const mapped = remap(path, (0,deployment_deployer.fromRoot)(end) ?? '.', (0,deployment_deployer.fromRoot)(start) ?? '.');
                const included = mapped === undefined ? [] : await this.step({ name }, source.namespace, mapped, budget);
                found.push(...included.map((each) => ({ ...each, isAssembled: true })));
            }
        }
        return found;
    }
    inRepository({ spec, files }, path) {
        const ref = (key) => (0,data_access.textAt)(spec, 'ref', key);
        const url = (0,data_access.textAt)(spec, 'url');
        const isPinned = (ref('commit') ?? ref('semver') ?? ref('tag')) !== undefined;
        const revision = ref('commit') ?? ref('name') ?? ref('semver') ?? ref('tag') ?? ref('branch') ?? 'master';
        return {
            path,
            locality: isPinned ? 'remote' : this.origin.localityOf(url, ref('name') ?? ref('branch')),
            ignore: (0,data_access.textAt)(spec, 'ignore'),
            isAssembled: (0,data_access.listAt)(spec, 'include').length > 0,
            repository: url === undefined || `${url} ${revision}`.includes('${') ? undefined : { url, ref: revision },
            files,
        };
    }
    /** An ArtifactGenerator copies `@alias/from` to `@artifact/to`, so a path in the artifact is mapped back. */
    async inArtifact(name, path, budget) {
        const found = [];
        for (const { spec, namespace } of this.generators) {
            const artifacts = (0,data_access.listAt)(spec, 'artifacts').filter((artifact) => (0,data_access.textAt)(artifact, 'name') === name);
            for (const copy of artifacts.flatMap((artifact) => (0,data_access.listAt)(artifact, 'copy'))) {
                const [, alias, glob = ''] = /^@([^/]+)\/?(.*)$/s.exec((0,data_access.textAt)(copy, 'from') ?? '') ?? [];
                const to = (0,deployment_deployer.fromRoot)((0,data_access.textAt)(copy, 'to')?.replace(/^@artifact/, '') ?? '') ?? '.';
                const wildcard = glob.search(/[*?[{]/);
                const from = (0,deployment_deployer.fromRoot)(wildcard === -1 ? glob : (0,tree_paths.parentOf)(glob.slice(0, wildcard + 1))) ?? '.';
                const source = (0,data_access.listAt)(spec, 'sources').find((each) => (0,data_access.textAt)(each, 'alias') === alias);
                // As with cp, a directory that is named without a glob may land inside the destination.
                const ends = wildcard === -1 ? [(0,tree_paths.childOf)(to, (0,tree_paths.below)((0,tree_paths.parentOf)(from), from)), to] : [to];
                const mapped = ends.map((end) => remap(path, end, from)).find((each) => each !== undefined);
                const copied = mapped === undefined || !source ? [] : await this.step(source, namespace, mapped, budget);
                found.push(...copied.map((each) => ({ ...inDoubt(each), isAssembled: true })));
            }
        }
        return found;
    }
}
/** Whether the path is this repository's if it exists here. */
function mayBeLocal({ path, locality }) {
    return locality === 'local' || locality === 'likely' || (locality === 'mirror' && path !== '.');
}
function inDoubt(source) {
    return source.locality === 'local' ? { ...source, locality: 'likely' } : source;
}
/** Where `path` comes from if `from` is copied to `to`. A path above `to` holds all of `from`. */
function remap(path, to, from) {
    if ((0,file_tree.isWithin)(to, path))
        return from;
    return (0,file_tree.isWithin)(path, to) ? (0,tree_paths.childOf)(from, (0,tree_paths.below)(to, path)) : undefined;
}

;// CONCATENATED MODULE: ./src/tools/flux/link-kustomization.ts















const SHARED = /(^|\/)_?(bases?|common|components?|shared)$/;
function linkKustomization(deployer, kustomization, ignoreFiles) {
    const { builder } = deployer;
    const { object, sources, inputs } = kustomization;
    const { spec } = object;
    const directories = sources
        .map((source) => (source.isPushed ? { ...source, path: pushedPath(builder, object, source.path) } : source))
        .flatMap((source) => likelyDirectories(deployer, object, source).map((path) => ({ source, path })));
    for (const { source, path } of directories) {
        const target = deployer.unitAt(path, 'kustomize') ?? deployer.plainUnit(path);
        const [isGuess, isIgnored] = [path !== source.path, sourceIgnore(ignoreFiles, source.ignore)];
        deployer.deploy(object, path, target, (unit) => {
            if (target.type === 'directory')
                readManifests(builder, unit, target.path, isIgnored);
            const optional = (0,data_access.at)(spec, 'ignoreMissingComponents') === true || isGuess;
            const components = deployer.addComponents(unit, object, path, (0,data_access.textsAt)(spec, 'components'), optional);
            const isLeftOut = (file) => !!builder.tree.kind(file) && isIgnored(file);
            if (ignoreFiles.size > 0 && [...(0,deployment_readers.closureOf)(unit.uses)].some(({ files }) => files.some(isLeftOut)))
                unit.files.push(...ignoreFiles.keys());
            for (const file of inputs.flatMap(({ files }) => files))
                builder.read(unit, file);
            return {
                pruning: pruningOfKustomization(object),
                destination: destinationOf(object),
                source: kustomizationSource(object, { ...source, path: target.path }, inputs, isGuess),
                components,
                targetNamespace: (0,data_access.textAt)(spec, 'targetNamespace'),
            };
        });
    }
    if (directories.length === 0)
        linkElsewhere(deployer, kustomization);
}
/** Of several directories that a variable may mean, one that is only a part of the others is not meant, nor is a chart. */
function likelyDirectories(deployer, object, { path, locality }) {
    const fitting = deployer.directories(object, path, locality);
    if (fitting.length < 2)
        return fitting;
    const parts = [...(0,deployment_readers.closureOf)(fitting.flatMap((each) => deployer.unitAt(each, 'kustomize')?.uses ?? []))];
    const isShared = (each) => SHARED.test(each) && parts.some((part) => (0,file_tree.isWithin)(part.path, each));
    return fitting.filter((each) => !isShared(each) && deployer.unitAt(each, 'kustomize', 'helm')?.type !== 'helm');
}
/** An artifact counts as pushed from the topmost directory above its Kustomization that has the path. */
function pushedPath({ tree }, { file }, path) {
    const candidates = (0,tree_paths.ancestorsOf)(file).map((root) => (0,tree_paths.childOf)(root, path));
    return candidates.findLast((candidate) => (0,file_tree.isDirectory)(tree, candidate)) ?? path;
}
/** A Kustomization whose path is no directory of this repository. As it is written, it may be a mere patch. */
function linkElsewhere(deployer, { object, sources, inputs }) {
    const source = sources.find((each) => !mayBeLocal(each)) ?? sources[0];
    const isInSubmodule = !!source && mayBeLocal(source) && !!(0,submodules.submoduleOf)(deployer.builder.tree, source.path);
    if (!object.lineage && !isInSubmodule && (!source || mayBeLocal(source)))
        return;
    const lacking = isInSubmodule ? undefined : whatIsLacking(source);
    deployer.deployRemote(object, (unit) => {
        for (const file of [...inputs, source ?? {}].flatMap(({ files = [] }) => files))
            deployer.builder.read(unit, file);
        if (source?.locality === 'local' || isInSubmodule)
            deployer.builder.read(unit, source.path);
        return {
            pruning: pruningOfKustomization(object),
            destination: destinationOf(object),
            source: source && !lacking
                ? kustomizationSource(object, isInSubmodule ? source : { ...source, locality: 'remote' }, inputs, false)
                : {
                    ...failingSource((0,tree_paths.parentOf)(object.file), lacking ?? UNKNOWN_SOURCE, object.fingerprint),
                    unknowns: placeholdersIn(source?.path ?? ''),
                },
            targetNamespace: (0,data_access.textAt)(object.spec, 'targetNamespace'),
        };
    });
}
const UNKNOWN_SOURCE = {
    failure: 'its source is an artifact, or one that only the cluster knows',
    notRendered: true,
};
function whatIsLacking(source) {
    if (source && (0,pattern.markVariables)(source.path).includes(pattern.UNKNOWN))
        return { failure: 'its path has a variable that only the cluster knows', notRendered: true };
    if (source?.locality === 'local')
        return { failure: `The path ${(0,phrases.quote)(source.path)} is no directory of the repository.` };
    return source?.repository ? undefined : UNKNOWN_SOURCE;
}
/** Flux writes a kustomization of every YAML file below, in which a directory that has its own is one resource. */
function readManifests(builder, unit, directory, isIgnored) {
    const isKept = (path) => !isIgnored(path) &&
        !(0,tree_paths.ancestorsOf)((0,tree_paths.parentOf)(path)).some((parent) => (0,file_tree.isWithin)(parent, directory) && builder.find('kustomize', parent));
    const covers = (path) => /\.ya?ml$/.test(path) && !builder.find('kustomize', (0,tree_paths.parentOf)(path)) && isKept(path);
    builder.readArea(unit, { directory, covers });
    builder.useUnitsIn(unit, [{ directory, covers: isKept }], 'kustomize');
    for (const link of builder.sources.specialPaths.filter((path) => (0,file_tree.isWithin)(path, directory) && isKept(path))) {
        const real = builder.sources.follow(link).path;
        const linked = real !== undefined && (0,file_tree.isDirectory)(builder.tree, real) ? builder.find('kustomize', real) : undefined;
        if (linked)
            unit.uses.push(linked);
    }
    for (const name of kustomization.KUSTOMIZATION_NAMES)
        unit.files.push((0,tree_paths.childOf)(directory, name));
    for (const parent of [directory, ...(0,tree_paths.ancestorsOf)(directory)])
        unit.files.push((0,tree_paths.childOf)(parent, IGNORE_FILE));
    unit.areas.push({ directory, covers: (path) => path.endsWith(`/${IGNORE_FILE}`) });
}

;// CONCATENATED MODULE: ./src/tools/flux/charts.ts



/** A `chartRef` to an artifact counts as a template for the chart at the artifact's root. */
async function chartsOf({ spec, namespace }, sources) {
    const reference = (0,data_access.at)(spec, 'chartRef');
    if (!reference)
        return (0,data_access.at)(spec, 'chart', 'spec') ? [templateOf((0,data_access.at)(spec, 'chart', 'spec'), namespace, [])] : [];
    if (kindOf(reference) !== 'HelmChart')
        return [templateOf({ chart: '.', sourceRef: reference }, namespace, [])];
    const named = await sources.find(reference, namespace);
    return named.map((chart) => templateOf(chart.spec, chart.namespace, chart.files));
}
function templateOf(spec, namespace, files) {
    const isPackaged = /^(GitRepository|Bucket)$/.test(kindOf((0,data_access.at)(spec, 'sourceRef')) ?? '');
    const waitsForVersion = isPackaged && ((0,data_access.textAt)(spec, 'reconcileStrategy') ?? 'ChartVersion') === 'ChartVersion';
    return {
        chart: (0,data_access.textAt)(spec, 'chart'),
        version: (0,data_access.textAt)(spec, 'version'),
        sourceRef: (0,data_access.at)(spec, 'sourceRef'),
        namespace,
        valuesFiles: [(0,data_access.textAt)(spec, 'valuesFile') ?? [], (0,data_access.textsAt)(spec, 'valuesFiles')].flat(),
        ignoreMissingValuesFiles: (0,data_access.at)(spec, 'ignoreMissingValuesFiles') === true,
        packaging: waitsForVersion ? (0,kubernetes_values.canonical)(spec) : undefined,
        files,
    };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__("node:crypto");
// EXTERNAL MODULE: ./src/tools/helm/template.ts + 2 modules
var helm_template = __webpack_require__("./src/tools/helm/template.ts");
// EXTERNAL MODULE: ./src/tools/helm/crds.ts
var helm_crds = __webpack_require__("./src/tools/helm/crds.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/post-render.ts
var post_render = __webpack_require__("./src/tools/kustomize/post-render.ts");
;// CONCATENATED MODULE: ./src/tools/flux/post-renderers.ts








const HOOK = /^\s+["']?helm\.sh\/hook["']?:/m;
function postRenderersOf(spec) {
    const steps = (0,data_access.listAt)(spec, 'postRenderers').map((entry) => overridesOf((0,data_access.at)(entry, 'kustomize')));
    return {
        steps: steps.filter((step) => !overridesNothing(step)),
        common: commonMetadataOf(spec),
        skipsHooks: (0,data_access.textAt)(spec, 'postRenderStrategy') === 'nohooks',
    };
}
/** The files of `crds/` are applied apart from the release, and so pass no post-renderer. */
async function postRendered(rendering, { steps, common, skipsHooks }, context) {
    if (steps.length + Object.keys(common).length === 0)
        return rendering;
    const result = await andThen(rendering, async (manifests) => {
        const { crds, templated } = (0,helm_crds.splitCrds)(manifests);
        const hooks = templated.filter((document) => skipsHooks && HOOK.test(document));
        let current = { manifests: joinDocuments(templated.filter((document) => !hooks.includes(document))) };
        for (const { patches, images } of steps)
            current = await (0,post_render.postRender)(current, { patches, images }, context);
        if ('failure' in current)
            return { ...current, failure: `A post-renderer fails: ${current.failure}` };
        // Without a source, what has lost its comments would seem to continue a file of `crds/`.
        const done = (0,kubernetes_manifests.documentsOf)(withCommonMetadata(current.manifests, common));
        return { manifests: joinDocuments([...crds, ...hooks, ...done.map((text) => `# Source: postRenderers\n${text}`)]) };
    });
    // What a patch misses may be in the part that is lacking.
    const isPartialBroken = 'failure' in result && result.partial && 'failure' in result.partial;
    return isPartialBroken && 'failure' in rendering && rendering.partial && !('failure' in rendering.partial)
        ? { ...result, partial: undefined }
        : result;
}

;// CONCATENATED MODULE: ./src/tools/flux/set-value.ts
/** Helm's own limit on the index of a list. */
const MOST_INDEX = 65_536;
const STEP = /((?:\\.|[^.[\\])+)|\[(\d+)\]/gs;
const ASSIGNMENT = /((?:\\.|[^=,\\])+)=(\{(?:\\.|[^}\\])*\}|(?:\\.|[^,\\])*)(?:,|$)/gsy;
/**
 * Does to `values` what `--set path=text` does, in place. Text in quotes stays a string. False where Helm would refuse
 * it, as with a comma that no further assignment follows.
 */
function setValue(values, path, text) {
    const isQuoted = /^(["']).*\1$/s.test(text);
    const line = `${path}=${isQuoted ? text.replace(/^["']+|["']+$/g, '') : text}`;
    const read = (item) => (isQuoted ? unescaped(item) : typed(unescaped(item)));
    let length = 0;
    for (const [whole, key = '', value = ''] of line.matchAll(ASSIGNMENT)) {
        const items = /^\{.*\}$/s.test(value) && value.slice(1, -1).split(/(?<!\\),/);
        if (!setLiteral(values, key, items ? items.map(read) : read(value)))
            return false;
        length += whole.length;
    }
    return length === line.length;
}
/** Puts `value` at a path such as `a.b[0].c`, in place. False where the path leads through something else. */
function setLiteral(values, path, value) {
    const steps = [...path.matchAll(STEP)].map(([, key, index]) => (key === undefined ? Number(index) : unescaped(key)));
    let holder = values;
    for (const [position, step] of steps.entries()) {
        const fits = typeof step === 'number' ? Array.isArray(holder) && step <= MOST_INDEX : isMap(holder);
        if (!fits || typeof holder !== 'object' || holder === null)
            return false;
        const next = steps[position + 1];
        const known = Object.hasOwn(holder, step) ? Reflect.get(holder, step) : undefined;
        const child = next === undefined ? value : (known ?? (typeof next === 'number' ? [] : {}));
        while (Array.isArray(holder) && holder.length < Number(step))
            holder.push(null);
        Object.defineProperty(holder, step, { value: child, enumerable: true, writable: true, configurable: true });
        holder = child;
    }
    return steps.length > 0;
}
function isMap(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
function unescaped(text) {
    return text.replace(/\\(.)/gs, '$1');
}
function typed(text) {
    if (/^(true|false)$/i.test(text))
        return text.toLowerCase() === 'true';
    if (/^null$/i.test(text))
        return null;
    return /^(0|[1-9]\d*|[-+]\d+)$/.test(text) && Number.isSafeInteger(Number(text)) ? Number(text) : text;
}

;// CONCATENATED MODULE: ./src/tools/flux/values.ts








/** Merges each `valuesFrom` in order, and then `values`. */
function valuesOf(spec, inputs) {
    const written = (0,inline_values.inlineValues)((0,data_access.at)(spec, 'values'));
    if (inputs.length === 0)
        return { yaml: written, isIncomplete: false, hasPlaceholders: false };
    const inline = readValues(written ?? '');
    let [values, isIncomplete, hasPlaceholders] = [{}, false, false];
    for (const { reference, name, isSecret, data } of inputs) {
        const [key, path] = [(0,data_access.textAt)(reference, 'valuesKey') || 'values.yaml', (0,data_access.textAt)(reference, 'targetPath')];
        const subject = `${(0,phrases.quote)(key)} of ${isSecret ? 'Secret' : 'ConfigMap'} ${(0,phrases.quote)(name)}`;
        const text = data?.get(key);
        if (text === undefined && (0,data_access.at)(reference, 'optional') === true) {
            isIncomplete ||= !data;
            continue;
        }
        if (data && text === undefined)
            return { failure: `valuesFrom names the key ${subject}, which has no such key.` };
        const isHidden = text === undefined || isSecret || (0,encryption.isEncrypted)(text);
        hasPlaceholders ||= isHidden;
        if (path) {
            // This shares the maps that only `inline` has, so the value is set in both and then wins, as it does in Flux.
            values = merged(values, inline ?? {});
            const isSet = isHidden || (0,data_access.at)(reference, 'literal') === true
                ? setLiteral(values, path, isHidden ? `\${${name}.${key}}` : text)
                : setValue(values, path, text);
            if (!isSet)
                return { failure: `Helm cannot set ${(0,phrases.quote)(path)} to the key ${subject}. It reads it as --set does.` };
        }
        else {
            const read = text === undefined ? undefined : readValues(text, isHidden ? { name, isSecret } : undefined);
            if (read)
                values = merged(values, read);
            else if (text === undefined || (0,encryption.isEncrypted)(text))
                isIncomplete = true;
            else
                return { failure: `The key ${subject} holds no YAML map of values.` };
        }
    }
    return { yaml: inline ? (0,inline_values.inlineValues)(merged(values, inline)) : written, isIncomplete, hasPlaceholders };
}
/** With `hidden`, secret and encrypted scalars become placeholders. Switches stay, since they decide what is rendered. */
function readValues(text, hidden) {
    if ('failure' in (0,resources.readResources)(text))
        return undefined;
    const root = (0,parse.parseDocuments)(text).find((document) => document.root)?.root;
    const values = root &&
        (0,kubernetes_values.valueOf)(root, (scalar, keys) => {
            const value = (0,kubernetes_values.kubernetesValue)(scalar);
            if (!hidden || value === null || value === '' || typeof value === 'boolean')
                return value;
            return hidden.isSecret || (0,encryption.isEncrypted)(scalar.text) ? `\${${[hidden.name, ...keys].join('.')}}` : value;
        });
    if (!isMap(values))
        return values === undefined || values === null ? {} : undefined;
    return Object.fromEntries(Object.entries(values).filter(([key]) => key !== 'sops' || !(0,encryption.isEncrypted)(text)));
}
/** Maps merge, and anything else is replaced. What only one side has is shared with it. */
function merged(weak, strong) {
    const over = Object.entries(strong).map(([key, value]) => {
        const under = (0,data_access.at)(weak, key);
        return [key, isMap(under) && isMap(value) ? merged(under, value) : value];
    });
    return { ...weak, ...Object.fromEntries(over) };
}

;// CONCATENATED MODULE: ./src/tools/flux/release-source.ts










const LONGEST_NAME = 53;
/** How Helm fails while it runs the templates, which values can cause. A template that does not parse is not among them. */
const VALUES_FAULT = /execution error|executing "|error calling|YAML parse error|has no kind|specifications of the schema/;
const SCHEMA_FAULT = /specifications of the schema/;
const LACKS_VALUES = { failure: 'it needs values that only the cluster has', notRendered: true };
function releaseNameOf({ spec, name = '' }) {
    const namespace = (0,data_access.textAt)(spec, 'targetNamespace');
    const whole = (0,data_access.textAt)(spec, 'releaseName') || (namespace ? `${namespace}-${name}` : name);
    // Helm takes no placeholder for a name.
    const valid = whole.replace(/\$\{(\w+)[^}]*\}+/g, (_, word) => word.toLowerCase().replaceAll('_', '-'));
    if (valid.length <= LONGEST_NAME)
        return valid;
    return `${valid.slice(0, 40)}-${(0,external_node_crypto_.createHash)('sha256').update(valid).digest('hex').slice(0, 12)}`;
}
function releaseNamespaceOf({ spec, namespace }) {
    return (0,data_access.textAt)(spec, 'targetNamespace') || namespace;
}
/** A chart as helm-controller renders it for one HelmRelease. `isTemplated` says that `${…}` is a placeholder there. */
function releaseSource(object, place, inputs, isTemplated) {
    const { spec } = object;
    const [values, after] = [valuesOf(spec, inputs), postRenderersOf(spec)];
    const given = 'failure' in values ? undefined : values;
    const files = place.defaultValueFiles ?? [];
    const knownFiles = files.filter((file) => !file.includes('${'));
    const release = {
        ...place,
        defaultValueFiles: knownFiles,
        values: given?.yaml,
        releaseName: releaseNameOf(object) || undefined,
        targetNamespace: releaseNamespaceOf(object),
        skipCrds: skipsCrds(spec),
        skipSchemaValidation: ['install', 'upgrade'].every((action) => (0,data_access.at)(spec, action, 'disableSchemaValidation') === true),
    };
    const isIncomplete = !!given?.isIncomplete || knownFiles.length < files.length;
    const hasPlaceholders = !!given?.hasPlaceholders || (isTemplated && !!given?.yaml?.includes('${'));
    const helm = (0,helm_template.helmSource)(release);
    const template = async (context) => {
        if ('failure' in values)
            return { ...values, file: object.file, line: object.line };
        const rendering = await helm.render(context);
        if (!('failure' in rendering) || rendering.notRendered || !VALUES_FAULT.test(rendering.failure))
            return rendering;
        // A placeholder is a value, so it is never the cause of one that is missing.
        if (!isIncomplete && (!hasPlaceholders || rendering.failure.includes('nil pointer')))
            return rendering;
        const lack = { ...LACKS_VALUES, said: rendering.failure };
        if (!SCHEMA_FAULT.test(rendering.failure))
            return lack;
        if (!isIncomplete && !blamesPlaceholder(rendering.failure, values.yaml))
            return rendering;
        const partial = await (0,helm_template.helmSource)({ ...release, skipSchemaValidation: true }).render(context);
        return 'failure' in partial ? lack : { ...lack, partial };
    };
    const installation = installationOf(object);
    const placeholders = placeholdersIn(JSON.stringify([release, after, installation]));
    const survivesNewChart = (0,data_access.textAt)(spec, 'upgrade', 'chartNameChangeStrategy') === 'InPlaceUpdate';
    const identity = [installation, survivesNewChart];
    return {
        ...helm,
        ...unknownsOf(object, inputs, placeholders),
        installation,
        survivesNewChart,
        key: JSON.stringify(['flux', helm.key, after, identity, isIncomplete, hasPlaceholders, given ? null : values]),
        async render(context) {
            const templated = await template(context);
            const chartName = chartNameIn(templated);
            return andThen(await postRendered(templated, after, context), (manifests) => ({ manifests, chartName }));
        },
    };
}
/** Helm heads each document with the path of its template, which starts with the chart's name. */
function chartNameIn(rendering) {
    if ('failure' in rendering)
        return rendering.partial && chartNameIn(rendering.partial);
    return /^# Source: ([^/\n]+)\//m.exec(rendering.manifests)?.[1];
}
/** helm-controller uninstalls a release when one of these changes. Placeholders stay, to be told from names. */
function installationOf(object) {
    const { spec, name = '', namespace } = object;
    const releaseName = (0,data_access.textAt)(spec, 'releaseName') || name;
    const storage = (0,data_access.textAt)(spec, 'storageNamespace') || namespace;
    return [releaseName.includes('${') ? releaseName : releaseNameOf(object), releaseNamespaceOf(object), storage].join(' ');
}
/** CRDs are installed unless that is turned off, and upgraded only where that is turned on. */
function skipsCrds(spec) {
    const install = (0,data_access.textAt)(spec, 'install', 'crds') ?? ((0,data_access.at)(spec, 'install', 'skipCRDs') === true ? 'Skip' : 'Create');
    return install === 'Skip' && ((0,data_access.textAt)(spec, 'upgrade', 'crds') ?? 'Skip') === 'Skip';
}
/** Whether a value that a schema refuses is or holds a placeholder. Helm 4 writes `at '/a/b':`, and Helm 3 `a.b:`. */
function blamesPlaceholder(message, values = '') {
    const blamed = [...message.matchAll(/- at '([^']*)':|^- ([^\s:]+):/gm)].map(([, pointer, dotted = '']) => (pointer ?? dotted.replace('(root)', '')).split(/[./]/).filter(Boolean).join('.'));
    const placeholders = [];
    const root = 'failure' in (0,resources.readResources)(values) ? undefined : (0,parse.parseDocuments)(values)[0]?.root;
    if (root)
        (0,kubernetes_values.valueOf)(root, ({ text }, keys) => text.includes('${') && placeholders.push(`.${keys.join('.')}.`));
    // A subchart's paths start at its own values, and `keys` has no indexes.
    const isBlamed = (path) => placeholders.some((each) => each.includes(`.${path}.`.replace(/(\.\d+)+\./g, '.')));
    return blamed.length === 0 || blamed.some(isBlamed);
}

;// CONCATENATED MODULE: ./src/tools/flux/link-release.ts







/** Links a HelmRelease whose chart is here. It is a part of the target that holds it, so its chart reaches that too. */
async function linkRelease(deployer, object, sources, cluster) {
    const { builder } = deployer;
    for (const template of await chartsOf(object, sources)) {
        const { chart, sourceRef, namespace, ignoreMissingValuesFiles: optional } = template;
        const inSource = (path) => sources.resolve(sourceRef, namespace, path);
        const files = (await Promise.all(template.valuesFiles.map(inSource))).flat().filter(mayBeLocal);
        const readValues = (unit) => files.flatMap(({ path, locality }) => deployer.readFiles(unit, object, '.', path, optional || locality !== 'local'));
        // A patch that sets only the value files of a release has no chart.
        if (chart === undefined && files.length > 0)
            readValues(deployer.holder(object));
        if (chart === undefined || !sourceRef)
            continue;
        for (const source of await inSource(chart)) {
            if (source.path.endsWith('.tgz') && mayBeLocal(source)) {
                builder.read(deployer.holder(object), source.path);
                readValues(deployer.holder(object));
                continue;
            }
            for (const path of deployer.directories(object, source.path, source.locality)) {
                const [holder, target] = [deployer.holder(object), deployer.unitAt(path, 'helm')];
                if (!target) {
                    holder.files.push((0,tree_paths.childOf)(path, 'Chart.yaml'));
                    continue;
                }
                const inputs = await namedInputsOf(object, cluster);
                readValues(holder);
                holder.uses.push(target);
                const place = {
                    path: target.path,
                    defaultValueFiles: files.map((file) => file.path),
                    ignoreMissingValueFiles: optional || source.isAssembled || path !== source.path,
                };
                deployer.deploy(object, path, target, (unit) => {
                    for (const file of [template, ...inputs].flatMap((each) => each.files))
                        builder.read(unit, file);
                    return {
                        valueFiles: readValues(unit),
                        releaseName: releaseNameOf(object),
                        targetNamespace: releaseNamespaceOf(object),
                        pruning: pruningOfRelease(object),
                        destination: destinationOf(object),
                        source: {
                            ...releaseSource(object, place, inputs, mayHavePlaceholders(object)),
                            packaging: template.packaging,
                        },
                    };
                });
            }
        }
    }
}

// EXTERNAL MODULE: ./src/tools/kustomize/references.ts
var references = __webpack_require__("./src/tools/kustomize/references.ts");
;// CONCATENATED MODULE: ./src/tools/flux/pathless.ts





/** One that is as it is written may yet get a path from a patch. One that has a lineage has had all its patches. */
function isPathless({ kind, spec, lineage }) {
    return kind === 'Kustomization' && !lineage && (0,data_access.textAt)(spec, 'path') === undefined;
}
/**
 * The Flux Kustomizations without a path that deploy the root: some build or deployment holds them and gives them
 * none. The builder must have all other deployments already. `written` are those of `objects` that no patch made.
 */
async function rootDeployers({ units, sources }, objects, written) {
    const pathless = objects.filter(isPathless);
    if (pathless.length === 0)
        return [];
    const readers = new deployment_readers.ReaderIndex(units);
    const users = new Map();
    for (const unit of units)
        for (const used of unit.uses)
            (0,multimap.append)(users, used, unit);
    const isWritten = new Set(written);
    const withPath = objects.filter((object) => object.kind === 'Kustomization' && (0,data_access.textAt)(object.spec, 'path') !== undefined);
    const isBuild = ({ type }) => type === 'kustomize';
    const builds = pathless.flatMap(({ file }) => readers.of(file, false)).filter(isBuild);
    const kustomizations = await sources.load(new Set(builds.map(({ file }) => file)), references.readKustomization);
    // A patch of defaults has a source and a made-up name, and so looks like a whole object.
    const isPatchOf = (unit, object) => {
        const { references = [] } = kustomizations.get(unit.file) ?? {};
        const naming = references.filter(({ path }) => (0,file_tree.resolvePath)(unit.path, path) === object.file);
        return isWritten.has(object) && naming.length > 0 && naming.every(({ role }) => role === 'file');
    };
    return pathless.filter((object) => {
        const givers = withPath.filter((other) => mayBeSame(object, other));
        const giving = new Set(givers.flatMap(({ file }) => readers.of(file, false)).filter(isBuild));
        for (const unit of giving)
            for (const user of users.get(unit) ?? [])
                if (isBuild(user))
                    giving.add(user);
        const patching = new Set(givers.filter((giver) => !isWritten.has(giver)).map(({ file }) => file));
        const gives = (unit) => giving.has(unit) || (unit.type === 'object' && patching.has(unit.file));
        // A patched object names its original's file, but does not hold it.
        const holders = new Set(readers.of(object.file, false).filter((unit) => isBuild(unit) || !unit.files.includes(object.file)));
        for (const unit of holders) {
            if (gives(unit) || isPatchOf(unit, object))
                continue;
            if (!users.has(unit))
                return true;
            for (const user of users.get(unit) ?? [])
                holders.add(user);
        }
        return holders.size === 0;
    });
}
/** One build cannot hold two objects of one name, so one of them patches the other. */
function mayBeSame(one, other) {
    return ['name', 'namespace'].every((key) => !one[key] || !other[key] || one[key] === other[key]);
}

;// CONCATENATED MODULE: ./src/tools/flux/link.ts









async function linkFlux(objects, context) {
    const { deployer, origin, written, clusterOf } = context;
    const { builder } = deployer;
    const ignoreFiles = await builder.sources.load(ignoreFilesIn(builder.tree), readIgnoreFile);
    const sourcesOf = sourcesByObject(objects, context);
    const link = async (object) => {
        const { kind, spec, namespace } = object;
        const [reference, path, sync] = [(0,data_access.at)(spec, 'sourceRef'), (0,data_access.textAt)(spec, 'path'), (0,data_access.at)(spec, 'sync')];
        if (kind === 'HelmRelease')
            await linkRelease(deployer, object, sourcesOf(object), clusterOf(object));
        else if (kind === 'Kustomization' && (reference ?? path)) {
            const sources = await sourcesOf(object).resolve(reference, namespace, path ?? '.');
            const inputs = await namedInputsOf(object, clusterOf(object));
            linkKustomization(deployer, { object, sources, inputs }, ignoreFiles);
        }
        else if (kind === 'FluxInstance' && sync && kindOf(sync) === 'GitRepository') {
            const [url, ref, start] = [(0,data_access.textAt)(sync, 'url'), (0,data_access.textAt)(sync, 'ref'), (0,data_access.textAt)(sync, 'path') ?? '.'];
            const repository = url === undefined ? undefined : { url, ref };
            const source = { path: (0,deployment_deployer.fromRoot)(start) ?? start, locality: origin.localityOf(url, ref), repository };
            linkKustomization(deployer, { object, sources: [source], inputs: [] }, ignoreFiles);
        }
    };
    for (const object of objects.filter((each) => !isPathless(each)))
        await link(object);
    for (const object of await rootDeployers(builder, objects, written))
        await link(object);
}
/** A reference means what the object's own cluster has, and only failing that whatever is written under the name. */
function sourcesByObject(objects, { origin, written, clusterOf }) {
    const [linked, asWritten] = [new SourceObjects(objects), new SourceObjects(written)];
    const generators = [...objects, ...written].filter(({ kind }) => kind === 'ArtifactGenerator');
    return (object) => {
        const cluster = object.lineage?.cluster;
        const find = async (reference, namespace) => {
            let found = linked.named(reference, namespace, cluster);
            if (found.length === 0 && cluster !== undefined)
                found = await sourcesIn(clusterOf(object), reference, namespace);
            return found.length > 0 ? found : asWritten.named(reference, namespace);
        };
        return new FluxSources(find, generators, origin);
    };
}

;// CONCATENATED MODULE: ./src/tools/flux/needs.ts



const SOURCES = 'source.toolkit.fluxcd.io';
/** What `flux bootstrap` calls its source, its Kustomization and their namespace. */
const BOOTSTRAP = 'flux-system';
const BOOTSTRAPPED = ['GitRepository', 'OCIRepository', 'Bucket', 'Kustomization'];
const CONSUMERS = ['Kustomization', 'HelmRelease', 'HelmChart'];
/** The objects that Flux looks up to reconcile one. A suspended one is not reconciled. */
function needsOf({ group, kind, namespace: own, spec }) {
    if (!CONSUMERS.includes(kind) || (0,data_access.at)(spec, 'suspend') === true)
        return [];
    const need = (role, reference, type = { group: SOURCES, kind: kindOf(reference) }) => {
        const [name, namespace] = [(0,data_access.textAt)(reference, 'name'), (0,data_access.textAt)(reference, 'namespace') || own];
        const isBuiltIn = name === BOOTSTRAP && (namespace ?? name) === name && BOOTSTRAPPED.includes(type.kind);
        return name ? [{ ...type, role, name, namespace, isBuiltIn }] : [];
    };
    const source = (0,data_access.at)(spec, 'chartRef') ?? (0,data_access.at)(spec, 'chart', 'spec', 'sourceRef') ?? (0,data_access.at)(spec, 'sourceRef');
    return [
        ...need('source', source),
        ...(0,data_access.listAt)(spec, 'dependsOn').flatMap((reference) => need('dependency', reference, { group, kind })),
        // A Secret that leaves the repository is often made by an operator instead.
        ...referencesIn({ spec })
            .filter((reference) => (0,data_access.textAt)(reference, 'kind') !== 'Secret')
            .flatMap((reference) => need('input', reference, { group: '', kind: 'ConfigMap' }).map((each) => ({
            ...each,
            isOptional: (0,data_access.at)(reference, 'optional') === true,
        }))),
    ];
}
/** Whether a controller may make the named object out of this one. A ResourceSet's names are templates. */
function mayMake({ kind, name, namespace, spec }, wanted) {
    if (kind === 'FluxInstance')
        return wanted.name === ((0,data_access.textAt)(spec, 'sync', 'name') ?? namespace);
    if (kind === 'HelmRelease')
        return wanted.kind === 'HelmChart' && wanted.name.endsWith(`-${name}`);
    if (kind === 'ArtifactGenerator') {
        const names = (0,data_access.listAt)(spec, 'artifacts').map((artifact) => (0,data_access.textAt)(artifact, 'name') ?? '');
        return wanted.kind === 'ExternalArtifact' && names.some((each) => each === wanted.name || each.includes('{'));
    }
    if (kind !== 'ResourceSet')
        return false;
    const isWanted = (resource) => {
        const made = (0,data_access.textAt)(resource, 'metadata', 'name') ?? '';
        return (0,data_access.textAt)(resource, 'kind') === wanted.kind && (made === wanted.name || made.includes('<<'));
    };
    return (0,data_access.listAt)(spec, 'resources').some(isWanted) || !!(0,data_access.textAt)(spec, 'resourcesTemplate')?.includes(wanted.kind);
}

// EXTERNAL MODULE: ./src/tools/controllers/objects.ts
var controllers_objects = __webpack_require__("./src/tools/controllers/objects.ts");
;// CONCATENATED MODULE: ./src/tools/flux/remote-releases.ts













const NO_SOURCE = { failure: 'only the cluster knows where its chart is', notRendered: true };
/** The objects that a HelmRelease names. */
function referencesOf(object) {
    const { kind, spec, namespace } = object;
    const isRelease = kind === 'HelmRelease';
    if (!isRelease && kind !== 'HelmChart')
        return [];
    const reference = (0,data_access.at)(spec, 'chartRef') ?? (0,data_access.at)(isRelease ? (0,data_access.at)(spec, 'chart', 'spec') : spec, 'sourceRef');
    const name = (0,data_access.textAt)(reference, 'name');
    const sources = SOURCE_KINDS.filter((each) => name !== undefined && each === kindOf(reference));
    return [
        ...sources.map((each) => ({
            kind: each,
            name,
            namespace: (0,data_access.textAt)(reference, 'namespace') ?? namespace,
            isSource: true,
        })),
        ...inputQueriesOf(object).map((query) => ({ ...query, isSource: false })),
    ];
}
/** The HelmReleases of a render whose chart is no directory of the repository. */
async function releasesIn(manifests, holder, context) {
    if (!manifests.includes('HelmRelease'))
        return [];
    const { cluster, origin } = context;
    const objects = ((0,controllers_objects.readManifests)(Buffer.from(manifests))?.objects ?? []).map((object) => ({
        ...object,
        namespace: object.namespace ?? holder.deployment?.targetNamespace,
        file: holder.file,
        line: undefined,
    }));
    const own = new SourceObjects(objects);
    const find = async (reference, namespace) => {
        const found = await sourcesIn(cluster, reference, namespace);
        return found.length > 0 ? found : own.named(reference, namespace);
    };
    const sources = new FluxSources(find, [], origin);
    const isTemplated = !holder.deployment || yieldsPlaceholders(holder.deployment.object);
    const releases = objects.filter(({ kind }) => kind === 'HelmRelease');
    const variants = [];
    for (const object of releases) {
        const { name = 'release', namespace, spec } = object;
        if (!(0,data_access.at)(spec, 'chartRef') && !(0,data_access.at)(spec, 'chart'))
            continue;
        const [template] = await chartsOf(object, sources);
        const place = template ? await locate(template, holder.source.path, sources, context) : NO_SOURCE;
        if (!place)
            continue;
        const isUnique = releases.every((other) => other === object || other.name !== name);
        variants.push({
            source: 'failure' in place
                ? failingSource(holder.source.path, place, object.fingerprint)
                : releaseSource(object, place, await namedInputsOf(object, cluster), isTemplated),
            file: holder.file,
            label: (isUnique ? name : `${namespace}-${name}`).replace(/[^\w.-]+/g, '-'),
            pruning: pruningOfRelease(object),
        });
    }
    return variants;
}
/** Undefined for a chart that the graph has as a deployment. `directory` is the one that holds the release. */
async function locate(template, directory, sources, { tree }) {
    const { chart, sourceRef, namespace } = template;
    const kind = kindOf(sourceRef);
    if (kind === 'ExternalArtifact')
        return undefined;
    if (chart === undefined || !sourceRef)
        return NO_SOURCE;
    const values = {
        defaultValueFiles: template.valuesFiles.map((file) => (0,deployment_deployer.fromRoot)(file) ?? file),
        ignoreMissingValueFiles: template.ignoreMissingValuesFiles,
    };
    if (kind === 'HelmRepository' || kind === 'OCIRepository') {
        const [source] = await sources.find(sourceRef, namespace);
        const remote = source && (kind === 'OCIRepository' ? chartOfImage(source.spec) : chartOfRepository(source.spec, template));
        return remote && !JSON.stringify(remote).includes('${') ? { ...values, path: directory, remote } : NO_SOURCE;
    }
    const paths = await sources.resolve(sourceRef, namespace, chart);
    for (const { path, locality } of paths.filter(mayBeLocal)) {
        const real = (await (0,symlinks.followSymlinks)(tree, path)).path ?? path;
        if (path.includes('${') || ((0,file_tree.isDirectory)(tree, real) && tree.kind((0,tree_paths.childOf)(real, 'Chart.yaml'))))
            return undefined;
        if (tree.kind(real) || locality === 'local')
            return { ...values, path };
    }
    const other = paths.find(({ repository, path }) => repository && !path.includes('${'));
    return other ? { ...values, path: other.path, remote: other.repository } : NO_SOURCE;
}
function chartOfRepository(spec, { chart, version }) {
    const repository = (0,data_access.textAt)(spec, 'url');
    return repository && chart ? { repository, name: chart, version } : undefined;
}
/** A digest beats a range, and that beats a tag. */
function chartOfImage(spec) {
    const { repository, name } = /^(?<repository>.+)\/(?<name>[^/]+)\/?$/.exec((0,data_access.textAt)(spec, 'url') ?? '')?.groups ?? {};
    const [digest, semver, tag] = ['digest', 'semver', 'tag'].map((key) => (0,data_access.textAt)(spec, 'ref', key) || undefined);
    return repository && name ? { repository, name, version: semver ?? tag ?? 'latest', digest } : undefined;
}

;// CONCATENATED MODULE: ./src/tools/flux/tool.ts




const flux = {
    controller: {
        owns: (group) => group.includes('fluxcd.'),
        deploys: (kind) => kind === 'Kustomization' || kind === 'FluxInstance',
        addressesOf({ kind, spec }) {
            if (kind === 'GitRepository')
                return [(0,data_access.textAt)(spec, 'url') ?? []].flat();
            return kind === 'FluxInstance' ? [(0,data_access.textAt)(spec, 'sync', 'url') ?? []].flat() : [];
        },
        link: linkFlux,
        needsOf: needsOf,
        mayMake: mayMake,
        referencesOf: referencesOf,
        releasesIn: releasesIn,
    },
};


/***/ })

};
