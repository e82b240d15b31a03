import { mapThree, type Three } from '../../merge/three.js';
import { assignsCredential } from '../../secrets/credential-text.js';

const variableOf = (line: string): string | undefined => /^\s*([^\s#=]+)=/.exec(line)?.[1];

/** Ours without the variables that theirs dropped from the base, where ours has them as the base did. */
export function withoutRemovedVariables(versions: Three<Buffer>): Buffer {
  const { base, ours, theirs } = mapThree(versions, (bytes) => bytes.toString('latin1').split(/(?<=\n)/));
  const kept = new Set([undefined, ...theirs.map(variableOf)]);
  const removed = new Set(base.filter((line) => !kept.has(variableOf(line))).map((line) => line.trim()));
  return Buffer.from(ours.filter((line) => !removed.has(line.trim()) || assignsCredential(line)).join(''), 'latin1');
}
