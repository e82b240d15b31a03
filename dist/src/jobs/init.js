export const id = "src/jobs/init";
export const ids = ["src/jobs/init"];
export const modules = {

/***/ "./src/jobs/init/command.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ init_command)
});

// EXTERNAL MODULE: ./src/host/write-files.ts + 1 modules
var write_files = __webpack_require__("./src/host/write-files.ts");
// EXTERNAL MODULE: ./src/owners/codeowners.ts + 1 modules
var owners_codeowners = __webpack_require__("./src/owners/codeowners.ts");
// EXTERNAL MODULE: ./src/runtime/command.ts
var command = __webpack_require__("./src/runtime/command.ts");
// EXTERNAL MODULE: ./src/runtime/graphs.ts
var graphs = __webpack_require__("./src/runtime/graphs.ts");
// EXTERNAL MODULE: ./src/runtime/policy.ts
var runtime_policy = __webpack_require__("./src/runtime/policy.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
;// CONCATENATED MODULE: ./src/jobs/init/defaults.ts

/** The defaults that a repository would otherwise first meet as a failed check or a refused promotion. */
function defaultsToReview(found, { environments }, config, file) {
    const steps = [];
    if (!config.branch) {
        steps.push(`Name branches team/type/description, as in web/fix/timeout, or set "branch.pattern" in ${file}.`);
    }
    const unplaced = found.environments.filter((name) => !environments.resembles(name));
    if (unplaced.length > 0) {
        const order = `Promotions go ${environments.names.join(', ')}, with no place for ${(0,phrases.listSome)(unplaced)}`;
        steps.push(`${order}. List your stages in order under "environments" in ${file}.`);
    }
    return steps;
}

;// CONCATENATED MODULE: ./src/jobs/init/workflow.ts
const WORKFLOW_FILE = '.github/workflows/trunkguard.yml';
/** The job's name, and so that of the check which the ruleset requires. */
const CHECK_NAME = 'trunkguard';
/** `config` is the configuration's path in the repository, where it is not the default. */
function starterWorkflow(config) {
    const settings = `report-only: true${config === undefined ? '' : `\n          config: ${JSON.stringify(config)}`}`;
    return `# Remove each "report-only" line once its step has nothing to report.
# Add no paths: filter, because a required workflow that does not start stays pending for ever.
name: trunkguard

on:
  pull_request:
  merge_group:
  schedule:
    - cron: '17 6 * * 1'

permissions:
  contents: read

jobs:
  ${CHECK_NAME}:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: Check the change
        if: github.event_name != 'schedule'
        uses: trunkguard/trunkguard@v1
        with:
          ${settings}
      - name: Audit the repository
        if: \${{ !cancelled() }}
        uses: trunkguard/trunkguard/actions/audit-repository@v1
        with:
          ${settings}
`;
}

;// CONCATENATED MODULE: ./src/jobs/init/ruleset.ts

const RULESET_FILE = '.github/rulesets/main.json';
/** In the form that GitHub exports and imports. It meets every requirement of `weak-protection`. */
function starterRuleset() {
    const review = {
        required_approving_review_count: 1,
        require_code_owner_review: true,
        dismiss_stale_reviews_on_push: true,
        require_last_push_approval: false,
        required_review_thread_resolution: false,
    };
    const checks = { strict_required_status_checks_policy: false, required_status_checks: [{ context: CHECK_NAME }] };
    const ruleset = {
        name: 'trunkguard',
        target: 'branch',
        enforcement: 'active',
        conditions: { ref_name: { include: ['~DEFAULT_BRANCH'], exclude: [] } },
        bypass_actors: [],
        rules: [
            { type: 'deletion' },
            { type: 'non_fast_forward' },
            { type: 'pull_request', parameters: review },
            { type: 'required_status_checks', parameters: checks },
        ],
    };
    return `${JSON.stringify(ruleset, undefined, 2)}\n`;
}

// EXTERNAL MODULE: ./src/deployment/model.ts
var model = __webpack_require__("./src/deployment/model.ts");
// EXTERNAL MODULE: ./src/text/order.ts
var order = __webpack_require__("./src/text/order.ts");
;// CONCATENATED MODULE: ./src/jobs/init/survey.ts



function survey({ targets, environments: { names } }, codeowners) {
    const found = (0,order.sortedUnique)(targets.flatMap(({ entries }) => entries.flatMap(({ environment }) => environment ?? [])));
    return {
        teams: (0,order.sortedUnique)(codeowners.rules.flatMap(({ owners }) => owners)),
        targets: targets.map(({ path, type }) => ({ path, type })),
        environments: [...new Set([...names.filter((name) => found.includes(name)), ...found])],
    };
}
function describeSurvey({ teams, targets, environments }, graph) {
    const types = model.TARGET_TYPES.flatMap((type) => {
        const amount = targets.filter((target) => target.type === type).length;
        return amount > 0 ? `${amount} ${type}` : [];
    });
    const production = environments.filter((name) => graph.environments.isProduction(name));
    const rows = Object.entries({ Teams: teams, Targets: types, Environments: environments, Production: production });
    return {
        type: 'table',
        columns: ['Found', 'Which'],
        rows: rows.map(([what, all]) => [what, (0,phrases.listSome)(all) || 'none']),
    };
}

;// CONCATENATED MODULE: ./src/jobs/init/command.ts










const CODES = {
    'file-exists': 'A file that `init` would write is there already, and was left as it is. Delete it to get a new one.',
    'unowned-workflow': 'The workflow that `init` writes has no code owner, so a change could switch it off without review. Give `/.github/` an owner in CODEOWNERS.',
};
/* harmony default export */ const init_command = ((0,command.defineCommand)({
    name: 'init',
    description: 'Say what a repository holds, and write a report-only workflow and a ruleset for its default branch.',
    kind: 'tool',
    inputs: {},
    outputs: {
        teams: 'The owners that CODEOWNERS names.',
        targets: 'The targets, as a list of `{ path, type }`.',
        environments: 'The environments that the targets are for.',
        files: 'The files that were written.',
    },
    codes: CODES,
    async run(_, context) {
        const { checkout, policy } = context;
        checkout.requireGit();
        const graph = await (0,graphs.loadGraph)(context, undefined);
        const codeowners = await (0,owners_codeowners.loadCodeowners)(graph.tree);
        const config = policy.configPath === runtime_policy.DEFAULT_CONFIG_PATH ? undefined : policy.configPath;
        const starters = { [WORKFLOW_FILE]: starterWorkflow(config), [RULESET_FILE]: starterRuleset() };
        const findings = [];
        const files = [];
        for (const file of [WORKFLOW_FILE, RULESET_FILE]) {
            const spellings = [file, file.replace(/\.yml$/, '.yaml')];
            const taken = await Promise.all(spellings.map((path) => checkout.hasEntry(undefined, path)));
            const existing = spellings[taken.indexOf(true)];
            if (existing === undefined)
                files.push(file);
            else
                findings.push({
                    level: 'notice',
                    code: 'file-exists',
                    message: `${existing} was left as it is.`,
                    file: existing,
                });
        }
        (0,write_files.writeFiles)(files.map((path) => ({ file: (0,write_files.confinedPath)(checkout.root, path), content: starters[path] })));
        if (codeowners.ownersOf(WORKFLOW_FILE).length === 0) {
            const remedy = codeowners.file
                ? `Add "/.github/ @org/team" to ${codeowners.file}.`
                : `Create ${owners_codeowners.CODEOWNERS_PATHS[0]}, and start it with "* @org/team".`;
            findings.push({ level: 'warning', code: 'unowned-workflow', message: `Nobody owns the workflow. ${remedy}` });
        }
        const found = survey(graph, codeowners);
        const amounts = `${(0,phrases.count)(found.teams.length, 'team')}, ${(0,phrases.count)(found.targets.length, 'target')} and ${(0,phrases.count)(found.environments.length, 'environment')}`;
        const steps = [
            ...defaultsToReview(found, graph, await policy.config(), config ?? runtime_policy.DEFAULT_CONFIG_PATH),
            'Run "trunkguard audit-repository" to see what the audit will report.',
            'Commit the files, and merge them by a pull request.',
            `Once the check "${CHECK_NAME}" has run there, import ${RULESET_FILE} under Settings > Rules > Rulesets.`,
            'Remove each "report-only" line from the workflow when its step has nothing to report.',
        ];
        return {
            headline: `Found ${amounts}, and wrote ${files.join(' and ') || 'nothing'}.`,
            findings,
            outputs: { ...found, files },
            details: [describeSurvey(found, graph), { type: 'heading', text: 'Next' }, { type: 'list', items: steps }],
        };
    },
}));


/***/ })

};
