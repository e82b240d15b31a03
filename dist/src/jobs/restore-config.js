export const id = "src/jobs/restore-config";
export const ids = ["src/jobs/restore-config"];
export const modules = {

/***/ "./src/jobs/restore-config/command.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ restore_config_command)
});

// EXTERNAL MODULE: ./src/report/cannot-run.ts
var cannot_run = __webpack_require__("./src/report/cannot-run.ts");
// EXTERNAL MODULE: ./src/runtime/command.ts
var command = __webpack_require__("./src/runtime/command.ts");
// EXTERNAL MODULE: ./src/runtime/inputs.ts
var inputs = __webpack_require__("./src/runtime/inputs.ts");
// EXTERNAL MODULE: ./src/runtime/store-inputs.ts
var store_inputs = __webpack_require__("./src/runtime/store-inputs.ts");
// EXTERNAL MODULE: ./src/snapshot/codes.ts
var codes = __webpack_require__("./src/snapshot/codes.ts");
// EXTERNAL MODULE: ./src/snapshot/retention.ts
var retention = __webpack_require__("./src/snapshot/retention.ts");
;// CONCATENATED MODULE: ./src/jobs/restore-config/instant.ts
const INSTANT = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d))?$/;
/**
 * The milliseconds of an ISO 8601 time with a zone, or of a date's start in UTC. A time without a zone gives undefined,
 * as any other text does: it would mean one thing on a laptop and another on a runner.
 */
function parseInstant(text) {
    const [, date = '', time = '00:00', zone = 'Z'] = INSTANT.exec(text.toUpperCase()) ?? [];
    const instant = Date.parse(`${date}T${time}${zone.replace(/(\d\d)(\d\d)/, '$1:$2')}`);
    // Date.parse rolls 30 February over into March.
    return !Number.isNaN(instant) && new Date(date).toISOString().startsWith(date) ? instant : undefined;
}

;// CONCATENATED MODULE: ./src/jobs/restore-config/command.ts







/* harmony default export */ const restore_config_command = ((0,command.defineCommand)({
    name: 'restore-config',
    description: 'Find a snapshot that backup-config stored, verify it and write it to a directory. It applies nothing.',
    kind: 'task',
    inputs: {
        ...store_inputs.STORE_INPUTS,
        'output-dir': (0,inputs.text)('A new or empty directory for the files. Required, except with `list`.'),
        commit: (0,inputs.text)('Take what ran before this commit was applied. Default: the latest snapshot.'),
        before: (0,store_inputs.parsed)('Take the latest snapshot before this time, such as `2026-03-01T14:30:00Z`. A date means its start in UTC.', 'a date, or a time with its zone such as 2026-03-01T14:30:00Z', parseInstant),
        tier: (0,inputs.choice)('Look in one tier only: `deploy`, `daily` or `monthly`.', retention.TIERS),
        'version-id': (0,inputs.text)('Take the snapshot with this version id, as backup-config or `list` gave it.'),
        list: (0,inputs.flag)('Show the snapshots that match, and restore none.'),
    },
    outputs: {
        ...store_inputs.SNAPSHOT_OUTPUTS,
        commit: 'The commit that was about to be applied when it was taken.',
        time: 'When it was taken.',
        snapshots: 'With `list` every match, and otherwise every snapshot of the same commit, newest first. Each has `key`, `version-id`, `commit`, `tier`, `time`, `stored`, `size` and `storage-class`.',
    },
    codes: codes.RESTORE_CODES,
    async run(inputs, context) {
        const { name, tier, before, list, 'output-dir': outputDir, 'version-id': versionId } = inputs;
        if (!list && outputDir === undefined)
            throw new cannot_run.CannotRun('invalid-input', 'Name the directory to restore into in output-dir, or set list.');
        const [{ Store }, { listSnapshots, restoreSnapshot }] = await Promise.all([
            Promise.all(/* import() */[__webpack_require__.e("packages/undici"), __webpack_require__.e("packages/@actions/http-client"), __webpack_require__.e("src/host/s3"), __webpack_require__.e("packages/aws4fetch")]).then(__webpack_require__.bind(__webpack_require__, "./src/host/s3/store.ts")),
            Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("configuration"), __webpack_require__.e("packages/undici"), __webpack_require__.e("packages/zod"), __webpack_require__.e("packages/@actions/http-client"), __webpack_require__.e("src/snapshot"), __webpack_require__.e("src/host/s3"), __webpack_require__.e("packages/tar-stream"), __webpack_require__.e("src/host/archive"), __webpack_require__.e("packages/aws4fetch"), __webpack_require__.e("packages/fast-xml-parser"), __webpack_require__.e("src/jobs/restore-config")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/restore-config/restore.ts")),
        ]);
        const store = new Store(inputs);
        const commit = inputs.commit === undefined ? undefined : await (0,store_inputs.resolveCommit)(inputs.commit, context);
        const search = { store, name, query: { commit, before, tier, versionId }, progress: context.progress };
        const outcome = list || outputDir === undefined
            ? await listSnapshots(search)
            : await restoreSnapshot(search, context.checkout.resolve(outputDir));
        return { ...outcome, findings: [...outcome.findings, ...(0,store_inputs.exposure)(store.address)] };
    },
}));


/***/ }),

/***/ "./src/jobs/restore-config/restore.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  listSnapshots: () => (/* binding */ listSnapshots),
  restoreSnapshot: () => (/* binding */ restoreSnapshot)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./src/host/archive/output-directory.ts
var output_directory = __webpack_require__("./src/host/archive/output-directory.ts");
// EXTERNAL MODULE: ./src/host/archive/unpack.ts
var unpack = __webpack_require__("./src/host/archive/unpack.ts");
// EXTERNAL MODULE: ./src/host/s3/read.ts + 1 modules
var read = __webpack_require__("./src/host/s3/read.ts");
// EXTERNAL MODULE: ./src/report/blocks.ts
var blocks = __webpack_require__("./src/report/blocks.ts");
// EXTERNAL MODULE: ./src/runtime/store-inputs.ts
var store_inputs = __webpack_require__("./src/runtime/store-inputs.ts");
// EXTERNAL MODULE: ./src/snapshot/refusal.ts
var snapshot_refusal = __webpack_require__("./src/snapshot/refusal.ts");
// EXTERNAL MODULE: ./src/snapshot/retention.ts
var retention = __webpack_require__("./src/snapshot/retention.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/report/cannot-run.ts
var cannot_run = __webpack_require__("./src/report/cannot-run.ts");
// EXTERNAL MODULE: ./src/snapshot/keys.ts
var keys = __webpack_require__("./src/snapshot/keys.ts");
// EXTERNAL MODULE: ./src/snapshot/listing.ts
var snapshot_listing = __webpack_require__("./src/snapshot/listing.ts");
// EXTERNAL MODULE: ./src/text/order.ts
var order = __webpack_require__("./src/text/order.ts");
;// CONCATENATED MODULE: ./src/jobs/restore-config/catalog.ts






/** A store refuses a signature from a clock that is further off than this. */
const CLOCK_SKEW_MS = 15 * 60_000;
/** Time to read, pack and upload, with every retry. */
const SLOWEST_BACKUP_MS = 60 * 60_000;
/** The writer chooses the time in a key, so it is compared with the time at which the store received it. */
function datingOf({ time, stored }) {
    const lead = Date.parse(time) - Date.parse(stored);
    return lead > CLOCK_SKEW_MS ? 'ahead' : lead < -SLOWEST_BACKUP_MS ? 'behind' : 'accurate';
}
/** The snapshots of one name. */
class Catalog {
    name;
    listVersions;
    listings = new Map();
    constructor(name, listVersions) {
        this.name = name;
        this.listVersions = listVersions;
    }
    /** Every match, newest first. */
    all(query) {
        return this.search(query, () => false);
    }
    /**
     * For a commit, the snapshot that the store received first: a later one may show a deploy half done, or be planted.
     * One of its deploy goes before a scheduled one, which may be from hours earlier, while the deploy awaited approval.
     * Otherwise the newest. One that was stored late, as in a copy of a bucket, is taken only if there is no other.
     */
    async choose(query) {
        if (query.commit !== undefined || query.versionId !== undefined) {
            const found = await this.all(query);
            refuseAmbiguity(found);
            found.sort((a, b) => (0,order.compareText)(a.stored, b.stored) || (0,order.compareText)(a.time, b.time));
            return { snapshot: found.find(({ tier }) => tier === 'deploy') ?? found[0], passedOver: [] };
        }
        const isAccurate = (snapshot) => datingOf(snapshot) === 'accurate';
        const found = await this.search(query, isAccurate);
        const snapshot = found.find(isAccurate) ?? found.find((other) => datingOf(other) === 'behind');
        return { snapshot, passedOver: snapshot ? found.slice(0, found.indexOf(snapshot)) : found };
    }
    async search(query, isLast) {
        const prefixes = (0,keys.prefixesOf)(this.name, query.tier ? [query.tier] : retention.TIERS, query.commit);
        const read = await Promise.all(prefixes.map((prefix) => this.listing(prefix).readUntil((one) => matches(one, query) && isLast(one))));
        const found = read.flat().filter((snapshot) => snapshot.name === this.name && matches(snapshot, query));
        return found.sort((a, b) => (0,order.compareText)(b.time, a.time) || (0,order.compareText)(b.stored, a.stored));
    }
    listing(prefix) {
        const listing = this.listings.get(prefix) ?? new snapshot_listing.SnapshotListing(this.listVersions(prefix));
        this.listings.set(prefix, listing);
        return listing;
    }
}
function matches(snapshot, { commit, before, versionId }) {
    return ((commit === undefined || (0,keys.isSameCommit)(snapshot.commit, commit)) &&
        (before === undefined || Date.parse(snapshot.time) < before) &&
        (versionId === undefined || snapshot.versionId === versionId));
}
function refuseAmbiguity(found) {
    const commits = (0,order.sortedUnique)(found.map(({ commit }) => commit));
    if (commits.every((commit) => commits.at(-1)?.startsWith(commit)))
        return;
    throw new cannot_run.CannotRun('invalid-input', `The commit fits several: ${(0,phrases.listSome)(commits)}. Give it in full.`);
}

;// CONCATENATED MODULE: ./src/jobs/restore-config/warnings.ts


const warning = (code, message) => ({ level: 'warning', code, message });
/** What the listing shows that backup-config would not have done. */
function tamperWarnings(snapshot) {
    const { key, versionId, overwrites, hidden, time, stored } = snapshot;
    const found = [];
    if (overwrites.length > 0) {
        const later = (0,phrases.listSome)(overwrites.map((version) => `${version.versionId} at ${version.stored}`));
        const message = `${key} was overwritten ${(0,phrases.count)(overwrites.length, 'time')}, by ${later}. The original, version ${versionId}, is the one that counts.`;
        found.push(warning('snapshot-overwritten', message));
    }
    if (hidden)
        found.push(warning('snapshot-hidden', `${key} has a delete marker. Version ${versionId} is still there.`));
    if (datingOf(snapshot) !== 'accurate') {
        const message = `${key} is dated ${time}, but the store received it at ${stored}. It was planted or copied.`;
        found.push(warning('snapshot-misdated', message));
    }
    return found;
}
/** `all` are the snapshots of the chosen one's commit, itself included. */
function severalSnapshots(chosen, all) {
    if (all.length < 2)
        return [];
    const message = `The commit ${chosen.commit} has ${(0,phrases.count)(all.length, 'snapshot')}, and version ${chosen.versionId} was taken. A stolen write credential could have planted one: compare with the backup's own output, and pick another with version-id.`;
    return [warning('several-snapshots', message)];
}
/** A search by commit asks what ran before it, and only a deploy's snapshot is known to show that. */
function scheduledInstead(chosen, { commit, tier, versionId }) {
    if (commit === undefined || tier !== undefined || versionId !== undefined || chosen.tier === 'deploy')
        return [];
    const message = `No deploy snapshot of ${chosen.commit} matches, so a ${chosen.tier} one was taken. It may show that commit already applied. To go back further, set before to a time ahead of the deploy, in place of commit.`;
    return [warning('snapshot-scheduled', message)];
}

;// CONCATENATED MODULE: ./src/jobs/restore-config/restore.ts











const NOTHING = 'Nothing was restored.';
async function listSnapshots(search) {
    const snapshots = await catalogOf(search).all(search.query);
    return {
        headline: `Found ${(0,phrases.count)(snapshots.length, 'snapshot')} of ${describeSearch(search)}.`,
        findings: snapshots.flatMap(tamperWarnings),
        outputs: { snapshots: snapshots.map(asOutput) },
        details: snapshots.length > 0 ? [tableOf(snapshots)] : [],
    };
}
async function restoreSnapshot(search, directory) {
    (0,output_directory.requireEmptyDirectory)(directory);
    const catalog = catalogOf(search);
    const { snapshot, passedOver } = await catalog.choose(search.query);
    const findings = passedOver.flatMap(tamperWarnings);
    if (!snapshot)
        return { headline: NOTHING, findings: [notFound(search), ...findings], outputs: { snapshots: [] } };
    const ofCommit = await catalog.all({ commit: snapshot.commit });
    findings.push(...scheduledInstead(snapshot, search.query), ...severalSnapshots(snapshot, ofCommit), ...tamperWarnings(snapshot));
    const outcome = await fetchInto(directory, snapshot, search).catch((error) => {
        const refusal = (0,snapshot_refusal.findingOfRefusal)(error);
        return { headline: `${NOTHING} The snapshot was ${snapshot.key}.`, findings: [refusal], outputs: {} };
    });
    return {
        headline: outcome.headline,
        findings: [...outcome.findings, ...findings],
        outputs: { ...outcome.outputs, snapshots: ofCommit.map(asOutput) },
        details: [tableOf(ofCommit)],
    };
}
async function fetchInto(directory, snapshot, { store, progress }) {
    const { key, versionId, name, tier, commit, time } = snapshot;
    const { manifest, sha256, lock, lapsed } = await (0,output_directory.fillDirectory)(directory, async (staging) => {
        const archive = (0,external_node_path_.join)(staging, 'archive');
        progress(`Downloading ${key}`);
        const { sha256, lock } = await (0,read.download)(store, snapshot, archive);
        const lapsed = (0,retention.checkLock)(lock, Date.now());
        progress('Verifying the snapshot');
        return { ...(await (0,unpack.unpackSnapshot)(archive, snapshot, staging)), sha256, lock, lapsed };
    });
    const retainUntil = new Date(lock.retainUntil ?? '').toISOString().replace('.000Z', 'Z');
    return {
        headline: `Restored ${(0,phrases.count)(manifest.files.length, 'file')} to ${directory}, from the ${tier} snapshot of ${name} at ${time}.`,
        findings: [...lapsed, ...(0,store_inputs.omissions)(manifest)],
        outputs: { key, 'version-id': versionId, sha256, 'retain-until': retainUntil, commit, time },
    };
}
function catalogOf({ store, name }) {
    return new Catalog(name, (prefix) => (0,read.listVersions)(store, prefix));
}
function describeSearch({ name, query: { commit, before, tier, versionId } }) {
    const parts = [
        tier && `in the tier ${tier}`,
        commit && `for the commit ${commit}`,
        before !== undefined && `before ${new Date(before).toISOString()}`,
        versionId && `with the version id ${(0,phrases.quote)(versionId)}`,
    ];
    return [name, ...parts.filter(Boolean)].join(' ');
}
function notFound(search) {
    const message = `The bucket ${search.store.address.bucket} has no snapshot of ${describeSearch(search)}. Set list to see those that it has.`;
    return { level: 'error', code: 'snapshot-not-found', message };
}
function asOutput({ key, versionId, commit, tier, time, stored, size, storageClass }) {
    return { key, 'version-id': versionId, commit, tier, time, stored, size, 'storage-class': storageClass };
}
function tableOf(snapshots) {
    return {
        type: 'table',
        columns: ['Taken', 'Tier', 'Commit', 'Version id', 'Size'],
        rows: snapshots.map(({ time, tier, commit, versionId, size }) => [
            time,
            tier,
            (0,blocks.code)(commit.slice(0, 12)),
            (0,blocks.code)(versionId),
            (0,phrases.count)(size, 'byte'),
        ]),
    };
}


/***/ })

};
