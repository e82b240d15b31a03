import { type Environments, namePattern, USUAL_PRODUCTION } from '../../environments/environments.js';
import { spellingIn } from '../../environments/spellings.js';
import { entriesOf, environmentsOf, unknownEnvironments } from '../../graph/environments.js';
import type { Graph } from '../../graph/graph.js';
import type { Config } from '../../runtime/config/schema.js';
import { groupBy } from '../../text/multimap.js';

export interface FoundEnvironments {
  /** In the order of promotion. */
  readonly names: readonly string[];
  readonly production: readonly string[];
  readonly unknown: readonly string[];
  /** The only environment, where its name is not understood and the new configuration makes it production. */
  readonly presumed?: string;
  readonly settings: Pick<Config, 'environments' | 'scope'>;
}

/** `isNew` says whether the settings will be written. */
export function findEnvironments(graph: Graph, isNew: boolean): FoundEnvironments {
  const { environments } = graph;
  const names = environmentsOf(graph);
  const [first] = names;
  // With no stage before it, whatever is merged goes live there.
  if (isNew && first !== undefined && names.length === 1 && !environments.understands(first)) {
    const settings = { scope: { production: [first, ...USUAL_PRODUCTION] } };
    return { names, production: names, unknown: [], presumed: first, settings };
  }
  return {
    names,
    production: names.filter((name) => environments.isProduction(name)),
    unknown: unknownEnvironments(entriesOf(graph), environments),
    settings: settingsFor(names, environments),
  };
}

/** A name that is not understood is left out: to list it would declare that it is not production. */
function settingsFor(names: readonly string[], environments: Environments): FoundEnvironments['settings'] {
  const understood = names.filter((name) => environments.understands(name));
  if (understood.length === 0) return {};
  // The usual names stay, so that a `prod` that is added later is production at once.
  const production = [
    ...understood.filter((name) => environments.isProduction(name)).map(shortest),
    ...USUAL_PRODUCTION,
  ];
  const stages = groupBy(understood, (name) => spellingIn(name)?.stage ?? name);
  return {
    environments: [...stages].map(([stage, alike]) => stageName(stage, alike)),
    scope: { production: [...new Set(production)] },
  };
}

/** `prod-eu` and `prd-us` are one stage, so that a promotion to either skips nothing. */
function stageName(stage: string, alike: readonly string[]): string {
  const words = alike.map(shortest);
  const bare = words.filter(isWord);
  return alike.find(isWord) ?? bare[0] ?? (new Set(words).size === 1 ? words[0] : undefined) ?? stage;
}

function isWord(name: string): boolean {
  return name === spellingIn(name)?.word;
}

/** What a configuration must list to cover the name: `prd` for `stone-prd-rh01`, but all of `idfprod`. */
function shortest(name: string): string {
  const letters = spellingIn(name)?.letters;
  return letters !== undefined && namePattern(letters).test(name) ? letters : name;
}
