import type { ResourceId } from '../../../kubernetes/resource-id.js';
import { compileWildcard } from '../../../text/wildcard.js';
import { operationsOf } from '../../../tools/kustomize/json-patch.js';
import { listOf } from '../../../tools/kustomize/kustomization.js';
import { readDocuments } from '../../../yaml/documents.js';
import { itemsOf, textOf, valueAt, type YamlNode } from '../../../yaml/node.js';
import type { Overlay, Patch, SourceNode } from '../overlays.js';

/** A scalar, and where it is written. */
export interface SourceValue {
  readonly text: string;
  readonly file: string;
  readonly line: number;
}

/** The value of a field that a Kustomize replacement fills in. It reads as any other variable. */
const REPLACED = '${REPLACEMENT}';

export function hasVariable(text: string): boolean {
  return /\$[{(A-Z]|\{\{/.test(text);
}

/** An object as one cluster's patches leave it. Nothing is built, so a patch applies by its kind and name alone. */
export class ClusterObject {
  constructor(
    readonly id: ResourceId,
    readonly written: SourceNode,
    /** The strongest first. */
    private readonly patches: readonly Patch[],
  ) {}

  get label(): string {
    return `${this.id.kind} ${this.id.name ?? '(unnamed)'}`;
  }

  get place(): { file: string; line: number } {
    return { file: this.written.file, line: this.written.lineOf(this.written.node) };
  }

  has(path: string): boolean {
    return this.resolve(path.split('.')).length > 0;
  }

  text(path: string): string | undefined {
    return this.values(path)[0]?.text;
  }

  /** The scalars at a dotted path, in which `*` is each element of a list. */
  values(path: string): SourceValue[] {
    return this.resolve(path.split('.')).flatMap(({ node, file, lineOf }) =>
      node.type === 'scalar' && node.text !== '' ? { text: node.text, file, line: lineOf(node) } : [],
    );
  }

  /** Each element of a list, to be read field by field. */
  elements(path: string): YamlNode[] {
    return this.resolve([...path.split('.'), '*']).map(({ node }) => node);
  }

  private resolve(keys: readonly string[]): SourceNode[] {
    const patches = this.patches.filter((patch) => this.isTargetOf(patch));
    const star = keys.indexOf('*');
    if (star === -1) return [fieldOf(this.written, patches, keys) ?? []].flat();
    const [list, rest] = [keys.slice(0, star), keys.slice(star + 1)];
    const own = itemsOf(fieldOf(this.written, patches, list)?.node);
    const appended = patches.flatMap((patch) =>
      operationsOf(patch.node)
        .filter(({ path }) => path?.join('/') === `${list.join('/')}/-`)
        .flatMap(({ value }) => within(patch, value, rest) ?? []),
    );
    return [...own.flatMap((_, index) => this.resolve([...list, String(index), ...rest])), ...appended];
  }

  private isTargetOf({ kind, name }: Patch): boolean {
    if (kind !== undefined && kind !== this.id.kind) return false;
    // A name is a regular expression, of which choices and wildcards are what people write.
    const choices = name
      ?.replace(/[()^$]/g, '')
      .replace(/\.[*+]/g, '*')
      .split('|') ?? ['*'];
    return choices.some((choice) => compileWildcard(choice)(this.id.name ?? ''));
  }
}

function fieldOf(object: SourceNode, patches: readonly Patch[], keys: readonly string[]): SourceNode | undefined {
  for (const patch of patches) {
    for (const { op, path: steps = [], value } of operationsOf(patch.node).reverse()) {
      const isAbove =
        steps.length > 0 && steps.every((step, index) => step === keys[index] || (step === '*' && index < keys.length));
      if (isAbove && op !== 'test') return within(patch, value, keys.slice(steps.length));
    }
    // A merge patch replaces a custom resource's list as a whole.
    const firstIndex = keys.findIndex((key) => /^\d+$/.test(key));
    if (patch.node.type === 'map' && valueAt(patch.node, ...keys.slice(0, firstIndex === -1 ? undefined : firstIndex)))
      return within(patch, patch.node, keys);
  }
  return within(object, object.node, keys);
}

function within(source: SourceNode, start: YamlNode | undefined, keys: readonly string[]): SourceNode | undefined {
  const node = keys.reduce((at, key) => (at?.type === 'list' ? itemsOf(at)[Number(key)] : valueAt(at, key)), start);
  return node && { node, file: source.file, lineOf: source.lineOf };
}

/** A kustomization's replacements, as patches that set each field to a variable. */
export function replacementsOf({ node, file, lineOf }: Overlay): Patch[] {
  const targets = listOf(node, 'replacements').flatMap((each) => listOf(each, 'targets'));
  return targets.flatMap((target) => {
    const operations = listOf(target, 'fieldPaths').map((field) => ({
      path: `/${textOf(field)
        ?.replace(/\[[^\]]*\]/g, '*')
        .replaceAll('.', '/')}`,
      value: REPLACED,
    }));
    const [kind, name] = ['kind', 'name'].map((key) => textOf(valueAt(target, 'select', key)));
    const { roots } = readDocuments(JSON.stringify(operations));
    return roots.map((root) => ({ node: root, file, lineOf: () => lineOf(target), kind, name }));
  });
}
