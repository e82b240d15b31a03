import type { Finding } from '../report/finding.js';
import { count, quote } from '../text/phrases.js';
import { Refusal } from './refusal.js';
import type { BackupSettings } from './settings.js';

export const TIERS = ['deploy', 'daily', 'monthly'] as const;
export type Tier = (typeof TIERS)[number];

/** What the store says of a version's lock. */
export interface Lock {
  readonly mode: string | undefined;
  readonly retainUntil: string | undefined;
}

const DEFAULT_DAYS: Readonly<Record<Tier, number>> = { deploy: 30, daily: 90, monthly: 2557 };
const DEFAULT_MAXIMUM_DAYS = 3653;
const DAY_MS = 86_400_000;

/** Throws `Refusal` for a retention that the configuration's own bounds rule out. */
export function retentionDays(tier: Tier, settings: BackupSettings = {}): number {
  const { days = DEFAULT_DAYS[tier], 'minimum-days': minimum = 1 } = settings.tiers?.[tier] ?? {};
  const maximum = settings['maximum-days'] ?? DEFAULT_MAXIMUM_DAYS;
  if (days >= minimum && days <= maximum) return days;
  const problem =
    days < minimum
      ? `below its compliance minimum of ${count(minimum, 'day')}. Raise backup.tiers.${tier}.days`
      : `over the maximum of ${count(maximum, 'day')}, and a lock cannot be undone. Lower backup.tiers.${tier}.days or, if you mean it, raise backup.maximum-days`;
  throw new Refusal('invalid-retention', `The tier ${tier} would lock for ${count(days, 'day')}, which is ${problem}.`);
}

/** Rounded up to the second, which is all that some stores keep. */
export function retainUntil(from: number, days: number): string {
  return new Date(Math.ceil(from / 1000) * 1000 + days * DAY_MS).toISOString().replace('.000Z', 'Z');
}

/** Throws `Refusal` for a version that was never locked against everyone, and warns of a lock that has run out. */
export function checkLock({ mode, retainUntil }: Lock, now: number): Finding<'not-locked'>[] {
  const until = Date.parse(retainUntil ?? '');
  if (mode === undefined || Number.isNaN(until)) {
    const remedy = 'Either backup-config did not store it, or the credential lacks s3:GetObjectRetention.';
    throw new Refusal('not-locked', `The store shows no lock on the snapshot. ${remedy}`);
  }
  if (mode !== 'COMPLIANCE') {
    const problem = `The snapshot is locked in ${quote(mode)} mode, not COMPLIANCE, so backup-config did not store it.`;
    throw new Refusal('not-locked', problem);
  }
  if (until > now) return [];
  const message = `The snapshot's lock ran out at ${new Date(until).toISOString()}, so it may be deleted at any time.`;
  return [{ level: 'warning', code: 'not-locked', message }];
}
