import type { Graph } from '../../graph/graph.js';
import { listSome } from '../../text/phrases.js';
import { Refusal } from '../refusal.js';
import type { Workspace } from '../workspace.js';
import { deciders } from './in-place.js';
import { imageEntries, isImage, settingParts } from './images.js';
import { completing, overrides } from './overrides.js';
import type { Revision } from './candidate.js';
import { otherTargets } from './sharing.js';
import type { Stack } from './overlay.js';
import type { Proved, Trial } from './prover.js';

export interface DecisionOptions {
  readonly workspace: Workspace;
  readonly createPatch: boolean;
  readonly graph: () => Promise<Graph>;
}

/** The edit that reaches a trial's goal: in the layer that decides it or, failing that, as an override. */
export async function decide(trial: Trial, stack: Stack, options: DecisionOptions): Promise<Proved | Refusal> {
  let inPlace = await editDecidingLayer(trial, stack, options);
  if (inPlace instanceof Refusal && inPlace.finding.code === 'no-effect' && isImage(trial.goal))
    inPlace = (await editSplitImage(trial, stack, options)) ?? inPlace;
  if (!(inPlace instanceof Refusal)) return inPlace;
  const { code, file, line } = inPlace.finding;
  if (!options.createPatch) {
    return new Refusal(code, `${inPlace.message} Set create-patch to add an override to the overlay.`, { file, line });
  }
  const message = `No override in ${trial.overlay} changes just ${trial.subject}. A replacement or a transformer may set it last.`;
  const fallback = code === 'inherited' ? new Refusal('no-effect', message, { file: stack.layers[0]!.file }) : inPlace;
  return (await addOverride(trial, stack, options)) ?? fallback;
}

async function editDecidingLayer(trial: Trial, stack: Stack, options: DecisionOptions): Promise<Proved | Refusal> {
  const found = await trial.first(deciders(stack, trial.goal), true);
  if (!found) {
    const message = `No layer of ${trial.overlay} has a field that decides ${trial.subject}. A chart, a replacement or a transformer may set it.`;
    return new Refusal('no-effect', message, { file: stack.layers[0]!.file });
  }
  if ('refusal' in found && !found.decides) return found.refusal;
  return (await barrier(trial, found.revision, options)) ?? ('refusal' in found ? found.refusal : found);
}

/**
 * An image whose parts come from several layers. An entry of `images` finds it by the name that the layers below give
 * it, so all changed parts go into one entry, unless a shared layer supplies one of them.
 */
async function editSplitImage(
  trial: Trial,
  stack: Stack,
  options: DecisionOptions,
): Promise<Proved | Refusal | undefined> {
  const own: Revision[] = [];
  for (const { kustomization } of stack.layers) {
    for (const entry of imageEntries(kustomization, trial.goal)) {
      const present = settingParts(kustomization, entry, trial.goal);
      const refusal = await barrier(trial, present, options);
      if (!refusal) own.push(completing(kustomization, entry, trial.goal));
      else if (await trial.run(present)) return refusal;
    }
  }
  const made = await trial.first(own, false);
  return made && 'texts' in made ? made : undefined;
}

/** Undefined when no override changes the field at all. */
async function addOverride(
  trial: Trial,
  stack: Stack,
  options: DecisionOptions,
): Promise<Proved | Refusal | undefined> {
  const possible = overrides(stack, trial.goal);
  const barriers = await Promise.all(possible.map((revision) => barrier(trial, revision, options)));
  const open = possible.filter((_, at) => !barriers[at]);
  if (open.length === 0) return barriers.at(-1);
  const made = await trial.first(open, false);
  return !made || 'texts' in made ? made : made.decides ? made.refusal : undefined;
}

/** Why a file is not this overlay's to edit, if it is not. */
async function barrier(
  { overlay, subject }: Trial,
  { file, line }: Revision,
  { workspace, graph }: DecisionOptions,
): Promise<Refusal | undefined> {
  const others = otherTargets(await graph(), overlay, file);
  if (!workspace.includes(file)) {
    const shared = others.length > 0 ? `, and which other targets share: ${listSome(others, 20)}` : '';
    const message = `${subject} comes from ${file}, which is outside the working directory or paths${shared}.`;
    return new Refusal('inherited', message, { file, line });
  }
  if (others.length === 0) return undefined;
  const message = `${subject} comes from ${workspace.relative(file)}, which other targets share: ${listSome(others, 20)}. To change it for all, name that file in file instead of overlay.`;
  return new Refusal('inherited', message, { file, line });
}
