export const id = "src/owners";
export const ids = ["src/owners"];
export const modules = {

/***/ "./src/owners/names.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   distinctOwners: () => (/* binding */ distinctOwners),
/* harmony export */   ownerKey: () => (/* binding */ ownerKey)
/* harmony export */ });
/** GitHub's names do not depend on letter case. */
function ownerKey(owner) {
    return owner.toLowerCase();
}
/** Sorted, and each as it is first spelled. */
function distinctOwners(owners) {
    return [...new Map([...new Set(owners)].reverse().map((owner) => [ownerKey(owner), owner])).values()].sort();
}


/***/ })

};
