import type { Draft } from '../draft.js';
import type { Environments } from '../environments.js';
import type { ControllerObject, Deployment, Unit } from '../model.js';
import { append, nameOf, parentOf } from '../paths.js';
import { ReaderIndex } from '../readers.js';
import { ApplicationSet, readData } from './application-set.js';
import { ArgoLinks, sourcesOf } from './argo.js';
import { at, textAt } from './data.js';
import { Deployer, isManifestPath } from './deployer.js';
import { linkFlux } from './flux.js';
import { Jsonnet } from './jsonnet.js';
import { linkNamedInputs } from './named-inputs.js';
import { type ManifestFile, readManifests } from './objects.js';
import { Origin } from './origin.js';
import { withPatches } from './patched.js';
import { isPathless, rootDeployers } from './pathless.js';
import { linkUnparsable } from './unparsable.js';

export interface Controllers {
  readonly objects: ControllerObject[];
  /** By the unit of the directory that they deploy. */
  readonly deployments: ReadonlyMap<Unit, readonly Deployment[]>;
}

/** Any manifest may hold an object, so all are read, unless `among` lists the only files that can. */
export function loadManifests({ tree, sources }: Draft, among?: readonly string[]): Promise<Map<string, ManifestFile>> {
  const paths = among
    ? [...new Set([...among, ...sources.specialPaths])].filter((path) => tree.kind(path))
    : tree.paths;
  return sources.load(paths.filter(isManifestPath), readManifests, true);
}

/** Adds what Flux and Argo CD objects deploy. Kustomizations and charts must be in the draft already. */
export async function linkControllers(
  draft: Draft,
  files: ReadonlyMap<string, ManifestFile>,
  repositories: readonly string[],
  branches: readonly string[],
  isListed: boolean,
  environments: Environments,
): Promise<Controllers> {
  const deployer = new Deployer(draft);
  const paths = [...files.keys()].filter((path) => !draft.isIgnored(path)).sort();
  const objects: ControllerObject[] = [];
  for (const file of paths) {
    const { objects: own, unparsable } = files.get(file)!;
    for (const object of own) objects.push({ ...object, file });
    for (const document of unparsable) linkUnparsable(deployer, file, document);
  }

  const origin = new Origin(
    [...repositories, ...ownAddresses(objects, repositories)],
    branches,
    objects.flatMap(addressesOf),
    isListed,
  );
  const patches = paths.flatMap((file) => files.get(file)!.patches.map((patch) => ({ ...patch, file })));
  const effective = withPatches(deployer, objects, patches);
  const flux = effective.filter(({ group }) => group !== 'argoproj.io');
  await linkFlux(
    deployer,
    flux,
    flux.filter((object) => !isPathless(object)),
    origin,
  );
  await linkArgo(
    deployer,
    effective.filter(({ group }) => group === 'argoproj.io'),
    origin,
  );
  await linkFlux(deployer, flux, await rootDeployers(draft, flux, objects), origin);
  attachHeld(deployer);
  await linkNamedInputs(draft, deployer.objects, environments);
  // Only now, since a deployment is defined by its object's file but does not hold it.
  for (const { unit, file } of [...deployer.deployments.values()].flat()) {
    unit.files.push(file);
  }
  return { objects, deployments: deployer.deployments };
}

async function linkArgo(deployer: Deployer, objects: readonly ControllerObject[], origin: Origin): Promise<void> {
  if (objects.length === 0) return;
  const { draft } = deployer;
  const overrides = new Map<string, { file: string; source: unknown }[]>();
  const overriding = draft.tree.paths.filter((path) => nameOf(path).startsWith('.argocd-source'));
  for (const [file, source] of await draft.sources.load(overriding, readData))
    append(overrides, parentOf(file), { file, source });
  const links = new ArgoLinks(deployer, origin, await Jsonnet.load(draft), overrides);
  for (const object of objects) {
    const { kind, spec, name, annotations } = object;
    if (kind === 'Application') links.link({ object, spec, name, annotations, fill: (text) => text, inputs: [] });
    if (kind !== 'ApplicationSet') continue;
    for (const application of await new ApplicationSet(deployer, origin, object).applications())
      links.link(application);
  }
}

function addressesOf({ kind, spec }: ControllerObject): string[] {
  if (kind === 'GitRepository') return [textAt(spec, 'url') ?? []].flat();
  if (kind === 'FluxInstance') return [textAt(spec, 'sync', 'url') ?? []].flat();
  return sourcesOf(at(spec, 'template', 'spec') ?? spec).flatMap((source) => textAt(source, 'repoURL') ?? []);
}

/** `flux bootstrap` writes the address of the repository that it writes to, whatever a mirror or fork is called. */
function ownAddresses(objects: readonly ControllerObject[], known: readonly string[]): string[] {
  const isBootstrap = ({ file, name }: ControllerObject): boolean =>
    nameOf(file) === 'gotk-sync.yaml' || (known.length === 0 && name === 'flux-system');
  return objects.filter(isBootstrap).flatMap(addressesOf);
}

/**
 * Gives what an object reads to the units that read the object's file. Where there are none, someone applies the file
 * by hand, and its directory becomes a target if a change to another file would otherwise select nothing.
 */
function attachHeld(deployer: Deployer): void {
  const { draft, held } = deployer;
  if (held.length === 0) return;
  const readers = new ReaderIndex([...draft.units]);
  const isHeld = new Set(held);
  const isOnlyReader = (file: string): boolean =>
    draft.exists(file) && readers.of(file, false).every((reader) => isHeld.has(reader));
  for (const unit of held) {
    const holders = readers.of(unit.file, false).filter((reader) => reader !== unit);
    for (const holder of holders) holder.uses.push(unit);
    if (holders.length > 0 || !unit.files.some(isOnlyReader)) continue;
    const directory = deployer.plainUnit(parentOf(unit.file));
    directory.standalone = true;
    directory.files.push(unit.file);
    directory.uses.push(unit);
  }
}
