// A controller acts on objects as a build leaves them, and those may deploy builds that yield more. So whatever may yield
// one is rendered, and the objects are linked again, until nothing changes.
import type { Deployer } from '../../deployment/deployer.js';
import type { GraphBuilder } from '../../deployment/graph-builder.js';
import type { ControllerObject, Deployment, Lineage } from '../../deployment/model.js';
import { type ManifestFile, readManifests } from '../../tools/controllers/objects.js';
import { type Holder, holderOf, type Holdings } from './holdings.js';
import type { Output } from './renders.js';
import { Roots } from './roots.js';
import { yieldedObjects } from './yielded.js';

/** Objects may yield each other under ever new names. */
const MOST_ROUNDS = 60;
const MOST_OBJECTS = 50_000;

/** The objects of one round. */
export interface Selection {
  /** Each with the manifests that it is part of. */
  readonly rendered: ReadonlyMap<ControllerObject, string>;
  /** Whether a file's objects count as they are written. */
  readonly counts: (file: string) => boolean;
  /** For a written object: its lineage where its file is a root, and false where a rendered one replaces it. */
  readonly lineageOf: (object: ControllerObject) => Lineage | undefined | false;
  /** Those of the round before, in which named objects are looked up. */
  readonly holders: readonly Holder[];
}

export const AS_WRITTEN: Selection = {
  rendered: new Map(),
  counts: () => true,
  lineageOf: () => undefined,
  holders: [],
};

export interface Discovery {
  readonly deployer: Deployer;
  readonly holders: readonly Holder[];
  /** Those that were rendered for the objects that they yield, and why not where that failed. */
  readonly parents: ReadonlyMap<Holder, string | undefined>;
}

export interface DiscoveryInputs {
  readonly builder: GraphBuilder;
  readonly files: ReadonlyMap<string, ManifestFile>;
  /** The files of objects that deploy something. */
  readonly deploying: ReadonlySet<string>;
  /** What the objects deploy as they are written. */
  readonly written: Deployer;
  readonly holdings: Holdings;
  /** The files of the objects that were looked up by name. What holds one of them decides what is found. */
  readonly lookedUp: ReadonlySet<string>;
  readonly render: (holder: Holder) => Promise<Output>;
  readonly link: (selection: Selection) => Promise<Deployer>;
}

export async function discover(inputs: DiscoveryInputs): Promise<Discovery> {
  const { builder, files, deploying, holdings } = inputs;
  const isParent = memoised(({ files: held }: { files: ReadonlySet<string> }) =>
    [...held].some((file) => deploying.has(file)),
  );
  const local = (deployer: Deployer): Holder[] => [...deployer.deployments.values()].flat().flatMap(holderOf);
  const claiming = [...inputs.written.deployments.values()].flat().filter(({ unit }) => isParent(holdings.of(unit)));
  const roots = new Roots(builder, holdings, deploying, claiming);
  const objectsIn = memoised((manifests: string) => readManifests(Buffer.from(manifests))?.objects ?? []);
  const yielded = new Map<string, ControllerObject[]>();
  let result: Discovery = { deployer: inputs.written, holders: [], parents: new Map() };
  let [deployed, last]: [Holder[], string] = [[], ''];
  roots.advance();

  for (let round = 0; round < MOST_ROUNDS; round++) {
    const holders = [...roots.inForce(deployed), ...roots.holders];
    const parents = holders.filter(({ unit }) => isParent(holdings.of(unit)));
    const outputs = await Promise.all(parents.map(async (holder) => [holder, await inputs.render(holder)] as const));

    const [rendered, seen] = [new Map<ControllerObject, string>(), new Set<string>()];
    const [built, unbuilt] = [new Set<string>(), new Set<string>()];
    for (const [holder, output] of outputs) {
      for (const file of holdings.of(holder.unit).files) ('manifests' in output ? built : unbuilt).add(file);
      if (!('manifests' in output) || rendered.size > MOST_OBJECTS) continue;
      const key = JSON.stringify([holder.id, holder.root, holder.cluster, holder.source?.key]);
      const objects = yielded.get(key) ?? yieldedObjects(holder, objectsIn(output.manifests), files, holdings);
      yielded.set(key, objects);
      for (const object of objects) {
        // A root that deploys itself yields its own objects again, and those are the ones in force.
        if (holder.deployment) seen.add(placeOf(holder.root, object));
        else if (seen.has(placeOf(holder.root, object))) continue;
        const identity = JSON.stringify([
          holder.cluster,
          object.kind,
          object.namespace,
          object.name,
          object.fingerprint,
        ]);
        if (!seen.has(identity)) rendered.set(object, output.manifests);
        seen.add(identity);
      }
    }

    const counts = (file: string): boolean =>
      roots.clusterOfFile(file) !== undefined || (!built.has(file) && (unbuilt.has(file) || !deploying.has(file)));
    const state = JSON.stringify([
      [...seen].sort(),
      [...files.keys()].filter(counts),
      holders
        .filter(({ unit }) => [...inputs.lookedUp].some((file) => holdings.of(unit).files.has(file)))
        .map(({ id, deployment }) => id + deployment?.fingerprint)
        .sort(),
    ]);
    const problems = outputs.map(
      ([holder, output]) => [holder, 'problem' in output ? output.problem : undefined] as const,
    );
    result = { ...result, holders, parents: new Map(problems) };
    if (state === last) {
      if (roots.dropDeployed(parents.filter(({ deployment }) => deployment)) || roots.advance()) continue;
      break;
    }
    last = state;
    const lineageOf: Selection['lineageOf'] = (object) => {
      const cluster = object.templated ? undefined : roots.clusterOfFile(object.file);
      return cluster === undefined
        ? undefined
        : !seen.has(placeOf(object.file, object)) && { cluster, root: object.file };
    };
    result = { ...result, deployer: await inputs.link({ rendered, counts, lineageOf, holders }) };
    deployed = local(result.deployer);
  }
  dropTemplateGuesses(result.deployer, roots);
  return result;
}

/** A template outside any chart, such as a test's fixture, says nothing of a directory whose deployments are known. */
function dropTemplateGuesses({ deployments }: Deployer, roots: Roots): void {
  const isGuess = ({ object }: Deployment): boolean =>
    object.templated && roots.clusterOfFile(object.file) !== undefined;
  for (const [unit, all] of deployments) {
    const known = all.filter((deployment) => !isGuess(deployment));
    if (known.some(({ object }) => object.lineage)) deployments.set(unit, known);
  }
}

function placeOf(root: string, { kind, name, file }: ControllerObject): string {
  return JSON.stringify([root, kind, name, file]);
}

function memoised<Key, Answer>(ask: (key: Key) => Answer): (key: Key) => Answer {
  const known = new Map<Key, Answer>();
  return (key) => {
    const answer = known.get(key) ?? ask(key);
    known.set(key, answer);
    return answer;
  };
}
