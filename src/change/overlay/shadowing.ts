import { parseImage } from '../../tools/kustomize/images.js';
import { EditedTree } from '../../tree/edited-tree.js';
import type { FileTree } from '../../tree/file-tree.js';
import { type ImageMarker, imageMarkersIn, shadowRefusal } from '../image-markers.js';
import type { Builds } from './builds.js';
import type { OverlayChange } from './deployed-check.js';
import type { Overlay } from './overlay.js';

const PROBE = '-trunkguard-probe';

/**
 * Throws `Refusal` if the change cuts a field off from a line that image automation writes. The line is given another
 * value, as the automation would do, and that must show in the build as often with the change as without.
 */
export async function checkNotShadowing(change: OverlayChange, overlay: Overlay, builds: Builds): Promise<void> {
  const { directory, before, after, fields } = change;
  const replaced = fields.flatMap((field) => (field.after === undefined ? [] : (field.before ?? [])));
  const mayFeed = ({ value }: ImageMarker): boolean => {
    const { tag, digest } = parseImage(value);
    return [value, tag, digest].some((part) => part !== '' && replaced.some((text) => text.includes(part)));
  };
  const reach = async (tree: FileTree, file: string, position: number): Promise<number | undefined> => {
    const text = String(await tree.read(file));
    const end = imageMarkersIn(file, text)[position]?.end;
    if (end === undefined) return undefined;
    const probed = new EditedTree(tree).with(file, text.slice(0, end) + PROBE + text.slice(end));
    const output = await builds.of(probed, directory);
    return 'failure' in output ? undefined : output.manifests.split(PROBE).length - 1;
  };
  for (const { file } of overlay.sources.values()) {
    for (const [position, marker] of imageMarkersIn(file, String(await before.read(file))).entries()) {
      const old = mayFeed(marker) && (await reach(before, file, position));
      if (old && ((await reach(after, file, position)) ?? old) < old) throw shadowRefusal(marker, directory);
    }
  }
}
