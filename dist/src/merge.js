export const id = "src/merge";
export const ids = ["src/merge"];
export const modules = {

/***/ "./src/merge/any-file.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mergeAnyFile: () => (/* binding */ mergeAnyFile),
/* harmony export */   mergeOnce: () => (/* binding */ mergeOnce),
/* harmony export */   sameContent: () => (/* binding */ sameContent)
/* harmony export */ });
/* harmony import */ var _yaml_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/files.ts");
/* harmony import */ var _hunks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/merge/hunks.ts");
/* harmony import */ var _merge_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/merge/merge-file.ts");
/* harmony import */ var _three_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/merge/three.ts");




const sameContent = (a, b) => (a && b ? a.equals(b) : a === b);
/** Makes in `ours` the change from `base` to `theirs`, for a file of any kind, which any version may lack. */
async function mergeAnyFile(given, options) {
    const versions = withOurLineBreaks(given);
    const { base, ours, theirs } = versions;
    const lineMerge = allowingAdjacentChanges(options.lineMerge);
    // Two files without a common ancestor are not combined, as neither side may want the other's content.
    if (!base && ours && theirs && !ours.equals(theirs))
        return { conflicts: [(0,_merge_file_js__WEBPACK_IMPORTED_MODULE_1__.fileConflict)('added', 1)], content: undefined };
    if ((0,_yaml_files_js__WEBPACK_IMPORTED_MODULE_0__.isManifestPath)(options.file) || !base || !ours || !theirs || (0,_three_js__WEBPACK_IMPORTED_MODULE_2__.winner)(versions, sameContent))
        return (0,_merge_file_js__WEBPACK_IMPORTED_MODULE_1__.mergeFile)(versions, { ...options, lineMerge });
    return (0,_merge_file_js__WEBPACK_IMPORTED_MODULE_1__.mergeByLine)({ base, ours, theirs }, lineMerge);
}
/** Like `mergeSequences`, but it also finds a change that ours already has, right beside one of its own. */
function mergeOnce(versions) {
    const { base, ours, theirs } = versions;
    const merged = (0,_hunks_js__WEBPACK_IMPORTED_MODULE_3__.mergeSequences)(versions);
    if (merged)
        return merged;
    const without = (0,_hunks_js__WEBPACK_IMPORTED_MODULE_3__.mergeSequences)({ base: theirs, ours, theirs: base });
    const again = without && (0,_hunks_js__WEBPACK_IMPORTED_MODULE_3__.mergeSequences)({ base, ours: without, theirs });
    return again && (0,_three_js__WEBPACK_IMPORTED_MODULE_2__.sameItems)(again, ours) ? ours : undefined;
}
/** git stops when two changes only touch. Here they conflict only if they overlap. */
function allowingAdjacentChanges(lineMerge) {
    return async (versions, markerSize) => {
        const merge = await lineMerge(versions, markerSize);
        if (merge.clean || !merge.content)
            return merge;
        // With the line breaks apart, a last line that lacks one cannot run into the next.
        const lines = mergeOnce((0,_three_js__WEBPACK_IMPORTED_MODULE_2__.mapThree)(versions, (bytes) => bytes.toString('latin1').split('\n')));
        return lines ? { clean: true, content: Buffer.from(lines.join('\n'), 'latin1') } : merge;
    };
}
/** A checkout may have turned LF into CRLF. */
function withOurLineBreaks(versions) {
    const { base, ours, theirs } = versions;
    const isText = (0,_three_js__WEBPACK_IMPORTED_MODULE_2__.allOf)(versions).every((bytes) => !bytes?.includes(0));
    if (!isText || !ours?.includes('\r\n') || base?.includes('\r') || theirs?.includes('\r'))
        return versions;
    if (/(?<!\r)\n/.test(ours.toString('latin1')))
        return versions;
    return (0,_three_js__WEBPACK_IMPORTED_MODULE_2__.mapThree)(versions, (bytes) => bytes && Buffer.from(bytes.toString('latin1').replace(/\r?\n/g, '\r\n'), 'latin1'));
}


/***/ }),

/***/ "./src/merge/codes.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MERGE_CODES: () => (/* binding */ MERGE_CODES)
/* harmony export */ });
const MERGE_CODES = {
    conflict: 'Both sides changed one thing in different ways, or the intent of their changes to a list is in doubt. The message gives the path, the three values and the remedy.',
    'merged-by-line': "The file is a template or does not parse, so git's line merge was used, which knows nothing of keys or duplicates.",
    'git-conflict': "git's line merge stops on a file whose changes do not collide. The message has the commands that resolve it.",
    'git-merge-differs': "git merges the file without stopping, but into other values than the two changes add up to, such as a duplicate key. GitHub would merge git's result, so update the branch with the commands in the message.",
    'pull-request-conflict': 'Another open pull request will conflict with this one, at the paths in the message, once either is merged.',
};


/***/ }),

/***/ "./src/merge/explain.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   explainConflict: () => (/* binding */ explainConflict),
/* harmony export */   placeOfConflict: () => (/* binding */ placeOfConflict),
/* harmony export */   showValue: () => (/* binding */ showValue)
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _yaml_field_path_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/field-path.ts");


const CHOOSE = 'Agree on the result, and commit it on the branch.';
const RELAX = 'set lists: relaxed, for all lists or for this path under merge.rules in the configuration';
const EXPLANATIONS = {
    changed: ['was changed differently on both sides', CHOOSE],
    added: ['was added on both sides with different values', CHOOSE],
    deleted: ['was deleted or renamed on one side and changed on the other', CHOOSE],
    'deleted-element': [
        'was deleted on one side while the other side changed the same list',
        `To confirm the deletion, merge the two by hand. To let such a deletion win, ${RELAX}.`,
    ],
    replaced: ['was removed on both sides, and each side added something different', CHOOSE],
    reordered: ['was put in a different order on each side', CHOOSE],
    unkeyed: [
        'is a list without a key, and both sides changed it',
        `Merge it by hand, or declare its key under merge.rules in the configuration. To merge changes that do not overlap, ${RELAX}.`,
    ],
    overlapping: [
        'is a list without a key, and both sides changed the same part of it',
        'Merge it by hand, or declare its key under merge.rules in the configuration.',
    ],
    'command-line': ['was changed on both sides, and the words of a command merge only as a whole', CHOOSE],
    'block-scalar': ['is a block of text that both sides changed', `Merge it by hand. To merge it by line, ${RELAX}.`],
    duplicate: ['would hold an element twice if both changes were kept', CHOOSE],
    repeated: ['stands more than once, so it is not clear which one each side meant', 'Remove the duplicate first.'],
    comment: ['has a comment that both sides changed differently', CHOOSE],
    alias: ['has an alias or anchor that would lose its meaning, since the other side changed the anchor', CHOOSE],
    exclusive: ['would have fields that exclude each other if both changes were kept', CHOOSE],
    emptied: [
        'would be left empty by the deletions of both sides, and an empty selector or rule can match everything',
        CHOOSE,
    ],
    shifted: [
        "has a JSON patch operation whose index would name another element after the other side's operations",
        'Merge it by hand, and correct the index.',
    ],
    shadowed: [
        'has a route or rule that would never be reached, behind one from the other side that matches first',
        'Merge it by hand, and put the narrower one first.',
    ],
    cancelled: ["has a setting from one side that the other side's setting would override", CHOOSE],
    unverified: ["could not be spliced from both sides' text without changing a value", 'Merge it by hand.'],
    lines: ['has lines that both sides changed', 'Merge them by hand.'],
    sops: [
        'is encrypted with SOPS and both sides changed it, so its MAC would not hold for the merged values',
        'Take the file whole from one side, make the change of the other again with "sops edit", and commit that on the branch.',
    ],
    renamed: ['was given different names on the two sides, or a name that the other side uses', CHOOSE],
};
/** A conflict's value on one line. */
function showValue(value, most = 120) {
    return value === undefined ? '(absent)' : (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__.shorten)(JSON.stringify(value), most);
}
/** The document and the path, as far as there are any. */
function placeOfConflict({ document, path }) {
    if (path.length === 0)
        return document === '' ? 'The file' : `The document ${document}`;
    return (0,_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_0__.formatFieldPath)(path) + (document === '#1' ? '' : ` in ${document.replace(/^#/, 'document #')}`);
}
/** The place, the three values and the remedy. */
function explainConflict(conflict) {
    const { reason, element } = conflict;
    const { base, ours, theirs } = element ?? conflict;
    const [problem, remedy] = EXPLANATIONS[reason];
    const values = [base, ours, theirs].some((value) => value !== undefined)
        ? `: base ${showValue(base)}, ours ${showValue(ours)}, theirs ${showValue(theirs)}`
        : '';
    return `${element ? 'An element of ' : ''}${placeOfConflict(conflict)} ${problem}${values}.\n${remedy}`;
}


/***/ }),

/***/ "./src/merge/file-pairs.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   pairFiles: () => (/* binding */ pairFiles)
/* harmony export */ });
/* harmony import */ var _yaml_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/files.ts");
/* harmony import */ var _three_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/merge/three.ts");


/** The files, by default of YAML, that both sides changed, followed through renames, in the order of their paths. */
function pairFiles(ours, theirs, isWanted = _yaml_files_js__WEBPACK_IMPORTED_MODULE_0__.isYamlPath) {
    const [oursFrom, oursTo] = [byPath(ours, 'from'), byPath(ours, 'to')];
    const [theirsFrom, theirsTo] = [byPath(theirs, 'from'), byPath(theirs, 'to')];
    const pairs = ours.flatMap(({ from, to }) => {
        const [sameOrigin, sameTarget] = [theirsFrom.get(from), theirsTo.get(to)];
        if (to !== undefined && sameTarget && sameTarget.from !== from) {
            // Two files came to one path. Like git, treat them as added on both sides, unless one also changed elsewhere.
            const clash = sameOrigin !== undefined || oursFrom.has(sameTarget.from);
            return [{ paths: { base: undefined, ours: to, theirs: to }, target: to, clash }];
        }
        // Their rename of this file meets another of ours, where the clash is reported.
        if (sameOrigin && sameOrigin.to !== to && oursTo.has(sameOrigin.to))
            return [];
        const other = sameOrigin ?? sameTarget;
        const remaining = to ?? other?.to;
        if (!other || remaining === undefined)
            return [];
        const paths = { base: from, ours: to, theirs: other.to };
        const named = (0,_three_js__WEBPACK_IMPORTED_MODULE_1__.winner)(paths);
        return [{ paths, target: paths[named ?? 'ours'] ?? remaining, clash: named === undefined }];
    });
    return pairs
        .filter(({ paths }) => (0,_three_js__WEBPACK_IMPORTED_MODULE_1__.allOf)(paths).some((path) => path !== undefined && isWanted(path)))
        .sort((a, b) => (a.target < b.target ? -1 : 1));
}
function byPath(changes, end) {
    return new Map(changes.filter((change) => change[end] !== undefined).map((change) => [change[end], change]));
}


/***/ }),

/***/ "./src/merge/hunks.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hunksBetween: () => (/* binding */ hunksBetween),
/* harmony export */   mergeSequences: () => (/* binding */ mergeSequences),
/* harmony export */   overlappingHunks: () => (/* binding */ overlappingHunks)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./node_modules/diff/libesm/diff/array.js");
/* harmony import */ var _text_order_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/order.ts");
/* harmony import */ var _three_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/merge/three.ts");



/** Beyond this many edits between two unique items, all between them counts as replaced, which keeps the cost linear. */
const MOST_EDITS = 400;
/** What turns `base` into `changed`. Items that occur once in each are matched first, as in a patience diff. */
function hunksBetween(base, changed) {
    const hunks = [];
    let [from, at] = [0, 0];
    for (const [to, end] of [...uniqueMatches(base, changed), [base.length, changed.length]]) {
        if (from < to || at < end) {
            for (const hunk of shortestEdit(base.slice(from, to), changed.slice(at, end))) {
                hunks.push({ from: hunk.from + from, to: hunk.to + from, at: hunk.at + at, items: hunk.items });
            }
        }
        [from, at] = [to + 1, end + 1];
    }
    return hunks;
}
function shortestEdit(base, changed) {
    const known = new Set(base);
    const changes = changed.some((item) => known.has(item)) && (0,diff__WEBPACK_IMPORTED_MODULE_0__.diffArrays)(base, changed, { maxEditLength: MOST_EDITS });
    if (!changes)
        return [{ from: 0, to: base.length, at: 0, items: changed }];
    const hunks = [];
    let [to, end] = [0, 0];
    for (const { added, removed, count } of changes) {
        const open = (added || removed) && hunks.at(-1)?.to === to ? hunks.pop() : undefined;
        const { from, at } = open ?? { from: to, at: end };
        if (!added)
            to += count;
        if (!removed)
            end += count;
        if (added || removed)
            hunks.push({ from, to, at, items: changed.slice(at, end) });
    }
    return hunks;
}
/** The longest run of index pairs, rising in both sequences, of items that each holds once. */
function uniqueMatches(base, changed) {
    const [inBase, inChanged] = [uniquePositions(base), uniquePositions(changed)];
    const piles = [];
    for (const [item, at] of inChanged) {
        const from = inBase.get(item) ?? -1;
        if (at === -1 || from === -1)
            continue;
        const low = (0,_text_order_js__WEBPACK_IMPORTED_MODULE_1__.countBefore)(piles, ({ pair }) => pair[0] < from);
        piles[low] = { pair: [from, at], previous: piles[low - 1] };
    }
    const pairs = [];
    for (let link = piles.at(-1); link; link = link.previous)
        pairs.push(link.pair);
    return pairs.reverse();
}
function uniquePositions(items) {
    const positions = new Map();
    items.forEach((item, index) => positions.set(item, positions.has(item) ? -1 : index));
    return positions;
}
/**
 * Both sides' hunks in the base's order, in groups that overlap: they replace some of the same items, insert at the
 * same place, or one inserts inside what another replaces. Neighbours do not overlap.
 */
function overlappingHunks(versions) {
    const hunks = _three_js__WEBPACK_IMPORTED_MODULE_2__.SIDES.flatMap((side) => hunksBetween(versions.base, versions[side]).map((hunk) => ({ ...hunk, side })));
    const groups = [];
    let end = -1;
    for (const hunk of hunks.sort((a, b) => a.from - b.from || a.to - b.to)) {
        const last = groups.at(-1);
        if (last && (hunk.from < end || (hunk.to === end && last[0].from === end)))
            last.push(hunk);
        else
            groups.push([hunk]);
        end = Math.max(end, hunk.to);
    }
    return groups;
}
/** Merges changes that do not overlap, and takes equal ones once. Undefined when any others overlap. */
function mergeSequences(versions) {
    const parts = [];
    let at = 0;
    for (const [{ from, to, items }, ...others] of overlappingHunks(versions)) {
        if (!others.every((hunk) => hunk.from === from && hunk.to === to && (0,_three_js__WEBPACK_IMPORTED_MODULE_2__.sameItems)(hunk.items, items)))
            return undefined;
        parts.push(versions.base.slice(at, from), items);
        at = to;
    }
    return [...parts, versions.base.slice(at)].flat();
}


/***/ }),

/***/ "./src/merge/indentation.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isBlank: () => (/* binding */ isBlank),
/* harmony export */   linesOf: () => (/* binding */ linesOf),
/* harmony export */   shiftFollowing: () => (/* binding */ shiftFollowing),
/* harmony export */   shiftLines: () => (/* binding */ shiftLines),
/* harmony export */   spacesAt: () => (/* binding */ spacesAt)
/* harmony export */ });
/** The lines of a text, each with its line break. */
function linesOf(text) {
    return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}
function isBlank(text) {
    return text.trim() === '';
}
/** Moves every line but the first, which stands behind other text, to the right or the left. */
function shiftFollowing(text, by) {
    if (by === 0)
        return text;
    if (by > 0)
        return text.replace(/\n(?=[^\r\n])/g, `\n${' '.repeat(by)}`);
    return text.replace(new RegExp(`\\n {1,${-by}}`, 'g'), '\n');
}
/** Moves whole lines to the right or the left. Empty lines stay empty. */
function shiftLines(text, by) {
    return by === 0 ? text : shiftFollowing(`\n${text}`, by).slice(1);
}
/** The number of spaces at `offset`. */
function spacesAt(text, offset) {
    let end = offset;
    while (text[end] === ' ')
        end++;
    return end - offset;
}


/***/ }),

/***/ "./src/merge/markers.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MARKER_SIZE: () => (/* binding */ MARKER_SIZE),
/* harmony export */   withMarkers: () => (/* binding */ withMarkers)
/* harmony export */ });
/* harmony import */ var _hunks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/merge/hunks.ts");
/* harmony import */ var _indentation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/merge/indentation.ts");


const MARKER_SIZE = 7;
/** Puts git's markers around the lines where two texts differ. Taking one side of all gives that text back. */
function withMarkers(ours, theirs, size) {
    const lines = (0,_indentation_js__WEBPACK_IMPORTED_MODULE_0__.linesOf)(ours);
    const [open, middle, close] = [`${'<'.repeat(size)} ours\n`, `${'='.repeat(size)}\n`, `${'>'.repeat(size)} theirs\n`];
    const written = [];
    let at = 0;
    for (const { from, to, items } of (0,_hunks_js__WEBPACK_IMPORTED_MODULE_1__.hunksBetween)(lines, (0,_indentation_js__WEBPACK_IMPORTED_MODULE_0__.linesOf)(theirs))) {
        written.push(lines.slice(at, from).join(''), open, lines.slice(from, to).join(''), middle, items.join(''), close);
        at = to;
    }
    return written.join('') + lines.slice(at).join('');
}


/***/ }),

/***/ "./src/merge/merge-file.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fileConflict: () => (/* binding */ fileConflict),
  mergeByLine: () => (/* binding */ mergeByLine),
  mergeFile: () => (/* binding */ mergeFile)
});

// EXTERNAL MODULE: ./src/text/decode.ts
var decode = __webpack_require__("./src/text/decode.ts");
// EXTERNAL MODULE: ./src/yaml/files.ts
var files = __webpack_require__("./src/yaml/files.ts");
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__("node:buffer");
// EXTERNAL MODULE: ./src/merge/three.ts
var three = __webpack_require__("./src/merge/three.ts");
;// CONCATENATED MODULE: ./src/merge/abridge.ts
// Most of a large file is documents that nobody changed. They are set aside as bytes, before anything is decoded.



const STAND_IN = /^trunkguard-set-aside: (\d+)\r?\n/m;
const SHORTEST = 20_000;
/** How far a side may have moved against the base for the two to be brought into step again. */
const REACH = 200_000;
/** Undefined where nothing can be set aside. A template's action may reach into other documents, so it stays whole. */
function abridge(versions, shortest = SHORTEST) {
    const { base } = versions;
    if (base.length < shortest || (0,three.allOf)(versions).some(({ length }) => length > files.MAX_YAML_BYTES))
        return undefined;
    const lineBreak = base[base.indexOf('\n') - 1] === 13 ? '\r\n' : '\n';
    const runs = sharedRuns(versions, `\n---${lineBreak}`, shortest);
    if (runs.length === 0 || base.includes('{{') || base.includes('{%') || !(0,external_node_buffer_.isUtf8)(base))
        return undefined;
    return {
        versions: (0,three.mapThree)(versions, (bytes, name) => {
            let from = 0;
            const parts = runs.flatMap(({ starts, length }, index) => {
                const kept = bytes.subarray(from, starts[name]);
                from = starts[name] + length;
                return [kept, Buffer.from(`trunkguard-set-aside: ${index}${lineBreak}`)];
            });
            return Buffer.concat([...parts, bytes.subarray(from)]);
        }),
        restore(merged) {
            const unused = new Map(runs.map((run, index) => [String(index), run]));
            const parts = [];
            for (const [at, part] of merged.split(STAND_IN).entries()) {
                const run = at % 2 === 1 ? unused.get(part) : undefined;
                if (at % 2 === 1 && !unused.delete(part))
                    return undefined;
                parts.push(run ? base.subarray(run.starts.base, run.starts.base + run.length) : Buffer.from(part));
            }
            return unused.size === 0 ? Buffer.concat(parts) : undefined;
        },
    };
}
/** Each starts after a `marker` line and ends before one. A whole shared document stays on either side of it. */
function sharedRuns(versions, marker, shortest) {
    const { base } = versions;
    const runs = [];
    let done = { base: 0, ours: 0, theirs: 0 };
    for (let from = 0, leap = 1;;) {
        const start = base.indexOf(marker, from);
        const second = start === -1 ? -1 : base.indexOf(marker, start + 1);
        if (second === -1)
            return runs;
        const first = base.subarray(start, second + marker.length);
        const found = (0,three.mapThree)(versions, (bytes, name) => {
            const floor = Math.max(done[name], done[name] + start - done.base - REACH);
            const at = bytes.subarray(floor, floor + 2 * REACH + first.length).indexOf(first);
            return name === 'base' ? start : at === -1 ? -1 : floor + at;
        });
        const shared = (0,three.allOf)(found).includes(-1) ? 0 : sharedLength(versions, found);
        const inner = base.subarray(start, start + shared);
        const last = inner.lastIndexOf(marker, Math.max(inner.lastIndexOf(marker) - 1, 0));
        const length = last + 1 - first.length;
        if (length >= shortest) {
            runs.push({ starts: (0,three.mapThree)(found, (at) => at + first.length), length });
            done = (0,three.mapThree)(found, (at) => at + shared);
            leap = 1;
        }
        // Where most documents changed, ever longer leaps keep the search cheap.
        from = start + Math.max(shared, (leap *= 2));
    }
}
function sharedLength({ base, ours, theirs }, starts) {
    const part = (bytes, from, size) => bytes.subarray(from, from + size);
    let length = 0;
    for (let step = 1 << 16; step >= 1;) {
        const own = part(base, starts.base + length, step);
        const isShared = own.length === step &&
            own.equals(part(ours, starts.ours + length, step)) &&
            own.equals(part(theirs, starts.theirs + length, step));
        if (isShared)
            length += step;
        else
            step >>= 1;
    }
    return length;
}

// EXTERNAL MODULE: ./src/secrets/nodes.ts
var nodes = __webpack_require__("./src/secrets/nodes.ts");
// EXTERNAL MODULE: ./src/yaml/node.ts
var yaml_node = __webpack_require__("./src/yaml/node.ts");
// EXTERNAL MODULE: ./src/yaml/scalar-value.ts
var scalar_value = __webpack_require__("./src/yaml/scalar-value.ts");
;// CONCATENATED MODULE: ./src/merge/conflict.ts




/** Three versions as data to show. What is secret in one of them is masked in all. */
function showNodes(nodes, masking) {
    const masked = (0,three.allOf)(nodes).some((node) => masking.hidesWhole(node));
    return (0,three.mapThree)(nodes, (node) => node && showNode(node, masking, masked));
}
/** For a file that is secret as a whole, which only the files around it tell. A JSON patch's selectors stay readable. */
function maskConflict(conflict, hasKeys) {
    const masked = (values) => (0,three.mapThree)(values, (value) => (value === undefined ? undefined : nodes.MASK));
    const path = conflict.path.map((segment) => segment.type === 'selector'
        ? {
            ...segment,
            fields: segment.fields.map(([key, text]) => [key, /^(op|path)$/.test(key) ? text : nodes.MASK]),
        }
        : segment);
    const element = conflict.element && masked(conflict.element);
    return { ...conflict, ...(conflict.document !== '' && masked(conflict)), element, path: hasKeys ? path : [] };
}
/** An alias stays `*name`, and a number that JSON would respell stays text. */
function showNode(node, masking, masked) {
    switch (node.type) {
        case 'alias':
            return `*${node.name}`;
        case 'list':
            return node.items.map((item) => showNode(item, masking, masked));
        case 'map':
            return Object.fromEntries(node.pairs.map(({ key, value }) => [
                masking.hides(key) ? nodes.MASK : key.type === 'alias' ? `*${key.name}` : ((0,yaml_node.textOf)(key) ?? '?'),
                showNode(value, masking, masked),
            ]));
        case 'scalar': {
            if (masked)
                return nodes.MASK;
            if (masking.hides(node))
                return masking.shown(node);
            const value = (0,scalar_value.scalarValue)(node);
            return typeof value === 'number' && String(value) !== node.text ? node.text : value;
        }
    }
}

// EXTERNAL MODULE: ./src/merge/markers.ts
var markers = __webpack_require__("./src/merge/markers.ts");
// EXTERNAL MODULE: ./src/text/lines.ts
var lines = __webpack_require__("./src/text/lines.ts");
// EXTERNAL MODULE: ./src/yaml/deferred.ts
var deferred = __webpack_require__("./src/yaml/deferred.ts");
// EXTERNAL MODULE: ./src/merge/indentation.ts
var indentation = __webpack_require__("./src/merge/indentation.ts");
;// CONCATENATED MODULE: ./src/merge/entry-text.ts



function isCollection(node) {
    return node.type === 'map' || node.type === 'list';
}
function isBlockCollection(node) {
    return isCollection(node) && !node.flow;
}
function isBlockScalar(node) {
    return node.type === 'scalar' && (node.style === 'literal' || node.style === 'folded');
}
/** Cuts up an entry in block style, whose head ends at `headEnd` and whose last line ends at `end`. */
function blockEntry(place, headEnd) {
    const { text, key, value, start, end, column } = place;
    const compact = isBlockCollection(value) && value.start < (0,lines.nextLineStart)(text, headEnd) && headEnd > start;
    const head = text.slice(start, headEnd);
    if (compact) {
        const below = ' '.repeat(value.start - (0,lines.lineStart)(text, value.start)) + text.slice(value.start, end);
        return { text, key, value, start, end, column, head, front: '', comment: '\n', below, compact };
    }
    const frontEnd = frontEndOf(text, value, headEnd);
    const lineEnd = Math.min((0,lines.nextLineStart)(text, frontEnd), end);
    const [front, comment, below] = [
        text.slice(headEnd, frontEnd),
        text.slice(frontEnd, lineEnd),
        text.slice(lineEnd, end),
    ];
    return { text, key, value, start, end, column, head, front, comment, below, compact };
}
function frontEndOf(text, value, headEnd) {
    if (isBlockScalar(value))
        return value.start + 1 + text.slice(value.start + 1, value.start + 3).search(/[^-+\d]|$/);
    if (!isBlockCollection(value))
        return Math.max(value.end, headEnd);
    const properties = /^[&!]\S*(\s+[&!]\S*)?/.exec(text.slice(value.propsStart, value.start));
    return properties ? value.propsStart + properties[0].length : headEnd;
}
/** A document as an entry. Around a block collection, markers and directives count as its comment lines. */
function rootEntry(text, { start, end }, value) {
    const place = { text, key: undefined, value, start, end, column: 0 };
    if (!isBlockCollection(value))
        return blockEntry(place, value.propsStart);
    return { ...place, head: '', front: '', comment: '', below: text.slice(start, end), compact: false };
}
/** An entry's parts, re-indented to stand at `column`. */
function partsAt({ head, front, comment, below, compact, column: from }, column) {
    const by = column - from;
    return {
        head: (0,indentation.shiftFollowing)(head, by),
        front: (0,indentation.shiftFollowing)(front, by),
        comment,
        below: (0,indentation.shiftLines)(below, by),
        compact,
    };
}
function sameParts(a, b) {
    if (!a || !b)
        return a === b;
    return (a.head === b.head &&
        a.front === b.front &&
        a.comment === b.comment &&
        a.below === b.below &&
        a.compact === b.compact);
}
/** The lines of an entry in block style. */
function writeBlockEntry({ head, front, comment, below, compact }, column) {
    const opening = ' '.repeat(column) + head;
    if (!compact || front !== '' || !(0,indentation.isBlank)(comment))
        return opening + front + comment + below;
    // Comments cannot stand between the dash and what follows it, so they go above.
    const first = below.search(/^ *[^\s#]/m);
    const above = (0,indentation.linesOf)(below.slice(0, first)).map((line) => (0,indentation.isBlank)(line) ? line : ' '.repeat(column) + line.trimStart());
    return above.join('') + opening + below.slice(first + column + 1);
}
/** The comments written in an entry, at any depth. */
function commentsIn({ text, key, value, start, end, comment }) {
    const comments = (0,indentation.isBlank)(comment) ? [] : [comment.trim()];
    let at = start;
    const scanTo = (offset) => {
        for (const [found] of text.slice(at, offset).matchAll(/(?<!\S)#.*/g))
            comments.push(found.trim());
    };
    const passScalar = (node) => {
        if (node.type !== 'scalar')
            return;
        scanTo(isBlockScalar(node) ? (0,lines.nextLineStart)(text, node.start) : node.start);
        at = node.end;
    };
    for (const node of key ? [key, value] : [value])
        (0,deferred.walkBuilt)(node, passScalar, (part) => part.includes('#'));
    scanTo(end);
    return comments;
}

// EXTERNAL MODULE: ./src/kubernetes/resource-id.ts
var resource_id = __webpack_require__("./src/kubernetes/resource-id.ts");
// EXTERNAL MODULE: ./src/secrets/masking.ts
var secrets_masking = __webpack_require__("./src/secrets/masking.ts");
// EXTERNAL MODULE: ./src/yaml/field-path.ts
var field_path = __webpack_require__("./src/yaml/field-path.ts");
;// CONCATENATED MODULE: ./src/merge/location.ts






/** Where in a file the merge stands, and so where a conflict is reported. */
class Location {
    run;
    document;
    path;
    offset;
    list;
    constructor(run, document, path, 
    /** The offset in our version. */
    offset, 
    /** Set at a scalar element, which no path can name: its conflicts are reported at this list. */
    list) {
        this.run = run;
        this.document = document;
        this.path = path;
        this.offset = offset;
        this.list = list;
    }
    /** `fallback` names a document that has no kind. */
    static ofDocument(run, roots, fallback, offset) {
        let made;
        const masking = () => (made ??= new secrets_masking.Masking((0,three.allOf)(roots)));
        const document = { name: fallback, resource: undefined, roots: (0,three.allOf)(roots), masking };
        return new Location(run, document, [], offset).inResource(roots, offset);
    }
    get file() {
        return this.run.file;
    }
    get kind() {
        return this.document.resource?.kind;
    }
    get relaxed() {
        return this.run.rules.modeAt(this) === 'relaxed';
    }
    at(segment, offset = this.offset) {
        return new Location(this.run, this.document, this.path.concat(segment), offset);
    }
    inResource({ base, ours, theirs }, offset = this.offset) {
        const resource = (0,resource_id.resourceId)(base) ?? (0,resource_id.resourceId)(ours) ?? (0,resource_id.resourceId)(theirs);
        const name = resource ? (0,resource_id.describeResource)(resource) : this.document.name;
        return new Location(this.run, { ...this.document, name, resource }, [], offset);
    }
    inScalarOf(nodes, offset = this.offset) {
        return new Location(this.run, this.document, this.path, offset, nodes);
    }
    /** Records a conflict between nodes, and gives the side whose text stands in. */
    conflict(reason, nodes) {
        // What takes the place of a removed document is a document of its own, with its own secrets.
        const isForeign = reason === 'replaced' && this.path.length === 0;
        const masking = isForeign ? new secrets_masking.Masking([...this.document.roots, ...(0,three.allOf)(nodes)]) : this.document.masking();
        const show = (shown) => showNodes(shown, masking);
        return this.record(reason, () => (this.list ? { ...show(this.list), element: show(nodes) } : show(nodes)));
    }
    /** In a file with secrets, a comment may well be a former value. */
    commentConflict(comments) {
        const show = (lines) => this.run.mayHoldSecrets() ? nodes.MASK : (0,secrets_masking.withoutCredentials)(lines.map((line) => line.trim()).join('\n'));
        return this.record('comment', () => (0,three.mapThree)(comments, (lines) => (lines.length === 0 ? undefined : show(lines))));
    }
    record(reason, show) {
        const { run, path } = this;
        const { name, resource } = this.document;
        const place = JSON.stringify([name, resource?.group, (0,field_path.formatFieldPath)(path)]);
        const line = () => run.ourLines.lineAt(this.offset);
        return run.record(place, reason, () => ({ reason, document: name, resource, path, line: line(), ...show() }));
    }
}

// EXTERNAL MODULE: ./src/kubernetes/lists/identity.ts
var identity = __webpack_require__("./src/kubernetes/lists/identity.ts");
// EXTERNAL MODULE: ./src/text/multimap.ts
var multimap = __webpack_require__("./src/text/multimap.ts");
// EXTERNAL MODULE: ./src/merge/hunks.ts
var merge_hunks = __webpack_require__("./src/merge/hunks.ts");
;// CONCATENATED MODULE: ./src/merge/match.ts



/** Past this many pairs, elements that changed together are not compared with each other. */
const MOST_COMPARISONS = 2500;
/**
 * Numbers entries so that one entry has one number in every version: its index in the base, or a higher one if it is
 * new. Entries that share a key are told apart by value, then by position and similarity.
 */
function matchEntries(versions, values) {
    const groups = (0,three.mapThree)(versions, (entries) => (0,multimap.groupBy)(entries.map(({ identity, value }, index) => ({ identity, value, index })), ({ identity }) => identity.key));
    const added = new Map();
    return (0,three.mapThree)(versions, (entries, name) => {
        const numbers = entries.map((_, index) => index);
        if (name === 'base')
            return numbers;
        for (const [key, group] of groups[name]) {
            const known = groups.base.get(key) ?? [];
            const repeatable = group[0]?.identity.repeatable;
            const isUnique = known.length === 1 && group.length === 1 && !repeatable;
            const origins = isUnique ? [0] : alignByPosition(known, group, values);
            const counts = new Map();
            group.forEach(({ index, value }, position) => {
                const origin = origins[position];
                const inBase = origin === undefined ? undefined : known[origin];
                if (inBase)
                    return void (numbers[index] = inBase.index);
                const content = repeatable && value ? values.of(value) : 0;
                counts.set(content, (counts.get(content) ?? 0) + 1);
                const label = `${content} ${counts.get(content)} ${key}`;
                added.set(label, (numbers[index] = added.get(label) ?? versions.base.length + added.size));
            });
        }
        return numbers;
    });
}
/** For each changed element, the index of the one in `base` that it comes from. */
function alignByPosition(base, changed, values) {
    if (base.length === 0)
        return [];
    const idOf = ({ value }) => (value ? values.of(value) : 0);
    const [before, after] = [base.map(idOf), changed.map(idOf)];
    const hunks = (0,merge_hunks.hunksBetween)(before, after);
    const origins = [];
    const removed = new Map();
    let next = 0;
    for (const { from, to, items } of [...hunks, { from: base.length, to: base.length, items: [] }]) {
        for (; next < from; next++)
            origins.push(next);
        for (; next < to; next++)
            (0,multimap.append)(removed, before[next], next);
        origins.length += items.length;
    }
    // An element that left one place and came to another has moved.
    after.forEach((value, index) => (origins[index] ??= removed.get(value)?.shift()));
    const taken = new Set(origins);
    for (const { from, to, at, items } of hunks) {
        const gone = range(from, to).filter((index) => !taken.has(index));
        const come = range(at, at + items.length).filter((index) => origins[index] === undefined);
        const score = (origin, index) => similarity(base[origin]?.value, changed[index]?.value, values);
        for (const [origin, index] of pairBySimilarity(gone, come, score))
            if (index !== undefined)
                origins[index] = origin;
    }
    return origins;
}
/** Pairs removed with added elements by similarity. Where that is unclear, and their numbers agree, pairs them in order. */
function pairBySimilarity(gone, come, score) {
    const scored = gone.length * come.length > MOST_COMPARISONS ? [] : gone;
    const table = scored.map((origin) => ({ origin, scores: come.map((index) => score(origin, index)) }));
    const alike = table.flatMap(({ origin, scores }, position) => {
        const top = Math.max(...scores);
        const best = scores.indexOf(top);
        const rivals = [...scores, ...table.map((other) => other.scores[best] ?? 0)].filter((rival) => rival >= top);
        return top >= 0.5 && rivals.length === 2 ? { origin, position, best } : [];
    });
    const inOrder = gone.length === come.length && alike.every(({ position, best }) => position === best);
    return new Map(inOrder ? gone.map((origin, at) => [origin, come[at]]) : alike.map(({ origin, best }) => [origin, come[best]]));
}
/** The share of fields, from 0 to 1, that two nodes have in common. */
function similarity(a, b, values) {
    if (!a || !b)
        return 0;
    if (values.of(a) === values.of(b))
        return 1;
    if (a.type !== 'map' || b.type !== 'map')
        return 0;
    const fields = new Map(a.pairs.map(({ key, value }) => [values.key(key), value]));
    const shared = b.pairs.reduce((sum, { key, value }) => sum + similarity(fields.get(values.key(key)), value, values), 0);
    return (2 * shared) / (a.pairs.length + b.pairs.length || 1);
}
function range(from, to) {
    return Array.from({ length: to - from }, (_, offset) => from + offset);
}

;// CONCATENATED MODULE: ./src/merge/match-documents.ts




const TEMPLATE_ACTION = /(?:^|[\n:-])[ \t]*\{[{%]/;
/**
 * Numbers documents as `matchEntries` does entries. Those that stand once and unchanged in every version are known by
 * their text and never parsed, which is where the speed on large files comes from.
 */
function matchDocuments(versions, values) {
    const tallies = tallyBodies(versions);
    const isUntouched = (tally) => tally?.base === 1 && tally.ours === 1 && tally.theirs === 1;
    // A template's action may reach into other documents.
    if (/\{[{%]/.test(versions.base[0]?.text ?? '')) {
        for (const document of versions.base)
            if (TEMPLATE_ACTION.test(document.body))
                document.parse();
    }
    const touched = (0,three.mapThree)(versions, (documents, name) => documents.filter(({ index }) => !isUntouched(tallies[name][index])));
    // A file's only document is the same one even if it gains or loses a kind, as long as no name says otherwise.
    const ids = (0,three.allOf)(versions).every(({ length }) => length <= 1)
        ? (0,three.allOf)(touched)
            .flat()
            .map(({ value }) => (0,resource_id.resourceId)(value))
        : [];
    const lone = ids.some((id) => id?.name === undefined) && new Set(ids.flatMap((id) => id?.kind ?? [])).size <= 1;
    const identify = ({ value }) => lone ? { key: '' } : ((0,identity.byResource)(value) ?? { key: value ? 'unnamed' : 'empty', repeatable: value !== undefined });
    const matched = matchEntries((0,three.mapThree)(touched, (documents) => documents.map((document) => ({ identity: identify(document), value: document.value }))), values);
    return (0,three.mapThree)(tallies, (all, name) => {
        const numbers = all.map(({ index }) => index);
        matched[name].forEach((number, position) => {
            const document = touched[name][position];
            if (document)
                numbers[document.index] = touched.base[number]?.index ?? versions.base.length + number;
        });
        return numbers;
    });
}
/** Each document is first compared with the base's next one, which it mostly is, as that costs less than hashing it. */
function tallyBodies(versions) {
    const byBody = new Map();
    const inBase = [];
    return (0,three.mapThree)(versions, (documents, name) => {
        let next = 0;
        return documents.map(({ body }, index) => {
            let tally = (name !== 'base' && versions.base[next]?.body === body && inBase[next]) || byBody.get(body);
            if (!tally)
                byBody.set(body, (tally = { base: 0, ours: 0, theirs: 0, index }));
            if (name === 'base')
                inBase.push(tally);
            next = (tally.base === 1 ? tally.index : next) + 1;
            tally[name]++;
            return tally;
        });
    });
}

// EXTERNAL MODULE: ./src/kubernetes/lists/identify.ts
var identify = __webpack_require__("./src/kubernetes/lists/identify.ts");
// EXTERNAL MODULE: ./src/yaml/parse.ts + 4 modules
var parse = __webpack_require__("./src/yaml/parse.ts");
;// CONCATENATED MODULE: ./src/merge/block-layout.ts



function entrySpans(node) {
    if (node.type === 'map') {
        return node.pairs.map(({ key, value, start, colon }) => ({
            key,
            value,
            start,
            headEnd: colon === undefined ? key.end : colon + 1,
        }));
    }
    return node.items.map((value, index) => {
        const dash = node.dashes[index];
        return {
            key: undefined,
            value,
            start: dash ?? value.propsStart,
            headEnd: dash === undefined ? value.propsStart : dash + 1,
        };
    });
}
/** Lays out the block collection that is `parent`'s value. A comment indented under an entry belongs to that entry. */
function blockLayout(parent, node) {
    const { text } = parent;
    const column = node.start - (0,lines.lineStart)(text, node.start);
    const spans = entrySpans(node);
    const [entries, gaps] = [[], []];
    let at = parent.end - parent.below.length;
    spans.forEach(({ key, value, start, headEnd }, index) => {
        const next = spans[index + 1];
        const limit = next ? (0,lines.lineStart)(text, next.start) : parent.end;
        const end = endOfEntry(text, Math.max(value.end, headEnd), column, limit);
        gaps.push((0,indentation.linesOf)(text.slice(at, (0,lines.lineStart)(text, start))));
        entries.push(blockEntry({ text, key, value, start, end, column }, headEnd));
        at = end;
    });
    gaps.push((0,indentation.linesOf)(text.slice(at, parent.end)));
    return { entries, gaps, column };
}
function endOfEntry(text, contentEnd, column, limit) {
    let end = (0,lines.nextLineStart)(text, contentEnd - 1);
    for (let at = end; at < limit; at = (0,lines.nextLineStart)(text, at)) {
        const indent = (0,indentation.spacesAt)(text, at);
        if (text[at + indent] === '\n' || text[at + indent] === '\r')
            continue;
        if (indent <= column)
            break;
        end = (0,lines.nextLineStart)(text, at);
    }
    return end;
}

;// CONCATENATED MODULE: ./src/merge/flow-layout.ts


function splitGap(gap) {
    const bare = gap.replace(/#.*|[ \t]*,/g, (found) => (found.startsWith('#') ? found : ''));
    const [first, last] = [bare.indexOf('\n') + 1, bare.lastIndexOf('\n') + 1];
    return {
        comment: bare.slice(0, first),
        lines: (0,indentation.linesOf)(bare.slice(first, last)),
        space: bare.slice(last),
        comma: bare !== gap,
    };
}
/** Lays out the flow collection that is `parent`'s value. A list's elements get a dash, so that a block can take them. */
function flowLayout(parent, node) {
    const { text } = parent;
    const spans = entrySpans(node);
    const gapBefore = (index, from) => splitGap(text.slice(from, spans[index]?.start ?? node.end - 1));
    const members = spans.map((span, index) => {
        const end = Math.max(span.value.end, span.headEnd);
        return { span, end, gap: gapBefore(index + 1, end) };
    });
    const first = gapBefore(0, node.start + 1);
    const gaps = [first, ...members.map(({ gap }) => gap)];
    const last = gaps.at(-1) ?? first;
    const indent = gaps.slice(0, -1).find(({ comment }) => comment !== '')?.space ?? ' '.repeat(parent.column + 2);
    const entries = members.map(({ span, end, gap }) => {
        const { key, value, start, headEnd } = span;
        const [head, front] = key
            ? [text.slice(start, headEnd), text.slice(headEnd, end)]
            : ['-', ` ${text.slice(start, end)}`];
        const { comment } = gap;
        return { text, key, value, start, end, column: indent.length, head, front, comment, below: '', compact: false };
    });
    const broken = gaps.filter(({ comment }) => comment !== '').length;
    const style = {
        breaks: broken === 0 ? 'none' : broken === gaps.length ? 'all' : 'some',
        opening: parent.front.slice(0, parent.front.length - (node.end - node.start) + 1) + first.comment,
        indent: (0,indentation.shiftLines)(indent, -parent.column),
        padding: first.comment === '' ? first.space : '',
        separator: gaps.slice(1, -1).find(({ comment }) => comment === '')?.space ?? ' ',
        lastComma: last.comma,
        closing: (last.comment === '' ? last.space : (0,indentation.shiftLines)(last.space, -parent.column)) + text[node.end - 1],
    };
    return { entries, gaps: gaps.map(({ lines }) => lines), column: indent.length, style };
}
/** A flow collection's entries, fit to stand in a block, with the comments below its closing bracket. */
function asBlockLayout({ entries, gaps, column }, parent) {
    return {
        entries: entries.map(asBlockEntry),
        gaps: gaps.with(-1, [...(gaps.at(-1) ?? []), ...(0,indentation.linesOf)(parent.below)]),
        column,
    };
}
function asBlockEntry(entry) {
    const head = entry.key && !entry.head.endsWith(':') ? `${entry.head}:` : entry.head;
    return { ...entry, head, front: entry.front.replace(/^(?=\S)/, ' '), comment: entry.comment || '\n' };
}
/** Writes entries and whole lines between brackets, for a parent that stands at `column`. */
function writeFlow(pieces, style, isList, column) {
    if (pieces.length === 0 && !style.opening.includes('#'))
        return style.opening.trimEnd() + style.closing.trimStart();
    const margin = ' '.repeat(column);
    const last = pieces.findLastIndex((piece) => typeof piece !== 'string');
    const written = [style.opening];
    const atLineStart = () => written.at(-1)?.endsWith('\n') ?? false;
    pieces.forEach((piece, index) => {
        if (typeof piece === 'string') {
            if (atLineStart() || !(0,indentation.isBlank)(piece))
                written.push(atLineStart() ? piece : `\n${piece}`);
            return;
        }
        const space = atLineStart() ? margin + style.indent : written.length === 1 ? style.padding : style.separator;
        const comma = index < last || style.lastComma ? ',' : '';
        const fitted = {
            all: piece.comment || '\n',
            none: (0,indentation.isBlank)(piece.comment) ? '' : piece.comment,
            some: piece.comment,
        };
        written.push(space + (isList ? piece.front.slice(1) : piece.head + piece.front) + comma + fitted[style.breaks]);
    });
    const closing = atLineStart() ? margin + style.closing : style.closing;
    return written.join('') + closing;
}

// EXTERNAL MODULE: ./src/kubernetes/lists/known-keys.ts
var known_keys = __webpack_require__("./src/kubernetes/lists/known-keys.ts");
;// CONCATENATED MODULE: ./src/merge/ambiguities.ts





/** Whether the elements that both sides added stand in a different order on each. */
function addedInTwoOrders({ base, ours, theirs }) {
    const shared = (own, other) => own.filter((number) => number >= base.length && other.has(number));
    return !(0,three.sameItems)(shared(ours, new Set(theirs)), shared(theirs, new Set(ours)));
}
/**
 * Finds a duplicate key whose entries both sides changed, where a side also changed how many there are, and gives its
 * last entries. Merging could hide one side's change behind the other's, or remove the entry that each side kept.
 */
function ambiguousDuplicateKey(versions, values) {
    const groups = (0,three.mapThree)(versions, (entries) => (0,multimap.groupBy)(entries.filter(({ identity }) => !identity.repeatable), ({ identity }) => identity.key));
    for (const key of groups.ours.keys()) {
        const { base = [], ours = [], theirs = [] } = (0,three.mapThree)(groups, (byKey) => byKey.get(key));
        const [most, least] = [Math.max(ours.length, theirs.length), Math.min(ours.length, theirs.length)];
        if (least === 0 || Math.max(base.length, most) < 2 || most === base.length)
            continue;
        const group = { base, ours, theirs };
        const contents = (0,three.mapThree)(group, (entries) => entries.map(({ value }) => value && values.of(value)));
        const last = (0,three.mapThree)(group, (entries) => entries.at(-1));
        const first = last.base ?? last.ours;
        if (first && !(0,three.winner)(contents, three.sameItems))
            return { ...last, first };
    }
    return undefined;
}
/** Whether a merged list repeats what neither side does: a whole element without a key, or a unique field. */
function makesDuplicate(merged, versions, keyed, { path, run }) {
    const field = keyed ? known_keys.UNIQUE_FIELDS.get((0,field_path.lastKey)(path)) : undefined;
    if (keyed && !field)
        return false;
    const label = (entry) => field ? (0,yaml_node.textOf)((0,yaml_node.valueAt)(entry?.value, field)) : entry?.value && run.values.of(entry.value);
    const labels = merged.map(({ row, value }) => (keyed ? label(row[(0,three.winner)((0,three.mapThree)(row, label)) ?? 'ours']) : value));
    const { ours, theirs } = (0,three.mapThree)(versions, (entries) => tally(entries.map(label)));
    return [...tally(labels)].some(([item, times]) => item !== undefined && times > Math.max(1, ours.get(item) ?? 0, theirs.get(item) ?? 0));
}
function tally(items) {
    const counts = new Map();
    for (const item of items)
        counts.set(item, (counts.get(item) ?? 0) + 1);
    return counts;
}

;// CONCATENATED MODULE: ./src/merge/merge-sections.ts



const isEntry = (token) => typeof token === 'number';
const isComment = (token) => typeof token === 'string' && !(0,indentation.isBlank)(token);
/** A comment without the spacing around its `#`, which formatters change. */
const wordingOf = (comment) => comment.trim().replace(/^#\s*/, '#');
/** Splits tokens after their last entry. */
function splitTrailing(tokens) {
    const end = tokens.findLastIndex(isEntry) + 1;
    return [tokens.slice(0, end), tokens.slice(end)];
}
/** Merges section by section. A section is what stands between two entries that all versions share. */
class SectionMerger {
    present;
    prefer;
    commentConflicts = [];
    merged = [];
    /** Their comments above an entry that both sides added in different places. They move to where ours has it. */
    movedComments = new Map();
    constructor(present, prefer) {
        this.present = present;
        this.prefer = prefer;
    }
    add(section, next) {
        const { base } = section;
        let at = 0;
        for (const group of (0,three.allOf)(section).some((tokens) => tokens.length > 0) ? (0,merge_hunks.overlappingHunks)(section) : []) {
            const [from, to] = [group[0].from, group.reduce((end, hunk) => Math.max(end, hunk.to), 0)];
            this.merged.push(base.slice(at, from), base.slice(from, to).filter(isEntry));
            this.merged.push(this.resolve(group, base, entryFrom(base, from) ?? next));
            at = to;
        }
        this.merged.push(base.slice(at), next === undefined ? [] : [next]);
    }
    finish() {
        const seen = new Set();
        return this.merged.flat().flatMap((token) => {
            if (!isEntry(token))
                return token;
            return seen.has(token) || !seen.add(token) ? [] : [...(this.movedComments.get(token) ?? []), token];
        });
    }
    resolve(group, base, above) {
        const ourHunks = group.filter(({ side }) => side === 'ours');
        const theirHunks = group.filter(({ side }) => side === 'theirs');
        const ours = ourHunks.flatMap(({ items }) => items);
        const theirs = this.withoutOursElsewhere(theirHunks.flatMap(({ items }) => items), new Set(ours));
        const removed = (hunks) => hunks.flatMap(({ from, to }) => base.slice(from, to).filter(isComment));
        const removedByUs = new Set(removed(ourHunks));
        const comments = {
            base: removed(theirHunks).filter((comment) => removedByUs.has(comment)),
            ours: ours.filter(isComment),
            theirs: theirs.filter(isComment),
        };
        // Where one side only removes a comment, the other may still bring new entries with comments of their own.
        const reworded = (comments.ours.length > 0 && comments.theirs.length > 0) ||
            [ours, theirs].some((tokens) => splitTrailing(tokens)[1].some(isComment));
        if (comments.base.length === 0 || !reworded || sameComments(comments.ours, comments.theirs)) {
            return this.combine(ours, theirs);
        }
        const respaced = three.SIDES.find((side) => onlyRespaced(comments.base, comments[side]));
        if (!respaced)
            this.commentConflicts.push({ above, comments });
        return (respaced ? (0,three.otherSide)(respaced) : this.prefer) === 'ours'
            ? this.combine(ours, theirs.filter(isEntry))
            : this.combine(ours.filter(isEntry), theirs);
    }
    /** An entry that both sides added in different places stands where ours does. */
    withoutOursElsewhere(theirs, here) {
        const kept = [];
        for (const token of theirs) {
            if (!isEntry(token) || here.has(token) || !this.present.ours.has(token))
                kept.push(token);
            else {
                const lines = kept.splice(kept.findLastIndex(isEntry) + 1);
                this.movedComments.set(token, lines.filter(isComment).filter((comment) => !this.present.ours.has(comment)));
            }
        }
        return kept;
    }
    /** Both sides' additions at one place: ours first, and what both added once. */
    combine(ours, theirs) {
        const positions = new Map(theirs.map((token, index) => [token, index]));
        const parts = [];
        let [ourStart, theirStart] = [0, 0];
        ours.forEach((token, index) => {
            const found = isEntry(token) ? (positions.get(token) ?? -1) : -1;
            if (!isEntry(token) || found < theirStart)
                return;
            parts.push(this.join(ours.slice(ourStart, index), theirs.slice(theirStart, found), token), [token]);
            [ourStart, theirStart] = [index + 1, found + 1];
        });
        return [...parts, this.join(ours.slice(ourStart), theirs.slice(theirStart), undefined)].flat();
    }
    join(ours, theirs, sharedNext) {
        let common = 0;
        while (common < ours.length && !isEntry(ours[common]) && ours[common] === theirs[common])
            common++;
        // A heading that both wrote stands once, but each entry keeps its own blank line.
        const heading = ours.slice(0, common).some(isComment) ? ours.slice(0, common) : [];
        const [ourEntries, ourLines] = splitTrailing(ours.slice(heading.length));
        const [theirEntries, theirLines] = splitTrailing(theirs.slice(heading.length));
        const [ourComments, theirComments] = [ourLines.filter(isComment), theirLines.filter(isComment)];
        const separates = ourEntries.length > 0 && theirEntries.length > 0 && !isComment(ourLines.at(-1));
        if (separates)
            return [heading, ourEntries, ourLines, theirEntries, theirLines].flat();
        let lines = [...ourLines, ...theirLines];
        if (theirComments.length === 0 && ourLines.length > 0)
            lines = ourLines;
        else if (ourComments.length === 0 || sameComments(ourComments, theirComments))
            lines = theirLines;
        else if (sharedNext !== undefined) {
            this.commentConflicts.push({
                above: sharedNext,
                comments: { base: [], ours: ourComments, theirs: theirComments },
            });
            lines = this.prefer === 'ours' ? ourLines : theirLines;
        }
        return [heading, ourEntries, theirEntries, lines].flat();
    }
}
function entryFrom(tokens, start) {
    for (let index = start; index < tokens.length; index++) {
        const token = tokens[index];
        if (isEntry(token))
            return token;
    }
    return undefined;
}
function onlyRespaced(base, changed) {
    return sameComments(base, changed) && changed.every((comment, index) => comment !== base[index]);
}
function sameComments(a, b) {
    return (0,three.sameItems)(a.map(wordingOf), b.map(wordingOf));
}

;// CONCATENATED MODULE: ./src/merge/merge-order.ts


/**
 * Merges the order of entries and the lines between them. The entries that all versions share are fixed points, and
 * each section between two of them merges by itself, so an insertion stays beside its neighbour.
 */
function mergeOrder(versions, prefer) {
    const present = (0,three.mapThree)(versions, (tokens) => new Set(tokens));
    const isShared = (token) => isEntry(token) && (0,three.allOf)(present).every((set) => set.has(token));
    const orders = (0,three.mapThree)(versions, (tokens) => tokens.filter(isShared));
    const leader = (0,three.winner)(orders, three.sameItems);
    const order = orders[leader ?? prefer];
    const sections = (0,three.mapThree)(versions, (tokens, name) => splitAt((0,three.sameItems)(orders[name], order) ? tokens : rearrange(tokens, order, isShared), isShared));
    const merger = new SectionMerger(present, prefer);
    for (let index = 0; index <= order.length; index++) {
        merger.add((0,three.mapThree)(sections, (all) => all[index] ?? []), order[index]);
    }
    return {
        tokens: merger.finish(),
        reorderedTwice: leader === undefined,
        commentConflicts: merger.commentConflicts,
        annotated: annotatedDeletions(versions, present),
    };
}
/** A new comment on an entry that the other side deleted would end up describing the next one. */
function annotatedDeletions(versions, present) {
    const above = new Map(versions.base.map((token, index) => [token, versions.base[index - 1]]));
    const entries = three.SIDES.flatMap((side) => versions[side].filter((token, index) => {
        const [line, before, other] = [versions[side][index - 1], above.get(token), present[(0,three.otherSide)(side)]];
        if (!isEntry(token) || !present.base.has(token) || other.has(token))
            return false;
        if (!isComment(line) || present.base.has(line) || other.has(line))
            return false;
        // If the other side kept the old comment, it is a section heading, and rewording it is no conflict.
        return !(isComment(before) && other.has(before) && !present[side].has(before));
    }));
    return new Set(entries);
}
function splitAt(tokens, isFixed) {
    const sections = [[]];
    for (const token of tokens) {
        if (isFixed(token))
            sections.push([]);
        else
            sections.at(-1)?.push(token);
    }
    return sections;
}
/** Each shared entry moves with the lines above it and with the other entries that follow it. */
function rearrange(tokens, order, isShared) {
    const start = [];
    const groups = new Map();
    let [group, lines] = [start, []];
    for (const token of tokens) {
        lines.push(token);
        if (!isEntry(token))
            continue;
        if (isShared(token))
            groups.set(token, (group = []));
        for (const line of lines)
            group.push(line);
        lines = [];
    }
    return [start, ...order.map((entry) => groups.get(entry) ?? []), lines].flat();
}

// EXTERNAL MODULE: ./src/kubernetes/lists/sets.ts
var sets = __webpack_require__("./src/kubernetes/lists/sets.ts");
;// CONCATENATED MODULE: ./src/merge/overlaps.ts




/**
 * Whether a list without a key is a set whose changes merge wherever they stand. They do not if both sides removed an
 * element, as what they added may replace it, or if each started the list with elements that the other lacks.
 */
function mergesAsSet(numbers, location) {
    if (!(0,sets.isSet)(location) || location.run.rules.keyAt(location))
        return false;
    const [ours, theirs] = [new Set(numbers.ours), new Set(numbers.theirs)];
    if (numbers.base.length > 0)
        return numbers.base.every((number) => ours.has(number) || theirs.has(number));
    return new Set([...ours, ...theirs]).size === Math.max(ours.size, theirs.size);
}
/**
 * Whether, in a list without a key, both sides put different elements in one place, or one element in two places.
 * Deletions may overlap, and one side may insert more around what both inserted.
 */
function overlaps(numbers, elements) {
    // A new list is one value, and a further word may change what a flag means.
    const mayExtend = numbers.base.length > 0 && !(0,three.allOf)(elements).some((all) => all.some(({ value }) => (0,yaml_node.textOf)(value)?.startsWith('-')));
    const agreed = (0,merge_hunks.overlappingHunks)(numbers).map((group) => agreedItems(group, mayExtend));
    const inserted = agreed.flatMap((items) => items ?? []);
    return agreed.includes(undefined) || new Set(inserted).size < inserted.length;
}
/** What stands in one place once both sides' changes to it are made. Undefined if they disagree. */
function agreedItems(group, mayExtend) {
    const { items: most } = group.reduce((a, b) => (b.items.length > a.items.length ? b : a));
    // Where elements were replaced, the shorter side may have deleted what the longer one edited.
    const extended = mayExtend && group.every(({ from, to }) => from === to);
    const agrees = (items) => {
        const own = new Set(items);
        return (0,three.sameItems)(items, extended ? most.filter((item) => own.has(item)) : most);
    };
    return group.every(({ items }) => agrees(items)) ? most : undefined;
}

;// CONCATENATED MODULE: ./src/merge/rows.ts


function rowsOf(versions, numbers) {
    const rows = new Map();
    for (const name of ['base', ...three.SIDES]) {
        numbers[name].forEach((number, index) => {
            const entry = versions[name][index];
            if (!entry)
                return;
            const row = rows.get(number) ?? { base: undefined, ours: undefined, theirs: undefined, first: entry };
            row[name] = entry;
            rows.set(number, row);
        });
    }
    return rows;
}
function nodesOf(row) {
    return (0,three.mapThree)(row, (version) => version?.value);
}
/**
 * Resolves what both sides removed. Where both added the same thing like it, that is one rename, and the removed
 * one becomes its base. Where each added something else, that conflicts, and only the preferred side's addition stays.
 */
function resolveReplacements(rows, values, locationOf) {
    const having = (test) => [...rows].filter(([, row]) => test(row));
    // Asking a document for its value parses it, so that comes last.
    const removed = new Set(having(({ base, ours, theirs }) => !ours && !theirs && base?.value).map(([, row]) => row));
    if (removed.size === 0)
        return;
    const addedByBoth = having(({ base, ours, theirs }) => !base && ours && theirs);
    for (const [number, row] of addedByBoth.length * removed.size > MOST_COMPARISONS ? [] : addedByBoth) {
        const score = ({ first }) => Math.max(...three.SIDES.map((side) => similarity(first.value, row[side]?.value, values)));
        const [origin] = [...removed].sort((a, b) => score(b) - score(a));
        if (origin === undefined || score(origin) === 0)
            continue;
        rows.set(number, { ...row, base: origin.first, first: origin.first });
        removed.delete(origin);
    }
    const addedBy = (side) => having((row) => !row.base && row[side]?.value && !row[(0,three.otherSide)(side)]);
    const added = [addedBy('ours'), addedBy('theirs')];
    for (const [index, row] of [...removed].entries()) {
        const [ours, theirs] = added.map((all) => all[index] ?? all.at(-1));
        if (!ours || !theirs)
            return;
        const nodes = nodesOf({ base: row.first, ours: ours[1].first, theirs: theirs[1].first });
        const [dropped] = locationOf(row).conflict('replaced', nodes) === 'ours' ? theirs : ours;
        rows.delete(dropped);
    }
}

;// CONCATENATED MODULE: ./src/merge/merge-members.ts









const UNKEYED = { key: '', repeatable: true };
/** The merged entries of a map or a list, and the lines between them. Undefined when it conflicts as a whole. */
function mergeMembers(parents, layouts, column, location) {
    const { values, prefer } = location.run;
    const nodes = nodesOf(parents);
    const isList = parents.ours.value.type === 'list';
    const identities = merge_members_identify(layouts, isList, location);
    const bothChanged = isList && !(0,three.winner)((0,three.mapThree)(nodes, (node) => node && values.content(node)));
    if (bothChanged && !identities && ((0,identify.isCommandLine)(location.path) || !location.relaxed)) {
        return void location.conflict((0,identify.isCommandLine)(location.path) ? 'command-line' : 'unkeyed', nodes);
    }
    const members = (0,three.mapThree)(layouts, ({ entries }, name) => entries.map((entry, index) => ({ ...entry, index, identity: identities?.[name][index] ?? UNKEYED })));
    const numbers = matchEntries(members, values);
    const asSet = bothChanged && !identities && mergesAsSet(numbers, location);
    if (bothChanged && !identities && !asSet && overlaps(numbers, members))
        return void location.conflict('overlapping', nodes);
    const rows = rowsOf(members, numbers);
    const locationOf = (row) => row ? memberLocation(row, nodes, location) : location;
    const repeated = identities && ambiguousDuplicateKey(members, values);
    if (repeated)
        return void locationOf(repeated).conflict('repeated', nodesOf(repeated));
    if (isList && identities)
        resolveReplacements(rows, values, locationOf);
    const order = mergeOrder((0,three.mapThree)(layouts, ({ gaps }, name) => tokensOf(gaps, numbers[name])), prefer);
    if (isList && !asSet && (order.reorderedTwice || addedInTwoOrders(numbers)))
        return void location.conflict('reordered', nodes);
    for (const { above, comments } of order.commentConflicts)
        locationOf(above === undefined ? undefined : rows.get(above)).commentConflict(comments);
    const confirmsDeletions = bothChanged && !(0,identify.holdsResources)(location) && !location.relaxed;
    const pieces = order.tokens.flatMap((token) => {
        if (typeof token === 'string')
            return [token];
        const row = rows.get(token);
        const deletionConflict = order.annotated.has(token) ? 'deleted' : confirmsDeletions ? 'deleted-element' : undefined;
        const merged = row && mergeRow(row, column, locationOf(row), deletionConflict);
        return merged ? [{ ...merged, key: (row.ours ?? row.theirs)?.key, row }] : [];
    });
    const merged = pieces.filter((piece) => typeof piece !== 'string');
    if (bothChanged && makesDuplicate(merged, members, identities !== undefined, location))
        return void location.conflict('duplicate', nodes);
    return pieces;
}
function merge_members_identify(layouts, isList, location) {
    if (!isList)
        return (0,three.mapThree)(layouts, ({ entries }) => entries.map(({ key }) => ({ key: String(key && location.run.values.key(key)) })));
    const elements = (0,three.allOf)(layouts).map(({ entries }) => entries.map(({ value }) => value));
    const [base, ours, theirs] = (0,identify.identifyElements)(elements, location, location.run.rules) ?? [];
    return base && ours && theirs && { base, ours, theirs };
}
function memberLocation(row, list, location) {
    const { key, identity, index, value } = row.first;
    const offset = row.ours?.start;
    if (key)
        return location.at({ type: 'key', key: (0,yaml_node.textOf)(key) ?? '?' }, offset);
    if ((0,identify.holdsResources)(location) && identity !== UNKEYED)
        return location.inResource(nodesOf(row), offset);
    if (identity.selector)
        return location.at(identity.selector, offset);
    return value.type === 'scalar' || value.type === 'alias'
        ? location.inScalarOf(list, offset)
        : location.at({ type: 'index', index }, offset);
}
function tokensOf(gaps, numbers) {
    return gaps.flatMap((lines, index) => [...lines, ...numbers.slice(index, index + 1)]);
}
/** `deletionConflict` is why deleting the entry would conflict even if the other side left its text alone. */
function mergeRow(row, column, location, deletionConflict) {
    const { base, ours, theirs } = row;
    if (ours && theirs)
        return mergeEntry({ base, ours, theirs }, column, location);
    let kept = ours ?? theirs;
    if (base && kept) {
        const { values } = location.run;
        const edited = values.of(base.value) !== values.of(kept.value) || newComments(row, ours ? 'ours' : 'theirs').length > 0;
        const reason = edited ? 'deleted' : deletionConflict;
        kept = reason && row[location.conflict(reason, nodesOf(row))];
    }
    return kept && takeEntry(kept, column, location);
}

;// CONCATENATED MODULE: ./src/merge/merge-collection.ts








const NOTHING = { entries: [], gaps: [[]], column: 0 };
const isFlow = (entry) => entry !== undefined && isCollection(entry.value) && entry.value.flow;
/** Whether both sides hold the same kind of collection, and the base that kind or nothing. */
function canMergeInside(entries, changed) {
    const ours = entries.ours.value;
    // The pair in `[a: 1]` is a map without braces, which cannot take a second.
    const isLike = (entry) => isCollection(entry.value) &&
        entry.value.type === ours.type &&
        entry.value.tag === ours.tag &&
        (!entry.value.flow || /[[{]/.test(entry.text.charAt(entry.value.start)));
    if (!isLike(entries.ours) || !isLike(entries.theirs))
        return false;
    if (entries.base && !isLike(entries.base))
        return (0,scalar_value.isNull)(entries.base.value);
    // A side that turned a block into brackets keeps them, unless the other side changed a value.
    return !changed || !entries.base || isFlow(entries.base) || !isFlow(entries[changed]);
}
/** Merges a map or a list entry by entry. Undefined when it conflicts as a whole. */
function mergeCollection(parents, column, location) {
    const blockSides = three.SIDES.filter((side) => !isFlow(parents[side]));
    const layouts = (0,three.mapThree)(parents, (parent) => {
        if (!parent || !isCollection(parent.value))
            return NOTHING;
        if (!parent.value.flow)
            return blockLayout(parent, parent.value);
        const layout = flowLayout(parent, parent.value);
        return blockSides.length === 0 ? layout : asBlockLayout(layout, parent);
    });
    // The versions whose layout the result follows. Block style wins over brackets.
    const onlyBlock = blockSides.length === 1 ? blockSides[0] : undefined;
    const hasBase = layouts.base.entries.length > 0 && isFlow(parents.base) === (blockSides.length === 0);
    const models = {
        base: hasBase ? 'base' : undefined,
        ours: onlyBlock ?? 'ours',
        theirs: onlyBlock ?? 'theirs',
    };
    const inner = column + (0,three.pickLayout)(models, (name) => layouts[name].column - (parents[name]?.column ?? 0));
    const placed = (0,three.mapThree)(layouts, (layout) => ({
        ...layout,
        gaps: layout.gaps.map((lines) => lines.map((line) => placeLine(line, layout.column, inner))),
    }));
    const pieces = mergeMembers(parents, placed, inner, location);
    if (!pieces)
        return undefined;
    const members = pieces.filter((piece) => typeof piece !== 'string');
    const content = location.run.values.collection(parents.ours.value, members);
    const isList = parents.ours.value.type === 'list';
    if (blockSides.length === 0) {
        const { style, from } = mergeFlowStyle((0,three.mapBoth)(models, (name) => layouts[name]), location);
        const below = mergeCommentLines((0,three.mapThree)(parents, (parent) => (parent ? partsAt(parent, column).below : '')), location);
        return { front: writeFlow(pieces, style, isList, column), below, compact: false, content, from };
    }
    const from = onlyBlock ?? (0,three.winner)((0,three.mapBoth)(parents, ({ front, compact }) => `${compact}${front}`)) ?? 'ours';
    const { front, compact } = partsAt(parents[from], column);
    const write = (piece) => typeof piece === 'string' ? piece : writeBlockEntry(piece, inner);
    const below = pieces.map(write).join('');
    if (members.length > 0)
        return { front, below, compact, content, from };
    const empty = isList ? '[]' : '{}';
    if (parents[from].head === '')
        return { front, below: `${below}${empty}\n`, compact, content, from };
    return { front: `${front} ${empty}`, below, compact: false, content, from };
}
/** Empty brackets say nothing about spacing. The opening, which may hold an anchor or a comment, is that of `from`. */
function mergeFlowStyle(layouts, location) {
    const filled = three.SIDES.filter((side) => layouts[side].entries.length > 0);
    const styles = (0,three.mapBoth)(layouts, ({ style }) => style);
    const rebroken = three.SIDES.filter((side) => styles[side].breaks !== styles.base?.breaks);
    const spacing = [filled, rebroken].find((sides) => sides.length === 1)?.[0] ??
        (0,three.winner)((0,three.mapBoth)(styles, (style) => JSON.stringify({ ...style, opening: '' })));
    const comments = (0,three.mapThree)(styles, (style) => style?.opening.match(/#.*/g) ?? []);
    const from = (0,three.sameItems)(comments.ours, comments.theirs)
        ? (spacing ?? 'ours')
        : ((0,three.winner)(comments, three.sameItems) ?? location.commentConflict(comments));
    return { style: { ...styles[spacing ?? 'ours'], opening: styles[from].opening }, from };
}
/** A comment to the left of its collection, as at the margin, stays where it is. */
function placeLine(line, from, to) {
    return (0,indentation.spacesAt)(line, 0) < from ? line : (0,indentation.shiftLines)(line, to - from);
}

;// CONCATENATED MODULE: ./src/merge/merge-entry.ts









function takeEntry(entry, column, location) {
    return { ...partsAt(entry, column), value: location.run.values.of(entry.value) };
}
/** Merges an entry that both sides have, to stand at `column`. Its key, anchor, value and comment merge separately. */
function mergeEntry(entries, column, location) {
    const parts = (0,three.mapBoth)(entries, (entry) => partsAt(entry, column));
    const whole = (0,three.winner)(parts, sameParts);
    if (whole)
        return takeEntry(entries[whole], column, location);
    const { front, below, compact, content, from } = mergeValue(entries, parts, column, location);
    const anchors = (0,three.mapThree)(entries, (entry) => entry?.value.anchor);
    const anchor = anchors[(0,three.winner)(anchors) ?? location.conflict('alias', nodesOf(entries))];
    const isRoot = !entries.ours.key && entries.ours.head !== '-';
    return {
        head: isRoot
            ? mergeCommentLines((0,three.mapThree)(parts, (part) => part?.head ?? ''), location)
            : (0,three.pickLayout)(parts, ({ head }) => head),
        front: withAnchor(front, anchors[from], anchor),
        comment: isRoot && isBlockCollection(entries[from].value) ? '' : mergeComment(parts, location),
        below,
        compact,
        value: location.run.values.anchored(anchor, content),
    };
}
function mergeValue(entries, parts, column, location) {
    const contents = (0,three.mapBoth)(entries, ({ value }) => location.run.values.content(value));
    const take = (from) => ({ ...parts[from], content: contents[from], from });
    if (location.run.keptApart.delete(entries.ours.value))
        return take(location.run.prefer);
    const sameText = (a, b) => a?.front === b?.front && a?.below === b?.below;
    const untouched = (0,three.winner)(parts, sameText);
    if (untouched)
        return take(untouched);
    // Below a value that ends on its own last line there are only comments.
    const inline = (0,three.allOf)(entries).every((entry) => !entry || !(isBlockCollection(entry.value) || isBlockScalar(entry.value)));
    const mergeBelow = () => mergeCommentLines((0,three.mapThree)(parts, (part) => part?.below ?? ''), location);
    const rewritten = (0,three.winner)((0,three.mapBoth)(parts, ({ front }) => front));
    if (inline && rewritten)
        return { ...take(rewritten), below: mergeBelow() };
    const changed = (0,three.winner)(contents);
    if (canMergeInside(entries, changed))
        return mergeCollection(entries, column, location) ?? take(location.run.prefer);
    if (changed === undefined) {
        const isText = (0,three.allOf)(entries).every((entry) => entry && isBlockScalar(entry.value)) && !(0,identify.isCommandLine)(location.path);
        const byLine = isText && location.relaxed ? mergeBlockScalar(parts, column, location) : undefined;
        const reason = isText && !location.relaxed ? 'block-scalar' : entries.base ? 'changed' : 'added';
        return byLine ?? take(location.conflict(reason, nodesOf(entries)));
    }
    // With equal values, a side that only respelled its own is the one that changed something.
    const from = contents.ours === contents.theirs ? (rewritten ?? changed) : changed;
    const below = inline ? mergeBelow() : parts[from].below;
    const lost = newComments(entries, (0,three.otherSide)(from)).filter((comment) => !below.includes(comment) && comment !== entries[(0,three.otherSide)(from)].comment.trim());
    if (lost.length === 0)
        return { ...take(from), below };
    return take(isCollection(entries[from].value)
        ? location.commentConflict((0,three.mapThree)(entries, (entry) => (entry ? commentsIn(entry) : [])))
        : location.conflict('changed', nodesOf(entries)));
}
/** The comments that only `side` has in an entry. */
function newComments(entries, side) {
    const [own = [], ...others] = [entries[side], entries.base, entries[(0,three.otherSide)(side)]].map((entry) => entry ? commentsIn(entry) : []);
    const known = new Set(others.flat());
    return own.filter((comment) => !known.has(comment));
}
function mergeBlockScalar(parts, column, location) {
    const indents = (0,three.mapBoth)(parts, ({ below }) => /^ *(?=\S)/m.exec(below)?.[0].length ?? 0);
    const indent = (0,three.pickLayout)(indents, (spaces) => spaces);
    const from = (0,three.winner)((0,three.mapBoth)(parts, ({ front }) => front));
    const lines = (0,merge_hunks.mergeSequences)((0,three.mapThree)(parts, (part, name) => (0,indentation.linesOf)((0,indentation.shiftLines)(part?.below ?? '', indent - (indents[name] ?? 0)))));
    if (!from || !lines)
        return undefined;
    const [front, below] = [parts[from].front, lines.join('')];
    const root = (0,parse.parseDocuments)(`${' '.repeat(column)}- ${front}\n${below}`)[0]?.root;
    const scalar = root?.type === 'list' && root.items.length === 1 ? root.items[0] : undefined;
    return scalar && { front, below, compact: false, content: location.run.values.content(scalar), from };
}
/** The comment at the end of an entry's line. Spacing alone never conflicts. */
function mergeComment(parts, location) {
    const comments = (0,three.mapThree)(parts, (part) => part?.comment.trim() ?? '');
    if (comments.ours === comments.theirs)
        return (0,three.pickLayout)(parts, ({ comment }) => comment);
    const from = (0,three.winner)(comments) ?? (0,three.winner)((0,three.mapThree)(comments, wordingOf));
    return parts[from ?? location.commentConflict((0,three.mapThree)(comments, indentation.linesOf))].comment;
}
/** Lines that hold no value. */
function mergeCommentLines(texts, location) {
    const lines = (0,three.mapThree)(texts, indentation.linesOf);
    const comments = (0,three.mapThree)(lines, (all) => all.filter((line) => !(0,indentation.isBlank)(line)));
    const worded = () => (0,three.winner)((0,three.mapThree)(comments, (all) => all.map(wordingOf).join('\n')));
    return (0,merge_hunks.mergeSequences)(lines)?.join('') ?? texts[worded() ?? location.commentConflict(comments)];
}
function withAnchor(front, current, wanted) {
    if (current === wanted)
        return front;
    const bare = current === undefined ? front : front.replace(/ ?&\S+/, '');
    return wanted === undefined ? bare : ` &${wanted}${bare}`;
}

// EXTERNAL MODULE: ./src/yaml/split.ts
var split = __webpack_require__("./src/yaml/split.ts");
// EXTERNAL MODULE: ./src/yaml/template.ts
var yaml_template = __webpack_require__("./src/yaml/template.ts");
;// CONCATENATED MODULE: ./src/merge/stream.ts





/** Text that has no structure to merge. */
class Unstructured extends Error {
    version;
    kind;
    offset;
    constructor(version, kind, offset, message) {
        super(message);
        this.version = version;
        this.kind = kind;
        this.offset = offset;
    }
}
/** A document, which is parsed only if it is asked for its value. Its span leaves out a bare `---` line. */
class StreamDocument {
    text;
    version;
    index;
    markerStart;
    start;
    end;
    body;
    parsed;
    constructor(text, version, index, markerStart, start, end) {
        this.text = text;
        this.version = version;
        this.index = index;
        this.markerStart = markerStart;
        this.start = start;
        this.end = end;
        this.body = text.slice(start, end);
    }
    /** Its bare `---` line. The first document has none: that one belongs to the file's header. */
    get marker() {
        return this.index === 0 ? '' : this.text.slice(this.markerStart, this.start);
    }
    get value() {
        return this.parse().root;
    }
    comments() {
        if (!this.body.includes('#'))
            return [];
        return this.value ? commentsIn(rootEntry(this.text, this, this.value)) : fromEachHash(this.body);
    }
    /** Throws `Unstructured`. */
    parse() {
        if (this.parsed)
            return this.parsed;
        const parsed = (0,parse.parseLazily)(this.text, { start: this.markerStart, end: this.end });
        const { problem } = parsed;
        const template = problem?.kind === 'limit' ? undefined : (0,yaml_template.templateOffset)(this.text, parsed);
        if (template !== undefined)
            throw new Unstructured(this.version, 'template', template, 'It is a template');
        if (problem)
            throw new Unstructured(this.version, problem.kind, problem.offset, problem.message);
        return (this.parsed = parsed);
    }
}
/** The rest of each line from its first `#`: all comments, and some parts of strings. */
function fromEachHash(text) {
    return text.match(/#.*\S|#/g) ?? [];
}
function readStream(text, version) {
    if (text === '')
        return { header: '', documents: [] };
    const bareMarker = /---[ \t]*\r?\n/y;
    const preambleLine = /%|[ \t]*[#\r\n]/y;
    const isAt = (pattern, offset) => ((pattern.lastIndex = offset), pattern.test(text));
    const documents = (0,split.splitDocuments)(text).map(({ start, end }, index) => {
        let at = start;
        while (index === 0 && at < end && isAt(preambleLine, at))
            at = (0,lines.nextLineStart)(text, at);
        const bodyStart = at < end && isAt(bareMarker, at) ? bareMarker.lastIndex : start;
        return new StreamDocument(text, version, index, start, bodyStart, end);
    });
    return { header: text.slice(0, documents[0]?.start), documents };
}

// EXTERNAL MODULE: ./src/kubernetes/trail.ts
var kubernetes_trail = __webpack_require__("./src/kubernetes/trail.ts");
// EXTERNAL MODULE: ./src/kubernetes/unions.ts
var unions = __webpack_require__("./src/kubernetes/unions.ts");
// EXTERNAL MODULE: ./src/kubernetes/conditions.ts
var conditions = __webpack_require__("./src/kubernetes/conditions.ts");
;// CONCATENATED MODULE: ./src/merge/meaning/cancelled.ts



/** The trails of the maps, and their settings from the strongest down. One that is set makes the weaker ones idle. */
const TABLE = [
    [/images\[]$/, 'digest > newTag tagSuffix'],
    [/images?(\.\w+|\[])?$/i, 'digest sha sha256 > tag version'],
    [/^/, 'imageDigest > imageTag'],
    [/^:$/, 'digest > tag'],
    [/^(Git|OCI)Repository:spec\.ref$/, 'commit digest > name > semver > tag > branch'],
    [/^Application(Set)?:.*\.helm$/, 'valuesObject > values'],
    [/spec$/, 'nodeName > nodeSelector affinity'],
    [/spec$/, 'serviceAccountName > serviceAccount'],
    // The conventions of Helm charts
    [/^/, 'autoscaling.enabled=true > replicaCount replicas'],
    [/^/, 'existingSecret > password adminPassword rootPassword postgresPassword'],
    [/^/, 'existingClaim > size storageClass'],
    [/service$/i, 'type=ClusterIP > nodePort'],
];
const PRECEDENCES = TABLE.map(([where, text]) => {
    const ranks = text.split(' > ').map((rank) => rank.split(' ').map(conditions.parseCondition));
    const pairs = ranks.flatMap((rank, at) => rank.flatMap((strong) => ranks.slice(at + 1).flatMap((weaker) => weaker.map((weak) => [strong, weak]))));
    return { where, pairs };
});
/** One side changed a setting, and the other side set or changed one that wins over it. */
const cancelled = (site) => {
    const { merged, trail, location } = site;
    if (merged.type !== 'map')
        return undefined;
    const read = (condition, map) => (0,conditions.fieldsFor)(condition, map)
        .map((field) => location.run.values.content(field))
        .join();
    const differs = (condition, map) => read(condition, map) !== read(condition, merged);
    const pairs = [...PRECEDENCES.flatMap((row) => (row.where.test(trail) ? row.pairs : [])), ...secretKeys(site)];
    const found = pairs.find(([strong, weak]) => (0,conditions.isMet)(strong, merged) &&
        (0,conditions.isMet)(weak, merged) &&
        three.SIDES.some((side) => differs(strong, site[side]) && differs(weak, site[(0,three.otherSide)(side)])));
    return found && { reason: 'cancelled', keys: found.map(({ key }) => key) };
};
/** In a Secret, a key of `stringData` wins over the same one in `data`. */
function secretKeys({ merged, trail }) {
    const within = (key, name) => ({ key, steps: [key, name], values: undefined });
    const names = trail === 'Secret:' ? [...(0,yaml_node.entriesOf)((0,yaml_node.valueAt)(merged, 'stringData')).keys()] : [];
    return names.map((name) => [within('stringData', name), within('data', name)]);
}

// EXTERNAL MODULE: ./src/kubernetes/members.ts
var members = __webpack_require__("./src/kubernetes/members.ts");
;// CONCATENATED MODULE: ./src/merge/meaning/embedded.ts

/** The documents in a text that is itself YAML, such as an inline patch or Helm values. Anything else has none. */
function embeddedRoots(node) {
    return (node?.type === 'scalar' ? (0,members.readRoots)(node.text) : undefined) ?? [];
}

;// CONCATENATED MODULE: ./src/merge/meaning/emptied.ts


/** Together these make one selector, which is empty only if all of them are. */
const SELECTOR_PARTS = ['matchLabels', 'matchExpressions', 'matchFields'];
/** The trails of what stops restricting anything, or is refused, once it is empty. */
const RESTRICTIONS = [
    /(selector|selectors|selectorLabels|nodeSelectorTerms(\[])?)$/i,
    /matchExpressions\[]\.values$/,
    // Network policies, also those of Cilium and Calico
    /(ingress|egress)(Deny)?\[](\.(from|to|ports|(from|to)[A-Z]\w+|source|destination)(\[])?)?$/,
    /^\w*NetworkPolicy:spec\.policyTypes$/,
    /(loadBalancerSourceRanges|sourceRange)$/,
    /^ResourceQuota:spec\.scopes$/,
    /^ClusterSecretStore:spec\.conditions$/,
    // RBAC, admission and audit rules
    /rules\[]\.(resourceNames|verbs|resources|apiGroups|namespaces|users|userGroups)$/i,
    /(matchConditions|resourceRules|allowedTopologies)$/,
    /\.match\.((any|all)\[]\.)?resources\.(names|namespaces|kinds)$/,
    /:spec\.match(\.(kinds|namespaces))?$/,
    // Meshes, gateways and alerts
    /^AuthorizationPolicy:spec\.rules\[]($|\.(from|to|when))/,
    /^VirtualService:spec\.(exportTo|gateways|(http|tls|tcp)\[]\.match(\[](\.headers)?)?)$/,
    /^(HTTP|GRPC|TLS)Route:spec\.(hostnames|rules\[]\.matches(\[](\.headers)?)?)$/,
    /routes\[]\.(match|match_re|matchers|object_matchers)$/,
    /inhibit_?rules\[]\.(equal|(source|target)_?match\w*)$/i,
    // Deploy tools
    /patches(Json6902)?\[]\.target$/,
    /^AppProject:spec\.namespaceResourceWhitelist$/,
    /^:on\.\w+(\.(branches|tags|paths|types))?$/,
];
/** Each side removed a part of a selector or a rule and kept the rest, and the merge has nothing left. */
const emptied = ({ merged, ours, theirs, trail, parent }) => {
    if (!isBlank(merged) || isBlank(ours) || isBlank(theirs))
        return undefined;
    const widens = SELECTOR_PARTS.some((part) => trail.endsWith(part))
        ? SELECTOR_PARTS.every((part) => isEmpty((0,yaml_node.valueAt)(parent, part)))
        : RESTRICTIONS.some((where) => where.test(trail));
    return widens ? { reason: 'emptied' } : undefined;
};
function isBlank(node) {
    return node.type === 'map' ? [...(0,yaml_node.entriesOf)(node).values()].every(isEmpty) : isEmpty(node);
}
function isEmpty(node) {
    if (node?.type === 'map')
        return node.pairs.length === 0;
    return node?.type === 'list' ? node.items.length === 0 : !node || (0,scalar_value.isNull)(node);
}

;// CONCATENATED MODULE: ./src/merge/meaning/operations.ts


/** The operations of a JSON patch, or of all the inline ones in a list of patches, in the order that they run. */
function operationsIn(list, values, target) {
    return (0,yaml_node.itemsOf)(list).flatMap((item) => {
        const [op, path, from] = ['op', 'path', 'from'].map((key) => (0,yaml_node.textOf)((0,yaml_node.valueAt)(item, key)));
        if (op !== undefined && path !== undefined) {
            const scope = target && values.content(target);
            const aim = JSON.stringify([op, path, from, scope]);
            const [value, content] = [(0,yaml_node.valueAt)(item, 'value'), values.content(item)];
            return [{ op, path: path.split('/'), from: from?.split('/'), value, target, scope, aim, content }];
        }
        const [patch, own] = [(0,yaml_node.valueAt)(item, 'patch'), (0,yaml_node.valueAt)(item, 'target')];
        return own && !target ? operationsIn(embeddedRoots(patch)[0] ?? patch, values, own) : [];
    });
}

;// CONCATENATED MODULE: ./src/merge/meaning/json-patches.ts





/** Maps whose keys may be numbers. */
const FREE_KEYS = /^(data|stringData|binaryData|labels|annotations|tcp|udp)$/;
/**
 * In a JSON patch, or across the inline ones of a kustomization: an index now names another element than it did for
 * its author, an operation undoes the other side's, or the two set fields that exclude each other.
 */
const patchesCollide = ({ merged, ours, theirs, location: { run } }) => {
    const result = operationsIn(merged, run.values);
    if (result.length === 0)
        return undefined;
    const sides = [ours, theirs].map((list) => operationsIn(list, run.values));
    if (result.some((operation) => isShifted(operation, result, sides)))
        return { reason: 'shifted' };
    const [onlyOurs = [], onlyTheirs = []] = sides.toReversed().map((other) => {
        const known = new Set(other.map(({ aim, content }) => aim + content));
        return result.filter(({ aim, content }) => !known.has(aim + content));
    });
    for (const [own, other] of [
        [onlyOurs, onlyTheirs],
        [onlyTheirs, onlyOurs],
    ]) {
        if (own.some((operation) => missesOwnElement(operation, own, other, result)))
            return { reason: 'shifted' };
        if (own.some((one) => other.some((rival) => undoes(rival, one, result, sides))))
            return { reason: 'cancelled' };
    }
    const earlier = sides.map(mapsSetBy);
    for (const [place, map] of mapsSetBy(result)) {
        const versions = earlier.map((maps) => maps.get(place));
        if ((0,unions.newClash)(map, versions, (0,kubernetes_trail.trailOfPointer)(place.slice(place.indexOf(' ') + 1))))
            return { reason: 'exclusive' };
    }
    return undefined;
};
function isShifted(operation, result, sides) {
    const pointers = [operation.path, operation.from ?? []];
    if (!pointers.some((pointer) => pointer.some((_, depth) => isIndex(pointer, depth))))
        return false;
    const alike = sides.flatMap((all) => all.filter(({ aim }) => aim === operation.aim).map((own) => ({ own, all })));
    const equal = alike.filter(({ own }) => own.content === operation.content);
    const authors = equal.length > 0 ? equal : alike;
    const now = meaningOf(operation, result);
    return authors.length > 0 && authors.every(({ own, all }) => meaningOf(own, all) !== now);
}
/** Whether an index may mean what its side appended, which now comes after what the other side appended. */
function missesOwnElement(operation, own, other, all) {
    const { path, target } = operation;
    return path.some((step, depth) => {
        if (!isIndex(path, depth) || step === '0')
            return false;
        const end = [...path.slice(0, depth), '-'].join('/');
        const [ours = -1, theirs = -1] = [own, other].map((side) => all.findIndex((one) => one.path.join('/') === end && side.includes(one) && mayMeet(one.target, target)));
        return theirs !== -1 && theirs < ours && ours < all.indexOf(operation);
    });
}
/** Whether `rival` removes or later overwrites the place of `operation`, which no side had it do. */
function undoes(rival, operation, all, sides) {
    const { op, path } = rival;
    const isElement = path.at(-1) === '-' || isIndex(path, path.length - 1);
    if (!path.every((step, depth) => step === operation.path[depth]) || rival.scope !== operation.scope)
        return false;
    if (op === 'test' || (inserts(rival) && isElement) || rival.content === operation.content)
        return false;
    if (sides.some((side) => [rival, operation].every((one) => side.some(({ aim }) => aim === one.aim))))
        return false;
    return all.indexOf(rival) > all.indexOf(operation) ? operation.op !== 'test' : op === 'remove' && !isElement;
}
function meaningOf(operation, all) {
    const before = all.slice(0, all.indexOf(operation)).filter(({ target }) => mayMeet(target, operation.target));
    const { path, from = [] } = operation;
    return `${traceBack(path, before, inserts(operation))} ${traceBack(from, before, false)}`;
}
/** What a pointer named before the earlier operations ran: a place in the resource, or in what one of them brought. */
function traceBack(pointer, before, isGap) {
    const steps = [...pointer];
    const within = (path, length) => path.slice(0, length).every((step, depth) => step === steps[depth]);
    const inSameList = (path) => isIndex(path, path.length - 1) && isIndex(steps, path.length - 1) && within(path, path.length - 1);
    for (const earlier of before.toReversed()) {
        const { op, path, from, value } = earlier;
        const depth = path.length - 1;
        if (inserts(earlier) && inSameList(path)) {
            const offset = Number(steps[depth]) - Number(path[depth]);
            if (offset === 0 && !(isGap && depth === steps.length - 1))
                return `new ${(0,yaml_node.textOf)((0,yaml_node.valueAt)(value, 'name'))} ${steps.join('/')}`;
            if (offset > 0)
                steps[depth] = String(Number(steps[depth]) - 1);
        }
        else if (op !== 'test' && within(path, path.length) && isIndex(steps, path.length)) {
            const element = (0,yaml_node.itemsOf)(value)[Number(steps[path.length])];
            return `replaced ${(0,yaml_node.textOf)((0,yaml_node.valueAt)(element, 'name') ?? element)} ${steps.join('/')}`;
        }
        const removed = op === 'remove' ? path : op === 'move' ? from : undefined;
        const at = (removed?.length ?? 0) - 1;
        if (removed && inSameList(removed) && Number(steps[at]) >= Number(removed[at]))
            steps[at] = String(Number(steps[at]) + 1);
    }
    return steps.join('/');
}
function inserts({ op }) {
    return op === 'add' || op === 'copy' || op === 'move';
}
function isIndex(pointer, depth) {
    return /^\d+$/.test(pointer[depth] ?? '') && !FREE_KEYS.test(pointer[depth - 1] ?? '');
}
/** Whether two targets may pick one resource. Their fields are regular expressions, so only plain ones rule it out. */
function mayMeet(one, other) {
    return ['group', 'kind', 'namespace', 'name'].every((key) => {
        const [first = '', second = ''] = [one, other].map((target) => (0,yaml_node.textOf)((0,yaml_node.valueAt)(target, key)));
        return first === second || ![first, second].every((text) => /^[\w.:-]+$/.test(text));
    });
}
/** The fields that operations leave set, as one map for each target and parent. */
function mapsSetBy(operations) {
    const placeOf = ({ scope, path }) => `${scope} ${path.slice(0, -1).join('/')}`;
    const mapOf = (group) => ({
        ...(0,yaml_node.stringNode)(''),
        type: 'map',
        flow: true,
        pairs: group.map(({ path, value = (0,yaml_node.stringNode)('') }) => ({
            key: (0,yaml_node.stringNode)(path.at(-1) ?? ''),
            value,
            start: 0,
            colon: undefined,
        })),
    });
    const changes = operations.filter(({ op }) => op !== 'test');
    return new Map([...(0,multimap.groupBy)(changes, placeOf)].map(([place, group]) => [place, mapOf(group)]));
}

;// CONCATENATED MODULE: ./src/merge/meaning/site.ts



/** The elements of a merged list, each with what it was in the three versions. */
function elementsOf({ base, ours, theirs, merged, location }) {
    const { rules, values } = location.run;
    const lists = [merged, base, ours, theirs].map(yaml_node.itemsOf);
    const identities = (0,identify.identifyElements)(lists, location, rules);
    const [result = [], ...versions] = lists.map((items, version) => items.map((value, at) => ({ value, identity: identities?.[version]?.[at] ?? site_UNKEYED })));
    const [inBase, inOurs, inTheirs] = versions.map((entries) => {
        const numbers = matchEntries({ base: result, ours: entries, theirs: [] }, values).ours;
        return new Map(numbers.map((number, at) => [number, entries[at]?.value]));
    });
    return (0,yaml_node.itemsOf)(merged).map((node, index) => ({
        merged: node,
        base: inBase?.get(index),
        ours: inOurs?.get(index),
        theirs: inTheirs?.get(index),
        segment: result[index]?.identity.selector ?? { type: 'index', index },
    }));
}
const site_UNKEYED = { key: '', repeatable: true };

;// CONCATENATED MODULE: ./src/merge/meaning/routes.ts



const hasAny = (...keys) => (route) => keys.some((key) => (0,yaml_node.valueAt)(route, key));
const MATCHERS = ['match', 'match_re', 'matchers', 'object_matchers'];
const ROUTERS = [
    {
        where: /(^VirtualService:spec|virtualService\w*(\[])?)\.(http|tls|tcp)$/i,
        matches: 'match',
        isCondition: (key) => key !== 'name' && key !== 'statPrefix',
        stops: hasAny('route', 'redirect', 'directResponse', 'delegate'),
    },
    // Envoy
    { where: /virtual_?hosts\[]\.routes$/i, matches: 'match', isCondition: () => true, stops: hasAny('match') },
    // Alertmanager and Grafana
    {
        where: /(route|policies\[])\.routes(\[]\.routes)*$/,
        isCondition: (key) => MATCHERS.includes(key),
        stops: (route) => hasAny('receiver', ...MATCHERS)(route) && (0,yaml_node.textOf)((0,yaml_node.valueAt)(route, 'continue')) !== 'true',
    },
    // cloudflared
    {
        where: /[:.]ingress$/,
        isCondition: (key) => key !== 'service' && key !== 'originRequest',
        stops: (route) => /^(\w+:|hello_world$)/.test((0,yaml_node.textOf)((0,yaml_node.valueAt)(route, 'service')) ?? ''),
    },
    // SOPS
    { where: /^:creation_rules$/, isCondition: (key) => /^(path|filename)_regex$/.test(key), stops: () => true },
    // The API server's audit policy
    {
        where: /^Policy:rules$/,
        isCondition: (key) => !/^(level|omit\w+)$/.test(key),
        stops: hasAny('level'),
        verdict: 'level',
    },
    // Calico, and admin network policies
    {
        where: /NetworkPolicy:spec\.(ingress|egress)$/,
        isCondition: (key) => !/^(action|name|metadata)$/.test(key),
        stops: (route) => /^(Allow|Deny|Pass)$/.test((0,yaml_node.textOf)((0,yaml_node.valueAt)(route, 'action')) ?? ''),
        verdict: 'action',
    },
];
const ALWAYS = /^((uri\.)?prefix \/?|(uri\.regex|path_regex) \^?\/?\.\*\$?|hostname \*)$/;
/** A route that works for the side that wrote it stands, once merged, behind one that takes all it would match. */
const shadowed = (site) => {
    const router = site.merged.type === 'list' ? ROUTERS.find(({ where }) => where.test(site.trail)) : undefined;
    if (!router)
        return undefined;
    const { values } = site.location.run;
    const known = new Map();
    const matchesOf = (route) => {
        const matches = known.get(route) ?? readMatches(route, router, values);
        known.set(route, matches);
        return matches;
    };
    const verdictOf = (route) => (router.verdict ? (0,yaml_node.textOf)((0,yaml_node.valueAt)(route, router.verdict)) : route);
    const hides = (first, later) => matchesOf(later).every((match) => matchesOf(first).some((wider) => covers(wider, match))) &&
        router.stops(first) &&
        verdictOf(first) !== verdictOf(later);
    const isHidden = (route, list) => {
        const routes = (0,yaml_node.itemsOf)(list);
        return route !== undefined && routes.slice(0, routes.indexOf(route)).some((first) => hides(first, route));
    };
    const isLost = elementsOf(site).some((route) => {
        if (!isHidden(route.merged, site.merged))
            return false;
        return three.SIDES.some((side) => {
            const [own, other] = [route[side], (0,three.otherSide)(side)];
            if (!own || isHidden(own, site[side]))
                return false;
            const isUntouched = route.base !== undefined && values.content(route.base) === values.content(own);
            return !isUntouched || !isHidden(route[other], site[other]);
        });
    });
    return isLost ? { reason: 'shadowed' } : undefined;
};
function readMatches(route, { matches, isCondition }, values) {
    const given = matches === undefined ? route : (0,yaml_node.valueAt)(route, matches);
    const alternatives = given?.type === 'list' && given.items.length > 0 ? (0,yaml_node.itemsOf)(given) : [given];
    const read = (node) => (0,yaml_node.textOf)(node) ?? `#${values.content(node)}`;
    const conditionsOf = ([key, node]) => {
        if (node.type === 'map')
            return [...(0,yaml_node.entriesOf)(node)].map(([inner, value]) => [`${key}.${inner}`, read(value)]);
        if (node.type === 'list' && MATCHERS.includes(key))
            return (0,yaml_node.itemsOf)(node).map((item) => [`${key} ${read(item)}`, '']);
        return [[key, read(node)]];
    };
    return alternatives.map((match) => new Map([...(0,yaml_node.entriesOf)(match)]
        .filter(([key]) => isCondition(key))
        .flatMap(conditionsOf)
        .filter((condition) => !ALWAYS.test(condition.join(' ')))));
}
/** Whether all that meets `narrow` meets `wide` too. */
function covers(wide, narrow) {
    for (const [field, text] of wide) {
        if (narrow.get(field) === text)
            continue;
        const stem = field.endsWith('prefix') ? field.slice(0, -'prefix'.length) : undefined;
        if (stem === undefined || !['prefix', 'exact', 'path'].some((way) => narrow.get(stem + way)?.startsWith(text)))
            return false;
    }
    return true;
}

;// CONCATENATED MODULE: ./src/merge/meaning/check.ts











const exclusive = ({ merged, ours, theirs, trail }) => {
    const clash = merged.type === 'map' ? (0,unions.newClash)(merged, [ours, theirs], trail) : undefined;
    return clash && { reason: 'exclusive', keys: clash.map(({ key }) => key) };
};
const RULES = [exclusive, emptied, cancelled, patchesCollide, shadowed];
/**
 * Records a conflict wherever a cleanly merged document means what neither side meant, and tells the run to keep those
 * places apart. False if there is none.
 */
function checkMeaning(result, roots, location) {
    const { values, keptApart } = location.run;
    const seen = new Set();
    /** What one side wrote in full is what that side meant, unless an alias brings the other side's change into it. */
    const isBlend = ({ merged, ...sides }) => (result.aliases.length > 0 && merged.type !== 'scalar') ||
        three.SIDES.every((side) => values.content(sides[side]) !== values.content(merged));
    const visit = (versions, trail, at, parent) => {
        const { base, ours, theirs, merged } = versions;
        if (!merged || !ours || !theirs || seen.has(merged))
            return [];
        const plain = { base, ours, theirs, merged, parent, trail, location };
        if (!isBlend(plain))
            return [];
        seen.add(merged);
        const site = { ...plain, trail: (0,kubernetes_trail.trailAt)(merged, trail), location: at() };
        const inner = below(site);
        if (inner.length > 0)
            return inner;
        for (const rule of RULES) {
            const fault = rule(site);
            if (fault)
                return [[site, fault]];
        }
        return [];
    };
    const below = (site) => {
        const { merged, trail, location: here } = site;
        if (merged.type === 'map') {
            const maps = (0,three.mapThree)(site, yaml_node.entriesOf);
            return [...(0,yaml_node.entriesOf)(merged)].flatMap(([key, value]) => {
                const nodes = { ...(0,three.mapThree)(maps, (map) => map.get(key)), merged: value };
                return visit(nodes, (0,kubernetes_trail.trailBelow)(trail, merged, key), () => here.at({ type: 'key', key }, nodes.ours?.start), merged);
            });
        }
        if (merged.type === 'list') {
            return elementsOf(site).flatMap((element) => {
                const offset = element.ours?.start;
                const at = () => (0,identify.holdsResources)(here) ? here.inResource(element, offset) : here.at(element.segment, offset);
                return visit(element, (0,kubernetes_trail.trailBelow)(trail, merged), at, merged);
            });
        }
        // What is found in embedded YAML is reported at the text, which is masked as a whole if it holds a secret.
        const embedded = (0,three.mapThree)(site, embeddedRoots);
        return embeddedRoots(merged)
            .flatMap((root, index) => visit({ ...(0,three.mapThree)(embedded, (all) => all[index]), merged: root }, kubernetes_trail.ROOT_TRAIL, () => here))
            .map(([, { reason }]) => [site, { reason }]);
    };
    const found = visit({ ...roots, merged: result.root }, kubernetes_trail.ROOT_TRAIL, () => location);
    for (const [site, fault] of found) {
        site.location.conflict(fault.reason, shownParts(site, fault));
        keptApart.add(site.ours);
    }
    return found.length > 0;
}
/** The three versions without what has no part in the fault, which could push the rest out of a message. */
function shownParts(site, { reason, keys }) {
    const { values } = site.location.run;
    const contents = (0,three.allOf)(site).map((node) => new Set((0,yaml_node.itemsOf)(node).map((item) => values.content(item))));
    const isChanged = (item) => !contents.every((all) => all.has(values.content(item)));
    return (0,three.mapThree)(site, (node) => {
        if (node?.type === 'list' && reason !== 'emptied')
            return { ...node, items: (0,yaml_node.itemsOf)(node).filter(isChanged) };
        if (node?.type !== 'map' || !keys)
            return node;
        return { ...node, pairs: node.pairs.filter(({ key }) => (0,yaml_node.isMergeKey)(key) || keys.includes((0,yaml_node.textOf)(key) ?? '')) };
    });
}

;// CONCATENATED MODULE: ./src/merge/verify.ts










/**
 * Gives `body` back if it reads as the `expected` value, means what the sides meant, has every new comment, and binds
 * each alias as a side does. Otherwise that is a conflict, and a side's own text stands in.
 */
function verify(body, expected, documents, location) {
    const [first = { start: 0, end: 0 }, second] = (0,split.splitDocuments)(body);
    const result = (0,parse.parseLazily)(body, first);
    const dangling = result.problem && /^\*([^\s,[\]{}]+)/.exec(body.slice(result.problem.offset))?.[1];
    const broken = dangling ?? reboundAlias(result, documents, location);
    if (broken !== undefined)
        return documents[aliasConflict(broken, documents, location)].body;
    const right = !second && !result.problem && (result.root && location.run.values.of(result.root)) === expected;
    if (!right)
        return documents[location.conflict('unverified', nodesOf(documents))].body;
    if (checkMeaning(result, nodesOf(documents), location))
        return documents[location.run.prefer].body;
    // Telling a comment from a # in a string takes every node, so the plain text is asked first.
    const written = new Set(fromEachHash(body));
    if (three.SIDES.every((side) => fromEachHash(documents[side].body).every((text) => written.has(text))))
        return body;
    const known = new Set([...(documents.base?.comments() ?? []), ...written].map(wordingOf));
    const lost = (0,three.mapBoth)(documents, (document) => document.comments().filter((comment) => !known.has(wordingOf(comment)) && !body.includes(comment)));
    return lost.ours.length + lost.theirs.length === 0
        ? body
        : documents[location.commentConflict({ ...lost, base: [] })].body;
}
/** The name of an alias that the merge has put behind another anchor of the same name. */
function reboundAlias(result, documents, location) {
    if (result.aliases.length === 0)
        return undefined;
    const bindings = ({ root, aliases }) => {
        const paths = referencePaths(root, location);
        const anchors = new Map();
        for (const { anchor } of paths.keys())
            anchors.set(anchor, (anchors.get(anchor) ?? 0) + 1);
        const place = (node) => (0,field_path.formatFieldPath)((node && paths.get(node)) ?? []);
        return aliases.map((alias) => ({
            name: alias.name,
            binding: `${place(alias)} ${place(alias.target)}`,
            shared: (anchors.get(alias.name) ?? 0) > 1,
        }));
    };
    const ambiguous = bindings(result).filter(({ shared }) => shared);
    if (ambiguous.length === 0)
        return undefined;
    const known = new Set(three.SIDES.flatMap((side) => bindings(documents[side].parse()).map(({ binding }) => binding)));
    return ambiguous.find(({ binding }) => !known.has(binding))?.name;
}
/** Reports at the newest use of the name: the one that a side has and the base lacks. */
function aliasConflict(name, documents, location) {
    const usesIn = (document) => {
        const uses = [...referencePaths(document?.value, location)].flatMap(([alias, path]) => alias.type === 'alias' && alias.name === name ? [[(0,field_path.formatFieldPath)(path), { alias, path }]] : []);
        return new Map(uses);
    };
    const [base, ours, theirs] = [usesIn(documents.base), usesIn(documents.ours), usesIn(documents.theirs)];
    const places = [...ours.keys(), ...theirs.keys()].sort();
    const place = places.find((candidate) => !base.has(candidate)) ?? places[0] ?? '';
    const nodes = { base: base.get(place)?.alias, ours: ours.get(place)?.alias, theirs: theirs.get(place)?.alias };
    return location.at((ours.get(place) ?? theirs.get(place))?.path ?? [], nodes.ours?.start).conflict('alias', nodes);
}
/** The path of each alias and each anchored node. */
function referencePaths(root, location) {
    const paths = new Map();
    const visit = (node, at) => {
        if (node.type === 'alias' || node.anchor !== undefined)
            paths.set(node, at.path);
        if (node.type === 'map') {
            for (const { key, value } of node.pairs) {
                visit(key, at);
                visit(value, at.at({ type: 'key', key: (0,yaml_node.textOf)(key) ?? '?' }));
            }
        }
        if (node.type !== 'list')
            return;
        const identities = (0,identify.identifyElements)([node.items], at, location.run.rules)?.[0];
        node.items.forEach((item, index) => visit(item, at.at(identities?.[index]?.selector ?? { type: 'index', index })));
    };
    if (root)
        visit(root, location);
    return paths;
}

;// CONCATENATED MODULE: ./src/merge/write-stream.ts

const hasContent = (body) => /^[ \t]*[^\s#]/m.test(body);
/** Joins documents, with the markers that their new neighbours call for. Undefined if they would not read back apart. */
function writeStream(header, documents) {
    const withMarker = ({ marker, body }, index) => {
        if (index > 0 && marker !== '')
            return marker + body;
        // Only a body that came without a bare marker can hold a marker or directives of its own.
        const opensItself = /^---\s/m.test(body);
        if (index === 0)
            return (opensItself ? header.replace(/^---\s*$(?![^])/m, '') : header) + body;
        if (/(^|\n)\.\.\.\s[^\n]*\n?$/.test(documents[index - 1]?.body.slice(-200) ?? ''))
            return body;
        if (!opensItself)
            return `---\n${body}`;
        return /^%/m.test(body) ? `...\n${body}` : body;
    };
    const written = documents.map(withMarker);
    const text = documents.length === 0 ? header : written.join('');
    const spans = (0,split.splitDocuments)(text);
    let [end, span, previous] = [0, 0, -1];
    for (const [index, { body }] of documents.entries()) {
        end += written[index]?.length ?? 0;
        if (!hasContent(body))
            continue;
        while ((spans[span]?.end ?? end) < end)
            span++;
        if (span === previous)
            return undefined;
        previous = span;
    }
    return text;
}

;// CONCATENATED MODULE: ./src/merge/merge-documents.ts










const NO_NODES = { base: undefined, ours: undefined, theirs: undefined };
/** Merges three streams whose lines all end. Conflicts go to `run`. Throws `Unstructured`. */
function mergeDocuments(run) {
    const { texts } = run;
    const streams = (0,three.mapThree)(texts, readStream);
    const documents = (0,three.mapThree)(streams, (stream) => stream.documents);
    const numbers = matchDocuments(documents, run.values);
    const rows = rowsOf(documents, numbers);
    const wholeFile = Location.ofDocument(run, NO_NODES, '', 0);
    resolveReplacements(rows, run.values, (row) => locationOf(row, run));
    const { tokens, reorderedTwice } = mergeOrder(numbers, run.prefer);
    if (reorderedTwice)
        wholeFile.conflict('reordered', NO_NODES);
    const header = mergeCommentLines((0,three.mapThree)(streams, (stream) => stream.header), wholeFile);
    const merged = [];
    for (const number of tokens) {
        const row = typeof number === 'number' ? rows.get(number) : undefined;
        const body = row && merge_documents_mergeRow(row, run);
        if (!row || body === undefined)
            continue;
        const { base, ours = row.theirs ?? row.first, theirs = ours } = row;
        const marker = (0,three.pickLayout)({ base, ours, theirs }, (document) => document.marker);
        merged.push({ marker, body });
    }
    return writeStream(header, merged) ?? texts[wholeFile.conflict('unverified', NO_NODES)];
}
function locationOf(row, run) {
    return Location.ofDocument(run, nodesOf(row), `#${row.first.index + 1}`, row.ours?.value?.start ?? row.ours?.start ?? 0);
}
function merge_documents_mergeRow(row, run) {
    const whole = (0,three.winner)((0,three.mapThree)(row, (document) => document?.body));
    if (whole)
        return row[whole]?.body;
    const location = locationOf(row, run);
    const { base, ours, theirs } = row;
    const roots = (0,three.mapThree)(row, (document) => document?.value && rootEntry(document.text, document, document.value));
    if (ours && theirs && roots.ours && roots.theirs) {
        const before = run.recorded;
        const entries = { base: roots.base, ours: roots.ours, theirs: roots.theirs };
        const merged = mergeEntry(entries, 0, location);
        const body = writeBlockEntry(merged, 0);
        if (run.recorded > before)
            return body;
        const verified = verify(body, merged.value, { base: roots.base && base, ours, theirs }, location);
        if (run.keptApart.size === 0)
            return verified;
        // Merged again, the markers go around those places alone. One that only an alias leads to is not reached.
        const apart = writeBlockEntry(mergeEntry(entries, 0, location), 0);
        const isComplete = run.keptApart.size === 0;
        run.keptApart.clear();
        return isComplete ? apart : verified;
    }
    const nodes = nodesOf(row);
    const changed = (0,three.winner)((0,three.mapThree)(nodes, (node) => node && run.values.of(node)));
    if (ours && theirs && changed) {
        const bodies = (0,three.mapThree)(row, (document) => document?.body ?? '');
        return verify(mergeCommentLines(bodies, location), nodes[changed] && run.values.of(nodes[changed]), { base, ours, theirs }, location);
    }
    const known = new Set(base?.comments());
    const commented = (ours ?? theirs)?.comments().some((comment) => !known.has(comment));
    return changed && !commented ? undefined : row[location.conflict('deleted', nodes)]?.body;
}

// EXTERNAL MODULE: ./src/merge/value-ids.ts
var value_ids = __webpack_require__("./src/merge/value-ids.ts");
;// CONCATENATED MODULE: ./src/merge/merge-run.ts




/** One run of the merge over the three versions of a file, and the conflicts that it meets. */
class MergeRun {
    texts;
    file;
    rules;
    prefer;
    values = new value_ids.ValueIds();
    /** One for each place. */
    conflicts = new Map();
    /** How many conflicts were met, counting each at a place that has several. */
    recorded = 0;
    /** Our nodes in the current document whose changes merge, but into something that neither side meant. */
    keptApart = new Set();
    ourLines;
    hasSecrets;
    constructor(texts, file, rules, 
    /** Whose text stands in where there is a conflict. Markers are made from one run for each side. */
    prefer) {
        this.texts = texts;
        this.file = file;
        this.rules = rules;
        this.prefer = prefer;
        this.ourLines = new lines.LineIndex(texts.ours);
    }
    mayHoldSecrets() {
        return (this.hasSecrets ??= (0,three.allOf)(this.texts).some(nodes.mayHoldSecrets));
    }
    /** A conflict between values says more than one between comments, and takes its place. */
    record(place, reason, describe) {
        const known = this.conflicts.get(place)?.reason;
        if (known === undefined || (known === 'comment' && reason !== 'comment'))
            this.conflicts.set(place, describe());
        this.recorded++;
        return this.prefer;
    }
}

// EXTERNAL MODULE: ./src/yaml/spans.ts
var spans = __webpack_require__("./src/yaml/spans.ts");
;// CONCATENATED MODULE: ./src/merge/json-indentation.ts

const STEP = '  ';
const MARGINS = /(?<=\n)[ \t]+/g;
/** Indents JSON by two spaces, so that text from a side with tabs or wider steps fits at every depth. */
function withJsonIndentation(versions) {
    const untouched = { texts: versions, restore: (merged) => merged };
    if (!(0,three.allOf)(versions).every((text) => text === '' || isJson(text)))
        return untouched;
    const steps = (0,three.mapThree)(versions, (text) => /\n([ \t]+)/.exec(text)?.[1]);
    const texts = (0,three.mapThree)(versions, (text, name) => reindent(text, steps[name], STEP));
    const reversible = (0,three.mapThree)(texts, (text, name) => reindent(text, STEP, steps[name]) === versions[name]);
    if ((0,three.allOf)(reversible).includes(false))
        return untouched;
    const agreed = three.SIDES.map((side) => steps[side]).find((step) => step && step !== steps.base) ?? steps.base;
    return { texts, restore: (merged) => reindent(merged, STEP, agreed) };
}
function reindent(text, from = STEP, to = STEP) {
    return from === to ? text : text.replace(MARGINS, (margin) => margin.replaceAll(from, to));
}
function isJson(text) {
    if (!/^\s*[[{]/.test(text))
        return false;
    try {
        JSON.parse(text);
        return true;
    }
    catch {
        return false;
    }
}

;// CONCATENATED MODULE: ./src/merge/line-ends.ts



/** Undefined for a text without a line break. */
function lineEndsOf(text) {
    if (text.includes('\r\n'))
        return /(?<!\r)\n/.test(text) ? 'mixed' : 'crlf';
    return text.includes('\n') ? 'lf' : undefined;
}
/** Gives every version LF. A side that converted the whole file also converts the other side's new lines. */
function withLineFeeds(versions) {
    const ends = (0,three.mapThree)(versions, lineEndsOf);
    const texts = (0,three.mapThree)(versions, (text, name) => (ends[name] === 'lf' ? text : text.split('\r\n').join('\n')));
    const changed = three.SIDES.flatMap((side) => (ends[side] === ends.base ? [] : (ends[side] ?? [])));
    const agreed = changed.find((kind) => kind !== 'mixed') ?? changed[0] ?? ends.base;
    return {
        texts,
        restore(merged) {
            if (agreed === 'mixed')
                return withOwnLineEnds(merged, versions);
            return agreed === 'crlf' ? merged.split('\n').join('\r\n') : merged;
        },
    };
}
/** Each line ends as it does where it came from, and a spliced one as the line above it. */
function withOwnLineEnds(merged, versions) {
    const lines = (0,indentation.linesOf)(merged);
    const origins = (0,three.mapThree)(versions, (text) => endsIn(text, lines));
    let end = '\n';
    const ended = lines.map((line, index) => {
        const { base, ours = base, theirs = ours } = (0,three.mapThree)(origins, (ends) => ends[index]);
        const ends = { base, ours: ours ?? theirs, theirs };
        end = ends[(0,three.winner)(ends) ?? 'ours'] ?? end;
        return line.endsWith('\n') ? line.slice(0, -1) + end : line;
    });
    return ended.join('');
}
/** How each of `lines` ends in a version that has it. */
function endsIn(version, lines) {
    const own = (0,indentation.linesOf)(version);
    const plain = own.map((line) => line.replace(/\r\n$/, '\n'));
    const ends = [];
    let next = 0;
    for (const { from, to, items } of [...(0,merge_hunks.hunksBetween)(plain, lines), { from: own.length, to: own.length, items: [] }]) {
        for (; next < from; next++)
            ends.push(own[next] === plain[next] ? '\n' : '\r\n');
        ends.length += items.length;
        next = to;
    }
    return ends;
}

;// CONCATENATED MODULE: ./src/merge/normalize.ts









/** Takes out what holds for a whole file, so that it merges by itself and does not count as a change to every line. */
function normalizeTexts(versions) {
    return [withoutBom, withLineFeeds, withJsonIndentation, withLastNewline].reduce((outer, simplify) => {
        const { texts, restore } = simplify(outer.texts);
        return { texts, restore: (merged) => outer.restore(restore(merged)) };
    }, { texts: versions, restore: (merged) => merged });
}
/** Whether the merged file has a trait. An empty version counts as unchanged. */
function agreed(versions, trait) {
    const { base, ours, theirs } = (0,three.mapThree)(versions, (text) => (text === '' ? undefined : trait(text)));
    const traits = { base, ours: ours ?? base, theirs: theirs ?? base };
    return traits[(0,three.winner)(traits) ?? 'ours'] ?? false;
}
function withoutBom(versions) {
    const mark = agreed(versions, (text) => text.startsWith(decode.BOM)) ? decode.BOM : '';
    return { texts: (0,three.mapThree)(versions, decode.stripBom), restore: (merged) => mark + merged };
}
function withLastNewline(versions) {
    const texts = (0,three.mapThree)(versions, (text) => (text === '' || text.endsWith('\n') ? text : `${text}\n`));
    return {
        texts,
        restore(merged) {
            if (!agreed(versions, (text) => !text.endsWith('\n')))
                return merged;
            const lastLine = merged.slice((0,lines.lineStart)(merged, Math.max(merged.length - 1, 0)));
            const wasUnended = three.SIDES.some((side) => !versions[side].endsWith('\n') && texts[side].endsWith(lastLine));
            return wasUnended || !needsLastNewline(merged) ? merged.slice(0, -1) : merged;
        },
    };
}
/** The last line break of a block scalar is part of its value, and git knows a conflict marker by its own. */
function needsLastNewline(text) {
    const { root, problem } = (0,parse.parseLazily)(text, (0,split.splitDocuments)(text).at(-1) ?? { start: 0, end: 0 });
    return root ? (0,spans.nodesOver)(root, { start: text.length, end: text.length }).some(isBlockScalar) : problem !== undefined;
}

;// CONCATENATED MODULE: ./src/merge/merge-texts.ts







/** Merges three versions of a YAML file by structure. A merged text has been parsed and checked against its values. */
function mergeTexts(versions, { file, rules }) {
    const whole = (0,three.winner)(versions);
    if (whole)
        return { status: 'merged', text: versions[whole] };
    const { texts, restore } = normalizeTexts(versions);
    const plain = (0,three.winner)(texts);
    if (plain)
        return { status: 'merged', text: restore(texts[plain]) };
    try {
        const run = new MergeRun(texts, file, rules, 'ours');
        const text = mergeDocuments(run);
        if (run.conflicts.size === 0)
            return { status: 'merged', text: restore(text) };
        const marked = (size = markers.MARKER_SIZE) => {
            const theirs = mergeDocuments(new MergeRun(texts, file, rules, 'theirs'));
            return restore(text === theirs ? (0,markers.withMarkers)(texts.ours, texts.theirs, size) : (0,markers.withMarkers)(text, theirs, size));
        };
        return { status: 'conflict', conflicts: [...run.conflicts.values()].sort((a, b) => a.line - b.line), marked };
    }
    catch (error) {
        if (!(error instanceof Unstructured))
            throw error;
        const { kind, version, offset, message } = error;
        return { status: 'unstructured', kind, version, line: new lines.LineIndex(texts[version]).lineAt(offset), message };
    }
}

;// CONCATENATED MODULE: ./src/merge/merge-file.ts







const sameBytes = (a, b) => (a && b ? a.equals(b) : a === b);
/**
 * Merges one file, which any version may lack: by structure, or by line if it is a template or does not parse.
 * Throws `UnreadableFile` if both sides changed it and a version is not UTF-8 or is past a limit.
 */
async function mergeFile(versions, options) {
    const whole = (0,three.winner)(versions, sameBytes);
    if (whole)
        return { conflicts: [], content: versions[whole] };
    if (!versions.ours || !versions.theirs) {
        const states = { base: 'present', ours: versions.ours && 'changed', theirs: versions.theirs && 'changed' };
        return { conflicts: [fileConflict('deleted', 1, states)], content: undefined };
    }
    const bytes = (0,three.mapThree)(versions, (version) => version ?? Buffer.alloc(0));
    const mergeBytes = (all) => mergeTexts((0,three.mapThree)(all, (version) => (0,files.decodeYaml)(version, options.file)), options);
    // A conflict's lines count from the top of the file, so only a clean merge is taken from the abridged versions.
    const abridged = abridge(bytes);
    const short = abridged && mergeBytes(abridged.versions);
    const content = short?.status === 'merged' ? abridged?.restore(short.text) : undefined;
    if (content)
        return { conflicts: [], content };
    const merge = mergeBytes(bytes);
    if (merge.status === 'merged')
        return { conflicts: [], content: Buffer.from(merge.text) };
    if (merge.status === 'conflict') {
        const isSecret = await options.isSecretFile();
        return {
            conflicts: merge.conflicts.map((each) => (isSecret ? maskConflict(each, (0,files.isManifestPath)(options.file)) : each)),
            content: undefined,
            marked: () => Buffer.from(merge.marked(options.markerSize)),
        };
    }
    const place = `(${merge.version}, line ${merge.line})`;
    if (merge.kind === 'limit')
        throw new decode.UnreadableFile(options.file, 'limit', `cannot be merged ${place}. ${merge.message}.`);
    const byLine = merge.kind === 'template' ? `is a template ${place}` : `does not parse ${place}: ${merge.message}`;
    return { ...(await mergeByLine(bytes, options.lineMerge, options.markerSize)), byLine };
}
/** Merges a file of any kind as git would. Its conflicts have no values, as nothing says which of them are secret. */
async function mergeByLine(versions, lineMerge, markerSize = markers.MARKER_SIZE) {
    const { clean, content } = await lineMerge(versions, markerSize);
    if (clean)
        return { conflicts: [], content };
    const lines = ourConflictLines(content?.toString('latin1') ?? '', markerSize);
    const conflicts = (lines.length > 0 ? lines : [1]).map((line) => fileConflict('lines', line));
    return { conflicts, content: undefined, marked: () => content };
}
function fileConflict(reason, line, values) {
    const { base, ours, theirs } = values ?? {};
    return { reason, document: '', resource: undefined, path: [], line, base, ours, theirs };
}
/** Where each conflict starts, counting the lines that are not markers or theirs. */
function ourConflictLines(marked, size) {
    const starts = [];
    let line = 1;
    let within;
    for (const text of marked.split(/\r?\n/)) {
        if (text === `${'<'.repeat(size)} ours`) {
            starts.push(line);
            within = 'ours';
        }
        else if (within && (text === '='.repeat(size) || text === `${'|'.repeat(size)} base`))
            within = 'other';
        else if (within && text === `${'>'.repeat(size)} theirs`)
            within = undefined;
        else if (within !== 'other')
            line++;
    }
    return starts;
}


/***/ }),

/***/ "./src/merge/same-values.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   sameValues: () => (/* binding */ sameValues)
/* harmony export */ });
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/parse.ts");
/* harmony import */ var _yaml_split_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/split.ts");
/* harmony import */ var _three_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/merge/three.ts");
/* harmony import */ var _value_ids_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/merge/value-ids.ts");




/** Whether two streams hold the same documents, in any order. Only those whose text differs are parsed. */
function sameValues(a, b) {
    const surplus = new Map();
    for (const [text, weight] of [
        [a, 1],
        [b, -1],
    ]) {
        for (const { start, end } of (0,_yaml_split_js__WEBPACK_IMPORTED_MODULE_1__.splitDocuments)(text)) {
            const document = text.slice(start, end);
            surplus.set(document, (surplus.get(document) ?? 0) + weight);
        }
    }
    const values = new _value_ids_js__WEBPACK_IMPORTED_MODULE_2__.ValueIds();
    const [onlyA, onlyB] = [[], []];
    for (const [document, times] of surplus) {
        if (times === 0)
            continue;
        const { root, problem } = (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_0__.parseDocument)(document, { start: 0, end: document.length });
        if (problem)
            return false;
        for (let left = Math.abs(times); root && left > 0; left--)
            (times > 0 ? onlyA : onlyB).push(values.of(root));
    }
    return (0,_three_js__WEBPACK_IMPORTED_MODULE_3__.sameItems)(onlyA.sort(), onlyB.sort());
}


/***/ }),

/***/ "./src/merge/sops.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mergeKeepingMac: () => (/* binding */ mergeKeepingMac)
/* harmony export */ });
/* harmony import */ var _secrets_sops_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/secrets/sops.ts");
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/merge/markers.ts");
/* harmony import */ var _merge_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/merge/merge-file.ts");
/* harmony import */ var _three_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/merge/three.ts");




/** Like `mergeFile`, but a SOPS file that could not be decrypted afterwards is one conflict, however well it merges. */
async function mergeKeepingMac(versions, options) {
    const { base = Buffer.alloc(0), ours, theirs } = versions;
    if (!ours || !theirs || !(0,_three_js__WEBPACK_IMPORTED_MODULE_2__.allOf)(versions).some(_secrets_sops_js__WEBPACK_IMPORTED_MODULE_0__.isSopsFile))
        return (0,_merge_file_js__WEBPACK_IMPORTED_MODULE_1__.mergeFile)(versions, options);
    const merge = (0,_three_js__WEBPACK_IMPORTED_MODULE_2__.allOf)(versions).some(_secrets_sops_js__WEBPACK_IMPORTED_MODULE_0__.isSopsDotenv)
        ? { ...(await (0,_merge_file_js__WEBPACK_IMPORTED_MODULE_1__.mergeByLine)({ base, ours, theirs }, options.lineMerge, options.markerSize)), byLine: 'is dotenv' }
        : await (0,_merge_file_js__WEBPACK_IMPORTED_MODULE_1__.mergeFile)(versions, options);
    const isBroken = merge.content ? (0,_secrets_sops_js__WEBPACK_IMPORTED_MODULE_0__.breaksMac)(merge.content, (0,_three_js__WEBPACK_IMPORTED_MODULE_2__.allOf)(versions)) : !(0,_three_js__WEBPACK_IMPORTED_MODULE_2__.winner)(versions, _secrets_sops_js__WEBPACK_IMPORTED_MODULE_0__.sameUnderMac);
    if (!isBroken)
        return merge;
    const marked = () => markedWhole(ours, theirs, options.markerSize ?? _markers_js__WEBPACK_IMPORTED_MODULE_3__.MARKER_SIZE);
    return { conflicts: [(0,_merge_file_js__WEBPACK_IMPORTED_MODULE_1__.fileConflict)('sops', 1)], content: undefined, marked };
}
/** No blend of the two can be decrypted, so each side stays whole. */
function markedWhole(ours, theirs, size) {
    const ended = (side) => String(side).replace(/(?<!\n)$/, '\n');
    return Buffer.from(`${'<'.repeat(size)} ours\n${ended(ours)}${'='.repeat(size)}\n${ended(theirs)}${'>'.repeat(size)} theirs\n`);
}


/***/ }),

/***/ "./src/merge/three.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SIDES: () => (/* binding */ SIDES),
/* harmony export */   allOf: () => (/* binding */ allOf),
/* harmony export */   mapBoth: () => (/* binding */ mapBoth),
/* harmony export */   mapThree: () => (/* binding */ mapThree),
/* harmony export */   otherSide: () => (/* binding */ otherSide),
/* harmony export */   pickLayout: () => (/* binding */ pickLayout),
/* harmony export */   sameItems: () => (/* binding */ sameItems),
/* harmony export */   winner: () => (/* binding */ winner)
/* harmony export */ });
const SIDES = ['ours', 'theirs'];
function otherSide(side) {
    return side === 'ours' ? 'theirs' : 'ours';
}
function mapThree(three, convert) {
    return {
        base: convert(three.base, 'base'),
        ours: convert(three.ours, 'ours'),
        theirs: convert(three.theirs, 'theirs'),
    };
}
function mapBoth({ base, ours, theirs }, convert) {
    return { base: base === undefined ? undefined : convert(base), ours: convert(ours), theirs: convert(theirs) };
}
function allOf({ base, ours, theirs }) {
    return [base, ours, theirs];
}
/** The side that holds every change. Undefined when the sides made different ones. */
function winner({ base, ours, theirs }, same = Object.is) {
    if (same(base, theirs) || same(ours, theirs))
        return 'ours';
    return same(base, ours) ? 'theirs' : undefined;
}
/** For layout that means nothing, such as spacing: the changed version, and ours where both changed it. */
function pickLayout(versions, read) {
    const layouts = mapBoth(versions, read);
    return layouts[winner(layouts) ?? 'ours'];
}
function sameItems(a, b) {
    return a.length === b.length && a.every((item, index) => item === b[index]);
}


/***/ }),

/***/ "./src/merge/value-ids.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ValueIds: () => (/* binding */ ValueIds)
/* harmony export */ });
/* harmony import */ var _yaml_deferred_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/deferred.ts");
/* harmony import */ var _yaml_equality_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/equality.ts");


/**
 * Gives equal values equal numbers, so that the merge compares whole subtrees in constant time. Unlike `fingerprint`,
 * it keeps anchors, aliases and repeated keys as they are written, since the merge has to preserve them.
 */
class ValueIds {
    numbers;
    contents = new Map();
    parts = new Map();
    constructor(numbers = new Map()) {
        this.numbers = numbers;
    }
    /** A node with its anchor. */
    of(node) {
        return this.anchored(node.anchor, this.content(node));
    }
    /** A node without its own anchor. */
    content(node) {
        if (node.type === 'scalar')
            return this.number((0,_yaml_equality_js__WEBPACK_IMPORTED_MODULE_0__.scalarFingerprint)(node));
        if (node.type === 'alias')
            return this.number(`*${node.name}`);
        let content = this.contents.get(node);
        if (content === undefined)
            this.contents.set(node, (content = this.byText(node) ?? this.byMembers(node)));
        return content;
    }
    anchored(anchor, content) {
        return anchor === undefined ? content : this.number(`&${anchor} ${content}`);
    }
    /** A map or a list like `node`, with other members. Those of a repeated key keep their order, as the last wins. */
    collection(node, members) {
        const spelled = members
            .map(({ key, value }) => [key ? this.key(key) : 0, value])
            .sort((a, b) => a[0] - b[0]);
        return this.number(`${node.type} ${node.tag ?? ''} ${spelled.join(' ')}`);
    }
    /** `80` and `"80"` are one key, since most readers turn keys into strings. */
    key(node) {
        return node.type === 'scalar' ? this.number(`key ${node.text}`) : this.content(node);
    }
    /** Most parts of a large document have the same text in every version, so each is built once and let go. */
    byText(node) {
        const part = (0,_yaml_deferred_js__WEBPACK_IMPORTED_MODULE_1__.asUnbuilt)(node);
        if (!part)
            return undefined;
        const spelling = `${part.column} ${part.text}`;
        const content = this.parts.get(spelling) ?? new ValueIds(this.numbers).byMembers(part.build());
        this.parts.set(spelling, content);
        return content;
    }
    byMembers(node) {
        const members = node.type === 'list'
            ? node.items.map((item) => ({ value: this.of(item) }))
            : node.pairs.map(({ key, value }) => ({ key, value: this.of(value) }));
        return this.collection(node, members);
    }
    number(spelling) {
        let number = this.numbers.get(spelling);
        if (number === undefined)
            this.numbers.set(spelling, (number = this.numbers.size + 1));
        return number;
    }
}


/***/ })

};
