import type { Cluster } from '../deployment/cluster.js';
import { declaresObject, Deployer, isDeployablePath } from '../deployment/deployer.js';
import type { GraphBuilder } from '../deployment/graph-builder.js';
import type { ControllerObject, Deployment, Unit } from '../deployment/model.js';
import { Origin } from '../deployment/origin.js';
import { type ParseCache, ParsedFiles } from '../deployment/parsed-files.js';
import type { Sandbox } from '../deployment/sandbox.js';
import type { RenderContext } from '../deployment/source.js';
import type { Controller } from '../deployment/tool.js';
import type { Environments } from '../environments/environments.js';
import { compareText } from '../text/order.js';
import { type ManifestFile, readManifests } from '../tools/controllers/objects.js';
import { withPatches } from '../tools/controllers/patched.js';
import { linkUnparsable } from '../tools/controllers/unparsable.js';
import { CONTROLLERS } from '../tools/index.js';
import { childOf, nameOf } from '../tree/paths.js';
import { Clusters } from './discovery/clusters.js';
import { Definitions } from './discovery/definitions.js';
import { AS_WRITTEN, discover, type Discovery, type Selection } from './discovery/discover.js';
import { type Holder, Holdings } from './discovery/holdings.js';
import { type Output, Renders } from './discovery/renders.js';
import { attachHeld } from './held.js';
import { linkReleaseInputs } from './release-inputs.js';

export interface ControllerSettings {
  /** The repository's names and branches, and whether the configuration lists all of its names. */
  readonly repositories: readonly string[];
  readonly branches: readonly string[];
  readonly isListed: boolean;
  readonly environments: Environments;
  /** Without one, objects count as they are written. */
  readonly sandbox: Sandbox | undefined;
}

/** What Flux and Argo CD objects deploy. */
export interface Controllers {
  /** As they are written. */
  readonly objects: readonly ControllerObject[];
  /** By the unit of the directory that they deploy. */
  readonly deployments: ReadonlyMap<Unit, readonly Deployment[]>;
  /** The deployments of a remote chart or of another repository. */
  readonly remote: readonly Deployment[];
  /** The builds that nothing deploys, and that yield objects which deploy something. */
  readonly roots: ReadonlySet<Unit>;
  /** The ids of the roots and deployments that did not render, so that what they yield is not known. */
  readonly unrendered: ReadonlySet<string>;
  /** For a deployment that holds a release of a remote chart, the files that say where the chart is. */
  readonly chartSources: ReadonlyMap<Unit, readonly string[]>;
  readonly origin: Origin;
  /** For looking up objects while rendering, in a tree with the same edges. */
  clusters(context: RenderContext): Promise<Clusters>;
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

/** Gives a fork of `builder`, which must have the kustomizations and charts, with what the objects deploy. */
export async function linkControllers(
  builder: GraphBuilder,
  manifests: ReadonlyMap<string, ManifestFile>,
  { repositories, branches, isListed, environments, sandbox }: ControllerSettings,
): Promise<{ builder: GraphBuilder; controllers: Controllers }> {
  const { tree, sources } = builder;
  const files = new Map(
    [...manifests].filter(([path]) => !builder.isIgnored(path)).sort(([a], [b]) => compareText(a, b)),
  );
  const written = [...files].flatMap(([file, { objects }]) => objects.map((object) => ({ file, ...object })));
  const names = [...repositories, ...ownAddresses(written, repositories)];
  const origin = new Origin(names, branches, written.flatMap(addressesOf), isListed);
  const [holdings, definitions] = [new Holdings(tree), new Definitions(sources, written)];
  const renders = sandbox && new Renders({ tree, sandbox });
  const render = async ({ unit, source }: Holder): Promise<Output> => {
    sources.dependOn([...holdings.of(unit).files, ...unit.files]);
    return renders?.of(source) ?? { problem: 'Nothing is rendered' };
  };
  const declaring = new Map<string, boolean>();
  const link = async (selection: Selection): Promise<Deployer> => {
    const clusters = new Clusters(definitions, environments, holdings, selection.holders, render);
    const deployer = new Deployer(files.size > 0 ? builder.fork() : builder, declaring);
    await linkSelection(deployer, selection, { files, written, origin, clusters });
    // Linking cannot wait for a file, so it is done again where it took one for a manifest that is none.
    const read = await sources.load(deployer.assumed, declaresObject);
    for (const [file, declares] of read) declaring.set(file, declares);
    return [...read.values()].includes(false) ? link(selection) : deployer;
  };

  let found: Discovery = { deployer: await link(AS_WRITTEN), holders: [], parents: new Map() };
  const deploying = new Set([
    ...written.filter((object) => controllerOf(object)?.deploys(object.kind)).map(({ file }) => file),
    ...[...found.deployer.deployments.values()].flat().map(({ file }) => file),
  ]);
  if (sandbox && deploying.size > 0)
    found = await discover({
      builder,
      files,
      deploying,
      written: found.deployer,
      holdings,
      lookedUp: definitions.asked,
      render,
      link,
    });

  const { deployer, holders, parents } = found;
  const chartSources = await linkReleaseInputs(holders, written, definitions, holdings);
  for (const [{ unit }, problem] of parents) {
    const message = `${problem}, so the Flux and Argo CD objects that ${unit.path} holds count as they are written.`;
    if (problem) deployer.builder.note(unit, 'unresolved', { file: unit.file }, message);
  }
  attachHeld(deployer);
  // Only now, since a deployment is defined by its object's file but does not hold it.
  for (const { unit, object } of deployer.all) {
    unit.definedBy = new Set([object.file, ...(object.inputs ?? [])].filter((file) => !unit.files.includes(file)));
    unit.files.push(...unit.definedBy);
  }
  const controllers: Controllers = {
    ...{ objects: written, deployments: deployer.deployments, remote: deployer.remote, chartSources, origin },
    roots: new Set([...parents.keys()].flatMap(({ deployment, unit }) => (deployment ? [] : unit))),
    unrendered: new Set([...parents].flatMap(([{ id }, problem]) => (problem ? id : []))),
    async clusters(context) {
      const [parsed, own] = [await ParsedFiles.open(context.tree, new Map() as ParseCache), new Renders(context)];
      return new Clusters(new Definitions(parsed, written), environments, holdings, holders, ({ source }) =>
        own.of(source),
      );
    },
  };
  return { builder: deployer.builder, controllers };
}

interface Surroundings {
  readonly files: ReadonlyMap<string, ManifestFile>;
  readonly written: readonly ControllerObject[];
  readonly origin: Origin;
  readonly clusters: Clusters;
}

async function linkSelection(
  deployer: Deployer,
  { rendered, counts, lineageOf }: Selection,
  { files, written, origin, clusters }: Surroundings,
): Promise<void> {
  for (const [file, { unparsable }] of files)
    for (const document of counts(file) ? unparsable : []) linkUnparsable(deployer, file, document);
  const patches = [...files].flatMap(([file, each]) => each.patches.map((patch) => ({ ...patch, file })));
  const unrendered = withPatches(deployer, written, patches, counts).flatMap((object) => {
    const lineage = lineageOf(object);
    return lineage === false ? [] : lineage ? { lineage, ...object } : object;
  });
  const clusterOf = (object: ControllerObject): Cluster =>
    clusters.open({
      cluster: object.lineage?.cluster,
      places: [object.file, ...(object.inputs ?? []), childOf(object.lineage?.cluster ?? '.', '-')],
      manifests: rendered.get(object),
    });
  const objects = [...rendered.keys(), ...unrendered];
  for (const controller of CONTROLLERS) {
    const own = objects.filter(({ group }) => controller.owns(group));
    if (own.length > 0) await controller.link(own, { deployer, origin, written, clusterOf });
  }
}

function controllerOf({ group }: ControllerObject): Controller | undefined {
  return CONTROLLERS.find((controller) => controller.owns(group));
}

function addressesOf(object: ControllerObject): string[] {
  return controllerOf(object)?.addressesOf(object) ?? [];
}

/** `flux bootstrap` writes the address of the repository that it writes to, whatever a mirror or fork is called. */
function ownAddresses(objects: readonly ControllerObject[], known: readonly string[]): string[] {
  const isBootstrap = ({ file, name }: ControllerObject): boolean =>
    nameOf(file) === 'gotk-sync.yaml' || (known.length === 0 && name === 'flux-system');
  return objects.filter(isBootstrap).flatMap(addressesOf);
}
