import type { Context } from './context.js';
import { boolean } from './inputs.js';

export const NEW_ONLY_INPUT = {
  'new-only': boolean('Do not fail for what the base has too. Default: `new-only` in the configuration, or false.'),
};

export interface NewOnlyInput {
  readonly 'new-only': boolean | undefined;
}

export async function isNewOnly(inputs: NewOnlyInput, { policy }: Context): Promise<boolean> {
  return inputs['new-only'] ?? (await policy.config())['new-only'] ?? false;
}
