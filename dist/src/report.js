export const id = "src/report";
export const ids = ["src/report"];
export const modules = {

/***/ "./src/report/sarif.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderSarif: () => (/* binding */ renderSarif)
/* harmony export */ });
const SARIF_LEVELS = { error: 'error', warning: 'warning', notice: 'note' };
/**
 * SARIF 2.1.0 for code scanning, which rejects a result without a location: findings that have no file are put on
 * `fallbackFile`.
 */
function renderSarif(command, findings, codes, fallbackFile) {
    const ids = [...new Set([...Object.keys(codes), ...findings.map((finding) => finding.code)])];
    const rules = ids.map((id) => {
        const text = codes[id] ?? id;
        return { id, shortDescription: { text: id }, fullDescription: { text }, help: { text, markdown: text } };
    });
    const results = findings.map(({ code, level, message, file = fallbackFile, line = 1 }) => ({
        ruleId: code,
        ruleIndex: ids.indexOf(code),
        level: SARIF_LEVELS[level],
        // In a SARIF message, brackets make a link.
        message: { text: message.replace(/[[\]\\]/g, '\\$&') },
        locations: [
            {
                physicalLocation: {
                    artifactLocation: { uri: file.split('/').map(encodeURIComponent).join('/'), uriBaseId: '%SRCROOT%' },
                    region: { startLine: line },
                },
            },
        ],
    }));
    const run = { tool: { driver: { name: 'trunkguard', rules } }, automationDetails: { id: `${command}/` }, results };
    const log = { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] };
    return `${JSON.stringify(log, undefined, 2)}\n`;
}


/***/ })

};
