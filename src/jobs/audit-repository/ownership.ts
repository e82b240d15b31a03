import { CODEOWNERS_PATHS, type Codeowners } from '../../owners/codeowners.js';
import type { OwnerRule } from '../../owners/parse.js';
import type { FileTree } from '../../tree/file-tree.js';

/** Stands for the name of a file that somebody may add. */
export const NEW_NAME = '\u0001';

/** Which lines of CODEOWNERS match, and which decide, the files of a tree. */
export class Ownership {
  /** For each rule that matches anything, the first such file. */
  readonly firstMatch = new Map<OwnerRule, string>();
  /** The rules that decide for at least one file. */
  readonly winners = new Set<OwnerRule>();
  readonly ownedFiles: number = 0;
  private readonly lines: readonly string[];

  constructor(
    tree: FileTree,
    readonly codeowners: Codeowners,
    text: string,
    /** Why the file could not be read. */
    readonly fault?: string,
  ) {
    this.lines = text.split(/\r\n?|\n/);
    for (const path of codeowners.rules.length > 0 ? tree.paths : []) {
      let winner: OwnerRule | undefined;
      for (const rule of codeowners.matching(path)) {
        if (!this.firstMatch.has(rule)) this.firstMatch.set(rule, path);
        if (!winner || rule.line > winner.line) winner = rule;
      }
      if (winner) this.winners.add(winner);
      if (winner?.owners.length) this.ownedFiles++;
    }
  }

  /** The file that has the rules, or the one to create. */
  get file(): string {
    return this.codeowners.file ?? CODEOWNERS_PATHS[0];
  }

  /** How to give `path` an owner. */
  remedyFor(path: string): string {
    if (this.codeowners.file === undefined) return `Create ${this.file}, and start it with "* @org/team".`;
    const rule = this.codeowners.ruleFor(path);
    return rule ? `Name one on line ${rule.line} of ${this.file}, which decides.` : `Add a rule to ${this.file}.`;
  }

  /** A line without its spacing. */
  wordsOn(line: number): string {
    return (this.lines[line - 1] ?? '').trim().replace(/\s+/g, ' ');
  }
}
