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


/***/ })

};
