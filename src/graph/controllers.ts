import type { GraphBuilder } from '../deployment/graph-builder.js';
import type { ControllerObject, Deployment, Unit } from '../deployment/model.js';
import { ReaderIndex } from '../deployment/readers.js';
import type { Environments } from '../environments/environments.js';
import { append } from '../text/multimap.js';
import { ApplicationSet, readData } from '../tools/argocd/application-set.js';
import { ArgoLinks } from '../tools/argocd/applications.js';
import { Jsonnet } from '../tools/argocd/jsonnet.js';
import { sourcesOf } from '../tools/controllers/argo-sources.js';
import { Deployer, isManifestPath } from '../deployment/deployer.js';
import { type ManifestFile, readManifests } from '../tools/controllers/objects.js';
import { Origin } from '../deployment/origin.js';
import { withPatches } from '../tools/controllers/patched.js';
import { linkUnparsable } from '../tools/controllers/unparsable.js';
import { linkFlux } from '../tools/flux/link.js';
import { linkNamedInputs } from '../tools/flux/named-inputs.js';
import { isPathless, rootDeployers } from '../tools/flux/pathless.js';
import { nameOf, parentOf } from '../tree/paths.js';
import { at, textAt } from '../yaml/data-access.js';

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
  return sources.load(paths.filter(isManifestPath), readManifests, true);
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
  const paths = [...files.keys()].filter((path) => !builder.isIgnored(path)).sort();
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
  await linkFlux(deployer, flux, await rootDeployers(builder, flux, objects), origin);
  attachHeld(deployer);
  await linkNamedInputs(builder, deployer.objects, environments);
  // Only now, since a deployment is defined by its object's file but does not hold it.
  for (const { unit, file } of [...deployer.deployments.values()].flat()) {
    unit.files.push(file);
  }
  return { objects, deployments: deployer.deployments };
}

async function linkArgo(deployer: Deployer, objects: readonly ControllerObject[], origin: Origin): Promise<void> {
  if (objects.length === 0) return;
  const { builder } = deployer;
  const overrides = new Map<string, { file: string; source: unknown }[]>();
  const overriding = builder.tree.paths.filter((path) => nameOf(path).startsWith('.argocd-source'));
  for (const [file, source] of await builder.sources.load(overriding, readData))
    append(overrides, parentOf(file), { file, source });
  const links = new ArgoLinks(deployer, origin, await Jsonnet.load(builder), overrides);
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
