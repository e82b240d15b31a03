export const id = "src/jobs/check";
export const ids = ["src/jobs/check"];
export const modules = {

/***/ "./src/jobs/check/command.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/report/summary.ts");
/* harmony import */ var _runtime_command_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/runtime/command.ts");
/* harmony import */ var _runtime_common_inputs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/runtime/common-inputs.ts");
/* harmony import */ var _runtime_execute_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/runtime/execute.ts");
/* harmony import */ var _runtime_inputs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/runtime/inputs.ts");
/* harmony import */ var _runtime_new_only_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/runtime/new-only.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _assert_no_merge_call_command_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/jobs/assert-no-merge-call/command.ts");
/* harmony import */ var _codeowners_path_filter_command_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/jobs/codeowners-path-filter/command.ts");
/* harmony import */ var _validate_branch_name_command_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("./src/jobs/validate-branch-name/command.ts");
/* harmony import */ var _yaml_three_way_merge_command_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__("./src/jobs/yaml-three-way-merge/command.ts");












const CHECKS = { branch: _validate_branch_name_command_js__WEBPACK_IMPORTED_MODULE_9__["default"], scope: _codeowners_path_filter_command_js__WEBPACK_IMPORTED_MODULE_8__["default"], merge: _yaml_three_way_merge_command_js__WEBPACK_IMPORTED_MODULE_10__["default"], 'no-merge': _assert_no_merge_call_command_js__WEBPACK_IMPORTED_MODULE_7__["default"] };
const NAMES = Object.keys(CHECKS);
/** Inputs that make a command something other than a check of a change. */
const NOT_PASSED_ON = ['pre-push', ..._yaml_three_way_merge_command_js__WEBPACK_IMPORTED_MODULE_10__.FILE_INPUTS];
const COMMON = { ..._runtime_new_only_js__WEBPACK_IMPORTED_MODULE_6__.NEW_ONLY_INPUT, ..._runtime_common_inputs_js__WEBPACK_IMPORTED_MODULE_3__.REF_INPUTS, ..._runtime_common_inputs_js__WEBPACK_IMPORTED_MODULE_3__.EVERY_CHECK, ..._runtime_common_inputs_js__WEBPACK_IMPORTED_MODULE_3__.EVERY_COMMAND };
const PASSED_ON = Object.fromEntries(Object.entries(CHECKS).flatMap(([check, { inputs }]) => Object.entries(inputs)
    .filter(([name]) => !(name in COMMON) && !NOT_PASSED_ON.includes(name))
    .map(([name, input]) => [name, { ...input, description: `For \`${check}\`. ${input.description}` }])));
const OUTPUTS = { ..._codeowners_path_filter_command_js__WEBPACK_IMPORTED_MODULE_8__["default"].outputs, conflicts: _yaml_three_way_merge_command_js__WEBPACK_IMPORTED_MODULE_10__["default"].outputs.conflicts, suggestion: _validate_branch_name_command_js__WEBPACK_IMPORTED_MODULE_9__["default"].outputs.suggestion };
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ((0,_runtime_command_js__WEBPACK_IMPORTED_MODULE_2__.defineCommand)({
    name: 'check',
    description: 'The pull-request checks in one step: branch name, scope, YAML merge and no merge call.',
    kind: 'check',
    inputs: {
        checks: (0,_runtime_inputs_js__WEBPACK_IMPORTED_MODULE_5__.withDefault)((0,_runtime_inputs_js__WEBPACK_IMPORTED_MODULE_5__.choices)('The checks to run.', NAMES), NAMES.join(', ')),
        ..._runtime_new_only_js__WEBPACK_IMPORTED_MODULE_6__.NEW_ONLY_INPUT,
        ...PASSED_ON,
        ..._runtime_common_inputs_js__WEBPACK_IMPORTED_MODULE_3__.REF_INPUTS,
    },
    outputs: OUTPUTS,
    codes: Object.fromEntries(Object.values(CHECKS).flatMap(({ codes }) => Object.entries(codes))),
    async run(inputs, context) {
        if (inputs.checks.length === 0)
            throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__.CannotRun('invalid-input', `checks is empty. Pick from ${NAMES.join(', ')}.`);
        const reports = [];
        for (const [name, command] of Object.entries(CHECKS))
            if (inputs.checks.includes(name))
                reports.push(await runCheck(name, command, inputs, context));
        // A fault that all checks share, such as a missing ref, is said once.
        const findings = new Map(reports.flatMap((report) => report.findings).map((finding) => [JSON.stringify(finding), finding]));
        const outputs = reports.flatMap((report) => Object.entries(report.outputs)).filter(([name]) => name in OUTPUTS);
        return {
            headline: headlineOf(reports),
            findings: [...findings.values()],
            existing: reports.flatMap((report) => report.existing ?? []),
            outputs: Object.fromEntries(outputs),
            details: detailsOf(reports),
            incomplete: reports.some((report) => report.status === 'could-not-run'),
        };
    },
}));
/** A check that cannot run does not stop the others. */
async function runCheck(name, command, inputs, context) {
    try {
        return (0,_runtime_execute_js__WEBPACK_IMPORTED_MODULE_4__.toReport)(name, await command.run({ ...(0,_runtime_execute_js__WEBPACK_IMPORTED_MODULE_4__.parseInputs)(command.inputs, {}), ...inputs }, context));
    }
    catch (error) {
        return (0,_runtime_execute_js__WEBPACK_IMPORTED_MODULE_4__.couldNotRun)(name, error);
    }
}
function headlineOf(reports) {
    const say = (label, status) => {
        const names = reports.filter((report) => report.status === status).map((report) => report.command);
        return names.length > 0 ? [`${label}: ${names.join(', ')}.`] : [];
    };
    const trouble = [...say('Failed', 'failed'), ...say('Could not run', 'could-not-run')];
    return trouble.join(' ') || `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_11__.count)(reports.length, 'check')} passed.`;
}
function detailsOf(reports) {
    const rows = reports.map(({ command, status, headline }) => [`${_report_summary_js__WEBPACK_IMPORTED_MODULE_1__.STATUS_ICONS[status]} ${command}`, headline]);
    return [{ type: 'table', columns: ['Check', 'Result'], rows }, ...reports.flatMap(({ details }) => details)];
}


/***/ })

};
