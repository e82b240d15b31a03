export const id = "src/jobs/apply-field-change";
export const ids = ["src/jobs/apply-field-change"];
export const modules = {

/***/ "./src/jobs/apply-field-change/command.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (__WEBPACK_DEFAULT_EXPORT__),
/* harmony export */   openWorkspace: () => (/* binding */ openWorkspace)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:buffer");
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _change_change_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/change/change-schema.ts");
/* harmony import */ var _change_codes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/change/codes.ts");
/* harmony import */ var _change_plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/change/plan.ts");
/* harmony import */ var _change_workspace_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/change/workspace.ts");
/* harmony import */ var _host_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/host/files.ts");
/* harmony import */ var _kubernetes_lists_rules_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/kubernetes/lists/rules.ts");
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _runtime_command_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/runtime/command.ts");
/* harmony import */ var _runtime_delivery_deliver_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("./src/runtime/delivery/deliver.ts");
/* harmony import */ var _runtime_delivery_interface_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__("./src/runtime/delivery/interface.ts");
/* harmony import */ var _runtime_delivery_policy_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__("./src/runtime/delivery/policy.ts");
/* harmony import */ var _runtime_inputs_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__("./src/runtime/inputs.ts");
/* harmony import */ var _text_glob_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__("./src/text/glob.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__("./src/tree/file-tree.ts");
















const NAME = 'apply-field-change';
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ((0,_runtime_command_js__WEBPACK_IMPORTED_MODULE_8__.defineCommand)({
    name: NAME,
    description: "Change one YAML field from an agent's structured request, leaving every other byte as it was, or refuse.",
    kind: 'task',
    inputs: {
        change: (0,_runtime_inputs_js__WEBPACK_IMPORTED_MODULE_12__.text)('One FieldChange as JSON, or an array of them that is applied all or nothing. A Markdown fence may surround it.'),
        'change-file': (0,_runtime_inputs_js__WEBPACK_IMPORTED_MODULE_12__.text)('A file with the same content as `change`. `-` is standard input.'),
        paths: (0,_runtime_inputs_js__WEBPACK_IMPORTED_MODULE_12__.list)('Directories, files or globs that limit which files are searched and edited. Default: the working directory.'),
        ops: (0,_runtime_inputs_js__WEBPACK_IMPORTED_MODULE_12__.choices)('The operations that a change may use. Default: `edit.ops` in the configuration, or else `set`.', _change_change_schema_js__WEBPACK_IMPORTED_MODULE_1__.OPS),
        'create-patch': (0,_runtime_inputs_js__WEBPACK_IMPORTED_MODULE_12__.flag)('Where an overlay or a Helm values file inherits the value, add an override there instead of refusing.'),
        ..._runtime_delivery_interface_js__WEBPACK_IMPORTED_MODULE_10__.DELIVERY_INPUTS,
    },
    outputs: _runtime_delivery_interface_js__WEBPACK_IMPORTED_MODULE_10__.DELIVERY_OUTPUTS,
    codes: { ..._change_codes_js__WEBPACK_IMPORTED_MODULE_2__.EDIT_CODES, ..._change_codes_js__WEBPACK_IMPORTED_MODULE_2__.TYPE_CODES, ..._change_codes_js__WEBPACK_IMPORTED_MODULE_2__.DEPLOYED_CODES, ..._runtime_delivery_interface_js__WEBPACK_IMPORTED_MODULE_10__.DELIVERY_CODES },
    async run(inputs, context) {
        const json = await readChanges(inputs.change, inputs['change-file'], context);
        const [workspace, policy] = await Promise.all([
            openWorkspace(inputs.paths, context),
            (0,_runtime_delivery_policy_js__WEBPACK_IMPORTED_MODULE_11__.loadEditPolicy)(context, inputs.ops),
        ]);
        const warnings = [];
        const plan = await (0,_change_plan_js__WEBPACK_IMPORTED_MODULE_3__.planChanges)(json, {
            workspace,
            policy,
            lists: (0,_kubernetes_lists_rules_js__WEBPACK_IMPORTED_MODULE_6__.compileRules)((await context.policy.config()).merge),
            needsReason: inputs.mode === 'pull-request',
            createPatch: inputs['create-patch'],
            withOverlays: async (edited, use) => {
                const { withOverlayEditor } = await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("src/host"), __webpack_require__.e("src/runtime"), __webpack_require__.e("configuration"), __webpack_require__.e("src/yaml"), __webpack_require__.e("src/text"), __webpack_require__.e("src/secrets"), __webpack_require__.e("src/tools/helmfile"), __webpack_require__.e("src/kubernetes"), __webpack_require__.e("src/deployment"), __webpack_require__.e("src/tools/kustomize"), __webpack_require__.e("src/tools/helm"), __webpack_require__.e("src/tools/argocd"), __webpack_require__.e("packages/semver"), __webpack_require__.e("src/tools/terraform"), __webpack_require__.e("src/tools/flux"), __webpack_require__.e("src/graph"), __webpack_require__.e("src/tools/controllers"), __webpack_require__.e("src/environments"), __webpack_require__.e("src/tree"), __webpack_require__.e("src/tools"), __webpack_require__.e("src/change"), __webpack_require__.e("src/jobs/apply-field-change")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/apply-field-change/overlays.ts"));
                const warn = (found) => void warnings.push(...found);
                return withOverlayEditor({ workspace, policy, edited, warn, createPatch: inputs['create-patch'] }, context, use);
            },
        });
        if ('refusals' in plan)
            return (0,_runtime_delivery_deliver_js__WEBPACK_IMPORTED_MODULE_9__.refused)(plan.refusals);
        const found = [...plan.proposal.fields.flatMap(({ warning }) => warning ?? []), ...warnings];
        const items = found.map(({ message }) => message);
        const details = items.length > 0 && inputs.mode === 'pull-request' ? [{ type: 'list', items }] : [];
        const outcome = await (0,_runtime_delivery_deliver_js__WEBPACK_IMPORTED_MODULE_9__.deliver)({ ...plan.proposal, command: NAME, details }, inputs, context);
        return { ...outcome, findings: [...outcome.findings, ...found] };
    },
}));
async function readChanges(json, file, { checkout }) {
    if (json !== undefined && file === undefined)
        return json;
    if (json !== undefined || file === undefined)
        throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_7__.CannotRun('invalid-input', 'Give either change or change-file.');
    const bytes = file === '-' ? await (0,_host_files_js__WEBPACK_IMPORTED_MODULE_5__.readStandardInput)() : (0,_host_files_js__WEBPACK_IMPORTED_MODULE_5__.readUserFile)(checkout.resolve(file), 'change-file');
    if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes))
        return bytes.toString();
    throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_7__.CannotRun('unreadable-file', `${file} (change-file) is not UTF-8. Save it as UTF-8.`);
}
async function openWorkspace(paths, { checkout }) {
    const tree = await checkout.tree(undefined);
    if (!paths?.length)
        return new _change_workspace_js__WEBPACK_IMPORTED_MODULE_4__.Workspace(tree, checkout.prefix);
    const globs = paths.map((given) => {
        const path = checkout.pathInTree(given);
        if (path !== undefined)
            return path;
        throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_7__.CannotRun('invalid-input', `paths has ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_15__.quote)(given)}, which is outside ${checkout.root}. Set working-directory instead.`);
    });
    const matches = (0,_text_glob_js__WEBPACK_IMPORTED_MODULE_13__.compilePathGlobs)(globs);
    return new _change_workspace_js__WEBPACK_IMPORTED_MODULE_4__.Workspace(tree, checkout.prefix, (path) => matches(path) || globs.some((glob) => (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_14__.isWithin)(path, glob)));
}


/***/ }),

/***/ "./src/jobs/apply-field-change/overlays.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   withOverlayEditor: () => (/* binding */ withOverlayEditor)
/* harmony export */ });
/* harmony import */ var _change_overlay_editor_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/change/overlay/editor.ts");
/* harmony import */ var _host_once_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/host/once.ts");
/* harmony import */ var _runtime_graphs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/runtime/graphs.ts");
/* harmony import */ var _runtime_renderer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/runtime/renderer.ts");




/** Lends `use` an editor for the overlays on disk, which proves its edits with the real kustomize. */
function withOverlayEditor(options, context, use) {
    const graph = (0,_host_once_js__WEBPACK_IMPORTED_MODULE_3__.once)(() => (0,_runtime_graphs_js__WEBPACK_IMPORTED_MODULE_1__.loadGraph)(context, undefined));
    return use(new _change_overlay_editor_js__WEBPACK_IMPORTED_MODULE_0__.OverlayEditor({ ...options, build: (0,_runtime_renderer_js__WEBPACK_IMPORTED_MODULE_2__.overlayBuilder)(context), graph }));
}


/***/ })

};
