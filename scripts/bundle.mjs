// Builds dist/. With --check it writes nothing, and fails unless the committed dist/ is the same byte for byte.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from './bundle/ncc.mjs';
import { bundledFiles, problemsOf } from './bundle/problems.mjs';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const CLI = join('dist', 'cli.js');
const program = `#!/usr/bin/env node
import { runCli } from './index.js';
await runCli(process.argv.slice(2), '${version}');
`;

const { code, assets, stats } = await build();
const files = new Map([
  [CLI, program],
  [join('dist', 'index.js'), code],
  ...Object.entries(assets).map(([name, { source }]) => [join('dist', name), source]),
]);
const problems = problemsOf(bundledFiles(stats.compilation));

if (process.argv.includes('--check')) {
  const committed = readdirSync('dist', { recursive: true })
    .map((name) => join('dist', name))
    .filter((path) => !statSync(path).isDirectory());
  const same = (path) => files.has(path) && existsSync(path) && readFileSync(path).equals(Buffer.from(files.get(path)));
  const stale = [...new Set([...files.keys(), ...committed])].filter((path) => !same(path));
  if (stale.length > 0) problems.push(`dist/ is stale: ${stale.join(', ')}. Run "npm run bundle".`);
} else {
  rmSync('dist', { recursive: true, force: true });
  for (const [path, content] of files) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content, { mode: path === CLI ? 0o755 : 0o644 });
  }
}

for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;
