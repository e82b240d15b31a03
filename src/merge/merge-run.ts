import type { ListRules } from '../kubernetes/lists/rules.js';
import { mayHoldSecrets } from '../secrets/nodes.js';
import { LineIndex } from '../text/lines.js';
import type { YamlNode } from '../yaml/node.js';
import type { Conflict, Reason } from './conflict.js';
import { allOf, type Side, type Three } from './three.js';
import { ValueIds } from './value-ids.js';

/** One run of the merge over the three versions of a file, and the conflicts that it meets. */
export class MergeRun {
  readonly values = new ValueIds();
  /** One for each place. */
  readonly conflicts = new Map<string, Conflict>();
  /** How many conflicts were met, counting each at a place that has several. */
  recorded = 0;
  /** Our nodes in the current document whose changes merge, but into something that neither side meant. */
  readonly keptApart = new Set<YamlNode>();
  readonly ourLines: LineIndex;
  private hasSecrets: boolean | undefined;

  constructor(
    readonly texts: Three<string>,
    readonly file: string,
    readonly rules: ListRules,
    /** Whose text stands in where there is a conflict. Markers are made from one run for each side. */
    readonly prefer: Side,
  ) {
    this.ourLines = new LineIndex(texts.ours);
  }

  mayHoldSecrets(): boolean {
    return (this.hasSecrets ??= allOf(this.texts).some(mayHoldSecrets));
  }

  /** A conflict between values says more than one between comments, and takes its place. */
  record(place: string, reason: Reason, describe: () => Conflict): Side {
    const known = this.conflicts.get(place)?.reason;
    if (known === undefined || (known === 'comment' && reason !== 'comment')) this.conflicts.set(place, describe());
    this.recorded++;
    return this.prefer;
  }
}
