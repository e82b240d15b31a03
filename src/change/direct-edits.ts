import type { ListRules } from '../kubernetes/lists/rules.js';
import { describeResource, resourceId } from '../kubernetes/resource-id.js';
import { secretFileTest, usesOf } from '../secrets/file-uses.js';
import { Masking } from '../secrets/masking.js';
import { patchesSecret } from '../secrets/places.js';
import type { FileTree } from '../tree/file-tree.js';
import { walkBuilt } from '../yaml/deferred.js';
import { formatFieldPath, parseFieldPath } from '../yaml/field-path.js';
import { type Fragment, nodeOf } from '../yaml/insert.js';
import { type Literal, literalOf, stringLiteral } from '../yaml/literal.js';
import { valueAt, type YamlNode } from '../yaml/node.js';
import { holds, valueOnceWritten } from '../yaml/set-scalar.js';
import { applySplices } from '../yaml/splice.js';
import type { FieldChange, SetChange, ShapeChange } from './change.js';
import { type Destination, destinationOf } from './embedded.js';
import { checkStaysEncrypted } from './encrypted.js';
import { checkExpected, checkHolds } from './expectation.js';
import { type Field, findField, findNode, follow } from './field.js';
import { type DocumentChange, FileEdits } from './file-edits.js';
import { nest } from './insert-field.js';
import { checkRenames, checkScalar, checkValue, type Within } from './judge.js';
import { leavesOf, type Way } from './leaves.js';
import { inResource } from './list-items.js';
import { pathTo } from './overlay/candidate.js';
import type { EditPolicy } from './policy.js';
import type { FieldEdit, FileChange } from './proposal.js';
import { reachOfEdit } from './reach.js';
import { type Place, Refusal } from './refusal.js';
import { locateShape, watchRenaming } from './shape-changes.js';
import type { SourceFile, Subject } from './source.js';
import { checkTypes, typeChange } from './types.js';
import { checkUnions } from './unions.js';

/** Whether a new value is a secret depends on what stands around it once all edits are made. */
interface Unsettled {
  readonly field: FieldEdit & { secret: boolean };
  readonly isInString: boolean;
}

/** Collects the changes that edit a field where it is written. All of them address the files as they were. */
export class DirectEdits {
  private readonly edits = new Map<SourceFile, { file: FileEdits; unsettled: Unsettled[] }>();
  /** The checks that wait for the text of a string once all edits are in. */
  private readonly waiting: (() => void)[] = [];
  private readonly isSecretFile: (file: string) => Promise<boolean>;

  constructor(
    private readonly policy: EditPolicy,
    private readonly tree: FileTree,
    private readonly lists?: ListRules,
  ) {
    this.isSecretFile = secretFileTest(tree);
  }

  /** The scalars that change, come or go. `files` may still mark one as secret. Throws `Refusal`. */
  async add(change: FieldChange, found: Subject): Promise<FieldEdit[]> {
    const { source, document, node } = found;
    this.policy.checkFile(source.file);
    const subject = { ...found, inSecretFile: await this.isSecretFile(source.file) };
    const { file, unsettled } = this.editsOf(source);
    if (change.op === 'remove' && change.path.length === 0 && document.root) {
      const { root } = document;
      // An item of a `kind: List` counts as a document.
      if (node !== root) return this.add({ ...change, path: pathTo(root, node) }, { ...found, node: root });
      const way = findNode(subject, []);
      checkValue(this.policy, 'remove', { file: source.file, root }, way);
      checkHolds(subject, way, change.expected);
      file.remove(document);
      return fieldsOf(
        'remove',
        source.file,
        root,
        way,
        (leaf) => subject.inSecretFile || source.isSecret(document, leaf),
      );
    }

    const start = { edits: file.of(subject), subject, from: undefined, path: change.path };
    let destination: Destination = start;
    try {
      destination = destinationOf(start, change.op === 'insert');
      const fields =
        change.op === 'set' ? this.set(change, subject, destination) : this.reshape(change, subject, destination);
      if (change.op !== 'set' || destination !== start)
        for (const field of fields) unsettled.push({ field, isInString: destination !== start });
      return fields;
    } catch (error) {
      if (!(error instanceof Refusal) || destination === start) throw error;
      // A line of a string is no line of the file.
      throw error.at(source.placeAt(follow(subject, change.path).position.entryStart));
    }
  }

  /** With `keys`, the value is a field of the document that an empty file gains. Throws `Refusal`. */
  async addDocument(value: Fragment, source: SourceFile, keys: readonly string[]): Promise<FieldEdit[]> {
    const way = { node: nodeOf(nest(parseFieldPath(keys), value)), path: [], fullPath: [] };
    checkValue(this.policy, 'add', { file: source.file, root: way.node }, way);
    const { file, unsettled } = this.editsOf(source);
    file.add(value, keys);
    const inSecretFile = await this.isSecretFile(source.file);
    const fields = fieldsOf('add', source.file, way.node, way, () => inSecretFile);
    for (const field of fields) unsettled.push({ field, isInString: false });
    return fields;
  }

  /** The edited files, each proved by parsing it again. Throws `Refusal`. */
  async files(): Promise<FileChange[]> {
    const files: FileChange[] = [];
    for (const [source, { file, unsettled }] of this.edits) {
      const { splices, changes, parsed } = file.rewrite();
      for (const change of changes) {
        const place = (): Place => source.placeAt(change.offset);
        checkUnions(change.before, change.after, place);
        checkTypes(change.before, change.after, place);
        if (this.policy.hasDenials) await this.checkReach(source, change);
      }
      if (unsettled.length > 0) settle(unsettled, changes);
      const after = applySplices(source.text, splices);
      if (after !== source.text) files.push({ path: source.file, before: source.text, after, splices, parsed });
    }
    for (const check of this.waiting) check();
    return files;
  }

  private editsOf(source: SourceFile): { file: FileEdits; unsettled: Unsettled[] } {
    const edits = this.edits.get(source) ?? { file: new FileEdits(source), unsettled: [] };
    this.edits.set(source, edits);
    return edits;
  }

  /** Has policy judge a change now and, where it lies in strings, again with their new text. */
  private judge({ source, node: root }: Subject, { strings }: Destination, check: (within: Within) => void): void {
    const { file } = source;
    const attempts = (areKnown: boolean): Within['strings'] =>
      strings?.map(({ position, edits }) => {
        return { file, ...inResource(root, position), value: areKnown ? stringLiteral(edits.editedText()) : undefined };
      });
    check({ file, root, strings: attempts(false) });
    const offset = strings?.[0]?.position.entryStart;
    if (offset !== undefined)
      this.waiting.push(() => placing(source, offset, () => check({ file, root, strings: attempts(true) })));
  }

  private set(change: SetChange, outer: Subject, destination: Destination): FieldEdit[] {
    const [{ node }, { edits, subject, from, path: rest }] = [outer, destination];
    const { source, document, inSecretFile } = subject;
    const { file } = source;
    const site = findField(subject, rest, from);
    const [id, path] = [resourceId(node), formatFieldPath(site.path)];
    const [before, after] = [literalOf(site.scalar), valueOnceWritten(site.scalar, change.value)];
    const secret =
      inSecretFile ||
      source.isSecret(document, site.scalar, after.text, change.expected?.text ?? '') ||
      bringsSecret(site, after);
    const isDone = holds(site.scalar, after);
    placing(source, site.entryStart, () => {
      this.judge(outer, destination, (within) => checkScalar(this.policy, within, site, after, { path }));
      checkStaysEncrypted(before, after, { path });
      checkExpected(before, change.expected, secret, { path });
      edits.set(site, isDone ? undefined : after);
    });
    if (isDone) return [];
    watchRenaming(destination, site.parent, site.path, id?.kind, this.lists);
    const warning = typeChange(node, site, after, () => ({ ...source.placeAt(site.entryStart), path }));
    return [{ file, resource: id && describeResource(id), path, before, after, secret, warning }];
  }

  private reshape(change: ShapeChange, outer: Subject, destination: Destination): FieldEdit[] {
    const { node } = outer;
    const { source, document, inSecretFile } = destination.subject;
    const { way, position, make } = locateShape(change, destination, resourceId(node)?.kind, this.lists);
    placing(source, position.entryStart, () => {
      this.judge(outer, destination, (within) => checkValue(this.policy, change.op, within, way));
      make();
    });
    const isSecret = (leaf: YamlNode): boolean =>
      change.op === 'remove' ? source.isSecret(document, leaf) : new Masking([]).hides(leaf);
    return fieldsOf(change.op, source.file, node, way, (leaf) => inSecretFile || isSecret(leaf));
  }

  /** All edits to a document are judged together, since a patch's target and its content only act together. */
  private async checkReach(source: SourceFile, { before, after, offset }: DocumentChange): Promise<void> {
    const { file } = source;
    if (before && after) placing(source, offset, () => checkRenames(this.policy, file, before, after));
    const none = nodeOf(new Map());
    const targets = (await usesOf(this.tree, file)).flatMap((use) => (use.as === 'patch' ? [use.target] : []));
    for (const reach of reachOfEdit(file, before ?? none, after ?? none, targets))
      this.policy.checkReach(file, reach, source.placeAt(offset));
  }
}

/** Finding the line costs a pass over the file, which an accepted change need not pay for. */
function placing(source: SourceFile, offset: number, work: () => void): void {
  try {
    work();
  } catch (error) {
    throw error instanceof Refusal ? error.at(source.placeAt(offset)) : error;
  }
}

function fieldsOf(
  op: ShapeChange['op'],
  file: string,
  root: YamlNode,
  way: Way,
  isSecret: (leaf: YamlNode) => boolean,
): FieldEdit[] {
  const id = resourceId(root);
  return leavesOf(way).map(({ node, path }) => {
    const value: Literal =
      node.type === 'scalar' ? literalOf(node) : { type: 'number', text: node.type === 'map' ? '{}' : '[]' };
    const [before, after] = op === 'remove' ? [value, undefined] : [undefined, value];
    return {
      file,
      resource: id && describeResource(id),
      path: formatFieldPath(path),
      before,
      after,
      secret: isSecret(node),
    };
  });
}

function settle(unsettled: readonly Unsettled[], changes: readonly DocumentChange[]): void {
  const written = new Set(unsettled.map(({ field }) => field.after?.text));
  const hasString = unsettled.some(({ isInString }) => isInString);
  const hidden = (root: YamlNode | undefined): string[] => {
    const [masking, texts] = [new Masking([root]), [] as string[]];
    const note = (node: YamlNode): void => {
      if (node.type === 'scalar' && (hasString || written.has(node.text)) && masking.hides(node)) texts.push(node.text);
    };
    if (root) walkBuilt(root, note);
    return texts;
  };
  const [old, next] = [changes.flatMap(({ before }) => hidden(before)), changes.flatMap(({ after }) => hidden(after))];
  const [wasHidden, isHidden] = [new Set(old), new Set(next)];
  const hasNewSecret = next.some((text) => !wasHidden.has(text));
  for (const { field, isInString } of unsettled)
    if (field.after) field.secret ||= isInString ? hasNewSecret : isHidden.has(field.after.text);
}

/** Whether the new value is a patch with a Secret's values, which the old one need not have been. */
function bringsSecret({ pointer, parent }: Field, { text }: Literal): boolean {
  return pointer.at(-1) === 'patch' && patchesSecret(valueAt(parent?.node, 'target'), text);
}
