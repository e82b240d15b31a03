// Two values are equal if every reader takes them for the same, whether it reads YAML 1.2 or, like Kubernetes, 1.1.
import { isUntouched } from './deferred.js';
import { dealias, entriesOf, type YamlNode, type YamlScalar } from './node.js';
import { isRetyped } from './quoting.js';
import { scalarType } from './scalar-value.js';

/** The same text for equal scalars, however they are quoted, but `on` is not `"on"`. Tags and a number's spelling count. */
export function scalarFingerprint(scalar: YamlScalar): string {
  const { tag, style, text } = scalar;
  const type = scalarType(scalar);
  if (type === 'null') return type;
  if (type === 'boolean') return `${type} ${text.toLowerCase()}`;
  const isWord = type === 'string' && tag === undefined && style === 'plain' && isRetyped(text);
  return `${isWord ? 'word' : type} ${tag === '!!str' ? '' : (tag ?? '')} ${text}`;
}

export function sameScalar(a: YamlScalar, b: YamlScalar): boolean {
  return scalarFingerprint(a) === scalarFingerprint(b);
}

/**
 * The same text for equal values, whatever their layout and order of keys. Empty for none. Aliases are expanded, so
 * they must be known to end.
 */
export function fingerprint(written: YamlNode | undefined): string {
  const node = dealias(written);
  if (!node) return '';
  if (node.type === 'scalar') return JSON.stringify(scalarFingerprint(node));
  if (node.type === 'list') return `${node.tag ?? ''}[${node.items.map(fingerprint).join()}]`;
  const entries = [...entriesOf(node)].map(([key, value]) => JSON.stringify(key) + fingerprint(value));
  return `${node.tag ?? ''}{${entries.sort().join()}}`;
}

export function sameValue(a: YamlNode | undefined, b: YamlNode | undefined): boolean {
  return fingerprint(a) === fingerprint(b);
}

/** Anchors that were found alike, so that each is compared once however many aliases it has. */
const alikeAnchors = new WeakMap<YamlNode, YamlNode>();

/** A quick test that two nodes have the same scalars in the same order, also behind their aliases. */
export function isWrittenAlike(a: YamlNode | undefined, b: YamlNode | undefined): boolean {
  if (a?.tag !== b?.tag) return false;
  if (a?.type === 'scalar') return b?.type === 'scalar' && a.text === b.text && a.style === b.style;
  if (isUntouched(a, b)) return true;
  if (a?.type === 'alias') {
    // An alias inside its own anchor has no end.
    if (b?.type !== 'alias' || a.name !== b.name || !a.target || !b.target || a.target.end > a.start) return false;
    if (alikeAnchors.get(a.target) !== b.target && !isWrittenAlike(a.target, b.target)) return false;
    alikeAnchors.set(a.target, b.target);
    return true;
  }
  if (a?.type === 'list')
    return (
      b?.type === 'list' &&
      a.items.length === b.items.length &&
      a.items.every((item, at) => isWrittenAlike(item, b.items[at]))
    );
  if (a?.type !== 'map' || b?.type !== 'map' || a.pairs.length !== b.pairs.length) return false;
  return a.pairs.every(
    ({ key, value }, at) => isWrittenAlike(key, b.pairs[at]?.key) && isWrittenAlike(value, b.pairs[at]?.value),
  );
}
