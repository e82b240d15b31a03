import { describeResource } from '../../kubernetes/resource-id.js';
import { nearest } from '../../text/nearest.js';
import { quote } from '../../text/phrases.js';
import { readLayers } from '../../tools/kustomize/layers.js';
import { KUSTOMIZATION_NAMES } from '../../tools/kustomize/link.js';
import { editedTree } from '../../tree/edited-tree.js';
import { pathsUnder } from '../../tree/file-tree.js';
import { nameOf, parentOf } from '../../tree/paths.js';
import { followSymlinks } from '../../tree/symlinks.js';
import { formatFieldPath } from '../../yaml/field-path.js';
import type { FieldChange } from '../change.js';
import { checkStaysEncrypted } from '../encrypted.js';
import { checkExpected } from '../expectation.js';
import type { EditPolicy } from '../policy.js';
import type { FieldEdit, FileChange } from '../proposal.js';
import { Refusal } from '../refusal.js';
import type { Subject } from '../source.js';
import { type Build, Builds, type Texts } from './builds.js';
import { decide, type DecisionOptions } from './choose-edit.js';
import { type Goal, goalOf } from './rendered-change.js';
import { effectOf, identityOf, isWanted } from './effect.js';
import { Stack } from './overlay.js';
import { Trial } from './prover.js';

export interface OverlayOptions extends DecisionOptions {
  readonly policy: EditPolicy;
  /** Text files that are already edited. */
  readonly edited: readonly FileChange[];
  readonly build: Build;
}

const UNEDITED: Texts = new Map();

/** Changes what overlays render, one change after another, each proved by a build before and after. It writes nothing. */
export class OverlayEditor {
  private readonly builds: Builds;
  private readonly changed: Map<string, FileChange>;
  private readonly claimed = new Set<string>();
  private texts: Texts;

  constructor(private readonly options: OverlayOptions) {
    const { workspace, build, edited } = options;
    this.builds = new Builds(workspace.tree, build);
    this.changed = new Map(edited.map((file) => [file.path, file]));
    this.texts = edited.length === 0 ? UNEDITED : new Map(edited.map(({ path, after }) => [path, String(after)]));
  }

  /** All edited files, those that it started from too. */
  files(): FileChange[] {
    return [...this.changed.values()];
  }

  /** Undefined when the field already has the value. Throws `Refusal`. */
  async add(change: FieldChange): Promise<FieldEdit | undefined> {
    const { workspace, policy } = this.options;
    const overlay = workspace.confine(change.overlay!, (await followSymlinks(workspace.tree, change.overlay!)).path);
    const stack = await this.open(overlay);
    const rendered = await this.builds.of(overlay, this.texts, change.kind === 'Secret');
    if (rendered instanceof Refusal) throw rendered;
    const goal = goalOf(change, rendered, stack);
    const { id, field, current, secret } = goal;
    const path = formatFieldPath(field.path);
    await this.claim(overlay, rendered, goal);
    const place = { file: stack.layers[0]!.file, path };
    checkStaysEncrypted(current, goal.wanted, place);
    checkExpected(current, goal.expected, secret, place);
    if (isWanted(current, goal)) return undefined;

    const proved = await decide(new Trial(this.builds, overlay, this.texts, rendered, goal), stack, this.options);
    if (proved instanceof Refusal) throw proved.at({ path });
    const { revision, texts, value } = proved;
    const { file, line } = revision;
    policy.check({ file, kind: id.kind, path: field.fullPath, value }, { file, line, path });
    const earlier = this.changed.get(file);
    const before = earlier?.before ?? String(await workspace.tree.read(file));
    this.changed.set(file, {
      path: file,
      before,
      after: texts.get(file),
      secret: earlier?.secret || (secret && !revision.evident),
    });
    this.texts = texts;
    return {
      file,
      resource: describeResource({ ...id, name: change.name }),
      path,
      before: current,
      after: value,
      secret,
    };
  }

  private async open(overlay: string): Promise<Stack> {
    const { workspace } = this.options;
    const tree = editedTree(workspace.tree, this.texts);
    const { layers } = await readLayers(tree, overlay);
    if (layers.length > 0) return Stack.open(tree, layers);
    const all = pathsUnder(tree, workspace.directory).filter((path) => KUSTOMIZATION_NAMES.includes(nameOf(path)));
    const near = nearest(overlay, all.map(parentOf), 5).map((path) => workspace.relative(path));
    const message = `The overlay ${quote(workspace.relative(overlay))} has no kustomization.yaml. The nearest: ${near.join(', ') || 'none'}.`;
    throw new Refusal('resource-not-found', message);
  }

  /** Throws `Refusal` if another change of the batch sets the same rendered field, by whatever route. */
  private async claim(overlay: string, rendered: readonly Subject[], goal: Goal): Promise<void> {
    const key = JSON.stringify([overlay, identityOf(goal.resource.node), goal.field.pointer]);
    const original = await this.builds.of(overlay, UNEDITED, goal.secret);
    const path = formatFieldPath(goal.field.path);
    if (this.claimed.has(key) || (!(original instanceof Refusal) && effectOf(original, rendered, goal).touched)) {
      throw new Refusal(
        'invalid-change',
        `Two changes set ${path} of ${describeResource(goal.id)} in ${overlay}. Keep one.`,
        { path },
      );
    }
    this.claimed.add(key);
  }
}
