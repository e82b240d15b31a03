import { posix } from 'node:path';
import type { Source } from '../../deployment/source.js';
import { buildKustomization, kustomizeSource } from '../../tools/kustomize/build.js';
import type { KustomizationEdit } from '../../tools/kustomize/edit.js';
import { textsAt } from '../../yaml/data-access.js';

/** An overlay with the files that a controller loads: those outside its path, and the components that it adds. */
export function loadedSource(path: string, components: readonly string[]): Source {
  const added = components.map((component) => posix.relative(`/${path}`, `/${component}`));
  const edit: KustomizationEdit = (written) => ({
    ...written,
    components: [...new Set([...textsAt(written, 'components'), ...added])],
  });
  const options = { loadRestrictor: 'LoadRestrictionsNone', edit: added.length > 0 ? edit : undefined } as const;
  return {
    ...kustomizeSource(path),
    key: JSON.stringify(['loaded', path, components]),
    render: (context) => buildKustomization(path, context, options),
  };
}
