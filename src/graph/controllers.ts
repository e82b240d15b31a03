import { Deployer, isDeployablePath } from '../deployment/deployer.js';
import type { GraphBuilder } from '../deployment/graph-builder.js';
import type { ControllerObject, Deployment, Unit } from '../deployment/model.js';
import { Origin } from '../deployment/origin.js';
import { ReaderIndex } from '../deployment/readers.js';
import type { Environments } from '../environments/environments.js';
import { compareText } from '../text/order.js';
import { type ManifestFile, readManifests } from '../tools/controllers/objects.js';
import { withPatches } from '../tools/controllers/patched.js';
import { linkUnparsable } from '../tools/controllers/unparsable.js';
import { CONTROLLERS } from '../tools/index.js';
import { nameOf, parentOf } from '../tree/paths.js';

export interface Controllers {
  readonly objects: ControllerObject[];
  /** By the unit of the directory that they deploy. */
  readonly deployments: ReadonlyMap<Unit, readonly Deployment[]>;
}

/** Any manifest may hold an object, so all are read, unless `among` lists the only files that can. */
export function loadManifests(
  { tree, sources }: GraphBuilder,
  among?: readonly string[],
): Promise<Map<string, ManifestFile>> {
  const paths = among
    ? [...new Set([...among, ...sources.specialPaths])].filter((path) => tree.kind(path))
    : tree.paths;
  return sources.load(paths.filter(isDeployablePath), readManifests, true);
}

/** Adds what Flux and Argo CD objects deploy. Kustomizations and charts must be in the builder already. */
export async function linkControllers(
  builder: GraphBuilder,
  files: ReadonlyMap<string, ManifestFile>,
  repositories: readonly string[],
  branches: readonly string[],
  isListed: boolean,
  environments: Environments,
): Promise<Controllers> {
  const deployer = new Deployer(builder);
  const kept = [...files].filter(([path]) => !builder.isIgnored(path)).sort(([a], [b]) => compareText(a, b));
  const objects: ControllerObject[] = [];
  for (const [file, { objects: own, unparsable }] of kept) {
    for (const object of own) objects.push({ ...object, file });
    for (const document of unparsable) linkUnparsable(deployer, file, document);
  }

  const origin = new Origin(
    [...repositories, ...ownAddresses(objects, repositories)],
    branches,
    objects.flatMap(addressesOf),
    isListed,
  );
  const patches = kept.flatMap(([file, manifests]) => manifests.patches.map((patch) => ({ ...patch, file })));
  const effective = withPatches(deployer, objects, patches);
  const context = { deployer, origin, environments, written: objects };
  for (const controller of CONTROLLERS) {
    const own = effective.filter(({ group }) => controller.owns(group));
    if (own.length > 0) await controller.link(own, context);
  }
  attachHeld(deployer);
  for (const controller of CONTROLLERS) await controller.linkNamedInputs?.(context);
  // Only now, since a deployment is defined by its object's file but does not hold it.
  for (const { unit, file } of [...deployer.deployments.values()].flat()) {
    unit.files.push(file);
  }
  return { objects, deployments: deployer.deployments };
}

function addressesOf(object: ControllerObject): string[] {
  return CONTROLLERS.find((controller) => controller.owns(object.group))?.addressesOf(object) ?? [];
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
  const { builder, held } = deployer;
  if (held.length === 0) return;
  const readers = new ReaderIndex([...builder.units]);
  const isHeld = new Set(held);
  const isOnlyReader = (file: string): boolean =>
    builder.exists(file) && readers.of(file, false).every((reader) => isHeld.has(reader));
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
