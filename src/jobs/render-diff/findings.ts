import type { FailOn, Hazard, RenderCode } from '../../render/codes.js';
import { failureFindings, gathered, MOST_NAMED } from '../../render/findings.js';
import type { Finding } from '../../report/finding.js';
import { groupBy } from '../../text/multimap.js';
import { count, listSome } from '../../text/phrases.js';
import type { Group } from './groups.js';
import type { TargetResult } from './result.js';

type RenderFinding = Finding<RenderCode>;

const CONSEQUENCES: Readonly<Record<Hazard, string>> = {
  'namespace-deleted': 'Pruning it deletes all that it holds.',
  'claim-deleted': 'Pruning it may delete its data.',
  'crd-deleted': 'Pruning it deletes every object of its kind.',
  'immutable-field': 'Kubernetes refuses that update: rename the object, or delete it first.',
};

export function renderFindings(results: readonly TargetResult[], newOnly: boolean): RenderFinding[] {
  const repaired = results.filter(({ failure, brokenAtBase, notRendered }) => brokenAtBase && !failure && !notRendered);
  const unstable = results.filter((result) => result.unstable.length > 0);
  return [
    ...failureFindings(results, newOnly),
    ...gathered(
      results.flatMap(({ name, unpackaged }) => (unpackaged ? { name, ...unpackaged } : [])),
      ({ file }) => file,
      ({ file, message }, names) => ({
        level: 'warning',
        code: 'chart-version-unchanged',
        message: `${message} This holds back ${names}.`,
        file,
      }),
    ),
    ...gathered(
      repaired,
      () => '',
      ({ file }, names) => ({
        level: 'notice',
        code: 'render-repaired',
        message: `${names} was broken at the base and renders now, so all of it is shown as new.`,
        file,
      }),
    ),
    ...gathered(
      unstable,
      (result) => result.unstable.join(),
      ({ file, unstable: fields }, names) => ({
        level: 'notice',
        code: 'unstable-value',
        message: `In ${names}, ${count(fields.length, 'value is', 'values are')} unstable, and differ${fields.length === 1 ? 's' : ''} on every render: ${listSome(fields)}.`,
        file,
      }),
    ),
  ];
}

export function hazardFindings(
  groups: readonly Group[],
  results: readonly TargetResult[],
  failOn: readonly FailOn[],
): RenderFinding[] {
  const files = new Map(results.map(({ name, file }) => [name, file]));
  const risks = groups.flatMap(({ targets, changes }) =>
    changes.flatMap(({ hazard, resource, path, isUncertain, cause }) =>
      hazard ? targets.map((name) => ({ name, hazard, resource, path, isUncertain, cause })) : [],
    ),
  );
  const keyOf = ({ hazard, resource, path, isUncertain }: (typeof risks)[number]): string =>
    `${hazard} ${resource} ${path} ${isUncertain}`;
  return gathered(risks, keyOf, ({ name, hazard, resource, path, isUncertain, cause }, names) => {
    const doubt = isUncertain ? ', unless a value that only the cluster has makes it the same' : '';
    const why = path === '$' ? cause : `its immutable field ${path} changes and the update is forced`;
    const what =
      hazard === 'immutable-field'
        ? `the immutable field ${path} of ${resource} changes`
        : `${resource} is deleted${why ? `, because ${why}` : ''}`;
    return {
      level: !isUncertain && (failOn.includes(hazard) || failOn.includes('all')) ? 'error' : 'warning',
      code: hazard,
      message: `In ${names}, ${what}${doubt}. ${CONSEQUENCES[hazard]}`,
      file: files.get(name),
      ...(path !== '$' && { path }),
    };
  });
}

/** Neither controller prunes in a cluster that it no longer deploys to. */
export function relocationFindings(results: readonly TargetResult[], failOn: readonly FailOn[]): RenderFinding[] {
  return gathered(
    results.filter(({ isRelocated }) => isRelocated),
    () => '',
    ({ file }, names) => ({
      level: failOn.includes('resource-moved') ? 'error' : 'warning',
      code: 'resource-moved',
      message: `The destination of ${names} changes. If that is another cluster, all is made anew there, without its data, and stays behind in the old one.`,
      file,
    }),
  );
}

/** Where the release is rendered whole, the hazards say what it loses. */
export function reinstallFindings(results: readonly TargetResult[], failOn: readonly FailOn[]): RenderFinding[] {
  return gathered(
    results.filter(({ reinstalled, notRendered }) => reinstalled && notRendered !== undefined),
    ({ reinstalled = '' }) => reinstalled,
    ({ file, reinstalled }, names) => ({
      level: failOn.includes('release-reinstalled') ? 'error' : 'warning',
      code: 'release-reinstalled',
      message: `${names} may lose its claims and their data, because ${reinstalled}.`,
      file,
    }),
  );
}

/** One finding for all the resources of a deployment that leave its output in the same way, and are not lost. */
export function fateFindings(results: readonly TargetResult[], failOn: readonly FailOn[]): RenderFinding[] {
  const sets = results.flatMap(({ name, file, changes }) =>
    [...groupBy(changes, ({ fate }) => JSON.stringify(fate)).values()].flatMap((alike) => {
      const resources = listSome(
        alike.map(({ resource }) => resource),
        MOST_NAMED,
      );
      const fate = alike[0]?.fate;
      return fate ? { name, file, fate, resources, isOne: alike.length === 1 } : [];
    }),
  );
  return gathered(
    sets,
    ({ fate, resources }) => JSON.stringify([fate, resources]),
    ({ file, fate, resources, isOne }, names) => {
      const [s, it] = isOne ? ['s', 'it'] : ['', 'them'];
      if (fate.code === 'not-pruned') {
        const message = `In ${names}, ${resources} leave${s} the output but stay${s} in the cluster: ${fate.reason}.`;
        return { level: 'notice', code: fate.code, message, file };
      }
      const outcome = fate.isRace
        ? `That is a race: the old deployment prunes, and deletes ${it} if it syncs first. Turn pruning off for ${it} in a change before this one.`
        : `The old deployment does not delete ${it}.`;
      return {
        level: failOn.includes(fate.code) ? 'error' : 'warning',
        code: fate.code,
        message: `${resources} move${s} from ${names} to ${fate.to}. ${outcome}`,
        file,
      };
    },
  );
}
