import * as z from 'zod/mini';
import { names, section, setting } from '../settings/fields.js';
import { FAIL_ON } from './codes.js';

export const renderSettings = section({
  'enable-helm': setting(z.boolean(), 'Let Kustomize inflate `helmCharts`. Default: false.'),
  'load-restrictor': setting(
    z.enum(['LoadRestrictionsRootOnly', 'LoadRestrictionsNone']),
    'With `LoadRestrictionsNone`, a kustomization may read files anywhere in the repository. Default: `LoadRestrictionsRootOnly`.',
  ),
  timeout: setting(z.int().check(z.minimum(1), z.maximum(3600)), 'The seconds that one render may take. Default: 120.'),
  skip: setting(
    names(),
    'Globs for targets that `render-diff` and `validate-targets` report as not rendered. Default: none.',
  ),
  'fetch-from': setting(
    names(),
    'The hosts, such as `ghcr.io`, and URL prefixes from which the input `fetch` may get charts and bases. Default: none.',
  ),
  'kube-version': setting(
    z.string().check(z.regex(/^v?\d+\.\d+(\.\d+([-+][\w.+-]+)?)?$/, 'must be a version such as "1.33.0"')),
    "The Kubernetes version that charts see, such as `1.33.0`. Default: Helm's own, or else one that the chart's `kubeVersion` allows.",
  ),
  'api-versions': setting(
    z.array(z.string().check(z.regex(/^[\w.-]+(\/[\w.-]+){0,2}$/, 'must be group/version or group/version/Kind'))),
    "The APIs that charts see besides Helm's own and the repository's CRDs, each as `group/version` or `group/version/Kind`. Default: none.",
  ),
  'fail-on': setting(
    z.array(z.enum(FAIL_ON)),
    'The warnings of `render-diff` that are errors, as its input `fail-on` names them. Default: none.',
  ),
});

export type RenderSettings = z.infer<typeof renderSettings>;
