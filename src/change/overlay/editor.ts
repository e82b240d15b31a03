import { describeResource } from '../../kubernetes/resource-id.js';
import type { Finding } from '../../report/finding.js';
import { EditedTree } from '../../tree/edited-tree.js';
import type { FileTree } from '../../tree/file-tree.js';
import { steadyTree } from '../../tree/steady-tree.js';
import { followSymlinks } from '../../tree/symlinks.js';
import { formatFieldPath } from '../../yaml/field-path.js';
import { type Literal, NULL } from '../../yaml/literal.js';
import { textOf } from '../../yaml/node.js';
import type { SetChange, ShapeChange } from '../change.js';
import type { DeployedCode } from '../codes.js';
import { DirectEdits } from '../direct-edits.js';
import { ListKeys, listKeyedBy } from '../duplicates.js';
import { checkStaysEncrypted } from '../encrypted.js';
import { checkExpected } from '../expectation.js';
import { follow } from '../field.js';
import { checkRenames, checkScalar } from '../judge.js';
import { leavesOf } from '../leaves.js';
import type { EditPolicy } from '../policy.js';
import type { FieldEdit, FileChange } from '../proposal.js';
import { asRefusal, type Place, Refusal } from '../refusal.js';
import { SourceFile, type Subject } from '../source.js';
import { checkTypes, typeChange } from '../types.js';
import { checkUnions } from '../unions.js';
import { type Build, Builds } from './builds.js';
import { type ChoiceOptions, chooseEdit, chooseReshaping } from './choose-edit.js';
import { holdsCopy } from './copies.js';
import { checkDeployed } from './deployed-check.js';
import { effectOf, identityOf, isWanted, onlyChanging } from './effect.js';
import { inheritedValues } from './helm-values.js';
import { locate } from './locate.js';
import type { Overlay } from './overlay.js';
import { Prover } from './prover.js';
import type { RenderedChange } from './rendered-change.js';
import { Reshaping } from './reshaping.js';
import { checkNotShadowing } from './shadowing.js';
import { overrideValue } from './values-override.js';

export interface OverlayOptions extends ChoiceOptions {
  readonly policy: EditPolicy;
  /** Text files that are already edited. */
  readonly edited: readonly FileChange[];
  readonly build: Build;
  readonly warn: (findings: readonly Finding<DeployedCode>[]) => void;
}

/** Finds a resource, whatever fields it has. */
const ANY_FIELD = { op: 'set', path: [{ type: 'key', key: 'kind' }], value: NULL, expected: undefined } as const;

/** Changes what overlays render, one change after another, each proved by a build before and after. It writes nothing. */
export class OverlayEditor {
  private readonly builds: Builds;
  private readonly changed: Map<string, FileChange>;
  private readonly claimed = new Set<string>();
  private readonly original: EditedTree;
  private readonly disk: FileTree;
  private tree: EditedTree;

  constructor(private readonly options: OverlayOptions) {
    const { workspace, build, edited } = options;
    this.builds = new Builds(build);
    this.changed = new Map(edited.map((file) => [file.path, file]));
    this.disk = steadyTree(workspace.tree);
    this.original = new EditedTree(this.disk);
    const contents = new Map(edited.map(({ path, after }) => [path, Buffer.from(after ?? '')]));
    this.tree = edited.length === 0 ? this.original : new EditedTree(this.disk, contents);
  }

  /** All edited files, those that it started from too. */
  files(): FileChange[] {
    return [...this.changed.values()];
  }

  /** Undefined when the field already has the value. Throws `Refusal`. */
  async add(request: SetChange, given: string): Promise<FieldEdit | undefined> {
    const { workspace, policy } = this.options;
    const directory = workspace.confine(given, (await followSymlinks(workspace.tree, given)).path);
    const { overlay, output, change } = await locate(request, directory, {
      ...this.options,
      builds: this.builds,
      tree: this.tree,
    });
    const { id, field, current, secret } = change;
    const path = formatFieldPath(field.path);
    if (!(await this.claim(directory, output.documents, change)))
      throw new Refusal('invalid-change', `Two changes set ${change.label} in ${directory}. Keep one.`, { path });
    const place = { file: overlay.own.file, path };
    checkStaysEncrypted(current, change.wanted, place);
    checkExpected(current, change.expected, secret, place);
    if (isWanted(current, change)) {
      await this.check(overlay, change, this.tree, current);
      return undefined;
    }

    const prover = new Prover(this.builds, this.tree, directory, onlyChanging(output.documents, change), secret);
    const choice = await chooseEdit({ ...this.options, overlay, change, prover });
    if (choice instanceof Refusal) throw choice.at({ path });
    const { candidate, tree, proof: value } = choice;
    const { file, line } = candidate;
    checkScalar(policy, { file, root: change.resource.node }, field, value, { file, line, path });
    const built = await this.builds.of(tree, directory);
    const edited =
      'documents' in built
        ? built.documents.find(({ node }) => identityOf(node) === identityOf(change.resource.node))
        : undefined;
    if (edited) this.checkRenaming(change, edited, { file, line, path });
    for (const check of [checkUnions, checkTypes])
      check(change.resource.node, edited?.node, () => ({ file, line, path }));
    await this.check(overlay, change, tree, value);
    await this.keep(tree, file, secret && !candidate.marksSecret);
    const resource = describeResource({ ...id, name: request.name });
    const warning = typeChange(change.resource.node, field, value, () => ({ file, line, path }));
    return { file, resource, path, before: current, after: value, secret, warning };
  }

  /** An add, an insert or a remove. The build must show what a direct edit would make of the rendered resource. */
  async reshape(request: ShapeChange, given: string): Promise<FieldEdit[]> {
    const { workspace, policy, graph, warn } = this.options;
    const { builds, tree: before } = this;
    const directory = workspace.confine(given, (await followSymlinks(workspace.tree, given)).path);
    const {
      overlay,
      output,
      change: rendered,
    } = await locate({ ...request, ...ANY_FIELD }, directory, { workspace, graph, builds, tree: before });
    const { resource, id, names } = rendered;
    const path = formatFieldPath(request.path);
    let place: Place = { file: overlay.own.file, line: undefined, path };
    try {
      const change = new Reshaping(request, rendered, overlay, output, `${path} of ${describeResource(id)}`);
      const { root, way } = change.wanted;
      for (const check of [checkUnions, checkTypes]) check(resource.node, root, () => place);
      // A failed build may quote the new value, of which it is not yet known whether it is a secret.
      const prover = new Prover(builds, before, directory, (built, candidate) => change.judge(built, candidate), true);
      const choice = await chooseReshaping({ ...this.options, overlay, change, prover });
      const { file, line } = choice instanceof Refusal ? choice.finding : choice.candidate;
      place = { file, line, path };
      if (choice instanceof Refusal) throw choice;

      const { candidate, tree } = choice;
      const source = new SourceFile(candidate.file, resource.source.text);
      // Policy and masking see the rendered resource, as if it stood in the edited file.
      const direct = new DirectEdits(policy, this.disk);
      const edits = await direct.add(request, { ...resource, source });
      await direct.files();
      const leaves = leavesOf(way).filter(({ node }) => node.type === 'scalar');
      const secret = edits.some((edit) => edit.secret) || leaves.some(({ node }) => holdsCopy(output, node));
      const fields = leaves.map(({ node, fullPath }) => {
        const [old, next] = request.op === 'remove' ? [textOf(node)] : [undefined, textOf(node)];
        return { resource: resource.node, names, path: fullPath, before: old, after: next, secret };
      });
      place = { path };
      warn(await checkDeployed({ directory, before, after: tree, fields }, builds, await graph()));
      await this.keep(tree, candidate.file, secret);
      return edits.map((edit) => ({ ...edit, secret, resource: describeResource({ ...id, name: request.name }) }));
    } catch (error) {
      // A line of the rendered output means nothing to the user.
      throw asRefusal(error).at(place);
    }
  }

  /** Whether the change's file is a values file that inherits the field. */
  async inherits({ file, path }: SetChange): Promise<boolean> {
    return file !== undefined && (await inheritedValues(file, path, this.tree, await this.options.graph())).length > 0;
  }

  /** Overrides the Helm value that a change `inherits`. Throws `Refusal`. */
  async override({ file = '', ...change }: SetChange): Promise<FieldEdit | undefined> {
    const { policy, warn, graph } = this.options;
    const made = await overrideValue({ ...change, file }, { policy, warn, tree: this.tree, graph: await graph() });
    if (made) await this.keep(this.tree.with(file, made.text), file, made.field.secret);
    return made?.field;
  }

  /** Throws `Refusal` if the new value takes an element into or out of a rule of `deny`, or makes it a duplicate. */
  private checkRenaming(
    { resource, field, id }: RenderedChange,
    edited: Subject,
    place: Place & { file: string },
  ): void {
    const { policy } = this.options;
    const { file } = place;
    const list = listKeyedBy(field.parent, field.path);
    try {
      if (policy.hasDenials) checkRenames(policy, file, resource.node, edited.node);
      if (list) new ListKeys(list, { file, kind: id.kind }).checkEdited(follow(edited, list.path).position.node);
    } catch (error) {
      throw asRefusal(error).at(place);
    }
  }

  private async keep(tree: EditedTree, path: string, isSecret: boolean): Promise<void> {
    const known = this.changed.get(path);
    const before = known?.before ?? String(await this.disk.read(path));
    this.changed.set(path, { path, before, after: String(await tree.read(path)), secret: known?.secret || isSecret });
    this.tree = tree;
  }

  /** Throws `Refusal` if the new value hides a marked line, or reaches no deployment. */
  private async check(overlay: Overlay, change: RenderedChange, after: EditedTree, value: Literal): Promise<void> {
    const { resource, names, patchPath: path, current, secret } = change;
    const fields = [{ resource: resource.node, names, path, before: current.text, after: value.text, secret }];
    const made = { directory: overlay.own.directory, before: this.tree, after, fields };
    if (after !== this.tree) await checkNotShadowing(made, overlay, this.builds);
    this.options.warn(await checkDeployed(made, this.builds, await this.options.graph()));
  }

  /** False if another change of the batch sets the same rendered field, by whatever route. */
  private async claim(directory: string, rendered: readonly Subject[], change: RenderedChange): Promise<boolean> {
    const key = JSON.stringify([directory, identityOf(change.resource.node), change.field.pointer]);
    const original = await this.builds.of(this.original, directory);
    const isTaken =
      this.claimed.has(key) || ('documents' in original && effectOf(original.documents, rendered, change).touched);
    this.claimed.add(key);
    return !isTaken;
  }
}
