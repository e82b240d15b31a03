import { type FieldPattern, parseFieldPattern } from '../../yaml/field-path.js';
import type { ListPlace } from './rules.js';

/** Where a built-in rule for a list holds. */
export type Test = (place: ListPlace) => boolean;

export const anywhere: Test = () => true;

export const ofKind =
  (kinds: RegExp): Test =>
  ({ kind }) =>
    kinds.test(kind ?? '');

export const inFile =
  (names: RegExp): Test =>
  ({ file }) =>
    names.test(file.slice(file.lastIndexOf('/') + 1));

/** Field patterns with spaces between them. */
export const patternsOf = (paths: string): FieldPattern[] => paths.split(' ').map(parseFieldPattern);
