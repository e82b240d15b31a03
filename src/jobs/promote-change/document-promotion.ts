import { type Member, membersOf, type Version } from '../../kubernetes/members.js';
import { resourceId } from '../../kubernetes/resource-id.js';
import { fingerprint, sameValue } from '../../yaml/equality.js';
import type { FieldPath } from '../../yaml/field-path.js';
import type { Fragment } from '../../yaml/insert.js';
import { type Literal, stringLiteral } from '../../yaml/literal.js';
import { entriesOf, itemsOf, textOf, valueAt, type YamlNode } from '../../yaml/node.js';
import { type PromotionOptions, fragmentOf, type FieldVersions, type Decision, type Versions } from './decision.js';
import { Exclusions } from './exclusions.js';
import { holdsImageName, inOwnRegistry, isDigest, isImageField, keyAt } from './images.js';
import { listReplacement, mergeParts } from './parts.js';
import { respectingUnions } from './unions.js';
import { chartSources, isVersionField, outranksPromotedRef } from './versions.js';

/** Compares the versions of one document, and decides for each chosen field what the destination gets. */
export class DocumentPromotion {
  readonly decisions: Decision[] = [];
  /** Whether the source has any chosen field, be it promoted already or not. */
  matched = false;
  private readonly kind: string | undefined;
  private readonly exclusions: Exclusions;

  constructor(
    { old, next, own }: Versions,
    private readonly file: string,
    private readonly options: PromotionOptions,
  ) {
    this.kind = resourceId(next ?? old)?.kind;
    this.exclusions = new Exclusions({ old, next, own }, file, options);
    this.visit({ old, next, own, path: [], at: [] }, undefined);
  }

  private visit(field: FieldVersions, parent: FieldVersions | undefined): void {
    const { old, next, own, path } = field;
    if (!next && this.options.overwrite) return this.dropDigest(field, parent);
    if (sameValue(old, next)) return;
    if (!next) this.matched ||= this.options.selection.covers(path);
    if (!own && !next) return;
    if (!own) {
      const value = this.addition(field, parent);
      if (value) this.decisions.push({ ...field, action: keyAt(path, -1) || !parent ? 'add' : 'append', value });
      return;
    }
    const isWhole = !next && (!keyAt(path, -1) || this.isWithin(own, old, path)) && this.options.selection.covers(path);
    const members = isWhole ? undefined : this.membersOf(field);
    if (members) this.visitMembers(field, members);
    else if (this.takes(field, parent)) this.decide(field, parent);
  }

  private visitMembers(field: FieldVersions, members: readonly Member[]): void {
    const first = this.decisions.length;
    for (const member of members) this.visit(below(field, member), field);
    const context = { kind: this.kind, overwrite: this.options.overwrite };
    for (const decision of respectingUnions(field, this.decisions.splice(first), context))
      this.decisions.push(decision);
  }

  /** Decides a field that the destination has, and that is compared as a whole. */
  private decide(field: FieldVersions, parent: FieldVersions | undefined): void {
    const { old, next, own, path } = field;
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
    const reason = this.exclusions.reasonAgainst(field);
    const merged = !overwrite && reason !== 'secret' && !isFree ? mergeParts(field) : undefined;
    if (merged === 'done') return;
    if (reason && (isFree || merged || reason === 'secret')) this.decisions.push({ ...field, action: 'leave', reason });
    else if (merged) this.decisions.push(merged);
    else if (!isFree) this.decisions.push({ ...field, action: 'conflict', secret: this.exclusions.holdsSecret(field) });
    else if (!next) this.decisions.push({ ...field, action: 'remove' });
    else if (next.type === 'list') this.decisions.push(listReplacement(field, itemsOf(next)));
    else if (next.type !== 'scalar' || own?.type !== 'scalar')
      this.decisions.push({ ...field, action: 'replace', value: fragmentOf(next) });
    else {
      const literal = fragmentOf(next) as Literal;
      const value = isImage && byText && literal.type === 'string' ? stringLiteral(read(next).slice(1)) : literal;
      this.decisions.push({ ...field, action: 'set', value });
    }
  }

  /** The chosen and changed parts of what the destination lacks. */
  private addition(field: FieldVersions, parent: FieldVersions | undefined): Fragment | undefined {
    const { old, next, path } = field;
    const { selection, stages } = this.options;
    if (!next || sameValue(old, next)) return undefined;
    const isElement = parent !== undefined && !keyAt(path, -1);
    // A chart's list is replaced and not patched, so half an element would be no use.
    const isWhole = isElement && selection.covers(path) && !(old && this.kind);
    const members = isWhole || isEmpty(next) ? undefined : this.membersOf(field);
    if (!members) {
      if (!this.takes(field, parent)) return undefined;
      const usual = keyAt(path, -1) === 'newName' && !selection.covers(path) && textOf(valueAt(parent?.next, 'name'));
      if (usual && inOwnRegistry(textOf(next) ?? '', usual, stages) === usual) return undefined;
      const reason = this.exclusions.reasonAgainst({ ...field, old: undefined });
      return reason ? void this.decisions.push({ ...field, action: 'leave', reason }) : fragmentOf(next);
    }
    const parts = members.flatMap((member): [string, Fragment][] => {
      const part = this.addition(below(field, member), field);
      return part ? [[keyAt([member.segment], 0), part]] : [];
    });
    if (parts.length === 0) return undefined;
    if (next.type === 'list') return parts.map(([, part]) => part);
    if (isElement && this.options.overwrite && (valueAt(next, 'image') ?? /containers$/i.test(keyAt(path, -2))))
      return void this.decisions.push({ ...field, action: 'leave', reason: 'absent' });
    return new Map([...(isElement ? identifyingEntries(field) : []), ...parts]);
  }

  private dropDigest(field: FieldVersions, parent: FieldVersions | undefined): void {
    const { path, own } = field;
    const isChosen = this.options.selection.images && isDigest(path) && isImageField(path, parent?.own);
    const hasTag = [...entriesOf(parent?.next).keys()].some((key) => /tag$/i.test(key));
    const isOutranking = this.options.selection.versions && outranksPromotedRef(this.kind, path, parent);
    if (((isChosen && hasTag) || isOutranking) && textOf(own)) this.decisions.push({ ...field, action: 'remove' });
  }

  private takes({ path, next, old }: FieldVersions, parent: FieldVersions | undefined): boolean {
    const { selection } = this.options;
    const isChosen =
      selection.takes(path, next ?? old, parent?.next ?? parent?.old) ||
      (selection.versions && isVersionField(this.kind, path, parent));
    this.matched ||= isChosen;
    return isChosen;
  }

  /** Whether `own` holds nothing that `old` did not. */
  private isWithin(own: Version, old: Version, path: FieldPath): boolean {
    if (!own || sameValue(own, old)) return true;
    const members = old && membersOf([own, old], { file: this.file, kind: this.kind, path }, this.options.rules);
    return members?.every(({ segment, nodes }) => this.isWithin(nodes[0], nodes[1], [...path, segment])) ?? false;
  }

  /** In the order of the source as it is now. */
  private membersOf({ old, next, own, path }: FieldVersions): Member[] | undefined {
    const { rules, selection } = this.options;
    const members = membersOf([next, old, own], { file: this.file, kind: this.kind, path }, rules);
    return members ?? (selection.versions ? chartSources(this.kind, path, { old, next, own }) : undefined);
  }
}

function below({ path, at }: FieldVersions, { segment, nodes: [next, old, own], positions }: Member): FieldVersions {
  const index = positions[2];
  const step = segment.type === 'key' ? [segment] : index === undefined ? [] : [{ type: 'index', index } as const];
  return { old, next, own, path: [...path, segment], at: [...at, ...step] };
}

function isEmpty(node: YamlNode): boolean {
  return itemsOf(node).length === 0 && entriesOf(node).size === 0;
}

/** What a part of an element needs in order to be applied to the right one. */
function identifyingEntries({ path, next }: FieldVersions): [string, Fragment][] {
  const last = path.at(-1);
  const keys = [...(last?.type === 'selector' ? last.fields.map(([key]) => key.split('.')[0]) : []), 'behavior'];
  return [...entriesOf(next)].flatMap(([key, node]) => (keys.includes(key) ? [[key, fragmentOf(node)]] : []));
}
