// Reads the status of a target's Flux and Argo CD objects from the cluster.
import type { Kubectl, LiveObject } from '../../host/kubectl.js';
import type { Version } from '../../kubernetes/members.js';
import { describeResource, resourceId } from '../../kubernetes/resource-id.js';
import type { Finding } from '../../report/finding.js';
import { redactMessage } from '../../secrets/mask-text.js';
import { credentialValues } from '../../secrets/masking.js';
import { secretNodes } from '../../secrets/nodes.js';
import { shorten } from '../../text/phrases.js';
import { itemsOf, textOf, valueAt, type YamlNode } from '../../yaml/node.js';
import type { SyncCode } from './codes.js';
import { nodeOf } from './compare.js';
import {
  appliedCommitsOf,
  type ControllerName,
  CONTROLLERS,
  controllersOf,
  errorsOf,
  deploysTarget,
} from './controllers.js';
import type { Expected } from './expected.js';
import type { SyncTarget } from './target.js';

/** Whether a controller has applied the commit. Undefined if none names it or an earlier one. */
export async function hasApplied(
  kubectl: Kubectl,
  target: SyncTarget,
  commit: string,
  live: readonly Version[],
): Promise<boolean | undefined> {
  const objects = await readControllers(kubectl, target.path, [...target.deployments, ...live.flatMap(controllersOf)]);
  const applied = objects.flatMap(appliedCommitsOf);
  if (applied.length === 0) return undefined;
  if (applied.includes(commit)) return true;
  return (await target.commitsUpTo(commit)).some((id) => applied.includes(id)) ? false : undefined;
}

/** The chart version that each of these HelmReleases has installed, or else last tried to. */
export async function releasedVersions(kubectl: Kubectl, releases: readonly ControllerName[]): Promise<string[]> {
  return (await readControllers(kubectl, undefined, releases)).flatMap((object) => {
    const status = valueAt(object, 'status');
    const [latest] = itemsOf(valueAt(status, 'history'));
    return textOf(valueAt(latest, 'chartVersion') ?? valueAt(status, 'lastAttemptedRevision')) ?? [];
  });
}

export async function controllerErrors(
  kubectl: Kubectl,
  target: SyncTarget,
  expected: readonly Expected[],
  live: readonly Version[],
): Promise<Finding<SyncCode>[]> {
  const names = [...target.deployments, ...expected, ...live.flatMap(controllersOf)];
  const secrets = [...expected.flatMap(({ old, next }) => [old, next]), ...live].flatMap((root) =>
    [...secretNodes(root)].flatMap((node) => textOf(node) ?? []).concat(credentialValues(root)),
  );
  return (await readControllers(kubectl, target.path, names)).flatMap((object) =>
    errorsOf(object).map((error): Finding<SyncCode> => {
      const id = resourceId(object);
      const message = `${id ? describeResource(id) : 'The controller'} says: ${shorten(redactMessage(error, secrets, []), 2000)}`;
      return { level: 'error', code: 'controller-error', message };
    }),
  );
}

/** A verdict can do without them, so objects that may not be read are passed over. */
async function readControllers(
  kubectl: Kubectl,
  directory: string | undefined,
  names: readonly ControllerName[],
): Promise<YamlNode[]> {
  const known = [...new Map(names.map((name) => [describeResource(name), name])).values()];
  const objectsOf = async ({
    kind,
    type,
    apiVersion,
  }: (typeof CONTROLLERS)[number]): Promise<readonly LiveObject[]> => {
    const refs = known.flatMap(({ name, namespace = kind === 'Application' ? 'argocd' : 'flux-system', ...other }) =>
      name && other.kind === kind ? { apiVersion, kind, namespace, name } : [],
    );
    return (
      (await kubectl.list(type)) ?? (await kubectl.read(refs)).flatMap((one) => ('object' in one ? one.object : []))
    );
  };
  const answers = await Promise.allSettled(CONTROLLERS.map(objectsOf));
  return answers
    .flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []))
    .flatMap(
      ({ apiVersion, kind, metadata: { name, namespace }, spec, status }) =>
        nodeOf({ apiVersion, kind, metadata: { name, namespace }, spec, status }) ?? [],
    )
    .filter((object) => deploysTarget(object, directory, known));
}
