import semver from 'semver';
import { pickVersion } from '../../text/version-ranges.js';

/** Whether a version is one that a constraint asks for. With no constraint, any is. */
export function allows(constraint: string | undefined, version: string): boolean {
  return !constraint || pickVersion([version], constraint) !== undefined;
}

/** The lowest of the versions that a constraint names, or of those just above them, that it allows. */
export function lowestAllowed(constraint = ''): string | undefined {
  const named = (constraint.match(/\d[\w.+-]*/g) ?? []).flatMap(
    (text) => semver.parse(text) ?? semver.coerce(text) ?? [],
  );
  const steps = ['patch', 'minor', 'major'] as const;
  const near = named.flatMap(({ version }) => [version, ...steps.flatMap((step) => semver.inc(version, step) ?? [])]);
  return semver.sort(['0.0.0', ...near]).find((version) => allows(constraint, version));
}
