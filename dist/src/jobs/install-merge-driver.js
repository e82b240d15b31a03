export const id = "src/jobs/install-merge-driver";
export const ids = ["src/jobs/install-merge-driver"];
export const modules = {

/***/ "./src/jobs/install-merge-driver/command.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony import */ var _host_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/host/files.ts");
/* harmony import */ var _host_merge_driver_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/host/merge-driver.ts");
/* harmony import */ var _host_platform_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/host/platform.ts");
/* harmony import */ var _kubernetes_lists_mode_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/kubernetes/lists/mode.ts");
/* harmony import */ var _runtime_command_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/runtime/command.ts");
/* harmony import */ var _runtime_inputs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/runtime/inputs.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/text/phrases.ts");







/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ((0,_runtime_command_js__WEBPACK_IMPORTED_MODULE_3__.defineCommand)({
    name: 'install-merge-driver',
    description: 'Make git merge, rebase and cherry-pick merge YAML by structure in this clone.',
    kind: 'tool',
    inputs: {
        lists: (0,_runtime_inputs_js__WEBPACK_IMPORTED_MODULE_4__.choice)("`strict` or `relaxed`, as for yaml-three-way-merge. Default: the configuration's, at the time of each merge.", _kubernetes_lists_mode_js__WEBPACK_IMPORTED_MODULE_5__.LIST_MODES),
        uninstall: (0,_runtime_inputs_js__WEBPACK_IMPORTED_MODULE_4__.flag)('Remove the driver from this clone.'),
    },
    outputs: {},
    codes: {},
    async run({ lists, uninstall, ...common }, { checkout }) {
        const git = checkout.requireGit();
        if (uninstall) {
            await (0,_host_merge_driver_js__WEBPACK_IMPORTED_MODULE_1__.uninstallDriver)(git);
            return { headline: 'git merges YAML by line in this clone.', findings: [], outputs: {} };
        }
        const { config } = common;
        const [, script = ''] = process.argv;
        // git runs a driver with its own shell, which takes forward slashes on Windows too.
        const kept = await (0,_host_merge_driver_js__WEBPACK_IMPORTED_MODULE_1__.installDriver)(git, [
            (0,_host_platform_js__WEBPACK_IMPORTED_MODULE_2__.withSlashes)(process.execPath),
            (0,_host_platform_js__WEBPACK_IMPORTED_MODULE_2__.withSlashes)((0,_host_files_js__WEBPACK_IMPORTED_MODULE_0__.realPath)(script)),
            'yaml-three-way-merge',
            ...(lists ? ['--lists', lists] : []),
            ...(config ? ['--config', checkout.pathInTree(config) ?? (0,_host_platform_js__WEBPACK_IMPORTED_MODULE_2__.withSlashes)(checkout.resolve(config))] : []),
        ]);
        const exceptions = kept.length === 0 ? '' : ` These keep their own merge attribute: ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_6__.listSome)(kept)}.`;
        return {
            headline: `git merge, rebase and cherry-pick now merge YAML by structure in this clone.${exceptions}`,
            findings: [],
            outputs: {},
        };
    },
}));


/***/ })

};
