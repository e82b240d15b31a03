import { isUtf8 } from 'node:buffer';

export const BOM = '\ufeff';

/** A file that cannot be used as it is. The message names the cause, and `file` the file. */
export class UnreadableFile extends Error {
  constructor(
    readonly file: string,
    readonly reason: 'encoding' | 'limit',
    readonly problem: string,
  ) {
    super(`${file} ${problem}`);
  }
}

/** Decodes UTF-8 without loss: a byte order mark is kept. Throws `UnreadableFile` for any other encoding. */
export function decodeText(bytes: Buffer, file: string): string {
  const [first = 0, second] = bytes.subarray(0, 2);
  const wide = second !== undefined && (first === 0 || second === 0 || (first >= 0xfe && second >= 0xfe));
  if (wide) throw new UnreadableFile(file, 'encoding', 'is UTF-16 or binary, not UTF-8. Save it as UTF-8.');
  if (!isUtf8(bytes)) throw new UnreadableFile(file, 'encoding', 'is not valid UTF-8. Save it as UTF-8.');
  return bytes.toString('utf8');
}

export function stripBom(text: string): string {
  return text.startsWith(BOM) ? text.slice(1) : text;
}
