import type { Finding } from '../report/finding.js';
import type { Literal } from '../yaml/literal.js';
import type { Parsed } from '../yaml/parse.js';
import type { Splice } from '../yaml/splice.js';

/** One file before and after. Undefined is a file that does not exist, and a Buffer may be binary. */
export interface FileChange {
  /** From the repository's root. */
  readonly path: string;
  readonly before: string | Buffer | undefined;
  readonly after: string | Buffer | undefined;
  /** For a file that is added or deleted. An edited file keeps its mode. */
  readonly executable?: boolean;
  /** Set when the file holds a secret with nothing in it to say so. No line of it is then shown. */
  readonly secret?: boolean;
  /** The versions from history that `after` was merged from, whose SOPS MAC it may have. */
  readonly origins?: readonly (Buffer | undefined)[];
  /** What turns `before` into `after`, where that is known. It keeps the diff of many edits linear. */
  readonly splices?: readonly Splice[];
  /** Large documents of either version, which the diff then need not parse again. */
  readonly parsed?: readonly Parsed[];
}

/** One field before and after, for people to read. Undefined is a field that does not exist. */
export interface FieldEdit {
  readonly file: string;
  /** Such as `Deployment/api`. Undefined in a file without resources. */
  readonly resource: string | undefined;
  /** In its `$.` form. */
  readonly path: string;
  readonly before: Literal | undefined;
  readonly after: Literal | undefined;
  /** The values are then never shown. */
  readonly secret: boolean;
  readonly warning?: Finding<'type-changed'> | undefined;
}

/** A change that is ready to be written, previewed or proposed. */
export interface Proposal {
  readonly files: readonly FileChange[];
  readonly fields: readonly FieldEdit[];
  readonly reasons: readonly string[];
}
