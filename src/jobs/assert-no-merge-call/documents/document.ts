import type { FileKind } from '../file-kinds.js';
import type { Site } from '../model/syntax.js';
import type { ActionUse, Language, Operation } from '../operations/operation.js';
import type { Run } from '../workflow-run/triggers.js';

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

/** A file that another holds as text, as a ConfigMap does. */
export interface EmbeddedFile {
  readonly path: string;
  readonly kind: FileKind;
  readonly text: string;
  /** Where an offset of `text` is in the outer file. */
  readonly locate: (offset: number) => number;
}

export interface ActionStep {
  readonly action: ActionUse;
  readonly site: Site;
  /** The local action or reusable workflow that it names, as in `./.github/actions/publish`. */
  readonly local?: string;
}

/** A step of a workflow's job. `runs` are those on the default branch in which it takes part. */
export type Step = (ActionStep | { readonly program: Program; readonly directory: string }) & {
  readonly runs: readonly Run[];
};

/** The scripts, settings and remote references in a file such as a workflow or a Makefile. */
export interface Contents {
  readonly programs: Program[];
  readonly operations: { readonly operation: Operation; readonly site: Site }[];
  readonly remotes: Remote[];
  readonly files: EmbeddedFile[];
  /** The steps of each job that may push. */
  readonly jobs: Step[][];
  /** The offset of the first syntax error. */
  parseErrorAt?: number;
}

export const emptyContents = (): Contents => ({ programs: [], operations: [], remotes: [], files: [], jobs: [] });
