import { UNKNOWN } from '../../deployment/pattern.js';

/** Stands at the start of a value for the repository's root, as an absolute path would. */
export const ROOT = '\x01';

/** An unknown part that the pipeline fills in, most likely with the name of an environment. */
export const PICKED = `${UNKNOWN}\x02`;

const [OPEN, CLOSE] = [`${UNKNOWN}\x03`, '\x04'];
const MATCH = new RegExp(`${OPEN}([^${CLOSE}]*)${CLOSE}`, 'g');

export function absolute(path: string): string {
  return `${ROOT}/${path}`;
}

/** An unknown part that is the name of a file which `glob` matches. */
export function matchOf(glob: string): string {
  return `${OPEN}${asGlob(glob) ?? glob}${CLOSE}`;
}

/** The glob for a value that holds a match of one. Undefined for any other. */
export function asGlob(value: string): string | undefined {
  return value.includes(OPEN) ? value.replace(MATCH, '$1') : undefined;
}

/** The value with each of its unknown parts as a bare `UNKNOWN`. */
export function plain(value: string): string {
  return value.replace(MATCH, UNKNOWN).replaceAll(PICKED, UNKNOWN);
}
