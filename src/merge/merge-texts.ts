import type { ListRules } from '../kubernetes/lists/rules.js';
import { LineIndex } from '../text/lines.js';
import type { Conflict } from './conflict.js';
import { MARKER_SIZE, withMarkers } from './markers.js';
import { mergeDocuments } from './merge-documents.js';
import { MergeRun } from './merge-run.js';
import { normalizeTexts } from './normalize.js';
import { Unstructured } from './stream.js';
import { type Three, winner } from './three.js';

export interface MergeOptions {
  /** The path that rules match on, from the repository's root. */
  readonly file: string;
  readonly rules: ListRules;
}

export type TextMerge =
  | { readonly status: 'merged'; readonly text: string }
  | {
      readonly status: 'conflict';
      readonly conflicts: readonly Conflict[];
      /** Everything else merged, with git-style markers around the conflicts. */
      marked(size?: number): string;
    }
  | {
      /** A version is a template, is not YAML, or is past a limit. */
      readonly status: 'unstructured';
      readonly kind: Unstructured['kind'];
      readonly version: keyof Three<string>;
      readonly line: number;
      readonly message: string;
    };

/** Merges three versions of a YAML file by structure. A merged text has been parsed and checked against its values. */
export function mergeTexts(versions: Three<string>, { file, rules }: MergeOptions): TextMerge {
  const whole = winner(versions);
  if (whole) return { status: 'merged', text: versions[whole] };
  const { texts, restore } = normalizeTexts(versions);
  const plain = winner(texts);
  if (plain) return { status: 'merged', text: restore(texts[plain]) };

  try {
    const run = new MergeRun(texts, file, rules, 'ours');
    const text = mergeDocuments(run);
    if (run.conflicts.size === 0) return { status: 'merged', text: restore(text) };
    const marked = (size = MARKER_SIZE): string => {
      const theirs = mergeDocuments(new MergeRun(texts, file, rules, 'theirs'));
      return restore(text === theirs ? withMarkers(texts.ours, texts.theirs, size) : withMarkers(text, theirs, size));
    };
    return { status: 'conflict', conflicts: [...run.conflicts.values()].sort((a, b) => a.line - b.line), marked };
  } catch (error) {
    if (!(error instanceof Unstructured)) throw error;
    const { kind, version, offset, message } = error;
    return { status: 'unstructured', kind, version, line: new LineIndex(texts[version]).lineAt(offset), message };
  }
}
