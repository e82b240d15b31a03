import { renovateObjectOf } from '../documents/json.js';
import { kindOfPath } from '../file-kinds.js';
import { conditionsAround } from './code.js';
import { always, type Reach } from './reach.js';
import { renovateReaches } from './renovate.js';
import { yamlReaches } from './yaml.js';

/** Tells when the call or setting at an offset of the file takes effect. */
export function reachesIn(path: string, source: string): (offset: number) => Reach {
  const inDocument = documentReaches(path, source);
  // A workflow runs only from its directory, so moving it there switches it on.
  const dormant = /^\.github\/workflows\/[^/]+$/.test(path) ? [] : ['not a workflow'];
  return (offset) => {
    const { cases, unless } = inDocument(offset) ?? { cases: [always()] };
    const clauses = [...dormant, ...conditionsAround(source, offset)];
    return { cases: cases.map((each) => ({ ...each, all: [...each.all, ...clauses] })), unless };
  };
}

function documentReaches(path: string, source: string): (offset: number) => Reach | undefined {
  const kind = kindOfPath(path);
  if (kind === 'yaml') return yamlReaches(source);
  if (kind === 'kodiak') {
    const restrictions = source.match(/^[\w. ]*(label|block|black|require|usernames).*/gm) ?? [];
    return () => ({ cases: [{ ...always(), all: restrictions.map((line) => line.replace(/\s/g, '')) }] });
  }
  const json = kind === 'renovate' || kind === 'package' ? source : /renovate/.test(path) && renovateObjectOf(source);
  try {
    return json ? renovateReaches(json) : () => undefined;
  } catch (error) {
    // Settings that do not parse give no finding, so this one is in the code around them.
    if (error instanceof SyntaxError) return () => undefined;
    throw error;
  }
}
