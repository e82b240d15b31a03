import type { Sandbox } from '../deployment/sandbox.js';
import { Checkout } from '../host/checkout.js';
import { forksOf, readEvent, type WorkflowEvent } from '../host/event.js';
import { otherRepository } from '../host/github/address.js';
import type { GitHub } from '../host/github/client.js';
import { once } from '../host/once.js';
import { Refs } from '../host/refs.js';
import type { Command } from './command.js';
import { Policy } from './policy.js';

/** What a front door tells a command about where it runs. */
export interface Surroundings {
  readonly frontDoor: 'action' | 'cli' | 'mcp';
  /**
   * Says what is under way. It is shown only once the run has taken a few seconds, so call it freely. A milestone is
   * always shown.
   */
  readonly progress: (message: string, kind?: 'milestone') => void;
  /** Every command by its name, for one that runs others. */
  readonly commands: Readonly<Record<string, () => Promise<Command>>>;
}

export interface Context extends Surroundings {
  readonly checkout: Checkout;
  /** Undefined outside a workflow, and in the checkout of another repository than the workflow's. */
  readonly event: WorkflowEvent | undefined;
  readonly token: string | undefined;
  /** The API, for the checkout's repository. Throws `CannotRun` where there is no token or no such repository. */
  readonly github: () => Promise<GitHub>;
  readonly refs: Refs;
  readonly policy: Policy;
  /** Where renders are kept for later runs: lends `use` the sandbox with that cache before it. */
  readonly withRenderCache?: <Result>(sandbox: Sandbox, use: (cached: Sandbox) => Promise<Result>) => Promise<Result>;
}

export interface ContextInputs {
  readonly 'working-directory'?: string;
  readonly config?: string;
  readonly 'base-ref'?: string;
  readonly 'head-ref'?: string;
  readonly token?: string;
}

export async function createContext(inputs: ContextInputs, surroundings: Surroundings): Promise<Context> {
  const token = inputs.token ?? (process.env.GITHUB_TOKEN || process.env.GH_TOKEN || undefined);
  const checkout = await Checkout.open(inputs['working-directory'] ?? '.', token);
  const started = readEvent(checkout.directory, surroundings.frontDoor === 'action');
  const other = await otherRepository(checkout.git, forksOf(started));
  const event = other === undefined ? started : undefined;
  const github = once(async () =>
    (await import('../host/github/client.js')).GitHub.connect(token, checkout.git, other),
  );
  const refs = new Refs(checkout, event, { base: inputs['base-ref'], head: inputs['head-ref'] }, token);
  return { ...surroundings, checkout, event, token, github, refs, policy: new Policy(checkout, refs, inputs.config) };
}

/** The context of a change between two other commits, with the policy of that base. */
export function withCommits(context: Context, change: { readonly base: string; readonly head: string }): Context {
  const refs = new Refs(context.checkout, context.event, change, context.token);
  return { ...context, refs, policy: context.policy.at(refs) };
}

/**
 * Lends `use` the context of a past change: no event, no fetching, and the policy that is on disk today. It has a
 * checkout of its own, so that the trees which it reads are let go afterwards.
 */
export async function withPastChange<Result>(
  context: Context,
  change: { readonly base: string; readonly head: string },
  use: (past: Context) => Promise<Result>,
): Promise<Result> {
  const checkout = await Checkout.open(context.checkout.directory, context.token);
  const refs = new Refs(checkout, undefined, change, context.token, true);
  try {
    return await use({ ...context, checkout, event: undefined, refs, policy: context.policy.onDisk() });
  } finally {
    checkout.close();
  }
}
