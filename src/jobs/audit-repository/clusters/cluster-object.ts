import type { ResourceId } from '../../../kubernetes/resource-id.js';
import { compileWildcard } from '../../../text/wildcard.js';
import { readDocuments } from '../../../yaml/documents.js';
import { itemsOf, textOf, valueAt, type YamlNode } from '../../../yaml/node.js';
import type { Overlay, Patch, Written } from '../overlays.js';

/** A scalar, and where it is written. */
export interface Value {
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
    readonly written: Written,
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
  values(path: string): Value[] {
    return this.resolve(path.split('.')).flatMap(({ node, file, lineOf }) =>
      node.type === 'scalar' && node.text !== '' ? { text: node.text, file, line: lineOf(node) } : [],
    );
  }

  /** Each element of a list, to be read field by field. */
  elements(path: string): YamlNode[] {
    return this.resolve([...path.split('.'), '*']).map(({ node }) => node);
  }

  private resolve(keys: readonly string[]): Written[] {
    const patches = this.patches.filter((patch) => this.isTargetOf(patch));
    const star = keys.indexOf('*');
    if (star === -1) return [fieldOf(this.written, patches, keys) ?? []].flat();
    const [list, rest] = [keys.slice(0, star), keys.slice(star + 1)];
    const own = itemsOf(fieldOf(this.written, patches, list)?.node);
    const appended = patches.flatMap((patch) =>
      itemsOf(patch.node)
        .filter((operation) => textOf(valueAt(operation, 'path')) === `/${list.join('/')}/-`)
        .flatMap((operation) => within(patch, valueAt(operation, 'value'), rest) ?? []),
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

function fieldOf(object: Written, patches: readonly Patch[], keys: readonly string[]): Written | undefined {
  for (const patch of patches) {
    for (const operation of itemsOf(patch.node).reverse()) {
      const steps = textOf(valueAt(operation, 'path'))?.split('/').slice(1) ?? [];
      const isAbove =
        steps.length > 0 && steps.every((step, index) => step === keys[index] || (step === '*' && index < keys.length));
      if (isAbove && textOf(valueAt(operation, 'op')) !== 'test')
        return within(patch, valueAt(operation, 'value'), keys.slice(steps.length));
    }
    // A merge patch replaces a custom resource's list as a whole.
    const firstIndex = keys.findIndex((key) => /^\d+$/.test(key));
    if (patch.node.type === 'map' && valueAt(patch.node, ...keys.slice(0, firstIndex === -1 ? undefined : firstIndex)))
      return within(patch, patch.node, keys);
  }
  return within(object, object.node, keys);
}

function within(source: Written, start: YamlNode | undefined, keys: readonly string[]): Written | undefined {
  const node = keys.reduce((at, key) => (at?.type === 'list' ? itemsOf(at)[Number(key)] : valueAt(at, key)), start);
  return node && { node, file: source.file, lineOf: source.lineOf };
}

/** A kustomization's replacements, as patches that set each field to a variable. */
export function replacementsOf({ node, file, lineOf }: Overlay): Patch[] {
  const targets = itemsOf(valueAt(node, 'replacements')).flatMap((each) => itemsOf(valueAt(each, 'targets')));
  return targets.flatMap((target) => {
    const operations = itemsOf(valueAt(target, 'fieldPaths')).map((field) => ({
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
