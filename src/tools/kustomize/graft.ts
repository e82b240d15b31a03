import type { Failure } from '../../deployment/rendering.js';
import type { Sandbox } from '../../deployment/sandbox.js';
import { groupBy } from '../../text/multimap.js';
import { type FileTree, isDirectory } from '../../tree/file-tree.js';
import { withFiles } from '../../tree/memory-tree.js';
import { MountedTree } from '../../tree/mounted-tree.js';
import { type Layers, type Need, readLayers } from './layers.js';
import { getPart, type Part } from './remote-parts.js';
import { type Replacement, rewritten } from './rewrite.js';

/** How deep remote bases may name further ones. */
const MOST_ROUNDS = 16;

/** A build with all that is remote in place, so that Kustomize needs no network. */
export interface Grafted extends Layers {
  /** With the remote repositories. */
  readonly tree: FileTree;
  /** The remote files and charts. */
  readonly fetched: ReadonlyMap<string, Buffer>;
  /** The kustomizations that name these in place of their addresses, and lack the entries that are `lacking`. */
  readonly rewrites: ReadonlyMap<string, string>;
  /** Why each entry that is left out could not be had. */
  readonly lacking: readonly Failure[];
}

const HELM_OFF: Failure = { failure: 'it needs a remote chart, and render.enable-helm is off', notRendered: true };

/** `helm` is `never` for a controller that inflates no chart, so that Kustomize's own refusal stands. */
export async function graftRemotes(
  start: FileTree,
  directory: string,
  sandbox: Sandbox,
  helm: 'on' | 'off' | 'never',
): Promise<Grafted | Failure> {
  let tree = start;
  const [fetched, rewrites, lacking] = [new Map<string, Buffer>(), new Map<string, string>(), new Array<Failure>()];
  const [mounts, charts] = [new Set<string>(), new Set<string | undefined>()];
  const isOpen = ({ chartDirectory, reference }: Need): boolean =>
    chartDirectory === undefined ||
    (!charts.has(chartDirectory) &&
      (helm === 'on' || (helm === 'off' && !!reference.chart && !isDirectory(tree, chartDirectory))));

  for (let round = 0; round < MOST_ROUNDS; round++) {
    const current = withFiles(tree, new Map<string, string | Buffer>([...fetched, ...rewrites]));
    const layers = await readLayers(current, directory);
    const [needs, [escape]] = [layers.needs.filter(isOpen), layers.escapes];
    if (escape) return { failure: escape.message, file: escape.file, line: escape.line };
    if (needs.length === 0) return { ...layers, tree, fetched, rewrites, lacking };

    const replacements: (Replacement & Need)[] = [];
    const get = async (need: Need): Promise<Part | Failure> =>
      need.chartDirectory !== undefined && helm === 'off' ? HELM_OFF : getPart(need, current, sandbox);
    const parts = await Promise.all(needs.map(async (need) => ({ need, part: await get(need) })));
    for (const { need, part } of parts) {
      if ('failure' in part) {
        const failure = { ...part, file: need.file, ...(!rewrites.has(need.file) && { line: need.reference.line }) };
        if (!part.notRendered) return failure;
        lacking.push(failure);
        replacements.push(need);
        continue;
      }
      charts.add(need.chartDirectory);
      for (const [path, bytes] of part.files ?? []) fetched.set(path, bytes);
      if (part.path !== undefined) replacements.push({ ...need, path: part.path });
      if (!part.mount || mounts.has(part.mount.directory)) continue;
      mounts.add(part.mount.directory);
      tree = new MountedTree(tree, part.mount.directory, part.mount.tree);
    }
    for (const [file, own] of groupBy(replacements, (each) => each.file)) {
      const isKustomization = own.some(({ layer }) => layer.file === file);
      rewrites.set(file, rewritten((await current.read(file)) ?? Buffer.of(), isKustomization, own));
    }
  }
  return { failure: `Its remote bases are nested more than ${MOST_ROUNDS} deep.` };
}
