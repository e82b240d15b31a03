export const id = "src/host/fetch";
export const ids = ["src/host/fetch"];
export const modules = {

/***/ "./src/host/fetch/cache-directory.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cacheFolder: () => (/* binding */ cacheFolder),
/* harmony export */   openCache: () => (/* binding */ openCache)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:path");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/host/files.ts");
/* harmony import */ var _cache_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/host/fetch/cache.ts");






/** A new layout gets a new folder, so that releases can share a `cache-dir`. */
const FOLDER = 'remotes-v1';
async function openCache(input, checkout) {
    return new _cache_js__WEBPACK_IMPORTED_MODULE_4__.Cache(await cacheFolder(input, FOLDER, checkout));
}
/** Refuses a directory whose content a commit can decide: with a tracked file in it, or a tracked link on the way. */
async function cacheFolder(input, folder, checkout) {
    const directory = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(checkout.resolve(input), folder);
    // Some file systems ignore letter case.
    const inTree = (file) => (0,_files_js__WEBPACK_IMPORTED_MODULE_3__.relativeWithin)(checkout.root, file)?.toLowerCase() ?? [];
    const inside = [(0,_files_js__WEBPACK_IMPORTED_MODULE_3__.realPath)(directory)].flatMap(inTree);
    const onTheWay = stepsTo(directory).flatMap(inTree);
    const tracked = inside.length + onTheWay.length > 0 ? await checkout.git?.records(['ls-files', '-z']) : [];
    const supplied = tracked?.find((file) => {
        const path = file.toLowerCase();
        return onTheWay.includes(path) || inside.some((cache) => (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_2__.isWithin)(path, cache) || (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_2__.isWithin)(cache, path));
    });
    if (supplied !== undefined) {
        const problem = `git tracks ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__.quote)(supplied)}, so a change could decide what the cache holds`;
        throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_1__.CannotRun('invalid-input', `The input cache-dir is refused: ${problem}. Use one outside the checkout.`);
    }
    new _cache_js__WEBPACK_IMPORTED_MODULE_4__.Cache(directory).hideFromGit();
    return directory;
}
/** Where `file` and each directory above it really lie, before they are followed themselves. */
function stepsTo(file) {
    const parent = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(file);
    return parent === file ? [] : [...stepsTo(parent), (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,_files_js__WEBPACK_IMPORTED_MODULE_3__.realPath)(parent), (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(file))];
}


/***/ }),

/***/ "./src/host/fetch/cache.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cache: () => (/* binding */ Cache),
/* harmony export */   DIGEST: () => (/* binding */ DIGEST),
/* harmony export */   digestOf: () => (/* binding */ digestOf),
/* harmony export */   writeWhole: () => (/* binding */ writeWhole)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:crypto");
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:fs");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("node:path");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/report/cannot-run.ts");




const DIGEST = /^sha256:[\da-f]{64}$/;
const sha256 = (content) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(content).digest('hex');
const digestOf = (bytes) => `sha256:${sha256(bytes)}`;
/**
 * `sha256/` holds content by its digest, and `names/` the digest that each name stands for. Every file appears whole,
 * by a rename, and content is checked whenever it is read, so runs can share a cache and damage is only a miss.
 */
class Cache {
    directory;
    constructor(directory) {
        this.directory = directory;
    }
    content(digest) {
        const bytes = DIGEST.test(digest) ? this.read(digest.replace(':', '/')) : undefined;
        return bytes && digestOf(bytes) === digest ? bytes : undefined;
    }
    named(name) {
        return this.content(String(this.read(pathOf(name))));
    }
    keep(bytes, name) {
        const digest = digestOf(bytes);
        if (!this.content(digest))
            this.write(digest.replace(':', '/'), bytes);
        if (name)
            this.write(pathOf(name), digest);
    }
    /** Keeps a cache that lies in a checkout from showing up as changed files. */
    hideFromGit() {
        if (!this.read('.gitignore'))
            this.write('.gitignore', '*\n');
    }
    read(path) {
        try {
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.directory, path));
        }
        catch {
            return undefined;
        }
    }
    write(path, content) {
        try {
            writeWhole((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.directory, path), content);
        }
        catch (error) {
            throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_3__.CannotRun('write-failed', `The cache in ${this.directory} cannot be written: ${(0,_report_cannot_run_js__WEBPACK_IMPORTED_MODULE_3__.messageOf)(error)}`);
        }
    }
}
/** The file appears whole or not at all. */
function writeWhole(file, content) {
    // Not named by process id, which runs in separate containers can share.
    const temporary = `${file}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file), { recursive: true });
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(temporary, content);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(temporary, file);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(temporary, { force: true });
    }
}
const pathOf = (name) => `names/${sha256(JSON.stringify(name))}`;


/***/ }),

/***/ "./src/host/fetch/index.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  AllowList: () => (/* reexport */ AllowList),
  Fetcher: () => (/* reexport */ Fetcher),
  openCache: () => (/* reexport */ cache_directory.openCache)
});

// EXTERNAL MODULE: ./src/report/cannot-run.ts
var cannot_run = __webpack_require__("./src/report/cannot-run.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
;// CONCATENATED MODULE: ./src/host/fetch/failure.ts
/** Something is wrong with an address, or with what it gave. */
class FetchFailed extends Error {
    address;
    reason;
    constructor(address, reason) {
        super(reason);
        this.address = address;
        this.reason = reason;
    }
}
/** No request was made, since `render.fetch-from` lacks `entry`. */
class NotAllowed extends Error {
    address;
    entry;
    constructor(address, entry) {
        super(`render.fetch-from lacks ${entry}`);
        this.address = address;
        this.entry = entry;
    }
}
/** A controller or a plugin may well get it, but trunkguard cannot. */
class Unfetchable extends FetchFailed {
}

;// CONCATENATED MODULE: ./src/host/fetch/address.ts

/** `user@host:path`, and `host.name:path` where the path is no port. */
const SCP_SPELLING = /^(?:[^@/:]+@([^@/:]+):|([^@/:]+\.[^@/:]+):(?!\d+(?:\/|$)))\/?(.*)$/;
/** The host that serves the registry which is spelled `docker.io`. */
const registryHost = (host) => /^(index\.)?docker\.io$/.test(host) ? 'registry-1.docker.io' : host;
const isLoopback = ({ hostname }) => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
/** An address without the parts that may hold a credential: the user, the password and the query. */
function shown(address) {
    const text = String(address);
    // In an address that does not parse, a password may hold a slash.
    const user = URL.canParse(text) ? /^([a-z][\w+.:-]*\/\/)?[^/]*@/i : /^([a-z][\w+.:-]*\/\/)?.*@/is;
    return text.replace(user, '$1').replace(/[?#].*/s, '');
}
/** The URL as it would be requested: normalised, and without a user or a password. */
function httpUrl(address, base) {
    if (!URL.canParse(address, base?.href))
        throw new FetchFailed(address, 'it is no URL');
    const url = new URL(address, base);
    if (url.protocol !== 'https:' && url.protocol !== 'http:')
        throw new Unfetchable(address, 'it is no http(s) URL');
    return Object.assign(url, { username: '', password: '', hash: '' });
}
/** Where a git repository is fetched from. The spellings of ssh lead to the same host and path over https. */
function gitUrl(address) {
    const spelled = address
        .replace(/^(?:git\+)?ssh:\/\/(?:[^@/]*@)?([^/:]+)(?::\d+(?=\/))?[:/]/i, 'https://$1/')
        .replace(SCP_SPELLING, 'https://$1$2/$3');
    const url = httpUrl(spelled.includes('://') ? spelled : `https://${spelled}`);
    return Object.assign(url, { pathname: url.pathname.replace(/\/+$/, ''), search: '' });
}

;// CONCATENATED MODULE: ./src/host/fetch/allow-list.ts





/** A `..` that URL parsing leaves alone, but that a server may decode and follow. */
const HIDDEN_PARENT = /(\/|%(25)*(2f|5c))(\.|%(25)*2e){2}($|[/;%])/i;
/** The hosts and URL prefixes of `render.fetch-from`. */
class AllowList {
    entries;
    constructor(entries) {
        this.entries = entries.map(parseEntry);
    }
    /** Throws `NotAllowed` unless `url` may be requested. `name` is what the message calls it. */
    require(url, protocol, name = url) {
        if (this.covering(url, protocol).length > 0)
            return;
        const scheme = url.protocol === 'http:' && !isLoopback(url) ? 'http://' : '';
        throw new NotAllowed(name, scheme + url.host);
    }
    /** An `oci://` address has no scheme: it is plain http where an entry says so, and by default on loopback. */
    registryUrl(hostAndPath) {
        const [plain, secure] = [new URL(`http://${hostAndPath}`), new URL(`https://${hostAndPath}`)];
        const says = (url) => this.covering(url, 'oci').some(({ scheme }) => `${scheme}:` === url.protocol);
        return !says(secure) && (says(plain) || isLoopback(plain)) ? plain : secure;
    }
    /** The entries that have no path, as `host` or `host:port`. */
    wholeHosts() {
        const whole = this.entries.filter(({ scheme, path }) => scheme !== 'oci' && path === '');
        return whole.map(({ hostname, port }) => (port ? `${hostname}:${port}` : hostname));
    }
    covering(url, protocol) {
        return this.entries.filter((entry) => coversOrigin(entry, url, protocol) && coversPath(entry, url, protocol));
    }
}
function coversOrigin({ scheme, hostname, port }, url, protocol) {
    if (url.hostname !== (protocol === 'oci' ? registryHost(hostname) : hostname))
        return false;
    if (scheme === 'oci' && protocol !== 'oci')
        return false;
    if (url.protocol === 'http:' && scheme !== 'http' && (scheme === 'https' || !isLoopback(url)))
        return false;
    const usual = url.protocol === 'http:' ? '80' : '443';
    return port === undefined || (port || usual) === (url.port || usual);
}
function coversPath({ path }, { pathname }, protocol) {
    if (path === '')
        return true;
    if (HIDDEN_PARENT.test(pathname))
        return false;
    const prefixes = {
        http: [path],
        oci: [path, `/v2${path}`],
        git: [path.replace(/\.git$/, ''), path.replace(/(\.git)?$/, '.git')],
    };
    return prefixes[protocol].some((prefix) => (0,file_tree.isWithin)(pathname, prefix));
}
function parseEntry(text) {
    const spelled = /^((git\+)?ssh:\/\/|git@)/i.test(text) ? gitUrl(text).href : text;
    const [, scheme, rest = ''] = /^(?:(https?|oci):\/\/)?(.*)$/is.exec(spelled) ?? [];
    if (!URL.canParse(`https://${rest}`) || /[\s*@?#\\]|:\/\/|^\//.test(rest)) {
        const expected = 'render.fetch-from takes hosts and URL prefixes, with no wildcard, user or query';
        throw new cannot_run.CannotRun('invalid-config', `${expected}, not ${(0,phrases.quote)(shown(text))}.`);
    }
    const { hostname, pathname } = new URL(`https://${rest}`);
    const path = pathname.replace(/\/+$/, '');
    const port = /^[^/]*:(\d+)(\/|$)/.exec(rest)?.[1] ?? (scheme === undefined && path === '' ? undefined : '');
    return { scheme: scheme?.toLowerCase(), hostname, port, path };
}

// EXTERNAL MODULE: ./src/host/fetch/cache-directory.ts
var cache_directory = __webpack_require__("./src/host/fetch/cache-directory.ts");
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__("node:fs");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./src/host/commit-tree.ts
var commit_tree = __webpack_require__("./src/host/commit-tree.ts");
// EXTERNAL MODULE: ./src/host/git.ts
var host_git = __webpack_require__("./src/host/git.ts");
// EXTERNAL MODULE: ./src/host/git-objects.ts
var git_objects = __webpack_require__("./src/host/git-objects.ts");
// EXTERNAL MODULE: ./src/text/version-ranges.ts
var version_ranges = __webpack_require__("./src/text/version-ranges.ts");
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__("node:zlib");
// EXTERNAL MODULE: ./node_modules/@actions/http-client/lib/index.js + 1 modules
var lib = __webpack_require__("./node_modules/@actions/http-client/lib/index.js");
// EXTERNAL MODULE: ./node_modules/undici/index.js
var undici = __webpack_require__("./node_modules/undici/index.js");
;// CONCATENATED MODULE: ./src/host/fetch/http.ts






const MOST_SECONDS = 120;
const MOST_REDIRECTS = 10;
const REDIRECTS = [301, 302, 303, 307, 308];
/** GET requests, each of which the allow-list has passed. They honour `HTTPS_PROXY` and `NO_PROXY`. */
class Http {
    allowed;
    direct = new undici.Agent();
    proxies = new lib.HttpClient();
    constructor(allowed) {
        this.allowed = allowed;
    }
    async get(start, { protocol, mostMib, headers = {} }) {
        const signal = AbortSignal.timeout(MOST_SECONDS * 1000);
        const { authorization, ...others } = headers;
        for (let url = start, redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
            this.allowed.require(url, protocol);
            const sent = { 'user-agent': 'trunkguard', ...others, ...(url.origin === start.origin && { authorization }) };
            const answer = await this.send(url, sent, mostMib, signal).catch((error) => {
                throw new FetchFailed(url, signal.aborted ? `it took over ${MOST_SECONDS} seconds` : reasonOf(error));
            });
            const { location } = answer.headers;
            if (!REDIRECTS.includes(answer.status) || typeof location !== 'string')
                return answer;
            url = httpUrl(location, url);
        }
        throw new FetchFailed(start, `it redirects more than ${MOST_REDIRECTS} times`);
    }
    close() {
        return this.direct.destroy();
    }
    async send(url, headers, mostMib, signal) {
        const dispatcher = this.proxies.getAgentDispatcher(url.href) ?? this.direct;
        const response = await (0,undici.request)(url, { dispatcher, headers, signal });
        const answer = { url, status: response.statusCode, headers: response.headers };
        if (answer.status !== 200)
            return response.body.dump().then(() => ({ ...answer, body: Buffer.alloc(0) }));
        const maxOutputLength = mostMib * 2 ** 20;
        const chunks = [];
        let size = 0;
        for await (const chunk of response.body) {
            if ((size += chunk.length) > maxOutputLength)
                throw new Error(`it is over the limit of ${mostMib} MiB`);
            chunks.push(chunk);
        }
        const body = Buffer.concat(chunks);
        // Some servers label a .tgz as encoded though nobody asked, and its digest is that of the bytes as sent.
        const encoded = headers['accept-encoding'] !== undefined && answer.headers['content-encoding'] === 'gzip';
        return { ...answer, body: encoded ? (0,external_node_zlib_.gunzipSync)(body, { maxOutputLength }) : body };
    }
}
/** Throws unless the request succeeded. */
function bodyOf({ url, status, body }) {
    if (status === 200)
        return body;
    const hint = status === 401 || status === 403 ? ', and no credentials are ever sent' : '';
    throw new FetchFailed(url, `the server answered ${status}${hint}`);
}
/** A host with several addresses fails with one error for each, and with no message of its own. */
function reasonOf(error) {
    return (0,cannot_run.messageOf)(error instanceof AggregateError ? error.errors[0] : error).trim();
}

;// CONCATENATED MODULE: ./src/host/fetch/git-remote.ts




const MOST_MIB = 512;
const DISCOVERY = '/info/refs';
/** With redirects off, git requests nothing outside the URL that it is given. */
const SETTINGS = ['http.followRedirects=false', 'gc.auto=0', 'maintenance.auto=false'].flatMap((one) => ['-c', one]);
/** Where a repository is after its redirects, each of which the allow-list has passed. */
async function locate(http, url) {
    const discovery = new URL(`${url.href.replace(/\/$/, '')}${DISCOVERY}?service=git-upload-pack`);
    const headers = { 'git-protocol': 'version=2', 'user-agent': 'git/trunkguard' };
    const answer = await http.get(discovery, { protocol: 'git', mostMib: 64, headers });
    bodyOf(answer);
    const { origin, pathname } = answer.url;
    if (!pathname.endsWith(DISCOVERY))
        throw new FetchFailed(url, 'it redirects to something that is no git repository');
    const located = new URL(origin + pathname.slice(0, -DISCOVERY.length));
    http.allowed.require(located, 'git');
    return located;
}
/** The commit of each branch and tag, and of `HEAD` or another full name if `other` asks for it. */
async function listRefs(git, url, other) {
    const args = other === undefined ? ['--heads', '--tags', '--', url.href] : ['--', url.href, other];
    const listing = await runFor(url, git, ['ls-remote', ...args]);
    // The commit of an annotated tag follows the tag, with ^{} after the name.
    const lines = [...listing.toString().matchAll(/^([\da-f]{40})\t(\S+?)(?:\^\{\})?$/gm)];
    return new Map(lines.map(([, commit = '', name = '']) => [name, commit]));
}
/** As git reads a name, a tag before a branch. Failing that, as a range of tags. */
function findRef(refs, wanted) {
    const all = [...refs].map(([name, commit]) => ({ name, commit }));
    const named = (name) => all.find((ref) => ref.name === name);
    const exact = named(wanted) ?? named(`refs/${wanted}`) ?? named(`refs/tags/${wanted}`) ?? named(`refs/heads/${wanted}`);
    if (exact || !(0,version_ranges.isRange)(wanted))
        return exact;
    const tags = all.flatMap(({ name }) => /^refs\/tags\/(.+)/.exec(name)?.[1] ?? []);
    const tag = (0,version_ranges.pickVersion)(tags, wanted);
    return tag === undefined ? undefined : named(`refs/tags/${tag}`);
}
/** A pack of one commit with its files, and no history. */
async function fetchPack(git, url, { name, commit }) {
    // A branch may have moved since it was listed, and some servers give the commit of a tag only by the tag's name.
    const wanted = name.startsWith('refs/tags/') ? name : commit;
    const options = ['--quiet', '--depth=1', '--no-tags', '--no-recurse-submodules'];
    await runFor(url, git, ['fetch', ...options, '--', url.href, wanted]);
    if ((await git.ask(['rev-parse', '--verify', '--quiet', 'FETCH_HEAD^{commit}'])) !== commit)
        throw new FetchFailed(url, `${(0,phrases.quote)(name)} does not lead to the commit ${commit}`);
    return runFor(url, git, ['pack-objects', '--quiet', '--revs', '--stdout'], `${commit}\n`);
}
async function runFor(url, git, args, input) {
    const limits = { timeoutMs: MOST_SECONDS * 1000, maxBytes: MOST_MIB * 2 ** 20, ownGroup: true };
    const { status, stdout, stderr, exceeded } = await git.attempt([...SETTINGS, ...args], { ...limits, input });
    if (exceeded === 'time')
        throw new FetchFailed(url, `it took over ${MOST_SECONDS} seconds`);
    if (exceeded === 'size')
        throw new FetchFailed(url, `it is over the limit of ${MOST_MIB} MiB`);
    if (status !== 0)
        throw new FetchFailed(url, `git said ${(0,phrases.quote)(stderr, 500)}`);
    return stdout;
}

;// CONCATENATED MODULE: ./src/host/fetch/remembering.ts
/** Loads each key once, and gives the same outcome ever after, be it a failure. */
function remembering() {
    const known = new Map();
    return (key, load) => {
        const value = known.get(key) ?? load();
        known.set(key, value);
        return value;
    };
}

;// CONCATENATED MODULE: ./src/host/fetch/git-repository.ts










const COMMIT = /^[\da-f]{40}$/i;
const INHERITED = /^(PATH|PATHEXT|SystemRoot|(HTTPS?|NO)_PROXY|SSL_CERT_(FILE|DIR)|GIT_SSL_CA(INFO|PATH)|GIT_EXEC_PATH)$/i;
/** Commits of remote git repositories. The cache holds packs, and never a repository with settings or hooks. */
class GitRepositories {
    http;
    cache;
    scratch;
    locations = remembering();
    listings = remembering();
    trees = remembering();
    readers = [];
    constructor(http, cache, scratch) {
        this.http = http;
        this.cache = cache;
        this.scratch = scratch;
    }
    async tree(address, wanted) {
        const url = gitUrl(address);
        this.http.allowed.require(url, 'git');
        const ref = await this.resolve(url, wanted);
        return this.trees(`${url.href} ${ref.commit}`, () => this.open(url, ref));
    }
    close() {
        for (const reader of this.readers)
            reader.close();
    }
    async resolve(url, wanted) {
        if (COMMIT.test(wanted))
            return { name: wanted.toLowerCase(), commit: wanted.toLowerCase() };
        const tag = wanted.replace(/^(refs\/tags\/)?/, 'refs/tags/');
        const kept = this.cache.named(['tag', url.href, tag])?.toString();
        if (kept !== undefined && COMMIT.test(kept))
            return { name: tag, commit: kept };
        const other = /^(HEAD$|refs\/(?!heads\/|tags\/))/.test(wanted) ? wanted : undefined;
        const refs = await this.listings(`${url.href} ${other}`, async () => listRefs((await this.emptyRepository()).git, await this.locate(url), other));
        const ref = findRef(refs, wanted);
        if (!ref && /^[\da-f]{7,39}$/i.test(wanted))
            throw new Unfetchable(url, `the commit ${wanted} can be fetched only by its full id`);
        if (!ref)
            throw new FetchFailed(url, `it has no branch or tag ${(0,phrases.quote)(wanted)}`);
        if (ref.name === tag)
            this.cache.keep(Buffer.from(ref.commit), ['tag', url.href, tag]);
        return ref;
    }
    async open(url, ref) {
        const { git, env } = await this.emptyRepository();
        const name = ['commit', url.href, ref.commit];
        const kept = this.cache.named(name);
        if (kept)
            await git.attempt(['index-pack', '--stdin'], { input: kept });
        if ((await git.ask(['cat-file', '-t', ref.commit])) !== 'commit')
            this.cache.keep(await fetchPack(git, await this.locate(url), ref), name);
        const reader = new git_objects.ObjectReader(git.root, env);
        this.readers.push(reader);
        const tree = await (0,commit_tree.commitTree)(git, reader, ref.commit);
        const stray = tree.paths.find((path) => /(^|[/\\])(\.\.?|\.git)([/\\]|$)/i.test(path));
        if (stray !== undefined)
            throw new FetchFailed(url, `it holds the path ${(0,phrases.quote)(stray)}, which git refuses too`);
        return tree;
    }
    locate(url) {
        return this.locations(url.href, () => locate(this.http, url));
    }
    /** Its git sees no credential, no hook and no setting of the user or the system. */
    async emptyRepository() {
        const home = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(this.scratch, 'git-'));
        const dropped = Object.keys(process.env).filter((name) => !INHERITED.test(name));
        const env = {
            ...Object.fromEntries(dropped.map((name) => [name, undefined])),
            ...{ HOME: home, USERPROFILE: home, GIT_DIR: (0,external_node_path_.join)(home, 'repository'), LC_ALL: 'C' },
            ...{ GIT_CONFIG_NOSYSTEM: '1', GIT_ALLOW_PROTOCOL: 'http:https', GIT_TERMINAL_PROMPT: '0' },
        };
        const git = new host_git.Git(home, env);
        await git.run(['init', '--quiet', '--bare', '--template=']);
        return { git, env };
    }
}

// EXTERNAL MODULE: ./src/host/fetch/cache.ts
var cache = __webpack_require__("./src/host/fetch/cache.ts");
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__("./node_modules/yaml/dist/index.js");
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__("./node_modules/zod/v4/mini/schemas.js");
// EXTERNAL MODULE: ./src/text/regexp.ts
var regexp = __webpack_require__("./src/text/regexp.ts");
;// CONCATENATED MODULE: ./src/host/fetch/helm-index.ts




const entrySchema = schemas.object({
    version: schemas.string(),
    urls: schemas["catch"](schemas.array(schemas.string()), []),
    digest: schemas["catch"](schemas.string(), ''),
});
const indexSchema = schemas.object({ entries: schemas.record(schemas.string(), schemas.unknown()) });
/** Every scalar is text, so that the version 1.10 keeps its zero. */
const OPTIONS = { schema: 'failsafe', uniqueKeys: false, merge: true, logLevel: 'error' };
/**
 * The entry of an index.yaml that Helm takes for a version or range of a chart. An index can have tens of megabytes, so
 * where it is laid out as Helm writes it, only that entry is parsed. Throws if the text is no index.
 */
function findEntry(index, chart, wanted) {
    const items = itemsOf(index, chart);
    const versions = items?.flatMap((item) => versionOf(item) ?? []) ?? [];
    if (!items || versions.length < items.length)
        return findInWhole(index, chart, wanted);
    const version = (0,version_ranges.pickVersion)(versions, wanted);
    const item = version === undefined ? undefined : items[versions.indexOf(version)];
    if (item === undefined)
        return undefined;
    // An alias may lead out of the entry.
    const document = /[:-] \*\w+\r?$/m.test(item) ? undefined : (0,dist.parseDocument)(item, OPTIONS);
    const [entry] = document?.errors.length === 0 ? entriesIn(document.toJS()) : [];
    return entry ?? findInWhole(index, chart, wanted);
}
function findInWhole(index, chart, wanted) {
    const whole = /^\s*\{\s*"/.test(index) ? JSON.parse(index) : (0,dist.parse)(index, OPTIONS);
    const entries = entriesIn(indexSchema.parse(whole).entries[chart]);
    const version = (0,version_ranges.pickVersion)(entries.map((entry) => entry.version), wanted);
    return entries.find((entry) => entry.version === version);
}
function entriesIn(list) {
    return Array.isArray(list) ? list.flatMap((item) => entrySchema.safeParse(item).data ?? []) : [];
}
/** The text of each entry of a chart. Undefined for another layout than block lists under `entries`. */
function itemsOf(index, chart) {
    const section = /^entries:\r?\n(?=( +)[\w"'])/m.exec(index);
    if (!section)
        return undefined;
    const [, indent] = section;
    const entries = index.slice(section.index);
    const key = new RegExp(`^${indent}(["']?)${(0,regexp.escapeRegExp)(chart)}\\1:.*\\r?\\n?`, 'm').exec(entries);
    if (!key)
        return [];
    const rest = entries.slice(key.index + key[0].length);
    const dash = /^ +- /.exec(rest)?.[0];
    if (dash === undefined)
        return undefined;
    const end = new RegExp(`^(${indent})?[^\\s#-]`, 'm').exec(rest)?.index;
    return rest.slice(0, end).split(new RegExp(`^(?=${dash})`, 'm'));
}
function versionOf(item) {
    const column = item.indexOf('-') + 2;
    return new RegExp(`^ {${column - 2}}[- ] version: (["']?)([\\w.+-]+)\\1\\r?$`, 'm').exec(item)?.[2];
}

// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__("./node_modules/zod/v4/core/api.js");
;// CONCATENATED MODULE: ./src/host/fetch/registry-client.ts




const MOST_PAGES = 100;
const MOST_JSON_MIB = 16;
const MANIFEST_TYPES = 'application/vnd.oci.image.manifest.v1+json, application/vnd.docker.distribution.manifest.v2+json';
const tokenSchema = schemas.object({ token: schemas.optional(schemas.string()), access_token: schemas.optional(schemas.string()) });
const tagsSchema = schemas.object({ tags: schemas.nullish(schemas.array(schemas.string())) });
/** Anonymous requests for one repository of an OCI registry. */
class RegistryClient {
    http;
    root;
    /** What the registry hands to anyone who asks. */
    token;
    /** `root` is the repository's `/v2/NAME/`. */
    constructor(http, root) {
        this.http = http;
        this.root = root;
    }
    async manifest(reference) {
        return this.get(new URL(`manifests/${reference}`, this.root), MOST_JSON_MIB, { accept: MANIFEST_TYPES });
    }
    async blob(digest, mostMib) {
        return bodyOf(await this.get(new URL(`blobs/${digest}`, this.root), mostMib));
    }
    async tags() {
        const pages = [];
        for (let url = new URL('tags/list', this.root); pages.length < MOST_PAGES;) {
            const answer = await this.get(url, MOST_JSON_MIB);
            pages.push(readJson(bodyOf(answer), tagsSchema, url, 'list of tags').tags ?? []);
            const next = /<([^>]+)>\s*;\s*rel="?next/.exec(String(answer.headers.link))?.[1];
            if (next === undefined)
                return pages.flat();
            url = httpUrl(next, answer.url);
        }
        throw new FetchFailed(this.root, `its tags fill more than ${MOST_PAGES} pages`);
    }
    async get(url, mostMib, headers = {}) {
        const send = () => {
            const bearer = this.token && url.origin === this.root.origin && { authorization: `Bearer ${this.token}` };
            return this.http.get(url, { protocol: 'oci', mostMib, headers: { ...headers, ...bearer } });
        };
        const answer = await send();
        const challenge = String(answer.headers['www-authenticate']);
        if (answer.status !== 401 || !/^bearer /i.test(challenge))
            return answer;
        this.token = await this.anonymousToken(challenge);
        return send();
    }
    async anonymousToken(challenge) {
        const parameter = (name) => new RegExp(`\\b${name}="([^"]*)"`, 'i').exec(challenge)?.[1];
        const [realm, service] = [parameter('realm'), parameter('service')];
        if (realm === undefined)
            return undefined;
        const url = httpUrl(realm, this.root);
        if (service !== undefined)
            url.searchParams.set('service', service);
        url.searchParams.set('scope', parameter('scope') ?? `repository:${this.root.pathname.slice('/v2/'.length, -1)}:pull`);
        const answer = await this.http.get(url, { protocol: 'oci', mostMib: 1 });
        const { token, access_token } = readJson(bodyOf(answer), tokenSchema, url, 'token');
        return token ?? access_token;
    }
}
function readJson(bytes, schema, from, what) {
    try {
        return schema.parse(JSON.parse(bytes.toString()));
    }
    catch {
        throw new FetchFailed(from, `the answer is no ${what}`);
    }
}

;// CONCATENATED MODULE: ./src/host/fetch/registry.ts









const MOST_CHART_MIB = 64;
const ADDRESS = /^oci:\/\/(?:[^/]*@)?([^/?#\\]+)((?:\/[a-z\d][\w.-]*)+)$/i;
const TAG = /^\w[\w.-]{0,127}$/;
const CHART_LAYERS = ['application/vnd.cncf.helm.chart.content.v1.tar+gzip', 'application/tar+gzip'];
const manifestSchema = schemas.object({
    layers: schemas.array(schemas.object({ mediaType: schemas.string(), digest: schemas.string().check(api._regex(cache.DIGEST)) })),
});
/** Charts from OCI registries. */
class Registries {
    http;
    cache;
    tags = remembering();
    manifests = remembering();
    constructor(http, cache) {
        this.http = http;
        this.cache = cache;
    }
    /** `address` ends in the chart's name. `wanted` is a digest, a tag or a range. */
    async chart(address, wanted) {
        const repository = this.repository(address);
        const manifest = await this.manifest(repository, wanted);
        const { layers } = readJson(manifest, manifestSchema, address, 'OCI manifest');
        const layer = layers.find(({ mediaType }) => CHART_LAYERS.includes(mediaType));
        if (!layer)
            throw new FetchFailed(address, `${(0,phrases.quote)(wanted)} is not a Helm chart`);
        const archive = this.cache.content(layer.digest) ?? (await repository.client.blob(layer.digest, MOST_CHART_MIB));
        this.cache.keep(checked(archive, layer.digest, address));
        return archive;
    }
    repository(address) {
        const [, host = '', path] = ADDRESS.exec(address) ?? [];
        if (!path || !URL.canParse(`https://${host}`))
            throw new FetchFailed(address, 'it is no OCI address');
        const root = this.http.allowed.registryUrl(`${registryHost(host.toLowerCase())}/v2${path}/`);
        this.http.allowed.require(root, 'oci', address);
        return { address, root, client: new RegistryClient(this.http, root) };
    }
    async manifest(repository, wanted) {
        const { address, root, client } = repository;
        if (!(0,version_ranges.isRange)(wanted))
            return this.manifestAt(repository, wanted);
        // A tag such as 1.2 reads as a range, but is in the cache only if the registry had it.
        const kept = this.cache.named(['manifest', root.href, wanted]);
        if (kept)
            return kept;
        const versions = (await this.tags(root.href, () => client.tags())).map((tag) => tag.replaceAll('_', '+'));
        const version = (0,version_ranges.pickVersion)(versions, wanted);
        if (version === undefined)
            throw new FetchFailed(address, `no tag satisfies ${(0,phrases.quote)(wanted)}`);
        return this.manifestAt(repository, version);
    }
    manifestAt({ address, root, client }, version) {
        const reference = version.replaceAll('+', '_');
        const pinned = cache.DIGEST.test(reference);
        const name = ['manifest', root.href, reference];
        return this.manifests(root.href + reference, async () => {
            if (!pinned && !TAG.test(reference))
                throw new FetchFailed(address, `${(0,phrases.quote)(version)} is no tag, range or digest`);
            const kept = this.cache.named(name);
            if (kept)
                return kept;
            const answer = await client.manifest(reference);
            if (answer.status === 404)
                throw new FetchFailed(address, `the registry has no ${(0,phrases.quote)(version)}`);
            const manifest = bodyOf(answer);
            const digest = pinned ? reference : String(answer.headers['docker-content-digest']);
            if (cache.DIGEST.test(digest))
                checked(manifest, digest, address);
            readJson(manifest, manifestSchema, address, 'OCI manifest');
            if (reference !== 'latest')
                this.cache.keep(manifest, name);
            return manifest;
        });
    }
}
function checked(bytes, digest, address) {
    if ((0,cache.digestOf)(bytes) === digest)
        return bytes;
    throw new FetchFailed(address, `what it sent for ${digest} has the digest ${(0,cache.digestOf)(bytes)}`);
}

;// CONCATENATED MODULE: ./src/host/fetch/helm-repository.ts









const MOST_INDEX_MIB = 256;
/** Charts from repositories that have an index.yaml. */
class HelmRepositories {
    http;
    cache;
    registries;
    indexes = remembering();
    constructor(http, cache, registries) {
        this.http = http;
        this.cache = cache;
        this.registries = registries;
    }
    async chart(repository, chart, wanted) {
        const index = httpUrl(repository);
        index.pathname = index.pathname.replace(/\/*$/, '/index.yaml');
        this.http.allowed.require(index, 'http');
        const name = ['chart', index.href, chart, wanted];
        const kept = this.cache.named(name);
        if (kept)
            return kept;
        const entry = await this.entry(index, chart, wanted);
        const archive = await this.download(index, entry);
        this.cache.keep(archive, (0,version_ranges.isExact)(wanted) || entry.version === wanted ? name : undefined);
        return archive;
    }
    async entry(index, chart, wanted) {
        const request = { protocol: 'http', mostMib: MOST_INDEX_MIB, headers: { 'accept-encoding': 'gzip' } };
        const bytes = await this.indexes(index.href, async () => bodyOf(await this.http.get(index, request)));
        let entry;
        try {
            entry = findEntry(bytes.toString(), chart, wanted);
        }
        catch {
            throw new FetchFailed(index, 'it is not the index of a Helm repository');
        }
        if (entry)
            return entry;
        throw new FetchFailed(index, `it lists no version ${(0,phrases.quote)(wanted)} of the chart ${(0,phrases.quote)(chart)}`);
    }
    async download(index, { version, urls: [address], digest }) {
        if (address === undefined)
            throw new FetchFailed(index, `it gives no URL for version ${(0,phrases.quote)(version)}`);
        if (address.startsWith('oci://'))
            return this.registries.chart(address.replace(/:[^/:]+$/, ''), version);
        const url = httpUrl(address, index);
        if (!URL.canParse(address) && url.origin === index.origin)
            url.search ||= index.search;
        this.http.allowed.require(url, 'http');
        const expected = digest && digest.toLowerCase().replace(/^(sha256:)?/, 'sha256:');
        const archive = this.cache.content(expected) ?? bodyOf(await this.http.get(url, { protocol: 'http', mostMib: MOST_CHART_MIB }));
        if (!expected || (0,cache.digestOf)(archive) === expected)
            return archive;
        throw new FetchFailed(url, `its digest is ${(0,cache.digestOf)(archive)}, but the index says ${(0,phrases.quote)(expected)}`);
    }
}

;// CONCATENATED MODULE: ./src/host/fetch/fetcher.ts







const MOST_FILE_MIB = 64;
/** A directory that is named for a full version or a commit, as in the URL of a release's asset. */
const PINNED_PATH = /\/(([\w.-]+-)?v?\d+\.\d+\.\d+(-[\w.]+)?|[\da-f]{40})\//;
/** Answers each question once, so that the base and the head get the same for a range or a branch. */
class Fetcher {
    settings;
    http;
    registries;
    helm;
    git;
    downloads = remembering();
    trees = remembering();
    constructor(settings) {
        this.settings = settings;
        const { allowed, cache, scratch } = settings;
        this.http = new Http(allowed);
        this.registries = new Registries(this.http, cache);
        this.helm = new HelmRepositories(this.http, cache, this.registries);
        this.git = new GitRepositories(this.http, cache, scratch);
    }
    get wholeHosts() {
        return this.settings.allowed.wholeHosts();
    }
    chart({ repository, name, version, digest }) {
        const wanted = version?.trim() || '*';
        const address = `${repository.replace(/\/+$/, '')}/${name}`;
        // Helm also takes a digest after the version, as in 1.2.3@sha256:….
        const download = () => /^oci:\/\//i.test(repository)
            ? this.registries.chart(address, digest || wanted.replace(/^.*@/, ''))
            : this.helm.chart(repository, name, wanted);
        const key = JSON.stringify([repository, name, wanted, digest]);
        return this.outcome(address, async () => ({ archive: await this.downloads(key, download) }));
    }
    repository({ url, ref }) {
        const wanted = ref || 'HEAD';
        const key = JSON.stringify([url, wanted]);
        return this.outcome(url, async () => ({ tree: await this.trees(key, () => this.git.tree(url, wanted)) }));
    }
    file(address) {
        return this.outcome(address, async () => ({ bytes: await this.downloads(address, () => this.download(address)) }));
    }
    async close() {
        this.git.close();
        await this.http.close();
    }
    async download(address) {
        const { allowed, cache } = this.settings;
        const url = httpUrl(address);
        allowed.require(url, 'http');
        const name = PINNED_PATH.test(url.pathname) ? ['file', url.href] : undefined;
        const kept = name && cache.named(name);
        if (kept)
            return kept;
        const bytes = bodyOf(await this.http.get(url, { protocol: 'http', mostMib: MOST_FILE_MIB }));
        if (name)
            cache.keep(bytes, name);
        return bytes;
    }
    async outcome(address, get) {
        this.settings.progress(`Fetching ${shown(address)}`);
        try {
            return await get();
        }
        catch (error) {
            if (error instanceof Unfetchable)
                return { failure: `it needs ${shown(error.address)}, but ${error.reason}`, notRendered: true };
            if (error instanceof FetchFailed)
                return { failure: `${shown(error.address)} could not be fetched: ${error.reason}.` };
            if (!(error instanceof NotAllowed))
                throw error;
            const remedy = `add ${error.entry} to render.fetch-from on the base`;
            return { failure: `it needs ${shown(error.address)}, which is not allowed (${remedy})`, notRendered: true };
        }
    }
}

;// CONCATENATED MODULE: ./src/host/fetch/index.ts





/***/ })

};
