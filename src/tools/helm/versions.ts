import { minVersion, satisfies, validRange } from 'semver';

/** Helm also takes a comma between two bounds. */
function rangeOf(constraint: string): string | undefined {
  return validRange(constraint.replaceAll(',', ' '), { loose: true }) ?? undefined;
}

/** Whether a chart's version is one that a constraint asks for. With no constraint, any is. */
export function allows(constraint: string | undefined, version: string): boolean {
  const range = rangeOf(constraint ?? '*');
  return !constraint || constraint === version || (range !== undefined && satisfies(version, range, { loose: true }));
}

export function lowestAllowed(constraint: string | undefined): string | undefined {
  const range = rangeOf(constraint ?? '*');
  return range === undefined ? undefined : minVersion(range)?.version;
}
