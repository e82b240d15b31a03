import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { starterRuleset } from '../../../src/jobs/init/ruleset.js';
import { findings, said } from './fixtures.js';

const FILE = '.github/workflows/ci.yml';
const workflow = (on, jobs = { build: {} }) => stringify({ on, jobs });
const requiring = (...names) => ({ audit: { 'required-checks': names } });
const FILTERED = { pull_request: { paths: ['web/**'] } };
const gate = { all: { steps: [{ uses: 'trunkguard/trunkguard/actions/require-checks@v1' }] } };

test.each([
  ['filtered-required-check', workflow(FILTERED), 'build', 'on.pull_request.paths'],
  [
    'filtered-required-check',
    workflow({ pull_request: { 'paths-ignore': ['*.md'] }, push: { branches: ['main'] } }),
    'build',
    'paths-ignore',
  ],
  ['filtered-required-check', workflow({ pull_request: { branches: ['release/*'] } }), 'build', 'branches'],
  [
    'filtered-required-check',
    workflow(FILTERED, { a: { name: 'Test', strategy: { matrix: {} } } }),
    'Test (20)',
    ':4:',
  ],
  ['filtered-required-check', workflow(FILTERED, { a: { name: 'Test ${{ matrix.os }}' } }), 'Test linux', ':4:'],
  ['filtered-required-check', workflow(FILTERED, { a: { uses: './x.yml' } }), 'a / lint', ':4:'],
  ['filtered-required-check', workflow(FILTERED, gate), 'other', '"all"'],
  ['missing-merge-group', workflow('pull_request'), 'build', ':1: The required check "build" never reports'],
])('%s is found (%#)', async (code, text, check, expected) => {
  expect(await said(code, { [FILE]: text }, requiring(check))).toContain(expected);
});

test.each([
  ['filtered-required-check', { [FILE]: workflow({ pull_request: { branches: ['ma*'] }, push: { paths: ['a'] } }) }],
  ['filtered-required-check', { [FILE]: workflow(FILTERED, { optional: {} }) }],
  [
    'filtered-required-check',
    {
      [FILE]: workflow(FILTERED),
      '.github/workflows/twin.yml': workflow({ pull_request: { 'paths-ignore': ['web/**'] } }),
    },
  ],
  ['missing-merge-group', { [FILE]: workflow(['pull_request', 'merge_group']) }],
  ['missing-merge-group', { [FILE]: workflow('pull_request', { optional: {} }) }],
])('%s passes (%#)', async (code, files) => {
  expect(await findings(code, files, requiring('build'))).toEqual([]);
});

test('a committed ruleset names required checks', async () => {
  const files = { [FILE]: workflow(FILTERED, { trunkguard: {} }), '.github/rulesets/main.json': starterRuleset() };
  expect(await findings('filtered-required-check', files)).toHaveLength(1);
});

const TITLE = '${{ github.event.pull_request.title }}';
const on = { pull_request: null, workflow_dispatch: { inputs: { tag: {}, env: { type: 'choice' } } } };
const step = (run, rest) => ({ run, env: { TITLE }, ...rest });
const helm = (steps) => {
  const jobs =
    typeof steps === 'string' ? { a: { steps: [step(steps)] } } : Array.isArray(steps) ? { a: { steps } } : steps;
  return findings('untrusted-helm-value', { [FILE]: workflow(on, jobs) });
};

test.each(
  [
    `helm upgrade web . --set title="${TITLE}"`,
    'helm upgrade web . \\\n  --set-string "title=$TITLE"',
    'helm template . --set=branch=${{ github.head_ref }}',
    'helm template . --set tag=${{ inputs.tag }}',
    "helm template . --set a=${{ github.event['comment']['body'] || 'none' }}",
    'name="pr-${TITLE}"\ncd web && helm template . --set name=$name',
    'ARGS="--set a=$TITLE"\nhelm template . $ARGS',
    'body=$(jq -r .issue.body "$GITHUB_EVENT_PATH")\nhelm template . --set a="$body"',
    'echo "title: $TITLE" >> chart/values-pr.yaml',
    "cat > extra.yml <<EOF\nnote: it's\ntitle: $TITLE\nEOF\nhelm template . -f ./extra.yml",
    '{\n  echo "a: $TITLE"\n} > values.yaml',
    `yq -i '.title = strenv(TITLE)' values.yaml`,
    'echo "a: $TITLE" | helm template . -f -',
    [[step('echo "NAME=$TITLE" >> "$GITHUB_ENV"'), { run: 'helm template . --set a=${{ env.NAME }}' }]],
    [[{ uses: 'acme/helm-deploy@v1', with: { values: `a: ${TITLE}` } }]],
    {
      b: { steps: [{ run: 'helm template . --set a=${{ needs.a.outputs.name }}' }] },
      a: {
        outputs: { name: '${{ steps.s.outputs.n }}' },
        steps: [step('echo "n=$TITLE" >> $GITHUB_OUTPUT', { id: 's' })],
      },
    },
  ].map((each) => [each].flat()),
)('untrusted-helm-value is found in %j', async (steps) => {
  expect(await helm(steps)).toHaveLength(1);
});

test.each([
  'helm upgrade web . --set pr=${{ github.event.pull_request.number }},sha=${{ github.event.pull_request.head.sha }}',
  'helm template . --set env=${{ inputs.env }}',
  "helm template . --set wip=${{ contains(github.event.pull_request.title, 'WIP') }}",
  'echo "$TITLE"; helm template . --set a=1 --description "$TITLE"',
  '# helm template . --set a=$TITLE\necho "$TITLE" > notes.txt',
  '[[ "$TITLE" =~ ^[a-z]+$ ]] || exit 1\nhelm template . --set a="$TITLE"',
  'slug=$(echo "$TITLE" | tr -cd a-z)\nhelm template . --set a=$slug',
  'TITLE=fixed\nhelm template . --set a=$TITLE',
  'other --set a=$TITLE',
])('untrusted-helm-value passes %j', async (script) => {
  expect(await helm(script)).toEqual([]);
});

test('the line is that of the command', async () => {
  const text = `on: push\njobs:\n  a:\n    steps:\n      - run: |\n          true\n\n          helm template . --set a=${TITLE}\n`;
  expect(await findings('untrusted-helm-value', { [FILE]: text })).toMatchObject([{ line: 8 }]);
});
