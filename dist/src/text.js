export const id = "src/text";
export const ids = ["src/text"];
export const modules = {

/***/ "./src/text/exact-json.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseExactJson: () => (/* binding */ parseExactJson),
/* harmony export */   stringifyExactJson: () => (/* binding */ stringifyExactJson)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:crypto");
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
// JSON whose whole numbers keep every digit. Node 20 gives a reviver no source text and has no JSON.rawJSON, so such
// a number travels as a string, under a mark that no data can hold.

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
/** As `JSON.parse`, but a whole number that a double would round is a bigint. */
function parseExactJson(json) {
    const mark = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
    const isRounded = (token) => /^-?[1-9]\d{15,}$/.test(token) && !Number.isSafeInteger(Number(token));
    const marked = json.replace(STRING_OR_NUMBER, (token) => (isRounded(token) ? `"${mark}${token}"` : token));
    return JSON.parse(marked, (_, value) => typeof value === 'string' && value.startsWith(mark) ? BigInt(value.slice(mark.length)) : value);
}
/** As `JSON.stringify` with an indent of two, but a bigint is written as a number. */
function stringifyExactJson(data) {
    const mark = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
    const marked = JSON.stringify(data, (_, value) => (typeof value === 'bigint' ? mark + value : value), 2);
    return marked.replace(new RegExp(`"${mark}(-?\\d+)"`, 'g'), '$1');
}


/***/ }),

/***/ "./src/text/glob.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compileGlobs: () => (/* binding */ compileGlobs),
/* harmony export */   compilePathGlobs: () => (/* binding */ compilePathGlobs)
/* harmony export */ });
/* harmony import */ var minimatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./node_modules/minimatch/dist/esm/index.min.js");
/* harmony import */ var _wildcard_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/wildcard.ts");


/** Wildcards match dotfiles, and `!`, `#` and `+(…)` mean nothing special. */
const OPTIONS = { dot: true, noext: true, nonegate: true, nocomment: true, platform: 'linux' };
/** A test for whether a name matches any of the globs as a whole. */
function compileGlobs(globs) {
    const matchers = globs.map(compileGlob);
    return (name) => matchers.some((matcher) => matcher.match(name));
}
/** A class in brackets, or one character with its escape. */
const TOKEN = /\[[!^]?\]?(?:\[:\w+:\]|\\.|[^\]\\])*\]|\\?./gsu;
/** minimatch makes a regular expression of each segment, whose backtracking grows by a power with every star. */
function compileGlob(glob) {
    const matcher = new minimatch__WEBPACK_IMPORTED_MODULE_0__.Minimatch(glob, OPTIONS);
    for (const segment of matcher.set.flat()) {
        if (!(segment instanceof RegExp))
            continue;
        const tokens = segment._glob?.match(TOKEN) ?? [];
        if (tokens.filter((token) => token === '*').length < 3)
            continue;
        // The letter in front keeps a dot from being read as a directory.
        const steps = tokens.map((token) => (token === '*' ? undefined : new minimatch__WEBPACK_IMPORTED_MODULE_0__.Minimatch(`x${token}`, OPTIONS)));
        const test = (name) => (0,_wildcard_js__WEBPACK_IMPORTED_MODULE_1__.matchSequence)(steps, [...name], (step) => !step, (step, char) => step?.match(`x${char}`) ?? false);
        Object.defineProperty(segment, 'test', { value: test });
    }
    return matcher;
}
/** Like `compileGlobs`, for paths from the root of a tree: a glob that names a directory covers all below it. */
function compilePathGlobs(globs) {
    const bare = globs.map((glob) => glob.replace(/^(\.?\/)+|\/$/g, ''));
    if (bare.some((glob) => glob === '' || glob === '.' || glob === '**'))
        return () => true;
    return compileGlobs(bare.flatMap((glob) => (glob.endsWith('/**') ? [glob] : [glob, `${glob}/**`])));
}


/***/ }),

/***/ "./src/text/pairing.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   pairUp: () => (/* binding */ pairUp)
/* harmony export */ });
/* harmony import */ var _multimap_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/multimap.ts");

/** Pairs items that have the same key, in order, trying each key on what is left. Every item is in one pair. */
function pairUp(old, now, ...keys) {
    const partners = new Map();
    const unpaired = new Set(old);
    for (const keyOf of keys) {
        const waiting = (0,_multimap_js__WEBPACK_IMPORTED_MODULE_0__.groupBy)([...unpaired].reverse(), keyOf);
        waiting.delete(undefined);
        for (const item of now) {
            const partner = partners.has(item) ? undefined : waiting.get(keyOf(item))?.pop();
            if (partner && unpaired.delete(partner))
                partners.set(item, partner);
        }
    }
    return [
        ...now.map((after) => ({ before: partners.get(after), after, latest: after })),
        ...[...unpaired].map((before) => ({ before, after: undefined, latest: before })),
    ];
}


/***/ }),

/***/ "./src/text/version-ranges.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isExact: () => (/* binding */ isExact),
/* harmony export */   isRange: () => (/* binding */ isRange),
/* harmony export */   pickVersion: () => (/* binding */ pickVersion)
/* harmony export */ });
/* harmony import */ var semver__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./node_modules/semver/index.js");
/* harmony import */ var semver__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(semver__WEBPACK_IMPORTED_MODULE_0__);

/** Whether `wanted` names one version, and no range. */
const isExact = (wanted) => /^v?\d+\.\d+\.\d+([-+][\w.+-]+)?$/.test(wanted);
const isRange = (wanted) => !isExact(wanted) && alternativesOf(wanted).every((terms) => terms.every((term) => rangeOf(term) !== null));
/** The version that Helm takes: the one that is spelled as `wanted`, or else the highest that satisfies it. */
function pickVersion(versions, wanted) {
    if (versions.includes(wanted))
        return wanted;
    const alternatives = alternativesOf(wanted);
    const [highest] = versions
        .flatMap((text) => {
        const version = parseVersion(text);
        return version && alternatives.some((terms) => satisfies(version, terms)) ? { text, version } : [];
    })
        .sort((a, b) => b.version.compare(a.version));
    return highest?.text;
}
/** Helm reads `1.2` as `1.2.0`. */
function parseVersion(text) {
    return /^v?\d+(\.\d+)?$/.test(text) ? semver__WEBPACK_IMPORTED_MODULE_0___default().coerce(text) : semver__WEBPACK_IMPORTED_MODULE_0___default().parse(text, { loose: true });
}
/** Helm's ranges are npm's with more spellings: commas between terms, `!=`, `=>` and `=<`. */
function alternativesOf(range) {
    const spelled = range.replace(/=([<>])/g, '$1=').replace(/([<>=~^])\s+/g, '$1');
    return spelled.split('||').map((terms) => terms.match(/[^\s,]+(\s+-\s+[^\s,]+)?/g) ?? ['*']);
}
const rangeOf = (term) => semver__WEBPACK_IMPORTED_MODULE_0___default().validRange(term.replace(/^!=/, ''));
/** Unlike npm, Helm admits the prereleases of every version once a term names a prerelease. */
function satisfies(version, terms) {
    const includePrerelease = terms.some((term) => /^[^+]*[\dxX*]-\w/.test(term));
    if (version.prerelease.length > 0 && !includePrerelease)
        return false;
    return terms.every((term) => semver__WEBPACK_IMPORTED_MODULE_0___default().satisfies(version, term.replace(/^!=/, ''), { includePrerelease }) !== term.startsWith('!='));
}


/***/ })

};
