import * as z from 'zod/mini';
import { branchSettings } from '../../branch/settings.js';
import { editSettings } from '../../change/settings.js';
import { scopeSettings } from '../../graph/settings.js';
import { mergeSettings } from '../../kubernetes/lists/settings.js';
import { renderSettings } from '../../render/settings.js';
import { names, section, setting } from '../../settings/fields.js';
import { backupSettings } from '../../snapshot/settings.js';
import { approvalSettings } from './approvals.js';
import { auditSettings } from './audit.js';
import { guardSettings } from './guard.js';

/** Every key is optional and has no default here, so that having no file needs neither this schema nor a parser. */
export const configSchema = section({
  $schema: setting(z.string(), 'The address of this schema, for editors.'),
  version: setting(z.literal(1), 'The version of this format. Default: 1.'),
  environments: setting(
    names(),
    'The environments, in the order in which a change is promoted. Default: `dev`, `staging`, `prod`.',
  ),
  'new-only': setting(z.boolean(), 'Let no check fail for what the base has too. Default: false.'),
  branch: setting(branchSettings, 'Settings of validate-branch-name.'),

  scope: setting(scopeSettings, 'Settings of codeowners-path-filter, and of the graph that other commands share.'),

  edit: setting(editSettings, 'What apply-field-change may change.'),

  render: setting(renderSettings, 'How a target is rendered, for every command, and what render-diff fails on.'),

  backup: setting(backupSettings, 'Settings of backup-config.'),

  merge: setting(mergeSettings, 'Settings of yaml-three-way-merge.'),

  guard: setting(guardSettings, 'Settings of assert-no-merge-call.'),

  approvals: setting(approvalSettings, 'Settings of require-approvals.'),

  audit: setting(auditSettings, 'Settings of audit-repository.'),
});

export type Config = z.infer<typeof configSchema>;
