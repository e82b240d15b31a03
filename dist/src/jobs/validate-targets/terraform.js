export const id = "src/jobs/validate-targets/terraform";
export const ids = ["src/jobs/validate-targets/terraform"];
export const modules = {

/***/ "./src/jobs/validate-targets/terraform/index.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  validateTerraform: () => (/* binding */ validateTerraform)
});

// EXTERNAL MODULE: ./src/runtime/new-only.ts
var new_only = __webpack_require__("./src/runtime/new-only.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./src/secrets/copies.ts
var copies = __webpack_require__("./src/secrets/copies.ts");
// EXTERNAL MODULE: ./src/secrets/mask-text.ts
var mask_text = __webpack_require__("./src/secrets/mask-text.ts");
// EXTERNAL MODULE: ./src/secrets/masking.ts
var masking = __webpack_require__("./src/secrets/masking.ts");
// EXTERNAL MODULE: ./src/text/multimap.ts
var multimap = __webpack_require__("./src/text/multimap.ts");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
;// CONCATENATED MODULE: ./src/jobs/validate-targets/terraform/faults.ts








const MOST_CHARACTERS = 1000;
/** The text on one line, without the secrets and without what looks like a credential. */
function shownText(text, secrets = []) {
    const masked = (0,masking.withoutCredentials)((0,mask_text.maskCredentials)((0,mask_text.redactMessage)((0,copies.copyMask)(secrets)(text), secrets, [])));
    return (0,phrases.shorten)(masked.replace(/\s+/g, ' ').trim(), MOST_CHARACTERS);
}
/** What a diagnostic says and where. One about a file that the tree lacks lands on the target's own. */
function describe({ summary, detail, range }, target, { tree, copy, secrets }) {
    const said = (detail ? `${summary}: ${detail}` : summary).replaceAll(copy.root + external_node_path_.sep, '');
    const message = shownText(said.replaceAll(copy.scratch, ''), secrets);
    const file = range && (0,file_tree.resolvePath)(target.path, range.filename.replaceAll('\\', '/'));
    if (range && file && tree.kind(file))
        return { root: target.path, message, file, line: range.start.line };
    const place = range ? ` (${shownText(range.filename)}:${range.start.line})` : '';
    return { root: target.path, message: message + place, file: target.file };
}
/** The same fault in many roots is one finding. */
function findingsOf(faults) {
    const alike = (0,multimap.groupBy)(faults, ({ level, code, file, line, message }) => [level, code, file, line, message].join('\0'));
    return [...alike.values()].flatMap((all) => all.slice(0, 1).map(({ level, code, file, line, message }) => {
        const roots = (0,phrases.listSome)([...new Set(all.map(({ root }) => root))], 3);
        return { level, code, file, line, message: `${roots}: ${message}` };
    }));
}
/** The errors that the base has too, in the same root. `examine` is asked only about the roots that have errors now. */
async function existingFaults(faults, [head, base], before, examine) {
    const existing = new Set();
    const errors = (0,multimap.groupBy)(faults.filter(({ level }) => level === 'error'), ({ root }) => root);
    const former = new Map();
    for (const { path, file } of head.targets.filter(({ path }) => errors.has(path)).filter(isTerraform)) {
        const olds = base.targets.filter(isTerraform);
        const old = olds.find((each) => each.path === path) ?? olds.find((each) => each.file === before.formerPath(file));
        if (old)
            former.set(path, old);
    }
    const oldFaults = former.size > 0 ? await examine([...new Set(former.values())]) : [];
    for (const [path, target] of former) {
        const old = oldFaults.filter(({ root }) => root === target.path).map(identify);
        for (const { fault } of (0,new_only.existingAmong)((errors.get(path) ?? []).map(identify), old, before))
            existing.add(fault);
    }
    return existing;
}
function isTerraform({ type }) {
    return type === 'terraform' || type === 'terragrunt';
}
/** A message may name a place, as in `main.tf:3,1-20`, which moves when lines are added above it. */
function identify(fault) {
    return { fault, file: fault.file, subject: `${fault.level} ${fault.message.replace(/:\d+(,[\d,-]+)?/g, '')}` };
}

// EXTERNAL MODULE: ./src/host/terraform/copy.ts
var copy = __webpack_require__("./src/host/terraform/copy.ts");
// EXTERNAL MODULE: ./src/host/terraform/program.ts
var terraform_program = __webpack_require__("./src/host/terraform/program.ts");
// EXTERNAL MODULE: ./src/host/terraform/validate.ts
var validate = __webpack_require__("./src/host/terraform/validate.ts");
// EXTERNAL MODULE: ./src/tree/paths.ts
var paths = __webpack_require__("./src/tree/paths.ts");
;// CONCATENATED MODULE: ./src/jobs/validate-targets/terraform/lint.ts






const DOWNLOADS = 'To download modules and providers, set fetch, and list their hosts in render.fetch-from.';
/** The errors that tell what this run lacks, and not what is wrong with the root, each with its remedy. */
const OBSTACLES = [
    [/^Failed to (resolve|query available|install|download|retrieve) |^Error accessing remote module/, DOWNLOADS],
    [/^(Unsupported \w+ Core|Incompatible provider) version/, 'Install a version that the root accepts.'],
    [/^(No value for required variable|Failed to request input)/, 'Only plan is given variables.'],
];
/** A registry's answer that what the root asks for does not exist. */
const REFUSAL = /no available releases match|does not have a provider named|does not match configured version/;
function lintRoots(run, tree, roots) {
    return (0,copy.withCopy)(tree, async (copy) => {
        const [program, hosts] = [await (0,terraform_program.terraformProgram)(copy.scratch), run.remotes.wholeHosts ?? []];
        const faults = [];
        // One at a time, since they share a plugin cache, which takes no lock.
        for (const target of roots) {
            run.context.progress(`Validating ${target.path}`);
            const errors = await (0,validate.validateRoot)(program, copy, target.path, hosts);
            const inSubmodule = errors.some((error) => missesSubmodule(error, target, tree));
            for (const error of errors) {
                const fault = describe(error, target, { tree, copy });
                const isRefused = hosts.length > 0 && REFUSAL.test(fault.message);
                const remedy = inSubmodule && error.summary === 'Unreadable module directory'
                    ? 'Submodules are not read.'
                    : OBSTACLES.find(([summary]) => !isRefused && summary.test(error.summary))?.[1];
                const message = `It was not validated. ${remedy} ${fault.message}`;
                faults.push(remedy
                    ? { ...fault, level: 'warning', code: 'not-linted', message }
                    : { ...fault, level: 'error', code: 'invalid-terraform' });
            }
        }
        return faults;
    });
}
function missesSubmodule({ detail = '' }, { path }, tree) {
    const [, written] = /lstat (.+): no such file/.exec(detail) ?? [];
    const missing = written && (0,file_tree.resolvePath)(path, written);
    if (!missing)
        return false;
    const isSubmodule = (each) => tree.kind(each) === 'submodule';
    // The path that is named ends at its first part that does not exist.
    const isAbove = tree.paths.some((each) => each.startsWith(`${missing}/`) && isSubmodule(each));
    return isAbove || [missing, ...(0,paths.ancestorsOf)(missing)].some(isSubmodule);
}

// EXTERNAL MODULE: ./src/host/terraform/plan.ts
var plan = __webpack_require__("./src/host/terraform/plan.ts");
// EXTERNAL MODULE: ./src/report/blocks.ts
var blocks = __webpack_require__("./src/report/blocks.ts");
// EXTERNAL MODULE: ./src/secrets/plan-values.ts
var plan_values = __webpack_require__("./src/secrets/plan-values.ts");
// EXTERNAL MODULE: ./src/text/regexp.ts
var regexp = __webpack_require__("./src/text/regexp.ts");
;// CONCATENATED MODULE: ./src/jobs/validate-targets/terraform/plan.ts










const EFFECTS = { Add: 'create', Change: 'update', Replace: 'create,delete', Destroy: 'delete' };
/** Plans each target, and has the policy judge each plan. Nothing that it gives back holds a sensitive value. */
function planTargets({ context, policies, selected }, tree, targets) {
    return (0,copy.withCopy)(tree, async (copy) => {
        const program = await (0,terraform_program.terraformProgram)(copy.scratch);
        const trees = [tree, selected.head.tree, selected.base?.tree];
        const plans = [];
        for (const target of targets) {
            const { path: root, file } = target;
            context.progress(`Planning ${root}`);
            const isTracked = (name) => trees.some((each) => each?.kind((0,paths.childOf)(root, name)));
            (0,plan.addUntrackedInputs)((0,external_node_path_.join)(context.checkout.root, root), (0,external_node_path_.join)(copy.root, root), isTracked);
            const { document, errors } = await (0,plan.planTarget)(program, copy, target);
            const secrets = [...(0,plan_values.sensitiveValues)(document), ...(0,plan.givenSecrets)(!document)];
            if (!document || errors.length > 0) {
                const faults = errors.map((error) => describe(error, target, { tree, copy, secrets }));
                plans.push({
                    target,
                    changes: undefined,
                    faults: faults.map((each) => ({ ...each, level: 'error', code: 'plan-failed' })),
                });
                continue;
            }
            const changes = changesOf(document);
            const faults = [];
            for (const { address, effect } of changes.filter(({ effect }) => effect.includes('delete'))) {
                const message = `The plan would ${effect === EFFECTS.Destroy ? 'destroy' : 'replace'} ${address}.`;
                faults.push({
                    level: 'warning',
                    code: 'plan-destroys',
                    root,
                    message,
                    ...(await placeOf(address, target, tree)),
                });
            }
            // The policy gets the real values, or a change could pass it by marking one as sensitive.
            for (const { level, message } of (await policies?.([document]))?.[0] ?? [])
                faults.push({ level, code: 'policy-violation', root, message: shownText(message, secrets), file });
            plans.push({ target, changes, faults });
        }
        return plans;
    });
}
function plansTable(plans) {
    const rows = plans.map(({ target, changes }) => [
        (0,blocks.code)(target.path),
        ...Object.values(EFFECTS).map((each) => String(changes?.filter(({ effect }) => effect === each).length ?? 'failed')),
    ]);
    return { type: 'table', columns: ['Plan', ...Object.keys(EFFECTS)], rows };
}
function changesOf({ resource_changes: changes = [] }) {
    return changes.map(({ address, change }) => ({ address, effect: [...change.actions].sort().join() }));
}
/** The root's block for the resource, or its call of the module that has it. */
async function placeOf(address, { path, file }, tree) {
    const [type = '', name = ''] = address.split(/[.[]/).map(regexp.escapeRegExp);
    const header = new RegExp(`^\\s*${type === 'module' ? type : `resource\\s+"?${type}"?`}\\s+"?${name}["\\s]`);
    for (const each of (0,file_tree.pathsUnder)(tree, path).filter((each) => (0,paths.parentOf)(each) === path && /\.(tf|tofu)$/.test(each))) {
        const lines = String((await tree.read(each)) ?? '').split('\n');
        const index = lines.findIndex((line) => header.test(line));
        if (index >= 0)
            return { file: each, line: index + 1 };
    }
    return { file };
}

;// CONCATENATED MODULE: ./src/jobs/validate-targets/terraform/index.ts





/** `lint` for Terraform roots, and `plan`, with `policy` on each plan, for roots and Terragrunt units. */
async function validateTerraform(run) {
    const { head, paths } = run.selected;
    const chosen = head.targets.filter((target) => isTerraform(target) && paths.includes(target.path));
    const roots = run.checks.has('lint') ? chosen.filter(({ type }) => type === 'terraform') : [];
    const linted = roots.length > 0 ? await lintRoots(run, head.tree, roots) : [];
    const plans = run.checks.has('plan') && chosen.length > 0 ? await planTargets(run, head.tree, chosen) : [];
    const planned = plans.flatMap(({ faults }) => faults);
    // A plan that fails is never excused: without credentials, the base's would fail in the same way.
    const violations = planned.filter(({ code }) => code === 'policy-violation');
    const existing = new Set([
        ...(await excused(run, linted, (tree, old) => lintRoots(run, tree, old))),
        ...(await excused(run, violations, async (tree, old) => (await planTargets(run, tree, old)).flatMap(({ faults }) => faults))),
    ]);
    const unseen = new Set(linted.filter(({ code }) => code === 'not-linted').map(({ root }) => root));
    return {
        examined: [
            ...(roots.length > unseen.size ? [(0,phrases.count)(roots.length - unseen.size, 'Terraform root')] : []),
            ...(plans.length > 0 ? [(0,phrases.count)(plans.length, 'plan')] : []),
        ],
        findings: findingsOf([...linted, ...planned].filter((fault) => !existing.has(fault))),
        existing: findingsOf([...existing]),
        details: plans.length > 0 ? [plansTable(plans)] : [],
    };
}
async function excused({ context, newOnly, selected: { head, base } }, faults, examine) {
    const before = newOnly && faults.length > 0 ? await (0,new_only.loadBefore)(context) : undefined;
    return before && base ? existingFaults(faults, [head, base], before, (old) => examine(base.tree, old)) : [];
}


/***/ })

};
