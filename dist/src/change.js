export const id = "src/change";
export const ids = ["src/change"];
export const modules = {

/***/ "./src/change/anchors.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkNotShared: () => (/* binding */ checkNotShared),
/* harmony export */   checkRemovable: () => (/* binding */ checkRemovable),
/* harmony export */   refuseAlias: () => (/* binding */ refuseAlias)
/* harmony export */ });
/* harmony import */ var _kubernetes_lists_selectors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/kubernetes/lists/selectors.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _yaml_field_path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/field-path.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/change/refusal.ts");





function refuseAlias({ source }, position, problem) {
    const path = (0,_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_1__.formatFieldPath)(position.path);
    const anchor = position.node.type === 'alias' ? position.node.target : undefined;
    const origin = anchor ? `, whose anchor is on line ${source.lineAt(anchor.propsStart)}` : '';
    const message = `${path} ${problem}${origin}. An edit there could change other fields too, so write the value out by hand first.`;
    return new _refusal_js__WEBPACK_IMPORTED_MODULE_2__.Refusal('alias', message, { ...source.placeAt(position.entryStart), path });
}
/** Throws `Refusal` if the node is, or lies in, an anchor that something aliases. */
function checkNotShared(subject, position) {
    const { node } = position;
    const aliases = subject.document.aliases.filter(({ target }) => target === node || (target && target.type !== 'scalar' && target.start <= node.start && node.end <= target.end));
    if (!aliases[0])
        return;
    const lines = (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__.listSome)(aliases.map(({ start }) => String(subject.source.lineAt(start))));
    throw refuseAlias(subject, position, `lies in the anchor &${aliases[0].name}, which is used again on line ${lines}`);
}
/** Throws `Refusal` if an alias would lose its anchor, or a merged value would show in the removed one's place. */
function checkRemovable(subject, position) {
    const { node, entryStart, parent, pair } = position;
    const isInside = ({ start }) => entryStart <= start && start <= node.end;
    const user = subject.document.aliases.find((alias) => alias.target && isInside(alias.target) && !isInside(alias));
    if (user)
        throw refuseAlias(subject, position, `holds the anchor &${user.name}, which is used again on line ${subject.source.lineAt(user.start)}`);
    const merged = parent?.node.type === 'map' && (0,_kubernetes_lists_selectors_js__WEBPACK_IMPORTED_MODULE_0__.pairsWithKey)(parent.node, '<<')[0] ? (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.mergedMaps)(parent.node) : [];
    if (merged.some((map) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.valueAt)(map, (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.textOf)(pair?.key) ?? '')))
        throw refuseAlias(subject, position, 'also comes from a merge key (<<)');
}


/***/ }),

/***/ "./src/change/catalog.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Catalog: () => (/* binding */ Catalog),
/* harmony export */   withRealFile: () => (/* binding */ withRealFile)
/* harmony export */ });
/* harmony import */ var _kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__("./src/kubernetes/resource-id.ts");
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/nearest.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_symlinks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tree/symlinks.ts");
/* harmony import */ var _yaml_split_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/split.ts");
/* harmony import */ var _near_resources_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/change/near-resources.ts");
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/change/refusal.ts");
/* harmony import */ var _search_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/change/search.ts");
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/change/source.ts");
/* harmony import */ var _unreadable_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/change/unreadable.ts");











/** The change with its `file` as the regular file that it leads to. */
async function withRealFile(change, workspace) {
    if (change.file === undefined)
        return change;
    const { tree } = workspace;
    const file = workspace.confine(change.file, (await (0,_tree_symlinks_js__WEBPACK_IMPORTED_MODULE_2__.followSymlinks)(tree, change.file)).path);
    if ((0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.isRegularFile)(tree, file) && workspace.includes(file))
        return { ...change, file };
    const problem = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.isRegularFile)(tree, file) ? 'is outside paths' : 'is no file, or one that git ignores';
    const near = workspace.mayStillSuggest() ? (0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_0__.nearest)(file, workspace.manifests(), 5) : [];
    const hint = near.length === 0 ? '' : ` The nearest: ${near.map((path) => workspace.relative(path)).join(', ')}.`;
    throw new _refusal_js__WEBPACK_IMPORTED_MODULE_5__.Refusal('resource-not-found', `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_9__.quote)(workspace.relative(file))} ${problem}.${hint}`);
}
/** Where the resources of a batch are written. */
class Catalog {
    workspace;
    matches;
    listed = new Map();
    blank = new Map();
    unreadables = new Map();
    constructor(workspace, matches) {
        this.workspace = workspace;
        this.matches = matches;
    }
    static async of(workspace, queries) {
        return new Catalog(workspace, await (0,_search_js__WEBPACK_IMPORTED_MODULE_6__.searchResources)(workspace.tree, workspace.manifests(), queries));
    }
    /** The one resource that a query means. Throws `Refusal`. */
    async subjectOf(query) {
        const { subjects, obstacle } = this.matches(query);
        const [subject] = subjects;
        if (subject && subjects.length > 1)
            throw this.ambiguous(query, subjects).at(subject.source.placeAt(subject.node.start));
        if (obstacle)
            throw obstacle;
        if (!subject)
            throw await this.notFound(query);
        const { source, document } = subject;
        if (!this.unreadables.has(document))
            this.unreadables.set(document, (0,_unreadable_js__WEBPACK_IMPORTED_MODULE_8__.unreadable)(this.workspace.tree, source, document));
        const refusal = this.unreadables.get(document);
        if (refusal)
            throw refusal;
        return subject;
    }
    /** Whether a query names only a file, and that has nothing but comments and document markers. */
    isEmptyFile(query) {
        const { subjects, obstacle } = this.matches(query);
        return !!query.file && !(query.kind ?? query.name ?? query.namespace ?? obstacle) && subjects.length === 0;
    }
    /** A file that was asked for by itself, whatever documents it has. Throws `Refusal`. */
    async sourceOf(file) {
        const { subjects, obstacle } = this.matches({ file });
        if (obstacle)
            throw obstacle;
        const source = subjects[0]?.source ?? this.blank.get(file) ?? new _source_js__WEBPACK_IMPORTED_MODULE_7__.SourceFile(file, String(await this.workspace.tree.read(file)));
        if (!subjects[0])
            this.blank.set(file, source);
        return source;
    }
    ambiguous(query, subjects) {
        const places = subjects.slice(0, 20).map(({ source, node }) => {
            const id = (0,_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_10__.resourceId)(node);
            return `${id ? (0,_near_resources_js__WEBPACK_IMPORTED_MODULE_4__.describeQuery)(id) : 'a document'} in ${this.workspace.relative(source.file)}:${source.lineAt(node.start)}`;
        });
        const what = (query.kind ?? query.name) ? (0,_near_resources_js__WEBPACK_IMPORTED_MODULE_4__.describeQuery)(query) : 'The file';
        const remedy = query.file ? 'Pick one by kind, name and namespace.' : 'Add file, overlay or namespace to pick one.';
        const message = `${what} matches ${subjects.length} times: ${places.join(', ')}. ${remedy}`;
        return new _refusal_js__WEBPACK_IMPORTED_MODULE_5__.Refusal('ambiguous-resource', message);
    }
    async notFound(query) {
        const { workspace } = this;
        const { file } = query;
        const where = file === undefined ? 'The searched files have' : `${workspace.relative(file)} has`;
        if (file !== undefined && this.isEmptyFile(query)) {
            const remedy = 'Use add with a path of plain keys, or with the path $ and a whole document.';
            return new _refusal_js__WEBPACK_IMPORTED_MODULE_5__.Refusal('resource-not-found', `${workspace.relative(file)} is empty. ${remedy}`, { file });
        }
        const message = `${where} no ${(0,_near_resources_js__WEBPACK_IMPORTED_MODULE_4__.describeQuery)(query)}.`;
        if (!workspace.mayStillSuggest())
            return new _refusal_js__WEBPACK_IMPORTED_MODULE_5__.Refusal('resource-not-found', message, { file });
        const obstacle = file === undefined ? undefined : await firstObstacle(workspace.tree, file);
        if (obstacle)
            return obstacle;
        const known = this.listed.get(file) ?? (await (0,_near_resources_js__WEBPACK_IMPORTED_MODULE_4__.listResources)(workspace, file ? [file] : workspace.manifests()));
        this.listed.set(file, known);
        const near = (0,_near_resources_js__WEBPACK_IMPORTED_MODULE_4__.nearResources)(query, known);
        const hint = near.length > 0 ? `The nearest: ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_9__.listSome)(near)}.` : 'Address a file without resources by file alone.';
        return new _refusal_js__WEBPACK_IMPORTED_MODULE_5__.Refusal('resource-not-found', `${message} ${hint}`, { file });
    }
}
/** In a small file that was named, a template or a syntax error is the likely reason why the resource is not seen. */
async function firstObstacle(tree, file) {
    const source = new _source_js__WEBPACK_IMPORTED_MODULE_7__.SourceFile(file, String(await tree.read(file)));
    for (const span of (0,_yaml_split_js__WEBPACK_IMPORTED_MODULE_3__.splitDocuments)(source.text).slice(0, 100)) {
        const refusal = (0,_unreadable_js__WEBPACK_IMPORTED_MODULE_8__.unreadable)(tree, source, source.document(span));
        if (refusal)
            return refusal;
    }
    return undefined;
}


/***/ }),

/***/ "./src/change/change.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BY_NAME: () => (/* binding */ BY_NAME),
/* harmony export */   readAddress: () => (/* binding */ readAddress),
/* harmony export */   readBatch: () => (/* binding */ readBatch),
/* harmony export */   readChange: () => (/* binding */ readChange)
/* harmony export */ });
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/nearest.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _yaml_field_path_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/field-path.ts");
/* harmony import */ var _yaml_literal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/literal.ts");
/* harmony import */ var _change_schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/change/change-schema.ts");
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/change/json.ts");
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/change/refusal.ts");








const MAX_CHANGES = 10_000;
const BY_NAME = 'Pick the element by its name or its keys, as in containers[name=api] or ports[port=80].';
const MERGE_KEY = 'has the key <<, which Kustomize takes for a merge key even in quotes. Write its fields out.';
function invalid(message) {
    throw new _refusal_js__WEBPACK_IMPORTED_MODULE_6__.Refusal('invalid-change', message);
}
/** The changes in a text, each still to be read by `readChange`. */
function readBatch(text) {
    const json = (0,_json_js__WEBPACK_IMPORTED_MODULE_5__.readJson)(text);
    const batch = Array.isArray(json) ? json : [json];
    if (batch.length === 0)
        invalid('The array of changes is empty.');
    if (batch.length > MAX_CHANGES)
        invalid(`The batch is over the limit of ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_7__.count)(MAX_CHANGES, 'change')}. Split it.`);
    return batch;
}
/** `directory` is the working directory, as a path of the tree. Messages never quote a value, which may be a secret. */
function readChange(json, directory) {
    if (!(json instanceof Map))
        invalid(`A change is a JSON object with the keys ${_change_schema_js__WEBPACK_IMPORTED_MODULE_4__.CHANGE_KEYS.join(', ')}.`);
    const unknown = [...json.keys()].find((key) => !_change_schema_js__WEBPACK_IMPORTED_MODULE_4__.CHANGE_KEYS.includes(key));
    if (unknown !== undefined) {
        const known = `The nearest is "${(0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_0__.nearest)(unknown, _change_schema_js__WEBPACK_IMPORTED_MODULE_4__.CHANGE_KEYS).join()}"; the keys are ${_change_schema_js__WEBPACK_IMPORTED_MODULE_4__.CHANGE_KEYS.join(', ')}.`;
        invalid(`A change has no key ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_7__.quote)(unknown)}. ${known}`);
    }
    const op = _change_schema_js__WEBPACK_IMPORTED_MODULE_4__.OPS.find((known) => known === (textAt(json, 'op') ?? 'set')) ?? invalid(`op is one of ${_change_schema_js__WEBPACK_IMPORTED_MODULE_4__.OPS.join(', ')}.`);
    const address = readAddress(json, directory);
    if (address.path.length === 0 && op === 'set')
        invalid('field_path is empty. Name one field, such as "spec.replicas".');
    if (address.path.length === 0 && !address.file)
        invalid('The path $ is a whole document, and needs file.');
    return withOperands(address, op, json, textAt(json, 'before'));
}
/** The keys of a change that say which field is meant. */
function readAddress(json, directory) {
    const address = {
        kind: textAt(json, 'kind'),
        name: textAt(json, 'name'),
        namespace: textAt(json, 'namespace'),
        file: confine('file', textAt(json, 'file'), directory),
        overlay: confine('overlay', textAt(json, 'overlay'), directory),
        path: readPath(json.get('field_path')),
        reason: textAt(json, 'reason')?.trim(),
    };
    if (address.file && address.overlay)
        invalid('Give file or overlay, not both: an overlay decides which file to edit.');
    if (!address.file && !(address.kind && address.name))
        invalid('The change needs kind and name, or file.');
    return address;
}
function textAt(json, key) {
    const value = json.get(key);
    if (!value || ((0,_json_js__WEBPACK_IMPORTED_MODULE_5__.isLiteral)(value) && value.type === 'null'))
        return undefined;
    if (!(0,_json_js__WEBPACK_IMPORTED_MODULE_5__.isLiteral)(value) || value.type !== 'string')
        invalid(`${key} takes a string or null.`);
    return value.text.trim() === '' ? undefined : value.text;
}
/** Null stands for a key that the operation does not take. */
function withOperands(address, op, json, before) {
    const operand = (key) => {
        const value = json.get(key);
        if (value && hasLoneSurrogate(value))
            invalid(`${key} has half of a surrogate pair, which UTF-8 cannot hold.`);
        if (value && keysIn(value).includes('<<'))
            invalid(`${key} ${MERGE_KEY}`);
        return value;
    };
    const [value, expected] = [operand('new_value'), operand('old_value')];
    const isGiven = (given) => !!given && !((0,_json_js__WEBPACK_IMPORTED_MODULE_5__.isLiteral)(given) && given.type === 'null');
    if (before !== undefined && op !== 'insert')
        invalid('before is only for the op insert.');
    if (op === 'remove') {
        if (isGiven(value))
            invalid('remove takes no new_value. To guard it, give old_value.');
        return { ...address, op, expected };
    }
    if (!value)
        invalid('The change has no new_value. Give a string, a number, a boolean or null.');
    if (op === 'set') {
        if ((0,_json_js__WEBPACK_IMPORTED_MODULE_5__.isLiteral)(value) && (!expected || (0,_json_js__WEBPACK_IMPORTED_MODULE_5__.isLiteral)(expected)))
            return { ...address, op, value, expected };
        invalid(`${(0,_json_js__WEBPACK_IMPORTED_MODULE_5__.isLiteral)(value) ? 'old' : 'new'}_value cannot be an object or an array. Send one change for each scalar.`);
    }
    if (isGiven(expected))
        invalid(`${op} takes no old_value, since it replaces nothing.`);
    if (address.path.some((step) => step.type === 'key' && step.key === '<<'))
        invalid(`field_path ${MERGE_KEY}`);
    if (op === 'add')
        return { ...address, op, value };
    const [element, deeper] = before === undefined ? [] : readPath((0,_yaml_literal_js__WEBPACK_IMPORTED_MODULE_3__.stringLiteral)(before), 'before');
    if (before !== undefined && (!element || deeper))
        invalid('before picks one element, as [name=api] or [=value] does.');
    return { ...address, op, value, before: element };
}
function keysIn(json) {
    if ((0,_json_js__WEBPACK_IMPORTED_MODULE_5__.isLiteral)(json))
        return [];
    return Array.isArray(json) ? json.flatMap(keysIn) : [...json].flatMap(([key, value]) => [key, ...keysIn(value)]);
}
function hasLoneSurrogate(json) {
    if ((0,_json_js__WEBPACK_IMPORTED_MODULE_5__.isLiteral)(json))
        return /\p{Cs}/u.test(json.text);
    if (Array.isArray(json))
        return json.some(hasLoneSurrogate);
    return [...json].some(([key, value]) => hasLoneSurrogate((0,_yaml_literal_js__WEBPACK_IMPORTED_MODULE_3__.stringLiteral)(key)) || hasLoneSurrogate(value));
}
function confine(key, given, directory) {
    if (given === undefined)
        return undefined;
    const path = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.resolvePath)(directory, given.replaceAll('\\', '/'));
    if (path !== undefined && (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.isWithin)(path, directory))
        return path;
    return invalid(`${key} ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_7__.quote)(given)} is absolute or leads outside the working directory. Give a path below it.`);
}
function readPath(json, key = 'field_path') {
    const segment = (item) => {
        if ((0,_json_js__WEBPACK_IMPORTED_MODULE_5__.isLiteral)(item) && item.type === 'string')
            return item.text;
        if ((0,_json_js__WEBPACK_IMPORTED_MODULE_5__.isLiteral)(item) && item.type === 'number')
            invalid(`field_path has the list index ${item.text}. ${BY_NAME}`);
        return invalid('Each segment of field_path is a string.');
    };
    if (!json || json instanceof Map || ((0,_json_js__WEBPACK_IMPORTED_MODULE_5__.isLiteral)(json) && json.type !== 'string')) {
        invalid('The change needs field_path: a string such as "spec.replicas", or an array of strings.');
    }
    // Models send the array form inside a string too. With a comma after its first segment it is no other path.
    if ((0,_json_js__WEBPACK_IMPORTED_MODULE_5__.isLiteral)(json) && /^\s*\[\s*"([^"\\]|\\.)*"\s*,/.test(json.text))
        return readPath((0,_json_js__WEBPACK_IMPORTED_MODULE_5__.readJson)(json.text));
    let path;
    try {
        path = (0,_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_2__.parseFieldPath)(Array.isArray(json) ? json.map(segment) : json.text);
    }
    catch (error) {
        throw error instanceof _yaml_field_path_js__WEBPACK_IMPORTED_MODULE_2__.FieldPathError ? new _refusal_js__WEBPACK_IMPORTED_MODULE_6__.Refusal('invalid-change', error.message) : error;
    }
    if (Array.isArray(json) && path.length === 0)
        invalid('field_path is empty. Name one field, such as "spec.replicas".');
    const index = path.find((part) => part.type === 'index');
    if (index)
        invalid(`${key} has the list index ${index.index}. ${BY_NAME}`);
    return path;
}


/***/ }),

/***/ "./src/change/changed-fields.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   asFieldEdit: () => (/* binding */ asFieldEdit),
/* harmony export */   changedFields: () => (/* binding */ changedFields),
/* harmony export */   fieldsBetween: () => (/* binding */ fieldsBetween),
/* harmony export */   policyRefusals: () => (/* binding */ policyRefusals)
/* harmony export */ });
/* harmony import */ var _kubernetes_lists_identity_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__("./src/kubernetes/lists/identity.ts");
/* harmony import */ var _kubernetes_lists_selectors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/kubernetes/lists/selectors.ts");
/* harmony import */ var _kubernetes_members_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/kubernetes/members.ts");
/* harmony import */ var _kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__("./src/kubernetes/resource-id.ts");
/* harmony import */ var _secrets_masking_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/secrets/masking.ts");
/* harmony import */ var _yaml_differences_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/differences.ts");
/* harmony import */ var _yaml_equality_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/equality.ts");
/* harmony import */ var _yaml_field_path_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/yaml/field-path.ts");
/* harmony import */ var _yaml_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/yaml/files.ts");
/* harmony import */ var _yaml_literal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/yaml/literal.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/change/judge.ts");
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("./src/change/refusal.ts");
// What differs between two versions of a file, field by field: for policy to judge, and for people to read.













/** Empty for a file that cannot be read as YAML. */
function changedFields({ path, before, after, secret }, rules) {
    if (!(0,_yaml_files_js__WEBPACK_IMPORTED_MODULE_6__.isManifestPath)(path))
        return [];
    const [old, next] = [before, after].map((content) => (0,_kubernetes_members_js__WEBPACK_IMPORTED_MODULE_1__.readRoots)(String(content ?? ''))?.flatMap(_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_10__.resourcesIn));
    if (!old || !next)
        return [];
    const positions = (roots) => (0,_kubernetes_members_js__WEBPACK_IMPORTED_MODULE_1__.positionsByKey)(roots.map((root) => (0,_kubernetes_lists_identity_js__WEBPACK_IMPORTED_MODULE_11__.byResource)(root) ?? { key: '' }));
    const [inOld, inNext] = [positions(old), positions(next)];
    return [...new Set([...inOld.keys(), ...inNext.keys()])]
        .flatMap((key) => fieldsBetween(old[inOld.get(key) ?? -1], next[inNext.get(key) ?? -1], path, rules))
        .map((field) => (secret ? { ...field, secret } : field));
}
/** For two versions of one resource or document. */
function fieldsBetween(old, next, file, rules) {
    if ((0,_yaml_equality_js__WEBPACK_IMPORTED_MODULE_4__.sameValue)(old, next))
        return [];
    const id = (0,_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_10__.resourceId)(next ?? old);
    const masking = new _secrets_masking_js__WEBPACK_IMPORTED_MODULE_2__.Masking([old, next]);
    const pair = (collections, path) => {
        const { before, after } = collections;
        const members = (0,_kubernetes_members_js__WEBPACK_IMPORTED_MODULE_1__.membersOf)([before, after], { file, kind: id?.kind, path }, rules);
        if (!members)
            return { children: (0,_yaml_differences_js__WEBPACK_IMPORTED_MODULE_3__.pairByPosition)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_12__.itemsOf)(before), (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_12__.itemsOf)(after)) };
        const children = members.map(_kubernetes_members_js__WEBPACK_IMPORTED_MODULE_1__.asChild);
        const isOnlyReordered = (0,_kubernetes_members_js__WEBPACK_IMPORTED_MODULE_1__.isReordered)(members) && children.every((child) => (0,_yaml_equality_js__WEBPACK_IMPORTED_MODULE_4__.sameValue)(child.before, child.after));
        return { children, own: isOnlyReordered ? collections : undefined };
    };
    return (0,_yaml_differences_js__WEBPACK_IMPORTED_MODULE_3__.differences)(old, next, { pair, expand: 'leaves' }).map(({ path, trail, before, after }) => {
        const fullPath = trail.map((child) => {
            const node = child.before ?? child.after;
            return node && child.segment.type !== 'key' ? (0,_kubernetes_lists_selectors_js__WEBPACK_IMPORTED_MODULE_0__.fullSelector)(node) : child.segment;
        });
        return { file, id, path, fullPath, before, after, secret: masking.hides(before) || masking.hides(after) };
    });
}
function asFieldEdit({ file, id, path, before, after, secret }) {
    const shown = (node) => node?.type === 'scalar' ? (0,_yaml_literal_js__WEBPACK_IMPORTED_MODULE_7__.literalOf)(node) : node && { type: 'number', text: node.type === 'map' ? '{…}' : '[…]' };
    const resource = id?.name === undefined ? undefined : (0,_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_10__.describeResource)(id);
    return { file, resource, path: (0,_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_5__.formatFieldPath)(path), before: shown(before), after: shown(after), secret };
}
/** The first refusal for each file. One without `fields`, such as a script, is judged as a whole. */
function policyRefusals(policy, files, fields) {
    return files.flatMap(({ path: file }) => {
        const own = fields.filter((field) => field.file === file);
        try {
            if (own.length === 0)
                policy.check({ file });
            for (const { id, path, fullPath, before, after } of own) {
                const value = after?.type === 'scalar' ? (0,_yaml_literal_js__WEBPACK_IMPORTED_MODULE_7__.literalOf)(after) : undefined;
                policy.check({ file, kind: id?.kind, path: fullPath, value }, { file, path: (0,_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_5__.formatFieldPath)(path) });
                const way = { node: before?.type === 'scalar' ? before : (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_12__.stringNode)(''), path, fullPath };
                (0,_judge_js__WEBPACK_IMPORTED_MODULE_8__.checkString)(policy, file, way, value ?? _yaml_literal_js__WEBPACK_IMPORTED_MODULE_7__.NULL, (leaf) => ({ kind: id?.kind, path: leaf.fullPath }));
            }
            return [];
        }
        catch (error) {
            return { ...(0,_refusal_js__WEBPACK_IMPORTED_MODULE_9__.asRefusal)(error).finding, code: 'not-allowed' };
        }
    });
}


/***/ }),

/***/ "./src/change/codes.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DEPLOYED_CODES: () => (/* binding */ DEPLOYED_CODES),
/* harmony export */   EDIT_CODES: () => (/* binding */ EDIT_CODES),
/* harmony export */   POLICY_CODES: () => (/* binding */ POLICY_CODES),
/* harmony export */   TYPE_CODES: () => (/* binding */ TYPE_CODES)
/* harmony export */ });
const POLICY_CODES = {
    'not-allowed': 'The operation is not turned on, the `edit` section of the configuration does not allow the change, or the file is the configuration, CODEOWNERS or a workflow and no rule names it. The message lists what is allowed. Plain text over a value that SOPS encrypted is never allowed, nor is a change that would break the MAC of a SOPS file.',
};
const EDIT_CODES = {
    'invalid-change': 'The FieldChange is malformed: it is not JSON, has an unknown key, uses a list index, leads outside the working directory, shares its field with another change, or would leave fields that exclude each other.',
    'resource-not-found': 'No searched file holds the resource. The message lists the nearest ones.',
    'ambiguous-resource': 'Several resources match. The message lists them: add `namespace`, `file` or `overlay` to pick one.',
    'field-not-found': 'The resource has no such field, and only `add` creates one. The message lists the keys or elements where the path ends.',
    'field-exists': 'The key that `add` would make is there already, or the list or the file has an element or a resource of the same identity. Use `set`, or remove it in the same batch.',
    'ambiguous-field': 'A key on the path is written twice, or several list elements match. Pick an element by more of its keys, or remove the duplicate.',
    'not-a-scalar': 'The path ends on a map or a list. The message lists the fields below it.',
    alias: 'The field is an alias, is reached through one or through a merge key, or lies in an anchor that something aliases, so an edit would change other fields too. A person has to make this change.',
    'invalid-yaml': 'A document that may hold the resource does not parse, is not UTF-8 or is past a limit. Repair it, or name another in `file`.',
    templated: "The resource is in a template, which is not YAML until it is rendered. Change the chart's values instead.",
    'wrong-type': 'Kubernetes would reject the type of a new value, such as a string in `replicas` or a number in a label. The message says what the field takes.',
    'stale-value': 'The field does not hold `old_value`. The message has the value that it holds now.',
    inherited: "The overlay's value comes from a layer that other targets share, and the message names them. Set `create-patch` to override it in this overlay alone, or name that layer in `file` to change it for all.",
    'no-effect': 'A build does not show exactly the requested change: the overlay does not build, a later layer or each of its Flux and Argo CD deployments overrides the field, or other fields would change with it.',
    'image-automation': 'An override would hide a line that has an `$imagepolicy` marker, so that image automation would no longer reach this environment. The message names the line. Change it or the policy, or add the override by hand.',
    ...POLICY_CODES,
};
const TYPE_CODES = {
    'type-changed': 'A scalar gets another type, in a place whose type is not known, such as Helm values or a custom resource. The change is made.',
};
const DEPLOYED_CODES = {
    overridden: 'Some Flux or Argo CD deployments take the new value, and others keep their own. The message names those, and the line that decides for each.',
    'not-verified': 'An overlay or one of its deployments cannot be built here, so no build has shown the effect. A promotion then takes the files of such an overlay as they are written. Read the diff with care.',
};


/***/ }),

/***/ "./src/change/describe.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   extentOf: () => (/* binding */ extentOf),
/* harmony export */   fieldsTable: () => (/* binding */ fieldsTable),
/* harmony export */   harmless: () => (/* binding */ harmless),
/* harmony export */   reasonBlocks: () => (/* binding */ reasonBlocks),
/* harmony export */   titleOf: () => (/* binding */ titleOf)
/* harmony export */ });
/* harmony import */ var _report_blocks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/report/blocks.ts");
/* harmony import */ var _secrets_nodes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/secrets/nodes.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _expectation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/change/expectation.ts");




const show = (value, secret) => (value ? (0,_expectation_js__WEBPACK_IMPORTED_MODULE_1__.showValue)(value, secret) : '(none)');
/** The values come first: a browser cannot wrap a long path, which would push them off the screen. */
function fieldsTable(fields) {
    const rows = fields.map(({ file, resource, path, before, after, secret }) => [show(before, secret), show(after, secret), path, resource ?? '', file].map(_report_blocks_js__WEBPACK_IMPORTED_MODULE_2__.code));
    return { type: 'table', columns: ['Before', 'After', 'Field', 'Resource', 'File'], rows };
}
/** The reasons, without any secret value that they repeat, as it is written, decoded from base 64, or after `KEY=`. */
function reasonBlocks({ reasons, fields }) {
    const secrets = fields
        .flatMap(({ secret, before, after }) => (secret ? [before, after] : []))
        .flatMap((value) => value && value.type !== 'null' ? [value.text, Buffer.from(value.text, 'base64').toString()] : [])
        .flatMap((text) => [text, text.replace(/^[\w.-]+=(?=[^=])/, '')])
        .map((text) => text.trim())
        .filter((text) => text !== '')
        .sort((a, b) => b.length - a.length);
    return reasons.map((reason) => ({
        type: 'paragraph',
        text: `Reason: ${secrets.reduce((text, secret) => text.replaceAll(secret, _secrets_nodes_js__WEBPACK_IMPORTED_MODULE_0__.MASK), reason)}`,
    }));
}
/** "2 fields in 1 file". */
function extentOf({ fields, files }) {
    const where = files[0] && files.length === 1 ? files[0].path : (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__.count)(files.length, 'file');
    return fields.length === 0 ? where : `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__.count)(fields.length, 'field')} in ${where}`;
}
/** One line for a commit and a pull request. Neither is escaped, so it has no character that could mention or link. */
function titleOf(proposal) {
    const [field, second] = proposal.fields;
    if (!field?.after || second)
        return harmless(`Change ${extentOf(proposal)}`);
    const key = field.path.replace(/^.*[\].](?=[\w-]+$)/, '');
    const value = !field.secret && /^[\w.:/+-]{1,60}$/.test(field.after.text) ? ` to ${field.after.text}` : '';
    return harmless(`Set ${key}${field.resource ? ` of ${field.resource}` : ''}${value} in ${field.file}`);
}
function harmless(text) {
    return (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__.shorten)(text.replace(/[^\p{L}\p{N} _.,:/+=-]+/gu, ' ').replace(/:\/\/| +/g, ' '), 200);
}


/***/ }),

/***/ "./src/change/diff/binary.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   binaryPatch: () => (/* binding */ binaryPatch),
/* harmony export */   blobId: () => (/* binding */ blobId)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:crypto");
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:zlib");
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_1__);


const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~';
const LINE_BYTES = 52;
/** The id that git gives to a file with these bytes. */
function blobId(content) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha1')
        .update(`blob ${Buffer.byteLength(content)}\0`)
        .update(content)
        .digest('hex');
}
/** The body of a patch in git's binary format, which carries the whole new content. */
function binaryPatch(before, after) {
    const ids = [before, after].map((content) => (content === undefined ? '0'.repeat(40) : blobId(content)));
    const packed = (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.deflateSync)(after ?? '');
    const lines = [];
    for (let at = 0; at < packed.length; at += LINE_BYTES)
        lines.push(encodeLine(packed.subarray(at, at + LINE_BYTES)));
    return `index ${ids.join('..')}\nGIT binary patch\nliteral ${Buffer.byteLength(after ?? '')}\n${lines.join('\n')}\n\n`;
}
/** A letter for the length, then five digits of base 85 for every four bytes. */
function encodeLine(bytes) {
    const padded = Buffer.concat([bytes], Math.ceil(bytes.length / 4) * 4);
    let line = DIGITS.charAt(9 + bytes.length);
    for (let at = 0; at < padded.length; at += 4) {
        for (let power = 4; power >= 0; power--)
            line += DIGITS[Math.floor(padded.readUInt32BE(at) / 85 ** power) % 85];
    }
    return line;
}


/***/ }),

/***/ "./src/change/diff/patch.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  patchOf: () => (/* binding */ patchOf)
});

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__("node:buffer");
// EXTERNAL MODULE: ./src/secrets/mask-lines.ts
var mask_lines = __webpack_require__("./src/secrets/mask-lines.ts");
// EXTERNAL MODULE: ./src/yaml/files.ts
var files = __webpack_require__("./src/yaml/files.ts");
// EXTERNAL MODULE: ./src/change/diff/binary.ts
var binary = __webpack_require__("./src/change/diff/binary.ts");
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js
var array = __webpack_require__("./node_modules/diff/libesm/diff/array.js");
// EXTERNAL MODULE: ./src/text/lines.ts
var lines = __webpack_require__("./src/text/lines.ts");
;// CONCATENATED MODULE: ./src/change/diff/hunks.ts


const CONTEXT = 3;
/** Past this many differing lines, the shortest diff is not searched for, since that is quadratic. */
const MOST_EDITS = 1000;
/** The hunks of a unified diff. With `splices`, only the lines around them are looked at. */
function hunksOf(before, after, splices) {
    const whole = { old: { start: 0, end: before.length }, next: { start: 0, end: after.length } };
    const lineAt = lineCounter(before);
    let added = 0;
    return (splices ? regionsAround(before, splices) : [whole])
        .flatMap((region) => nearChanges(compare(before, after, region)))
        .map((lines) => {
        const sizeWithout = (other) => lines.filter(({ sign }) => sign !== other).length;
        const [first, oldSize, newSize] = [lineAt(lines[0]?.oldOffset ?? 0), sizeWithout('+'), sizeWithout('-')];
        const header = `@@ -${range(first, oldSize)} +${range(first + added, newSize)} @@\n`;
        added += newSize - oldSize;
        return { header, lines };
    });
}
function range(first, size) {
    return size === 1 ? String(first) : `${size === 0 ? first - 1 : first},${size}`;
}
/** Line numbers for offsets that never decrease. */
function lineCounter(text) {
    let [line, at] = [1, 0];
    return (offset) => {
        for (; at < offset; at = (0,lines.nextLineStart)(text, at))
            line++;
        return line;
    };
}
/** Whole lines around the splices, with room for context. */
function regionsAround(text, splices) {
    const regions = [];
    let shift = 0;
    for (const splice of splices.toSorted((a, b) => a.start - b.start)) {
        let [start, end] = [(0,lines.lineStart)(text, splice.start), (0,lines.nextLineStart)(text, splice.end)];
        for (let line = 0; line < CONTEXT; line++)
            [start, end] = [(0,lines.lineStart)(text, Math.max(start - 1, 0)), (0,lines.nextLineStart)(text, end)];
        const joined = start <= (regions.at(-1)?.old.end ?? -1) ? regions.pop() : undefined;
        const [oldStart, newStart] = joined ? [joined.old.start, joined.next.start] : [start, start + shift];
        shift += splice.text.length - (splice.end - splice.start);
        regions.push({ old: { start: oldStart, end }, next: { start: newStart, end: end + shift } });
    }
    return regions;
}
function compare(before, after, region) {
    const linesOf = (text, { start, end }) => text.slice(start, end).match(/[^\n]*\n|[^\n]+/g) ?? [];
    const [old, next] = [linesOf(before, region.old), linesOf(after, region.next)];
    const parts = align(old, next);
    let [oldOffset, newOffset] = [region.old.start, region.next.start];
    return parts.flatMap(({ added, removed, value }) => value.map((text) => {
        const line = { sign: added ? '+' : removed ? '-' : ' ', text, oldOffset, newOffset };
        if (!added)
            oldOffset += text.length;
        if (!removed)
            newOffset += text.length;
        return line;
    }));
}
/** The lines that both have at each end are set aside first: git needs that context to place a hunk. */
function align(old, next) {
    const shortest = Math.min(old.length, next.length);
    let [head, tail] = [0, 0];
    const growTail = (most) => {
        while (tail < most && head + tail < shortest && old.at(-1 - tail) === next.at(-1 - tail))
            tail++;
    };
    while (head < Math.min(CONTEXT, shortest) && old[head] === next[head])
        head++;
    growTail(CONTEXT);
    while (head + tail < shortest && old[head] === next[head])
        head++;
    growTail(Infinity);
    const [gone, come] = [old.slice(head, old.length - tail), next.slice(head, next.length - tail)];
    const middle = (0,array.diffArrays)(gone, come, { maxEditLength: MOST_EDITS }) ?? replaced(gone, come);
    return [{ value: old.slice(0, head) }, ...middle, { value: old.slice(old.length - tail) }];
}
function replaced(old, next) {
    const pair = (gone, come) => [
        { removed: true, value: gone },
        { added: true, value: come },
    ];
    if (old.length !== next.length)
        return pair(old, next);
    return old.flatMap((line, at) => (line === next[at] ? { value: [line] } : pair([line], next.slice(at, at + 1))));
}
/** The runs of lines that lie within the context of a change. */
function nearChanges(lines) {
    const runs = [];
    lines.forEach(({ sign }, at) => {
        if (sign === ' ')
            return;
        const last = runs.at(-1);
        if (last && at - CONTEXT <= last.end)
            last.end = at + CONTEXT + 1;
        else
            runs.push({ start: Math.max(at - CONTEXT, 0), end: at + CONTEXT + 1 });
    });
    return runs.map(({ start, end }) => lines.slice(start, end));
}

;// CONCATENATED MODULE: ./src/change/diff/patch.ts





/** `isSecretFile` picks the files of which nothing may be shown. */
async function patchOf(files, isSecretFile) {
    const patches = [];
    for (const file of files)
        patches.push(filePatch(file, file.secret || (await isSecretFile(file.path))));
    const join = (key) => patches.map((patch) => patch[key]).join('');
    return { exact: join('exact'), shown: join('shown'), masked: patches.some(({ masked }) => masked) };
}
function filePatch(file, secret) {
    const [a, b] = [quotePath(`a/${file.path}`), quotePath(`b/${file.path}`)];
    const mode = file.executable ? '100755' : '100644';
    const event = file.before === undefined
        ? `new file mode ${mode}\n`
        : file.after === undefined
            ? `deleted file mode ${mode}\n`
            : '';
    const header = `diff --git ${a} ${b}\n${event}`;
    const [from, to] = [file.before === undefined ? '/dev/null' : a, file.after === undefined ? '/dev/null' : b];
    if ([file.before, file.after].some((content) => Buffer.isBuffer(content) && (!(0,external_node_buffer_.isUtf8)(content) || content.includes(0)))) {
        // A manifest that is not UTF-8 cannot be searched for Secrets.
        const masked = secret || (0,files.isManifestPath)(file.path);
        return {
            exact: header + (0,binary.binaryPatch)(file.before, file.after),
            shown: `${header}Binary files ${from} and ${to} differ\n`,
            masked,
        };
    }
    const [before, after] = [String(file.before ?? ''), String(file.after ?? '')];
    const hunks = hunksOf(before, after, file.splices);
    const tab = (name) => (name.includes(' ') && !name.startsWith('"') ? '\t' : '');
    const names = hunks.length === 0 ? '' : `--- ${from}${tab(from)}\n+++ ${to}${tab(to)}\n`;
    const maskOf = (text) => (secret ? mask_lines.maskWholeLine : (0,mask_lines.secretMask)(text, file.parsed));
    const [maskOld, maskNew] = [maskOf(before), maskOf(after)];
    const exact = render(hunks, ({ text }) => text);
    const shown = render(hunks, ({ sign, text, oldOffset, newOffset }) => {
        const old = sign === '+' ? text : maskOld(text, oldOffset);
        return old !== text || sign === '-' ? old : maskNew(text, newOffset);
    });
    return { exact: header + names + exact, shown: header + names + shown, masked: exact !== shown };
}
function render(hunks, textOf) {
    const renderLine = (line) => line.sign + textOf(line) + (line.text.endsWith('\n') ? '' : '\n\\ No newline at end of file\n');
    return hunks.map(({ header, lines }) => header + lines.map(renderLine).join('')).join('');
}
/** git's quoting, for the characters that it cannot read bare. */
function quotePath(path) {
    const octal = (char) => [...Buffer.from(char)].map((byte) => `\\${byte.toString(8).padStart(3, '0')}`).join('');
    return /["\\\p{Cc}]/u.test(path) ? `"${path.replace(/["\\\p{Cc}]/gu, octal)}"` : path;
}


/***/ }),

/***/ "./src/change/direct-edits.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  DirectEdits: () => (/* binding */ DirectEdits)
});

// EXTERNAL MODULE: ./src/kubernetes/resource-id.ts
var resource_id = __webpack_require__("./src/kubernetes/resource-id.ts");
// EXTERNAL MODULE: ./src/secrets/file-uses.ts
var file_uses = __webpack_require__("./src/secrets/file-uses.ts");
// EXTERNAL MODULE: ./src/secrets/masking.ts
var secrets_masking = __webpack_require__("./src/secrets/masking.ts");
// EXTERNAL MODULE: ./src/secrets/places.ts
var places = __webpack_require__("./src/secrets/places.ts");
// EXTERNAL MODULE: ./src/yaml/deferred.ts
var deferred = __webpack_require__("./src/yaml/deferred.ts");
// EXTERNAL MODULE: ./src/yaml/field-path.ts
var field_path = __webpack_require__("./src/yaml/field-path.ts");
// EXTERNAL MODULE: ./src/yaml/insert.ts
var insert = __webpack_require__("./src/yaml/insert.ts");
// EXTERNAL MODULE: ./src/yaml/literal.ts
var literal = __webpack_require__("./src/yaml/literal.ts");
// EXTERNAL MODULE: ./src/yaml/node.ts
var yaml_node = __webpack_require__("./src/yaml/node.ts");
// EXTERNAL MODULE: ./src/yaml/set-scalar.ts + 2 modules
var set_scalar = __webpack_require__("./src/yaml/set-scalar.ts");
// EXTERNAL MODULE: ./src/yaml/splice.ts
var splice = __webpack_require__("./src/yaml/splice.ts");
// EXTERNAL MODULE: ./src/change/embedded.ts
var embedded = __webpack_require__("./src/change/embedded.ts");
// EXTERNAL MODULE: ./src/change/encrypted.ts
var encrypted = __webpack_require__("./src/change/encrypted.ts");
// EXTERNAL MODULE: ./src/change/expectation.ts
var expectation = __webpack_require__("./src/change/expectation.ts");
// EXTERNAL MODULE: ./src/change/field.ts + 1 modules
var field = __webpack_require__("./src/change/field.ts");
// EXTERNAL MODULE: ./src/kubernetes/lists/identity.ts
var identity = __webpack_require__("./src/kubernetes/lists/identity.ts");
// EXTERNAL MODULE: ./src/text/decode.ts
var decode = __webpack_require__("./src/text/decode.ts");
// EXTERNAL MODULE: ./src/text/lines.ts
var text_lines = __webpack_require__("./src/text/lines.ts");
// EXTERNAL MODULE: ./src/yaml/layout.ts
var yaml_layout = __webpack_require__("./src/yaml/layout.ts");
// EXTERNAL MODULE: ./src/yaml/parse.ts + 4 modules
var parse = __webpack_require__("./src/yaml/parse.ts");
// EXTERNAL MODULE: ./src/yaml/split.ts
var split = __webpack_require__("./src/yaml/split.ts");
// EXTERNAL MODULE: ./src/change/document-edits.ts
var document_edits = __webpack_require__("./src/change/document-edits.ts");
// EXTERNAL MODULE: ./src/change/new-keys.ts
var new_keys = __webpack_require__("./src/change/new-keys.ts");
// EXTERNAL MODULE: ./src/change/refusal.ts
var refusal = __webpack_require__("./src/change/refusal.ts");
// EXTERNAL MODULE: ./src/change/rewrite.ts
var rewrite = __webpack_require__("./src/change/rewrite.ts");
;// CONCATENATED MODULE: ./src/change/file-edits.ts














/** Collects the edits to one file: those inside its documents, and the documents that come and go. */
class FileEdits {
    source;
    documents = new Map();
    removed = new Set();
    added = [];
    firstKeys = new new_keys.NewKeys();
    identities;
    constructor(source) {
        this.source = source;
    }
    /** Throws `Refusal`, like the other methods. */
    of(subject) {
        if (this.removed.has(subject.document))
            throw this.twice(subject.document);
        const edits = this.documents.get(subject.document) ?? new document_edits.DocumentEdits(subject);
        this.documents.set(subject.document, edits);
        return edits;
    }
    remove(document) {
        if (this.removed.has(document) || this.documents.has(document))
            throw this.twice(document);
        this.removed.add(document);
    }
    /** With `keys`, the value is a field of the one document that an empty file gains. */
    add(value, keys) {
        const { file } = this.source;
        if (keys.length > 0) {
            if (this.firstKeys.entries.size === 0)
                this.add(this.firstKeys.entries, []);
            return this.firstKeys.add(keys, value, (taken) => {
                const path = (0,field_path.formatFieldPath)((0,field_path.parseFieldPath)(taken));
                return new refusal.Refusal('invalid-change', `Two changes set ${path} in ${file}. Keep one.`, { file, path });
            });
        }
        if ('type' in value || /\.json$/i.test(file))
            throw new refusal.Refusal('invalid-change', 'A new document is an object or an array, and needs a YAML file.', { file });
        const known = (this.identities ??= new Set(this.kept().flatMap(({ root }) => keysOf(root))));
        for (const key of keysOf((0,insert.nodeOf)(value))) {
            if (known.has(key))
                throw this.exists();
            known.add(key);
        }
        this.added.push(value);
    }
    rewrite() {
        const parsed = [];
        const rewritten = [...this.documents].flatMap(([document, edits]) => {
            if (edits.isEmpty)
                return [];
            const { splices, root: after, result } = edits.rewrite();
            if ((0,parse.isLarge)(document))
                parsed.push({ text: this.source.text, document }, result);
            return { splices, before: document.root, after, offset: splices[0]?.start ?? document.start };
        });
        const splices = rewritten.flatMap((own) => own.splices);
        if (this.removed.size + this.added.length === 0)
            return { splices, changes: rewritten, parsed };
        const { text, file } = this.source;
        const all = [...splices, ...this.removals()];
        all.push(this.appendix((0,splice.applySplices)(text, all)));
        const roots = (0,parse.parseDocuments)((0,splice.applySplices)(text, all)).flatMap(({ root }) => root ?? []);
        const newRoots = roots.slice(this.kept().length);
        if (roots.length !== this.kept().length + this.added.length ||
            !this.added.every((v, at) => (0,rewrite.isWritten)(v, newRoots[at])))
            throw new refusal.Refusal('invalid-yaml', `The documents of ${file} are marked off so that they must be changed by hand.`, { file });
        const others = new Set(roots.slice(0, this.kept().length).flatMap(keysOf));
        if (newRoots.flatMap(keysOf).some((key) => others.has(key)))
            throw this.exists();
        const gone = [...this.removed].map(({ root, start }) => ({ before: root, after: undefined, offset: start }));
        const come = newRoots.map((after) => ({ before: undefined, after, offset: text.length }));
        return { splices: all, changes: [...rewritten, ...gone, ...come], parsed };
    }
    all() {
        return (0,split.splitDocuments)(this.source.text).map((span) => this.source.document(span));
    }
    kept() {
        return this.all().filter((document) => document.root && !this.removed.has(document));
    }
    /** The comments above a file's first `---` or a blank line at its top stay, and a file that opened without one still does. */
    removals() {
        const { text } = this.source;
        const all = this.all();
        const opening = text.slice(0, all[0]?.end).search(/(?<=^\ufeff?)---(?!\S)/m);
        const heading = /^\ufeff?(?:#.*\r?\n|\r?\n)*(?<=\n)\r?\n/.exec(text)?.[0].length ?? 0;
        const splices = [...this.removed].map(({ start, end }) => {
            return { start: start > 0 ? start : Math.max(opening, heading, text.startsWith(decode.BOM) ? 1 : 0), end, text: '' };
        });
        const { start = 0 } = all.find((document) => !this.removed.has(document)) ?? {};
        const marker = start > 0 && opening === -1 ? /^---\r?\n/.exec(text.slice(start, start + 5))?.[0] : undefined;
        return marker ? [...splices, { start, end: start + marker.length, text: '' }] : splices;
    }
    appendix(rest) {
        const { text } = this.source;
        const model = this.all().findLast(({ root }) => root)?.root ?? (0,insert.nodeOf)([]);
        const layout = { syntax: 'block', ...(0,yaml_layout.indentsOf)(text, model), quotes: (0,yaml_layout.quotesOf)(model) };
        const lines = this.added.flatMap((value) => ['---', ...(0,insert.blockLines)(value, layout)]);
        const isOpen = this.firstKeys.entries.size > 0 || rest.trim() === '' || /(^|\n)---\s*$/.test(rest);
        const gap = /[^\n\ufeff]$/.test(rest) && lines.length > 0 ? [''] : [];
        return {
            start: text.length,
            end: text.length,
            text: [...gap, ...lines.slice(isOpen ? 1 : 0), ''].join((0,text_lines.lineBreakOf)(text)),
        };
    }
    exists() {
        const { file } = this.source;
        return new refusal.Refusal('field-exists', `${file} has a resource of that kind and name already.`, { file });
    }
    twice({ start }) {
        const message = `One change removes a document of ${this.source.file} that another changes too. Keep one.`;
        return new refusal.Refusal('invalid-change', message, this.source.placeAt(start));
    }
}
function keysOf(root) {
    return (0,resource_id.resourcesIn)(root).flatMap((node) => (0,identity.byResource)(node)?.key ?? []);
}

// EXTERNAL MODULE: ./src/change/insert-field.ts
var insert_field = __webpack_require__("./src/change/insert-field.ts");
// EXTERNAL MODULE: ./src/change/judge.ts
var judge = __webpack_require__("./src/change/judge.ts");
// EXTERNAL MODULE: ./src/change/leaves.ts
var leaves = __webpack_require__("./src/change/leaves.ts");
// EXTERNAL MODULE: ./src/change/list-items.ts
var list_items = __webpack_require__("./src/change/list-items.ts");
// EXTERNAL MODULE: ./src/change/overlay/candidate.ts
var candidate = __webpack_require__("./src/change/overlay/candidate.ts");
// EXTERNAL MODULE: ./src/kubernetes/lists/selectors.ts
var selectors = __webpack_require__("./src/kubernetes/lists/selectors.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/json-patch.ts
var json_patch = __webpack_require__("./src/tools/kustomize/json-patch.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/kustomization.ts
var kustomization = __webpack_require__("./src/tools/kustomize/kustomization.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/transformers.ts
var transformers = __webpack_require__("./src/tools/kustomize/transformers.ts");
// EXTERNAL MODULE: ./src/yaml/equality.ts
var equality = __webpack_require__("./src/yaml/equality.ts");
;// CONCATENATED MODULE: ./src/change/reach.ts
// What a document sets in other resources: through patches, and through a kustomization's own fields.










/** What may render differently once a document is edited. `targets` are those for which its file is a patch. */
function reachOfEdit(file, before, after, targets) {
    const [old, next] = [settingsOf(file, before, targets), settingsOf(file, after, targets)];
    const only = (these, others) => {
        const known = new Set(others.map(({ identity }) => identity));
        return these.filter(({ identity }) => !known.has(identity));
    };
    return [...only(old, next), ...only(next, old)];
}
function settingsOf(file, root, targets) {
    // A patch's position is part of its identity, since a later one overrides it.
    const groups = (targets.length === 0 && root.type === 'list' ? [undefined] : targets).map((target) => ofPatch(root, target));
    if ((0,kustomization.isKustomizationFile)(file))
        groups.push(ofTransformers(root));
    // Flux and Argo CD hold the same entries in their own resources.
    // An escape may spell the word.
    const mayHavePatch = (text) => /patch|\\/i.test(text);
    (0,deferred.walkBuilt)(root, (node) => (0,kustomization.patchesOf)(node).forEach((entry) => groups.push(ofEntry(entry))), mayHavePatch);
    return groups.flatMap((group, at) => group.map((one) => ({ ...one, identity: `${at} ${one.identity}` })));
}
function ofTransformers(root) {
    return (0,transformers.transformersOf)(root).flatMap(({ key, node, paths, kinds = [undefined] }) => {
        const identity = `${key} ${contentOf(node)}`;
        return kinds.flatMap((kind) => paths.map((at) => ({ kind, path: pathOf(at), deep: at.length === 0, identity })));
    });
}
function ofEntry({ node, target, path, inline }) {
    const patch = (0,yaml_node.textOf)(inline);
    // Other resources have `patches` of another sort, as a Crossplane Composition does.
    if (patch === undefined && (path === undefined || node.type === 'scalar'))
        return [];
    const documents = (0,parse.parseDocuments)(patch ?? '');
    if (patch === undefined || documents.some(({ problem, aliases }) => problem ?? aliases[0]))
        return [{ kind: (0,places.targetKind)(target), path: [], deep: true, identity: contentOf(node) }];
    return documents.flatMap(({ root }) => (root ? ofPatch(root, target) : []));
}
function ofPatch(patch, target) {
    const kind = target ? (0,places.targetKind)(target) : (0,yaml_node.textOf)((0,yaml_node.valueAt)(patch, 'kind'));
    const aim = `${kind} ${contentOf(target ?? (0,yaml_node.valueAt)(patch, 'metadata', 'name'))}`;
    const settings = patch.type === 'list' ? (0,json_patch.operationsOf)(patch).flatMap(ofOperation) : reach_leaves(patch, [], '');
    return settings.map((one) => ({ ...one, kind, identity: `${aim} ${one.identity}` }));
}
function ofOperation({ op, path: pointer, from, value }, at) {
    if (op === undefined || op === 'test' || pointer === undefined)
        return [];
    const identity = JSON.stringify([at, op, pointer, from]);
    const deep = value?.type !== 'scalar' || op === 'remove';
    const ends = op === 'move' && from !== undefined ? [pointer, from] : [pointer];
    return [
        ...ends.map((end) => ({ path: pathOf(end), deep, identity })),
        ...(value ? reach_leaves(value, pathOf(pointer), identity) : []),
    ];
}
function reach_leaves(node, path, trail) {
    if (node.type === 'list' && node.items.length > 0) {
        return node.items.flatMap((item, at) => reach_leaves(item, [...path, (0,selectors.fullSelector)(item)], `${trail}[${at} ${(0,yaml_node.textOf)((0,yaml_node.valueAt)(item, 'name'))}]`));
    }
    if (node.type === 'map') {
        return node.pairs.flatMap(({ key, value }) => {
            const name = (0,yaml_node.textOf)(key) ?? '';
            const below = `${trail}.${JSON.stringify(name)}`;
            // A directive such as `$patch: delete` acts on the map that holds it.
            if (name.startsWith('$'))
                return [{ path, deep: true, identity: below + contentOf(value) }];
            return reach_leaves(value, [...path, { type: 'key', key: name }], below);
        });
    }
    const deep = node.type !== 'scalar' || (0,literal.literalOf)(node).type === 'null';
    return [{ path, deep, identity: trail + contentOf(node) }];
}
function pathOf(pointer) {
    return pointer.map((key) => ((0,json_patch.isListStep)(key) ? { type: 'index', index: Number(key) || 0 } : { type: 'key', key }));
}
function contentOf(node) {
    const scalars = [];
    if (node)
        (0,yaml_node.walk)((0,yaml_node.dealias)(node) ?? node, (part) => part.type === 'scalar' && scalars.push((0,equality.scalarFingerprint)(part)));
    return JSON.stringify(scalars);
}

// EXTERNAL MODULE: ./src/change/shape-changes.ts
var shape_changes = __webpack_require__("./src/change/shape-changes.ts");
// EXTERNAL MODULE: ./src/change/types.ts
var types = __webpack_require__("./src/change/types.ts");
// EXTERNAL MODULE: ./src/change/unions.ts
var unions = __webpack_require__("./src/change/unions.ts");
;// CONCATENATED MODULE: ./src/change/direct-edits.ts


























/** Collects the changes that edit a field where it is written. All of them address the files as they were. */
class DirectEdits {
    policy;
    tree;
    lists;
    edits = new Map();
    /** The checks that wait for the text of a string once all edits are in. */
    waiting = [];
    isSecretFile;
    constructor(policy, tree, lists) {
        this.policy = policy;
        this.tree = tree;
        this.lists = lists;
        this.isSecretFile = (0,file_uses.secretFileTest)(tree);
    }
    /** The scalars that change, come or go. `files` may still mark one as secret. Throws `Refusal`. */
    async add(change, found) {
        const { source, document, node } = found;
        this.policy.checkFile(source.file);
        const subject = { ...found, inSecretFile: await this.isSecretFile(source.file) };
        const { file, unsettled } = this.editsOf(source);
        if (change.op === 'remove' && change.path.length === 0 && document.root) {
            const { root } = document;
            // An item of a `kind: List` counts as a document.
            if (node !== root)
                return this.add({ ...change, path: (0,candidate.pathTo)(root, node) }, { ...found, node: root });
            const way = (0,field.findNode)(subject, []);
            (0,judge.checkValue)(this.policy, 'remove', { file: source.file, root }, way);
            (0,expectation.checkHolds)(subject, way, change.expected);
            file.remove(document);
            return fieldsOf('remove', source.file, root, way, (leaf) => subject.inSecretFile || source.isSecret(document, leaf));
        }
        const start = { edits: file.of(subject), subject, from: undefined, path: change.path };
        let destination = start;
        try {
            destination = (0,embedded.destinationOf)(start, change.op === 'insert');
            const fields = change.op === 'set' ? this.set(change, subject, destination) : this.reshape(change, subject, destination);
            if (change.op !== 'set' || destination !== start)
                for (const field of fields)
                    unsettled.push({ field, isInString: destination !== start });
            return fields;
        }
        catch (error) {
            if (!(error instanceof refusal.Refusal) || destination === start)
                throw error;
            // A line of a string is no line of the file.
            throw error.at(source.placeAt((0,field.follow)(subject, change.path).position.entryStart));
        }
    }
    /** With `keys`, the value is a field of the document that an empty file gains. Throws `Refusal`. */
    async addDocument(value, source, keys) {
        const way = { node: (0,insert.nodeOf)((0,insert_field.nest)((0,field_path.parseFieldPath)(keys), value)), path: [], fullPath: [] };
        (0,judge.checkValue)(this.policy, 'add', { file: source.file, root: way.node }, way);
        const { file, unsettled } = this.editsOf(source);
        file.add(value, keys);
        const inSecretFile = await this.isSecretFile(source.file);
        const fields = fieldsOf('add', source.file, way.node, way, () => inSecretFile);
        for (const field of fields)
            unsettled.push({ field, isInString: false });
        return fields;
    }
    /** The edited files, each proved by parsing it again. Throws `Refusal`. */
    async files() {
        const files = [];
        for (const [source, { file, unsettled }] of this.edits) {
            const { splices, changes, parsed } = file.rewrite();
            for (const change of changes) {
                const place = () => source.placeAt(change.offset);
                (0,unions.checkUnions)(change.before, change.after, place);
                (0,types.checkTypes)(change.before, change.after, place);
                if (this.policy.hasDenials)
                    await this.checkReach(source, change);
            }
            if (unsettled.length > 0)
                settle(unsettled, changes);
            const after = (0,splice.applySplices)(source.text, splices);
            if (after !== source.text)
                files.push({ path: source.file, before: source.text, after, splices, parsed });
        }
        for (const check of this.waiting)
            check();
        return files;
    }
    editsOf(source) {
        const edits = this.edits.get(source) ?? { file: new FileEdits(source), unsettled: [] };
        this.edits.set(source, edits);
        return edits;
    }
    /** Has policy judge a change now and, where it lies in strings, again with their new text. */
    judge({ source, node: root }, { strings }, check) {
        const { file } = source;
        const attempts = (areKnown) => strings?.map(({ position, edits }) => {
            return { file, ...(0,list_items.inResource)(root, position), value: areKnown ? (0,literal.stringLiteral)(edits.editedText()) : undefined };
        });
        check({ file, root, strings: attempts(false) });
        const offset = strings?.[0]?.position.entryStart;
        if (offset !== undefined)
            this.waiting.push(() => placing(source, offset, () => check({ file, root, strings: attempts(true) })));
    }
    set(change, outer, destination) {
        const [{ node }, { edits, subject, from, path: rest }] = [outer, destination];
        const { source, document, inSecretFile } = subject;
        const { file } = source;
        const site = (0,field.findField)(subject, rest, from);
        const [id, path] = [(0,resource_id.resourceId)(node), (0,field_path.formatFieldPath)(site.path)];
        const [before, after] = [(0,literal.literalOf)(site.scalar), (0,set_scalar.valueOnceWritten)(site.scalar, change.value)];
        const secret = inSecretFile ||
            source.isSecret(document, site.scalar, after.text, change.expected?.text ?? '') ||
            bringsSecret(site, after);
        const isDone = (0,set_scalar.holds)(site.scalar, after);
        placing(source, site.entryStart, () => {
            this.judge(outer, destination, (within) => (0,judge.checkScalar)(this.policy, within, site, after, { path }));
            (0,encrypted.checkStaysEncrypted)(before, after, { path });
            (0,expectation.checkExpected)(before, change.expected, secret, { path });
            edits.set(site, isDone ? undefined : after);
        });
        if (isDone)
            return [];
        (0,shape_changes.watchRenaming)(destination, site.parent, site.path, id?.kind, this.lists);
        const warning = (0,types.typeChange)(node, site, after, () => ({ ...source.placeAt(site.entryStart), path }));
        return [{ file, resource: id && (0,resource_id.describeResource)(id), path, before, after, secret, warning }];
    }
    reshape(change, outer, destination) {
        const { node } = outer;
        const { source, document, inSecretFile } = destination.subject;
        const { way, position, make } = (0,shape_changes.locateShape)(change, destination, (0,resource_id.resourceId)(node)?.kind, this.lists);
        placing(source, position.entryStart, () => {
            this.judge(outer, destination, (within) => (0,judge.checkValue)(this.policy, change.op, within, way));
            make();
        });
        const isSecret = (leaf) => change.op === 'remove' ? source.isSecret(document, leaf) : new secrets_masking.Masking([]).hides(leaf);
        return fieldsOf(change.op, source.file, node, way, (leaf) => inSecretFile || isSecret(leaf));
    }
    /** All edits to a document are judged together, since a patch's target and its content only act together. */
    async checkReach(source, { before, after, offset }) {
        const { file } = source;
        if (before && after)
            placing(source, offset, () => (0,judge.checkRenames)(this.policy, file, before, after));
        const none = (0,insert.nodeOf)(new Map());
        const targets = (await (0,file_uses.usesOf)(this.tree, file)).flatMap((use) => (use.as === 'patch' ? [use.target] : []));
        for (const reach of reachOfEdit(file, before ?? none, after ?? none, targets))
            this.policy.checkReach(file, reach, source.placeAt(offset));
    }
}
/** Finding the line costs a pass over the file, which an accepted change need not pay for. */
function placing(source, offset, work) {
    try {
        work();
    }
    catch (error) {
        throw error instanceof refusal.Refusal ? error.at(source.placeAt(offset)) : error;
    }
}
function fieldsOf(op, file, root, way, isSecret) {
    const id = (0,resource_id.resourceId)(root);
    return (0,leaves.leavesOf)(way).map(({ node, path }) => {
        const value = node.type === 'scalar' ? (0,literal.literalOf)(node) : { type: 'number', text: node.type === 'map' ? '{}' : '[]' };
        const [before, after] = op === 'remove' ? [value, undefined] : [undefined, value];
        return {
            file,
            resource: id && (0,resource_id.describeResource)(id),
            path: (0,field_path.formatFieldPath)(path),
            before,
            after,
            secret: isSecret(node),
        };
    });
}
function settle(unsettled, changes) {
    const written = new Set(unsettled.map(({ field }) => field.after?.text));
    const hasString = unsettled.some(({ isInString }) => isInString);
    const hidden = (root) => {
        const [masking, texts] = [new secrets_masking.Masking([root]), []];
        const note = (node) => {
            if (node.type === 'scalar' && (hasString || written.has(node.text)) && masking.hides(node))
                texts.push(node.text);
        };
        if (root)
            (0,deferred.walkBuilt)(root, note);
        return texts;
    };
    const [old, next] = [changes.flatMap(({ before }) => hidden(before)), changes.flatMap(({ after }) => hidden(after))];
    const [wasHidden, isHidden] = [new Set(old), new Set(next)];
    const hasNewSecret = next.some((text) => !wasHidden.has(text));
    for (const { field, isInString } of unsettled)
        if (field.after)
            field.secret ||= isInString ? hasNewSecret : isHidden.has(field.after.text);
}
/** Whether the new value is a patch with a Secret's values, which the old one need not have been. */
function bringsSecret({ pointer, parent }, { text }) {
    return pointer.at(-1) === 'patch' && (0,places.patchesSecret)((0,yaml_node.valueAt)(parent?.node, 'target'), text);
}


/***/ }),

/***/ "./src/change/document-edits.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DocumentEdits: () => (/* binding */ DocumentEdits)
/* harmony export */ });
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("./src/text/multimap.ts");
/* harmony import */ var _yaml_field_path_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/field-path.ts");
/* harmony import */ var _yaml_insert_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/insert.ts");
/* harmony import */ var _yaml_layout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/layout.ts");
/* harmony import */ var _yaml_literal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/literal.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _yaml_reshape_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/reshape.ts");
/* harmony import */ var _yaml_splice_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__("./src/yaml/splice.ts");
/* harmony import */ var _anchors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/change/anchors.ts");
/* harmony import */ var _field_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/change/field.ts");
/* harmony import */ var _new_keys_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__("./src/change/new-keys.ts");
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/change/refusal.ts");
/* harmony import */ var _rewrite_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/change/rewrite.ts");













/** Collects the edits to one document, which all address it as it was. Each method throws `Refusal`. */
class DocumentEdits {
    subject;
    newKeys;
    assignments = [];
    shapes = new Map();
    strings = new Map();
    /** The nodes that are set or removed, and those with an edit somewhere inside. */
    taken = new Set();
    entered = new Set();
    checks = new Map();
    text;
    constructor(subject, 
    /** `last` puts a new key at the end even among sorted ones. */
    newKeys = 'in-order') {
        this.subject = subject;
        this.newKeys = newKeys;
    }
    get isEmpty() {
        const inner = [...this.strings.values()];
        return this.assignments.length + this.shapes.size === 0 && inner.every(({ edits }) => edits.isEmpty);
    }
    /** Whether the node is set or removed. */
    has(node) {
        return this.taken.has(node);
    }
    /** Without a value, the field stays as it is, but no other edit may have it. */
    set(site, value) {
        this.take(site);
        if (value)
            this.assignments.push({ site, value });
    }
    /** Adds the key that `keys` lead to from a map, and the maps on the way. */
    add(holder, keys, value) {
        this.shapeOf(holder, 'map').keys.add(keys, value, (taken) => this.twice(holder, taken));
    }
    /** Without `before`, at the end. */
    insert(list, value, before) {
        const end = list.node.type === 'list' ? list.node.items.length : 0;
        (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_9__.append)(this.shapeOf(list, 'list').elements, before ?? end, { value });
    }
    remove(position) {
        const { parent, pair, pointer } = position;
        if (parent?.node.type !== 'map' && parent?.node.type !== 'list')
            throw this.noPlace(position, 'is a whole document');
        (0,_anchors_js__WEBPACK_IMPORTED_MODULE_5__.checkRemovable)(this.subject, position);
        const { removed } = this.shapeOf(parent, parent.node.type);
        this.take(position);
        removed.add(parent.node.type === 'map' && pair ? parent.node.pairs.indexOf(pair) : Number(pointer.at(-1)));
    }
    /** The edits to the document that a string holds. `open` is asked only the first time. */
    inside(site, open) {
        const known = this.strings.get(site.node);
        const subject = known ? undefined : open();
        if (!subject)
            return known?.edits;
        this.enter(site);
        const edits = new DocumentEdits(subject);
        this.strings.set(site.node, { site, edits });
        return edits;
    }
    /** Has `rewrite` check a collection as all edits leave it. One check is kept for each. */
    expect({ node, entryStart }, check) {
        this.checks.set(node, (edited) => {
            try {
                check(edited);
            }
            catch (error) {
                throw (0,_refusal_js__WEBPACK_IMPORTED_MODULE_7__.asRefusal)(error).at(this.subject.source.placeAt(entryStart));
            }
        });
    }
    /** The whole text once edited. For when all edits are in. */
    editedText() {
        return (this.text ??= (0,_yaml_splice_js__WEBPACK_IMPORTED_MODULE_10__.applySplices)(this.subject.source.text, this.rewrite().splices));
    }
    /** All edits at once, proved by one parse. */
    rewrite() {
        const { source, document } = this.subject;
        if (this.checks.size > 0) {
            const values = new Map(this.assignments.map(({ site, value }) => [site.scalar, value]));
            for (const [node, check] of this.checks)
                check(this.asEdited(node, values));
        }
        const strings = [...this.strings.values()].flatMap(({ site, edits }) => {
            if (edits.isEmpty)
                return [];
            try {
                return { site, value: (0,_yaml_literal_js__WEBPACK_IMPORTED_MODULE_3__.stringLiteral)(edits.editedText()) };
            }
            catch (error) {
                throw (0,_refusal_js__WEBPACK_IMPORTED_MODULE_7__.asRefusal)(error).at(source.placeAt(site.entryStart));
            }
        });
        const reshapings = [...this.shapes.values()].map((shape) => {
            const { node, pair, syntax, entryStart } = shape.position;
            const inner = node.type === 'map' || node.type === 'list' ? (0,_field_js__WEBPACK_IMPORTED_MODULE_6__.syntaxIn)(this.subject, node) : syntax;
            const isRoot = node === document.root;
            const added = placed(shape, this.newKeys === 'in-order');
            return { node, pair, syntax, inner, entryStart, isRoot, removed: shape.removed, added };
        });
        return (0,_rewrite_js__WEBPACK_IMPORTED_MODULE_8__.rewriteDocument)(source, document, [...this.assignments, ...strings], reshapings);
    }
    /** The node's data once edited, with new entries last. What is edited inside a string is left out. */
    asEdited(node, values) {
        if (!this.entered.has(node))
            return node;
        const [value, shape] = [values.get(node), this.shapes.get(node)];
        const stays = (_, at) => !shape?.removed.has(at);
        const added = (0,_yaml_insert_js__WEBPACK_IMPORTED_MODULE_1__.nodeOf)(value ?? (0,_yaml_reshape_js__WEBPACK_IMPORTED_MODULE_4__.collectionOf)(shape ? [...placed(shape, false).values()].flat() : []));
        if (node.type === 'list') {
            const items = node.items.filter(stays).map((item) => this.asEdited(item, values));
            return { ...node, items: [...items, ...(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_11__.itemsOf)(added)] };
        }
        if (node.type !== 'map')
            return (value ?? shape) ? added : node;
        const pairs = node.pairs.filter(stays).map((pair) => ({ ...pair, value: this.asEdited(pair.value, values) }));
        return { ...node, pairs: [...pairs, ...(added.type === 'map' ? added.pairs : [])] };
    }
    shapeOf(position, type) {
        const { node, pair } = position;
        const known = this.shapes.get(node);
        const isOther = known && (type === 'map' ? known.elements : known.keys.entries).size > 0;
        if (node.type !== type && (!pair || node.start < node.end || isOther))
            throw this.noPlace(position, `is a ${node.type}, not a ${type}`);
        if (known)
            return known;
        (0,_anchors_js__WEBPACK_IMPORTED_MODULE_5__.checkNotShared)(this.subject, position);
        this.enter(position);
        const shape = { position, removed: new Set(), keys: new _new_keys_js__WEBPACK_IMPORTED_MODULE_12__.NewKeys(), elements: new Map() };
        this.shapes.set(node, shape);
        return shape;
    }
    take(position) {
        if (this.entered.has(position.node))
            throw this.twice(position);
        this.enter(position);
        this.taken.add(position.node);
    }
    enter(position) {
        for (let at = position; at; at = at.parent) {
            if (this.taken.has(at.node))
                throw this.twice(at);
            this.entered.add(at.node);
        }
    }
    twice({ path, entryStart }, keys = []) {
        const { source } = this.subject;
        const here = (0,_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_0__.formatFieldPath)([...path, ...keys.map((key) => ({ type: 'key', key }))]);
        const message = `Two changes set ${here} in ${source.file}. Keep one.`;
        return new _refusal_js__WEBPACK_IMPORTED_MODULE_7__.Refusal('invalid-change', message, { ...source.placeAt(entryStart), path: here });
    }
    noPlace({ path, entryStart }, problem) {
        const here = (0,_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_0__.formatFieldPath)(path);
        const place = { ...this.subject.source.placeAt(entryStart), path: here };
        return new _refusal_js__WEBPACK_IMPORTED_MODULE_7__.Refusal('field-not-found', `${here} ${problem}.`, place);
    }
}
/** A new key takes the place of a removed one of its name. Any other goes last, or in order among sorted ones. */
function placed({ position: { node }, removed, keys: { entries: keys }, elements }, sorts) {
    if (keys.size === 0)
        return elements;
    const pairs = node.type === 'map' ? node.pairs : [];
    const inOrder = sorts && node.type === 'map' ? (0,_yaml_layout_js__WEBPACK_IMPORTED_MODULE_2__.sortedPlaces)(node) : undefined;
    const vacant = new Map([...removed].map((at) => [(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_11__.textOf)(pairs[at]?.key), at]));
    const added = new Map();
    for (const [key, value] of inOrder ? [...keys].sort(([a], [b]) => (a < b ? -1 : 1)) : keys)
        (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_9__.append)(added, vacant.get(key) ?? inOrder?.(key) ?? pairs.length, { key, value });
    return added;
}


/***/ }),

/***/ "./src/change/duplicates.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ListKeys: () => (/* binding */ ListKeys),
/* harmony export */   listKeyedBy: () => (/* binding */ listKeyedBy)
/* harmony export */ });
/* harmony import */ var _kubernetes_lists_identify_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/kubernetes/lists/identify.ts");
/* harmony import */ var _kubernetes_lists_identity_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/kubernetes/lists/identity.ts");
/* harmony import */ var _kubernetes_lists_known_keys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/kubernetes/lists/known-keys.ts");
/* harmony import */ var _kubernetes_lists_rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/kubernetes/lists/rules.ts");
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/text/multimap.ts");
/* harmony import */ var _yaml_field_path_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/field-path.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/change/refusal.ts");
// No edit gives two elements of a list one identity.








/** By list and by key: the elements that have it, new ones too. */
const indexes = new WeakMap();
/** What tells the elements of one list apart. */
class ListKeys {
    list;
    ways;
    constructor(list, { file, kind }, rules = (0,_kubernetes_lists_rules_js__WEBPACK_IMPORTED_MODULE_2__.compileRules)()) {
        this.list = list;
        const place = { file, kind, path: list.fullPath };
        // A word may rightly come twice in a command.
        this.ways =
            (0,_kubernetes_lists_identify_js__WEBPACK_IMPORTED_MODULE_0__.configuredIdentities)(place, rules) ??
                ((0,_kubernetes_lists_identify_js__WEBPACK_IMPORTED_MODULE_0__.isCommandLine)(place.path) ? [] : (0,_kubernetes_lists_identify_js__WEBPACK_IMPORTED_MODULE_0__.holdsResources)(place) ? [_kubernetes_lists_identity_js__WEBPACK_IMPORTED_MODULE_5__.byResource] : [...(0,_kubernetes_lists_known_keys_js__WEBPACK_IMPORTED_MODULE_1__.knownIdentities)(place), (0,_kubernetes_lists_identity_js__WEBPACK_IMPORTED_MODULE_5__.byText)()]);
    }
    /** Throws `Refusal` if the list has such an element, other than one that `goes`, or was given one before. */
    checkIsNew(element, goes) {
        const identity = this.identify(element);
        if (!identity)
            return;
        const { node } = this.list;
        const index = indexes.get(node) ?? (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_6__.groupBy)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_7__.itemsOf)(node), (item) => this.identify(item)?.key);
        indexes.set(node, index);
        if (index.get(identity.key)?.some((twin) => !goes(twin)))
            throw this.refuse('has an element', identity, ' already. Change that one, or remove it in the same batch');
        index.set(identity.key, [element]);
    }
    /** Throws `Refusal` if the edited list has more duplicates than it had. */
    checkEdited(edited) {
        const duplicatesIn = (list) => {
            const identities = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_7__.itemsOf)(list).flatMap((item) => this.identify(item) ?? []);
            return [...(0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_6__.groupBy)(identities, ({ key }) => key).values()].flatMap((twins) => twins.slice(1));
        };
        const duplicates = duplicatesIn(edited);
        const [first] = duplicates;
        if (first && duplicates.length > duplicatesIn(this.list.node).length)
            throw this.refuse('would have two elements', first, '. Keep one');
    }
    /** Undefined for an element that may come twice. */
    identify(element) {
        for (const [at, way] of this.ways.entries()) {
            const identity = way(element);
            if (identity)
                return identity.repeatable ? undefined : { ...identity, key: `${at} ${identity.key}` };
        }
        return undefined;
    }
    refuse(problem, { selector }, remedy) {
        const path = (0,_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_3__.formatFieldPath)(this.list.path);
        const by = selector?.fields.map(([key]) => key).join(' and ') ?? 'identity';
        return new _refusal_js__WEBPACK_IMPORTED_MODULE_4__.Refusal('field-exists', `${path} ${problem} of the same ${by}${remedy}.`, { path });
    }
}
/** The list of Kubernetes' own whose key may be the field at `path` of `element`. The key of any other is a guess. */
function listKeyedBy(element, path) {
    const list = element?.parent;
    return list?.node.type === 'list' && _kubernetes_lists_known_keys_js__WEBPACK_IMPORTED_MODULE_1__.MERGE_KEYS.includes((0,_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_3__.lastKey)(path)) && (0,_kubernetes_lists_known_keys_js__WEBPACK_IMPORTED_MODULE_1__.isUnordered)(list.fullPath)
        ? list
        : undefined;
}


/***/ }),

/***/ "./src/change/embedded.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   destinationOf: () => (/* binding */ destinationOf),
/* harmony export */   entryOf: () => (/* binding */ entryOf),
/* harmony export */   openString: () => (/* binding */ openString)
/* harmony export */ });
/* unused harmony export embeddedIn */
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/parse.ts");
/* harmony import */ var _yaml_template_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/template.ts");
/* harmony import */ var _anchors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/change/anchors.ts");
/* harmony import */ var _field_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/change/field.ts");
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/change/source.ts");





/** The one map or list that a string holds. A line of prose with a colon in it is none. */
function embeddedIn(node) {
    if (node.type !== 'scalar' || !(node.style === 'literal' || /\n|^\s*[[{]/.test(node.text)))
        return undefined;
    const [document, second] = (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_0__.parseDocuments)(node.text).filter(({ root, problem }) => root ?? problem);
    if (!document?.root || second || (0,_yaml_template_js__WEBPACK_IMPORTED_MODULE_4__.templateOffset)(node.text, document) !== undefined)
        return undefined;
    return document.root.type === 'scalar' ? undefined : { ...document, root: document.root };
}
/** Follows a path into strings. With `opensLast`, also into the one that it ends on. Throws `Refusal`. */
function destinationOf(start, opensLast) {
    const { edits, subject, from, path } = start;
    const { position, missing } = (0,_field_js__WEBPACK_IMPORTED_MODULE_2__.follow)(subject, path, from);
    const { node } = position;
    if (node.type !== 'scalar' || (missing.length === 0 && !opensLast))
        return start;
    const inner = edits.inside({ ...position, scalar: node }, () => {
        const opened = openString(subject, node);
        if (opened)
            (0,_anchors_js__WEBPACK_IMPORTED_MODULE_1__.checkNotShared)(subject, position);
        return opened;
    });
    if (!inner)
        return start;
    const entry = entryOf(inner.subject, position);
    const strings = [...(start.strings ?? []), { position, edits: inner }];
    return destinationOf({ edits: inner, subject: inner.subject, from: entry, path: missing, strings }, opensLast);
}
/** The document that a string of `subject` holds. */
function openString(subject, node) {
    const document = embeddedIn(node);
    if (!document)
        return undefined;
    const inSecretFile = subject.inSecretFile || subject.source.isSecret(subject.document, node);
    const source = new _source_js__WEBPACK_IMPORTED_MODULE_3__.SourceFile(subject.source.file, node.text);
    return { source, document, node: document.root, inSecretFile, inSecretString: inSecretFile };
}
/** Where a path goes on from in an opened string, which stands at `position`. */
function entryOf({ node }, position) {
    return { ...position, node, pair: undefined, syntax: 'block', entryStart: node.start };
}


/***/ }),

/***/ "./src/change/encrypted.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkStaysEncrypted: () => (/* binding */ checkStaysEncrypted),
/* harmony export */   macRefusals: () => (/* binding */ macRefusals)
/* harmony export */ });
/* harmony import */ var _secrets_encryption_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/secrets/encryption.ts");
/* harmony import */ var _secrets_sops_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/secrets/sops.ts");
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/change/refusal.ts");



/** Throws `Refusal` for plain text over a value that SOPS encrypted, which would put a secret into the repository. */
function checkStaysEncrypted(current, wanted, place) {
    if (!(0,_secrets_encryption_js__WEBPACK_IMPORTED_MODULE_2__.isSopsValue)(current.text) || (0,_secrets_encryption_js__WEBPACK_IMPORTED_MODULE_2__.isSopsValue)(wanted.text))
        return;
    const message = `${place.path} is encrypted with SOPS, and the new value would stand there in plain text. Change it with sops instead.`;
    throw new _refusal_js__WEBPACK_IMPORTED_MODULE_1__.Refusal('not-allowed', message, place);
}
/** A refusal for each SOPS file that could not be decrypted once it is changed. */
function macRefusals(files) {
    return files
        .filter(({ before, after, origins = [] }) => (0,_secrets_sops_js__WEBPACK_IMPORTED_MODULE_0__.breaksMac)(after, [before, ...origins]))
        .map(({ path: file }) => ({
        level: 'error',
        code: 'not-allowed',
        message: `${file} is encrypted with SOPS, and this change would break its MAC, so that sops could not decrypt it. Make the change with "sops edit" or "sops set". Plain fields can be changed only in a file that was encrypted with mac_only_encrypted.`,
        file,
    }));
}


/***/ }),

/***/ "./src/change/expectation.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkExpected: () => (/* binding */ checkExpected),
/* harmony export */   checkHolds: () => (/* binding */ checkHolds),
/* harmony export */   showValue: () => (/* binding */ showValue)
/* harmony export */ });
/* harmony import */ var _secrets_nodes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/secrets/nodes.ts");
/* harmony import */ var _yaml_field_path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/field-path.ts");
/* harmony import */ var _yaml_literal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/literal.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/change/json.ts");
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/change/refusal.ts");






function showValue(value, secret) {
    return secret ? _secrets_nodes_js__WEBPACK_IMPORTED_MODULE_0__.MASK : (0,_yaml_literal_js__WEBPACK_IMPORTED_MODULE_2__.formatLiteral)(value);
}
/** Throws `Refusal` unless the field holds `expected`. Quotes do not count, since a model cannot be sure of them. */
function checkExpected(current, expected, secret, place) {
    if (expected === undefined || isSameValue(current, expected))
        return;
    const [found, wanted] = [showValue(current, secret), showValue(expected, secret)];
    const remedy = expected.type === 'null'
        ? 'To change it whatever it holds, leave old_value out.'
        : 'Decide again from the current value.';
    throw new _refusal_js__WEBPACK_IMPORTED_MODULE_4__.Refusal('stale-value', `${place.path} is ${found}, not the old_value ${wanted}. ${remedy}`, place);
}
/** Like `checkExpected`, for any value. */
function checkHolds(subject, { node, path }, expected) {
    if (expected === undefined || isSameData(node, expected))
        return;
    const place = { path: (0,_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_1__.formatFieldPath)(path) };
    if (node.type === 'scalar' && (0,_json_js__WEBPACK_IMPORTED_MODULE_3__.isLiteral)(expected)) {
        const secret = subject.inSecretFile || subject.source.isSecret(subject.document, node, expected.text);
        checkExpected((0,_yaml_literal_js__WEBPACK_IMPORTED_MODULE_2__.literalOf)(node), expected, secret, place);
    }
    const message = `${place.path} is a ${node.type} that differs from old_value. Decide again from the current value, or leave old_value out.`;
    throw new _refusal_js__WEBPACK_IMPORTED_MODULE_4__.Refusal('stale-value', message, place);
}
function isSameData(node, expected) {
    if ((0,_json_js__WEBPACK_IMPORTED_MODULE_3__.isLiteral)(expected))
        return node?.type === 'scalar' && isSameValue((0,_yaml_literal_js__WEBPACK_IMPORTED_MODULE_2__.literalOf)(node), expected);
    const [items, entries] = [(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.itemsOf)(node), (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.entriesOf)(node)];
    if (Array.isArray(expected))
        return (node?.type === 'list' &&
            items.length === expected.length &&
            expected.every((item, at) => isSameData(items[at], item)));
    return (node?.type === 'map' &&
        entries.size === expected.size &&
        [...expected].every(([key, value]) => isSameData(entries.get(key), value)));
}
function isSameValue(a, b) {
    if (a.type === 'null' || b.type === 'null')
        return (0,_yaml_literal_js__WEBPACK_IMPORTED_MODULE_2__.sameLiteral)(a, b);
    return a.text === b.text || (a.type === 'number' && b.type === 'number' && (0,_yaml_literal_js__WEBPACK_IMPORTED_MODULE_2__.sameNumber)(a.text, b.text));
}


/***/ }),

/***/ "./src/change/field.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findField: () => (/* binding */ findField),
  findNode: () => (/* binding */ findNode),
  follow: () => (/* binding */ follow),
  refuseMissing: () => (/* binding */ refuseMissing),
  syntaxIn: () => (/* binding */ syntaxIn)
});

// EXTERNAL MODULE: ./src/kubernetes/lists/selectors.ts
var selectors = __webpack_require__("./src/kubernetes/lists/selectors.ts");
// EXTERNAL MODULE: ./src/secrets/nodes.ts
var nodes = __webpack_require__("./src/secrets/nodes.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/yaml/field-path.ts
var field_path = __webpack_require__("./src/yaml/field-path.ts");
// EXTERNAL MODULE: ./src/yaml/node.ts
var node = __webpack_require__("./src/yaml/node.ts");
// EXTERNAL MODULE: ./src/change/anchors.ts
var change_anchors = __webpack_require__("./src/change/anchors.ts");
// EXTERNAL MODULE: ./src/change/change.ts
var change = __webpack_require__("./src/change/change.ts");
// EXTERNAL MODULE: ./src/text/nearest.ts
var nearest = __webpack_require__("./src/text/nearest.ts");
;// CONCATENATED MODULE: ./src/change/choices.ts




/** Ranking costs a pass over a node's children, so only this many refusals at one node get it. */
const MOST_RANKED = 20;
const listings = new WeakMap();
function format(segment) {
    return (0,field_path.formatFieldPath)([segment]).replace(/^\$\.?/, '');
}
/** A sentence for a refusal that lists what can follow the path so far, nearest to `wanted` first. */
function choices({ node, path }, isSecret, wanted) {
    const listing = listings.get(node) ?? { all: (0,selectors.segmentsBelow)(node, isSecret).map(format), asked: 0 };
    listings.set(node, listing);
    const { all } = listing;
    if (all.length === 0)
        return ' Nothing below it has a name to be addressed by.';
    const ordered = wanted && listing.asked++ < MOST_RANKED ? (0,nearest.nearest)(format(wanted), all, all.length) : all;
    return ` ${(0,field_path.formatFieldPath)(path)} has: ${(0,phrases.listSome)(ordered, 20)}.`;
}

// EXTERNAL MODULE: ./src/change/refusal.ts
var refusal = __webpack_require__("./src/change/refusal.ts");
;// CONCATENATED MODULE: ./src/change/field.ts









/** The scalar that `path` names, if it is safe to edit. Throws `Refusal`. */
function findField(subject, path, from) {
    const position = findNode(subject, path, from);
    const { node } = position;
    if (node.type !== 'scalar') {
        const message = `${(0,field_path.formatFieldPath)(position.path)} is a ${node.type}.${choicesIn(subject, position)}`;
        throw refuse('not-a-scalar', message, subject, position);
    }
    (0,change_anchors.checkNotShared)(subject, position);
    return { ...position, scalar: node };
}
/** The node that `path` names. Throws `Refusal`. */
function findNode(subject, path, from) {
    const { position, missing } = follow(subject, path, from);
    if (missing.length > 0)
        throw refuseMissing(subject, position, missing);
    return position;
}
function refuseMissing(subject, position, missing) {
    const { node, path } = position;
    const [segment] = missing;
    if (node.type === 'list' && segment?.type === 'key' && /^-?\d+$/.test(segment.key)) {
        const message = `field_path has the list index ${segment.key}. ${change.BY_NAME}${choicesIn(subject, position)}`;
        return refuse('invalid-change', message, subject, position);
    }
    const rest = missing.map((own) => shown(subject, node, own));
    const wanted = (0,field_path.formatFieldPath)([...path, ...rest.slice(0, 1)]);
    const hint = node.type === 'scalar' ? ` ${(0,field_path.formatFieldPath)(path)} is a scalar.` : choicesIn(subject, position, segment);
    return refuse('field-not-found', `There is no ${wanted}.${hint}`, subject, { ...position, path: [...path, ...rest] });
}
/** `[=value]` spells out a whole value, which may be a secret. `node` is the element, or the list that lacks it. */
function shown({ source, document, inSecretFile, inSecretString }, node, segment) {
    if (inSecretString && segment.type === 'selector')
        return { type: 'selector', fields: segment.fields.map(([key]) => [key, nodes.MASK]) };
    const [key, text = ''] = (0,selectors.fieldsOf)(segment)[0] ?? [];
    const isSecret = key === '' && (inSecretFile || source.isSecret(document, node, text));
    return isSecret ? { type: 'selector', fields: [['', nodes.MASK]] } : segment;
}
/** Goes down `path` as far as it exists. Throws `Refusal` at an alias, and where the way is ambiguous. */
function follow(subject, path, from) {
    const { node } = subject;
    let position = from ?? {
        node,
        path: [],
        fullPath: [],
        pointer: [],
        syntax: 'block',
        pair: undefined,
        entryStart: node.start,
    };
    for (const [depth, segment] of path.entries()) {
        const { node } = position;
        const next = node.type === 'map'
            ? intoMap(subject, position, node, segment)
            : node.type === 'list'
                ? intoList(subject, position, node, segment)
                : undefined;
        if (!next)
            return { position, missing: path.slice(depth) };
        if (next.node.type === 'alias')
            throw (0,change_anchors.refuseAlias)(subject, next, `is the alias *${next.node.name}`);
        position = { ...next, parent: position };
    }
    return { position, missing: [] };
}
function intoMap(subject, from, map, segment) {
    if (segment.type !== 'key')
        return undefined;
    const pairs = (0,selectors.pairsWithKey)(map, segment.key);
    const [pair] = pairs;
    const path = [...from.path, segment];
    if (pair ? (0,node.isMergeKey)(pair.key) : (0,selectors.pairsWithKey)(map, '<<').length > 0 && (0,node.valueAt)(map, segment.key))
        throw (0,change_anchors.refuseAlias)(subject, { ...from, path }, 'comes from a merge key (<<)');
    if (!pair)
        return undefined;
    const [fullPath, pointer] = [
        [...from.fullPath, segment],
        [...from.pointer, segment.key],
    ];
    const position = {
        node: pair.value,
        path,
        fullPath,
        pointer,
        syntax: syntaxIn(subject, map),
        pair,
        entryStart: pair.start,
    };
    if (pairs.length === 1)
        return position;
    const lines = (0,phrases.listSome)(pairs.map(({ start }) => String(subject.source.lineAt(start))));
    throw refuse('ambiguous-field', `${(0,field_path.formatFieldPath)(path)} is written on lines ${lines}. Remove all but one first.`, subject, position);
}
function intoList(subject, from, list, segment) {
    const positions = (0,selectors.positionsOf)(list, segment);
    const [at] = positions;
    const items = positions.flatMap((index) => list.items[index] ?? []);
    const [node] = items;
    if (at === undefined || !node)
        return undefined;
    const path = [
        ...from.path,
        segment.type === 'index' ? segment : shown(subject, node, { type: 'selector', fields: (0,selectors.fieldsOf)(segment) }),
    ];
    const [fullPath, pointer] = [
        [...from.fullPath, (0,selectors.fullSelector)(node)],
        [...from.pointer, at],
    ];
    const position = {
        node,
        path,
        fullPath,
        pointer,
        syntax: syntaxIn(subject, list),
        pair: undefined,
        entryStart: list.dashes[at] ?? node.start,
    };
    if (positions.length === 1)
        return position;
    const candidates = items.slice(0, 20).map((item) => {
        const selector = (0,selectors.selectorOf)(list, item, secretsOf(subject));
        return `${selector ? (0,field_path.formatFieldPath)([selector]).slice(1) : 'the one'} on line ${subject.source.lineAt(item.start)}`;
    });
    const message = `${(0,field_path.formatFieldPath)(path)} matches ${positions.length} elements: ${(0,phrases.listSome)(candidates)}. Pick one by more of its keys.`;
    throw refuse('ambiguous-field', message, subject, position);
}
/** The keys inside a secret string are part of the secret. */
function choicesIn(subject, position, wanted) {
    return subject.inSecretString ? '' : choices(position, secretsOf(subject), wanted);
}
function secretsOf({ source, document, inSecretFile }) {
    return (node) => inSecretFile || source.isSecret(document, node);
}
function syntaxIn({ source, document: { root } }, collection) {
    if (!collection.flow)
        return 'block';
    const opensAsJson = root !== undefined && /^[[{][\s[{]*"/.test(source.text.slice(root.start, root.start + 200));
    return opensAsJson || /\.json$/i.test(source.file) ? 'json' : 'flow';
}
function refuse(code, message, { source }, { path, entryStart }) {
    return new refusal.Refusal(code, message, { ...source.placeAt(entryStart), path: (0,field_path.formatFieldPath)(path) });
}


/***/ }),

/***/ "./src/change/image-markers.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   imageMarkersIn: () => (/* binding */ imageMarkersIn),
/* harmony export */   shadowRefusal: () => (/* binding */ shadowRefusal)
/* harmony export */ });
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/change/refusal.ts");

const MARKER = /#\s*\{\s*"\$imagepolicy"\s*:\s*"(?<policy>[^"]+)"/;
function imageMarkersIn(file, text) {
    if (!text.includes('$imagepolicy'))
        return [];
    const markers = [];
    let offset = 0;
    for (const [index, line] of text.split('\n').entries()) {
        const match = MARKER.exec(line);
        const last = [...line.slice(0, match?.index ?? 0).matchAll(/[^\s"',{}[\]]+/g)].at(-1);
        if (match?.groups?.policy && last && !line.trimStart().startsWith('#')) {
            const [value] = last;
            markers.push({
                file,
                line: index + 1,
                policy: match.groups.policy,
                value,
                end: offset + last.index + value.length,
            });
        }
        offset += line.length + 1;
    }
    return markers;
}
function shadowRefusal({ file, line, policy }, overriding) {
    const message = `An override in ${overriding} would hide ${file}:${line}, which image automation updates for the policy ${policy}. Change that line or the policy, or add the override by hand with a marker of its own.`;
    return new _refusal_js__WEBPACK_IMPORTED_MODULE_0__.Refusal('image-automation', message, { file, line });
}


/***/ }),

/***/ "./src/change/insert-field.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   insertField: () => (/* binding */ insertField),
/* harmony export */   listIndentOf: () => (/* binding */ listIndentOf),
/* harmony export */   nest: () => (/* binding */ nest)
/* harmony export */ });
/* harmony import */ var _kubernetes_lists_selectors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/kubernetes/lists/selectors.ts");
/* harmony import */ var _yaml_field_path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/field-path.ts");
/* harmony import */ var _yaml_layout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/layout.ts");
/* harmony import */ var _yaml_literal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/literal.ts");
/* harmony import */ var _field_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/change/field.ts");
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/change/refusal.ts");






/**
 * Adds a missing field, and the maps and list elements on its way. Pick elements by selectors in `path`: a bare key is
 * a map's unless the list exists. With `asElement`, `path` is a list that gains `value`. Throws `Refusal`.
 */
function insertField(edits, path, value, asElement) {
    const { position, missing } = (0,_field_js__WEBPACK_IMPORTED_MODULE_4__.follow)(edits.subject, path);
    const [first, ...rest] = missing;
    if (!first && !asElement) {
        const here = (0,_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_1__.formatFieldPath)(position.path);
        const place = { ...edits.subject.source.placeAt(position.entryStart), path: here };
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_5__.Refusal('field-not-found', `${here} exists already.`, place);
    }
    const step = first && position.node.type === 'list' ? { type: 'selector', fields: (0,_kubernetes_lists_selectors_js__WEBPACK_IMPORTED_MODULE_0__.fieldsOf)(first) } : first;
    const more = nest(step ? [step, ...rest] : [], asElement ? [value] : value);
    if (Array.isArray(more))
        for (const element of more)
            edits.insert(position, element);
    if (more instanceof Map)
        for (const [key, child] of more)
            edits.add(position, [key], child);
}
/** `value` inside the maps and lists that `path` goes through. */
function nest(path, value) {
    return path.reduceRight((inner, segment) => {
        if (segment.type === 'key')
            return new Map([[segment.key, inner]]);
        const keys = (0,_kubernetes_lists_selectors_js__WEBPACK_IMPORTED_MODULE_0__.fieldsOf)(segment).map(([key, text]) => [key, keyValue(key, text)]);
        return [inner instanceof Map ? new Map([...keys, ...inner]) : inner];
    }, value);
}
/** A selector has only text, and of the keys that identify an element only ports are numbers. */
function keyValue(key, text) {
    return /port$/i.test(key) && /^[1-9]\d*$/.test(text) ? { type: 'number', text } : (0,_yaml_literal_js__WEBPACK_IMPORTED_MODULE_3__.stringLiteral)(text);
}
function listIndentOf({ source, document, node }) {
    return (0,_yaml_layout_js__WEBPACK_IMPORTED_MODULE_2__.indentsOf)(source.text, document.root ?? node).listIndent;
}


/***/ }),

/***/ "./src/change/json.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isLiteral: () => (/* binding */ isLiteral),
/* harmony export */   readJson: () => (/* binding */ readJson)
/* harmony export */ });
/* harmony import */ var _text_decode_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/decode.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _yaml_literal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/literal.ts");
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/parse.ts");
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/change/refusal.ts");





const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{}]|[^\s,:[\]{}]+/g;
function isLiteral(json) {
    return !Array.isArray(json) && !(json instanceof Map);
}
/** Reads JSON, bare or in one Markdown fence. Unlike `JSON.parse`, it keeps a number's digits and refuses a repeated key. */
function readJson(source) {
    const text = unfenced((0,_text_decode_js__WEBPACK_IMPORTED_MODULE_0__.stripBom)(source).trim());
    checkSyntax(text);
    const tokens = (text.match(TOKEN) ?? []).values();
    const value = (token, depth) => {
        if (depth > _yaml_parse_js__WEBPACK_IMPORTED_MODULE_2__.MAX_DEPTH)
            throw new _refusal_js__WEBPACK_IMPORTED_MODULE_3__.Refusal('invalid-change', `The change is over the limit of ${_yaml_parse_js__WEBPACK_IMPORTED_MODULE_2__.MAX_DEPTH} levels.`);
        if (token !== '[' && token !== '{')
            return scalar(token);
        const items = [];
        const object = new Map();
        let key;
        for (const next of tokens) {
            if (next === ']' || next === '}')
                break;
            if (token === '[')
                items.push(value(next, depth + 1));
            else if (key === undefined)
                key = scalar(next).text;
            else if (object.has(key))
                throw new _refusal_js__WEBPACK_IMPORTED_MODULE_3__.Refusal('invalid-change', `The change has the key ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__.quote)(key)} twice. Keep one.`);
            else {
                object.set(key, value(next, depth + 1));
                key = undefined;
            }
        }
        return token === '[' ? items : object;
    };
    return value(tokens.next().value ?? 'null', 0);
}
function scalar(token) {
    if (token.startsWith('"'))
        return (0,_yaml_literal_js__WEBPACK_IMPORTED_MODULE_1__.stringLiteral)(JSON.parse(token));
    return token === 'null' ? _yaml_literal_js__WEBPACK_IMPORTED_MODULE_1__.NULL : { type: /^[tf]/.test(token) ? 'boolean' : 'number', text: token };
}
/** Prose around the fence is dropped. A second fence may be a correction of the first, so neither is taken. */
function unfenced(text) {
    if (/^[[{]/.test(text))
        return text;
    const parts = text.split(/^[ \t]*(?:`{3,}|~{3,})[ \t]*\w*[ \t]*\r?$/m);
    if (parts.length > 3)
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_3__.Refusal('invalid-change', 'The change has several fences. Send one JSON array.');
    return (parts.length === 3 ? parts[1] : /^```(?:json)?(.*)```$/is.exec(text)?.[1]) ?? text;
}
function checkSyntax(text) {
    try {
        JSON.parse(text);
    }
    catch (error) {
        // The engine's message may quote the text, which may hold a secret.
        const detail = /^[^"]* at position \d+|^Unexpected end/.exec(error.message)?.[0];
        const remedy = 'Send one object or an array of objects, with double quotes and without comments or trailing commas.';
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_3__.Refusal('invalid-change', `The change is not valid JSON${detail ? ` (${detail})` : ''}. ${remedy}`);
    }
}


/***/ }),

/***/ "./src/change/judge.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkRenames: () => (/* binding */ checkRenames),
/* harmony export */   checkScalar: () => (/* binding */ checkScalar),
/* harmony export */   checkString: () => (/* binding */ checkString),
/* harmony export */   checkValue: () => (/* binding */ checkValue)
/* harmony export */ });
/* harmony import */ var _kubernetes_lists_nested_key_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/kubernetes/lists/nested-key.ts");
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/text/multimap.ts");
/* harmony import */ var _yaml_differences_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/differences.ts");
/* harmony import */ var _yaml_field_path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/field-path.ts");
/* harmony import */ var _yaml_literal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/literal.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _leaves_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/change/leaves.ts");
/* harmony import */ var _list_items_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/change/list-items.ts");
// Policy judges fields, so a larger value is judged by each field in it.








/** For a value that comes or goes. `deny` also sees into its strings. Throws `Refusal`. */
function checkValue(policy, op, { root, file, strings }, way) {
    for (const onlyDenials of policy.hasDenials ? [false, true] : [false]) {
        for (const leaf of (0,_leaves_js__WEBPACK_IMPORTED_MODULE_3__.leavesOf)(way, onlyDenials)) {
            const value = op !== 'remove' && leaf.node.type === 'scalar' ? (0,_yaml_literal_js__WEBPACK_IMPORTED_MODULE_2__.literalOf)(leaf.node) : undefined;
            const field = onlyDenials || op === 'remove' ? leaf : { ...leaf, fullPath: asNested(leaf, way) };
            policy.check({ file, op, ...(0,_list_items_js__WEBPACK_IMPORTED_MODULE_4__.inResource)(root, field), value, strings }, { file, path: (0,_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_1__.formatFieldPath)(leaf.path) }, onlyDenials);
        }
    }
}
/** The way to a leaf of the new value at `top`. A key named `target.name` brings no new element under an allow rule. */
function asNested(leaf, top) {
    const path = [...leaf.fullPath];
    for (let at = leaf; at && at !== top.parent; at = at.parent) {
        const [{ node }, last] = [at, at.fullPath.at(-1)];
        if (last?.type === 'selector')
            path[at.fullPath.length - 1] = { ...last, fields: last.fields.filter(([key]) => !(0,_kubernetes_lists_nested_key_js__WEBPACK_IMPORTED_MODULE_5__.onlyLooksNested)(node, key)) };
    }
    return path;
}
/** For a scalar that gets a new value. Throws `Refusal`. */
function checkScalar(policy, within, way, value, place) {
    const { root, file, strings } = within;
    policy.check({ file, ...(0,_list_items_js__WEBPACK_IMPORTED_MODULE_4__.inResource)(root, way), value, strings }, place);
    checkString(policy, file, way, value, (leaf) => (0,_list_items_js__WEBPACK_IMPORTED_MODULE_4__.inResource)(root, leaf));
}
/** Throws `Refusal` if a new text changes a denied field of the YAML that the string holds. */
function checkString(policy, file, way, { text }, fieldAt) {
    if (!policy.hasDenials)
        return;
    const fields = (node) => new Map((0,_leaves_js__WEBPACK_IMPORTED_MODULE_3__.leavesOf)({ ...way, node }, true).map((leaf) => [
        JSON.stringify([leaf.fullPath.map(named), leaf.path, (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_6__.textOf)(leaf.node)]),
        leaf,
    ]));
    const [old, next] = [fields(way.node), fields((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_6__.stringNode)(text))];
    for (const [key, leaf] of [...old, ...next]) {
        if (old.has(key) && next.has(key))
            continue;
        policy.check({ file, ...fieldAt(leaf) }, { file, path: (0,_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_1__.formatFieldPath)(leaf.path) }, true);
    }
}
/**
 * Throws `Refusal` if a field comes under a rule of `deny`, or gets out from under one, without being edited itself:
 * its element or its resource gains, loses or changes the name or the kind by which the rule picks it.
 */
function checkRenames(policy, file, before, after) {
    const top = (node) => ({ node, path: [], fullPath: [] });
    const parts = changedParts(top(before), top(after));
    const denied = [before, after].flatMap((root, side) => parts
        .flatMap((pair) => pair[side] ?? [])
        .flatMap((way) => (0,_leaves_js__WEBPACK_IMPORTED_MODULE_3__.leavesOf)(way, true))
        .map((leaf) => ({ side, leaf, attempt: { file, ...(0,_list_items_js__WEBPACK_IMPORTED_MODULE_4__.inResource)(root, leaf) } }))
        .filter(({ attempt }) => policy.denies(attempt)));
    const alike = (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_7__.groupBy)(denied, ({ leaf }) => JSON.stringify([leaf.path.filter(({ type }) => type === 'key'), (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_6__.textOf)(leaf.node)]));
    for (const fields of alike.values()) {
        const [first] = fields;
        if (first && fields.filter(({ side }) => side === 0).length * 2 !== fields.length)
            policy.check(first.attempt, { file, path: (0,_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_1__.formatFieldPath)(first.leaf.path) }, true);
    }
}
/** The scalars, list elements and resources of another kind that differ, as they were and as they are. */
function changedParts(old, next) {
    if ((0,_yaml_differences_js__WEBPACK_IMPORTED_MODULE_0__.differences)(old.node, next.node).length === 0)
        return [];
    const [kind, nextKind] = [old, next].map(({ node }) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_6__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_6__.valueAt)(node, 'kind')));
    if (old.node.type === 'map' && next.node.type === 'map' && kind === nextKind) {
        const entries = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_6__.entriesOf)(next.node);
        return [...(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_6__.entriesOf)(old.node)].flatMap(([key, node]) => {
            const other = entries.get(key);
            const step = { type: 'key', key };
            return other ? changedParts((0,_leaves_js__WEBPACK_IMPORTED_MODULE_3__.below)(old, step, node), (0,_leaves_js__WEBPACK_IMPORTED_MODULE_3__.below)(next, step, other)) : [];
        });
    }
    if (old.node.type !== 'list' || next.node.type !== 'list')
        return [[[old], [next]]];
    const onlyIn = (way, other) => {
        const known = new Set((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_6__.itemsOf)(other.node).map(asWritten));
        return (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_6__.itemsOf)(way.node).flatMap((item, index) => known.has(asWritten(item)) ? [] : (0,_leaves_js__WEBPACK_IMPORTED_MODULE_3__.below)(way, { type: 'index', index }, item));
    };
    return [[onlyIn(old, next), onlyIn(next, old)]];
}
/** The same text for nodes of the same content. An alias counts by its name, since no edit changes what it stands for. */
function asWritten(node) {
    if (node.type === 'map')
        return `{${node.pairs.flatMap(({ key, value }) => [key, value].map(asWritten)).join()}}`;
    if (node.type === 'list')
        return `[${node.items.map(asWritten).join()}]`;
    return node.type === 'alias' ? `*${node.name}` : JSON.stringify(node.text);
}
/** An element that gets another name is another one, even where its other fields stay. */
function named(segment) {
    return segment.type === 'selector' ? segment.fields.find(([key]) => key === 'name')?.[1] : undefined;
}


/***/ }),

/***/ "./src/change/leaves.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   below: () => (/* binding */ below),
/* harmony export */   leavesOf: () => (/* binding */ leavesOf)
/* harmony export */ });
/* harmony import */ var _kubernetes_lists_selectors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/kubernetes/lists/selectors.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/parse.ts");
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/change/refusal.ts");




/** Aliases are followed, and a few of them can stand for any number of fields. */
const MOST_LEAVES = 200_000;
function below(parent, segment, node) {
    const full = segment.type === 'key' ? segment : (0,_kubernetes_lists_selectors_js__WEBPACK_IMPORTED_MODULE_0__.fullSelector)(node);
    return { node, parent, path: [...parent.path, segment], fullPath: [...parent.fullPath, full] };
}
/** The scalars and empty collections of a value. With `inStrings`, also those of the YAML in its strings. */
function leavesOf(top, inStrings = false) {
    const leaves = [];
    const visit = (way) => {
        if (leaves.length > MOST_LEAVES || way.path.length > 2 * _yaml_parse_js__WEBPACK_IMPORTED_MODULE_1__.MAX_DEPTH)
            throw new _refusal_js__WEBPACK_IMPORTED_MODULE_2__.Refusal('alias', 'The value has too many fields to be judged, with its aliases written out.');
        const { node } = way;
        const [entries, items] = [(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.entriesOf)(node), (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.itemsOf)(node)];
        if (entries.size + items.length === 0)
            leaves.push(way);
        for (const [key, value] of entries)
            visit(below(way, { type: 'key', key }, value));
        for (const [index, item] of items.entries())
            visit(below(way, { type: 'index', index }, item));
        if (inStrings)
            for (const root of collectionsIn(node))
                visit({ ...way, node: root });
    };
    visit(top);
    return leaves;
}
/** All that a program could read from a string as YAML. That is more than a path may enter: one line counts too. */
function collectionsIn(node) {
    if (node.type !== 'scalar' || !/:\s|^\s*([[{]|-\s)/m.test(node.text))
        return [];
    return (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_1__.parseDocuments)(node.text).flatMap(({ root }) => (root?.type === 'map' || root?.type === 'list' ? root : []));
}


/***/ }),

/***/ "./src/change/list-items.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   inResource: () => (/* binding */ inResource)
/* harmony export */ });
/* harmony import */ var _kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/kubernetes/resource-id.ts");
/* harmony import */ var _yaml_field_path_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/field-path.ts");


/** A position as policy sees it. One that lies in the `items` of a `kind: List` is a field of that item. */
function inResource(root, way) {
    const steps = [];
    for (let at = way; at; at = at.parent)
        steps.unshift(at);
    let [node, depth] = [root, 0];
    for (let item; (0,_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_1__.isResourceList)(node) && (item = steps[depth + 2]); depth += 2) {
        if ((0,_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_0__.lastKey)(item.fullPath.slice(0, -1)) !== 'items')
            break;
        node = item.node;
    }
    const { fullPath } = way;
    const written = { kind: (0,_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_1__.resourceId)(root)?.kind, path: fullPath };
    return depth === 0 ? written : { kind: (0,_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_1__.resourceId)(node)?.kind, path: fullPath.slice(depth), inList: written };
}


/***/ }),

/***/ "./src/change/near-resources.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describeQuery: () => (/* binding */ describeQuery),
/* harmony export */   listResources: () => (/* binding */ listResources),
/* harmony export */   nearResources: () => (/* binding */ nearResources)
/* harmony export */ });
/* harmony import */ var _kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/kubernetes/resource-id.ts");
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/nearest.ts");
/* harmony import */ var _yaml_mentions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/mentions.ts");
/* harmony import */ var _yaml_split_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/split.ts");




function describeQuery({ kind, name, namespace }) {
    return (0,_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_2__.describeResource)({ kind: kind ?? '*', name: name ?? '*', namespace });
}
/** The resources that a query most likely meant, each as a message prints it. */
function nearResources(query, resources) {
    const keyOf = ({ kind, name }) => `${name ?? ''} ${kind ?? ''}`;
    return (0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_0__.nearest)(keyOf(query), resources.map(keyOf), 5).flatMap((key) => resources
        .filter((resource) => keyOf(resource) === key)
        .map((resource) => describeQuery(resource) + (resource.where ? ` in ${resource.where}` : '')));
}
/** The resources in `files`, found without parsing. That is inexact, and good enough for suggestions. */
async function listResources(workspace, files) {
    const resources = [];
    await workspace.tree.readEach(files, (file, bytes) => {
        const [text, where] = [bytes.toString(), workspace.relative(file)];
        for (const { start, end } of (0,_yaml_split_js__WEBPACK_IMPORTED_MODULE_1__.splitDocuments)(text)) {
            for (const part of text.slice(start, end).split(/^ {0,2}- (?=apiVersion:|kind:)/m)) {
                const [kind, metadata] = [valueOf('kind', part), (0,_yaml_mentions_js__WEBPACK_IMPORTED_MODULE_3__.namingPart)(part)];
                if (kind)
                    resources.push({ kind, name: valueOf('name', metadata), namespace: valueOf('namespace', metadata), where });
            }
        }
    });
    return resources;
}
const ENTRY = /(?:^|[{,])(\ufeff?[ \t]*)"?(kind|name|namespace)"?:[ \t]*["']?([^\s"',{}#]+)/gm;
/** The value of the least indented such key. */
function valueOf(key, text) {
    const entries = [...text.matchAll(ENTRY)].filter((entry) => entry[2] === key);
    return entries.sort(([, a = ''], [, b = '']) => a.length - b.length)[0]?.[3];
}


/***/ }),

/***/ "./src/change/new-keys.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NewKeys: () => (/* binding */ NewKeys)
/* harmony export */ });
/** The keys that a batch adds to one map. */
class NewKeys {
    entries = new Map();
    /** The maps that were made on the way to a new key, which another new key may share. */
    parents = new Set();
    /** Adds the key that `keys` lead to, and the maps on the way. Throws `twice` of the keys that another change has. */
    add(keys, value, twice) {
        let map = this.entries;
        for (const [depth, key] of keys.entries()) {
            const isLast = depth === keys.length - 1;
            const known = map.get(key);
            if (known && (isLast || !this.parents.has(known)))
                throw twice(keys.slice(0, depth + 1));
            const next = known ?? (isLast ? value : new Map());
            map.set(key, next);
            if (!isLast && next instanceof Map)
                this.parents.add((map = next));
        }
    }
}


/***/ }),

/***/ "./src/change/operation.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   applyOperations: () => (/* binding */ applyOperations),
/* harmony export */   setScalars: () => (/* binding */ setScalars)
/* harmony export */ });
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__("./src/text/lines.ts");
/* harmony import */ var _yaml_differences_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/differences.ts");
/* harmony import */ var _yaml_field_path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/field-path.ts");
/* harmony import */ var _yaml_insert_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/insert.ts");
/* harmony import */ var _yaml_set_scalar_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/set-scalar.ts");
/* harmony import */ var _yaml_splice_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__("./src/yaml/splice.ts");
/* harmony import */ var _anchors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/change/anchors.ts");
/* harmony import */ var _document_edits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/change/document-edits.ts");
/* harmony import */ var _field_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/change/field.ts");
/* harmony import */ var _insert_field_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/change/insert-field.ts");
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/change/refusal.ts");
/* harmony import */ var _rewrite_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("./src/change/rewrite.ts");
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__("./src/change/source.ts");













/** The file's text with the operations made in one of its resources. Throws `Refusal`. */
function applyOperations(subject, operations) {
    const startOf = ({ at }) => (0,_field_js__WEBPACK_IMPORTED_MODULE_6__.follow)(subject, at).position.node.start;
    // Removals go last and from the end, so that the positions of elements hold.
    const removals = operations.filter(({ action }) => action === 'remove').sort((a, b) => startOf(b) - startOf(a));
    return [...operations.filter(({ action }) => action !== 'remove'), ...removals].reduce(applyOperation, subject).source
        .text;
}
/** The file's text with new values in scalars of one document. Throws `Refusal`. */
function setScalars(subject, values) {
    const assignments = values.map(([path, value]) => {
        const site = (0,_field_js__WEBPACK_IMPORTED_MODULE_6__.findField)(subject, path);
        return { site, value: (0,_yaml_set_scalar_js__WEBPACK_IMPORTED_MODULE_3__.valueOnceWritten)(site.scalar, value) };
    });
    return (0,_yaml_splice_js__WEBPACK_IMPORTED_MODULE_11__.applySplices)(subject.source.text, (0,_rewrite_js__WEBPACK_IMPORTED_MODULE_9__.rewriteDocument)(subject.source, subject.document, assignments).splices);
}
function applyOperation(subject, operation) {
    const { source, node } = subject;
    const { text } = source;
    const { action, at } = operation;
    const { position, missing } = (0,_field_js__WEBPACK_IMPORTED_MODULE_6__.follow)(subject, at);
    const refuse = () => {
        const message = `${(0,_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_1__.formatFieldPath)(at)} is written so that it cannot be changed without changing the rest. Change it by hand.`;
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_8__.Refusal('invalid-yaml', message, source.placeAt(position.entryStart));
    };
    const index = (0,_source_js__WEBPACK_IMPORTED_MODULE_10__.subjectsIn)(source).findIndex((other) => other.node === node);
    const reopen = (edited) => (0,_source_js__WEBPACK_IMPORTED_MODULE_10__.subjectsIn)(new _source_js__WEBPACK_IMPORTED_MODULE_10__.SourceFile(source.file, edited))[index] ?? refuse();
    if (action === 'set')
        return reopen(setScalars(subject, [[at, operation.value]]));
    if (missing.length > 0 && (action === 'remove' || action === 'replace'))
        refuse();
    if (action !== 'replace') {
        const edits = new _document_edits_js__WEBPACK_IMPORTED_MODULE_5__.DocumentEdits(subject, 'last');
        if (action === 'remove')
            edits.remove(position);
        else
            (0,_insert_field_js__WEBPACK_IMPORTED_MODULE_7__.insertField)(edits, at, operation.value, action === 'append');
        return reopen((0,_yaml_splice_js__WEBPACK_IMPORTED_MODULE_11__.applySplices)(text, edits.rewrite().splices));
    }
    (0,_anchors_js__WEBPACK_IMPORTED_MODULE_4__.checkNotShared)(subject, position);
    const result = reopen((0,_yaml_splice_js__WEBPACK_IMPORTED_MODULE_11__.applySplices)(text, [replacing(subject, position, operation.value, operation.kept)]));
    const within = position.pair ? position.pointer : position.pointer.slice(0, -1);
    return (0,_yaml_differences_js__WEBPACK_IMPORTED_MODULE_0__.differences)(node, result.node).every(({ pointer }) => (0,_yaml_differences_js__WEBPACK_IMPORTED_MODULE_0__.startsWith)(pointer, within)) ? result : refuse();
}
/** Puts a value that fits on one line in a node's place. */
function inline(text, { node, pair }, value) {
    const ending = /\r?\n$/.exec(text.slice(node.start, node.end))?.[0] ?? '';
    return pair?.colon === undefined
        ? { start: node.start, end: node.end, text: value + ending }
        : { start: pair.colon + 1, end: node.end, text: ` ${value}${ending}` };
}
/** The elements that a list keeps also keep their spelling and their comments. */
function replacing(subject, position, value, kept = []) {
    const { text } = subject.source;
    const { node, syntax } = position;
    if (node.type !== 'list' || !Array.isArray(value) || value.length === 0)
        return inline(text, position, (0,_yaml_insert_js__WEBPACK_IMPORTED_MODULE_2__.flowText)(value, syntax === 'json' ? syntax : 'flow'));
    if (node.flow) {
        const parts = value.map((element, at) => {
            const own = node.items[kept[at] ?? -1];
            return own ? text.slice(own.propsStart, own.end) : (0,_yaml_insert_js__WEBPACK_IMPORTED_MODULE_2__.flowText)(element, (0,_field_js__WEBPACK_IMPORTED_MODULE_6__.syntaxIn)(subject, node));
        });
        const [first, second] = node.items;
        const gap = first && second ? text.slice(first.end, second.propsStart).replace(/[ \t]*#.*/g, '') : ', ';
        return {
            start: first?.propsStart ?? node.start + 1,
            end: node.items.at(-1)?.end ?? node.start + 1,
            text: parts.join(gap),
        };
    }
    const lineBreak = (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_12__.lineBreakOf)(text);
    const [dash = node.start] = node.dashes;
    const [start, end] = [(0,_text_lines_js__WEBPACK_IMPORTED_MODULE_12__.lineStart)(text, dash), (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_12__.nextLineStart)(text, node.end - 1)];
    const bounds = [start, ...node.items.map((item) => (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_12__.nextLineStart)(text, item.end - 1))];
    const indent = ' '.repeat((0,_yaml_insert_js__WEBPACK_IMPORTED_MODULE_2__.columnOf)(text, dash));
    const layout = { syntax: 'block', listIndent: (0,_insert_field_js__WEBPACK_IMPORTED_MODULE_7__.listIndentOf)(subject) };
    const parts = value.map((element, at) => {
        const own = kept[at] ?? -1;
        if (own !== -1)
            return text.slice(bounds[own], bounds[own + 1]).replace(/\r?\n$/, '');
        return (0,_yaml_insert_js__WEBPACK_IMPORTED_MODULE_2__.blockLines)([element], layout)
            .map((line) => indent + line)
            .join(lineBreak);
    });
    return { start, end, text: parts.join(lineBreak) + (text[end - 1] === '\n' ? lineBreak : '') };
}


/***/ }),

/***/ "./src/change/overlay/builds.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Builds: () => (/* binding */ Builds),
  buildRefusal: () => (/* binding */ buildRefusal)
});

// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/build.ts + 5 modules
var build = __webpack_require__("./src/tools/kustomize/build.ts");
// EXTERNAL MODULE: ./src/change/refusal.ts
var refusal = __webpack_require__("./src/change/refusal.ts");
// EXTERNAL MODULE: ./src/change/source.ts
var source = __webpack_require__("./src/change/source.ts");
// EXTERNAL MODULE: ./src/change/overlay/deployments.ts
var deployments = __webpack_require__("./src/change/overlay/deployments.ts");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./src/yaml/data-access.ts
var data_access = __webpack_require__("./src/yaml/data-access.ts");
;// CONCATENATED MODULE: ./src/change/overlay/loaded-source.ts



/** An overlay with the files that a controller loads: those outside its path, and the components that it adds. */
function loadedSource(path, components) {
    const added = components.map((component) => external_node_path_.posix.relative(`/${path}`, `/${component}`));
    const edit = (written) => ({
        ...written,
        components: [...new Set([...(0,data_access.textsAt)(written, 'components'), ...added])],
    });
    const options = { loadRestrictor: 'LoadRestrictionsNone', edit: added.length > 0 ? edit : undefined };
    return {
        ...(0,build.kustomizeSource)(path),
        key: JSON.stringify(['loaded', path, components]),
        render: (context) => (0,build.buildKustomization)(path, context, options),
    };
}

// EXTERNAL MODULE: ./src/change/overlay/overlay.ts
var overlay_overlay = __webpack_require__("./src/change/overlay/overlay.ts");
;// CONCATENATED MODULE: ./src/change/overlay/builds.ts







/** Builds overlays and their deployments, each once for a tree. */
class Builds {
    build;
    results = new WeakMap();
    /** The overlays that are built as a controller loads them, each with the components that it adds. */
    loaded = new Map();
    constructor(build) {
        this.build = build;
    }
    /** The overlay's own build, which has none of a controller's patches or variables. */
    async of(tree, overlay) {
        const components = this.loaded.get(overlay);
        return this.render(tree, components ? loadedSource(overlay, components) : (0,build.kustomizeSource)(overlay));
    }
    /** What the controller renders, as far as that is known here. */
    async deployed(tree, { source }) {
        const result = source ? await this.render(tree, source) : { failure: 'It needs a plugin.' };
        return 'failure' in result && result.partial && source ? parse(source.path, result.partial) : result;
    }
    /** From now on, builds the overlay from the files that a deployment loads. False if none gives a build that fits. */
    async loadAsDeployed(tree, overlay, graph, fits = () => true) {
        const previous = this.loaded.get(overlay);
        for (const deployment of (0,deployments.deploymentsOf)(graph, overlay)) {
            if ('failure' in (await this.deployed(tree, deployment)))
                continue;
            this.loaded.set(overlay, deployment.path === overlay ? deployment.components : []);
            const output = await this.of(tree, overlay);
            if ('documents' in output && (await fits(output)))
                return true;
        }
        if (previous)
            this.loaded.set(overlay, previous);
        else
            this.loaded.delete(overlay);
        return false;
    }
    /** The layers of what `of` builds. */
    open(tree, overlay) {
        return overlay_overlay.Overlay.open(tree, overlay, this.loaded.get(overlay));
    }
    async render(tree, source) {
        const results = this.results.get(tree) ?? new Map();
        const result = results.get(source.key) ?? parse(source.path, await this.build(tree, source));
        this.results.set(tree, results.set(source.key, result));
        return result;
    }
}
function parse(overlay, rendering) {
    if ('failure' in rendering)
        return rendering;
    return { ...rendering, documents: (0,source.subjectsIn)(new source.SourceFile(overlay, rendering.manifests)) };
}
/** A failure is already masked. With `secret`, the change is to a Secret, and kustomize's own words are withheld too. */
function buildRefusal(overlay, { failure, file, line, notRendered }, secret) {
    const isWithheld = secret && line === undefined && !notRendered;
    const said = isWithheld ? 'Its message may quote a Secret, so run it yourself to see why.' : (0,phrases.shorten)(failure, 2000);
    const message = `kustomize build fails for ${overlay}, so no edit can be proved${notRendered ? `: ${said}.` : `. ${said}`}`;
    return new refusal.Refusal('no-effect', message, { file, line });
}


/***/ }),

/***/ "./src/change/overlay/candidate.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   appending: () => (/* binding */ appending),
/* harmony export */   applying: () => (/* binding */ applying),
/* harmony export */   inString: () => (/* binding */ inString),
/* harmony export */   mapOf: () => (/* binding */ mapOf),
/* harmony export */   pathTo: () => (/* binding */ pathTo),
/* harmony export */   setting: () => (/* binding */ setting)
/* harmony export */ });
/* harmony import */ var _yaml_literal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/literal.ts");
/* harmony import */ var _operation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/change/operation.ts");
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/change/source.ts");



/** The path to a node by keys and positions, and on from there by `keys`. */
function pathTo(from, node, ...keys) {
    const holds = (child) => child === node || (child.type !== 'scalar' && child.start <= node.start && node.end <= child.end);
    if (from.type === 'list' && from !== node) {
        for (const [index, item] of from.items.entries())
            if (holds(item))
                return [{ type: 'index', index }, ...pathTo(item, node, ...keys)];
    }
    const pair = from.type === 'map' && from !== node ? from.pairs.find(({ value }) => holds(value)) : undefined;
    if (pair?.key.type === 'scalar')
        return [{ type: 'key', key: pair.key.text }, ...pathTo(pair.value, node, ...keys)];
    return keys.map((key) => ({ type: 'key', key }));
}
/** Gives values to scalars of one document. `at` is the node that findings point to. */
function setting(subject, values, at) {
    const { source, document } = subject;
    return {
        file: source.file,
        line: source.lineAt(at.start),
        marksSecret: source.isSecret(document, at),
        apply: () => (0,_operation_js__WEBPACK_IMPORTED_MODULE_1__.setScalars)(subject, values),
    };
}
function applying(subject, operation) {
    return { file: subject.source.file, marksSecret: true, apply: () => (0,_operation_js__WEBPACK_IMPORTED_MODULE_1__.applyOperations)(subject, [operation()]) };
}
/** The candidates that `find` has for the documents in a string, such as an inline patch, as edits to its file. */
function inString(outer, scalar, find) {
    if (scalar?.type !== 'scalar')
        return [];
    const { source, document, node } = outer;
    return (0,_source_js__WEBPACK_IMPORTED_MODULE_2__.subjectsIn)(new _source_js__WEBPACK_IMPORTED_MODULE_2__.SourceFile(source.file, scalar.text))
        .flatMap(find)
        .map((inner) => ({
        file: source.file,
        line: source.lineAt(scalar.start) + (scalar.style === 'literal' ? (inner.line ?? 0) : 0),
        marksSecret: source.isSecret(document, scalar),
        apply: () => (0,_operation_js__WEBPACK_IMPORTED_MODULE_1__.setScalars)(outer, [[pathTo(node, scalar), (0,_yaml_literal_js__WEBPACK_IMPORTED_MODULE_0__.stringLiteral)(inner.apply())]]),
    }));
}
/** Adds an element to the list under `key` of the document or of a map in it. The list is made if it is missing. */
function appending(subject, key, value, map = subject.node) {
    return applying(subject, () => ({ action: 'append', at: pathTo(subject.node, map, key), value }));
}
/** Without the keys whose value is undefined. */
function mapOf(entries) {
    return new Map(Object.entries(entries).flatMap(([key, value]) => value === undefined ? [] : [[key, typeof value === 'string' ? (0,_yaml_literal_js__WEBPACK_IMPORTED_MODULE_0__.stringLiteral)(value) : value]]));
}


/***/ }),

/***/ "./src/change/overlay/candidates.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   candidatesFor: () => (/* binding */ candidatesFor)
/* harmony export */ });
/* harmony import */ var _field_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/change/field.ts");
/* harmony import */ var _candidate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/change/overlay/candidate.ts");
/* harmony import */ var _generators_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/change/overlay/generators.ts");
/* harmony import */ var _in_place_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/change/overlay/in-place.ts");
/* harmony import */ var _overlay_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/change/overlay/overlay.ts");
/* harmony import */ var _overrides_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/change/overlay/overrides.ts");
/* harmony import */ var _patches_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/change/overlay/patches.ts");
/* harmony import */ var _rendered_change_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/change/overlay/rendered-change.ts");








/** All ways to make an operation on a rendered resource, the smallest first. Some are in the files of other layers. */
function candidatesFor(overlay, rendered, operation) {
    if (operation.action === 'set') {
        const change = (0,_rendered_change_js__WEBPACK_IMPORTED_MODULE_7__.resolveChange)({ op: 'set', path: operation.at, value: operation.value }, rendered, overlay);
        return [...(0,_in_place_js__WEBPACK_IMPORTED_MODULE_3__.inPlaceEdits)(overlay, change), ...(0,_overrides_js__WEBPACK_IMPORTED_MODULE_5__.overrides)(overlay, change)];
    }
    const inDocument = (document) => (0,_overlay_js__WEBPACK_IMPORTED_MODULE_4__.isAbout)(document, rendered) ? [(0,_candidate_js__WEBPACK_IMPORTED_MODULE_1__.applying)(document, () => relocated(operation, document))] : [];
    const existing = [
        ...overlay.layers
            .flatMap((layer) => [
            ...overlay.documents(layer, 'resource', rendered.id.kind),
            ...overlay.documents(layer, 'file'),
        ])
            .flatMap(inDocument),
        ...(0,_patches_js__WEBPACK_IMPORTED_MODULE_6__.inInlinePatches)(overlay.own.kustomization, inDocument),
    ];
    if (operation.action === 'remove')
        return operation.displaced ? [...existing, ...(0,_patches_js__WEBPACK_IMPORTED_MODULE_6__.newPatches)(overlay, rendered, operation)] : existing;
    const { path: [top, key, deeper], value, } = operation;
    const isData = rendered.id.kind === 'ConfigMap' && top?.type === 'key' && top.key === 'data' && !deeper;
    return [
        ...(isData && key?.type === 'key' && 'text' in value
            ? (0,_generators_js__WEBPACK_IMPORTED_MODULE_2__.newLiteral)(overlay, rendered, { key: key.key, text: value.text })
            : []),
        ...existing,
        ...(0,_patches_js__WEBPACK_IMPORTED_MODULE_6__.newPatches)(overlay, rendered, operation),
    ];
}
/** A patch holds only some of the elements, so they are picked by key there, and not by position. */
function relocated(operation, document) {
    const { path } = operation;
    if (operation.action === 'append')
        return { ...operation, at: path.slice(0, -1) };
    if (operation.action === 'remove' || (0,_field_js__WEBPACK_IMPORTED_MODULE_0__.follow)(document, path).missing.length === 0)
        return { ...operation, at: path };
    return { action: 'add', at: path, value: operation.value };
}


/***/ }),

/***/ "./src/change/overlay/copies.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   holdsCopy: () => (/* binding */ holdsCopy)
/* harmony export */ });
/* harmony import */ var _secrets_copies_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/secrets/copies.ts");
/* harmony import */ var _secrets_rendered_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/secrets/rendered.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/node.ts");



const masks = new WeakMap();
/** Whether a rendered value has a secret of the same build, as an alias or a replacement copies it to any name. */
function holdsCopy(output, node) {
    const renders = [output.manifests];
    const mask = masks.get(output) ?? (0,_secrets_copies_js__WEBPACK_IMPORTED_MODULE_0__.copyMask)((0,_secrets_rendered_js__WEBPACK_IMPORTED_MODULE_1__.secretValues)(renders, (0,_secrets_rendered_js__WEBPACK_IMPORTED_MODULE_1__.credentialsIn)(renders)));
    masks.set(output, mask);
    const text = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)(node) ?? '';
    return mask(text) !== text;
}


/***/ }),

/***/ "./src/change/overlay/deployed-check.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkDeployed: () => (/* binding */ checkDeployed),
  judgeOverriders: () => (/* binding */ judgeOverriders)
});

// EXTERNAL MODULE: ./src/kubernetes/resource-id.ts
var resource_id = __webpack_require__("./src/kubernetes/resource-id.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/yaml/field-path.ts
var field_path = __webpack_require__("./src/yaml/field-path.ts");
// EXTERNAL MODULE: ./src/change/refusal.ts
var refusal = __webpack_require__("./src/change/refusal.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/images.ts
var kustomize_images = __webpack_require__("./src/tools/kustomize/images.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/precedence.ts
var precedence = __webpack_require__("./src/tools/kustomize/precedence.ts");
// EXTERNAL MODULE: ./src/yaml/equality.ts
var equality = __webpack_require__("./src/yaml/equality.ts");
// EXTERNAL MODULE: ./src/yaml/node.ts
var node = __webpack_require__("./src/yaml/node.ts");
// EXTERNAL MODULE: ./src/change/field.ts + 1 modules
var field = __webpack_require__("./src/change/field.ts");
;// CONCATENATED MODULE: ./src/change/overlay/deployed-value.ts







/** What a deployment has in place of a field's new value. Undefined if it takes that value. */
function keptValue(field, old, next) {
    const { before = '', after } = field;
    const [was, now] = [old, next].map((output) => nodeAt(counterpartOf(field, output.documents), field.path));
    const value = (0,node.textOf)(now);
    // A variable in a name hides the field, and then only the whole output can tell.
    if (!was && !now && after !== undefined)
        return old.manifests === next.manifests ? { value } : undefined;
    if (value?.replaceAll('\n', '') === after?.replaceAll('\n', ''))
        return undefined;
    const isMoved = !(0,equality.sameValue)(was, now);
    const last = field.path.at(-1);
    if (value !== undefined && after !== undefined && last?.type === 'key' && /image$/i.test(last.key)) {
        // A deployment may well have a registry of its own, and still take the tag.
        const differing = new Set((0,kustomize_images.changedParts)({ before: value, after }).map(([part]) => part));
        const parts = (0,kustomize_images.changedParts)({ before, after }).filter(([, text]) => !text.includes('${'));
        if (parts.length > 0)
            return parts.some(([part]) => differing.has(part)) ? { value } : undefined;
        if (before === after && !differing.has('newTag') && !differing.has('digest'))
            return undefined;
    }
    return isMoved || (before === after && after.includes('${')) ? undefined : { value };
}
/** A deployment may give a resource another namespace, prefix and suffix. */
function counterpartOf({ resource, names }, documents) {
    const own = (0,resource_id.resourceId)(resource);
    const ranked = documents.flatMap((subject) => {
        const id = (0,resource_id.resourceId)(subject.node);
        if (!id || id.kind !== own?.kind || id.group !== own.group)
            return [];
        const name = (id.name ?? '').replace(precedence.HASH_SUFFIX, '');
        const added = Math.min(...[...names].filter((each) => name.includes(each)).map((each) => name.length - each.length));
        const distance = id.name === own.name ? -1 : added;
        return added === Infinity ? [] : { subject, distance: distance * 2 + Number(id.namespace !== own.namespace) };
    });
    return ranked.sort((a, b) => a.distance - b.distance)[0]?.subject;
}
function nodeAt(subject, path) {
    try {
        const found = subject && (0,field.follow)(subject, path);
        return found?.missing.length === 0 ? found.position.node : undefined;
    }
    catch (error) {
        return void (0,refusal.asRefusal)(error);
    }
}

// EXTERNAL MODULE: ./src/change/overlay/deployments.ts
var overlay_deployments = __webpack_require__("./src/change/overlay/deployments.ts");
// EXTERNAL MODULE: ./src/change/overlay/overrider.ts
var overrider = __webpack_require__("./src/change/overlay/overrider.ts");
;// CONCATENATED MODULE: ./src/change/overlay/deployed-check.ts







/** Warns of the deployments that keep their value, or do not render. Throws `Refusal` if none takes a field. */
async function checkDeployed({ directory, before, after, fields }, builds, graph) {
    const warnings = [];
    const keepers = new Map(fields.map((field) => [field, []]));
    const deployments = fields.length > 0 ? (0,overlay_deployments.deploymentsOf)(graph, directory) : [];
    for (const deployment of deployments) {
        const { file, line } = deployment;
        const old = await builds.deployed(before, deployment);
        if ('failure' in old) {
            const message = `${(0,overlay_deployments.describeDeployment)(deployment)} does not render here, so it may override the change.`;
            warnings.push({ level: 'warning', code: 'not-verified', message, file, line });
            continue;
        }
        const next = await builds.deployed(after, deployment);
        if ('failure' in next)
            throw brokenBy(deployment, fields.some(({ secret }) => secret) ? '' : next.failure);
        for (const [field, overriders] of keepers) {
            const kept = keptValue(field, old, next);
            if (kept)
                overriders.push(await (0,overrider.overriderOf)(deployment, { path: field.path, ...kept }, graph));
        }
    }
    for (const [{ resource, path }, overriders] of keepers) {
        const id = (0,resource_id.resourceId)(resource);
        const label = `${(0,field_path.formatFieldPath)(path)} of ${id?.kind}/${id?.name}`;
        warnings.push(...judgeOverriders(label, (0,field_path.formatFieldPath)(path), overriders, deployments.length));
    }
    return warnings;
}
/** A warning where some of a field's deployments override it. Throws `Refusal` where all do. */
function judgeOverriders(label, path, overriders, deployments) {
    const [first] = overriders;
    if (!first)
        return [];
    const place = { file: first.file, line: first.line, path };
    const clauses = (0,phrases.listSome)([...new Set(overriders.map(({ clause }) => clause))], 20);
    if (overriders.length === deployments)
        throw new refusal.Refusal('no-effect', `No deployment would take the new ${label}: ${clauses}. Change it there.`, place);
    const message = `Not every deployment takes the new ${label}: ${clauses}.`;
    return [{ level: 'warning', code: 'overridden', message, ...place }];
}
function brokenBy(deployment, failure) {
    const message = `With the change, ${(0,overlay_deployments.describeDeployment)(deployment)} no longer renders. ${(0,phrases.shorten)(failure, 2000)}`;
    return new refusal.Refusal('no-effect', message.trim(), { file: deployment.file, line: deployment.line });
}


/***/ }),

/***/ "./src/change/overlay/deployments.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   deploymentsOf: () => (/* binding */ deploymentsOf),
/* harmony export */   describeDeployment: () => (/* binding */ describeDeployment)
/* harmony export */ });
/* harmony import */ var _deployment_readers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/readers.ts");

/** The deployments of an overlay's directory or, where it has none, those of the builds that include it. */
function deploymentsOf({ deployments }, overlay) {
    const own = deployments.filter(({ path }) => path === overlay);
    if (own.length > 0)
        return own;
    return deployments.filter(({ unit }) => [...(0,_deployment_readers_js__WEBPACK_IMPORTED_MODULE_0__.closureOf)([unit])].some(({ type, path }) => type === 'kustomize' && path === overlay));
}
/** Such as "Kustomization/web (clusters/prod/web.yaml:1)". */
function describeDeployment({ kind, name, instance, file, line }) {
    return `${kind}/${name}${instance ? ` for ${instance}` : ''} (${file}${line ? `:${line}` : ''})`;
}


/***/ }),

/***/ "./src/change/overlay/editor.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  OverlayEditor: () => (/* binding */ OverlayEditor)
});

// EXTERNAL MODULE: ./src/kubernetes/resource-id.ts
var resource_id = __webpack_require__("./src/kubernetes/resource-id.ts");
// EXTERNAL MODULE: ./src/tree/edited-tree.ts
var edited_tree = __webpack_require__("./src/tree/edited-tree.ts");
// EXTERNAL MODULE: ./src/tree/steady-tree.ts
var steady_tree = __webpack_require__("./src/tree/steady-tree.ts");
// EXTERNAL MODULE: ./src/tree/symlinks.ts
var symlinks = __webpack_require__("./src/tree/symlinks.ts");
// EXTERNAL MODULE: ./src/yaml/field-path.ts
var field_path = __webpack_require__("./src/yaml/field-path.ts");
// EXTERNAL MODULE: ./src/yaml/literal.ts
var literal = __webpack_require__("./src/yaml/literal.ts");
// EXTERNAL MODULE: ./src/yaml/node.ts
var yaml_node = __webpack_require__("./src/yaml/node.ts");
// EXTERNAL MODULE: ./src/change/direct-edits.ts + 2 modules
var direct_edits = __webpack_require__("./src/change/direct-edits.ts");
// EXTERNAL MODULE: ./src/change/duplicates.ts
var duplicates = __webpack_require__("./src/change/duplicates.ts");
// EXTERNAL MODULE: ./src/change/encrypted.ts
var encrypted = __webpack_require__("./src/change/encrypted.ts");
// EXTERNAL MODULE: ./src/change/expectation.ts
var expectation = __webpack_require__("./src/change/expectation.ts");
// EXTERNAL MODULE: ./src/change/field.ts + 1 modules
var change_field = __webpack_require__("./src/change/field.ts");
// EXTERNAL MODULE: ./src/change/judge.ts
var judge = __webpack_require__("./src/change/judge.ts");
// EXTERNAL MODULE: ./src/change/leaves.ts
var change_leaves = __webpack_require__("./src/change/leaves.ts");
// EXTERNAL MODULE: ./src/change/refusal.ts
var change_refusal = __webpack_require__("./src/change/refusal.ts");
// EXTERNAL MODULE: ./src/change/source.ts
var change_source = __webpack_require__("./src/change/source.ts");
// EXTERNAL MODULE: ./src/change/types.ts
var types = __webpack_require__("./src/change/types.ts");
// EXTERNAL MODULE: ./src/change/unions.ts
var unions = __webpack_require__("./src/change/unions.ts");
// EXTERNAL MODULE: ./src/change/overlay/builds.ts + 1 modules
var builds = __webpack_require__("./src/change/overlay/builds.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/images.ts
var kustomize_images = __webpack_require__("./src/tools/kustomize/images.ts");
// EXTERNAL MODULE: ./src/change/overlay/images.ts
var overlay_images = __webpack_require__("./src/change/overlay/images.ts");
// EXTERNAL MODULE: ./src/change/overlay/in-place.ts
var in_place = __webpack_require__("./src/change/overlay/in-place.ts");
// EXTERNAL MODULE: ./src/change/overlay/overrides.ts
var overrides = __webpack_require__("./src/change/overlay/overrides.ts");
// EXTERNAL MODULE: ./src/change/overlay/sharing.ts
var sharing = __webpack_require__("./src/change/overlay/sharing.ts");
;// CONCATENATED MODULE: ./src/change/overlay/choose-edit.ts







/** The edit that makes a change: in the layer that decides the field or, failing that, as an override. */
async function chooseEdit(search) {
    const { overlay: { own }, change, } = search;
    let inPlace = await editDecidingLayer(search);
    if (inPlace instanceof change_refusal.Refusal && inPlace.finding.code === 'no-effect')
        inPlace = (await editSplitImage(search)) ?? inPlace;
    if (!(inPlace instanceof change_refusal.Refusal))
        return inPlace;
    const { code, file, line } = inPlace.finding;
    if (!search.createPatch)
        return new change_refusal.Refusal(code, `${inPlace.message} Set create-patch to add an override to the overlay.`, { file, line });
    const message = `No override in ${own.directory} changes just ${change.label}. A replacement or a transformer may set it last.`;
    const fallback = code === 'inherited' ? new change_refusal.Refusal('no-effect', message, { file: own.file }) : inPlace;
    return (await addOverride(search)) ?? fallback;
}
/** The edit that makes an add, an insert or a remove: in a file of the overlay's own or, failing that, as an override. */
async function chooseReshaping(search) {
    const { overlay, change, prover, createPatch } = search;
    const candidates = [...change.inPlace(), ...(createPatch ? change.overrides() : [])];
    const refusals = await Promise.all(candidates.map((candidate) => inheritedRefusal(search, candidate)));
    const made = await prover.first(candidates.filter((_, at) => !refusals[at]));
    if (made && 'proof' in made)
        return made;
    const { directory, file } = overlay.own;
    const none = new change_refusal.Refusal('no-effect', `No edit in ${directory} changes just ${change.label}.`, { file });
    const inherited = refusals.find(Boolean);
    if (createPatch)
        return made?.refusal ?? inherited ?? none;
    const { message, finding } = inherited ?? made?.refusal ?? none;
    const place = { file: finding.file, line: finding.line };
    return new change_refusal.Refusal(finding.code, `${message} Set create-patch to add an override to the overlay.`, place);
}
async function editDecidingLayer(search) {
    const { overlay, change, prover } = search;
    const found = await prover.first((0,in_place.inPlaceEdits)(overlay, change), true);
    if (!found) {
        const message = `No layer of ${overlay.own.directory} has a field that decides ${change.label}. A chart, a replacement or a transformer may set it.`;
        return new change_refusal.Refusal('no-effect', message, { file: overlay.own.file });
    }
    if ('refusal' in found && !found.decides)
        return found.refusal;
    return (await inheritedRefusal(search, found.candidate)) ?? ('refusal' in found ? found.refusal : found);
}
/**
 * For an image whose parts come from several layers. An entry of `images` finds it by the name that the layers below
 * give it, so all changed parts go into one entry, unless a shared layer supplies one of them.
 */
async function editSplitImage(search) {
    const { overlay, change: { image }, prover, } = search;
    if (!image)
        return undefined;
    const own = [];
    for (const { kustomization } of overlay.layers) {
        for (const entry of (0,kustomize_images.entriesProducing)(kustomization.node, image.before)) {
            const update = (0,overlay_images.updatingEntry)(kustomization, entry, image);
            const refusal = await inheritedRefusal(search, update);
            if (!refusal)
                own.push((0,overlay_images.completingEntry)(kustomization, entry, image));
            else if (await prover.run(update))
                return refusal;
        }
    }
    const made = await prover.first(own);
    return made && 'proof' in made ? made : undefined;
}
/** Undefined when no override changes the field at all. */
async function addOverride(search) {
    const possible = (0,overrides.overrides)(search.overlay, search.change);
    const refusals = await Promise.all(possible.map((candidate) => inheritedRefusal(search, candidate)));
    const own = possible.filter((_, at) => !refusals[at]);
    if (own.length === 0)
        return refusals.at(-1);
    const made = await search.prover.first(own);
    return !made || 'proof' in made ? made : made.decides ? made.refusal : undefined;
}
/** Why a file is not this overlay's to edit, if it is not. */
async function inheritedRefusal(search, { file, line }) {
    const { overlay, change, workspace, graph } = search;
    const others = (0,phrases.listSome)((0,sharing.otherTargets)(await graph(), overlay.own.directory, file), 20);
    if (others === '' && workspace.includes(file))
        return undefined;
    const origin = workspace.includes(file)
        ? `${workspace.relative(file)}, which other targets share: ${others}. To change it for all, name that file in file instead of overlay`
        : `${file}, which is outside the working directory or paths${others && `, and which other targets share: ${others}`}`;
    return new change_refusal.Refusal('inherited', `${change.label} comes from ${origin}.`, { file, line });
}

// EXTERNAL MODULE: ./src/change/overlay/copies.ts
var copies = __webpack_require__("./src/change/overlay/copies.ts");
// EXTERNAL MODULE: ./src/change/overlay/deployed-check.ts + 1 modules
var deployed_check = __webpack_require__("./src/change/overlay/deployed-check.ts");
// EXTERNAL MODULE: ./src/change/overlay/effect.ts
var effect = __webpack_require__("./src/change/overlay/effect.ts");
// EXTERNAL MODULE: ./src/change/overlay/helm-values.ts
var helm_values = __webpack_require__("./src/change/overlay/helm-values.ts");
// EXTERNAL MODULE: ./src/change/overlay/locate.ts
var locate = __webpack_require__("./src/change/overlay/locate.ts");
// EXTERNAL MODULE: ./src/change/overlay/prover.ts
var overlay_prover = __webpack_require__("./src/change/overlay/prover.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/json-patch.ts
var json_patch = __webpack_require__("./src/tools/kustomize/json-patch.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/kustomization.ts
var kustomize_kustomization = __webpack_require__("./src/tools/kustomize/kustomization.ts");
// EXTERNAL MODULE: ./src/yaml/equality.ts
var equality = __webpack_require__("./src/yaml/equality.ts");
// EXTERNAL MODULE: ./src/yaml/insert.ts
var insert = __webpack_require__("./src/yaml/insert.ts");
// EXTERNAL MODULE: ./src/yaml/splice.ts
var splice = __webpack_require__("./src/yaml/splice.ts");
// EXTERNAL MODULE: ./src/change/document-edits.ts
var document_edits = __webpack_require__("./src/change/document-edits.ts");
// EXTERNAL MODULE: ./src/change/embedded.ts
var embedded = __webpack_require__("./src/change/embedded.ts");
// EXTERNAL MODULE: ./src/change/insert-field.ts
var insert_field = __webpack_require__("./src/change/insert-field.ts");
// EXTERNAL MODULE: ./src/change/shape-changes.ts
var shape_changes = __webpack_require__("./src/change/shape-changes.ts");
// EXTERNAL MODULE: ./src/change/overlay/candidate.ts
var candidate = __webpack_require__("./src/change/overlay/candidate.ts");
// EXTERNAL MODULE: ./src/change/overlay/generators.ts
var generators = __webpack_require__("./src/change/overlay/generators.ts");
// EXTERNAL MODULE: ./src/change/overlay/overlay.ts
var overlay_overlay = __webpack_require__("./src/change/overlay/overlay.ts");
// EXTERNAL MODULE: ./src/change/overlay/patches.ts
var patches = __webpack_require__("./src/change/overlay/patches.ts");
// EXTERNAL MODULE: ./src/change/overlay/rendered-change.ts
var rendered_change = __webpack_require__("./src/change/overlay/rendered-change.ts");
;// CONCATENATED MODULE: ./src/change/overlay/reshaping.ts
// What an add, an insert or a remove is to do to an overlay's output, and the edits that may do it.





















/** Makes one change in one document, as a direct edit does. Throws `Refusal`. */
function reshaped(given, change) {
    // A list remembers what was inserted into it, so each trial has nodes of its own.
    const source = new change_source.SourceFile(given.source.file, given.source.text);
    const document = source.document(given.document);
    const node = (0,resource_id.resourcesIn)(document.root).find(({ start }) => start === given.node.start) ?? given.node;
    const subject = { source, document, node };
    const edits = new document_edits.DocumentEdits(subject);
    const destination = (0,embedded.destinationOf)({ edits, subject, from: undefined, path: change.path }, change.op === 'insert');
    const { way, make } = (0,shape_changes.locateShape)(change, destination, (0,resource_id.resourceId)(subject.node)?.kind);
    make();
    const { splices, root } = edits.rewrite();
    return { text: (0,splice.applySplices)(subject.source.text, splices), root, way };
}
/** A change to the shape of a rendered resource. The constructor throws `Refusal` if it does not fit that resource. */
class Reshaping {
    change;
    rendered;
    overlay;
    output;
    label;
    wanted;
    /** As far as the path exists, and the rest of it. */
    position;
    missing;
    patchPath;
    constructor(change, rendered, overlay, output, label) {
        this.change = change;
        this.rendered = rendered;
        this.overlay = overlay;
        this.output = output;
        this.label = label;
        this.wanted = reshaped(rendered.resource, change);
        ({ position: this.position, missing: this.missing } = (0,change_field.follow)(rendered.resource, change.path));
        this.patchPath = [...(0,rendered_change.patchPathOf)(rendered.resource, this.position), ...this.missing];
    }
    /** Edits to the documents that have a place for the change, the overlay's own first. */
    inPlace() {
        const { change, overlay, rendered, patchPath } = this;
        const inManifest = (subject) => {
            const [made] = [patchPath, change.path].flatMap((path) => editing(subject, { ...change, path }));
            return made ? [made] : [];
        };
        const inPatch = (patch) => {
            if (patch.node.type === 'list')
                return this.withoutOperation(patch);
            return (0,resource_id.resourceId)(patch.node)?.kind === rendered.id.kind ? inManifest(patch) : [];
        };
        const key = change.op === 'remove' ? this.dataKey() : undefined;
        return overlay.layers.flatMap((layer) => {
            const { kustomization } = layer;
            const generators = (0,kustomize_kustomization.generatorsOf)(kustomization.node).filter(({ kind, name }) => kind === rendered.id.kind && rendered.names.has(name));
            const literals = generators.flatMap((generator) => generator.literals);
            return [
                ...(layer === overlay.own && generators.length > 0 ? this.newLiteral() : []),
                ...literals
                    .filter((item) => key !== undefined && (0,yaml_node.textOf)(item)?.startsWith(`${key}=`))
                    .flatMap((item) => editing(kustomization, { op: 'remove', path: (0,candidate.pathTo)(kustomization.node, item) })),
                ...overlay
                    .documents(layer, 'resource', rendered.id.kind)
                    .filter((manifest) => (0,overlay_overlay.isAbout)(manifest, rendered))
                    .flatMap(inManifest),
                ...overlay.documents(layer, 'file').flatMap(inPatch),
                ...(0,patches.inInlinePatches)(kustomization, inPatch),
            ];
        });
    }
    /** Ways to add an override to the overlay, the smallest first. */
    overrides() {
        const { change, overlay, rendered, patchPath } = this;
        const extend = (patch) => {
            if (change.op === 'remove' || !(0,overlay_overlay.isAbout)(patch, rendered))
                return [];
            const action = change.op === 'add' ? 'add' : 'append';
            return [(0,candidate.applying)(patch, () => ({ action, at: patchPath, value: change.value }))];
        };
        return [
            ...this.newLiteral(),
            ...overlay.documents(overlay.own, 'file').flatMap(extend),
            ...(0,patches.inInlinePatches)(overlay.own.kustomization, extend),
            ...(0,patches.newPatches)(overlay, rendered, this.operation()),
        ];
    }
    /** Accepts a build that differs from the one before in just the change. Undefined for one that is the same. */
    judge(built, { file }) {
        const { output, overlay, rendered } = this;
        if (built.manifests === output.manifests)
            return undefined;
        const own = built.documents.find(({ node }) => (0,effect.identityOf)(node) === (0,effect.identityOf)(rendered.resource.node));
        const node = (own && this.wantedWhereMerged(own)) ?? this.wanted.root;
        const wanted = output.documents.map((subject) => (subject === rendered.resource ? { ...subject, node } : subject));
        const others = (0,effect.departures)(wanted, overlay.identify(built.documents));
        if (others.length === 0)
            return true;
        return new change_refusal.Refusal('no-effect', `An edit to ${this.label} in ${file} would render otherwise at ${(0,phrases.listSome)(others)}.`);
    }
    /** Kustomize puts the elements of a merge patch first. That will do where their order means nothing. */
    wantedWhereMerged(built) {
        const { change, position, rendered } = this;
        if (change.op !== 'insert' || change.before || !UNORDERED.includes(String(position.pointer.at(-1))))
            return;
        if ((0,insert.flowText)(change.value, 'json').includes('$('))
            return;
        try {
            const items = (0,yaml_node.itemsOf)((0,change_field.follow)(built, change.path).position.node);
            const index = (0,yaml_node.itemsOf)(position.node).findIndex((item, at) => !(0,equality.sameValue)(item, items[at]));
            return index === -1
                ? undefined
                : reshaped(rendered.resource, { ...change, before: { type: 'index', index } }).root;
        }
        catch (error) {
            return void (0,change_refusal.asRefusal)(error);
        }
    }
    operation() {
        const { change, missing, patchPath: path, rendered } = this;
        const at = stepsOf(this.position);
        if (change.op === 'remove')
            return { action: 'remove', at, path };
        // A JSON patch makes no parents.
        const [first, rest] = [missing.slice(0, 1), missing.slice(1)];
        if (change.op === 'add') {
            const value = (0,insert_field.nest)(rest, change.value);
            return { action: 'add', at: [...at, ...first], path: path.slice(0, at.length + 1), value };
        }
        if (!change.before)
            return { action: 'append', at, path: [...path, { type: 'index', index: 0 }], value: change.value };
        const next = (0,change_field.follow)(rendered.resource, [...change.path, change.before]).position;
        return { action: 'add', at: stepsOf(next), path: (0,rendered_change.patchPathOf)(rendered.resource, next), value: change.value };
    }
    dataKey() {
        const [top, key, deeper] = this.change.path;
        return top?.type === 'key' && top.key === 'data' && key?.type === 'key' && !deeper ? key.key : undefined;
    }
    newLiteral() {
        const { change, overlay, rendered } = this;
        const key = this.dataKey();
        if (key === undefined || change.op !== 'add' || !('text' in change.value))
            return [];
        const text = Buffer.from(change.value.text, rendered.id.kind === 'Secret' ? 'base64' : 'utf8').toString();
        return (0,generators.newLiteral)(overlay, rendered, { key, text });
    }
    /** What a JSON patch adds is removed with its operation. */
    withoutOperation(patch) {
        const { pointer } = this.position;
        return (0,json_patch.operationsOf)(patch.node).flatMap(({ op, path = [] }, index) => {
            const leadsThere = pointer.every((step, at) => typeof step === 'number' ? (0,json_patch.isListStep)(path[at] ?? '') : step === path[at]);
            const isOwn = this.change.op === 'remove' && op === 'add' && path.length === pointer.length && leadsThere;
            return isOwn ? editing(patch, { op: 'remove', path: [{ type: 'index', index }] }) : [];
        });
    }
}
const UNORDERED = ['env', 'ports', 'volumes', 'volumeMounts', 'imagePullSecrets', 'topologySpreadConstraints'];
function stepsOf({ pointer }) {
    return pointer.map((step) => typeof step === 'number' ? { type: 'index', index: step } : { type: 'key', key: step });
}
/** Nothing where the document has no place for the change. */
function editing(subject, change) {
    const { source, node } = subject;
    const place = { file: source.file, line: source.lineAt(node.start), marksSecret: false };
    try {
        const { text } = reshaped(subject, change);
        return [{ ...place, apply: () => text }];
    }
    catch (error) {
        const refusal = (0,change_refusal.asRefusal)(error);
        const apply = () => {
            throw refusal;
        };
        return ['field-not-found', 'field-exists', 'stale-value'].includes(refusal.finding.code)
            ? []
            : [{ ...place, apply }];
    }
}

// EXTERNAL MODULE: ./src/change/overlay/shadowing.ts
var shadowing = __webpack_require__("./src/change/overlay/shadowing.ts");
// EXTERNAL MODULE: ./src/secrets/file-uses.ts
var file_uses = __webpack_require__("./src/secrets/file-uses.ts");
// EXTERNAL MODULE: ./src/text/lines.ts
var text_lines = __webpack_require__("./src/text/lines.ts");
// EXTERNAL MODULE: ./src/yaml/parse.ts + 4 modules
var parse = __webpack_require__("./src/yaml/parse.ts");
// EXTERNAL MODULE: ./src/yaml/set-scalar.ts + 2 modules
var set_scalar = __webpack_require__("./src/yaml/set-scalar.ts");
// EXTERNAL MODULE: ./src/change/operation.ts
var operation = __webpack_require__("./src/change/operation.ts");
;// CONCATENATED MODULE: ./src/change/overlay/values-override.ts

















/** Adds a value that a values file inherits. Undefined if every release has the new one already. Throws `Refusal`. */
async function overrideValue(change, { tree, graph, policy, warn }) {
    const { file, expected } = change;
    const inherited = await (0,helm_values.inheritedValues)(file, change.path, tree, graph);
    const [first] = inherited;
    if (!first)
        throw new change_refusal.Refusal('field-not-found', `${file} inherits no ${(0,field_path.formatFieldPath)(change.path)}.`, { file });
    const path = (0,field_path.formatFieldPath)(change.path);
    const place = { file, path };
    const value = (0,set_scalar.valueOnceWritten)(first.scalar, change.value);
    const isSecretFile = (0,file_uses.secretFileTest)(tree);
    let secret = await isSecretFile(file);
    for (const { subject, scalar } of inherited) {
        const { source, document } = subject;
        secret ||= (await isSecretFile(source.file)) || source.isSecret(document, scalar, value.text, expected?.text ?? '');
    }
    policy.check({ file, path: change.path, value }, place);
    for (const { scalar } of inherited) {
        const way = { node: scalar, path: change.path, fullPath: change.path };
        (0,judge.checkString)(policy, file, way, value, ({ fullPath }) => ({ path: fullPath }));
        (0,encrypted.checkStaysEncrypted)((0,literal.literalOf)(scalar), value, place);
        (0,expectation.checkExpected)((0,literal.literalOf)(scalar), expected, secret, place);
    }
    if (inherited.every(({ scalar }) => (0,set_scalar.holds)(scalar, value)))
        return undefined;
    warn(await (0,helm_values.checkValues)(file, [{ path: change.path, before: undefined, after: (0,yaml_node.stringNode)(value.text) }], graph));
    const old = String(await tree.read(file));
    const [subject] = (0,change_source.subjectsIn)(new change_source.SourceFile(file, old)).filter(({ node }) => node.start < node.end);
    const lines = (0,insert.blockLines)((0,insert_field.nest)(change.path, value), { syntax: 'block', listIndent: 2 });
    const text = subject
        ? (0,operation.applyOperations)(subject, [{ action: 'add', at: change.path, value }])
        : old + [...(/(^\ufeff?|\n)$/.test(old) ? [] : ['']), ...lines, ''].join((0,text_lines.lineBreakOf)(old));
    if ((0,parse.parseDocuments)(text).some(({ problem }) => problem))
        throw new change_refusal.Refusal('invalid-yaml', `${file} is written so that nothing can be added to it.`, place);
    const warning = (0,types.typeChange)(first.subject.node, { scalar: first.scalar, pointer: [] }, value, () => place);
    return {
        text,
        field: { ...place, resource: undefined, before: (0,literal.literalOf)(first.scalar), after: value, secret, warning },
    };
}

;// CONCATENATED MODULE: ./src/change/overlay/editor.ts





























/** Finds a resource, whatever fields it has. */
const ANY_FIELD = { op: 'set', path: [{ type: 'key', key: 'kind' }], value: literal.NULL, expected: undefined };
/** Changes what overlays render, one change after another, each proved by a build before and after. It writes nothing. */
class OverlayEditor {
    options;
    builds;
    changed;
    claimed = new Set();
    original;
    disk;
    tree;
    constructor(options) {
        this.options = options;
        const { workspace, build, edited } = options;
        this.builds = new builds.Builds(build);
        this.changed = new Map(edited.map((file) => [file.path, file]));
        this.disk = (0,steady_tree.steadyTree)(workspace.tree);
        this.original = new edited_tree.EditedTree(this.disk);
        const contents = new Map(edited.map(({ path, after }) => [path, Buffer.from(after ?? '')]));
        this.tree = edited.length === 0 ? this.original : new edited_tree.EditedTree(this.disk, contents);
    }
    /** All edited files, those that it started from too. */
    files() {
        return [...this.changed.values()];
    }
    /** Undefined when the field already has the value. Throws `Refusal`. */
    async add(request, given) {
        const { workspace, policy } = this.options;
        const directory = workspace.confine(given, (await (0,symlinks.followSymlinks)(workspace.tree, given)).path);
        const { overlay, output, change } = await (0,locate.locate)(request, directory, {
            ...this.options,
            builds: this.builds,
            tree: this.tree,
        });
        const { id, field, current, secret } = change;
        const path = (0,field_path.formatFieldPath)(field.path);
        if (!(await this.claim(directory, output.documents, change)))
            throw new change_refusal.Refusal('invalid-change', `Two changes set ${change.label} in ${directory}. Keep one.`, { path });
        const place = { file: overlay.own.file, path };
        (0,encrypted.checkStaysEncrypted)(current, change.wanted, place);
        (0,expectation.checkExpected)(current, change.expected, secret, place);
        if ((0,effect.isWanted)(current, change)) {
            await this.check(overlay, change, this.tree, current);
            return undefined;
        }
        const prover = new overlay_prover.Prover(this.builds, this.tree, directory, (0,effect.onlyChanging)(output.documents, change), secret);
        const choice = await chooseEdit({ ...this.options, overlay, change, prover });
        if (choice instanceof change_refusal.Refusal)
            throw choice.at({ path });
        const { candidate, tree, proof: value } = choice;
        const { file, line } = candidate;
        (0,judge.checkScalar)(policy, { file, root: change.resource.node }, field, value, { file, line, path });
        const built = await this.builds.of(tree, directory);
        const edited = 'documents' in built
            ? built.documents.find(({ node }) => (0,effect.identityOf)(node) === (0,effect.identityOf)(change.resource.node))
            : undefined;
        if (edited)
            this.checkRenaming(change, edited, { file, line, path });
        for (const check of [unions.checkUnions, types.checkTypes])
            check(change.resource.node, edited?.node, () => ({ file, line, path }));
        await this.check(overlay, change, tree, value);
        await this.keep(tree, file, secret && !candidate.marksSecret);
        const resource = (0,resource_id.describeResource)({ ...id, name: request.name });
        const warning = (0,types.typeChange)(change.resource.node, field, value, () => ({ file, line, path }));
        return { file, resource, path, before: current, after: value, secret, warning };
    }
    /** An add, an insert or a remove. The build must show what a direct edit would make of the rendered resource. */
    async reshape(request, given) {
        const { workspace, policy, graph, warn } = this.options;
        const { builds, tree: before } = this;
        const directory = workspace.confine(given, (await (0,symlinks.followSymlinks)(workspace.tree, given)).path);
        const { overlay, output, change: rendered, } = await (0,locate.locate)({ ...request, ...ANY_FIELD }, directory, { workspace, graph, builds, tree: before });
        const { resource, id, names } = rendered;
        const path = (0,field_path.formatFieldPath)(request.path);
        let place = { file: overlay.own.file, line: undefined, path };
        try {
            const change = new Reshaping(request, rendered, overlay, output, `${path} of ${(0,resource_id.describeResource)(id)}`);
            const { root, way } = change.wanted;
            for (const check of [unions.checkUnions, types.checkTypes])
                check(resource.node, root, () => place);
            // A failed build may quote the new value, of which it is not yet known whether it is a secret.
            const prover = new overlay_prover.Prover(builds, before, directory, (built, candidate) => change.judge(built, candidate), true);
            const choice = await chooseReshaping({ ...this.options, overlay, change, prover });
            const { file, line } = choice instanceof change_refusal.Refusal ? choice.finding : choice.candidate;
            place = { file, line, path };
            if (choice instanceof change_refusal.Refusal)
                throw choice;
            const { candidate, tree } = choice;
            const source = new change_source.SourceFile(candidate.file, resource.source.text);
            // Policy and masking see the rendered resource, as if it stood in the edited file.
            const direct = new direct_edits.DirectEdits(policy, this.disk);
            const edits = await direct.add(request, { ...resource, source });
            await direct.files();
            const leaves = (0,change_leaves.leavesOf)(way).filter(({ node }) => node.type === 'scalar');
            const secret = edits.some((edit) => edit.secret) || leaves.some(({ node }) => (0,copies.holdsCopy)(output, node));
            const fields = leaves.map(({ node, fullPath }) => {
                const [old, next] = request.op === 'remove' ? [(0,yaml_node.textOf)(node)] : [undefined, (0,yaml_node.textOf)(node)];
                return { resource: resource.node, names, path: fullPath, before: old, after: next, secret };
            });
            place = { path };
            warn(await (0,deployed_check.checkDeployed)({ directory, before, after: tree, fields }, builds, await graph()));
            await this.keep(tree, candidate.file, secret);
            return edits.map((edit) => ({ ...edit, secret, resource: (0,resource_id.describeResource)({ ...id, name: request.name }) }));
        }
        catch (error) {
            // A line of the rendered output means nothing to the user.
            throw (0,change_refusal.asRefusal)(error).at(place);
        }
    }
    /** Whether the change's file is a values file that inherits the field. */
    async inherits({ file, path }) {
        return file !== undefined && (await (0,helm_values.inheritedValues)(file, path, this.tree, await this.options.graph())).length > 0;
    }
    /** Overrides the Helm value that a change `inherits`. Throws `Refusal`. */
    async override({ file = '', ...change }) {
        const { policy, warn, graph } = this.options;
        const made = await overrideValue({ ...change, file }, { policy, warn, tree: this.tree, graph: await graph() });
        if (made)
            await this.keep(this.tree.with(file, made.text), file, made.field.secret);
        return made?.field;
    }
    /** Throws `Refusal` if the new value takes an element into or out of a rule of `deny`, or makes it a duplicate. */
    checkRenaming({ resource, field, id }, edited, place) {
        const { policy } = this.options;
        const { file } = place;
        const list = (0,duplicates.listKeyedBy)(field.parent, field.path);
        try {
            if (policy.hasDenials)
                (0,judge.checkRenames)(policy, file, resource.node, edited.node);
            if (list)
                new duplicates.ListKeys(list, { file, kind: id.kind }).checkEdited((0,change_field.follow)(edited, list.path).position.node);
        }
        catch (error) {
            throw (0,change_refusal.asRefusal)(error).at(place);
        }
    }
    async keep(tree, path, isSecret) {
        const known = this.changed.get(path);
        const before = known?.before ?? String(await this.disk.read(path));
        this.changed.set(path, { path, before, after: String(await tree.read(path)), secret: known?.secret || isSecret });
        this.tree = tree;
    }
    /** Throws `Refusal` if the new value hides a marked line, or reaches no deployment. */
    async check(overlay, change, after, value) {
        const { resource, names, patchPath: path, current, secret } = change;
        const fields = [{ resource: resource.node, names, path, before: current.text, after: value.text, secret }];
        const made = { directory: overlay.own.directory, before: this.tree, after, fields };
        if (after !== this.tree)
            await (0,shadowing.checkNotShadowing)(made, overlay, this.builds);
        this.options.warn(await (0,deployed_check.checkDeployed)(made, this.builds, await this.options.graph()));
    }
    /** False if another change of the batch sets the same rendered field, by whatever route. */
    async claim(directory, rendered, change) {
        const key = JSON.stringify([directory, (0,effect.identityOf)(change.resource.node), change.field.pointer]);
        const original = await this.builds.of(this.original, directory);
        const isTaken = this.claimed.has(key) || ('documents' in original && (0,effect.effectOf)(original.documents, rendered, change).touched);
        this.claimed.add(key);
        return !isTaken;
    }
}


/***/ }),

/***/ "./src/change/overlay/effect.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   departures: () => (/* binding */ departures),
/* harmony export */   effectOf: () => (/* binding */ effectOf),
/* harmony export */   identityOf: () => (/* binding */ identityOf),
/* harmony export */   isWanted: () => (/* binding */ isWanted),
/* harmony export */   onlyChanging: () => (/* binding */ onlyChanging)
/* harmony export */ });
/* harmony import */ var _kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/kubernetes/resource-id.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _tools_kustomize_precedence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/kustomize/precedence.ts");
/* harmony import */ var _yaml_differences_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/differences.ts");
/* harmony import */ var _yaml_equality_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/equality.ts");
/* harmony import */ var _yaml_field_path_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/field-path.ts");
/* harmony import */ var _yaml_literal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/literal.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _yaml_scalar_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/yaml/scalar-value.ts");
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/change/refusal.ts");










/** Whether a rendered value is the wanted one. Kustomize respells numbers, and quotes keep a string a string. */
function isWanted(value, { current, wanted, secret }) {
    if (value.type === 'number' && wanted.type === 'number')
        return (0,_yaml_literal_js__WEBPACK_IMPORTED_MODULE_4__.sameNumber)(value.text, wanted.text);
    if (value.type !== 'string' || wanted.type === 'null')
        return (0,_yaml_literal_js__WEBPACK_IMPORTED_MODULE_4__.sameLiteral)(value, wanted);
    // Long base 64 is wrapped.
    const isSameText = value.text === wanted.text || (secret && value.text.replaceAll('\n', '') === wanted.text);
    return isSameText && (wanted.type === 'string' || current.type === 'string');
}
/** A generator's new hash, in its name and wherever that is used, is no difference between two builds. */
function paired(before, after) {
    const [old, next] = [byIdentity(before), byIdentity(after)];
    const renamed = new Map([...old].map(([key, node]) => [(0,_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_7__.resourceId)(node)?.name, (0,_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_7__.resourceId)(next.get(key))?.name]));
    return { old, next, same: (a, b) => (0,_yaml_equality_js__WEBPACK_IMPORTED_MODULE_2__.sameScalar)(a, b) || (a.text !== b.text && renamed.get(a.text) === b.text) };
}
/**
 * Where a build is not as `wanted`. Kustomize may respell a number, wrap base 64, drop what is empty, and give a
 * reference the rendered name of its resource.
 */
function departures(wanted, built) {
    const { old, next, same } = paired(wanted, built.map(({ resource }) => resource));
    const isAlike = (a, b) => same(a, b) ||
        ((0,_yaml_scalar_value_js__WEBPACK_IMPORTED_MODULE_5__.scalarType)(a) === 'number' && (0,_yaml_scalar_value_js__WEBPACK_IMPORTED_MODULE_5__.scalarType)(b) === 'number' && (0,_yaml_literal_js__WEBPACK_IMPORTED_MODULE_4__.sameNumber)(a.text, b.text)) ||
        (/^([\w+/=]+\n)+$/.test(b.text) && !a.text.includes('\n') && b.text.replaceAll('\n', '') === a.text) ||
        (a.text !== b.text && built.some(({ id, names }) => id.name === b.text && names.has(a.text)));
    const isEmpty = (node) => !node || (node.type === 'scalar' ? (0,_yaml_scalar_value_js__WEBPACK_IMPORTED_MODULE_5__.isNull)(node) : (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_8__.entriesOf)(node).size + (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_8__.itemsOf)(node).length === 0);
    return [...new Set([...old.keys(), ...next.keys()])].flatMap((key) => (0,_yaml_differences_js__WEBPACK_IMPORTED_MODULE_1__.differences)(old.get(key), next.get(key), { sameScalar: isAlike })
        .filter(({ before, after }) => !before || !isEmpty(before) || !isEmpty(after))
        .map((difference) => describe(old.get(key) ?? next.get(key), difference)));
}
/** Compares two builds. */
function effectOf(before, after, change) {
    const { old, next, same } = paired(before, after);
    const own = identityOf(change.resource.node);
    const { pointer } = change.field;
    const others = [];
    let [touched, reached] = [false, undefined];
    for (const key of new Set([...old.keys(), ...next.keys()])) {
        for (const difference of (0,_yaml_differences_js__WEBPACK_IMPORTED_MODULE_1__.differences)(old.get(key), next.get(key), { sameScalar: same })) {
            const isOnTheWay = key === own && (0,_yaml_differences_js__WEBPACK_IMPORTED_MODULE_1__.startsWith)(pointer, difference.pointer);
            touched ||= isOnTheWay;
            if (!isOnTheWay || difference.pointer.length < pointer.length)
                others.push(describe(old.get(key) ?? next.get(key), difference));
            else if (difference.after?.type === 'scalar' && isWanted((0,_yaml_literal_js__WEBPACK_IMPORTED_MODULE_4__.literalOf)(difference.after), change))
                reached = (0,_yaml_literal_js__WEBPACK_IMPORTED_MODULE_4__.literalOf)(difference.after);
        }
    }
    return { touched, reached, others };
}
/** Accepts a build that differs from `before` in just the change's field, and gives the value that it has there. */
function onlyChanging(before, change) {
    return ({ documents }, { file }) => {
        const { touched, reached, others } = effectOf(before, documents, change);
        if (!touched || (reached && others.length === 0))
            return reached;
        const problem = others.length > 0 ? `would also change ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_9__.listSome)(others)}` : 'would not render as the new value';
        return new _refusal_js__WEBPACK_IMPORTED_MODULE_6__.Refusal('no-effect', `An edit to ${change.label} in ${file} ${problem}.`);
    };
}
function identityOf(node) {
    const id = (0,_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_7__.resourceId)(node);
    const isGenerated = id?.kind === 'ConfigMap' || id?.kind === 'Secret';
    return JSON.stringify([
        id?.group,
        id?.kind,
        id?.namespace,
        isGenerated ? id.name?.replace(_tools_kustomize_precedence_js__WEBPACK_IMPORTED_MODULE_0__.HASH_SUFFIX, '') : id?.name,
    ]);
}
/** Two resources whose names differ only by something like a hash are told apart by their order. */
function byIdentity(resources) {
    const nodes = new Map();
    for (const { node } of resources) {
        let key = identityOf(node);
        while (nodes.has(key))
            key += '+';
        nodes.set(key, node);
    }
    return nodes;
}
function describe(resource, { path }) {
    const id = (0,_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_7__.resourceId)(resource);
    return `${id ? (0,_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_7__.describeResource)(id) : 'a document'}${path.length > 0 ? ` ${(0,_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_3__.formatFieldPath)(path)}` : ''}`;
}


/***/ }),

/***/ "./src/change/overlay/generators.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   inGenerators: () => (/* binding */ inGenerators),
/* harmony export */   newLiteral: () => (/* binding */ newLiteral)
/* harmony export */ });
/* harmony import */ var _tools_kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/kustomize/kustomization.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _yaml_literal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/literal.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _candidate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/change/overlay/candidate.ts");





function generatorsFor({ kustomization }, { id, names }) {
    return (0,_tools_kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_0__.generatorsOf)(kustomization.node).filter(({ kind, name }) => kind === id.kind && names.has(name));
}
/** Kustomize drops one pair of quotes around a literal's value. Those that `old` had are kept. */
function literalFor({ key, text }, old = '') {
    const quoteOf = (value) => /^(["']).*\1$/s.exec(value)?.[1] ?? '';
    const quote = quoteOf(old.slice(key.length + 1)) || quoteOf(text);
    return `${key}=${quote}${text}${quote}`;
}
/** Edits to the literals and the lines of env files that set the entry in one layer. */
function inGenerators(overlay, layer, resource, entry) {
    const { kustomization, directory } = layer;
    return generatorsFor(layer, resource).flatMap(({ literals, envFiles }) => [
        ...literals
            .filter((item) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.textOf)(item)?.startsWith(`${entry.key}=`))
            .map((item) => (0,_candidate_js__WEBPACK_IMPORTED_MODULE_3__.setting)(kustomization, [[(0,_candidate_js__WEBPACK_IMPORTED_MODULE_3__.pathTo)(kustomization.node, item), (0,_yaml_literal_js__WEBPACK_IMPORTED_MODULE_2__.stringLiteral)(literalFor(entry, (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.textOf)(item)))]], item)),
        ...envFiles.flatMap((file) => inEnvFile(overlay.sources.get((0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.resolvePath)(directory, file)), entry)),
    ]);
}
/** A new literal in the overlay's own generator, or in a new one that merges into an inherited one. */
function newLiteral({ own, layers }, resource, entry) {
    const [generator] = layers.flatMap((layer) => generatorsFor(layer, resource));
    if (!generator)
        return [];
    const [{ kustomization }, literal] = [own, (0,_yaml_literal_js__WEBPACK_IMPORTED_MODULE_2__.stringLiteral)(literalFor(entry))];
    if (generatorsFor(own, resource).length > 0)
        return [(0,_candidate_js__WEBPACK_IMPORTED_MODULE_3__.appending)(kustomization, 'literals', literal, generator.node)];
    const [name, namespace, type] = ['name', 'namespace', 'type'].map((key) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.valueAt)(generator.node, key)));
    const merging = (0,_candidate_js__WEBPACK_IMPORTED_MODULE_3__.mapOf)({ name, namespace, type, behavior: 'merge', literals: [literal] });
    return [(0,_candidate_js__WEBPACK_IMPORTED_MODULE_3__.appending)(kustomization, _tools_kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_0__.GENERATOR_KEYS[generator.kind], merging)];
}
function inEnvFile(source, entry) {
    if (!source || /[\r\n]/.test(entry.text))
        return [];
    const { file, text } = source;
    const lines = [...text.matchAll(/^(\ufeff?[ \t]*([^=\s]+)=)[^\r\n]*/gm)].filter((line) => line[2] === entry.key);
    return lines.map(({ index, 0: line, 1: lead }) => ({
        file,
        line: source.lineAt(index),
        marksSecret: false,
        apply: () => text.slice(0, index) + lead + entry.text + text.slice(index + line.length),
    }));
}


/***/ }),

/***/ "./src/change/overlay/helm-values.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkValues: () => (/* binding */ checkValues),
/* harmony export */   inheritedValues: () => (/* binding */ inheritedValues)
/* harmony export */ });
/* harmony import */ var _kubernetes_members_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/kubernetes/members.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _yaml_field_path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/field-path.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _image_markers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/change/image-markers.ts");
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/change/source.ts");
/* harmony import */ var _deployed_check_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/change/overlay/deployed-check.ts");
/* harmony import */ var _overrider_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/change/overlay/overrider.ts");








function usesOf(file, graph) {
    return [...graph.deployments, ...graph.controllers.remote].flatMap((deployment) => {
        const release = deployment.source?.release;
        if (!release)
            return [];
        const { path, remote, defaultValueFiles, valueFiles = [] } = release;
        const files = [...(remote ? [] : (defaultValueFiles ?? [(0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_6__.childOf)(path, 'values.yaml')])), ...valueFiles];
        return files.includes(file) ? { deployment, release, files, at: files.lastIndexOf(file) } : [];
    });
}
/** For each release that takes `file`, the files that apply before it. A file beside a chart is taken to be for that. */
function earlierFiles(file, graph) {
    const chains = usesOf(file, graph).map(({ files, at }) => files.slice(0, at));
    const isBesideChart = chains.length === 0 && graph.tree.kind((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_6__.childOf)((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_6__.parentOf)(file), 'Chart.yaml'));
    return isBesideChart ? [[(0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_6__.childOf)((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_6__.parentOf)(file), 'values.yaml')]] : chains;
}
function keysOf(path) {
    return path.map((segment) => (segment.type === 'key' ? segment.key : ''));
}
/** What each release has at `path` before `file` applies. Those without a scalar there are left out. */
async function inheritedValues(file, path, tree, graph) {
    const found = [];
    for (const files of earlierFiles(file, graph)) {
        const sources = await Promise.all(files.map(async (at) => new _source_js__WEBPACK_IMPORTED_MODULE_3__.SourceFile(at, String((await tree.read(at)) ?? ''))));
        const subject = sources
            .flatMap((source) => (0,_source_js__WEBPACK_IMPORTED_MODULE_3__.subjectsIn)(source))
            .findLast(({ node }) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_7__.valueAt)(node, ...keysOf(path)));
        const scalar = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_7__.valueAt)(subject?.node, ...keysOf(path));
        if (subject && scalar?.type === 'scalar')
            found.push({ subject, scalar });
    }
    return found;
}
/** Warns where some releases override a field of `file`. Throws `Refusal` where all do, or it would hide a marked line. */
async function checkValues(file, fields, graph) {
    const releases = usesOf(file, graph);
    const earlier = new Set(earlierFiles(file, graph).flat());
    const read = async (path) => String((await graph.tree.read(path)) ?? '');
    const findings = [];
    for (const { path, before, after } of fields) {
        const keys = keysOf(path);
        const nodeIn = (text) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_7__.valueAt)((0,_kubernetes_members_js__WEBPACK_IMPORTED_MODULE_0__.readRoots)(text)?.[0], ...keys);
        for (const other of before ? [] : earlier) {
            const text = await read(other);
            const node = nodeIn(text);
            const marker = node && (0,_image_markers_js__WEBPACK_IMPORTED_MODULE_2__.imageMarkersIn)(other, text).find(({ end }) => node.start <= end && end <= node.end);
            if (marker)
                throw (0,_image_markers_js__WEBPACK_IMPORTED_MODULE_2__.shadowRefusal)(marker, file);
        }
        const overriders = [];
        for (const { deployment, release, files, at } of releases) {
            const later = [...(await Promise.all(files.slice(at + 1).map(read))), release.values ?? ''];
            const value = release.parameters?.findLast(({ name }) => name === keys.join('.'))?.value ??
                (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_7__.textOf)(later.map(nodeIn).findLast(Boolean));
            if (value !== undefined && value !== (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_7__.textOf)(after))
                overriders.push(await (0,_overrider_js__WEBPACK_IMPORTED_MODULE_5__.overriderOf)(deployment, { path, value }, graph));
        }
        const label = (0,_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_1__.formatFieldPath)(path);
        findings.push(...(0,_deployed_check_js__WEBPACK_IMPORTED_MODULE_4__.judgeOverriders)(label, label, overriders, releases.length));
    }
    return findings;
}


/***/ }),

/***/ "./src/change/overlay/images.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   completingEntry: () => (/* binding */ completingEntry),
/* harmony export */   updatingEntry: () => (/* binding */ updatingEntry)
/* harmony export */ });
/* harmony import */ var _tools_kustomize_images_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/kustomize/images.ts");
/* harmony import */ var _yaml_literal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/literal.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _operation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/change/operation.ts");
/* harmony import */ var _candidate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/change/overlay/candidate.ts");





/** Sets those of the changed parts that an entry of `images` has. */
function updatingEntry(kustomization, entry, image) {
    const values = (0,_tools_kustomize_images_js__WEBPACK_IMPORTED_MODULE_0__.changedParts)(image)
        .filter(([key]) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.valueAt)(entry, key))
        .map(([key, text]) => [(0,_candidate_js__WEBPACK_IMPORTED_MODULE_3__.pathTo)(kustomization.node, entry, key), (0,_yaml_literal_js__WEBPACK_IMPORTED_MODULE_1__.stringLiteral)(text)]);
    return (0,_candidate_js__WEBPACK_IMPORTED_MODULE_3__.setting)(kustomization, values, entry);
}
/** Like `updatingEntry`, and adds the parts that the entry lacks. */
function completingEntry(kustomization, entry, image) {
    const operations = [
        ...(0,_tools_kustomize_images_js__WEBPACK_IMPORTED_MODULE_0__.changedParts)(image).filter(([key]) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.valueAt)(entry, key)),
        ...(0,_tools_kustomize_images_js__WEBPACK_IMPORTED_MODULE_0__.requiredParts)(image).filter(([key]) => !(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.valueAt)(entry, key)),
    ].map(([key, text]) => ({
        action: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.valueAt)(entry, key) ? 'set' : 'add',
        at: (0,_candidate_js__WEBPACK_IMPORTED_MODULE_3__.pathTo)(kustomization.node, entry, key),
        value: (0,_yaml_literal_js__WEBPACK_IMPORTED_MODULE_1__.stringLiteral)(text),
    }));
    return { ...updatingEntry(kustomization, entry, image), apply: () => (0,_operation_js__WEBPACK_IMPORTED_MODULE_2__.applyOperations)(kustomization, operations) };
}


/***/ }),

/***/ "./src/change/overlay/in-place.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   inPlaceEdits: () => (/* binding */ inPlaceEdits)
/* harmony export */ });
/* harmony import */ var _tools_kustomize_images_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/kustomize/images.ts");
/* harmony import */ var _tools_kustomize_json_patch_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__("./src/tools/kustomize/json-patch.ts");
/* harmony import */ var _tools_kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/kustomize/kustomization.ts");
/* harmony import */ var _tools_kustomize_precedence_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/kustomize/precedence.ts");
/* harmony import */ var _yaml_literal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/literal.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _field_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/change/field.ts");
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/change/refusal.ts");
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/change/source.ts");
/* harmony import */ var _candidate_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/change/overlay/candidate.ts");
/* harmony import */ var _generators_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/change/overlay/generators.ts");
/* harmony import */ var _images_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("./src/change/overlay/images.ts");
/* harmony import */ var _overlay_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__("./src/change/overlay/overlay.ts");
// The places that may decide a rendered value. The search is generous, since a build settles which one does.













/** Each guess by value costs a build. */
const MOST_GUESSES = 12;
/** Edits to the values that the layers already have, in the order of precedence. Guesses by value come last. */
function inPlaceEdits(overlay, change) {
    const known = overlay.layers.flatMap((layer) => (0,_tools_kustomize_precedence_js__WEBPACK_IMPORTED_MODULE_2__.settersOf)(layer, layer.kustomization.node).flatMap((setter) => inSetter(overlay, layer, setter, change)));
    const places = new Set(known.map(({ file, line }) => `${file}:${line}`));
    const guesses = overlay.layers
        .flatMap((layer) => [
        layer.kustomization,
        ...overlay.documents(layer, 'config'),
        ...overlay.documents(layer, 'file'),
    ])
        .flatMap((subject) => byValue(subject, change))
        .filter(({ file, line }) => !places.has(`${file}:${line}`));
    return [...known, ...guesses.slice(0, MOST_GUESSES)];
}
function inSetter(overlay, layer, setter, change) {
    const { kustomization } = layer;
    const { image, data, wanted } = change;
    switch (setter.type) {
        case 'images':
            if (!image)
                return [];
            return (0,_tools_kustomize_images_js__WEBPACK_IMPORTED_MODULE_0__.entriesProducing)(kustomization.node, image.before)
                .filter((entry) => (0,_tools_kustomize_images_js__WEBPACK_IMPORTED_MODULE_0__.changedParts)(image).every(([key]) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_11__.valueAt)(entry, key)))
                .map((entry) => (0,_images_js__WEBPACK_IMPORTED_MODULE_9__.updatingEntry)(kustomization, entry, image));
        case 'replicas':
            return (0,_tools_kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.replicasOf)(kustomization.node)
                .filter(({ name }) => change.isReplicas && change.names.has(name))
                .flatMap(({ node }) => at(kustomization, (0,_candidate_js__WEBPACK_IMPORTED_MODULE_7__.pathTo)(kustomization.node, node, 'count'), change));
        case 'inline-patch':
            return (0,_candidate_js__WEBPACK_IMPORTED_MODULE_7__.inString)(kustomization, setter.text, (patch) => inPatch(patch, change));
        case 'patch':
            return (0,_source_js__WEBPACK_IMPORTED_MODULE_6__.subjectsIn)(overlay.sources.get(setter.file)).flatMap((patch) => inPatch(patch, change));
        case 'generators':
            return data && wanted.type !== 'null' ? (0,_generators_js__WEBPACK_IMPORTED_MODULE_8__.inGenerators)(overlay, layer, change, data) : [];
        case 'resource':
            return (0,_source_js__WEBPACK_IMPORTED_MODULE_6__.subjectsIn)(overlay.sources.get(setter.file), change.id.kind)
                .filter((manifest) => (0,_overlay_js__WEBPACK_IMPORTED_MODULE_10__.isAbout)(manifest, change))
                .flatMap((manifest) => inManifest(manifest, change));
    }
}
/** A patch that has a `target` may carry any kind and name, so neither is asked for. */
function inPatch(patch, change) {
    if (patch.node.type !== 'list')
        return inManifest(patch, change);
    const { pointer } = change.field;
    return (0,_tools_kustomize_json_patch_js__WEBPACK_IMPORTED_MODULE_12__.operationsOf)(patch.node)
        .flatMap(({ op, path = [] }, index) => {
        // Other patches may have moved an element, so any position will do.
        const leadsThere = path.every((step, depth) => typeof pointer[depth] === 'number' ? (0,_tools_kustomize_json_patch_js__WEBPACK_IMPORTED_MODULE_12__.isListStep)(step) : step === pointer[depth]);
        if (!leadsThere || (op !== 'add' && op !== 'replace'))
            return [];
        return at(patch, [{ type: 'index', index }, { type: 'key', key: 'value' }, ...change.patchPath.slice(path.length)], change);
    })
        .reverse();
}
function inManifest(subject, change) {
    const found = at(subject, change.patchPath, change);
    return found.length > 0 ? found : at(subject, change.field.path, change);
}
/** The edit to the scalar at `path`, if that could be the source of the rendered value. */
function at(subject, path, change) {
    try {
        const { position, missing } = (0,_field_js__WEBPACK_IMPORTED_MODULE_4__.follow)(subject, path);
        const value = missing.length === 0 ? replacementFor(position.node, change) : undefined;
        return value ? [(0,_candidate_js__WEBPACK_IMPORTED_MODULE_7__.setting)(subject, [[path, value]], position.node)] : [];
    }
    catch (error) {
        // An alias or a duplicate is in the way. That is reported only if no other place decides.
        const refusal = (0,_refusal_js__WEBPACK_IMPORTED_MODULE_5__.asRefusal)(error);
        const apply = () => {
            throw refusal;
        };
        return [{ file: subject.source.file, line: refusal.finding.line, marksSecret: true, apply }];
    }
}
function replacementFor(node, { current, wanted, image }) {
    const scalar = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_11__.dealias)(node);
    if (scalar?.type !== 'scalar')
        return undefined;
    const { text } = (0,_yaml_literal_js__WEBPACK_IMPORTED_MODULE_3__.literalOf)(scalar);
    if (text === current.text || (current.type === 'number' && (0,_yaml_literal_js__WEBPACK_IMPORTED_MODULE_3__.sameNumber)(text, current.text)))
        return wanted;
    const reference = image && (0,_tools_kustomize_images_js__WEBPACK_IMPORTED_MODULE_0__.withChangedParts)(text, image);
    return reference === undefined ? undefined : (0,_yaml_literal_js__WEBPACK_IMPORTED_MODULE_3__.stringLiteral)(reference);
}
/** Any scalar that has the value: common labels, a chart's values, the configuration of a transformer. */
function byValue(subject, change) {
    const found = [];
    (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_11__.walk)(subject.node, (node) => {
        for (const { key, value } of node.type === 'map' ? node.pairs : []) {
            if (value.type !== 'scalar' || (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_11__.textOf)(key) === 'name')
                continue;
            if ((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_11__.textOf)(key) === 'patch')
                found.push(...(0,_candidate_js__WEBPACK_IMPORTED_MODULE_7__.inString)(subject, value, (inner) => inPatch(inner, change)));
            else if (value.text === change.current.text)
                found.push((0,_candidate_js__WEBPACK_IMPORTED_MODULE_7__.setting)(subject, [[(0,_candidate_js__WEBPACK_IMPORTED_MODULE_7__.pathTo)(subject.node, value), change.wanted]], value));
        }
    });
    return found;
}


/***/ }),

/***/ "./src/change/overlay/locate.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   locate: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/nearest.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _tools_kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/kustomize/kustomization.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/change/refusal.ts");
/* harmony import */ var _builds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/change/overlay/builds.ts");
/* harmony import */ var _copies_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/change/overlay/copies.ts");
/* harmony import */ var _rendered_change_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/change/overlay/rendered-change.ts");









/** Finds a change's field in the overlay's own build or, where that fails or lacks the field, with the files that a deployment loads. */
async function locate(request, directory, { builds, tree, workspace, graph }) {
    const attempt = async () => {
        const overlay = await builds.open(tree, directory);
        if (!overlay)
            throw notFound(directory, tree, workspace);
        const output = await builds.of(tree, directory);
        if ('failure' in output)
            return (0,_builds_js__WEBPACK_IMPORTED_MODULE_4__.buildRefusal)(directory, output, request.kind === 'Secret');
        try {
            const resource = (0,_rendered_change_js__WEBPACK_IMPORTED_MODULE_6__.pickResource)(request, overlay.identify(output.documents), overlay);
            const change = (0,_rendered_change_js__WEBPACK_IMPORTED_MODULE_6__.resolveChange)(request, resource, overlay);
            const secret = change.secret || (change.field.pointer.at(-1) !== 'image' && (0,_copies_js__WEBPACK_IMPORTED_MODULE_5__.holdsCopy)(output, change.field.node));
            return { overlay, output, change: { ...change, secret } };
        }
        catch (error) {
            return (0,_refusal_js__WEBPACK_IMPORTED_MODULE_3__.asRefusal)(error);
        }
    };
    let located = await attempt();
    if (located instanceof _refusal_js__WEBPACK_IMPORTED_MODULE_3__.Refusal)
        await builds.loadAsDeployed(tree, directory, await graph(), async () => {
            located = await attempt();
            return !(located instanceof _refusal_js__WEBPACK_IMPORTED_MODULE_3__.Refusal);
        });
    if (located instanceof _refusal_js__WEBPACK_IMPORTED_MODULE_3__.Refusal)
        throw located;
    return located;
}
function notFound(directory, tree, workspace) {
    const all = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_2__.pathsUnder)(tree, workspace.directory).filter(_tools_kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.isKustomizationFile);
    const near = (0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_0__.nearest)(directory, all.map(_tree_paths_js__WEBPACK_IMPORTED_MODULE_7__.parentOf), 5).map((path) => workspace.relative(path));
    const message = `The overlay ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_8__.quote)(workspace.relative(directory))} has no kustomization.yaml. The nearest: ${near.join(', ') || 'none'}.`;
    return new _refusal_js__WEBPACK_IMPORTED_MODULE_3__.Refusal('resource-not-found', message);
}


/***/ }),

/***/ "./src/change/overlay/overlay.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Overlay: () => (/* binding */ Overlay),
/* harmony export */   isAbout: () => (/* binding */ isAbout)
/* harmony export */ });
/* harmony import */ var _kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/kubernetes/resource-id.ts");
/* harmony import */ var _text_decode_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/decode.ts");
/* harmony import */ var _tools_kustomize_layers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/kustomize/layers.ts");
/* harmony import */ var _tools_kustomize_precedence_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/kustomize/precedence.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _yaml_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/files.ts");
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/change/refusal.ts");
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/change/source.ts");








/** The layers of an overlay, with the text of their files. */
class Overlay {
    own;
    layers;
    sources;
    constructor(own, 
    /** `own` first, and then outwards. */
    layers, 
    /** Without the files that are not text, as a generator may read anything. */
    sources) {
        this.own = own;
        this.layers = layers;
        this.sources = sources;
    }
    /** Undefined for a directory without a kustomization. Throws `Refusal` if one cannot be read. */
    static async open(tree, directory, components = []) {
        const builds = await Promise.all([directory, ...components].map((path) => (0,_tools_kustomize_layers_js__WEBPACK_IMPORTED_MODULE_1__.readLayers)(tree, path)));
        const [[own, ...bases] = [], ...added] = builds.map((build) => build.layers);
        const layers = own ? [own, ...added.reverse().flat(), ...bases] : [];
        const sources = new Map();
        const files = layers.flatMap(({ file, reads }) => [file, ...reads.map(({ path }) => path)]);
        await tree.readEach([...new Set(files)].filter((file) => (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_3__.isRegularFile)(tree, file)), (file, bytes) => {
            try {
                sources.set(file, new _source_js__WEBPACK_IMPORTED_MODULE_6__.SourceFile(file, (0,_yaml_files_js__WEBPACK_IMPORTED_MODULE_4__.decodeYaml)(bytes, file)));
            }
            catch (error) {
                if (!(error instanceof _text_decode_js__WEBPACK_IMPORTED_MODULE_0__.UnreadableFile))
                    throw error;
            }
        });
        const open = layers.map((layer) => {
            const [kustomization] = (0,_source_js__WEBPACK_IMPORTED_MODULE_6__.subjectsIn)(sources.get(layer.file));
            if (kustomization)
                return { ...layer, kustomization };
            throw new _refusal_js__WEBPACK_IMPORTED_MODULE_5__.Refusal('invalid-yaml', `${layer.file} is empty, or cannot be read as YAML.`, { file: layer.file });
        });
        return open[0] && new Overlay(open[0], open, sources);
    }
    /** The documents that a layer reads in one role, the last file first. With `word`, only those that have it. */
    documents({ reads }, role, word) {
        return reads
            .toReversed()
            .flatMap((read) => (read.role === role ? (0,_source_js__WEBPACK_IMPORTED_MODULE_6__.subjectsIn)(this.sources.get(read.path), word) : []));
    }
    /** For the documents of a build. */
    identify(output) {
        const kustomizations = this.layers.map(({ kustomization }) => kustomization.node);
        return output.flatMap((resource) => {
            const id = (0,_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_7__.resourceId)(resource.node);
            return id ? { resource, id, names: (0,_tools_kustomize_precedence_js__WEBPACK_IMPORTED_MODULE_2__.earlierNames)(id.name ?? '', kustomizations) } : [];
        });
    }
}
/** Whether a manifest or a patch has the kind of a rendered resource, and one of its names. */
function isAbout({ node }, { id, names }) {
    const other = (0,_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_7__.resourceId)(node);
    return other?.kind === id.kind && names.has(other.name ?? '');
}


/***/ }),

/***/ "./src/change/overlay/overrider.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   overriderOf: () => (/* binding */ overriderOf)
/* harmony export */ });
/* harmony import */ var _deployment_readers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/readers.ts");
/* harmony import */ var _tools_argocd_options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/argocd/options.ts");
/* harmony import */ var _tools_kustomize_images_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/kustomize/images.ts");
/* harmony import */ var _deployments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/change/overlay/deployments.ts");




/** How many lines a value may stand from the key that it is for, as in a JSON patch. */
const NEAR = 2;
const OTHER_KEYS = {
    replicas: ['count'],
    image: ['images', 'newName', 'newTag', 'digest'],
};
async function overriderOf(deployment, kept, graph) {
    const keeps = `${(0,_deployments_js__WEBPACK_IMPORTED_MODULE_3__.describeDeployment)(deployment)} keeps its own`;
    let best = { score: 0, overrider: { file: deployment.file, line: deployment.line, clause: keeps } };
    for (const { file, object, role } of regionsOf(deployment, graph)) {
        const lines = String((await graph.tree.read(file)) ?? '').split('\n');
        const [start, end] = documentAround(lines, object?.line);
        const words = lines.slice(start, end).map(wordsOf);
        for (const index of words.keys()) {
            const [score, line] = [scoreOf(words, index, kept), start + index + 1];
            if (score > best.score)
                best = { score, overrider: { file, line, clause: `${keeps} through ${role} at ${file}:${line}` } };
        }
    }
    return best.overrider;
}
/** What is applied last comes first. */
function regionsOf({ object, unit, path, components }, graph) {
    const objects = [{ file: object.file, object, role: 'what it sets' }];
    for (let parent = object.lineage?.parent?.object; parent; parent = parent.lineage?.parent?.object)
        objects.unshift({ file: parent.file, object: parent, role: `a patch of ${parent.kind}/${parent.name}` });
    const own = graph.filesReadBy(unit);
    const added = [...(0,_deployment_readers_js__WEBPACK_IMPORTED_MODULE_0__.closureOf)(unit.uses.filter((used) => components.includes(used.path)))];
    const built = unit.uses.filter((used) => used.path === path).map(({ file }) => file);
    const regions = (files, role) => files.filter((file) => !objects.some((each) => each.file === file)).map((file) => ({ file, role }));
    return [
        ...regions(own.filter(_tools_argocd_options_js__WEBPACK_IMPORTED_MODULE_1__.isOverrideFile).sort(), 'an override file'),
        ...objects,
        ...regions(object.inputs ?? [], 'a patch'),
        ...regions(added.flatMap((component) => [component.file, ...graph.filesReadBy(component)]), 'a component'),
        ...regions([...own, ...built], 'a file that it reads'),
    ];
}
/** Zero for a line without the value, and more the nearer the field's key is. */
function scoreOf(words, index, { path, value }) {
    const last = path.at(-1);
    const key = last?.type === 'key' ? last.key : '';
    const keys = [key, ...(Object.hasOwn(OTHER_KEYS, key) ? (OTHER_KEYS[key] ?? []) : [])];
    const has = (wanted, distance) => words
        .slice(Math.max(0, index - distance), index + distance + 1)
        .some((line) => line.some((word) => wanted.includes(word)));
    if (value === undefined)
        return has(['remove', 'delete', 'null'], 0) ? 1 + Number(has(keys, NEAR)) : 0;
    const { name, tag, digest } = (0,_tools_kustomize_images_js__WEBPACK_IMPORTED_MODULE_2__.parseImage)(value);
    const hasAll = (text) => text !== '' && wordsOf(text).every((word) => has([word], 0));
    const isThere = hasAll(value) || (key === 'image' && [tag, digest].some(hasAll));
    if (!isThere)
        return key === 'image' && hasAll(name) ? 1 : 0;
    return 2 + Number(has(keys, NEAR)) + Number(has(keys, 0));
}
function wordsOf(line) {
    return line.replace(/(^|\s)#.*/, '').match(/[\w.+-]+/g) ?? [];
}
/** As indexes of lines. Without a line, the whole file. */
function documentAround(lines, line) {
    const breaks = line === undefined ? [] : lines.flatMap((text, index) => (text.startsWith('---') ? index : []));
    const isBefore = (index) => index < (line ?? 0);
    return [breaks.findLast(isBefore) ?? 0, breaks.find((index) => !isBefore(index)) ?? lines.length];
}


/***/ }),

/***/ "./src/change/overlay/overrides.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   overrides: () => (/* binding */ overrides)
/* harmony export */ });
/* harmony import */ var _tools_kustomize_images_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/kustomize/images.ts");
/* harmony import */ var _yaml_literal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/literal.ts");
/* harmony import */ var _candidate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/change/overlay/candidate.ts");
/* harmony import */ var _generators_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/change/overlay/generators.ts");
/* harmony import */ var _images_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/change/overlay/images.ts");
/* harmony import */ var _overlay_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/change/overlay/overlay.ts");
/* harmony import */ var _patches_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/change/overlay/patches.ts");







/** Ways to add an override to the overlay, the smallest first. */
function overrides(overlay, change) {
    const { kustomization } = overlay.own;
    const { current, wanted, patchPath, data, field } = change;
    // The quotes that would keep a number a string are not in the rendered output.
    const value = current.type === 'string' && wanted.type !== 'null' ? (0,_yaml_literal_js__WEBPACK_IMPORTED_MODULE_1__.stringLiteral)(wanted.text) : wanted;
    const extend = (patch) => (0,_overlay_js__WEBPACK_IMPORTED_MODULE_5__.isAbout)(patch, change) ? [(0,_candidate_js__WEBPACK_IMPORTED_MODULE_2__.applying)(patch, () => ({ action: 'add', at: patchPath, value }))] : [];
    const at = field.pointer.map((step) => typeof step === 'number' ? { type: 'index', index: step } : { type: 'key', key: step });
    const scaled = change.isReplicas ? [...change.names].reverse() : [];
    return [
        ...imageOverrides(kustomization, change),
        ...(data ? (0,_generators_js__WEBPACK_IMPORTED_MODULE_3__.newLiteral)(overlay, change, data) : []),
        ...overlay.documents(overlay.own, 'file').flatMap(extend),
        ...(0,_patches_js__WEBPACK_IMPORTED_MODULE_6__.inInlinePatches)(kustomization, extend),
        ...scaled.map((name) => (0,_candidate_js__WEBPACK_IMPORTED_MODULE_2__.appending)(kustomization, 'replicas', (0,_candidate_js__WEBPACK_IMPORTED_MODULE_2__.mapOf)({ name, count: value }))),
        ...(0,_patches_js__WEBPACK_IMPORTED_MODULE_6__.newPatches)(overlay, change, { action: 'set', path: patchPath, at, value }),
    ];
}
function imageOverrides(kustomization, { image }) {
    if (!image)
        return [];
    const added = (0,_candidate_js__WEBPACK_IMPORTED_MODULE_2__.mapOf)({ name: (0,_tools_kustomize_images_js__WEBPACK_IMPORTED_MODULE_0__.parseImage)(image.before).name, ...Object.fromEntries((0,_tools_kustomize_images_js__WEBPACK_IMPORTED_MODULE_0__.requiredParts)(image)) });
    return [
        ...(0,_tools_kustomize_images_js__WEBPACK_IMPORTED_MODULE_0__.entriesProducing)(kustomization.node, image.before).map((entry) => (0,_images_js__WEBPACK_IMPORTED_MODULE_4__.completingEntry)(kustomization, entry, image)),
        (0,_candidate_js__WEBPACK_IMPORTED_MODULE_2__.appending)(kustomization, 'images', added),
    ];
}


/***/ }),

/***/ "./src/change/overlay/patches.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   inInlinePatches: () => (/* binding */ inInlinePatches),
/* harmony export */   newPatches: () => (/* binding */ newPatches)
/* harmony export */ });
/* harmony import */ var _tools_kustomize_json_patch_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/tools/kustomize/json-patch.ts");
/* harmony import */ var _tools_kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/kustomize/kustomization.ts");
/* harmony import */ var _yaml_insert_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/insert.ts");
/* harmony import */ var _yaml_literal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/literal.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _field_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/change/field.ts");
/* harmony import */ var _insert_field_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/change/insert-field.ts");
/* harmony import */ var _candidate_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/change/overlay/candidate.ts");








function inInlinePatches(kustomization, find) {
    return (0,_tools_kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_0__.patchesOf)(kustomization.node)
        .reverse()
        .flatMap(({ inline }) => (0,_candidate_js__WEBPACK_IMPORTED_MODULE_5__.inString)(kustomization, inline, find));
}
/**
 * A strategic merge patch, and then a JSON patch for the lists that Kustomize cannot merge, such as a custom resource's.
 * The name from before any prefix is tried first, as it survives a change of prefix.
 */
function newPatches({ own: { kustomization } }, rendered, write) {
    const { id, names, resource } = rendered;
    const layout = { syntax: 'block', listIndent: (0,_insert_field_js__WEBPACK_IMPORTED_MODULE_4__.listIndentOf)(kustomization) };
    const json = jsonPatch(resource, write);
    return [...names].reverse().flatMap((name) => [...new Set([undefined, id.namespace])].flatMap((namespace) => [mergePatch(rendered, name, write), json].map((patch) => {
        const target = (0,_candidate_js__WEBPACK_IMPORTED_MODULE_5__.mapOf)({ kind: id.kind, name, namespace });
        return (0,_candidate_js__WEBPACK_IMPORTED_MODULE_5__.appending)(kustomization, 'patches', (0,_candidate_js__WEBPACK_IMPORTED_MODULE_5__.mapOf)({ target, patch: (0,_yaml_insert_js__WEBPACK_IMPORTED_MODULE_1__.blockLines)(patch, layout).join('\n') }));
    })));
}
function mergePatch({ id, resource }, name, write) {
    const { action, path } = write;
    const value = write.action === 'remove' ? { type: 'null', text: 'null' } : write.value;
    const entriesOf = (map) => (map instanceof Map ? map : (0,_candidate_js__WEBPACK_IMPORTED_MODULE_5__.mapOf)({}));
    const body = entriesOf(action === 'append' ? (0,_insert_field_js__WEBPACK_IMPORTED_MODULE_4__.nest)(path.slice(0, -1), [value]) : (0,_insert_field_js__WEBPACK_IMPORTED_MODULE_4__.nest)(path, value));
    const metadata = new Map([...(0,_candidate_js__WEBPACK_IMPORTED_MODULE_5__.mapOf)({ name }), ...entriesOf(body.get('metadata'))]);
    const apiVersion = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_6__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_6__.valueAt)(resource.node, 'apiVersion'));
    return new Map([...(0,_candidate_js__WEBPACK_IMPORTED_MODULE_5__.mapOf)({ apiVersion, kind: id.kind, metadata }), ...body]).set('metadata', metadata);
}
/** It tests each element that it reaches by position, so that it fails loudly if the base is reordered. */
function jsonPatch(resource, write) {
    const { action, path, at } = write;
    const pointer = at.map((step) => (step.type === 'index' ? step.index : step.type === 'key' ? step.key : '-'));
    const tests = path.slice(0, at.length).flatMap((segment, depth) => {
        const key = segment.type === 'selector' ? segment.fields[0]?.[0] : undefined;
        if (key === undefined)
            return [];
        const known = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_6__.valueAt)((0,_field_js__WEBPACK_IMPORTED_MODULE_3__.follow)(resource, at.slice(0, depth + 1)).position.node, key);
        if (known?.type !== 'scalar')
            return [];
        return [(0,_candidate_js__WEBPACK_IMPORTED_MODULE_5__.mapOf)({ op: 'test', path: (0,_tools_kustomize_json_patch_js__WEBPACK_IMPORTED_MODULE_7__.formatPointer)([...pointer.slice(0, depth + 1), key]), value: (0,_yaml_literal_js__WEBPACK_IMPORTED_MODULE_2__.literalOf)(known) })];
    });
    if (write.action === 'remove')
        return [...tests, (0,_candidate_js__WEBPACK_IMPORTED_MODULE_5__.mapOf)({ op: action, path: (0,_tools_kustomize_json_patch_js__WEBPACK_IMPORTED_MODULE_7__.formatPointer)(pointer) })];
    const { value } = write;
    const op = action === 'set' || action === 'replace' ? 'replace' : 'add';
    return [...tests, (0,_candidate_js__WEBPACK_IMPORTED_MODULE_5__.mapOf)({ op, path: (0,_tools_kustomize_json_patch_js__WEBPACK_IMPORTED_MODULE_7__.formatPointer)(action === 'append' ? [...pointer, '-'] : pointer), value })];
}


/***/ }),

/***/ "./src/change/overlay/prover.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Prover: () => (/* binding */ Prover)
/* harmony export */ });
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/change/refusal.ts");
/* harmony import */ var _builds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/change/overlay/builds.ts");


/** Applies candidates to one state of an overlay, and builds each to see what it does. */
class Prover {
    builds;
    tree;
    overlay;
    judge;
    secret;
    constructor(builds, tree, overlay, judge, 
    /** Whether the new value is a secret, which a failed build may quote. */
    secret = false) {
        this.builds = builds;
        this.tree = tree;
        this.overlay = overlay;
        this.judge = judge;
        this.secret = secret;
    }
    /** Undefined for a candidate that leaves the field as it is. */
    async run(candidate) {
        const { file, line } = candidate;
        const reject = (refusal, decides = false) => ({
            candidate,
            refusal: refusal.at({ file, line }),
            decides,
        });
        let tree;
        try {
            tree = this.tree.with(file, candidate.apply());
        }
        catch (error) {
            return reject((0,_refusal_js__WEBPACK_IMPORTED_MODULE_0__.asRefusal)(error));
        }
        const output = await this.builds.of(tree, this.overlay);
        if ('failure' in output)
            return reject(new _refusal_js__WEBPACK_IMPORTED_MODULE_0__.Refusal('no-effect', `With the new value, ${(0,_builds_js__WEBPACK_IMPORTED_MODULE_1__.buildRefusal)(this.overlay, output, this.secret).message}`));
        const proof = this.judge(output, candidate);
        if (proof === undefined)
            return undefined;
        return proof instanceof _refusal_js__WEBPACK_IMPORTED_MODULE_0__.Refusal ? reject(proof, true) : { candidate, tree, proof };
    }
    /** The first candidate that is proved. With `untilDecided`, the search ends at one that changes the field at all. */
    async first(candidates, untilDecided = false) {
        let rejected;
        for (const candidate of candidates) {
            const result = await this.run(candidate);
            if (!result)
                continue;
            if ('proof' in result || (result.decides && untilDecided))
                return result;
            if (!rejected || (result.decides && !rejected.decides))
                rejected = result;
        }
        return rejected;
    }
}


/***/ }),

/***/ "./src/change/overlay/rendered-change.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   patchPathOf: () => (/* binding */ patchPathOf),
/* harmony export */   pickResource: () => (/* binding */ pickResource),
/* harmony export */   resolveChange: () => (/* binding */ resolveChange)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:buffer");
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kubernetes_lists_known_keys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/kubernetes/lists/known-keys.ts");
/* harmony import */ var _kubernetes_lists_selectors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/kubernetes/lists/selectors.ts");
/* harmony import */ var _kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("./src/kubernetes/resource-id.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _yaml_field_path_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/field-path.ts");
/* harmony import */ var _yaml_literal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/literal.ts");
/* harmony import */ var _field_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/change/field.ts");
/* harmony import */ var _near_resources_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/change/near-resources.ts");
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/change/refusal.ts");
/* harmony import */ var _search_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/change/search.ts");











/** Finds a change's field in a rendered resource. Throws `Refusal`. */
function resolveChange(change, rendered, overlay) {
    const { id, resource } = rendered;
    const [top, key, deeper] = change.path;
    const entry = top?.type === 'key' && key?.type === 'key' && !deeper ? { map: top.key, key } : undefined;
    // A generator turns plain text into `data`, which may be addressed as the `stringData` that it stands for.
    const isPlain = id.kind === 'Secret' && entry?.map === 'stringData' && (0,_field_js__WEBPACK_IMPORTED_MODULE_5__.follow)(resource, change.path).missing.length > 0;
    const field = locate(resource, isPlain ? [{ type: 'key', key: 'data' }, entry.key] : change.path, overlay);
    const isData = (id.kind === 'Secret' || id.kind === 'ConfigMap') && (isPlain || entry?.map === 'data');
    const isEncoded = isData && id.kind === 'Secret';
    // Kustomize wraps long base 64.
    const current = isEncoded ? (0,_yaml_literal_js__WEBPACK_IMPORTED_MODULE_4__.stringLiteral)(field.scalar.text.replaceAll('\n', '')) : (0,_yaml_literal_js__WEBPACK_IMPORTED_MODULE_4__.literalOf)(field.scalar);
    const wanted = isPlain ? encoded(change.value) : change.value;
    const bytes = Buffer.from(wanted.text, isEncoded ? 'base64' : 'utf8');
    const path = (0,_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_3__.formatFieldPath)(field.path);
    if (isEncoded && bytes.toString('base64') !== wanted.text.replaceAll('\n', '')) {
        const message = `${path} of a Secret takes base 64. For plain text, change stringData instead.`;
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_7__.Refusal('invalid-change', message, { path });
    }
    const isImage = /image$/i.test(String(field.pointer.at(-1))) && current.type === 'string' && wanted.type === 'string';
    return {
        ...rendered,
        field,
        label: `${path} of ${(0,_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_9__.describeResource)(id)}`,
        patchPath: patchPathOf(resource, field),
        current,
        wanted,
        expected: isPlain && change.expected ? encoded(change.expected) : change.expected,
        secret: resource.source.isSecret(resource.document, field.scalar, wanted.text, change.expected?.text ?? ''),
        isReplicas: field.pointer.join('/') === 'spec/replicas',
        image: isImage ? { before: current.text, after: wanted.text } : undefined,
        data: isData && (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) ? { key: entry.key.key, text: bytes.toString() } : undefined,
    };
}
function encoded({ text }) {
    return (0,_yaml_literal_js__WEBPACK_IMPORTED_MODULE_4__.stringLiteral)(Buffer.from(text).toString('base64'));
}
/** The one resource that a query means, by its rendered name or else by an earlier one. Throws `Refusal`. */
function pickResource(query, all, { own }) {
    const exact = all.filter(({ id }) => (0,_search_js__WEBPACK_IMPORTED_MODULE_8__.isMatch)(query, id));
    const renamed = all.filter(({ id, names }) => (0,_search_js__WEBPACK_IMPORTED_MODULE_8__.isMatch)({ ...query, name: undefined }, id) && names.has(query.name ?? ''));
    const matches = exact.length > 0 ? exact : renamed;
    if (matches[0] && matches.length === 1)
        return matches[0];
    const ids = (matches[0] ? matches : all).map(({ id }) => id);
    const message = matches[0]
        ? `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_10__.listSome)(ids.map(_near_resources_js__WEBPACK_IMPORTED_MODULE_6__.describeQuery), 20)}. Pick one by its rendered name and namespace`
        : `no ${(0,_near_resources_js__WEBPACK_IMPORTED_MODULE_6__.describeQuery)(query)}. The nearest: ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_10__.listSome)((0,_near_resources_js__WEBPACK_IMPORTED_MODULE_6__.nearResources)(query, ids)) || 'none'}`;
    const code = matches[0] ? 'ambiguous-resource' : 'resource-not-found';
    throw new _refusal_js__WEBPACK_IMPORTED_MODULE_7__.Refusal(code, `${own.directory} renders ${message}.`, { file: own.file });
}
/** A line of the rendered output means nothing to the user, so a refusal points at the overlay. */
function locate(resource, path, overlay) {
    try {
        return (0,_field_js__WEBPACK_IMPORTED_MODULE_5__.findField)(resource, path);
    }
    catch (error) {
        throw (0,_refusal_js__WEBPACK_IMPORTED_MODULE_7__.asRefusal)(error).at({ file: overlay.own.file, line: undefined });
    }
}
function patchPathOf(resource, { path }) {
    const nodeAt = (depth) => (0,_field_js__WEBPACK_IMPORTED_MODULE_5__.follow)(resource, path.slice(0, depth)).position.node;
    return path.map((segment, depth) => {
        if (segment.type === 'key')
            return segment;
        const [list, item] = [nodeAt(depth), nodeAt(depth + 1)];
        if (list.type !== 'list')
            return segment;
        const { fields } = (0,_kubernetes_lists_selectors_js__WEBPACK_IMPORTED_MODULE_2__.fullSelector)(item);
        const keyed = (keys) => ({
            type: 'selector',
            fields: fields.filter(([key]) => keys.includes(key)),
        });
        const key = _kubernetes_lists_known_keys_js__WEBPACK_IMPORTED_MODULE_1__.MERGE_KEYS.find((candidate) => fields.some(([name]) => name === candidate));
        const choices = key === undefined ? [] : [keyed([key]), keyed([key, 'protocol'])];
        return choices.find((choice) => (0,_kubernetes_lists_selectors_js__WEBPACK_IMPORTED_MODULE_2__.positionsOf)(list, choice).length === 1) ?? (0,_kubernetes_lists_selectors_js__WEBPACK_IMPORTED_MODULE_2__.selectorOf)(list, item) ?? segment;
    });
}


/***/ }),

/***/ "./src/change/overlay/shadowing.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkNotShadowing: () => (/* binding */ checkNotShadowing)
/* harmony export */ });
/* harmony import */ var _tools_kustomize_images_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/kustomize/images.ts");
/* harmony import */ var _tree_edited_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tree/edited-tree.ts");
/* harmony import */ var _image_markers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/change/image-markers.ts");



const PROBE = '-trunkguard-probe';
/**
 * Throws `Refusal` if the change cuts a field off from a line that image automation writes. The line is given another
 * value, as the automation would do, and that must show in the build as often with the change as without.
 */
async function checkNotShadowing(change, overlay, builds) {
    const { directory, before, after, fields } = change;
    const replaced = fields.flatMap((field) => (field.after === undefined ? [] : (field.before ?? [])));
    const mayFeed = ({ value }) => {
        const { tag, digest } = (0,_tools_kustomize_images_js__WEBPACK_IMPORTED_MODULE_0__.parseImage)(value);
        return [value, tag, digest].some((part) => part !== '' && replaced.some((text) => text.includes(part)));
    };
    const reach = async (tree, file, position) => {
        const text = String(await tree.read(file));
        const end = (0,_image_markers_js__WEBPACK_IMPORTED_MODULE_1__.imageMarkersIn)(file, text)[position]?.end;
        if (end === undefined)
            return undefined;
        const probed = new _tree_edited_tree_js__WEBPACK_IMPORTED_MODULE_2__.EditedTree(tree).with(file, text.slice(0, end) + PROBE + text.slice(end));
        const output = await builds.of(probed, directory);
        return 'failure' in output ? undefined : output.manifests.split(PROBE).length - 1;
    };
    for (const { file } of overlay.sources.values()) {
        for (const [position, marker] of (0,_image_markers_js__WEBPACK_IMPORTED_MODULE_1__.imageMarkersIn)(file, String(await before.read(file))).entries()) {
            const old = mayFeed(marker) && (await reach(before, file, position));
            if (old && ((await reach(after, file, position)) ?? old) < old)
                throw (0,_image_markers_js__WEBPACK_IMPORTED_MODULE_1__.shadowRefusal)(marker, directory);
        }
    }
}


/***/ }),

/***/ "./src/change/overlay/sharing.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   otherTargets: () => (/* binding */ otherTargets)
/* harmony export */ });
/* harmony import */ var _text_order_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/order.ts");

/**
 * The other targets that an edit to `file` could change. Where the overlay is no target and just one target includes
 * it, as a cluster's root does, that one is only how the overlay is deployed.
 */
function otherTargets(graph, overlay, file) {
    const isOverlay = (unit) => unit.type === 'kustomize' && unit.path === overlay;
    const readers = new Set(graph.readers.of(file, false));
    const reached = (target) => {
        const units = new Set(target.entries.map(({ unit }) => unit));
        for (const unit of units)
            if (!isOverlay(unit))
                for (const used of unit.uses)
                    units.add(used);
        return units;
    };
    const others = graph
        .targetsReading(file)
        .filter((target) => !isOverlay(target.unit))
        .map((target) => ({ path: target.path, units: [...reached(target)] }));
    const beside = others.filter(({ units }) => units.some((unit) => readers.has(unit) && !isOverlay(unit)));
    const above = others.filter(({ units }) => units.some(isOverlay));
    const isOnlyDeployment = above.length === 1 && !graph.targets.some(({ unit }) => isOverlay(unit));
    return (0,_text_order_js__WEBPACK_IMPORTED_MODULE_0__.sortedUnique)([...beside, ...(isOnlyDeployment ? [] : above)].map(({ path }) => path));
}


/***/ }),

/***/ "./src/change/plan.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   planChanges: () => (/* binding */ planChanges)
/* harmony export */ });
/* harmony import */ var _catalog_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/change/catalog.ts");
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/change/change.ts");
/* harmony import */ var _direct_edits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/change/direct-edits.ts");
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/change/refusal.ts");




/** Turns the JSON of a batch into all of its edits, or into every reason why there are none. */
async function planChanges(text, options) {
    try {
        return await plan(text, options);
    }
    catch (error) {
        return { refusals: [(0,_refusal_js__WEBPACK_IMPORTED_MODULE_3__.asRefusal)(error).finding] };
    }
}
async function plan(text, options) {
    const { workspace, policy, needsReason, createPatch, withOverlays } = options;
    const batch = (0,_change_js__WEBPACK_IMPORTED_MODULE_1__.readBatch)(text);
    const refusals = [];
    const attempt = async (index, work) => {
        try {
            return await work();
        }
        catch (error) {
            const { finding } = (0,_refusal_js__WEBPACK_IMPORTED_MODULE_3__.asRefusal)(error);
            refusals[index] =
                batch.length === 1 ? finding : { ...finding, message: `Change ${index + 1}: ${finding.message}` };
            return undefined;
        }
    };
    const changes = [];
    for (const [index, json] of batch.entries()) {
        changes[index] = await attempt(index, async () => {
            const change = (0,_change_js__WEBPACK_IMPORTED_MODULE_1__.readChange)(json, workspace.directory);
            policy.checkOp(change.op);
            if (needsReason && !change.reason)
                throw new _refusal_js__WEBPACK_IMPORTED_MODULE_3__.Refusal('invalid-change', 'A pull request needs a reason. Add one to the change.');
            if (change.file !== undefined)
                policy.checkFile(change.file);
            return (0,_catalog_js__WEBPACK_IMPORTED_MODULE_0__.withRealFile)(change, workspace);
        });
    }
    const fields = [];
    const direct = new _direct_edits_js__WEBPACK_IMPORTED_MODULE_2__.DirectEdits(policy, workspace.tree, options.lists);
    const queries = changes.flatMap((change) => !change || change.overlay ? [] : addsDocument(change) ? { file: change.file } : change);
    const catalog = await _catalog_js__WEBPACK_IMPORTED_MODULE_0__.Catalog.of(workspace, queries);
    // Removals go first, so that a new key or element may take the place of one that goes, wherever that stands.
    for (const removes of [true, false]) {
        for (const [index, change] of changes.entries()) {
            if (!change || change.overlay || (change.op === 'remove') !== removes)
                continue;
            fields[index] = await attempt(index, async () => addsDocument(change) || addsFirstKey(change, catalog)
                ? direct.addDocument(change.value, await catalog.sourceOf(change.file), keysOf(change.path))
                : direct.add(change, await catalog.subjectOf(change)));
        }
    }
    // A values file may lack a field because it inherits it.
    const mayInherit = ({ kind, name }, index) => !!createPatch && !kind && !name && !!refusals[index]?.code.endsWith('-not-found');
    let files = await direct.files().catch((error) => {
        // What is left of a batch without its refused changes may have faults that the whole has not.
        if (!(error instanceof _refusal_js__WEBPACK_IMPORTED_MODULE_3__.Refusal) || changes.every((own, at) => !refusals[at] || (own && mayInherit(own, at))))
            throw error;
        return [];
    });
    if (changes.some((change, index) => change && (change.overlay ?? mayInherit(change, index)))) {
        files = await withOverlays(files, async (editor) => {
            for (const [index, change] of changes.entries()) {
                const overlay = change?.overlay;
                if (overlay && change.op === 'set')
                    fields[index] = await attempt(index, () => editor.add(change, overlay));
                else if (overlay && change.op !== 'set')
                    fields[index] = await attempt(index, () => editor.reshape(change, overlay));
                else if (change?.op === 'set' && mayInherit(change, index) && (await editor.inherits(change))) {
                    refusals[index] = undefined;
                    fields[index] = await attempt(index, () => editor.override(change));
                }
            }
            return editor.files();
        });
    }
    if (refusals.some(Boolean))
        return { refusals: refusals.flatMap((finding) => finding ?? []) };
    const reasons = [...new Set(changes.flatMap((change) => change?.reason ?? []))];
    return { proposal: { files, fields: fields.flatMap((field) => field ?? []), reasons } };
}
function addsFirstKey(change, catalog) {
    return change.op === 'add' && keysOf(change.path).length === change.path.length && catalog.isEmptyFile(change);
}
function keysOf(path) {
    return path.flatMap((segment) => (segment.type === 'key' ? segment.key : []));
}
function addsDocument(change) {
    return change.op === 'add' && change.path.length === 0 && change.file !== undefined;
}


/***/ }),

/***/ "./src/change/policy.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EditPolicy: () => (/* binding */ EditPolicy)
/* harmony export */ });
/* harmony import */ var _text_glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/glob.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _text_wildcard_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/text/wildcard.ts");
/* harmony import */ var _yaml_field_path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/field-path.ts");
/* harmony import */ var _yaml_field_pattern_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/yaml/field-pattern.ts");
/* harmony import */ var _change_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/change/change-schema.ts");
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/change/refusal.ts");







function viewsOf(attempt) {
    return attempt.inList ? [attempt, { ...attempt, ...attempt.inList }] : [attempt];
}
/** The attempt as it reads afterwards, where it sets the kind or a key by which rules pick a list element. */
function renamed(attempt) {
    const { path = [], value } = attempt;
    const last = path.at(-1);
    if (!value || !last)
        return attempt;
    if (path.length === 1 && last.type === 'key' && last.key === 'kind')
        return { ...attempt, kind: value.text };
    const at = path.findLastIndex(({ type }) => type === 'selector');
    const element = path[at];
    if (element?.type !== 'selector')
        return attempt;
    const name = path
        .slice(at + 1)
        .map((segment) => (0,_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_1__.lastKey)([segment]))
        .join('.');
    const fields = [...element.fields.filter(([key]) => key !== name), [name, value.text]];
    return { ...attempt, path: path.with(at, { type: 'selector', fields }) };
}
/** Letter case is ignored, as some file systems do. */
const PROTECTED = /(^|\/)(CODEOWNERS$|\.github\/(workflows\/|actions\/|trunkguard\.ya?ml$))/i;
const WITHOUT_SPEC = [
    'Secret',
    'ConfigMap',
    'Role',
    'ClusterRole',
    'RoleBinding',
    'ClusterRoleBinding',
    'ServiceAccount',
];
/** What may be changed. Each of `settings` must allow an attempt, so one can only restrict another. */
class EditPolicy {
    configFiles;
    layers;
    constructor(settings, 
    /** Where else the configuration lives. */
    configFiles = [], 
    /** The input, which beats `edit.ops`. */
    ops) {
        this.configFiles = configFiles;
        const compile = (rules) => rules?.map((rule) => new Rule(rule));
        this.layers = [...new Set([...settings, ...(settings.length === 0 ? [undefined] : [])])].map((layer) => ({
            ops: ops ?? layer?.ops ?? ['set'],
            allow: compile(layer?.allow),
            deny: compile(layer?.deny) ?? [],
        }));
    }
    /** The operations that are turned on. */
    get ops() {
        return _change_schema_js__WEBPACK_IMPORTED_MODULE_2__.OPS.filter((op) => this.layers.every(({ ops }) => ops.includes(op)));
    }
    /** Throws `Refusal` for an operation that is not turned on. */
    checkOp(op) {
        if (this.ops.includes(op))
            return;
        const message = `The operation ${op} is not turned on. The input ops, or else edit.ops in the configuration, allows ${this.ops.join(', ') || 'none'}.`;
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_3__.Refusal('not-allowed', message);
    }
    /** Throws `Refusal` for a file that governs the checks themselves, unless a rule names it. */
    checkFile(file) {
        if (!this.isProtected(file) || this.layers.every(({ allow }) => allow?.some((rule) => rule.names(file))))
            return;
        const message = `${file} governs the checks, so a change cannot edit it unless a rule of edit.allow has that exact path in files.`;
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_3__.Refusal('not-allowed', message, { file });
    }
    /** Throws `Refusal`, whose message never has the value. */
    check(attempt, place = { file: attempt.file }, onlyDenials = false) {
        const { file, kind, path, op = 'set' } = attempt;
        this.checkFile(file);
        const what = `${place.path ?? (path ? (0,_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_1__.formatFieldPath)(path) : 'the whole file')}${kind ? ` of a ${kind}` : ''} in ${file}`;
        const refuse = (message) => {
            throw new _refusal_js__WEBPACK_IMPORTED_MODULE_3__.Refusal('not-allowed', message, place);
        };
        const views = viewsOf(attempt);
        for (const { allow, deny } of this.layers) {
            const denial = deny.find((rule) => views.some((view) => rule.touches(view) || rule.touches(renamed(view))));
            if (denial)
                refuse(`edit.deny forbids changing ${what}, by the rule for ${denial.describe()}.`);
            if (!allow || onlyDenials)
                continue;
            const covering = allow.filter((rule) => views.some((view) => rule.covers(view)) && (!this.isProtected(file) || rule.names(file)));
            const able = covering.filter((rule) => rule.ops.includes(op));
            if (able.some((rule) => rule.accepts(attempt)))
                continue;
            if (covering.length > 0 && able.length === 0)
                refuse(`edit.allow does not allow ${op} for ${what}, only ${[...new Set(covering.flatMap((rule) => rule.ops))].join(', ')}.`);
            const note = attempt.strings ? ' A rule for the string that holds it limits that whole string.' : '';
            if (able.length > 0)
                refuse(`edit.allow limits ${what} to ${able.map((rule) => rule.limits()).join(', or ')}.${note}`);
            const near = allow.filter((rule) => rule.hasFile(file));
            const rules = (near.length > 0 ? near : allow).map((rule) => `(${rule.describe()})`);
            refuse(`No rule of edit.allow covers ${what}. It allows ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__.listSome)(rules) || 'nothing'}.`);
        }
    }
    /** Whether a rule of `deny` covers the field. */
    denies(attempt) {
        return this.layers.some(({ deny }) => deny.some((rule) => viewsOf(attempt).some((view) => rule.touches(view))));
    }
    get hasDenials() {
        return this.layers.some(({ deny }) => deny.length > 0);
    }
    /** Throws `Refusal` if an edit to `file` may set a denied field of another resource, as a patch does. */
    checkReach(file, reach, place) {
        const denial = this.layers.flatMap(({ deny }) => deny).find((rule) => rule.hasFile(file) && rule.meets(reach));
        if (!denial)
            return;
        const message = `edit.deny forbids what this edit to ${file} may set in a rendered resource, by the rule for ${denial.describe()}. Name the resource and its overlay instead, so that the rendered field is judged.`;
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_3__.Refusal('not-allowed', message, place);
    }
    isProtected(file) {
        return PROTECTED.test(file) || this.configFiles.some((config) => config.toLowerCase() === file.toLowerCase());
    }
}
function isWithin(pattern, path) {
    return (0,_yaml_field_pattern_js__WEBPACK_IMPORTED_MODULE_5__.matchesFieldPattern)([...pattern, { type: 'deep' }], path);
}
class Rule {
    rule;
    hasFile;
    patterns;
    globs;
    constructor(rule) {
        this.rule = rule;
        this.patterns = rule.fields?.map(_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_1__.parseFieldPattern);
        this.hasFile = rule.files ? (0,_text_glob_js__WEBPACK_IMPORTED_MODULE_0__.compilePathGlobs)(rule.files) : () => true;
        this.globs = rule.values?.map((glob) => (0,_text_wildcard_js__WEBPACK_IMPORTED_MODULE_6__.compileWildcard)(String(glob))) ?? [];
    }
    get ops() {
        return this.rule.ops ?? ['set'];
    }
    names(file) {
        return this.rule.files?.some((name) => name.replace(/^\.?\//, '') === file) ?? false;
    }
    /** Whether all of the attempt lies within the rule. A pattern covers the fields below it too. */
    covers({ file, kind, path = [] }) {
        if (!this.hasFile(file) || this.rule.kinds?.includes(kind ?? '') === false)
            return false;
        return this.patterns?.some((pattern) => isWithin(pattern, path)) ?? true;
    }
    meets({ kind, path, deep }) {
        const inSpec = path[0]?.type === 'key' && path[0].key === 'spec';
        const mayBe = (denied) => (kind ? kind === denied : !(inSpec && WITHOUT_SPEC.includes(denied)));
        if (this.rule.kinds?.some(mayBe) === false)
            return false;
        return this.patterns?.some((pattern) => (0,_yaml_field_pattern_js__WEBPACK_IMPORTED_MODULE_5__.mayOverlap)(pattern, path, deep)) ?? true;
    }
    /** Whether any of the attempt may lie within the rule, as a whole file of unknown content may. */
    touches(attempt) {
        if (attempt.path)
            return this.covers(attempt);
        return (this.hasFile(attempt.file) && (attempt.kind === undefined || (this.rule.kinds?.includes(attempt.kind) ?? true)));
    }
    /** Of an attempt that it covers. A pattern for a string, or for a field above it, limits that string as a whole. */
    accepts(attempt) {
        const { op, value, strings = [] } = attempt;
        const byItself = op === 'remove' || this.acceptsValue(value);
        if (strings.length === 0 || !this.patterns)
            return byItself;
        return this.patterns.some((pattern) => {
            const isBelow = (field) => viewsOf(field).some(({ path = [] }) => isWithin(pattern, path));
            const whole = pattern.at(-1)?.type === 'deep' ? undefined : strings.find(isBelow);
            return whole ? !whole.value || this.acceptsValue(whole.value) : isBelow(attempt) && byItself;
        });
    }
    /** A number in quotes meets the same bounds. One with a leading zero never does, since readers disagree on it. */
    acceptsValue(value) {
        const { min, max, values } = this.rule;
        const bounded = (min ?? max) !== undefined;
        if (!bounded && !values)
            return true;
        if (!value)
            return false;
        if (!bounded || !/^-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?$/.test(value.text))
            return this.globs.some((glob) => glob(value.text));
        return Number(value.text) >= (min ?? -Infinity) && Number(value.text) <= (max ?? Infinity);
    }
    limits() {
        const { min, max, values } = this.rule;
        const bounds = [min !== undefined && `at least ${min}`, max !== undefined && `at most ${max}`].filter(Boolean);
        const numbers = bounds.length > 0 ? [`a number of ${bounds.join(' and ')}`] : [];
        return [...numbers, ...(values ?? []).map((glob) => JSON.stringify(glob))].join(', or ') || 'no value';
    }
    describe() {
        const { files, kinds, fields } = this.rule;
        const parts = Object.entries({ files, kinds, fields }).flatMap(([key, items]) => items ? `${key} ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__.listSome)(items)}` : []);
        return parts.join('; ') || 'everything';
    }
}


/***/ }),

/***/ "./src/change/read.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FieldReader: () => (/* binding */ FieldReader)
/* harmony export */ });
/* harmony import */ var _secrets_file_uses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/secrets/file-uses.ts");
/* harmony import */ var _tree_edited_tree_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__("./src/tree/edited-tree.ts");
/* harmony import */ var _tree_symlinks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/symlinks.ts");
/* harmony import */ var _yaml_literal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/literal.ts");
/* harmony import */ var _catalog_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/change/catalog.ts");
/* harmony import */ var _embedded_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/change/embedded.ts");
/* harmony import */ var _field_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/change/field.ts");
/* harmony import */ var _overlay_builds_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/change/overlay/builds.ts");
/* harmony import */ var _overlay_copies_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/change/overlay/copies.ts");
/* harmony import */ var _overlay_effect_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/change/overlay/effect.ts");
/* harmony import */ var _overlay_in_place_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("./src/change/overlay/in-place.ts");
/* harmony import */ var _overlay_locate_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__("./src/change/overlay/locate.ts");
/* harmony import */ var _overlay_prover_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__("./src/change/overlay/prover.ts");
/* harmony import */ var _overlay_rendered_change_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__("./src/change/overlay/rendered-change.ts");
/* harmony import */ var _overlay_sharing_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__("./src/change/overlay/sharing.ts");
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__("./src/change/refusal.ts");
















/** Text that is base 64 too, as the data of a Secret must be. */
const ANY_TEXT = (0,_yaml_literal_js__WEBPACK_IMPORTED_MODULE_2__.stringLiteral)('cHJvYmU=');
/** Finds a field where a change would, and changes nothing. */
class FieldReader {
    workspace;
    graph;
    builds;
    tree;
    isSecretFile;
    constructor(workspace, build, graph) {
        this.workspace = workspace;
        this.graph = graph;
        this.builds = new _overlay_builds_js__WEBPACK_IMPORTED_MODULE_6__.Builds(build);
        this.tree = new _tree_edited_tree_js__WEBPACK_IMPORTED_MODULE_14__.EditedTree(workspace.tree);
        this.isSecretFile = (0,_secrets_file_uses_js__WEBPACK_IMPORTED_MODULE_0__.secretFileTest)(workspace.tree);
    }
    /** Searches the files once for all `addresses`. The result reads any one of them, or throws `Refusal`. */
    async finder(addresses) {
        const written = new Map();
        for (const address of addresses)
            if (!address.overlay)
                written.set(address, await (0,_catalog_js__WEBPACK_IMPORTED_MODULE_3__.withRealFile)(address, this.workspace).catch(_refusal_js__WEBPACK_IMPORTED_MODULE_13__.asRefusal));
        const catalog = await _catalog_js__WEBPACK_IMPORTED_MODULE_3__.Catalog.of(this.workspace, [...written.values()].flatMap((query) => (query instanceof _refusal_js__WEBPACK_IMPORTED_MODULE_13__.Refusal ? [] : query)));
        return async (address) => {
            if (address.overlay)
                return this.rendered(address, address.overlay);
            const query = written.get(address) ?? address;
            if (query instanceof _refusal_js__WEBPACK_IMPORTED_MODULE_13__.Refusal)
                throw query;
            return this.written(await catalog.subjectOf(query), address.path);
        };
    }
    async written(found, path) {
        const { source, node } = found;
        const { file } = source;
        // Any text reads as one scalar, a key file too.
        const subject = { ...found, inSecretFile: node.type === 'scalar' || (await this.isSecretFile(file)) };
        const position = positionOf(subject, path);
        const decider = { file, line: source.lineAt(position.entryStart), sharedWith: [] };
        return { subject, position, file, isSecret: secretsAt(subject, path), decider: () => Promise.resolve(decider) };
    }
    async rendered(address, given) {
        const { builds, tree, workspace, graph } = this;
        const directory = workspace.confine(given, (await (0,_tree_symlinks_js__WEBPACK_IMPORTED_MODULE_1__.followSymlinks)(tree, given)).path);
        const at = (path) => (0,_overlay_locate_js__WEBPACK_IMPORTED_MODULE_10__.locate)({ ...address, op: 'set', path, value: ANY_TEXT }, directory, { builds, tree, workspace, graph });
        const scalar = await at(address.path).catch((error) => {
            if ((0,_refusal_js__WEBPACK_IMPORTED_MODULE_13__.asRefusal)(error).finding.code !== 'not-a-scalar')
                throw error;
            return undefined;
        });
        const { overlay, output, change } = scalar ?? (await at([{ type: 'key', key: 'kind' }]));
        const subject = change.resource;
        const position = scalar ? change.field : positionOf(subject, address.path);
        const isWrittenSecret = secretsAt(subject, position.path);
        return {
            subject,
            position,
            file: overlay.own.file,
            isSecret: (node) => (scalar ? change.secret : (0,_overlay_copies_js__WEBPACK_IMPORTED_MODULE_7__.holdsCopy)(output, node)) || isWrittenSecret(node),
            decider: async () => {
                if (!scalar)
                    return undefined;
                const value = change.id.kind === 'Secret' ? ANY_TEXT : otherThan(change.current);
                const trial = (0,_overlay_rendered_change_js__WEBPACK_IMPORTED_MODULE_12__.resolveChange)({ op: 'set', path: address.path, value }, change, overlay);
                const prover = new _overlay_prover_js__WEBPACK_IMPORTED_MODULE_11__.Prover(builds, tree, directory, (0,_overlay_effect_js__WEBPACK_IMPORTED_MODULE_8__.onlyChanging)(output.documents, trial), true);
                const found = await prover.first((0,_overlay_in_place_js__WEBPACK_IMPORTED_MODULE_9__.inPlaceEdits)(overlay, trial), true);
                if (!found || ('refusal' in found && !found.decides))
                    return undefined;
                const { file, line } = found.candidate;
                return { file, line, sharedWith: (0,_overlay_sharing_js__WEBPACK_IMPORTED_MODULE_15__.otherTargets)(await graph(), directory, file) };
            },
        };
    }
}
/** Unlike `findField`, it takes a map, a list and a value that others alias. It enters a string, unless that is secret. Throws `Refusal`. */
function positionOf(subject, path, from) {
    const { position, missing } = (0,_field_js__WEBPACK_IMPORTED_MODULE_5__.follow)(subject, path, from);
    if (missing.length === 0)
        return position;
    const inner = position.node.type === 'scalar' ? (0,_embedded_js__WEBPACK_IMPORTED_MODULE_4__.openString)(subject, position.node) : undefined;
    if (!inner || inner.inSecretFile)
        throw (0,_field_js__WEBPACK_IMPORTED_MODULE_5__.refuseMissing)(subject, position, missing);
    // A line of a string is no line of the file.
    const { entryStart } = position;
    try {
        return { ...positionOf(inner, missing, (0,_embedded_js__WEBPACK_IMPORTED_MODULE_4__.entryOf)(inner, position)), entryStart };
    }
    catch (error) {
        throw (0,_refusal_js__WEBPACK_IMPORTED_MODULE_13__.asRefusal)(error).at(subject.source.placeAt(entryStart));
    }
}
/** All is secret inside a string that holds a secret, since masking knows only the nodes of the document itself. */
function secretsAt(subject, path) {
    const { source, document, inSecretFile = false } = subject;
    const isSecret = (node) => inSecretFile || source.isSecret(document, node);
    const isInSecret = path.some((_, depth) => {
        const { node } = (0,_field_js__WEBPACK_IMPORTED_MODULE_5__.follow)(subject, path.slice(0, depth)).position;
        return node.type === 'scalar' && isSecret(node);
    });
    return (node) => isInSecret || isSecret(node);
}
/** A value to try in each layer. That of an image differs only in its last part, so the layer of the tag is found. */
function otherThan({ type, text }) {
    if (type === 'number')
        return { type, text: text === '7' ? '8' : '7' };
    return type === 'boolean' ? { type, text: String(text !== 'true') } : (0,_yaml_literal_js__WEBPACK_IMPORTED_MODULE_2__.stringLiteral)(`${text}0`);
}


/***/ }),

/***/ "./src/change/refusal.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Refusal: () => (/* binding */ Refusal),
/* harmony export */   asRefusal: () => (/* binding */ asRefusal)
/* harmony export */ });
/** A change that will not be made: exit 1, and nothing is written. */
class Refusal extends Error {
    finding;
    constructor(code, message, place = {}) {
        super(message);
        this.finding = { level: 'error', code, message, ...place };
    }
    /** The same refusal, at `place` as far as that says. */
    at(place) {
        const { code, file, line, path } = this.finding;
        return new Refusal(code, this.message, { file, line, path, ...place });
    }
}
/** For a `catch`: gives back a refusal, and throws anything else again. */
function asRefusal(error) {
    if (error instanceof Refusal)
        return error;
    throw error;
}


/***/ }),

/***/ "./src/change/rewrite.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isWritten: () => (/* binding */ isWritten),
/* harmony export */   rewriteDocument: () => (/* binding */ rewriteDocument)
/* harmony export */ });
/* harmony import */ var _text_order_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("./src/text/order.ts");
/* harmony import */ var _yaml_deferred_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__("./src/yaml/deferred.ts");
/* harmony import */ var _yaml_layout_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/layout.ts");
/* harmony import */ var _yaml_literal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/literal.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/parse.ts");
/* harmony import */ var _yaml_reshape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/reshape.ts");
/* harmony import */ var _yaml_set_scalar_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/set-scalar.ts");
/* harmony import */ var _yaml_splice_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/yaml/splice.ts");
/* harmony import */ var _yaml_split_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/yaml/split.ts");
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/change/refusal.ts");











/**
 * Makes the edits in one document. Throws `Refusal` unless the result, parsed again, has each new value and no
 * other difference.
 */
function rewriteDocument(source, document, assignments, reshapings = []) {
    const values = new Map(assignments.map(({ site, value }) => [site.scalar, value]));
    const shapes = new Map(reshapings.map((shape) => [shape.node, shape]));
    const starts = [...values.keys(), ...shapes.keys()].map(({ start }) => start).sort((a, b) => a - b);
    for (const onOneLine of [false, true]) {
        const splices = [
            ...assignments.map(({ site, value }) => (0,_yaml_set_scalar_js__WEBPACK_IMPORTED_MODULE_4__.setScalar)(source.text, site, value, onOneLine)),
            ...shapeSplices(source.text, document.root, reshapings, onOneLine),
        ];
        const result = splicedDocument(source, document, splices);
        const root = result?.document.root;
        if (root && isAsIntended(document.root, root, { values, shapes, starts }))
            return { splices, root, result };
    }
    const message = 'The value cannot be written here without changing how the rest is read. Write the field as "key: value" first.';
    throw new _refusal_js__WEBPACK_IMPORTED_MODULE_6__.Refusal('invalid-yaml', message, source.placeAt((assignments[0]?.site ?? reshapings[0])?.entryStart ?? document.start));
}
function shapeSplices(text, root, shapes, onOneLine) {
    if (!root || shapes.length === 0)
        return [];
    const [indents, quotes] = [(0,_yaml_layout_js__WEBPACK_IMPORTED_MODULE_0__.indentsOf)(text, root), (0,_yaml_layout_js__WEBPACK_IMPORTED_MODULE_0__.quotesOf)(root)];
    // Where two collections end on one line, the new lines of the inner one come first.
    const splices = shapes
        .toSorted((a, b) => b.node.start - a.node.start)
        .flatMap((shape) => (0,_yaml_reshape_js__WEBPACK_IMPORTED_MODULE_3__.reshape)(text, shape, { ...indents, syntax: shape.inner, quotes: (0,_yaml_layout_js__WEBPACK_IMPORTED_MODULE_0__.quotesOf)(shape.node) ?? quotes, onOneLine }));
    return (0,_yaml_reshape_js__WEBPACK_IMPORTED_MODULE_3__.keepingLastLine)(text, root, splices.filter(({ start, end, text }) => start < end || text !== ''));
}
/** Whether a node reads as exactly this data. */
function isWritten(value, node) {
    if ('type' in value)
        return node?.type === 'scalar' && (0,_yaml_set_scalar_js__WEBPACK_IMPORTED_MODULE_4__.holds)(node, value);
    const entries = Array.isArray(value)
        ? value.map((item) => ({ value: item }))
        : [...value].map(([key, item]) => ({ key, value: item }));
    const found = node?.type === (Array.isArray(value) ? 'list' : 'map') ? membersOf(node) : undefined;
    return found?.length === entries.length && entries.every((entry, at) => isEntry(entry, found[at]));
}
function membersOf(node) {
    return node.type === 'map' ? node.pairs : node.type === 'list' ? node.items.map((value) => ({ value })) : [];
}
function isEntry({ key, value }, found) {
    return key === (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_7__.textOf)(found?.key) && isWritten(value, found?.value);
}
/** A document parsed again with splices of its file in place. Undefined unless it is still one document. */
function splicedDocument(source, document, splices) {
    const ordered = splices.toSorted((a, b) => a.start - b.start || a.end - b.end);
    if (ordered.some(({ start }, at) => start < (ordered[at - 1]?.end ?? document.start)))
        return undefined;
    const shifted = ordered.map(({ start, end, text }) => ({
        start: start - document.start,
        end: end - document.start,
        text,
    }));
    const text = (0,_yaml_splice_js__WEBPACK_IMPORTED_MODULE_8__.applySplices)(source.text.slice(document.start, document.end), shifted);
    const [span, extra] = (0,_yaml_split_js__WEBPACK_IMPORTED_MODULE_5__.splitDocuments)(text);
    if (!span || extra)
        return undefined;
    const before = (0,_yaml_splice_js__WEBPACK_IMPORTED_MODULE_8__.offsetBefore)(shifted);
    const earlier = { root: document.root, offsetOf: (offset) => document.start + before(offset) };
    return { text, document: (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_2__.parseLazily)(text, span, earlier) };
}
function hasEdit({ start, end }, { starts }) {
    return (starts[(0,_text_order_js__WEBPACK_IMPORTED_MODULE_9__.countBefore)(starts, (each) => each < start)] ?? Infinity) <= end;
}
function isKept(own, other, intent) {
    return (!own.key || isAsIntended(own.key, other?.key, intent)) && isAsIntended(own.value, other?.value, intent);
}
function isAsIntended(before, after, intent) {
    if (!before || !after || before.anchor !== after.anchor)
        return false;
    if ((0,_yaml_deferred_js__WEBPACK_IMPORTED_MODULE_10__.isUntouched)(before, after) && !hasEdit(before, intent))
        return true;
    const value = intent.values.get(before);
    const shape = intent.shapes.get(before);
    if (value && before.type === 'scalar') {
        return (after.type === 'scalar' && (0,_yaml_set_scalar_js__WEBPACK_IMPORTED_MODULE_4__.holds)(after, value) && after.tag === ((0,_yaml_set_scalar_js__WEBPACK_IMPORTED_MODULE_4__.keepsTag)(before, value) ? before.tag : undefined));
    }
    if (before.tag !== after.tag)
        return false;
    if (shape && before.type === 'scalar')
        return isWritten((0,_yaml_reshape_js__WEBPACK_IMPORTED_MODULE_3__.collectionOf)([...shape.added.values()].flat()), after);
    switch (before.type) {
        case 'scalar':
            if (after.type !== 'scalar' || before.style !== after.style)
                return false;
            return before.text === after.text || (0,_yaml_literal_js__WEBPACK_IMPORTED_MODULE_1__.sameLiteral)((0,_yaml_literal_js__WEBPACK_IMPORTED_MODULE_1__.literalOf)(before), (0,_yaml_literal_js__WEBPACK_IMPORTED_MODULE_1__.literalOf)(after));
        case 'alias':
            return after.type === 'alias' && before.name === after.name;
        case 'list':
        case 'map': {
            const [old, found] = [membersOf(before), membersOf(after)];
            if (!shape)
                return (after.type === before.type &&
                    old.length === found.length &&
                    old.every((own, at) => isKept(own, found[at], intent)));
            let next = 0;
            const hasAdded = (at) => shape.added.get(at)?.every((entry) => isEntry(entry, found[next++])) ?? true;
            return (after.type === before.type &&
                old.every((own, at) => hasAdded(at) && (shape.removed.has(at) || isKept(own, found[next++], intent))) &&
                hasAdded(old.length) &&
                next === found.length);
        }
    }
}


/***/ }),

/***/ "./src/change/search.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isMatch: () => (/* binding */ isMatch),
/* harmony export */   searchResources: () => (/* binding */ searchResources)
/* harmony export */ });
/* harmony import */ var _kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/kubernetes/resource-id.ts");
/* harmony import */ var _text_decode_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/decode.ts");
/* harmony import */ var _yaml_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/files.ts");
/* harmony import */ var _yaml_mentions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/yaml/mentions.ts");
/* harmony import */ var _yaml_split_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/split.ts");
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/change/refusal.ts");
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/change/source.ts");
/* harmony import */ var _unreadable_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/change/unreadable.ts");








function isMatch({ kind, name, namespace }, found) {
    return ((kind === undefined || kind === found?.kind) &&
        (name === undefined || name === found?.name) &&
        (namespace === undefined || namespace === found?.namespace));
}
/** Answers all queries in one pass, parsing only the documents that could match. `files` are for those that name none. */
async function searchResources(tree, files, queries) {
    const search = new Search(tree, queries);
    const searched = new Set(queries.some(({ file }) => file === undefined) ? files : []);
    const named = queries.flatMap(({ file }) => file ?? []);
    await tree.readEach([...new Set([...searched, ...named])], (file, bytes) => search.read(file, bytes, searched.has(file)));
    return (query) => search.matches(query);
}
const exactKey = ({ file, kind, name, namespace }) => JSON.stringify([file, kind, name, namespace]);
const wordsKey = (scope, kind, name) => `${scope ?? ''}\0${kind}\0${name}`;
const roughKey = ({ file, kind = '', name = '' }) => wordsKey(file, (0,_yaml_mentions_js__WEBPACK_IMPORTED_MODULE_6__.wordOf)(kind), (0,_yaml_mentions_js__WEBPACK_IMPORTED_MODULE_6__.wordOf)(name));
/** Documents are looked up among the queries by key, so the cost does not grow with their product. */
class Search {
    tree;
    subjects;
    obstacles;
    undecodable = new Map();
    namesIn;
    kindsIn;
    constructor(tree, queries) {
        this.tree = tree;
        this.subjects = new Map(queries.map((query) => [exactKey(query), []]));
        this.obstacles = new Map(queries.map((query) => [roughKey(query), undefined]));
        this.namesIn = (0,_yaml_mentions_js__WEBPACK_IMPORTED_MODULE_6__.wordFinder)(queries.map(({ name = '' }) => (0,_yaml_mentions_js__WEBPACK_IMPORTED_MODULE_6__.wordOf)(name)));
        this.kindsIn = (0,_yaml_mentions_js__WEBPACK_IMPORTED_MODULE_6__.wordFinder)(queries.map(({ kind = '' }) => (0,_yaml_mentions_js__WEBPACK_IMPORTED_MODULE_6__.wordOf)(kind)));
    }
    matches(query) {
        const obstacle = this.undecodable.get(query.file) ?? this.obstacles.get(roughKey(query));
        return { subjects: this.subjects.get(exactKey(query)) ?? [], obstacle };
    }
    read(file, bytes, searched) {
        const scopes = searched ? [file, undefined] : [file];
        let source;
        try {
            source = new _source_js__WEBPACK_IMPORTED_MODULE_4__.SourceFile(file, (0,_yaml_files_js__WEBPACK_IMPORTED_MODULE_1__.decodeYaml)(bytes, file));
        }
        catch (error) {
            if (!(error instanceof _text_decode_js__WEBPACK_IMPORTED_MODULE_0__.UnreadableFile))
                throw error;
            const obstacle = new _refusal_js__WEBPACK_IMPORTED_MODULE_3__.Refusal('invalid-yaml', error.message, { file });
            this.undecodable.set(file, obstacle);
            // Without its zero bytes, UTF-16 shows the same ASCII words.
            const text = bytes
                .toString('latin1')
                .replaceAll('\0', '')
                .replace(/^[\x80-\xff]+/, '');
            for (const { start, end } of (0,_yaml_split_js__WEBPACK_IMPORTED_MODULE_2__.splitDocuments)(text))
                this.block(this.mentioned(text.slice(start, end), scopes), obstacle);
            return;
        }
        for (const span of (0,_yaml_split_js__WEBPACK_IMPORTED_MODULE_2__.splitDocuments)(source.text)) {
            const keys = this.mentioned(source.text.slice(span.start, span.end), scopes);
            if (keys.length === 0)
                continue;
            const document = source.document(span);
            if (document.problem)
                this.block(keys, (0,_unreadable_js__WEBPACK_IMPORTED_MODULE_5__.unreadable)(this.tree, source, document));
            else if (!this.collect(source, document, scopes))
                source.forget(span);
        }
    }
    /** The rough keys of the queries that a document could answer. */
    mentioned(text, scopes) {
        const anywhere = this.namesIn(text);
        if (anywhere.length === 0)
            return [];
        const [names, kinds] = [anywhere.some(Boolean) ? this.namesIn((0,_yaml_mentions_js__WEBPACK_IMPORTED_MODULE_6__.namingPart)(text)) : anywhere, this.kindsIn(text)];
        return scopes
            .flatMap((scope) => kinds.flatMap((kind) => names.map((name) => wordsKey(scope, kind, name))))
            .filter((key) => this.obstacles.has(key));
    }
    block(keys, obstacle) {
        for (const key of keys)
            this.obstacles.set(key, this.obstacles.get(key) ?? obstacle);
    }
    /** Whether any query took something from the document. */
    collect(source, document, scopes) {
        let taken = false;
        const offer = (query, node) => {
            if (this.subjects.get(exactKey(query))?.push({ source, document, node }))
                taken = true;
        };
        if (document.root)
            offer({ file: source.file }, document.root);
        for (const node of (0,_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_7__.resourcesIn)(document.root)) {
            for (const query of queriesFor((0,_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_7__.resourceId)(node)))
                for (const file of scopes)
                    offer({ ...query, file }, node);
        }
        return taken;
    }
}
/** Every query that a resource answers: any of its kind, name and namespace, but at least one. */
function queriesFor(id) {
    let queries = [{}];
    for (const key of ['kind', 'name', 'namespace']) {
        if (id?.[key] !== undefined)
            queries = [...queries, ...queries.map((query) => ({ ...query, [key]: id[key] }))];
    }
    return queries.slice(1);
}


/***/ }),

/***/ "./src/change/shape-changes.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   locateShape: () => (/* binding */ locateShape),
/* harmony export */   watchRenaming: () => (/* binding */ watchRenaming)
/* harmony export */ });
/* harmony import */ var _yaml_field_path_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/field-path.ts");
/* harmony import */ var _yaml_insert_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/insert.ts");
/* harmony import */ var _duplicates_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/change/duplicates.ts");
/* harmony import */ var _expectation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/change/expectation.ts");
/* harmony import */ var _field_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/change/field.ts");
/* harmony import */ var _leaves_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/change/leaves.ts");
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/change/refusal.ts");







/** `kind` is the resource's. Throws `Refusal`. */
function locateShape(change, destination, kind, rules) {
    const { edits, subject, from, path } = destination;
    if (change.op === 'remove') {
        const position = (0,_field_js__WEBPACK_IMPORTED_MODULE_4__.findNode)(subject, path, from);
        const make = () => {
            (0,_expectation_js__WEBPACK_IMPORTED_MODULE_3__.checkHolds)(subject, position, change.expected);
            edits.remove(position);
        };
        return { way: position, position, make };
    }
    const { value } = change;
    if (change.op === 'insert') {
        const list = (0,_field_js__WEBPACK_IMPORTED_MODULE_4__.findNode)(subject, path, from);
        const next = change.before && (0,_field_js__WEBPACK_IMPORTED_MODULE_4__.findNode)(subject, [change.before], list);
        const [index, element] = [Number(next?.pointer.at(-1) ?? lengthOf(list.node)), (0,_yaml_insert_js__WEBPACK_IMPORTED_MODULE_1__.nodeOf)(value)];
        const make = () => {
            const keys = new _duplicates_js__WEBPACK_IMPORTED_MODULE_2__.ListKeys(list, { file: subject.source.file, kind }, rules);
            keys.checkIsNew(element, (twin) => edits.has(twin));
            edits.expect(list, (edited) => keys.checkEdited(edited));
            edits.insert(list, value, index);
        };
        return { way: (0,_leaves_js__WEBPACK_IMPORTED_MODULE_5__.below)(list, { type: 'index', index }, element), position: list, make };
    }
    const found = (0,_field_js__WEBPACK_IMPORTED_MODULE_4__.follow)(subject, path, from);
    const { parent, node } = found.position;
    const isVacated = found.missing.length === 0 && edits.has(node) && parent;
    const [position, missing] = isVacated ? [parent, path.slice(-1)] : [found.position, found.missing];
    const keys = missing.flatMap((segment) => (segment.type === 'key' ? segment.key : []));
    const isMap = position.node.type === 'map' || position.node.start === position.node.end;
    if (missing.length > 0 && (keys.length < missing.length || !isMap))
        throw (0,_field_js__WEBPACK_IMPORTED_MODULE_4__.refuseMissing)(subject, position, missing);
    const way = missing.reduce((at, segment) => (0,_leaves_js__WEBPACK_IMPORTED_MODULE_5__.below)(at, segment, (0,_yaml_insert_js__WEBPACK_IMPORTED_MODULE_1__.nodeOf)(new Map())), position);
    const make = () => {
        if (missing.length === 0)
            throw exists(position);
        edits.add(position, keys, value);
        watchRenaming(destination, position, missing, kind, rules);
    };
    return { way: { ...way, node: (0,_yaml_insert_js__WEBPACK_IMPORTED_MODULE_1__.nodeOf)(value) }, position, make };
}
function lengthOf(node) {
    return node.type === 'list' ? node.items.length : 0;
}
/** Has the list checked once all edits are in, if the field at `path` of `element` is its key. */
function watchRenaming({ edits, subject }, element, path, kind, rules) {
    const list = (0,_duplicates_js__WEBPACK_IMPORTED_MODULE_2__.listKeyedBy)(element, path);
    if (list)
        edits.expect(list, (edited) => new _duplicates_js__WEBPACK_IMPORTED_MODULE_2__.ListKeys(list, { file: subject.source.file, kind }, rules).checkEdited(edited));
}
function exists({ path }) {
    const here = (0,_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_0__.formatFieldPath)(path);
    const message = `${here} exists already. Use set to change a scalar, or remove it in the same batch.`;
    return new _refusal_js__WEBPACK_IMPORTED_MODULE_6__.Refusal('field-exists', message, { path: here });
}


/***/ }),

/***/ "./src/change/source.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SourceFile: () => (/* binding */ SourceFile),
/* harmony export */   subjectsIn: () => (/* binding */ subjectsIn)
/* harmony export */ });
/* harmony import */ var _kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/kubernetes/resource-id.ts");
/* harmony import */ var _secrets_masking_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/secrets/masking.ts");
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/text/lines.ts");
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/parse.ts");
/* harmony import */ var _yaml_split_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/split.ts");





/** A file's text, with its documents parsed as they are needed. */
class SourceFile {
    file;
    text;
    lines;
    documents = new Map();
    maskings = new Map();
    constructor(file, text) {
        this.file = file;
        this.text = text;
        this.lines = new _text_lines_js__WEBPACK_IMPORTED_MODULE_3__.LineIndex(text);
    }
    /** The same span always gives the same nodes, so that two changes to one field meet. */
    document(span) {
        const document = this.documents.get(span.start) ?? (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_1__.parseLazily)(this.text, span);
        this.documents.set(span.start, document);
        return document;
    }
    /** Frees a document that turned out not to matter. */
    forget(span) {
        this.documents.delete(span.start);
    }
    /** Whether the node's value may not be shown, or one of the `texts` in its place. */
    isSecret(document, node, ...texts) {
        const masking = this.maskings.get(document) ?? new _secrets_masking_js__WEBPACK_IMPORTED_MODULE_0__.Masking([document.root]);
        this.maskings.set(document, masking);
        return masking.hides(node) || texts.some((text) => masking.hides(node, text));
    }
    lineAt(offset) {
        return this.lines.lineAt(offset);
    }
    placeAt(offset) {
        return { file: this.file, line: this.lineAt(offset) };
    }
}
/** The resources of a file, or the roots of its documents. With `word`, only of the documents that have it. */
function subjectsIn(source, word = '') {
    if (!source)
        return [];
    return (0,_yaml_split_js__WEBPACK_IMPORTED_MODULE_2__.splitDocuments)(source.text)
        .filter(({ start, end }) => source.text.slice(start, end).includes(word))
        .map((span) => source.document(span))
        .flatMap((document) => (0,_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_4__.resourcesIn)(document.root).map((node) => ({ source, document, node })));
}


/***/ }),

/***/ "./src/change/types.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkTypes: () => (/* binding */ checkTypes),
/* harmony export */   typeChange: () => (/* binding */ typeChange)
/* harmony export */ });
/* harmony import */ var _kubernetes_type_faults_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/kubernetes/type-faults.ts");
/* harmony import */ var _tools_kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/kustomize/kustomization.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/parse.ts");
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/change/refusal.ts");





const WANTED = {
    integer: 'a whole number, without quotes',
    boolean: 'true or false, without quotes',
    'int-or-string': 'a whole number without quotes, or a name or a percentage',
    quantity: 'a quantity, such as 2, "500m" or "1Gi"',
    string: 'a string',
    map: 'a map',
};
/** Throws `Refusal` if an edit gives a built-in field a value of the wrong type. A fault that was there may stay. */
function checkTypes(before, after, place) {
    let faults = faultsIn(after);
    const old = faults.length > 0 ? faultsIn(before) : [];
    // Elements may have moved, so faults are paired by their trail: first those that kept their value too.
    for (const byValue of [true, false]) {
        faults = faults.filter(({ trail, found, node }) => {
            const at = old.findIndex((was) => was.trail === trail && was.found === found && (!byValue || (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.textOf)(was.node) === (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.textOf)(node)));
            if (at !== -1)
                old.splice(at, 1);
            return at === -1;
        });
    }
    const [fault] = faults;
    if (!fault)
        return;
    const [, kind, field] = /^([^:]*):(.*)/s.exec(fault.trail) ?? [];
    const isQuotable = fault.found === 'string' && /^(integer|boolean|int-or-string)$/.test(fault.type);
    const hint = isQuotable ? ' Where the file has quotes, they stay: remove the field, and then add it.' : '';
    const message = `${field} of a ${kind} takes ${describeType(fault.type)}. Kubernetes would reject this ${fault.found}.${hint}`;
    throw new _refusal_js__WEBPACK_IMPORTED_MODULE_3__.Refusal('wrong-type', message, place());
}
/** With those of the inline patches of a kustomization, Flux's too. */
function faultsIn(root) {
    const patches = [root, (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.valueAt)(root, 'spec')]
        .flatMap((holder) => (holder ? (0,_tools_kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.patchesOf)(holder) : []))
        .flatMap(({ inline }) => (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_2__.parseDocuments)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.textOf)(inline) ?? ''));
    return [root, ...patches.map((patch) => patch.root)].flatMap(_kubernetes_type_faults_js__WEBPACK_IMPORTED_MODULE_0__.typeFaultsIn);
}
function describeType(type) {
    if (!/\W$/.test(type))
        return WANTED[type];
    return `a ${type.endsWith('[]') ? 'list' : 'map'} in which each value is ${WANTED[type.slice(0, -2)]}`;
}
/** The warning for a scalar that gets another type, where nothing says which is right. */
function typeChange(resource, { scalar, pointer }, value, place) {
    const [was, now] = [(0,_kubernetes_type_faults_js__WEBPACK_IMPORTED_MODULE_0__.valueTypeOf)(scalar), value.type === 'string' ? (0,_kubernetes_type_faults_js__WEBPACK_IMPORTED_MODULE_0__.valueTypeOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.stringNode)(value.text)) : value.type];
    if (!was || !now || was === now || was === 'null' || now === 'null' || (0,_kubernetes_type_faults_js__WEBPACK_IMPORTED_MODULE_0__.hasKnownType)(resource, pointer))
        return undefined;
    const at = place();
    const message = `${at.path} was a ${was}, and becomes a ${now}. Check that what reads it takes a ${now}.`;
    return { level: 'warning', code: 'type-changed', message, ...at };
}


/***/ }),

/***/ "./src/change/unions.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkUnions: () => (/* binding */ checkUnions)
/* harmony export */ });
/* harmony import */ var _kubernetes_unions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/kubernetes/unions.ts");
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/change/refusal.ts");


/** Throws `Refusal` if an edit leaves a resource with fields that exclude each other. */
function checkUnions(before, after, place) {
    const clash = (0,_kubernetes_unions_js__WEBPACK_IMPORTED_MODULE_0__.clashOfEdit)(before, after);
    if (clash === undefined)
        return;
    const message = `The change would leave fields that exclude each other: ${clash}. Remove the other field by hand first.`;
    throw new _refusal_js__WEBPACK_IMPORTED_MODULE_1__.Refusal('invalid-change', message, place());
}


/***/ }),

/***/ "./src/change/unreadable.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   unreadable: () => (/* binding */ unreadable)
/* harmony export */ });
/* harmony import */ var _yaml_template_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/template.ts");
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/change/refusal.ts");


/** Why a document cannot be edited at all, if it cannot. */
function unreadable(tree, source, document) {
    const { file, text } = source;
    const chart = chartOf(tree, file);
    // In a chart's template, an action inside a string is expanded too.
    const action = chart === undefined ? -1 : text.slice(document.start, document.end).indexOf('{{');
    const template = action === -1 ? (0,_yaml_template_js__WEBPACK_IMPORTED_MODULE_1__.templateOffset)(text, document) : document.start + action;
    if (template !== undefined) {
        const values = chart === undefined ? 'the values file that feeds it' : `a values file such as ${chart}values.yaml`;
        const message = `${file} is a template, with an action on line ${source.lineAt(template)}. Change ${values}: name it in file, without kind and name.`;
        return new _refusal_js__WEBPACK_IMPORTED_MODULE_0__.Refusal('templated', message, source.placeAt(template));
    }
    if (!document.problem)
        return undefined;
    const { message, offset } = document.problem;
    const remedy = 'It may hold the resource. Repair it, or name another file in file.';
    return new _refusal_js__WEBPACK_IMPORTED_MODULE_0__.Refusal('invalid-yaml', `${file} cannot be read as YAML: ${message}. ${remedy}`, source.placeAt(offset));
}
/** The directory, with its closing slash, of the chart that has `file` among its templates. */
function chartOf(tree, file) {
    const directories = [...file.matchAll(/(?<=^|\/)templates\//g)].map(({ index }) => file.slice(0, index));
    return directories.find((directory) => tree.kind(`${directory}Chart.yaml`) !== undefined);
}


/***/ }),

/***/ "./src/change/workspace.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Workspace: () => (/* binding */ Workspace)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:path");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _yaml_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/files.ts");
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/change/refusal.ts");





/** Near matches cost a pass over all resources, so only this many refusals of a batch get them. */
const MOST_SUGGESTED = 20;
/** The files that a batch of changes may look at and edit. */
class Workspace {
    tree;
    directory;
    isInPaths;
    files;
    suggestions = 0;
    constructor(tree, 
    /** The working directory, as a path of the tree. */
    directory, isInPaths = () => true) {
        this.tree = tree;
        this.directory = directory;
        this.isInPaths = isInPaths;
    }
    includes(path) {
        return (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.isWithin)(path, this.directory) && this.isInPaths(path);
    }
    /** The files that are searched for a resource. A symlink is not, since the file that it leads to is. */
    manifests() {
        return (this.files ??= (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.pathsUnder)(this.tree, this.directory).filter((path) => (0,_yaml_files_js__WEBPACK_IMPORTED_MODULE_2__.isManifestPath)(path) && (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.isRegularFile)(this.tree, path) && this.isInPaths(path)));
    }
    /** A path of the tree, from the working directory. */
    relative(path) {
        return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${this.directory}`, `/${path}`) || '.';
    }
    /** `real` is where the symlinks in `given` lead. Throws `Refusal` unless that is inside the working directory. */
    confine(given, real) {
        if (real !== undefined && (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.isWithin)(real, this.directory))
            return real;
        const message = `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__.quote)(this.relative(given))} leads outside the working directory through a symlink.`;
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_3__.Refusal('invalid-change', message);
    }
    /** Counts one more costly search for near matches, and says whether it may be made. */
    mayStillSuggest() {
        return this.suggestions++ < MOST_SUGGESTED;
    }
}


/***/ })

};
