import { Document, isScalar, isSeq } from 'yaml';
import type { Config } from '../../runtime/config/schema.js';

const HEADER = ' Checks read this file from the base, so a change to it applies once it is merged.';

/** Exempts every branch, so that no command asks for a pattern that the team does not have. */
export const ANY_BRANCH = '**';

export function starterConfiguration(config: Config): string {
  const document = new Document(config);
  document.commentBefore = HEADER;
  const exempt = document.getIn(['branch', 'exempt']);
  const any: unknown = isSeq(exempt) && exempt.items.find((item) => isScalar(item) && item.value === ANY_BRANCH);
  if (isScalar(any))
    any.comment = ' To check names: remove this, set "pattern", and remove "checks" from the workflow.';
  return document.toString({ singleQuote: true, lineWidth: 0 });
}
