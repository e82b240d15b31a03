import { createHash } from 'node:crypto';
import { withLinkTargets } from '../tree/symlinks.js';
import type { Rendering } from './rendering.js';
import type { ProgramRun, Sandbox } from './sandbox.js';

/** A sandbox that runs a program once for the same arguments and content, whichever tree they come from. */
export function rememberingSandbox(sandbox: Sandbox): Sandbox {
  const results = new Map<string, Promise<Rendering>>();
  const run = async (programRun: ProgramRun): Promise<Rendering> => {
    const key = await keyOf(programRun);
    const result = results.get(key) ?? sandbox.run(programRun);
    results.set(key, result);
    return result;
  };
  return Object.assign(Object.create(sandbox) as Sandbox, { run });
}

/** A digest of all that a run is given. `identify` says what stands for the content of a file of its tree. */
export async function keyOf(
  { tree, inputs, files = new Map<string, string>(), links = new Map(), ...command }: ProgramRun,
  identify = async (path: string): Promise<string | Buffer> => tree.contentId(path) ?? (await tree.read(path)) ?? '',
): Promise<string> {
  const hash = createHash('sha256').update(JSON.stringify([command, [...links]]));
  const add = (path: string, content: string | Buffer): void =>
    void hash.update(`\0${path}\0${content.length}\0`).update(content);
  for (const path of (await withLinkTargets(tree, inputs)).paths) add(path, await identify(path));
  for (const [path, content] of files) add(path, content);
  return hash.digest('hex');
}
