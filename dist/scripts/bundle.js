export const id = "scripts/bundle";
export const ids = ["scripts/bundle"];
export const modules = {

/***/ "./scripts/bundle/passthrough.cjs":
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

// Stands in for readable-stream 2, of which lazystream needs this one class.
// eslint-disable-next-line @typescript-eslint/no-require-imports
module.exports = __webpack_require__("node:stream").PassThrough;


/***/ })

};
