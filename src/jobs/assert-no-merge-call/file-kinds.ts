import { interpreterLanguage, programOf } from './operations/command-line.js';
import type { Language } from './operations/operation.js';

export type DocumentKind = 'yaml' | 'make' | 'dockerfile' | 'package' | 'renovate' | 'kodiak' | 'terraform';
export type FileKind = Language | DocumentKind;

const BY_NAME: readonly (readonly [RegExp, FileKind])[] = [
  [/^package\.json$/, 'package'],
  [/^(\.?renovate(rc)?|renovate[.-][\w.-]+)\.json[5c]?$|^\.renovaterc$/, 'renovate'],
  [/\.(tf|tofu)\.json$/, 'terraform'],
  [/^\.kodiak\.toml$/, 'kodiak'],
  [/^((gnu)?makefile(\.(am|in|inc|common|include))?|\.?justfile)$/, 'make'],
  [/^(docker|container)file(\.|$)/, 'dockerfile'],
  [/^(rakefile|dangerfile|fastfile)$/, 'ruby'],
  [/^jenkinsfile(\.|$)/, 'groovy'],
];

const ENDINGS: Readonly<Partial<Record<FileKind, string>>> = {
  shell: 'sh bash zsh ksh bats',
  powershell: 'ps1 psm1',
  javascript: 'js mjs cjs jsx ts mts cts tsx',
  python: 'py pyw',
  go: 'go',
  java: 'java',
  rust: 'rs',
  ruby: 'rb rake',
  csharp: 'cs csx cake',
  groovy: 'groovy gradle kt kts',
  graphql: 'graphql gql',
  yaml: 'yml yaml',
  make: 'mk mak make just',
  dockerfile: 'dockerfile',
  terraform: 'tf tofu',
};

const BY_ENDING = new Map(
  Object.entries(ENDINGS).flatMap(([kind, endings]) => endings.split(' ').map((ending) => [ending, kind as FileKind])),
);

/** `script` is a file whose first line decides. Undefined for prose, data and other languages. */
export function kindOfPath(path: string): FileKind | 'script' | undefined {
  const base = path.slice(path.lastIndexOf('/') + 1).toLowerCase();
  const dot = base.lastIndexOf('.');
  const byEnding = dot === -1 ? undefined : BY_ENDING.get(base.slice(dot + 1));
  if (byEnding) return byEnding;
  const named = BY_NAME.find(([pattern]) => pattern.test(base))?.[1];
  if (named) return named;
  if (/\.json5?$/.test(base)) return /(^|\/)\.?renovate[\w-]*\/|^default\.json5?$/.test(path) ? 'renovate' : undefined;
  return dot <= 0 ? 'script' : undefined;
}

/** The language that a `#!` line names. Git runs a hook that has none with sh. */
export function kindOfScript(path: string, start: string): FileKind | undefined {
  const line = /^(?:\ufeff|\xef\xbb\xbf)?#!(.*)/.exec(start)?.[1];
  if (line === undefined) return /(^|\/)\.(husky|githooks)\//.test(path) ? 'shell' : undefined;
  const programs = line.trim().split(/\s+/).map(programOf);
  if (programs.includes('make')) return 'make';
  return programs.includes('ts-node') ? 'javascript' : programs.map(interpreterLanguage).find(Boolean);
}

/** The kind of a file whose text is at hand. */
export function kindOfFile(path: string, text: string): FileKind | undefined {
  const named = kindOfPath(path) ?? 'script';
  return named === 'script' ? kindOfScript(path, text.slice(0, 200)) : named;
}
