import * as z from 'zod/mini';
import { section, setting } from '../settings/fields.js';

const days = z.int().check(z.gte(1, 'must be at least 1 day'), z.lte(36_500, 'must be at most 36,500 days'));

const tier = (usual: string): z.ZodMiniType<{ days?: number; 'minimum-days'?: number }> =>
  section({
    days: setting(days, `How many days a snapshot is locked for. Default: ${usual}.`),
    'minimum-days': setting(days, 'The compliance minimum. A shorter `days` is refused. Default: 1.'),
  });

export const backupSettings = section({
  tiers: setting(
    section({
      deploy: setting(tier('30'), 'Snapshots taken before a deploy.'),
      daily: setting(tier('90'), 'Daily snapshots.'),
      monthly: setting(tier('2557, which is 7 years'), 'Monthly snapshots.'),
    }),
    'The retention of each tier.',
  ),
  'maximum-days': setting(days, 'A longer retention is refused as a mistake. Default: 3653, which is 10 years.'),
});

export type BackupSettings = z.infer<typeof backupSettings>;
