import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { CannotRun } from '../report/cannot-run.js';
import { gitEnvironment } from './git.js';
import { programFile } from './process.js';

export interface GitObject {
  readonly id: string;
  /** `blob`, `tree`, `commit` or `tag`. A symlink that leads to no object is `dangling`, `loop` or `symlink`, with no id. */
  readonly type: string;
  readonly bytes: Buffer;
}

type Receive = (object: GitObject | undefined) => void;

const SMALL = 8192;
const MOST_REMEMBERED = 2000;

/** Reads git objects through `git cat-file --batch`, never with a process for each. */
export class ObjectReader {
  private child: ChildProcessWithoutNullStreams | undefined;
  private readonly waiting = new Map<number, { resolve: Receive; reject: (error: Error) => void }>();
  private readonly remembered = new Map<string, GitObject>();
  private asked = 0;
  private answered = 0;
  private closed = false;

  constructor(
    private readonly root: string,
    private readonly env?: NodeJS.ProcessEnv,
  ) {}

  /** `name` is anything that git resolves, such as an id or `commit:path`; a symlink in such a path is followed. */
  read(name: string): Promise<GitObject | undefined> {
    if (/[\r\n\0]/.test(name)) return Promise.resolve(undefined);
    return new Promise((resolve, reject) => {
      this.waiting.set(this.asked++, { resolve, reject });
      (this.child ??= this.startReader()).stdin.write(`${name}\n`);
      // Work that a failure left behind may still read, and must not keep the process alive.
      if (this.closed) this.close();
    });
  }

  /** Small ones are remembered, since a base and a head share most, and each is asked for several times. */
  async readById(id: string): Promise<GitObject | undefined> {
    const object = this.remembered.get(id) ?? (await this.read(id));
    if (object) this.remember(object);
    return object;
  }

  private remember({ id, type, bytes }: GitObject): void {
    if (bytes.length > SMALL || this.remembered.has(id)) return;
    if (this.remembered.size >= MOST_REMEMBERED) this.remembered.clear();
    this.remembered.set(id, { id, type, bytes: Buffer.from(bytes) });
  }

  /** Streams the objects that `requests` name, in order, through one buffered process of their own. */
  readAll<Request extends { readonly name: string }>(
    requests: readonly Request[],
    visit: (request: Request, object: GitObject | undefined) => void,
  ): Promise<void> {
    if (requests.length === 0) return Promise.resolve();
    return new Promise((resolve, reject) => {
      let answered = 0;
      const receive: Receive = (object) => {
        const request = requests[answered++];
        if (request) visit(request, object);
      };
      const child = this.start('--buffer', receive, (error) =>
        answered === requests.length && error instanceof Ended ? resolve() : reject(error),
      );
      child.stdin.end(requests.map(({ name }) => `${name}\n`).join(''));
    });
  }

  close(): void {
    this.closed = true;
    this.child?.stdin.end();
  }

  private startReader(): ChildProcessWithoutNullStreams {
    const receive: Receive = (object) => {
      this.waiting.get(this.answered)?.resolve(object);
      this.waiting.delete(this.answered++);
    };
    return this.start('--follow-symlinks', receive, (error) => {
      for (const { reject } of this.waiting.values()) reject(error);
      this.waiting.clear();
      [this.answered, this.child] = [this.asked, undefined];
    });
  }

  /** `finish` gets what `receive` threw, or `Ended` once the process is gone. */
  private start(option: string, receive: Receive, finish: (error: Error) => void): ChildProcessWithoutNullStreams {
    const child = spawn(programFile('git'), ['cat-file', '--batch', option], {
      cwd: this.root,
      env: gitEnvironment(this.env),
      windowsHide: true,
    });
    const feed = batchParser(receive);
    let stderr = '';
    child.stdout.on('data', (chunk: Buffer) => {
      try {
        feed(chunk);
      } catch (error) {
        child.stdout.destroy();
        finish(error as Error);
      }
    });
    child.stderr.on('data', (chunk: Buffer) => (stderr += chunk.toString()));
    child.stdin.on('error', () => undefined);
    child
      .on('error', finish)
      .on('close', () => finish(new Ended('git-failed', `git cat-file failed: ${stderr.trim()}`)));
    return child;
  }
}

class Ended extends CannotRun {}

/** Each answer is a header line and, if that ends in a size, as many bytes and a line break. */
function batchParser(receive: Receive): (chunk: Buffer) => void {
  let chunks: Buffer[] = [];
  let [held, needed] = [0, 0];
  return (chunk) => {
    chunks.push(chunk);
    if ((held += chunk.length) < needed) return;
    const data = chunks.length === 1 ? chunk : Buffer.concat(chunks);
    let at = 0;
    needed = 0;
    for (let lineEnd; (lineEnd = data.indexOf(10, at)) !== -1;) {
      const [, id, type, size] = /^(?:([\da-f]+) )?([a-z]+) (\d+)$/.exec(data.toString('latin1', at, lineEnd)) ?? [];
      const end = size === undefined ? lineEnd : lineEnd + 1 + Number(size);
      if (end >= data.length) {
        needed = end + 1 - at;
        break;
      }
      at = end + 1;
      receive(type && type !== 'notdir' ? { id: id ?? '', type, bytes: data.subarray(lineEnd + 1, end) } : undefined);
    }
    chunks = at < data.length ? [data.subarray(at)] : [];
    held = data.length - at;
  };
}
