export const id = "src/jobs/validate-targets";
export const ids = ["src/jobs/validate-targets"];
export const modules = {

/***/ "./src/jobs/validate-targets/command.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ validate_targets_command)
});

// EXTERNAL MODULE: ./src/report/cannot-run.ts
var cannot_run = __webpack_require__("./src/report/cannot-run.ts");
// EXTERNAL MODULE: ./src/report/finding.ts
var finding = __webpack_require__("./src/report/finding.ts");
// EXTERNAL MODULE: ./src/runtime/command.ts
var command = __webpack_require__("./src/runtime/command.ts");
// EXTERNAL MODULE: ./src/runtime/common-inputs.ts
var common_inputs = __webpack_require__("./src/runtime/common-inputs.ts");
// EXTERNAL MODULE: ./src/runtime/inputs.ts
var inputs = __webpack_require__("./src/runtime/inputs.ts");
// EXTERNAL MODULE: ./src/runtime/new-only.ts
var new_only = __webpack_require__("./src/runtime/new-only.ts");
// EXTERNAL MODULE: ./src/runtime/remotes.ts
var remotes = __webpack_require__("./src/runtime/remotes.ts");
// EXTERNAL MODULE: ./src/runtime/render-cache.ts
var render_cache = __webpack_require__("./src/runtime/render-cache.ts");
// EXTERNAL MODULE: ./src/runtime/selected-targets.ts
var selected_targets = __webpack_require__("./src/runtime/selected-targets.ts");
// EXTERNAL MODULE: ./src/runtime/targets-input.ts
var targets_input = __webpack_require__("./src/runtime/targets-input.ts");
// EXTERNAL MODULE: ./src/render/codes.ts
var codes = __webpack_require__("./src/render/codes.ts");
;// CONCATENATED MODULE: ./src/jobs/validate-targets/codes.ts

const CHECKS = ['schema', 'policy', 'lint', 'plan'];
/** The warnings that `fail-on` makes errors. */
const FAIL_ON = ['schema-unknown', 'not-rendered', 'not-linted', 'plan-destroys'];
const VALIDATE_CODES = {
    'invalid-resource': "The Kubernetes API server refuses a rendered resource. The message has the server's own words.",
    'schema-unknown': 'A resource was not validated: neither the server nor a CRD of the repository has its kind.',
    'policy-violation': 'A Rego rule of the base objects. `deny` and `violation` are errors, and `warn` is a warning.',
    'invalid-policy': 'The Rego of the base does not compile or cannot be evaluated, so nothing was judged by it.',
    'server-failed': 'The throwaway `kube-apiserver` or its `etcd` did not start, or stopped answering.',
    'invalid-terraform': 'A Terraform root does not validate.',
    'not-linted': 'A Terraform root was not validated, for lack of a module, a provider or the version of Terraform that it asks for.',
    'plan-failed': 'A Terraform root or a Terragrunt unit cannot be planned.',
    'plan-destroys': 'A plan would destroy or replace a resource.',
    'render-failed': codes.RENDER_CODES['render-failed'],
    'already-broken': codes.RENDER_CODES['already-broken'],
    'not-rendered': codes.RENDER_CODES['not-rendered'],
    'nothing-to-compare': codes.RENDER_CODES['nothing-to-compare'],
};

// EXTERNAL MODULE: ./src/jobs/validate-targets/manifests/validate.ts + 8 modules
var validate = __webpack_require__("./src/jobs/validate-targets/manifests/validate.ts");
// EXTERNAL MODULE: ./src/host/conftest.ts
var conftest = __webpack_require__("./src/host/conftest.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
;// CONCATENATED MODULE: ./src/jobs/validate-targets/policies.ts




const DEFAULT_DIRECTORY = 'policy';
/** Other YAML and JSON beside the rules are mostly the fixtures of their tests. */
const DATA = /(^|\/)data(\/.*)?\.(json|ya?ml)$/;
/**
 * The Rego of the base. Undefined where it has none, unless that is a mistake: the policy was asked for, and the change
 * does not bring it either.
 */
async function loadPolicies({ policy, checkout, refs }, given, isAskedFor) {
    const [base, head] = [await policy.tree(), await checkout.tree(await refs.head())];
    const mustJudge = given !== undefined || isAskedFor;
    const files = (given ?? [DEFAULT_DIRECTORY]).flatMap((path) => {
        const directory = (0,file_tree.resolvePath)('.', path);
        const [old = [], now = []] = [base, head].map((tree) => [...tree.paths].filter((file) => directory !== undefined && (0,file_tree.isWithin)(file, directory)));
        if (mustJudge && ![...old, ...now].some(isRego))
            throw new cannot_run.CannotRun('invalid-input', `${(0,phrases.quote)(path)} holds no Rego. Set policies to its path from the root.`);
        return old;
    });
    const [rules, data] = [files.filter(isRego), files.filter((file) => DATA.test(file))];
    return rules.length > 0 ? (inputs) => (0,conftest.runConftest)({ tree: base, rules, data, mustJudge }, inputs) : undefined;
}
function isRego(file) {
    return file.endsWith('.rego');
}

// EXTERNAL MODULE: ./src/jobs/validate-targets/terraform/index.ts + 3 modules
var terraform = __webpack_require__("./src/jobs/validate-targets/terraform/index.ts");
;// CONCATENATED MODULE: ./src/jobs/validate-targets/command.ts














const DEFAULT_CHECKS = ['schema', 'policy', 'lint'];
/** One for each family of targets. Each does nothing where none of its checks applies. */
const VALIDATORS = [validate.validateManifests, terraform.validateTerraform];
/* harmony default export */ const validate_targets_command = ((0,command.defineCommand)({
    name: 'validate-targets',
    description: 'Validate each target that a change reaches: by a real API server, by Rego, and by Terraform.',
    kind: 'check',
    inputs: {
        checks: (0,inputs.choices)('What to run: `schema`, `policy`, `lint` and `plan`. Each runs only where it applies. Default: all but `plan`.', CHECKS),
        targets: (0,targets_input.targetList)("The directories to validate: paths, the `targets` output of codeowners-path-filter, or a matrix entry's `paths` as JSON. Default: every target that the change reaches."),
        ...targets_input.SHARD_INPUT,
        policies: (0,inputs.list)('The directories of Rego, from the root. They are read from the base. Default: `policy`.'),
        'fail-on': (0,inputs.choices)('The warnings that are errors: `schema-unknown`, `not-rendered`, `not-linted` and `plan-destroys`. Default: none.', FAIL_ON),
        ...new_only.NEW_ONLY_INPUT,
        ...remotes.FETCH_INPUTS,
        ...common_inputs.REF_INPUTS,
    },
    outputs: {},
    codes: VALIDATE_CODES,
    async run(inputs, given) {
        const checks = new Set(inputs.checks ?? DEFAULT_CHECKS);
        if (checks.size === 0)
            throw new cannot_run.CannotRun('invalid-input', `The input checks takes some of ${CHECKS.join(', ')}.`);
        const context = await (0,render_cache.keepingRenders)(given, inputs['cache-dir']);
        const policies = checks.has('policy') ? await loadPolicies(context, inputs.policies, !!inputs.checks) : undefined;
        const [selected, newOnly] = [await (0,selected_targets.selectTargets)(context, inputs), await (0,new_only.isNewOnly)(inputs, context)];
        const parts = [];
        await (0,remotes.withRemotes)(inputs, context, async (remotes) => {
            for (const validate of VALIDATORS)
                parts.push(await validate({ context, selected, checks, newOnly, remotes, policies }));
        });
        const failOn = new Set(inputs['fail-on']);
        const findings = parts
            .flatMap((part) => part.findings)
            .map((each) => each.level === 'warning' && failOn.has(each.code) ? { ...each, level: 'error' } : each);
        if (selected.doubt)
            findings.push({
                level: 'warning',
                code: 'nothing-to-compare',
                message: `${selected.doubt} No target is left out.`,
            });
        const examined = parts.flatMap((part) => part.examined).join(', ') || 'nothing';
        return {
            headline: `${(0,finding.hasErrors)(findings) ? 'Validation failed. ' : ''}Examined ${examined}.`,
            findings,
            existing: parts.flatMap((part) => part.existing ?? []),
            details: parts.flatMap((part) => part.details ?? []),
            outputs: {},
        };
    },
}));


/***/ })

};
