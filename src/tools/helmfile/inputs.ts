import type { Release } from '../../deployment/source.js';
import { resolvePath } from '../../tree/file-tree.js';
import { childOf, parentOf } from '../../tree/paths.js';
import { textsAt } from '../../yaml/data-access.js';
import type { Evaluation } from './evaluation.js';
import { readTemplate } from './scope/references.js';
import type { State } from './state/load.js';
import type { ReleaseSpec } from './state/schema.js';

/** From the name that has a glob, a placeholder or a template's action in it, to the end. */
const OPEN_END = /[^/]*[*?[$\uE000-\uE005].*/s;

/** The files and directories that one release is made from, as far as they show without rendering its values. */
export async function inputsOf(
  evaluation: Evaluation,
  { directory }: State,
  { values = [], secrets = [], set = [], valuesPathPrefix = '' }: ReleaseSpec,
  { path, remote }: Release,
): Promise<string[]> {
  const place = (start: string, reference: string): string[] =>
    [resolvePath(start, reference.replace(OPEN_END, '') || '.') ?? []].flat();
  const named = values.flatMap((entry) => (typeof entry === 'string' ? valuesPathPrefix + entry : []));
  const files = [...named, ...set.flatMap(({ file }) => file ?? [])].flatMap((file) => place(directory, file));
  const read: string[] = [];
  for (const template of files.filter((file) => file.endsWith('.gotmpl'))) {
    const start = parentOf(template);
    for (const file of [template, ...evaluation.glob(childOf(start, '_*.tpl'))]) {
      const calls = readTemplate((await evaluation.tree.read(file)) ?? Buffer.alloc(0));
      read.push(file, ...calls.flatMap((call) => place(start, call.path)));
    }
  }
  // Changes to inputs are shown, so a file of secrets counts only if it is encrypted.
  for (const file of [
    ...evaluation.secrets,
    ...textsAt(secrets).flatMap((each) => place(directory, valuesPathPrefix + each)),
  ])
    if (/^sops:/m.test(String(await evaluation.tree.read(file)))) read.push(file);
  return [...new Set([...evaluation.files, ...files, ...read, ...(remote ? [] : [path])])];
}
