import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { confinedPath, writeFile } from '../../host/write-files.js';
import { CannotRun, messageOf } from '../../report/cannot-run.js';
import { publishable } from '../../secrets/rendered.js';
import type { Group } from './groups.js';
import { diffLines } from './summary.js';

const SIGNATURE = '# trunkguard render-diff\n';

/** `manifests/<target>.yaml` and `changes.diff`. Neither holds a secret value. */
export class OutputDirectory {
  /** Clears what an earlier run left, so that a checker sees this run alone. Other files are never deleted. */
  constructor(private readonly directory: string) {
    const [manifests, diff] = [confinedPath(directory, 'manifests'), confinedPath(directory, 'changes.diff')];
    try {
      const isOurs = existsSync(diff)
        ? readFileSync(diff, 'utf8').startsWith(SIGNATURE)
        : !existsSync(manifests) || readdirSync(manifests).length === 0;
      if (!isOurs) throw new Error('it holds a manifests or changes.diff of its own. Choose another directory.');
      writeFile(diff, SIGNATURE);
      rmSync(join(directory, 'manifests'), { recursive: true, force: true });
      mkdirSync(join(directory, 'manifests'));
    } catch (error) {
      throw new CannotRun('write-failed', `${directory} (output-dir) cannot be used: ${messageOf(error)}`);
    }
  }

  addManifests(target: string, manifests: string): void {
    writeFile(
      confinedPath(this.directory, `manifests/${target.replace(/^\.(?=@|$)/, '_root')}.yaml`),
      publishable(manifests),
    );
  }

  addDiff(groups: readonly Group[], failed: readonly string[]): void {
    const sections = [
      failed.map((name) => `# failed to render: ${name}`),
      ...groups.map(({ targets, changes }) => [...targets.map((name) => `# ${name}`), ...diffLines(changes, true)]),
    ];
    const text = sections.filter((lines) => lines.length > 0).map((lines) => `\n${lines.join('\n')}\n`);
    writeFile(confinedPath(this.directory, 'changes.diff'), SIGNATURE + text.join(''));
  }
}
