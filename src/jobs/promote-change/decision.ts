import type { Operation } from '../../change/operation.js';
import type { Stages } from '../../environments/stages.js';
import type { ListRules } from '../../kubernetes/lists/rules.js';
import type { Version } from '../../kubernetes/members.js';
import type { FieldPath } from '../../yaml/field-path.js';
import type { Fragment } from '../../yaml/insert.js';
import { literalOf } from '../../yaml/literal.js';
import { entriesOf, itemsOf, type YamlNode } from '../../yaml/node.js';
import type { Selection } from './selection.js';

export interface PromotionOptions {
  readonly selection: Selection;
  /** True copies the source's current values, and `old` is then undefined. False merges a commit's change. */
  readonly overwrite: boolean;
  readonly stages: Stages;
  readonly rules: ListRules;
  /** Whether a text refers to a file that was left out. */
  readonly isWithheld?: (text: string) => boolean;
  /** Whether a rendered text has a copy of a secret, which an alias or a replacement made. */
  readonly isCopy?: (text: string) => boolean;
}

/** A field in the source before and after its change, and in the destination. */
export interface Versions {
  readonly old: Version;
  readonly next: Version;
  readonly own: Version;
}

export interface FieldVersions extends Versions {
  /** As reports print it. */
  readonly path: FieldPath;
  /** The way in the destination, by keys and positions. For an element that it lacks, the way to the list. */
  readonly at: FieldPath;
}

export type Exclusion = 'secret' | 'environment-specific' | 'absent' | 'withheld-file';

export type Edit = FieldVersions & Operation;

/** What a promotion does about one field. */
export type Decision =
  | Edit
  | (FieldVersions & { readonly action: 'conflict'; readonly secret: boolean; readonly clash?: string })
  | (FieldVersions & { readonly action: 'leave'; readonly reason: Exclusion });

export function isEdit(decision: Decision): decision is Edit {
  return decision.action !== 'conflict' && decision.action !== 'leave';
}

/** Kubernetes and Helm read a plain `on` as true, which a string in quotes would no longer be. */
export function fragmentOf(node: YamlNode): Fragment {
  if (node.type === 'list') return itemsOf(node).map(fragmentOf);
  if (node.type !== 'scalar') return new Map([...entriesOf(node)].map(([key, value]) => [key, fragmentOf(value)]));
  const word = node.style === 'plain' && !node.tag ? /^(?:(yes|on)|no|off)$/i.exec(node.text) : null;
  return word ? { type: 'boolean', text: String(word[1] !== undefined) } : literalOf(node);
}
