import type { Reference, Value } from '../model/value.js';

export type Language =
  'shell' | 'powershell' | 'javascript' | 'python' | 'go' | 'java' | 'rust' | 'ruby' | 'csharp' | 'groovy' | 'graphql';

export interface Call {
  readonly kind: 'call';
  readonly language: Language;
  /** The receiver's chain, and last the call itself. */
  readonly steps: readonly Reference[];
  /** The last of `steps`. */
  readonly callee: Reference;
  /** The method's name, normalized. */
  readonly method: string;
  readonly args: readonly Value[];
  /** Whether it makes an object. */
  readonly creates: boolean;
  /** Whether the file defines what is called. */
  readonly local: boolean;
  /** Whether the file mentions a forge or a client library for one. */
  readonly mentionsForge: boolean;
}

export interface Command {
  readonly kind: 'command';
  /** Without its directory or `.exe`. */
  readonly program: string;
  /** The program as it is written, where that has a directory. */
  readonly path?: string;
  readonly args: readonly string[];
}

export interface Request {
  readonly kind: 'request';
  /** In capitals. Undefined where the file does not tell. */
  readonly verb: string | undefined;
  /** Without the query. */
  readonly path: string;
  /** What is sent along. */
  readonly data: readonly Value[];
}

export interface Mutation {
  readonly kind: 'mutation';
  /** Whether it is only assigned to a variable here. Another file may send it. */
  readonly stored?: boolean;
  readonly name: string;
  readonly data: readonly Value[];
}

export interface ActionUse {
  readonly kind: 'action';
  /** In lower case, without its version. */
  readonly name: string;
  readonly inputs: ReadonlyMap<string, string>;
}

/** A setting of a bot or a GitOps tool that makes it merge, push or approve. */
export interface BotSetting {
  readonly kind: 'setting';
  readonly effect: 'merge' | 'push' | 'approve';
  readonly bot: string;
}

/** A push that names no branch, in a job whose checkout is on the default branch. */
export interface ImplicitPush {
  readonly kind: 'implicit-push';
  readonly by: Command | ActionUse;
  /** The script, local action or reusable workflow that holds `by`, where the job's own file does not. */
  readonly within?: string;
}

/** Something that a file does, in terms that no longer depend on its language. Rules judge these. */
export type Operation = Call | Command | Request | Mutation | ActionUse | BotSetting | ImplicitPush;

/** Code that is handed to an interpreter as text. */
export interface Script {
  readonly kind: 'script';
  readonly language: Language;
  readonly text: string;
}
