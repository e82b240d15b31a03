export const id = "src/runtime/delivery";
export const ids = ["src/runtime/delivery"];
export const modules = {

/***/ "./src/runtime/delivery/artifact.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   withArtifact: () => (/* binding */ withArtifact)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:crypto");
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:path");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _host_artifact_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/host/artifact.ts");
/* harmony import */ var _host_write_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/host/write-files.ts");
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _report_report_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/report/report.ts");






/** Uploads the report and the diff. The change is already delivered, so a failure is only a warning. */
async function withArtifact(outcome, { command, name, diffFile }) {
    const directory = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(String(outcome.outputs['diff-file']));
    const suffixed = `${name ?? command}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString('hex')}`;
    try {
        const report = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, 'report.json');
        (0,_host_write_files_js__WEBPACK_IMPORTED_MODULE_2__.writeFile)(report, (0,_report_report_js__WEBPACK_IMPORTED_MODULE_4__.reportJson)({ ...outcome, status: 'passed' }));
        const url = await (0,_host_artifact_js__WEBPACK_IMPORTED_MODULE_5__.uploadArtifact)(name ? [name, suffixed] : [suffixed], directory, diffFile ? [diffFile, report] : [report]);
        return { ...outcome, outputs: { ...outcome.outputs, 'artifact-url': url } };
    }
    catch (error) {
        const message = `The diff was not uploaded: ${(0,_report_cannot_run_js__WEBPACK_IMPORTED_MODULE_3__.messageOf)(error)}\nSet upload-artifact to false if this runner keeps no artifacts.`;
        return {
            ...outcome,
            findings: [...outcome.findings, { level: 'warning', code: 'artifact-not-uploaded', message }],
        };
    }
}


/***/ }),

/***/ "./src/runtime/delivery/deliver.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   deliver: () => (/* binding */ deliver),
/* harmony export */   refused: () => (/* binding */ refused)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:path");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _change_describe_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/change/describe.ts");
/* harmony import */ var _change_diff_patch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/change/diff/patch.ts");
/* harmony import */ var _change_encrypted_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/change/encrypted.ts");
/* harmony import */ var _host_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/host/files.ts");
/* harmony import */ var _host_github_address_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/host/github/address.ts");
/* harmony import */ var _host_write_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/host/write-files.ts");
/* harmony import */ var _report_finding_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__("./src/report/finding.ts");
/* harmony import */ var _secrets_file_uses_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/secrets/file-uses.ts");
/* harmony import */ var _text_order_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("./src/text/order.ts");
/* harmony import */ var _interface_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/runtime/delivery/interface.ts");











function refused(findings) {
    return { headline: 'The change was refused, and nothing was written.', findings, outputs: _interface_js__WEBPACK_IMPORTED_MODULE_8__.NOTHING_DELIVERED };
}
/** Writes, previews or proposes a change that policy has allowed, all of it or none. */
async function deliver(given, inputs, context) {
    const delivery = { ...given, files: given.files.toSorted((a, b) => (0,_text_order_js__WEBPACK_IMPORTED_MODULE_9__.compareText)(a.path, b.path)) };
    const { files, fields } = delivery;
    if (files.length === 0)
        return { headline: 'Nothing to change: the files already say so.', findings: [], outputs: _interface_js__WEBPACK_IMPORTED_MODULE_8__.NOTHING_DELIVERED };
    const broken = (0,_change_encrypted_js__WEBPACK_IMPORTED_MODULE_3__.macRefusals)(files);
    if (broken.length > 0)
        return refused(broken);
    if (inputs.mode === 'write')
        await context.checkout.requireCheckedOut(files.map(({ path }) => path));
    const patch = await (0,_change_diff_patch_js__WEBPACK_IMPORTED_MODULE_2__.patchOf)(files, (0,_secrets_file_uses_js__WEBPACK_IMPORTED_MODULE_7__.secretFileTest)(await context.checkout.tree(undefined)));
    // The exact diff may hold a secret, and a server would leave one behind for each call.
    const diffFile = context.frontDoor === 'mcp' ? '' : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,_host_files_js__WEBPACK_IMPORTED_MODULE_4__.resultDirectory)(), 'change.diff');
    if (diffFile)
        (0,_host_write_files_js__WEBPACK_IMPORTED_MODULE_6__.writeFile)(diffFile, patch.exact);
    const description = [...(0,_change_describe_js__WEBPACK_IMPORTED_MODULE_1__.reasonBlocks)(delivery), (0,_change_describe_js__WEBPACK_IMPORTED_MODULE_1__.fieldsTable)(fields), ...(delivery.details ?? [])];
    let outcome = {
        headline: inputs.mode === 'preview'
            ? `Would change ${(0,_change_describe_js__WEBPACK_IMPORTED_MODULE_1__.extentOf)(delivery)}. Nothing was written.`
            : `Changed ${(0,_change_describe_js__WEBPACK_IMPORTED_MODULE_1__.extentOf)(delivery)}.`,
        findings: [],
        outputs: {
            ..._interface_js__WEBPACK_IMPORTED_MODULE_8__.NOTHING_DELIVERED,
            changed: true,
            files: files.map(({ path }) => path),
            diff: patch.shown,
            'diff-file': diffFile,
        },
        details: [...description, { type: 'listing', language: 'diff', text: patch.shown }],
    };
    const overtaken = inputs.mode === 'write' ? write(files, context.checkout.root) : undefined;
    if (overtaken)
        return refused([overtaken]);
    if (inputs.mode === 'pull-request') {
        const proposed = await (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("src/runtime"), __webpack_require__.e("src/host/github"), __webpack_require__.e("src/runtime/delivery"), __webpack_require__.e("src/branch")]).then(__webpack_require__.bind(__webpack_require__, "./src/runtime/delivery/pull-request.ts"))).propose(delivery, description, inputs, context);
        if ((0,_report_finding_js__WEBPACK_IMPORTED_MODULE_10__.hasErrors)(proposed.findings))
            return refused(proposed.findings);
        outcome = { ...outcome, ...proposed, outputs: { ...outcome.outputs, ...proposed.outputs } };
    }
    if (context.frontDoor !== 'action' || !inputs['upload-artifact'])
        return outcome;
    // The artifact client does not work there, which is worth a warning only to one who asked for an artifact.
    if ((0,_host_github_address_js__WEBPACK_IMPORTED_MODULE_5__.isEnterpriseServer)() && inputs['artifact-name'] === undefined)
        return outcome;
    const { withArtifact } = await Promise.all(/* import() */[__webpack_require__.e("src/host"), __webpack_require__.e("src/runtime/delivery")]).then(__webpack_require__.bind(__webpack_require__, "./src/runtime/delivery/artifact.ts"));
    return withArtifact(outcome, {
        command: delivery.command,
        name: inputs['artifact-name'],
        diffFile: patch.masked ? undefined : diffFile,
    });
}
/** Gives the reason if it wrote nothing, because that could lose someone else's edit. */
function write(files, root) {
    const file = (0,_host_write_files_js__WEBPACK_IMPORTED_MODULE_6__.replaceFiles)(files.map(({ path, before, after, executable }) => ({
        path,
        file: (0,_host_write_files_js__WEBPACK_IMPORTED_MODULE_6__.confinedPath)(root, path),
        read: before,
        content: after,
        mode: before === undefined && executable ? 0o755 : undefined,
    })))?.path;
    if (file === undefined)
        return undefined;
    const message = `${file} is no longer as this run read it, or another run is writing beside it. Run again.`;
    return { level: 'error', code: 'concurrent-change', message, file };
}


/***/ }),

/***/ "./src/runtime/delivery/interface.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DELIVERY_CODES: () => (/* binding */ DELIVERY_CODES),
/* harmony export */   DELIVERY_INPUTS: () => (/* binding */ DELIVERY_INPUTS),
/* harmony export */   DELIVERY_OUTPUTS: () => (/* binding */ DELIVERY_OUTPUTS),
/* harmony export */   NOTHING_DELIVERED: () => (/* binding */ NOTHING_DELIVERED)
/* harmony export */ });
/* harmony import */ var _change_codes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/change/codes.ts");
/* harmony import */ var _common_inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/runtime/common-inputs.ts");
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/runtime/inputs.ts");
// What apply-field-change shares with every command that delivers a change to files.



const DELIVERY_INPUTS = {
    mode: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_2__.withDefault)((0,_inputs_js__WEBPACK_IMPORTED_MODULE_2__.choice)('`write` edits the files, `preview` only shows the diff, and `pull-request` proposes it on GitHub and leaves the files as they are.', ['write', 'preview', 'pull-request']), 'write'),
    labels: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_2__.list)('Labels for the pull request.'),
    draft: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_2__.flag)('Open the pull request as a draft.'),
    'upload-artifact': (0,_inputs_js__WEBPACK_IMPORTED_MODULE_2__.withDefault)((0,_inputs_js__WEBPACK_IMPORTED_MODULE_2__.boolean)('In an action, upload the diff and the report as an artifact. Enterprise Server takes none.'), 'true'),
    'artifact-name': (0,_inputs_js__WEBPACK_IMPORTED_MODULE_2__.text)("The artifact's name. One that is taken in this run gets a suffix. Default: the command's name and a random suffix."),
    ..._common_inputs_js__WEBPACK_IMPORTED_MODULE_1__.BASE_INPUTS,
    'base-ref': (0,_inputs_js__WEBPACK_IMPORTED_MODULE_2__.text)("The base, which supplies the configuration and CODEOWNERS, and the branch that a pull request is for. Default: the event's base or the default branch, and for a pull request the default branch."),
};
const DELIVERY_OUTPUTS = {
    changed: 'Whether any file changed or, in `preview` and `pull-request` mode, would change.',
    files: "The changed files, from the repository's root, as a JSON array.",
    diff: 'The unified diff, with secrets masked.',
    'diff-file': "The path of a file with the exact diff, for `git apply` at the repository's root. Empty if nothing changed.",
    'artifact-url': 'The address of the uploaded artifact.',
    'pull-request-number': 'The number of the pull request that was opened or updated.',
    'pull-request-url': 'The address of that pull request.',
};
const DELIVERY_CODES = {
    ..._change_codes_js__WEBPACK_IMPORTED_MODULE_0__.POLICY_CODES,
    'concurrent-change': 'A file changed on disk after this run had read it, or another run held its directory for ten seconds. Nothing was written, so no edit is lost. Run again.',
    'stale-base': 'A file to be changed differs between the checkout and the tip of the base branch, so a pull request would undo or carry other changes. Update the checkout and run again.',
    'branch-modified': "Someone else has committed to the pull request's branch, and trunkguard never overwrites that. Make the change there by hand, or close the pull request and run again.",
    'checks-not-started': "The pull request was opened with the workflow's own token, so its checks wait for approval or never start. Pass a GitHub App's token in `token`.",
    'artifact-not-uploaded': 'The runner offers no artifact service, or the upload failed. The change itself was delivered, and the diff is in the summary and in `diff-file`.',
};
/** The outputs of a run that changes nothing. */
const NOTHING_DELIVERED = {
    changed: false,
    files: [],
    diff: '',
    'diff-file': '',
    'artifact-url': '',
    'pull-request-number': '',
    'pull-request-url': '',
};


/***/ }),

/***/ "./src/runtime/delivery/policy.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   loadEditPolicy: () => (/* binding */ loadEditPolicy)
/* harmony export */ });
/* harmony import */ var _change_policy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/change/policy.ts");
/* harmony import */ var _tree_symlinks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/symlinks.ts");
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/runtime/policy.ts");



/** Both the base's policy and the head's, so that one which is not merged yet can restrict but never loosen. */
async function loadEditPolicy({ policy, checkout }, ops) {
    const [applied, proposed, tree] = await Promise.all([
        policy.config(),
        policy.proposedConfig(),
        checkout.tree(undefined),
    ]);
    const named = [policy.configPath ?? _policy_js__WEBPACK_IMPORTED_MODULE_2__.DEFAULT_CONFIG_PATH, _policy_js__WEBPACK_IMPORTED_MODULE_2__.DEFAULT_CONFIG_PATH, _policy_js__WEBPACK_IMPORTED_MODULE_2__.OTHER_CONFIG_PATH];
    const real = await Promise.all(named.map(async (path) => (await (0,_tree_symlinks_js__WEBPACK_IMPORTED_MODULE_1__.followSymlinks)(tree, path)).path ?? path));
    return new _change_policy_js__WEBPACK_IMPORTED_MODULE_0__.EditPolicy([applied.edit, proposed.edit], [...named, ...real], ops);
}


/***/ }),

/***/ "./src/runtime/delivery/pull-request.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   propose: () => (/* binding */ propose)
/* harmony export */ });
/* harmony import */ var _branch_name_for_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/branch/name-for-change.ts");
/* harmony import */ var _change_describe_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/change/describe.ts");
/* harmony import */ var _host_github_comment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/host/github/comment.ts");
/* harmony import */ var _host_github_pull_request_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/host/github/pull-request.ts");
/* harmony import */ var _report_blocks_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/report/blocks.ts");
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _text_order_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/text/order.ts");
/* harmony import */ var _branch_convention_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/runtime/branch-convention.ts");
/* harmony import */ var _deliver_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/runtime/delivery/deliver.ts");









const WORKFLOW_ACCOUNT = 'github-actions[bot]';
/** Opens or updates the pull request for a delivery, with `description` and the owners as its body. */
async function propose(delivery, description, inputs, context) {
    const github = await context.github();
    const codeowners = await context.policy.codeowners();
    const owners = [...new Set(delivery.files.flatMap(({ path }) => codeowners.ownersOf(path)))];
    const ownership = {
        type: 'paragraph',
        text: owners.length > 0 ? ['Owners: ', ...(0,_report_blocks_js__WEBPACK_IMPORTED_MODULE_7__.codeList)(owners)] : 'CODEOWNERS names no owner for these files.',
    };
    context.progress('Opening the pull request');
    const result = await (0,_host_github_pull_request_js__WEBPACK_IMPORTED_MODULE_3__.keepPullRequest)(github, {
        base: inputs['base-ref']?.replace(/^(refs\/heads\/|(refs\/remotes\/)?origin\/)/, ''),
        branchName: await branchNamer(delivery, owners, context),
        files: delivery.files,
        title: delivery.title ?? (0,_change_describe_js__WEBPACK_IMPORTED_MODULE_1__.titleOf)(delivery),
        body: (0,_host_github_comment_js__WEBPACK_IMPORTED_MODULE_2__.markedBody)(`<!-- trunkguard:${delivery.command} -->`, [ownership, ...description]),
        labels: inputs.labels ?? [],
        draft: inputs.draft,
    });
    return outcomeOf(result, delivery);
}
async function branchNamer(delivery, owners, context) {
    const convention = await (0,_branch_convention_js__WEBPACK_IMPORTED_MODULE_5__.loadConvention)((await context.policy.config()).branch ?? {}, context);
    const fields = (0,_text_order_js__WEBPACK_IMPORTED_MODULE_8__.sortedUnique)(delivery.fields.map(({ resource = '', path }) => `${resource} ${path}`));
    const subject = delivery.topic ?? fields[0]?.replace(/\$.*[\].](?=[\w-]+$)/, '') ?? delivery.command;
    const files = delivery.files.map(({ path }) => path);
    return (base, round) => {
        const identity = [delivery.command, delivery.topic ?? fields, files, base, round];
        const name = (0,_branch_name_for_change_js__WEBPACK_IMPORTED_MODULE_0__.branchNameFor)({ owners, type: delivery.branchType ?? 'chore', subject, identity }, convention);
        if (name !== undefined)
            return name;
        throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_4__.CannotRun('invalid-config', `The branch pattern ${convention.template.source} needs a <description>, so that each pull request can have its own branch.`);
    };
}
function outcomeOf(pull, delivery) {
    if (pull.result === 'stale-base') {
        const problem = `differs from the one at the tip of ${pull.base}. Update the checkout and run again.`;
        return (0,_deliver_js__WEBPACK_IMPORTED_MODULE_6__.refused)(pull.files.map((file) => ({
            level: 'error',
            code: 'stale-base',
            message: `The checkout's ${file} ${problem}`,
            file,
        })));
    }
    if (pull.result === 'branch-modified') {
        const message = `Someone else has committed to ${pull.branch}. Make the change there by hand, or close its pull request and run again.`;
        return (0,_deliver_js__WEBPACK_IMPORTED_MODULE_6__.refused)([{ level: 'error', code: 'branch-modified', message }]);
    }
    const message = `The pull request was opened with the workflow's own token, so its checks wait for approval or never start. Pass a GitHub App's token in token.`;
    return {
        headline: `${pull.result === 'opened' ? 'Opened' : 'Updated'} ${pull.url}, which changes ${(0,_change_describe_js__WEBPACK_IMPORTED_MODULE_1__.extentOf)(delivery)}.`,
        findings: pull.author === WORKFLOW_ACCOUNT ? [{ level: 'warning', code: 'checks-not-started', message }] : [],
        outputs: { 'pull-request-number': pull.number, 'pull-request-url': pull.url },
    };
}


/***/ })

};
