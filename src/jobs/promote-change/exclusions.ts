import { membersOf, type Version } from '../../kubernetes/members.js';
import { resourceId } from '../../kubernetes/resource-id.js';
import { uncopyableNodes } from '../../secrets/nodes.js';
import { fingerprint } from '../../yaml/equality.js';
import type { FieldPath } from '../../yaml/field-path.js';
import { itemsOf, textOf, type YamlNode } from '../../yaml/node.js';
import type { PromotionOptions, Exclusion, FieldVersions, Versions } from './decision.js';
import { isAddress, isPublicHost, specificFrom } from './environment-specific.js';
import { isImageField, keyAt } from './images.js';

const entryOf = ([node, path]: [YamlNode, FieldPath]): string => keyAt(path, -1) + fingerprint(node);

/** Tells which values of one document must not be promoted: secrets, and what belongs to one environment. */
export class Exclusions {
  private readonly kind: string | undefined;
  private readonly secrets: ReadonlySet<YamlNode>;

  constructor(
    { old, next, own }: Versions,
    private readonly file: string,
    private readonly options: PromotionOptions,
  ) {
    this.kind = resourceId(next ?? old)?.kind;
    this.secrets = new Set([old, next, own].flatMap((root) => [...uncopyableNodes(root)]));
  }

  /** Why the new value, or a part of it, must not be promoted. Elements that the old value had too are not checked. */
  reasonAgainst(field: FieldVersions): Exclusion | undefined {
    const { selection, overwrite, stages, isWithheld } = this.options;
    const known = new Set(itemsOf(field.old).map(fingerprint));
    const leaves = this.leavesOf(field.next ?? field.own, field.path, known);
    if (leaves.some(([node, path]) => this.isSecret(node, path))) return 'secret';
    if (!field.next) return undefined;
    if (leaves.some(([node]) => isWithheld?.(textOf(node) ?? ''))) return 'withheld-file';
    // A host that both environments have is a third party's. One that only the source has is the source's own.
    const present = new Set(this.leavesOf(field.own, field.path).map(entryOf));
    const isShared = (leaf: [YamlNode, FieldPath]): boolean =>
      field.own?.type === 'scalar' || present.has(entryOf(leaf));
    const isSpecific = ([node, path]: [YamlNode, FieldPath]): boolean => {
      const text = textOf(node) ?? '';
      const depth = specificFrom(path);
      if (isImageField(path, undefined) || selection.names(path, depth ?? path.length - 1)) return false;
      if (depth !== undefined && (overwrite || (isPublicHost(path, text) && !isShared([node, path])))) return true;
      return stages.namesSource(text) && (depth !== undefined || isAddress(text));
    };
    return leaves.some(isSpecific) ? 'environment-specific' : undefined;
  }

  holdsSecret({ old, next, own, path }: FieldVersions): boolean {
    const leaves = [old, next, own].flatMap((node) => this.leavesOf(node, path));
    return leaves.some(([node, path]) => this.isSecret(node, path));
  }

  private isSecret(node: YamlNode, path: FieldPath): boolean {
    return this.secrets.has(node) || (!isImageField(path, undefined) && !!this.options.isCopy?.(textOf(node) ?? ''));
  }

  private leavesOf(node: Version, path: FieldPath, except?: ReadonlySet<string>): [YamlNode, FieldPath][] {
    if (!node || node.type === 'scalar') return node ? [[node, path]] : [];
    const members =
      membersOf([node], { file: this.file, kind: this.kind, path }, this.options.rules) ??
      itemsOf(node).map((item, index) => ({ segment: { type: 'index', index } as const, nodes: [item] }));
    return members.flatMap(({ segment, nodes: [child] }) =>
      except?.has(fingerprint(child)) ? [] : this.leavesOf(child, [...path, segment]),
    );
  }
}
