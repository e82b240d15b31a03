// curl's `-u user:password`. To docker and chroot, the same flag gives a user and a group.
import { itemsOf, type Span, textOf, valueAt, type YamlNode } from '../yaml/node.js';
import { standsForSecret } from './stand-ins.js';

const FLAG = String.raw`(?:--(?:proxy-)?user(?![\w-])|-[sSfLkvi]*[uU])`;
/** Between two words: in a shell, in a JSON list, or in a block list. */
const GAP = String.raw`(?:\\?["']?,[ \t]*|["']?\r?\n[ \t]*- +|[ \t]*\\\r?\n[ \t]*|=|[ \t]*)`;
/** A word's characters up to one of `ends`. A template's action and a variable are taken whole. */
const upTo = (ends: string): string =>
  String.raw`((?:\{\{[^{}\n]*\}\}|\$\([^()\n]*\)|(?!\$\([^()\n]*\)|\{\{[^{}\n]*\}\})[^\s"'${ends}])*)`;
const QUOTED = String.raw`\\?(["'])([^"':\n]*):(.*?)\\?\1`;
const LOGIN = new RegExp(String.raw`(?<![^\s"'[,])${FLAG}${GAP}(?:${QUOTED}|${upTo(':')}:${upTo(';|&')})`, 'dg');
/** A line goes on after a backslash, and before a flag or a list's dash. */
const COMMAND_END = /[;|]\s|&&|(?<!\\\r?)\n(?![ \t]*(-|args:))/g;
const LONGEST_COMMAND = 2000;

/** The passwords that a text gives to curl. A user without one is an API key. */
export function curlPasswords(text: string): Span[] {
  if (!text.includes('curl')) return [];
  return [...text.matchAll(LOGIN)].flatMap((match) => {
    const before = text.slice(Math.max(0, match.index - LONGEST_COMMAND), match.index);
    return /\bcurl\b/.test(before.replace(COMMAND_END, '\0').replace(/^[^]*\0/, '')) ? secretOf(match) : [];
  });
}

/** The words that hold such a password, in a list of words or in a container's `args`. */
export function curlLogins(node: YamlNode): YamlNode[] {
  const words = itemsOf(node.type === 'map' ? valueAt(node, 'args') : node);
  if (words.length === 0) return [];
  const command = valueAt(node, 'command');
  const programs = node.type === 'map' ? [command ? itemsOf(command)[0] : valueAt(node, 'image')] : words;
  if (!programs.some((program) => /(^|\/)curl($|[:@])/.test(textOf(program) ?? ''))) return [];
  return words.filter((word, at) => {
    const [flag = '', own = ''] = [words[at - 1], word].map(textOf);
    const text = new RegExp(`^${FLAG}$`).test(flag) ? `curl ${flag} ${own}` : own.startsWith('-') ? `curl ${own}` : '';
    return curlPasswords(text).some(({ start, end }) => !standsForSecret(text.slice(start, end)));
  });
}

function secretOf({ indices }: RegExpExecArray): Span[] {
  const [user, password] = indices?.slice(indices[2] ? 2 : 4) ?? [];
  const [start = 0, end = 0] = (password && password[0] < password[1] ? password : user) ?? [];
  return start < end ? [{ start, end }] : [];
}
