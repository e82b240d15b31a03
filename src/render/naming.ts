import type { SourceTraits } from '../deployment/source.js';
import { HASH, metadataValues } from '../kubernetes/manifests.js';
import type { ResourceId } from '../kubernetes/resource-id.js';
import type { Value } from '../kubernetes/values.js';

const NAMESPACE = '<namespace>';

/** Writes names and values as they would be in any target, whatever its namespace and name prefix. */
export class Naming {
  readonly namespaces: ReadonlySet<string>;
  private readonly names: ReadonlySet<string>;

  constructor(
    manifests: string,
    private readonly baseName: SourceTraits['baseName'],
    private readonly release?: string,
  ) {
    this.namespaces = new Set(metadataValues(manifests, 'namespace'));
    this.names = new Set(metadataValues(manifests, 'name'));
  }

  nameOf({ kind, name = '' }: ResourceId): string {
    return kind === 'Namespace' && this.namespaces.has(name) ? NAMESPACE : this.baseName(name.replace(HASH, ''));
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
    if (text.endsWith(HASH)) return this.baseName(text.slice(0, -HASH.length)) + HASH;
    if (this.names.has(text)) return this.baseName(text);
    return text.replace(/(?<![\w-])([\w-]+)\.([\w-]+)\.svc\b/g, (address, service: string, namespace: string) =>
      this.namespaces.has(namespace) ? `${this.text(service, '')}.${NAMESPACE}.svc` : address,
    );
  }
}
