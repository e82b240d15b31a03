import { describeResource } from '../../kubernetes/resource-id.js';
import { nearest } from '../../text/nearest.js';
import { quote } from '../../text/phrases.js';
import { isKustomizationFile } from '../../tools/kustomize/kustomization.js';
import { EditedTree } from '../../tree/edited-tree.js';
import { pathsUnder } from '../../tree/file-tree.js';
import { parentOf } from '../../tree/paths.js';
import { followSymlinks } from '../../tree/symlinks.js';
import { formatFieldPath } from '../../yaml/field-path.js';
import type { FieldChange } from '../change.js';
import { checkStaysEncrypted } from '../encrypted.js';
import { checkExpected } from '../expectation.js';
import type { EditPolicy } from '../policy.js';
import type { FieldEdit, FileChange } from '../proposal.js';
import { Refusal } from '../refusal.js';
import type { Subject } from '../source.js';
import { type Build, buildRefusal, Builds } from './builds.js';
import { type ChoiceOptions, chooseEdit } from './choose-edit.js';
import { effectOf, identityOf, isWanted, onlyChanging } from './effect.js';
import { Overlay } from './overlay.js';
import { Prover } from './prover.js';
import { pickResource, type RenderedChange, resolveChange } from './rendered-change.js';

export interface OverlayOptions extends ChoiceOptions {
  readonly policy: EditPolicy;
  /** Text files that are already edited. */
  readonly edited: readonly FileChange[];
  readonly build: Build;
}

/** Changes what overlays render, one change after another, each proved by a build before and after. It writes nothing. */
export class OverlayEditor {
  private readonly builds: Builds;
  private readonly changed: Map<string, FileChange>;
  private readonly claimed = new Set<string>();
  private readonly original: EditedTree;
  private tree: EditedTree;

  constructor(private readonly options: OverlayOptions) {
    const { workspace, build, edited } = options;
    this.builds = new Builds(build);
    this.changed = new Map(edited.map((file) => [file.path, file]));
    this.original = new EditedTree(workspace.tree);
    const contents = new Map(edited.map(({ path, after }) => [path, Buffer.from(after ?? '')]));
    this.tree = edited.length === 0 ? this.original : new EditedTree(workspace.tree, contents);
  }

  /** All edited files, those that it started from too. */
  files(): FileChange[] {
    return [...this.changed.values()];
  }

  /** Undefined when the field already has the value. Throws `Refusal`. */
  async add(request: FieldChange, given: string): Promise<FieldEdit | undefined> {
    const { workspace, policy } = this.options;
    const directory = workspace.confine(given, (await followSymlinks(workspace.tree, given)).path);
    const overlay = await Overlay.open(this.tree, directory);
    if (!overlay) throw this.notFound(directory);
    const output = await this.builds.of(this.tree, directory);
    if ('failure' in output) throw buildRefusal(directory, output, request.kind === 'Secret');
    const change = resolveChange(request, pickResource(request, overlay.identify(output.documents), overlay), overlay);
    const { id, field, current, secret } = change;
    const path = formatFieldPath(field.path);
    if (!(await this.claim(directory, output.documents, change)))
      throw new Refusal('invalid-change', `Two changes set ${change.label} in ${directory}. Keep one.`, { path });
    const place = { file: overlay.own.file, path };
    checkStaysEncrypted(current, change.wanted, place);
    checkExpected(current, change.expected, secret, place);
    if (isWanted(current, change)) return undefined;

    const prover = new Prover(this.builds, this.tree, directory, onlyChanging(output.documents, change), secret);
    const choice = await chooseEdit({ ...this.options, overlay, change, prover });
    if (choice instanceof Refusal) throw choice.at({ path });
    const { candidate, tree, proof: value } = choice;
    const { file, line } = candidate;
    policy.check({ file, kind: id.kind, path: field.fullPath, value }, { file, line, path });
    const [before, after] = [String(await workspace.tree.read(file)), String(await tree.read(file))];
    const isHidden = this.changed.get(file)?.secret || (secret && !candidate.marksSecret);
    this.changed.set(file, { path: file, before, after, secret: isHidden });
    this.tree = tree;
    const resource = describeResource({ ...id, name: request.name });
    return { file, resource, path, before: current, after: value, secret };
  }

  private notFound(directory: string): Refusal {
    const { workspace } = this.options;
    const all = pathsUnder(this.tree, workspace.directory).filter(isKustomizationFile);
    const near = nearest(directory, all.map(parentOf), 5).map((path) => workspace.relative(path));
    const message = `The overlay ${quote(workspace.relative(directory))} has no kustomization.yaml. The nearest: ${near.join(', ') || 'none'}.`;
    return new Refusal('resource-not-found', message);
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
