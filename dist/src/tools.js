export const id = "src/tools";
export const ids = ["src/tools"];
export const modules = {

/***/ "./src/tools/index.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CONTROLLERS: () => (/* binding */ CONTROLLERS),
/* harmony export */   TOOLS: () => (/* binding */ TOOLS),
/* harmony export */   targetKindOf: () => (/* binding */ targetKindOf)
/* harmony export */ });
/* harmony import */ var _argocd_tool_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/argocd/tool.ts");
/* harmony import */ var _flux_tool_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/flux/tool.ts");
/* harmony import */ var _helm_tool_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/helm/tool.ts");
/* harmony import */ var _helmfile_tool_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tools/helmfile/tool.ts");
/* harmony import */ var _kustomize_tool_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tools/kustomize/tool.ts");
/* harmony import */ var _terraform_tool_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/tools/terraform/tool.ts");






/** In the order of linking: a tool comes after those whose directories it can include. */
const TOOLS = [_helm_tool_js__WEBPACK_IMPORTED_MODULE_2__.helm, _kustomize_tool_js__WEBPACK_IMPORTED_MODULE_4__.kustomize, _kustomize_tool_js__WEBPACK_IMPORTED_MODULE_4__.plainManifests, _helmfile_tool_js__WEBPACK_IMPORTED_MODULE_3__.helmfile, _terraform_tool_js__WEBPACK_IMPORTED_MODULE_5__.terraform, _argocd_tool_js__WEBPACK_IMPORTED_MODULE_0__.argocd, _flux_tool_js__WEBPACK_IMPORTED_MODULE_1__.flux];
const CONTROLLERS = TOOLS.flatMap(({ controller }) => controller ?? []);
const KINDS = new Map(TOOLS.flatMap(({ target }) => (target ? [[target.type, target]] : [])));
function targetKindOf(type) {
    return KINDS.get(type);
}


/***/ })

};
