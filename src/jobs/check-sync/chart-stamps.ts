// Flux adds the source's revision, the HelmChart's generation or both to a chart's version, as in `1.2.0+0a1b2c3d4e5f.3`.
// Templates put that stamp into labels and checksums, so the chart is rendered with the one that the cluster has.
import type { Version } from '../../kubernetes/members.js';
import { escapeRegExp } from '../../text/regexp.js';
import type { FileTree } from '../../tree/file-tree.js';
import { withFiles } from '../../tree/memory-tree.js';
import { childOf } from '../../tree/paths.js';
import { toData } from '../../yaml/data.js';
import { readDocuments, textOrFailure } from '../../yaml/documents.js';
import { textOf, valueAt } from '../../yaml/node.js';

/** Charts cut a label to 63 characters, and then trim its end. */
const CUT_LABEL = /"[^"]{62,63}"/g;
const REVISION = /^[\da-f]{12}/;

/** The version as Flux writes it before the stamp: in three parts, with no `v` and no metadata of its own. */
function bare(version: string): string {
  return version
    .replace(/\+.*/, '')
    .replace(/^v?(\d+)(\.\d+)?(\.\d+)?/, (_, major: string, minor = '.0', patch = '.0') => `${major}${minor}${patch}`);
}

export async function withStamp(tree: FileTree, directory: string, stamp: string): Promise<FileTree> {
  const file = childOf(directory, 'Chart.yaml');
  const text = textOrFailure((await tree.read(file)) ?? Buffer.alloc(0));
  if (typeof text !== 'string') return tree;
  const node = valueAt(readDocuments(text).roots[0], 'version');
  if (!node) return tree;
  const version = JSON.stringify(`${bare(textOf(node) ?? '')}+${stamp}`);
  return withFiles(tree, new Map([[file, text.slice(0, node.start) + version + text.slice(node.end)]]));
}

/** Finds the stamp on one of a chart's `versions`. */
export class Stamps {
  private readonly pattern: RegExp;
  private readonly own: readonly string[];

  constructor(
    versions: readonly string[],
    private readonly hasValuesFiles: boolean,
  ) {
    const stems = versions.map((version) => escapeRegExp(bare(version))).join('|');
    this.pattern = new RegExp(`(?:${stems})(?:[+_]|-(?=[\\da-f]{12}))([\\da-f]{1,12}(?:\\.\\d+)?)(?!\\w)`, 'g');
    this.own = versions.flatMap((version) => version.split('+')[1] ?? []);
  }

  in(text: string): string | undefined {
    // A chart that numbers its own builds must not have one of them taken for another.
    const isFluxes = (stamp: string): boolean =>
      this.own.length === 0 || (!this.own.includes(stamp) && (this.hasValuesFiles || REVISION.test(stamp)));
    return [...text.matchAll(this.pattern)].flatMap(([, stamp]) => stamp ?? []).find(isFluxes);
  }

  /** `whole` is from a text that was not cut, and `any` may be only the start of the stamp. */
  of(live: Version): { whole: string | undefined; any: string | undefined } {
    const text = JSON.stringify([toData(valueAt(live, 'metadata', 'labels')), toData(live)]);
    return { whole: this.in(text.replace(CUT_LABEL, '')), any: this.in(text) };
  }
}
