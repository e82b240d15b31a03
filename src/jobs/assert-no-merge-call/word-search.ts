/** A hash of five bits from each of four bytes, which are the same for a letter's two cases. */
const keyOf = (quad: number): number => Math.imul(quad & 0x1f1f1f1f, 0x9e3779b1) >>> 16;

/** Four bytes as a little-endian number, with zeros for those past the end. */
const quadAt = (bytes: Uint8Array, at: number): number =>
  (bytes[at] ?? 0) | ((bytes[at + 1] ?? 0) << 8) | ((bytes[at + 2] ?? 0) << 16) | ((bytes[at + 3] ?? 0) << 24);

const lowerCaseAt = (bytes: Uint8Array, at: number): number => (bytes[at] ?? 0) | 32;

interface Candidate {
  readonly word: Uint8Array;
  /** Where in the word the key is taken. */
  readonly offset: number;
  readonly bit: number;
}

/**
 * Finds which groups have a word in the bytes, in either letter case, as one bit for each group. Words have at least
 * four ASCII characters, so it is enough to look at every second place. A regular expression is several times slower.
 */
export function compileWordSearch(groups: readonly (readonly string[])[]): (bytes: Uint8Array) => number {
  const used = new Uint8Array(1 << 16);
  const candidates = new Map<number, Candidate[]>();
  groups.forEach((words, group) => {
    for (const word of words.map((each) => Buffer.from(each))) {
      for (const offset of [0, 1]) {
        // Where the key reaches past the word, any byte may follow.
        for (let after = 0; after < (offset + 4 > word.length ? 32 : 1); after++) {
          const key = keyOf(quadAt(word, offset) | (after << 24));
          used[key] = 1;
          candidates.set(key, [...(candidates.get(key) ?? []), { word, offset, bit: 1 << group }]);
        }
      }
    }
  });

  const groupsAt = (bytes: Uint8Array, at: number, key: number): number => {
    let found = 0;
    for (const { word, offset, bit } of candidates.get(key) ?? []) {
      if (at < offset || at - offset + word.length > bytes.length) continue;
      let same = 0;
      while (same < word.length && lowerCaseAt(bytes, at - offset + same) === lowerCaseAt(word, same)) same++;
      if (same === word.length) found |= bit;
    }
    return found;
  };

  return (bytes) => {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    let found = 0;
    for (let at = 0; (at = nextKey(view, at, used)) + 4 <= bytes.length; at += 2)
      found |= groupsAt(bytes, at, keyOf(view.getInt32(at, true)));
    const last = bytes.length - 3;
    const key = last < 0 ? 0 : keyOf(view.getUint16(last, true) | (view.getUint8(last + 2) << 16));
    return used[key] ? found | groupsAt(bytes, last, key) : found;
  };
}

/** The next even offset whose key is in `used`, or one too near the end to have a key. Unrolled, as it is the hot loop. */
function nextKey(view: DataView, from: number, used: Uint8Array): number {
  const length = view.byteLength;
  let at = from;
  for (; at + 10 <= length; at += 8) {
    if (used[keyOf(view.getInt32(at, true))] || used[keyOf(view.getInt32(at + 2, true))]) break;
    if (used[keyOf(view.getInt32(at + 4, true))] || used[keyOf(view.getInt32(at + 6, true))]) break;
  }
  while (at + 4 <= length && used[keyOf(view.getInt32(at, true))] === 0) at += 2;
  return at;
}
