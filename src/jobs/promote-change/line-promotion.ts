import { type Content, mergeAnyFile } from '../../merge/any-file.js';
import { bringsCredential } from '../../secrets/credential-text.js';
import { mayHoldSecrets } from '../../secrets/nodes.js';
import { isDocumentation } from '../../tree/paths.js';
import { isManifestPath } from '../../yaml/files.js';
import type { Destination } from './destination.js';
import { withoutRemovedVariables } from './env-file.js';
import { conflict } from './findings.js';
import type { Promotion } from './promotion.js';

interface ChangedFile {
  readonly file: string;
  /** The source file before and after its change. */
  readonly base: Content;
  readonly theirs: Content;
  /** Its counterpart in the destination. */
  readonly target: string;
}

/** Promotes by lines: for a template, an env file, and whatever else is no YAML. */
export async function promoteLines(
  { file, base, theirs, target }: ChangedFile,
  destination: Destination,
  promotion: Promotion,
  isBuilt: boolean,
): Promise<void> {
  const { selection, rules, lineMerge } = promotion;
  if (selection.fields) return;
  const ours = await destination.tree.read(target);
  const [old, next] = [String(base ?? ''), String(theirs ?? '')];
  const isSecret = bringsCredential(old, next) || (isManifestPath(file) && mayHoldSecrets(next));
  // A build sets the variables one by one, but has no way to remove one.
  if (isBuilt && base && theirs && /\.env$/.test(file))
    return ours && destination.write(target, withoutRemovedVariables({ base, ours, theirs }));
  if (isSecret) return destination.withhold(file, 'secret', target);
  if (base && theirs && !ours) return destination.withhold(file, 'absent', target);
  const isSecretFile = (): Promise<boolean> => promotion.isSecretFile(target);
  const merge = await mergeAnyFile({ base, ours, theirs }, { file: target, rules, lineMerge, isSecretFile });
  if (merge.conflicts.length === 0) return destination.write(target, merge.content);
  if (isDocumentation(file)) return destination.withhold(file, 'environment-specific', target);
  for (const { line } of merge.conflicts)
    destination.findings.push(conflict(`The change to ${file} meets lines that differ here.`, { file: target, line }));
}
