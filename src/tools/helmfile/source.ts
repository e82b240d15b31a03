import type { Rendering } from '../../deployment/rendering.js';
import type { RenderContext, Source } from '../../deployment/source.js';
import type { Variant } from '../../deployment/tool.js';
import { append, groupBy } from '../../text/multimap.js';
import { nameOf } from '../../tree/paths.js';
import { Evaluation, Stop } from './evaluation.js';
import { findReleases, type Found } from './releases.js';
import { stateFilesOf } from './state/files.js';
import { DEFAULT_ENVIRONMENT, loadState } from './state/load.js';

/** A directory with a helmfile. It has no manifests of its own: its releases are its environments, and theirs are Helm's. */
export function helmfileSource(path: string): Source {
  return plainSource(path, [], async (context) => {
    const environments = await environmentsOf(context, path);
    if (!(environments instanceof Map)) return environments;
    const releases = [...environments].map(([name, files]): Variant => {
      const source = plainSource(path, [name, files], (own) => renderEnvironment(own, path, name, files));
      return { source, file: files[0] ?? path, label: asLabel(name) };
    });
    return { manifests: '', releases };
  });
}

function plainSource(path: string, identity: readonly unknown[], render: Source['render']): Source {
  const key = JSON.stringify(['helmfile', path, ...identity]);
  return { path, key, render, traits: () => Promise.resolve({ baseName: (name) => name, mayVary: false }) };
}

/**
 * The state files of each environment. `default` is in use for a file that declares it, or declares none. A sole file
 * that fails before it declares any fails as a whole, since its environments are not known.
 */
async function environmentsOf(context: RenderContext, path: string): Promise<Map<string, string[]> | Rendering> {
  const files = stateFilesOf(context.tree, path);
  const environments = new Map<string, string[]>();
  for (const file of files) {
    const [evaluation, declared] = [new Evaluation(context), new Set<string>()];
    const state = await evaluation.attempt(() =>
      loadState(evaluation, { file, environment: DEFAULT_ENVIRONMENT, declared }),
    );
    if (state instanceof Stop && declared.size === 0 && files.length === 1) return evaluation.explain(state);
    for (const name of declared.size > 0 ? declared : [DEFAULT_ENVIRONMENT]) append(environments, name, file);
  }
  return environments;
}

async function renderEnvironment(
  context: RenderContext,
  path: string,
  name: string,
  files: readonly string[],
): Promise<Rendering> {
  const found = await findReleases(context, files, name);
  const [only] = found;
  if (found.length === 1 && only && !only.release && !('render' in only.outcome)) return only.outcome;
  const releases = labelled(found, 0).map(([label, { file, outcome }]): Variant => {
    const source = 'render' in outcome ? outcome : plainSource(path, [name, outcome], () => Promise.resolve(outcome));
    return { source, file, label: asLabel(`${name}.${label}`) };
  });
  return { manifests: '', releases };
}

/** The shortest of a name, its namespace, its context and its position that tells each from the others. */
function labelled(found: readonly Found[], detail: number): [string, Found][] {
  const labelOf = (each: Found): string => {
    const { name = nameOf(each.file), namespace, kubeContext } = each.release ?? {};
    const parts = [name, namespace, kubeContext, String(found.indexOf(each) + 1)];
    return parts
      .slice(0, detail + 1)
      .filter(Boolean)
      .join('.');
  };
  return [...groupBy(found, labelOf)].flatMap(([label, same]) =>
    same.length > 1 ? labelled(same, detail + 1) : same.map((each): [string, Found] => [label, each]),
  );
}

function asLabel(name: string): string {
  return name.replace(/[^\w.-]+/g, '-');
}
