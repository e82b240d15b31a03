import type { Node } from '@babel/types';
import type { Site } from '../model/syntax.js';

/** Babel leaves out the offsets only of nodes that were not parsed from text. */
export const siteOf = ({ start, end }: Node): Site => ({ start: start ?? 0, end: end ?? 0 });

/** The offset of the syntax error that Babel threw. */
export const errorOffset = (error: unknown): number => (error as { pos?: number }).pos ?? 0;
