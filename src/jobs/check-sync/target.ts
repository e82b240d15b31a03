import type { Deployment } from '../../deployment/model.js';
import type { Variant } from '../../deployment/tool.js';
import type { Graph } from '../../graph/graph.js';
import { logOf } from '../../host/commit-log.js';
import { describeResource } from '../../kubernetes/resource-id.js';
import type { Resource } from '../../kubernetes/resources.js';
import { deployedOrBare } from '../../render/fallback.js';
import { type ChartSide, unpackagedEdit } from '../../render/packaging.js';
import { sourceAt, variantsAt } from '../../render/variants.js';
import { CannotRun } from '../../report/cannot-run.js';
import type { Finding } from '../../report/finding.js';
import { parentOf } from '../../runtime/commits.js';
import type { Context } from '../../runtime/context.js';
import { loadGraph } from '../../runtime/graphs.js';
import { renderResources, withSandbox } from '../../runtime/renderer.js';
import { nearest } from '../../text/nearest.js';
import { listSome, quote } from '../../text/phrases.js';
import { readCharts } from '../../tools/helm/charts.js';
import { helmSource } from '../../tools/helm/template.js';
import { isDirectory } from '../../tree/file-tree.js';
import { childOf } from '../../tree/paths.js';
import { Stamps, withStamp } from './chart-stamps.js';
import type { SyncCode } from './codes.js';
import { type Expected, expectedOf, isUnresolved } from './expected.js';

/** How many earlier commits are rendered in search of the last that changed the target. */
const MOST_STEPS_BACK = 10;

export interface TargetInputs {
  readonly target: string;
  readonly values: readonly string[] | undefined;
  readonly release: string | undefined;
  readonly namespace: string | undefined;
  readonly 'ignore-kinds': readonly string[] | undefined;
}

/** What one commit asks of the cluster. */
export interface Rollout {
  readonly commit: string;
  readonly expected: readonly Expected[];
  readonly findings: readonly Finding<SyncCode>[];
}

/** A directory, as the repository deploys it. */
export class SyncTarget {
  private readonly renders = new Map<string, Promise<readonly Resource[] | Finding<SyncCode>>>();

  private constructor(
    readonly path: string,
    /** The file whose owners own it. */
    readonly file: string,
    /** All that it reads. */
    readonly files: readonly string[],
    readonly deployments: readonly Deployment[],
    private readonly inputs: TargetInputs,
    private readonly context: Context,
  ) {}

  static async open(inputs: TargetInputs, commit: string, context: Context): Promise<SyncTarget> {
    const path = inTree(inputs.target, 'target', context);
    const graph = await loadGraph(context, commit);
    const target = graph.targets.find((one) => one.path === path && !one.type.startsWith('terra'));
    const parent = await parentOf(commit, context);
    if (!isDirectory(graph.tree, path) && !(parent && isDirectory(await context.checkout.tree(parent), path))) {
      const near =
        nearest(
          path,
          graph.targets.map((one) => one.path),
          3,
        ).join(', ') || 'none';
      throw new CannotRun(
        'invalid-input',
        `The target ${quote(path)} is no directory at ${commit}. The nearest: ${near}.`,
      );
    }
    const values = inputs.values?.map((file) => inTree(file, 'values', context));
    const { source, deployment } = variantOf(graph, path, { ...inputs, values });
    const deployments = deployment ? [deployment] : source.release ? [] : (target?.deployments ?? []);
    const files = [path, ...(target ? graph.filesOf(target) : []), ...(values ?? [])];
    return new SyncTarget(
      path,
      target?.file ?? childOf(path, 'kustomization.yaml'),
      files,
      deployments,
      { ...inputs, values },
      context,
    );
  }

  /** Throws `CannotRun` if the commit itself does not render. `stamp` is what Flux adds to a chart's version. */
  async rollout(commit: string, stamp?: string): Promise<Rollout> {
    const parent = await parentOf(commit, this.context);
    const [old, next] = await Promise.all([
      parent ? this.renderOnce(parent, stamp) : [],
      this.renderOnce(commit, stamp),
    ]);
    if ('message' in next)
      throw new CannotRun<SyncCode>('render-failed', next.message, { file: next.file, line: next.line });
    const namespaces = new Set(this.deployments.map(({ targetNamespace }) => targetNamespace));
    const deployed = namespaces.size === 1 ? [...namespaces][0] : undefined;
    const all = expectedOf('message' in old ? [] : old, next, {
      namespace: this.inputs.namespace ?? deployed,
      isForced: this.deployments.some(
        ({ kind, targetNamespace }) =>
          kind === 'Kustomization' && targetNamespace && targetNamespace === (this.inputs.namespace ?? deployed),
      ),
      ignoredKinds: this.inputs['ignore-kinds'] ?? [],
    });
    const [expected, unresolved] = [all.filter((one) => !isUnresolved(one)), all.filter(isUnresolved)];
    const findings = 'message' in old ? [old] : [];
    if (unresolved.length > 0) {
      const message = `A variable in its name or namespace hides ${listSome(unresolved.map(describeResource))}. For a namespace, set the input namespace.`;
      if (expected.length === 0 || unresolved.some(({ isChanged }) => isChanged))
        throw new CannotRun<SyncCode>('unresolved-name', message);
      findings.push({ level: 'warning', code: 'unresolved-name', message, file: this.file });
    }
    if (expected.length > 0) return { commit, expected, findings };
    throw new CannotRun<SyncCode>('render-failed', `${this.path} holds no resources to compare.`);
  }

  /** The rollout of the last commit before `commit` that changed what the target renders, if that is recent. */
  async lastChangeBefore(commit: string): Promise<Rollout | undefined> {
    const git = this.context.checkout.requireGit();
    // Deepens a shallow checkout.
    await this.context.refs.history().find(`${commit}~30`);
    const selection = ['--first-parent', `--max-count=${MOST_STEPS_BACK}`, commit];
    for (const { id } of await logOf(git, selection, this.files.length > 500 ? [this.path] : this.files)) {
      const rollout = await this.rollout(id).catch((error: unknown) => {
        if (error instanceof CannotRun) return undefined;
        throw error;
      });
      if (!rollout || rollout.expected.some(({ isChanged }) => isChanged)) return rollout;
    }
    return undefined;
  }

  /** The commit and its recent first parents. */
  async commitsUpTo(commit: string): Promise<string[]> {
    // Deepens a shallow checkout.
    await this.context.refs.history().find(`${commit}~30`);
    const selection = ['--first-parent', '--max-count=1000', commit];
    return (await logOf(this.context.checkout.requireGit(), selection, [])).map(({ id }) => id);
  }

  /** Undefined unless the target is a chart. */
  async stamps(commit: string): Promise<Stamps | undefined> {
    const versions: string[] = [];
    for (const id of [commit, await parentOf(commit, this.context)]) {
      const [chart] = id ? await readCharts(await this.context.checkout.tree(id), this.path) : [];
      if (chart?.version) versions.push(chart.version);
    }
    const hasValuesFiles = this.deployments.some(({ source }) => source?.release?.defaultValueFiles?.length);
    return versions.length > 0 ? new Stamps(versions, hasValuesFiles) : undefined;
  }

  /** Says so if the commit edits the chart in a way that Flux does not pick up. */
  async unpackagedEdit(commit: string): Promise<Finding<SyncCode>[]> {
    const [deployment] = this.deployments.filter(({ source }) => source?.packaging !== undefined);
    const parent = deployment && (await parentOf(commit, this.context));
    if (!parent) return [];
    const sideAt = async (id: string): Promise<ChartSide> => {
      const { tree, targets } = await loadGraph(this.context, id);
      const deployments = targets.flatMap((target) => (target.path === this.path ? target.deployments : []));
      return { tree, source: deployments.find((one) => one.id === deployment.id)?.source };
    };
    const edit = await unpackagedEdit(await sideAt(parent), await sideAt(commit));
    return edit ? [{ level: 'warning', code: 'chart-version-unchanged', ...edit }] : [];
  }

  private renderOnce(commit: string, stamp: string | undefined): Promise<readonly Resource[] | Finding<SyncCode>> {
    const key = `${commit}+${stamp ?? ''}`;
    const rendering = this.renders.get(key) ?? this.render(commit, stamp);
    this.renders.set(key, rendering);
    return rendering;
  }

  private async render(commit: string, stamp: string | undefined): Promise<readonly Resource[] | Finding<SyncCode>> {
    const { context, path, inputs } = this;
    const committed = await context.checkout.tree(commit);
    const tree = stamp === undefined ? committed : await withStamp(committed, path, stamp);
    if (!isDirectory(tree, path)) return [];
    context.progress(`Rendering ${path}`);
    const { source } = variantOf(await loadGraph(context, commit), path, inputs);
    const rendered = await withSandbox(context, (sandbox) => renderResources(source, { tree, sandbox }));
    if ('resources' in rendered) return rendered.resources;
    const message = `${path} does not render at ${commit}: ${rendered.failure}`;
    return { level: 'warning', code: 'render-failed', message, file: rendered.file, line: rendered.line };
  }
}

/** A chart may be released in several ways, of which the inputs must pick one or describe their own. */
function variantOf(graph: Graph, path: string, inputs: TargetInputs): Pick<Variant, 'source' | 'deployment'> {
  const { values, release, namespace } = inputs;
  const targets = graph.targets.filter((target) => target.path === path);
  const plain = sourceAt(graph.tree, path);
  const all = variantsAt(graph.tree, path, targets).filter(({ source }) => !source.release === !plain.release);
  // Which of several deployments the cluster has is not known, so the directory then counts as it stands.
  const [only, other] = all;
  if (!plain.release) return only && !other ? { source: deployedOrBare(only.source, plain) } : { source: plain };

  const picked = all.filter(({ source, deployment }) => {
    const { valueFiles = [], releaseName = deployment?.name } = source.release ?? {};
    const isNamed = !release || !deployment || release === releaseName;
    return isNamed && (values ?? []).every((file) => valueFiles.includes(file));
  });
  if (new Set(picked.map(({ source }) => source.key)).size > 1 && !values) {
    const labels = listSome(picked.map(({ label = '' }) => label));
    throw new CannotRun('invalid-input', `${path} is released as ${labels}. Pick one with values or release.`);
  }
  const variant = picked.length === 1 || !values ? picked[0] : undefined;
  if (variant && release === undefined && namespace === undefined) return variant;
  const own = variant?.source.release ?? { path, valueFiles: values };
  return {
    deployment: variant?.deployment,
    source: helmSource({
      ...own,
      releaseName: release ?? own.releaseName,
      targetNamespace: namespace ?? own.targetNamespace,
    }),
  };
}

function inTree(given: string, input: string, { checkout }: Context): string {
  const path = checkout.pathInTree(given);
  if (path !== undefined) return path;
  throw new CannotRun('invalid-input', `${input} ${quote(given)} is outside ${checkout.root}.`);
}
