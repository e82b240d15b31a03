import type { ParseResult } from '../model/syntax.js';
import type { Language } from '../operations/operation.js';
import { readCSharp, readGroovy } from './csharp.js';
import { readPowerShell } from './powershell.js';
import { readRuby } from './ruby.js';
import { readShell } from './shell.js';

type Reader = (text: string) => ParseResult;

/** Each parser is a chunk of its own, loaded when a file first needs it. */
const READERS: Readonly<Record<Exclude<Language, 'graphql'>, () => Reader | Promise<Reader>>> = {
  shell: () => readShell,
  powershell: () => readPowerShell,
  ruby: () => readRuby,
  csharp: () => readCSharp,
  groovy: () => readGroovy,
  javascript: async () => withTolerantFallback((await import('./javascript.js')).readJavaScript),
  python: async () => (await import('./python.js')).readPython,
  go: async () => (await import('./go.js')).readGo,
  java: async () => (await import('./java.js')).readJava,
  rust: async () => (await import('./rust.js')).readRust,
};

export async function readProgram(language: Exclude<Language, 'graphql'>, text: string): Promise<ParseResult> {
  return (await READERS[language]())(text);
}

/** Babel returns nothing after a syntax error. The tolerant Groovy reader then reads the file: it has the same quotes. */
function withTolerantFallback(read: Reader): Reader {
  return (text) => {
    const parsed = read(text);
    return parsed.parseErrorAt === undefined ? parsed : { ...parsed, program: readGroovy(text).program };
  };
}
