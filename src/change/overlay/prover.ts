import type { EditedTree } from '../../tree/edited-tree.js';
import { asRefusal, Refusal } from '../refusal.js';
import { buildRefusal, type Builds, type Output } from './builds.js';
import type { Candidate } from './candidate.js';

/** Judges a candidate by its build: undefined if the field did not change, and a refusal if it changed wrongly or not alone. */
export type Judge<Proof> = (output: Output, candidate: Candidate) => Proof | Refusal | undefined;

export interface Proved<Proof> {
  readonly candidate: Candidate;
  /** With the candidate applied. */
  readonly tree: EditedTree;
  readonly proof: Proof;
}

export interface Rejected {
  readonly candidate: Candidate;
  readonly refusal: Refusal;
  /** Whether it did change the field, which shows that it is in the deciding layer. */
  readonly decides: boolean;
}

/** Applies candidates to one state of an overlay, and builds each to see what it does. */
export class Prover<Proof> {
  constructor(
    private readonly builds: Builds,
    private readonly tree: EditedTree,
    private readonly overlay: string,
    private readonly judge: Judge<Proof>,
    /** Whether the new value is a secret, which a failed build may quote. */
    private readonly secret = false,
  ) {}

  /** Undefined for a candidate that leaves the field as it is. */
  async run(candidate: Candidate): Promise<Proved<Proof> | Rejected | undefined> {
    const { file, line } = candidate;
    const reject = (refusal: Refusal, decides = false): Rejected => ({
      candidate,
      refusal: refusal.at({ file, line }),
      decides,
    });
    let tree: EditedTree;
    try {
      tree = this.tree.with(file, candidate.apply());
    } catch (error) {
      return reject(asRefusal(error));
    }
    const output = await this.builds.of(tree, this.overlay);
    if ('failure' in output)
      return reject(
        new Refusal('no-effect', `With the new value, ${buildRefusal(this.overlay, output, this.secret).message}`),
      );
    const proof = this.judge(output, candidate);
    if (proof === undefined) return undefined;
    return proof instanceof Refusal ? reject(proof, true) : { candidate, tree, proof };
  }

  /** The first candidate that is proved. With `untilDecided`, the search ends at one that changes the field at all. */
  async first(candidates: readonly Candidate[], untilDecided = false): Promise<Proved<Proof> | Rejected | undefined> {
    let rejected: Rejected | undefined;
    for (const candidate of candidates) {
      const result = await this.run(candidate);
      if (!result) continue;
      if ('proof' in result || (result.decides && untilDecided)) return result;
      if (!rejected || (result.decides && !rejected.decides)) rejected = result;
    }
    return rejected;
  }
}
