export const id = "src/host/archive";
export const ids = ["src/host/archive"];
export const modules = {

/***/ "./src/host/archive/output-directory.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fillDirectory: () => (/* binding */ fillDirectory),
/* harmony export */   requireEmptyDirectory: () => (/* binding */ requireEmptyDirectory)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:fs");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:path");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _snapshot_refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/snapshot/refusal.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _temporary_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/host/temporary-files.ts");
/* harmony import */ var _platform_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/host/platform.ts");
/* harmony import */ var _save_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/host/archive/save.ts");








/** Files that are there already would be overwritten, or applied along with the snapshot's. What a killed restore staged is removed. */
function requireEmptyDirectory(directory) {
    if (!node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(directory))
        return;
    (0,_temporary_files_js__WEBPACK_IMPORTED_MODULE_4__.removeStaleTemporaries)([directory]);
    const names = node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync(directory).isDirectory() ? (0,_save_js__WEBPACK_IMPORTED_MODULE_6__.writing)(directory, () => node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync(directory)) : undefined;
    if (names?.length === 0)
        return;
    const held = names
        ? ` It holds ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_7__.listSome)(names.map((name) => (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_7__.quote)(name)), 3)}.`
        : '';
    throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__.CannotRun('invalid-input', `${directory} (output-dir) is not an empty directory.${held} Name a new or empty one.`);
}
/**
 * Gives `unpack` a staging directory inside `directory`, and then moves the files that it verified to their paths. After any fault,
 * the directory is as it was.
 */
async function fillDirectory(directory, unpack) {
    requireEmptyDirectory(directory);
    const created = (0,_save_js__WEBPACK_IMPORTED_MODULE_6__.writing)(directory, () => node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync(directory, { recursive: true, mode: 0o700 }));
    const made = new Set();
    const remove = (file) => node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync(file, { recursive: true, force: true });
    try {
        const staging = (0,_temporary_files_js__WEBPACK_IMPORTED_MODULE_4__.temporaryBeside)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, 'snapshot'));
        (0,_save_js__WEBPACK_IMPORTED_MODULE_6__.writing)(directory, () => node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync(staging, { mode: 0o700 }));
        made.add(staging);
        const result = await unpack(staging);
        // Laid out in the staging directory first, so that a kill meanwhile leaves nothing else behind.
        const tree = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(staging, 'tree');
        (0,_save_js__WEBPACK_IMPORTED_MODULE_6__.writing)(directory, () => node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync(tree));
        for (const { path, mode, file } of result.staged) {
            if (!(0,_platform_js__WEBPACK_IMPORTED_MODULE_5__.isPlainPath)(path))
                throw (0,_snapshot_refusal_js__WEBPACK_IMPORTED_MODULE_3__.corrupt)(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_7__.quote)(path)} is no path on Windows`);
            (0,_save_js__WEBPACK_IMPORTED_MODULE_6__.writing)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, path), () => place(file, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(tree, path), mode));
        }
        for (const name of node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync(tree)) {
            const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, name);
            (0,_save_js__WEBPACK_IMPORTED_MODULE_6__.writing)(file, () => {
                if (node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(file))
                    throw new Error('something else has made it meanwhile');
                node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(tree, name), file);
            });
            made.add(file);
        }
        remove(staging);
        return result;
    }
    catch (error) {
        for (const file of created === undefined ? made : [created])
            remove(file);
        throw error;
    }
}
function place(staged, file, mode) {
    if (node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(file))
        throw new Error('the snapshot has another path that this file system takes for the same');
    node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
    node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync(staged, mode & 0o755);
    node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync(staged, file);
}


/***/ }),

/***/ "./src/host/archive/pack.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   packSnapshot: () => (/* binding */ packSnapshot)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:crypto");
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:stream/promises");
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_stream_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("node:zlib");
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var tar_stream__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./node_modules/tar-stream/index.js");
/* harmony import */ var _snapshot_format_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/snapshot/format.ts");
/* harmony import */ var _save_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/host/archive/save.ts");
/* harmony import */ var _sources_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/host/archive/sources.ts");







/** Streams the members into `file`. The manifest comes last, so its hashes are those of the very bytes that went in. */
async function packSnapshot(header, members, file) {
    const bytes = members.reduce((sum, { size }) => sum + size, 0);
    (0,_snapshot_format_js__WEBPACK_IMPORTED_MODULE_4__.checkSize)(members.length, bytes);
    (0,_sources_js__WEBPACK_IMPORTED_MODULE_6__.checkPaths)(members);
    const [tar, gzip] = [(0,tar_stream__WEBPACK_IMPORTED_MODULE_3__.pack)(), (0,node_zlib__WEBPACK_IMPORTED_MODULE_2__.createGzip)({ chunkSize: 256 * 1024 })];
    // A fault on either side ends the gzip stream, and is reported by what reads it.
    (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_1__.pipeline)(tar, gzip).catch(() => undefined);
    fill(tar, header, members).catch((error) => gzip.destroy(error));
    return (0,_save_js__WEBPACK_IMPORTED_MODULE_5__.saveStream)(gzip, file);
}
async function fill(tar, header, members) {
    const mtime = new Date(header.time);
    const files = [];
    for (const member of members) {
        const { path, size, mode } = member;
        const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
        const entry = tar.entry({ name: _snapshot_format_js__WEBPACK_IMPORTED_MODULE_4__.FILES_FOLDER + path, type: 'file', size, mode, mtime });
        entry.on('error', () => undefined);
        for (const chunk of (0,_sources_js__WEBPACK_IMPORTED_MODULE_6__.chunksOf)(member)) {
            hash.update(chunk);
            if (!entry.write(chunk))
                await new Promise((resolve) => entry.once('drain', resolve));
        }
        await new Promise((resolve) => entry.once('close', resolve).end(Buffer.alloc(0)));
        files.push({ path, size, sha256: hash.digest('hex'), mode });
    }
    const manifest = Buffer.from(`${JSON.stringify({ ...header, files }, undefined, 2)}\n`);
    if (manifest.length > _snapshot_format_js__WEBPACK_IMPORTED_MODULE_4__.MAX_MANIFEST_BYTES)
        throw (0,_snapshot_format_js__WEBPACK_IMPORTED_MODULE_4__.tooLarge)('32 MiB for its manifest');
    tar.entry({ name: _snapshot_format_js__WEBPACK_IMPORTED_MODULE_4__.MANIFEST_ENTRY, mtime }, manifest);
    tar.finalize();
}


/***/ }),

/***/ "./src/host/archive/save.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   saveStream: () => (/* binding */ saveStream),
/* harmony export */   writing: () => (/* binding */ writing)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:crypto");
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:fs");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/report/cannot-run.ts");



/** Writes a stream to a file that only its owner can read. A fault of the disk is `CannotRun`; the stream's own is thrown as it is. */
async function saveStream(chunks, file) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    let size = 0;
    const descriptor = writing(file, () => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(file, 'w', 0o600));
    try {
        for await (const chunk of chunks) {
            hash.update(chunk);
            size += chunk.length;
            writing(file, () => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(descriptor, chunk));
        }
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(descriptor);
    }
    return { size, sha256: hash.digest('hex') };
}
function writing(file, write) {
    try {
        return write();
    }
    catch (error) {
        throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__.CannotRun('write-failed', `${file} could not be written: ${(0,_report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__.messageOf)(error)}`);
    }
}


/***/ }),

/***/ "./src/host/archive/sources.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkPaths: () => (/* binding */ checkPaths),
/* harmony export */   chunksOf: () => (/* binding */ chunksOf),
/* harmony export */   collectSources: () => (/* binding */ collectSources)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:fs");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:path");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _snapshot_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/snapshot/format.ts");
/* harmony import */ var _snapshot_refusal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/snapshot/refusal.ts");
/* harmony import */ var _text_order_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/text/order.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/host/files.ts");








const CHUNK_BYTES = 256 * 1024;
/** A source keeps its path from `directory` or, if it lies outside, only its own name. */
function collectSources(directory, sources) {
    const members = new Map();
    const skipped = new Set();
    let bytes = 0;
    for (const source of sources) {
        const given = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(directory, source);
        const root = reading(given, () => node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(given));
        const path = (0,_files_js__WEBPACK_IMPORTED_MODULE_5__.relativeWithin)(directory, given) ?? (0,_files_js__WEBPACK_IMPORTED_MODULE_5__.relativeWithin)(directory, root) ?? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(given);
        if (path !== '.' && !(0,_snapshot_format_js__WEBPACK_IMPORTED_MODULE_3__.isSafePath)(path))
            throw invalidSource(source, 'cannot be stored under that name');
        let isEmpty = true;
        for (const member of walk(root, root, path, skipped)) {
            isEmpty &&= isBlank(member);
            const earlier = members.get(member.path);
            if (earlier && earlier.content !== member.content)
                throw clash(member.path);
            members.set(member.path, member);
            (0,_snapshot_format_js__WEBPACK_IMPORTED_MODULE_3__.checkSize)(members.size, (bytes += earlier ? 0 : member.size));
        }
        if (isEmpty) {
            const remedy = 'so there is nothing to go back to. Check the step that makes it.';
            throw new _snapshot_refusal_js__WEBPACK_IMPORTED_MODULE_4__.Refusal('empty-source', `The source ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_6__.quote)(source)} is empty, ${remedy}`);
        }
    }
    return { members: [...members.values()].sort((a, b) => (0,_text_order_js__WEBPACK_IMPORTED_MODULE_7__.compareText)(a.path, b.path)), skipped: [...skipped] };
}
/** Throws unless every member can be written beside the others. */
function checkPaths(members) {
    const path = (0,_snapshot_format_js__WEBPACK_IMPORTED_MODULE_3__.clashingPath)(members.map((member) => member.path));
    if (path !== undefined)
        throw clash(path);
}
function* walk(root, file, path, skipped) {
    const own = reading(file, () => node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync(file));
    if (own.isDirectory()) {
        // `.git` may hold the checkout's token, which must not be locked away for years.
        const names = reading(file, () => node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync(file)).filter((name) => name.toLowerCase() !== '.git');
        for (const name of names)
            yield* walk(root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(file, name), path === '.' ? name : `${path}/${name}`, skipped);
        return;
    }
    const content = own.isSymbolicLink() ? (0,_files_js__WEBPACK_IMPORTED_MODULE_5__.realPath)(file) : file;
    const inside = (0,_files_js__WEBPACK_IMPORTED_MODULE_5__.relativeWithin)(root, content);
    const stats = content === file ? own : inside && (0,_snapshot_format_js__WEBPACK_IMPORTED_MODULE_3__.isSafePath)(inside) ? node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync(content) : undefined;
    if (stats?.isFile())
        yield { path, size: stats.size, mode: stats.mode & 0o777, content };
    else if (file === root)
        throw invalidSource(file, 'is no file or directory. Write it to a file first');
    else
        skipped.add(path);
}
/** Throws if the file's size is no longer the member's: half of one version and half of another is no backup. */
function* chunksOf({ path, content, size }) {
    if (typeof content !== 'string') {
        const bytes = content();
        if (bytes.length !== size)
            throw changed(path);
        yield bytes;
        return;
    }
    const descriptor = reading(content, () => node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync(content, 'r'));
    try {
        for (let left = size;;) {
            const chunk = Buffer.allocUnsafe(Math.min(left + 1, CHUNK_BYTES));
            const read = reading(content, () => node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync(descriptor, chunk));
            if (read > left || (read === 0 && left > 0))
                throw changed(content);
            if (read === 0)
                return;
            left -= read;
            yield chunk.subarray(0, read);
        }
    }
    finally {
        node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync(descriptor);
    }
}
/** A command that had nothing to print often still prints a line break. */
function isBlank(member) {
    for (const chunk of chunksOf(member))
        if (/[^ \t\r\n]/.test(chunk.toString('latin1')))
            return false;
    return true;
}
function reading(file, read) {
    try {
        return read();
    }
    catch (error) {
        const isMissing = error.code === 'ENOENT';
        const missing = file.includes('\ufffd') ? 'has a name that is not UTF-8' : 'does not exist';
        const problem = isMissing ? missing : `cannot be read: ${(0,_report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__.messageOf)(error)}`;
        throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__.CannotRun('unreadable-file', `${file} (source) ${problem}.`);
    }
}
function changed(file) {
    return new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__.CannotRun('unreadable-file', `${file} (source) changed while it was read.`);
}
function invalidSource(source, problem) {
    return new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__.CannotRun('invalid-input', `The source ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_6__.quote)(source)} ${problem}.`);
}
function clash(path) {
    return new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__.CannotRun('invalid-input', `Two sources would both be stored as ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_6__.quote)(path)}. Rename one.`);
}


/***/ }),

/***/ "./src/host/archive/unpack.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   unpackSnapshot: () => (/* binding */ unpackSnapshot)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:fs");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:path");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("node:stream/promises");
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("node:zlib");
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var tar_stream__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./node_modules/tar-stream/index.js");
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _snapshot_format_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/snapshot/format.ts");
/* harmony import */ var _snapshot_manifest_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/snapshot/manifest.ts");
/* harmony import */ var _snapshot_refusal_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/snapshot/refusal.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _save_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("./src/host/archive/save.ts");











/** Unpacks into numbered files in `staging`, so that no name from the archive reaches the disk before all is verified. */
async function unpackSnapshot(archive, id, staging) {
    const { entries, strayFolder } = await stageEntries(archive, staging).catch((error) => {
        if (error instanceof _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_5__.CannotRun || error instanceof _snapshot_refusal_js__WEBPACK_IMPORTED_MODULE_8__.Refusal)
            throw error;
        throw (0,_snapshot_refusal_js__WEBPACK_IMPORTED_MODULE_8__.corrupt)(`it is not a whole .tar.gz (${(0,_report_cannot_run_js__WEBPACK_IMPORTED_MODULE_5__.messageOf)(error)})`);
    });
    // The manifest is read first, since a newer format may have entries that this one forbids.
    const own = entries.find(({ name }) => name === _snapshot_format_js__WEBPACK_IMPORTED_MODULE_6__.MANIFEST_ENTRY);
    if (!own)
        throw (0,_snapshot_refusal_js__WEBPACK_IMPORTED_MODULE_8__.corrupt)(`it has no ${_snapshot_format_js__WEBPACK_IMPORTED_MODULE_6__.MANIFEST_ENTRY}`);
    if (own.size > _snapshot_format_js__WEBPACK_IMPORTED_MODULE_6__.MAX_MANIFEST_BYTES)
        throw (0,_snapshot_refusal_js__WEBPACK_IMPORTED_MODULE_8__.corrupt)('its manifest is over the limit of 32 MiB');
    const manifest = (0,_snapshot_manifest_js__WEBPACK_IMPORTED_MODULE_7__.parseManifest)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(own.file, 'utf8'));
    if (strayFolder !== undefined)
        throw notPlain(strayFolder);
    const staged = new Map();
    for (const entry of entries.filter((other) => other !== own)) {
        const path = entry.name.slice(_snapshot_format_js__WEBPACK_IMPORTED_MODULE_6__.FILES_FOLDER.length);
        if (!entry.isFile || !isInsideFiles(entry.name))
            throw notPlain(entry.name);
        if (staged.has(path))
            throw (0,_snapshot_refusal_js__WEBPACK_IMPORTED_MODULE_8__.corrupt)(`it holds ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_10__.quote)(path)} twice`);
        staged.set(path, entry);
    }
    return { manifest, staged: (0,_snapshot_manifest_js__WEBPACK_IMPORTED_MODULE_7__.verifyManifest)(manifest, id, staged) };
}
function isInsideFiles(name) {
    return name.startsWith(_snapshot_format_js__WEBPACK_IMPORTED_MODULE_6__.FILES_FOLDER) && _snapshot_format_js__WEBPACK_IMPORTED_MODULE_6__.isSafePath(name);
}
function notPlain(name) {
    return (0,_snapshot_refusal_js__WEBPACK_IMPORTED_MODULE_8__.corrupt)(`its entry ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_10__.quote)(name)} is not a plain file inside ${_snapshot_format_js__WEBPACK_IMPORTED_MODULE_6__.FILES_FOLDER}`);
}
/** `tar` gives each directory an entry. None is made from it, and `strayFolder` is the first that is out of place. */
async function stageEntries(archive, staging) {
    const tar = (0,tar_stream__WEBPACK_IMPORTED_MODULE_4__.extract)();
    const reading = (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_2__.pipeline)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(archive), (0,node_zlib__WEBPACK_IMPORTED_MODULE_3__.createGunzip)({ chunkSize: 256 * 1024 }), bounded, tar);
    // The loop below meets the same fault, and must have closed its file before anyone cleans up.
    reading.catch(() => undefined);
    const entries = [];
    let strayFolder;
    for await (const entry of tar) {
        const { name, type } = entry.header;
        if (type === 'directory') {
            const folder = name.replace(/\/$/, '');
            if (`${folder}/` !== _snapshot_format_js__WEBPACK_IMPORTED_MODULE_6__.FILES_FOLDER && !isInsideFiles(folder))
                strayFolder ??= name;
            entry.resume();
            continue;
        }
        if (entries.length > _snapshot_format_js__WEBPACK_IMPORTED_MODULE_6__.MAX_FILES)
            throw (0,_snapshot_refusal_js__WEBPACK_IMPORTED_MODULE_8__.corrupt)('it holds more files than any that backup-config makes');
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(staging, String(entries.length));
        const digest = await (0,_save_js__WEBPACK_IMPORTED_MODULE_9__.saveStream)(entry, file);
        entries.push({ name, isFile: type === 'file', file, ...digest });
    }
    await reading;
    return { entries, strayFolder };
}
/** A small archive can unpack to terabytes. */
async function* bounded(chunks) {
    let size = 0;
    for await (const chunk of chunks) {
        if ((size += chunk.length) > _snapshot_format_js__WEBPACK_IMPORTED_MODULE_6__.MAX_ARCHIVE_BYTES)
            throw (0,_snapshot_refusal_js__WEBPACK_IMPORTED_MODULE_8__.corrupt)('it unpacks to over 1 GiB');
        yield chunk;
    }
}


/***/ })

};
