import { UNKNOWN } from '../../../deployment/pattern.js';
import { MARKS } from './outline.js';
import type { StateFacts } from './references.js';

const MOST_PATHS = 2000;
const ANY_MARK = new RegExp(`[${Object.values(MARKS).join('')}]+`, 'g');

/** The names that a helmfile declares, which are all that `.Environment.Name` and `.Release.Name` can be. */
export class Names {
  private readonly environments = new Set<string>();
  private readonly releases = new Set<string>();
  private readonly repositories = new Set<string>();

  add({ environments, releases, repositories }: StateFacts): void {
    for (const name of environments) this.environments.add(name);
    for (const name of releases) this.releases.add(name);
    for (const name of repositories) this.repositories.add(name);
  }

  isInRepository(chart: string): boolean {
    return this.repositories.has(chart.replace(/\/.*/s, ''));
  }

  /** The paths that a reference may be. What is still not known is `UNKNOWN`. */
  fill(reference: string): string[] {
    const choices = [
      [MARKS.release, [...this.releases]],
      [MARKS.environment, [...this.environments]],
    ] as const;
    // A name does not climb, so a path that starts with one stays in its directory.
    let paths = [
      reference.search(ANY_MARK) === 0 && !reference.startsWith(MARKS.unknown) ? `./${reference}` : reference,
    ];
    for (const [mark, names] of choices)
      if (names.length > 0 && paths.length * names.length <= MOST_PATHS)
        paths = paths.flatMap((path) =>
          path.includes(mark) ? names.map((name) => path.split(mark).join(name)) : path,
        );
    return paths.map((path) => path.replace(ANY_MARK, UNKNOWN));
  }
}
