import * as z from 'zod/mini';
import { names, section, setting } from '../settings/fields.js';
import { HAZARDS } from './codes.js';

export const renderSettings = section({
  'enable-helm': setting(z.boolean(), 'Let Kustomize inflate `helmCharts` that lie in the repository. Default: false.'),
  'load-restrictor': setting(
    z.enum(['LoadRestrictionsRootOnly', 'LoadRestrictionsNone']),
    'With `LoadRestrictionsNone`, a kustomization may read files anywhere in the repository. Default: `LoadRestrictionsRootOnly`.',
  ),
  timeout: setting(z.int().check(z.minimum(1), z.maximum(3600)), 'The seconds that one render may take. Default: 120.'),
  skip: setting(
    names(),
    'Globs for targets that `render-diff` reports as not rendered, such as those that need a plugin or a remote base. Default: none.',
  ),
  'fail-on': setting(
    z.array(z.enum([...HAZARDS, 'all'])),
    'The warnings of `render-diff` that are errors. Default: none.',
  ),
});

export type RenderSettings = z.infer<typeof renderSettings>;
