import { compileGoGlob, compileName } from './go-glob.js';

export interface IgnoreRule {
  readonly negated: boolean;
  readonly directoryOnly: boolean;
  /** Takes a path from the directory of the file that holds the rule. */
  readonly matches: (path: string) => boolean;
}

/** The lines of a `.helmignore` or `.sourceignore`, each trimmed as its tool does. The patterns are gitignore's. */
export function parseIgnoreRules(lines: readonly string[]): IgnoreRule[] {
  return lines
    .filter((line) => line !== '' && !line.startsWith('#'))
    .map((line) => {
      const pattern = line.replace(/^!/, '').replace(/\/$/, '');
      const fitsName = compileName(pattern);
      const matches = pattern.includes('/')
        ? compileGoGlob(pattern.replace(/^\//, ''))
        : (path: string): boolean => fitsName(path.slice(path.lastIndexOf('/') + 1));
      return { negated: line.startsWith('!'), directoryOnly: line.endsWith('/'), matches };
    });
}

/** The path's directories from the top, and then the path, each with whether it is a directory. */
export function stepsTo(path: string): [string, boolean][] {
  const segments = path.split('/');
  return segments.map((_, index) => [segments.slice(0, index + 1).join('/'), index < segments.length - 1]);
}
