import type { ListRules } from '../kubernetes/lists/rules.js';
import type { Finding } from '../report/finding.js';
import type { FieldPath } from '../yaml/field-path.js';
import { Catalog, withRealFile } from './catalog.js';
import { type FieldChange, readBatch, readChange } from './change.js';
import type { EditCode } from './codes.js';
import { DirectEdits } from './direct-edits.js';
import type { OverlayEditor } from './overlay/editor.js';
import type { EditPolicy } from './policy.js';
import type { FieldEdit, FileChange, Proposal } from './proposal.js';
import { asRefusal, Refusal } from './refusal.js';
import type { Workspace } from './workspace.js';

export interface PlanOptions {
  readonly workspace: Workspace;
  readonly policy: EditPolicy;
  /** The configured keys, by which `insert` knows an element that exists. */
  readonly lists?: ListRules;
  readonly needsReason: boolean;
  /** Whether a Helm value that a file only inherits may be added to it. */
  readonly createPatch?: boolean;
  /** Lends an editor that starts from the files edited so far. Called only for a batch that names an overlay or may override a Helm value. */
  readonly withOverlays: (
    edited: readonly FileChange[],
    use: (editor: OverlayEditor) => Promise<FileChange[]>,
  ) => Promise<FileChange[]>;
}

export type Plan = { readonly proposal: Proposal } | { readonly refusals: readonly Finding<EditCode>[] };

/** Turns the JSON of a batch into all of its edits, or into every reason why there are none. */
export async function planChanges(text: string, options: PlanOptions): Promise<Plan> {
  try {
    return await plan(text, options);
  } catch (error) {
    return { refusals: [asRefusal(error).finding] };
  }
}

async function plan(text: string, options: PlanOptions): Promise<Plan> {
  const { workspace, policy, needsReason, createPatch, withOverlays } = options;
  const batch = readBatch(text);
  const refusals: (Finding<EditCode> | undefined)[] = [];
  const attempt = async <Result>(index: number, work: () => Promise<Result>): Promise<Result | undefined> => {
    try {
      return await work();
    } catch (error) {
      const { finding } = asRefusal(error);
      refusals[index] =
        batch.length === 1 ? finding : { ...finding, message: `Change ${index + 1}: ${finding.message}` };
      return undefined;
    }
  };

  const changes: (FieldChange | undefined)[] = [];
  for (const [index, json] of batch.entries()) {
    changes[index] = await attempt(index, async () => {
      const change = readChange(json, workspace.directory);
      policy.checkOp(change.op);
      if (needsReason && !change.reason)
        throw new Refusal('invalid-change', 'A pull request needs a reason. Add one to the change.');
      if (change.file !== undefined) policy.checkFile(change.file);
      return withRealFile(change, workspace);
    });
  }

  const fields: (FieldEdit | FieldEdit[] | undefined)[] = [];
  const direct = new DirectEdits(policy, workspace.tree, options.lists);
  const queries = changes.flatMap((change) =>
    !change || change.overlay ? [] : addsDocument(change) ? { file: change.file } : change,
  );
  const catalog = await Catalog.of(workspace, queries);
  // Removals go first, so that a new key or element may take the place of one that goes, wherever that stands.
  for (const removes of [true, false]) {
    for (const [index, change] of changes.entries()) {
      if (!change || change.overlay || (change.op === 'remove') !== removes) continue;
      fields[index] = await attempt(index, async () =>
        addsDocument(change) || addsFirstKey(change, catalog)
          ? direct.addDocument(change.value, await catalog.sourceOf(change.file), keysOf(change.path))
          : direct.add(change, await catalog.subjectOf(change)),
      );
    }
  }

  // A values file may lack a field because it inherits it.
  const mayInherit = ({ kind, name }: FieldChange, index: number): boolean =>
    !!createPatch && !kind && !name && !!refusals[index]?.code.endsWith('-not-found');
  let files = await direct.files().catch((error: unknown) => {
    // What is left of a batch without its refused changes may have faults that the whole has not.
    if (!(error instanceof Refusal) || changes.every((own, at) => !refusals[at] || (own && mayInherit(own, at))))
      throw error;
    return [];
  });
  if (changes.some((change, index) => change && (change.overlay ?? mayInherit(change, index)))) {
    files = await withOverlays(files, async (editor) => {
      for (const [index, change] of changes.entries()) {
        const overlay = change?.overlay;
        if (overlay && change.op === 'set') fields[index] = await attempt(index, () => editor.add(change, overlay));
        else if (overlay && change.op !== 'set')
          fields[index] = await attempt(index, () => editor.reshape(change, overlay));
        else if (change?.op === 'set' && mayInherit(change, index) && (await editor.inherits(change))) {
          refusals[index] = undefined;
          fields[index] = await attempt(index, () => editor.override(change));
        }
      }
      return editor.files();
    });
  }

  if (refusals.some(Boolean)) return { refusals: refusals.flatMap((finding) => finding ?? []) };
  const reasons = [...new Set(changes.flatMap((change) => change?.reason ?? []))];
  return { proposal: { files, fields: fields.flatMap((field) => field ?? []), reasons } };
}

type AddToFile = FieldChange & { op: 'add'; file: string };

function addsFirstKey(change: FieldChange, catalog: Catalog): change is AddToFile {
  return change.op === 'add' && keysOf(change.path).length === change.path.length && catalog.isEmptyFile(change);
}

function keysOf(path: FieldPath): string[] {
  return path.flatMap((segment) => (segment.type === 'key' ? segment.key : []));
}

function addsDocument(change: FieldChange): change is AddToFile {
  return change.op === 'add' && change.path.length === 0 && change.file !== undefined;
}
