import { describeResource } from '../../kubernetes/resource-id.js';
import { listSome } from '../../text/phrases.js';
import { formatFieldPath } from '../../yaml/field-path.js';
import type { Literal } from '../../yaml/literal.js';
import { asRefusal, Refusal } from '../refusal.js';
import type { Subject } from '../source.js';
import type { Builds, Texts } from './builds.js';
import type { Goal } from './rendered-change.js';
import { effectOf } from './effect.js';
import type { Revision } from './candidate.js';

/** A revision after which the build differs in exactly the goal's field. */
export interface Proved {
  readonly revision: Revision;
  readonly texts: Texts;
  readonly value: Literal;
}

/** A revision that did not do it. `decides` says that it did change the field, so that no other layer will. */
export interface Failed {
  readonly revision: Revision;
  readonly refusal: Refusal;
  readonly decides: boolean;
}

/** Tries revisions against one state of an overlay. */
export class Trial {
  constructor(
    private readonly builds: Builds,
    readonly overlay: string,
    private readonly texts: Texts,
    private readonly rendered: readonly Subject[],
    readonly goal: Goal,
  ) {}

  /** Such as "$.spec.replicas of Deployment/api". */
  get subject(): string {
    return `${formatFieldPath(this.goal.field.path)} of ${describeResource(this.goal.id)}`;
  }

  /** Undefined for a revision that leaves the field as it is. */
  async run(revision: Revision): Promise<Proved | Failed | undefined> {
    const { file, line } = revision;
    let texts: Texts;
    try {
      texts = new Map(this.texts).set(file, revision.apply());
    } catch (error) {
      return { revision, refusal: asRefusal(error).at({ file, line }), decides: false };
    }
    const after = await this.builds.of(this.overlay, texts, this.goal.secret);
    if (after instanceof Refusal) {
      return {
        revision,
        refusal: new Refusal('no-effect', `With the new value, ${after.message}`, { file, line }),
        decides: false,
      };
    }
    const { touched, reached, others } = effectOf(this.rendered, after, this.goal);
    if (!touched) return undefined;
    if (reached && others.length === 0) return { revision, texts, value: reached };
    const problem = others.length > 0 ? `would also change ${listSome(others)}` : 'would not render as the new value';
    const message = `An edit to ${this.subject} in ${file} ${problem}.`;
    return { revision, refusal: new Refusal('no-effect', message, { file, line }), decides: true };
  }

  /** The first revision that is proved. With `untilDecided`, the search ends at one that changes the field at all. */
  async first(revisions: readonly Revision[], untilDecided: boolean): Promise<Proved | Failed | undefined> {
    let failed: Failed | undefined;
    for (const revision of revisions) {
      const result = await this.run(revision);
      if (!result) continue;
      if ('texts' in result || (result.decides && untilDecided)) return result;
      if (!failed || (result.decides && !failed.decides)) failed = result;
    }
    return failed;
  }
}
