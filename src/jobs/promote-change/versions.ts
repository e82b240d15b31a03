// The fields that say which release of a chart or of an OCI artifact runs. A git ref is none: it is the environment's.
import { type Member, positionsByKey } from '../../kubernetes/members.js';
import type { FieldPath } from '../../yaml/field-path.js';
import { itemsOf, textOf, valueAt, type YamlNode } from '../../yaml/node.js';
import type { Versions } from './decision.js';

/** The first that is there decides. */
const OCI_REFS = ['digest', 'semver', 'tag'];

/** `holder` is the map that has the field. The version of one chart says nothing of another. */
export function isVersionField(kind: string | undefined, path: FieldPath, holder: Versions | undefined): boolean {
  const route = routeOf(path);
  const [theirs, ours] = [holder?.next, holder?.own].map((node) => (key: string) => textOf(valueAt(node, key)));
  if (!theirs || !ours) return false;
  if (route === 'helmCharts.*.version') return theirs('name') === ours('name');
  const isSameChart = theirs('chart') === ours('chart');
  if (kind === 'OCIRepository') return /^spec\.ref\.(digest|semver|semverFilter|tag)$/.test(route);
  if (kind === 'HelmRelease' || kind === 'HelmChart') {
    const isPatch = theirs('chart') === undefined || ours('chart') === undefined;
    const own = kind === 'HelmChart' ? 'spec.version' : 'spec.chart.spec.version';
    return route === own && holder?.own !== undefined && (isSameChart || isPatch);
  }
  if (!isApplication(kind) || !/^spec\.(template\.spec\.)?(source|sources\.\*)\.targetRevision$/.test(route))
    return false;
  return (
    [holder?.next, holder?.own].every(isPackaged) &&
    isSameChart &&
    [theirs, ours].every((side) => !side('targetRevision')?.includes('{{'))
  );
}

/** Whether a ref that only the destination has would win over the one that the source has. */
export function outranksPromotedRef(kind: string | undefined, path: FieldPath, holder: Versions | undefined): boolean {
  const rank = OCI_REFS.findIndex((key) => routeOf(path) === `spec.ref.${key}`);
  return kind === 'OCIRepository' && rank !== -1 && rank < OCI_REFS.findIndex((key) => valueAt(holder?.next, key));
}

/** The chart sources that two Applications share. Their list has no key, so nothing else pairs them. */
export function chartSources(kind: string | undefined, path: FieldPath, { next, own }: Versions): Member[] | undefined {
  if (!isApplication(kind) || !/^spec\.(template\.spec\.)?sources$/.test(routeOf(path))) return undefined;
  const [theirs, ours] = [itemsOf(next), itemsOf(own)];
  const chartOf = (source: YamlNode): string | undefined =>
    textOf(valueAt(source, 'chart') ?? valueAt(source, 'repoURL'));
  const positions = (sources: YamlNode[]): Map<string, number> =>
    positionsByKey(sources.map((source) => ({ key: chartOf(source) ?? '' })));
  const inOurs = positions(ours);
  return [...positions(theirs)].flatMap(([key, at]): Member[] => {
    const index = inOurs.get(key);
    if (index === undefined || !isPackaged(ours[index])) return [];
    const nodes = [theirs[at], undefined, ours[index]];
    return [{ key, segment: { type: 'index', index }, nodes, positions: [at, undefined, index] }];
  });
}

function isApplication(kind: string | undefined): boolean {
  return kind === 'Application' || kind === 'ApplicationSet';
}

function isPackaged(source: YamlNode | undefined): boolean {
  return !!textOf(valueAt(source, 'chart')) || !!textOf(valueAt(source, 'repoURL'))?.startsWith('oci://');
}

function routeOf(path: FieldPath): string {
  return path.map((segment) => (segment.type === 'key' ? segment.key : '*')).join('.');
}
