import { UnreadableFile } from '../text/decode.js';
import { decodeYaml, isManifestPath } from '../yaml/files.js';
import { abridge } from './abridge.js';
import { type Conflict, maskConflict, type Reason } from './conflict.js';
import { MARKER_SIZE } from './markers.js';
import { type MergeOptions, mergeTexts, type TextMerge } from './merge-texts.js';
import { mapThree, type Three, winner } from './three.js';

/** git's line merge: its text, with markers if it is not clean. Undefined content means that it would not try. */
export interface LineMerged {
  readonly clean: boolean;
  readonly content: Buffer | undefined;
}

export type LineMerge = (versions: Three<Buffer>, markerSize?: number) => Promise<LineMerged>;

export interface FileMergeOptions extends MergeOptions {
  readonly lineMerge: LineMerge;
  /** Whether every value of the file is a secret. Asked only where there is a conflict. */
  readonly isSecretFile: () => Promise<boolean>;
  /** The length of conflict markers. Default: git's 7. */
  readonly markerSize?: number;
}

export interface FileMerge {
  readonly conflicts: readonly Conflict[];
  /** The merged file. Undefined when there are conflicts, or when it is deleted. */
  readonly content: Buffer | undefined;
  /** With conflicts, the file with git-style markers, where both sides have one. */
  readonly marked?: () => Buffer | undefined;
  /** Why the file was merged by line, as in "is a template (ours, line 3)". */
  readonly byLine?: string;
}

const sameBytes = (a: Buffer | undefined, b: Buffer | undefined): boolean => (a && b ? a.equals(b) : a === b);

/**
 * Merges one file, which any version may lack: by structure, or by line if it is a template or does not parse.
 * Throws `UnreadableFile` if both sides changed it and a version is not UTF-8 or is past a limit.
 */
export async function mergeFile(versions: Three<Buffer | undefined>, options: FileMergeOptions): Promise<FileMerge> {
  const whole = winner(versions, sameBytes);
  if (whole) return { conflicts: [], content: versions[whole] };
  if (!versions.ours || !versions.theirs) {
    const states = { base: 'present', ours: versions.ours && 'changed', theirs: versions.theirs && 'changed' };
    return { conflicts: [fileConflict('deleted', 1, states)], content: undefined };
  }

  const bytes = mapThree(versions, (version) => version ?? Buffer.alloc(0));
  const mergeBytes = (all: Three<Buffer>): TextMerge =>
    mergeTexts(
      mapThree(all, (version) => decodeYaml(version, options.file)),
      options,
    );
  // A conflict's lines count from the top of the file, so only a clean merge is taken from the abridged versions.
  const abridged = abridge(bytes);
  const short = abridged && mergeBytes(abridged.versions);
  const content = short?.status === 'merged' ? abridged?.restore(short.text) : undefined;
  if (content) return { conflicts: [], content };

  const merge = mergeBytes(bytes);
  if (merge.status === 'merged') return { conflicts: [], content: Buffer.from(merge.text) };
  if (merge.status === 'conflict') {
    const isSecret = await options.isSecretFile();
    return {
      conflicts: merge.conflicts.map((each) => (isSecret ? maskConflict(each, isManifestPath(options.file)) : each)),
      content: undefined,
      marked: () => Buffer.from(merge.marked(options.markerSize)),
    };
  }

  const place = `(${merge.version}, line ${merge.line})`;
  if (merge.kind === 'limit')
    throw new UnreadableFile(options.file, 'limit', `cannot be merged ${place}. ${merge.message}.`);
  const byLine = merge.kind === 'template' ? `is a template ${place}` : `does not parse ${place}: ${merge.message}`;
  return { ...(await mergeByLine(bytes, options.lineMerge, options.markerSize)), byLine };
}

/** Merges a file of any kind as git would. Its conflicts have no values, as nothing says which of them are secret. */
export async function mergeByLine(
  versions: Three<Buffer>,
  lineMerge: LineMerge,
  markerSize = MARKER_SIZE,
): Promise<FileMerge> {
  const { clean, content } = await lineMerge(versions, markerSize);
  if (clean) return { conflicts: [], content };
  const lines = ourConflictLines(content?.toString('latin1') ?? '', markerSize);
  const conflicts = (lines.length > 0 ? lines : [1]).map((line) => fileConflict('lines', line));
  return { conflicts, content: undefined, marked: () => content };
}

export function fileConflict(reason: Reason, line: number, values?: Three<unknown>): Conflict {
  const { base, ours, theirs } = values ?? {};
  return { reason, document: '', resource: undefined, path: [], line, base, ours, theirs };
}

/** Where each conflict starts, counting the lines that are not markers or theirs. */
function ourConflictLines(marked: string, size: number): number[] {
  const starts: number[] = [];
  let line = 1;
  let within: 'ours' | 'other' | undefined;
  for (const text of marked.split(/\r?\n/)) {
    if (text === `${'<'.repeat(size)} ours`) {
      starts.push(line);
      within = 'ours';
    } else if (within && (text === '='.repeat(size) || text === `${'|'.repeat(size)} base`)) within = 'other';
    else if (within && text === `${'>'.repeat(size)} theirs`) within = undefined;
    else if (within !== 'other') line++;
  }
  return starts;
}
