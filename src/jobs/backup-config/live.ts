import type { Member } from '../../host/archive/sources.js';
import { type ClusterCode, Kubectl, type LiveObject } from '../../host/kubectl.js';
import { describeResource } from '../../kubernetes/resource-id.js';
import { CannotRun } from '../../report/cannot-run.js';
import type { Context } from '../../runtime/context.js';
import { withoutSecretCopies } from '../../secrets/mask-file.js';
import { Refusal } from '../../snapshot/refusal.js';
import { parseExactJson, stringifyExactJson } from '../../text/exact-json.js';
import { compareText, sortedUnique } from '../../text/order.js';
import { count, listSome, quote } from '../../text/phrases.js';
import { isDirectory } from '../../tree/file-tree.js';
import { valueAt } from '../../yaml/node.js';
import { appliable, fileNameOf } from './appliable.js';
import { type Contents, redactMembers } from './contents.js';
import { type Declared, declaredObjects } from './declared.js';

export interface LiveRequest {
  readonly target: string;
  /** The commit to render. Undefined means the working tree. */
  readonly commit: string | undefined;
  readonly kubeContext: string | undefined;
  readonly includeSecrets: boolean;
  readonly allowAbsent: boolean;
}

/** What the cluster holds of a target, as it will be and as it was: a deploy also prunes what the commit removes. */
export async function liveContents(request: LiveRequest, context: Context): Promise<Contents> {
  const { target, coming, going, findings } = await objectsOf(request, context);
  const declared = [...coming, ...going];
  if (declared.length === 0) {
    const remedy = 'For a state or other files, use source.';
    throw new CannotRun('invalid-input', `The target ${target} declares no Kubernetes object. ${remedy}`);
  }
  context.progress(`Reading ${count(declared.length, 'object')} from the cluster`);
  const lookups = await new Kubectl(context.checkout.directory, request.kubeContext, parseExactJson).read(declared);

  const members = new Map<string, Member>();
  const [absent, unread]: [string[], string[]] = [[], []];
  for (const [index, wanted] of declared.entries()) {
    const lookup = lookups[index];
    if (lookup?.result === 'found') {
      const member = memberOf(lookup.object, wanted, request.includeSecrets);
      members.set(member.path, member);
    } else if (lookup?.result === 'not-found') {
      if (index < coming.length) absent.push(describeResource(wanted));
    } else if (wanted.apiVersion === 'v1' && wanted.kind === 'Secret' && !request.includeSecrets) {
      // Its values would be left out anyway, so a credential need not be widened for it.
      unread.push(describeResource(wanted));
    } else {
      throw new CannotRun<ClusterCode>('cluster-forbidden', `The snapshot would not be whole: ${lookup?.message}`);
    }
  }
  if (members.size === 0 && !request.allowAbsent) {
    const remedy = 'Check the kubectl context or, for a first deploy, set allow-absent.';
    const problem = `${target} declares ${count(coming.length, 'object')}, and none was found in the cluster.`;
    throw new Refusal('empty-source', `${problem} ${remedy}`);
  }
  const sorted = [...members.values()].sort((a, b) => compareText(a.path, b.path));
  const message = `Left out, since the credential may not read Secrets: ${listSome(sortedUnique(unread))}.`;
  return {
    target,
    absent: sortedUnique(absent),
    ...redactMembers(sorted, request.includeSecrets),
    findings: unread.length > 0 ? [...findings, { level: 'notice', code: 'left-out', message }] : findings,
  };
}

function memberOf(live: LiveObject, { node }: Declared, includeSecrets: boolean): Member {
  const object = appliable(live, (field) => valueAt(node, 'spec', field) !== undefined);
  const bytes = Buffer.from(`${stringifyExactJson(includeSecrets ? object : withoutSecretCopies(object))}\n`);
  const mode = object.kind === 'Secret' ? 0o600 : 0o644;
  return { path: fileNameOf(object), content: () => bytes, size: bytes.length, mode };
}

interface Objects extends Pick<Contents, 'findings'> {
  readonly target: string;
  readonly coming: readonly Declared[];
  /** Those that only the earlier commit has. */
  readonly going: readonly Declared[];
}

async function objectsOf({ target: given, commit }: LiveRequest, context: Context): Promise<Objects> {
  const { checkout } = context;
  const target = checkout.pathInTree(given);
  const objectsAt = async (at: string | undefined): Promise<Awaited<ReturnType<typeof declaredObjects>> | undefined> =>
    target !== undefined && isDirectory(await checkout.tree(at), target)
      ? declaredObjects(context, at, target)
      : undefined;

  const earlier = await earlierCommit(commit, context);
  const [now, before] = await Promise.all([objectsAt(commit), earlier === undefined ? undefined : objectsAt(earlier)]);
  if (target === undefined || (!now && !before))
    throw new CannotRun('invalid-input', `The target ${quote(given)} is not a directory of the repository.`);
  if (now && 'failure' in now) {
    const { failure, ...place } = now;
    throw new CannotRun<'render-failed'>(
      'render-failed',
      `${target} does not render, so its objects are not known. ${failure}`,
      place,
    );
  }
  const coming = now ?? [];
  if (before && 'failure' in before) {
    const message = `${target} does not render at ${earlier}, so objects that were removed since then are not in the snapshot. ${before.failure}`;
    return { target, coming, going: [], findings: [{ level: 'warning', code: 'left-out', message }] };
  }
  const identify = (object: Declared): string => `${object.apiVersion} ${describeResource(object)}`;
  const known = new Set(coming.map(identify));
  return { target, coming, going: (before ?? []).filter((object) => !known.has(identify(object))), findings: [] };
}

/** The base or, where that is the commit itself, its parent. */
async function earlierCommit(commit: string | undefined, { checkout, refs }: Context): Promise<string | undefined> {
  if (!checkout.git) return undefined;
  const history = refs.history();
  const [base, own] = [await refs.base(), commit ?? (await history.local('HEAD'))];
  if (base !== undefined && base !== own) return base;
  const [parent] = own === undefined ? [] : await history.parents(own);
  return parent === undefined ? undefined : history.require(parent, "commit's parent");
}
