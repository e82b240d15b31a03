export const id = "src/host/s3";
export const ids = ["src/host/s3"];
export const modules = {

/***/ "./src/host/s3/address.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   addressOf: () => (/* binding */ addressOf),
/* harmony export */   credentialsOf: () => (/* binding */ credentialsOf),
/* harmony export */   isExposed: () => (/* binding */ isExposed)
/* harmony export */ });
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/phrases.ts");


const invalid = (message) => new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__.CannotRun('invalid-input', message);
function addressOf(inputs, env) {
    const { bucket } = inputs;
    if (!/^[a-z\d][a-z\d.-]{1,61}[a-z\d]$/.test(bucket))
        throw invalid(`The input bucket takes a bucket's name alone, such as acme-backups, not ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__.quote)(bucket)}.`);
    const endpoint = inputs.endpoint || env.AWS_ENDPOINT_URL_S3 || env.AWS_ENDPOINT_URL;
    const region = inputs.region || env.AWS_REGION || env.AWS_DEFAULT_REGION || (endpoint && 'us-east-1');
    if (!region)
        throw invalid("The bucket's region is not known. Set region or AWS_REGION.");
    if (!/^[\w-]+$/.test(region))
        throw invalid(`The input region takes a name such as eu-west-1, not ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__.quote)(region)}.`);
    if (endpoint)
        return { bucket, region, url: `${parseEndpoint(endpoint)}/${bucket}/` };
    const host = `s3.${region}.amazonaws.com${region.startsWith('cn-') ? '.cn' : ''}`;
    // AWS's wildcard certificate does not cover a name with a dot in it.
    return { bucket, region, url: bucket.includes('.') ? `https://${host}/${bucket}/` : `https://${bucket}.${host}/` };
}
/** The message does not repeat the text, which may hold a password. */
function parseEndpoint(endpoint) {
    const url = URL.canParse(endpoint) ? new URL(endpoint) : undefined;
    if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search || url.hash)
        throw invalid('The endpoint must be a URL such as https://s3.example.com, with no password and no query.');
    return url.origin + url.pathname.replace(/\/+$/, '');
}
/** Whether requests would cross a network unencrypted. */
function isExposed({ url }) {
    const { protocol, hostname } = new URL(url);
    return protocol === 'http:' && !/^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}
/** No profile, file or metadata service is asked: a runner's own, wider role must never stand in by accident. */
function credentialsOf(env) {
    const read = (name) => {
        const value = env[name]?.trim() || undefined;
        if (value && /[^ -~]/.test(value))
            throw invalid(`${name} holds a character that no credential has.`);
        return value;
    };
    const [accessKeyId, secretAccessKey] = [read('AWS_ACCESS_KEY_ID'), read('AWS_SECRET_ACCESS_KEY')];
    if (accessKeyId && secretAccessKey)
        return { accessKeyId, secretAccessKey, sessionToken: read('AWS_SESSION_TOKEN') };
    throw invalid('The store needs AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY in the environment; no profile is read. In a workflow, run aws-actions/configure-aws-credentials first.');
}


/***/ }),

/***/ "./src/host/s3/errors.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   StoreError: () => (/* binding */ StoreError),
/* harmony export */   storeFailed: () => (/* binding */ storeFailed),
/* harmony export */   withRetries: () => (/* binding */ withRetries)
/* harmony export */ });
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:stream/consumers");
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:timers/promises");
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _snapshot_refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/snapshot/refusal.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/text/phrases.ts");





const ATTEMPTS = 5;
const TRANSIENT_STATUSES = [408, 409, 429, 500, 502, 503, 504];
const TRANSIENT_CODES = ['RequestTimeout', 'BadDigest', 'IncompleteBody', 'XAmzContentSHA256Mismatch'];
const REMEDIES = {
    NoSuchBucket: 'Check bucket and endpoint.',
    InvalidAccessKeyId: 'Check AWS_ACCESS_KEY_ID, and AWS_SESSION_TOKEN for a role.',
    SignatureDoesNotMatch: 'Check AWS_SECRET_ACCESS_KEY.',
    ExpiredToken: 'The credential has expired. Get it just before this step.',
    RequestTimeTooSkewed: "This machine's clock is wrong.",
};
/** An error response from the store. */
class StoreError extends Error {
    status;
    code;
    region;
    constructor(status, code, region, said) {
        super(`${`${status} ${code}`.trim()}${said && `: ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__.shorten)(said, 600)}`}`);
        this.status = status;
        this.code = code;
        this.region = region;
    }
    /** Only two elements are read: the rest of the body can echo the request, with its session token. */
    static async of(response) {
        const body = await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__.text)(response).catch(() => '');
        const element = (name) => new RegExp(`<${name}>([^<]*)<`).exec(body)?.[1] ?? '';
        const region = String(response.headers['x-amz-bucket-region'] ?? element('Region')) || undefined;
        const said = element('Message').replace(/&(#3[49]|quot|apos);/g, "'");
        return new StoreError(response.statusCode ?? 0, element('Code'), region, said);
    }
}
/** Runs `work` again after a transient error. Throws `CannotRun` for any other, and after the last attempt. */
async function withRetries(address, operation, work) {
    for (let attempt = 1;; attempt++) {
        try {
            return await work();
        }
        catch (error) {
            if (error instanceof _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__.CannotRun || error instanceof _snapshot_refusal_js__WEBPACK_IMPORTED_MODULE_3__.Refusal)
                throw error;
            if (!isTransient(error) || attempt === ATTEMPTS)
                throw storeFailed(explain(error, address, operation, attempt));
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(2 ** attempt * (125 + Math.random() * 125));
        }
    }
}
function storeFailed(message) {
    return new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__.CannotRun('store-failed', message);
}
function isTransient(error) {
    if (error instanceof StoreError)
        return TRANSIENT_STATUSES.includes(error.status) || TRANSIENT_CODES.includes(error.code);
    return !/CERT|TLS|SSL|VERIFY|EPROTO/.test(error.code ?? '');
}
function explain(error, address, { purpose, permissions }, attempts) {
    const said = ((0,_report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__.messageOf)(error) || String(error.code)).trim().replace(/\.$/, '');
    if (!(error instanceof StoreError) || isTransient(error))
        return `The store at ${address.url} failed to ${purpose}${attempts > 1 ? `, ${attempts} times` : ''} (${said}).`;
    const remedy = error.region && error.region !== address.region
        ? `The bucket is in ${error.region}. Set region.`
        : (REMEDIES[error.code] ?? (error.status === 403 ? `The credential needs ${permissions}.` : ''));
    return `The store at ${address.url} refused to ${purpose} (${said}). ${remedy}`.trim();
}


/***/ }),

/***/ "./src/host/s3/read.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  download: () => (/* binding */ download),
  listVersions: () => (/* binding */ listVersions)
});

// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__("node:stream/consumers");
// EXTERNAL MODULE: ./src/snapshot/format.ts
var format = __webpack_require__("./src/snapshot/format.ts");
// EXTERNAL MODULE: ./src/snapshot/refusal.ts
var refusal = __webpack_require__("./src/snapshot/refusal.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/host/archive/save.ts
var save = __webpack_require__("./src/host/archive/save.ts");
// EXTERNAL MODULE: ./src/host/s3/errors.ts
var errors = __webpack_require__("./src/host/s3/errors.ts");
// EXTERNAL MODULE: ./node_modules/fast-xml-parser/src/xmlparser/XMLParser.js + 23 modules
var XMLParser = __webpack_require__("./node_modules/fast-xml-parser/src/xmlparser/XMLParser.js");
;// CONCATENATED MODULE: ./src/host/s3/listing.ts


const parser = new XMLParser["default"]({
    parseTagValue: false,
    isArray: (name) => name === 'Version' || name === 'DeleteMarker',
});
/** Reads the answer to ListObjectVersions. Any other text is a fault, never an empty list. */
function parseListing(xml) {
    const result = parser.parse(xml).ListVersionsResult;
    if (!result || !/<\/ListVersionsResult>\s*$/.test(xml))
        throw (0,errors.storeFailed)("The store's answer is not a list of object versions. Check that endpoint is its S3 API.");
    const decode = (key = '') => result.EncodingType === 'url' ? decodeURIComponent(key.replaceAll('+', ' ')) : key;
    const { NextKeyMarker: key, NextVersionIdMarker: version } = result;
    return {
        versions: (result.Version ?? []).map((entry) => ({
            key: decode(entry.Key),
            versionId: entry.VersionId || 'null',
            stored: new Date(entry.LastModified ?? '').toISOString(),
            size: Number(entry.Size),
            storageClass: entry.StorageClass ?? 'STANDARD',
        })),
        hidden: (result.DeleteMarker ?? []).map((marker) => decode(marker.Key)),
        next: result.IsTruncated === 'true'
            ? { 'key-marker': decode(key), ...(version && { 'version-id-marker': version }) }
            : undefined,
    };
}

// EXTERNAL MODULE: ./src/host/s3/store.ts + 1 modules
var s3_store = __webpack_require__("./src/host/s3/store.ts");
;// CONCATENATED MODULE: ./src/host/s3/read.ts








const LISTING = { purpose: 'list the snapshots', permissions: 's3:ListBucketVersions' };
const READING = { purpose: 'hand over the snapshot', permissions: 's3:GetObjectVersion and kms:Decrypt' };
async function* listVersions(store, prefix) {
    for (let from = {}; from;) {
        // Encoded, so that a planted key with a control character in it cannot break the XML.
        const query = { versions: '', prefix, 'encoding-type': 'url', ...from };
        const page = await (0,errors.withRetries)(store.address, LISTING, async () => parseListing(await (0,consumers_.text)(await store.request({ query }))));
        if (JSON.stringify(page.next) === JSON.stringify(from))
            throw (0,errors.storeFailed)("The store's listing does not advance.");
        yield page;
        from = page.next;
    }
}
/** Writes one version to `file`, and holds it against the checksum that the store took with it. */
function download(store, version, file) {
    const { key, versionId, size } = version;
    if (size > format.MAX_ARCHIVE_BYTES)
        throw (0,refusal.corrupt)('it is larger than any that backup-config makes');
    return (0,errors.withRetries)(store.address, READING, async () => {
        const response = await store
            .request({ key, query: { versionId }, headers: { 'x-amz-checksum-mode': 'ENABLED' } })
            .catch((error) => {
            throw error instanceof errors.StoreError && error.code === 'InvalidObjectState' ? archived(store, version) : error;
        });
        const { sha256 } = await (0,save.saveStream)(response, file);
        const checksum = (0,s3_store.headerOf)(response, 'x-amz-checksum-sha256');
        if (checksum !== undefined && checksum !== (0,s3_store.checksumOf)(sha256))
            throw (0,refusal.corrupt)('it does not match the checksum that it was stored with');
        const mode = (0,s3_store.headerOf)(response, 'x-amz-object-lock-mode');
        return { sha256, lock: { mode, retainUntil: (0,s3_store.headerOf)(response, 'x-amz-object-lock-retain-until-date') } };
    });
}
function archived({ address }, { key, versionId, storageClass }) {
    // Intelligent-Tiering moves the object back for good, and refuses a number of days.
    const request = storageClass === 'INTELLIGENT_TIERING' ? "'{}'" : 'Days=7';
    const command = `aws s3api restore-object --bucket ${address.bucket} --key ${key} --version-id=${(0,phrases.shellWord)(versionId)} --restore-request ${request}`;
    const remedy = 'Ask for it back, unless that is under way, and run this again when it is there, which can take hours';
    return new refusal.Refusal('snapshot-archived', `The snapshot is archived in ${storageClass}. ${remedy}:\n${command}`);
}


/***/ }),

/***/ "./src/host/s3/store.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Store: () => (/* binding */ Store),
  checksumOf: () => (/* binding */ checksumOf),
  headerOf: () => (/* binding */ headerOf)
});

// EXTERNAL MODULE: ./src/host/s3/address.ts
var address = __webpack_require__("./src/host/s3/address.ts");
// EXTERNAL MODULE: ./src/host/s3/errors.ts
var errors = __webpack_require__("./src/host/s3/errors.ts");
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__("node:fs");
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__("node:http");
// EXTERNAL MODULE: external "node:https"
var external_node_https_ = __webpack_require__("node:https");
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__("node:stream");
// EXTERNAL MODULE: ./node_modules/@actions/http-client/lib/index.js + 1 modules
var lib = __webpack_require__("./node_modules/@actions/http-client/lib/index.js");
// EXTERNAL MODULE: ./node_modules/aws4fetch/dist/aws4fetch.esm.mjs
var aws4fetch_esm = __webpack_require__("./node_modules/aws4fetch/dist/aws4fetch.esm.mjs");
;// CONCATENATED MODULE: ./src/host/s3/request.ts






const EMPTY_SHA256 = 'e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855';
const SILENCE_MS = 60_000;
const SILENCE = `no answer for ${SILENCE_MS / 1000} seconds`;
const CONTINUE_MS = 1000;
/**
 * Signs and sends one request, and follows no redirect. It honours `HTTPS_PROXY` and `NO_PROXY`. It uses node:http,
 * since `fetch` keeps a copy of a streamed body in memory and cannot wait for a 100 Continue.
 */
async function send(address, credentials, what) {
    const { key = '', query = {}, upload } = what;
    const search = Object.entries(query).map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
    const { method, url, headers } = await new aws4fetch_esm.AwsV4Signer({
        ...credentials,
        service: 's3',
        region: address.region,
        method: upload ? 'PUT' : 'GET',
        url: `${address.url}${key}${search.length > 0 ? `?${search.join('&')}` : ''}`,
        headers: {
            ...what.headers,
            ...(upload && { 'content-length': String(upload.size), expect: '100-continue' }),
            'user-agent': 'trunkguard',
            'x-amz-content-sha256': upload?.sha256 ?? EMPTY_SHA256,
        },
    }).sign();
    return new Promise((resolve, reject) => {
        const agent = (0,lib.getProxyUrl)(url.href) ? new lib.HttpClient().getAgent(url.href) : undefined;
        const options = { method, headers: Object.fromEntries(headers), timeout: SILENCE_MS, agent };
        const request = (url.protocol === 'https:' ? external_node_https_.request : external_node_http_.request)(url, options, resolve);
        // A request has no socket, and so no timeout, until the proxy has opened the tunnel.
        const tunnelling = setTimeout(() => reject(new Error(`${SILENCE} from the proxy`)), SILENCE_MS).unref();
        request.on('socket', () => clearTimeout(tunnelling));
        request.on('error', (error) => {
            error.message = error.message.replace('tunneling socket could not be established', 'the proxy opened no tunnel');
            reject(error);
        });
        request.setTimeout(SILENCE_MS, () => request.destroy(new Error(SILENCE)));
        if (upload)
            request.on('socket', () => sendBody(request, upload.file));
        else
            request.end();
    });
}
/** Waits for the go-ahead: a store that refuses mid-body drops the connection, and its reason is lost. */
function sendBody(request, file) {
    const stopWaiting = () => {
        clearTimeout(timer);
        request.off('continue', start);
    };
    const start = () => {
        stopWaiting();
        (0,external_node_stream_.pipeline)((0,external_node_fs_.createReadStream)(file), request, () => undefined);
    };
    // Not every proxy passes the go-ahead on.
    const timer = setTimeout(start, CONTINUE_MS);
    request.on('continue', start).on('close', stopWaiting);
    request.on('response', (response) => {
        stopWaiting();
        response.on('close', () => request.writableFinished || request.destroy());
    });
}

;// CONCATENATED MODULE: ./src/host/s3/store.ts



/** A bucket, and the credential from the environment. */
class Store {
    address;
    credentials;
    constructor(inputs) {
        this.address = (0,address.addressOf)(inputs, process.env);
        this.credentials = (0,address.credentialsOf)(process.env);
    }
    /** One attempt. Throws `StoreError` for any answer but a success. */
    async request(what) {
        const response = await send(this.address, this.credentials, what);
        if (response.statusCode !== 200)
            throw await errors.StoreError.of(response);
        return response;
    }
}
function headerOf(response, name) {
    return response.headers[name]?.toString() || undefined;
}
/** S3 spells a checksum in base64. */
function checksumOf(sha256) {
    return Buffer.from(sha256, 'hex').toString('base64');
}


/***/ }),

/***/ "./src/host/s3/write.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   putSnapshot: () => (/* binding */ putSnapshot)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:crypto");
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _snapshot_keys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/snapshot/keys.ts");
/* harmony import */ var _snapshot_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/snapshot/refusal.ts");
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/host/s3/errors.ts");
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/host/s3/store.ts");





function uploadOperation({ kmsKey }) {
    const key = kmsKey ? 'this KMS key' : 'an upload without kms-key';
    const policy = `the bucket's policy must allow this retention and ${key}`;
    const permissions = `s3:PutObject, s3:PutObjectRetention and kms:GenerateDataKey, and ${policy}`;
    return { purpose: 'take the snapshot', permissions };
}
/** One PUT. Each attempt has a key of its own: one whose answer was lost may have landed, and a writer cannot look. */
function putSnapshot(store, id, upload, protection) {
    const { retainUntil, kmsKey } = protection;
    const headers = {
        'content-type': 'application/gzip',
        'x-amz-sdk-checksum-algorithm': 'SHA256',
        'x-amz-checksum-sha256': (0,_store_js__WEBPACK_IMPORTED_MODULE_4__.checksumOf)(upload.sha256),
        'x-amz-object-lock-mode': 'COMPLIANCE',
        'x-amz-object-lock-retain-until-date': retainUntil,
        ...(kmsKey && { 'x-amz-server-side-encryption': 'aws:kms', 'x-amz-server-side-encryption-aws-kms-key-id': kmsKey }),
    };
    return (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__.withRetries)(store.address, uploadOperation(protection), async () => {
        const key = (0,_snapshot_keys_js__WEBPACK_IMPORTED_MODULE_1__.keyOf)(id, (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString('hex'));
        const response = await store
            .request({ key, upload, headers: { ...headers, 'if-none-match': '*' } })
            .catch((error) => {
            // Some compatible stores have no conditional writes. The key is new in any case.
            if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_3__.StoreError && error.status === 501)
                return store.request({ key, upload, headers });
            throw error;
        })
            .catch((error) => {
            const lacksLock = error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_3__.StoreError && /missing Object ?Lock ?Configuration/i.test(error.message);
            // MinIO says the same of a bucket that is not there.
            throw lacksLock ? notLockable(store, 'has no Object Lock, or does not exist') : error;
        });
        response.on('error', () => undefined).resume();
        return receiptOf(response, store, key, upload, kmsKey);
    });
}
/** A response never confirms the lock, but it reveals a store that ignored the headers. */
function receiptOf(response, store, key, upload, kmsKey) {
    const versionId = (0,_store_js__WEBPACK_IMPORTED_MODULE_4__.headerOf)(response, 'x-amz-version-id') ?? 'null';
    if (versionId === 'null')
        throw notLockable(store, `gave ${key} no version id, so it has no Object Lock`);
    const checksum = (0,_store_js__WEBPACK_IMPORTED_MODULE_4__.headerOf)(response, 'x-amz-checksum-sha256');
    if (checksum !== undefined && checksum !== (0,_store_js__WEBPACK_IMPORTED_MODULE_4__.checksumOf)(upload.sha256))
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__.storeFailed)(`The store reports another checksum for ${key} than the one that was sent.`);
    const encrypted = (0,_store_js__WEBPACK_IMPORTED_MODULE_4__.headerOf)(response, 'x-amz-server-side-encryption')?.startsWith('aws:kms') ?? false;
    if (kmsKey && !encrypted)
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__.storeFailed)(`The store took ${key}, but did not encrypt it with kms-key.`);
    return { key, versionId, encrypted };
}
function notLockable({ address }, problem) {
    const remedy = 'Only a bucket with versioning and Object Lock keeps a snapshot from being altered.';
    return new _snapshot_refusal_js__WEBPACK_IMPORTED_MODULE_2__.Refusal('not-locked', `The bucket ${address.bucket} ${problem}. ${remedy}`);
}


/***/ })

};
