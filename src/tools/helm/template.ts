import { showableMessage, syntaxErrorIn } from '../../deployment/failure.js';
import type { Failure, Rendering } from '../../deployment/rendering.js';
import type { Release, RenderContext, Source, SourceTraits } from '../../deployment/source.js';
import { kindlessDocument } from '../../kubernetes/manifests.js';
import { type FileTree, isRegularFile } from '../../tree/file-tree.js';
import { childOf, nameOf } from '../../tree/paths.js';
import { followSymlinks } from '../../tree/symlinks.js';
import { type Chart, readCharts } from './charts.js';
import { chartFiles, helmRemedy, templateAtFault } from './failure.js';

/** A release of a chart in the repository, as `helm template` renders it. */
export function helmSource(release: Release): Source {
  return {
    path: release.path,
    key: JSON.stringify(['helm', release]),
    release,
    render: (context) => template(release, context),
    traits: () => Promise.resolve(traitsOf(release)),
  };
}

function releaseNameOf({ releaseName, path }: Release): string {
  return releaseName ?? (/^[a-z\d]([a-z\d-]{0,51}[a-z\d])?$/.test(nameOf(path)) ? nameOf(path) : 'release-name');
}

/** Charts name a resource `<release>-…` or `<release>-<chart>-…`. */
function traitsOf(release: Release): SourceTraits {
  const [releaseName, chart] = [releaseNameOf(release), nameOf(release.path)];
  const baseName = (name: string): string => {
    const prefix = [`${releaseName}-${chart}`, releaseName].find((each) => `${name}-`.startsWith(`${each}-`));
    return prefix === undefined ? name : chart + name.slice(prefix.length);
  };
  return { baseName, releaseName, namespace: release.targetNamespace ?? 'default', mayVary: true };
}

async function template(release: Release, { tree, sandbox }: RenderContext): Promise<Rendering> {
  const charts = await readCharts(tree, release.path);
  const [chart] = charts;
  if (!chart) return { failure: `${release.path} has no Chart.yaml.` };
  const file = childOf(chart.directory, 'Chart.yaml');
  const valueFiles: string[] = [];
  for (const written of release.valueFiles ?? []) {
    const { path } = await followSymlinks(tree, written);
    if (path !== undefined && isRegularFile(tree, path)) valueFiles.push(path);
    else return { failure: `The values file ${written} is not in the repository.`, file };
  }
  const rendering = await sandbox.run({
    program: 'helm',
    args: [
      ...['template', '--include-crds', '--skip-tests', `--namespace=${release.targetNamespace ?? 'default'}`],
      // The flag takes a line of CSV.
      ...valueFiles.map((path) => `--values="./${path.replaceAll('"', '""')}"`),
      ...(release.values === undefined ? [] : ['--values=-']),
      ...(release.parameters ?? []).map(parameterFlag),
      ...['--', releaseNameOf(release), `./${chart.directory}`],
    ],
    tree,
    inputs: [...charts.map(({ directory }) => directory), ...valueFiles],
    links: new Map(charts.flatMap(dependencyLinks)),
    stdin: release.values,
  });
  const said = 'failure' in rendering ? rendering.failure : kindlessDocument(rendering.manifests);
  return said === undefined ? rendering : { file, ...(await explain(tree, release, charts, said)) };
}

/** Does for `file://` dependencies what `helm dependency build` would, which also goes to the network. */
function dependencyLinks({ directory, dependencies }: Chart): [string, string][] {
  return dependencies.map((dependency, index) => [childOf(directory, `charts/local-dependency-${index}`), dependency]);
}

/** As Argo CD does, a comma is taken literally unless the value is a `{list}`. */
function parameterFlag({ name, value, forceString }: NonNullable<Release['parameters']>[number]): string {
  const escaped = /^\{.*\}$/s.test(value) ? value : value.replace(/(?<!\\),/g, '\\,');
  return `--${forceString ? 'set-string' : 'set'}=${name}=${escaped}`;
}

async function explain(tree: FileTree, release: Release, charts: readonly Chart[], said: string): Promise<Failure> {
  const { files: own, aliases } = chartFiles(tree, charts);
  const files = [...(release.valueFiles ?? []), ...own];
  const inline = [release.values ?? '', JSON.stringify(release.parameters?.map(({ value }) => value) ?? [])];
  const values = said.includes('schema') ? files.find((file) => /^values.*\.ya?ml$/.test(nameOf(file))) : undefined;
  const place = templateAtFault(tree, said, charts) ?? (await syntaxErrorIn(tree, said, files));
  const message = await showableMessage(tree, said.replace(/^(Error: )+/, ''), { files, inline, aliases });
  return { failure: message + helmRemedy(said), ...(place ?? (values && { file: values })) };
}
