import { Checkout } from '../host/checkout.js';
import { readEvent, type WorkflowEvent } from '../host/event.js';
import { Refs } from '../host/refs.js';
import { Policy } from './policy.js';

/** What a front door tells a command about where it runs. */
export interface Surroundings {
  readonly frontDoor: 'action' | 'cli';
  /** Says what is under way. It is shown only once the run has taken a few seconds, so call it freely. */
  readonly progress: (message: string) => void;
}

export interface Context extends Surroundings {
  readonly checkout: Checkout;
  /** Undefined outside a workflow. */
  readonly event: WorkflowEvent | undefined;
  readonly token: string | undefined;
  readonly refs: Refs;
  readonly policy: Policy;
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
  const event = readEvent(checkout.directory, surroundings.frontDoor === 'action');
  const refs = new Refs(checkout, event, { base: inputs['base-ref'], head: inputs['head-ref'] }, token);
  return { ...surroundings, checkout, event, token, refs, policy: new Policy(checkout, refs, inputs.config) };
}
