export const id = "src/snapshot";
export const ids = ["src/snapshot"];
export const modules = {

/***/ "./src/snapshot/codes.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BACKUP_CODES: () => (/* binding */ BACKUP_CODES),
/* harmony export */   RESTORE_CODES: () => (/* binding */ RESTORE_CODES)
/* harmony export */ });
const STORE_CODES = {
    'store-failed': "The store refused a request or stayed unavailable. The message has the store's own words, and names a missing permission.",
    'store-insecure': 'The endpoint is plain HTTP to another machine, or the store did not encrypt the snapshot with a KMS key. Use HTTPS, and set `kms-key`.',
    'not-locked': 'The bucket has no Object Lock, or the stored version has no lock in COMPLIANCE mode that the credential can see. A lock that has run out is only a warning.',
};
const BACKUP_CODES = {
    ...STORE_CODES,
    'empty-source': 'A source holds nothing but white space, or none of the objects of a target is in the cluster. Check the step that makes the source, or the kubectl context. For a first deploy, set `allow-absent`.',
    'snapshot-too-large': 'The snapshot would hold over 1 GiB or over 100,000 files. Split it under several names.',
    'invalid-retention': "A tier's retention is below its `minimum-days` or above `backup.maximum-days`. Nothing was stored, since a lock cannot be undone.",
    'left-out': 'Something is not in the snapshot: the values of a Secret, a symlink that leads out of its source, or an object that is not in the cluster.',
    'secret-in-source': 'A source file seems to hold a Secret, but is too large or malformed for its values to be left out. Split or repair the file, or set `include-secrets`.',
};
const RESTORE_CODES = {
    ...STORE_CODES,
    'left-out': BACKUP_CODES['left-out'],
    'snapshot-not-found': 'No snapshot of that name matches. Run with `list` to see those that exist.',
    'several-snapshots': 'One commit has several snapshots. A rerun or a schedule makes them, but so could a stolen write credential. Compare `version-id` with the output of the run that you trust.',
    'snapshot-scheduled': 'The commit has only daily or monthly snapshots, which may show it already applied. Its deploy took none, or that one has expired. Search with `before`, or set `tier` if this is the one you want.',
    'snapshot-overwritten': 'A key was written again, which backup-config never does. The original is taken. Find out who holds the write credential.',
    'snapshot-hidden': 'A delete marker hides a snapshot from ordinary listings. The lifecycle adds one when the retention is over; before that, someone tried to delete it.',
    'snapshot-misdated': "The time in a snapshot's key is far from the time at which the store received it, so it was planted or copied. A search by time prefers any other snapshot, and never takes one that is dated ahead.",
    'snapshot-archived': 'The snapshot is in an archive storage class. The message gives the command that brings it back, which can take hours.',
    'snapshot-corrupt': 'The archive does not unpack, differs from its hashes or its key, or has an entry that is no plain file inside it. Nothing was written.',
    'snapshot-too-new': 'The snapshot has a newer format than this release reads. Restore it with a newer trunkguard.',
};


/***/ }),

/***/ "./src/snapshot/format.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FILES_FOLDER: () => (/* binding */ FILES_FOLDER),
/* harmony export */   FORMAT_VERSION: () => (/* binding */ FORMAT_VERSION),
/* harmony export */   MANIFEST_ENTRY: () => (/* binding */ MANIFEST_ENTRY),
/* harmony export */   MAX_ARCHIVE_BYTES: () => (/* binding */ MAX_ARCHIVE_BYTES),
/* harmony export */   MAX_FILES: () => (/* binding */ MAX_FILES),
/* harmony export */   MAX_MANIFEST_BYTES: () => (/* binding */ MAX_MANIFEST_BYTES),
/* harmony export */   checkSize: () => (/* binding */ checkSize),
/* harmony export */   clashingPath: () => (/* binding */ clashingPath),
/* harmony export */   isSafePath: () => (/* binding */ isSafePath),
/* harmony export */   tooLarge: () => (/* binding */ tooLarge)
/* harmony export */ });
/* unused harmony export MAX_BYTES */
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/snapshot/refusal.ts");
// What the writer and the reader of an archive agree on.


const FORMAT_VERSION = 1;
const MANIFEST_ENTRY = 'manifest.json';
const FILES_FOLDER = 'files/';
const MAX_BYTES = 2 ** 30;
const MAX_FILES = 100_000;
const MAX_MANIFEST_BYTES = 32 * 2 ** 20;
/** With the manifest, and the headers and padding of every entry. */
const MAX_ARCHIVE_BYTES = MAX_BYTES + 2 ** 29;
/** Throws `Refusal` past a limit. */
function checkSize(files, bytes) {
    if (files <= MAX_FILES && bytes <= MAX_BYTES)
        return;
    throw tooLarge(files > MAX_FILES ? (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__.count)(MAX_FILES, 'file') : '1 GiB');
}
function tooLarge(limit) {
    return new _refusal_js__WEBPACK_IMPORTED_MODULE_0__.Refusal('snapshot-too-large', `The snapshot is over the limit of ${limit}. Split it under several names.`);
}
/** A path that is there twice, or is also the directory of another. */
function clashingPath(paths) {
    const seen = new Set();
    for (const path of paths)
        if (seen.size === seen.add(path).size)
            return path;
    for (const path of paths) {
        for (const { index } of path.matchAll(/\//g))
            if (seen.has(path.slice(0, index)))
                return path.slice(0, index);
    }
    return undefined;
}
/** Relative, without `.` or `..`, and outside `.git`, where a file could make git run a program. */
function isSafePath(path) {
    return !path.includes('\0') && path.split('/').every((part) => !/^(\.{0,2}|\.git)$/i.test(part));
}


/***/ }),

/***/ "./src/snapshot/keys.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   COMMIT: () => (/* binding */ COMMIT),
/* harmony export */   NAME: () => (/* binding */ NAME),
/* harmony export */   isSameCommit: () => (/* binding */ isSameCommit),
/* harmony export */   keyOf: () => (/* binding */ keyOf),
/* harmony export */   parseKey: () => (/* binding */ parseKey),
/* harmony export */   prefixesOf: () => (/* binding */ prefixesOf)
/* harmony export */ });
/* harmony import */ var _retention_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/snapshot/retention.ts");
// The key layout of format version 1, which no release may change. docs/snapshot-format.md describes it.

/** No part starts with `_`, so one name's keys never lie under another name's prefix. */
const NAME = /^(?=.{1,200}$)[A-Za-z\d][\w.-]*(?:\/[A-Za-z\d][\w.-]*)*$/;
const COMMIT = /^[\da-f]{7,64}$/;
/** A store lists keys in ascending order only, so they count down to this time to put the newest first. */
const END_OF_TIME = 9_999_999_999_999;
const KEY = /^(\w+)\/(.+)\/_\d\/(\d{13})-\w+-([\da-f]{7,64})-([\da-f]{8})\.tar\.gz$/;
/** `nonce` is eight hexadecimal digits, which keep two uploads of one millisecond apart. */
function keyOf(id, nonce) {
    const countdown = String(END_OF_TIME - Date.parse(id.time)).padStart(13, '0');
    const readable = id.time.replace(/[-:]|\.\d+/g, '');
    return `${prefixOf(id.name, id.tier, id.commit)}${countdown}-${readable}-${id.commit}-${nonce}.tar.gz`;
}
/** Undefined for a key that `keyOf` would not give. */
function parseKey(key) {
    const [, folder, name, countdown, commit, nonce] = KEY.exec(key) ?? [];
    const tier = _retention_js__WEBPACK_IMPORTED_MODULE_0__.TIERS.find((known) => known === folder);
    if (!tier || !name || !commit || !nonce)
        return undefined;
    const id = { name, tier, commit, time: new Date(END_OF_TIME - Number(countdown)).toISOString() };
    return keyOf(id, nonce) === key ? id : undefined;
}
/** The prefixes under which the snapshots of a name lie or, given a commit or its start, those of that commit. */
function prefixesOf(name, tiers, commit) {
    const starts = commit === undefined ? ['0', '4', '8', 'c'] : [commit];
    return [...new Set(tiers.flatMap((tier) => starts.map((start) => prefixOf(name, tier, start))))];
}
/**
 * The tier comes first, for lifecycle rules. Only deploys grow to thousands, so they are split into four shards by
 * commit: a search by commit then reads a quarter of them, and a search for the latest the start of each shard.
 */
function prefixOf(name, tier, commit) {
    return `${tier}/${name}/_${tier === 'deploy' ? parseInt(commit.charAt(0), 16) >> 2 : 0}/`;
}
/** Either may be abbreviated. */
function isSameCommit(a, b) {
    return a.startsWith(b) || b.startsWith(a);
}


/***/ }),

/***/ "./src/snapshot/listing.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SnapshotListing: () => (/* binding */ SnapshotListing)
/* harmony export */ });
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/snapshot/keys.ts");

/** The snapshots under one prefix, newest first. A page is fetched only when it is needed, and only once. */
class SnapshotListing {
    pages;
    snapshots = [];
    hidden = new Set();
    /** The versions of the last key seen, of which the next page may hold older ones. */
    open = [];
    ended = false;
    constructor(pages) {
        this.pages = pages;
    }
    /** From the newest down to the first for which `isLast` holds, or else all. */
    async readUntil(isLast) {
        for (let index = 0;; index++) {
            while (index === this.snapshots.length && !this.ended)
                await this.readPage();
            const snapshot = this.snapshots[index];
            if (!snapshot || isLast(snapshot))
                return this.snapshots.slice(0, index + 1);
        }
    }
    async readPage() {
        const page = await this.pages.next();
        if (page.done) {
            this.ended = true;
            return this.closeKey();
        }
        for (const key of page.value.hidden)
            this.hidden.add(key);
        for (const version of page.value.versions) {
            if (version.key !== this.open[0]?.key)
                this.closeKey();
            this.open.push(version);
        }
    }
    closeKey() {
        const original = this.open.pop();
        const id = original && (0,_keys_js__WEBPACK_IMPORTED_MODULE_0__.parseKey)(original.key);
        if (id)
            this.snapshots.push({ ...id, ...original, overwrites: this.open, hidden: this.hidden.has(original.key) });
        this.open = [];
    }
}


/***/ }),

/***/ "./src/snapshot/manifest.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseManifest: () => (/* binding */ parseManifest),
/* harmony export */   verifyManifest: () => (/* binding */ verifyManifest)
/* harmony export */ });
/* unused harmony export manifestSchema */
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./node_modules/zod/v4/mini/schemas.js");
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./node_modules/zod/v4/core/api.js");
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./node_modules/zod/v4/mini/iso.js");
/* harmony import */ var _settings_fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/settings/fields.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/snapshot/format.ts");
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/snapshot/keys.ts");
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/snapshot/refusal.ts");
/* harmony import */ var _retention_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/snapshot/retention.ts");







const fileSchema = zod_mini__WEBPACK_IMPORTED_MODULE_5__.object({
    path: (0,_settings_fields_js__WEBPACK_IMPORTED_MODULE_0__.needed)(zod_mini__WEBPACK_IMPORTED_MODULE_5__.string(), 'Its path below `files/`, with forward slashes.'),
    size: (0,_settings_fields_js__WEBPACK_IMPORTED_MODULE_0__.needed)(zod_mini__WEBPACK_IMPORTED_MODULE_5__.int().check(zod_mini__WEBPACK_IMPORTED_MODULE_6__._gte(0)), 'Its length in bytes.'),
    sha256: (0,_settings_fields_js__WEBPACK_IMPORTED_MODULE_0__.needed)(zod_mini__WEBPACK_IMPORTED_MODULE_5__.string().check(zod_mini__WEBPACK_IMPORTED_MODULE_6__._regex(/^[\da-f]{64}$/)), 'The SHA-256 of its bytes.'),
    mode: (0,_settings_fields_js__WEBPACK_IMPORTED_MODULE_0__.needed)(zod_mini__WEBPACK_IMPORTED_MODULE_5__.int().check(zod_mini__WEBPACK_IMPORTED_MODULE_6__._gte(0), zod_mini__WEBPACK_IMPORTED_MODULE_6__._lte(0o777)), 'Its permission bits, as a decimal number.'),
});
/** Unknown keys are ignored, so that a release may add one without a new format version. */
const manifestSchema = zod_mini__WEBPACK_IMPORTED_MODULE_5__.object({
    'format-version': (0,_settings_fields_js__WEBPACK_IMPORTED_MODULE_0__.needed)(zod_mini__WEBPACK_IMPORTED_MODULE_5__.literal(_format_js__WEBPACK_IMPORTED_MODULE_1__.FORMAT_VERSION), 'The version of the snapshot format.'),
    name: (0,_settings_fields_js__WEBPACK_IMPORTED_MODULE_0__.needed)(zod_mini__WEBPACK_IMPORTED_MODULE_5__.string().check(zod_mini__WEBPACK_IMPORTED_MODULE_6__._regex(_keys_js__WEBPACK_IMPORTED_MODULE_2__.NAME)), 'The system.'),
    tier: (0,_settings_fields_js__WEBPACK_IMPORTED_MODULE_0__.needed)(zod_mini__WEBPACK_IMPORTED_MODULE_5__["enum"](_retention_js__WEBPACK_IMPORTED_MODULE_4__.TIERS), 'The retention tier.'),
    commit: (0,_settings_fields_js__WEBPACK_IMPORTED_MODULE_0__.needed)(zod_mini__WEBPACK_IMPORTED_MODULE_5__.string().check(zod_mini__WEBPACK_IMPORTED_MODULE_6__._regex(_keys_js__WEBPACK_IMPORTED_MODULE_2__.COMMIT)), 'The commit that was about to be applied.'),
    time: (0,_settings_fields_js__WEBPACK_IMPORTED_MODULE_0__.needed)(zod_mini__WEBPACK_IMPORTED_MODULE_7__.datetime({ precision: 3 }), 'When the snapshot was taken, in UTC.'),
    target: (0,_settings_fields_js__WEBPACK_IMPORTED_MODULE_0__.setting)(zod_mini__WEBPACK_IMPORTED_MODULE_5__.string(), 'For live objects, the target that they belong to.'),
    absent: (0,_settings_fields_js__WEBPACK_IMPORTED_MODULE_0__.setting)(zod_mini__WEBPACK_IMPORTED_MODULE_5__.array(zod_mini__WEBPACK_IMPORTED_MODULE_5__.string()), 'The objects of the target that were not in the cluster.'),
    redacted: (0,_settings_fields_js__WEBPACK_IMPORTED_MODULE_0__.setting)(zod_mini__WEBPACK_IMPORTED_MODULE_5__.array(zod_mini__WEBPACK_IMPORTED_MODULE_5__.string()), 'The paths of the files whose secret values were left out.'),
    files: (0,_settings_fields_js__WEBPACK_IMPORTED_MODULE_0__.needed)(zod_mini__WEBPACK_IMPORTED_MODULE_5__.array(fileSchema), 'Every file in the archive.'),
});
/** Throws `Refusal` for anything but a manifest of a known version. */
function parseManifest(text) {
    let data;
    try {
        data = JSON.parse(text);
    }
    catch {
        throw (0,_refusal_js__WEBPACK_IMPORTED_MODULE_3__.corrupt)('its manifest is not JSON');
    }
    const version = data?.['format-version'];
    if (typeof version === 'number' && version > _format_js__WEBPACK_IMPORTED_MODULE_1__.FORMAT_VERSION) {
        const problem = `The snapshot has format version ${version}, and this release reads up to version ${_format_js__WEBPACK_IMPORTED_MODULE_1__.FORMAT_VERSION}.`;
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_3__.Refusal('snapshot-too-new', `${problem} Restore it with a newer trunkguard.`);
    }
    const result = manifestSchema.safeParse(data);
    if (result.success)
        return result.data;
    throw (0,_refusal_js__WEBPACK_IMPORTED_MODULE_3__.corrupt)(`its manifest has no valid ${result.error.issues[0]?.path.join('.') || 'content'}`);
}
/** Pairs the manifest's files with those `found`, by path. Throws `Refusal` unless it agrees with them and with the key. */
function verifyManifest(manifest, id, found) {
    for (const field of ['name', 'tier', 'commit', 'time']) {
        if (manifest[field] === id[field])
            continue;
        throw (0,_refusal_js__WEBPACK_IMPORTED_MODULE_3__.corrupt)(`its key has the ${field} ${id[field]}, but its manifest has ${manifest[field]}`);
    }
    const listed = new Set();
    const files = manifest.files.map(({ path, size, sha256, mode }) => {
        const file = found.get(path);
        if (!(0,_format_js__WEBPACK_IMPORTED_MODULE_1__.isSafePath)(path))
            throw (0,_refusal_js__WEBPACK_IMPORTED_MODULE_3__.corrupt)(`the path ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_8__.quote)(path)} is not a plain path inside it`);
        if (listed.has(path))
            throw (0,_refusal_js__WEBPACK_IMPORTED_MODULE_3__.corrupt)(`its manifest lists ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_8__.quote)(path)} twice`);
        if (!file)
            throw (0,_refusal_js__WEBPACK_IMPORTED_MODULE_3__.corrupt)(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_8__.quote)(path)} is in its manifest, but not in the archive`);
        if (file.size !== size || file.sha256 !== sha256)
            throw (0,_refusal_js__WEBPACK_IMPORTED_MODULE_3__.corrupt)(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_8__.quote)(path)} does not match its SHA-256`);
        listed.add(path);
        return { ...file, path, mode };
    });
    for (const path of found.keys())
        if (!listed.has(path))
            throw (0,_refusal_js__WEBPACK_IMPORTED_MODULE_3__.corrupt)(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_8__.quote)(path)} is not in its manifest`);
    const clash = (0,_format_js__WEBPACK_IMPORTED_MODULE_1__.clashingPath)([...listed]);
    if (clash !== undefined)
        throw (0,_refusal_js__WEBPACK_IMPORTED_MODULE_3__.corrupt)(`it holds ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_8__.quote)(clash)} as both a file and a directory`);
    return files;
}


/***/ }),

/***/ "./src/snapshot/refusal.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Refusal: () => (/* binding */ Refusal),
/* harmony export */   corrupt: () => (/* binding */ corrupt),
/* harmony export */   findingOfRefusal: () => (/* binding */ findingOfRefusal)
/* harmony export */ });
/** A snapshot will not be stored or restored: exit 1. */
class Refusal extends Error {
    code;
    constructor(code, message) {
        super(message);
        this.code = code;
    }
}
function corrupt(problem) {
    return new Refusal('snapshot-corrupt', `The snapshot cannot be trusted: ${problem}.`);
}
/** The finding of a refusal. Any other error is thrown on. */
function findingOfRefusal(error) {
    if (!(error instanceof Refusal))
        throw error;
    return { level: 'error', code: error.code, message: error.message };
}


/***/ }),

/***/ "./src/snapshot/retention.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TIERS: () => (/* binding */ TIERS),
/* harmony export */   checkLock: () => (/* binding */ checkLock),
/* harmony export */   retainUntil: () => (/* binding */ retainUntil),
/* harmony export */   retentionDays: () => (/* binding */ retentionDays)
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/snapshot/refusal.ts");


const TIERS = ['deploy', 'daily', 'monthly'];
const DEFAULT_DAYS = { deploy: 30, daily: 90, monthly: 2557 };
const DEFAULT_MAXIMUM_DAYS = 3653;
const DAY_MS = 86_400_000;
/** Throws `Refusal` for a retention that the configuration's own bounds rule out. */
function retentionDays(tier, settings = {}) {
    const { days = DEFAULT_DAYS[tier], 'minimum-days': minimum = 1 } = settings.tiers?.[tier] ?? {};
    const maximum = settings['maximum-days'] ?? DEFAULT_MAXIMUM_DAYS;
    if (days >= minimum && days <= maximum)
        return days;
    const problem = days < minimum
        ? `below its compliance minimum of ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__.count)(minimum, 'day')}. Raise backup.tiers.${tier}.days`
        : `over the maximum of ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__.count)(maximum, 'day')}, and a lock cannot be undone. Lower backup.tiers.${tier}.days or, if you mean it, raise backup.maximum-days`;
    throw new _refusal_js__WEBPACK_IMPORTED_MODULE_0__.Refusal('invalid-retention', `The tier ${tier} would lock for ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__.count)(days, 'day')}, which is ${problem}.`);
}
/** Rounded up to the second, which is all that some stores keep. */
function retainUntil(from, days) {
    return new Date(Math.ceil(from / 1000) * 1000 + days * DAY_MS).toISOString().replace('.000Z', 'Z');
}
/** Throws `Refusal` for a version that was never locked against everyone, and warns of a lock that has run out. */
function checkLock({ mode, retainUntil }, now) {
    const until = Date.parse(retainUntil ?? '');
    if (mode === undefined || Number.isNaN(until)) {
        const remedy = 'Either backup-config did not store it, or the credential lacks s3:GetObjectRetention.';
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_0__.Refusal('not-locked', `The store shows no lock on the snapshot. ${remedy}`);
    }
    if (mode !== 'COMPLIANCE') {
        const problem = `The snapshot is locked in ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__.quote)(mode)} mode, not COMPLIANCE, so backup-config did not store it.`;
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_0__.Refusal('not-locked', problem);
    }
    if (until > now)
        return [];
    const message = `The snapshot's lock ran out at ${new Date(until).toISOString()}, so it may be deleted at any time.`;
    return [{ level: 'warning', code: 'not-locked', message }];
}


/***/ })

};
