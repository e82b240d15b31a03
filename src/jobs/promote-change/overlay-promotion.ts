import { type ChangedField, fieldsBetween } from '../../change/changed-fields.js';
import type { Build } from '../../change/overlay/builds.js';
import type { Revision } from '../../change/overlay/candidate.js';
import { asRefusal } from '../../change/refusal.js';
import { entriesOf, fingerprint } from '../../kubernetes/members.js';
import { describeResource, resourceId } from '../../kubernetes/resource-id.js';
import { hasErrors } from '../../report/finding.js';
import { listSome, shorten } from '../../text/phrases.js';
import { isRegularFile, isWithin } from '../../tree/file-tree.js';
import { nameOf } from '../../tree/paths.js';
import { type FieldPath, formatFieldPath } from '../../yaml/field-path.js';
import { textOf, type YamlNode } from '../../yaml/node.js';
import { filesOf, kustomizationOf } from './alignment.js';
import { Carrier } from './document-promotion.js';
import type { Draft } from './draft.js';
import { findingsOf, leftOut, type PromoteFinding } from './findings.js';
import { isImageField, keyAt } from './images.js';
import { type Render, renderOverlay } from './render.js';
import { revisionsFor } from '../../change/overlay/candidates.js';
import { Selection } from './selection.js';
import { type Edit, isEdit, type Step } from './decision.js';
import { type Promotion, WrittenPromotion } from './file-promotion.js';

export interface Renders {
  readonly old: Render | undefined;
  readonly next: Render;
  readonly own: Render;
}

/** A step in the rendered resource that has the key `resource`. */
type Placed<Kind extends Step = Step> = Kind & { readonly resource: string };
type Rendered = ChangedField & { readonly resource: string };

const labelOf = (node: YamlNode): string => describeResource({ ...resourceId(node)!, namespace: undefined });
const placeOf = ({ resource, path }: { resource: string; path: FieldPath }): string => resource + formatFieldPath(path);

/** Makes an overlay render the promoted fields, and proves by building it that no others change. */
export class OverlayPromotion {
  readonly findings: PromoteFinding[] = [];
  /** What changed in the rendered output. Where several files did it together, there is one for each of them. */
  readonly fields: ChangedField[] = [];
  matched = false;
  private current: Render;
  private readonly file: string;

  constructor(
    public draft: Draft,
    private readonly promotion: Promotion,
    private readonly renders: Renders,
    private readonly build: Build,
  ) {
    this.current = renders.own;
    this.file = kustomizationOf(draft, promotion.route.to)!;
  }

  async run(): Promise<this> {
    const planned = this.stepsTo(this.renders.own, true);
    const written = await this.promoteWritten();
    const isKept =
      hasErrors(written.findings) ||
      planned.some(({ action }) => action === 'conflict') ||
      (await this.adopt(written.draft, planned));
    if (isKept) this.findings.push(...written.findings);
    if (hasErrors(this.findings)) return this;
    const leftBefore = isKept && written.findings.length > 0;
    for (const step of planned) {
      if (step.action === 'leave' && leftBefore) continue;
      const { node } = this.renders.own.resources.get(step.resource)!;
      this.findings.push(...findingsOf(step, node, { file: this.file }, this.promotion.overwrite));
    }
    if (hasErrors(this.findings)) return this;

    const wanted = this.stepsTo(this.current).filter(isEdit) as Placed<Edit>[];
    const tried = new Set<string>();
    for (let edit = wanted[0]; edit; edit = this.stepsTo(this.current).find(isEdit) as Placed<Edit> | undefined) {
      if (tried.has(placeOf(edit)) || !(await this.make(edit, wanted))) break;
      tried.add(placeOf(edit));
    }
    const [left] = hasErrors(this.findings) ? [] : this.stepsTo(this.current).filter(isEdit);
    if (left) this.refuse(`${formatFieldPath(left.path)} does not keep its new value beside the other changes.`);
    return this;
  }

  /** A commit is carried file by file first. Without one, only fields of the kustomization itself are. */
  private async promoteWritten(): Promise<WrittenPromotion> {
    const { overwrite, selection } = this.promotion;
    const { kustomization } = this.renders.next.stack.layers[0]!;
    const keys = new Set([...entriesOf(kustomization.node).keys()].filter((key) => key !== 'metadata'));
    const promotion = overwrite ? { ...this.promotion, selection: selection.startingWith(keys) } : this.promotion;
    const written = new WrittenPromotion(this.draft, promotion, true);
    await written.run(overwrite ? [kustomization.source.file] : undefined);
    this.matched ||= written.matched;
    return written;
  }

  /**
   * Takes the files as they were carried, if they build to just the planned changes. A patch may also bring what must
   * stay, such as a host. The files are then dropped for edits of single fields, where those can do all the rest.
   */
  private async adopt(draft: Draft, planned: readonly Placed[]): Promise<boolean> {
    const files = (await draft.changes()).map(({ path }) => path);
    if (files.length === 0) return true;
    const render = await renderOverlay(this.build, draft, this.promotion.route.to);
    if ('failure' in render) return this.refuse(`The overlay would no longer build: ${shorten(render.failure, 2000)}`);
    const { old, next } = this.renders;
    const changed = this.changesTo(render);
    const shared = changed.filter(({ resource }) => old?.resources.has(resource) && next.resources.has(resource));
    const generated = this.generatedFiles(shared, draft);
    const strays = this.straysOf(shared, [...planned.filter(isEdit), ...generated]);
    if (strays.length > 0) {
      const isByField = shared.length === changed.length && generated.length === 0;
      if (isByField && this.straysOf(strays, planned).length === 0) return false;
      return this.refuse(`It would also change ${this.describe(strays)}.`);
    }
    this.fields.push(...changed.flatMap((field) => files.map((file) => ({ ...field, file }))));
    [this.draft, this.current] = [draft, render];
    return true;
  }

  private async make(edit: Placed<Edit>, wanted: readonly Placed[]): Promise<boolean> {
    const { to } = this.promotion.route;
    const resource = this.current.resources.get(edit.resource)!;
    let obstacle = ' A replacement or a transformer may set it last.';
    const revisions = [...(await this.imageEntries(edit)), ...revisionsFor(edit, resource, this.current)];
    for (const { file, apply } of revisions) {
      if (!isWithin(file, to) || !isRegularFile(this.draft, file)) continue;
      let draft: Draft;
      try {
        draft = this.draft.with(file, apply());
      } catch (error) {
        asRefusal(error);
        continue;
      }
      const render = await renderOverlay(this.build, draft, to);
      if ('failure' in render || this.stepsTo(render).some((step) => placeOf(step) === placeOf(edit))) continue;
      const changed = this.changesTo(render);
      const strays = this.straysOf(changed, wanted);
      if (strays.length > 0) obstacle = ` It would also change ${this.describe(strays)}.`;
      else {
        this.fields.push(...changed.map((field) => ({ ...field, file })));
        [this.draft, this.current] = [draft, render];
        return true;
      }
    }
    const path = formatFieldPath(edit.path);
    return this.refuse(`No edit in ${to} changes just ${path} of ${labelOf(resource.node)}.${obstacle}`, path);
  }

  /** To swap a digest for a tag, the entry of `images` has to lose a key, which no edit of one value does. */
  private async imageEntries({ own, next }: Edit): Promise<Revision[]> {
    if (!textOf(own)?.includes('@') || textOf(next)?.includes('@')) return [];
    const promotion = { ...this.promotion, old: undefined, overwrite: true, selection: new Selection(['images']) };
    const source = this.renders.next.stack.layers[0]!.file;
    const { draft } = await new WrittenPromotion(this.draft, promotion, true).run([source]);
    const text = String(await draft.read(this.file));
    return [{ file: this.file, line: undefined, evident: true, apply: () => text }];
  }

  /** What is still to do in `render`. The first look also notes the resources that the destination lacks. */
  private stepsTo(render: Render, isFirst = false): Placed[] {
    const { old, next } = this.renders;
    return [...next.resources].flatMap(([resource, { node }]) => {
      const versions = {
        old: old?.resources.get(resource)?.node,
        next: node,
        own: render.resources.get(resource)?.node,
      };
      if ((old && !versions.old) || (!versions.own && !isFirst)) return [];
      const { steps, matched } = new Carrier(versions, this.file, this.promotion);
      if (!versions.own && matched)
        this.findings.push(leftOut(labelOf(node), 'absent', { file: this.file }, old ? 'warning' : 'notice'));
      if (!versions.own) return [];
      this.matched ||= matched;
      const placed = steps.map((step) => ({ ...step, resource }));
      const generated = new Set<Step>(old ? this.generatedFiles(placed) : []);
      return placed.filter((step) => !generated.has(step));
    });
  }

  /** A ConfigMap's entries that are whole files of the destination. Those are merged as files. */
  private generatedFiles<Field extends { readonly path: FieldPath }>(
    fields: readonly Field[],
    draft = this.draft,
  ): Field[] {
    const names = new Set(filesOf(draft, this.promotion.route.to).map(nameOf));
    return fields.filter(({ path }) => keyAt(path, 0) === 'data' && names.has(keyAt(path, 1)));
  }

  private changesTo({ resources }: Render): Rendered[] {
    const before = this.current.resources;
    return [...new Set([...before.keys(), ...resources.keys()])].flatMap((resource) =>
      fieldsBetween(before.get(resource)?.node, resources.get(resource)?.node, this.file, this.promotion.rules).map(
        (field) => ({ ...field, resource }),
      ),
    );
  }

  /** An entry of `images` also reaches the workloads that only the destination has, and they are meant to follow. */
  private straysOf(changed: readonly Rendered[], wanted: readonly { resource: string; path: FieldPath }[]): Rendered[] {
    const isWanted = (field: Rendered): boolean =>
      wanted.some(({ resource, path }) => {
        const cut = path.findIndex(({ type }) => type === 'index');
        const start = cut === -1 ? path : path.slice(0, cut);
        return placeOf({ resource, path: start }) === placeOf({ ...field, path: field.path.slice(0, start.length) });
      });
    const images = new Set(changed.filter(isWanted).map(({ after }) => fingerprint(after)));
    const follows = ({ resource, path, after }: Rendered): boolean => {
      if (!isImageField(path, undefined) || !images.has(fingerprint(after))) return false;
      const source = fieldsBetween(
        undefined,
        this.renders.next.resources.get(resource)?.node,
        this.file,
        this.promotion.rules,
      );
      return !source.some((field) => formatFieldPath(field.path) === formatFieldPath(path));
    };
    return changed.filter((field) => !isWanted(field) && !follows(field));
  }

  private describe(fields: readonly Rendered[]): string {
    return listSome(
      fields.map(({ id, path }) => `${formatFieldPath(path)} of ${id?.kind}/${id?.name}`),
      5,
    );
  }

  private refuse(message: string, path?: string): false {
    this.findings.push({ level: 'error', code: 'no-effect', message, file: this.file, path });
    return false;
  }
}
