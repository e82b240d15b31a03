import type { FieldPath } from '../../yaml/field-path.js';
import { matchesFieldPattern } from '../../yaml/field-pattern.js';
import { textOf, valueAt, type YamlNode } from '../../yaml/node.js';
import { byAnyOf, byFields, byText, type Identify, type Identity } from './identity.js';
import { anywhere, inFile, ofKind, patternsOf, type Test } from './places.js';
import type { ListPlace } from './rules.js';

const inKustomization: Test = (place) =>
  inFile(/^kustomization(\.ya?ml)?$/i)(place) || ofKind(/^(Kustomization|Component)$/)(place);

const byVariable = byText((text) => text.replace(/=.*/s, ''));

/** A remote address without its version, so that a bump is an edit and two bumps meet. */
const byAddress = byText((text) =>
  /:\/\/|^git@|^[\w-]+(\.[\w-]+)+\/.*[?/]|\?(ref|version)=/.test(text)
    ? text.replace(/\?.*/s, '').replace(/(?<![\d.])v?\d+(\.\d+)+(-(alpha|beta|rc)[.\d]*)?|\b[\da-f]{40}\b/g, '')
    : text.replace(/^\.\/|\/$/g, ''),
);

const [byName, byId, byPath] = [byFields(['name']), byFields(['id']), byFields(['path'])];

function byStep(step: YamlNode): Identity | undefined {
  const action = textOf(valueAt(step, 'uses'))?.replace(/@.*/s, '');
  const unnamed: Identity = action
    ? { key: action, selector: { type: 'selector', fields: [['uses', action]] } }
    : { key: 'run', repeatable: true };
  return byName(step) ?? byId(step) ?? unnamed;
}

/** A Compose volume, written as `source:target:mode` or as a map, by where it is mounted. */
function byMountTarget(volume: YamlNode): Identity | undefined {
  const short = /(?:^|:)(\/[^:]*)(?::[\w,]+)?$/.exec(textOf(volume) ?? '')?.[1];
  const target = short ?? textOf(valueAt(volume, 'target'));
  return target === undefined ? undefined : { key: target.replace(/\/$/, '') };
}

const byTarget = byAnyOf(['group', 'kind', 'namespace', 'name', 'labelSelector'].map((field) => `target.${field}`));

/** One patch file may be applied to several targets, and one target may take several inline patches. */
function byPatch(patch: YamlNode): Identity {
  const [file, target] = [byPath(patch), byTarget(patch)];
  return file ? { ...file, key: file.key + (target?.key ?? '') } : { key: 'inline', ...target, repeatable: true };
}

/** Operations on one path meet, whatever they do to it, except those that append. */
function byPatchOperation(element: YamlNode): Identity | undefined {
  const [operation, identity] = [textOf(valueAt(element, 'op')) ?? '', byPath(element)];
  if (!identity || !/^(add|remove|replace|move|copy|test)$/.test(operation)) return undefined;
  const appends = textOf(valueAt(element, 'path'))?.endsWith('/-') ?? false;
  return { ...identity, key: identity.key + (operation === 'test' ? operation : ''), repeatable: appends };
}

/**
 * Kubernetes' patch merge keys: the lists, the key, and a field that completes it, with its default. Mounts and ports
 * have names too, but are not merged by them, so they come before `name`.
 */
const MERGED_LISTS: readonly (readonly [paths: string, key: string, more?: Record<string, string>, test?: Test])[] = [
  ['**.volumeMounts **.extraVolumeMounts', 'mountPath'],
  ['**.volumeDevices', 'devicePath'],
  ['**.ports', 'containerPort', { protocol: 'TCP' }],
  ['spec.ports', 'port', { protocol: 'TCP' }, ofKind(/^Service$/)],
  ['**.containers **.env **.volumes **.imagePullSecrets', 'name'],
  ['**.hostAliases status.podIPs status.hostIPs', 'ip'],
  ['**.topologySpreadConstraints', 'topologyKey', { whenUnsatisfiable: '' }],
];

/** For an element whose list is not known: the first of these that it has is its merge key. */
export const MERGE_KEYS = MERGED_LISTS.map(([, key]) => key);

/** The sets of fields by which a path names an element, the most readable first. */
export const SELECTOR_KEYS = [
  ...[...new Set(['name', ...MERGE_KEYS])].map((key) => [key]),
  ...MERGED_LISTS.flatMap(([, key, more]) => (more ? [[key, ...Object.keys(more)]] : [])),
];

/** The lists' paths, their identity, and where that holds. Undefined rules out a key. */
type Row = readonly [paths: string, identify: Identify | undefined, test?: Test | undefined];

const ROWS: readonly Row[] = [
  ...MERGED_LISTS.map(([paths, key, more = {}, test]): Row => [
    paths,
    byFields([key, ...Object.keys(more)], more),
    test,
  ]),
  ['**.metadata.ownerReferences', byFields(['uid'])],
  ['status.conditions status.addresses', byFields(['type'])],
  ['subjects', byFields(['kind', 'namespace', 'name'], { namespace: '' }), ofKind(/RoleBinding$/)],
  ['**.metadata.finalizers **.onExitCodes.values **.exitCodes.values', byText()],
  [
    'spec.podCIDRs spec.validationActions spec.volumeLifecycleModes',
    byText(),
    ofKind(/^(Node|CSIDriver|\w+PolicyBinding)$/),
  ],
  ['endpoints.*.addresses', byText(), ofKind(/^EndpointSlice$/)],
  ['spec.rules.*.resourceRules.*.* spec.rules.*.nonResourceRules.*.*', byText(), ofKind(/^FlowSchema$/)],
  ['jobs.*.steps runs.steps', byStep],
  // A Cloud Build step's name is its image.
  ['steps', byId, inFile(/cloudbuild/i)],
  ['steps', undefined, inFile(/cloudbuild/i)],
  ['dependencies', byFields(['name', 'alias'], { alias: '' }), inFile(/^(Chart|requirements)\.ya?ml$/i)],
  ['services.*.environment', byVariable],
  ['*.environment', byVariable, inFile(/compose/i)],
  ['services.*.volumes', byMountTarget, inFile(/compose/i)],
  ['resources bases components', byAddress, inKustomization],
  ['patches patchesJson6902 spec.patches', byPatch, inKustomization],
  ['configMapGenerator secretGenerator', byFields(['name', 'namespace'], { namespace: '' }), inKustomization],
  ['configMapGenerator.*.literals secretGenerator.*.literals', byVariable],
];

const KNOWN = ROWS.flatMap(([paths, identify, test = anywhere]) =>
  patternsOf(paths).map((pattern) => ({ pattern, identify, test })),
);
const UNORDERED = patternsOf(`${MERGED_LISTS.map(([paths]) => paths).join(' ')} **.finalizers **.ownerReferences`);

/** Whether a list is one of Kubernetes' own whose order means nothing, as in a pod template inside a custom resource. */
export function isUnordered(path: FieldPath): boolean {
  return UNORDERED.some((pattern) => matchesFieldPattern(pattern, path));
}

/** By a list's name, the field besides its key that no two elements may share. */
export const UNIQUE_FIELDS = new Map(Object.entries({ ports: 'name', steps: 'id' }));

/** The built-in identities to try for a list, the best first. */
export function knownIdentities(place: ListPlace): Identify[] {
  const known = KNOWN.filter(({ pattern, test }) => matchesFieldPattern(pattern, place.path) && test(place));
  const identities = known.flatMap(({ identify }) => identify ?? []);
  return known.length > identities.length ? identities : [...identities, byPatchOperation, byName, byId];
}
