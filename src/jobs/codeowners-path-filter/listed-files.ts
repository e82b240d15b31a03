import { isAbsolute, posix } from 'node:path';
import type { Checkout } from '../../host/checkout.js';
import { readStandardInput, readUserFile } from '../../host/files.js';
import { withSlashes } from '../../host/platform.js';
import { CannotRun } from '../../report/cannot-run.js';
import { parseLines } from '../../runtime/inputs.js';
import { decodeText } from '../../text/decode.js';
import { sortedUnique } from '../../text/order.js';
import { quote } from '../../text/phrases.js';
import { type FileTree, pathsUnder, resolvePath } from '../../tree/file-tree.js';

const ESCAPES: Readonly<Record<string, string>> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

/** The changed files that the inputs list, from the root. Undefined when they list none, so that git is asked. */
export async function listedFiles(
  checkout: Checkout,
  inline: readonly string[] | undefined,
  from: string | undefined,
): Promise<string[] | undefined> {
  if (inline === undefined && from === undefined) return undefined;
  const names = [...(inline ?? []), ...(from === undefined ? [] : await readList(checkout, from))];
  const tree = await checkout.tree(undefined);
  return sortedUnique(names.flatMap((name) => pathsNamed(checkout, tree, unquote(name))));
}

async function readList(checkout: Checkout, from: string): Promise<string[]> {
  const bytes = from === '-' ? await readStandardInput() : readUserFile(checkout.resolve(from), 'changed-files-from');
  // Names that each end in NUL, as from `git diff -z`. UTF-16 has NUL bytes too, but starts with 0xfe or 0xff.
  if (bytes.at(-1) === 0 && !bytes.includes('\0\0') && bytes.readUInt8() < 0xfe)
    return bytes.toString().split('\0').filter(Boolean);
  return parseLines(decodeText(bytes, from), 'changed-files-from');
}

/** A directory stands for the files in it. */
function pathsNamed(checkout: Checkout, tree: FileTree, name: string): readonly string[] {
  const path = isAbsolute(name) ? checkout.pathInTree(name) : relativePath(checkout.prefix, tree, name);
  if (path === undefined)
    throw new CannotRun('invalid-input', `The changed file ${quote(name)} lies outside the repository.`);
  const inside = tree.kind(path) === undefined ? pathsUnder(tree, path) : [];
  return inside.length > 0 ? inside : [path];
}

/** git prints paths from the root wherever it runs, and a person types them from the working directory. */
function relativePath(prefix: string, tree: FileTree, name: string): string | undefined {
  const portable = withSlashes(name);
  const [fromHere, fromRoot] = [resolvePath(prefix, portable), resolvePath('.', portable)];
  if (prefix === '.' || fromHere === undefined || fromRoot === undefined) return fromHere;
  const exists = (path: string): boolean => tree.kind(path) !== undefined || pathsUnder(tree, path).length > 0;
  if (exists(fromHere)) return fromHere;
  return exists(fromRoot) || (fromRoot.includes('/') && exists(posix.dirname(fromRoot))) ? fromRoot : fromHere;
}

/** Without `-z`, git quotes a name that has an accent, and writes its bytes in octal. */
function unquote(name: string): string {
  if (!/^".*\\.*"$/s.test(name)) return name;
  const bytes = Buffer.from(name.slice(1, -1))
    .toString('latin1')
    .replace(/\\([0-3][0-7]{2}|.)/gs, (_, escape: string) =>
      escape.length === 3 ? String.fromCharCode(parseInt(escape, 8)) : (ESCAPES[escape] ?? escape),
    );
  return Buffer.from(bytes, 'latin1').toString();
}
