export const id = "src/mcp";
export const ids = ["src/mcp"];
export const modules = {

/***/ "./src/mcp/command.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  MCP: () => (/* binding */ MCP)
});

// EXTERNAL MODULE: ./src/graph/impact.ts
var graph_impact = __webpack_require__("./src/graph/impact.ts");
// EXTERNAL MODULE: ./src/jobs/apply-field-change/command.ts
var command = __webpack_require__("./src/jobs/apply-field-change/command.ts");
// EXTERNAL MODULE: ./src/jobs/codeowners-path-filter/scope.ts
var scope = __webpack_require__("./src/jobs/codeowners-path-filter/scope.ts");
// EXTERNAL MODULE: ./src/report/finding.ts
var finding = __webpack_require__("./src/report/finding.ts");
// EXTERNAL MODULE: ./src/runtime/graphs.ts
var graphs = __webpack_require__("./src/runtime/graphs.ts");
// EXTERNAL MODULE: ./src/change/change.ts
var change_change = __webpack_require__("./src/change/change.ts");
// EXTERNAL MODULE: ./src/change/change-schema.ts
var change_schema = __webpack_require__("./src/change/change-schema.ts");
// EXTERNAL MODULE: ./src/change/json.ts
var change_json = __webpack_require__("./src/change/json.ts");
// EXTERNAL MODULE: ./src/change/refusal.ts
var change_refusal = __webpack_require__("./src/change/refusal.ts");
// EXTERNAL MODULE: ./src/yaml/field-path.ts
var field_path = __webpack_require__("./src/yaml/field-path.ts");
// EXTERNAL MODULE: ./src/yaml/literal.ts
var literal = __webpack_require__("./src/yaml/literal.ts");
;// CONCATENATED MODULE: ./src/mcp/changes.ts
// The `changes` of a call. Clients and the SDK parse and print the JSON of a call, which turns 1.10 into 1.1 and 2.0
// into 2, so only a number inside a string is known to be as the agent wrote it.






const VALUE_KEYS = ['old_value', 'new_value'];
const REMEDY = 'Send a version or a tag as a string, and a number as JSON text in new_value_json, such as "1.10".';
const asText = (key) => ({
    type: ['string', 'null'],
    description: `${key} as JSON text, in its place. A number keeps its spelling only in this form, so one with a fraction or over 15 digits must be sent so.`,
});
const properties = {
    ...change_schema.FIELD_CHANGE_SCHEMA.properties,
    ...Object.fromEntries(VALUE_KEYS.map((key) => [`${key}_json`, asText(key)])),
};
const CHANGES_SCHEMA = {
    description: 'The FieldChanges, which are applied all or nothing: a list, or that list as JSON text.',
    anyOf: [{ type: 'array', items: { ...change_schema.FIELD_CHANGE_SCHEMA, properties }, minItems: 1 }, { type: 'string' }],
};
/** Throws `Refusal`. */
function readChanges(given, directory) {
    const isText = typeof given === 'string';
    const batch = (0,change_change.readBatch)(isText ? given : JSON.stringify(given ?? []));
    const [readable, parsed] = [[], []];
    for (const json of batch) {
        const exact = json instanceof Map ? VALUE_KEYS.filter((key) => takeText(json, key)) : [];
        try {
            const change = (0,change_change.readChange)(json, directory);
            readable.push(change);
            if (!isText && !exact.includes('new_value'))
                parsed.push(change);
        }
        catch (error) {
            (0,change_refusal.asRefusal)(error);
        }
    }
    return { json: print(batch), readable, parsed };
}
/** Throws `Refusal` for a number that may have been written otherwise, where that would be another value. */
async function checkSpelling(parsed, reader) {
    const refusal = ({ path }, problem) => new change_refusal.Refusal('invalid-change', `${problem} ${REMEDY}`, { path: (0,field_path.formatFieldPath)(path) });
    const doubtful = parsed.find((change) => 'value' in change && hasInexactNumber(change.value));
    if (doubtful)
        throw refusal(doubtful, 'new_value has a number with a fraction or over 15 digits, which may have lost digits.');
    const numbers = parsed.filter((change) => change.op === 'set' && change.value.type === 'number');
    const find = await reader.finder(numbers);
    for (const change of numbers) {
        const node = (await find(change).catch((error) => void (0,change_refusal.asRefusal)(error)))?.position.node;
        if (node?.type === 'scalar' && /^\d+\.\d+$/.test((0,literal.literalOf)(node).text))
            throw refusal(change, 'The field has a number with a point, and new_value may have lost a ".0".');
    }
}
/** Moves `<key>_json` to `key`, and says whether there was one. Under a strict schema, the unused one is null. */
function takeText(change, key) {
    const [text, plain] = [`${key}_json`, key].map((name) => change.get(name));
    change.delete(`${key}_json`);
    if (!isGiven(text))
        return false;
    if (isGiven(plain))
        throw new change_refusal.Refusal('invalid-change', `Give ${key} or ${key}_json, not both.`);
    const invalid = new change_refusal.Refusal('invalid-change', `${key}_json takes a string of JSON, such as "1.10" or "\\"v2\\"".`);
    if (!(0,change_json.isLiteral)(text) || text.type !== 'string')
        throw invalid;
    try {
        change.set(key, (0,change_json.readJson)(text.text));
    }
    catch (error) {
        (0,change_refusal.asRefusal)(error);
        throw invalid;
    }
    return true;
}
function isGiven(json) {
    return json !== undefined && !((0,change_json.isLiteral)(json) && json.type === 'null');
}
function hasInexactNumber(json) {
    if (!(0,change_json.isLiteral)(json))
        return [...json.values()].some(hasInexactNumber);
    return json.type === 'number' && !/^-?\d{1,15}$/.test(json.text);
}
function print(json) {
    if ((0,change_json.isLiteral)(json))
        return json.type === 'string' ? JSON.stringify(json.text) : json.text;
    if (Array.isArray(json))
        return `[${json.map(print).join()}]`;
    return `{${[...json].map(([key, value]) => `${JSON.stringify(key)}:${print(value)}`).join()}}`;
}

// EXTERNAL MODULE: ./src/text/nearest.ts
var nearest = __webpack_require__("./src/text/nearest.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/kustomization.ts
var kustomization = __webpack_require__("./src/tools/kustomize/kustomization.ts");
// EXTERNAL MODULE: ./src/tree/paths.ts
var paths = __webpack_require__("./src/tree/paths.ts");
// EXTERNAL MODULE: ./src/tree/symlinks.ts
var symlinks = __webpack_require__("./src/tree/symlinks.ts");
;// CONCATENATED MODULE: ./src/mcp/overlays.ts
// A build shows all that an overlay renders, so an agent may name only an overlay whose kustomization is within `paths`.






function overlaysIn(workspace) {
    const kustomizations = workspace.tree.paths.filter((path) => (0,kustomization.isKustomizationFile)(path) && workspace.includes(path));
    return new Set(kustomizations.map(paths.parentOf));
}
/** Throws `Refusal` for the first that the agent may not name. */
async function checkOverlays(named, workspace) {
    const open = overlaysIn(workspace);
    for (const given of new Set(named)) {
        if (given === undefined)
            continue;
        if (open.has(workspace.confine(given, (await (0,symlinks.followSymlinks)(workspace.tree, given)).path)))
            continue;
        const near = (0,nearest.nearest)(given, open, 5).map((path) => workspace.relative(path));
        const message = `The overlay ${(0,phrases.quote)(workspace.relative(given))} has no kustomization.yaml within paths. The nearest: ${near.join(', ') || 'none'}.`;
        throw new change_refusal.Refusal('resource-not-found', message);
    }
}

// EXTERNAL MODULE: ./src/change/read.ts
var read = __webpack_require__("./src/change/read.ts");
// EXTERNAL MODULE: ./src/host/once.ts
var once = __webpack_require__("./src/host/once.ts");
// EXTERNAL MODULE: ./src/runtime/renderer.ts
var renderer = __webpack_require__("./src/runtime/renderer.ts");
;// CONCATENATED MODULE: ./src/mcp/reader.ts





/** A reader of the files that the operator's `paths` open. */
async function openReader({ paths }, context) {
    const graph = (0,once.once)(() => (0,graphs.loadGraph)(context, undefined));
    return new read.FieldReader(await (0,command.openWorkspace)(paths, context), (0,renderer.overlayBuilder)(context), graph);
}

;// CONCATENATED MODULE: ./src/mcp/change-tools.ts








const DIFF = ['changed', 'files', 'diff'];
const PROPOSAL = [...DIFF, 'pull-request-number', 'pull-request-url'];
const previewChange = {
    name: 'preview_change',
    description: 'Show the diff that some changes would make, the teams that must approve it and the targets that it reaches. Nothing is written.',
    arguments: { changes: CHANGES_SCHEMA },
    required: ['changes'],
    outputs: [...DIFF, 'teams', 'impacted-teams', 'targets', 'production'],
    readOnly: true,
    async run({ changes }, settings, context) {
        const outcome = await apply(changes, { ...settings, mode: 'preview' }, context, DIFF);
        if ((0,finding.hasErrors)(outcome.findings))
            return outcome;
        const files = outcome.outputs.files;
        const { policy } = context;
        const impact = (0,graph_impact.impactOf)(undefined, await (0,graphs.loadGraph)(context, undefined), files, (await policy.config()).scope);
        const { teams, impactedTeams, targets } = (0,scope.scopeOf)(files, impact, await policy.codeowners());
        const reach = { teams, 'impacted-teams': impactedTeams, targets, production: impact.production };
        return { ...outcome, outputs: { ...outcome.outputs, ...reach } };
    },
};
const proposeChange = {
    name: 'propose_change',
    description: 'Deliver some changes in the mode that the operator chose: the stated change and no other byte, or a refusal that writes nothing. It never merges or approves.',
    arguments: { changes: CHANGES_SCHEMA },
    required: ['changes'],
    outputs: PROPOSAL,
    readOnly: false,
    run: ({ changes }, settings, context) => apply(changes, settings, context, PROPOSAL),
};
async function apply(given, settings, context, shown) {
    const reader = await openReader(settings, context);
    const { json, readable, parsed } = readChanges(given, reader.workspace.directory);
    await checkOverlays(readable.map(({ overlay }) => overlay), reader.workspace);
    await checkSpelling(parsed, reader);
    const outcome = await command["default"].run({ ...settings, change: json, 'change-file': undefined, 'upload-artifact': false, 'artifact-name': undefined }, context);
    return {
        ...outcome,
        outputs: Object.fromEntries(Object.entries(outcome.outputs).filter(([name]) => shown.includes(name))),
    };
}

// EXTERNAL MODULE: ./src/change/near-resources.ts
var near_resources = __webpack_require__("./src/change/near-resources.ts");
// EXTERNAL MODULE: ./src/change/source.ts
var change_source = __webpack_require__("./src/change/source.ts");
// EXTERNAL MODULE: ./src/kubernetes/resource-id.ts
var resource_id = __webpack_require__("./src/kubernetes/resource-id.ts");
// EXTERNAL MODULE: ./src/report/cannot-run.ts
var cannot_run = __webpack_require__("./src/report/cannot-run.ts");
// EXTERNAL MODULE: ./src/secrets/file-uses.ts
var file_uses = __webpack_require__("./src/secrets/file-uses.ts");
// EXTERNAL MODULE: ./src/text/order.ts
var order = __webpack_require__("./src/text/order.ts");
// EXTERNAL MODULE: ./src/yaml/files.ts
var yaml_files = __webpack_require__("./src/yaml/files.ts");
;// CONCATENATED MODULE: ./src/mcp/find-resources.ts











/** More would crowd out the rest of a model's context. */
const MOST_LISTED = 100;
const filter = (description) => ({ type: ['string', 'null'], description });
const findResources = {
    name: 'find_resources',
    description: 'List resources as they are written, each with its file and the Kustomize overlays that render it. A file without resources, such as Helm values, is listed by its path alone.',
    arguments: {
        kind: filter('The kind, such as Deployment.'),
        name: filter('Any part of the metadata.name.'),
        namespace: filter('The namespace that the resource itself states.'),
        file: filter("Any part of the file's path, such as a directory."),
    },
    required: [],
    outputs: ['resources', 'total'],
    readOnly: true,
    async run(given, { paths }, context) {
        const [kind, name, namespace, part] = ['kind', 'name', 'namespace', 'file'].map((key) => filterOf(given, key));
        const workspace = await (0,command.openWorkspace)(paths, context);
        const files = workspace.manifests().filter((file) => has(workspace.relative(file), part?.replace(/^\.\//, '')));
        const isWanted = (found) => is(found.kind, kind) && has(found.name, name) && is(found.namespace, namespace);
        const candidates = [];
        await workspace.tree.readEach(files, (file, bytes) => {
            const text = bytes.length > yaml_files.MAX_YAML_BYTES ? '' : bytes.toString();
            if (![kind, name, namespace].every((word) => has(text, word)))
                return;
            const resources = resourcesOf(new change_source.SourceFile(file, text));
            for (const found of resources.length === 0 && (0,yaml_files.isYamlPath)(file) ? [{ file }] : resources)
                if (isWanted(found))
                    candidates.push(found);
        });
        const isSecretFile = (0,file_uses.secretFileTest)(workspace.tree);
        const all = [];
        for (const found of candidates.sort((a, b) => (0,order.compareText)(a.file, b.file)))
            if (!(await isSecretFile(found.file)))
                all.push(found);
        if (all.length === 0) {
            const near = (0,near_resources.nearResources)({ kind, name }, await (0,near_resources.listResources)(workspace, workspace.manifests()));
            const hint = near.length > 0 ? ` The nearest: ${(0,phrases.listSome)(near)}.` : '';
            return { headline: `Nothing matches.${hint}`, findings: [], outputs: { resources: [], total: 0 } };
        }
        const [graph, open] = [await (0,graphs.loadWrittenGraph)(context, undefined), overlaysIn(workspace)];
        const resources = all.slice(0, MOST_LISTED).map((found) => {
            const readers = [...graph.reach([found.file]).keys()].filter(({ type, path }) => type === 'kustomize' && open.has(path));
            const overlays = (0,order.sortedUnique)(readers.map(({ path }) => workspace.relative(path)));
            return { ...found, file: workspace.relative(found.file), overlays };
        });
        const rest = all.length > MOST_LISTED ? ` The first ${MOST_LISTED} are listed: narrow the search.` : '';
        return {
            headline: `Found ${(0,phrases.count)(all.length, 'match', 'matches')}.${rest}`,
            findings: [],
            outputs: { resources, total: all.length },
        };
    },
};
/** Letter case is ignored in every filter. */
function filterOf(given, key) {
    const value = given[key] ?? '';
    if (typeof value !== 'string')
        throw new cannot_run.CannotRun('invalid-input', `${key} takes a string or null.`);
    return value.trim().toLowerCase() || undefined;
}
const is = (text, wanted) => !wanted || text?.toLowerCase() === wanted;
const has = (text = '', part) => !part || text.toLowerCase().includes(part);
function resourcesOf(source) {
    return (0,change_source.subjectsIn)(source, 'kind').flatMap(({ node }) => {
        const id = (0,resource_id.resourceId)(node);
        if (!id)
            return [];
        return {
            kind: id.kind,
            name: id.name,
            namespace: id.namespace,
            file: source.file,
            line: source.lineAt(node.start),
        };
    });
}

// EXTERNAL MODULE: ./src/change/list-items.ts
var list_items = __webpack_require__("./src/change/list-items.ts");
// EXTERNAL MODULE: ./src/kubernetes/lists/selectors.ts
var selectors = __webpack_require__("./src/kubernetes/lists/selectors.ts");
// EXTERNAL MODULE: ./src/runtime/delivery/policy.ts
var delivery_policy = __webpack_require__("./src/runtime/delivery/policy.ts");
// EXTERNAL MODULE: ./src/secrets/nodes.ts
var nodes = __webpack_require__("./src/secrets/nodes.ts");
;// CONCATENATED MODULE: ./src/mcp/read-field.ts












const { kind, name: read_field_name, namespace, file, overlay, field_path: read_field_field_path } = change_schema.FIELD_CHANGE_SCHEMA.properties;
/** The operations that can address each type of node. */
const OPS_FOR = {
    scalar: ['set', 'remove'],
    map: ['add', 'remove'],
    list: ['insert', 'remove'],
};
const readField = {
    name: 'read_field',
    description: 'Read one field, addressed as in a change: its value as text, the layer that decides it, and what policy allows there. For a map or a list, it gives the paths below. The path $ is the whole resource. Secrets are masked.',
    arguments: {
        kind,
        name: read_field_name,
        namespace,
        file: { ...file, description: 'The one file to read, from the working directory. Null searches all files.' },
        overlay: {
            ...overlay,
            description: 'A Kustomize directory whose rendered output is read. Not together with file.',
        },
        field_path: { ...read_field_field_path, description: 'Such as spec.template.spec.containers[name=api].image.' },
    },
    required: ['field_path'],
    outputs: ['path', 'type', 'value', 'masked', 'fields', 'layer', 'policy'],
    readOnly: true,
    async run(given, settings, context) {
        const [reader, policy] = await Promise.all([openReader(settings, context), (0,delivery_policy.loadEditPolicy)(context, settings.ops)]);
        const { workspace } = reader;
        const address = (0,change_change.readAddress)((0,change_json.readJson)(JSON.stringify(given)), workspace.directory);
        await checkOverlays([address.overlay], workspace);
        const reading = await (await reader.finder([address]))(address);
        const decider = await reading.decider();
        const path = (0,field_path.formatFieldPath)(reading.position.path);
        const layer = decider && {
            file: workspace.relative(decider.file),
            line: decider.line,
            'shared-with': decider.sharedWith.map((target) => workspace.relative(target)),
        };
        return {
            headline: layer ? `${path} is decided in ${layer.file}.` : `No one line of a layer decides ${path}.`,
            findings: [],
            outputs: {
                path,
                ...contentOf(reading),
                layer: layer ?? null,
                policy: verdictsOf(policy, reading, decider?.file ?? reading.file),
            },
        };
    },
};
function contentOf({ position: { node, path }, isSecret }) {
    if (node.type !== 'scalar')
        return { type: node.type, fields: (0,selectors.segmentsBelow)(node, isSecret).map((step) => (0,field_path.formatFieldPath)([...path, step])) };
    const { type, text } = (0,literal.literalOf)(node);
    return isSecret(node) ? { type: 'string', value: nodes.MASK, masked: true } : { type, value: text, masked: false };
}
/** For each operation, `allowed` or what stands in its way. Asked without a value, a rule that has limits names them. */
function verdictsOf(policy, { subject, position }, file) {
    const verdictOf = (op) => {
        try {
            policy.checkOp(op);
            policy.check({ file, op, ...(0,list_items.inResource)(subject.node, position) }, { path: (0,field_path.formatFieldPath)(position.path) });
            return 'allowed';
        }
        catch (error) {
            return (0,change_refusal.asRefusal)(error).message;
        }
    };
    return Object.fromEntries((OPS_FOR[position.node.type] ?? []).map((op) => [op, verdictOf(op)]));
}

// EXTERNAL MODULE: ./src/mcp/settings.ts
var settings = __webpack_require__("./src/mcp/settings.ts");
;// CONCATENATED MODULE: ./src/mcp/command.ts




/** The server as the help, the docs and the list of the interface see it. It loads nothing of the SDK. */
const MCP = {
    name: 'mcp',
    description: 'Serve field changes to an agent over the Model Context Protocol, on standard input and output.',
    kind: 'tool',
    inputs: settings.FLAGS,
    outputs: {},
    codes: {},
    tools: [findResources, readField, previewChange, proposeChange],
};


/***/ }),

/***/ "./src/mcp/server.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   serve: () => (/* binding */ serve)
/* harmony export */ });
/* harmony import */ var _modelcontextprotocol_server__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./node_modules/@modelcontextprotocol/server/dist/mcp-BsZdsxbD.mjs");
/* harmony import */ var _modelcontextprotocol_server_stdio__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./node_modules/@modelcontextprotocol/server/dist/stdio.mjs");
/* harmony import */ var _change_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/change/refusal.ts");
/* harmony import */ var _jobs_apply_field_change_command_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/jobs/apply-field-change/command.ts");
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _runtime_delivery_policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/runtime/delivery/policy.ts");
/* harmony import */ var _runtime_execute_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/runtime/execute.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/mcp/command.ts");
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/mcp/settings.ts");










const EFFECTS = {
    write: 'propose_change edits the files of the checkout.',
    preview: 'propose_change only shows the diff, and changes nothing.',
    'pull-request': 'propose_change opens or updates a pull request, and each change needs a reason.',
};
/** Starts to serve, until standard input ends. Gives a report instead if no call could work with these flags. */
async function serve(flags, surroundings, version) {
    // Each call opens the checkout anew, so it sees the files and the policy as they are then.
    const run = (name, work) => (0,_runtime_execute_js__WEBPACK_IMPORTED_MODULE_4__.execute)({ ..._command_js__WEBPACK_IMPORTED_MODULE_5__.MCP, name, run: work }, flags, surroundings);
    const start = await run(_command_js__WEBPACK_IMPORTED_MODULE_5__.MCP.name, async ({ paths }, context) => {
        await Promise.all([(0,_jobs_apply_field_change_command_js__WEBPACK_IMPORTED_MODULE_1__.openWorkspace)(paths, context), (0,_runtime_delivery_policy_js__WEBPACK_IMPORTED_MODULE_3__.loadEditPolicy)(context)]);
        return { headline: 'Ready.', findings: [], outputs: {} };
    });
    if (start.status !== 'passed')
        return start;
    // One call at a time: each starts from what the one before it wrote.
    let last = Promise.resolve();
    const call = (tool, given, cancelled) => {
        const result = last.then(async () => {
            cancelled.throwIfAborted();
            return resultOf(await run(tool.name, (settings, context) => answer(tool, given, settings, context)));
        });
        last = result.catch(() => undefined);
        return result;
    };
    const effect = EFFECTS[(0,_runtime_execute_js__WEBPACK_IMPORTED_MODULE_4__.parseInputs)(_settings_js__WEBPACK_IMPORTED_MODULE_6__.FLAGS, flags).mode];
    const instructions = `Find a resource, read its field, preview the change and propose it. ${effect} A refusal has a code and lists the candidates: correct the call from it. People review and merge.`;
    (0,_modelcontextprotocol_server_stdio__WEBPACK_IMPORTED_MODULE_7__.serveStdio)(() => {
        const server = new _modelcontextprotocol_server__WEBPACK_IMPORTED_MODULE_8__.t({ name: 'trunkguard', version }, { instructions });
        for (const tool of _command_js__WEBPACK_IMPORTED_MODULE_5__.MCP.tools) {
            const description = tool.readOnly ? tool.description : `${tool.description} Here, ${effect}`;
            server.registerTool(tool.name, { description, inputSchema: schemaOf(tool), annotations: { readOnlyHint: tool.readOnly } }, (given, { mcpReq }) => call(tool, given, mcpReq.signal));
        }
        return server;
    }, 
    // A parser's message may quote the line, which may hold a secret.
    { onerror: ({ name }) => surroundings.progress(`A message could not be handled (${name}).`, 'milestone') });
    return undefined;
}
/** The schema is published, but the tools check their own arguments: their refusals have a code and a remedy. */
function schemaOf({ arguments: properties, required }) {
    const schema = () => ({ type: 'object', properties, required, additionalProperties: false });
    return {
        '~standard': {
            version: 1,
            vendor: 'trunkguard',
            jsonSchema: { input: schema, output: schema },
            validate: (value) => ({ value: value }),
        },
    };
}
async function answer(tool, given, settings, context) {
    const unknown = Object.keys(given).find((key) => !Object.hasOwn(tool.arguments, key));
    if (unknown !== undefined) {
        const fixed = Object.hasOwn(_settings_js__WEBPACK_IMPORTED_MODULE_6__.FLAGS, unknown) ? ' The operator has fixed that.' : '';
        const message = `${tool.name} takes ${Object.keys(tool.arguments).join(', ')}, and not ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_9__.quote)(unknown)}.${fixed}`;
        throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__.CannotRun('invalid-input', message);
    }
    try {
        return await tool.run(given, settings, context);
    }
    catch (error) {
        const { finding } = (0,_change_refusal_js__WEBPACK_IMPORTED_MODULE_0__.asRefusal)(error);
        return { headline: 'The call was refused, and nothing was written.', findings: [finding], outputs: {} };
    }
}
function resultOf({ status, headline, findings, outputs }) {
    const result = { ok: status === 'passed', headline, findings, outputs };
    return { content: [{ type: 'text', text: JSON.stringify(result) }], structuredContent: result, isError: !result.ok };
}


/***/ }),

/***/ "./src/mcp/settings.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FLAGS: () => (/* binding */ FLAGS)
/* harmony export */ });
/* harmony import */ var _jobs_apply_field_change_command_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/jobs/apply-field-change/command.ts");
/* harmony import */ var _runtime_common_inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/runtime/common-inputs.ts");
/* harmony import */ var _runtime_inputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/runtime/inputs.ts");



const { inputs } = _jobs_apply_field_change_command_js__WEBPACK_IMPORTED_MODULE_0__["default"];
/** The operator's flags. They hold for every call, and no tool takes any of them. */
const FLAGS = {
    mode: inputs.mode,
    ops: inputs.ops,
    paths: (0,_runtime_inputs_js__WEBPACK_IMPORTED_MODULE_2__.list)('Directories, files or globs that limit which files are read and edited. Default: the working directory.'),
    'create-patch': inputs['create-patch'],
    labels: inputs.labels,
    draft: inputs.draft,
    'base-ref': inputs['base-ref'],
    token: inputs.token,
    ..._runtime_common_inputs_js__WEBPACK_IMPORTED_MODULE_1__.EVERY_COMMAND,
};


/***/ })

};
