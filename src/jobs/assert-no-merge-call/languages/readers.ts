import type { Reading } from '../model/syntax.js';
import type { Language } from '../operations/operation.js';
import { readCSharp, readGroovy } from './csharp.js';
import { readPowerShell } from './powershell.js';
import { readRuby } from './ruby.js';
import { readShell } from './shell.js';

type Reader = (text: string) => Reading;

/** Each parser is a chunk of its own, loaded when a file first needs it. */
const READERS: Readonly<Record<Exclude<Language, 'graphql'>, () => Reader | Promise<Reader>>> = {
  shell: () => readShell,
  powershell: () => readPowerShell,
  ruby: () => readRuby,
  csharp: () => readCSharp,
  groovy: () => readGroovy,
  javascript: async () => orLoosely((await import('./javascript.js')).readJavaScript),
  python: async () => (await import('./python.js')).readPython,
  go: async () => (await import('./go.js')).readGo,
  java: async () => (await import('./java.js')).readJava,
  rust: async () => (await import('./rust.js')).readRust,
};

export async function readProgram(language: Exclude<Language, 'graphql'>, text: string): Promise<Reading> {
  return (await READERS[language]())(text);
}

/** For a parser that gives nothing once it meets an error. Groovy's reader knows all of JavaScript's quotes. */
function orLoosely(read: Reader): Reader {
  return (text) => {
    const reading = read(text);
    return reading.fault === undefined ? reading : { ...reading, program: readGroovy(text).program };
  };
}
