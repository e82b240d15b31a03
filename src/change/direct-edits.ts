import { describeResource, resourceId } from '../kubernetes/resource-id.js';
import { secretFileTest, usesOf } from '../secrets/file-uses.js';
import { patchesSecret } from '../secrets/places.js';
import { append } from '../text/multimap.js';
import type { FileTree } from '../tree/file-tree.js';
import { formatFieldPath } from '../yaml/field-path.js';
import { type Literal, literalOf } from '../yaml/literal.js';
import { itemsOf, valueAt, type YamlNode } from '../yaml/node.js';
import type { YamlDocument } from '../yaml/parse.js';
import { holds, valueOnceWritten } from '../yaml/set-scalar.js';
import { applySplices, type Splice } from '../yaml/splice.js';
import type { SetChange } from './change.js';
import { checkStaysEncrypted } from './encrypted.js';
import { checkExpected } from './expectation.js';
import { type Field, findField } from './field.js';
import { inResource } from './list-items.js';
import type { EditPolicy } from './policy.js';
import type { FieldEdit, FileChange } from './proposal.js';
import { reachOfEdit } from './reach.js';
import { Refusal } from './refusal.js';
import { type Assignment, type Rewrite, rewriteDocument } from './rewrite.js';
import type { SourceFile, Subject } from './source.js';
import { checkTypes, typeChange } from './types.js';
import { checkUnions } from './unions.js';

/** Collects the changes that edit a field where it is written. All of them address the files as they were. */
export class DirectEdits {
  private readonly claimed = new Set<YamlNode>();
  private readonly assignments = new Map<SourceFile, Map<YamlDocument, Assignment[]>>();
  private readonly isSecretFile: (file: string) => Promise<boolean>;

  constructor(
    private readonly policy: EditPolicy,
    private readonly tree: FileTree,
  ) {
    this.isSecretFile = secretFileTest(tree);
  }

  /** Undefined when the field already has the value. Throws `Refusal`. */
  async add(change: SetChange, subject: Subject): Promise<FieldEdit | undefined> {
    const { source, document, node } = subject;
    const { file } = source;
    this.policy.checkFile(file);
    const inSecretFile = await this.isSecretFile(file);
    const site = findField({ ...subject, inSecretFile }, change.path);
    const [id, path] = [resourceId(node), formatFieldPath(site.path)];
    const [before, after] = [literalOf(site.scalar), valueOnceWritten(site.scalar, change.value)];
    const secret =
      inSecretFile ||
      source.isSecret(document, site.scalar, after.text, change.expected?.text ?? '') ||
      bringsSecret(node, site, after);
    try {
      if (this.claimed.has(site.scalar))
        throw new Refusal('invalid-change', `Two changes set ${path} in ${file}. Keep one.`, { path });
      this.claimed.add(site.scalar);
      this.policy.check({ file, ...inResource(node, site), value: after }, { path });
      checkStaysEncrypted(before, after, { path });
      checkExpected(before, change.expected, secret, { path });
    } catch (error) {
      // Finding the line costs a pass over the file, which an accepted change need not pay for.
      throw error instanceof Refusal ? error.at(source.placeAt(site.entryStart)) : error;
    }
    if (holds(site.scalar, after)) return undefined;

    const documents = this.assignments.get(source) ?? new Map<YamlDocument, Assignment[]>();
    this.assignments.set(source, documents);
    append(documents, document, { site, value: after });
    const warning = typeChange(node, site, after, () => ({ ...source.placeAt(site.entryStart), path }));
    return { file, resource: id && describeResource(id), path, before, after, secret, warning };
  }

  /** The edited files, each proved by parsing it again. Throws `Refusal`. */
  async files(): Promise<FileChange[]> {
    const files: FileChange[] = [];
    for (const [source, documents] of this.assignments) {
      const splices: Splice[] = [];
      for (const [document, assignments] of documents) {
        const own = rewriteDocument(source, document, assignments);
        for (const check of [checkUnions, checkTypes])
          check(document.root, own.root, () => source.placeAt(own.splices[0]?.start ?? document.start));
        if (this.policy.hasDenials) await this.checkReach(source, document, own);
        splices.push(...own.splices);
      }
      files.push({ path: source.file, before: source.text, after: applySplices(source.text, splices), splices });
    }
    return files;
  }

  /** All edits to a document are judged together, since a patch's target and its content only act together. */
  private async checkReach(
    source: SourceFile,
    { root: before, start }: YamlDocument,
    { root, splices }: Rewrite,
  ): Promise<void> {
    if (!before) return;
    const { file } = source;
    const targets = (await usesOf(this.tree, file)).flatMap((use) => (use.as === 'patch' ? [use.target] : []));
    for (const reach of reachOfEdit(file, before, root, targets))
      this.policy.checkReach(file, reach, source.placeAt(splices[0]?.start ?? start));
  }
}

/** Whether the new value is a patch with a Secret's values, which the old one need not have been. */
function bringsSecret(root: YamlNode, { pointer }: Field, { text }: Literal): boolean {
  if (pointer.at(-1) !== 'patch') return false;
  const entry = pointer
    .slice(0, -1)
    .reduce<YamlNode | undefined>(
      (at, step) => (typeof step === 'number' ? itemsOf(at)[step] : valueAt(at, step)),
      root,
    );
  return patchesSecret(valueAt(entry, 'target'), text);
}
