import { type Release, releaseNameOf } from '../deployment/source.js';
import { HASH, metadataValues } from '../kubernetes/manifests.js';
import type { ResourceId } from '../kubernetes/resource-id.js';
import type { Value } from '../kubernetes/values.js';
import { type Affixes, affixesOf } from '../tools/kustomize/kustomization.js';
import type { Layer } from '../tools/kustomize/layers.js';
import type { FileTree } from '../tree/file-tree.js';
import { nameOf } from '../tree/paths.js';
import { readDocuments } from '../yaml/documents.js';

const NAMESPACE = '<namespace>';

/** Takes from a resource's name what its target adds to all names. */
export type Stem = (name: string) => string;

/** By content id. A base is read once for all its overlays, on both sides of a change. */
const known = new Map<string, readonly Affixes[]>();

async function affixesIn(tree: FileTree, file: string): Promise<readonly Affixes[]> {
  const id = tree.contentId(file);
  const cached = known.get(id ?? '');
  if (cached) return cached;
  const bytes = await tree.read(file);
  const roots = bytes && /prefix|suffix/i.test(bytes.toString()) ? readDocuments(bytes).roots : [];
  const affixes = roots.map(affixesOf);
  if (id) known.set(id, affixes);
  return affixes;
}

/** Undoes each `namePrefix` and `nameSuffix` of a build, and those of its transformers. */
export async function overlayStem(tree: FileTree, layers: readonly Layer[]): Promise<Stem> {
  const files = layers.flatMap(({ file, reads }) => [
    file,
    ...reads.filter(({ role }) => role === 'config').map(({ path }) => path),
  ]);
  const affixes: Affixes[] = [];
  for (const file of files) affixes.push(...(await affixesIn(tree, file)));
  const [prefixes, suffixes] = [affixes.map(({ prefix }) => prefix), affixes.map(({ suffix }) => suffix)];
  return (name) => {
    const bare = prefixes.reduce((rest, prefix) => (rest.startsWith(prefix) ? rest.slice(prefix.length) : rest), name);
    return (
      suffixes.reduce(
        (rest, suffix) => (suffix && rest.endsWith(suffix) ? rest.slice(0, -suffix.length) : rest),
        bare,
      ) || name
    );
  };
}

/** Charts name a resource `<release>-…` or `<release>-<chart>-…`. */
export function releaseStem(release: Release): Stem {
  const [own, chart] = [releaseNameOf(release), nameOf(release.path)];
  return (name) => {
    const prefix = [`${own}-${chart}`, own].find((each) => `${name}-`.startsWith(`${each}-`));
    return prefix === undefined ? name : chart + name.slice(prefix.length);
  };
}

/** Writes names and values as they would be in any target, whatever its namespace and name prefix. */
export class Naming {
  readonly namespaces: ReadonlySet<string>;
  private readonly names: ReadonlySet<string>;

  constructor(
    manifests: string,
    private readonly stem: Stem,
    private readonly release?: string,
  ) {
    this.namespaces = new Set(metadataValues(manifests, 'namespace'));
    this.names = new Set(metadataValues(manifests, 'name'));
  }

  nameOf({ kind, name = '' }: ResourceId): string {
    return kind === 'Namespace' && this.namespaces.has(name) ? NAMESPACE : this.stem(name.replace(HASH, ''));
  }

  /** `key` is the field that holds the value. */
  value(value: Value, key: string): Value {
    if (typeof value === 'string') return this.text(value, key);
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return (value as readonly Value[]).map((item) => this.value(item, key));
    const fields = Object.entries(value).filter(([name]) => key !== 'metadata' || name !== 'namespace');
    return Object.fromEntries(fields.map(([name, field]) => [name, this.value(field, name)]));
  }

  private text(text: string, key: string): string {
    if (/namespace/i.test(key) && this.namespaces.has(text)) return NAMESPACE;
    if (/(^|\/)(instance|release)$/.test(key) && text === this.release) return '<release>';
    if (/checksum|hash/i.test(key) && /^[\da-f]{32,}$/.test(text)) return '<checksum>';
    if (text.endsWith(HASH)) return this.stem(text.slice(0, -HASH.length)) + HASH;
    if (this.names.has(text)) return this.stem(text);
    return text.replace(/(?<![\w-])([\w-]+)\.([\w-]+)\.svc\b/g, (address, service: string, namespace: string) =>
      this.namespaces.has(namespace) ? `${this.text(service, '')}.${NAMESPACE}.svc` : address,
    );
  }
}
