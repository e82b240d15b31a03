import type { Graph } from '../../graph/graph.js';
import { listSome } from '../../text/phrases.js';
import { entriesProducing } from '../../tools/kustomize/images.js';
import type { Literal } from '../../yaml/literal.js';
import { Refusal } from '../refusal.js';
import type { Workspace } from '../workspace.js';
import type { Candidate } from './candidate.js';
import { completingEntry, updatingEntry } from './images.js';
import { inPlaceEdits } from './in-place.js';
import type { Overlay } from './overlay.js';
import { overrides } from './overrides.js';
import type { Proved, Prover } from './prover.js';
import type { RenderedChange } from './rendered-change.js';
import type { Reshaping } from './reshaping.js';
import { otherTargets } from './sharing.js';

export interface ChoiceOptions {
  readonly workspace: Workspace;
  readonly createPatch: boolean;
  readonly graph: () => Promise<Graph>;
}

interface Search extends ChoiceOptions {
  readonly overlay: Overlay;
  readonly change: RenderedChange;
  /** Its proof is the rendered value. */
  readonly prover: Prover<Literal>;
}

type Choice = Proved<Literal> | Refusal;

/** The edit that makes a change: in the layer that decides the field or, failing that, as an override. */
export async function chooseEdit(search: Search): Promise<Choice> {
  const {
    overlay: { own },
    change,
  } = search;
  let inPlace = await editDecidingLayer(search);
  if (inPlace instanceof Refusal && inPlace.finding.code === 'no-effect')
    inPlace = (await editSplitImage(search)) ?? inPlace;
  if (!(inPlace instanceof Refusal)) return inPlace;
  const { code, file, line } = inPlace.finding;
  if (!search.createPatch)
    return new Refusal(code, `${inPlace.message} Set create-patch to add an override to the overlay.`, { file, line });
  const message = `No override in ${own.directory} changes just ${change.label}. A replacement or a transformer may set it last.`;
  const fallback = code === 'inherited' ? new Refusal('no-effect', message, { file: own.file }) : inPlace;
  return (await addOverride(search)) ?? fallback;
}

/** The edit that makes an add, an insert or a remove: in a file of the overlay's own or, failing that, as an override. */
export async function chooseReshaping(
  search: ChoiceOptions & { readonly overlay: Overlay; readonly change: Reshaping; readonly prover: Prover<true> },
): Promise<Proved<true> | Refusal> {
  const { overlay, change, prover, createPatch } = search;
  const candidates = [...change.inPlace(), ...(createPatch ? change.overrides() : [])];
  const refusals = await Promise.all(candidates.map((candidate) => inheritedRefusal(search, candidate)));
  const made = await prover.first(candidates.filter((_, at) => !refusals[at]));
  if (made && 'proof' in made) return made;
  const { directory, file } = overlay.own;
  const none = new Refusal('no-effect', `No edit in ${directory} changes just ${change.label}.`, { file });
  const inherited = refusals.find(Boolean);
  if (createPatch) return made?.refusal ?? inherited ?? none;
  const { message, finding } = inherited ?? made?.refusal ?? none;
  const place = { file: finding.file, line: finding.line };
  return new Refusal(finding.code, `${message} Set create-patch to add an override to the overlay.`, place);
}

async function editDecidingLayer(search: Search): Promise<Choice> {
  const { overlay, change, prover } = search;
  const found = await prover.first(inPlaceEdits(overlay, change), true);
  if (!found) {
    const message = `No layer of ${overlay.own.directory} has a field that decides ${change.label}. A chart, a replacement or a transformer may set it.`;
    return new Refusal('no-effect', message, { file: overlay.own.file });
  }
  if ('refusal' in found && !found.decides) return found.refusal;
  return (await inheritedRefusal(search, found.candidate)) ?? ('refusal' in found ? found.refusal : found);
}

/**
 * For an image whose parts come from several layers. An entry of `images` finds it by the name that the layers below
 * give it, so all changed parts go into one entry, unless a shared layer supplies one of them.
 */
async function editSplitImage(search: Search): Promise<Choice | undefined> {
  const {
    overlay,
    change: { image },
    prover,
  } = search;
  if (!image) return undefined;
  const own: Candidate[] = [];
  for (const { kustomization } of overlay.layers) {
    for (const entry of entriesProducing(kustomization.node, image.before)) {
      const update = updatingEntry(kustomization, entry, image);
      const refusal = await inheritedRefusal(search, update);
      if (!refusal) own.push(completingEntry(kustomization, entry, image));
      else if (await prover.run(update)) return refusal;
    }
  }
  const made = await prover.first(own);
  return made && 'proof' in made ? made : undefined;
}

/** Undefined when no override changes the field at all. */
async function addOverride(search: Search): Promise<Choice | undefined> {
  const possible = overrides(search.overlay, search.change);
  const refusals = await Promise.all(possible.map((candidate) => inheritedRefusal(search, candidate)));
  const own = possible.filter((_, at) => !refusals[at]);
  if (own.length === 0) return refusals.at(-1);
  const made = await search.prover.first(own);
  return !made || 'proof' in made ? made : made.decides ? made.refusal : undefined;
}

/** Why a file is not this overlay's to edit, if it is not. */
async function inheritedRefusal(
  search: ChoiceOptions & { readonly overlay: Overlay; readonly change: { readonly label: string } },
  { file, line }: Candidate,
): Promise<Refusal | undefined> {
  const { overlay, change, workspace, graph } = search;
  const others = listSome(otherTargets(await graph(), overlay.own.directory, file), 20);
  if (others === '' && workspace.includes(file)) return undefined;
  const origin = workspace.includes(file)
    ? `${workspace.relative(file)}, which other targets share: ${others}. To change it for all, name that file in file instead of overlay`
    : `${file}, which is outside the working directory or paths${others && `, and which other targets share: ${others}`}`;
  return new Refusal('inherited', `${change.label} comes from ${origin}.`, { file, line });
}
