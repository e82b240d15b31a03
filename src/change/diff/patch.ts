import { isUtf8 } from 'node:buffer';
import { type LineMask, maskWholeLine, secretMask } from '../../secrets/mask-lines.js';
import { isManifestPath } from '../../yaml/files.js';
import type { FileChange } from '../proposal.js';
import { binaryPatch } from './binary.js';
import { type DiffLine, type Hunk, hunksOf } from './hunks.js';

export interface Patch {
  /** What `git apply` takes at the repository's root. It may hold secrets. */
  readonly exact: string;
  /** The same with secrets masked and binary content left out. */
  readonly shown: string;
  /** Whether `exact` may hold a secret, and so must stay on this machine. */
  readonly masked: boolean;
}

/** `isSecretFile` picks the files of which nothing may be shown. */
export async function patchOf(
  files: readonly FileChange[],
  isSecretFile: (path: string) => Promise<boolean>,
): Promise<Patch> {
  const patches: Patch[] = [];
  for (const file of files) patches.push(filePatch(file, file.secret || (await isSecretFile(file.path))));
  const join = (key: 'exact' | 'shown'): string => patches.map((patch) => patch[key]).join('');
  return { exact: join('exact'), shown: join('shown'), masked: patches.some(({ masked }) => masked) };
}

function filePatch(file: FileChange, secret: boolean): Patch {
  const [a, b] = [quotePath(`a/${file.path}`), quotePath(`b/${file.path}`)];
  const mode = file.executable ? '100755' : '100644';
  const event =
    file.before === undefined
      ? `new file mode ${mode}\n`
      : file.after === undefined
        ? `deleted file mode ${mode}\n`
        : '';
  const header = `diff --git ${a} ${b}\n${event}`;
  const [from, to] = [file.before === undefined ? '/dev/null' : a, file.after === undefined ? '/dev/null' : b];
  if (
    [file.before, file.after].some((content) => Buffer.isBuffer(content) && (!isUtf8(content) || content.includes(0)))
  ) {
    // A manifest that is not UTF-8 cannot be searched for Secrets.
    const masked = secret || isManifestPath(file.path);
    return {
      exact: header + binaryPatch(file.before, file.after),
      shown: `${header}Binary files ${from} and ${to} differ\n`,
      masked,
    };
  }

  const [before, after] = [String(file.before ?? ''), String(file.after ?? '')];
  const hunks = hunksOf(before, after, file.splices);
  const tab = (name: string): string => (name.includes(' ') && !name.startsWith('"') ? '\t' : '');
  const names = hunks.length === 0 ? '' : `--- ${from}${tab(from)}\n+++ ${to}${tab(to)}\n`;
  const maskOf = (text: string): LineMask => (secret ? maskWholeLine : secretMask(text, file.parsed));
  const [maskOld, maskNew] = [maskOf(before), maskOf(after)];
  const exact = render(hunks, ({ text }) => text);
  const shown = render(hunks, ({ sign, text, oldOffset, newOffset }) => {
    const old = sign === '+' ? text : maskOld(text, oldOffset);
    return old !== text || sign === '-' ? old : maskNew(text, newOffset);
  });
  return { exact: header + names + exact, shown: header + names + shown, masked: exact !== shown };
}

function render(hunks: readonly Hunk[], textOf: (line: DiffLine) => string): string {
  const renderLine = (line: DiffLine): string =>
    line.sign + textOf(line) + (line.text.endsWith('\n') ? '' : '\n\\ No newline at end of file\n');
  return hunks.map(({ header, lines }) => header + lines.map(renderLine).join('')).join('');
}

/** git's quoting, for the characters that it cannot read bare. */
function quotePath(path: string): string {
  const octal = (char: string): string =>
    [...Buffer.from(char)].map((byte) => `\\${byte.toString(8).padStart(3, '0')}`).join('');
  return /["\\\p{Cc}]/u.test(path) ? `"${path.replace(/["\\\p{Cc}]/gu, octal)}"` : path;
}
