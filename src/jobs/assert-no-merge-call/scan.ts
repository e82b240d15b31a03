import { stripBom } from '../../text/decode.js';
import type { FileTree } from '../../tree/file-tree.js';
import { type FileKind, kindOfPath, kindOfScript } from './file-kinds.js';
import type { Inspection } from './inspect.js';
import type { RuleContext } from './rules/rule.js';
import { compileSuspicion } from './prefilter.js';

export const MOST_BYTES = 16 * 1024 * 1024;
/** Suspects are kept from the first pass up to this size in all, and the rest are read again. */
const MOST_KEPT_BYTES = 32 * 1024 * 1024;

/** Files that are parsed whatever they say, since what they bring in from elsewhere is counted. */
const ALWAYS_PARSED =
  /(^|\/)(\.github\/workflows\/[^/]+|action|\.gitlab-ci|\.?mergify(\/config)?|\.?bulldozer)\.ya?ml$/i;

export interface Scan {
  /** The files of a kind that can be read. */
  readonly read: number;
  /** What came of those that the cheap test could not clear. `oversized` and `too-deep` ones were not parsed. */
  readonly inspected: ReadonlyMap<string, Inspection | 'oversized' | 'too-deep'>;
  readonly submodules: readonly string[];
}

/** Reads `paths` of the tree once, and parses only the files whose words could amount to a finding. */
export async function scanTree(
  tree: FileTree,
  paths: readonly string[],
  context: RuleContext,
  progress: (message: string) => void,
): Promise<Scan> {
  const suspicion = compileSuspicion(context);
  const kinds = new Map<string, FileKind | 'script'>();
  for (const path of paths) {
    const entry = tree.kind(path);
    const kind =
      entry === 'file' || entry === 'executable'
        ? (kindOfPath(path) ?? (entry === 'executable' && 'script'))
        : undefined;
    if (kind) kinds.set(path, kind);
  }

  const inspected = new Map<string, Inspection | 'oversized' | 'too-deep'>();
  const suspects: { path: string; kind: FileKind; source: string | undefined }[] = [];
  let [read, kept] = [0, 0];
  const sift = (path: string, bytes: Buffer): void => {
    const named = kinds.get(path)!;
    const kind = named === 'script' ? kindOfScript(path, bytes.toString('latin1', 0, 200)) : named;
    if (!kind) return;
    read++;
    const always = kind === 'renovate' || kind === 'kodiak' || (kind === 'yaml' && ALWAYS_PARSED.test(path));
    if (!always && !isWide(bytes) && suspicion.isPlainlyClear(bytes)) return;
    if (
      !always &&
      bytes.length <= 16 * MOST_BYTES &&
      !suspicion.isSuspicious(isWide(bytes) ? decode(bytes) : bytes.toString('latin1'))
    )
      return;
    if (bytes.length > MOST_BYTES) inspected.set(path, 'oversized');
    else suspects.push({ path, kind, source: (kept += bytes.length) < MOST_KEPT_BYTES ? decode(bytes) : undefined });
  };
  await tree.readEach([...kinds.keys()], sift, true);

  for (const [index, { path, kind, source }] of suspects.entries()) {
    progress(`Parsing file ${index + 1} of ${suspects.length}`);
    const { inspect } = await import('./inspect.js');
    try {
      inspected.set(path, await inspect(path, kind, source ?? decode((await tree.read(path))!), context, suspicion));
    } catch (error) {
      // The stack is the limit on nesting for parsers that have none of their own.
      if (!(error instanceof RangeError)) throw error;
      inspected.set(path, 'too-deep');
    }
  }
  return { read, inspected, submodules: paths.filter((path) => tree.kind(path) === 'submodule') };
}

/** Windows PowerShell saves scripts as UTF-16. */
const isWide = (bytes: Buffer): boolean => bytes.length > 1 && bytes[0]! + bytes[1]! === 0xff + 0xfe;

/** Nothing is written back, so bytes that are not UTF-8 do no harm, and must not hide the calls around them. */
function decode(bytes: Buffer): string {
  if (!isWide(bytes)) return stripBom(bytes.toString('utf8'));
  const even = Buffer.from(bytes.subarray(2, bytes.length - (bytes.length % 2)));
  return (bytes[0] === 0xfe ? even.swap16() : even).toString('utf16le');
}
