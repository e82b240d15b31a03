import { clearRenderOutput } from '../../host/render-output.js';
import { confinedPath, writeFile } from '../../host/write-files.js';
import { publishable } from '../../secrets/rendered.js';
import type { Group } from './groups.js';
import { diffLines } from './summary.js';

const SIGNATURE = '# trunkguard render-diff\n';

/** `manifests/<target>.yaml` and `changes.diff`. Neither holds a secret value. */
export class OutputDirectory {
  constructor(private readonly directory: string) {
    clearRenderOutput(directory, SIGNATURE);
  }

  addManifests(target: string, manifests: string, credentials: readonly string[], handed?: readonly string[]): void {
    writeFile(
      confinedPath(this.directory, `manifests/${target.replace(/^\.(?=@|$)/, '_root')}.yaml`),
      publishable(manifests, credentials, handed),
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
