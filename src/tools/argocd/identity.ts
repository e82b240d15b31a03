import { createHash } from 'node:crypto';
import type { Details } from '../../deployment/deployer.js';
import { parentOf } from '../../tree/paths.js';
import { at, textAt } from '../../yaml/data-access.js';
import type { Application } from './application.js';
import { toJson } from './options.js';
import { isUnknown } from './variables.js';

const IN_CLUSTER = /^(in-cluster|https:\/\/kubernetes\.default\.svc(\.cluster\.local)?(:443)?\/?)$/;

/** What tells an Application's deployments from others, and whether they have changed. */
export function identityOf(application: Application): Pick<Details, 'instance' | 'fingerprint' | 'destination'> {
  const { object, name, spec, annotations, labels, finalizers } = application;
  const destination = destinationOf(application);
  if (object.kind !== 'ApplicationSet') return { destination };
  const generated = toJson([name, spec, annotations, labels, finalizers, at(object.spec, 'syncPolicy')]);
  return {
    destination,
    instance: name,
    fingerprint: generated && createHash('sha256').update(generated).digest('base64'),
  };
}

/** Undefined for the cluster in which Argo CD runs. */
export function destinationOf({ object, spec }: Application): string | undefined {
  const cluster = textAt(spec, 'destination', 'name') || textAt(spec, 'destination', 'server');
  if (!cluster || IN_CLUSTER.test(cluster)) return undefined;
  const named = /^\{\{\w+ of (.+)\}\}$/.exec(cluster)?.[1] ?? cluster;
  // Each installation of Argo CD has unknown clusters of its own.
  return isUnknown(named) ? `${object.lineage?.cluster ?? parentOf(object.file)}/{{cluster}}` : named;
}
