import type { RenderCode } from '../../render/codes.js';
import type { Outcome } from '../../runtime/command.js';
import type { Tally } from './headline.js';

export const RENDER_OUTPUTS = {
  changed:
    'Whether any rendered output differs. It is also true when a target failed to render, or when the inputs of one that was not rendered differ.',
  groups:
    'The targets with the same changes, the odd ones first, as `{targets, changes}`. A change is `{resource, path, before, after}`. An absent value is null, and a whole resource has the path `$`.',
  unchanged: 'The targets that were rendered and do not differ.',
  failed: 'The targets that do not render at the head.',
  skipped: 'The targets that were not rendered, or only in part, such as Terraform roots and remote charts.',
};

export type RenderOutcome = Outcome<keyof typeof RENDER_OUTPUTS, RenderCode>;

export function outputsOf({ groups, unchanged, failed, skipped }: Tally): RenderOutcome['outputs'] {
  return {
    changed: groups.length + failed.length > 0,
    groups: groups.map(({ targets, changes }) => ({
      targets,
      changes: changes.map(({ resource, path, before = null, after = null }) => ({ resource, path, before, after })),
    })),
    unchanged,
    failed,
    skipped,
  };
}
