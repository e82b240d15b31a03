import type { Rendering } from '../../deployment/rendering.js';
import type { RenderContext, Source } from '../../deployment/source.js';
import type { Variant } from '../../deployment/tool.js';
import { groupBy } from '../../text/multimap.js';
import { nameOf } from '../../tree/paths.js';
import type { Environments } from './environments.js';
import type { Found } from './releases.js';

/** A directory with a helmfile. It has no manifests of its own: its releases are its environments, and theirs are Helm's. */
export function helmfileSource(path: string): Source {
  return plainSource(path, [], async (context) => {
    const { environmentsOf } = await import('./environments.js');
    const environments = await environmentsOf(context, path);
    if (!('files' in environments)) return environments;
    const releases = [...environments.files].map(([name, files]): Variant => {
      const source = plainSource(path, [name, files], (own) => renderEnvironment(own, path, name, environments));
      return { source, file: files[0] ?? path, label: asLabel(name) };
    });
    return { manifests: '', releases, unloaded: environments.unloaded };
  });
}

function plainSource(path: string, identity: readonly unknown[], render: Source['render']): Source {
  const key = JSON.stringify(['helmfile', path, ...identity]);
  return { path, key, render, traits: () => Promise.resolve({ baseName: (name) => name, mayVary: false }) };
}

async function renderEnvironment(
  context: RenderContext,
  path: string,
  name: string,
  { files, unloaded }: Environments,
): Promise<Rendering> {
  const { findReleases } = await import('./releases.js');
  const found = await findReleases(context, files.get(name) ?? [], name);
  const [only] = found;
  if (found.length === 1 && only && !only.release && !('render' in only.outcome)) return only.outcome;
  const releases = labelled(found, 0).map(([label, { file, outcome }]): Variant => {
    const source = 'render' in outcome ? outcome : plainSource(path, [name, outcome], () => Promise.resolve(outcome));
    return { source, file, label: asLabel(`${name}.${label}`) };
  });
  const stopped = found.flatMap(({ release, file }) => (release ? [] : file));
  return { manifests: '', releases, unloaded: [...unloaded, ...stopped] };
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
