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
;// CONCATENATED MODULE: ./src/jobs/init/steps.ts
// The steps that several jobs of the starter workflows have.
const CHECKOUT_STEP = `
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false`;
/** Installs packages of conda-forge, each given as `name=version`. */
function installSteps(packages) {
    return `
      - name: Install programs
        id: programs
        uses: mamba-org/setup-micromamba@d7c9bd84e824b79d2af72a2d4196c7f4300d3476 # v3.0.0
        with:
          environment-name: programs
          create-args: >-${packages.map((name) => `\n            conda-forge::${name}`).join('')}
          init-shell: none
      - name: Put them on the path
        env:
          PREFIX: \${{ steps.programs.outputs.environment-path }}
        run: echo "$PREFIX/bin" >> "$GITHUB_PATH"`;
}
/** What follows `with:`. `config` is the configuration's path, where it is not the default. */
function stepInputs(config, lines) {
    return [...(config === undefined ? [] : [`config: ${JSON.stringify(config)}`]), ...lines]
        .map((line) => `\n          ${line}`)
        .join('');
}

;// CONCATENATED MODULE: ./src/jobs/init/approvals.ts

const REVIEWS_FILE = '.github/workflows/trunkguard-reviews.yml';
const [CLIENT_ID, PRIVATE_KEY] = ['APPROVALS_CLIENT_ID', 'APPROVALS_PRIVATE_KEY'];
const APP_ENVIRONMENT = `
    environment: approvals # holds the app's key; require no reviewer`;
const APP_STEP = `
      - id: app
        uses: actions/create-github-app-token@1b10c78c7865c340bc4f6099eb2f838309f1e8c3 # v3.1.1
        with:
          client-id: \${{ vars.${CLIENT_ID} }}
          private-key: \${{ secrets.${PRIVATE_KEY} }}
          permission-contents: read
          permission-members: read
          permission-pull-requests: read
          permission-statuses: write`;
const OWN_PERMISSIONS = `
    permissions:
      contents: read
      pull-requests: read
      statuses: write # for the verdict`;
/** It runs only where it can post its status, so that it never fails a change for lack of a token. */
function approvalsJob({ config, needsApp }) {
    const conditions = [
        "github.event_name != 'schedule'",
        ...(needsApp ? [`vars.${CLIENT_ID} != ''`] : []),
        '!github.event.pull_request.head.repo.fork',
        "github.event.pull_request.user.login != 'dependabot[bot]'",
    ];
    const token = needsApp ? ['token: ${{ steps.app.outputs.token }}'] : [];
    return `  # The verdict is the commit status trunkguard/approvals. A run for a fork or for Dependabot cannot post it.
  approvals:
    if: >-
      ${conditions.join('\n      && ')}
    runs-on: ubuntu-latest${needsApp ? APP_ENVIRONMENT : OWN_PERMISSIONS}
    steps:${CHECKOUT_STEP}${needsApp ? APP_STEP : ''}
      - uses: trunkguard/trunkguard/actions/require-approvals@v1
        with:${stepInputs(config, ['status: true', ...token])}`;
}
/** A workflow of its own, since a run that skipped the other jobs would report the required check as passed. */
function reviewsWorkflow(plan) {
    return `# Judges the approvals again after each review.
name: trunkguard-reviews

on: pull_request_review

permissions:
  contents: read

concurrency: approvals-\${{ github.event.pull_request.number }}

jobs:
${approvalsJob(plan)}
`;
}
/** `needsApp` says that the job is off until then. */
function approvalsStep(needsApp) {
    const app = `install a GitHub App that reads members, contents and pull requests and writes commit statuses, set the repository variable ${CLIENT_ID}, put the secret ${PRIVATE_KEY} in the environment "approvals", and then `;
    return `To need the approval of each owner that a change reaches, ${needsApp ? app : ''}require the status "trunkguard/approvals" in the ruleset.`;
}
function namesTeam(owners) {
    return owners.some((owner) => owner.startsWith('@') && owner.includes('/'));
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__("./node_modules/yaml/dist/index.js");
;// CONCATENATED MODULE: ./src/jobs/init/configuration.ts

const HEADER = ' Checks read this file from the base, so a change to it applies once it is merged.';
/** Exempts every branch, so that no command asks for a pattern that the team does not have. */
const ANY_BRANCH = '**';
function starterConfiguration(config) {
    const document = new dist.Document(config);
    document.commentBefore = HEADER;
    const exempt = document.getIn(['branch', 'exempt']);
    const any = (0,dist.isSeq)(exempt) && exempt.items.find((item) => (0,dist.isScalar)(item) && item.value === ANY_BRANCH);
    if ((0,dist.isScalar)(any))
        any.comment = ' To check names: remove this, set "pattern", and remove "checks" from the workflow.';
    return document.toString({ singleQuote: true, lineWidth: 0 });
}

// EXTERNAL MODULE: ./src/graph/environments.ts
var graph_environments = __webpack_require__("./src/graph/environments.ts");
;// CONCATENATED MODULE: ./src/jobs/init/workflow.ts


const WORKFLOW_FILE = '.github/workflows/trunkguard.yml';
/** The last job's name, and so that of the check which the ruleset requires. */
const CHECK_NAME = 'trunkguard';
const HELMFILE = 'helmfile=1.5.2';
const VALIDATORS = ['kubernetes-server=1.34.3', 'etcd=3.4.16', 'conftest=0.68.0', 'opentofu=1.11.5'];
const CACHE_STEP = `
      - name: Keep the fetched charts and bases
        if: \${{ !cancelled() && github.event_name != 'schedule' }}
        uses: actions/cache@0057852bfaa89a56745cba8c7296529d2fc39830 # v4.3.0
        with:
          path: \${{ runner.temp }}/remotes
          key: trunkguard-remotes-\${{ github.sha }}
          restore-keys: trunkguard-remotes-`;
const WEEKLY_REPORTS = "report-only: ${{ github.event_name == 'schedule' }} # The weekly run lists the old problems too.";
const ALWAYS_REPORTS = 'report-only: true # Remove this once CODEOWNERS gives /.github/ an owner.';
/** It passes by its inputs alone, since the base of the pull request that adds it has no configuration. */
function starterWorkflow(plan) {
    const { config, branch, renders, fetches, needsHelmfile, isUnowned } = plan;
    const inputs = (lines) => stepInputs(config, ['new-only: true', ...lines]);
    const fetching = fetches ? ['fetch: true', 'cache-dir: ${{ runner.temp }}/remotes'] : [];
    const helmfile = needsHelmfile ? [HELMFILE] : [];
    const renderStep = `${fetches ? CACHE_STEP : ''}
      - name: Render what the change reaches
        if: \${{ !cancelled() && github.event_name != 'schedule' }}
        uses: trunkguard/trunkguard/actions/render-diff@v1
        with:${inputs(fetching)}`;
    return `# Add no paths: filter, because a required workflow that does not start stays pending for ever.
name: trunkguard

on:
  pull_request:
  merge_group:
  schedule:
    - cron: '17 6 * * 1'

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest${renders ? ' # It has kustomize and helm.' : ''}
    steps:${CHECKOUT_STEP}${needsHelmfile ? installSteps(helmfile) : ''}
      - name: Check the change
        if: github.event_name != 'schedule'
        uses: trunkguard/trunkguard@v1
        with:${inputs(branchInputs(branch))}${renders ? renderStep : ''}
      - name: Audit the repository
        if: \${{ !cancelled() }}
        uses: trunkguard/trunkguard/actions/audit-repository@v1
        with:${inputs([isUnowned ? ALWAYS_REPORTS : WEEKLY_REPORTS])}

  validate:
    if: github.event_name != 'schedule'
    runs-on: ubuntu-latest
    steps:${CHECKOUT_STEP}${installSteps([...VALIDATORS, ...helmfile])}${fetches ? CACHE_STEP : ''}
      - name: Validate what the change reaches
        uses: trunkguard/trunkguard/actions/validate-targets@v1
        with:${inputs(fetches ? fetching : ['fetch: true # It fetches only what render.fetch-from allows.'])}

${approvalsJob(plan)}

  # The one job to require.
  ${CHECK_NAME}:
    needs: [check, validate, approvals]
    if: always() && github.event_name != 'schedule'
    runs-on: ubuntu-latest
    permissions: {}
    steps:
      - uses: trunkguard/trunkguard/actions/require-checks@v1
        with:
          needs: \${{ toJSON(needs) }}
          allow-skipped: approvals
`;
}
function branchInputs(branch) {
    if (!branch)
        return ['checks: scope, merge, no-merge'];
    const { pattern, teams, types, exempt } = branch;
    const lines = Object.entries({ pattern, teams, types, exempt }).flatMap(([name, value]) => value === undefined ? [] : `${name}: ${JSON.stringify([value].flat().join(', '))}`);
    const note = '# The lines below override "branch" in the configuration. Remove them once that is merged.';
    return lines.length > 0 ? [note, ...lines] : [];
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

;// CONCATENATED MODULE: ./src/jobs/init/next-steps.ts





function nextSteps(found, graph, setUp) {
    const fetch = setUp.config.render?.['fetch-from']?.length ? ' --fetch' : '';
    return [
        ...toReview(found, graph, setUp),
        `To see which of your latest commits would have been blocked, run "trunkguard replay${fetch}".`,
        'Commit the files, and merge them by a pull request.',
        `Once the check "${CHECK_NAME}" has run there, import ${RULESET_FILE} under Settings > Rules > Rulesets.`,
        approvalsStep(namesTeam(found.teams)),
    ];
}
/** What only the team can decide. */
function toReview({ environments, branchRule, fetchFrom }, graph, { file, isNew }) {
    const { unknown, presumed, settings } = environments;
    const unplaced = environments.names.filter((name) => !graph.environments.resembles(name) && !unknown.includes(name));
    const order = graph.environments.names.join(', ');
    const steps = [
        [unknown, () => (0,graph_environments.describeUnknown)(unknown)],
        [
            presumed === undefined ? [] : [presumed],
            (name) => `${name} is the only environment, so it counts as production. If it is not, move it from "scope.production" to "environments" in ${file}.`,
        ],
        [
            isNew && settings.environments ? settings.environments : [],
            () => `The order of promotion under "environments" in ${file} is guessed from the names. Check it.`,
        ],
        [
            isNew ? [] : unplaced,
            (names) => `Promotions go ${order}, with no place for ${names}. List your stages under "environments" in ${file}.`,
        ],
        [isNew ? branchRule.misfits : [], (names) => `"branch.pattern" in ${file} would have refused ${names}.`],
        [
            isNew ? fetchFrom.leftOut : [],
            (names) => `Sources that may be private are not fetched, at ${names}. Add the public ones to "render.fetch-from".`,
        ],
        [
            isNew ? graph.targets.filter(({ type }) => type === 'terraform').map(({ path }) => path) : [],
            () => 'A Terraform root that needs a provider or a remote module is validated only once "render.fetch-from" has their hosts. For the public registry, add registry.opentofu.org, github.com and release-assets.githubusercontent.com.',
        ],
    ];
    return steps.flatMap(([names, say]) => (names.length > 0 ? say((0,phrases.listSome)(names)) : []));
}

;// CONCATENATED MODULE: ./src/jobs/init/plan.ts

const NOT_RENDERED = ['terraform', 'terragrunt', 'custom'];
/** The configuration that fits a repository which has none. */
function planConfiguration({ branchRule: { pattern, types, exempt }, environments, fetchFrom, inflatesCharts, }) {
    const render = {
        ...(inflatesCharts && { 'enable-helm': true }),
        ...(fetchFrom.entries.length > 0 && { 'fetch-from': [...fetchFrom.entries] }),
    };
    return {
        version: 1,
        'new-only': true,
        ...environments.settings,
        branch: { pattern, types: types && [...types], exempt: pattern ? [...exempt] : [...exempt, ANY_BRANCH] },
        ...(Object.keys(render).length > 0 && { render }),
    };
}
/** `proposed` is the configuration that goes with the workflow, and `applied` the one that the base has. */
function planWorkflow({ targets, controllers }, proposed, applied) {
    const { branch, render } = proposed;
    const checksBranches = branch !== undefined && !branch.exempt?.includes(ANY_BRANCH);
    return {
        branch: !checksBranches ? undefined : applied.branch ? {} : branch,
        renders: controllers.remote.length > 0 || targets.some(({ type }) => !NOT_RENDERED.includes(type)),
        fetches: !!render?.['fetch-from']?.length,
        needsHelmfile: targets.some(({ type }) => type === 'helmfile'),
    };
}

// EXTERNAL MODULE: ./src/deployment/model.ts
var model = __webpack_require__("./src/deployment/model.ts");
// EXTERNAL MODULE: ./src/text/order.ts
var order = __webpack_require__("./src/text/order.ts");
// EXTERNAL MODULE: ./src/yaml/data-access.ts
var data_access = __webpack_require__("./src/yaml/data-access.ts");
;// CONCATENATED MODULE: ./src/jobs/init/bots.ts


/** A bot's configuration file, and the branches that its text asks for. */
const CONFIGURED = [
    {
        name: 'Renovate',
        file: /^(\.github\/|\.gitlab\/)?(\.?renovate(rc)?(\.json5?|\.jsonc)?|\.?renovate\/.+\.json5?)$/,
        branches: (text) => [...text.matchAll(/\bbranchPrefix["']?\s*:\s*["']([\w./-]+)/g)].flatMap(([, prefix = '']) => prefix.startsWith('renovate/') ? [] : startingWith(prefix)),
    },
    {
        name: 'Dependabot',
        file: /^\.github\/dependabot\.ya?ml$/,
        branches: (text) => [...text.matchAll(/\bseparator:\s*["']?([-_])/g)].flatMap(([, mark]) => startingWith(`dependabot${mark}`)),
    },
    { name: 'Updatecli', file: /^(\.github\/)?updatecli(\.d\/|\/|(-compose)?\.ya?ml$)/, branches: () => ['updatecli_*'] },
];
async function findBots({ tree, objects }, history) {
    const [names, branches] = [[...history.bots], authoredBranches(history)];
    for (const bot of CONFIGURED) {
        const files = tree.paths.filter((path) => bot.file.test(path));
        if (files.length > 0)
            names.push(bot.name);
        await tree.readEach(files, (_, bytes) => branches.push(...bot.branches(bytes.toString())));
    }
    for (const { spec } of objects.filter(({ kind }) => kind === 'ImageUpdateAutomation')) {
        names.push('Flux image automation');
        const pushed = (0,data_access.textAt)(spec, 'git', 'push', 'branch')?.replace(/\$\{[^}]*\}|\$VARIABLE/g, '*');
        if (pushed && /\w/.test(pushed))
            branches.push(pushed);
    }
    return { names: (0,order.sortedUnique)(names), branches: (0,order.sortedUnique)(branches) };
}
/** A bot's branches share their first directory or word, unless people start theirs with it too. */
function authoredBranches({ branches }) {
    const startOf = (name) => (/^[\w.-]+\//.exec(name) ?? /^[a-z]+[-_]/i.exec(name))?.[0];
    const peoples = new Set(branches.filter(({ isBots }) => !isBots).map(({ name }) => startOf(name)));
    return branches.flatMap(({ name, isBots }) => {
        const start = startOf(name);
        if (!isBots || start === 'renovate/' || start === 'dependabot/' || start === undefined)
            return [];
        return peoples.has(start) ? [] : startingWith(start);
    });
}
/** A star does not match a slash. */
function startingWith(prefix) {
    return prefix.endsWith('/') ? [`${prefix}**`] : [`${prefix}*`, `${prefix}*/**`];
}

// EXTERNAL MODULE: ./src/host/commit-log.ts
var commit_log = __webpack_require__("./src/host/commit-log.ts");
;// CONCATENATED MODULE: ./src/jobs/init/branch-history.ts

const COMMITS = 1000;
const BRANCHES = 100;
const BOT = /\[bot\]$|(^|[-_. ])bot$|^(fluxcdbot|flux|renovate|dependabot|github[- ]actions|copilot)$/i;
/** What the clone knows. A squashed pull request leaves no branch name, and a shallow clone has few. */
async function branchHistory(git) {
    const rowsOf = async (...args) => ((await git.ask(args)) ?? '').split('\n').map((line) => line.split('\0'));
    const [commits, remote] = await Promise.all([
        rowsOf('log', '--no-show-signature', `--max-count=${COMMITS}`, '--format=%H%x00%P%x00%an%x00%s', 'HEAD', '--'),
        rowsOf(...['for-each-ref', '--sort=-committerdate', `--count=${BRANCHES}`], ...['--format=%(refname:lstrip=3)%00%(authorname)', 'refs/remotes']),
    ]);
    const authors = new Map(commits.map(([id, , author = '']) => [id, author]));
    const merged = commits.flatMap(([, parents = '', , subject = '']) => {
        const name = (0,commit_log.mergedBranch)(subject);
        return name === undefined ? [] : [[name, authors.get(parents.split(' ')[1]) ?? '']];
    });
    const used = [...remote, ...merged.slice(0, BRANCHES)];
    const branches = new Map(used.map(([name = '', author = '']) => [name, BOT.test(author)]));
    return {
        branches: [...branches].flatMap(([name, isBots]) => (name === '' || name === 'HEAD' ? [] : { name, isBots })),
        bots: [...new Set([...authors.values(), ...used.map(([, author = '']) => author)])].filter((name) => BOT.test(name)),
    };
}

// EXTERNAL MODULE: ./src/branch/convention.ts
var branch_convention = __webpack_require__("./src/branch/convention.ts");
// EXTERNAL MODULE: ./src/branch/exemptions.ts
var exemptions = __webpack_require__("./src/branch/exemptions.ts");
;// CONCATENATED MODULE: ./src/jobs/init/branch-rule.ts


/** Names that the author cannot choose: those of GitHub's web editor, release-please and Copilot. */
const GIVEN_NAMES = ['patch-[0-9]*', '*-patch-[0-9]*', 'release-please--*', 'release-please--*/**', 'copilot/**'];
/** The strictest first. */
const PATTERNS = ['<team>/<type>/<description>', '<type>/<description>', '<team>/<description>'];
const OTHER_TYPES = ['feature', 'bugfix', 'bug', 'hotfix', 'release', 'deps', 'doc', 'style', 'task'];
const FEWEST_NAMES = 5;
const LEAST_SHARE = 0.95;
/** The strictest pattern that nearly all of people's branches follow. */
async function fitBranchRule(used, botBranches, defaultBranch) {
    const exempt = [...new Set([...GIVEN_NAMES, ...botBranches.filter((glob) => glob !== defaultBranch)])];
    const names = [];
    for (const { name } of used)
        if (!(await (0,exemptions.exemptionOf)(name, defaultBranch, exempt)))
            names.push(name);
    for (const pattern of names.length < FEWEST_NAMES ? [] : PATTERNS) {
        const place = pattern.split('/').indexOf('<type>');
        const others = OTHER_TYPES.filter((type) => names.some((name) => name.split('/')[place] === type));
        const types = others.length > 0 ? [...(0,branch_convention.conventionOf)({}, undefined).types, ...others] : undefined;
        const convention = (0,branch_convention.conventionOf)({ pattern, types }, undefined);
        const misfits = names.filter((name) => !(0,branch_convention.partsOf)(name, convention));
        if (names.length - misfits.length >= names.length * LEAST_SHARE)
            return { pattern, types, exempt, judged: names.length, misfits };
    }
    return { exempt, judged: names.length, misfits: [] };
}

// EXTERNAL MODULE: ./src/environments/environments.ts
var environments_environments = __webpack_require__("./src/environments/environments.ts");
// EXTERNAL MODULE: ./src/environments/spellings.ts
var spellings = __webpack_require__("./src/environments/spellings.ts");
// EXTERNAL MODULE: ./src/text/multimap.ts
var multimap = __webpack_require__("./src/text/multimap.ts");
;// CONCATENATED MODULE: ./src/jobs/init/environments.ts




/** `isNew` says whether the settings will be written. */
function findEnvironments(graph, isNew) {
    const { environments } = graph;
    const names = (0,graph_environments.environmentsOf)(graph);
    const [first] = names;
    // With no stage before it, whatever is merged goes live there.
    if (isNew && first !== undefined && names.length === 1 && !environments.understands(first)) {
        const settings = { scope: { production: [first, ...environments_environments.USUAL_PRODUCTION] } };
        return { names, production: names, unknown: [], presumed: first, settings };
    }
    return {
        names,
        production: names.filter((name) => environments.isProduction(name)),
        unknown: (0,graph_environments.unknownEnvironments)((0,graph_environments.entriesOf)(graph), environments),
        settings: settingsFor(names, environments),
    };
}
/** A name that is not understood is left out: to list it would declare that it is not production. */
function settingsFor(names, environments) {
    const understood = names.filter((name) => environments.understands(name));
    if (understood.length === 0)
        return {};
    // The usual names stay, so that a `prod` that is added later is production at once.
    const production = [
        ...understood.filter((name) => environments.isProduction(name)).map(shortest),
        ...environments_environments.USUAL_PRODUCTION,
    ];
    const stages = (0,multimap.groupBy)(understood, (name) => (0,spellings.spellingIn)(name)?.stage ?? name);
    return {
        environments: [...stages].map(([stage, alike]) => stageName(stage, alike)),
        scope: { production: [...new Set(production)] },
    };
}
/** `prod-eu` and `prd-us` are one stage, so that a promotion to either skips nothing. */
function stageName(stage, alike) {
    const words = alike.map(shortest);
    const bare = words.filter(isWord);
    return alike.find(isWord) ?? bare[0] ?? (new Set(words).size === 1 ? words[0] : undefined) ?? stage;
}
function isWord(name) {
    return name === (0,spellings.spellingIn)(name)?.word;
}
/** What a configuration must list to cover the name: `prd` for `stone-prd-rh01`, but all of `idfprod`. */
function shortest(name) {
    const letters = (0,spellings.spellingIn)(name)?.letters;
    return letters !== undefined && (0,environments_environments.namePattern)(letters).test(name) ? letters : name;
}

// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
;// CONCATENATED MODULE: ./src/jobs/init/download-hosts.ts
const RELEASE_ASSETS = ['release-assets.githubusercontent.com', 'objects.githubusercontent.com'];
const DOCKER_HUB = ['auth.docker.io', 'production.cloudflare.docker.com', 'production.cloudfront.docker.com'];
const QUAY_CDNS = ['', '01', '02', '03', '04', '05', '06'].map((number) => `cdn${number}.quay.io`);
/** The token services of well-known hosts, and where they send downloads. */
const BY_HOST = new Map([
    ['ghcr.io', ['ghcr.io/token', 'pkg-containers.githubusercontent.com']],
    ['docker.io', DOCKER_HUB],
    ['index.docker.io', DOCKER_HUB],
    ['registry-1.docker.io', DOCKER_HUB],
    ['quay.io', ['quay.io/v2/auth', ...QUAY_CDNS]],
    ['public.ecr.aws', ['public.ecr.aws/token', 'd5l0dvt14r5h8.cloudfront.net']],
    ['registry.gitlab.com', ['gitlab.com/jwt/auth', 'cdn.registry.gitlab-static.net']],
    ['charts.bitnami.com', ['repo.broadcom.com', 'registry-1.docker.io/bitnamicharts', ...DOCKER_HUB]],
]);
/** What else a fetch from `place`, a host with a path, is known to request. */
function downloadHostsOf(place) {
    const [host = '', first, , third] = place.split('/');
    // An index on GitHub Pages usually lists the release assets of the repository that it is made from.
    const owner = /^(.+)\.github\.io$/.exec(host)?.[1];
    if (owner)
        return [`github.com/${owner}/${first ?? host}/releases`, ...RELEASE_ASSETS];
    return host === 'github.com' && third === 'releases' ? RELEASE_ASSETS : (BY_HOST.get(host) ?? []);
}

;// CONCATENATED MODULE: ./src/jobs/init/fetch-from.ts



/** The path ends before a query, a `//` or a variable. */
const ADDRESS = /^(?:(?<scheme>[a-z+]+):\/\/)?(?<user>[^/]*@)?(?<host>[a-z\d][a-z\d.-]*(?::\d+(?=\/|$))?)(?=[/:?]|$)(?<path>(?:[/:]\w[\w.~+-]*(?=[/?#@]|$))*)/i;
/** Hosts of many owners, where an entry names the owner too. */
const FORGE = /^(github\.com|raw\.githubusercontent\.com|gitlab\.com|bitbucket\.org|codeberg\.org|dev\.azure\.com)$/;
const NOT_PUBLIC = /^[^.]*$|^[\d.]+$|\.(svc|local|localhost|internal|lan|corp|home\.arpa)$|\.dkr\.ecr\./;
/**
 * The widest entries that let no private source be requested, since that request would fail the check. Whether the
 * repositories of `own`'s owners are public cannot be told from a clone, so they count as private.
 */
function fetchFrom(sources, own) {
    const ownerOf = (place) => FORGE.test(place.replace(/\/.*/, '')) ? place.split('/')[1]?.toLowerCase() : undefined;
    const widestOf = (place) => place.split('/', ownerOf(place) ? 2 : 1).join('/');
    const ownPlaces = own.flatMap((address) => placeOf({ address })).map(({ place }) => place.toLowerCase());
    const owners = ownPlaces.flatMap((place) => ownerOf(place) ?? []);
    const places = sources.flatMap(placeOf);
    const closed = places.filter(({ place, isPublic }) => !isPublic || owners.includes(ownerOf(place) ?? ''));
    const leftOut = (0,order.sortedUnique)(closed.map(({ place }) => place));
    const isSafe = (entry) => !leftOut.some((place) => (0,file_tree.isWithin)(place, entry));
    const entries = (0,order.sortedUnique)(places.map(({ place }) => place)).flatMap((place) => {
        if (leftOut.some((prefix) => (0,file_tree.isWithin)(place, prefix)))
            return [];
        const entry = [widestOf(place), place].find(isSafe);
        return entry === undefined ? [] : [entry, ...downloadHostsOf(place).filter(isSafe)];
    });
    const unique = (0,order.sortedUnique)(entries);
    return {
        entries: unique.filter((entry) => !unique.some((other) => other !== entry && (0,file_tree.isWithin)(entry, other))),
        leftOut: (0,order.sortedUnique)(leftOut.filter((place) => !ownPlaces.includes(place.toLowerCase())).map(widestOf)),
    };
}
function placeOf({ address, needsCredentials }) {
    const { scheme, user, host: written, path = '' } = ADDRESS.exec(address)?.groups ?? {};
    if (written === undefined || scheme === 'file' || (scheme === undefined && !written.includes('.')))
        return [];
    const host = written.toLowerCase();
    const isAnonymous = !needsCredentials && user === undefined && ['https', 'oci'].includes(scheme ?? 'https');
    const isPublic = isAnonymous && !NOT_PUBLIC.test(host.replace(/:.*/, '')) && URL.canParse(`https://${host}`);
    return [{ place: host + path.replace(/^:/, '/').replace(/\.git(\/.*)?$/, ''), isPublic }];
}

// EXTERNAL MODULE: ./src/tools/controllers/argo-sources.ts
var argo_sources = __webpack_require__("./src/tools/controllers/argo-sources.ts");
// EXTERNAL MODULE: ./src/tools/controllers/objects.ts
var objects = __webpack_require__("./src/tools/controllers/objects.ts");
// EXTERNAL MODULE: ./src/tools/helm/charts.ts
var charts = __webpack_require__("./src/tools/helm/charts.ts");
// EXTERNAL MODULE: ./src/tools/helmfile/state/files.ts
var files = __webpack_require__("./src/tools/helmfile/state/files.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/address.ts
var address = __webpack_require__("./src/tools/kustomize/address.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/kustomization.ts
var kustomization = __webpack_require__("./src/tools/kustomize/kustomization.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/references.ts
var kustomize_references = __webpack_require__("./src/tools/kustomize/references.ts");
// EXTERNAL MODULE: ./src/yaml/data.ts
var data = __webpack_require__("./src/yaml/data.ts");
// EXTERNAL MODULE: ./src/yaml/documents.ts
var documents = __webpack_require__("./src/yaml/documents.ts");
// EXTERNAL MODULE: ./src/yaml/files.ts
var yaml_files = __webpack_require__("./src/yaml/files.ts");
;// CONCATENATED MODULE: ./src/jobs/init/remote-sources.ts











const ARGO_SECRET = 'argocd.argoproj.io/secret-type';
const ARGO_CREDENTIAL = /^(username|password|bearerToken|sshPrivateKey|githubApp|gcpService|tlsClientCert)/;
/** The addresses in Flux and Argo CD objects, charts, kustomizations and helmfiles. */
async function remoteSources({ tree, objects, targets }) {
    const sources = objects.flatMap(ofObject);
    const references = [];
    const states = targets.flatMap(({ type, path }) => (type === 'helmfile' ? (0,files.stateFilesOf)(tree, path) : []));
    const paths = tree.paths.filter((path) => (0,yaml_files.isYamlPath)(path) || path.endsWith('.gotmpl'));
    await tree.readEach(paths, (path, bytes) => {
        if ((0,kustomization.isKustomizationFile)(path))
            references.push(...(0,kustomize_references.readKustomization)(bytes).references);
        else if (/(^|\/)(Chart|requirements)\.yaml$/.test(path))
            for (const { repository } of (0,charts.dependenciesIn)((0,documents.readDocuments)(bytes).roots[0]))
                sources.push({ address: repository });
        else if (bytes.includes(ARGO_SECRET))
            sources.push(...dataIn(bytes).flatMap(ofArgoSecret));
        // A helmfile's repositories are often in a base, which may have any name.
        else if (states.length > 0 && (states.includes(path) || /^repositories:/m.test(bytes.toString())))
            sources.push(...dataIn(bytes).flatMap(ofHelmfile));
    });
    for (const { chart, path } of references)
        if (chart || address.ADDRESS.test(path))
            sources.push({ address: chart?.repository ?? path.replace(/^git::/, '') });
    return { sources, inflatesCharts: references.some(({ role }) => role === 'chart' || role === 'pulled-chart') };
}
function ofObject({ kind, spec }) {
    if (['HelmRepository', 'OCIRepository', 'GitRepository'].includes(kind)) {
        const hasSecret = ['secretRef', 'certSecretRef', 'serviceAccountName'].some((key) => (0,data_access.at)(spec, key));
        const needsCredentials = hasSecret || ((0,data_access.textAt)(spec, 'provider') ?? 'generic') !== 'generic';
        return [{ address: (0,data_access.textAt)(spec, 'url') ?? '', needsCredentials }];
    }
    if (kind !== 'Application' && kind !== 'ApplicationSet')
        return [];
    return (0,argo_sources.sourcesOf)((0,data_access.at)(spec, 'template', 'spec') ?? spec).map((source) => ({
        address: (0,data_access.textAt)(source, 'repoURL') ?? '',
    }));
}
/** Argo CD keeps a repository's credentials in a Secret, which may be an ExternalSecret's template. */
function ofArgoSecret(secret) {
    return [(0,data_access.at)(secret, 'stringData'), (0,data_access.at)(secret, 'spec', 'target', 'template', 'data')]
        .filter((data) => (0,data_access.entriesAt)(data).some(([key]) => ARGO_CREDENTIAL.test(key)))
        .map((data) => ({ address: (0,data_access.textAt)(data, 'url') ?? '', needsCredentials: true }));
}
function ofHelmfile(state) {
    const repositories = (0,data_access.listAt)(state, 'repositories').map((repository) => ({
        address: (0,data_access.textAt)(repository, 'url') ?? '',
        needsCredentials: ['username', 'password', 'certFile'].some((key) => (0,data_access.at)(repository, key)),
    }));
    const charts = (0,data_access.listAt)(state, 'releases').map((release) => ({ address: (0,data_access.textAt)(release, 'chart') ?? '' }));
    return [...repositories, ...charts.filter(({ address }) => address.startsWith('oci://'))];
}
function dataIn(template) {
    return (0,documents.readDocuments)((0,objects.withoutActions)(template.toString())).roots.map((root) => (0,data.toData)(root));
}

;// CONCATENATED MODULE: ./src/jobs/init/survey.ts










const CONTROLLERS = [
    ['Argo CD', /^argoproj\.io$/],
    ['Flux', /fluxcd\./],
];
async function survey(graph, codeowners, context, isNew) {
    const history = await branchHistory(context.checkout.requireGit());
    const bots = await findBots(graph, history);
    const { sources, inflatesCharts } = await remoteSources(graph);
    return {
        teams: (0,order.sortedUnique)(codeowners.rules.flatMap(({ owners }) => owners)),
        targets: graph.targets.map(({ path, type }) => ({ path, type })),
        environments: findEnvironments(graph, isNew),
        controllers: CONTROLLERS.flatMap(([name, own]) => (graph.objects.some(({ group }) => own.test(group)) ? name : [])),
        bots: bots.names,
        branchRule: await fitBranchRule(history.branches, bots.branches, await context.refs.defaultBranch()),
        fetchFrom: fetchFrom(sources, (await (0,graphs.graphSettings)(context)).repositories ?? []),
        inflatesCharts,
    };
}
function describeSurvey(found) {
    const { targets, environments, branchRule } = found;
    const types = model.TARGET_TYPES.flatMap((type) => {
        const amount = targets.filter((target) => target.type === type).length;
        return amount > 0 ? `${amount} ${type}` : [];
    });
    const rows = Object.entries({
        Teams: found.teams,
        Controllers: found.controllers,
        Targets: types,
        Environments: environments.names,
        Production: environments.production,
        Bots: found.bots,
        'Branch habit': [`${branchRule.pattern ?? 'none'}, in ${(0,phrases.count)(branchRule.judged, 'name')}`],
        'Public sources': found.fetchFrom.entries,
    });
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
    description: 'Say what a repository holds, and write workflows, a configuration and a ruleset that fit it.',
    kind: 'tool',
    inputs: {},
    outputs: {
        teams: 'The owners that CODEOWNERS names.',
        targets: 'The targets, as a list of `{ path, type }`.',
        environments: 'The environments that the targets are for.',
        controllers: 'The controllers that deploy it: `Argo CD`, `Flux` or both.',
        bots: 'The bots that are configured in it, or that wrote one of its latest commits.',
        'branch-pattern': 'The pattern that its branches follow. Empty where they follow none.',
        files: 'The files that were written.',
    },
    codes: CODES,
    async run(_, context) {
        const { checkout, policy } = context;
        checkout.requireGit();
        const graph = await (0,graphs.loadWrittenGraph)(context, undefined);
        const codeowners = await (0,owners_codeowners.loadCodeowners)(graph.tree);
        const config = policy.configPath === runtime_policy.DEFAULT_CONFIG_PATH ? undefined : policy.configPath;
        const wanted = [WORKFLOW_FILE, RULESET_FILE, config ?? runtime_policy.DEFAULT_CONFIG_PATH, REVIEWS_FILE];
        const existing = await Promise.all(wanted.map((file) => existingSpelling(checkout, file)));
        const [workflow, ruleset, configFile, reviews] = existing;
        // A new configuration would change what a workflow that is in use lets through.
        const isNew = workflow === undefined && configFile === undefined;
        const found = await survey(graph, codeowners, context, isNew);
        const settings = isNew ? planConfiguration(found) : await policy.proposedConfig();
        const isUnowned = wanted.some((file) => codeowners.ownersOf(file).length === 0);
        const needsApp = namesTeam(found.teams);
        const plan = { ...planWorkflow(graph, settings, await policy.config()), config, isUnowned, needsApp };
        const starters = new Map();
        if (workflow === undefined)
            starters.set(WORKFLOW_FILE, starterWorkflow(plan));
        if (workflow === undefined && reviews === undefined)
            starters.set(REVIEWS_FILE, reviewsWorkflow(plan));
        if (ruleset === undefined)
            starters.set(RULESET_FILE, starterRuleset());
        if (isNew)
            starters.set(wanted[2], starterConfiguration(settings));
        (0,write_files.writeFiles)([...starters].map(([path, content]) => ({ file: (0,write_files.confinedPath)(checkout.root, path), content })));
        const findings = existing
            .filter((file) => file !== undefined)
            .map((file) => ({
            level: 'notice',
            code: 'file-exists',
            message: `${file} was left as it is.`,
            file,
        }));
        if (codeowners.ownersOf(WORKFLOW_FILE).length === 0) {
            const remedy = codeowners.file
                ? `Add "/.github/ @org/team" to ${codeowners.file}.`
                : `Create ${owners_codeowners.CODEOWNERS_PATHS[0]}, and start it with "* @org/team".`;
            findings.push({ level: 'warning', code: 'unowned-workflow', message: `Nobody owns the workflow. ${remedy}` });
        }
        const { teams, targets, controllers, bots, branchRule } = found;
        const environments = found.environments.names;
        const files = [...starters.keys()];
        const amounts = `${(0,phrases.count)(teams.length, 'team')}, ${(0,phrases.count)(targets.length, 'target')} and ${(0,phrases.count)(environments.length, 'environment')}`;
        const steps = nextSteps(found, graph, { config: settings, file: configFile ?? wanted[2], isNew });
        return {
            headline: `Found ${amounts}, and wrote ${files.join(', ') || 'nothing'}.`,
            findings,
            outputs: { teams, targets, environments, controllers, bots, 'branch-pattern': branchRule.pattern ?? '', files },
            details: [describeSurvey(found), { type: 'heading', text: 'Next' }, { type: 'list', items: steps }],
        };
    },
}));
async function existingSpelling(checkout, file) {
    for (const path of [file, file.replace(/\.yml$/, '.yaml')])
        if (await checkout.hasEntry(undefined, path))
            return path;
    return undefined;
}


/***/ })

};
