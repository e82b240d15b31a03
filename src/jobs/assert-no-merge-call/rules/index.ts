import type { RuleCode } from '../../../runtime/config/guard-codes.js';
import { actionMerge } from './action-merge.js';
import { autoMerge } from './auto-merge.js';
import { botMerge } from './bot-merge.js';
import { cliMerge } from './cli-merge.js';
import { directPush } from './direct-push.js';
import { forbiddenCall } from './forbidden-call.js';
import { graphqlMerge } from './graphql-merge.js';
import { libraryMerge } from './library-merge.js';
import { restMerge } from './rest-merge.js';
import type { Rule } from './rule.js';
import { selfApproval } from './self-approval.js';

/** An operation gets the code of the first rule that reports it, so that one exception is enough for one call. */
export const RULES: Readonly<Record<RuleCode, Rule>> = {
  'forbidden-call': forbiddenCall,
  'auto-merge': autoMerge,
  'rest-merge': restMerge,
  'graphql-merge': graphqlMerge,
  'cli-merge': cliMerge,
  'library-merge': libraryMerge,
  'action-merge': actionMerge,
  'bot-merge': botMerge,
  'direct-push': directPush,
  'self-approval': selfApproval,
};
