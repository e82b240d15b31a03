import { entriesOf, fingerprint, type Member, membersOf, type Version } from '../../kubernetes/members.js';
import { resourceId } from '../../kubernetes/resource-id.js';
import type { FieldPath } from '../../yaml/field-path.js';
import type { Fragment } from '../../yaml/insert.js';
import { type Literal, stringLiteral } from '../../yaml/literal.js';
import { itemsOf, textOf, valueAt, type YamlNode } from '../../yaml/node.js';
import { holdsImageName, inOwnRegistry, isDigest, isImageField, keyAt } from './images.js';
import { mergeParts, replacement } from './parts.js';
import { Restraints } from './exclusions.js';
import { type CarryOptions, fragmentOf, type Site, type Step, type Versions } from './decision.js';

/** Works out the steps that promote one document. */
export class Carrier {
  readonly steps: Step[] = [];
  /** Whether the source has any chosen field, be it promoted already or not. */
  matched = false;
  private readonly kind: string | undefined;
  private readonly restraints: Restraints;

  constructor(
    { old, next, own }: Versions,
    private readonly file: string,
    private readonly options: CarryOptions,
  ) {
    this.kind = resourceId(next ?? old)?.kind;
    this.restraints = new Restraints({ old, next, own }, file, options);
    this.visit({ old, next, own, path: [], at: [] }, undefined);
  }

  private visit(site: Site, parent: Site | undefined): void {
    const { old, next, own, path } = site;
    if (!next && this.options.overwrite) return this.dropDigest(site, parent);
    if (fingerprint(old) === fingerprint(next)) return;
    if (!next) this.matched ||= this.options.selection.covers(path);
    if (!own && !next) return;
    if (!own) {
      const value = this.pick(site, parent);
      if (value) this.steps.push({ ...site, action: keyAt(path, -1) || !parent ? 'add' : 'append', value });
      return;
    }
    const isWhole = !next && (!keyAt(path, -1) || this.isWithin(own, old, path)) && this.options.selection.covers(path);
    const members = isWhole ? undefined : this.membersOf(site);
    if (members) for (const member of members) this.visit(below(site, member), site);
    else if (this.takes(site, parent)) this.settle(site, parent);
  }

  /** For a field that the destination has, and that is not taken apart. */
  private settle(site: Site, parent: Site | undefined): void {
    const { old, next, own, path } = site;
    const { overwrite, selection, stages } = this.options;
    const isImage = isImageField(path, parent?.next) && holdsImageName(path) && !selection.names(path, path.length - 1);
    // Quotes do not count in the destination, unless they are all that changed.
    const byText = textOf(old) !== textOf(next);
    const read = (node: Version): string =>
      node?.type !== 'scalar' || !byText
        ? fingerprint(node)
        : `=${isImage ? inOwnRegistry(node.text, textOf(own) ?? '', stages) : node.text}`;
    if (read(own) === read(next)) return;

    const isFree = overwrite || read(own) === read(old);
    const reason = this.restraints.reasonAgainst(site);
    const merged = !overwrite && reason !== 'secret' && !isFree ? mergeParts(site) : undefined;
    if (merged === 'done') return;
    if (reason && (isFree || merged || reason === 'secret')) this.steps.push({ ...site, action: 'leave', reason });
    else if (merged) this.steps.push(merged);
    else if (!isFree) this.steps.push({ ...site, action: 'conflict', secret: this.restraints.holdsSecret(site) });
    else if (!next) this.steps.push({ ...site, action: 'remove' });
    else if (next.type !== 'scalar' || own?.type !== 'scalar') this.steps.push(replacement(site, itemsOf(next)));
    else {
      const literal = fragmentOf(next) as Literal;
      const value = isImage && byText && literal.type === 'string' ? stringLiteral(read(next).slice(1)) : literal;
      this.steps.push({ ...site, action: 'set', value });
    }
  }

  /** The chosen and changed parts of what the destination lacks. */
  private pick(site: Site, parent: Site | undefined): Fragment | undefined {
    const { old, next, path } = site;
    const { selection, stages } = this.options;
    if (!next || fingerprint(old) === fingerprint(next)) return undefined;
    const isElement = parent !== undefined && !keyAt(path, -1);
    // A chart's list is replaced and not patched, so half an element would be no use.
    const isWhole = isElement && selection.covers(path) && !(old && this.kind);
    const members = isWhole || isEmpty(next) ? undefined : this.membersOf(site);
    if (!members) {
      if (!this.takes(site, parent)) return undefined;
      const usual = keyAt(path, -1) === 'newName' && !selection.covers(path) && textOf(valueAt(parent?.next, 'name'));
      if (usual && inOwnRegistry(textOf(next) ?? '', usual, stages) === usual) return undefined;
      const reason = this.restraints.reasonAgainst({ ...site, old: undefined });
      return reason ? void this.steps.push({ ...site, action: 'leave', reason }) : fragmentOf(next);
    }
    const parts = members.flatMap((member): [string, Fragment][] => {
      const part = this.pick(below(site, member), site);
      return part ? [[keyAt([member.segment], 0), part]] : [];
    });
    if (parts.length === 0) return undefined;
    if (next.type === 'list') return parts.map(([, part]) => part);
    if (isElement && this.options.overwrite && (valueAt(next, 'image') ?? /containers$/i.test(keyAt(path, -2))))
      return void this.steps.push({ ...site, action: 'leave', reason: 'absent' });
    return new Map([...(isElement ? identifyingEntries(site) : []), ...parts]);
  }

  private dropDigest(site: Site, parent: Site | undefined): void {
    const { path, own } = site;
    const isChosen = this.options.selection.images && isDigest(path) && isImageField(path, parent?.own);
    const hasTag = [...entriesOf(parent?.next).keys()].some((key) => /tag$/i.test(key));
    if (isChosen && hasTag && textOf(own)) this.steps.push({ ...site, action: 'remove' });
  }

  private takes({ path, next, old }: Site, parent: Site | undefined): boolean {
    const isChosen = this.options.selection.takes(path, next ?? old, parent?.next ?? parent?.old);
    this.matched ||= isChosen;
    return isChosen;
  }

  /** Whether `own` holds nothing that `old` did not. */
  private isWithin(own: Version, old: Version, path: FieldPath): boolean {
    if (!own || fingerprint(own) === fingerprint(old)) return true;
    const members = old && membersOf([own, old], { file: this.file, kind: this.kind, path }, this.options.rules);
    return members?.every(({ segment, nodes }) => this.isWithin(nodes[0], nodes[1], [...path, segment])) ?? false;
  }

  /** In the order of the source as it is now. */
  private membersOf({ old, next, own, path }: Site): Member[] | undefined {
    return membersOf([next, old, own], { file: this.file, kind: this.kind, path }, this.options.rules);
  }
}

function below({ path, at }: Site, { segment, nodes: [next, old, own], positions }: Member): Site {
  const index = positions[2];
  const step = segment.type === 'key' ? [segment] : index === undefined ? [] : [{ type: 'index', index } as const];
  return { old, next, own, path: [...path, segment], at: [...at, ...step] };
}

function isEmpty(node: YamlNode): boolean {
  return itemsOf(node).length === 0 && entriesOf(node).size === 0;
}

/** What a part of an element needs in order to be applied to the right one. */
function identifyingEntries({ path, next }: Site): [string, Fragment][] {
  const last = path.at(-1);
  const keys = [...(last?.type === 'selector' ? last.fields.map(([key]) => key.split('.')[0]) : []), 'behavior'];
  return [...entriesOf(next)].flatMap(([key, node]) => (keys.includes(key) ? [[key, fragmentOf(node)]] : []));
}
