export const id = "src/host/terraform";
export const ids = ["src/host/terraform"];
export const modules = {

/***/ "./src/host/terraform/copy.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   withCopy: () => (/* binding */ withCopy)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:fs");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:path");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _export_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/host/export-tree.ts");
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/host/files.ts");




/** Lends `use` a copy of the whole tree, since a module can read any file by a path that it computes. */
function withCopy(tree, use) {
    return (0,_files_js__WEBPACK_IMPORTED_MODULE_3__.withScratchDirectory)(async (scratch) => {
        const root = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, 'tree');
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(root);
        // What an earlier `init` left names a backend and holds programs.
        const paths = tree.paths.filter((path) => !/(^|\/)(\.terraform|\.terragrunt-cache)(\/|$)/.test(path));
        await new _export_tree_js__WEBPACK_IMPORTED_MODULE_2__.TreeExport(root).add(tree, paths);
        for (const path of paths)
            if (tree.kind(path) === 'executable')
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path), 0o755);
        return use({ root, scratch });
    });
}


/***/ }),

/***/ "./src/host/terraform/plan.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   addUntrackedInputs: () => (/* binding */ addUntrackedInputs),
/* harmony export */   givenSecrets: () => (/* binding */ givenSecrets),
/* harmony export */   planTarget: () => (/* binding */ planTarget)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:fs");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:path");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _secrets_credentials_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/secrets/credentials.ts");
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/host/process.ts");
/* harmony import */ var _program_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/host/terraform/program.ts");





const MOST_MINUTES = 60;
/** The action's inputs, the files that speak to the runner, and what would log values or write outside the copy. */
const WITHHELD = /^(INPUT_|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$|TF_LOG|TF_DATA_DIR$|GIT_(DIR|WORK_TREE|INDEX_FILE)$)/;
/** What a plan reads without being told, and git is often told to ignore. */
const UNTRACKED_INPUT = /^terraform\.tfstate$|^(terraform|.+\.auto)\.tfvars(\.json)?$/;
/** Plans with this process's credentials. It takes no lock on the state, which it never writes. */
async function planTarget(program, { root, scratch }, { path, type }) {
    const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !WITHHELD.test(name)));
    const env = { ...inherited, CHECKPOINT_DISABLE: '1', TF_IN_AUTOMATION: '1' };
    const options = { cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path), env, timeoutMs: MOST_MINUTES * 60_000 };
    const wrapper = ['run', '--non-interactive', '--no-color', '--log-level=error', '--tf-forward-stdout'];
    const run = (...args) => type === 'terragrunt'
        ? (0,_process_js__WEBPACK_IMPORTED_MODULE_3__.runProgram)('terragrunt', [...wrapper, `--tf-path=${program}`, '--', ...args], options)
        : (0,_process_js__WEBPACK_IMPORTED_MODULE_3__.runProgram)(program, args, options);
    // Terragrunt asks git for the repository's root.
    if (type === 'terragrunt')
        await (0,_process_js__WEBPACK_IMPORTED_MODULE_3__.runProgram)('git', ['init', '--quiet'], { cwd: root, env });
    const flags = ['-json', '-no-color', '-input=false'];
    const failures = (0,_program_js__WEBPACK_IMPORTED_MODULE_4__.errorsOf)(await run('init', ...flags));
    if (failures.length > 0)
        return { document: undefined, errors: failures };
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, 'plan');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file, { force: true });
    const errors = (0,_program_js__WEBPACK_IMPORTED_MODULE_4__.errorsOf)(await run('plan', ...flags, '-lock=false', `-out=${file}`));
    const shown = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? await run('show', '-json', '-no-color', file) : undefined;
    const document = shown && (0,_program_js__WEBPACK_IMPORTED_MODULE_4__.recordsIn)(shown.stdout).find((record) => record.format_version);
    if (errors.length > 0 || document)
        return { document, errors };
    return { document, errors: shown && shown.status !== 0 ? (0,_program_js__WEBPACK_IMPORTED_MODULE_4__.errorsOf)(shown) : [{ summary: 'It saved no plan' }] };
}
/** Adds the local state and the variable files that lie in `directory`, and that the copy of it lacks. */
function addUntrackedInputs(directory, copy, isTracked) {
    for (const entry of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(directory) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(directory, { withFileTypes: true }) : [])
        if (entry.isFile() && UNTRACKED_INPUT.test(entry.name) && !isTracked(entry.name))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, entry.name), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(copy, entry.name), node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.COPYFILE_EXCL);
}
/** The credentials that a plan is given. With `variables`, also the value of every `TF_VAR_`. */
function givenSecrets(variables) {
    return Object.entries(process.env).flatMap(([name, value = '']) => (0,_secrets_credentials_js__WEBPACK_IMPORTED_MODULE_2__.namesCredential)(name) || name.startsWith('TF_TOKEN_') || (variables && name.startsWith('TF_VAR_')) ? value : []);
}


/***/ }),

/***/ "./src/host/terraform/program.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   errorsOf: () => (/* binding */ errorsOf),
/* harmony export */   recordsIn: () => (/* binding */ recordsIn),
/* harmony export */   terraformProgram: () => (/* binding */ terraformProgram)
/* harmony export */ });
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/host/process.ts");


/** `tofu`, or else `terraform`. */
async function terraformProgram(cwd) {
    const env = { PATH: process.env.PATH, CHECKPOINT_DISABLE: '1' };
    for (const program of ['tofu', 'terraform'])
        if (await (0,_process_js__WEBPACK_IMPORTED_MODULE_1__.runProgram)(program, ['version'], { cwd, env }).catch(() => false))
            return program;
    const remedy = 'Install one, as with "micromamba install conda-forge::opentofu", or leave lint and plan out of checks.';
    throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__.CannotRun('missing-program', `Neither tofu nor terraform is on PATH. ${remedy}`);
}
/** The errors of a run with `-json`. A run that failed has at least one. */
function errorsOf({ status, stdout, stderr, exceeded }) {
    if (status === 0 && !exceeded)
        return [];
    if (exceeded)
        return [{ summary: `It was stopped at its limit of ${exceeded}` }];
    const errors = recordsIn(stdout)
        .flatMap(({ diagnostic, diagnostics }) => diagnostics ?? diagnostic ?? [])
        .filter(({ severity }) => severity === 'error');
    // Errors in plain text quote numbered lines of source, and the values that those use.
    const said = stderr.replace(/^[│ ]*(\d+:|with \S+ (as|set to) |│ ).*$/gm, '').replace(/[╷│╵]/g, '');
    return errors.length > 0 ? errors : [{ summary: said.trim() || 'It failed without a message' }];
}
/** The JSON objects that start and end at the margin. A warning or a hook may print other lines around them. */
function recordsIn(stdout) {
    return (stdout.toString().match(/^\{(?:[^\n]*|\r?\n[^]*?\n)\}\r?$/gm) ?? []).flatMap((text) => {
        try {
            return [JSON.parse(text)];
        }
        catch {
            return [];
        }
    });
}


/***/ }),

/***/ "./src/host/terraform/validate.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   validateRoot: () => (/* binding */ validateRoot)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:fs");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:path");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/host/process.ts");
/* harmony import */ var _renderer_environment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/host/renderer-environment.ts");
/* harmony import */ var _program_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/host/terraform/program.ts");





const MOST_MINUTES = 10;
/**
 * The errors of `init` without a backend or, if it has none, those of `validate`. Both get a renderer's bare
 * environment, and a way out to `hosts` alone. Without hosts, providers come from the user's plugin cache.
 */
async function validateRoot(program, { root, scratch }, path, hosts) {
    const cache = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, 'providers');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(cache, { recursive: true });
    const downloads = {
        NO_PROXY: hosts.join(','),
        GIT_ALLOW_PROTOCOL: 'https',
        TF_PLUGIN_CACHE_DIR: cache,
        TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: '1',
    };
    const env = { ...(0,_renderer_environment_js__WEBPACK_IMPORTED_MODULE_3__.rendererEnvironment)(scratch), CHECKPOINT_DISABLE: '1', ...(hosts.length > 0 && downloads) };
    const options = { cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path), env, timeoutMs: MOST_MINUTES * 60_000 };
    const run = async (...args) => (0,_program_js__WEBPACK_IMPORTED_MODULE_4__.errorsOf)(await (0,_process_js__WEBPACK_IMPORTED_MODULE_2__.runProgram)(program, [...args, '-json', '-no-color'], options));
    const own = process.env.TF_PLUGIN_CACHE_DIR;
    const providers = own && hosts.length === 0 ? [`-plugin-dir=${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(own)}`] : [];
    const errors = await run('init', '-backend=false', '-input=false', ...providers);
    return errors.length > 0 ? errors : run('validate');
}


/***/ })

};
