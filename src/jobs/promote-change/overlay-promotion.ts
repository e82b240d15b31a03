import { fieldsBetween } from '../../change/changed-fields.js';
import type { Builds } from '../../change/overlay/builds.js';
import type { Candidate } from '../../change/overlay/candidate.js';
import { candidatesFor } from '../../change/overlay/candidates.js';
import { Prover } from '../../change/overlay/prover.js';
import { Refusal } from '../../change/refusal.js';
import { hasErrors } from '../../report/finding.js';
import { copyMask } from '../../secrets/copies.js';
import { credentialsIn, secretValues } from '../../secrets/rendered.js';
import { listSome, shorten } from '../../text/phrases.js';
import type { EditedTree } from '../../tree/edited-tree.js';
import { isRegularFile, isWithin } from '../../tree/file-tree.js';
import { formatFieldPath } from '../../yaml/field-path.js';
import { entriesOf, textOf } from '../../yaml/node.js';
import { type Edit, isEdit, type Decision } from './decision.js';
import { DocumentPromotion } from './document-promotion.js';
import { FilePromotion } from './file-promotion.js';
import { findingsOf, labelOf, leftOut, type PromoteFinding } from './findings.js';
import type { Promotion } from './promotion.js';
import { comparable, type Render, renderOverlay, type Resources } from './render.js';
import { Selection } from './selection.js';
import { generatedFiles, type Placed, placeOf, type Rendered, sideEffects } from './side-effects.js';

export interface Renders {
  readonly old: Render | undefined;
  readonly next: Render;
  readonly own: Render;
}

const alsoChanges = (fields: readonly Rendered[]): string =>
  `It would also change ${listSome(
    fields.map(({ id, path }) => `${formatFieldPath(path)} of ${id?.kind}/${id?.name}`),
    5,
  )}.`;

/** Makes an overlay render the promoted fields, and proves by building it that no others change. */
export class OverlayPromotion {
  readonly findings: PromoteFinding[] = [];
  /** What changed in the rendered output. Where several files did it together, there is one for each of them. */
  readonly fields: Rendered[] = [];
  matched = false;
  private current: Render;
  private readonly file: string;
  private readonly isCopy: (text: string) => boolean;

  constructor(
    public tree: EditedTree,
    private readonly promotion: Promotion,
    private readonly renders: Renders,
    private readonly builds: Builds,
  ) {
    this.current = renders.own;
    this.file = renders.own.overlay.own.file;
    const all = [renders.old, renders.next, renders.own].flatMap((render) => render?.manifests ?? []);
    const mask = copyMask(secretValues(all, credentialsIn(all)));
    this.isCopy = (text) => mask(text) !== text;
  }

  async run(): Promise<this> {
    const planned = this.decisionsTo(this.renders.own.resources, true);
    const written = await this.promoteFiles();
    const isKept =
      hasErrors(written.findings) ||
      planned.some(({ action }) => action === 'conflict') ||
      (await this.adopt(written.tree, planned));
    if (isKept) this.findings.push(...written.findings);
    if (hasErrors(this.findings)) return this;
    const leftBefore = isKept && written.findings.length > 0;
    for (const decision of planned) {
      if (decision.action === 'leave' && leftBefore) continue;
      const node = this.renders.own.resources.get(decision.resource)?.node;
      this.findings.push(...findingsOf(decision, node, { file: this.file }, this.promotion.overwrite));
    }
    if (hasErrors(this.findings)) return this;

    const wanted = this.pendingEdits();
    const tried = new Set<string>();
    for (let edit = wanted[0]; edit; edit = this.pendingEdits()[0]) {
      if (tried.has(placeOf(edit)) || !(await this.make(edit, wanted))) break;
      tried.add(placeOf(edit));
    }
    const [left] = hasErrors(this.findings) ? [] : this.pendingEdits();
    if (left) this.refuse(`${formatFieldPath(left.path)} does not keep its new value beside the other changes.`);
    return this;
  }

  /** Promotes a commit's files as they are written or, without a commit, the chosen fields of the kustomization itself. */
  private async promoteFiles(): Promise<FilePromotion> {
    const { overwrite, selection } = this.promotion;
    const { kustomization } = this.renders.next.overlay.own;
    const keys = new Set([...entriesOf(kustomization.node).keys()].filter((key) => key !== 'metadata'));
    const promotion = overwrite ? { ...this.promotion, selection: selection.startingWith(keys) } : this.promotion;
    const written = new FilePromotion(this.tree, promotion, true);
    await written.run(overwrite ? [kustomization.source.file] : undefined);
    this.matched ||= written.matched;
    return written;
  }

  /**
   * Accepts the promoted files if they build to just the planned changes. If they also bring an excluded field, such
   * as a host in a patch, they are dropped without an error, provided that edits of single fields can do the rest.
   */
  private async adopt(tree: EditedTree, planned: readonly Placed[]): Promise<boolean> {
    const files = (await tree.changes()).map(({ path }) => path);
    if (files.length === 0) return true;
    const render = await this.render(tree);
    if (!render) return false;
    const { old, next } = this.renders;
    const changed = this.changesTo(render.resources);
    const shared = changed.filter(({ resource }) => old?.resources.has(resource) && next.resources.has(resource));
    const generated = generatedFiles(shared, tree, this.promotion.route.to);
    const unwanted = this.unwanted(shared, [...planned.filter(isEdit), ...generated]);
    if (unwanted.length > 0) {
      const isByField = shared.length === changed.length && generated.length === 0;
      if (isByField && this.unwanted(unwanted, planned).length === 0) return false;
      return this.refuse(alsoChanges(unwanted));
    }
    return this.accept(tree, render, changed, files);
  }

  /** Makes one edit in the destination's own files. Its build may change the other `wanted` fields too, and no more. */
  private async make(edit: Placed<Edit>, wanted: readonly Placed[]): Promise<boolean> {
    const { to } = this.promotion.route;
    const { overlay, resources } = this.current;
    const rendered = resources.get(edit.resource);
    const candidates = [
      ...(await this.imageEntries(edit)),
      ...(rendered ? candidatesFor(overlay, rendered, edit) : []),
    ];
    const prover = new Prover(this.builds, this.tree, to, (output) => {
      const after = comparable(output, overlay);
      if (this.decisionsTo(after).some((decision) => placeOf(decision) === placeOf(edit))) return undefined;
      const changed = this.changesTo(after);
      const unwanted = this.unwanted(changed, wanted);
      return unwanted.length > 0 ? new Refusal('no-effect', alsoChanges(unwanted)) : changed;
    });
    const result = await prover.first(
      candidates.filter(({ file }) => isWithin(file, to) && isRegularFile(this.tree, file)),
    );
    if (result && 'proof' in result) {
      const render = await this.render(result.tree);
      return render !== undefined && this.accept(result.tree, render, result.proof, [result.candidate.file]);
    }
    const path = formatFieldPath(edit.path);
    const obstacle = result?.decides ? result.refusal.message : 'A replacement or a transformer may set it last.';
    return this.refuse(`No edit in ${to} changes just ${path} of ${labelOf(rendered?.node)}. ${obstacle}`, path);
  }

  /** Undefined, with an error among the findings, if the destination does not build. */
  private async render(tree: EditedTree): Promise<Render | undefined> {
    const render = await renderOverlay(this.builds, tree, this.promotion.route.to);
    return 'failure' in render
      ? void this.refuse(`The overlay would no longer build: ${shorten(render.failure, 2000)}`)
      : render;
  }

  private accept(tree: EditedTree, render: Render, changed: readonly Rendered[], files: readonly string[]): true {
    this.fields.push(...changed.flatMap((field) => files.map((file) => ({ ...field, file }))));
    [this.tree, this.current] = [tree, render];
    return true;
  }

  /** To swap a digest for a tag, the entry of `images` has to lose a key, which no edit of one value does. */
  private async imageEntries({ own, next }: Edit): Promise<Candidate[]> {
    if (!textOf(own)?.includes('@') || textOf(next)?.includes('@')) return [];
    const promotion = { ...this.promotion, old: undefined, overwrite: true, selection: new Selection(['images']) };
    const source = this.renders.next.overlay.own.file;
    const { tree } = await new FilePromotion(this.tree, promotion, true).run([source]);
    const text = String(await tree.read(this.file));
    return [{ file: this.file, marksSecret: true, apply: () => text }];
  }

  private pendingEdits(): Placed<Edit>[] {
    return this.decisionsTo(this.current.resources).filter((decision) => isEdit(decision));
  }

  /** What is still to do in `resources`. The first call also reports the resources that the destination lacks. */
  private decisionsTo(resources: Resources, isFirst = false): Placed[] {
    const { old, next } = this.renders;
    return [...next.resources].flatMap(([resource, { node }]) => {
      const versions = {
        old: old?.resources.get(resource)?.node,
        next: node,
        own: resources.get(resource)?.node,
      };
      if ((old && !versions.old) || (!versions.own && !isFirst)) return [];
      const { decisions, matched } = new DocumentPromotion(versions, this.file, {
        ...this.promotion,
        isCopy: this.isCopy,
      });
      if (!versions.own && matched)
        this.findings.push(leftOut(labelOf(node), 'absent', { file: this.file }, old ? 'warning' : 'notice'));
      if (!versions.own) return [];
      this.matched ||= matched;
      const placed = decisions.map((decision) => ({ ...decision, resource }));
      const generated = new Set<Decision>(old ? generatedFiles(placed, this.tree, this.promotion.route.to) : []);
      return placed.filter((decision) => !generated.has(decision));
    });
  }

  private changesTo(resources: Resources): Rendered[] {
    const before = this.current.resources;
    return [...new Set([...before.keys(), ...resources.keys()])].flatMap((resource) =>
      fieldsBetween(before.get(resource)?.node, resources.get(resource)?.node, this.file, this.promotion.rules).map(
        (field) => ({ ...field, resource }),
      ),
    );
  }

  private unwanted(changed: readonly Rendered[], wanted: readonly (Placed | Rendered)[]): Rendered[] {
    return sideEffects(changed, wanted, this.renders.next.resources, this.promotion.rules);
  }

  private refuse(message: string, path?: string): false {
    this.findings.push({ level: 'error', code: 'no-effect', message, file: this.file, path });
    return false;
  }
}
