// What differs between two versions of a file, field by field: for policy to judge, and for people to read.
import { byResource } from '../kubernetes/lists/identity.js';
import type { ListRules } from '../kubernetes/lists/rules.js';
import { fullSelector } from '../kubernetes/lists/selectors.js';
import { asChild, isReordered, membersOf, positionsByKey, readRoots, type Version } from '../kubernetes/members.js';
import { describeResource, resourceId, type ResourceId, resourcesIn } from '../kubernetes/resource-id.js';
import type { Finding } from '../report/finding.js';
import { Masking } from '../secrets/masking.js';
import { differences, type NodePair, pairByPosition, type Pairing } from '../yaml/differences.js';
import { sameValue } from '../yaml/equality.js';
import { type FieldPath, formatFieldPath } from '../yaml/field-path.js';
import { isManifestPath } from '../yaml/files.js';
import { type Literal, literalOf, NULL } from '../yaml/literal.js';
import { itemsOf, stringNode, type YamlNode } from '../yaml/node.js';
import { checkString } from './judge.js';
import type { EditPolicy } from './policy.js';
import type { FieldEdit, FileChange } from './proposal.js';
import { asRefusal } from './refusal.js';

/** A scalar or an empty collection that was changed, added or removed, or a list that was only reordered. */
export interface ChangedField {
  readonly file: string;
  readonly id: ResourceId | undefined;
  readonly path: FieldPath;
  /** As policy takes it. */
  readonly fullPath: FieldPath;
  readonly before: Version;
  readonly after: Version;
  readonly secret: boolean;
}

/** Empty for a file that cannot be read as YAML. */
export function changedFields({ path, before, after, secret }: FileChange, rules: ListRules): ChangedField[] {
  if (!isManifestPath(path)) return [];
  const [old, next] = [before, after].map((content) => readRoots(String(content ?? ''))?.flatMap(resourcesIn));
  if (!old || !next) return [];
  const positions = (roots: YamlNode[]): Map<string, number> =>
    positionsByKey(roots.map((root) => byResource(root) ?? { key: '' }));
  const [inOld, inNext] = [positions(old), positions(next)];
  return [...new Set([...inOld.keys(), ...inNext.keys()])]
    .flatMap((key) => fieldsBetween(old[inOld.get(key) ?? -1], next[inNext.get(key) ?? -1], path, rules))
    .map((field) => (secret ? { ...field, secret } : field));
}

/** For two versions of one resource or document. */
export function fieldsBetween(old: Version, next: Version, file: string, rules: ListRules): ChangedField[] {
  if (sameValue(old, next)) return [];
  const id = resourceId(next ?? old);
  const masking = new Masking([old, next]);
  const pair = (collections: NodePair, path: FieldPath): Pairing => {
    const { before, after } = collections;
    const members = membersOf([before, after], { file, kind: id?.kind, path }, rules);
    if (!members) return { children: pairByPosition(itemsOf(before), itemsOf(after)) };
    const children = members.map(asChild);
    const isOnlyReordered = isReordered(members) && children.every((child) => sameValue(child.before, child.after));
    return { children, own: isOnlyReordered ? collections : undefined };
  };
  return differences(old, next, { pair, expand: 'leaves' }).map(({ path, trail, before, after }) => {
    const fullPath = trail.map((child) => {
      const node = child.before ?? child.after;
      return node && child.segment.type !== 'key' ? fullSelector(node) : child.segment;
    });
    return { file, id, path, fullPath, before, after, secret: masking.hides(before) || masking.hides(after) };
  });
}

export function asFieldEdit({ file, id, path, before, after, secret }: ChangedField): FieldEdit {
  const shown = (node: Version): Literal | undefined =>
    node?.type === 'scalar' ? literalOf(node) : node && { type: 'number', text: node.type === 'map' ? '{…}' : '[…]' };
  const resource = id?.name === undefined ? undefined : describeResource(id);
  return { file, resource, path: formatFieldPath(path), before: shown(before), after: shown(after), secret };
}

/** The first refusal for each file. One without `fields`, such as a script, is judged as a whole. */
export function policyRefusals(
  policy: EditPolicy,
  files: readonly FileChange[],
  fields: readonly ChangedField[],
): Finding<'not-allowed'>[] {
  return files.flatMap(({ path: file }) => {
    const own = fields.filter((field) => field.file === file);
    try {
      if (own.length === 0) policy.check({ file });
      for (const { id, path, fullPath, before, after } of own) {
        const value = after?.type === 'scalar' ? literalOf(after) : undefined;
        policy.check({ file, kind: id?.kind, path: fullPath, value }, { file, path: formatFieldPath(path) });
        const way = { node: before?.type === 'scalar' ? before : stringNode(''), path, fullPath };
        checkString(policy, file, way, value ?? NULL, (leaf) => ({ kind: id?.kind, path: leaf.fullPath }));
      }
      return [];
    } catch (error) {
      return { ...asRefusal(error).finding, code: 'not-allowed' as const };
    }
  });
}
