import { parseFieldPattern } from '../../yaml/field-path.js';
import { matchesFieldPattern } from '../../yaml/field-pattern.js';
import { textOf, valueAt, type YamlNode } from '../../yaml/node.js';
import { byAnyOf, byFields, byText, type Identify, type Identity } from './identity.js';
import type { ListPlace } from './rules.js';

type Test = (place: ListPlace) => boolean;

const anywhere: Test = () => true;
const ofKind =
  (kinds: RegExp): Test =>
  ({ kind }) =>
    kinds.test(kind ?? '');
const inFile =
  (names: RegExp): Test =>
  ({ file }) =>
    names.test(file.slice(file.lastIndexOf('/') + 1));
const inKustomization: Test = (place) =>
  inFile(/^kustomization(\.ya?ml)?$/i)(place) || ofKind(/^(Kustomization|Component)$/)(place);

const TCP = { protocol: 'TCP' };
const byVariable = byText((text) => text.split('=', 1)[0]!);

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
  const appends = textOf(valueAt(element, 'path'))!.endsWith('/-');
  return { ...identity, key: identity.key + (operation === 'test' ? operation : ''), repeatable: appends };
}

/** Each row is the lists' paths, their identity, and where that holds. Undefined rules out a key. */
const ROWS: readonly (readonly [paths: string, identify: Identify | undefined, test?: Test])[] = [
  ['**.ports', byFields(['containerPort', 'protocol'], TCP)],
  ['spec.ports', byFields(['port', 'protocol'], TCP), ofKind(/^Service$/)],
  ['**.volumeMounts **.extraVolumeMounts', byFields(['mountPath'])],
  ['**.volumeDevices', byFields(['devicePath'])],
  ['**.hostAliases status.podIPs status.hostIPs', byFields(['ip'])],
  ['**.topologySpreadConstraints', byFields(['topologyKey', 'whenUnsatisfiable'], { whenUnsatisfiable: '' })],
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
  ['resources bases components', byAddress, inKustomization],
  ['patches patchesJson6902 spec.patches', byPatch, inKustomization],
  ['configMapGenerator secretGenerator', byFields(['name', 'namespace'], { namespace: '' }), inKustomization],
  ['configMapGenerator.*.literals secretGenerator.*.literals', byVariable],
];

const KNOWN = ROWS.flatMap(([paths, identify, test = anywhere]) =>
  paths.split(' ').map((path) => ({ pattern: parseFieldPattern(path), identify, test })),
);

/** The built-in identities to try for a list, the best first. */
export function knownIdentities(place: ListPlace): Identify[] {
  const known = KNOWN.filter(({ pattern, test }) => matchesFieldPattern(pattern, place.path) && test(place));
  const identities = known.flatMap(({ identify }) => identify ?? []);
  return known.length > identities.length ? identities : [...identities, byPatchOperation, byName, byId];
}
