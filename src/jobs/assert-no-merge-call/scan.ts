import { stripBom } from '../../text/decode.js';
import { type FileTree, isRegularFile } from '../../tree/file-tree.js';
import { type FileKind, kindOfPath, kindOfScript } from './file-kinds.js';
import type { Inspection } from './inspect.js';
import { compilePrefilter } from './prefilter.js';
import type { RuleContext } from './rules/rule.js';

export const MAX_BYTES = 16 * 1024 * 1024;
/** The files to parse stay in memory up to this total size. The rest are read again. */
const MAX_KEPT_BYTES = 32 * 1024 * 1024;

/** These skip the prefilter, because the report lists the remote actions and presets that they use. */
const ALWAYS_PARSED =
  /(^|\/)(\.github\/workflows\/[^/]+|action|\.gitlab-ci|\.?mergify(\/config)?|\.?bulldozer)\.ya?ml$/i;

export interface Scan {
  /** How many files were of a supported kind. */
  readonly read: number;
  /** The result for each file that the prefilter selected. `oversized` and `too-deep` ones were not parsed. */
  readonly inspected: ReadonlyMap<string, Inspection | 'oversized' | 'too-deep'>;
  readonly submodules: readonly string[];
}

/** Reads `paths` of the tree once, and parses only the files that the prefilter selects. */
export async function scanTree(
  tree: FileTree,
  paths: readonly string[],
  context: RuleContext,
  progress: (message: string) => void,
): Promise<Scan> {
  const prefilter = compilePrefilter(context);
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
  const candidates: { path: string; kind: FileKind; source: string | undefined }[] = [];
  let [read, kept] = [0, 0];
  const selectCandidate = (path: string, bytes: Buffer): void => {
    const named = kinds.get(path);
    const kind = named === 'script' ? kindOfScript(path, bytes.toString('latin1', 0, 200)) : named;
    if (!kind) return;
    read++;
    const always = kind === 'renovate' || kind === 'kodiak' || (kind === 'yaml' && ALWAYS_PARSED.test(path));
    if (!always && !isUtf16(bytes) && prefilter.lacksKeywords(bytes)) return;
    if (
      !always &&
      bytes.length <= 16 * MAX_BYTES &&
      !prefilter.mayHaveFinding(isUtf16(bytes) ? decode(bytes) : bytes.toString('latin1'))
    )
      return;
    if (bytes.length > MAX_BYTES) inspected.set(path, 'oversized');
    else candidates.push({ path, kind, source: (kept += bytes.length) < MAX_KEPT_BYTES ? decode(bytes) : undefined });
  };
  await tree.readEach([...kinds.keys()], selectCandidate, true);

  for (const [index, { path, kind, source }] of candidates.entries()) {
    progress(`Parsing file ${index + 1} of ${candidates.length}`);
    const { inspect } = await import('./inspect.js');
    const content = source ?? (await tree.read(path));
    if (content === undefined) continue;
    const text = typeof content === 'string' ? content : decode(content);
    try {
      inspected.set(path, await inspect(path, kind, text, context, prefilter, tree));
    } catch (error) {
      // The stack is the limit on nesting for parsers that have none of their own.
      if (!(error instanceof RangeError)) throw error;
      inspected.set(path, 'too-deep');
    }
  }
  return { read, inspected, submodules: paths.filter((path) => tree.kind(path) === 'submodule') };
}

/** Undefined for what is no file, or is too large to parse. */
export async function textAt(tree: FileTree, path: string): Promise<string | undefined> {
  const bytes = isRegularFile(tree, path) ? await tree.read(path) : undefined;
  return bytes && bytes.length <= MAX_BYTES ? decode(bytes) : undefined;
}

/** Windows PowerShell saves scripts as UTF-16. */
const isUtf16 = (bytes: Buffer): boolean => bytes.length > 1 && bytes.readUInt8(0) + bytes.readUInt8(1) === 0xff + 0xfe;

/** Tolerates invalid UTF-8, which must not hide the calls around it. The text is never written back. */
export function decode(bytes: Buffer): string {
  if (!isUtf16(bytes)) return stripBom(bytes.toString('utf8'));
  const even = Buffer.from(bytes.subarray(2, bytes.length - (bytes.length % 2)));
  return (bytes[0] === 0xfe ? even.swap16() : even).toString('utf16le');
}
