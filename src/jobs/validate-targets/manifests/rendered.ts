import type { Variant } from '../../../deployment/tool.js';
import type { Graph } from '../../../graph/graph.js';
import { MOST_AT_ONCE } from '../../../host/sandbox.js';
import { documentsOf } from '../../../kubernetes/manifests.js';
import { annotationOf } from '../../../kubernetes/resource-id.js';
import { readResources, type Resource } from '../../../kubernetes/resources.js';
import { kubernetesValue, type Value, valueOf } from '../../../kubernetes/values.js';
import { failureFindings, omissionFindings } from '../../../render/findings.js';
import type { Job } from '../../../render/job.js';
import { RenderSide } from '../../../render/releases.js';
import { renderAll } from '../../../render/run.js';
import { isRenderable } from '../../../render/variants.js';
import { manifestsOf } from '../../../render/verdict.js';
import { withSandbox } from '../../../runtime/renderer.js';
import type { YamlNode } from '../../../yaml/node.js';
import { scalarValue } from '../../../yaml/scalar-value.js';
import type { ValidateFinding } from '../codes.js';
import type { Run } from '../run.js';

/** One deployment's render on one side. It holds the true values of Secrets. */
export interface Render {
  readonly job: Job;
  readonly variant: Variant;
  readonly manifests: string;
  /** Set for a release that lacks values which the cluster has, so that a fault may be none there. */
  readonly isDoubtful: boolean;
}

/** A rendered resource. Those with the same text are one object, whichever deployments have them. */
export interface Manifest extends Resource {
  readonly document: string;
  readonly value: Value;
}

export interface Placed {
  readonly render: Render;
  readonly manifest: Manifest;
}

/** What a check has against a resource. */
export interface Fault extends Placed {
  readonly level: 'error' | 'warning';
  readonly code: 'invalid-resource' | 'schema-unknown' | 'policy-violation';
  /** It may quote a secret. */
  readonly message: string;
  /** As the API server writes it, such as `spec.ports[0].name`. */
  readonly field?: string;
}

export interface Renders {
  readonly head: readonly Render[];
  readonly base: readonly Render[];
  /** About what could not be rendered. */
  readonly findings: readonly ValidateFinding[];
  /** Those that get applied. */
  readonly resourcesIn: (renders: readonly Render[]) => Placed[];
}

export async function renderSelected({ context, selected, remotes, newOnly }: Run): Promise<Renders> {
  const { head, base = head } = selected;
  const isTarget = ({ targets }: Graph, path: string): boolean => targets.some((target) => target.path === path);
  // What a removed target leaves in its directory is applied by nothing.
  const isLeftOver = ({ after }: Job): boolean =>
    !!after &&
    !after.deployment &&
    !after.source.release &&
    isTarget(base, after.source.path) &&
    !isTarget(head, after.source.path);
  const plan = { ...selected.plan, jobs: selected.plan.jobs.filter((job) => !isLeftOver(job)) };
  const { results, omissions } = await withSandbox(
    context,
    (sandbox) => {
      const sides = { base: new RenderSide(base, sandbox), head: new RenderSide(head, sandbox) };
      const options = { ...sides, workers: MOST_AT_ONCE, progress: context.progress };
      return renderAll(plan, options, (job, verdict, renderings) => Promise.resolve({ job, verdict, renderings }));
    },
    remotes,
  );
  const known = new Map<string, ReturnType<typeof readManifests>>();
  const readOnce = (document: string): ReturnType<typeof readManifests> => {
    const read = known.get(document) ?? readManifests(document);
    known.set(document, read);
    return read;
  };
  const rendersOf = (side: 'before' | 'after'): Render[] =>
    results.flatMap(({ job, renderings: { [side]: rendering } }) => {
      const [variant, manifests] = [job[side], rendering && manifestsOf(rendering)];
      if (!variant || !rendering || manifests === undefined) return [];
      return {
        job,
        variant,
        manifests,
        isDoubtful: !!variant.source.release && ('failure' in rendering || !!job.isAsWritten),
      };
    });
  const attempts = results.map(({ job: { name, file }, verdict: { failure, brokenAtBase }, renderings: { after } }) => {
    const manifests = after && manifestsOf(after);
    const fault =
      failure ??
      documentsOf(manifests ?? '')
        .map(readOnce)
        .find((read) => 'failure' in read);
    return {
      name,
      brokenAtBase,
      failure: fault && { failure: fault.failure, file: failure?.file ?? file, line: failure?.line },
    };
  });
  const lacking = results.flatMap(({ job: { name, file }, verdict: { notRendered: reason }, renderings: { after } }) =>
    reason !== undefined && after && 'failure' in after ? { name, file, reason, isExpected: false } : [],
  );
  // Those have checks of their own.
  const others = new Set(
    [...head.targets, ...base.targets].flatMap(({ type, file }) => (isRenderable(type) ? [] : file)),
  );
  const omitted = [...plan.omissions.filter(({ file }) => !others.has(file)), ...omissions, ...lacking];
  return {
    head: rendersOf('after'),
    base: rendersOf('before'),
    findings: [...failureFindings(attempts, newOnly), ...omissionFindings(omitted, [])],
    resourcesIn: (renders) =>
      renders.flatMap((render) =>
        documentsOf(render.manifests)
          .map(readOnce)
          .flatMap((read) => ('failure' in read ? [] : read.map((manifest) => ({ render, manifest }))))
          .filter(isApplied),
      ),
  };
}

function readManifests(document: string): Manifest[] | { readonly failure: string } {
  const read = readResources(document);
  if ('failure' in read) return read;
  return read.resources.map((resource) => ({ ...resource, document, value: jsonOf(resource.node) }));
}

/** Helm and Argo CD apply a resource that is marked as local. Only kustomize, and so Flux, leaves it out. */
function isApplied({ render: { variant }, manifest: { id, node } }: Placed): boolean {
  const ignoresMark = !!variant.source.release || variant.deployment?.object.kind.startsWith('Application') === true;
  const local = annotationOf(node, 'config.kubernetes.io/local-config');
  return id.group !== 'kustomize.config.k8s.io' && (ignoresMark || local === '' || local === 'false');
}

/** A number that JavaScript cannot hold stays a number, and as large as it can be. */
export function jsonOf(node: YamlNode): Value {
  return valueOf(node, (scalar) => {
    const [value, typed] = [kubernetesValue(scalar), scalarValue(scalar)];
    return typeof value === 'string' && typeof typed === 'number' ? Math.sign(typed) * Number.MAX_SAFE_INTEGER : value;
  });
}
