// Runs a repository's workflows under the real act, which uses this project as another repository would.
import { cpSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { TOKEN } from './github.js';
import { directory, git, PROJECT } from './repository.js';
import { run } from './run.js';

/** Only what a runner would download and run: no source and no node_modules. */
function publishedAction() {
  const dir = directory();
  for (const name of ['action.yml', 'package.json', 'actions', 'dist'])
    cpSync(join(PROJECT, name), join(dir, name), { recursive: true });
  return dir;
}

/** A stand-in for a third-party action that needs the network: a composite that runs `script`. */
export function standIn(script, outputs = []) {
  const declared = outputs.map((name) => [name, { description: name, value: `\${{ steps.run.outputs.${name} }}` }]);
  const runs = { using: 'composite', steps: [{ id: 'run', shell: 'bash', run: script }] };
  return directory({
    'action.yml': stringify({
      name: 'stand-in',
      description: 'A stand-in',
      outputs: Object.fromEntries(declared),
      runs,
    }),
  });
}

/**
 * Runs one workflow of `dir` for an event. `actions` maps "owner/name@ref" to a stand-in. It gives the exit code, each
 * job's result (a skipped job has none), the step outputs by name, and the whole log.
 */
export async function act(dir, workflow, event, { env = {}, actions = {}, flags = [] } = {}) {
  // act opens a socket towards a public address whenever it starts.
  if (Object.keys(networkInterfaces()).join() !== 'lo')
    throw new Error('act runs only where there is nothing but loopback.');
  // act's checkout copies files but no empty directory, and git needs refs/ to exist.
  git(dir, 'update-ref', 'refs/remotes/act/checkout', 'HEAD');
  const home = directory({
    'event.json': JSON.stringify({ repository: { default_branch: 'main' }, ...event.payload }),
  });
  const variables = {
    GITHUB_API_URL: 'http://127.0.0.1:9',
    GITHUB_REPOSITORY: 'acme/infra',
    GITHUB_REF: event.ref,
    ...env,
  };
  const repositories = { 'trunkguard/trunkguard@v1': publishedAction(), ...actions };
  const args = [
    ...[event.name, '--json', '--eventpath', join(home, 'event.json'), '--workflows', `.github/workflows/${workflow}`],
    ...['--platform', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-', '--no-cache-server'],
    ...['--action-offline-mode', '--secret', `GITHUB_TOKEN=${TOKEN}`, ...flags],
    ...Object.entries(variables).flatMap(([name, value]) => (value ? ['--env', `${name}=${value}`] : [])),
    ...Object.entries(repositories).flatMap(([name, path]) => ['--local-repository', `${name}=${path}`]),
  ];
  const isolated = { HOME: home, XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home, ACT_DISABLE_VERSION_CHECK: '1' };
  const { exit, stdout, stderr } = await run('act', args, { cwd: dir, env: isolated });

  const records = stdout
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line));
  const jobs = {};
  for (const { jobID, jobResult } of records) if (jobResult && jobs[jobID] !== 'failure') jobs[jobID] = jobResult;
  const outputs = Object.fromEntries(
    records.filter(({ command }) => command === 'set-output').map(({ name, arg }) => [name, arg]),
  );
  return { exit, jobs, outputs, log: `${records.map(({ msg }) => msg.trimEnd()).join('\n')}\n${stderr}` };
}

/** For `actions`: stands in for the step that gets a GitHub App's token. */
export function appToken() {
  const pinned = 'actions/create-github-app-token@1b10c78c7865c340bc4f6099eb2f838309f1e8c3';
  return { [pinned]: standIn(`echo token=${TOKEN} >> "$GITHUB_OUTPUT"`, ['token']) };
}

/** For `actions`: stands in for the step that installs from conda-forge. The programs are on PATH already. */
export function installedPrograms() {
  const pinned = 'mamba-org/setup-micromamba@d7c9bd84e824b79d2af72a2d4196c7f4300d3476';
  return { [pinned]: standIn(`echo environment-path=${directory()} >> "$GITHUB_OUTPUT"`, ['environment-path']) };
}
