// What of a rendered resource is sent to the server, so that nothing fails only because this is not its cluster.
import { isIP } from 'node:net';
import type { Value } from '../../../kubernetes/values.js';
import { PLACEHOLDER } from '../../../render/placeholders.js';
import { isSopsValue } from '../../../secrets/encryption.js';
import { at, textAt, textsAt } from '../../../yaml/data-access.js';

export type Keys = readonly string[];

export interface Request {
  readonly body: Value;
  /** The fields whose value only the cluster knows. */
  readonly unknowns: readonly Keys[];
}

/** Besides the controllers' own, those of the Argo CD Vault plugin and of vals. */
const UNKNOWN = new RegExp(`${PLACEHOLDER.source}|<path:[^<>]+>|^ref\\+\\w+://.*`, 'g');
/** Valid in a name, a host, a label and a quantity. */
const STAND_IN = '1';
const SET_BY_SERVER = /^metadata\.(resourceVersion|uid|managedFields)$/;

/** `retyped` has, by path, what stands in for the unknown fields that take no text. Undefined leaves one out. */
export function requestOf(resource: Value, retyped: ReadonlyMap<string, number | undefined>): Request {
  const unknowns: Keys[] = [];
  const hasAddress =
    textAt(resource, 'kind') === 'Service' &&
    isIP(textAt(resource, 'spec', 'clusterIP') ?? textsAt(resource, 'spec', 'clusterIPs')[0] ?? '') > 0;
  const isDropped = (path: string): boolean =>
    SET_BY_SERVER.test(path) ||
    (path === 'sops' && at(resource, 'sops', 'mac') !== undefined) ||
    (hasAddress && /^spec\.clusterIPs?$/.test(path));
  const known = (text: string): string => (isSopsValue(text) ? STAND_IN : text.replace(UNKNOWN, STAND_IN));
  const visit = (value: Value, keys: Keys): Value | undefined => {
    if (typeof value === 'string' && known(value) !== value) {
      unknowns.push(keys);
      return retyped.has(keys.join('.')) ? retyped.get(keys.join('.')) : known(value);
    }
    if (typeof value !== 'object' || value === null) return value;
    const entries = Object.entries(value).flatMap(([key, field]): [string, Value][] => {
      const way = [...keys, known(key)];
      if (way.length <= 2 && isDropped(way.join('.'))) return [];
      if (known(key) !== key) unknowns.push(way);
      const sent = visit(field, way);
      return sent === undefined ? [] : [[known(key), sent]];
    });
    return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
  };
  return { body: visit(resource, []) ?? null, unknowns };
}

/** The server does not escape the dots in a key, so a key is split like a path. */
export function wordsOf(field: string): string[] {
  return field.split(/[.[\]]+/).filter(Boolean);
}

/** Whether a field is unknown, or holds or lies in one that is. The server leaves out some steps, as in `resources[cpu]`. */
export function touchesUnknown(field: string, unknowns: readonly Keys[]): boolean {
  const words = wordsOf(field);
  return unknowns.some((keys) => {
    const steps = wordsOf(keys.join('.').replace(/^stringData\b/, 'data'));
    if (steps.every((step, index) => step === words[index])) return true;
    let found = 0;
    for (const step of steps) {
      if (step === words[found]) found++;
      else if (found < words.length && /^\d+$/.test(step)) return false;
    }
    return found === words.length;
  });
}
