import * as z from 'zod/mini';
import { TARGET_TYPES } from '../deployment/model.js';
import { parseLayout } from '../environments/environments.js';
import { name, names, needed, parsable, section, setting } from '../settings/fields.js';

const target = section({
  path: needed(name(), 'The directory, or a glob for several.'),
  type: setting(
    z.enum(TARGET_TYPES),
    'Its type. Default: that of the kustomization, chart or module there, or else `custom`, which reads every file below it.',
  ),
});

const edge = section({
  from: needed(name(), 'The directory of a target, base, chart or module, or a glob for several.'),
  to: needed(
    z.union([name(), names()], 'write a glob or a list of globs'),
    'Globs for the files and directories that it reads. A kustomization, chart or module brings all that it reads.',
  ),
  complete: setting(
    z.boolean(),
    'Whether `to` is all that its plugins and variables can reach, so that they no longer widen to the whole repository. Default: false.',
  ),
});

export const scopeSettings = section({
  'platform-paths': setting(
    names(),
    'Globs for shared code. A changed file there that the graph does not know, documentation aside, selects every target. Default: `platform-modules/**`.',
  ),
  'affects-all': setting(names(), 'Globs for files whose change selects every target.'),
  ignore: setting(names(), 'Globs for files that select no target and define none. Their owners are still reported.'),
  targets: setting(z.array(target), 'More targets.'),
  edges: setting(z.array(edge), 'Dependencies that the files do not show.'),
  production: setting(
    names(),
    'The environments that are production. Default: the last of `environments`, and names spelled with `prod`, `prd` or `production`.',
  ),
  'cluster-layout': setting(
    parsable(parseLayout),
    'Where clusters are. Default: `clusters/<account>/<cluster>/<environment>`.',
  ),
  repositories: setting(
    names(),
    'The addresses under which Flux and Argo CD know this repository, such as a mirror, as URLs or `owner/name`. With any listed, no other is guessed.',
  ),
  'max-jobs': setting(z.int().check(z.gte(1), z.lte(256)), 'The most entries in `matrix`. Default: 256.'),
  'fail-on-unowned': setting(z.boolean(), 'Whether a changed file with no owner fails the check. Default: false.'),
});

export type ScopeSettings = z.infer<typeof scopeSettings>;
