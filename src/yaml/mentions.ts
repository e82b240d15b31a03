// Tells without parsing which documents could hold a resource. It may say yes in vain, but never no in error.

const WORD = /[\w.-]+/g;
const ESCAPE = /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|U([\da-fA-F]{8})|(\r?\n[ \t]*)|.)/g;
const METADATA = /^\ufeff?metadata:.*(?:\r?\n(?![A-Za-z][\w-]*:(?:\s|$)).*)*/gm;

/** More names than this are looked up word by word, which costs the same however many there are. */
const FEW = 32;

/** The longest word of a name. However YAML quotes or folds the name, this stands whole in the text or behind escapes. */
export function wordOf(name: string): string {
  return (name.match(WORD) ?? []).reduce((longest, word) => (word.length > longest.length ? word : longest), '');
}

/** Gives those of `words` that stand whole in a text. The empty word stands in every text. */
export function wordFinder(words: Iterable<string>): (text: string) => string[] {
  const wanted = new Set(words);
  const always = wanted.delete('') ? [''] : [];
  if (wanted.size === 0) return () => always;
  const choices = [...wanted].join('|').replaceAll('.', '\\.');
  const pattern = wanted.size > FEW ? WORD : new RegExp(`(?<![\\w.-])(?:${choices})(?![\\w.-])`, 'g');
  return (text) => {
    const found = (text.includes('\\') ? `${text}\n${unescaped(text)}` : text).match(pattern);
    return found ? [...new Set([...always, ...found.filter((word) => wanted.has(word))])] : always;
  };
}

/** Every word that `wordFinder` could find in a text. */
export function wordsIn(text: string): Set<string> {
  return new Set(['', ...(text.match(WORD) ?? []), ...(unescaped(text).match(WORD) ?? [])]);
}

function unescaped(text: string): string {
  return text.replace(ESCAPE, (_, x?: string, u?: string, wide?: string, joined?: string) => {
    const code = parseInt(x ?? u ?? wide ?? '20', 16);
    return joined ? '' : code < 0x80 ? String.fromCharCode(code) : ' ';
  });
}

/**
 * The part of a document in which its resources' names must stand. For a plain block map that is `metadata`, so a name
 * that every document uses for a container costs nothing. A list, an alias or any unusual top level means all of it.
 */
export function namingPart(document: string): string {
  // Regular expressions end a line at these too, where YAML does not.
  if (/\r(?!\n)|[\u2028\u2029]/.test(document)) return document;
  if (/^(items\b|[?&!"'<[]|\{(?![{%]))|(^|[\s[{,:])\*\S|^\ufeff?--- +[^\s#]/m.test(document)) return document;
  const isBlockMap = /^[A-Za-z\ufeff]/.test(/^(?!\ufeff?(---|%|[ \t]*(#|\{\{|\r?$))).*/m.exec(document)?.[0] ?? '');
  return (isBlockMap && !/^metadata[ \t]/m.test(document) && document.match(METADATA)?.join('\n')) || document;
}
