// The places in a manifest or a kustomization where secret values stand. Masking, backups and the audit all read PLACES.
import { quote } from '../text/phrases.js';
import { fieldOf } from '../yaml/go-field.js';
import { dealias, isMergeKey, itemsOf, textOf, valueAt, type YamlMap, type YamlNode } from '../yaml/node.js';

/** A field that holds secret values, or names the files that do. */
export interface SecretField {
  /** The Secret, generator or patch that has the field, and its name in a message, such as `Secret "db"`. */
  readonly owner: YamlNode;
  readonly label: string;
  readonly node: YamlNode | undefined;
  /** `map` and `base64` are maps of values, `literals` is a list of `key=value`, and `yaml` a document in a string. */
  readonly form: 'map' | 'base64' | 'literals' | 'value' | 'yaml' | 'file';
  /** The key that a single `value` is for. */
  readonly key?: string;
}

interface Place {
  /** Every text that has the place matches all of these, so other texts need no parsing. */
  readonly marks: readonly RegExp[];
  readonly fieldsOf: (map: YamlMap, kind: string | undefined) => SecretField[];
}

const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';

/** Where a JSON patch or a strategic patch names `data` or `stringData`. */
const DATA = /\bpath\W{1,20}\/(data|stringData)\b|\b(data|stringData)\\?["']?[ \t]*:/;

export const PLACES: readonly Place[] = [
  {
    marks: [/(\b|\\n)Secret(List)?\b/],
    fieldsOf: (map, kind) =>
      kind === 'Secret' ? ofSecret(map) : kind === 'SecretList' ? itemsOf(valueAt(map, 'items')).flatMap(ofSecret) : [],
  },
  {
    marks: [/secretGenerator\b/i],
    fieldsOf: (map, kind) =>
      (kind === 'SecretGenerator' ? [map] : itemsOf(fieldOf(map, 'secretGenerator'))).flatMap(ofGenerator),
  },
  {
    marks: [/\bpatch\b/, /\btarget\b/, DATA],
    fieldsOf: (map) => {
      const node = valueAt(map, 'patch');
      const isSecret = node && patchesSecret(valueAt(map, 'target'), textOf(node) ?? '');
      return isSecret ? [{ owner: map, label: 'patch', node, form: 'yaml' }] : [];
    },
  },
  // A JSON patch in a file of its own names no kind, but only a Secret has `stringData`.
  { marks: [/\bstringData\b/], fieldsOf: (map) => ofOperation(map) },
];

/** The secret fields that one map has itself, not those of the maps inside it. */
export function secretFieldsOf(map: YamlMap): SecretField[] {
  const kind = textOf(valueAt(map, 'kind'));
  return PLACES.flatMap(({ fieldsOf }) => fieldsOf(map, kind));
}

/** The one kind that a patch's `target` selects. Undefined where it names none, or gives a pattern. */
export function targetKind(target: YamlNode | undefined): string | undefined {
  return /^\w+$/.exec(textOf(valueAt(target, 'kind')) ?? '')?.[0];
}

/** Whether a patch may set a Secret's values. A target that leaves the kind open may select one. */
export function patchesSecret(target: YamlNode | undefined, patch: string): boolean {
  if (!target) return false;
  const kind = targetKind(target);
  return kind ? kind === 'Secret' : DATA.test(patch) && !/\bkind["']?[ \t]*:[ \t]*["']?ConfigMap\b/.test(patch);
}

/** Whether a string is a manifest or a patch with a Secret's values. */
export function embedsSecret(text: string): boolean {
  if (/\bpath["']?[ \t]*:[ \t]*["']?\/stringData\b/.test(text)) return true;
  return /kind["']?[ \t]*:[ \t]*["']?Secret\b/.test(text) && /\b(data|stringData)["']?[ \t]*:/.test(text);
}

/** `$patch: delete` and its kin tell a strategic merge what to do. No key of a Secret can have a `$`. */
export function isDirective(key: YamlNode): boolean {
  return /^\$(patch|retainKeys)$/.test(textOf(key) ?? '');
}

function ofSecret(owner: YamlNode): SecretField[] {
  const label = `Secret ${quote(textOf(valueAt(owner, 'metadata', 'name')) ?? '')}`;
  // A reader takes the last of a repeated key, but the file shows them all.
  const written = owner.type === 'map' ? owner.pairs.filter(({ key }) => !isMergeKey(key)) : [];
  const all = (name: string, form: SecretField['form']): SecretField[] => {
    const repeated = written.filter(({ key }) => textOf(key) === name).map(({ value }) => dealias(value));
    return [...new Set([valueAt(owner, name), ...repeated])].map((node) => ({ owner, label, node, form }));
  };
  const copy = valueAt(owner, 'metadata', 'annotations', LAST_APPLIED);
  return [...all('stringData', 'map'), ...all('data', 'base64'), { owner, label, node: copy, form: 'yaml' }];
}

function ofGenerator(owner: YamlNode): SecretField[] {
  const label = `secret generator ${quote(textOf(valueAt(owner, 'name') ?? valueAt(owner, 'metadata', 'name')) ?? '')}`;
  const files = ['files', 'envs'].flatMap((key) => itemsOf(fieldOf(owner, key)));
  return [
    { owner, label, node: fieldOf(owner, 'literals'), form: 'literals' },
    ...[...files, fieldOf(owner, 'env')].map((node): SecretField => ({ owner, label, node, form: 'file' })),
  ];
}

function ofOperation(owner: YamlNode): SecretField[] {
  const [path, key] = /^\/stringData(?:\/(.*))?$/s.exec(textOf(valueAt(owner, 'path')) ?? '') ?? [];
  return path ? [{ owner, label: 'patch', node: valueAt(owner, 'value'), form: key ? 'value' : 'map', key }] : [];
}

/** The path that a `file` field names. Kustomize allows `key=path`. */
export function pathOf({ form, node }: SecretField): string | undefined {
  return form === 'file'
    ? textOf(node)
        ?.trim()
        .replace(/^[^=]*=/, '')
    : undefined;
}
