import { compilePathGlobs } from '../../text/glob.js';
import { type FieldPath, parseFieldPattern } from '../../yaml/field-path.js';
import { matchesFieldPattern } from '../../yaml/field-pattern.js';
import type { ListMode } from './mode.js';
import type { MergeSettings } from './settings.js';

/** Where a list stands. */
export interface ListPlace {
  /** From the repository's root. */
  readonly file: string;
  readonly kind: string | undefined;
  /** With a selector for each element on the way that has a key. */
  readonly path: FieldPath;
}

export interface ListRules {
  modeAt(place: ListPlace): ListMode;
  /** The configured fields that identify an element: none for a list without a key, undefined where no rule says. */
  keyAt(place: ListPlace): readonly string[] | undefined;
}

/** `lists` beats the configuration's own `lists`. Of the rules that match a place, the last one wins. */
export function compileRules(settings: MergeSettings = {}, lists?: ListMode): ListRules {
  const rules = (settings.rules ?? []).map(({ files, kinds, fields, key, lists: mode }) => {
    const [isFile, patterns] = [compilePathGlobs(files ?? ['**']), (fields ?? ['**']).map(parseFieldPattern)];
    const matches = (place: ListPlace): boolean =>
      (kinds?.includes(place.kind ?? '') ?? true) &&
      patterns.some((pattern) => matchesFieldPattern(pattern, place.path)) &&
      isFile(place.file);
    return { matches, mode, key: key === 'none' ? [] : typeof key === 'string' ? [key] : key };
  });
  return {
    modeAt: (place) =>
      rules.findLast((rule) => rule.mode && rule.matches(place))?.mode ?? lists ?? settings.lists ?? 'strict',
    keyAt: (place) => rules.findLast((rule) => rule.key && rule.matches(place))?.key,
  };
}
