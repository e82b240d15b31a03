import { describe, expect, test } from 'vitest';
import { judgeScan } from '../../../src/jobs/assert-no-merge-call/findings.js';
import { scanTree } from '../../../src/jobs/assert-no-merge-call/scan.js';
import { memoryTree } from '../../support/memory-tree.js';
import { branch, git, repository } from '../../support/repository.js';
import { trunkguard } from '../../support/run.js';

const CI = '.github/workflows/ci.yml';
const CALLED = '.github/workflows/called.yml';
const REUSED = '.github/workflows/reused.yml';
const WEEKLY = '.github/workflows/weekly.yml';
const ACTION = '.github/actions/Save/action.yml';
const PUSH = '#!/bin/sh\ngit commit -am update\ngit push\n';
const items = (steps) => steps.map((step) => `    - ${step}\n`).join('');
const job = (...steps) => `jobs:\n  a:\n    steps:\n${items(['uses: actions/checkout@v4', ...steps])}`;
const nightly = (...steps) => `on: schedule\n${job(...steps)}`;
const composite = (...steps) =>
  `inputs: {push: {default: 'true'}}\nruns:\n  using: composite\n  steps:\n${items(steps)}`;
const calling = (on, push) => `on: ${on}\njobs:\n  a:\n    uses: ./${CALLED}\n    with: {push: ${push}}\n`;
const REUSABLE = `on: {workflow_call: {inputs: {push: {type: boolean}}}}\n${job('{run: git push, if: inputs.push}')}`;
const SAVE = 'uses: ./.github/actions/Save';

describe('a bare push in a file that a workflow runs', () => {
  const FILES = {
    'ci/save.sh': PUSH,
    'ci/outer': '#!/bin/bash\nci/outer\nci/save.sh\n',
    'ci/topic.sh': 'git switch -c topic\n',
    'ci/library.sh': 'save() {\n  git push\n}\n',
    'ci/clone.sh': 'git clone "$TAP" tap\ncd tap\ngit push\n',
    'ci/root.sh': 'HERE="$(cd "$(dirname "${BASH_SOURCE[0]}")" >/dev/null 2>&1 && pwd)"\n"$HERE/save.sh"\n',
    'ci/top.sh': 'cd "$(git rev-parse --show-toplevel)"\ngit push\n',
    'ci/tool.sh':
      'main() {\n  case "$1" in\n    lint) yamllint . ;;\n    save)\n      git push\n      ;;\n  esac\n}\nmain "$@"\n',
    'ci/main.sh': 'main() {\n  git push\n}\nif [[ "${BASH_SOURCE[0]}" == "$0" ]]; then\n  main\nfi\n',
    'ci/version.sh': 'if [ -n "$1" ]; then\n  git push\nfi\n',
    'ci/option.sh': 'if [ "$PUSH" = true ]; then\n  git push\nfi\n',
    'ci/changed.sh': 'if [ "$OLD" != "$NEW" ]; then\n  git push\nfi\n',
    'commit/action.yml': composite('uses: stefanzweifel/git-auto-commit-action@v5'),
    [CALLED]: REUSABLE,
    [ACTION]: composite(`{run: git push, if: "inputs.push == 'true'"}`),
    'own/action.yaml': composite('run: ${{ github.action_path }}/save.sh'),
    'own/save.sh': PUSH,
  };
  test.each([
    [nightly('run: ./ci/save.sh'), 'ci/save.sh'],
    [nightly('run: bash -e ci/save.sh now'), 'ci/save.sh'],
    [nightly('run: . "$GITHUB_WORKSPACE/ci/save.sh"'), 'ci/save.sh'],
    [nightly('{run: sh save.sh, working-directory: ci}'), 'ci/save.sh'],
    [nightly('run: ci/outer'), 'ci/save.sh'],
    [nightly('run: timeout 5m ci/save.sh'), 'ci/save.sh'],
    [nightly('run: ci/root.sh'), 'ci/save.sh'],
    [nightly('run: ci/main.sh'), 'ci/main.sh'],
    [nightly('run: ci/version.sh v1'), 'ci/version.sh'],
    [nightly('run: ci/top.sh'), 'ci/top.sh'],
    [nightly('run: ci/tool.sh save'), 'ci/tool.sh'],
    [nightly('run: ci/option.sh --push'), 'ci/option.sh'],
    [nightly('run: ci/changed.sh'), 'ci/changed.sh'],
    [nightly('run: source ci/library.sh; save'), 'ci/library.sh'],
    [nightly('uses: ./commit'), 'commit/action.yml'],
    [nightly('run: ci/tool.sh lint'), undefined],
    [nightly('run: ci/option.sh'), undefined],
    [nightly('run: ci/save.sh --dry-run'), undefined],
    [nightly('run: ci/library.sh'), undefined],
    [nightly(SAVE), ACTION],
    [nightly('uses: ./own'), 'own/save.sh'],
    [calling('push', true), CALLED],
    [calling('push', false), undefined],
    [calling('pull_request', true), undefined],
    [nightly(`{${SAVE}, with: {push: false}}`), undefined],
    [nightly('run: git checkout -b topic', SAVE), undefined],
    [nightly('run: ci/topic.sh', 'run: ci/save.sh', 'run: git push'), undefined],
    [nightly('run: source ci/library.sh'), undefined],
    [nightly('run: ci/clone.sh'), undefined],
    [nightly('run: shellcheck ci/save.sh; bash -n ci/save.sh'), undefined],
    [`on: pull_request\n${job('run: ci/save.sh')}`, undefined],
  ])('%j pushes through %s', async (workflow, through) => {
    const tree = memoryTree({ ...FILES, [CI]: workflow });
    const { findings } = judgeScan(await scanTree(tree, tree.paths, { defaultBranch: 'main' }, () => undefined), {});
    const expected = { code: 'direct-push', file: CI, message: expect.stringContaining(`through ${through}.`) };
    expect(findings).toMatchObject(through ? [expected] : []);
  });
});

describe('under new-only', () => {
  const PYTHON = `from github import Github\n\ndef land(\n    n,\n):\n    Github().get_repo("a/b").get_pull(n).merge()\n\ndef ship(n):\n    land(n)\n\ndef title(n):\n    return n\n`;
  const LAND = '#!/bin/sh\ngh pr merge "$1"\n';
  const BASE = {
    'bot/forge.py': PYTHON,
    'bot/old.py': 'from forge import land\nland(1)\n',
    'bot/pulls.ts':
      'export const land = async (n: number) => {\n  await octokit.rest.pulls.merge({ pull_number: n });\n};\n',
    'ci/land.sh': LAND,
    'ci/library.sh': 'land() {\n  gh pr merge "$1"\n}\ngreet() {\n  echo hello\n}\n',
    'ci/save.sh': 'date\n',
    'ci/release.sh': '"$(dirname "$0")/land.sh" 1\n',
    'ci/tool.sh': 'case "$1" in\n  lint) yamllint . ;;\n  land) gh pr merge 1 ;;\nesac\n',
    'ci/push.sh': PUSH,
    'docs/land.sh': 'date\n',
    'app/Makefile': 'release: land\nland:\n\tgh pr merge 1\nlint:\n\tyamllint .\n',
    'package.json': '{"scripts": {"lint": "eslint", "ship": "gh pr merge 1"}}\n',
    'own/action.yml': composite('run: ${{ github.action_path }}/run.sh'),
    'own/run.sh': LAND,
    [REUSED]: `on: [workflow_call, workflow_dispatch]\n${job('run: git push')}`,
    [WEEKLY]: nightly('run: ci/push.sh', 'uses: EndBug/add-and-commit@v8', '{run: ci/land.sh, if: inputs.land}'),
    [ACTION]: composite('run: gh pr merge 1'),
    [CI]: nightly('run: ci/save.sh', 'run: ci/land.sh 1', '{uses: ./own, env: {HELM: v3}}'),
  };
  test.each([
    ['a function', { 'a.py': 'from bot import forge\nforge.land(2)\n' }, ['library-merge a.py:2']],
    ['its wrapper', { 'a.py': 'from bot.forge import ship\nship(2)\n' }, ['library-merge a.py:2']],
    ['a second call', { 'bot/old.py': 'from forge import land\nland(2)\nland(1)\n' }, ['library-merge bot/old.py:2']],
    ['an arrow function', { 'a.js': "import { land } from './bot/pulls.js';\nland(2);\n" }, ['library-merge a.js:2']],
    ['a script', { Makefile: 'all:\n\tbash ci/land.sh 2\n' }, ['cli-merge Makefile:2']],
    ['a shell function', { 'a.sh': '. ci/library.sh\ngreet\nland 2\n' }, ['cli-merge a.sh:3']],
    ['a local action', { [CALLED]: nightly(SAVE) }, [`cli-merge ${CALLED}:6`]],
    ['a push added to a script that runs', { 'ci/save.sh': PUSH }, [`direct-push ${CI}:6`]],
    ['a script that runs the script', { 'a.sh': 'ci/release.sh\n' }, ['cli-merge a.sh:1']],
    ['an action that runs a script', { [CALLED]: nightly('uses: ./own') }, [`cli-merge ${CALLED}:6`]],
    [
      'a reusable workflow',
      { [CALLED]: `on: push\njobs:\n  a:\n    uses: ./${REUSED}\n` },
      [`direct-push ${CALLED}:4`],
    ],
    [
      'a launcher',
      { 'a.sh': 'xargs -n 1 ci/land.sh\nuv run bot/forge.py\n' },
      ['cli-merge a.sh:1', 'library-merge a.sh:2'],
    ],
    ['a module', { 'a.sh': 'python3 -m bot.forge\n' }, ['library-merge a.sh:1']],
    ['a subcommand', { 'a.sh': 'ci/tool.sh lint\nci/tool.sh land\n' }, ['cli-merge a.sh:2']],
    ['a target', { 'a.sh': 'make -C app lint\nmake -C app release\n' }, ['cli-merge a.sh:2']],
    ['a package script', { 'a.sh': 'npm run lint\nnpm run ship\n' }, ['cli-merge a.sh:2']],
    ['a caller made wider', { [WEEKLY]: BASE[WEEKLY].replace(', if: inputs.land', '') }, [`cli-merge ${WEEKLY}:8`]],
    ['a new version of a commit action', { [WEEKLY]: BASE[WEEKLY].replace('@v8', '@v9') }, []],
    [
      'a renamed script that pushes',
      { 'ci/push.sh': null, 'ci/up.sh': PUSH, [WEEKLY]: BASE[WEEKLY].replace('push', 'up') },
      [],
    ],
    ['a script of the same name', { [CALLED]: nightly('{run: ./land.sh, working-directory: docs}') }, []],
    ['a variable beside a local action', { [CI]: BASE[CI].replace('v3', 'v4') }, []],
    ['a call that moves', { 'bot/old.py': 'from forge import land\n\nland(1)\n' }, []],
    ['another function', { 'a.py': 'from bot import forge\nforge.title(2)\n' }, []],
    ['a namesake', { 'a.py': 'from plane import land\nland(2)\n' }, []],
    ['a test', { 'bot/test_forge.py': 'from forge import land\nland(2)\n' }, []],
    ['a mention', { 'a.sh': '# ci/land.sh\nshellcheck ci/land.sh\n' }, []],
    ['a renamed script', { 'ci/land.sh': null, 'ci/ship.sh': LAND, [CI]: BASE[CI].replace('land', 'ship') }, []],
  ])('%s', async (_, change, expected) => {
    const dir = repository(BASE);
    branch(dir, 'change', change);
    git(dir, 'checkout', '--quiet', 'change');
    const { findings, exit } = await trunkguard(dir, 'assert-no-merge-call', { 'new-only': true });
    expect(findings.map(({ code, file, line }) => `${code} ${file}:${line}`)).toEqual(expected);
    expect(exit).toBe(Math.min(expected.length, 1));
  });
});
