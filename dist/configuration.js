export const id = "configuration";
export const ids = ["configuration"];
export const modules = {

/***/ "./src/deployment/deployer.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Deployer: () => (/* binding */ Deployer),
/* harmony export */   fromRoot: () => (/* binding */ fromRoot),
/* harmony export */   isDeployablePath: () => (/* binding */ isDeployablePath)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:crypto");
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/text/multimap.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _yaml_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/files.ts");
/* harmony import */ var _go_glob_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/deployment/go-glob.ts");
/* harmony import */ var _pattern_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/deployment/pattern.ts");
/* harmony import */ var _readers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/deployment/readers.ts");









/** What Flux and Argo CD objects have in common: each names directories, and adds files of its own to them. */
class Deployer {
    builder;
    /** By the unit of the directory. */
    deployments = new Map();
    /** Those whose source is in another repository or in a registry. */
    remote = [];
    /** Units that whatever reads their file uses. */
    held = [];
    holders = new Map();
    constructor(builder) {
        this.builder = builder;
    }
    /** The unit for what an object reads on behalf of whichever target holds the object. */
    holder(object) {
        const known = this.holders.get(object);
        if (known)
            return known;
        const unit = this.builder.add('object', object.file, object.file, false);
        this.holders.set(object, unit);
        this.held.push(unit);
        return unit;
    }
    /** The directories that a path from the root can mean. */
    directories(object, written, locality) {
        const { builder } = this;
        const path = fromRoot((0,_pattern_js__WEBPACK_IMPORTED_MODULE_3__.markVariables)(written));
        if (!this.admits(object, path, locality))
            return [];
        if (path?.includes(_pattern_js__WEBPACK_IMPORTED_MODULE_3__.UNKNOWN))
            return this.widen(object, path);
        const real = path === undefined ? undefined : builder.sources.follow(path).path;
        if (path !== undefined && real !== undefined && (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.isDirectory)(builder.tree, real))
            return [path];
        if (locality === 'local')
            builder.require(this.holder(object), '.', path ?? written, object, 'a directory');
        else if (path !== undefined)
            builder.read(this.holder(object), path);
        return [];
    }
    /** Whether a source's path may be this repository's. A change below one that is in doubt gets a notice. */
    admits(object, path, locality) {
        if (locality !== 'mirror' && locality !== 'foreign')
            return locality !== 'remote';
        // Every repository has a root, so that path tells nothing.
        if (path === undefined || path === '.')
            return false;
        const { builder } = this;
        const named = path.includes(_pattern_js__WEBPACK_IMPORTED_MODULE_3__.UNKNOWN) ? (0,_pattern_js__WEBPACK_IMPORTED_MODULE_3__.fixedDirectory)(path) : path;
        if (named !== '.' && builder.exists(named)) {
            const unit = builder.add('object', object.file, object.file, false);
            unit.areas.push({
                directory: (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_5__.parentOf)(named),
                covers: (file) => (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.isWithin)(file, named) && !(0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_5__.isDocumentation)(file),
                guess: true,
            });
            const verdict = locality === 'mirror' ? 'It counts as a mirror of this one' : 'It counts as another repository';
            const message = `The source of this ${object.kind} has another name than this repository, yet ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_6__.quote)(named)} exists here. ${verdict}. To settle it, list all of this repository's names in scope.repositories.`;
            builder.note(unit, 'source', object, message);
        }
        return locality === 'mirror';
    }
    /** Records that `object` deploys `target`. `link` adds what the object itself brings, and describes it. */
    deploy(object, path, target, link) {
        const unit = this.builder.add('object', target.path, object.file, false);
        unit.uses.push(target);
        this.builder.follow(unit, path);
        (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_7__.append)(this.deployments, target, describe(object, unit, link(unit)));
        return unit;
    }
    /** Records that `object` deploys something remote. What `link` reads also reaches the target that holds the object. */
    deployRemote(object, link) {
        const unit = this.builder.add('object', (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_5__.parentOf)(object.file), object.file, false);
        this.remote.push(describe(object, unit, link(unit)));
        if (unit.files.length + unit.areas.length + unit.problems.length === 0)
            return;
        const holder = this.holder(object);
        holder.files.push(...unit.files);
        holder.areas.push(...unit.areas);
    }
    get all() {
        return [...[...this.deployments.values()].flat(), ...this.remote];
    }
    /** The kustomization or chart in a directory, whichever `types` names first. */
    unitAt(path, ...types) {
        const real = this.builder.sources.follow(path).path;
        return types.map((type) => this.builder.find(type, real)).find(Boolean);
    }
    /** The unit of a directory of plain manifests. It reads nothing itself, since each object chooses its own files. */
    plainUnit(path) {
        const { builder } = this;
        const real = builder.sources.follow(path).path ?? path;
        const files = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.pathsUnder)(builder.tree, real).filter((file) => !(0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_5__.isDocumentation)(file));
        const file = files.find((each) => (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_5__.parentOf)(each) === real && isDeployablePath(each)) ?? files[0] ?? `${real}/.`;
        return builder.find('directory', real) ?? builder.add('directory', real, file, false);
    }
    /** Reads a file, glob or path with variables from `directory`, and gives the existing files that it names. */
    readFiles(unit, object, directory, written, optional) {
        const { builder } = this;
        const reference = (0,_pattern_js__WEBPACK_IMPORTED_MODULE_3__.markVariables)(written);
        const path = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.resolvePath)(directory, reference);
        if (reference.includes(_pattern_js__WEBPACK_IMPORTED_MODULE_3__.UNKNOWN))
            (0,_pattern_js__WEBPACK_IMPORTED_MODULE_3__.readPattern)(builder, unit, directory, reference, object);
        else if (path !== undefined && (0,_go_glob_js__WEBPACK_IMPORTED_MODULE_8__.isGlob)(path) && !builder.exists(path)) {
            const area = (0,_go_glob_js__WEBPACK_IMPORTED_MODULE_8__.globArea)(path);
            builder.readArea(unit, area);
            return (0,_readers_js__WEBPACK_IMPORTED_MODULE_4__.filesIn)(builder.tree, area);
        }
        else if (optional)
            builder.read(unit, path);
        else
            builder.require(unit, directory, reference, object);
        return path !== undefined && !path.includes(_pattern_js__WEBPACK_IMPORTED_MODULE_3__.UNKNOWN) && (!optional || builder.exists(path)) ? [path] : [];
    }
    /** Adds Kustomize components to a deployment, and gives their directories. */
    addComponents(unit, object, path, written, optional) {
        return written.flatMap((reference) => {
            const component = this.builder.find('kustomize', this.builder.follow(unit, (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.resolvePath)(path, reference)));
            if (component)
                this.builder.include(unit, component);
            else if (!reference.includes('://')) {
                const known = unit.areas.length;
                this.readFiles(unit, object, path, reference, optional);
                this.builder.useUnitsIn(unit, unit.areas.slice(known), 'kustomize');
            }
            return component?.path ?? [];
        });
    }
    /**
     * A variable is taken for one directory where that gives a match, and for any depth otherwise. A path that is
     * nothing but variables adds no target: the kustomizations and charts that it could mean are targets already.
     */
    widen(object, pattern) {
        const { builder } = this;
        const message = `${(0,_pattern_js__WEBPACK_IMPORTED_MODULE_3__.showPattern)(pattern)} has a variable, so this ${object.kind} counts as deploying each directory that fits it.`;
        builder.note(this.holder(object), 'unresolved', object, message);
        if (pattern.replaceAll(_pattern_js__WEBPACK_IMPORTED_MODULE_3__.UNKNOWN, '').replaceAll('/', '') === '')
            return [];
        const fixed = (0,_pattern_js__WEBPACK_IMPORTED_MODULE_3__.fixedDirectory)(pattern);
        const files = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.pathsUnder)(builder.tree, fixed).filter((file) => isDeployablePath(file) && !file.startsWith('.'));
        const candidates = [...new Set(files.flatMap(_tree_paths_js__WEBPACK_IMPORTED_MODULE_5__.ancestorsOf))];
        const near = candidates.filter((0,_go_glob_js__WEBPACK_IMPORTED_MODULE_8__.compileGoGlob)(pattern.replace(/[*?[\\]/g, '\\$&').replace(/\0+/g, '*')));
        const fitting = near.length > 0 ? near : candidates.filter((0,_pattern_js__WEBPACK_IMPORTED_MODULE_3__.compilePattern)(pattern));
        const direct = new Set(files.map(_tree_paths_js__WEBPACK_IMPORTED_MODULE_5__.parentOf));
        return fitting.filter((path) => direct.has(path) || near.length > 0);
    }
}
/** Kustomize also reads a `Kustomization` that has no extension. */
function isDeployablePath(path) {
    return (0,_yaml_files_js__WEBPACK_IMPORTED_MODULE_2__.isManifestPath)(path) || (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_5__.nameOf)(path) === 'Kustomization';
}
/** Both controllers read `/x` and `./x` from the source's root. */
function fromRoot(path) {
    return (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.resolvePath)('.', `./${path}`);
}
function describe(object, unit, details) {
    const { file, line, kind, namespace, lineage } = object;
    const { instance, position = 0, destination, fingerprint = object.fingerprint, ...rest } = details;
    const home = lineage?.cluster ?? (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_5__.parentOf)(file);
    return {
        ...{ object, unit, file, line, kind, namespace, name: object.name, instance, path: unit.path },
        id: JSON.stringify([home, kind, namespace, object.name, instance, position]),
        cluster: destination ?? home,
        fingerprint: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(`${fingerprint}\0${details.source?.key}`).digest('base64'),
        valueFiles: [],
        components: [],
        ...rest,
    };
}


/***/ }),

/***/ "./src/environments/environments.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Environments: () => (/* binding */ Environments),
/* harmony export */   namePattern: () => (/* binding */ namePattern),
/* harmony export */   parseLayout: () => (/* binding */ parseLayout),
/* harmony export */   valuesFileSuffix: () => (/* binding */ valuesFileSuffix),
/* harmony export */   wordsOf: () => (/* binding */ wordsOf)
/* harmony export */ });
/* unused harmony export DEFAULT_ENVIRONMENTS */
/* harmony import */ var _text_regexp_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/regexp.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tree/paths.ts");


const DEFAULT_ENVIRONMENTS = ['dev', 'staging', 'prod'];
const DEFAULT_LAYOUT = 'clusters/<account>/<cluster>/<environment>';
const PLACEHOLDERS = ['<account>', '<cluster>', '<environment>'];
const PARENTS = new Set(['overlays', 'envs', 'environments']);
const USUAL_ENVIRONMENT = /-(development|test|testing|qa|uat|stage|stg|preprod|nonprod|prd|sandbox|integration|preview|demo|perf|dr)\d*-/;
/** The segments of a cluster layout. Throws for one that is malformed. */
function parseLayout(layout) {
    const segments = layout.split('/').filter((segment) => segment !== '' && segment !== '.');
    const placeholders = segments.filter((segment) => /[<>]/.test(segment));
    const valid = placeholders.every((word, index) => PLACEHOLDERS.includes(word) && placeholders.indexOf(word) === index);
    if (valid && placeholders.length > 0)
        return segments;
    throw new Error(`write a path in which ${PLACEHOLDERS.join(', ')} or some of them each stand for one directory`);
}
/** Tells from a path which environment, account and cluster it belongs to. */
class Environments {
    /** In the order of promotion. */
    names;
    layout;
    production;
    productionPatterns;
    known;
    located = new Map();
    constructor(names, production, layout = DEFAULT_LAYOUT) {
        this.names = names ?? DEFAULT_ENVIRONMENTS;
        this.layout = parseLayout(layout);
        this.production = production ?? ['prod', 'production', ...this.names.slice(-1)];
        this.productionPatterns = this.production.map(namePattern);
        this.known = new Set([...this.names, ...this.production].map(wordsOf));
    }
    /** `prod-eu` and `prod2` are production as `prod` is; `non-prod` and `pre-prod` are not. */
    isProduction(environment) {
        return environment !== undefined && this.productionPatterns.some((pattern) => environment.search(pattern) !== -1);
    }
    /** What is production never has the stage of a name that is not, whatever other words it holds. */
    stageOf(environment) {
        const isProduction = this.isProduction(environment);
        const name = [...this.names.toSorted((a, b) => b.length - a.length), ...this.production].find((each) => namePattern(each).test(environment) && (!isProduction || this.isProduction(each)));
        if (name === undefined)
            return undefined;
        return { name, position: this.names.includes(name) ? this.names.indexOf(name) : this.names.length - 1 };
    }
    /** What the cluster layout alone says of a directory. Undefined when it is not at or below an instance of it. */
    inLayout(directory) {
        const segments = directory.split('/');
        const fits = (part, index) => PLACEHOLDERS.includes(part) || part === segments[index];
        if (segments.length < this.layout.length || !this.layout.every(fits))
            return undefined;
        const [account, cluster, environment] = PLACEHOLDERS.map((word) => segments[this.layout.indexOf(word)]);
        return { environment, account, cluster };
    }
    locate(directory) {
        const location = this.located.get(directory) ?? this.locationOf(directory);
        this.located.set(directory, location);
        return location;
    }
    locationOf(directory) {
        const segments = directory.split('/');
        const named = segments.findLast((segment) => this.known.has(wordsOf(segment)));
        const laidOut = this.inLayout(directory);
        // In clusters/prod/apps/web, the depth fits the layout by chance.
        if (laidOut?.environment !== undefined && (named === undefined || this.resembles(laidOut.environment)))
            return laidOut;
        const environment = named ??
            segments.findLast((_, index) => PARENTS.has(segments[index - 1] ?? '')) ??
            segments.findLast((segment) => this.isProduction(segment));
        return { ...laidOut, environment };
    }
    /** The environment in a name such as `values-prod.yaml` or `prod.tfvars`. */
    ofValuesFile(path) {
        const environment = valuesFileSuffix(path) ?? /^(.+)\.tfvars(?:\.json)?$/i.exec((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_0__.nameOf)(path))?.[1];
        return environment !== undefined && this.resembles(environment) ? environment : undefined;
    }
    ofFile(path) {
        return this.ofValuesFile(path) ?? this.locate(path.slice(0, Math.max(path.lastIndexOf('/'), 0))).environment;
    }
    /** Whether a name such as `prod-eu` holds that of a known environment. */
    resembles(name) {
        const words = wordsOf(name);
        return [...this.known].some((known) => words.includes(known)) || this.isProduction(name);
    }
    /** Like `resembles`, but until the configuration lists the environments, any usual name will do. */
    isPlausible(name) {
        return this.resembles(name) || (this.names === DEFAULT_ENVIRONMENTS && USUAL_ENVIRONMENT.test(wordsOf(name)));
    }
    /** `development` and `dev-eu` stand for `dev`, and any production name for `prod`. */
    standsFor(name, environment) {
        if (this.isProduction(environment))
            return this.isProduction(name);
        return wordsOf(name).includes(wordsOf(environment).slice(0, -1));
    }
}
/** The `eu` of `values-eu.yaml`, be it a known environment or not. */
function valuesFileSuffix(path) {
    return /^values[-._](?!schema\.)(.+)\.ya?ml$/i.exec((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_0__.nameOf)(path))?.[1];
}
/** Finds an environment's name as a word of a text. It may be numbered, but not follow `non`, `not` or `pre`. */
function namePattern(name) {
    const word = name.split(/[-_.]/).map(_text_regexp_js__WEBPACK_IMPORTED_MODULE_1__.escapeRegExp).join('[-_.]');
    const end = /\d$/.test(name) ? '(?![a-z\\d])' : '(?![a-z])';
    return new RegExp(`(?<![a-z\\d]|(?<![a-z\\d])(?:non|not|pre)[-_.])${word}${end}`, 'gi');
}
/** "Prod_EU" gives "-prod-eu-", so that a search for whole words is a search for text. */
function wordsOf(name) {
    return `-${name.toLowerCase().replace(/[._]/g, '-')}-`;
}


/***/ }),

/***/ "./src/graph/unread.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   REACHES_NOTHING: () => (/* binding */ REACHES_NOTHING),
/* harmony export */   unreadFindings: () => (/* binding */ unreadFindings)
/* harmony export */ });
/* harmony import */ var _deployment_readers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/readers.ts");
/* harmony import */ var _text_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/glob.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _tools_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/index.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _deployable_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/graph/deployable.ts");







const REACHES_NOTHING = 'A changed manifest or Helm values file is read by no target, so the change deploys nothing. List it where it belongs, declare its reader under `scope.edges`, or list it under `scope.ignore`.';
const MOST_NAMED = 5;
const CANDIDATE = /\.(ya?ml(\.gotmpl)?|json)$/;
const HIDDEN = /(^|\/)\./;
/** Directories of documentation, tests and other people's code. */
const ASIDE = /^(docs?|documentation|examples?|samples?|tests?|(unit|e2e|integration)[-_]?tests?|__\w+__|e2e|test[-_]?data|fixtures?|snapshots|golden|vendor|node_modules)$/i;
const TEST_FILE = /(_test|[-_.](example|sample))\.\w+$/i;
/** Warns of the manifests and values files among `changed` that `head` has and that none of its targets reads. */
async function unreadFindings(head, changed, settings = {}) {
    const exemptions = [settings.ignore, settings['affects-all']].map((globs) => (0,_text_glob_js__WEBPACK_IMPORTED_MODULE_1__.compilePathGlobs)(globs ?? []));
    const candidates = changed.filter((path) => CANDIDATE.test(path) && (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_3__.isRegularFile)(head.tree, path) && !exemptions.some((exempts) => exempts(path)));
    if (candidates.length === 0)
        return [];
    const readers = new Readers(head);
    const unread = [];
    await head.tree.readEach(candidates.filter((path) => !readers.isRead(path) && !readers.isLeftOutOnPurpose(path)), (file, bytes) => {
        const kind = (0,_deployable_js__WEBPACK_IMPORTED_MODULE_4__.deployableOf)(file, bytes);
        if (kind)
            unread.push({ file, kind });
    });
    const warning = { level: 'warning', code: 'reaches-nothing' };
    const findings = unread.slice(0, MOST_NAMED).map(({ file, kind }) => {
        const message = `No target reads ${file}, so this change to it deploys nothing. ${readers.remedyFor(file, kind)}`;
        return { ...warning, message, file };
    });
    const others = unread.slice(MOST_NAMED).map(({ file }) => file);
    if (others.length === 0)
        return findings;
    const message = `No target reads ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__.count)(others.length, 'more changed file')}: ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__.listSome)(others, 3)}.`;
    return [...findings, { ...warning, message }];
}
/** Who reads a file, or should. */
class Readers {
    graph;
    built;
    deployed;
    kustomizations;
    owners;
    constructor(graph) {
        this.graph = graph;
        const { targets, deployments, controllers, units } = graph;
        this.deployed = (0,_deployment_readers_js__WEBPACK_IMPORTED_MODULE_0__.closureOf)([...deployments, ...controllers.remote].map(({ unit }) => unit));
        this.built = (0,_deployment_readers_js__WEBPACK_IMPORTED_MODULE_0__.closureOf)([...targets.flatMap(({ entries }) => entries.map(({ unit }) => unit)), ...this.deployed]);
        this.kustomizations = new Map(units.filter(({ type }) => type === 'kustomize').map((unit) => [unit.path, unit]));
        this.owners = units.filter(({ type }) => (0,_tools_index_js__WEBPACK_IMPORTED_MODULE_2__.targetKindOf)(type)?.ownsDirectory);
    }
    /** Something that may read any file counts, but not for a file that lies below another's kustomization. */
    isRead(path) {
        const nearest = this.kustomizationAbove(path);
        const mayGuess = (unit) => !nearest || (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_3__.isWithin)(path, unit.path);
        const readers = [...this.graph.readers.of(path, false), ...this.graph.readers.of(path).filter(mayGuess)];
        return readers.some((unit) => this.built.has(unit));
    }
    isLeftOutOnPurpose(path) {
        return this.isAside(path) || this.isAppliedByHand(path) || this.owners.some((unit) => (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_3__.isWithin)(path, unit.path));
    }
    remedyFor(path, kind) {
        const [reader] = this.graph.readers.of(path, false).filter(({ type }) => type === 'kustomize');
        if (reader)
            return `It is a part of ${reader.path}, which no target includes.`;
        const otherwise = 'If something else applies it, list it under scope.ignore.';
        if (kind === 'values')
            return `Name it among the values files of its release. ${otherwise}`;
        const nearest = this.kustomizationAbove(path);
        return nearest
            ? `List it in ${nearest.file}. ${otherwise}`
            : `Move it to a directory that is deployed. ${otherwise}`;
    }
    /** A directory may be called `test` or `docs` for the environment or the application that it deploys. */
    isAside(path) {
        const directory = (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_6__.parentOf)(path);
        const nearest = this.kustomizationAbove(path);
        const own = nearest && this.deployed.has(nearest) ? (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_6__.below)(nearest.path, path) : path;
        const { environment } = this.graph.environments.locate(directory);
        const names = (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_6__.parentOf)(own).split('/');
        return HIDDEN.test(own) || TEST_FILE.test(path) || names.some((name) => ASIDE.test(name) && name !== environment);
    }
    /** Something has to start a controller off. Below a kustomization, an object was more likely forgotten. */
    isAppliedByHand(path) {
        const starts = ({ group, kind }) => this.deployed.size === 0 || _tools_index_js__WEBPACK_IMPORTED_MODULE_2__.CONTROLLERS.some((controller) => controller.owns(group) && controller.deploys(kind));
        return !this.kustomizationAbove(path) && this.graph.objects.some((each) => each.file === path && starts(each));
    }
    kustomizationAbove(path) {
        return (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_6__.ancestorsOf)(path)
            .map((parent) => this.kustomizations.get(parent))
            .find(Boolean);
    }
}


/***/ }),

/***/ "./src/kubernetes/lists/known-keys.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MERGE_KEYS: () => (/* binding */ MERGE_KEYS),
/* harmony export */   SELECTOR_KEYS: () => (/* binding */ SELECTOR_KEYS),
/* harmony export */   UNIQUE_FIELDS: () => (/* binding */ UNIQUE_FIELDS),
/* harmony export */   isUnordered: () => (/* binding */ isUnordered),
/* harmony export */   knownIdentities: () => (/* binding */ knownIdentities)
/* harmony export */ });
/* harmony import */ var _yaml_field_path_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/field-path.ts");
/* harmony import */ var _yaml_field_pattern_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/field-pattern.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/kubernetes/lists/identity.ts");




const anywhere = () => true;
const ofKind = (kinds) => ({ kind }) => kinds.test(kind ?? '');
const inFile = (names) => ({ file }) => names.test(file.slice(file.lastIndexOf('/') + 1));
const inKustomization = (place) => inFile(/^kustomization(\.ya?ml)?$/i)(place) || ofKind(/^(Kustomization|Component)$/)(place);
const byVariable = (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byText)((text) => text.replace(/=.*/s, ''));
/** A remote address without its version, so that a bump is an edit and two bumps meet. */
const byAddress = (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byText)((text) => /:\/\/|^git@|^[\w-]+(\.[\w-]+)+\/.*[?/]|\?(ref|version)=/.test(text)
    ? text.replace(/\?.*/s, '').replace(/(?<![\d.])v?\d+(\.\d+)+(-(alpha|beta|rc)[.\d]*)?|\b[\da-f]{40}\b/g, '')
    : text.replace(/^\.\/|\/$/g, ''));
const [byName, byId, byPath] = [(0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byFields)(['name']), (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byFields)(['id']), (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byFields)(['path'])];
function byStep(step) {
    const action = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(step, 'uses'))?.replace(/@.*/s, '');
    const unnamed = action
        ? { key: action, selector: { type: 'selector', fields: [['uses', action]] } }
        : { key: 'run', repeatable: true };
    return byName(step) ?? byId(step) ?? unnamed;
}
const byTarget = (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byAnyOf)(['group', 'kind', 'namespace', 'name', 'labelSelector'].map((field) => `target.${field}`));
/** One patch file may be applied to several targets, and one target may take several inline patches. */
function byPatch(patch) {
    const [file, target] = [byPath(patch), byTarget(patch)];
    return file ? { ...file, key: file.key + (target?.key ?? '') } : { key: 'inline', ...target, repeatable: true };
}
/** Operations on one path meet, whatever they do to it, except those that append. */
function byPatchOperation(element) {
    const [operation, identity] = [(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(element, 'op')) ?? '', byPath(element)];
    if (!identity || !/^(add|remove|replace|move|copy|test)$/.test(operation))
        return undefined;
    const appends = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(element, 'path'))?.endsWith('/-') ?? false;
    return { ...identity, key: identity.key + (operation === 'test' ? operation : ''), repeatable: appends };
}
/**
 * Kubernetes' patch merge keys: the lists, the key, and a field that completes it, with its default. Mounts and ports
 * have names too, but are not merged by them, so they come before `name`.
 */
const MERGED_LISTS = [
    ['**.volumeMounts **.extraVolumeMounts', 'mountPath'],
    ['**.volumeDevices', 'devicePath'],
    ['**.ports', 'containerPort', { protocol: 'TCP' }],
    ['spec.ports', 'port', { protocol: 'TCP' }, ofKind(/^Service$/)],
    ['**.containers **.env **.volumes **.imagePullSecrets', 'name'],
    ['**.hostAliases status.podIPs status.hostIPs', 'ip'],
    ['**.topologySpreadConstraints', 'topologyKey', { whenUnsatisfiable: '' }],
];
/** For an element whose list is not known: the first of these that it has is its merge key. */
const MERGE_KEYS = MERGED_LISTS.map(([, key]) => key);
/** The sets of fields by which a path names an element, the most readable first. */
const SELECTOR_KEYS = [
    ...[...new Set(['name', ...MERGE_KEYS])].map((key) => [key]),
    ...MERGED_LISTS.flatMap(([, key, more]) => (more ? [[key, ...Object.keys(more)]] : [])),
];
const ROWS = [
    ...MERGED_LISTS.map(([paths, key, more = {}, test]) => [
        paths,
        (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byFields)([key, ...Object.keys(more)], more),
        test,
    ]),
    ['**.metadata.ownerReferences', (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byFields)(['uid'])],
    ['status.conditions status.addresses', (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byFields)(['type'])],
    ['subjects', (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byFields)(['kind', 'namespace', 'name'], { namespace: '' }), ofKind(/RoleBinding$/)],
    ['**.metadata.finalizers **.onExitCodes.values **.exitCodes.values', (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byText)()],
    [
        'spec.podCIDRs spec.validationActions spec.volumeLifecycleModes',
        (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byText)(),
        ofKind(/^(Node|CSIDriver|\w+PolicyBinding)$/),
    ],
    ['endpoints.*.addresses', (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byText)(), ofKind(/^EndpointSlice$/)],
    ['spec.rules.*.resourceRules.*.* spec.rules.*.nonResourceRules.*.*', (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byText)(), ofKind(/^FlowSchema$/)],
    ['jobs.*.steps runs.steps', byStep],
    // A Cloud Build step's name is its image.
    ['steps', byId, inFile(/cloudbuild/i)],
    ['steps', undefined, inFile(/cloudbuild/i)],
    ['dependencies', (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byFields)(['name', 'alias'], { alias: '' }), inFile(/^(Chart|requirements)\.ya?ml$/i)],
    ['services.*.environment', byVariable],
    ['*.environment', byVariable, inFile(/compose/i)],
    ['resources bases components', byAddress, inKustomization],
    ['patches patchesJson6902 spec.patches', byPatch, inKustomization],
    ['configMapGenerator secretGenerator', (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byFields)(['name', 'namespace'], { namespace: '' }), inKustomization],
    ['configMapGenerator.*.literals secretGenerator.*.literals', byVariable],
];
const patternsOf = (paths) => paths.split(' ').map(_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_0__.parseFieldPattern);
const KNOWN = ROWS.flatMap(([paths, identify, test = anywhere]) => patternsOf(paths).map((pattern) => ({ pattern, identify, test })));
const UNORDERED = patternsOf(`${MERGED_LISTS.map(([paths]) => paths).join(' ')} **.finalizers **.ownerReferences`);
/** Whether a list is one of Kubernetes' own whose order means nothing, as in a pod template inside a custom resource. */
function isUnordered(path) {
    return UNORDERED.some((pattern) => (0,_yaml_field_pattern_js__WEBPACK_IMPORTED_MODULE_3__.matchesFieldPattern)(pattern, path));
}
/** By a list's name, the field besides its key that no two elements may share. */
const UNIQUE_FIELDS = new Map(Object.entries({ ports: 'name', steps: 'id' }));
/** The built-in identities to try for a list, the best first. */
function knownIdentities(place) {
    const known = KNOWN.filter(({ pattern, test }) => (0,_yaml_field_pattern_js__WEBPACK_IMPORTED_MODULE_3__.matchesFieldPattern)(pattern, place.path) && test(place));
    const identities = known.flatMap(({ identify }) => identify ?? []);
    return known.length > identities.length ? identities : [...identities, byPatchOperation, byName, byId];
}


/***/ }),

/***/ "./src/runtime/config/parse.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parseConfig: () => (/* binding */ parseConfig)
});

// EXTERNAL MODULE: ./src/report/cannot-run.ts
var cannot_run = __webpack_require__("./src/report/cannot-run.ts");
// EXTERNAL MODULE: ./src/text/decode.ts
var decode = __webpack_require__("./src/text/decode.ts");
// EXTERNAL MODULE: ./src/text/lines.ts
var lines = __webpack_require__("./src/text/lines.ts");
// EXTERNAL MODULE: ./src/text/nearest.ts
var nearest = __webpack_require__("./src/text/nearest.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/yaml/data.ts
var data = __webpack_require__("./src/yaml/data.ts");
// EXTERNAL MODULE: ./src/yaml/field-path.ts
var field_path = __webpack_require__("./src/yaml/field-path.ts");
// EXTERNAL MODULE: ./src/yaml/files.ts
var files = __webpack_require__("./src/yaml/files.ts");
// EXTERNAL MODULE: ./src/yaml/node.ts
var yaml_node = __webpack_require__("./src/yaml/node.ts");
// EXTERNAL MODULE: ./src/yaml/parse-simple.ts
var parse_simple = __webpack_require__("./src/yaml/parse-simple.ts");
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__("./node_modules/zod/v4/mini/schemas.js");
// EXTERNAL MODULE: ./src/settings/fields.ts
var fields = __webpack_require__("./src/settings/fields.ts");
// EXTERNAL MODULE: ./src/branch/template.ts
var template = __webpack_require__("./src/branch/template.ts");
;// CONCATENATED MODULE: ./src/branch/settings.ts



const branchSettings = (0,fields.section)({
    pattern: (0,fields.setting)((0,fields.parsable)(template.parseTemplate), 'The template for branch names. Default: `<team>/<type>/<description>`.'),
    teams: (0,fields.setting)(schemas.union([schemas.literal('codeowners'), (0,fields.names)()], 'write a list of teams, or the word codeowners'), 'The teams that may start a branch. The word `codeowners`, alone or in the list, stands for the teams in CODEOWNERS. Default: any lower-case slug.'),
    aliases: (0,fields.setting)(schemas.record((0,fields.name)(), (0,fields.name)()), 'More names for allowed teams, each mapped to the team that it stands for, as in `pay: "@org/payments-team"`.'),
    types: (0,fields.setting)((0,fields.names)(), 'The allowed types. Default: feat, fix, chore, docs, refactor, test, perf, ci, build, revert.'),
    exempt: (0,fields.setting)((0,fields.names)(), 'Globs for branches that need not follow the pattern, besides the built-in ones.'),
});

;// CONCATENATED MODULE: ./src/change/settings.ts


const scope = {
    files: (0,fields.setting)((0,fields.names)(), "Globs for the files that the rule is about, from the repository's root. Default: all."),
    kinds: (0,fields.setting)((0,fields.names)(), 'The kinds of resource that the rule is about. Default: all, and files without a kind.'),
    fields: (0,fields.setting)(schemas.array((0,fields.fieldPattern)()), 'Field paths, with wildcards, that the rule is about. Default: all.'),
};
const allowRule = (0,fields.section)({
    ...scope,
    min: (0,fields.setting)(schemas.number(), 'The least number that may be written.'),
    max: (0,fields.setting)(schemas.number(), 'The greatest number that may be written.'),
    values: (0,fields.setting)(schemas.array(schemas.union([schemas.string(), schemas.number(), schemas.boolean(), schemas["null"]()], 'write a glob, a number, a boolean or null')), 'Globs for the values that may be written, in which `*` is any text and `?` one character.'),
});
const editSettings = (0,fields.section)({
    allow: (0,fields.setting)(schemas.array(allowRule), 'If set, a change must meet one of these rules. Only a rule whose `files` has the exact path opens the configuration, CODEOWNERS or a workflow. Default: any change to any other file.'),
    deny: (0,fields.setting)(schemas.array((0,fields.section)(scope)), 'A change that meets one of these rules is refused, whatever `allow` says.'),
});

// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__("./node_modules/zod/v4/core/api.js");
// EXTERNAL MODULE: ./src/deployment/model.ts
var model = __webpack_require__("./src/deployment/model.ts");
// EXTERNAL MODULE: ./src/environments/environments.ts
var environments = __webpack_require__("./src/environments/environments.ts");
;// CONCATENATED MODULE: ./src/graph/settings.ts




const target = (0,fields.section)({
    path: (0,fields.needed)((0,fields.name)(), 'The directory, or a glob for several.'),
    type: (0,fields.setting)(schemas["enum"](model.TARGET_TYPES), 'Its type. Default: that of the kustomization, chart or module there, or else `custom`, which reads every file below it.'),
});
const edge = (0,fields.section)({
    from: (0,fields.needed)((0,fields.name)(), 'The directory of a target, base, chart or module, or a glob for several.'),
    to: (0,fields.needed)(schemas.union([(0,fields.name)(), (0,fields.names)()], 'write a glob or a list of globs'), 'Globs for the files and directories that it reads. A kustomization, chart or module brings all that it reads.'),
    complete: (0,fields.setting)(schemas.boolean(), 'Whether `to` is all that its plugins and variables can reach, so that they no longer widen to the whole repository. Default: false.'),
});
const scopeSettings = (0,fields.section)({
    'platform-paths': (0,fields.setting)((0,fields.names)(), 'Globs for shared code. A changed file there that the graph does not know, documentation aside, selects every target. Default: `platform-modules/**`.'),
    'affects-all': (0,fields.setting)((0,fields.names)(), 'Globs for files whose change selects every target.'),
    ignore: (0,fields.setting)((0,fields.names)(), 'Globs for files that select no target and define none. Their owners are still reported.'),
    targets: (0,fields.setting)(schemas.array(target), 'More targets.'),
    edges: (0,fields.setting)(schemas.array(edge), 'Dependencies that the files do not show.'),
    production: (0,fields.setting)((0,fields.names)(), 'The environments that are production. Default: `prod`, `production` and the last of `environments`.'),
    'cluster-layout': (0,fields.setting)((0,fields.parsable)(environments.parseLayout), 'Where clusters are. Default: `clusters/<account>/<cluster>/<environment>`.'),
    repositories: (0,fields.setting)((0,fields.names)(), 'The addresses under which Flux and Argo CD know this repository, such as a mirror, as URLs or `owner/name`. With any listed, no other is guessed.'),
    'max-jobs': (0,fields.setting)(schemas.int().check(api._gte(1), api._lte(256)), 'The most entries in `matrix`. Default: 256.'),
    'fail-on-unowned': (0,fields.setting)(schemas.boolean(), 'Whether a changed file with no owner fails the check. Default: false.'),
});

// EXTERNAL MODULE: ./src/kubernetes/lists/mode.ts
var mode = __webpack_require__("./src/kubernetes/lists/mode.ts");
;// CONCATENATED MODULE: ./src/kubernetes/lists/settings.ts



const rule = (0,fields.section)({
    files: (0,fields.setting)((0,fields.names)(), "Globs for the files that the rule covers, from the repository's root. Default: all."),
    kinds: (0,fields.setting)((0,fields.names)(), 'The kinds of document that it covers. Default: all.'),
    fields: (0,fields.setting)(schemas.array((0,fields.fieldPattern)()), 'The field paths of the lists or block scalars that it covers, as in `spec.rules` or `**.tolerations`. Default: all.'),
    key: (0,fields.setting)(schemas.union([(0,fields.name)(), (0,fields.names)()], 'write a field, a list of fields, or the word none'), 'The field that identifies an element, or a list of fields that do so together. A nested one is written `metadata.name`. `none` says that the list has no key, and `.` that its elements are scalars which are their own key.'),
    lists: (0,fields.setting)(schemas["enum"](mode.LIST_MODES), '`strict` or `relaxed`, for what the rule covers.'),
}).check(schemas.refine(({ key, lists }) => key !== undefined || lists !== undefined, 'needs key, lists or both'));
const mergeSettings = (0,fields.section)({
    lists: (0,fields.setting)(schemas["enum"](mode.LIST_MODES), '`strict` asks a person whenever both sides changed a list and the intent is in doubt. `relaxed` merges changes that do not overlap. Default: `strict`.'),
    rules: (0,fields.setting)(schemas.array(rule), 'Keys and modes for particular lists. Of the rules that match a list, the last wins.'),
});

// EXTERNAL MODULE: ./src/render/codes.ts
var codes = __webpack_require__("./src/render/codes.ts");
;// CONCATENATED MODULE: ./src/render/settings.ts



const renderSettings = (0,fields.section)({
    'enable-helm': (0,fields.setting)(schemas.boolean(), 'Let Kustomize inflate `helmCharts`. Default: false.'),
    'load-restrictor': (0,fields.setting)(schemas["enum"](['LoadRestrictionsRootOnly', 'LoadRestrictionsNone']), 'With `LoadRestrictionsNone`, a kustomization may read files anywhere in the repository. Default: `LoadRestrictionsRootOnly`.'),
    timeout: (0,fields.setting)(schemas.int().check(api._gte(1), api._lte(3600)), 'The seconds that one render may take. Default: 120.'),
    skip: (0,fields.setting)((0,fields.names)(), 'Globs for targets that `render-diff` reports as not rendered. Default: none.'),
    'fetch-from': (0,fields.setting)((0,fields.names)(), 'The hosts, such as `ghcr.io`, and URL prefixes from which the input `fetch` may get charts and bases. Default: none.'),
    'kube-version': (0,fields.setting)(schemas.string().check(api._regex(/^v?\d+\.\d+(\.\d+([-+][\w.+-]+)?)?$/, 'must be a version such as "1.33.0"')), "The Kubernetes version that charts see, such as `1.33.0`. Default: Helm's own, or else one that the chart's `kubeVersion` allows."),
    'api-versions': (0,fields.setting)(schemas.array(schemas.string().check(api._regex(/^[\w.-]+(\/[\w.-]+){0,2}$/, 'must be group/version or group/version/Kind'))), "The APIs that charts see besides Helm's own and the repository's CRDs, each as `group/version` or `group/version/Kind`. Default: none."),
    'fail-on': (0,fields.setting)(schemas.array(schemas["enum"](codes.FAIL_ON)), 'The warnings of `render-diff` that are errors. Default: none.'),
});

;// CONCATENATED MODULE: ./src/snapshot/settings.ts


const days = schemas.int().check(api._gte(1, 'must be at least 1 day'), api._lte(36_500, 'must be at most 36,500 days'));
const tier = (usual) => (0,fields.section)({
    days: (0,fields.setting)(days, `How many days a snapshot is locked for. Default: ${usual}.`),
    'minimum-days': (0,fields.setting)(days, 'The compliance minimum. A shorter `days` is refused. Default: 1.'),
});
const backupSettings = (0,fields.section)({
    tiers: (0,fields.setting)((0,fields.section)({
        deploy: (0,fields.setting)(tier('30'), 'Snapshots taken before a deploy.'),
        daily: (0,fields.setting)(tier('90'), 'Daily snapshots.'),
        monthly: (0,fields.setting)(tier('2557, which is 7 years'), 'Monthly snapshots.'),
    }), 'The retention of each tier.'),
    'maximum-days': (0,fields.setting)(days, 'A longer retention is refused as a mistake. Default: 3653, which is 10 years.'),
});

// EXTERNAL MODULE: ./src/owners/parse.ts
var parse = __webpack_require__("./src/owners/parse.ts");
// EXTERNAL MODULE: ./src/runtime/config/audit-codes.ts
var audit_codes = __webpack_require__("./src/runtime/config/audit-codes.ts");
;// CONCATENATED MODULE: ./src/runtime/config/audit.ts




const levels = Object.fromEntries(audit_codes.RULE_CODES.map((code) => [
    code,
    (0,fields.setting)(fields.ruleLevel, `The level of \`${code}\`. Default: \`${audit_codes.DEFAULT_LEVELS[code]}\`.`),
]));
function checkOwner(owner) {
    if ((0,parse.parseCodeowners)(`* ${owner}`).rules[0]?.owners[0] !== owner)
        throw new Error('write one @user, @org/team or email address');
}
function checkPrefix(prefix) {
    if (/[<>]/.test(prefix.replace(/<(account|cluster|environment)>/g, '')))
        throw new Error('the placeholders are <account>, <cluster> and <environment>');
}
const gate = (0,fields.section)({
    owner: (0,fields.needed)((0,fields.parsable)(checkOwner), 'The user or team, as CODEOWNERS writes it.'),
    paths: (0,fields.setting)((0,fields.names)(), 'Globs for the files that it must own, among those that production reads. Default: all.'),
    sole: (0,fields.setting)(schemas.boolean(), 'Whether it must be the only owner. GitHub takes an approval from any one owner on a line. Default: false.'),
});
const exception = (0,fields.section)({
    path: (0,fields.needed)((0,fields.name)(), "A file, a directory or a glob, from the repository's root."),
    rule: (0,fields.needed)(schemas["enum"](audit_codes.RULE_CODES), 'The code that is excused there.'),
    reason: (0,fields.needed)(schemas.string().check(api._regex(/\S/, 'must give a reason')), 'Why it is allowed. The summary shows this.'),
});
const auditSettings = (0,fields.section)({
    rules: (0,fields.setting)((0,fields.section)(levels), 'The level of each rule.'),
    'production-owners': (0,fields.setting)(schemas.array(gate), 'Owners that production needs. Default: any owner will do.'),
    'required-checks': (0,fields.setting)((0,fields.names)(), 'The names of required checks, besides those that GitHub and the files in `.github/rulesets/` give.'),
    'secret-prefixes': (0,fields.setting)(schemas.array((0,fields.parsable)(checkPrefix)), "Where a cluster's ExternalSecrets may read, with the layout's placeholders. Default: `<account>/<cluster>/` and `<cluster>/`, each also below `clusters/`."),
    exceptions: (0,fields.setting)(schemas.array(exception), 'Findings that are allowed. Like all settings, they count once they are on the base.'),
});

// EXTERNAL MODULE: ./src/runtime/config/guard-codes.ts
var guard_codes = __webpack_require__("./src/runtime/config/guard-codes.ts");
;// CONCATENATED MODULE: ./src/runtime/config/guard.ts



const guard_levels = Object.fromEntries(guard_codes.CONFIGURABLE_CODES.map((code) => {
    const fallback = code === 'self-approval' ? 'warning' : 'error';
    const exception = code === 'not-inspected' ? ', or `warning` for a file that was read loosely' : '';
    return [code, (0,fields.setting)(fields.ruleLevel, `The level of \`${code}\`. Default: \`${fallback}\`${exception}.`)];
}));
const guard_exception = (0,fields.section)({
    path: (0,fields.needed)((0,fields.name)(), "A file, a directory or a glob, from the repository's root."),
    rule: (0,fields.needed)(schemas["enum"](guard_codes.CONFIGURABLE_CODES), 'The code that is excused there.'),
    reason: (0,fields.needed)(schemas.string().check(api._regex(/\S/, 'must give a reason')), 'Why it is allowed. The summary shows this.'),
});
const guardSettings = (0,fields.section)({
    paths: (0,fields.setting)((0,fields.names)(), "Globs for the files to scan, from the repository's root. Default: all tracked files."),
    exclude: (0,fields.setting)((0,fields.names)(), 'Globs for files to leave out.'),
    rules: (0,fields.setting)((0,fields.section)(guard_levels), 'The level of each rule.'),
    forbid: (0,fields.setting)((0,fields.section)({
        actions: (0,fields.setting)((0,fields.names)(), 'Actions and reusable workflows, without a version, as in `acme/ship-it` or `acme/land-*`.'),
        calls: (0,fields.setting)((0,fields.names)(), 'Functions and methods by the end of their chain, as in `landChange` or `forge.land`, and GraphQL mutations.'),
        commands: (0,fields.setting)((0,fields.names)(), 'A program and words that follow it in this order, as in `shipit land`.'),
    }), 'More things to report, as `forbidden-call`.'),
    exceptions: (0,fields.setting)(schemas.array(guard_exception), 'Findings that are allowed. Like all settings, they count once they are on the base.'),
});

;// CONCATENATED MODULE: ./src/runtime/config/schema.ts










/** Every key is optional and has no default here, so that having no file needs neither this schema nor a parser. */
const configSchema = (0,fields.section)({
    $schema: (0,fields.setting)(schemas.string(), 'The address of this schema, for editors.'),
    version: (0,fields.setting)(schemas.literal(1), 'The version of this format. Default: 1.'),
    environments: (0,fields.setting)((0,fields.names)(), 'The environments, in the order in which a change is promoted. Default: `dev`, `staging`, `prod`.'),
    'new-only': (0,fields.setting)(schemas.boolean(), 'Let no check fail for what the base has too. Default: false.'),
    branch: (0,fields.setting)(branchSettings, 'Settings of validate-branch-name.'),
    scope: (0,fields.setting)(scopeSettings, 'Settings of codeowners-path-filter, and of the graph that other commands share.'),
    edit: (0,fields.setting)(editSettings, 'What apply-field-change may change.'),
    render: (0,fields.setting)(renderSettings, 'How `kustomize build` is run, to prove an edit or to render a target.'),
    backup: (0,fields.setting)(backupSettings, 'Settings of backup-config.'),
    merge: (0,fields.setting)(mergeSettings, 'Settings of yaml-three-way-merge.'),
    guard: (0,fields.setting)(guardSettings, 'Settings of assert-no-merge-call.'),
    audit: (0,fields.setting)(auditSettings, 'Settings of audit-repository.'),
});

;// CONCATENATED MODULE: ./src/runtime/config/parse.ts











const TYPE_NAMES = {
    array: 'a list',
    object: 'a map',
    record: 'a map',
    boolean: 'true or false',
    int: 'a whole number',
};
/** Throws `CannotRun` with the line of the first fault. */
async function parseConfig(bytes, file) {
    const text = parse_decode(bytes, file);
    const fail = (offset, message) => {
        const line = new lines.LineIndex(text).lineAt(offset);
        throw new cannot_run.CannotRun('invalid-config', `${file}, line ${line}: ${message}`, { file, line });
    };
    const [document, second] = (await documentsOf(text)).filter(({ root, problem }) => root ?? problem);
    if (document?.problem)
        fail(document.problem.offset, `${document.problem.message}.`);
    if (second)
        fail(second.start, 'the configuration is one YAML document, but a second starts here.');
    const root = document?.root;
    if (!root)
        return {};
    const repeated = repeatedKey(root);
    if (repeated)
        fail(repeated.start, `the key ${(0,phrases.quote)((0,yaml_node.textOf)(repeated) ?? '')} is there twice. Keep one.`);
    const result = configSchema.safeParse(withoutEmptySections((0,data.toData)(root)));
    if (result.success)
        return result.data;
    // A misspelt key also makes the right one missing, and the misspelling is the cause.
    const { issues } = result.error;
    const issue = issues.reduce((first, next) => (isUnknownKey(next) && !isUnknownKey(first) ? next : first));
    const { offset, node } = locate(root, isUnknownKey(issue) ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path);
    return fail(offset, explain(issue, node));
}
function isUnknownKey(issue) {
    return issue.code === 'unrecognized_keys';
}
/** Every command starts by reading this file, and most never need the full parser, which is slow to load. */
async function documentsOf(text) {
    const whole = { start: 0, end: text.length };
    const root = (0,parse_simple.parseSimple)(text, whole);
    if (root)
        return [{ ...whole, root, aliases: [], problem: undefined }];
    return (await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, "./src/yaml/parse.ts"))).parseDocuments(text);
}
function parse_decode(bytes, file) {
    try {
        return (0,files.decodeYaml)(bytes, file);
    }
    catch (error) {
        throw error instanceof decode.UnreadableFile ? new cannot_run.CannotRun('invalid-config', error.message, { file }) : error;
    }
}
/** A section with no value, such as `guard:` with all its lines commented out, counts as absent. */
function withoutEmptySections(data) {
    if (typeof data !== 'object' || data === null || Array.isArray(data))
        return data;
    return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, value ?? undefined]));
}
function repeatedKey(root) {
    let repeated;
    (0,yaml_node.walk)(root, (node) => {
        if (node.type !== 'map')
            return;
        const seen = new Set();
        repeated ??= node.pairs.find(({ key }) => seen.size === seen.add((0,yaml_node.textOf)(key)).size)?.key;
    });
    return repeated;
}
/** The node at `path`, and the offset of its key or else of the nearest thing above it that exists. */
function locate(root, path) {
    let node = root;
    let offset = root.start;
    for (const step of path) {
        const key = node?.type === 'map' ? node.pairs.find((pair) => (0,yaml_node.textOf)(pair.key) === step)?.key : undefined;
        node = node?.type === 'list' ? (0,yaml_node.dealias)(node.items[Number(step)]) : (0,yaml_node.valueAt)(node, String(step));
        offset = (key ?? node)?.start ?? offset;
    }
    return { offset, node };
}
function explain(issue, node) {
    const segments = issue.path.map((step) => typeof step === 'number' ? { type: 'index', index: step } : { type: 'key', key: String(step) });
    const place = (0,field_path.formatFieldPath)(segments).replace(/^\$\.?/, '') || 'the configuration';
    if (isUnknownKey(issue)) {
        const [key = ''] = issue.keys;
        return `${place} has no key ${(0,phrases.quote)(key)}. The nearest is "${(0,nearest.nearest)(key, issue.message.split(' ')).join()}".`;
    }
    if (!node)
        return `${place} is missing.`;
    const found = node.type !== 'scalar' ? `a ${node.type}` : node.start === node.end ? 'nothing' : (0,phrases.quote)(node.text);
    switch (issue.code) {
        case 'invalid_type':
            return `${place} takes ${TYPE_NAMES[issue.expected] ?? `a ${issue.expected}`}, not ${found}.`;
        case 'invalid_value':
            return `${place} takes ${issue.values.map(String).join(' or ')}, not ${found}.`;
        case 'invalid_key':
            return `${place}: ${issue.issues[0]?.message}`;
        default:
            return `${place} is ${found}: ${issue.message}`;
    }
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
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/text/multimap.ts");
/* harmony import */ var _tree_chart_archive_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tree/chart-archive.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _yaml_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/files.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/parse.ts");
/* harmony import */ var _chart_values_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/secrets/chart-values.ts");
/* harmony import */ var _file_uses_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/secrets/file-uses.ts");
/* harmony import */ var _input_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/secrets/input-values.ts");
/* harmony import */ var _nodes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/secrets/nodes.ts");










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
    const hasChart = [...texts.keys()].some((path) => (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_6__.nameOf)(path) === 'Chart.yaml' || TEMPLATE.test(path));
    const isValues = (path, text) => hasChart && isValuesFile(path, text);
    const values = [...inline, ...[...texts].filter((file) => isValues(...file)).map(([, text]) => text)];
    const embedded = [...texts.values()].filter((text) => text.includes('valuesInline'));
    const templates = [...texts].filter(([path]) => TEMPLATE.test(path)).map(([, text]) => text);
    const makers = (0,_chart_values_js__WEBPACK_IMPORTED_MODULE_7__.secretTemplates)(templates, [...values, ...embedded]);
    const isTaken = (0,_chart_values_js__WEBPACK_IMPORTED_MODULE_7__.takenBy)(makers);
    const secrets = [
        ...fromSecrets.flatMap((text) => [text, ...(0,_input_values_js__WEBPACK_IMPORTED_MODULE_4__.secretValuesIn)(text, () => true)]),
        ...makers.map(_chart_values_js__WEBPACK_IMPORTED_MODULE_7__.literalTextOf).flatMap(_input_values_js__WEBPACK_IMPORTED_MODULE_4__.valuesByLine),
        ...values.flatMap((text) => (0,_input_values_js__WEBPACK_IMPORTED_MODULE_4__.secretValuesIn)(text, isTaken)),
        ...embedded.flatMap((text) => (0,_input_values_js__WEBPACK_IMPORTED_MODULE_4__.secretValuesIn)(text, (keys) => keys.includes('valuesInline') && isTaken(keys))),
    ];
    const uses = new Map();
    const names = new Set([...texts.keys()].map(_tree_paths_js__WEBPACK_IMPORTED_MODULE_6__.nameOf));
    for (const [path, text] of texts) {
        if (!(0,_nodes_js__WEBPACK_IMPORTED_MODULE_5__.mayHoldSecrets)(text) && !/\b(target|literals)\b/i.test(text))
            continue;
        for (const { root } of (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_2__.parseDocuments)(text)) {
            for (const [file, use] of (0,_file_uses_js__WEBPACK_IMPORTED_MODULE_3__.fileUsesIn)(root))
                (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_8__.append)(uses, (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_6__.nameOf)(file), use);
            if (root && !TEMPLATE.test(path))
                secrets.push(...(0,_input_values_js__WEBPACK_IMPORTED_MODULE_4__.misplacedIn)(root, names));
        }
    }
    for (const [path, text] of texts) {
        const isSecretFile = (uses.get((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_6__.nameOf)(path)) ?? []).some((use) => (0,_file_uses_js__WEBPACK_IMPORTED_MODULE_3__.isSecretUse)(use, text));
        if (isSecretFile)
            secrets.push(text, ...(0,_input_values_js__WEBPACK_IMPORTED_MODULE_4__.valuesByLine)(text));
        else if (!isValues(path, text) && !isChartText(path, text, hasChart))
            secrets.push(...secretsOfManifest(path, text));
    }
    return secrets;
}
async function readTexts(tree, files) {
    const contents = new Map();
    await tree.readEach(files, (path, bytes) => void contents.set(path, bytes));
    for (const [path, bytes] of contents) {
        if (!path.endsWith('.tgz') || path.split('.tgz/').length > MOST_NESTING)
            continue;
        for (const [inner, content] of (await (0,_tree_chart_archive_js__WEBPACK_IMPORTED_MODULE_0__.unpackChart)(bytes, path)) ?? [])
            contents.set(inner, content);
        contents.delete(path);
    }
    return new Map([...contents].map(([path, bytes]) => [path, bytes.toString()]));
}
function isValuesFile(path, text) {
    return (((0,_yaml_files_js__WEBPACK_IMPORTED_MODULE_1__.isManifestPath)(path) || path.endsWith('.gotmpl')) &&
        !/(^|\/)(templates\/|Chart\.yaml$|kustomization\.ya?ml$|values\.schema\.json$)/.test(path) &&
        !/^kind:/m.test(text));
}
/** Templates, and the prose and schemas of a chart, which speak of Secrets without being manifests. */
function isChartText(path, text, hasChart) {
    if (TEMPLATE.test(path))
        return text.includes('{{');
    return hasChart && ((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_6__.isDocumentation)(path) || /(^|\/)(Chart\.yaml|values\.schema\.json)$/.test(path));
}
function secretsOfManifest(path, text) {
    if (!(0,_nodes_js__WEBPACK_IMPORTED_MODULE_5__.mayHoldSecrets)(text) && (!/^\s*data\s*:/m.test(text) || /^kind:/m.test(text)))
        return [];
    return (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_2__.parseDocuments)(text).flatMap(({ root, problem, start, end }) => {
        const source = text.slice(start, end);
        const kind = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_9__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_9__.valueAt)(root, 'kind'));
        const isKnown = kind !== undefined || _file_uses_js__WEBPACK_IMPORTED_MODULE_3__.KUSTOMIZATION.test(path);
        const isTemplate = source.includes('{{') && kind !== 'CustomResourceDefinition';
        return [...(problem || isTemplate || !isKnown ? (0,_input_values_js__WEBPACK_IMPORTED_MODULE_4__.valuesByLine)(source) : []), ...(0,_input_values_js__WEBPACK_IMPORTED_MODULE_4__.secretScalars)(root)];
    });
}


/***/ }),

/***/ "./src/tools/argocd/application-set.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  applicationsOf: () => (/* binding */ applicationsOf)
});

// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/yaml/data-access.ts
var data_access = __webpack_require__("./src/yaml/data-access.ts");
// EXTERNAL MODULE: ./src/tools/argocd/application-sets/budget.ts
var application_sets_budget = __webpack_require__("./src/tools/argocd/application-sets/budget.ts");
// EXTERNAL MODULE: ./src/tools/argocd/application-sets/cluster-secrets.ts
var cluster_secrets = __webpack_require__("./src/tools/argocd/application-sets/cluster-secrets.ts");
// EXTERNAL MODULE: ./src/tools/argocd/application-sets/clusters.ts
var clusters = __webpack_require__("./src/tools/argocd/application-sets/clusters.ts");
// EXTERNAL MODULE: ./src/deployment/deployer.ts
var deployment_deployer = __webpack_require__("./src/deployment/deployer.ts");
// EXTERNAL MODULE: ./src/deployment/go-glob.ts
var go_glob = __webpack_require__("./src/deployment/go-glob.ts");
// EXTERNAL MODULE: ./src/deployment/pattern.ts
var pattern = __webpack_require__("./src/deployment/pattern.ts");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
// EXTERNAL MODULE: ./src/tree/paths.ts
var tree_paths = __webpack_require__("./src/tree/paths.ts");
// EXTERNAL MODULE: ./src/tools/argocd/application-sets/go-template/text.ts
var go_template_text = __webpack_require__("./src/tools/argocd/application-sets/go-template/text.ts");
// EXTERNAL MODULE: ./src/tools/argocd/application-sets/go-template/values.ts
var values = __webpack_require__("./src/tools/argocd/application-sets/go-template/values.ts");
// EXTERNAL MODULE: ./src/tools/argocd/application-sets/parameters.ts
var parameters = __webpack_require__("./src/tools/argocd/application-sets/parameters.ts");
// EXTERNAL MODULE: ./src/tools/argocd/application-sets/unknown.ts
var unknown = __webpack_require__("./src/tools/argocd/application-sets/unknown.ts");
;// CONCATENATED MODULE: ./src/tools/argocd/application-sets/git.ts











/** The git generator. A part of a glob that only the cluster knows counts as a star. */
async function fromGit(git, generation) {
    const { origin, templates, note, budget } = generation;
    const [url, revision] = ['repoURL', 'revision'].map((key) => (0,data_access.textAt)(git, key));
    const locality = origin.localityOf(url && withVariables(url), revision && withVariables(revision));
    if (locality === 'remote' || locality === 'foreign') {
        note('A git generator of this ApplicationSet reads another repository or revision, so its parameters are unknown.');
        return [{ fields: templates.withValues(parameters.ANY_PARAMETERS.fields, (0,data_access.at)(git, 'values')), inputs: [] }];
    }
    const isFiles = (0,data_access.listAt)(git, 'directories').length === 0;
    const items = (0,data_access.listAt)(git, isFiles ? 'files' : 'directories');
    const globs = (excluded) => items.filter((item) => ((0,data_access.at)(item, 'exclude') === true) === excluded).flatMap((item) => (0,data_access.textAt)(item, 'path') ?? []);
    const [included, excluded] = [globs(false), globs(true).filter(unknown.isKnown)];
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
        const maps = isFiles ? contents.get(path) : [{}];
        if (!maps)
            note('A file that a git generator of this ApplicationSet reads has no parameters that can be told.');
        if (!maps && locality === 'local' && (0,go_glob.compileGoGlob)((0,deployment_deployer.fromRoot)(glob) ?? '')(path))
            generation.refuse(`${path} is no map or list of maps, which a git generator of the ApplicationSet needs.`, path);
        return budget.admit(maps ?? [parameters.ANY_PARAMETERS.fields]).map((item) => {
            const fields = templates.isGo
                ? { ...item, ...(prefix ? { [prefix]: { path: place } } : { path: place }) }
                : { ...(0,parameters.flatten)(item), ...flatPathFields(prefix ? `${prefix}.path` : 'path', place) };
            const inputs = isFiles ? [path] : [];
            return { fields: templates.withValues(fields, (0,data_access.at)(git, 'values')), inputs, implies: impliedBy(glob, path) };
        });
    });
}
const withAncestors = (directory) => (0,tree_paths.ancestorsOf)(`${directory}/-`);
const withVariables = (text) => (0,unknown.replaceUnknowns)(text, (name) => `{{${name}}}`);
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
        const name = (0,unknown.nameOfUnknown)(written);
        if (name !== undefined)
            implied.set(name, segment.slice(0, segment.length - extension.length));
    }
    return implied;
}
function pathFields(directory, filename) {
    const basename = (0,tree_paths.nameOf)(directory);
    return {
        ...{ path: directory, basename, basenameNormalized: (0,go_template_text.normalizeName)(basename), segments: directory.split('/') },
        ...(filename === undefined ? {} : { filename, filenameNormalized: (0,go_template_text.normalizeName)(filename) }),
    };
}
function flatPathFields(start, { path, segments, ...names }) {
    return Object.fromEntries([
        [start, path],
        ...Object.entries(names).map(([key, value]) => [`${start}.${key}`, value]),
        ...segments.map((segment, index) => [`${start}[${index}]`, segment]),
    ]);
}
/** A map or a list of maps, or undefined if the file is neither. */
function readParameters(bytes) {
    const data = (0,values.parseYaml)(bytes.toString());
    const items = data === null ? [{}] : [data].flat();
    if (!items.every(unknown.isFields))
        return undefined;
    return items.map((item) => (item.kind === 'Secret' ? (0,cluster_secrets.withoutCredentials)(item) : item));
}

// EXTERNAL MODULE: ./src/tools/argocd/application-sets/merge.ts
var merge = __webpack_require__("./src/tools/argocd/application-sets/merge.ts");
// EXTERNAL MODULE: ./src/tools/argocd/application-sets/selector.ts
var selector = __webpack_require__("./src/tools/argocd/application-sets/selector.ts");
;// CONCATENATED MODULE: ./src/tools/argocd/application-sets/generators.ts









const MOST_APPLICATIONS = 20_000;
/** Argo CD allows a matrix or a merge inside one other, and no deeper. */
const MOST_NESTING = 2;
const OUTSIDE = ['pullRequest', 'scmProvider', 'plugin', 'clusterDecisionResource'];
const KINDS = ['list', 'clusters', 'git', 'matrix', 'merge', ...OUTSIDE];
/** The generators of one item of `generators`, which nearly always has one. */
function kindsOf(item) {
    const kinds = KINDS.filter((kind) => (0,unknown.isFields)((0,data_access.at)(item, kind)));
    return kinds.length > 0 ? kinds : [undefined];
}
/** The results of an item's generator of that kind, less those that its selector refuses. */
async function generate(item, kind, generation, depth = 0) {
    const results = await resultsOf(kind && (0,data_access.at)(item, kind), kind, generation, depth);
    if (results.length > MOST_APPLICATIONS)
        throw new application_sets_budget.TooLarge();
    const requirements = (0,selector.requirementsOf)((0,data_access.at)(item, 'selector'));
    if (requirements.length === 0)
        return results;
    return results.filter(({ fields }) => {
        generation.budget.admit([fields, requirements]);
        return (0,selector.mayMatch)(requirements, (0,parameters.flatten)(fields));
    });
}
async function resultsOf(generator, kind, generation, depth) {
    const { templates, budget, note } = generation;
    if (kind === 'list')
        return fromList(generator, generation);
    if (kind === 'clusters')
        return (0,clusters.fromClusters)(generator, generation);
    if (kind === 'git')
        return fromGit(generator, generation);
    if (kind === undefined)
        return [parameters.ANY_PARAMETERS];
    if (OUTSIDE.includes(kind)) {
        note(`Only Argo CD can run the ${kind} generator of this ApplicationSet, so its parameters are unknown.`);
        return [{ fields: templates.withValues(parameters.ANY_PARAMETERS.fields, (0,data_access.at)(generator, 'values')), inputs: [] }];
    }
    const [first, ...others] = (0,data_access.listAt)(generator, 'generators');
    if (depth >= MOST_NESTING || others.length === 0 || (kind === 'matrix' && others.length > 1)) {
        note(`A ${kind} generator of this ApplicationSet has too few or too many in it, so its parameters are unknown.`);
        return [parameters.ANY_PARAMETERS];
    }
    const inner = (item) => generate(item, kindsOf(item)[0], generation, depth + 1);
    let results = await inner(first);
    if (kind === 'merge') {
        const keys = (0,data_access.textsAt)(generator, 'mergeKeys');
        for (const other of others)
            results = (0,merge.mergeResults)(results, await inner(other), keys, budget);
        return results;
    }
    const pairs = [];
    for (const left of results) {
        for (const right of await inner(filledGenerator(others[0], left.fields, generation))) {
            const fields = (0,parameters.assuming)((0,unknown.mergeFields)(right.fields, left.fields), right.implies ?? new Map());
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
            return (0,unknown.mapStrings)(budget.admit(value), (text) => templates.fillIfAble(text, outer));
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
    const parsed = text ? budget.admit((0,values.parseYaml)(text)) : null;
    return [written, parsed === null ? [] : parsed].flat().map((element) => {
        if ((0,unknown.isFields)(element))
            return { fields: templates.isGo ? element : (0,parameters.flatten)(element), inputs: [] };
        note('The elements of a list generator of this ApplicationSet cannot be told, so its parameters are unknown.');
        return parameters.ANY_PARAMETERS;
    });
}

// EXTERNAL MODULE: ./src/tools/argocd/application-sets/go-template/maps.ts
var maps = __webpack_require__("./src/tools/argocd/application-sets/go-template/maps.ts");
// EXTERNAL MODULE: ./src/tools/argocd/application-sets/refusal.ts
var application_sets_refusal = __webpack_require__("./src/tools/argocd/application-sets/refusal.ts");
// EXTERNAL MODULE: ./src/tools/argocd/application-sets/template-patch.ts
var template_patch = __webpack_require__("./src/tools/argocd/application-sets/template-patch.ts");
// EXTERNAL MODULE: ./src/tools/argocd/application-sets/templates.ts + 2 modules
var application_sets_templates = __webpack_require__("./src/tools/argocd/application-sets/templates.ts");
// EXTERNAL MODULE: ./src/tools/argocd/variables.ts
var variables = __webpack_require__("./src/tools/argocd/variables.ts");
;// CONCATENATED MODULE: ./src/tools/argocd/application-set.ts












const results = new WeakMap();
/** The Applications of an ApplicationSet, as far as the repository tells them. The rest is noted on the set's holder. */
async function applicationsOf(object, context) {
    const { deployer } = context;
    const [budget, notes] = [new application_sets_budget.Budget(), new Set()];
    const note = (message) => {
        if (!notes.has(message))
            deployer.builder.note(deployer.holder(object), 'unresolved', object, message);
        notes.add(message);
    };
    const refusals = [];
    const refuse = (failure, file) => void refusals.push({ failure, file });
    const templates = new application_sets_templates.Templates(object.spec, budget, note, refuse);
    try {
        return await remembered({ ...context, object, budget, note, refuse, templates }, notes, refusals);
    }
    catch (error) {
        if (!(error instanceof application_sets_budget.TooLarge))
            throw error;
        note('This ApplicationSet is too large to work out, so its parameters are unknown.');
        return [applicationOf(object, (0,data_access.at)(object.spec, 'template'), [])];
    }
}
/** A tree is linked several times, and most sets give the same each time. Those that read it are worked out again. */
async function remembered(generation, notes, refusals) {
    const { object, budget, note, deployer } = generation;
    const { spec } = object;
    if (!(0,unknown.isFields)(spec))
        return [];
    const generators = JSON.stringify((0,data_access.listAt)(budget.admit(spec), 'generators'));
    const hasClusters = generators.includes('"clusters":');
    // Overlays commonly patch the `values` of a clusters generator, which a set that was not built does not show.
    const isOpen = hasClusters && mayBePatched(generation);
    const readsTree = generators.includes('"git":') || spec.templatePatch !== undefined;
    const key = JSON.stringify([isOpen, hasClusters && !readsTree && (await (0,cluster_secrets.declaredClusters)(generation))]);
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
        (0,application_sets_refusal.deployRefusal)(deployer, object, refusal);
    return result.applications.map((application) => ({ ...application, object }));
}
/** With `isOpen`, there is one more Application, of whose parameters nothing is known. */
async function generated(generation, isOpen) {
    const { object, templates } = generation;
    const shared = (0,data_access.at)(object.spec, 'template');
    const applications = [];
    const names = new Set();
    const add = (template, { fields, inputs }) => {
        for (const filled of (0,template_patch.withTemplatePatch)(templates.fill(template, fields), fields, generation)) {
            const shown = (0,unknown.mapStrings)(filled, (text) => (0,unknown.replaceUnknowns)(text, (name) => `{{${name}}}`));
            applications.push(applicationOf(object, shown, [...new Set(inputs)]));
        }
        const name = applications.at(-1)?.name;
        // Which files a generator's glob finds depends on a setting of the controller.
        if (name !== undefined && inputs.length === 0 && (0,unknown.isKnown)(fields) && !(0,variables.isUnknown)(name)) {
            if (names.has(name))
                generation.refuse(`The ApplicationSet makes two Applications named ${(0,phrases.quote)(name)}.`);
            names.add(name);
        }
        if (applications.length > MOST_APPLICATIONS)
            throw new application_sets_budget.TooLarge();
    };
    for (const item of (0,data_access.listAt)(object.spec, 'generators')) {
        for (const kind of kindsOf(item)) {
            const own = kind && (0,data_access.at)(item, kind, 'template');
            const template = (0,unknown.isFields)(own) ? (0,maps.withDefaults)(own, (0,unknown.isFields)(shared) ? shared : {}) : shared;
            for (const parameters of await generate(item, kind, generation))
                add(template, parameters);
        }
    }
    if (isOpen)
        add(shared, parameters.ANY_PARAMETERS);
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


/***/ }),

/***/ "./src/tools/argocd/application-sets/go-template/evaluate.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Evaluation: () => (/* binding */ Evaluation),
/* harmony export */   MissingKey: () => (/* binding */ MissingKey)
/* harmony export */ });
/* harmony import */ var _budget_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tools/argocd/application-sets/budget.ts");
/* harmony import */ var _unknown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/argocd/application-sets/unknown.ts");
/* harmony import */ var _functions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/argocd/application-sets/go-template/functions.ts");
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/argocd/application-sets/go-template/values.ts");




class MissingKey extends _values_js__WEBPACK_IMPORTED_MODULE_2__.InvalidTemplate {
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
            return (0,_unknown_js__WEBPACK_IMPORTED_MODULE_0__.isFields)(value) && !(0,_unknown_js__WEBPACK_IMPORTED_MODULE_0__.isKnown)(value) ? (0,_unknown_js__WEBPACK_IMPORTED_MODULE_0__.unknown)('map') : (0,_values_js__WEBPACK_IMPORTED_MODULE_2__.show)(value ?? '<no value>');
        });
    }
    join(items, textOf) {
        let output = '';
        for (const item of items) {
            this.options.budget.spend();
            output += textOf(item);
            if (output.length > _budget_js__WEBPACK_IMPORTED_MODULE_3__.MOST_SIZE)
                throw new _budget_js__WEBPACK_IMPORTED_MODULE_3__.TooLarge();
        }
        return output;
    }
    inner({ variables, inDoubt }) {
        this.options.budget.spend(variables.size * 8);
        return { variables: new Map(variables), inDoubt };
    }
    block({ type, pipeline, body, otherwise }, scope) {
        const value = this.valueOf(pipeline, scope);
        const item = (0,_unknown_js__WEBPACK_IMPORTED_MODULE_0__.unknown)((0,_unknown_js__WEBPACK_IMPORTED_MODULE_0__.nameOfUnknown)(value) ?? type);
        const turns = type === 'range' ? turnsOf(value) : [['', value]];
        const truth = type === 'range' ? turns && turns.length > 0 : (0,_values_js__WEBPACK_IMPORTED_MODULE_2__.truthOf)(value);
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
                variableIn(variables, name).value = inDoubt ? (0,_unknown_js__WEBPACK_IMPORTED_MODULE_0__.unknown)(name) : value;
        }
    }
    valueOf({ commands }, scope) {
        return commands.reduce((piped, command) => [this.command(command, piped, scope)], [])[0];
    }
    command([first, ...operands], piped, scope) {
        if (first.type !== 'function') {
            if (operands.length + piped.length > 0)
                throw new _values_js__WEBPACK_IMPORTED_MODULE_2__.TemplateError('an argument is given to what is no function');
            return this.operand(first, scope);
        }
        const { name } = first;
        const pending = [
            ...operands.map((operand) => () => this.operand(operand, scope)),
            ...piped.map((value) => () => value),
        ];
        if (name === 'and' || name === 'or')
            return shortCircuit(name, pending);
        if (scope.inDoubt && _functions_js__WEBPACK_IMPORTED_MODULE_1__.CHANGES_ITS_MAP.test(name))
            throw new _values_js__WEBPACK_IMPORTED_MODULE_2__.TemplateError(`only the cluster knows whether ${name} runs`);
        const { budget } = this.options;
        return budget.admit((0,_functions_js__WEBPACK_IMPORTED_MODULE_1__.callFunction)(name, budget.admit(pending.map((argument) => argument())), this.options));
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
        const name = (0,_unknown_js__WEBPACK_IMPORTED_MODULE_0__.nameOfUnknown)(value);
        if (name !== undefined)
            return (0,_unknown_js__WEBPACK_IMPORTED_MODULE_0__.unknown)(`${name}.${key}`);
        if (value !== undefined && !(0,_unknown_js__WEBPACK_IMPORTED_MODULE_0__.isFields)(value))
            throw new MissingKey(`.${key} is taken from what is no map`);
        const found = value && (0,_unknown_js__WEBPACK_IMPORTED_MODULE_0__.fieldOf)(value, key);
        if (found !== undefined)
            return found;
        const { missingKey } = this.options;
        if (missingKey === 'error')
            throw new MissingKey(`there is no parameter .${key}`);
        return missingKey === 'zero' && value?.[_unknown_js__WEBPACK_IMPORTED_MODULE_0__.OF_STRINGS] ? '' : undefined;
    }
}
/** Undefined where only the cluster knows them. */
function turnsOf(value) {
    if (value === undefined || value === null)
        return [];
    if (Array.isArray(value))
        return value.map((element, index) => [BigInt(index), element]);
    if ((0,_unknown_js__WEBPACK_IMPORTED_MODULE_0__.isFields)(value))
        return value[_unknown_js__WEBPACK_IMPORTED_MODULE_0__.OTHER_KEYS] ? undefined : (0,_values_js__WEBPACK_IMPORTED_MODULE_2__.sortedEntries)(value);
    if ((0,_unknown_js__WEBPACK_IMPORTED_MODULE_0__.isKnown)(value))
        throw new _values_js__WEBPACK_IMPORTED_MODULE_2__.TemplateError('range is given neither a list nor a map');
    return undefined;
}
function shortCircuit(name, pending) {
    let value;
    for (const [index, argument] of pending.entries()) {
        value = argument();
        const truth = (0,_values_js__WEBPACK_IMPORTED_MODULE_2__.truthOf)(value);
        if (truth === undefined && index < pending.length - 1)
            return (0,_unknown_js__WEBPACK_IMPORTED_MODULE_0__.unknown)(name);
        if (truth === (name === 'or'))
            break;
    }
    return value;
}
function variableIn(variables, name) {
    const variable = variables.get(name);
    if (!variable)
        throw new _values_js__WEBPACK_IMPORTED_MODULE_2__.TemplateError(`the variable ${name} is not declared`);
    return variable;
}


/***/ }),

/***/ "./src/tools/argocd/directory.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   areaOf: () => (/* binding */ areaOf),
/* harmony export */   argoDirectorySource: () => (/* binding */ argoDirectorySource)
/* harmony export */ });
/* harmony import */ var _deployment_go_glob_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/deployment/go-glob.ts");
/* harmony import */ var _deployment_readers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/readers.ts");
/* harmony import */ var _kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/kubernetes/manifests.ts");
/* harmony import */ var _kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__("./src/kubernetes/resource-id.ts");
/* harmony import */ var _kubernetes_resources_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/kubernetes/resources.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _tree_symlinks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tree/symlinks.ts");
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__("./src/yaml/data-access.ts");
/* harmony import */ var _yaml_documents_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/yaml/documents.ts");
/* harmony import */ var _incomplete_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("./src/tools/argocd/incomplete.ts");
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/tools/argocd/variables.ts");












const SKIP_MARKER = '+argocd:skip-file-rendering';
const RESOURCE_WORDS = ['apiVersion:', 'kind:', 'metadata:'];
/** The files of a directory that Argo CD opens. A glob with an unknown part leaves out nothing. */
function areaOf(directory, data) {
    const { recurse, anyExtension, ...globs } = filterOf(data);
    const [include = [], exclude = []] = [globs.include, globs.exclude].map((glob) => glob === '' || (0,_variables_js__WEBPACK_IMPORTED_MODULE_6__.isUnknown)(glob) ? [] : (0,_deployment_go_glob_js__WEBPACK_IMPORTED_MODULE_7__.expandBraces)(glob).map(_deployment_go_glob_js__WEBPACK_IMPORTED_MODULE_7__.compileName));
    const covers = (path) => {
        const relative = (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_8__.below)(directory, path);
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
        let lacking = (0,_variables_js__WEBPACK_IMPORTED_MODULE_6__.isUnknown)(filter.include + filter.exclude) ? _incomplete_js__WEBPACK_IMPORTED_MODULE_9__.NEEDS_PARAMETER : undefined;
        for (const file of (0,_deployment_readers_js__WEBPACK_IMPORTED_MODULE_0__.filesIn)(tree, areaOf((await (0,_tree_symlinks_js__WEBPACK_IMPORTED_MODULE_4__.followSymlinks)(tree, path)).path ?? path, data))) {
            const real = (await (0,_tree_symlinks_js__WEBPACK_IMPORTED_MODULE_4__.followSymlinks)(tree, file)).path;
            if (real === undefined)
                return { failure: `${file} leads to no file of the repository.`, file };
            const bytes = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_3__.isRegularFile)(tree, real) ? await tree.read(real) : undefined;
            if (!bytes || bytes.includes(SKIP_MARKER))
                continue;
            const read = file.endsWith('.jsonnet') ? (0,_incomplete_js__WEBPACK_IMPORTED_MODULE_9__.incomplete)('it needs Jsonnet') : manifestsOf(file, bytes);
            if (!('failure' in read))
                documents.push(read.manifests);
            else if (read.notRendered)
                lacking ??= read.failure;
            else if (lacking !== _incomplete_js__WEBPACK_IMPORTED_MODULE_9__.NEEDS_PARAMETER)
                return read;
        }
        const manifests = documents.filter(Boolean).join('---\n');
        return lacking ? (0,_incomplete_js__WEBPACK_IMPORTED_MODULE_9__.incomplete)(lacking, manifests ? { manifests } : undefined) : { manifests };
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
        recurse: (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_10__.at)(data, 'directory', 'recurse') === true,
        include: (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_10__.textAt)(data, 'directory', 'include') ?? '',
        exclude: (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_10__.textAt)(data, 'directory', 'exclude') ?? '',
        anyExtension: (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_10__.at)(data, 'directory', 'disableExtensionFilter') === true,
    };
}
/** Empty for a file that is passed over: one whose first document is no resource, and that does not look like one. */
function manifestsOf(file, bytes) {
    const text = (0,_yaml_documents_js__WEBPACK_IMPORTED_MODULE_5__.textOrFailure)(bytes);
    const [isJson, seemsResource] = [file.endsWith('.json'), RESOURCE_WORDS.every((word) => bytes.includes(word))];
    if (typeof text !== 'string')
        return isJson || seemsResource ? { failure: `${file} ${text.reason}.`, file } : { manifests: '' };
    const { roots, failure, lineOf } = (0,_yaml_documents_js__WEBPACK_IMPORTED_MODULE_5__.readDocuments)(text);
    const documents = roots.filter((root) => root.type !== 'scalar' || !/^(|~|null)$/.test(root.text));
    const kindless = documents.find((root) => !(0,_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_11__.resourceId)(root));
    if (isJson && !failure && documents.length === 1 && kindless?.type === 'map')
        return { manifests: '' };
    if (failure ?? kindless) {
        const first = (0,_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_1__.documentsOf)(text)
            .map(_yaml_documents_js__WEBPACK_IMPORTED_MODULE_5__.readDocuments)
            .find((each) => each.failure ?? each.roots.some((root) => root.type !== 'scalar' || root.text !== ''));
        if (!isJson && !seemsResource && (first?.failure ?? !(0,_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_11__.resourceId)(first?.roots[0])))
            return { manifests: '' };
        const { reason = 'has a document without a kind', line = kindless && lineOf(kindless) } = failure ?? {};
        return { failure: `${file} ${reason}.`, file, line };
    }
    const read = text.includes('*') ? (0,_kubernetes_resources_js__WEBPACK_IMPORTED_MODULE_2__.readResources)(text) : { resources: [] };
    return 'failure' in read
        ? { ...read, file }
        : { manifests: documents.length > 0 ? text.replace(/(?<!\n)$/, '\n') : '' };
}


/***/ }),

/***/ "./src/tools/argocd/helm.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   argoHelmSource: () => (/* binding */ argoHelmSource),
/* harmony export */   helmFilesOf: () => (/* binding */ helmFilesOf),
/* harmony export */   localFiles: () => (/* binding */ localFiles),
/* harmony export */   releaseOf: () => (/* binding */ releaseOf)
/* harmony export */ });
/* harmony import */ var _deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/pattern.ts");
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/yaml/data-access.ts");
/* harmony import */ var _controllers_inline_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/controllers/inline-values.ts");
/* harmony import */ var _helm_template_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/helm/template.ts");
/* harmony import */ var _gathered_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tools/argocd/gathered-files.ts");
/* harmony import */ var _incomplete_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/tools/argocd/incomplete.ts");
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tools/argocd/options.ts");
/* harmony import */ var _value_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/tools/argocd/value-files.ts");
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/tools/argocd/variables.ts");









const MOST_RELEASE_CHARACTERS = 53;
function helmFilesOf({ application, data, path, refs }) {
    const variables = new _variables_js__WEBPACK_IMPORTED_MODULE_6__.Variables(application, data);
    const reference = (option) => (0,_value_files_js__WEBPACK_IMPORTED_MODULE_5__.referenceTo)(option, path, refs, variables);
    return {
        valueFiles: (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_7__.textsAt)(data, 'helm', 'valueFiles').map(reference),
        fileParameters: (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_7__.listAt)(data, 'helm', 'fileParameters').map((parameter) => ({
            name: (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_7__.textAt)(parameter, 'name') ?? '',
            reference: reference((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_7__.textAt)(parameter, 'path') ?? ''),
        })),
        ignoresMissing: (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_7__.at)(data, 'helm', 'ignoreMissingValueFiles') === true,
    };
}
/** A chart as the repo server templates it. Of `tree`, which has the chart, only the paths are used. */
function argoHelmSource(source, tree) {
    const files = helmFilesOf(source);
    const variables = new _variables_js__WEBPACK_IMPORTED_MODULE_6__.Variables(source.application, source.data);
    const options = releaseOf(source, variables);
    const render = async (context) => {
        const gathered = new _gathered_files_js__WEBPACK_IMPORTED_MODULE_3__.GatheredFiles(context, source.fetched?.tree);
        const [found, fileParameters] = [[], []];
        for (const reference of files.valueFiles)
            found.push([reference, await gathered.add(reference, files.ignoresMissing)]);
        for (const { name, reference } of files.fileParameters)
            for (const path of await gathered.add(reference, false))
                fileParameters.push({ name, path });
        if (gathered.failure)
            return gathered.failure;
        const release = { ...options, remote: source.fetched?.remote, valueFiles: (0,_value_files_js__WEBPACK_IMPORTED_MODULE_5__.inOrder)(found), fileParameters };
        let rendering = await (0,_helm_template_js__WEBPACK_IMPORTED_MODULE_2__.helmSource)(release).render({ ...context, tree: gathered.tree });
        if ('failure' in rendering && rendering.file && !context.tree.kind(rendering.file))
            rendering = { ...rendering, file: undefined, line: undefined };
        if (gathered.lacking)
            return (0,_incomplete_js__WEBPACK_IMPORTED_MODULE_8__.incomplete)(gathered.lacking, rendering);
        return variables.isOpen ? (0,_incomplete_js__WEBPACK_IMPORTED_MODULE_8__.excused)(rendering) : rendering;
    };
    const key = JSON.stringify(['argocd-helm', options, files]);
    return { ...(0,_helm_template_js__WEBPACK_IMPORTED_MODULE_2__.helmSource)({ ...options, ...localFiles(files, tree, ['source', 'here']) }), key, render };
}
/** Those of the files that this repository has, which is where `origins` lead. */
function localFiles({ valueFiles, fileParameters, ignoresMissing }, tree, origins) {
    const local = (reference) => origins.includes(reference.origin) ? (0,_value_files_js__WEBPACK_IMPORTED_MODULE_5__.filesOf)(reference, tree) : [];
    return {
        valueFiles: (0,_value_files_js__WEBPACK_IMPORTED_MODULE_5__.inOrder)(valueFiles.map((reference) => [reference, local(reference)])).filter((file) => !ignoresMissing || tree.kind(file)),
        fileParameters: fileParameters.flatMap(({ name, reference }) => local(reference).map((path) => ({ name, path }))),
    };
}
/** All but the files. */
function releaseOf({ application, data, path }, variables) {
    const helm = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_7__.at)(data, 'helm');
    const name = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_7__.textAt)(helm, 'releaseName') || application.name;
    const namespace = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_7__.textAt)(helm, 'namespace') || (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_7__.textAt)(application.spec, 'destination', 'namespace');
    const values = (0,_controllers_inline_values_js__WEBPACK_IMPORTED_MODULE_1__.inlineValues)((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_7__.at)(helm, 'valuesObject') ?? (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_7__.at)(helm, 'values'));
    return {
        path,
        releaseName: name && validReleaseName(name),
        targetNamespace: namespace ? (0,_variables_js__WEBPACK_IMPORTED_MODULE_6__.withPlaceholders)(namespace) : undefined,
        values: values ? variables.literal(values) : undefined,
        parameters: (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_7__.listAt)(helm, 'parameters').map((parameter) => ({
            name: variables.literal((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_7__.textAt)(parameter, 'name') ?? ''),
            value: variables.value((0,_options_js__WEBPACK_IMPORTED_MODULE_4__.scalarText)((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_7__.at)(parameter, 'value'))),
            forceString: (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_7__.at)(parameter, 'forceString') === true,
        })),
        ...(0,_options_js__WEBPACK_IMPORTED_MODULE_4__.capabilitiesOf)(helm),
        skipCrds: (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_7__.at)(helm, 'skipCrds') === true,
        skipSchemaValidation: (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_7__.at)(helm, 'skipSchemaValidation') === true,
        includeTests: (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_7__.at)(helm, 'skipTests') !== true,
    };
}
/** Helm takes no braces in a release's name, so a word stands for each unknown part. */
function validReleaseName(name) {
    const marked = (0,_deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__.markVariables)(name);
    if (!marked.includes(_deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__.UNKNOWN))
        return name;
    return marked
        .replaceAll(_deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__.UNKNOWN, 'unknown')
        .slice(0, MOST_RELEASE_CHARACTERS)
        .replace(/[.-]+$/, '');
}


/***/ }),

/***/ "./src/tools/argocd/kustomize-edit.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   edited: () => (/* binding */ edited)
/* harmony export */ });
/* harmony import */ var _text_order_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/text/order.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/data-access.ts");
/* harmony import */ var _kustomize_images_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/kustomize/images.ts");
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/argocd/options.ts");





function edited(written, options) {
    const { namePrefix, nameSuffix, namespace, images, replicas, commonLabels, commonAnnotations } = options;
    const hasLabels = Object.keys(commonLabels).length > 0;
    const includeTemplates = options.labelIncludeTemplates;
    const labels = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_2__.listAt)(written, 'labels');
    const own = labels.find((entry) => (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_2__.at)(entry, 'includeSelectors') !== true && ((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_2__.at)(entry, 'includeTemplates') === true) === includeTemplates);
    const present = options.labelWithoutSelector ? (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_2__.at)(own, 'pairs') : written.commonLabels;
    const [image, count] = [images.find((each) => !imageEntry(each)), replicas.find((each) => !/^\d+$/.test(each.count))];
    const failure = [
        image !== undefined && `The image ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__.quote)(image)} of the Application has no new name, tag or digest.`,
        count && `The replica count of ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__.quote)(count.name)} in the Application is no whole number.`,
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
    const entry = { includeTemplates, ...Object.fromEntries((0,_options_js__WEBPACK_IMPORTED_MODULE_1__.entriesOf)(own)), pairs };
    const withEntry = own ? labels.map((each) => (each === own ? entry : each)) : [...labels, entry];
    const changes = {
        ...Object.fromEntries(Object.entries({ namePrefix, nameSuffix, namespace }).filter(([, text]) => text !== '')),
        ...(hasLabels && (options.labelWithoutSelector ? { labels: withEntry } : { commonLabels: pairs })),
        ...(images.length > 0 && { images: withImages((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_2__.listAt)(written, 'images'), images) }),
        replicas: byName([
            ...replicas.map(({ name, count }) => ({ name, count: Number(count) })).reverse(),
            ...(0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_2__.listAt)(written, 'replicas'),
        ]),
        commonAnnotations: added(written.commonAnnotations, commonAnnotations),
        patches: [...(0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_2__.listAt)(written, 'patches'), ...options.patches],
        components: [...new Set([...(0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_2__.textsAt)(written, 'components'), ...options.components])],
    };
    return { ...written, ...changes };
}
function clash(present, pairs, force) {
    const name = Object.keys(pairs).find((key) => (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_2__.at)(present, key) !== undefined);
    return name && `The Application and the kustomization both set ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__.quote)(name)}. Remove one, or set ${force}.`;
}
function added(present, pairs) {
    return { ...Object.fromEntries((0,_options_js__WEBPACK_IMPORTED_MODULE_1__.entriesOf)(present)), ...pairs };
}
/** An image replaces the whole entry of its name, but for the parts that it gives as `*`. */
function withImages(present, images) {
    const entries = images
        .map(imageEntry)
        .filter((entry) => entry !== undefined)
        .reverse();
    const kept = (entry) => {
        const old = present.find((each) => (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_2__.textAt)(each, 'name') === entry.name);
        const parts = Object.entries(entry).map(([key, text]) => [key, text === '*' ? (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_2__.at)(old, key) : text]);
        return Object.fromEntries(parts.filter(([, text]) => text));
    };
    return byName([...entries.map(kept), ...present]);
}
/** From `name=new:tag@digest`, of which some part beside the name must be there. */
function imageEntry(image) {
    const [first = '', second] = image.split('=');
    const { name, tag: newTag, digest } = (0,_kustomize_images_js__WEBPACK_IMPORTED_MODULE_0__.parseImage)(second ?? first);
    if (second)
        return { name: first, newName: name, newTag, digest };
    return second === undefined && newTag + digest !== '' ? { name, newTag, digest } : undefined;
}
/** The first entry of each name, sorted. */
function byName(entries) {
    const named = new Map(entries.toReversed().map((entry) => [(0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_2__.textAt)(entry, 'name') ?? '', entry]));
    return [...named].sort(([a], [b]) => (0,_text_order_js__WEBPACK_IMPORTED_MODULE_4__.compareText)(a, b)).map(([, entry]) => entry);
}


/***/ }),

/***/ "./src/tools/argocd/link.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ApplicationLinks: () => (/* binding */ ApplicationLinks)
/* harmony export */ });
/* harmony import */ var _deployment_deployer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/deployer.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__("./src/yaml/data-access.ts");
/* harmony import */ var _controllers_argo_sources_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("./src/tools/controllers/argo-sources.ts");
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/argocd/identity.ts");
/* harmony import */ var _incomplete_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__("./src/tools/argocd/incomplete.ts");
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/argocd/options.ts");
/* harmony import */ var _pruning_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__("./src/tools/argocd/pruning.ts");
/* harmony import */ var _reads_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tools/argocd/reads.ts");
/* harmony import */ var _refs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tools/argocd/refs.ts");
/* harmony import */ var _remote_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/tools/argocd/remote.ts");
/* harmony import */ var _repeated_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/tools/argocd/repeated.ts");
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/tools/argocd/source.ts");
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/tools/argocd/variables.ts");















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
            refs: (0,_refs_js__WEBPACK_IMPORTED_MODULE_4__.refsOf)(application, this.deployer, this.origin),
            lenient: object.kind === 'ApplicationSet' || (0,_refs_js__WEBPACK_IMPORTED_MODULE_4__.hasDoubtfulRef)(application, this.origin),
            isGuess: this.isAssumed(application),
        };
        const plans = (0,_controllers_argo_sources_js__WEBPACK_IMPORTED_MODULE_9__.sourcesOf)(spec).map((written) => this.plan({ ...shared, written }));
        const namespace = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_10__.textAt)(spec, 'destination', 'namespace') || undefined;
        const common = { pruning: (0,_pruning_js__WEBPACK_IMPORTED_MODULE_11__.pruningOf)(application), targetNamespace: (0,_variables_js__WEBPACK_IMPORTED_MODULE_8__.ifKnown)(namespace) };
        for (const [position, planned] of plans.entries()) {
            const certain = plans.slice(position + 1).filter((each) => each.length === 1);
            const later = certain.flat().map(({ source }) => source);
            for (const { application: named, source, deploy } of planned) {
                const applied = (0,_repeated_js__WEBPACK_IMPORTED_MODULE_6__.asApplied)(source, later, namespace && (0,_variables_js__WEBPACK_IMPORTED_MODULE_8__.withPlaceholders)(namespace));
                deploy({ ...common, ...(0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.identityOf)(named), position, source: applied });
            }
        }
    }
    plan(entry) {
        const { application, written } = entry;
        const { object } = application;
        if ((0,_remote_js__WEBPACK_IMPORTED_MODULE_5__.isPackaged)(written))
            return [this.remote(entry)];
        const [path, locality] = [(0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_10__.textAt)(written, 'path'), (0,_refs_js__WEBPACK_IMPORTED_MODULE_4__.localityOf)(written, this.origin)];
        const isOpen = (0,_variables_js__WEBPACK_IMPORTED_MODULE_8__.isUnknown)(path ?? '');
        // A generated application may have no directory for some of its parameters.
        const assumed = locality === 'local' && object.kind === 'ApplicationSet' ? 'likely' : locality;
        const directories = path === undefined ? [] : this.deployer.directories(object, path, assumed);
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
        const isElsewhere = locality === 'remote' || locality === 'foreign' || (locality !== 'local' && !isOpen);
        if (isElsewhere && path !== undefined && (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_10__.textAt)(written, 'repoURL'))
            return [this.remote(entry)];
        if ((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_10__.at)(written, 'helm'))
            this.readLocalValues(this.deployer.holder(object), entry);
        if (path === undefined || locality !== 'local' || isOpen || !namesItsPaths(object))
            return [];
        const source = (0,_source_js__WEBPACK_IMPORTED_MODULE_7__.failingSource)((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_12__.parentOf)(object.file), { failure: `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_13__.quote)(path)} does not exist.` });
        return [{ application, source, deploy: (details) => this.deployer.deployRemote(object, () => details) }];
    }
    local({ application, written, refs, lenient, isGuess }, path) {
        const { deployer, overrides } = this;
        const { tree, sources } = deployer.builder;
        const directory = sources.follow(path).path ?? path;
        const options = (0,_options_js__WEBPACK_IMPORTED_MODULE_2__.optionsOf)(written, overrides.of(directory, application), tree, directory);
        const { type, data } = options;
        const own = { ...options, application, path: directory, refs };
        const built = deployer.unitAt(path, type === 'helm' ? 'helm' : 'kustomize', 'kustomize', 'helm');
        const target = (type === 'directory' ? undefined : built) ?? deployer.plainUnit(path);
        // An overlay must build whoever deploys it.
        const isOverlay = type === 'kustomize' && target.type === type && target.standalone;
        const source = isGuess && !isOverlay ? (0,_source_js__WEBPACK_IMPORTED_MODULE_7__.withOutcome)((0,_source_js__WEBPACK_IMPORTED_MODULE_7__.sourceOf)(own, tree), 'guess', _incomplete_js__WEBPACK_IMPORTED_MODULE_14__.excused) : (0,_source_js__WEBPACK_IMPORTED_MODULE_7__.sourceOf)(own, tree);
        const deploy = (details) => void deployer.deploy(application.object, path, target, (unit) => {
            unit.files.push(...application.inputs);
            unit.areas.push(overrides.areaOf(directory, application));
            if (target.type === 'directory')
                (0,_reads_js__WEBPACK_IMPORTED_MODULE_3__.readDirectory)(deployer, this.jsonnet, unit, data);
            (0,_reads_js__WEBPACK_IMPORTED_MODULE_3__.readGeneratePaths)(deployer, unit, own);
            (0,_reads_js__WEBPACK_IMPORTED_MODULE_3__.readValues)(deployer, unit, own, { lenient, isRemote: false });
            const components = (0,_reads_js__WEBPACK_IMPORTED_MODULE_3__.readKustomize)(deployer, unit, own, lenient);
            return { ...details, ...releaseDetails(application, data, source), components };
        });
        return { application, source, deploy };
    }
    remote(entry) {
        const { deployer } = this;
        const { application, written, refs, isGuess } = entry;
        const exact = (0,_remote_js__WEBPACK_IMPORTED_MODULE_5__.remoteSource)(application, written, refs, deployer.builder.tree, (0,_refs_js__WEBPACK_IMPORTED_MODULE_4__.hasDoubtfulRef)(application, this.origin));
        const source = isGuess ? (0,_source_js__WEBPACK_IMPORTED_MODULE_7__.withOutcome)(exact, 'guess', _incomplete_js__WEBPACK_IMPORTED_MODULE_14__.excused) : exact;
        const deploy = (details) => deployer.deployRemote(application.object, (unit) => {
            this.readLocalValues(unit, entry);
            unit.files.push(...application.inputs);
            return { ...details, ...releaseDetails(application, written, source) };
        });
        return { application, source, deploy };
    }
    readLocalValues(unit, { application, written, refs, lenient }) {
        const source = { type: 'helm', data: written, application, path: '.', refs };
        (0,_reads_js__WEBPACK_IMPORTED_MODULE_3__.readValues)(this.deployer, unit, source, { lenient, isRemote: true });
    }
    /** A clusters generator gives `in-cluster` by default, but a Secret that only the cluster has may rename or label it. */
    isAssumed(application) {
        const { object, inputs } = application;
        if (object.kind !== 'ApplicationSet' || inputs.length > 0 || (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.destinationOf)(application))
            return false;
        const lists = this.listsClusters.get(object) ?? !!(0,_options_js__WEBPACK_IMPORTED_MODULE_2__.toJson)((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_10__.at)(object.spec, 'generators'))?.includes('"clusters":');
        this.listsClusters.set(object, lists);
        return lists;
    }
}
/** Whether each of its Applications is spelled out, so that none may lack its directory. */
function namesItsPaths({ kind, spec }) {
    return kind === 'Application' || (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_10__.listAt)(spec, 'generators').every((generator) => (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_10__.at)(generator, 'list'));
}
function releaseDetails({ name }, data, { release }) {
    return { valueFiles: release?.valueFiles ?? [], releaseName: (0,_variables_js__WEBPACK_IMPORTED_MODULE_8__.ifKnown)((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_10__.textAt)(data, 'helm', 'releaseName') || name) };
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

/***/ "./src/tools/argocd/remote.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isPackaged: () => (/* binding */ isPackaged),
/* harmony export */   remoteSource: () => (/* binding */ remoteSource),
/* harmony export */   repositoryOf: () => (/* binding */ repositoryOf)
/* harmony export */ });
/* harmony import */ var _deployment_deployer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/deployer.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _tree_chart_archive_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/chart-archive.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_memory_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tree/memory-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _tree_symlinks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tree/symlinks.ts");
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__("./src/yaml/data-access.ts");
/* harmony import */ var _helm_template_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/tools/helm/template.ts");
/* harmony import */ var _helm_unfetched_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/tools/helm/unfetched.ts");
/* harmony import */ var _gathered_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/tools/argocd/gathered-files.ts");
/* harmony import */ var _helm_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/tools/argocd/helm.ts");
/* harmony import */ var _incomplete_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__("./src/tools/argocd/incomplete.ts");
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("./src/tools/argocd/options.ts");
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__("./src/tools/argocd/source.ts");
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__("./src/tools/argocd/variables.ts");
















function repositoryOf(source) {
    const revision = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_12__.textAt)(source, 'targetRevision');
    return { url: (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_12__.textAt)(source, 'repoURL') ?? '', ref: revision === 'HEAD' ? undefined : revision || undefined };
}
/** Whether a source is in a chart repository or a registry, and so in no git repository. */
function isPackaged(source) {
    return !!(0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_12__.textAt)(source, 'chart') || repositoryOf(source).url.startsWith('oci://');
}
/**
 * A source in a chart repository, a registry or another git repository. Of `tree`, only the paths are used. With
 * `isDoubtful`, a ref that stands for this repository may be another.
 */
function remoteSource(application, data, refs, tree, isDoubtful) {
    const { object, name } = application;
    const [here, written] = [(0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_13__.parentOf)(object.file), (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_12__.textAt)(data, 'path') ?? '.'];
    const path = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_12__.textAt)(data, 'chart') ? '.' : (0,_deployment_deployer_js__WEBPACK_IMPORTED_MODULE_0__.fromRoot)(written);
    const { url, ref } = repositoryOf(data);
    if (path === undefined)
        return (0,_source_js__WEBPACK_IMPORTED_MODULE_10__.failingSource)(here, { failure: `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_14__.quote)(written)} lies outside its repository.` });
    if ((0,_variables_js__WEBPACK_IMPORTED_MODULE_11__.isUnknown)(`${url} ${ref} ${path} ${(0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_12__.textAt)(data, 'chart')}`))
        return (0,_source_js__WEBPACK_IMPORTED_MODULE_10__.failingSource)(here, (0,_incomplete_js__WEBPACK_IMPORTED_MODULE_15__.incomplete)(_incomplete_js__WEBPACK_IMPORTED_MODULE_15__.NEEDS_PARAMETER));
    const remote = isPackaged(data) ? chartOf(data) : { url, ref };
    const render = async (context) => {
        const fetched = await fetchTree(remote, context.sandbox.remotes);
        if ('failure' in fetched) {
            const missing = fetched.notRendered && !isDoubtful && (await missingFile(files, context));
            return missing ? { ...fetched, partial: missing } : (0,_helm_unfetched_js__WEBPACK_IMPORTED_MODULE_6__.withValuesChecked)(fetched, release, context);
        }
        const directory = (await (0,_tree_symlinks_js__WEBPACK_IMPORTED_MODULE_4__.followSymlinks)(fetched.tree, path)).path;
        if (directory === undefined || !(0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_2__.isDirectory)(fetched.tree, directory))
            return { failure: `The remote source has no directory ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_14__.quote)(path)}.` };
        const overrides = new Map();
        await fetched.tree.readEach((0,_options_js__WEBPACK_IMPORTED_MODULE_9__.overrideFiles)(directory, name, object.namespace), (file, bytes) => overrides.set(file, (0,_options_js__WEBPACK_IMPORTED_MODULE_9__.readOverride)(bytes)));
        const options = (0,_options_js__WEBPACK_IMPORTED_MODULE_9__.optionsOf)(data, overrides, fetched.tree, directory);
        const source = (0,_source_js__WEBPACK_IMPORTED_MODULE_10__.sourceOf)({ ...options, application, path: directory, refs, fetched: { remote, ...fetched } }, fetched.tree);
        const rendering = await source.render(context);
        // Only a chart is given files of this repository, so any other file at fault is a remote one.
        return 'failure' in rendering && !source.release ? { ...rendering, file: undefined, line: undefined } : rendering;
    };
    const source = { type: 'helm', data, application, path, refs };
    const files = (0,_helm_js__WEBPACK_IMPORTED_MODULE_8__.helmFilesOf)(source);
    const variables = new _variables_js__WEBPACK_IMPORTED_MODULE_11__.Variables(application, data);
    const local = (0,_helm_js__WEBPACK_IMPORTED_MODULE_8__.localFiles)(files, tree, ['here']);
    const release = { ...(0,_helm_js__WEBPACK_IMPORTED_MODULE_8__.releaseOf)(source, variables), ...local, path: isPackaged(data) ? here : path, remote };
    const chart = isPackaged(data) || (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_12__.at)(data, 'helm') ? (0,_helm_template_js__WEBPACK_IMPORTED_MODULE_5__.helmSource)(release) : undefined;
    const references = [...files.valueFiles, ...files.fileParameters.map(({ reference }) => reference)];
    return {
        path: here,
        key: JSON.stringify(['argocd-remote', (0,_options_js__WEBPACK_IMPORTED_MODULE_9__.toJson)(data), name, release, files]),
        readsNoFiles: references.every(({ origin }) => origin !== 'here'),
        release: chart?.release,
        render,
        traits: (tree) => chart?.traits(tree) ?? Promise.resolve({ baseName: (name) => name, mayVary: true }),
    };
}
/** A file of this repository that is missing shows without the chart. */
async function missingFile(files, context) {
    const gathered = new _gathered_files_js__WEBPACK_IMPORTED_MODULE_7__.GatheredFiles(context, undefined);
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
    const files = await (0,_tree_chart_archive_js__WEBPACK_IMPORTED_MODULE_1__.unpackChart)(fetched.archive, '.');
    return files
        ? { tree: (0,_tree_memory_tree_js__WEBPACK_IMPORTED_MODULE_3__.withFiles)(_tree_memory_tree_js__WEBPACK_IMPORTED_MODULE_3__.EMPTY_TREE, files) }
        : { failure: `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_14__.quote)(remote.name)} is not a packed chart of at most 100 MiB.` };
}
/** A repository without a scheme is a registry, and an `oci://` source without `chart` names the chart itself. */
function chartOf(source) {
    const { url, ref } = repositoryOf(source);
    const address = (url.includes('://') ? url : `oci://${url}`).replace(/\/$/, '');
    const [chart, slash] = [(0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_12__.textAt)(source, 'chart'), address.lastIndexOf('/')];
    return {
        ...(chart
            ? { repository: address, name: chart }
            : { repository: address.slice(0, slash), name: address.slice(slash + 1) }),
        ...(ref?.startsWith('sha256:') ? { digest: ref } : { version: ref }),
    };
}


/***/ }),

/***/ "./src/tools/controllers/objects.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readManifests: () => (/* binding */ readManifests),
/* harmony export */   withoutActions: () => (/* binding */ withoutActions)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:crypto");
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/kubernetes/resource-id.ts");
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/text/lines.ts");
/* harmony import */ var _yaml_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/data.ts");
/* harmony import */ var _yaml_documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/documents.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/parse.ts");
/* harmony import */ var _yaml_split_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/split.ts");
/* harmony import */ var _yaml_template_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/yaml/template.ts");
/* harmony import */ var _patches_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/tools/controllers/patches.ts");










const MARK = new RegExp(String.raw `fluxcd\.|argoproj\.io/v|${_patches_js__WEBPACK_IMPORTED_MODULE_5__.PATCH_MARK.source}`);
const MOST_BYTES = 2 ** 26;
const PATH_LINE = /^[ \t-]*(?:path|chart)[ \t]*:?[ \t"'[]+([^\s"'#,\]]+)/gm;
const GROUP = /fluxcd\.(controlplane\.)?io$|^argoproj\.io$/;
const API_VERSION = /^[^#\n]{0,200}?apiVersion["']?\s*:\s*["']?([\w.]*fluxcd\.(controlplane\.)?io|argoproj\.io)\//m;
const ARGO_KIND = /kind["']?\s*:\s*["']?App(lication|Project)/;
/** Definitions are long, and quote the objects that they define. */
const DEFINITION = /^kind: CustomResourceDefinition\s*$/m;
/** The Flux and Argo CD objects of a file. Only the documents that can be one are parsed. */
function readManifests(bytes) {
    if (!MARK.test(bytes.toString('latin1', 0, MOST_BYTES)))
        return undefined;
    const decoded = (0,_yaml_documents_js__WEBPACK_IMPORTED_MODULE_2__.textOrFailure)(bytes);
    const text = typeof decoded === 'string' ? decoded : bytes.toString('utf8', 0, MOST_BYTES);
    const lines = new _text_lines_js__WEBPACK_IMPORTED_MODULE_6__.LineIndex(text);
    const objects = [];
    const [patches, unparsable] = [[], []];
    for (const span of (0,_yaml_split_js__WEBPACK_IMPORTED_MODULE_4__.splitDocuments)(text)) {
        const source = text.slice(span.start, span.end);
        const isJson = /^\s*[{[]/.test(source);
        const group = API_VERSION.exec(source)?.[1];
        const isObject = (isJson || group !== undefined) && (source.includes('fluxcd.') || ARGO_KIND.test(source));
        if (!(isObject || _patches_js__WEBPACK_IMPORTED_MODULE_5__.PATCH_MARK.test(source)) || DEFINITION.test(source))
            continue;
        let document = (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_3__.parseDocument)(source, { start: 0, end: source.length });
        const templated = (0,_yaml_template_js__WEBPACK_IMPORTED_MODULE_7__.templateOffset)(source, document) !== undefined || (!!document.problem && source.includes('{{'));
        const readable = templated ? withoutActions(source) : source;
        if (templated)
            document = (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_3__.parseDocument)(readable, { start: 0, end: readable.length });
        const own = new _text_lines_js__WEBPACK_IMPORTED_MODULE_6__.LineIndex(readable);
        const lineAt = (offset) => lines.lineAt(span.start) + own.lineAt(offset) - 1;
        const { root, problem } = document;
        const fingerprint = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256')
            .update(source.replace(/^---.*\r?\n/, '').trim())
            .digest('base64');
        if (problem && isObject) {
            const [line, kind] = [lineAt(problem.offset), /^kind: *(\w+)/m.exec(source)?.[1] ?? 'object'];
            const unknown = { name: undefined, namespace: undefined, spec: undefined, annotations: undefined };
            unparsable.push({
                reason: `does not parse (${problem.message})`,
                line,
                object: { ...unknown, group: group ?? '', kind, line, fingerprint, templated },
                paths: [...readable.matchAll(PATH_LINE)].map(([, path = '']) => path),
            });
        }
        for (const { node, ...patch } of (0,_patches_js__WEBPACK_IMPORTED_MODULE_5__.patchesIn)(root))
            patches.push({ ...patch, line: lineAt(node.start), fingerprint });
        for (const node of isObject ? (0,_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_8__.resourcesIn)(root) : []) {
            const object = objectOf(node);
            if (object)
                objects.push({ ...object, line: lineAt(node.start), fingerprint, templated });
        }
    }
    return objects.length + patches.length + unparsable.length > 0 ? { objects, patches, unparsable } : undefined;
}
function objectOf(node) {
    const id = (0,_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_8__.resourceId)(node);
    if (!id || !GROUP.test(id.group))
        return undefined;
    const [annotations, labels, finalizers] = ['annotations', 'labels', 'finalizers'].map((key) => (0,_yaml_data_js__WEBPACK_IMPORTED_MODULE_1__.toData)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_9__.valueAt)(node, 'metadata', key)));
    return { ...id, spec: (0,_yaml_data_js__WEBPACK_IMPORTED_MODULE_1__.toData)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_9__.valueAt)(node, 'spec')), annotations, labels, finalizers };
}
/** Makes a Go template YAML, line for line: an action that is a line of its own goes, and any other is a variable. */
function withoutActions(source) {
    return source
        .split('\n')
        .map((line) => line.replace(/\{\{(?:[^{}]|\{(?!\{)|\}(?!\}))*\}\}/g, '$$VARIABLE'))
        .map((line) => (line.replaceAll('$VARIABLE', '').trim() === '' ? '' : line))
        .join('\n');
}


/***/ }),

/***/ "./src/tools/controllers/patches.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PATCH_MARK: () => (/* binding */ PATCH_MARK),
/* harmony export */   edited: () => (/* binding */ edited),
/* harmony export */   editsOfMerge: () => (/* binding */ editsOfMerge),
/* harmony export */   patchesIn: () => (/* binding */ patchesIn)
/* harmony export */ });
/* harmony import */ var _yaml_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/data.ts");
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/data-access.ts");
/* harmony import */ var _yaml_documents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/documents.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/kustomize/kustomization.ts");





/** In every JSON patch or replacement that sets such a field. */
const PATCH_MARK = /spec[/.](?:path|source|components|chart)/;
const MOST_KEYS = 12;
const SOURCE = ['path', 'helm/valueFiles', 'helm/fileParameters', 'kustomize/components'];
const ARGO = [...SOURCE.map((field) => `source/${field}`), 'sources'];
const FIELDS = new Map([
    ['Kustomization', ['path', 'components']],
    ['HelmRelease', ['chart/spec/chart', 'chart/spec/valuesFiles']],
    ['Application', ARGO],
    ['ApplicationSet', ARGO.map((field) => `template/spec/${field}`)],
]);
/** These tell which repository the paths are in. */
const ADDRESS = /(^|\/)(sourceRef|repoURL|targetRevision)(\/|$)/;
const ADDRESSES = ['sourceRef', 'chart/spec/sourceRef', 'source/repoURL', 'source/targetRevision'];
/** The patches of a document: a kustomization, a transformer, a file of operations, or an object that has patches. */
function patchesIn(root) {
    if (root?.type === 'list')
        return [...fromOperations(root, (0,_yaml_data_js__WEBPACK_IMPORTED_MODULE_0__.toData)(root), undefined), ...fromReplacements(root)];
    const spec = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(root, 'spec');
    const sources = [(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(spec, 'source'), ...(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.itemsOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(spec, 'sources'))];
    const entries = [root, spec, ...sources.map((source) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(source, 'kustomize'))].flatMap((holder) => (0,_kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_2__.patchesOf)(holder).map(({ node }) => node));
    return [...[root ?? [], entries].flat().flatMap(fromEntry), ...fromReplacements((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(root, 'replacements'))];
}
/** The edits of a strategic merge patch, which looks like an object. None if it names no file. */
function editsOfMerge(kind, spec) {
    const given = (fields) => fields
        .map((field) => field.split('/'))
        .flatMap((keys) => ((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.at)(spec, ...keys) ? { keys, value: (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.at)(spec, ...keys) } : []));
    const edits = given(FIELDS.get(kind) ?? []);
    return edits.length > 0 ? [...edits, ...given(ADDRESSES)] : [];
}
/** A copy of `data` with the edit made. */
function edited(data, { keys: [key, ...keys], value }) {
    if (key === undefined)
        return value;
    if (keys.length > MOST_KEYS)
        return data;
    if (!/^(-|\d+)$/.test(key))
        return { ...data, [key]: edited((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.at)(data, key), { keys, value }) };
    const items = Array.isArray(data) ? [...data] : [];
    // An item that is set is added, since the one that it replaces counts in the original anyway.
    const index = keys.length === 0 || key === '-' ? items.length : Math.min(Number(key), items.length);
    items[index] = edited(items[index], { keys, value });
    return items;
}
function fromEntry(node) {
    const text = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)(node.type === 'scalar' ? node : ((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(node, 'patch') ?? (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(node, 'jsonOp')));
    const target = (0,_yaml_data_js__WEBPACK_IMPORTED_MODULE_0__.toData)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(node, 'target'));
    return (text ? (0,_yaml_documents_js__WEBPACK_IMPORTED_MODULE_1__.readDocuments)(text).roots.map((root) => (0,_yaml_data_js__WEBPACK_IMPORTED_MODULE_0__.toData)(root)) : []).flatMap((data) => {
        if (Array.isArray(data))
            return fromOperations(node, data, target);
        if (!/fluxcd\.|argoproj\./.test((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.textAt)(data, 'apiVersion') ?? ''))
            return [];
        const kind = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.textAt)(target, 'kind') ?? (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.textAt)(data, 'kind') ?? '';
        const name = target ? (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.textAt)(target, 'name') : (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.textAt)(data, 'metadata', 'name');
        const edits = editsOfMerge(kind, (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.at)(data, 'spec'));
        return edits.length > 0 ? { node, kind, name, edits } : [];
    });
}
function fromOperations(node, operations, target) {
    const all = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.listAt)(operations).flatMap((operation) => {
        const field = /^\/spec\/(.+)$/.exec((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.textAt)(operation, 'path') ?? '')?.[1];
        const sets = field && ['add', 'replace'].includes((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.textAt)(operation, 'op') ?? '');
        return sets ? { field, keys: field.split('/'), value: (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.at)(operation, 'value') } : [];
    });
    for (const [kind, fields] of FIELDS) {
        if (kind !== ((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.textAt)(target, 'kind') ?? kind))
            continue;
        const namesFiles = ({ field }) => {
            const path = `${field.replace(/sources\/\d+\//, 'source/')}/`;
            return fields.some((known) => path.startsWith(`${known}/`) || (!/^template(\/spec)?$/.test(field) && known.startsWith(path)));
        };
        const edits = all.filter((edit) => namesFiles(edit) || ADDRESS.test(edit.field));
        if (edits.some(namesFiles))
            return [{ node, kind, name: (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.textAt)(target, 'name'), edits }];
    }
    return [];
}
/** A replacement's value comes from another resource, so here it is a variable. */
function fromReplacements(list) {
    return (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.itemsOf)(list).flatMap((node) => (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.listAt)((0,_yaml_data_js__WEBPACK_IMPORTED_MODULE_0__.toData)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(node, 'targets'))).flatMap((target) => {
        const paths = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.textsAt)(target, 'fieldPaths').map((field) => `/${field.replaceAll('.', '/')}`);
        const operations = paths.map((path) => ({ op: 'replace', path, value: '${REPLACEMENT}' }));
        return fromOperations(node, operations, (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.at)(target, 'select'));
    }));
}


/***/ }),

/***/ "./src/tools/flux/envsubst.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BadSubstitution: () => (/* binding */ BadSubstitution),
/* harmony export */   envsubst: () => (/* binding */ envsubst)
/* harmony export */ });
/* harmony import */ var _deployment_go_glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/go-glob.ts");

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
    const matches = (0,_deployment_go_glob_js__WEBPACK_IMPORTED_MODULE_0__.compileGoGlob)(flat(pattern));
    const lengths = Array.from({ length: value.length }, (_, index) => index + 1);
    const fitting = lengths.filter((length) => matches(flat(value.slice(0, length))));
    return value.slice(fitting.at(isLongest ? -1 : 0) ?? 0);
}
function reversed(text) {
    return [...text].reverse().join('');
}


/***/ }),

/***/ "./src/tools/flux/link-kustomization.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  linkKustomization: () => (/* binding */ linkKustomization)
});

// EXTERNAL MODULE: ./src/deployment/pattern.ts
var pattern = __webpack_require__("./src/deployment/pattern.ts");
// EXTERNAL MODULE: ./src/deployment/readers.ts
var readers = __webpack_require__("./src/deployment/readers.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
// EXTERNAL MODULE: ./src/tree/paths.ts
var paths = __webpack_require__("./src/tree/paths.ts");
// EXTERNAL MODULE: ./src/yaml/data-access.ts
var data_access = __webpack_require__("./src/yaml/data-access.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/kustomization.ts
var kustomization = __webpack_require__("./src/tools/kustomize/kustomization.ts");
// EXTERNAL MODULE: ./src/tools/flux/destination.ts
var destination = __webpack_require__("./src/tools/flux/destination.ts");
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
// EXTERNAL MODULE: ./src/tools/kustomize/build.ts + 4 modules
var build = __webpack_require__("./src/tools/kustomize/build.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/layers.ts
var kustomize_layers = __webpack_require__("./src/tools/kustomize/layers.ts");
// EXTERNAL MODULE: ./src/tools/flux/documents.ts
var documents = __webpack_require__("./src/tools/flux/documents.ts");
// EXTERNAL MODULE: ./src/tools/flux/outcome.ts
var outcome = __webpack_require__("./src/tools/flux/outcome.ts");
// EXTERNAL MODULE: ./src/tools/flux/overrides.ts
var flux_overrides = __webpack_require__("./src/tools/flux/overrides.ts");
// EXTERNAL MODULE: ./src/kubernetes/manifests.ts
var manifests = __webpack_require__("./src/kubernetes/manifests.ts");
// EXTERNAL MODULE: ./src/kubernetes/resource-id.ts
var resource_id = __webpack_require__("./src/kubernetes/resource-id.ts");
// EXTERNAL MODULE: ./src/yaml/node.ts
var node = __webpack_require__("./src/yaml/node.ts");
// EXTERNAL MODULE: ./src/yaml/parse.ts + 1 modules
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
        : kustomization.KUSTOMIZATION_NAMES.map((name) => (0,paths.childOf)(part, name)).some((file) => tree.kind(file) && !isIgnored(file));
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
    const outputs = (0,manifests.documentsOf)(plain.manifests).filter((document) => !isLocalConfig(document));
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
    const joined = { manifests: (0,documents.joinDocuments)(outputs.filter(Boolean)) };
    return lacking ? { ...lacking, partial: joined } : joined;
}
/** Kustomize leaves such an object out of its output. */
function isLocalConfig(document) {
    const [object] = (document.includes(LOCAL_CONFIG) && (0,documents.objectsOf)(document)) || [];
    const value = (0,data_access.at)(object, 'metadata', 'annotations', LOCAL_CONFIG);
    return value !== undefined && value !== 'false' && value !== false;
}

// EXTERNAL MODULE: ./src/tools/flux/post-build.ts
var post_build = __webpack_require__("./src/tools/flux/post-build.ts");
// EXTERNAL MODULE: ./src/tools/flux/source-ignore.ts
var source_ignore = __webpack_require__("./src/tools/flux/source-ignore.ts");
;// CONCATENATED MODULE: ./src/tools/flux/build.ts














const AS_FLUX = { loadRestrictor: 'LoadRestrictionsNone', enableHelm: false };
/** With `substitutes`, an object that has variables is written as Kustomize writes it, even if that did not run. */
async function build_build(wanted, context, substitutes) {
    const { tree } = context;
    const directory = (await (0,symlinks.followSymlinks)(tree, wanted.path)).path;
    if (directory === undefined || !(0,file_tree.isDirectory)(tree, directory))
        return { failure: `${wanted.path} is not a directory.` };
    const components = await componentsOf(wanted, tree, directory);
    if ('failure' in components)
        return components;
    const overrides = { ...wanted.overrides, components: components.found };
    const isIgnored = (0,source_ignore.sourceIgnore)(await (0,source_ignore.readIgnoreFiles)(tree), wanted.ignore);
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
    const rendering = resources && (0,flux_overrides.overridesNothing)(overrides)
        ? await (0,outcome.andThen)(await joinResources(directory, resources, context, (path) => kustomize(path, (0,flux_overrides.overridesOf)({}), context)), (manifests) => ({
            manifests: substitutes ? (0,documents.rewriteObjects)(manifests, post_build.hasVariables, (object) => object) : manifests,
        }))
        : await kustomize(directory, overrides, context, resources);
    if (!components.hasPlaceholder)
        return rendering;
    return { failure: 'a component has a variable that only the cluster knows', notRendered: true, partial: rendering };
}
/** Builds a directory with fields written into its kustomization, or into one that lists `resources`. */
async function kustomize(directory, overrides, context, resources) {
    // A file that is not rewritten keeps its line numbers, which a failure needs.
    const unedited = !resources && (0,flux_overrides.overridesNothing)(overrides) && (await (0,build.buildKustomization)(directory, context, AS_FLUX));
    if (unedited && !('failure' in unedited && /unknown field|cannot unmarshal|is empty/.test(unedited.failure)))
        return explained(unedited, context.tree);
    const generated = { resources: resources?.map((path) => `./${external_node_path_.posix.relative(`/${directory}`, `/${path}`)}`) };
    const edited = await (0,build.buildKustomization)(directory, context, {
        ...AS_FLUX,
        edit: (written) => (0,flux_overrides.withOverrides)(written ?? generated, overrides),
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
    for (const written of overrides.components.filter((path) => !(0,post_build.hasVariables)(path))) {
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
    return { found, hasPlaceholder: overrides.components.some(post_build.hasVariables) };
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

// EXTERNAL MODULE: ./src/tools/flux/common-metadata.ts
var common_metadata = __webpack_require__("./src/tools/flux/common-metadata.ts");
// EXTERNAL MODULE: ./src/tools/flux/named-inputs.ts
var named_inputs = __webpack_require__("./src/tools/flux/named-inputs.ts");
// EXTERNAL MODULE: ./src/tools/flux/source-objects.ts
var source_objects = __webpack_require__("./src/tools/flux/source-objects.ts");
// EXTERNAL MODULE: ./src/tools/flux/unknowns.ts
var unknowns = __webpack_require__("./src/tools/flux/unknowns.ts");
;// CONCATENATED MODULE: ./src/tools/flux/kustomization-source.ts













const LACKS_VARIABLE = { failure: 'it needs a variable that only the cluster has', notRendered: true };
/** A directory as kustomize-controller builds it for one Kustomization. `isGuess` says that a variable may mean it. */
function kustomizationSource(object, { path, ignore, isAssembled = false, locality, repository: named }, inputs, isGuess) {
    const { spec } = object;
    const repository = locality === 'remote' ? named : undefined;
    const overrides = (0,flux_overrides.overridesOf)(spec);
    const ignoreMissingComponents = (0,data_access.at)(spec, 'ignoreMissingComponents') === true || isGuess;
    const isCertain = !!object.lineage && !isGuess && !isAssembled && (0,source_objects.kindOf)((0,data_access.at)(spec, 'sourceRef')) === 'GitRepository';
    const wanted = { path, overrides, ignoreMissingComponents, ignore, isCertain };
    const written = (0,named_inputs.mayHavePlaceholders)(object) ? JSON.stringify(overrides) : '';
    const placeholders = [...written.matchAll(/(?<!\$)\$\{([_a-z]\w*)/gi)].map(([, name = '']) => name);
    const [variables, common] = [(0,post_build.variablesOf)(object, inputs, placeholders), (0,common_metadata.commonMetadataOf)(spec)];
    /** Tells a fault of the files from one of the object, and from what only the cluster has. */
    const blame = async (failure, context) => {
        if (placeholders.some((name) => failure.failure.includes(`\${${name}`)))
            return LACKS_VARIABLE;
        if (isAssembled && /no such file or directory|does not exist/.test(failure.failure))
            return { failure: 'it needs files that its source takes from elsewhere', notRendered: true };
        const isPlaced = failure.file !== undefined && context.tree.kind(failure.file) !== undefined;
        if (isPlaced && failure.file !== (0,kustomization.kustomizationIn)(context.tree, path))
            return failure;
        const bare = (0,flux_overrides.overridesNothing)(overrides)
            ? failure
            : await build_build({ ...wanted, overrides: (0,flux_overrides.overridesOf)({}) }, context, false);
        if ('failure' in bare && !bare.notRendered)
            return isPlaced ? failure : { failure: failure.failure };
        return isGuess ? LACKS_VARIABLE : { failure: failure.failure, file: object.file, line: object.line };
    };
    const render = async (context) => {
        const built = await build_build(wanted, context, variables !== undefined);
        if ('failure' in built && !built.notRendered)
            return blame(built, context);
        const substituted = variables ? await (0,outcome.andThen)(built, (manifests) => (0,post_build.substitute)(manifests, variables)) : built;
        return (0,outcome.andThen)(substituted, (manifests) => ({ manifests: (0,common_metadata.withCommonMetadata)(manifests, common) }));
    };
    const key = JSON.stringify(['flux', wanted, variables, common, isAssembled, repository]);
    const hidden = (variables?.values ?? []).flatMap(([name, value]) => (value === null ? name : (0,unknowns.placeholdersIn)(value)));
    const inFields = (0,unknowns.placeholdersIn)(JSON.stringify([written, common, overrides.components]));
    // As an object is written, a patch may yet give it variables.
    const known = { path, key, isGuess, ...(object.lineage && (0,unknowns.unknownsOf)(object, inputs, [...hidden, ...inFields])) };
    if (!repository)
        return { ...known, render, traits: (tree) => traitsOf(spec, wanted, tree) };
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

// EXTERNAL MODULE: ./src/tools/flux/pruning.ts
var pruning = __webpack_require__("./src/tools/flux/pruning.ts");
// EXTERNAL MODULE: ./src/tools/flux/sources.ts
var flux_sources = __webpack_require__("./src/tools/flux/sources.ts");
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
        const [isGuess, isIgnored] = [path !== source.path, (0,source_ignore.sourceIgnore)(ignoreFiles, source.ignore)];
        deployer.deploy(object, path, target, (unit) => {
            if (target.type === 'directory')
                readManifests(builder, unit, target.path, isIgnored);
            const optional = (0,data_access.at)(spec, 'ignoreMissingComponents') === true || isGuess;
            const components = deployer.addComponents(unit, object, path, (0,data_access.textsAt)(spec, 'components'), optional);
            const isLeftOut = (file) => !!builder.tree.kind(file) && isIgnored(file);
            if (ignoreFiles.size > 0 && [...(0,readers.closureOf)(unit.uses)].some(({ files }) => files.some(isLeftOut)))
                unit.files.push(...ignoreFiles.keys());
            for (const file of inputs.flatMap(({ files }) => files))
                builder.read(unit, file);
            return {
                pruning: (0,pruning.pruningOfKustomization)(object),
                destination: (0,destination.destinationOf)(object),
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
    const parts = [...(0,readers.closureOf)(fitting.flatMap((each) => deployer.unitAt(each, 'kustomize')?.uses ?? []))];
    const isShared = (each) => SHARED.test(each) && parts.some((part) => (0,file_tree.isWithin)(part.path, each));
    return fitting.filter((each) => !isShared(each) && deployer.unitAt(each, 'kustomize', 'helm')?.type !== 'helm');
}
/** An artifact counts as pushed from the topmost directory above its Kustomization that has the path. */
function pushedPath({ tree }, { file }, path) {
    const candidates = (0,paths.ancestorsOf)(file).map((root) => (0,paths.childOf)(root, path));
    return candidates.findLast((candidate) => (0,file_tree.isDirectory)(tree, candidate)) ?? path;
}
/** A Kustomization whose path is no directory of this repository. As it is written, it may be a mere patch. */
function linkElsewhere(deployer, { object, sources, inputs }) {
    const source = sources.find((each) => !(0,flux_sources.mayBeLocal)(each)) ?? sources[0];
    if (!object.lineage && (!source || (0,flux_sources.mayBeLocal)(source)))
        return;
    const lacking = whatIsLacking(source);
    deployer.deployRemote(object, (unit) => {
        for (const file of [...inputs, source ?? {}].flatMap(({ files = [] }) => files))
            deployer.builder.read(unit, file);
        if (source?.locality === 'local')
            deployer.builder.read(unit, source.path);
        return {
            pruning: (0,pruning.pruningOfKustomization)(object),
            destination: (0,destination.destinationOf)(object),
            source: source && !lacking
                ? kustomizationSource(object, { ...source, locality: 'remote' }, inputs, false)
                : {
                    ...(0,outcome.failingSource)((0,paths.parentOf)(object.file), lacking ?? UNKNOWN_SOURCE, object.fingerprint),
                    unknowns: (0,unknowns.placeholdersIn)(source?.path ?? ''),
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
        !(0,paths.ancestorsOf)((0,paths.parentOf)(path)).some((parent) => (0,file_tree.isWithin)(parent, directory) && builder.find('kustomize', parent));
    const covers = (path) => /\.ya?ml$/.test(path) && !builder.find('kustomize', (0,paths.parentOf)(path)) && isKept(path);
    builder.readArea(unit, { directory, covers });
    builder.useUnitsIn(unit, [{ directory, covers: isKept }], 'kustomize');
    for (const link of builder.sources.specialPaths.filter((path) => (0,file_tree.isWithin)(path, directory) && isKept(path))) {
        const real = builder.sources.follow(link).path;
        const linked = real !== undefined && (0,file_tree.isDirectory)(builder.tree, real) ? builder.find('kustomize', real) : undefined;
        if (linked)
            unit.uses.push(linked);
    }
    for (const name of kustomization.KUSTOMIZATION_NAMES)
        unit.files.push((0,paths.childOf)(directory, name));
    for (const parent of [directory, ...(0,paths.ancestorsOf)(directory)])
        unit.files.push((0,paths.childOf)(parent, source_ignore.IGNORE_FILE));
    unit.areas.push({ directory, covers: (path) => path.endsWith(`/${source_ignore.IGNORE_FILE}`) });
}


/***/ }),

/***/ "./src/tools/flux/release-source.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   releaseNameOf: () => (/* binding */ releaseNameOf),
/* harmony export */   releaseNamespaceOf: () => (/* binding */ releaseNamespaceOf),
/* harmony export */   releaseSource: () => (/* binding */ releaseSource)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:crypto");
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kubernetes_resources_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/kubernetes/resources.ts");
/* harmony import */ var _kubernetes_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/kubernetes/values.ts");
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/yaml/data-access.ts");
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/parse.ts");
/* harmony import */ var _helm_template_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tools/helm/template.ts");
/* harmony import */ var _post_renderers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/tools/flux/post-renderers.ts");
/* harmony import */ var _unknowns_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/tools/flux/unknowns.ts");
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/tools/flux/values.ts");









const LONGEST_NAME = 53;
/** How Helm fails while it runs the templates, which values can cause. A template that does not parse is not among them. */
const VALUES_FAULT = /execution error|executing "|error calling|YAML parse error|has no kind|specifications of the schema/;
const SCHEMA_FAULT = /specifications of the schema/;
const LACKS_VALUES = { failure: 'it needs values that only the cluster has', notRendered: true };
function releaseNameOf({ spec, name = '' }) {
    const namespace = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_7__.textAt)(spec, 'targetNamespace');
    const whole = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_7__.textAt)(spec, 'releaseName') || (namespace ? `${namespace}-${name}` : name);
    // Helm takes no placeholder for a name.
    const valid = whole.replace(/\$\{(\w+)[^}]*\}+/g, (_, word) => word.toLowerCase().replaceAll('_', '-'));
    if (valid.length <= LONGEST_NAME)
        return valid;
    return `${valid.slice(0, 40)}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(valid).digest('hex').slice(0, 12)}`;
}
function releaseNamespaceOf({ spec, namespace }) {
    return (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_7__.textAt)(spec, 'targetNamespace') || namespace;
}
/** A chart as helm-controller renders it for one HelmRelease. `isTemplated` says that `${…}` is a placeholder there. */
function releaseSource(object, place, inputs, isTemplated) {
    const { spec } = object;
    const [values, after] = [(0,_values_js__WEBPACK_IMPORTED_MODULE_6__.valuesOf)(spec, inputs), (0,_post_renderers_js__WEBPACK_IMPORTED_MODULE_5__.postRenderersOf)(spec)];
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
        skipSchemaValidation: ['install', 'upgrade'].every((action) => (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_7__.at)(spec, action, 'disableSchemaValidation') === true),
    };
    const isIncomplete = !!given?.isIncomplete || knownFiles.length < files.length;
    const hasPlaceholders = !!given?.hasPlaceholders || (isTemplated && !!given?.yaml?.includes('${'));
    const helm = (0,_helm_template_js__WEBPACK_IMPORTED_MODULE_4__.helmSource)(release);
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
        const partial = await (0,_helm_template_js__WEBPACK_IMPORTED_MODULE_4__.helmSource)({ ...release, skipSchemaValidation: true }).render(context);
        return 'failure' in partial ? lack : { ...lack, partial };
    };
    const installation = installationOf(object);
    const placeholders = (0,_unknowns_js__WEBPACK_IMPORTED_MODULE_8__.placeholdersIn)(JSON.stringify([release, after, installation]));
    return {
        ...helm,
        ...(0,_unknowns_js__WEBPACK_IMPORTED_MODULE_8__.unknownsOf)(object, inputs, placeholders),
        installation,
        key: JSON.stringify(['flux', helm.key, after, installation, isIncomplete, hasPlaceholders, given ? null : values]),
        render: async (context) => (0,_post_renderers_js__WEBPACK_IMPORTED_MODULE_5__.postRendered)(await template(context), after, context),
    };
}
/** helm-controller uninstalls a release when one of these changes. Placeholders stay, to be told from names. */
function installationOf(object) {
    const { spec, name = '', namespace } = object;
    const releaseName = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_7__.textAt)(spec, 'releaseName') || name;
    const storage = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_7__.textAt)(spec, 'storageNamespace') || namespace;
    return [releaseName.includes('${') ? releaseName : releaseNameOf(object), releaseNamespaceOf(object), storage].join(' ');
}
/** CRDs are installed unless that is turned off, and upgraded only where that is turned on. */
function skipsCrds(spec) {
    const install = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_7__.textAt)(spec, 'install', 'crds') ?? ((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_7__.at)(spec, 'install', 'skipCRDs') === true ? 'Skip' : 'Create');
    return install === 'Skip' && ((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_7__.textAt)(spec, 'upgrade', 'crds') ?? 'Skip') === 'Skip';
}
/** Whether a value that a schema refuses is or holds a placeholder. Helm 4 writes `at '/a/b':`, and Helm 3 `a.b:`. */
function blamesPlaceholder(message, values = '') {
    const blamed = [...message.matchAll(/- at '([^']*)':|^- ([^\s:]+):/gm)].map(([, pointer, dotted = '']) => (pointer ?? dotted.replace('(root)', '')).split(/[./]/).filter(Boolean).join('.'));
    const placeholders = [];
    const root = 'failure' in (0,_kubernetes_resources_js__WEBPACK_IMPORTED_MODULE_1__.readResources)(values) ? undefined : (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_3__.parseDocuments)(values)[0]?.root;
    if (root)
        (0,_kubernetes_values_js__WEBPACK_IMPORTED_MODULE_2__.valueOf)(root, ({ text }, keys) => text.includes('${') && placeholders.push(`.${keys.join('.')}.`));
    // A subchart's paths start at its own values, and `keys` has no indexes.
    const isBlamed = (path) => placeholders.some((each) => each.includes(`.${path}.`.replace(/(\.\d+)+\./g, '.')));
    return blamed.length === 0 || blamed.some(isBlamed);
}


/***/ }),

/***/ "./src/tools/flux/remote-releases.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   referencesOf: () => (/* binding */ referencesOf),
/* harmony export */   releasesIn: () => (/* binding */ releasesIn)
/* harmony export */ });
/* harmony import */ var _deployment_deployer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/deployer.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _tree_symlinks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tree/symlinks.ts");
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/yaml/data-access.ts");
/* harmony import */ var _controllers_objects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tools/controllers/objects.ts");
/* harmony import */ var _charts_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__("./src/tools/flux/charts.ts");
/* harmony import */ var _named_inputs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tools/flux/named-inputs.ts");
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__("./src/tools/flux/outcome.ts");
/* harmony import */ var _pruning_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/tools/flux/pruning.ts");
/* harmony import */ var _release_source_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/tools/flux/release-source.ts");
/* harmony import */ var _source_objects_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("./src/tools/flux/source-objects.ts");
/* harmony import */ var _sources_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/tools/flux/sources.ts");













const NO_SOURCE = { failure: 'only the cluster knows where its chart is', notRendered: true };
/** The objects that a HelmRelease names. */
function referencesOf(object) {
    const { kind, spec, namespace } = object;
    const isRelease = kind === 'HelmRelease';
    if (!isRelease && kind !== 'HelmChart')
        return [];
    const reference = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_8__.at)(spec, 'chartRef') ?? (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_8__.at)(isRelease ? (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_8__.at)(spec, 'chart', 'spec') : spec, 'sourceRef');
    const name = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_8__.textAt)(reference, 'name');
    const sources = _source_objects_js__WEBPACK_IMPORTED_MODULE_9__.SOURCE_KINDS.filter((each) => name !== undefined && each === (0,_source_objects_js__WEBPACK_IMPORTED_MODULE_9__.kindOf)(reference));
    return [
        ...sources.map((each) => ({
            kind: each,
            name,
            namespace: (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_8__.textAt)(reference, 'namespace') ?? namespace,
            isSource: true,
        })),
        ...(0,_named_inputs_js__WEBPACK_IMPORTED_MODULE_4__.inputQueriesOf)(object).map((query) => ({ ...query, isSource: false })),
    ];
}
/** The HelmReleases of a render whose chart is no directory of the repository. */
async function releasesIn(manifests, holder, context) {
    if (!manifests.includes('HelmRelease'))
        return [];
    const { cluster, origin } = context;
    const objects = ((0,_controllers_objects_js__WEBPACK_IMPORTED_MODULE_3__.readManifests)(Buffer.from(manifests))?.objects ?? []).map((object) => ({
        ...object,
        namespace: object.namespace ?? holder.deployment?.targetNamespace,
        file: holder.file,
        line: undefined,
    }));
    const own = new _source_objects_js__WEBPACK_IMPORTED_MODULE_9__.SourceObjects(objects);
    const find = async (reference, namespace) => {
        const found = await (0,_source_objects_js__WEBPACK_IMPORTED_MODULE_9__.sourcesIn)(cluster, reference, namespace);
        return found.length > 0 ? found : own.named(reference, namespace);
    };
    const sources = new _sources_js__WEBPACK_IMPORTED_MODULE_7__.FluxSources(find, [], origin);
    const isTemplated = !holder.deployment || (0,_named_inputs_js__WEBPACK_IMPORTED_MODULE_4__.yieldsPlaceholders)(holder.deployment.object);
    const releases = objects.filter(({ kind }) => kind === 'HelmRelease');
    const variants = [];
    for (const object of releases) {
        const { name = 'release', namespace, spec } = object;
        if (!(0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_8__.at)(spec, 'chartRef') && !(0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_8__.at)(spec, 'chart'))
            continue;
        const [template] = await (0,_charts_js__WEBPACK_IMPORTED_MODULE_10__.chartsOf)(object, sources);
        const place = template ? await locate(template, holder.source.path, sources, context) : NO_SOURCE;
        if (!place)
            continue;
        const isUnique = releases.every((other) => other === object || other.name !== name);
        variants.push({
            source: 'failure' in place
                ? (0,_outcome_js__WEBPACK_IMPORTED_MODULE_11__.failingSource)(holder.source.path, place, object.fingerprint)
                : (0,_release_source_js__WEBPACK_IMPORTED_MODULE_6__.releaseSource)(object, place, await (0,_named_inputs_js__WEBPACK_IMPORTED_MODULE_4__.namedInputsOf)(object, cluster), isTemplated),
            file: holder.file,
            label: (isUnique ? name : `${namespace}-${name}`).replace(/[^\w.-]+/g, '-'),
            pruning: (0,_pruning_js__WEBPACK_IMPORTED_MODULE_5__.pruningOfRelease)(object),
        });
    }
    return variants;
}
/** Undefined for a chart that the graph has as a deployment. `directory` is the one that holds the release. */
async function locate(template, directory, sources, { tree }) {
    const { chart, sourceRef, namespace } = template;
    const kind = (0,_source_objects_js__WEBPACK_IMPORTED_MODULE_9__.kindOf)(sourceRef);
    if (kind === 'ExternalArtifact')
        return undefined;
    if (chart === undefined || !sourceRef)
        return NO_SOURCE;
    const values = {
        defaultValueFiles: template.valuesFiles.map((file) => (0,_deployment_deployer_js__WEBPACK_IMPORTED_MODULE_0__.fromRoot)(file) ?? file),
        ignoreMissingValueFiles: template.ignoreMissingValuesFiles,
    };
    if (kind === 'HelmRepository' || kind === 'OCIRepository') {
        const [source] = await sources.find(sourceRef, namespace);
        const remote = source && (kind === 'OCIRepository' ? chartOfImage(source.spec) : chartOfRepository(source.spec, template));
        return remote && !JSON.stringify(remote).includes('${') ? { ...values, path: directory, remote } : NO_SOURCE;
    }
    const paths = await sources.resolve(sourceRef, namespace, chart);
    for (const { path, locality } of paths.filter(_sources_js__WEBPACK_IMPORTED_MODULE_7__.mayBeLocal)) {
        const real = (await (0,_tree_symlinks_js__WEBPACK_IMPORTED_MODULE_2__.followSymlinks)(tree, path)).path ?? path;
        if (path.includes('${') || ((0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.isDirectory)(tree, real) && tree.kind((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_12__.childOf)(real, 'Chart.yaml'))))
            return undefined;
        if (tree.kind(real) || locality === 'local')
            return { ...values, path };
    }
    const other = paths.find(({ repository, path }) => repository && !path.includes('${'));
    return other ? { ...values, path: other.path, remote: other.repository } : NO_SOURCE;
}
function chartOfRepository(spec, { chart, version }) {
    const repository = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_8__.textAt)(spec, 'url');
    return repository && chart ? { repository, name: chart, version } : undefined;
}
/** A digest beats a range, and that beats a tag. */
function chartOfImage(spec) {
    const { repository, name } = /^(?<repository>.+)\/(?<name>[^/]+)\/?$/.exec((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_8__.textAt)(spec, 'url') ?? '')?.groups ?? {};
    const [digest, semver, tag] = ['digest', 'semver', 'tag'].map((key) => (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_8__.textAt)(spec, 'ref', key) || undefined);
    return repository && name ? { repository, name, version: semver ?? tag ?? 'latest', digest } : undefined;
}


/***/ }),

/***/ "./src/tools/flux/sources.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FluxSources: () => (/* binding */ FluxSources),
/* harmony export */   mayBeLocal: () => (/* binding */ mayBeLocal)
/* harmony export */ });
/* harmony import */ var _deployment_deployer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/deployer.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/data-access.ts");
/* harmony import */ var _source_objects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/flux/source-objects.ts");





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
        const found = await this.step(reference, namespace, (0,_deployment_deployer_js__WEBPACK_IMPORTED_MODULE_0__.fromRoot)(written) ?? written, { left: MOST_STEPS });
        const keyOf = ({ path, ignore, locality }) => JSON.stringify([path, ignore, locality === 'foreign', locality === 'remote']);
        return [...new Map(found.map((each) => [keyOf(each), each])).values()];
    }
    async step(reference, namespace, path, budget) {
        if (budget.left-- <= 0)
            return [];
        const kind = (0,_source_objects_js__WEBPACK_IMPORTED_MODULE_2__.kindOf)(reference);
        if (kind === 'ExternalArtifact')
            return this.inArtifact((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__.textAt)(reference, 'name'), path, budget);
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
            for (const include of (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__.listAt)(source.spec, 'include')) {
                const name = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__.textAt)(include, 'repository', 'name');
                const [start, end] = [(0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__.textAt)(include, 'fromPath') ?? '.', (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__.textAt)(include, 'toPath') ?? name ?? '.'];
                const mapped = remap(path, (0,_deployment_deployer_js__WEBPACK_IMPORTED_MODULE_0__.fromRoot)(end) ?? '.', (0,_deployment_deployer_js__WEBPACK_IMPORTED_MODULE_0__.fromRoot)(start) ?? '.');
                const included = mapped === undefined ? [] : await this.step({ name }, source.namespace, mapped, budget);
                found.push(...included.map((each) => ({ ...each, isAssembled: true })));
            }
        }
        return found;
    }
    inRepository({ spec, files }, path) {
        const ref = (key) => (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__.textAt)(spec, 'ref', key);
        const url = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__.textAt)(spec, 'url');
        const isPinned = (ref('commit') ?? ref('semver') ?? ref('tag')) !== undefined;
        const revision = ref('commit') ?? ref('name') ?? ref('semver') ?? ref('tag') ?? ref('branch') ?? 'master';
        return {
            path,
            locality: isPinned ? 'remote' : this.origin.localityOf(url, ref('name') ?? ref('branch')),
            ignore: (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__.textAt)(spec, 'ignore'),
            isAssembled: (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__.listAt)(spec, 'include').length > 0,
            repository: url === undefined || `${url} ${revision}`.includes('${') ? undefined : { url, ref: revision },
            files,
        };
    }
    /** An ArtifactGenerator copies `@alias/from` to `@artifact/to`, so a path in the artifact is mapped back. */
    async inArtifact(name, path, budget) {
        const found = [];
        for (const { spec, namespace } of this.generators) {
            const artifacts = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__.listAt)(spec, 'artifacts').filter((artifact) => (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__.textAt)(artifact, 'name') === name);
            for (const copy of artifacts.flatMap((artifact) => (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__.listAt)(artifact, 'copy'))) {
                const [, alias, glob = ''] = /^@([^/]+)\/?(.*)$/s.exec((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__.textAt)(copy, 'from') ?? '') ?? [];
                const to = (0,_deployment_deployer_js__WEBPACK_IMPORTED_MODULE_0__.fromRoot)((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__.textAt)(copy, 'to')?.replace(/^@artifact/, '') ?? '') ?? '.';
                const wildcard = glob.search(/[*?[{]/);
                const from = (0,_deployment_deployer_js__WEBPACK_IMPORTED_MODULE_0__.fromRoot)(wildcard === -1 ? glob : (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_4__.parentOf)(glob.slice(0, wildcard + 1))) ?? '.';
                const source = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__.listAt)(spec, 'sources').find((each) => (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__.textAt)(each, 'alias') === alias);
                // As with cp, a directory that is named without a glob may land inside the destination.
                const ends = wildcard === -1 ? [(0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_4__.childOf)(to, (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_4__.below)((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_4__.parentOf)(from), from)), to] : [to];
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
    if ((0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.isWithin)(to, path))
        return from;
    return (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.isWithin)(path, to) ? (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_4__.childOf)(from, (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_4__.below)(to, path)) : undefined;
}


/***/ }),

/***/ "./src/tools/helm/dependencies.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dependencyLinks: () => (/* binding */ dependencyLinks),
/* harmony export */   remoteDependencies: () => (/* binding */ remoteDependencies)
/* harmony export */ });
/* harmony import */ var _tree_chart_archive_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tree/chart-archive.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_memory_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tree/memory-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _tree_symlinks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tree/symlinks.ts");
/* harmony import */ var _yaml_documents_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/documents.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _charts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/tools/helm/charts.ts");
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/tools/helm/versions.ts");









/** Does for `file://` dependencies what `helm dependency build` would, which also goes to the network. */
function dependencyLinks({ directory, dependencies }) {
    return dependencies.map((dependency, index) => [(0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_7__.childOf)(directory, `charts/local-dependency-${index}`), dependency]);
}
/**
 * The remote dependencies that the first of `charts` and its `file://` dependencies have not committed: from what git
 * ignores in the checkout, else fetched.
 */
async function remoteDependencies(tree, charts, { remotes, ignoredFiles }) {
    const [files, missing] = [new Map(), []];
    const linked = new Set([charts[0]?.directory, ...charts.flatMap(({ dependencies }) => dependencies)]);
    for (const chart of charts.filter(({ directory }) => linked.has(directory))) {
        const remote = chart.declared.filter(({ repository }) => repository !== '' && !repository.startsWith('file://'));
        if (remote.length === 0)
            continue;
        const home = (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_7__.childOf)(chart.directory, 'charts');
        const committed = await subchartsIn(tree, (await (0,_tree_symlinks_js__WEBPACK_IMPORTED_MODULE_3__.followSymlinks)(tree, home)).path ?? home);
        const ignored = await ignoredIn(home, ignoredFiles);
        const locks = await Promise.all(['Chart.lock', 'requirements.lock'].map((name) => rootOf(tree, (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_7__.childOf)(chart.directory, name))));
        const locked = locks.flatMap(_charts_js__WEBPACK_IMPORTED_MODULE_5__.dependenciesIn);
        const added = new Set();
        for (const [index, dependency] of remote.entries()) {
            const { name, repository } = dependency;
            // A lock that `Chart.yaml` has outgrown says nothing.
            const { version } = locked.find((lock) => lock.name === name && (0,_versions_js__WEBPACK_IMPORTED_MODULE_6__.allows)(dependency.version, lock.version ?? '')) ?? dependency;
            if (committed.some((each) => each.name === name) || added.has(`${name} ${version}`))
                continue;
            const copy = ignored.subcharts.findLast((each) => each.name === name && (0,_versions_js__WEBPACK_IMPORTED_MODULE_6__.allows)(version, each.version));
            const fetched = copy ?? (/^(@|alias:)/.test(repository) ? BY_ALIAS : await remotes.chart({ repository, name, version }));
            if ('failure' in fetched)
                missing.push({ chart, dependency, reason: fetched });
            else
                added.add(`${name} ${version}`);
            if ('archive' in fetched)
                files.set((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_7__.childOf)(home, `remote-dependency-${index}.tgz`), fetched.archive);
            for (const [path, bytes] of ignored.files)
                if (copy && (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.isWithin)(path, copy.path))
                    files.set(path, bytes);
        }
    }
    return { files, missing };
}
const BY_ALIAS = {
    failure: 'it names a chart repository by an alias, which only "helm repo add" gives',
    notRendered: true,
};
async function ignoredIn(home, ignoredFiles) {
    const files = (await ignoredFiles?.(home)) ?? new Map();
    return { files, subcharts: await subchartsIn((0,_tree_memory_tree_js__WEBPACK_IMPORTED_MODULE_2__.withFiles)(_tree_memory_tree_js__WEBPACK_IMPORTED_MODULE_2__.EMPTY_TREE, files), home) };
}
async function subchartsIn(tree, home) {
    const entries = new Set((0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.pathsUnder)(tree, home).map((path) => (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_7__.below)(home, path).replace(/\/.*/s, '')));
    const read = async (entry) => {
        const path = (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_7__.childOf)(home, entry);
        const archive = entry.endsWith('.tgz') ? await tree.read((await (0,_tree_symlinks_js__WEBPACK_IMPORTED_MODULE_3__.followSymlinks)(tree, path)).path ?? '') : undefined;
        const holder = archive ? (0,_tree_memory_tree_js__WEBPACK_IMPORTED_MODULE_2__.withFiles)(_tree_memory_tree_js__WEBPACK_IMPORTED_MODULE_2__.EMPTY_TREE, (await (0,_tree_chart_archive_js__WEBPACK_IMPORTED_MODULE_0__.unpackChart)(archive, path)) ?? new Map()) : tree;
        const root = await rootOf(holder, (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_7__.childOf)(path, 'Chart.yaml'));
        return { path, name: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_8__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_8__.valueAt)(root, 'name')), version: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_8__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_8__.valueAt)(root, 'version')) ?? '' };
    };
    return Promise.all([...entries].filter((entry) => !/^[_.]/.test(entry)).map(read));
}
async function rootOf(tree, file) {
    const bytes = await tree.read((await (0,_tree_symlinks_js__WEBPACK_IMPORTED_MODULE_3__.followSymlinks)(tree, file)).path ?? '');
    return bytes && (0,_yaml_documents_js__WEBPACK_IMPORTED_MODULE_4__.readDocuments)(bytes).roots[0];
}


/***/ }),

/***/ "./src/tools/helm/link.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   linkCharts: () => (/* binding */ linkCharts)
/* harmony export */ });
/* harmony import */ var _deployment_ignore_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/deployment/ignore-file.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _yaml_documents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/documents.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/node.ts");






/** Adds a unit for each chart. */
async function linkCharts(builder) {
    const manifests = builder.tree.paths.filter((path) => path.endsWith('Chart.yaml') && (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_2__.nameOf)(path) === 'Chart.yaml');
    const units = manifests.map((file) => builder.add('helm', (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_2__.parentOf)(file), file));
    const beside = (name) => units.map((unit) => (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_2__.childOf)(unit.path, name));
    const [files, ignores] = await Promise.all([
        builder.sources.load([...manifests, ...beside('requirements.yaml')], readChartFile),
        builder.sources.load(beside('.helmignore'), readIgnoreFile),
    ]);
    for (const unit of units) {
        const ignoreFile = (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_2__.childOf)(unit.path, '.helmignore');
        const rules = ignores.get(ignoreFile) ?? [];
        unit.files.push(unit.file, ignoreFile);
        builder.readArea(unit, { directory: unit.path, covers: (path) => !isIgnored(rules, (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_2__.below)(unit.path, path)) });
        if (files.get(unit.file)?.library)
            unit.standalone = false;
        for (const file of [unit.file, (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_2__.childOf)(unit.path, 'requirements.yaml')]) {
            const { dependencies = [], failure } = files.get(file) ?? {};
            if (failure)
                builder.widen(unit, 'unresolved', { file, line: failure.line }, `The file ${failure.reason}`);
            const vendored = dependencies.length > 0 ? vendoredIn(builder, unit, files) : [];
            for (const dependency of dependencies)
                linkDependency(builder, unit, file, dependency, vendored);
        }
    }
    // Whatever lies in charts/ is a subchart, listed or not, unless its name starts with "_" or ".".
    for (const path of [...units.map((unit) => unit.path), ...builder.sources.specialPaths]) {
        const parent = (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_2__.nameOf)((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_2__.parentOf)(path)) === 'charts' ? builder.find('helm', (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_2__.parentOf)((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_2__.parentOf)(path))) : undefined;
        const part = parent && builder.find('helm', builder.sources.follow(path).path);
        if (parent && part && !/^[_.]/.test((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_2__.nameOf)(path)))
            builder.include(parent, part);
    }
}
/** The names of the charts in `charts/`, packed or not. */
function vendoredIn(builder, unit, files) {
    const directory = builder.sources.follow((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_2__.childOf)(unit.path, 'charts')).path;
    if (directory === undefined)
        return [];
    const entries = new Set((0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.pathsUnder)(builder.tree, directory).map((path) => (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_2__.below)(directory, path).replace(/\/.*/s, '')));
    return [...entries].flatMap((entry) => {
        if (/^[_.]/.test(entry))
            return [];
        const chart = builder.find('helm', builder.sources.follow((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_2__.childOf)(directory, entry)).path);
        return (chart ? files.get(chart.file)?.name : /^(.+?)(?:-v?\d+\.\d.*)?\.tgz$/.exec(entry)?.[1]) ?? [];
    });
}
function linkDependency(builder, unit, file, { name, repository, line }, vendored) {
    if (repository === '')
        return;
    if (!repository.startsWith('file://')) {
        if (vendored.includes(name))
            return;
        return builder.note(unit, 'remote', { file, line }, `The dependency ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__.quote)(name)} comes from a chart repository.`);
    }
    const reference = repository.slice('file://'.length);
    const part = builder.find('helm', builder.follow(unit, (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.resolvePath)(unit.path, reference)));
    if (part)
        builder.include(unit, part);
    else
        builder.require(unit, unit.path, reference, { file, line }, 'a chart');
}
function readChartFile(bytes) {
    const { roots, lineOf, failure } = (0,_yaml_documents_js__WEBPACK_IMPORTED_MODULE_1__.readDocuments)(bytes);
    const dependencies = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.itemsOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.valueAt)(roots[0], 'dependencies')).map((item) => ({
        name: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.valueAt)(item, 'name')) ?? '',
        repository: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.valueAt)(item, 'repository')) ?? '',
        line: lineOf((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.valueAt)(item, 'repository') ?? item),
    }));
    const name = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.valueAt)(roots[0], 'name'));
    return { name, library: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.valueAt)(roots[0], 'type')) === 'library', dependencies, failure };
}
function readIgnoreFile(bytes) {
    const text = bytes.toString();
    // Helm refuses such a file, so nothing is known to be left out.
    return /^[^#\n]*\*\*/m.test(text) ? [] : (0,_deployment_ignore_file_js__WEBPACK_IMPORTED_MODULE_5__.parseIgnoreRules)(text);
}
/** Helm's `!` does not bring a file back as git's does, and differs between versions, so it leaves nothing out. */
function isIgnored(rules, path) {
    if (rules.length === 0 || rules.some((rule) => rule.negated))
        return false;
    return (0,_deployment_ignore_file_js__WEBPACK_IMPORTED_MODULE_5__.stepsTo)(path).some(([step, isDirectory]) => rules.some((rule) => (isDirectory || !rule.directoryOnly) && rule.matches(step)));
}


/***/ }),

/***/ "./src/tools/helm/template.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   helmSource: () => (/* binding */ helmSource)
/* harmony export */ });
/* harmony import */ var _kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/kubernetes/manifests.ts");
/* harmony import */ var _tree_memory_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/memory-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _capabilities_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/helm/capabilities.ts");
/* harmony import */ var _charts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tools/helm/charts.ts");
/* harmony import */ var _dependencies_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tools/helm/dependencies.ts");
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/tools/helm/failure.ts");
/* harmony import */ var _locate_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/tools/helm/locate.ts");
/* harmony import */ var _partial_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/tools/helm/partial.ts");
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/tools/helm/values.ts");










/** A release of a chart, as `helm template` renders it. */
function helmSource(release) {
    return {
        path: release.path,
        key: JSON.stringify(['helm', release]),
        ...(!(0,_values_js__WEBPACK_IMPORTED_MODULE_8__.readsRepository)(release) && { readsNoFiles: true }),
        release,
        async render(context) {
            const place = await (0,_locate_js__WEBPACK_IMPORTED_MODULE_6__.locateChart)(release, context);
            if ('failure' in place)
                return place;
            const rendering = await template(release, place, context);
            return place.tree === context.tree ? rendering : placedInRepository(rendering);
        },
        traits: () => Promise.resolve(traitsOf(release)),
    };
}
function chartNameOf({ remote, path }) {
    return remote && 'name' in remote ? remote.name : (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_9__.nameOf)(path).replace(/(-v?\d+\.\d.*)?\.tgz$/, '');
}
function releaseNameOf(release) {
    const chart = chartNameOf(release);
    return release.releaseName ?? (/^[a-z\d]([a-z\d-]{0,51}[a-z\d])?$/.test(chart) ? chart : 'release-name');
}
/** Charts name a resource `<release>-…` or `<release>-<chart>-…`. */
function traitsOf(release) {
    const [releaseName, chart] = [releaseNameOf(release), chartNameOf(release)];
    const baseName = (name) => {
        const prefix = [`${releaseName}-${chart}`, releaseName].find((each) => `${name}-`.startsWith(`${each}-`));
        return prefix === undefined ? name : chart + name.slice(prefix.length);
    };
    return { baseName, releaseName, namespace: release.targetNamespace ?? 'default', mayVary: true };
}
async function template(release, place, context) {
    const [{ tree }, { sandbox }] = [place, context];
    const charts = await (0,_charts_js__WEBPACK_IMPORTED_MODULE_3__.readCharts)(tree, place.directory);
    const [chart] = charts;
    if (!chart)
        return { failure: `${release.path} has no Chart.yaml.` };
    const file = (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_9__.childOf)(chart.directory, 'Chart.yaml');
    const values = await (0,_values_js__WEBPACK_IMPORTED_MODULE_8__.givenValues)(release, context.tree, place, chart.directory);
    if ('failure' in values)
        return { file, ...values };
    const { files: dependencies, missing } = await (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_4__.remoteDependencies)(tree, place.isPacked ? [] : charts, {
        remotes: sandbox.remotes,
        ignoredFiles: tree === context.tree ? sandbox.ignoredFiles : undefined,
    });
    const files = new Map([...values.files, ...dependencies]);
    const copy = (0,_tree_memory_tree_js__WEBPACK_IMPORTED_MODULE_1__.withFiles)(tree, files);
    const mayAsk = async () => release.values?.includes('APIVersions') || (0,_capabilities_js__WEBPACK_IMPORTED_MODULE_2__.asksForApis)(copy, [...values.paths, ...(0,_failure_js__WEBPACK_IMPORTED_MODULE_5__.chartFiles)(copy, charts).files]);
    const flags = [
        ...(release.skipCrds ? [] : ['--include-crds']),
        ...(release.includeTests ? [] : ['--skip-tests']),
        ...(release.skipSchemaValidation ? ['--skip-schema-validation'] : []),
        `--namespace=${release.targetNamespace ?? 'default'}`,
        ...(await (0,_capabilities_js__WEBPACK_IMPORTED_MODULE_2__.apiVersionsOf)(release, context, mayAsk)).map((api) => `--api-versions=${api}`),
        ...values.flags,
    ];
    const run = async (added) => {
        const rendering = await (0,_capabilities_js__WEBPACK_IMPORTED_MODULE_2__.withKubeVersion)(release.kubeVersion ?? sandbox.options['kube-version'], (version) => sandbox.run({
            program: 'helm',
            args: [
                ...['template', ...flags, ...(version ? [`--kube-version=${version}`] : [])],
                ...['--', releaseNameOf(release), `./${chart.directory}`],
            ],
            tree,
            inputs: [...charts.map(({ directory }) => directory), ...values.paths],
            files: new Map([...files, ...added]),
            links: new Map(charts.flatMap(_dependencies_js__WEBPACK_IMPORTED_MODULE_4__.dependencyLinks)),
            stdin: release.values,
        }));
        const kindless = 'failure' in rendering ? undefined : (0,_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_0__.kindlessDocument)(rendering.manifests);
        return kindless === undefined ? rendering : { failure: kindless };
    };
    const explain = async (said) => ({
        file,
        ...(await (0,_failure_js__WEBPACK_IMPORTED_MODULE_5__.explainFailure)(copy, said, { release, charts, valueFiles: values.paths })),
    });
    if (missing.length > 0) {
        const rendering = await (0,_partial_js__WEBPACK_IMPORTED_MODULE_7__.renderWithout)(missing, { tree, run, explain });
        return 'failure' in rendering ? { file, ...rendering } : rendering;
    }
    const rendering = await run(new Map());
    return 'failure' in rendering ? explain(rendering.failure) : rendering;
}
/** A finding can lie only on a file of the repository, which a remote or packed chart's own files are not. */
function placedInRepository(rendering) {
    if (!('failure' in rendering))
        return rendering;
    const { file, line, partial, ...rest } = rendering;
    const place = file?.startsWith(_values_js__WEBPACK_IMPORTED_MODULE_8__.BROUGHT) && { file: file.slice(_values_js__WEBPACK_IMPORTED_MODULE_8__.BROUGHT.length), line };
    return { ...rest, ...place, ...(partial && { partial: placedInRepository(partial) }) };
}


/***/ }),

/***/ "./src/tools/helm/values.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BROUGHT: () => (/* binding */ BROUGHT),
/* harmony export */   besideChart: () => (/* binding */ besideChart),
/* harmony export */   givenValues: () => (/* binding */ givenValues),
/* harmony export */   readsRepository: () => (/* binding */ readsRepository)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./node_modules/yaml/dist/index.js");
/* harmony import */ var _kubernetes_members_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/kubernetes/members.ts");
/* harmony import */ var _kubernetes_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/kubernetes/values.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _tree_symlinks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tree/symlinks.ts");






const BESIDE_CHART = '<chart>/';
/** Where the repository's files go in the copy of a chart that lies elsewhere. */
const BROUGHT = '.repository/';
/** Names a file that comes with a remote chart: from the root of its git repository, or inside its archive. */
function besideChart(path) {
    return BESIDE_CHART + path;
}
function readsRepository({ remote, valueFiles = [], fileParameters = [] }) {
    return !remote || [...valueFiles, ...fileParameters.map(({ path }) => path)].some((path) => !isBesideChart(path));
}
function isBesideChart(path) {
    return path.startsWith(BESIDE_CHART);
}
/** `directory` is the chart's, with symlinks resolved. */
async function givenValues(release, repository, place, directory) {
    const [flags, paths, files] = [
        [],
        [],
        new Map(),
    ];
    const find = async (written) => {
        const isBeside = isBesideChart(written);
        const tree = isBeside ? place.tree : repository;
        const start = isBeside ? (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_3__.resolvePath)(place.root, written.slice(BESIDE_CHART.length)) : written;
        const real = start && (await (0,_tree_symlinks_js__WEBPACK_IMPORTED_MODULE_4__.followSymlinks)(tree, start)).path;
        const bytes = real && (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_3__.isRegularFile)(tree, real) && (await tree.read(real));
        if (!real || !bytes)
            return undefined;
        const path = tree === place.tree ? real : BROUGHT + real;
        if (tree !== place.tree)
            files.set(path, bytes);
        paths.push(path);
        return { path, bytes };
    };
    const missing = (what, written) => {
        const where = isBesideChart(written) && place.tree !== repository ? 'with the chart' : 'in the repository';
        return { failure: `The ${what} ${written.replace(BESIDE_CHART, '')} is not ${where}.` };
    };
    let defaults;
    for (const written of release.defaultValueFiles ?? []) {
        const found = await find(besideChart(written));
        if (!found && !release.ignoreMissingValueFiles)
            return missing('values file', besideChart(written));
        const roots = (0,_kubernetes_members_js__WEBPACK_IMPORTED_MODULE_1__.readRoots)(String(found?.bytes ?? ''));
        if (!roots)
            return { failure: `The values file ${written} is not valid YAML.`, file: found?.path };
        if (found)
            defaults = merged(defaults ?? {}, (roots[0] && (0,_kubernetes_values_js__WEBPACK_IMPORTED_MODULE_2__.valueOf)(roots[0])) ?? {});
    }
    if (defaults !== undefined)
        files.set((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_5__.childOf)(directory, 'values.yaml'), (0,yaml__WEBPACK_IMPORTED_MODULE_0__.stringify)(defaults, { version: '1.1', aliasDuplicateObjects: false }));
    for (const written of release.valueFiles ?? []) {
        const found = await find(written);
        // The flag takes a line of CSV.
        if (found)
            flags.push(`--values="./${found.path.replaceAll('"', '""')}"`);
        else if (!release.ignoreMissingValueFiles)
            return missing('values file', written);
    }
    if (release.values !== undefined)
        flags.push('--values=-');
    flags.push(...(release.parameters ?? []).map(parameterFlag));
    for (const { name, path: written } of release.fileParameters ?? []) {
        const found = await find(written);
        if (!found)
            return missing('file', written);
        // After a comma or an equals sign, Helm would read a path of the name's choosing.
        if (/[=,]/.test(name.replace(/\\./gs, '')) || /\\$/.test(name.replace(/\\./gs, '')))
            return { failure: 'The name of a file parameter must escape each "=", "," and "\\".' };
        flags.push(`--set-file=${name}=./${found.path.replace(/[\\,]/g, '\\$&')}`);
    }
    return { flags, paths, files };
}
/** As Argo CD does, a comma is taken literally unless the value is a `{list}`. */
function parameterFlag({ name, value, forceString }) {
    const escaped = /^\{.*\}$/s.test(value) ? value : value.replace(/(?<!\\),/g, '\\,');
    return `--${forceString ? 'set-string' : 'set'}=${name}=${escaped}`;
}
/** Maps merge, and anything else is replaced. */
function merged(weak, strong) {
    if (!isMap(weak) || !isMap(strong))
        return strong;
    const over = Object.entries(strong).map(([key, value]) => [key, merged(weak[key], value)]);
    return { ...weak, ...Object.fromEntries(over) };
}
function isMap(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}


/***/ }),

/***/ "./src/tools/helmfile/evaluation.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Evaluation: () => (/* binding */ Evaluation),
/* harmony export */   LACKS: () => (/* binding */ LACKS),
/* harmony export */   Stop: () => (/* binding */ Stop),
/* harmony export */   isRemote: () => (/* binding */ isRemote)
/* harmony export */ });
/* harmony import */ var _deployment_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/failure.ts");
/* harmony import */ var _deployment_go_glob_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/deployment/go-glob.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_symlinks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tree/symlinks.ts");




const REMOTE = 'it needs a remote file, which is never fetched for a helmfile';
const always = () => true;
/** Values that are missing whole can cause anything but a template that does not parse. */
const byAbsence = (failure) => !/unknown function|parse error|action that is not closed/.test(failure);
/** A placeholder starts with a dollar sign. */
const byValue = (failure) => byAbsence(failure) && !/no entry for key|^The file [^$:]* does not exist/.test(failure);
const LACKS = {
    hook: {
        clause: 'it has a prepare hook, which is never run',
        mayCause: (failure) => /does not exist|has no Chart\.yaml|execution error|nil pointer|schema/.test(failure),
    },
    command: { clause: 'it needs the output of a command, which is never run', mayCause: byAbsence },
    variable: { clause: "it needs a variable of the pipeline's", mayCause: byValue },
    lookup: { clause: 'it needs a value from a secret store or the network', mayCause: byValue },
    secrets: { clause: 'it needs encrypted secrets', mayCause: byAbsence },
    releaseSecrets: { clause: 'it needs encrypted secrets', mayCause: byValue },
    base: { clause: REMOTE, mayCause: byAbsence },
    hcl: { clause: 'it has values in HCL, which are not read', mayCause: byAbsence },
    program: { clause: 'it names a program or arguments for Helm, which are never used', mayCause: byValue },
    patches: { clause: "it needs helmfile's patches or added dependencies, which are not applied", mayCause: byValue },
};
/** Ends an evaluation. */
class Stop extends Error {
    outcome;
    constructor(outcome) {
        super(outcome.failure);
        this.outcome = outcome;
    }
}
function isRemote(reference) {
    return /::|:\/\//.test(reference);
}
/** The only way from a helmfile to files. It keeps what was read and what had to be gone without. */
class Evaluation {
    context;
    tree;
    lacks;
    files;
    /** The files named as `secrets`, which are never used. */
    secrets;
    constructor(context, before) {
        this.context = context;
        this.tree = context.tree;
        this.lacks = new Set(before?.lacks);
        this.files = new Set(before?.files);
        this.secrets = new Set(before?.secrets);
    }
    /** The path of the tree that a reference leads to, whether or not something is there. */
    async locate(directory, reference) {
        if (isRemote(reference))
            throw new Stop({ failure: REMOTE, notRendered: true });
        const written = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.resolvePath)(directory, reference);
        const path = written && (await (0,_tree_symlinks_js__WEBPACK_IMPORTED_MODULE_2__.followSymlinks)(this.tree, written)).path;
        if (path === undefined)
            throw new Stop({ failure: 'it needs a file outside the repository', notRendered: true });
        return path;
    }
    /** The files that a path or a glob names. None is an error, unless `handler` is a `missingFileHandler` that allows it. */
    async expand(directory, reference, handler = 'Error') {
        const path = await this.locate(directory, reference);
        const files = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.isRegularFile)(this.tree, path) ? [path] : (0,_deployment_go_glob_js__WEBPACK_IMPORTED_MODULE_3__.isGlob)(path) ? this.glob(path) : [];
        if (files.length === 0 && handler === 'Error')
            throw this.missing(path);
        return files;
    }
    glob(glob) {
        const { directory, covers = always } = (0,_deployment_go_glob_js__WEBPACK_IMPORTED_MODULE_3__.globArea)(glob.replace(/\*+/g, '*'));
        return (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.pathsUnder)(this.tree, directory).filter(covers);
    }
    async read(path) {
        const real = await this.locate('.', path);
        const bytes = await this.tree.read(real);
        if (!bytes)
            throw this.missing(path);
        this.files.add(real);
        return bytes;
    }
    missing(path) {
        return new Stop({ failure: `The file ${path} does not exist.` });
    }
    async attempt(step) {
        try {
            return await step();
        }
        catch (error) {
            if (error instanceof Stop)
                return error;
            throw error;
        }
    }
    /** Why the evaluation stopped, in words that may be shown. */
    async explain({ outcome }) {
        if (outcome.notRendered)
            return outcome;
        const files = [...this.files];
        const texts = await Promise.all(files.map(async (file) => String(await this.tree.read(file))));
        // Any part of a file that is no template may hold values.
        const inline = texts.flatMap((text) => text.split(/^---$/m)).filter((part) => !part.includes('{{'));
        const failure = await (0,_deployment_failure_js__WEBPACK_IMPORTED_MODULE_0__.showableMessage)(this.tree, outcome.failure, { files, inline });
        return this.judge({ ...outcome, failure });
    }
    /** A render that went without something is only a part of the truth. */
    judge(rendering) {
        const lacks = [...this.lacks];
        if (lacks.length === 0)
            return rendering;
        const failure = [...new Set(lacks.map(({ clause }) => clause))].join('; ');
        if (!('failure' in rendering))
            return { failure, notRendered: true, partial: rendering };
        const mayBeLack = (cause) => lacks.some(({ mayCause }) => mayCause(cause.failure));
        if (!rendering.notRendered)
            return mayBeLack(rendering) ? { failure, notRendered: true } : rendering;
        const { partial, ...rest } = rendering;
        return partial && 'failure' in partial && mayBeLack(partial) ? rest : rendering;
    }
}


/***/ }),

/***/ "./src/tools/helmfile/releases.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findReleases: () => (/* binding */ findReleases)
});

// EXTERNAL MODULE: ./src/text/multimap.ts
var multimap = __webpack_require__("./src/text/multimap.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
// EXTERNAL MODULE: ./src/tools/helmfile/evaluation.ts
var helmfile_evaluation = __webpack_require__("./src/tools/helmfile/evaluation.ts");
// EXTERNAL MODULE: ./src/tree/edited-tree.ts
var edited_tree = __webpack_require__("./src/tree/edited-tree.ts");
// EXTERNAL MODULE: ./src/tools/helm/template.ts
var template = __webpack_require__("./src/tools/helm/template.ts");
// EXTERNAL MODULE: ./src/tools/helm/unfetched.ts
var unfetched = __webpack_require__("./src/tools/helm/unfetched.ts");
// EXTERNAL MODULE: ./src/tools/helmfile/chart.ts
var chart = __webpack_require__("./src/tools/helmfile/chart.ts");
// EXTERNAL MODULE: ./src/tools/helmfile/inputs.ts
var inputs = __webpack_require__("./src/tools/helmfile/inputs.ts");
// EXTERNAL MODULE: ./src/tools/helmfile/state/environment.ts
var state_environment = __webpack_require__("./src/tools/helmfile/state/environment.ts");
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__("./node_modules/yaml/dist/index.js");
// EXTERNAL MODULE: ./src/yaml/data-access.ts
var data_access = __webpack_require__("./src/yaml/data-access.ts");
// EXTERNAL MODULE: ./src/tools/helmfile/templates/render.ts + 4 modules
var templates_render = __webpack_require__("./src/tools/helmfile/templates/render.ts");
// EXTERNAL MODULE: ./src/tools/helmfile/state/data.ts
var state_data = __webpack_require__("./src/tools/helmfile/state/data.ts");
// EXTERNAL MODULE: ./src/tools/helmfile/state/schema.ts
var schema = __webpack_require__("./src/tools/helmfile/state/schema.ts");
;// CONCATENATED MODULE: ./src/tools/helmfile/state/release.ts








/** As often as helmfile lets the fields of a release refer to each other. */
const MOST_ROUNDS = 6;
/** What `.` is in the templates of a release. */
function releaseData({ spec, environment }, release) {
    const { name = '', chart = '', version = '', labels = {} } = release;
    const Namespace = spec.namespace ?? release.namespace ?? '';
    const KubeContext = release.kubeContext ?? spec.helmDefaults?.kubeContext ?? '';
    return {
        ...(0,state_environment.templateData)(environment),
        ...{ Namespace: spec.namespace ?? '', KubeContext: spec.kubeContext ?? '', Chart: '' },
        Release: { Name: name, Namespace, Chart: chart, ChartVersion: version, Labels: labels, KubeContext },
    };
}
/** A release with what it inherits, and with the templates in its fields filled in. */
async function resolveRelease(evaluation, state, written) {
    const { file, directory, spec } = state;
    const defaults = (spec.defaultInherit ?? []).filter((name) => !written.inherit?.some((it) => it.template === name));
    const inherit = [...defaults.map((template) => ({ template })), ...(written.inherit ?? [])];
    const own = inherited(state, { ...written, inherit }, [], { left: 1000 });
    const release = { ...own, chart: own.chart ?? own.directory, labels: { ...own.labels, ...spec.commonLabels } };
    let data = releaseData(state, release);
    const render = (text) => (0,templates_render.renderTemplate)(evaluation, { text, file, directory }, data);
    const fill = async (value) => {
        if (typeof value === 'string')
            return (await render(value));
        if (Array.isArray(value))
            return (await Promise.all(value.map(fill)));
        if (!(0,state_data.isMap)(value))
            return value;
        return Object.fromEntries(await fill(Object.entries(value)));
    };
    const fillMap = async (values) => (0,state_data.valuesOf)(await render((0,dist.stringify)(values, { singleQuote: true, lineWidth: 0 })), file);
    const { name, namespace, chart, version, labels, values = [], valuesTemplate = [] } = release;
    for (let round = 0; round < MOST_ROUNDS; round++) {
        const named = { ...release, ...(await fill({ name, namespace, chart, version, labels })) };
        const before = JSON.stringify(data);
        data = releaseData(state, named);
        if (JSON.stringify(data) !== before)
            continue;
        return {
            ...named,
            installed: (await fill(release.installedTemplate)) ?? release.installed,
            set: [...(await fill(release.setTemplate ?? [])), ...(release.set ?? [])],
            values: await Promise.all([
                ...valuesTemplate.map((entry) => (typeof entry === 'string' ? render(entry) : fillMap(entry))),
                ...values.map(async (entry) => (typeof entry === 'string' ? render(entry) : entry)),
            ]),
        };
    }
    throw new helmfile_evaluation.Stop({ failure: 'The fields of the release refer to each other without end.', file });
}
function inherited(state, release, path, budget) {
    const { file, spec } = state;
    const templates = (release.inherit ?? []).map(({ template = '', except = [] }) => {
        const own = new Map(Object.entries(spec.templates ?? {})).get(template);
        if (!own)
            throw new helmfile_evaluation.Stop({ failure: `The release template ${(0,phrases.quote)(template)} is not defined.`, file });
        if (path.includes(template) || budget.left-- === 0)
            throw new helmfile_evaluation.Stop({ failure: `The release template ${(0,phrases.quote)(template)} inherits itself, or too much.`, file });
        const fields = Object.entries(inherited(state, own, [...path, template], budget));
        return Object.fromEntries(fields.filter(([key]) => !except.includes(key)));
    });
    return [...templates, release].reduce(state_data.extend);
}
function isInstalled({ file, environment }, { installed = 'true', condition }) {
    if (!(0,schema.isTrue)(installed)) {
        if (/^(false|no|n|off)$/i.test(installed.trim()))
            return false;
        throw new helmfile_evaluation.Stop({ failure: 'The field installed is neither true nor false.', file });
    }
    if (!condition)
        return true;
    const keys = condition.split('.');
    const holder = (0,data_access.at)((0,state_environment.stateValues)(environment), ...keys.slice(0, -1));
    if (keys.at(-1) === 'enabled' && (0,state_data.isMap)(holder))
        return holder.enabled === true;
    throw new helmfile_evaluation.Stop({ failure: `The condition ${(0,phrases.quote)(condition)} names no field enabled in a map of values.`, file });
}
/** Any one selector must hold, with all of its `key=value` and `key!=value` terms. */
function isSelected(release, selectors) {
    const { name, namespace, chart, labels } = release;
    const all = { ...labels, name, namespace, chart: chart?.split('/').at(-1) };
    const holds = (term) => {
        const [key = '', value] = term.split(/!?=/);
        return ((0,data_access.at)(all, key) === value) !== term.includes('!=');
    };
    return selectors.length === 0 || selectors.some((selector) => selector.split(',').every(holds));
}

;// CONCATENATED MODULE: ./src/tools/helmfile/release-source.ts









/** A reference that helmfile would look up with vals. Nothing here looks it up: this only tells what is lacking. */
const SECRET_REFERENCE = /ref\+[a-z\d]+:\/\//;
/** One release in one environment. Helm renders it, and is given only its chart, its name and its values. */
async function releaseSource(before, state, spec) {
    const { helmDefaults, ...top } = state.spec;
    const release = {
        ...(await (0,chart.chartOf)(before, state, spec)),
        releaseName: spec.name,
        targetNamespace: [top.namespace, spec.namespace].find(Boolean),
        kubeVersion: spec.kubeVersion ?? top.kubeVersion,
        apiVersions: spec.apiVersions ?? top.apiVersions,
        skipCrds: (0,schema.isTrue)(helmDefaults?.skipCRDs),
        skipSchemaValidation: (0,schema.isTrue)(spec.skipSchemaValidation ?? helmDefaults?.skipSchemaValidation),
    };
    noteLacks(before, state, spec);
    const lacks = [...before.lacks].map(({ clause }) => clause);
    return {
        path: state.directory,
        key: JSON.stringify(['helmfile', state.file, release, spec, state.environment, lacks]),
        release,
        installation: '',
        inputs: await (0,inputs.inputsOf)(before, state, spec, release),
        traits: (tree) => (0,template.helmSource)(release).traits(tree),
        async render(context) {
            const evaluation = new helmfile_evaluation.Evaluation(context, before);
            const result = await evaluation.attempt(() => render(evaluation, state, spec, release));
            return result instanceof helmfile_evaluation.Stop ? evaluation.explain(result) : evaluation.judge(result);
        },
    };
}
function noteLacks({ lacks }, { spec: state }, release) {
    const { helmBinary = 'helm', helmDefaults: { args = [], postRenderer } = {}, hooks = [] } = state;
    const { dependencies, jsonPatches, strategicMergePatches, transformers, forceNamespace } = release;
    if ([...hooks, ...(release.hooks ?? [])].some(({ events }) => events?.includes('prepare')))
        lacks.add(helmfile_evaluation.LACKS.hook);
    if (helmBinary !== 'helm' || args.length > 0 || (release.postRenderer ?? postRenderer))
        lacks.add(helmfile_evaluation.LACKS.program);
    if ([dependencies, jsonPatches, strategicMergePatches, transformers, forceNamespace].some((it) => it?.length))
        lacks.add(helmfile_evaluation.LACKS.patches);
    if (release.secrets?.length)
        lacks.add(helmfile_evaluation.LACKS.releaseSecrets);
}
async function render(evaluation, state, spec, release) {
    const layers = await valuesLayers(evaluation, state, spec);
    const parameters = [...parametersOf(spec.set, false), ...parametersOf(spec.setString, true)];
    const fileParameters = [];
    for (const { name, value, file } of spec.set ?? [])
        if (file && !value)
            fileParameters.push({ name: release_source_escape(name), path: await evaluation.locate(state.directory, file) });
    const given = [...layers.map(({ text }) => text.replace(/^ *#.*/gm, '')), ...parameters.map(({ value }) => value)];
    if (given.some((text) => SECRET_REFERENCE.test(text)))
        evaluation.lacks.add(helmfile_evaluation.LACKS.lookup);
    const made = layers.filter(({ isMade }) => isMade).map(({ path, text }) => [path, Buffer.from(text)]);
    const tree = made.length > 0 ? new edited_tree.EditedTree(evaluation.tree, new Map(made)) : evaluation.tree;
    const whole = { ...release, valueFiles: layers.map(({ path }) => path), parameters, fileParameters };
    const context = { ...evaluation.context, tree };
    const placed = (rendering) => {
        if (!('failure' in rendering))
            return rendering;
        const { file, partial } = rendering;
        const place = file && !evaluation.tree.kind(file) && { file: state.file, line: undefined };
        return { ...rendering, ...place, ...(partial && { partial: placed(partial) }) };
    };
    return placed(await (0,unfetched.withValuesChecked)(await (0,template.helmSource)(whole).render(context), whole, context));
}
async function valuesLayers(evaluation, state, spec) {
    const { values = [], valuesPathPrefix = '', missingFileHandler = state.spec.missingFileHandler } = spec;
    const layers = [];
    for (const [index, entry] of values.entries()) {
        if (typeof entry !== 'string') {
            layers.push({ path: `${state.file}.values-${index}.yaml`, text: JSON.stringify(entry), isMade: true });
            continue;
        }
        const files = await evaluation.expand(state.directory, valuesPathPrefix + entry, missingFileHandler);
        if (files.length > 1)
            throw new helmfile_evaluation.Stop({ failure: "A glob in a release's values fits several files, which helmfile refuses." });
        for (const file of files) {
            const text = await (0,state_environment.renderFile)(evaluation, file, releaseData(state, spec));
            layers.push({ path: await evaluation.locate('.', file), text, isMade: file.endsWith('.gotmpl') });
        }
    }
    return layers;
}
const release_source_escape = (text) => text.replace(/[{},]/g, '\\$&');
function parametersOf(settings = [], forceString) {
    return settings.flatMap(({ name, value, file, values = [] }) => {
        if (value)
            return { name: release_source_escape(name), value: release_source_escape(value), forceString };
        if (file || values.length === 0)
            return [];
        return { name: release_source_escape(name), value: `{${values.map(release_source_escape).join(',')}}`, forceString };
    });
}

// EXTERNAL MODULE: ./src/tools/helmfile/state/files.ts
var state_files = __webpack_require__("./src/tools/helmfile/state/files.ts");
// EXTERNAL MODULE: ./src/tools/helmfile/state/load.ts
var load = __webpack_require__("./src/tools/helmfile/state/load.ts");
;// CONCATENATED MODULE: ./src/tools/helmfile/releases.ts










const MOST_STATES = 1000;
/** The installed releases of some state files and of their sub-helmfiles. No failure hides another's releases. */
async function findReleases(context, files, environment) {
    const start = { environment, selectors: [], above: [], budget: { left: MOST_STATES } };
    return (await Promise.all(files.map((file) => visit(new helmfile_evaluation.Evaluation(context), { ...start, file })))).flat();
}
async function visit(evaluation, request) {
    const { file, above, budget, selectors } = request;
    return isolated(evaluation, { file }, async () => {
        if (above.includes(file) || budget.left-- <= 0)
            throw new helmfile_evaluation.Stop({ failure: `${file} includes itself, or is one of over ${MOST_STATES} helmfiles.`, file });
        const wasWhole = !evaluation.lacks.has(helmfile_evaluation.LACKS.base);
        const state = await (0,load.loadState)(evaluation, request);
        if (!state)
            return [];
        const found = await Promise.all([
            ...(state.spec.helmfiles ?? []).map((entry) => visitBelow(evaluation, state, entry, request)),
            ...(state.spec.releases ?? []).map((release) => releaseOf(evaluation, state, release, selectors)),
        ]);
        const repeated = repeatedIn(found.flat().filter((each) => each.file === file));
        if (repeated !== undefined) {
            const failure = `${file} has the release ${(0,phrases.quote)(repeated)} twice, which helmfile refuses.`;
            found.push([{ file, outcome: await evaluation.explain(new helmfile_evaluation.Stop({ failure, file })) }]);
        }
        // A remote base may have releases of its own.
        if (wasWhole && evaluation.lacks.has(helmfile_evaluation.LACKS.base))
            found.push([{ file, outcome: { failure: helmfile_evaluation.LACKS.base.clause, notRendered: true } }]);
        return found.flat();
    });
}
function repeatedIn(found) {
    const releases = found.flatMap(({ release, outcome }) => (release && 'render' in outcome ? release : []));
    const byId = (0,multimap.groupBy)(releases, ({ kubeContext, namespace, name }) => JSON.stringify([kubeContext, namespace, name]));
    return [...byId.values()].find((same) => same.length > 1)?.[0]?.name;
}
function visitBelow(before, { directory, file, spec }, { path, values = [], selectors, selectorsInherited }, parent) {
    const evaluation = new helmfile_evaluation.Evaluation(before.context, before);
    return isolated(evaluation, { file }, async () => {
        const real = await evaluation.locate(directory, path);
        const files = (0,file_tree.isDirectory)(evaluation.tree, real)
            ? (0,state_files.statesIn)(evaluation.tree, real)
            : await evaluation.expand(directory, path, spec.missingFileHandler);
        const empty = { name: parent.environment, defaults: {}, values: {} };
        const request = {
            ...parent,
            values: values.length > 0 ? await (0,state_environment.loadValues)(evaluation, directory, { values }, empty) : undefined,
            selectors: selectors && !(0,schema.isTrue)(selectorsInherited) ? selectors : parent.selectors,
            above: [...parent.above, file],
        };
        const visits = files.map((each) => visit(new helmfile_evaluation.Evaluation(before.context, evaluation), { ...request, file: each }));
        return (await Promise.all(visits)).flat();
    });
}
function releaseOf(before, state, written, selectors) {
    const [evaluation, { file }] = [new helmfile_evaluation.Evaluation(before.context, before), state];
    return isolated(evaluation, { file, release: written }, async () => {
        const release = await resolveRelease(evaluation, state, written);
        return isolated(evaluation, { file, release }, async () => isSelected(release, selectors) && isInstalled(state, release)
            ? [{ file, release, outcome: await releaseSource(evaluation, state, release) }]
            : []);
    });
}
async function isolated(evaluation, place, step) {
    const result = await evaluation.attempt(step);
    return result instanceof helmfile_evaluation.Stop ? [{ ...place, outcome: await evaluation.explain(result) }] : result;
}


/***/ }),

/***/ "./src/tools/helmfile/scope/link.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   linkHelmfiles: () => (/* binding */ linkHelmfiles)
/* harmony export */ });
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/text/multimap.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _evaluation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/helmfile/evaluation.ts");
/* harmony import */ var _state_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/helmfile/state/files.ts");
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tools/helmfile/scope/names.ts");
/* harmony import */ var _reads_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tools/helmfile/scope/reads.ts");
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/tools/helmfile/scope/references.ts");








/** Adds a unit for each directory with a helmfile. Nothing is run. */
async function linkHelmfiles(builder) {
    const states = builder.tree.paths.filter((path) => (0,_state_files_js__WEBPACK_IMPORTED_MODULE_2__.helmfileDirectoryOf)(path) !== undefined);
    const units = [...(0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_6__.groupBy)(states, _state_files_js__WEBPACK_IMPORTED_MODULE_2__.helmfileDirectoryOf)].map(([path = '.', files]) => [builder.add('helmfile', path, files[0] ?? path), files]);
    for (const [unit, files] of units) {
        for (const path of (0,_state_files_js__WEBPACK_IMPORTED_MODULE_2__.statePathsOf)(unit.path))
            builder.read(unit, path);
        const covers = (path) => (0,_state_files_js__WEBPACK_IMPORTED_MODULE_2__.helmfileDirectoryOf)(path) === unit.path;
        builder.readArea(unit, { directory: (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_7__.childOf)(unit.path, _state_files_js__WEBPACK_IMPORTED_MODULE_2__.STATE_DIRECTORY), covers });
        await linkFiles(builder, unit, files);
    }
}
async function linkFiles(builder, unit, files) {
    const visits = new Map();
    const add = (visit) => void visits.set(JSON.stringify([visit.form, visit.directory, visit.file]), visit);
    for (const file of files)
        add({ form: 'state', directory: (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_7__.parentOf)(file), file });
    const names = new _names_js__WEBPACK_IMPORTED_MODULE_3__.Names();
    const waiting = [];
    const done = new Set();
    // Other references wait until the bases and sub-helmfiles have given all names of environments and releases.
    while (done.size < visits.size || waiting.length > 0) {
        for (const [key, visit] of visits) {
            if (done.has(key))
                continue;
            done.add(key);
            const { file, directory, form } = visit;
            const references = await referencesOf(builder, unit, visit, names);
            for (const reference of references)
                if (reference.kind === 'base' || reference.kind === 'helmfile')
                    follow(visit, reference);
                else
                    waiting.push([visit, reference]);
            if (file.endsWith('.gotmpl'))
                for (const helper of (0,_reads_js__WEBPACK_IMPORTED_MODULE_4__.readFiles)(builder, unit, directory, '_*.tpl', { file }))
                    add({ form: form === 'template' ? form : 'part', directory, file: helper });
        }
        for (const [visit, reference] of waiting.splice(0))
            follow(visit, reference);
    }
    function follow({ file, directory, form }, { kind, path: written, line }) {
        const place = { file, line };
        if ((0,_evaluation_js__WEBPACK_IMPORTED_MODULE_1__.isRemote)(written) || (kind === 'chart' && names.isInRepository(written) && !isLocal(directory, written)))
            return builder.note(unit, 'remote', place, `The helmfile names a remote ${kind === 'chart' ? 'chart' : 'file'}.`);
        for (const path of names.fill(written)) {
            if (kind === 'chart')
                (0,_reads_js__WEBPACK_IMPORTED_MODULE_4__.linkChart)(builder, unit, directory, path, place);
            for (const found of kind === 'chart' ? [] : (0,_reads_js__WEBPACK_IMPORTED_MODULE_4__.readFiles)(builder, unit, directory, path, place)) {
                const isState = kind === 'base' || (kind === 'helmfile' && (0,_state_files_js__WEBPACK_IMPORTED_MODULE_2__.isStateName)(found));
                if (isState)
                    add({ form: 'state', directory: kind === 'base' ? directory : (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_7__.parentOf)(found), file: found });
                if (kind === 'text')
                    add({ form: form === 'template' ? form : 'part', directory, file: found });
                if (kind === 'values' && found.endsWith('.gotmpl'))
                    add({ form: 'template', directory: (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_7__.parentOf)(found), file: found });
                const other = isState ? builder.find('helmfile', (0,_state_files_js__WEBPACK_IMPORTED_MODULE_2__.helmfileDirectoryOf)(found)) : undefined;
                if (other)
                    builder.include(unit, other);
            }
        }
    }
    function isLocal(directory, chart) {
        return builder.exists((0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.resolvePath)(directory, chart));
    }
}
async function referencesOf(builder, unit, { file, form }, names) {
    if (form === 'template')
        return (await builder.sources.load([file], _references_js__WEBPACK_IMPORTED_MODULE_5__.readTemplate)).get(file) ?? [];
    const facts = (await builder.sources.load([file], _references_js__WEBPACK_IMPORTED_MODULE_5__.readState)).get(file);
    if (!facts)
        return [];
    names.add(facts);
    if (form === 'state' && facts.brokenLine !== undefined)
        builder.widen(unit, 'unresolved', { file, line: facts.brokenLine }, 'The helmfile is not YAML without its templates');
    return facts.references;
}


/***/ }),

/***/ "./src/tools/helmfile/scope/references.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readState: () => (/* binding */ readState),
/* harmony export */   readTemplate: () => (/* binding */ readTemplate)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./node_modules/yaml/dist/index.js");
/* harmony import */ var _templates_tokens_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/helmfile/templates/tokens.ts");
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/helmfile/scope/outline.ts");



const RELEASE = '(releases|templates\\.\\*)';
/** By the keys that lead to a scalar. */
const KINDS = [
    [/^bases$/, 'base'],
    [/^helmfiles(\.path)?$/, 'helmfile'],
    [new RegExp(`^((environments\\.\\*|helmfiles|${RELEASE})\\.)?(values|valuesTemplate|secrets)$`), 'values'],
    [new RegExp(`^${RELEASE}\\.(jsonPatches|strategicMergePatches|transformers)$`), 'values'],
    [new RegExp(`^${RELEASE}\\.(chart|directory|dependencies\\.chart)$`), 'chart'],
    [new RegExp(`^${RELEASE}\\.(set|setString|setTemplate)\\.file$`), 'file'],
];
const DEEPEST = 4;
/** What a state file names, in any branch of its templates. */
function readState(bytes) {
    const template = (0,_outline_js__WEBPACK_IMPORTED_MODULE_2__.unescaped)(bytes.toString());
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_0__.LineCounter();
    const documents = (0,yaml__WEBPACK_IMPORTED_MODULE_0__.parseAllDocuments)((0,_outline_js__WEBPACK_IMPORTED_MODULE_2__.outlineOf)(template), { uniqueKeys: false, schema: 'failsafe', lineCounter });
    const references = callsIn(template);
    const [environments, releases, repositories] = [[], [], []];
    for (const document of documents) {
        const seen = new Map();
        const walk = (node, keys) => {
            const path = keys.join('.');
            if (keys.length > DEEPEST || seen.get(node)?.has(path))
                return;
            seen.set(node, (seen.get(node) ?? new Set()).add(path));
            if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__.isAlias)(node))
                walk(node.resolve(document), keys);
            for (const item of (0,yaml__WEBPACK_IMPORTED_MODULE_0__.isSeq)(node) ? node.items : [])
                walk(item, keys);
            for (const { key, value } of (0,yaml__WEBPACK_IMPORTED_MODULE_0__.isMap)(node) ? node.items : []) {
                const name = (0,yaml__WEBPACK_IMPORTED_MODULE_0__.isScalar)(key) ? String(key.value) : _outline_js__WEBPACK_IMPORTED_MODULE_2__.MARKS.unknown;
                if (path === 'environments')
                    environments.push(name);
                walk(value, name === '<<' ? keys : [...keys, /^(environments|templates)$/.test(path) ? '*' : name]);
            }
            if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__.isScalar)(node) || !node.value)
                return;
            const text = String(node.source);
            if (path === 'releases.name')
                releases.push(text);
            if (path === 'repositories.name')
                repositories.push(text);
            const kind = KINDS.find(([pattern]) => pattern.test(path))?.[1];
            if (kind)
                references.push({ kind, path: text, line: lineCounter.linePos(node.range?.[0] ?? 0).line });
        };
        walk(document.contents, []);
    }
    const brokenLine = documents.flatMap(({ errors }) => errors)[0]?.linePos?.[0].line;
    return { references, environments, releases, repositories, brokenLine };
}
/** What a template reads with its functions. */
function readTemplate(bytes) {
    return callsIn(bytes.toString());
}
const READERS = new Map([
    ['readFile', 'text'],
    ['isFile', 'file'],
    ['isDir', 'listing'],
    ['readDir', 'listing'],
    ['readDirEntries', 'listing'],
]);
function callsIn(template) {
    const calls = [];
    let line = 1;
    for (const piece of (0,_templates_tokens_js__WEBPACK_IMPORTED_MODULE_1__.piecesOf)(template)) {
        const tokens = typeof piece === 'string' ? [] : (0,_templates_tokens_js__WEBPACK_IMPORTED_MODULE_1__.withoutSpaces)(piece);
        for (const [index, { text }] of tokens.entries()) {
            const kind = READERS.get(text);
            const isPiped = tokens[index - 1]?.text === '|' && /^(\(|:?=|)$/.test(tokens[index - 3]?.text ?? '');
            if (kind)
                calls.push({ kind, path: pathOf(tokens.slice(isPiped ? index - 2 : index + 1, index + 30)), line });
        }
        line += (typeof piece === 'string' ? piece : piece.source).split('\n').length - 1;
    }
    // In `range readDir "x"`, a template reads the names that it was given.
    const listed = calls.filter(({ kind }) => kind === 'listing');
    return calls.flatMap((call) => call.kind === 'text' && call.path === _outline_js__WEBPACK_IMPORTED_MODULE_2__.MARKS.unknown && listed.length > 0
        ? listed.map(({ path }) => ({ ...call, path: `${path}/${_outline_js__WEBPACK_IMPORTED_MODULE_2__.MARKS.unknown}` }))
        : call);
}
/** What is known of the argument at the start of `tokens`: a string, or the format of a `printf`. */
function pathOf([first, second, format, ...rest]) {
    if (first?.kind === 'string')
        return (0,_templates_tokens_js__WEBPACK_IMPORTED_MODULE_1__.unquote)(first.text);
    if (first?.text !== '(' || second?.text !== 'printf' || format?.kind !== 'string')
        return _outline_js__WEBPACK_IMPORTED_MODULE_2__.MARKS.unknown;
    const text = rest.map((token) => token.text).join('');
    const only = /^[^()]*(?=\))/.exec(text)?.[0] ?? '';
    return (0,_templates_tokens_js__WEBPACK_IMPORTED_MODULE_1__.unquote)(format.text).replace(/%[-+#\d.]*[a-z]/g, (0,_outline_js__WEBPACK_IMPORTED_MODULE_2__.markOf)(only));
}


/***/ }),

/***/ "./src/tools/kustomize/failure.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   explainFailure: () => (/* binding */ explainFailure),
/* harmony export */   isSelfContained: () => (/* binding */ isSelfContained)
/* harmony export */ });
/* harmony import */ var _deployment_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/failure.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/parse.ts");
/* harmony import */ var _helm_charts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tools/helm/charts.ts");
/* harmony import */ var _helm_failure_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tools/helm/failure.ts");
/* harmony import */ var _kustomization_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/tools/kustomize/kustomization.ts");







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
    const directories = read.filter((path) => (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.isDirectory)(tree, path));
    const charts = (await Promise.all(directories.map((path) => (0,_helm_charts_js__WEBPACK_IMPORTED_MODULE_3__.readCharts)(tree, path)))).flat();
    const { files: inCharts, aliases } = (0,_helm_failure_js__WEBPACK_IMPORTED_MODULE_4__.chartFiles)(tree, charts);
    const files = [...read, ...inCharts];
    const place = (0,_helm_failure_js__WEBPACK_IMPORTED_MODULE_4__.templateAtFault)(tree, said, charts) ??
        (await (0,_deployment_failure_js__WEBPACK_IMPORTED_MODULE_0__.syntaxErrorIn)(tree, said, files)) ??
        (await inLayers(tree, said, layers));
    const message = await (0,_deployment_failure_js__WEBPACK_IMPORTED_MODULE_0__.showableMessage)(tree, causeOf(said), { files, aliases });
    const remedy = REMEDIES.find(([pattern]) => pattern.test(said))?.[1];
    return { failure: message + (remedy ? `\n${remedy}` : (0,_helm_failure_js__WEBPACK_IMPORTED_MODULE_4__.helmRemedy)(said)), ...place };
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
        const named = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_6__.valueAt)(root, 'metadata', 'name');
        return (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_6__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_6__.valueAt)(root, 'kind')) === kind && (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_6__.textOf)(named) === name ? named : undefined;
    };
    return { roles: ['file'], find };
}
function secondKey(root, name) {
    let found;
    (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_6__.walk)(root, (node) => {
        if (node.type === 'map')
            found ??= node.pairs.filter(({ key }) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_6__.textOf)(key) === name)[1]?.key;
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
        const node = (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_2__.parseDocuments)(text).flatMap(({ root }) => (root && culprit?.find(root)) ?? [])[0];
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
        const path = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.resolvePath)(layer.directory, written);
        if (path === undefined || path === layer.directory || _kustomization_js__WEBPACK_IMPORTED_MODULE_5__.KUSTOMIZATION_NAMES.includes(written))
            continue;
        if (!tail.includes(`'${written}'`) && !tail.includes(`"${written}"`) && !tail.includes(path))
            continue;
        const isOwnFault = tree.kind(path) !== undefined && !/security;/.test(said);
        return isOwnFault ? { file: path } : { file: layer.file, line: lineAt(text, index) };
    }
    return { file: layer.file };
}


/***/ }),

/***/ "./src/tools/kustomize/layers.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   REMOTE_BASES: () => (/* binding */ REMOTE_BASES),
/* harmony export */   readLayers: () => (/* binding */ readLayers)
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _tree_symlinks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/symlinks.ts");
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/tools/kustomize/address.ts");
/* harmony import */ var _chart_options_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/kustomize/chart-options.ts");
/* harmony import */ var _kustomization_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tools/kustomize/kustomization.ts");
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tools/kustomize/references.ts");








/** Holds a directory for each remote repository of a build. */
const REMOTE_BASES = '.remote-bases';
/** By content id. A base is read once for all its overlays, on both sides of a change. */
const known = new Map();
async function referencesOf(tree, file) {
    const id = tree.contentId(file);
    const references = known.get(id ?? '') ?? (0,_references_js__WEBPACK_IMPORTED_MODULE_4__.readKustomization)((await tree.read(file)) ?? Buffer.of()).references;
    if (id)
        known.set(id, references);
    return references;
}
/** All that `kustomize build` reads for a directory. */
async function readLayers(tree, start) {
    const [layers, escapes, needs, inputs] = [[], [], [], new Set()];
    const follow = async (path) => {
        const followed = path === undefined ? undefined : await (0,_tree_symlinks_js__WEBPACK_IMPORTED_MODULE_1__.followSymlinks)(tree, path);
        for (const link of followed?.links ?? [])
            inputs.add(link);
        return followed?.path;
    };
    // Each directory, with the layer that takes its resources as plugin configurations, if one does.
    const directories = new Map();
    const enter = (directory, configures) => void directories.set(`${configures?.directory}\0${directory}`, { directory, configures });
    const visit = async (layer, file, references, configures) => {
        const chart = references.find(({ role }) => role === 'chart' || role === 'pulled-chart');
        const unsafe = chart && (0,_chart_options_js__WEBPACK_IMPORTED_MODULE_2__.unsafeChartOption)(await tree.read(file));
        if (unsafe)
            escapes.push({ file, line: chart.line, message: unsafe });
        for (const reference of references) {
            const { role, path: written, line } = reference;
            const isChart = role === 'chart' || role === 'pulled-chart';
            if (role === 'plugin' || role === 'known-plugin' || (!isChart && _address_js__WEBPACK_IMPORTED_MODULE_5__.ADDRESS.test(written))) {
                needs.push({ layer, file, reference });
                continue;
            }
            const path = await follow((0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.resolvePath)(layer.directory, written));
            if (isChart && path !== undefined)
                needs.push({ layer, file, reference, chartDirectory: path });
            if (path === undefined || !(0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.isWithin)(path, reachOf(layer, (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.isRegularFile)(tree, path)))) {
                const limit = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.isWithin)(layer.directory, REMOTE_BASES) ? 'remote base' : 'repository';
                escapes.push({ file, line, message: `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_6__.quote)(written)} leads out of the ${limit}.` });
            }
            else if (!(0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.isRegularFile)(tree, path) && (role === 'resource' || role === 'config')) {
                enter(path, role === 'config' ? layer : configures);
            }
            else {
                inputs.add(path);
                const user = role === 'config' ? layer : role === 'resource' ? configures : undefined;
                if (layer.reads.some((read) => read.path === path && read.role === role) && file !== layer.file)
                    continue;
                layer.reads.push({ role, path });
                if (user)
                    await visit(user, path, (0,_references_js__WEBPACK_IMPORTED_MODULE_4__.readPluginConfigs)((await tree.read(path)) ?? '').references);
            }
        }
    };
    const root = await follow(start);
    if (root !== undefined)
        enter(root, undefined);
    for (const { directory, configures } of directories.values()) {
        for (const name of _kustomization_js__WEBPACK_IMPORTED_MODULE_3__.KUSTOMIZATION_NAMES) {
            const file = await follow((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_7__.childOf)(directory, name));
            if (file === undefined || !(0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.isRegularFile)(tree, file))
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
    if (!(0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.isWithin)(directory, REMOTE_BASES))
        return '.';
    return isFile ? directory : REMOTE_BASES;
}


/***/ }),

/***/ "./src/tools/kustomize/link.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   linkKustomizations: () => (/* binding */ linkKustomizations)
/* harmony export */ });
/* harmony import */ var _deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/pattern.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _kustomization_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/kustomize/kustomization.ts");
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tools/kustomize/references.ts");






const NAME = /^\w[\w.-]*$/;
const REMOTE = /^([a-z][a-z\d+]*:(:|\/\/)|[\w.-]+@[\w.-]+:|(github\.com|gitlab\.com|bitbucket\.org)[/:])|\.git\/\/|\?(ref|version)=/i;
/** Adds a unit for each kustomization. Charts must be in the builder already. */
async function linkKustomizations(builder) {
    const paths = builder.tree.paths.filter((path) => /(^|\/)(kustomization\.ya?ml|Kustomization)$/.test(path));
    const files = await builder.sources.load(paths, _references_js__WEBPACK_IMPORTED_MODULE_3__.readKustomization);
    const defined = paths.flatMap((path) => {
        const file = files.get(path);
        return file ? { path, file, unit: define(builder, path) } : [];
    });
    for (const { path, file, unit } of defined) {
        if (file.component)
            unit.standalone = false;
        linkFile(builder, unit, path, file);
    }
    // Paths in a plugin's configuration start at the kustomization that uses it, wherever the configuration lies.
    const configured = defined.flatMap(({ path, unit }) => configFiles(builder, files, path).map((config) => [config, unit]));
    const configs = await builder.sources.load(new Set(configured.map(([path]) => path)), _references_js__WEBPACK_IMPORTED_MODULE_3__.readPluginConfigs);
    for (const [path, unit] of configured)
        linkFile(builder, unit, path, configs.get(path));
}
function define(builder, file) {
    const directory = (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_4__.parentOf)(file);
    const other = builder.find('kustomize', directory);
    if (other)
        builder.note(other, 'broken', { file }, `Kustomize refuses a directory that also has ${(0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_4__.nameOf)(other.file)}.`);
    const unit = other ?? builder.add('kustomize', directory, file);
    unit.files.push(builder.follow(unit, file) ?? file);
    // A list of changed files may hold the old name of a kustomization that was renamed.
    for (const name of _kustomization_js__WEBPACK_IMPORTED_MODULE_2__.KUSTOMIZATION_NAMES)
        if (name !== (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_4__.nameOf)(file))
            unit.files.push((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_4__.childOf)(directory, name));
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
    const path = NAME.test(written) ? (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_4__.childOf)(unit.path, written) : (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.resolvePath)(unit.path, written);
    if (path !== undefined && (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.isRegularFile)(builder.tree, path))
        return void unit.files.push(path);
    const base = role === 'resource' ? builder.find('kustomize', path) : undefined;
    if (base)
        return builder.include(unit, base);
    if (!builder.exists(path)) {
        if (role === 'pulled-chart')
            builder.read(unit, path);
        if (role === 'pulled-chart' || REMOTE.test(written))
            return builder.note(unit, 'remote', place, `A ${role === 'pulled-chart' ? 'chart' : 'resource'} is fetched from elsewhere.`);
        const pattern = (0,_deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__.markVariables)(written);
        if (pattern.includes(_deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__.UNKNOWN))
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
    builder.note(unit, 'broken', place, `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__.quote)(written)} is a directory, but not ${expected}.`);
}
function linkPattern(builder, unit, pattern, place) {
    const known = unit.areas.length;
    (0,_deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__.readPattern)(builder, unit, unit.path, pattern, place);
    builder.useUnitsIn(unit, unit.areas.slice(known), 'kustomize');
}
/** The files that hold a kustomization's plugin configurations: those it names, and the resources of directories. */
function configFiles(builder, files, kustomization) {
    if (!files.get(kustomization)?.references.some(({ role }) => role === 'config'))
        return [];
    const named = (file, wanted) => (files.get(file)?.references ?? []).flatMap(({ role, path }) => {
        const resolved = role === wanted ? (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.resolvePath)((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_4__.parentOf)(file), path) : undefined;
        return (resolved && builder.sources.follow(resolved).path) ?? [];
    });
    const found = new Set(named(kustomization, 'config'));
    for (const path of found) {
        const directory = builder.find('kustomize', path);
        if (directory)
            for (const resource of named(directory.file, 'resource'))
                found.add(resource);
    }
    return [...found].filter((path) => !(0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.isDirectory)(builder.tree, path));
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

/***/ "./src/tools/kustomize/remote-parts.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   getPart: () => (/* binding */ getPart)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:crypto");
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:path");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _secrets_mask_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/secrets/mask-text.ts");
/* harmony import */ var _tree_chart_archive_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tree/chart-archive.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _tree_symlinks_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/tree/symlinks.ts");
/* harmony import */ var _helm_charts_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/tools/helm/charts.ts");
/* harmony import */ var _helm_dependencies_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/tools/helm/dependencies.ts");
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__("./src/tools/kustomize/address.ts");
/* harmony import */ var _kustomization_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/tools/kustomize/kustomization.ts");
/* harmony import */ var _layers_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("./src/tools/kustomize/layers.ts");












const PLUGIN = { failure: 'it needs a Kustomize plugin, and plugins are off', notRendered: true };
async function getPart(need, tree, sandbox) {
    const { reference, chartDirectory } = need;
    if (reference.role === 'plugin' || reference.role === 'known-plugin')
        return PLUGIN;
    if (chartDirectory !== undefined)
        return getChart(need, chartDirectory, tree, sandbox);
    const kinds = reference.role === 'file' ? ['file'] : (0,_address_js__WEBPACK_IMPORTED_MODULE_10__.kindsAt)(reference.path);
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
    return { path, files: new Map([[(0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_11__.childOf)(layer.directory, path), fetched.bytes]]) };
}
async function getBase({ reference, layer }, { remotes }) {
    const base = (0,_address_js__WEBPACK_IMPORTED_MODULE_10__.remoteBaseAt)(reference.path);
    if (!base)
        return { failure: 'An address must name a file over HTTP, or a git repository over HTTP or SSH.' };
    const { path: written, ...repository } = base;
    const inside = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_4__.resolvePath)('.', written);
    if (inside === undefined)
        return { failure: 'The path of a remote base leads out of its repository.' };
    const fetched = await remotes.repository(repository);
    if ('failure' in fetched)
        return fetched;
    const real = (await (0,_tree_symlinks_js__WEBPACK_IMPORTED_MODULE_5__.followSymlinks)(fetched.tree, inside)).path;
    if (real === undefined || !(0,_kustomization_js__WEBPACK_IMPORTED_MODULE_8__.kustomizationIn)(fetched.tree, real))
        return { failure: `${(0,_secrets_mask_text_js__WEBPACK_IMPORTED_MODULE_2__.maskCredentials)(base.url)} has no kustomization in ${inside} at ${base.ref ?? 'HEAD'}.` };
    const directory = `${_layers_js__WEBPACK_IMPORTED_MODULE_9__.REMOTE_BASES}/${plainName(base.url)}-${digestOf(JSON.stringify(repository))}`;
    const path = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.relative(`/${layer.directory}`, `/${directory}/${real}`);
    return { path: `./${path}`, mount: { directory, tree: fetched.tree } };
}
/** A chart goes where Kustomize looks before it pulls. One that is there may still lack its dependencies. */
async function getChart({ reference: { chart } }, directory, tree, sandbox) {
    const charts = await (0,_helm_charts_js__WEBPACK_IMPORTED_MODULE_6__.readCharts)(tree, directory);
    if (!chart || charts.length > 0) {
        const { files, missing } = await (0,_helm_dependencies_js__WEBPACK_IMPORTED_MODULE_7__.remoteDependencies)(tree, charts, sandbox);
        return missing[0]?.reason ?? { files };
    }
    // Only with a version does the directory's name say what an earlier build pulled into it.
    const pulled = chart.version === undefined ? undefined : await sandbox.ignoredFiles?.(directory);
    if (pulled?.has((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_11__.childOf)(directory, 'Chart.yaml')))
        return { files: pulled };
    const fetched = await sandbox.remotes.chart(chart);
    if ('failure' in fetched)
        return fetched;
    const files = await (0,_tree_chart_archive_js__WEBPACK_IMPORTED_MODULE_3__.unpackChart)(fetched.archive, directory);
    return files ? { files } : { failure: `The chart ${chart.name} is not a packed chart of at most 100 MiB.` };
}
function digestOf(text) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex').slice(0, 12);
}
function plainName(url) {
    return (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_11__.nameOf)(url.replace(/\?.*/s, '')).replace(/[^\w.-]|^\.*$/g, '_');
}


/***/ }),

/***/ "./src/tools/terraform/evaluate.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Evaluator: () => (/* binding */ Evaluator)
/* harmony export */ });
/* harmony import */ var _deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/pattern.ts");
/* harmony import */ var _functions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/terraform/functions.ts");
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/terraform/values.ts");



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
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_2__.textsOf)(this.valuesOf(expression));
    }
    valuesOf(expression) {
        if (!expression || this.nesting.depth >= MOST_DEPTH)
            return _values_js__WEBPACK_IMPORTED_MODULE_2__.NOT_KNOWN;
        const known = this.known.get(expression);
        if (known)
            return known;
        // Set first, so that a local which refers to itself is unknown and does not recurse.
        this.known.set(expression, _values_js__WEBPACK_IMPORTED_MODULE_2__.NOT_KNOWN);
        this.nesting.depth++;
        const all = [...new Set(this.evaluate(expression))];
        this.nesting.depth--;
        const values = all.length > MOST_VALUES
            ? _values_js__WEBPACK_IMPORTED_MODULE_2__.NOT_KNOWN
            : all.map((value) => (typeof value === 'string' && value.length > MOST_LENGTH ? _deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__.UNKNOWN : value));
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
                return _values_js__WEBPACK_IMPORTED_MODULE_2__.NOT_KNOWN;
        }
    }
    member(of, key) {
        const keys = this.combine([key]).flat();
        return this.valuesOf(of).flatMap((value) => keys.flatMap((each) => (0,_values_js__WEBPACK_IMPORTED_MODULE_2__.memberOf)(value, each)));
    }
    lookUp(name) {
        if (name === 'null')
            return [];
        if (name.startsWith('local.'))
            return this.locals.member(name.slice('local.'.length));
        return this.meanings.name(name) ?? _values_js__WEBPACK_IMPORTED_MODULE_2__.NOT_KNOWN;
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
            return this.combine([first]).flatMap(([separator = _deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__.UNKNOWN]) => this.valuesOf(second).flatMap((list) => (0,_functions_js__WEBPACK_IMPORTED_MODULE_1__.join)(separator, list)));
        const ofList = _functions_js__WEBPACK_IMPORTED_MODULE_1__.LIST_FUNCTIONS.get(name);
        if (ofList)
            return this.combine(args.slice(1)).flatMap((rest) => this.valuesOf(first).flatMap((list) => ((0,_values_js__WEBPACK_IMPORTED_MODULE_2__.isList)(list) ? ofList(list, rest) : _values_js__WEBPACK_IMPORTED_MODULE_2__.NOT_KNOWN)));
        return this.combine(args).flatMap((texts) => this.meanings.call(name, texts) ?? (0,_functions_js__WEBPACK_IMPORTED_MODULE_1__.applyFunction)(name, texts));
    }
    combine(parts) {
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_2__.combine)(parts.map((part) => this.textsOf(part)));
    }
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

/***/ "./src/tools/terraform/modules.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Modules: () => (/* binding */ Modules),
/* harmony export */   findModules: () => (/* binding */ findModules)
/* harmony export */ });
/* harmony import */ var _deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/pattern.ts");
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/text/multimap.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _evaluate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/terraform/evaluate.ts");
/* harmony import */ var _given_environments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tools/terraform/given-environments.ts");
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tools/terraform/marks.ts");
/* harmony import */ var _reads_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/tools/terraform/reads.ts");
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/tools/terraform/references.ts");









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
        const sources = candidates.filter((path) => SOURCE.test((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_7__.nameOf)(path)));
        const byDirectory = (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_8__.groupBy)(sources, _tree_paths_js__WEBPACK_IMPORTED_MODULE_7__.parentOf);
        for (const [directory, paths] of byDirectory) {
            const main = paths.reduce((first, path) => ((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_7__.nameOf)(path) === 'main.tf' ? path : first));
            modules.units.push(builder.add('terraform', directory, main));
        }
        const tests = candidates.filter((path) => TEST.test(path));
        for (const path of tests)
            byDirectory.get(modules.nearest(path)?.path ?? '')?.push(path);
        const variables = candidates.filter((path) => AUTOMATIC.test(path) && byDirectory.has((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_7__.parentOf)(path)));
        for (const path of variables)
            byDirectory.get((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_7__.parentOf)(path))?.push(path);
        const files = await builder.sources.load([...sources, ...tests, ...variables], _references_js__WEBPACK_IMPORTED_MODULE_6__.readHcl);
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
        return this.builder.find('terraform', (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_7__.ancestorsOf)(path).find((parent) => this.builder.find('terraform', parent)));
    }
    linkModule(unit, paths, files) {
        const { builder } = this;
        const covers = (path) => (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_7__.parentOf)(path) === unit.path && SOURCE.test((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_7__.nameOf)(path));
        builder.readArea(unit, { directory: unit.path, covers });
        const locals = new Map(paths.flatMap((path) => [...(files.get(path)?.locals ?? [])]));
        const names = new Map([
            ['path.module', [(0,_marks_js__WEBPACK_IMPORTED_MODULE_4__.absolute)(unit.path)]],
            ['path.root', ['.']],
            ['path.cwd', ['.']],
        ]);
        const meaningOf = (name) => ((0,_given_environments_js__WEBPACK_IMPORTED_MODULE_3__.holdsEnvironment)(name) ? [_marks_js__WEBPACK_IMPORTED_MODULE_4__.PICKED] : names.get(name));
        const evaluator = new _evaluate_js__WEBPACK_IMPORTED_MODULE_2__.Evaluator({ locals, name: meaningOf, call: () => undefined });
        for (const file of paths) {
            const { references = [], environments = [], failure } = files.get(file) ?? {};
            for (const { value, isDefault } of environments)
                for (const name of evaluator.textsOf(value))
                    (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_8__.append)(this.environments, unit, { name, isDefault });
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
            return this.linkCall(unit, role, (0,_marks_js__WEBPACK_IMPORTED_MODULE_4__.plain)(value), place);
        if (role !== 'file' && role !== 'optional' && role !== 'glob' && role !== 'mention')
            return;
        const paths = role === 'mention' ? (0,_reads_js__WEBPACK_IMPORTED_MODULE_5__.wordsIn)(value).filter((word) => /[./]|^[\w-]+$/.test(word)) : [value];
        for (const path of paths) {
            const text = (0,_marks_js__WEBPACK_IMPORTED_MODULE_4__.asGlob)(path) ?? path;
            const isAnchored = !(0,_reads_js__WEBPACK_IMPORTED_MODULE_5__.isPicked)(text) && (text.startsWith(_marks_js__WEBPACK_IMPORTED_MODULE_4__.ROOT) || text.startsWith(_deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__.UNKNOWN));
            if (isAnchored || (role !== 'mention' && TEST.test(place.file)))
                this.reads.link(unit, role, unit.path, path, place);
            else
                (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_8__.append)(this.rootReads, unit, { role, value: path, place });
        }
    }
    linkCall(unit, role, source, place) {
        const { builder } = this;
        const value = source.replaceAll('\\', '/');
        if (!/^\.\.?(\/|$)/.test(value) && !value.startsWith(_deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__.UNKNOWN) && !value.startsWith(_marks_js__WEBPACK_IMPORTED_MODULE_4__.ROOT))
            return builder.note(unit, 'remote', place, 'A module is fetched from elsewhere.');
        const called = findModules(builder, unit, unit.path, value, place);
        for (const module of called) {
            (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_8__.append)(this.calls, unit, module);
            // An example that a test runs calls the module under test in turn, and stays a root.
            const isHelper = role === 'module' || /^tests?\//.test(module.path.slice((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_7__.childOf)(unit.path, '').length));
            if (isHelper && !value.includes(_deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__.UNKNOWN))
                builder.include(unit, module);
            else if (isHelper)
                unit.uses.push(module);
        }
    }
}
/** The modules that a local source can mean. One that means none is broken, and stays an edge to its path. */
function findModules(builder, unit, directory, value, place) {
    const anchored = (0,_reads_js__WEBPACK_IMPORTED_MODULE_5__.anchor)(directory, value);
    if (!anchored)
        return [];
    if (value.includes(_deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__.UNKNOWN)) {
        const known = unit.areas.length;
        (0,_deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__.readPattern)(builder, unit, ...anchored, place);
        return builder.unitsIn(unit.areas.slice(known), 'terraform');
    }
    const module = builder.find('terraform', builder.follow(unit, (0,_reads_js__WEBPACK_IMPORTED_MODULE_5__.pathOf)(directory, value)));
    if (module)
        return [module];
    const [start, reference] = value.startsWith(_marks_js__WEBPACK_IMPORTED_MODULE_4__.ROOT) ? ['.', (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.resolvePath)(...anchored) ?? anchored[1]] : anchored;
    builder.require(unit, start, reference, place, 'a module');
    return [];
}


/***/ }),

/***/ "./src/tools/terraform/reads.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Reads: () => (/* binding */ Reads),
  anchor: () => (/* binding */ reads_anchor),
  isPicked: () => (/* binding */ isPicked),
  pathOf: () => (/* binding */ pathOf),
  wordsIn: () => (/* binding */ wordsIn)
});

// EXTERNAL MODULE: ./src/deployment/go-glob.ts
var go_glob = __webpack_require__("./src/deployment/go-glob.ts");
// EXTERNAL MODULE: ./src/deployment/pattern.ts
var deployment_pattern = __webpack_require__("./src/deployment/pattern.ts");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
// EXTERNAL MODULE: ./src/tools/terraform/marks.ts
var marks = __webpack_require__("./src/tools/terraform/marks.ts");
// EXTERNAL MODULE: ./src/environments/environments.ts
var environments = __webpack_require__("./src/environments/environments.ts");
// EXTERNAL MODULE: ./src/text/multimap.ts
var multimap = __webpack_require__("./src/text/multimap.ts");
// EXTERNAL MODULE: ./src/tree/paths.ts
var paths = __webpack_require__("./src/tree/paths.ts");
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
            if (name !== marks.PICKED)
                (0,multimap.append)(this.given, unit, (0,marks.plain)(name));
    }
    /** `pattern` starts at the root, and has a `PICKED` part. */
    read(unit, pattern, place) {
        const { builder } = this;
        const [whole, parts] = [(0,marks.plain)(pattern), pattern.split(marks.PICKED)];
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
        const shown = (0,deployment_pattern.showPattern)((0,paths.below)((0,deployment_pattern.fixedDirectory)(whole), whole));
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
    if (bare.startsWith(marks.ROOT))
        return ['.', `.${bare.slice(1)}`];
    return /^[/~]/.test(value) || value === '' ? undefined : [directory, value];
}
function pathOf(directory, value) {
    const anchored = reads_anchor(directory, value);
    return anchored && (0,file_tree.resolvePath)(...anchored);
}
/** The words of a command, or of a provider's attribute, that could be paths. */
function wordsIn(value) {
    return [...new Set(((0,marks.asGlob)(value) ?? value).split(/[\s"'=;|&<>()]+/))];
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
        const glob = (0,marks.asGlob)(value);
        if (glob !== undefined)
            return this.link(unit, 'glob', directory, glob, place);
        const text = role === 'glob' && value.includes(deployment_pattern.UNKNOWN) ? value.replace(WILDCARD, deployment_pattern.UNKNOWN) : value;
        const [anchored, path] = [reads_anchor(directory, (0,marks.plain)(text)), pathOf(directory, text)];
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
    if (!value.includes(marks.PICKED) || value === marks.PICKED || value.includes('/..', value.indexOf(deployment_pattern.UNKNOWN)))
        return false;
    // At the start and before a slash, it may as well be a directory anywhere.
    return value.startsWith(marks.PICKED) ? !value.startsWith(`${marks.PICKED}/`) : !value.startsWith(deployment_pattern.UNKNOWN);
}


/***/ }),

/***/ "./src/tools/terraform/references.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readHcl: () => (/* binding */ readHcl)
/* harmony export */ });
/* harmony import */ var _text_decode_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/decode.ts");
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/text/lines.ts");
/* harmony import */ var _yaml_documents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/documents.ts");
/* harmony import */ var _given_environments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/terraform/given-environments.ts");
/* harmony import */ var _hcl_body_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tools/terraform/hcl/body.ts");
/* harmony import */ var _hcl_expression_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tools/terraform/hcl/expression.ts");
/* harmony import */ var _hcl_scan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/tools/terraform/hcl/scan.ts");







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
    const decoded = (0,_yaml_documents_js__WEBPACK_IMPORTED_MODULE_1__.textOrFailure)(bytes);
    if (typeof decoded !== 'string')
        return { references: [], locals: new Map(), environments: [], failure: decoded };
    const text = (0,_text_decode_js__WEBPACK_IMPORTED_MODULE_0__.stripBom)(decoded);
    // A body in the native syntax cannot start with a brace.
    const isJson = /^\s*\{/.test(text);
    const { attributes, problem } = isJson ? (0,_hcl_body_js__WEBPACK_IMPORTED_MODULE_3__.attributesOfJson)(text) : nativeAttributes(text);
    const lines = new _text_lines_js__WEBPACK_IMPORTED_MODULE_6__.LineIndex(text);
    const lineAt = (offset) => (isJson ? undefined : lines.lineAt(offset));
    const references = [];
    const locals = new Map();
    const environments = [];
    const loops = new Map(attributes
        .filter(({ blocks, name }) => blocks.length === 1 && name === 'for_each')
        .map(({ blocks, value }) => [blocks[0], (0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_4__.itemOf)((0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_4__.parseExpression)(value))]));
    for (const attribute of attributes) {
        const { blocks, name, value, offset } = attribute;
        const each = name === 'for_each' && blocks.length === 1 ? undefined : loops.get(blocks[0]);
        const bindings = new Map(each && ['each.key', 'each.value'].map((name) => [name, each]));
        const add = (role, tokens, at, bound) => references.push({ role, value: (0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_4__.parseExpression)(tokens, bound), line: lineAt(at), label: blocks[0]?.[1] });
        const role = roleOf(attribute);
        if (role)
            add(role, value, offset, bindings);
        if (blocks.length === 1 && blocks[0]?.[0] === 'locals')
            locals.set(name, (0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_4__.parseExpression)(value));
        environments.push(...(0,_given_environments_js__WEBPACK_IMPORTED_MODULE_2__.environmentsIn)(attribute, bindings));
        const mentions = !role && !NOT_READ.test(name) && blocks[0]?.[0] !== 'locals';
        findReads(value, add, bindings, mentions, false);
    }
    const failure = problem && { reason: `does not parse (${problem.message})`, line: lineAt(problem.offset) };
    return { references, locals, environments, failure };
}
function nativeAttributes(text) {
    const { tokens, problem } = (0,_hcl_scan_js__WEBPACK_IMPORTED_MODULE_5__.scanHcl)(text);
    return { attributes: (0,_hcl_body_js__WEBPACK_IMPORTED_MODULE_3__.attributesOf)(tokens), problem };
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
    const loop = (0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_4__.loopOf)(tokens);
    const bindings = loop ? new Map(outer).set(loop.item, (0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_4__.itemOf)((0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_4__.parseExpression)(loop.collection, outer))) : outer;
    const conditional = guarded || !!loop || tokens.some((token) => (0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_4__.isMark)(token, '?'));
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
        const name = token.open === '(' && callee?.type === 'word' && !(0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_4__.isMark)(tokens[index - 2], ':') ? callee.text : '';
        const role = FUNCTIONS.get(name);
        if (role) {
            const [first = [], second] = (0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_4__.splitArguments)(token.tokens);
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


/***/ }),

/***/ "./src/tools/terraform/terragrunt.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  linkTerragrunt: () => (/* binding */ linkTerragrunt)
});

// EXTERNAL MODULE: ./src/deployment/pattern.ts
var pattern = __webpack_require__("./src/deployment/pattern.ts");
// EXTERNAL MODULE: ./src/text/multimap.ts
var multimap = __webpack_require__("./src/text/multimap.ts");
// EXTERNAL MODULE: ./src/tree/paths.ts
var paths = __webpack_require__("./src/tree/paths.ts");
// EXTERNAL MODULE: ./src/tools/terraform/marks.ts
var marks = __webpack_require__("./src/tools/terraform/marks.ts");
// EXTERNAL MODULE: ./src/tools/terraform/modules.ts
var modules = __webpack_require__("./src/tools/terraform/modules.ts");
// EXTERNAL MODULE: ./src/tools/terraform/reads.ts + 1 modules
var reads = __webpack_require__("./src/tools/terraform/reads.ts");
// EXTERNAL MODULE: ./src/tools/terraform/references.ts
var references = __webpack_require__("./src/tools/terraform/references.ts");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./src/tools/terraform/evaluate.ts
var evaluate = __webpack_require__("./src/tools/terraform/evaluate.ts");
// EXTERNAL MODULE: ./src/tools/terraform/values.ts
var values = __webpack_require__("./src/tools/terraform/values.ts");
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
            new evaluate.Evaluator({
                locals: this.files.get(visit.file)?.locals ?? new Map(),
                name: (name) => this.exposed(name),
                call: (name, args) => this.call(visit, name, args),
            }, this.nesting);
        this.evaluators.set(key, evaluator);
        return evaluator;
    }
    /** The file that a path of `include` or `read_terragrunt_config` means. */
    configAt(directory, value) {
        const path = (0,reads.pathOf)(directory, value);
        return this.builder.find('terragrunt', path)?.file ?? path;
    }
    exposed(name) {
        const files = name.startsWith('include.') ? this.included.get(name.slice('include.'.length)) : undefined;
        return files?.map((file) => this.configOf({ file, directory: this.unit.path }));
    }
    configOf(visit) {
        return (0,values.membersOf)({ locals: this.evaluatorOf(visit).locals });
    }
    call({ file, directory }, name, args) {
        const [first, second] = args;
        const between = (from, to) => external_node_path_.posix.relative(`/${from}`, `/${to}`) || '.';
        // In the unit's own file, these functions speak of the files that it includes.
        const parents = () => {
            const labelled = first === undefined ? undefined : this.included.get(first);
            const included = labelled ?? [...this.included.values()].flat();
            return (file === this.unit.file && included.length > 0 ? included : [file]).map(paths.parentOf);
        };
        if (name === 'find_in_parent_folders')
            return this.findInParents(directory, first ?? CONFIG_NAME, second);
        if (name === 'get_env')
            return PLACE_VARIABLE.test(first ?? '') ? values.NOT_KNOWN : [marks.PICKED];
        if (name === 'get_repo_root')
            return [marks.ROOT];
        if (name === 'get_terragrunt_dir')
            return [(0,marks.absolute)(directory)];
        if (name === 'get_original_terragrunt_dir')
            return [(0,marks.absolute)(this.unit.path)];
        if (name === 'get_path_to_repo_root')
            return [between(directory, '.')];
        if (name === 'get_path_from_repo_root')
            return [directory];
        if (name === 'get_parent_terragrunt_dir')
            return parents().map(marks.absolute);
        if (name === 'path_relative_to_include')
            return parents().map((parent) => between(parent, directory));
        if (name === 'path_relative_from_include')
            return parents().map((parent) => between(directory, parent));
        if (name !== 'read_terragrunt_config')
            return undefined;
        const read = this.configAt(directory, first ?? pattern.UNKNOWN);
        return read && this.files.has(read) ? [this.configOf({ file: read, directory: (0,paths.parentOf)(read) })] : values.NOT_KNOWN;
    }
    /** The places that were tried count as read, since a file that comes to be in one of them would win. */
    findInParents(directory, name, fallback) {
        if (name.includes(pattern.UNKNOWN))
            return (0,paths.ancestorsOf)(directory).map((parent) => (0,marks.absolute)((0,paths.childOf)(parent, name)));
        for (const parent of (0,paths.ancestorsOf)(directory)) {
            const path = (0,reads.pathOf)(parent, name);
            if (path !== undefined && this.builder.exists(path))
                return [(0,marks.absolute)(path)];
            if (path !== undefined)
                this.unit.files.push(path);
        }
        return [fallback ?? (0,marks.absolute)(name)];
    }
}

;// CONCATENATED MODULE: ./src/tools/terraform/terragrunt.ts








const NAMES = [CONFIG_NAME, 'terragrunt.hcl.json', 'terragrunt.stack.hcl'];
/** Adds a unit for each Terragrunt unit and stack. */
async function linkTerragrunt(builder, modules, reads) {
    const configs = builder.tree.paths.filter((path) => /\.hcl(\.json)?$/.test(path) && !path.includes('.terragrunt-cache/'));
    const own = configs.filter((path) => NAMES.includes((0,paths.nameOf)(path)));
    if (own.length === 0)
        return;
    const files = await builder.sources.load(configs.filter((path) => !path.endsWith('.lock.hcl')), references.readHcl);
    const unitOf = (file) => builder.find('terragrunt', (0,paths.parentOf)(file)) ?? builder.add('terragrunt', (0,paths.parentOf)(file), file);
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
        const isOwn = (path) => (0,paths.ancestorsOf)(path).find((parent) => builder.find('terragrunt', parent)) === unit.path;
        builder.readArea(unit, { directory: unit.path, covers: (path) => !(0,paths.isDocumentation)(path) && isOwn(path) });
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
            return this.linkSource(role, (0,marks.plain)(value), directory, place);
        if (role === 'include' || role === 'config')
            return this.linkConfig(role, value, directory, place, label);
        if (role === 'dependency')
            return this.linkDependency((0,marks.plain)(value), directory, place);
        if (role !== 'file' && role !== 'optional' && role !== 'glob' && role !== 'mention')
            return;
        // Terraform's own functions start at the file that calls them, even an included one.
        const starts = new Set([directory, (0,paths.parentOf)(file)]);
        for (const start of starts)
            this.reads.link(unit, role === 'file' && starts.size > 1 ? 'optional' : role, start, value, place);
    }
    linkConfig(role, value, directory, place, label = '') {
        const { builder, unit } = this;
        const known = unit.areas.length;
        const [named, path] = [(0,reads.pathOf)(directory, value), this.scope.configAt(directory, value)];
        if (path !== named)
            builder.read(unit, path);
        else
            this.reads.link(unit, role === 'include' ? 'file' : 'optional', directory, value, place);
        const areas = unit.areas.slice(known).filter((area) => area.covers && !area.guess);
        // Which of the picked files are this unit's shows only once all units are linked.
        const fits = (0,reads.isPicked)(value) && named !== undefined ? (0,pattern.compilePattern)((0,marks.plain)(named)) : undefined;
        const possible = value.includes(pattern.UNKNOWN)
            ? [...this.files.keys()].filter((file) => fits?.(file) ?? areas.some((area) => area.covers?.(file)))
            : [path];
        for (const file of possible) {
            if (file === undefined || this.visits.has(file))
                continue;
            this.visits.set(file, { file, directory: role === 'include' ? directory : (0,paths.parentOf)(file) });
            if (role === 'include' && file === path)
                (0,multimap.append)(this.scope.included, label, file);
        }
    }
    /** A dependency's outputs are this unit's inputs. It stays a target of its own. */
    linkDependency(value, directory, place) {
        const { builder, unit } = this;
        const path = builder.follow(unit, (0,reads.pathOf)(directory, value));
        const other = builder.find('terragrunt', path && NAMES.includes((0,paths.nameOf)(path)) ? (0,paths.parentOf)(path) : path);
        if (other)
            return void unit.uses.push(other);
        const known = unit.areas.length;
        this.reads.link(unit, 'file', directory, value, place);
        builder.useUnitsIn(unit, unit.areas.slice(known), 'terragrunt');
    }
    linkSource(role, source, directory, place) {
        const { builder, unit } = this;
        const value = source.replace(/^file:\/\//, '');
        const isPath = value.startsWith(marks.ROOT) || /^\.\.?(\/|$)/.test(value) || value.startsWith(pattern.UNKNOWN);
        const isRemote = /\?ref=|::|\.git\/\//.test(value) || (!isPath && !builder.exists((0,reads.pathOf)(directory, value)));
        if (isRemote)
            return builder.note(unit, 'remote', place, 'A module is fetched from elsewhere.');
        const template = role === 'unit' ? builder.find('terragrunt', (0,reads.pathOf)(directory, value)) : undefined;
        if (template)
            return builder.include(unit, template);
        if (role === 'unit')
            return this.linkDependency(value, directory, place);
        for (const module of (0,modules.findModules)(builder, unit, directory, value, place))
            this.useModule(module, !value.includes(pattern.UNKNOWN));
    }
    useModule(module, certain) {
        if (certain)
            this.builder.include(this.unit, module);
        else
            this.unit.uses.push(module);
        this.modules.linkRootReads(this.unit, module, [module.path, this.unit.path]);
    }
}


/***/ }),

/***/ "./src/yaml/build-nodes.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   buildNodes: () => (/* binding */ buildNodes)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./node_modules/yaml/dist/index.js");

const STYLES = {
    PLAIN: 'plain',
    QUOTE_SINGLE: 'single',
    QUOTE_DOUBLE: 'double',
    BLOCK_LITERAL: 'literal',
    BLOCK_FOLDED: 'folded',
};
/** Converts the library's tree into light nodes with exact spans, so that the library's own can be freed. */
function buildNodes(contents, tokens) {
    const builder = new NodeBuilder();
    const lead = tokens.find((token) => token.type === 'document')?.start ?? [];
    const root = contents ? builder.node(contents, lead) : undefined;
    const empty = root?.type === 'scalar' && root.propsStart === root.end;
    return { root: empty ? undefined : root, aliases: builder.aliases };
}
class NodeBuilder {
    aliases = [];
    anchors = new Map();
    /** `lead` holds the tokens between the previous node and this one: indicators, comments, its anchor and its tag. */
    node(source, lead, fallback = 0) {
        let anchor;
        let tag;
        let propsStart;
        let leadEnd;
        for (const token of lead) {
            if (token.type === 'space' || token.type === 'newline' || token.type === 'comment')
                continue;
            leadEnd = token.offset + token.source.length;
            if (token.type === 'anchor')
                anchor = token.source.slice(1);
            else if (token.type === 'tag')
                tag = token.source;
            else
                continue;
            propsStart ??= token.offset;
        }
        const missing = !source || ((0,yaml__WEBPACK_IMPORTED_MODULE_0__.isScalar)(source) && source.range[0] === source.range[1]);
        const start = missing ? (leadEnd ?? source?.range[0] ?? fallback) : source.range[0];
        const end = missing ? start : source.range[1];
        propsStart ??= start;
        if (!source || (0,yaml__WEBPACK_IMPORTED_MODULE_0__.isScalar)(source)) {
            const style = STYLES[source?.type ?? 'PLAIN'] ?? 'plain';
            const written = source?.source ?? '';
            const text = style === 'double' ? flatten(written) : written;
            return this.register({ type: 'scalar', start, end, propsStart, anchor, tag, style, text });
        }
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__.isAlias)(source)) {
            const [name, target] = [source.source, this.anchors.get(source.source)];
            const alias = { type: 'alias', start, end, propsStart, anchor, tag, name, target };
            this.aliases.push(alias);
            return alias;
        }
        const flow = source.flow === true;
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__.isMap)(source)) {
            const pairs = [];
            const map = this.register({ type: 'map', start, end, propsStart, anchor, tag, flow, pairs });
            for (const pair of source.items)
                pairs.push(this.pair(pair, start));
            // The one pair of `[a: 1]` is a map without braces, and without a token of its own.
            return flow && source.srcToken ? map : fit(map, pairs[0]?.start, pairs.at(-1)?.value.end);
        }
        const [items, dashes] = [[], []];
        const list = this.register({ type: 'list', start, end, propsStart, anchor, tag, flow, items, dashes });
        this.fill(source, items, dashes);
        return flow ? list : fit(list, dashes[0], items.at(-1)?.end);
    }
    register(node) {
        if (node.anchor !== undefined)
            this.anchors.set(node.anchor, node);
        return node;
    }
    pair(pair, fallback) {
        const lead = (pair.srcToken?.start ?? []).filter((token) => token.type !== 'comma');
        const separator = pair.srcToken?.sep ?? [];
        const colon = separator.find((token) => token.type === 'map-value-ind')?.offset;
        const key = this.node(pair.key, lead, colon ?? fallback);
        const value = this.node(pair.value, separator, key.end);
        const start = lead.find((token) => token.type === 'explicit-key-ind')?.offset ?? key.propsStart;
        return { key, value, start, colon };
    }
    fill(source, items, dashes) {
        const entries = source.srcToken.items;
        const written = entries.filter((entry) => entry.value ?? entry.sep ?? entry.start.some(startsItem));
        source.items.forEach((item, index) => {
            const entry = written[index];
            const dash = entry?.start.find((token) => token.type === 'seq-item-ind');
            if (dash)
                dashes.push(dash.offset);
            items.push(this.node(item, (0,yaml__WEBPACK_IMPORTED_MODULE_0__.isMap)(item) && !item.srcToken ? [] : (entry?.start ?? [])));
        });
    }
}
/** The library joins a double-quoted string one character at a time. V8 keeps a node for each until it is searched. */
function flatten(text) {
    /^/.test(text);
    return text;
}
function startsItem({ type }) {
    return type === 'seq-item-ind' || type === 'anchor' || type === 'tag' || type === 'explicit-key-ind';
}
/** The library's ranges for collections without brackets run on over comments and line breaks. */
function fit(node, start = node.start, end = node.end) {
    if (node.propsStart === node.start)
        node.propsStart = start;
    node.start = start;
    node.end = end;
    return node;
}


/***/ }),

/***/ "./src/yaml/field-path.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FieldPathError: () => (/* binding */ FieldPathError),
/* harmony export */   formatFieldPath: () => (/* binding */ formatFieldPath),
/* harmony export */   lastKey: () => (/* binding */ lastKey),
/* harmony export */   parseFieldPath: () => (/* binding */ parseFieldPath),
/* harmony export */   parseFieldPattern: () => (/* binding */ parseFieldPattern)
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/phrases.ts");

class FieldPathError extends Error {
}
const QUOTED = String.raw `"(?:[^"\\]|\\.)*"|'[^']*'`;
const BARE_KEY = /[^.[\]"']+/y;
const QUOTED_KEY = new RegExp(String.raw `\[ *(${QUOTED}) *\]`, 'y');
const POSITION = /\[ *(\*|-?\d+) *\]/y;
const FIELD = new RegExp(String.raw ` *(${QUOTED}|[^=,[\]"' ]+) *=(?: *(${QUOTED}) *|([^,[\]"']*))([,\]])`, 'y');
/** Parses the string form, or takes an array of literal segments. Throws `FieldPathError`, also for a wildcard. */
function parseFieldPath(source) {
    if (typeof source !== 'string')
        return source.map((key) => ({ type: 'key', key }));
    return parseFieldPattern(source).map((segment) => {
        if (segment.type !== 'any' && segment.type !== 'deep')
            return segment;
        throw new FieldPathError(`The path ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__.quote)(source)} has a wildcard, but must name one field.`);
    });
}
/** Like `parseFieldPath`, with the wildcards that policy and configuration may use. `$` alone is the root. */
function parseFieldPattern(source) {
    const text = source.trim();
    const segments = [];
    let at = /^\$($|[.[])/.test(text) ? 1 : 0;
    const fail = (expected) => {
        throw new FieldPathError(`The path ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__.quote)(text)} needs ${expected} at character ${at + 1}.`);
    };
    const take = (pattern) => {
        pattern.lastIndex = at;
        const match = pattern.exec(text);
        if (match)
            at = pattern.lastIndex;
        return match;
    };
    const unquote = (word) => {
        if (!word.startsWith('"'))
            return word.startsWith("'") ? word.slice(1, -1) : word;
        try {
            return JSON.parse(word);
        }
        catch {
            return fail('a string with valid JSON escapes');
        }
    };
    const bare = () => {
        const key = take(BARE_KEY)?.[0] ?? fail('a key (write one that holds dots or brackets as ["a.b"])');
        return key === '*' ? { type: 'any' } : key === '**' ? { type: 'deep' } : { type: 'key', key };
    };
    const bracketed = () => {
        const key = take(QUOTED_KEY)?.[1];
        if (key !== undefined)
            return { type: 'key', key: unquote(key) };
        const position = take(POSITION)?.[1];
        if (position !== undefined)
            return position === '*' ? { type: 'any' } : { type: 'index', index: Number(position) };
        const fields = [];
        for (at++;;) {
            const [, name = '', quoted, plain = '', closer] = take(FIELD) ?? fail('key=value or a quoted key, and a closing ]');
            fields.push([unquote(name), quoted === undefined ? plain.trim() : unquote(quoted)]);
            if (closer === ']')
                return { type: 'selector', fields };
        }
    };
    if (at === 0 && !text.startsWith('['))
        segments.push(bare());
    while (at < text.length) {
        if (text[at] === '[')
            segments.push(bracketed());
        else if (text[at] !== '.')
            fail('a dot or a bracket');
        else if (text[++at] !== '[')
            segments.push(bare());
    }
    return segments;
}
/** The key that a path ends in. Empty for the root and for a list element. */
function lastKey(path) {
    const last = path.at(-1);
    return last?.type === 'key' ? last.key : '';
}
/** The form that reports print, which `parseFieldPath` reads back. */
function formatFieldPath(path) {
    return `$${path.map(formatSegment).join('')}`;
}
function formatSegment(segment) {
    switch (segment.type) {
        case 'key':
            return /^[\p{L}\p{N}_-]+$/u.test(segment.key) ? `.${segment.key}` : `[${JSON.stringify(segment.key)}]`;
        case 'index':
            return `[${segment.index}]`;
        case 'selector':
            return `[${segment.fields.map((field) => field.map(formatWord).join('=')).join(',')}]`;
    }
}
function formatWord(word, position) {
    const plain = position === 0 ? /^[^=,[\]"'\s\p{Cc}]+$/u : /^[^,[\]"'\p{Cc}]+$/u;
    return plain.test(word) && word === word.trim() ? word : JSON.stringify(word);
}


/***/ }),

/***/ "./src/yaml/parse-simple.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseSimple: () => (/* binding */ parseSimple)
/* harmony export */ });
const OPENING = /^(?: *(?:#[^\n]*)?\n)*--- *\n/;
/** Tabs, carriage returns, other control characters, a byte order mark, and any further document marker. */
const UNUSUAL = /[^\n -\ufefe\uff00-\uffff]|^(?:---|\.\.\.)/m;
const IDLE_LINES = /(?: *(?:#[^\n]*)?\n)*/y;
const LINE_END = /(?: +#[^\n]*| *)\n/y;
const SPACES = / */y;
const DASH = /-[ \n]/y;
const COLON = /:[ \n]/y;
const QUOTED = /"(?:[^"\\\n]|\\["\\nt])*"|'[^'\n]*'/y;
const PLAIN = /(?:[^ \n?:,[\]{}#&*!|>'"%@`-]|[-:](?![ \n]))(?:[^ \n:]+|:(?![ \n])| +(?![ \n#:]))*/y;
const WORD = /(?:[\w./]|-(?=[\w-]))[\w./=-]*/y;
const LITERAL = /\|-?\n( +)(?=[^ \n])/y;
const MOST_DEPTH = 50;
/** The library refuses a key of more than 1,024 characters. */
const LONGEST_KEY = 1000;
class NotSimple extends Error {
}
/**
 * Reads block maps and lists of one-line scalars, literal blocks and one-line lists of words. Undefined for anything
 * else, valid or not, which the library must then judge.
 */
function parseSimple(text, { start, end }) {
    const source = text.slice(start, end);
    if (!source.endsWith('\n'))
        return undefined;
    try {
        const opening = OPENING.exec(source)?.[0].length ?? 0;
        if (UNUSUAL.test(source.slice(opening)))
            return undefined;
        return new Reader(source.slice(opening), start + opening).document();
    }
    catch (error) {
        // A pattern runs out of stack on millions of repeats.
        if (error instanceof NotSimple || error instanceof RangeError)
            return undefined;
        throw error;
    }
}
class Reader {
    source;
    offset;
    at = 0;
    /** The column of the entry that is due, or -1 after the last. */
    column = 0;
    constructor(source, 
    /** Where the source stands in its file. */
    offset) {
        this.source = source;
        this.offset = offset;
    }
    document() {
        this.nextLine();
        const root = this.block(0);
        if (this.column !== -1)
            throw new NotSimple();
        return root;
    }
    block(depth) {
        if (depth > MOST_DEPTH || this.column === -1)
            throw new NotSimple();
        return this.sees(DASH) ? this.list(this.column, depth) : this.map(this.column, depth);
    }
    map(column, depth) {
        const pairs = [];
        const start = this.offset + this.at;
        while (this.column >= column) {
            const key = this.scalar(PLAIN);
            if (this.column > column || !key || key.end - key.start > LONGEST_KEY || !this.sees(COLON))
                throw new NotSimple();
            this.at++;
            pairs.push({ key, value: this.value(column, true, depth), start: key.start, colon: key.end });
        }
        return mapNode(start, pairs.at(-1)?.value.end ?? start, false, pairs);
    }
    list(column, depth) {
        const [items, dashes] = [[], []];
        const start = this.offset + this.at;
        while (this.column === column && this.sees(DASH)) {
            const dash = this.at++;
            dashes.push(this.offset + dash);
            this.take(SPACES);
            const content = this.at;
            const compact = this.sees(DASH) || ((this.take(QUOTED) || this.take(PLAIN)) && this.sees(COLON));
            this.at = compact ? content : dash + 1;
            if (compact)
                this.column += content - dash;
            items.push(compact ? this.block(depth + 1) : this.value(column, false, depth));
        }
        if (this.column > column)
            throw new NotSimple();
        return listNode(start, items.at(-1)?.end ?? start, false, items, dashes);
    }
    /** What follows a colon or a dash. A map's list may stand at the map's own column. */
    value(column, inMap, depth) {
        const head = this.offset + this.at;
        if (this.take(LINE_END)) {
            this.nextLine();
            const nested = this.column > column || (inMap && this.column === column && this.sees(DASH));
            if (!nested)
                return scalarNode(head, head, 'plain', '');
            if (!this.sees(/[[{]/y))
                return this.block(depth + 1);
        }
        this.take(SPACES);
        const isLiteral = this.source[this.at] === '|';
        const value = isLiteral ? this.literal(column) : (this.scalar(PLAIN) ?? this.brackets());
        if (!isLiteral && !this.take(LINE_END))
            throw new NotSimple();
        this.nextLine();
        return value;
    }
    scalar(plain) {
        const { at, source, offset } = this;
        if (this.take(plain))
            return scalarNode(offset + at, offset + this.at, 'plain', source.slice(at, this.at));
        if (!this.take(QUOTED))
            return undefined;
        const written = source.slice(at, this.at);
        return source[at] === '"'
            ? scalarNode(offset + at, offset + this.at, 'double', JSON.parse(written))
            : scalarNode(offset + at, offset + this.at, 'single', written.slice(1, -1));
    }
    brackets() {
        const start = this.offset + this.at;
        if (this.take(/\{\}/y))
            return mapNode(start, start + 2, true, []);
        if (!this.take(/\[ */y))
            throw new NotSimple();
        const items = [];
        while (!this.take(/ *\]/y)) {
            const item = items.length === 0 || this.take(/, */y) ? this.scalar(WORD) : undefined;
            if (!item)
                throw new NotSimple();
            items.push(item);
        }
        return listNode(start, this.offset + this.at, true, items, []);
    }
    literal(column) {
        const { at: start, source, offset } = this;
        LITERAL.lastIndex = start;
        const indent = LITERAL.exec(source)?.[1]?.length ?? 0;
        if (indent <= column)
            throw new NotSimple();
        const lines = [];
        let [end, filled] = [start, 0];
        for (this.at = source.indexOf('\n', start) + 1; this.at < source.length;) {
            const [from, to] = [this.at, source.indexOf('\n', this.at)];
            this.take(SPACES);
            // What a line of spaces means depends on how many there are and on what follows it.
            if (this.at === to && from < to)
                throw new NotSimple();
            if (from < to && this.at - from < indent)
                break;
            lines.push(source.slice(from + indent, to));
            this.at = to + 1;
            if (from < to)
                [end, filled] = [this.at, lines.length];
        }
        this.at = end;
        const text = lines.slice(0, filled).join('\n') + (source[start + 1] === '-' ? '' : '\n');
        return scalarNode(offset + start, offset + end, 'literal', text);
    }
    /** From the start of a line to the next entry. */
    nextLine() {
        this.take(IDLE_LINES);
        const start = this.at;
        this.take(SPACES);
        this.column = this.at === this.source.length ? -1 : this.at - start;
    }
    sees(pattern) {
        pattern.lastIndex = this.at;
        return pattern.test(this.source);
    }
    take(pattern) {
        if (!this.sees(pattern))
            return false;
        this.at = pattern.lastIndex;
        return true;
    }
}
function scalarNode(start, end, style, text) {
    return { type: 'scalar', start, end, propsStart: start, anchor: undefined, tag: undefined, style, text };
}
function mapNode(start, end, flow, pairs) {
    return { type: 'map', start, end, propsStart: start, anchor: undefined, tag: undefined, flow, pairs };
}
function listNode(start, end, flow, items, dashes) {
    return { type: 'list', start, end, propsStart: start, anchor: undefined, tag: undefined, flow, items, dashes };
}


/***/ })

};
