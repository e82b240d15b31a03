import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Rendering } from '../../deployment/rendering.js';
import { type Release, releaseNameOf } from '../../deployment/source.js';
import { kindlessDocument } from '../../kubernetes/manifests.js';
import type { RenderSettings } from '../../render/settings.js';
import { type Chart, readCharts } from './charts.js';
import { type FileTree, isRegularFile } from '../../tree/file-tree.js';
import { followSymlinks } from '../../tree/symlinks.js';
import { TreeExport } from '../../host/export-tree.js';
import { runRenderer } from '../../host/sandbox.js';
import { confinedPath } from '../../host/write-files.js';

/** Runs `helm template` on a copy of a chart. Nothing is pulled, and no cluster is asked. */
export class Helm {
  private readonly copy: TreeExport;

  /** `scratch` is an empty directory that belongs to this instance, which serves one tree. */
  constructor(
    scratch: string,
    private readonly settings: RenderSettings = {},
  ) {
    this.copy = new TreeExport(join(scratch, 'tree'));
  }

  /** Renders may overlap. Throws `CannotRun` only if helm cannot be started. */
  async template(tree: FileTree, release: Release): Promise<Rendering> {
    const charts = await readCharts(tree, release.path);
    if (!charts[0]) return { failure: `${release.path} has no Chart.yaml.` };
    const file = posix.join(charts[0].directory, 'Chart.yaml');
    const valueFiles: string[] = [];
    for (const written of release.valueFiles ?? []) {
      const { path } = await followSymlinks(tree, written);
      if (path !== undefined && isRegularFile(tree, path)) valueFiles.push(path);
      else return { failure: `The values file ${written} is not in the repository.`, file };
    }
    await this.copy.add(tree, [...charts.map((chart) => chart.directory), ...valueFiles]);
    for (const chart of charts) this.linkDependencies(chart);

    const root = this.copy.directory;
    const args = [
      ...['template', '--include-crds', '--skip-tests', `--namespace=${release.targetNamespace ?? 'default'}`],
      // The flag takes a line of CSV.
      ...valueFiles.map((path) => `--values="${join(root, path).replaceAll('"', '""')}"`),
      ...(release.values === undefined ? [] : ['--values=-']),
      ...(release.parameters ?? []).map(parameterFlag),
      ...['--', releaseNameOf(release), join(root, charts[0].directory)],
    ];
    const rendering = await runRenderer('helm', args, root, { timeout: this.settings.timeout, input: release.values });
    const failure = 'failure' in rendering ? rendering.failure : kindlessDocument(rendering.manifests);
    return failure === undefined ? rendering : { failure, file };
  }

  /** Does for `file://` dependencies what `helm dependency build` would, which also goes to the network. */
  private linkDependencies({ directory, dependencies }: Chart): void {
    for (const [index, dependency] of dependencies.entries()) {
      const parent = confinedPath(this.copy.directory, posix.join(directory, 'charts'));
      const link = join(parent, `local-dependency-${index}`);
      mkdirSync(parent, { recursive: true });
      if (!existsSync(link) && existsSync(join(this.copy.directory, dependency)))
        symlinkSync(join(this.copy.directory, dependency), link, 'junction');
    }
  }
}

/** As Argo CD does, a comma is taken literally unless the value is a `{list}`. */
function parameterFlag({ name, value, forceString }: NonNullable<Release['parameters']>[number]): string {
  const escaped = /^\{.*\}$/s.test(value) ? value : value.replace(/(?<!\\),/g, '\\,');
  return `--${forceString ? 'set-string' : 'set'}=${name}=${escaped}`;
}
