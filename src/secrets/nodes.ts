import { dealias, isMergeKey, itemsOf, textOf, valueAt, walk, type YamlNode } from '../yaml/node.js';

/** Stands in for a secret value wherever one would be shown. */
export const MASK = '***';

const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';

/** Where a JSON patch or a strategic patch names `data` or `stringData`. */
const DATA = /\bpath\W{1,20}\/(data|stringData)\b|\b(data|stringData)\\?["']?[ \t]*:/;

/**
 * Every node of a document that is, or lies inside, a value that must never be shown: a Secret's `data` and
 * `stringData` (their keys are not secret), a secret generator's literals, and a patch that sets such values. It finds
 * them at any depth, so also in a List or a chart's `extraObjects`, and follows aliases back to their anchors.
 */
export function secretNodes(root: YamlNode | undefined): Set<YamlNode> {
  const secrets = new Set<YamlNode>();
  if (!root) return secrets;
  walk(root, (node) => {
    if (node.type === 'map') for (const value of secretValuesOf(node)) if (value) secrets.add(value);
    if (node.type === 'scalar' && embedsSecret(node.text)) secrets.add(node);
  });
  // A Set's iterator also visits what is added on the way, each node once.
  for (const node of secrets) {
    if (node.type === 'alias' && node.target) secrets.add(node.target);
    if (node.type === 'list') for (const item of node.items) secrets.add(item);
    if (node.type === 'map') for (const { value } of node.pairs) secrets.add(value);
  }
  return secrets;
}

/** A cheap test for text that cannot be parsed: when it is true, show nothing of that text. */
export function mayHoldSecrets(text: string): boolean {
  if (/\b(Secret|[sS]ecretGenerator|SecretList|stringData)\b/.test(text)) return true;
  return /\bpatch\b/.test(text) && /\btarget\b/.test(text) && DATA.test(text);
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

/** A manifest or patch held in a string. */
export function embedsSecret(text: string): boolean {
  if (/\bpath["']?[ \t]*:[ \t]*["']?\/stringData\b/.test(text)) return true;
  return /kind["']?[ \t]*:[ \t]*["']?Secret\b/.test(text) && /\b(data|stringData)["']?[ \t]*:/.test(text);
}

function secretValuesOf(map: YamlNode): (YamlNode | undefined)[] {
  const kind = textOf(valueAt(map, 'kind'));
  const values = itemsOf(valueAt(map, 'secretGenerator')).map((generator) => valueAt(generator, 'literals'));
  if (kind === 'SecretGenerator') values.push(valueAt(map, 'literals'));
  const patch = valueAt(map, 'patch');
  if (patch && patchesSecret(valueAt(map, 'target'), textOf(patch) ?? '')) values.push(patch);
  // A JSON patch in a file of its own names no kind, but only a Secret has this field.
  if (/^\/stringData(\/|$)/.test(textOf(valueAt(map, 'path')) ?? '')) values.push(valueAt(map, 'value'));
  const objects = kind === 'Secret' ? [map] : kind === 'SecretList' ? itemsOf(valueAt(map, 'items')) : [];
  return [...values, ...objects.flatMap(secretFields)];
}

function secretFields(secret: YamlNode): (YamlNode | undefined)[] {
  const written = secret.type === 'map' ? secret.pairs.filter(({ key }) => !isMergeKey(key)) : [];
  const repeated = written.filter(({ key }) => /^(data|stringData)$/.test(textOf(key) ?? ''));
  return [
    valueAt(secret, 'data'),
    valueAt(secret, 'stringData'),
    ...repeated.map(({ value }) => dealias(value)),
    valueAt(secret, 'metadata', 'annotations', LAST_APPLIED),
  ];
}
