// The checks `schema` and `policy`, on what Kubernetes targets render.
import { withApiServer } from '../../../host/api-server.js';
import { existingAmong, type Identity, loadBefore } from '../../../runtime/new-only.js';
import { count } from '../../../text/phrases.js';
import { HASH_SUFFIX } from '../../../tools/kustomize/precedence.js';
import type { Policies } from '../policies.js';
import type { Part, Run } from '../run.js';
import { usersOfChangedCrds } from './crd-users.js';
import { findingsOf } from './findings.js';
import { type Fault, type Placed, renderSelected } from './rendered.js';
import { SchemaCheck, type Side } from './schema.js';

type Judge = (resources: readonly Placed[], side: Side) => Promise<Fault[]>;

export async function validateManifests(run: Run): Promise<Part> {
  const { context, selected, checks, policies, newOnly } = run;
  if (!checks.has('schema') && !policies) return { examined: [], findings: [] };
  const renders = await renderSelected(run);
  const { head, base, findings, resourcesIn } = renders;
  const resources = resourcesIn(head);
  if (resources.length === 0) return { examined: [], findings };

  const before = newOnly ? await loadBefore(context) : undefined;
  const [added, existing]: [Fault[], Fault[]] = [[], []];
  const apply = async (judge: Judge): Promise<void> => {
    const faults = await judge(resources, { tree: selected.head.tree, resources });
    const current = faults.map(identified);
    let old = new Set<Fault>();
    if (before && faults.length > 0) {
      const [all, faulty] = [resourcesIn(base), new Set(faults.map(resourceKey))];
      const earlier = await judge(
        all.filter((each) => faulty.has(resourceKey(each))),
        { tree: before.tree, resources: all },
      );
      old = existingAmong(current, earlier.map(identified), before);
    }
    // A resource that was not validated is no fault of the base's: the change to it went unseen.
    for (const fault of current) (old.has(fault) && fault.code !== 'schema-unknown' ? existing : added).push(fault);
  };
  if (policies) await apply((placed) => violationsOf(placed, policies));
  const users = checks.has('schema') ? await usersOfChangedCrds(run, renders) : { head: [], base: [], crds: [] };
  if (checks.has('schema')) {
    context.progress('Starting kube-apiserver');
    await withApiServer(async (server) => {
      const check = new SchemaCheck(server);
      context.progress(`Validating ${count(resources.length, 'resource')}`);
      await apply((placed, side) => check.faultsOf(placed, side));
      // The change does not reach these, so it answers only for the faults that its CRD brings.
      const now = await check.faultsOf(users.head, {
        tree: selected.head.tree,
        resources: [...resources, ...users.crds],
      });
      if (now.length === 0 || !selected.base) return;
      const earlier = await check.faultsOf(users.base, {
        tree: selected.base.tree,
        resources: [...resourcesIn(base), ...users.crds],
      });
      const old = new Set(earlier.map((fault) => identified(fault).subject));
      added.push(...now.filter((fault) => !old.has(identified(fault).subject)));
    });
  }
  const by = [checks.has('schema') && 'schema', policies && 'policy'].filter(Boolean).join(' and ');
  const shown = [...new Set([...head, ...users.head.map(({ render }) => render)])];
  return {
    examined: [
      `${count(resources.length, 'resource')} of ${count(head.length, 'deployment')} by ${by}`,
      ...(users.head.length > 0 ? [`${count(users.head.length, 'other resource')} of a changed CRD`] : []),
    ],
    findings: [...findings, ...(await findingsOf(added, shown, selected))],
    existing: await findingsOf(existing, head, selected),
  };
}

async function violationsOf(resources: readonly Placed[], policies: Policies): Promise<Fault[]> {
  const distinct = [...new Set(resources.map(({ manifest }) => manifest))];
  const violations = await policies(distinct.map(({ value }) => value));
  const byManifest = new Map(distinct.map((manifest, index) => [manifest, violations[index] ?? []]));
  return resources.flatMap((placed) =>
    (byManifest.get(placed.manifest) ?? []).map((violation): Fault => ({
      ...placed,
      ...violation,
      code: 'policy-violation',
    })),
  );
}

function resourceKey({ render, manifest: { id } }: Placed): string {
  return JSON.stringify([render.job.name, id.group, id.kind, id.namespace, id.name?.replace(HASH_SUFFIX, '')]);
}

/** A fault stays the same when its element moves in a list, and when a generated name gets a new hash. */
function identified(fault: Fault): Fault & Identity {
  const { name = '' } = fault.manifest.id;
  const message = fault.message.replaceAll(name, name.replace(HASH_SUFFIX, '')).replace(/\[\d+\]/g, '[]');
  return { ...fault, subject: `${resourceKey(fault)} ${fault.level} ${message}` };
}
