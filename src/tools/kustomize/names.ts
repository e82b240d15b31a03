import { remembering } from '../../deployment/remembered-files.js';
import type { SourceTraits } from '../../deployment/source.js';
import type { FileTree } from '../../tree/file-tree.js';
import { readDocuments } from '../../yaml/documents.js';
import { type Affixes, affixesOf } from './kustomization.js';
import { readLayers } from './layers.js';

const affixesIn = remembering((bytes) =>
  /prefix|suffix/i.test(bytes.toString()) ? readDocuments(bytes).roots.map(affixesOf) : [],
);

/** A base name is without each `namePrefix` and `nameSuffix` of the builds, and without those of their transformers. */
export async function traitsOfBuilds(tree: FileTree, directories: readonly string[]): Promise<SourceTraits> {
  const layers = (await Promise.all(directories.map((path) => readLayers(tree, path)))).flatMap(
    (build) => build.layers,
  );
  const files = layers.flatMap(({ file, reads }) => [
    file,
    ...reads.filter(({ role }) => role === 'config').map(({ path }) => path),
  ]);
  const affixes: Affixes[] = [];
  for (const file of files) affixes.push(...(await affixesIn(tree, file)));
  const baseName = (name: string): string => {
    let rest = name;
    for (const { prefix } of affixes) if (rest.startsWith(prefix)) rest = rest.slice(prefix.length);
    for (const { suffix } of affixes) if (suffix && rest.endsWith(suffix)) rest = rest.slice(0, -suffix.length);
    return rest || name;
  };
  const mayVary = layers.some(({ reads }) => reads.some(({ role }) => role === 'chart' || role === 'pulled-chart'));
  return { baseName, mayVary };
}
