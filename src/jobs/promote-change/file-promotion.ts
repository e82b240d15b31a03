import { applyOperations } from '../../change/operation.js';
import { asRefusal } from '../../change/refusal.js';
import { SourceFile, type Subject, subjectsIn } from '../../change/source.js';
import { readRoots } from '../../kubernetes/members.js';
import { sameContent } from '../../merge/any-file.js';
import { sortedUnique } from '../../text/order.js';
import { kustomizationIn } from '../../tools/kustomize/kustomization.js';
import type { EditedTree } from '../../tree/edited-tree.js';
import { isRegularFile } from '../../tree/file-tree.js';
import { nameOf } from '../../tree/paths.js';
import { sameValue } from '../../yaml/equality.js';
import { decodeYaml, isManifestPath } from '../../yaml/files.js';
import { alignment, counterpartOf, filesOf, renamed } from './alignment.js';
import { PROMOTE_CODES, type PromoteCode } from './codes.js';
import { isEdit, type Decision } from './decision.js';
import { Destination } from './destination.js';
import { DocumentPromotion } from './document-promotion.js';
import { byIdentity, identityOf, textOfDocument, textOfFragment, withDocument, withoutDocument } from './documents.js';
import { conflict, findingsOf, labelOf, leftOut, type PromoteFinding } from './findings.js';
import { keyAt } from './images.js';
import { promoteLines } from './line-promotion.js';
import type { Promotion } from './promotion.js';

interface Change {
  readonly old: Subject | undefined;
  readonly next: Subject | undefined;
}

/** Promotes the files as they are written, each into its counterpart. */
export class FilePromotion {
  matched = false;
  private readonly destination: Destination;

  constructor(
    tree: EditedTree,
    private readonly promotion: Promotion,
    /** Whether `OverlayPromotion` follows. It then handles the fields that the counterpart file does not have. */
    private readonly isBuilt: boolean,
  ) {
    this.destination = new Destination(tree);
  }

  get tree(): EditedTree {
    return this.destination.tree;
  }

  get findings(): PromoteFinding[] {
    return this.destination.findings;
  }

  /** `only` limits it to some of the source's files. */
  async run(only?: readonly string[]): Promise<this> {
    const { route, old, next, stages, overwrite } = this.promotion;
    const trees = [old, next];
    const renames = await Promise.all(trees.map(async (tree) => tree && alignment(tree, this.tree, route, stages)));
    const files = only ?? sortedUnique(trees.flatMap((tree) => (tree ? filesOf(tree, route.from) : [])));
    // The kustomization goes last, when it is known which of the files that it names were left out.
    const last = kustomizationIn(next, route.from);
    for (const file of files.toSorted((a, b) => Number(a === last) - Number(b === last))) {
      const contents = await Promise.all(
        trees.map(async (tree) => (tree && isRegularFile(tree, file) ? tree.read(file) : undefined)),
      );
      if (sameContent(contents[0], contents[1])) continue;
      this.matched ||= !this.promotion.selection.fields;
      const target = counterpartOf(file, this.tree, route, stages);
      if ((await this.promotion.isSecretFile(file)) || (await this.promotion.isSecretFile(target))) {
        if (!overwrite) this.destination.withhold(file, 'secret', target);
        continue;
      }
      const isData = isManifestPath(file) || file === route.from;
      const texts = isData ? contents.map((bytes) => (bytes ? decodeYaml(bytes, file) : '')) : [];
      if (isData && [...texts, await this.destination.text(target)].every((text) => readRoots(text))) {
        const aligned = texts.map((text, at) => new SourceFile(file, renames[at] ? renamed(text, renames[at]) : text));
        await this.carryDocuments(aligned, target, !contents[1]);
      } else if (!overwrite)
        await promoteLines(
          { file, base: contents[0], theirs: contents[1], target },
          this.destination,
          this.promotion,
          this.isBuilt,
        );
      else if (file === route.from) {
        const broken = readRoots(texts[1] ?? '') ? target : file;
        const message = `${broken} is a template, or does not parse as YAML.`;
        this.findings.push({ level: 'error', code: 'invalid-yaml', message, file: broken });
      }
    }
    return this;
  }

  private async carryDocuments(sources: readonly SourceFile[], target: string, isDeleted: boolean): Promise<void> {
    const [old, next] = [byIdentity(subjectsIn(sources[0])), byIdentity(subjectsIn(sources[1]))];
    for (const key of new Set([...next.keys(), ...old.keys()])) {
      const change = { old: old.get(key), next: next.get(key) };
      if (sameValue(change.old?.node, change.next?.node)) continue;
      const own = await this.counterpart(change, key, target, next.size === 1);
      try {
        if (own && change.next) this.merge(change, own);
        else if (own && change.old) this.remove(change.old, own);
        else if (change.next) await this.add(change.old, change.next, target);
      } catch (error) {
        const { finding } = asRefusal(error);
        const code = finding.code in PROMOTE_CODES ? (finding.code as PromoteCode) : 'invalid-yaml';
        this.findings.push({ ...finding, code });
      }
    }
    const isWhole = isDeleted && !this.promotion.selection.fields;
    if (isWhole && (await this.destination.subjects(target)).length === 0) this.destination.write(target, undefined);
  }

  private async counterpart(
    change: Change,
    key: string,
    target: string,
    isAlone: boolean,
  ): Promise<Subject | undefined> {
    const { route, overwrite } = this.promotion;
    const subjects = await this.destination.subjects(target);
    const own = byIdentity(subjects).get(key);
    if (own || !change.next) return own;
    if (target === route.to) return isAlone && subjects.length === 1 ? subjects[0] : undefined;
    const identity = identityOf(change.next.node);
    if (identity === '' || !(change.old ?? overwrite)) return undefined;
    const all = await Promise.all(
      filesOf(this.tree, route.to)
        .filter(isManifestPath)
        .map((file) => this.destination.subjects(file)),
    );
    const elsewhere = all.flat().filter(({ node }) => identityOf(node) === identity);
    return elsewhere.length === 1 ? elsewhere[0] : undefined;
  }

  private merge(change: Change, own: Subject): void {
    const isForBuild = ({ action, old, path }: Decision): boolean =>
      action === 'conflict' ? keyAt(path, -1) === 'patch' : /^(add|append)$/.test(action) && old !== undefined;
    const decisions = this.decisionsFor(change, own, own.source.file).filter(
      (decision) => !(this.isBuilt && isForBuild(decision)),
    );
    for (const decision of decisions)
      this.report(decision, own.node, own.source.file, decision.own && own.source.lineAt(decision.own.start));
    this.destination.write(own.source.file, applyOperations(own, decisions.filter(isEdit)));
  }

  private remove(old: Subject, own: Subject): void {
    if (this.promotion.selection.fields) return;
    const place = own.source.placeAt(own.node.start);
    const decisions = this.decisionsFor({ old, next: undefined }, own, own.source.file);
    if (decisions.some(({ action }) => action === 'leave'))
      this.destination.withhold(placeOf(old), 'secret', own.source.file);
    else if (decisions.every(({ action }) => action === 'remove') && own.node === own.document.root)
      this.destination.write(own.source.file, withoutDocument(own));
    else this.findings.push(conflict(`${placeOf(old)} was removed in the source, but differs here.`, place));
  }

  private async add(old: Subject | undefined, next: Subject, target: string): Promise<void> {
    const { route, overwrite, selection } = this.promotion;
    const isValues = target === route.to && identityOf(next.node) === '';
    if (!isValues && (overwrite || (old ? this.isBuilt : selection.fields))) return;
    const decisions = this.decisionsFor({ old, next }, undefined, target);
    const [text, others] = [await this.destination.text(target), await this.destination.subjects(target)];
    const append = (document: string): void =>
      this.destination.write(target, withDocument(text, document, others.length > 0));
    const reason = decisions.find((decision) => decision.action === 'leave')?.reason;
    if (isValues) {
      for (const decision of decisions)
        if (decision.action === 'add') append(textOfFragment(decision.value));
        else this.report(decision, next.node, target);
    } else if (old) {
      if (decisions.length > 0)
        this.findings.push(leftOut(placeOf(next), 'absent', { file: next.source.file }, 'warning'));
    } else if (reason) this.destination.withhold(placeOf(next), reason, target);
    else append(textOfDocument(next));
  }

  private decisionsFor({ old, next }: Change, own: Subject | undefined, file: string): Decision[] {
    const isWithheld = (text: string): boolean => this.destination.isWithheld(nameOf(text.replace(/^[^=]*=/, '')));
    const versions = { old: old?.node, next: next?.node, own: own?.node };
    const document = new DocumentPromotion(versions, file, { ...this.promotion, isWithheld });
    this.matched ||= document.matched;
    return document.decisions;
  }

  private report(decision: Decision, root: Subject['node'], file: string, line?: number): void {
    this.findings.push(...findingsOf(decision, root, { file, line }, this.promotion.overwrite));
  }
}

function placeOf({ node, source }: Subject): string {
  return labelOf(node) ? `${labelOf(node)} in ${source.file}` : source.file;
}
