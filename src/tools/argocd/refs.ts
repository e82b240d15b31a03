// Which repository each source is, and so where a `$ref/` path starts.
import { type Deployer, fromRoot } from '../../deployment/deployer.js';
import type { Locality, Origin } from '../../deployment/origin.js';
import { markVariables } from '../../deployment/pattern.js';
import { listAt, textAt, textsAt } from '../../yaml/data-access.js';
import { sourcesOf } from '../controllers/argo-sources.js';
import type { Application } from './application.js';
import { repositoryOf } from './remote.js';
import type { Refs } from './value-files.js';

export function localityOf(source: unknown, origin: Origin): Locality {
  return origin.localityOf(textAt(source, 'repoURL'), textAt(source, 'targetRevision'));
}

export function refsOf({ object, spec }: Application, deployer: Deployer, origin: Origin): Refs {
  const sources = sourcesOf(spec);
  const options = sources.flatMap((source) => [
    ...textsAt(source, 'helm', 'valueFiles'),
    ...listAt(source, 'helm', 'fileParameters').flatMap((parameter) => textAt(parameter, 'path') ?? []),
  ]);
  const named = sources.flatMap((source) => {
    const ref = textAt(source, 'ref');
    if (ref === undefined) return [];
    const admitted = options
      .filter((option) => option.startsWith(`$${ref}/`))
      .map((option) => markVariables(option.slice(`$${ref}/`.length)))
      .filter((path) => deployer.admits(object, fromRoot(path) ?? path, localityOf(source, origin)));
    const isHere = admitted.length > 0 || ['local', 'likely'].includes(localityOf(source, origin));
    return [[ref, isHere ? 'here' : repositoryOf(source)] as const];
  });
  return new Map(named);
}

/** Whether a `ref` is only taken for this repository, and may be another. */
export function hasDoubtfulRef({ spec }: Application, origin: Origin): boolean {
  return sourcesOf(spec).some(
    (source) => textAt(source, 'ref') !== undefined && ['likely', 'mirror'].includes(localityOf(source, origin)),
  );
}
