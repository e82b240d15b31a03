import type { Failure, Rendering } from '../../deployment/rendering.js';
import type { RenderContext, Source } from '../../deployment/source.js';
import { withSubmodules } from '../../deployment/submodules.js';
import { pathsUnder } from '../../tree/file-tree.js';
import { withFiles } from '../../tree/memory-tree.js';
import { followSymlinks } from '../../tree/symlinks.js';
import { apiVersionsOf, asksForApis, withKubeVersion } from '../helm/capabilities.js';
import { editedKustomization, type KustomizationEdit } from './edit.js';
import { explainFailure, isSelfContained } from './failure.js';
import { graftRemotes } from './graft.js';
import { kustomizationIn } from './kustomization.js';
import { traitsOfBuilds } from './names.js';

/** A kustomization, as `kustomize build` renders it. */
export function kustomizeSource(path: string): Source {
  return {
    path,
    key: JSON.stringify(['kustomize', path]),
    render: (context) => buildKustomization(path, context),
    traits: (tree) => traitsOfBuilds(tree, [path]),
  };
}

/** What a controller does otherwise than `kustomize build` under the configuration. */
export interface BuildOptions {
  readonly edit?: KustomizationEdit;
  /** Files to add to the tree, such as the manifests that a post-renderer patches. */
  readonly files?: ReadonlyMap<string, string>;
  readonly loadRestrictor?: 'LoadRestrictionsNone';
  readonly enableHelm?: boolean;
  /** For `helmCharts`. These replace the configuration's, and the repository's own CRDs. */
  readonly kubeVersion?: string;
  readonly apiVersions?: readonly string[];
}

/** Plugins are off, and the program itself fetches nothing: what is remote comes through the sandbox. */
export async function buildKustomization(
  path: string,
  given: RenderContext,
  options: BuildOptions = {},
): Promise<Rendering> {
  const context = await withSubmodules([path], given);
  if ('failure' in context) return context;
  const { tree: written, sandbox } = context;
  const directory = (await followSymlinks(written, path)).path ?? path;
  const files = new Map(options.files);
  const edited = options.edit && (await editedKustomization(written, directory, options.edit));
  if (edited && 'failure' in edited) return edited;
  if (edited) files.set(edited.path, edited.text);
  const tree = withFiles(written, files);
  const helm =
    options.enableHelm === false ? 'never' : (options.enableHelm ?? sandbox.options['enable-helm']) ? 'on' : 'off';
  const grafted = await graftRemotes(tree, directory, sandbox, helm);
  // A finding can lie only on a file of the repository.
  const placed = ({ file, line, ...failure }: Failure): Failure =>
    file !== undefined && tree.kind(file)
      ? { ...failure, file, line }
      : { ...failure, file: kustomizationIn(tree, directory) };
  if ('failure' in grafted) return placed(grafted);
  const { layers, inputs, fetched, rewrites, lacking } = grafted;
  const [[top], [lack]] = [layers, lacking];
  if (!top) return { failure: `${directory} has no kustomization.yaml.` };

  const readable = withFiles(grafted.tree, fetched);
  const charts = grafted.needs.flatMap(({ chartDirectory }) => (helm === 'on' && chartDirectory) || []);
  const mayAsk = (): Promise<boolean> =>
    asksForApis(
      readable,
      charts.flatMap((chart) => pathsUnder(readable, chart)),
    );
  const apis = charts.length > 0 ? await apiVersionsOf(options, { tree: written, sandbox }, mayAsk) : [];
  const restrictor = options.loadRestrictor ?? sandbox.options['load-restrictor'];
  const flags = [
    ...(helm === 'on' ? ['--enable-helm'] : []),
    ...apis.map((api) => `--helm-api-versions=${api}`),
    ...(restrictor ? [`--load-restrictor=${restrictor}`] : []),
  ];
  const rendering = await withKubeVersion(options.kubeVersion ?? sandbox.options['kube-version'], (version) =>
    sandbox.run({
      program: 'kustomize',
      args: [
        'build',
        ...flags,
        ...(version && charts.length > 0 ? [`--helm-kube-version=${version}`] : []),
        `./${top.directory}`,
      ],
      tree: grafted.tree === tree ? written : grafted.tree,
      inputs,
      files: new Map<string, string | Buffer>([...files, ...fetched, ...rewrites]),
      startsOthers: helm === 'on',
    }),
  );
  if (!('failure' in rendering)) return lack ? { ...placed(lack), partial: rendering } : rendering;
  const said = rendering.failure;
  // This throws if it is helm that is missing, which is no fault of the target.
  if (said.includes("is 'helm' installed?"))
    await sandbox.run({ program: 'helm', args: ['version'], tree, inputs: [] });
  if (lack && !isSelfContained(said)) return placed(lack);
  const fault = placed({ file: top.file, ...(await explainFailure(readable, layers, said)) });
  return lack ? { ...placed(lack), partial: fault } : fault;
}
