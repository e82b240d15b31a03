import semver from 'semver';

/** Whether `wanted` names one version, and no range. */
export const isExact = (wanted: string): boolean => /^v?\d+\.\d+\.\d+([-+][\w.+-]+)?$/.test(wanted);

export const isRange = (wanted: string): boolean =>
  !isExact(wanted) && alternativesOf(wanted).every((terms) => terms.every((term) => rangeOf(term) !== null));

/** The version that Helm takes: the one that is spelled as `wanted`, or else the highest that satisfies it. */
export function pickVersion(versions: readonly string[], wanted: string): string | undefined {
  if (versions.includes(wanted)) return wanted;
  const alternatives = alternativesOf(wanted);
  const [highest] = versions
    .flatMap((text) => {
      const version = parseVersion(text);
      return version && alternatives.some((terms) => satisfies(version, terms)) ? { text, version } : [];
    })
    .sort((a, b) => b.version.compare(a.version));
  return highest?.text;
}

/** Helm reads `1.2` as `1.2.0`. */
function parseVersion(text: string): semver.SemVer | null {
  return /^v?\d+(\.\d+)?$/.test(text) ? semver.coerce(text) : semver.parse(text, { loose: true });
}

/** Helm's ranges are npm's with more spellings: commas between terms, `!=`, `=>` and `=<`. */
function alternativesOf(range: string): string[][] {
  const spelled = range.replace(/=([<>])/g, '$1=').replace(/([<>=~^])\s+/g, '$1');
  return spelled.split('||').map((terms) => terms.match(/[^\s,]+(\s+-\s+[^\s,]+)?/g) ?? ['*']);
}

const rangeOf = (term: string): string | null => semver.validRange(term.replace(/^!=/, ''));

/** Unlike npm, Helm admits the prereleases of every version once a term names a prerelease. */
function satisfies(version: semver.SemVer, terms: readonly string[]): boolean {
  const includePrerelease = terms.some((term) => /^[^+]*[\dxX*]-\w/.test(term));
  if (version.prerelease.length > 0 && !includePrerelease) return false;
  return terms.every(
    (term) => semver.satisfies(version, term.replace(/^!=/, ''), { includePrerelease }) !== term.startsWith('!='),
  );
}
