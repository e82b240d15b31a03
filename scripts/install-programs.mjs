// Installs the real programs that the system tests and benchmarks run, from conda-forge into .programs/.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** Helm 3 cannot share a prefix with Helm 4. It comes second, since a new first prefix removes it. */
const PREFIXES = { '.programs': 'test/system/programs.txt', '.programs/helm3': 'test/system/programs-helm3.txt' };

for (const [directory, list] of Object.entries(PREFIXES)) {
  const [prefix, wanted] = [resolve(directory), readFileSync(list, 'utf8')];
  const stamp = `${prefix}/installed.txt`;
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) continue;

  const installer = ['micromamba', 'mamba', 'conda'].find((name) => spawnSync(name, ['--version']).status === 0);
  if (!installer) {
    console.error('Installing the programs needs micromamba, mamba or conda on PATH: https://mamba.readthedocs.io');
    process.exit(2);
  }

  rmSync(prefix, { recursive: true, force: true });
  const args = ['create', '--yes', '--quiet', '--prefix', prefix, '--override-channels', '--channel', 'conda-forge'];
  const { status } = spawnSync(installer, [...args, '--file', list], { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, wanted);
}
