import { UNKNOWN } from '../../../deployment/pattern.js';
import { MARKS } from './outline.js';
import type { StateFacts } from './references.js';

const MOST_PATHS = 2000;
const ANY_MARK = new RegExp(`[${Object.values(MARKS).join('')}]+`, 'g');

/** The names that a helmfile declares, which are all that `.Environment.Name` and `.Release.Name` can be. */
export class Names {
  readonly environments = new Set<string>();
  areComputed = false;
  private readonly releases = new Set<string>();
  private readonly repositories = new Set<string>();

  add({ environments, computesEnvironments, releases, repositories }: StateFacts): void {
    this.areComputed ||= computesEnvironments;
    for (const name of environments) this.environments.add(name);
    for (const name of releases) this.releases.add(name);
    for (const name of repositories) this.repositories.add(name);
  }

  isInRepository(chart: string): boolean {
    return this.repositories.has(chart.replace(/\/.*/s, ''));
  }

  /** The paths that a reference may be, and the environment whose name one has. What is still not known is `UNKNOWN`. */
  fill(reference: string): { path: string; named?: string }[] {
    // A name does not climb, so a path that starts with one stays in its directory.
    const start =
      reference.search(ANY_MARK) === 0 && !reference.startsWith(MARKS.unknown) ? `./${reference}` : reference;
    const ofReleases = withEach([start], MARKS.release, this.releases).map(({ path }) => path);
    return withEach(ofReleases, MARKS.environment, this.environments).map(({ path, named }) => ({
      path: path.replace(ANY_MARK, UNKNOWN),
      named,
    }));
  }
}

function withEach(
  paths: readonly string[],
  mark: string,
  names: ReadonlySet<string>,
): { path: string; named?: string }[] {
  const isListable = names.size > 0 && paths.length * names.size <= MOST_PATHS;
  return paths.flatMap((path) =>
    isListable && path.includes(mark)
      ? [...names].map((named) => ({ path: path.split(mark).join(named), named }))
      : { path },
  );
}
