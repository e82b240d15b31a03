import { decodeText, UnreadableFile } from '../text/decode.js';
import { type FileTree, isRegularFile } from '../tree/file-tree.js';
import { type InvalidLine, type OwnerRule, parseCodeowners } from './parse.js';
import { RuleIndex } from './rule-index.js';

/** In GitHub's search order. Only the first that exists counts. */
export const CODEOWNERS_PATHS = ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS'] as const;

/** GitHub ignores a file over "3 MB". That is taken as decimal, the stricter of the two meanings. */
const MAX_BYTES = 3_000_000;

export class Codeowners {
  readonly rules: readonly OwnerRule[];
  readonly invalid: readonly InvalidLine[];
  private index: RuleIndex | undefined;

  /** `file` is undefined for a repository that has no CODEOWNERS. */
  constructor(
    readonly file: string | undefined,
    text: string,
  ) {
    ({ rules: this.rules, invalid: this.invalid } = parseCodeowners(text));
  }

  /** Every rule that matches the file, whether or not it wins. */
  matching(path: string): OwnerRule[] {
    return (this.index ??= new RuleIndex(this.rules)).matching(path);
  }

  /** The last matching rule, which decides alone. */
  ruleFor(path: string): OwnerRule | undefined {
    let last: OwnerRule | undefined;
    for (const rule of this.matching(path)) if (!last || rule.line > last.line) last = rule;
    return last;
  }

  ownersOf(path: string): readonly string[] {
    return this.ruleFor(path)?.owners ?? [];
  }
}

/** Throws `UnreadableFile` for a file that is too large or not UTF-8. */
export async function loadCodeowners(tree: FileTree): Promise<Codeowners> {
  const file = CODEOWNERS_PATHS.find((path) => isRegularFile(tree, path));
  const bytes = file && (await tree.read(file));
  if (!file || !bytes) return new Codeowners(undefined, '');
  if (bytes.length >= MAX_BYTES) {
    throw new UnreadableFile(
      file,
      'limit',
      "is over GitHub's limit of 3 MB, so GitHub ignores it. Use wider patterns.",
    );
  }
  return new Codeowners(file, decodeText(bytes, file));
}
