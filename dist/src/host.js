export const id = "src/host";
export const ids = ["src/host"];
export const modules = {

/***/ "./src/host/api-server.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   serverFailure: () => (/* binding */ serverFailure),
/* harmony export */   withApiServer: () => (/* binding */ withApiServer)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:child_process");
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:crypto");
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("node:events");
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("node:fs");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("node:https");
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_https__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("node:net");
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("node:path");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_6___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_6__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("node:stream/consumers");
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_7___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_7__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("node:timers/promises");
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_8___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_8__);
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__("./src/host/files.ts");
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__("./src/host/process.ts");
/* harmony import */ var _write_files_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__("./src/host/write-files.ts");
// A throwaway etcd and kube-apiserver on loopback. No controller runs, and no kubeconfig is read or written.













const HOST = '127.0.0.1';
const START_SECONDS = 180;
const ANSWER_SECONDS = 120;
function serverFailure(problem) {
    return new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_9__.CannotRun('server-failed', `The throwaway API server failed: ${problem}`);
}
/** Lends `use` a server. It is gone afterwards, and also when a signal ends this process. */
function withApiServer(use) {
    return (0,_files_js__WEBPACK_IMPORTED_MODULE_10__.withScratchDirectory)(async (directory) => {
        const [token, [store, peer, port = 0]] = [(0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.randomUUID)(), await freePorts(3)];
        const { privateKey } = (0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.generateKeyPairSync)('ec', { namedCurve: 'P-256' });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_6__.join)(directory, 'accounts.key'), privateKey.export({ type: 'sec1', format: 'pem' }));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_6__.join)(directory, 'tokens.csv'), `${token},trunkguard,1,system:masters\n`);
        const [children, ends] = [[], []];
        const kill = () => children.forEach((child) => child.kill('SIGKILL'));
        const onSignal = (signal) => {
            kill();
            (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.rmSync)(directory, { recursive: true, force: true, maxRetries: 5 });
            process.kill(process.pid, signal);
        };
        process.once('exit', kill);
        for (const signal of _write_files_js__WEBPACK_IMPORTED_MODULE_12__.SIGNALS)
            process.once(signal, onSignal);
        const agent = new node_https__WEBPACK_IMPORTED_MODULE_4__.Agent({ keepAlive: true });
        try {
            let ended;
            for (const [program, flags] of Object.entries(flagsOf(`http://${HOST}:${store}`, `http://${HOST}:${peer}`, port))) {
                const child = start(program, flags, directory);
                let log = '';
                children.push(child);
                child.stderr?.on('data', (chunk) => (log = (log + chunk.toString()).slice(-1000)));
                await (0,node_events__WEBPACK_IMPORTED_MODULE_2__.once)(child, 'spawn').catch((error) => {
                    throw serverFailure(`${program} could not be started (${(0,_report_cannot_run_js__WEBPACK_IMPORTED_MODULE_9__.messageOf)(error)}).`);
                });
                ends.push((0,node_events__WEBPACK_IMPORTED_MODULE_2__.once)(child, 'close').then(() => (ended ??= `${program} ended: ${log.trim()}`)));
            }
            let ca;
            const server = (path, body) => ask({ agent, ca, port, token }, path, body);
            for (const deadline = Date.now() + START_SECONDS * 1000;; await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_8__.setTimeout)(200)) {
                if (ended !== undefined)
                    throw serverFailure(ended);
                if (Date.now() > deadline)
                    throw serverFailure(`it was not ready after ${START_SECONDS} seconds.`);
                try {
                    ca = (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_6__.join)(directory, 'certs/apiserver.crt'));
                    if ((await server('/readyz')).status === 200)
                        break;
                }
                catch {
                    // It has no certificate yet, or does not listen yet.
                }
            }
            return await use(server);
        }
        finally {
            agent.destroy();
            kill();
            await Promise.all(ends);
            process.off('exit', kill);
            for (const signal of _write_files_js__WEBPACK_IMPORTED_MODULE_12__.SIGNALS)
                process.off(signal, onSignal);
        }
    });
}
function flagsOf(store, peer, port) {
    return {
        etcd: {
            'data-dir': 'etcd',
            'listen-client-urls': store,
            'advertise-client-urls': store,
            'listen-peer-urls': peer,
            'initial-advertise-peer-urls': peer,
            'initial-cluster': `default=${peer}`,
            'unsafe-no-fsync': true,
        },
        'kube-apiserver': {
            'etcd-servers': store,
            'bind-address': HOST,
            'advertise-address': HOST,
            'secure-port': port,
            'endpoint-reconciler-type': 'none',
            'cert-dir': 'certs',
            'token-auth-file': 'tokens.csv',
            'anonymous-auth': false,
            'service-account-issuer': `https://${HOST}`,
            'service-account-key-file': 'accounts.key',
            'service-account-signing-key-file': 'accounts.key',
            'enable-priority-and-fairness': false,
            'watch-cache': false,
            // What a cluster may be set up to allow is allowed.
            'allow-privileged': true,
            'service-cluster-ip-range': '10.0.0.0/16,fd00::/112',
            'service-node-port-range': '1-65535',
            'feature-gates': 'AllBeta=true,HPAScaleToZero=true',
            'runtime-config': 'api/beta=true',
            // These look for objects that only a real cluster has.
            'disable-admission-plugins': 'NamespaceLifecycle,ServiceAccount,Priority,RuntimeClass,PodSecurity,ResourceQuota,LimitRanger',
        },
    };
}
function start(program, flags, cwd) {
    const { KUBEBUILDER_ASSETS: assets, PATH, SystemRoot } = process.env;
    const env = { PATH: [assets && (0,node_path__WEBPACK_IMPORTED_MODULE_6__.resolve)(assets), PATH].filter(Boolean).join(node_path__WEBPACK_IMPORTED_MODULE_6__.delimiter), SystemRoot };
    const args = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
    return (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)((0,_process_js__WEBPACK_IMPORTED_MODULE_11__.programFile)(program, env), args, { cwd, env, stdio: ['ignore', 'ignore', 'pipe'], windowsHide: true });
}
/** All are held at once, so that they differ. */
async function freePorts(length) {
    const servers = Array.from({ length }, () => (0,node_net__WEBPACK_IMPORTED_MODULE_5__.createServer)().listen(0, HOST));
    await Promise.all(servers.map((server) => (0,node_events__WEBPACK_IMPORTED_MODULE_2__.once)(server, 'listening')));
    const ports = servers.map((server) => server.address().port);
    await Promise.all(servers.map((server) => (0,node_events__WEBPACK_IMPORTED_MODULE_2__.once)(server.close(), 'close')));
    return ports;
}
async function ask({ token, ...connection }, path, body) {
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    const [method, signal] = [body === undefined ? 'GET' : 'POST', AbortSignal.timeout(ANSWER_SECONDS * 1000)];
    try {
        const response = await new Promise((answered, failed) => {
            (0,node_https__WEBPACK_IMPORTED_MODULE_4__.request)({ ...connection, host: HOST, path, method, headers, signal }, answered)
                .on('error', failed)
                .end(JSON.stringify(body));
        });
        const said = await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_7__.text)(response);
        return {
            status: response.statusCode ?? 0,
            body: response.headers['content-type']?.includes('json') ? JSON.parse(said) : said,
            warnings: (response.headersDistinct.warning ?? []).map((each) => Buffer.from(each, 'latin1')
                .toString()
                .replace(/^299 - "|"$/g, '')
                .replace(/\\(.)/g, '$1')),
        };
    }
    catch (error) {
        throw serverFailure((0,_report_cannot_run_js__WEBPACK_IMPORTED_MODULE_9__.messageOf)(error));
    }
}


/***/ }),

/***/ "./src/host/artifact.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   uploadArtifact: () => (/* binding */ uploadArtifact)
/* harmony export */ });
/**
 * Uploads `files`, which lie in `directory`, under the first name that is free in this run, and gives the
 * artifact's address. Throws if the runner has no artifact service, or the upload fails.
 */
async function uploadArtifact([name, ...others], directory, files) {
    const { ACTIONS_RUNTIME_TOKEN, ACTIONS_RESULTS_URL, GITHUB_SERVER_URL, GITHUB_REPOSITORY, GITHUB_RUN_ID } = process.env;
    if (!ACTIONS_RUNTIME_TOKEN || !ACTIONS_RESULTS_URL)
        throw new Error('this runner offers no artifact service.');
    const { default: client } = await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("packages/undici"), __webpack_require__.e("packages/@actions/http-client"), __webpack_require__.e("packages/tar-stream"), __webpack_require__.e("packages/fast-xml-parser"), __webpack_require__.e("packages/@actions/github"), __webpack_require__.e("packages/@octokit/request-error"), __webpack_require__.e("packages/@actions/artifact"), __webpack_require__.e("packages/@actions/core"), __webpack_require__.e("scripts/bundle")]).then(__webpack_require__.bind(__webpack_require__, "./node_modules/@actions/artifact/lib/artifact.js"));
    try {
        const { id } = await client.uploadArtifact(name, [...files], directory);
        return `${GITHUB_SERVER_URL || 'https://github.com'}/${GITHUB_REPOSITORY}/actions/runs/${GITHUB_RUN_ID}/artifacts/${id}`;
    }
    catch (error) {
        const [next, ...rest] = others;
        if (next !== undefined && error instanceof Error && error.message.includes('(409)'))
            return uploadArtifact([next, ...rest], directory, files);
        throw error;
    }
}


/***/ }),

/***/ "./src/host/commit-log.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describeCommit: () => (/* binding */ describeCommit),
/* harmony export */   logOf: () => (/* binding */ logOf),
/* harmony export */   loggedCommit: () => (/* binding */ loggedCommit),
/* harmony export */   mergedBranch: () => (/* binding */ mergedBranch),
/* harmony export */   shortId: () => (/* binding */ shortId)
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/phrases.ts");

const LOG = ['log', '-z', '--no-show-signature', '--format=%H %s'];
/** The commits that `git log` gives for `selection`, the newest first. It takes full ids, never untrusted text. */
async function logOf(git, selection, paths = []) {
    return (await git.records([...LOG, ...selection, '--', ...paths])).map(parseRecord);
}
async function loggedCommit(git, id) {
    return parseRecord((await git.records([...LOG, '--max-count=1', id, '--'])).join(''));
}
function parseRecord(record) {
    const space = record.indexOf(' ');
    return { id: record.slice(0, space), subject: record.slice(space + 1) };
}
/** The subjects that GitHub, git and GitLab, and Bitbucket give a merge. `Merge branch 'x' of URL` is a pull. */
const MERGE_SUBJECTS = [
    /^Merge pull request #\d+ from [^/\s]+\/(\S+)/,
    /^Merge branch '(\S+)'(?: into \S+)?$/,
    /^Merged in (\S+) \(pull request #\d+\)/,
];
/** The branch that a merge commit's subject names, if it names one. */
function mergedBranch(subject) {
    return MERGE_SUBJECTS.map((pattern) => pattern.exec(subject)?.[1]).find(Boolean);
}
function shortId(id) {
    return id.slice(0, 12);
}
function describeCommit({ id, subject }) {
    return `${shortId(id)} (${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__.quote)(subject, 80)})`;
}


/***/ }),

/***/ "./src/host/conftest.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runConftest: () => (/* binding */ runConftest)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:fs");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:path");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _export_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/host/export-tree.ts");
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/host/files.ts");
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/host/process.ts");
/* harmony import */ var _renderer_environment_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/host/renderer-environment.ts");







const MOST_MINUTES = 10;
/** The violations of each input, by the rules of every package. conftest gets a renderer's bare environment. */
async function runConftest({ tree, rules, data, mustJudge }, inputs) {
    if (inputs.length === 0)
        return [];
    return (0,_files_js__WEBPACK_IMPORTED_MODULE_4__.withScratchDirectory)(async (scratch) => {
        for (const directory of ['base', 'inputs'])
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, directory));
        await new _export_tree_js__WEBPACK_IMPORTED_MODULE_3__.TreeExport((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, 'base')).add(tree, [...rules, ...data]);
        inputs.forEach((input, index) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, 'inputs', `${index}.json`), JSON.stringify(input)));
        const args = ['test', '--all-namespaces', '--no-fail', '--output=json', '../inputs'];
        args.push(...rules.map((file) => `--policy=${file}`), ...data.map((file) => `--data=${file}`));
        const { status, stdout, stderr, exceeded } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_5__.runProgram)('conftest', args, {
            cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, 'base'),
            env: (0,_renderer_environment_js__WEBPACK_IMPORTED_MODULE_6__.rendererEnvironment)(scratch),
            timeoutMs: MOST_MINUTES * 60_000,
        });
        if (status !== 0) {
            const said = exceeded ? `it was stopped after ${MOST_MINUTES} minutes` : stderr;
            throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__.CannotRun('invalid-policy', `conftest cannot apply the Rego of the base: ${said}`);
        }
        const results = JSON.parse(stdout.toString());
        if (mustJudge && !results.some(hasVerdict))
            throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__.CannotRun('invalid-policy', 'The Rego of the base has no rule named deny, violation or warn, so nothing was judged by it.');
        const violations = inputs.map(() => []);
        for (const { filename, failures = [], warnings = [] } of results)
            violations[parseInt((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(filename))]?.push(...failures.map(({ msg }) => ({ level: 'error', message: msg })), ...warnings.map(({ msg }) => ({ level: 'warning', message: msg })));
        return violations;
    });
}
function hasVerdict({ successes, failures = [], warnings = [], exceptions = [] }) {
    return successes + failures.length + warnings.length + exceptions.length > 0;
}


/***/ }),

/***/ "./src/host/export-tree.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TreeExport: () => (/* binding */ TreeExport)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:crypto");
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:fs");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("node:path");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _tree_symlinks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tree/symlinks.ts");
/* harmony import */ var _write_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/host/write-files.ts");






/** Reading in one pass starts a process, which costs more than this many single reads. */
const FEW_FILES = 32;
/** A copy of parts of a tree in a scratch directory, for programs that need real files. */
class TreeExport {
    directory;
    /** What identifies the content of each exported path. */
    exported = new Map();
    /** Where each directory that was made really is. */
    made = new Map();
    constructor(directory) {
        this.directory = directory;
    }
    /**
     * Makes the files and directories in `wanted` as they are in `tree`, with all that their symlinks lead to. A symlink
     * that leaves the tree is left out. An unchanged file, which a program may be reading, is not written again. None is
     * removed.
     */
    async add(tree, wanted) {
        const { paths, links } = await (0,_tree_symlinks_js__WEBPACK_IMPORTED_MODULE_4__.withLinkTargets)(tree, wanted);
        const isCurrent = (path) => tree.contentId(path) !== undefined && this.exported.get(path) === tree.contentId(path);
        const files = [...paths].filter((path) => tree.kind(path) !== 'symlink' && !isCurrent(path));
        const write = (path, bytes) => {
            if (!bytes)
                return;
            const id = tree.contentId(path) ?? (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(bytes).digest('hex');
            if (this.exported.get(path) !== id)
                this.place(path, id, (file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(file, bytes));
        };
        if (files.length > FEW_FILES)
            await tree.readEach(files, write);
        else
            await Promise.all(files.map(async (path) => write(path, await tree.read(path))));
        for (const [path, real] of links) {
            const target = node_path__WEBPACK_IMPORTED_MODULE_2__.posix.relative(node_path__WEBPACK_IMPORTED_MODULE_2__.posix.dirname(`/${path}`), `/${real}`) || '.';
            if (this.exported.get(path) !== target)
                this.place(path, target, (file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.symlinkSync)(target, file));
        }
    }
    write(path, content) {
        this.place(path, 'written', (file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(file, content));
    }
    /** Adds a link to a directory of the copy, unless there is none or something is at `path`. */
    link(path, directory) {
        const target = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.directory, directory);
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(target) && !(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.directory, path)))
            this.place(path, 'linked', (file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.symlinkSync)(target, file, 'junction'));
    }
    place(path, id, create) {
        const made = this.made.get(node_path__WEBPACK_IMPORTED_MODULE_2__.posix.dirname(path));
        const directory = made ?? (0,_write_files_js__WEBPACK_IMPORTED_MODULE_5__.confinedPath)(this.directory, node_path__WEBPACK_IMPORTED_MODULE_2__.posix.dirname(path));
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, node_path__WEBPACK_IMPORTED_MODULE_2__.posix.basename(path));
        try {
            if (!made)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(directory, { recursive: true });
            this.made.set(node_path__WEBPACK_IMPORTED_MODULE_2__.posix.dirname(path), directory);
            if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(file, { throwIfNoEntry: false })) {
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(file);
                // It may have been a symlink on the way to one of them.
                this.made.clear();
            }
            create(file);
            this.exported.set(path, id);
        }
        catch (error) {
            throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_3__.CannotRun('write-failed', `${path} could not be copied to a scratch directory: ${(0,_report_cannot_run_js__WEBPACK_IMPORTED_MODULE_3__.messageOf)(error)}`);
        }
    }
}


/***/ }),

/***/ "./src/host/file-changes.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fileChanges: () => (/* binding */ fileChanges)
/* harmony export */ });
/** The files that differ between a commit and another, or the working tree, with renames found as `git merge` does. */
async function fileChanges(git, from, to) {
    const options = ['--name-status', '--find-renames', '-l7000', '--ignore-submodules', '-z'];
    const [records, untracked] = await Promise.all([
        git.records(to === undefined ? ['diff', ...options, from, '--'] : ['diff-tree', '-r', ...options, from, to, '--']),
        to === undefined ? git.records(['ls-files', '--others', '--exclude-standard', '-z']) : [],
    ]);
    const changes = [];
    const added = new Set(untracked);
    for (let at = 0; at < records.length;) {
        const [status, path = ''] = [records[at++]?.[0], records[at++]];
        if (status === 'R')
            changes.push({ from: path, to: records[at++] });
        else if (status === 'A')
            added.add(path);
        else
            changes.push({ from: path, to: status === 'D' && !added.delete(path) ? undefined : path });
    }
    return [...changes, ...[...added].map((path) => ({ from: undefined, to: path }))];
}


/***/ }),

/***/ "./src/host/ignored-files.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ignoredFilesOf: () => (/* binding */ ignoredFilesOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:fs");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:path");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _disk_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/host/disk-tree.ts");
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/host/files.ts");






/** No symlink is followed, so nothing outside the checkout is read. */
function ignoredFilesOf(checkout) {
    return async (directory) => {
        const files = new Map();
        const place = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(checkout.root, directory);
        if ((0,_files_js__WEBPACK_IMPORTED_MODULE_4__.realPath)(place) !== place || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(place) || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(place).isDirectory())
            return files;
        const [onDisk, known] = [(0,_disk_tree_js__WEBPACK_IMPORTED_MODULE_3__.directoryTree)(place), await checkout.tree(undefined)];
        const ignored = onDisk.paths.filter((path) => (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_2__.isRegularFile)(onDisk, path) && !known.kind((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_5__.childOf)(directory, path)));
        await onDisk.readEach(ignored, (path, bytes) => void files.set((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_5__.childOf)(directory, path), bytes));
        return files;
    };
}


/***/ }),

/***/ "./src/host/kubectl.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CLUSTER_CODES: () => (/* binding */ CLUSTER_CODES),
/* harmony export */   Kubectl: () => (/* binding */ Kubectl)
/* harmony export */ });
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/text/multimap.ts");
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/host/process.ts");



const CLUSTER_CODES = {
    'cluster-unreachable': "kubectl got no answer from the cluster, or its credentials were refused. The message has kubectl's own words. Check `KUBECONFIG` and the context.",
    'cluster-forbidden': 'The credentials may not read an object, so nothing is known about it. Grant `get` on the kind that the message names.',
};
const FORBIDDEN = /^Error from server \(Forbidden\): /;
const NOT_SERVED = /no matches for kind|^ensure CRDs are installed|doesn't have a resource type|^Error from server \(NotFound\)/;
/** Deprecation warnings, and the client's log lines, such as `E0102 15:04:05.000000`. */
const LOG_LINE = /^(Warning: |[IWE]\d{4} )/;
/** Reads one cluster through the user's kubectl and its settings. It only ever runs `kubectl get`. */
class Kubectl {
    cwd;
    context;
    parse;
    /** `context` is one of the kubeconfig's. Default: its current one. `parse` reads kubectl's JSON. */
    constructor(cwd, context, parse = JSON.parse) {
        this.cwd = cwd;
        this.context = context;
        this.parse = parse;
    }
    /** One lookup for each of `refs`, in order. Throws `CannotRun` if the cluster gives no answer. */
    async read(refs) {
        const lookups = new Map();
        // Asked apart, since an answer does not say whether its namespace was named or came from the context.
        for (const [named, batch] of (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_2__.groupBy)(refs, ({ namespace }) => namespace !== undefined)) {
            const { objects, refusals } = await this.getEach(batch);
            const found = new Map(objects.map((object) => [keyOf({ ...object, ...object.metadata }, named), object]));
            const absent = batch.filter((ref) => {
                const object = found.get(keyOf(ref, named)) ?? found.get(keyOf({ ...ref, namespace: undefined }, named));
                if (object)
                    lookups.set(ref, { result: 'found', object });
                return !object;
            });
            if (refusals.length > 0)
                for (const [ref, lookup] of await this.refusedOf(absent))
                    lookups.set(ref, lookup);
        }
        return refs.map((ref) => lookups.get(ref) ?? { result: 'not-found' });
    }
    /** Every object of a type, such as `applications.argoproj.io`, in all namespaces. Undefined if that is forbidden. */
    async list(type) {
        const { objects, refusals } = await this.get(['--all-namespaces', '--', type]);
        return refusals.length > 0 ? undefined : objects;
    }
    /** A refusal names a plural and no kind, so each kind is asked for again by itself. */
    async refusedOf(absent) {
        const refused = new Map();
        for (const [, alike] of (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_2__.groupBy)(absent, (ref) => JSON.stringify([ref.apiVersion, ref.kind, ref.namespace]))) {
            const { refusals } = await this.getEach(alike);
            const unnamed = refusals.find((text) => !text.includes('" is forbidden'));
            for (const ref of alike) {
                const message = refusals.find((text) => text.includes(`${JSON.stringify(ref.name)} is forbidden`)) ?? unnamed;
                if (message !== undefined)
                    refused.set(ref, { result: 'forbidden', message });
            }
        }
        return refused;
    }
    /** The names go through standard input, where none can act as an option. */
    getEach(refs) {
        const stubs = refs.map(({ apiVersion, kind, namespace, name }) => JSON.stringify({ apiVersion, kind, metadata: { name, namespace } }));
        return this.get(['--ignore-not-found', '--filename=-'], stubs);
    }
    async get(args, stubs = []) {
        const context = this.context === undefined ? [] : [`--context=${this.context}`];
        // Not --request-timeout, which turns off kubectl's use of a pod's own service account.
        const timeoutMs = 60_000 + 250 * stubs.length;
        const { status, stdout, stderr, exceeded } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_1__.runProgram)('kubectl', ['get', ...context, '--output=json', '--show-managed-fields', ...args], { cwd: this.cwd, input: stubs.join('\n'), timeoutMs });
        if (exceeded)
            throw unreachable(`It gave no answer in ${Math.round(timeoutMs / 1000)} seconds.`);
        const said = status === 0 ? [] : stderr.split(/\r?\n/).filter((line) => line.trim() && !LOG_LINE.test(line));
        const failures = said.filter((line) => !FORBIDDEN.test(line) && !NOT_SERVED.test(line));
        if (status !== 0 && (said.length === 0 || failures.length > 0))
            throw unreachable(failures[0] ?? (stderr || 'It failed without a message.'));
        const refusals = said.filter((line) => FORBIDDEN.test(line)).map((line) => line.replace(FORBIDDEN, ''));
        return { objects: objectsIn(stdout.toString(), this.parse), refusals };
    }
}
function objectsIn(json, parse) {
    if (!json.trim())
        return [];
    try {
        const answer = parse(json);
        return answer.kind === 'List' ? answer.items : [answer];
    }
    catch {
        // The parser's message would quote the answer, which may hold a Secret.
        throw unreachable('Its answer is not JSON.');
    }
}
function keyOf(ref, withNamespace) {
    return JSON.stringify([ref.apiVersion, ref.kind, withNamespace ? ref.namespace : undefined, ref.name]);
}
function unreachable(cause) {
    return new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__.CannotRun('cluster-unreachable', `kubectl could not read the cluster. ${cause}`);
}


/***/ }),

/***/ "./src/host/line-merge.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gatheringLineMerge: () => (/* binding */ gatheringLineMerge),
/* harmony export */   gitLineMerge: () => (/* binding */ gitLineMerge),
/* harmony export */   gitLineMerges: () => (/* binding */ gitLineMerges)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:fs");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:path");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _merge_markers_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/merge/markers.ts");
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/host/files.ts");
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/host/git.ts");
/* harmony import */ var _git_objects_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/host/git-objects.ts");







/** `git merge-file` exits with the number of conflicts, which it caps here. */
const MOST_CONFLICTS = 127;
/** git's own line merge, which needs no repository. */
const gitLineMerge = (versions, markerSize = _merge_markers_js__WEBPACK_IMPORTED_MODULE_6__.MARKER_SIZE) => (0,_files_js__WEBPACK_IMPORTED_MODULE_3__.withScratchDirectory)(async (directory) => {
    const names = ['ours', 'base', 'theirs'];
    for (const name of names)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, name), versions[name], { mode: 0o600 });
    const git = new _git_js__WEBPACK_IMPORTED_MODULE_4__.Git(directory, { GIT_DIR: undefined, GIT_WORK_TREE: undefined });
    const options = ['--stdout', `--marker-size=${markerSize}`];
    const { status, stdout, stderr } = await git.attempt(['merge-file', ...options, ...names]);
    if (status !== null && status <= MOST_CONFLICTS)
        return { clean: status === 0, content: stdout };
    if (/binary/i.test(stderr))
        return { clean: false, content: undefined };
    throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__.CannotRun('git-failed', `git merge-file failed: ${stderr}`);
});
/** A line merge that gathers the calls of one turn of the event loop, and starts git for all of them together. */
function gatheringLineMerge() {
    let batch;
    return async (versions) => {
        if (!batch) {
            const files = [];
            const merged = new Promise(setImmediate).then(() => {
                batch = undefined;
                return gitLineMerges(files);
            });
            batch = { files, merged };
        }
        const index = batch.files.push(versions) - 1;
        return (await batch.merged)[index];
    };
}
/** What `git merge` makes of each file. Before version 2.38, git has no way to do that without a process for each. */
async function gitLineMerges(files) {
    if (files.length === 0)
        return [];
    const together = await (0,_files_js__WEBPACK_IMPORTED_MODULE_3__.withScratchDirectory)((directory) => mergeAsTrees(files, directory));
    if (together)
        return together;
    const apart = [];
    for (const versions of files)
        apart.push(await gitLineMerge(versions));
    return apart;
}
/** In a repository of its own, where no merge driver or attribute of the user's has a say, as on GitHub. */
async function mergeAsTrees(files, directory) {
    const env = isolatedEnvironment(directory);
    const git = new _git_js__WEBPACK_IMPORTED_MODULE_4__.Git(directory, env);
    await git.run(['init', '--quiet', '--bare', '--template=']);
    await git.run(['-c', 'core.compression=0', 'fast-import', '--quiet', '--depth=0'], { input: importStream(files) });
    const options = ['--write-tree', '--name-only', '--no-messages', '-z'];
    const { status, stdout } = await git.attempt(['merge-tree', ...options, 'ours', 'theirs']);
    const [tree, ...conflicting] = String(stdout).split('\0');
    if (!tree || (status !== 0 && status !== 1))
        return undefined;
    const conflicted = new Set(conflicting);
    const merged = [];
    await new _git_objects_js__WEBPACK_IMPORTED_MODULE_5__.ObjectReader(directory, env).readAll(files.map((_, index) => ({ name: `${tree}:${pathOf(index)}`, path: pathOf(index) })), ({ path }, object) => merged.push({ clean: !conflicted.has(path), content: object?.bytes }));
    return merged;
}
function isolatedEnvironment(directory) {
    const inherited = Object.keys(process.env).filter((name) => /^GIT_(?!EXEC_PATH$)/i.test(name));
    return {
        ...Object.fromEntries(inherited.map((name) => [name, undefined])),
        GIT_DIR: directory,
        HOME: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, 'home'),
        XDG_CONFIG_HOME: undefined,
        GIT_CONFIG_NOSYSTEM: '1',
        GIT_ATTR_NOSYSTEM: '1',
    };
}
/** Small trees, since git reads a whole one to find each file. */
function pathOf(index) {
    return `${index >> 7}/${index}`;
}
/** For `git fast-import`: a branch for each version, named as the conflict markers should be. */
function importStream(files) {
    const chunks = ['base', 'ours', 'theirs'].flatMap((name) => [
        `commit refs/heads/${name}\ncommitter trunkguard <> 0 +0000\ndata 0\n`,
        name === 'base' ? '' : 'from refs/heads/base\n',
        ...files.flatMap(({ [name]: bytes }, index) => [
            `M 100644 inline ${pathOf(index)}\ndata ${bytes.length}\n`,
            bytes,
            '\n',
        ]),
    ]);
    return Buffer.concat(chunks.map((chunk) => (typeof chunk === 'string' ? Buffer.from(chunk) : chunk)));
}


/***/ }),

/***/ "./src/host/merge-driver.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   installDriver: () => (/* binding */ installDriver),
/* harmony export */   uninstallDriver: () => (/* binding */ uninstallDriver)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:fs");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:path");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _yaml_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/files.ts");
/* harmony import */ var _write_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/host/write-files.ts");





const DRIVER = 'trunkguard';
const [BEGIN, END] = ['# trunkguard: begin', '# trunkguard: end'];
const PATTERNS = ['*.[yY][aA][mM][lL]', '*.[yY][mM][lL]', 'Kustomization'];
/**
 * The shell line that git runs. The merge goes to a file of its own, which is written whole or not at all, so whatever
 * goes wrong, even a program that is gone, ours is still untouched for git's own line merge.
 */
function driverLine(program) {
    const start = program.map((word) => (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__.shellWord)(word).replaceAll('%', '%%')).join(' ');
    const files = '--base-file %O --ours-file %A --theirs-file %B --file-name %P';
    return [
        'merged=%A.merged',
        `${start} ${files} --output-file "$merged" --markers --marker-size %L >&2`,
        'status=$?',
        'if test $status -le 1 && test -f "$merged"; then mv -f "$merged" %A && exit $status; fi',
        'rm -f "$merged"',
        'git merge-file --marker-size=%L -L ours -L base -L theirs %A %O %B || exit 1',
    ].join('; ');
}
/** Sets this clone up to merge YAML with `program`. Gives the files that keep a merge attribute of their own. */
async function installDriver(git, program) {
    await git.run(['config', '--local', `merge.${DRIVER}.name`, 'trunkguard structural YAML merge']);
    await git.run(['config', '--local', `merge.${DRIVER}.driver`, driverLine(program)]);
    await setAttributes(git, []);
    // The clone's attributes override the repository's, so a file's own merge attribute is repeated there.
    const kept = await ownMergeAttributes(git);
    const exceptions = kept.map(({ path, attribute }) => `${patternFor(path)} ${attribute}`);
    await setAttributes(git, [...PATTERNS.map((pattern) => `${pattern} merge=${DRIVER}`), ...exceptions]);
    return kept.map(({ path }) => path);
}
async function uninstallDriver(git) {
    await setAttributes(git, []);
    if (await git.ask(['config', '--local', '--get-regexp', `^merge\\.${DRIVER}\\.`])) {
        await git.run(['config', '--local', '--remove-section', `merge.${DRIVER}`]);
    }
}
async function ownMergeAttributes(git) {
    const files = (await git.records(['ls-files', '-z'])).filter(_yaml_files_js__WEBPACK_IMPORTED_MODULE_2__.isYamlPath);
    const answers = await git.records(['check-attr', '-z', '--stdin', 'merge'], {
        input: files.map((file) => `${file}\0`).join(''),
    });
    return files.flatMap((path, index) => {
        const value = answers[index * 3 + 2];
        if (value === 'unspecified' || value === DRIVER)
            return [];
        return { path, attribute: value === 'unset' ? '-merge' : value === 'set' ? 'merge' : `merge=${value}` };
    });
}
function patternFor(path) {
    return JSON.stringify(`/${path.replace(/[\\*?[]/g, '\\$&')}`);
}
/** Replaces the driver's lines in the clone's own attributes, and leaves all others. */
async function setAttributes(git, lines) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(git.root, String(await git.run(['rev-parse', '--git-path', 'info/attributes'])).trim());
    const before = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8') : '';
    const others = before.replace(new RegExp(`^${BEGIN}\\r?$[^]*?^${END}\\r?$\\n?`, 'gm'), '');
    const after = lines.length === 0 ? others : `${[BEGIN, ...lines, END].join('\n')}\n${others}`;
    if (after !== before)
        (0,_write_files_js__WEBPACK_IMPORTED_MODULE_3__.writeFile)(file, after);
}


/***/ }),

/***/ "./src/host/render-cache.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RenderCache: () => (/* binding */ RenderCache)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:crypto");
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:fs");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("node:path");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("node:zlib");
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _fetch_cache_directory_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/host/fetch/cache-directory.ts");
/* harmony import */ var _fetch_cache_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/host/fetch/cache.ts");






/** A new layout gets a new folder, and so does a change to the sandbox that alters what a program prints. */
const FOLDER = 'renders-v1';
const MOST_BYTES = 256 * 2 ** 20;
/** What the smallest file takes on a disk. */
const BLOCK = 4096;
const CIPHER = 'aes-256-gcm';
const [NONCE, TAG] = [12, 16];
/** An entry, or what a killed run left of one. */
const ENTRY = /^[\da-f]{64}(\..+\.tmp)?$/;
const derive = (purpose, key) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(`${purpose}\0${key}`).digest();
/**
 * One file for each render, encrypted under its key, which is not stored. So only whoever has all of a render's input
 * can read it, and an entry that is damaged or belongs to another key does not open.
 */
class RenderCache {
    directory;
    mostBytes;
    hasGrown = false;
    constructor(directory, mostBytes = MOST_BYTES) {
        this.directory = directory;
        this.mostBytes = mostBytes;
    }
    static async open(input, checkout) {
        return new RenderCache(await (0,_fetch_cache_directory_js__WEBPACK_IMPORTED_MODULE_4__.cacheFolder)(input, FOLDER, checkout));
    }
    get(key) {
        const file = this.fileOf(key);
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(file))
            return undefined;
        try {
            const bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(file);
            const decipher = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createDecipheriv)(CIPHER, derive('content', key), bytes.subarray(0, NONCE), {
                authTagLength: TAG,
            }).setAuthTag(bytes.subarray(-TAG));
            const packed = Buffer.concat([decipher.update(bytes.subarray(NONCE, -TAG)), decipher.final()]);
            ifPossible(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.utimesSync)(file, new Date(), new Date()));
            return (0,node_zlib__WEBPACK_IMPORTED_MODULE_3__.inflateSync)(packed).toString();
        }
        catch {
            return undefined;
        }
    }
    keep(key, manifests) {
        const nonce = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(NONCE);
        const cipher = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createCipheriv)(CIPHER, derive('content', key), nonce);
        const entry = Buffer.concat([nonce, cipher.update((0,node_zlib__WEBPACK_IMPORTED_MODULE_3__.deflateSync)(manifests)), cipher.final(), cipher.getAuthTag()]);
        ifPossible(() => (0,_fetch_cache_js__WEBPACK_IMPORTED_MODULE_5__.writeWhole)(this.fileOf(key), entry));
        this.hasGrown = true;
    }
    /** Removes the entries that were used longest ago, until the rest fit. */
    trim() {
        if (!this.hasGrown)
            return;
        this.hasGrown = false;
        ifPossible(() => {
            const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(this.directory).flatMap((name) => {
                const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.directory, name);
                const stats = ENTRY.test(name) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(file, { throwIfNoEntry: false }) : undefined;
                return stats?.isFile() ? { file, size: Math.max(stats.size, BLOCK), used: stats.mtimeMs } : [];
            });
            let total = 0;
            for (const { file, size } of entries.sort((a, b) => b.used - a.used))
                if ((total += size) > this.mostBytes)
                    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(file, { force: true });
        });
    }
    fileOf(key) {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.directory, derive('name', key).toString('hex'));
    }
}
/** A cache that is full or read-only costs time, and fails no check. */
function ifPossible(change) {
    try {
        change();
    }
    catch {
        // The next run renders again.
    }
}


/***/ }),

/***/ "./src/host/render-output.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   clearRenderOutput: () => (/* binding */ clearRenderOutput)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:fs");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:path");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _write_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/host/write-files.ts");




/** Clears what an earlier run left, which starts with `signature`. Other files are never deleted. */
function clearRenderOutput(directory, signature) {
    const [manifests, diff] = [(0,_write_files_js__WEBPACK_IMPORTED_MODULE_3__.confinedPath)(directory, 'manifests'), (0,_write_files_js__WEBPACK_IMPORTED_MODULE_3__.confinedPath)(directory, 'changes.diff')];
    try {
        const isOurs = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(diff)
            ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(diff, 'utf8').startsWith(signature)
            : !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(manifests) || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(manifests).length === 0;
        if (!isOurs)
            throw new Error('it holds a manifests or changes.diff of its own. Choose another directory.');
        (0,_write_files_js__WEBPACK_IMPORTED_MODULE_3__.writeFile)(diff, signature);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, 'manifests'), { recursive: true, force: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, 'manifests'));
    }
    catch (error) {
        throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__.CannotRun('write-failed', `${directory} (output-dir) cannot be used: ${(0,_report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__.messageOf)(error)}`);
    }
}


/***/ }),

/***/ "./src/host/renderer-environment.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rendererEnvironment: () => (/* binding */ rendererEnvironment)
/* harmony export */ });
/* harmony import */ var _platform_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/host/platform.ts");

/** Nothing can listen on port 0, so a request that goes through this proxy fails at once. */
const NO_NETWORK = 'http://127.0.0.1:0';
/**
 * The whole environment of a renderer: no token, no user's settings or plugins, and no way out for git or HTTP. `home` is
 * absolute and outside the copied tree. Where one of its names is unset, Helm looks for plugins in the working directory.
 */
function rendererEnvironment(home, env = process.env, platform = process.platform) {
    const paths = (0,_platform_js__WEBPACK_IMPORTED_MODULE_0__.pathsOf)(platform);
    const homes = ['HOME', 'USERPROFILE', 'APPDATA', 'LOCALAPPDATA', 'TMPDIR', 'TEMP', 'TMP'];
    return {
        PATH: (0,_platform_js__WEBPACK_IMPORTED_MODULE_0__.searchPath)(env, platform).join(paths.delimiter),
        PATHEXT: env.PATHEXT,
        SystemRoot: env.SystemRoot,
        NoDefaultCurrentDirectoryInExePath: '1',
        ...Object.fromEntries(homes.map((name) => [name, home])),
        HELM_PLUGINS: paths.join(home, 'no-plugins'),
        GIT_ALLOW_PROTOCOL: 'none',
        HTTP_PROXY: NO_NETWORK,
        HTTPS_PROXY: NO_NETWORK,
        // Most renders end before a collection would free anything that matters.
        GOGC: '400',
        GOMEMLIMIT: '256MiB',
        // Renders run side by side, so more threads in each only cost time.
        GOMAXPROCS: '1',
    };
}


/***/ }),

/***/ "./src/host/sandbox.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MOST_AT_ONCE: () => (/* binding */ MOST_AT_ONCE),
/* harmony export */   ScratchSandbox: () => (/* binding */ ScratchSandbox)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:fs");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:os");
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("node:path");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _deployment_remotes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/deployment/remotes.ts");
/* harmony import */ var _export_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/host/export-tree.ts");
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/host/process.ts");
/* harmony import */ var _renderer_environment_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/host/renderer-environment.ts");







const DEFAULT_SECONDS = 120;
const MOST_MIB = 64;
/** One more than the cores keeps them busy while this process reads a result. */
const MOST_AT_ONCE = Math.min((0,node_os__WEBPACK_IMPORTED_MODULE_1__.availableParallelism)() + 1, 9);
/** Lines that are no part of the failure. */
const ASIDES = /^(# Warning: |Use --debug flag|.*found symbolic link in path).*\n?/gm;
/** Why a program does not start with what a file gave it. Node's own message would quote the value, secret or not. */
const UNFIT_ARGUMENTS = {
    ERR_INVALID_ARG_VALUE: 'holds a NUL character',
    E2BIG: 'is too long for a command line',
};
/** Keeps its copies in `scratch`, an empty directory that belongs to it. A tree must not change between runs. */
class ScratchSandbox {
    scratch;
    options;
    remotes;
    ignoredFiles;
    submodule;
    /** By tree, and then by program, so that the links of one program never show in another's copy. */
    shared = new Map();
    waiting = [];
    running = 0;
    constructor(scratch, options = {}, remotes = _deployment_remotes_js__WEBPACK_IMPORTED_MODULE_3__.FETCH_OFF, ignoredFiles, submodule) {
        this.scratch = scratch;
        this.options = options;
        this.remotes = remotes;
        this.ignoredFiles = ignoredFiles;
        this.submodule = submodule;
    }
    async run(run) {
        if (this.running >= MOST_AT_ONCE)
            await new Promise((start) => this.waiting.push(start));
        else
            this.running++;
        try {
            return await this.runOnCopy(run);
        }
        finally {
            const next = this.waiting.shift();
            if (next)
                next();
            else
                this.running--;
        }
    }
    async runOnCopy(run) {
        const { tree, program, inputs, files = new Map(), links = [] } = run;
        const copy = files.size > 0 ? this.newCopy() : this.sharedCopy(tree, program);
        try {
            await copy.add(tree, inputs.filter((path) => !files.has(path)));
            for (const [path, content] of files)
                copy.write(path, content);
            for (const [path, target] of links)
                copy.link(path, target);
            return await this.runIn(copy.directory, run).catch((error) => {
                const fault = UNFIT_ARGUMENTS[error.code ?? ''];
                if (fault === undefined)
                    throw error;
                return { failure: `A value for ${program} ${fault}.` };
            });
        }
        finally {
            if (files.size > 0)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(copy.directory), { recursive: true, force: true });
        }
    }
    sharedCopy(tree, program) {
        const copies = this.shared.get(tree) ?? new Map();
        const copy = copies.get(program) ?? this.newCopy();
        this.shared.set(tree, copies.set(program, copy));
        return copy;
    }
    newCopy() {
        const root = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.scratch, 'copy-')), 'tree');
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(root);
        return new _export_tree_js__WEBPACK_IMPORTED_MODULE_4__.TreeExport(root);
    }
    /** Paths in a failure's message start at `root`. */
    async runIn(root, { program, args, stdin, env, startsOthers }) {
        const seconds = this.options.timeout ?? DEFAULT_SECONDS;
        const { status, stdout, stderr, exceeded } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_5__.runProgram)(program, args, {
            cwd: root,
            env: { ...env, ...(0,_renderer_environment_js__WEBPACK_IMPORTED_MODULE_6__.rendererEnvironment)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(root)) },
            input: stdin,
            ownGroup: startsOthers,
            timeoutMs: seconds * 1000,
            maxBytes: MOST_MIB * 2 ** 20,
        });
        if (status === 0 && !exceeded)
            return { manifests: stdout.toString() };
        const limit = exceeded === 'time' ? `${seconds} seconds` : `${MOST_MIB} MiB`;
        if (exceeded)
            return { failure: `${program} was stopped at the limit of ${limit}.` };
        const said = stderr.replaceAll(root + node_path__WEBPACK_IMPORTED_MODULE_2__.sep, '').replaceAll(root, '.');
        return { failure: said.replace(ASIDES, '').trim() || `${program} failed without a message.` };
    }
}


/***/ })

};
