import type { ControllerObject, Unit } from '../deployment/model.js';
import { closureOf } from '../deployment/readers.js';
import type { Finding } from '../report/finding.js';
import { compilePathGlobs } from '../text/glob.js';
import { count, listSome } from '../text/phrases.js';
import { CONTROLLERS, targetKindOf } from '../tools/index.js';
import { isRegularFile, isWithin } from '../tree/file-tree.js';
import { ancestorsOf, below, parentOf } from '../tree/paths.js';
import { type Deployable, deployableOf } from './deployable.js';
import type { Graph } from './graph.js';
import type { ScopeSettings } from './settings.js';

const MOST_NAMED = 5;
const CANDIDATE = /\.(ya?ml(\.gotmpl)?|json)$/;
const HIDDEN = /(^|\/)\./;
/** Directories of documentation, tests and other people's code. */
const ASIDE =
  /^(docs?|documentation|examples?|samples?|tests?|(unit|e2e|integration)[-_]?tests?|__\w+__|e2e|test[-_]?data|fixtures?|snapshots|golden|vendor|node_modules)$/i;
const TEST_FILE = /(_test|[-_.](example|sample))\.\w+$/i;

/** Warns of the manifests and values files among `changed` that `head` has and that none of its targets reads. */
export async function unreadFindings(
  head: Graph,
  changed: readonly string[],
  settings: ScopeSettings = {},
): Promise<Finding<'reaches-nothing'>[]> {
  const exemptions = [settings.ignore, settings['affects-all']].map((globs) => compilePathGlobs(globs ?? []));
  const candidates = changed.filter(
    (path) => CANDIDATE.test(path) && isRegularFile(head.tree, path) && !exemptions.some((exempts) => exempts(path)),
  );
  if (candidates.length === 0) return [];
  const readers = new Readers(head);
  const unread: { file: string; kind: Deployable }[] = [];
  await head.tree.readEach(
    candidates.filter((path) => !readers.isRead(path) && !readers.isLeftOutOnPurpose(path)),
    (file, bytes) => {
      const kind = deployableOf(file, bytes);
      if (kind) unread.push({ file, kind });
    },
  );

  const warning = { level: 'warning', code: 'reaches-nothing' } as const;
  const findings = unread.slice(0, MOST_NAMED).map(({ file, kind }) => {
    const message = `No target reads ${file}, so this change to it deploys nothing. ${readers.remedyFor(file, kind)}`;
    return { ...warning, message, file };
  });
  const others = unread.slice(MOST_NAMED).map(({ file }) => file);
  if (others.length === 0) return findings;
  const message = `No target reads ${count(others.length, 'more changed file')}: ${listSome(others, 3)}.`;
  return [...findings, { ...warning, message }];
}

/** Who reads a file, or should. */
class Readers {
  private readonly built: ReadonlySet<Unit>;
  private readonly deployed: ReadonlySet<Unit>;
  private readonly kustomizations: ReadonlyMap<string, Unit>;
  private readonly owners: readonly Unit[];

  constructor(private readonly graph: Graph) {
    const { targets, deployments, controllers, units } = graph;
    this.deployed = closureOf([...deployments, ...controllers.remote].map(({ unit }) => unit));
    this.built = closureOf([...targets.flatMap(({ entries }) => entries.map(({ unit }) => unit)), ...this.deployed]);
    this.kustomizations = new Map(units.filter(({ type }) => type === 'kustomize').map((unit) => [unit.path, unit]));
    this.owners = units.filter(({ type }) => targetKindOf(type)?.ownsDirectory);
  }

  /** Something that may read any file counts, but not for a file that lies below another's kustomization. */
  isRead(path: string): boolean {
    const nearest = this.kustomizationAbove(path);
    const mayGuess = (unit: Unit): boolean => !nearest || isWithin(path, unit.path);
    const readers = [...this.graph.readers.of(path, false), ...this.graph.readers.of(path).filter(mayGuess)];
    return readers.some((unit) => this.built.has(unit));
  }

  isLeftOutOnPurpose(path: string): boolean {
    return this.isAside(path) || this.isAppliedByHand(path) || this.owners.some((unit) => isWithin(path, unit.path));
  }

  remedyFor(path: string, kind: Deployable): string {
    const [reader] = this.graph.readers.of(path, false).filter(({ type }) => type === 'kustomize');
    if (reader) return `It is a part of ${reader.path}, which no target includes.`;
    const otherwise = 'If something else applies it, list it under scope.ignore.';
    if (kind === 'values') return `Name it among the values files of its release. ${otherwise}`;
    const nearest = this.kustomizationAbove(path);
    return nearest
      ? `List it in ${nearest.file}. ${otherwise}`
      : `Move it to a directory that is deployed. ${otherwise}`;
  }

  /** A directory may be called `test` or `docs` for the environment or the application that it deploys. */
  private isAside(path: string): boolean {
    const directory = parentOf(path);
    const nearest = this.kustomizationAbove(path);
    const own = nearest && this.deployed.has(nearest) ? below(nearest.path, path) : path;
    const { environment } = this.graph.environments.locate(directory);
    const names = parentOf(own).split('/');
    return HIDDEN.test(own) || TEST_FILE.test(path) || names.some((name) => ASIDE.test(name) && name !== environment);
  }

  /** Something has to start a controller off. Below a kustomization, an object was more likely forgotten. */
  private isAppliedByHand(path: string): boolean {
    const starts = ({ group, kind }: ControllerObject): boolean =>
      this.deployed.size === 0 || CONTROLLERS.some((controller) => controller.owns(group) && controller.deploys(kind));
    return !this.kustomizationAbove(path) && this.graph.objects.some((each) => each.file === path && starts(each));
  }

  private kustomizationAbove(path: string): Unit | undefined {
    return ancestorsOf(path)
      .map((parent) => this.kustomizations.get(parent))
      .find(Boolean);
  }
}
