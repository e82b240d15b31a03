// A template is no YAML, so its fields are compared with a word in the place of each action.
import { createHash } from 'node:crypto';
import { structuredPatch } from 'diff';
import type { Value } from '../kubernetes/values.js';
import { maskAction } from '../secrets/mask-text.js';
import { MASK } from '../secrets/nodes.js';
import type { Difference } from './diff.js';

const ACTION = /\{\{(?:[^{}\n]|\{(?!\{)|\}(?!\}))*\}\}|\{%[^%\n]*%\}/g;
const WORD = /action[\da-f]{16}/g;
const MOST_EDITS = 1000;

/** The actions of a template's versions. The same action has the same word in each. */
export class Actions {
  private readonly byWord = new Map<string, string>();

  /** A line of nothing but actions goes. */
  hide(text: string): string {
    const wordFor = (action: string): string => {
      const word = `action${createHash('sha256').update(action).digest('hex').slice(0, 16)}`;
      this.byWord.set(word, maskAction(action));
      return word;
    };
    return text
      .split('\n')
      .map((line) => (isControl(line) ? '' : line.replace(ACTION, wordFor)))
      .join('\n');
  }

  showText(text: string): string {
    return text.replace(WORD, (word) => this.byWord.get(word) ?? word);
  }

  show(value: Value): Value {
    if (typeof value === 'string') return this.showText(value);
    if (value === null || typeof value !== 'object') return value;
    if (Array.isArray(value)) return value.map((item: Value) => this.show(item));
    return Object.fromEntries(Object.entries(value).map(([key, field]) => [this.showText(key), this.show(field)]));
  }
}

export function isControl(line: string): boolean {
  return line.trim() !== '' && line.replace(ACTION, '').trim() === '';
}

/** Where the lines that `counts` change. Nothing tells which of them hold a secret, so their text is withheld. */
export function lineChanges(file: string, old: string, now: string, counts: (line: string) => boolean): Difference[] {
  const clean = (text: string): string =>
    text
      .replace(/^\ufeff/, '')
      .replace(/\r\n/g, '\n')
      .replace(/([^\n])$/, '$1\n');
  const patch = structuredPatch('', '', clean(old), clean(now), '', '', { context: 0, maxEditLength: MOST_EDITS });
  if (!patch) return [{ resource: file, path: '$[most lines]', before: MASK, after: MASK }];
  return patch.hunks
    .filter(({ lines }) => lines.some((line) => counts(line.slice(1))))
    .map(({ oldStart, oldLines, newStart, newLines }) => {
      const [start, length] = newLines > 0 ? [newStart, newLines] : [oldStart, oldLines];
      const path = length === 1 ? `$[line ${start}]` : `$[lines ${start}-${start + length - 1}]`;
      return { resource: file, path, before: oldLines > 0 ? MASK : undefined, after: newLines > 0 ? MASK : undefined };
    });
}
