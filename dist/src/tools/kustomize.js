export const id = "src/tools/kustomize";
export const ids = ["src/tools/kustomize"];
export const modules = {

/***/ "./src/tools/kustomize/address.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ADDRESS: () => (/* binding */ ADDRESS),
/* harmony export */   kindsAt: () => (/* binding */ kindsAt),
/* harmony export */   remoteBaseAt: () => (/* binding */ remoteBaseAt)
/* harmony export */ });
/** Kustomize tries these as an address before it looks for a file of that name. */
const ADDRESS = /^([a-z][a-z\d+.-]*:|[\w.-]+@[\w.-]+[:/]|github\.com[/:])/i;
const GITHUB = /^(?:(?<scheme>https?|ssh):\/\/)?(?<user>[\w.-]+@)?github\.com(?:\/|:(?!\d+\/))/i;
const HOST = /^((https?|ssh):\/\/[^/]+\/|[\w.-]+@[\w.-]+[:/])/i;
/** Where a repository's name ends, in the order in which Kustomize tries them. */
const REPOSITORY = [/^(.*?_git\/[^/]+)(.*)/, /^(.+?)\/\/(.*)/, /^(.+?\.git)(\/.*|$)/, /^([^/]+\/[^/]+)(.*)/];
/** Undefined for an address that names no git repository on another machine. */
function remoteBaseAt(address) {
    const [place = '', ...query] = address.replace(/^git::/i, '').split('?');
    const github = GITHUB.exec(place);
    const written = (github ?? HOST.exec(place))?.[0];
    if (written === undefined)
        return undefined;
    const rest = place.slice(written.length);
    const [, repository, path = ''] = REPOSITORY.map((pattern) => pattern.exec(rest)).find(Boolean) ?? [];
    if (repository === undefined)
        return undefined;
    const { scheme = '', user } = github?.groups ?? {};
    const onGitHub = user || /ssh/i.test(scheme) ? `${user ?? 'git@'}github.com:` : 'https://github.com/';
    const parameters = new URLSearchParams(query.join('?'));
    const ref = parameters.get('ref') || parameters.get('version');
    return {
        url: (github ? onGitHub : written) + repository,
        ...(ref && { ref }),
        path: path.replace(/^\/+|\/+$/g, '') || '.',
    };
}
/** Kustomize asks any HTTP address for a file first. Where the address tells what it is, that request is spared. */
function kindsAt(address) {
    if (!/^https?:\/\//i.test(address))
        return ['base'];
    if (/\.(ya?ml|json)(\?|$)/.test(address) || !remoteBaseAt(address))
        return ['file'];
    return /^\w+:\/\/[^?]*(\/\/|\.git(\/|\?|$)|\/_git\/)|[?&](ref|version)=/.test(address) ? ['base'] : ['base', 'file'];
}


/***/ }),

/***/ "./src/tools/kustomize/build.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  buildKustomization: () => (/* binding */ buildKustomization),
  kustomizeSource: () => (/* binding */ kustomizeSource)
});

// EXTERNAL MODULE: ./src/deployment/submodules.ts
var submodules = __webpack_require__("./src/deployment/submodules.ts");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
// EXTERNAL MODULE: ./src/tree/memory-tree.ts
var memory_tree = __webpack_require__("./src/tree/memory-tree.ts");
// EXTERNAL MODULE: ./src/tree/symlinks.ts
var symlinks = __webpack_require__("./src/tree/symlinks.ts");
// EXTERNAL MODULE: ./src/tools/helm/capabilities.ts
var capabilities = __webpack_require__("./src/tools/helm/capabilities.ts");
// EXTERNAL MODULE: ./src/kubernetes/members.ts
var members = __webpack_require__("./src/kubernetes/members.ts");
// EXTERNAL MODULE: ./src/kubernetes/values.ts
var values = __webpack_require__("./src/kubernetes/values.ts");
// EXTERNAL MODULE: ./src/tree/paths.ts
var paths = __webpack_require__("./src/tree/paths.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/kustomization.ts
var kustomization = __webpack_require__("./src/tools/kustomize/kustomization.ts");
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__("./node_modules/yaml/dist/index.js");
// EXTERNAL MODULE: ./src/yaml/documents.ts
var documents = __webpack_require__("./src/yaml/documents.ts");
// EXTERNAL MODULE: ./src/yaml/node.ts
var yaml_node = __webpack_require__("./src/yaml/node.ts");
;// CONCATENATED MODULE: ./src/tools/kustomize/rewrite.ts




function kustomizeYaml(data) {
    return (0,dist.stringify)(data, { version: '1.1', lineWidth: 0, aliasDuplicateObjects: false });
}
/** A kustomization, whose entries are the items of its lists, or a file whose entries are plugin configurations. */
function rewritten(bytes, isKustomization, replacements) {
    const isKept = (written) => {
        const { start, end } = (0,yaml_node.dealias)(written) ?? written;
        return !replacements.some(({ reference: { offset }, path }) => !path && start <= offset && offset < end);
    };
    const read = (scalar) => {
        const own = replacements.filter(({ reference }) => reference.offset === scalar.start);
        const replace = (text, { reference, path = '' }) => text.replaceAll(reference.path, () => path);
        return own.length > 0 ? own.reduce(replace, scalar.text) : (0,values.kubernetesValue)(scalar);
    };
    const { roots } = (0,documents.readDocuments)(bytes);
    if (!isKustomization)
        return roots
            .filter(isKept)
            .map((root) => kustomizeYaml((0,values.valueOf)(root, read)))
            .join('---\n');
    const fields = [...(0,yaml_node.entriesOf)(roots[0])].flatMap(([key, written]) => {
        const node = (0,yaml_node.dealias)(written) ?? written;
        if (node.type === 'list')
            return [[key, node.items.filter(isKept).map((item) => (0,values.valueOf)(item, read))]];
        return isKept(node) ? [[key, (0,values.valueOf)(node, read)]] : [];
    });
    return kustomizeYaml(Object.fromEntries(fields));
}

;// CONCATENATED MODULE: ./src/tools/kustomize/edit.ts






/** The file to write for an edit. Undefined where the kustomization does not parse, which Kustomize explains best. */
async function editedKustomization(tree, directory, edit) {
    const existing = kustomization.KUSTOMIZATION_NAMES.map((name) => (0,paths.childOf)(directory, name)).find((path) => tree.kind(path));
    const bytes = existing === undefined ? undefined : await tree.read((await (0,symlinks.followSymlinks)(tree, existing)).path ?? '');
    const root = bytes && (0,members.readRoots)(bytes.toString())?.[0];
    if (existing !== undefined && root?.type !== 'map')
        return undefined;
    const edited = await edit(root && (0,values.valueOf)(root), tree);
    if (typeof edited.failure === 'string')
        return edited;
    const text = kustomizeYaml(edited);
    return { path: existing ?? (0,paths.childOf)(directory, 'kustomization.yaml'), text };
}

// EXTERNAL MODULE: ./src/deployment/failure.ts
var failure = __webpack_require__("./src/deployment/failure.ts");
// EXTERNAL MODULE: ./src/yaml/parse.ts + 4 modules
var parse = __webpack_require__("./src/yaml/parse.ts");
// EXTERNAL MODULE: ./src/tools/helm/charts.ts
var helm_charts = __webpack_require__("./src/tools/helm/charts.ts");
// EXTERNAL MODULE: ./src/tools/helm/failure.ts
var helm_failure = __webpack_require__("./src/tools/helm/failure.ts");
;// CONCATENATED MODULE: ./src/tools/kustomize/failure.ts







/** What to do where the renderer's own advice is about a flag or a command that the user does not run. */
const REMEDIES = [
    [/must specify --enable-helm/, 'Set render.enable-helm in the configuration of the base branch.'],
    [
        /security; file .* is not in or below/,
        'Move the file, or set render.load-restrictor in the configuration of the base branch.',
    ],
    [/external plugins disabled|unable to load external plugin/, 'Plugins are off: list the target in render.skip.'],
];
const WAY_THERE = /^.*recursed accumulation of path '[^']*': /;
/** Faults of one file or chart, which no other part of the build can cause or mend. */
const SELF_CONTAINED = /no such file or directory|MalformedYAMLError|yaml: |missing (metadata\.name|kind)|invalid Kustomization|security; file|unable to run: 'helm /;
function isSelfContained(said) {
    return SELF_CONTAINED.test(said.replace(WAY_THERE, '').replace(/\.yaml\b/g, ''));
}
/** Makes Kustomize's message fit to show: without secrets, and placed on the file at fault. */
async function explainFailure(tree, layers, said) {
    const read = layers.flatMap((layer) => [layer.file, ...layer.reads.map(({ path }) => path)]);
    const directories = read.filter((path) => (0,file_tree.isDirectory)(tree, path));
    const charts = (await Promise.all(directories.map((path) => (0,helm_charts.readCharts)(tree, path)))).flat();
    const { files: inCharts, aliases } = (0,helm_failure.chartFiles)(tree, charts);
    const files = [...read, ...inCharts];
    const place = (0,helm_failure.templateAtFault)(tree, said, charts) ??
        (await (0,failure.syntaxErrorIn)(tree, said, files)) ??
        (await inLayers(tree, said, layers));
    const message = await (0,failure.showableMessage)(tree, causeOf(said), { files, aliases });
    const remedy = REMEDIES.find(([pattern]) => pattern.test(said))?.[1];
    return { failure: message + (remedy ? `\n${remedy}` : (0,helm_failure.helmRemedy)(said)), ...place };
}
/** Kustomize wraps the cause in one clause for each layer on its way there, and in its complaints about Helm's flags. */
function causeOf(said) {
    return said
        .replace(WAY_THERE, '')
        .replace(/^(Error: )+/, '')
        .replace(/\s*: unable to run: 'helm [^]*/, '');
}
/** How to know the node at fault where Kustomize names no file: a repeated key, or a patch that matches nothing. */
function culpritIn(said) {
    const repeated = /mapping key "(.+?)" already defined/.exec(said)?.[1];
    if (repeated !== undefined)
        return { roles: ['resource', 'file'], find: (root) => secondKey(root, repeated) };
    const [, kind, name] = /failed to find unique target for patch (\w+)\.[^/]*\/(\S+)\.[^.\s]+/.exec(said) ?? [];
    if (name === undefined)
        return undefined;
    const find = (root) => {
        const named = (0,yaml_node.valueAt)(root, 'metadata', 'name');
        return (0,yaml_node.textOf)((0,yaml_node.valueAt)(root, 'kind')) === kind && (0,yaml_node.textOf)(named) === name ? named : undefined;
    };
    return { roles: ['file'], find };
}
function secondKey(root, name) {
    let found;
    (0,yaml_node.walk)(root, (node) => {
        if (node.type === 'map')
            found ??= node.pairs.filter(({ key }) => (0,yaml_node.textOf)(key) === name)[1]?.key;
    });
    return found;
}
async function inLayers(tree, said, layers) {
    const textAt = async (file) => String((await tree.read(file)) ?? '');
    const lineAt = (text, offset) => text.slice(0, offset).split('\n').length;
    const culprit = culpritIn(said);
    const reads = layers.flatMap((layer) => layer.reads);
    for (const { path } of reads.filter(({ role }) => culprit?.roles.includes(role))) {
        const text = await textAt(path);
        const node = (0,parse.parseDocuments)(text).flatMap(({ root }) => (root && culprit?.find(root)) ?? [])[0];
        if (node)
            return { file: path, line: lineAt(text, node.start) };
    }
    // Kustomize names each directory as it descends, so the layer that it names last is the one that failed.
    const depth = (layer) => said.lastIndexOf(`'${layer.directory}'`);
    const [layer] = layers.toSorted((a, b) => depth(b) - depth(a));
    if (!layer)
        return undefined;
    const text = await textAt(layer.file);
    const tail = said.slice(Math.max(depth(layer), 0));
    for (const { 0: written, index } of text.matchAll(/[\w./-]+/g)) {
        const path = (0,file_tree.resolvePath)(layer.directory, written);
        if (path === undefined || path === layer.directory || kustomization.KUSTOMIZATION_NAMES.includes(written))
            continue;
        if (!tail.includes(`'${written}'`) && !tail.includes(`"${written}"`) && !tail.includes(path))
            continue;
        const isOwnFault = tree.kind(path) !== undefined && !/security;/.test(said);
        return isOwnFault ? { file: path } : { file: layer.file, line: lineAt(text, index) };
    }
    return { file: layer.file };
}

// EXTERNAL MODULE: ./src/text/multimap.ts
var multimap = __webpack_require__("./src/text/multimap.ts");
// EXTERNAL MODULE: ./src/tree/mounted-tree.ts
var mounted_tree = __webpack_require__("./src/tree/mounted-tree.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/layers.ts + 1 modules
var kustomize_layers = __webpack_require__("./src/tools/kustomize/layers.ts");
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__("node:crypto");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./src/secrets/mask-text.ts
var mask_text = __webpack_require__("./src/secrets/mask-text.ts");
// EXTERNAL MODULE: ./src/tree/chart-archive.ts
var chart_archive = __webpack_require__("./src/tree/chart-archive.ts");
// EXTERNAL MODULE: ./src/tools/helm/dependencies.ts
var dependencies = __webpack_require__("./src/tools/helm/dependencies.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/address.ts
var address = __webpack_require__("./src/tools/kustomize/address.ts");
;// CONCATENATED MODULE: ./src/tools/kustomize/remote-parts.ts













const PLUGIN = { failure: 'it needs a Kustomize plugin, and plugins are off', notRendered: true };
async function getPart(need, tree, sandbox) {
    const { reference, chartDirectory, submodule } = need;
    if (submodule !== undefined) {
        const files = await (0,submodules.submoduleFiles)(submodule, { tree, sandbox });
        return 'failure' in files ? files : { mount: { directory: submodule, tree: files } };
    }
    if (reference.role === 'plugin' || reference.role === 'known-plugin')
        return PLUGIN;
    if (chartDirectory !== undefined)
        return getChart(need, chartDirectory, tree, sandbox);
    const kinds = reference.role === 'file' ? ['file'] : (0,address.kindsAt)(reference.path);
    const base = kinds.includes('base') ? await getBase(need, sandbox) : undefined;
    if (base && !('failure' in base && kinds.includes('file')))
        return base;
    const file = await getFile(need, sandbox);
    return base && 'failure' in file ? base : file;
}
/** It lies beside the kustomization, where the load restrictor lets it be read, under the name that gives its key. */
async function getFile({ reference, layer }, { remotes }) {
    if (!/^https?:\/\//i.test(reference.path))
        return { failure: 'A remote file must have an HTTP address.' };
    const fetched = await remotes.file(reference.path);
    if ('failure' in fetched)
        return fetched;
    const path = `.remote-${digestOf(reference.path)}/${plainName(reference.path)}`;
    return { path, files: new Map([[(0,paths.childOf)(layer.directory, path), fetched.bytes]]) };
}
async function getBase({ reference, layer }, { remotes }) {
    const base = (0,address.remoteBaseAt)(reference.path);
    if (!base)
        return { failure: 'An address must name a file over HTTP, or a git repository over HTTP or SSH.' };
    const { path: written, ...repository } = base;
    const inside = (0,file_tree.resolvePath)('.', written);
    if (inside === undefined)
        return { failure: 'The path of a remote base leads out of its repository.' };
    const fetched = await remotes.repository(repository);
    if ('failure' in fetched)
        return fetched;
    const real = (await (0,symlinks.followSymlinks)(fetched.tree, inside)).path;
    if (real === undefined || !(0,kustomization.kustomizationIn)(fetched.tree, real))
        return { failure: `${(0,mask_text.maskCredentials)(base.url)} has no kustomization in ${inside} at ${base.ref ?? 'HEAD'}.` };
    const directory = `${kustomize_layers.REMOTE_BASES}/${plainName(base.url)}-${digestOf(JSON.stringify(repository))}`;
    const path = external_node_path_.posix.relative(`/${layer.directory}`, `/${directory}/${real}`);
    return { path: `./${path}`, mount: { directory, tree: fetched.tree } };
}
/** A chart goes where Kustomize looks before it pulls. One that is there may still lack its dependencies. */
async function getChart({ reference: { chart } }, directory, tree, sandbox) {
    const charts = await (0,helm_charts.readCharts)(tree, directory);
    if (!chart || charts.length > 0) {
        const { files, missing } = await (0,dependencies.remoteDependencies)(tree, charts, sandbox);
        return missing[0]?.reason ?? { files };
    }
    // Only with a version does the directory's name say what an earlier build pulled into it.
    const pulled = chart.version === undefined ? undefined : await sandbox.ignoredFiles?.(directory);
    if (pulled?.has((0,paths.childOf)(directory, 'Chart.yaml')))
        return { files: pulled };
    const fetched = await sandbox.remotes.chart(chart);
    if ('failure' in fetched)
        return fetched;
    const files = await (0,chart_archive.unpackChart)(fetched.archive, directory);
    return files ? { files } : { failure: `The chart ${chart.name} is not a packed chart of at most 100 MiB.` };
}
function digestOf(text) {
    return (0,external_node_crypto_.createHash)('sha256').update(text).digest('hex').slice(0, 12);
}
function plainName(url) {
    return (0,paths.nameOf)(url.replace(/\?.*/s, '')).replace(/[^\w.-]|^\.*$/g, '_');
}

;// CONCATENATED MODULE: ./src/tools/kustomize/graft.ts







/** How deep remote bases may name further ones. */
const MOST_ROUNDS = 16;
const HELM_OFF = { failure: 'it needs a remote chart, and render.enable-helm is off', notRendered: true };
/** `helm` is `never` for a controller that inflates no chart, so that Kustomize's own refusal stands. */
async function graftRemotes(start, directory, sandbox, helm) {
    let tree = start;
    const [fetched, rewrites, lacking] = [new Map(), new Map(), new Array()];
    const [mounts, charts] = [new Set(), new Set()];
    const isOpen = ({ chartDirectory, reference }) => chartDirectory === undefined ||
        (!charts.has(chartDirectory) &&
            (helm === 'on' || (helm === 'off' && !!reference.chart && !(0,file_tree.isDirectory)(tree, chartDirectory))));
    for (let round = 0; round < MOST_ROUNDS; round++) {
        const current = (0,memory_tree.withFiles)(tree, new Map([...fetched, ...rewrites]));
        const layers = await (0,kustomize_layers.readLayers)(current, directory);
        const [needs, [escape]] = [layers.needs.filter(isOpen), layers.escapes];
        if (escape)
            return { failure: escape.message, file: escape.file, line: escape.line };
        if (needs.length === 0)
            return { ...layers, tree, fetched, rewrites, lacking };
        const replacements = [];
        const get = async (need) => need.chartDirectory !== undefined && helm === 'off' ? HELM_OFF : getPart(need, current, sandbox);
        const parts = await Promise.all(needs.map(async (need) => ({ need, part: await get(need) })));
        for (const { need, part } of parts) {
            if ('failure' in part) {
                const failure = { ...part, file: need.file, ...(!rewrites.has(need.file) && { line: need.reference.line }) };
                if (!part.notRendered)
                    return failure;
                lacking.push(failure);
                replacements.push(need);
                continue;
            }
            charts.add(need.chartDirectory);
            for (const [path, bytes] of part.files ?? [])
                fetched.set(path, bytes);
            if (part.path !== undefined)
                replacements.push({ ...need, path: part.path });
            if (!part.mount || mounts.has(part.mount.directory))
                continue;
            mounts.add(part.mount.directory);
            tree = new mounted_tree.MountedTree(tree, part.mount.directory, part.mount.tree);
        }
        for (const [file, own] of (0,multimap.groupBy)(replacements, (each) => each.file)) {
            const isKustomization = own.some(({ layer }) => layer.file === file);
            rewrites.set(file, rewritten((await current.read(file)) ?? Buffer.of(), isKustomization, own));
        }
    }
    return { failure: `Its remote bases are nested more than ${MOST_ROUNDS} deep.` };
}

// EXTERNAL MODULE: ./src/tools/kustomize/names.ts
var names = __webpack_require__("./src/tools/kustomize/names.ts");
;// CONCATENATED MODULE: ./src/tools/kustomize/build.ts










/** A kustomization, as `kustomize build` renders it. */
function kustomizeSource(path) {
    return {
        path,
        key: JSON.stringify(['kustomize', path]),
        render: (context) => buildKustomization(path, context),
        traits: (tree) => (0,names.traitsOfBuilds)(tree, [path]),
    };
}
/** Plugins are off, and the program itself fetches nothing: what is remote comes through the sandbox. */
async function buildKustomization(path, given, options = {}) {
    const context = await (0,submodules.withSubmodules)([path], given);
    if ('failure' in context)
        return context;
    const { tree: written, sandbox } = context;
    const directory = (await (0,symlinks.followSymlinks)(written, path)).path ?? path;
    const files = new Map(options.files);
    const edited = options.edit && (await editedKustomization(written, directory, options.edit));
    if (edited && 'failure' in edited)
        return edited;
    if (edited)
        files.set(edited.path, edited.text);
    const tree = (0,memory_tree.withFiles)(written, files);
    const helm = options.enableHelm === false ? 'never' : (options.enableHelm ?? sandbox.options['enable-helm']) ? 'on' : 'off';
    const grafted = await graftRemotes(tree, directory, sandbox, helm);
    // A finding can lie only on a file of the repository.
    const placed = ({ file, line, ...failure }) => file !== undefined && tree.kind(file)
        ? { ...failure, file, line }
        : { ...failure, file: (0,kustomization.kustomizationIn)(tree, directory) };
    if ('failure' in grafted)
        return placed(grafted);
    const { layers, inputs, fetched, rewrites, lacking } = grafted;
    const [[top], [lack]] = [layers, lacking];
    if (!top)
        return { failure: `${directory} has no kustomization.yaml.` };
    const readable = (0,memory_tree.withFiles)(grafted.tree, fetched);
    const charts = grafted.needs.flatMap(({ chartDirectory }) => (helm === 'on' && chartDirectory) || []);
    const mayAsk = () => (0,capabilities.asksForApis)(readable, charts.flatMap((chart) => (0,file_tree.pathsUnder)(readable, chart)));
    const apis = charts.length > 0 ? await (0,capabilities.apiVersionsOf)(options, { tree: written, sandbox }, mayAsk) : [];
    const restrictor = options.loadRestrictor ?? sandbox.options['load-restrictor'];
    const flags = [
        ...(helm === 'on' ? ['--enable-helm'] : []),
        ...apis.map((api) => `--helm-api-versions=${api}`),
        ...(restrictor ? [`--load-restrictor=${restrictor}`] : []),
    ];
    const rendering = await (0,capabilities.withKubeVersion)(options.kubeVersion ?? sandbox.options['kube-version'], (version) => sandbox.run({
        program: 'kustomize',
        args: [
            'build',
            ...flags,
            ...(version && charts.length > 0 ? [`--helm-kube-version=${version}`] : []),
            `./${top.directory}`,
        ],
        tree: grafted.tree === tree ? written : grafted.tree,
        inputs,
        files: new Map([...files, ...fetched, ...rewrites]),
        startsOthers: helm === 'on',
    }));
    if (!('failure' in rendering))
        return lack ? { ...placed(lack), partial: rendering } : rendering;
    const said = rendering.failure;
    // This throws if it is helm that is missing, which is no fault of the target.
    if (said.includes("is 'helm' installed?"))
        await sandbox.run({ program: 'helm', args: ['version'], tree, inputs: [] });
    if (lack && !isSelfContained(said))
        return placed(lack);
    const fault = placed({ file: top.file, ...(await explainFailure(readable, layers, said)) });
    return lack ? { ...placed(lack), partial: fault } : fault;
}


/***/ }),

/***/ "./src/tools/kustomize/directory.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   directorySource: () => (/* binding */ directorySource),
/* harmony export */   hasKustomization: () => (/* binding */ hasKustomization),
/* harmony export */   partsOf: () => (/* binding */ partsOf)
/* harmony export */ });
/* harmony import */ var _deployment_submodules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/submodules.ts");
/* harmony import */ var _kubernetes_resources_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/kubernetes/resources.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _tree_symlinks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tree/symlinks.ts");
/* harmony import */ var _yaml_documents_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/documents.ts");
/* harmony import */ var _yaml_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/yaml/files.ts");
/* harmony import */ var _build_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/tools/kustomize/build.ts");
/* harmony import */ var _kustomization_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/tools/kustomize/kustomization.ts");
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/tools/kustomize/names.ts");










/** Plain manifests. `parts` gives the files to read and the kustomizations to build, and `options` what decides them. */
function directorySource(path, parts = partsOf, options) {
    return {
        path,
        key: JSON.stringify(['directory', path, options]),
        async render(given) {
            const context = await (0,_deployment_submodules_js__WEBPACK_IMPORTED_MODULE_0__.withSubmodules)([path], given);
            if ('failure' in context)
                return context;
            const directory = (await (0,_tree_symlinks_js__WEBPACK_IMPORTED_MODULE_3__.followSymlinks)(context.tree, path)).path;
            if (directory === undefined || !(0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_2__.isDirectory)(context.tree, directory))
                return { failure: `${path} is not a directory.` };
            return concatenate(parts(context.tree, directory), context);
        },
        traits: (tree) => (0,_names_js__WEBPACK_IMPORTED_MODULE_8__.traitsOfBuilds)(tree, parts(tree, path)),
    };
}
/** Every YAML file below a directory, in which a directory that has a kustomization stands for all that it holds. */
function partsOf(tree, directory) {
    const outermost = (file) => (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_9__.ancestorsOf)(file).findLast((path) => (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_2__.isWithin)(path, directory) && hasKustomization(tree, path));
    const parts = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_2__.pathsUnder)(tree, directory).flatMap((file) => outermost(file) ?? ((0,_yaml_files_js__WEBPACK_IMPORTED_MODULE_5__.isYamlPath)(file) ? file : []));
    return [...new Set(parts)];
}
async function concatenate(parts, context) {
    const documents = [];
    let lack;
    for (const part of parts) {
        const rendering = await (hasKustomization(context.tree, part)
            ? (0,_build_js__WEBPACK_IMPORTED_MODULE_6__.kustomizeSource)(part).render(context)
            : readManifestFile(context.tree, part));
        const isLacking = 'failure' in rendering && rendering.notRendered;
        if (isLacking)
            lack ??= rendering;
        const known = isLacking ? rendering.partial : rendering;
        if (known && 'failure' in known)
            return isLacking ? rendering : known;
        if (known)
            documents.push(known.manifests.replace(/(?<!\n)$/, '\n'));
    }
    const joined = { manifests: documents.join('---\n') };
    return lack ? { ...lack, partial: joined } : joined;
}
async function readManifestFile(tree, file) {
    const bytes = await tree.read((await (0,_tree_symlinks_js__WEBPACK_IMPORTED_MODULE_3__.followSymlinks)(tree, file)).path ?? '');
    if (!bytes)
        return { failure: `${file} leads to no file of the repository.`, file };
    const manifests = (0,_yaml_documents_js__WEBPACK_IMPORTED_MODULE_4__.textOrFailure)(bytes);
    if (typeof manifests !== 'string')
        return { failure: `${file} ${manifests.reason}.`, file };
    const read = (0,_kubernetes_resources_js__WEBPACK_IMPORTED_MODULE_1__.readResources)(manifests);
    return 'failure' in read ? { ...read, file } : { manifests };
}
/** A symlink counts too. */
function hasKustomization(tree, directory) {
    return _kustomization_js__WEBPACK_IMPORTED_MODULE_7__.KUSTOMIZATION_NAMES.some((name) => tree.kind((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_9__.childOf)(directory, name)) !== undefined);
}


/***/ }),

/***/ "./src/tools/kustomize/images.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   changedParts: () => (/* binding */ changedParts),
/* harmony export */   entriesProducing: () => (/* binding */ entriesProducing),
/* harmony export */   parseImage: () => (/* binding */ parseImage),
/* harmony export */   requiredParts: () => (/* binding */ requiredParts),
/* harmony export */   withChangedParts: () => (/* binding */ withChangedParts)
/* harmony export */ });
/* harmony import */ var _yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/go-field.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _kustomization_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/kustomize/kustomization.ts");
// What the entries of `images` do to an image reference.



const PARTS = ['newName', 'newTag', 'digest'];
function parseImage(reference) {
    const [, name = '', tag = '', digest = ''] = /^([^@]*?)(?::([^:/@]*))?(?:@(.*))?$/s.exec(reference) ?? [];
    return { name, tag, digest };
}
function partsOf(reference) {
    const { name, tag, digest } = parseImage(reference);
    return { newName: name, newTag: tag, digest };
}
/** The parts that differ, with their new values. */
function changedParts({ before, after }) {
    const [old, next] = [partsOf(before), partsOf(after)];
    return PARTS.filter((part) => old[part] !== next[part]).map((part) => [part, next[part]]);
}
/** The parts that an entry must name to make the change. A tag alone drops the digest, and a digest alone the tag. */
function requiredParts(change) {
    const next = partsOf(change.after);
    const changed = new Set(changedParts(change).map(([part]) => part));
    if (changed.has('newTag') || changed.has('digest'))
        changed.add('newTag').add('digest');
    return PARTS.filter((part) => changed.has(part) && next[part] !== '').map((part) => [part, next[part]]);
}
/** `written` with the changed parts replaced. Undefined if it supplies none of them, as entries override them all. */
function withChangedParts(written, change) {
    const [own, current, parts] = [partsOf(written), partsOf(change.before), changedParts(change)];
    if (!parts.some(([part]) => own[part] === current[part]))
        return undefined;
    const { newName, newTag, digest } = { ...own, ...Object.fromEntries(parts) };
    return `${newName}${newTag && `:${newTag}`}${digest && `@${digest}`}`;
}
/** The entries that may have produced a rendered image: those with its name, then those with another of its parts. */
function entriesProducing(kustomization, rendered) {
    const parts = partsOf(rendered);
    const entries = (0,_kustomization_js__WEBPACK_IMPORTED_MODULE_0__.imagesOf)(kustomization);
    const named = entries.filter(({ name, newName }) => ((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_1__.textOf)(newName) ?? parseImage(name).name) === parts.newName);
    const agreeing = entries.filter(({ node }) => PARTS.some((part) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_1__.textOf)((0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(node, part)) === parts[part]));
    return [...new Set([...named, ...agreeing])].map(({ node }) => node);
}


/***/ }),

/***/ "./src/tools/kustomize/json-patch.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   formatPointer: () => (/* binding */ formatPointer),
/* harmony export */   isListStep: () => (/* binding */ isListStep),
/* harmony export */   operationsOf: () => (/* binding */ operationsOf)
/* harmony export */ });
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/node.ts");

function operationsOf(patch) {
    return (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.itemsOf)(patch).map((node) => {
        const [op, path, from] = ['op', 'path', 'from'].map((key) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(node, key)));
        return { op, path: stepsOf(path), from: stepsOf(from), value: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(node, 'value') };
    });
}
function stepsOf(pointer) {
    const steps = pointer?.split('/').slice(1);
    return steps?.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}
function formatPointer(steps) {
    return steps.map((step) => `/${String(step).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}
/** A position in a list, or `-` for its end. */
function isListStep(step) {
    return /^(-|\d+)$/.test(step);
}


/***/ }),

/***/ "./src/tools/kustomize/kustomization.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GENERATOR_KEYS: () => (/* binding */ GENERATOR_KEYS),
/* harmony export */   KUSTOMIZATION_NAMES: () => (/* binding */ KUSTOMIZATION_NAMES),
/* harmony export */   affixesOf: () => (/* binding */ affixesOf),
/* harmony export */   commonMetadataOf: () => (/* binding */ commonMetadataOf),
/* harmony export */   generatorsOf: () => (/* binding */ generatorsOf),
/* harmony export */   imagesOf: () => (/* binding */ imagesOf),
/* harmony export */   isInline: () => (/* binding */ isInline),
/* harmony export */   isKustomizationFile: () => (/* binding */ isKustomizationFile),
/* harmony export */   kustomizationIn: () => (/* binding */ kustomizationIn),
/* harmony export */   listOf: () => (/* binding */ listOf),
/* harmony export */   namingOf: () => (/* binding */ namingOf),
/* harmony export */   patchesOf: () => (/* binding */ patchesOf),
/* harmony export */   pathIn: () => (/* binding */ pathIn),
/* harmony export */   replicasOf: () => (/* binding */ replicasOf)
/* harmony export */ });
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/go-field.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/node.ts");
// The fields of a kustomization, with their nodes. Each reader also takes what has the same fields, such as a Flux `spec`.




const KUSTOMIZATION_NAMES = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];
const GENERATOR_KEYS = { ConfigMap: 'configMapGenerator', Secret: 'secretGenerator' };
function isKustomizationFile(path) {
    return KUSTOMIZATION_NAMES.includes((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_1__.nameOf)(path));
}
function kustomizationIn(tree, directory) {
    return KUSTOMIZATION_NAMES.map((name) => (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_1__.childOf)(directory, name)).find((path) => (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.isRegularFile)(tree, path));
}
/** In the order in which Kustomize applies them. */
function patchesOf(root) {
    return listOf(root, 'patchesStrategicMerge', 'patches', 'patchesJson6902').map((node) => {
        const [file, inline] = node.type !== 'scalar'
            ? [(0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(node, 'path'), (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(node, 'patch')]
            : isInline(node)
                ? [undefined, node]
                : [node];
        return { node, target: (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(node, 'target'), path: pathIn(file), inline };
    });
}
function generatorsOf(root) {
    return ['ConfigMap', 'Secret'].flatMap((kind) => listOf(root, GENERATOR_KEYS[kind]).map((node) => ({
        ...named(node),
        kind,
        literals: listOf(node, 'literals'),
        envFiles: [...listOf(node, 'envs'), (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(node, 'env')].flatMap((item) => pathIn(item) ?? []),
    })));
}
function imagesOf(root) {
    return listOf(root, 'images').map((node) => ({ ...named(node), newName: (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(node, 'newName') }));
}
function replicasOf(root) {
    return listOf(root, 'replicas').map((node) => ({ ...named(node), count: (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(node, 'count') }));
}
/** What it sets in the names of all resources, by the key that sets it. */
function namingOf(root) {
    const [namespace, namePrefix, nameSuffix] = ['namespace', 'namePrefix', 'nameSuffix'].map((key) => (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(root, key));
    return { namespace, namePrefix, nameSuffix };
}
/** Of a kustomization, or of a transformer's configuration. */
function affixesOf(root) {
    const { namePrefix = (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(root, 'prefix'), nameSuffix = (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(root, 'suffix') } = namingOf(root);
    return { prefix: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)(namePrefix) ?? '', suffix: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)(nameSuffix) ?? '' };
}
/** The maps of labels and annotations that it gives to all resources, each with the key that holds it. */
function commonMetadataOf(root) {
    return [
        ...['commonLabels', 'commonAnnotations'].map((key) => ({ key, pairs: (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(root, key) })),
        ...listOf(root, 'labels').map((entry) => ({ key: 'labels', pairs: (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(entry, 'pairs') })),
    ];
}
function named(node) {
    return { node, name: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)((0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(node, 'name')) ?? '' };
}
/** Whether a string that could name a file is itself the YAML. */
function isInline(node) {
    return /\n.|: |^\s*[{[]/s.test((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)(node) ?? '') && !(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)(node)?.startsWith('{{');
}
function pathIn(node) {
    const text = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)(node)?.trim();
    return !text || (node?.type === 'scalar' && node.style === 'plain' && /^(~|null)$/.test(text)) ? undefined : text;
}
function listOf(node, ...keys) {
    return keys.reduce((all, key) => all.concat((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.itemsOf)((0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(node, key))), []);
}


/***/ }),

/***/ "./src/tools/kustomize/layers.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  REMOTE_BASES: () => (/* binding */ REMOTE_BASES),
  readLayers: () => (/* binding */ readLayers)
});

// EXTERNAL MODULE: ./src/deployment/remembered-files.ts
var remembered_files = __webpack_require__("./src/deployment/remembered-files.ts");
// EXTERNAL MODULE: ./src/deployment/submodules.ts
var submodules = __webpack_require__("./src/deployment/submodules.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
// EXTERNAL MODULE: ./src/tree/paths.ts
var paths = __webpack_require__("./src/tree/paths.ts");
// EXTERNAL MODULE: ./src/tree/symlinks.ts
var symlinks = __webpack_require__("./src/tree/symlinks.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/address.ts
var address = __webpack_require__("./src/tools/kustomize/address.ts");
// EXTERNAL MODULE: ./src/yaml/documents.ts
var documents = __webpack_require__("./src/yaml/documents.ts");
// EXTERNAL MODULE: ./src/yaml/node.ts
var yaml_node = __webpack_require__("./src/yaml/node.ts");
;// CONCATENATED MODULE: ./src/tools/kustomize/chart-options.ts


/**
 * Why the Helm options in a kustomization or generator must not be used. Kustomize puts a release's name on Helm's
 * command line as it is, and `configHome` is also where Helm looks for plugins.
 */
function unsafeChartOption(source) {
    if (source === undefined)
        return 'The options of its charts cannot be read.';
    let reason;
    for (const root of (0,documents.readDocuments)(source).roots) {
        (0,yaml_node.walk)(root, (node) => {
            // A generator's configuration may be written in a string.
            if (node.type === 'scalar' && node.text.includes('builtin') && node.style !== 'plain')
                reason ??= unsafeChartOption(node.text);
            for (const { key, value } of node.type === 'map' ? node.pairs : []) {
                const [name, text] = [(0,yaml_node.textOf)(key)?.toLowerCase(), (0,yaml_node.textOf)(value) ?? ''];
                if (name === 'releasename' && text.startsWith('-'))
                    reason ??= 'A releaseName must not start with "-".';
                if ((name === 'confighome' || name === 'helmhome') && text !== '')
                    reason ??= `Remove ${(0,yaml_node.textOf)(key)}, from which Helm would load plugins.`;
            }
        });
    }
    return reason;
}

// EXTERNAL MODULE: ./src/tools/kustomize/kustomization.ts
var kustomization = __webpack_require__("./src/tools/kustomize/kustomization.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/references.ts
var kustomize_references = __webpack_require__("./src/tools/kustomize/references.ts");
;// CONCATENATED MODULE: ./src/tools/kustomize/layers.ts










/** Holds a directory for each remote repository of a build. */
const REMOTE_BASES = '.remote-bases';
const referencesOf = (0,remembered_files.remembering)((bytes) => (0,kustomize_references.readKustomization)(bytes).references);
const known = new WeakMap();
/** All that `kustomize build` reads for a directory. */
function readLayers(tree, start) {
    const inTree = known.get(tree) ?? new Map();
    const layers = inTree.get(start) ?? findLayers(tree, start);
    known.set(tree, inTree.set(start, layers));
    return layers;
}
async function findLayers(tree, start) {
    const [layers, escapes, needs, inputs] = [[], [], [], new Set()];
    const follow = async (path) => {
        const followed = path === undefined ? undefined : await (0,symlinks.followSymlinks)(tree, path);
        for (const link of followed?.links ?? [])
            inputs.add(link);
        return followed?.path;
    };
    // Each directory, with the layer that takes its resources as plugin configurations, if one does.
    const directories = new Map();
    const enter = (directory, configures) => void directories.set(`${configures?.directory}\0${directory}`, { directory, configures });
    const visit = async (layer, file, references, configures) => {
        const chart = references.find(({ role }) => role === 'chart' || role === 'pulled-chart');
        const unsafe = chart && unsafeChartOption(await tree.read(file));
        if (unsafe)
            escapes.push({ file, line: chart.line, message: unsafe });
        for (const reference of references) {
            const { role, path: written, line } = reference;
            const isChart = role === 'chart' || role === 'pulled-chart';
            if (role === 'plugin' || role === 'known-plugin' || (!isChart && address.ADDRESS.test(written))) {
                needs.push({ layer, file, reference });
                continue;
            }
            const path = await follow((0,file_tree.resolvePath)(layer.directory, written));
            const submodule = path === undefined ? undefined : (0,submodules.submoduleOf)(tree, path);
            if (submodule !== undefined) {
                needs.push({ layer, file, reference, submodule });
                continue;
            }
            if (isChart && path !== undefined)
                needs.push({ layer, file, reference, chartDirectory: path });
            if (path === undefined || !(0,file_tree.isWithin)(path, reachOf(layer, (0,file_tree.isRegularFile)(tree, path)))) {
                const limit = (0,file_tree.isWithin)(layer.directory, REMOTE_BASES) ? 'remote base' : 'repository';
                escapes.push({ file, line, message: `${(0,phrases.quote)(written)} leads out of the ${limit}.` });
            }
            else if (!(0,file_tree.isRegularFile)(tree, path) && (role === 'resource' || role === 'config')) {
                enter(path, role === 'config' ? layer : configures);
            }
            else {
                inputs.add(path);
                const user = role === 'config' ? layer : role === 'resource' ? configures : undefined;
                if (layer.reads.some((read) => read.path === path && read.role === role) && file !== layer.file)
                    continue;
                layer.reads.push({ role, path });
                if (user)
                    await visit(user, path, (0,kustomize_references.readPluginConfigs)((await tree.read(path)) ?? '').references);
            }
        }
    };
    const root = await follow(start);
    if (root !== undefined)
        enter(root, undefined);
    for (const { directory, configures } of directories.values()) {
        for (const name of kustomization.KUSTOMIZATION_NAMES) {
            const file = await follow((0,paths.childOf)(directory, name));
            if (file === undefined || !(0,file_tree.isRegularFile)(tree, file))
                continue;
            const layer = { directory, file, reads: [] };
            layers.push(layer);
            inputs.add(file);
            await visit(layer, file, await referencesOf(tree, file), configures);
        }
    }
    return { layers, inputs: [...inputs], escapes, needs };
}
/** Whatever the load restrictor, a remote base reads only its own files, and bases of its own or a remote repository. */
function reachOf({ directory }, isFile) {
    if (!(0,file_tree.isWithin)(directory, REMOTE_BASES))
        return '.';
    return isFile ? directory : REMOTE_BASES;
}


/***/ }),

/***/ "./src/tools/kustomize/names.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   traitsOfBuilds: () => (/* binding */ traitsOfBuilds)
/* harmony export */ });
/* harmony import */ var _deployment_remembered_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/deployment/remembered-files.ts");
/* harmony import */ var _yaml_documents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/documents.ts");
/* harmony import */ var _kustomization_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/kustomize/kustomization.ts");
/* harmony import */ var _layers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/kustomize/layers.ts");




const affixesIn = (0,_deployment_remembered_files_js__WEBPACK_IMPORTED_MODULE_3__.remembering)((bytes) => /prefix|suffix/i.test(bytes.toString()) ? (0,_yaml_documents_js__WEBPACK_IMPORTED_MODULE_0__.readDocuments)(bytes).roots.map(_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.affixesOf) : []);
/** A base name is without each `namePrefix` and `nameSuffix` of the builds, and without those of their transformers. */
async function traitsOfBuilds(tree, directories) {
    const layers = (await Promise.all(directories.map((path) => (0,_layers_js__WEBPACK_IMPORTED_MODULE_2__.readLayers)(tree, path)))).flatMap((build) => build.layers);
    const files = layers.flatMap(({ file, reads }) => [
        file,
        ...reads.filter(({ role }) => role === 'config').map(({ path }) => path),
    ]);
    const affixes = [];
    for (const file of files)
        affixes.push(...(await affixesIn(tree, file)));
    const baseName = (name) => {
        let rest = name;
        for (const { prefix } of affixes)
            if (rest.startsWith(prefix))
                rest = rest.slice(prefix.length);
        for (const { suffix } of affixes)
            if (suffix && rest.endsWith(suffix))
                rest = rest.slice(0, -suffix.length);
        return rest || name;
    };
    const mayVary = layers.some(({ reads }) => reads.some(({ role }) => role === 'chart' || role === 'pulled-chart'));
    return { baseName, mayVary };
}


/***/ }),

/***/ "./src/tools/kustomize/post-render.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   postRender: () => (/* binding */ postRender)
/* harmony export */ });
/* harmony import */ var _tree_memory_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tree/memory-tree.ts");
/* harmony import */ var _build_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/kustomize/build.ts");


/**
 * Runs a kustomization's `fields`, such as `patches` and `images`, over what another program rendered. It can read no
 * file. A `partial` is treated as the whole would be, and any other failure is passed on.
 */
async function postRender(rendering, fields, context) {
    if ('failure' in rendering) {
        if (!rendering.partial || 'failure' in rendering.partial)
            return rendering;
        // What a patch misses may be in the part that is lacking.
        const partial = await postRender(rendering.partial, fields, context);
        return { ...rendering, partial: 'failure' in partial ? undefined : partial };
    }
    const built = await (0,_build_js__WEBPACK_IMPORTED_MODULE_1__.buildKustomization)('.', { ...context, tree: _tree_memory_tree_js__WEBPACK_IMPORTED_MODULE_0__.EMPTY_TREE }, {
        files: new Map([['rendered.yaml', rendering.manifests]]),
        edit: () => ({ ...fields, resources: ['rendered.yaml'] }),
    });
    return 'failure' in built ? { failure: built.failure } : { ...rendering, ...built };
}


/***/ }),

/***/ "./src/tools/kustomize/precedence.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HASH_SUFFIX: () => (/* binding */ HASH_SUFFIX),
/* harmony export */   earlierNames: () => (/* binding */ earlierNames),
/* harmony export */   settersOf: () => (/* binding */ settersOf)
/* harmony export */ });
/* harmony import */ var _kustomization_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/kustomize/kustomization.ts");

/** The hash that a generator appends to a name. */
const HASH_SUFFIX = /-[2456789bcdfghkmt]{10}$/;
/** What is applied last, and so wins, comes first. All of a layer's setters win over the layers that it includes. */
function settersOf({ reads }, kustomization) {
    const files = (role, type) => reads.flatMap((read) => (read.role === role ? [{ type, file: read.path }] : [])).reverse();
    const inline = (0,_kustomization_js__WEBPACK_IMPORTED_MODULE_0__.patchesOf)(kustomization).flatMap(({ inline: text }) => text ? [{ type: 'inline-patch', text }] : []);
    return [
        { type: 'images' },
        { type: 'replicas' },
        ...inline.reverse(),
        ...files('file', 'patch'),
        { type: 'generators' },
        ...files('resource', 'resource'),
    ];
}
/** The names by which the layers may know a rendered resource: with and without each prefix, suffix and hash. */
function earlierNames(rendered, kustomizations) {
    const affixes = kustomizations.map(_kustomization_js__WEBPACK_IMPORTED_MODULE_0__.affixesOf);
    const names = new Set([rendered, rendered.replace(HASH_SUFFIX, '')]);
    for (const name of names) {
        for (const { prefix, suffix } of affixes) {
            if (name.startsWith(prefix) && name.endsWith(suffix))
                names.add(name.slice(prefix.length, name.length - suffix.length) || name);
        }
    }
    return names;
}


/***/ }),

/***/ "./src/tools/kustomize/references.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   generatorFiles: () => (/* binding */ generatorFiles),
/* harmony export */   readKustomization: () => (/* binding */ readKustomization),
/* harmony export */   readPluginConfigs: () => (/* binding */ readPluginConfigs)
/* harmony export */ });
/* harmony import */ var _kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/kubernetes/resource-id.ts");
/* harmony import */ var _yaml_documents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/documents.ts");
/* harmony import */ var _yaml_go_field_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/go-field.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _kustomization_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/kustomize/kustomization.ts");





function readKustomization(bytes) {
    return collect((0,_yaml_documents_js__WEBPACK_IMPORTED_MODULE_0__.readDocuments)(bytes), (root, add) => {
        const each = (key) => (0,_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.listOf)(root, key);
        for (const key of ['resources', 'bases', 'components'])
            for (const item of each(key))
                add('resource', item);
        for (const item of ['generators', 'transformers', 'validators'].flatMap(each)) {
            if (!(0,_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.isInline)(item))
                add('config', item);
            else
                for (const { role, path, chart } of readPluginConfigs((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)(item) ?? '').references)
                    add(role, item, path, chart);
        }
        for (const item of ['crds', 'configurations', 'patchesStrategicMerge'].flatMap(each))
            addFile(item, add);
        for (const item of ['patches', 'patchesJson6902', 'replacements'].flatMap(each))
            addFile(item.type === 'scalar' ? item : (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_3__.fieldOf)(item, 'path'), add);
        addFile((0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_3__.fieldOf)((0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_3__.fieldOf)(root, 'openapi'), 'path'), add);
        for (const item of ['configMapGenerator', 'secretGenerator'].flatMap(each))
            addGenerator(item, add);
        const home = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_3__.fieldOf)((0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_3__.fieldOf)(root, 'helmGlobals'), 'chartHome'));
        for (const item of ['helmCharts', 'helmChartInflationGenerator'].flatMap(each))
            addChart(item, home, add);
    });
}
/** The references in a file of generator, transformer or validator configurations. */
function readPluginConfigs(source) {
    return collect((0,_yaml_documents_js__WEBPACK_IMPORTED_MODULE_0__.readDocuments)(source), (root, add) => {
        for (const config of (0,_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_4__.resourcesIn)(root))
            addPlugin(config, add);
    });
}
function collect({ roots, lineOf, failure }, visit) {
    const references = [];
    const add = (role, node, path = (0,_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.pathIn)(node), chart) => {
        if (node && path !== undefined)
            references.push({ role, path, line: lineOf(node), offset: node.start, ...(chart && { chart }) });
    };
    for (const root of roots)
        visit(root, add);
    return { component: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_3__.fieldOf)(roots[0], 'kind')) === 'Component', references, failure };
}
function addPlugin(config, add) {
    const kind = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(config, 'kind')) ?? '';
    if (kind.toLowerCase() === 'ksops') {
        for (const source of [config, ...(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.itemsOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(config, 'secretFrom'))])
            addGenerator(source, add);
        return add('known-plugin', config, '');
    }
    if ((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(config, 'apiVersion')) !== 'builtin')
        return add('plugin', config, '');
    if (kind === 'ConfigMapGenerator' || kind === 'SecretGenerator')
        addGenerator(config, add);
    else if (kind === 'HelmChartInflationGenerator')
        addChart(config, undefined, add);
    else if (kind === 'ValueAddTransformer')
        addFile((0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_3__.fieldOf)(config, 'targetFilePath'), add);
    else if (kind.startsWith('Patch'))
        for (const item of [(0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_3__.fieldOf)(config, 'path'), ...(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.itemsOf)((0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_3__.fieldOf)(config, 'paths'))])
            addFile(item, add);
    else
        for (const item of (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.itemsOf)((0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_3__.fieldOf)(config, 'replacements')))
            addFile((0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_3__.fieldOf)(item, 'path'), add);
}
/** The files of one entry of `configMapGenerator` or `secretGenerator`. */
function generatorFiles(generator) {
    const files = [];
    addGenerator(generator, (_, node, path = (0,_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.pathIn)(node)) => path && files.push(path));
    return files;
}
function addGenerator(generator, add) {
    for (const item of (0,_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.listOf)(generator, 'files', 'binaryFiles'))
        add('file', item, (0,_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.pathIn)(item)?.replace(/^[^=]*=/, ''));
    for (const item of [...(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.itemsOf)((0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_3__.fieldOf)(generator, 'envs')), (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_3__.fieldOf)(generator, 'env')])
        add('file', item);
}
function addChart(chart, globalHome, add) {
    const text = (...keys) => keys.map((key) => (0,_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.pathIn)((0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_3__.fieldOf)(chart, key))).find(Boolean);
    const [name, version] = [text('name', 'chartName'), text('version', 'chartVersion')];
    const home = text('chartHome') ?? (globalHome || 'charts');
    const repository = text('repo', 'chartRepoUrl');
    if (name && repository) {
        // Kustomize looks for a copy here before it pulls.
        const copy = version ? `${home}/${name}-${version}/${name}` : `${home}/${name}`;
        add('pulled-chart', chart, copy, { repository, name, version });
    }
    else if (name)
        add('chart', chart, `${home}/${name}`);
    const values = [(0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_3__.fieldOf)(chart, 'valuesFile'), (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_3__.fieldOf)(chart, 'values')];
    for (const item of [...values, ...(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.itemsOf)((0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_3__.fieldOf)(chart, 'additionalValuesFiles'))])
        add('file', item);
}
function addFile(node, add) {
    if (node && !(0,_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.isInline)(node))
        add('file', node);
}


/***/ }),

/***/ "./src/tools/kustomize/tool.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  kustomize: () => (/* binding */ kustomize),
  plainManifests: () => (/* binding */ plainManifests)
});

// EXTERNAL MODULE: ./src/tree/paths.ts
var paths = __webpack_require__("./src/tree/paths.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/build.ts + 5 modules
var build = __webpack_require__("./src/tools/kustomize/build.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/directory.ts
var directory = __webpack_require__("./src/tools/kustomize/directory.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/kustomization.ts
var kustomization = __webpack_require__("./src/tools/kustomize/kustomization.ts");
// EXTERNAL MODULE: ./src/deployment/pattern.ts
var deployment_pattern = __webpack_require__("./src/deployment/pattern.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/references.ts
var references = __webpack_require__("./src/tools/kustomize/references.ts");
;// CONCATENATED MODULE: ./src/tools/kustomize/link.ts






const REMOTE = /^([a-z][a-z\d+]*:(:|\/\/)|[\w.-]+@[\w.-]+:|(github\.com|gitlab\.com|bitbucket\.org)[/:])|\.git\/\/|\?(ref|version)=/i;
/** Adds a unit for each kustomization. Charts must be in the builder already. */
async function linkKustomizations(builder) {
    const paths = builder.tree.paths.filter((path) => /(^|\/)(kustomization\.ya?ml|Kustomization)$/.test(path));
    const files = await builder.sources.load(paths, references.readKustomization);
    const defined = paths.flatMap((path) => {
        const file = files.get(path);
        return file ? { path, file, unit: link_define(builder, path) } : [];
    });
    for (const { path, file, unit } of defined) {
        if (file.component)
            unit.standalone = false;
        linkFile(builder, unit, path, file);
    }
    // Paths in a plugin's configuration start at the kustomization that uses it, wherever the configuration lies.
    const configured = defined.flatMap(({ path, unit }) => configFiles(builder, files, path).map((config) => [config, unit]));
    const configs = await builder.sources.load(new Set(configured.map(([path]) => path)), references.readPluginConfigs);
    for (const [path, unit] of configured)
        linkFile(builder, unit, path, configs.get(path));
}
function link_define(builder, file) {
    const directory = (0,paths.parentOf)(file);
    const other = builder.find('kustomize', directory);
    if (other)
        builder.note(other, 'broken', { file }, `Kustomize refuses a directory that also has ${(0,paths.nameOf)(other.file)}.`);
    const unit = other ?? builder.add('kustomize', directory, file);
    unit.files.push(builder.follow(unit, file) ?? file);
    // A list of changed files may hold the old name of a kustomization that was renamed.
    for (const name of kustomization.KUSTOMIZATION_NAMES)
        if (name !== (0,paths.nameOf)(file))
            unit.files.push((0,paths.childOf)(directory, name));
    return unit;
}
function linkFile(builder, unit, file, { references = [], failure } = {}) {
    if (failure)
        builder.widen(unit, 'unresolved', { file, line: failure.line }, `The file ${failure.reason}`);
    for (const reference of references)
        linkReference(builder, unit, reference, { file, line: reference.line });
}
function linkReference(builder, unit, { role, path: written }, place) {
    if (role === 'plugin')
        return builder.widen(unit, 'plugin', place, 'A plugin may read anything');
    if (role === 'known-plugin')
        return builder.note(unit, 'plugin', place, 'KSOPS is a plugin, so the files that it lists count as read.');
    const path = (0,file_tree.resolvePath)(unit.path, written);
    if (path !== undefined && (0,file_tree.isRegularFile)(builder.tree, path))
        return void unit.files.push(path);
    const base = role === 'resource' ? builder.find('kustomize', path) : undefined;
    if (base)
        return builder.include(unit, base);
    if (!builder.exists(path)) {
        if (role === 'pulled-chart')
            builder.read(unit, path);
        if (role === 'pulled-chart' || REMOTE.test(written))
            return builder.note(unit, 'remote', place, `A ${role === 'pulled-chart' ? 'chart' : 'resource'} is fetched from elsewhere.`);
        const pattern = (0,deployment_pattern.markVariables)(written);
        if (pattern.includes(deployment_pattern.UNKNOWN))
            return linkPattern(builder, unit, pattern, place);
        return builder.require(unit, unit.path, written, place);
    }
    const real = builder.follow(unit, path);
    if (real === undefined)
        return;
    if (builder.tree.kind(real) !== undefined)
        return void unit.files.push(real);
    const isChart = role === 'chart' || role === 'pulled-chart';
    const part = role === 'file' ? undefined : builder.find(isChart ? 'helm' : 'kustomize', real);
    if (part)
        return builder.include(unit, part);
    builder.read(unit, real);
    const expected = role === 'file' ? 'a file' : isChart ? 'a chart' : 'a kustomization';
    builder.note(unit, 'broken', place, `${(0,phrases.quote)(written)} is a directory, but not ${expected}.`);
}
function linkPattern(builder, unit, pattern, place) {
    const known = unit.areas.length;
    (0,deployment_pattern.readPattern)(builder, unit, unit.path, pattern, place);
    builder.useUnitsIn(unit, unit.areas.slice(known), 'kustomize');
}
/** The files that hold a kustomization's plugin configurations: those it names, and the resources of directories. */
function configFiles(builder, files, kustomization) {
    if (!files.get(kustomization)?.references.some(({ role }) => role === 'config'))
        return [];
    const named = (file, wanted) => (files.get(file)?.references ?? []).flatMap(({ role, path }) => {
        const resolved = role === wanted ? (0,file_tree.resolvePath)((0,paths.parentOf)(file), path) : undefined;
        return (resolved && builder.sources.follow(resolved).path) ?? [];
    });
    const found = new Set(named(kustomization, 'config'));
    for (const path of found) {
        const directory = builder.find('kustomize', path);
        if (directory)
            for (const resource of named(directory.file, 'resource'))
                found.add(resource);
    }
    return [...found].filter((path) => !(0,file_tree.isDirectory)(builder.tree, path));
}

;// CONCATENATED MODULE: ./src/tools/kustomize/tool.ts





const kustomize = {
    link: linkKustomizations,
    target: {
        type: 'kustomize',
        includesOverlays: true,
        yieldsObjects: true,
        variants(tree, path, deployments) {
            if (deployments.length > 0 || !(0,directory.hasKustomization)(tree, path))
                return [];
            return [
                { source: (0,build.kustomizeSource)(path), file: (0,kustomization.kustomizationIn)(tree, path) ?? (0,paths.childOf)(path, 'kustomization.yaml') },
            ];
        },
    },
};
const plainManifests = {
    target: {
        type: 'directory',
        variants(tree, path, deployments) {
            const [file] = deployments.length > 0 ? [] : (0,directory.partsOf)(tree, path);
            return file === undefined ? [] : [{ source: (0,directory.directorySource)(path), file }];
        },
    },
};


/***/ }),

/***/ "./src/tools/kustomize/transformers.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   transformersOf: () => (/* binding */ transformersOf)
/* harmony export */ });
/* harmony import */ var _yaml_go_field_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/go-field.ts");
/* harmony import */ var _kustomization_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/kustomize/kustomization.ts");


const WORKLOADS = ['Deployment', 'StatefulSet', 'ReplicaSet', 'ReplicationController'];
const IMAGES = ['spec', 'spec/template/spec', 'spec/jobTemplate/spec/template/spec'].flatMap((pod) => ['containers', 'initContainers'].map((list) => [...pod.split('/'), list, '0', 'image']));
const TRANSFORMERS = [
    { key: 'replicas', paths: [['spec', 'replicas']], kinds: WORKLOADS },
    { key: 'images', paths: IMAGES, kinds: [...WORKLOADS, 'DaemonSet', 'Job', 'CronJob', 'Pod'] },
    { key: 'namespace', paths: [['metadata', 'namespace']] },
    ...['namePrefix', 'nameSuffix'].map((key) => ({ key, paths: [['metadata', 'name']] })),
    ...Object.entries(_kustomization_js__WEBPACK_IMPORTED_MODULE_0__.GENERATOR_KEYS).map(([kind, key]) => ({ key, paths: [[]], kinds: [kind] })),
];
/** All of them, each with what the kustomization has for it. */
function transformersOf(kustomization) {
    return TRANSFORMERS.map((transformer) => ({ ...transformer, node: (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_1__.fieldOf)(kustomization, transformer.key) }));
}


/***/ })

};
