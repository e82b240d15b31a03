import type { Route } from '../../environments/stages.js';
import type { LineMerge } from '../../merge/merge-file.js';
import type { FileTree } from '../../tree/file-tree.js';
import type { PromotionOptions } from './decision.js';

/** What is promoted, from where to where. */
export interface Promotion extends PromotionOptions {
  readonly route: Route;
  /** The source before its change. Undefined when its values are taken as they are. */
  readonly old: FileTree | undefined;
  readonly next: FileTree;
  readonly lineMerge: LineMerge;
  readonly isSecretFile: (path: string) => Promise<boolean>;
}
