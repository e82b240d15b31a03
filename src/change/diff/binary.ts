import { createHash } from 'node:crypto';
import { deflateSync } from 'node:zlib';

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~';
const LINE_BYTES = 52;

/** The id that git gives to a file with these bytes. */
export function blobId(content: string | Buffer): string {
  return createHash('sha1')
    .update(`blob ${Buffer.byteLength(content)}\0`)
    .update(content)
    .digest('hex');
}

/** The body of a patch in git's binary format, which carries the whole new content. */
export function binaryPatch(before: string | Buffer | undefined, after: string | Buffer | undefined): string {
  const ids = [before, after].map((content) => (content === undefined ? '0'.repeat(40) : blobId(content)));
  const packed = deflateSync(after ?? '');
  const lines: string[] = [];
  for (let at = 0; at < packed.length; at += LINE_BYTES) lines.push(encodeLine(packed.subarray(at, at + LINE_BYTES)));
  return `index ${ids.join('..')}\nGIT binary patch\nliteral ${Buffer.byteLength(after ?? '')}\n${lines.join('\n')}\n\n`;
}

/** A letter for the length, then five digits of base 85 for every four bytes. */
function encodeLine(bytes: Buffer): string {
  const padded = Buffer.concat([bytes], Math.ceil(bytes.length / 4) * 4);
  let line = DIGITS.charAt(9 + bytes.length);
  for (let at = 0; at < padded.length; at += 4) {
    for (let power = 4; power >= 0; power--) line += DIGITS[Math.floor(padded.readUInt32BE(at) / 85 ** power) % 85];
  }
  return line;
}
