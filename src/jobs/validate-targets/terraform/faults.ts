import { sep } from 'node:path';
import type { Target } from '../../../deployment/model.js';
import type { Graph } from '../../../graph/graph.js';
import type { Copy } from '../../../host/terraform/copy.js';
import type { Diagnostic } from '../../../host/terraform/program.js';
import { type Before, existingAmong, type Identity } from '../../../runtime/new-only.js';
import { copyMask } from '../../../secrets/copies.js';
import { maskCredentials, redactMessage } from '../../../secrets/mask-text.js';
import { withoutCredentials } from '../../../secrets/masking.js';
import { groupBy } from '../../../text/multimap.js';
import { listSome, shorten } from '../../../text/phrases.js';
import { type FileTree, resolvePath } from '../../../tree/file-tree.js';
import type { ValidateFinding } from '../codes.js';

/** A finding in one root or unit. Its message does not name that yet. */
export interface Fault extends ValidateFinding {
  readonly root: string;
}

const MOST_CHARACTERS = 1000;

/** The text on one line, without the secrets and without what looks like a credential. */
export function shownText(text: string, secrets: readonly string[] = []): string {
  const masked = withoutCredentials(maskCredentials(redactMessage(copyMask(secrets)(text), secrets, [])));
  return shorten(masked.replace(/\s+/g, ' ').trim(), MOST_CHARACTERS);
}

/** What a diagnostic says and where. One about a file that the tree lacks lands on the target's own. */
export function describe(
  { summary, detail, range }: Diagnostic,
  target: Target,
  { tree, copy, secrets }: { tree: FileTree; copy: Copy; secrets?: readonly string[] },
): Pick<Fault, 'root' | 'message' | 'file' | 'line'> {
  const said = (detail ? `${summary}: ${detail}` : summary).replaceAll(copy.root + sep, '');
  const message = shownText(said.replaceAll(copy.scratch, ''), secrets);
  const file = range && resolvePath(target.path, range.filename.replaceAll('\\', '/'));
  if (range && file && tree.kind(file)) return { root: target.path, message, file, line: range.start.line };
  const place = range ? ` (${shownText(range.filename)}:${range.start.line})` : '';
  return { root: target.path, message: message + place, file: target.file };
}

/** The same fault in many roots is one finding. */
export function findingsOf(faults: readonly Fault[]): ValidateFinding[] {
  const alike = groupBy(faults, ({ level, code, file, line, message }) =>
    [level, code, file, line, message].join('\0'),
  );
  return [...alike.values()].flatMap((all) =>
    all.slice(0, 1).map(({ level, code, file, line, message }) => {
      const roots = listSome([...new Set(all.map(({ root }) => root))], 3);
      return { level, code, file, line, message: `${roots}: ${message}` };
    }),
  );
}

/** The errors that the base has too, in the same root. `examine` is asked only about the roots that have errors now. */
export async function existingFaults(
  faults: readonly Fault[],
  [head, base]: readonly [Graph, Graph],
  before: Before,
  examine: (targets: readonly Target[]) => Promise<readonly Fault[]>,
): Promise<Set<Fault>> {
  const existing = new Set<Fault>();
  const errors = groupBy(
    faults.filter(({ level }) => level === 'error'),
    ({ root }) => root,
  );
  const former = new Map<string, Target>();
  for (const { path, file } of head.targets.filter(({ path }) => errors.has(path)).filter(isTerraform)) {
    const olds = base.targets.filter(isTerraform);
    const old = olds.find((each) => each.path === path) ?? olds.find((each) => each.file === before.formerPath(file));
    if (old) former.set(path, old);
  }
  const oldFaults = former.size > 0 ? await examine([...new Set(former.values())]) : [];
  for (const [path, target] of former) {
    const old = oldFaults.filter(({ root }) => root === target.path).map(identify);
    for (const { fault } of existingAmong((errors.get(path) ?? []).map(identify), old, before)) existing.add(fault);
  }
  return existing;
}

export function isTerraform({ type }: Target): boolean {
  return type === 'terraform' || type === 'terragrunt';
}

/** A message may name a place, as in `main.tf:3,1-20`, which moves when lines are added above it. */
function identify(fault: Fault): Identity & { fault: Fault } {
  return { fault, file: fault.file, subject: `${fault.level} ${fault.message.replace(/:\d+(,[\d,-]+)?/g, '')}` };
}
