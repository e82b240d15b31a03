import type { Failure, Rendering } from '../../deployment/rendering.js';
import type { Release, RenderContext, Source, SourceTraits } from '../../deployment/source.js';
import { withSubmodules } from '../../deployment/submodules.js';
import { kindlessDocument } from '../../kubernetes/manifests.js';
import { withFiles } from '../../tree/memory-tree.js';
import { childOf, nameOf } from '../../tree/paths.js';
import { apiVersionsOf, asksForApis, withKubeVersion } from './capabilities.js';
import { readCharts } from './charts.js';
import { dependencyLinks, remoteDependencies } from './dependencies.js';
import { chartFiles, explainFailure } from './failure.js';
import { type ChartPlace, locateChart } from './locate.js';
import { renderWithout } from './partial.js';
import { BROUGHT, givenValues, readsRepository } from './values.js';

/** A release of a chart, as `helm template` renders it. */
export function helmSource(release: Release): Source {
  return {
    path: release.path,
    key: JSON.stringify(['helm', release]),
    ...(!readsRepository(release) && { readsNoFiles: true }),
    release,
    async render(given) {
      const context = await withSubmodules(valueFilesOf(release), given);
      if ('failure' in context) return context;
      const place = await locateChart(release, context);
      if ('failure' in place) return place;
      const rendering = await template(release, place, context);
      return place.tree === context.tree ? rendering : placedInRepository(rendering);
    },
    traits: () => Promise.resolve(traitsOf(release)),
  };
}

/** Those that start at the root of this repository. */
function valueFilesOf({ remote, valueFiles = [], defaultValueFiles = [] }: Release): readonly string[] {
  return remote ? valueFiles : [...valueFiles, ...defaultValueFiles];
}

function chartNameOf({ remote, path }: Release): string {
  return remote && 'name' in remote ? remote.name : nameOf(path).replace(/(-v?\d+\.\d.*)?\.tgz$/, '');
}

function releaseNameOf(release: Release): string {
  const chart = chartNameOf(release);
  return release.releaseName ?? (/^[a-z\d]([a-z\d-]{0,51}[a-z\d])?$/.test(chart) ? chart : 'release-name');
}

/** Charts name a resource `<release>-…` or `<release>-<chart>-…`. */
function traitsOf(release: Release): SourceTraits {
  const [releaseName, chart] = [releaseNameOf(release), chartNameOf(release)];
  const baseName = (name: string): string => {
    const prefix = [`${releaseName}-${chart}`, releaseName].find((each) => `${name}-`.startsWith(`${each}-`));
    return prefix === undefined ? name : chart + name.slice(prefix.length);
  };
  return { baseName, releaseName, namespace: release.targetNamespace ?? 'default', mayVary: true };
}

async function template(release: Release, place: ChartPlace, context: RenderContext): Promise<Rendering> {
  const [{ tree }, { sandbox }] = [place, context];
  const charts = await readCharts(tree, place.directory);
  const [chart] = charts;
  if (!chart) return { failure: `${release.path} has no Chart.yaml.` };
  const file = childOf(chart.directory, 'Chart.yaml');
  const values = await givenValues(release, context.tree, place, chart.directory);
  if ('failure' in values) return { file, ...values };
  const { files: dependencies, missing } = await remoteDependencies(tree, place.isPacked ? [] : charts, {
    remotes: sandbox.remotes,
    ignoredFiles: tree === context.tree ? sandbox.ignoredFiles : undefined,
  });
  const files = new Map([...values.files, ...dependencies]);
  const copy = withFiles(tree, files);
  const mayAsk = async (): Promise<boolean> =>
    release.values?.includes('APIVersions') || asksForApis(copy, [...values.paths, ...chartFiles(copy, charts).files]);
  const flags = [
    ...(release.skipCrds ? [] : ['--include-crds']),
    ...(release.includeTests ? [] : ['--skip-tests']),
    ...(release.skipSchemaValidation ? ['--skip-schema-validation'] : []),
    `--namespace=${release.targetNamespace ?? 'default'}`,
    ...(await apiVersionsOf(release, context, mayAsk)).map((api) => `--api-versions=${api}`),
    ...values.flags,
  ];
  const run = async (added: ReadonlyMap<string, string>): Promise<Rendering> => {
    const rendering = await withKubeVersion(release.kubeVersion ?? sandbox.options['kube-version'], (version) =>
      sandbox.run({
        program: 'helm',
        args: [
          ...['template', ...flags, ...(version ? [`--kube-version=${version}`] : [])],
          ...['--', releaseNameOf(release), `./${chart.directory}`],
        ],
        tree,
        inputs: [...charts.map(({ directory }) => directory), ...values.paths],
        files: new Map([...files, ...added]),
        links: new Map(charts.flatMap(dependencyLinks)),
        stdin: release.values,
      }),
    );
    const kindless = 'failure' in rendering ? undefined : kindlessDocument(rendering.manifests);
    return kindless === undefined ? rendering : { failure: kindless };
  };
  const explain = async (said: string): Promise<Failure> => ({
    file,
    ...(await explainFailure(copy, said, { release, charts, valueFiles: values.paths })),
  });
  if (missing.length > 0) {
    const rendering = await renderWithout(missing, { tree, run, explain });
    return 'failure' in rendering ? { file, ...rendering } : rendering;
  }
  const rendering = await run(new Map());
  return 'failure' in rendering ? explain(rendering.failure) : rendering;
}

/** A finding can lie only on a file of the repository, which a remote or packed chart's own files are not. */
function placedInRepository(rendering: Rendering): Rendering {
  if (!('failure' in rendering)) return rendering;
  const { file, line, partial, ...rest } = rendering;
  const place = file?.startsWith(BROUGHT) && { file: file.slice(BROUGHT.length), line };
  return { ...rest, ...place, ...(partial && { partial: placedInRepository(partial) }) };
}
