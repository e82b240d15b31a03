import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CannotRun, messageOf } from '../../report/cannot-run.js';

export const DIGEST = /^sha256:[\da-f]{64}$/;

const sha256 = (content: Buffer | string): string => createHash('sha256').update(content).digest('hex');
export const digestOf = (bytes: Buffer): string => `sha256:${sha256(bytes)}`;

/** What is meant never to change, such as a chart's address with its version. */
export type Name = readonly string[];

/**
 * `sha256/` holds content by its digest, and `names/` the digest that each name stands for. Every file appears whole,
 * by a rename, and content is checked whenever it is read, so runs can share a cache and damage is only a miss.
 */
export class Cache {
  constructor(private readonly directory: string) {}

  content(digest: string): Buffer | undefined {
    const bytes = DIGEST.test(digest) ? this.read(digest.replace(':', '/')) : undefined;
    return bytes && digestOf(bytes) === digest ? bytes : undefined;
  }

  named(name: Name): Buffer | undefined {
    return this.content(String(this.read(pathOf(name))));
  }

  keep(bytes: Buffer, name?: Name): void {
    const digest = digestOf(bytes);
    if (!this.content(digest)) this.write(digest.replace(':', '/'), bytes);
    if (name) this.write(pathOf(name), digest);
  }

  /** Keeps a cache that lies in a checkout from showing up as changed files. */
  hideFromGit(): void {
    if (!this.read('.gitignore')) this.write('.gitignore', '*\n');
  }

  private read(path: string): Buffer | undefined {
    try {
      return readFileSync(join(this.directory, path));
    } catch {
      return undefined;
    }
  }

  private write(path: string, content: Buffer | string): void {
    try {
      writeWhole(join(this.directory, path), content);
    } catch (error) {
      throw new CannotRun('write-failed', `The cache in ${this.directory} cannot be written: ${messageOf(error)}`);
    }
  }
}

/** The file appears whole or not at all. */
export function writeWhole(file: string, content: Buffer | string): void {
  // Not named by process id, which runs in separate containers can share.
  const temporary = `${file}.${randomUUID()}.tmp`;
  mkdirSync(dirname(file), { recursive: true });
  try {
    writeFileSync(temporary, content);
    renameSync(temporary, file);
  } finally {
    rmSync(temporary, { force: true });
  }
}

const pathOf = (name: Name): string => `names/${sha256(JSON.stringify(name))}`;
