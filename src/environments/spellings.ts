// The names that teams usually give to environments.

/** In the order of promotion. The stages of one row come in no fixed order, and each has all its spellings. */
const STAGES = [
  [['local'], ['minikube'], ['sandbox', 'sbox', 'sbx'], ['playground']],
  [['dev', 'devel', 'develop', 'development']],
  [['preview']],
  [['test', 'testing', 'tst', 'teststand'], ['int', 'integration', 'sit'], ['qa'], ['nonprod', 'nprd']],
  [['perf', 'perftest', 'loadtest'], ['ithc'], ['demo']],
  [['uat', 'aat', 'acceptance']],
  [['staging', 'stage', 'stg'], ['preprod']],
  [['prod', 'prd', 'production']],
];

/** Applications and folders have these names as often as environments do. */
const EVERYDAY = /^(local|playground|preview|test|testing|int|integration|sit|perf|loadtest|demo|acceptance)$/i;

/** Each finds a stage's word in a longer one. */
const JOINED = [
  // idfprod, ptlsbox. `test` and `stage` are left out, for `latest` and `backstage`.
  /^(?!reprod)[a-z]{2,}(prod|prd|production|dev|stg|staging|demo|sbox)$/,
  // idfint, but neither `endpoint` nor `sprint`.
  /^[a-z]+[bcdfgkswxz](int|uat|qa)$/,
  // prodeu, stguswest.
  /^(prod|prd|dev|stg|stage|test|uat|qa)(?:eu|us|uk|ap|east|west|north|south|central)+$/,
];

const SHARED =
  /^([._].*|(.*[-_])?bases?|common|shared|global|all|defaults?|components|modules|templates?|flux-system|bootstrap|examples?|secrets?|overrides?)$/i;

/** A usual name of an environment, as it was found in a longer one. */
export interface Spelling {
  /** `prd` for `stone-prd-rh01`. */
  readonly word: string;
  /** The letters that hold it: `idfprod` for `idfprod-eu`. */
  readonly letters: string;
  /** The same for every spelling of one stage. */
  readonly stage: string;
  /** Lower for a stage that a change reaches earlier. */
  readonly rank: number;
  readonly production: boolean;
}

const found = new Map<string, Spelling | undefined>();

/** Of several words in one name, that of the latest stage counts. */
export function spellingIn(name: string): Spelling | undefined {
  if (!found.has(name)) {
    const spellings = wordsIn(name).flatMap((word) => spellingOf(word) ?? []);
    found.set(name, spellings.sort((a, b) => b.rank - a.rank)[0]);
  }
  return found.get(name);
}

/** `non-prd` gives the one word `nonprod`, and `idfpreprod` ends in `preprod`. */
function wordsIn(name: string): string[] {
  const text = name
    .toLowerCase()
    .replace(/(?:non|not|(?<![a-z])no)[-_.]?(?:production|prod|prd)/g, '-nonprod-')
    .replace(/pre[-_.]?(?:production|prod|prd)/g, '-preprod-');
  return text.match(/[a-z]+/g) ?? [];
}

function spellingOf(text: string): Spelling | undefined {
  const candidates = [text, ...JOINED.flatMap((pattern) => pattern.exec(text)?.[1] ?? [])];
  for (const word of candidates) {
    const rank = STAGES.findIndex((row) => row.flat().includes(word));
    const stage = STAGES[rank]?.find((words) => words.includes(word))?.[0];
    if (stage !== undefined) return { word, letters: text, stage, rank, production: stage === 'prod' };
  }
  return undefined;
}

/** Whether the name, such as `demo`, may as well be that of an application. */
export function isEverydayWord(name: string): boolean {
  return EVERYDAY.test(name);
}

/** Whether the name is an environment's wherever it stands: `stg` and `qa2`, but neither `demo` nor `dev-portal`. */
export function isUnmistakable(name: string): boolean {
  const letters = name.toLowerCase().replace(/[^a-z]/g, '');
  return letters === spellingIn(name)?.word && !isEverydayWord(letters);
}

/** Whether it names what several environments share, such as `base`. */
export function isSharedName(name: string): boolean {
  return SHARED.test(name);
}

/** In `clusters/eu/apps/web`, `apps` shows that the depth fits the cluster layout by chance. */
export function isClusterPart(name: string): boolean {
  return /^(apps?|infra|infrastructure|flux-system)$/.test(name);
}

/** Regions, zones and the other words that tell the instances of one environment apart. Up to three letters is a code. */
const QUALIFIER =
  /^([a-z]{1,3}|[a-z]{0,2}(north|south|east|west|central|europe|asia|america|australia|canada|japan|india)+[a-z]{0,2}|emea|apac|latam|global|blue|green|canary|primary|secondary|standby|main|cluster|region|zone|site|edge|azure|cloud|onprem)$/;

/** Whether what follows an environment's name, such as `-eu-west-1`, only says which instance of it is meant. */
export function onlyQualifies(rest: string): boolean {
  return (rest.toLowerCase().match(/[a-z]+/g) ?? []).every((word) => QUALIFIER.test(word));
}
