import type { Site } from '../model/syntax.js';
import type { Language, Operation } from '../operations/operation.js';

/** Code inside a file, or all of it. */
export interface Program {
  readonly language: Language;
  readonly text: string;
  /** The text as it is written, where placeholders of the same length replace parts of it. */
  readonly written?: string;
  /** Where an offset of `text` is in the file. */
  readonly locate: (offset: number) => number;
  readonly environment?: ReadonlyMap<string, string>;
}

/** Something that a file brings in from elsewhere, which a local scan cannot see into. */
export interface Remote {
  readonly kind: 'remote-action' | 'shared-preset' | 'remote-include';
  readonly name: string;
}

/** The scripts, settings and remote references in a file such as a workflow or a Makefile. */
export interface Contents {
  readonly programs: Program[];
  readonly operations: { readonly operation: Operation; readonly site: Site }[];
  readonly remotes: Remote[];
  /** The offset of the first syntax error. */
  parseErrorAt?: number;
}

export const emptyContents = (): Contents => ({ programs: [], operations: [], remotes: [] });
