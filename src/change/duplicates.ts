// No edit gives two elements of a list one identity.
import { configuredIdentities, holdsResources, isCommandLine } from '../kubernetes/lists/identify.js';
import { byResource, byText, type Identify, type Identity } from '../kubernetes/lists/identity.js';
import { isUnordered, knownIdentities, MERGE_KEYS } from '../kubernetes/lists/known-keys.js';
import { compileRules, type ListPlace, type ListRules } from '../kubernetes/lists/rules.js';
import { groupBy } from '../text/multimap.js';
import { type FieldPath, formatFieldPath, lastKey } from '../yaml/field-path.js';
import { itemsOf, type YamlNode } from '../yaml/node.js';
import type { Position } from './field.js';
import { Refusal } from './refusal.js';

/** By list and by key: the elements that have it, new ones too. */
const indexes = new WeakMap<YamlNode, Map<string | undefined, YamlNode[]>>();

/** What tells the elements of one list apart. */
export class ListKeys {
  private readonly ways: readonly Identify[];

  constructor(
    private readonly list: Position,
    { file, kind }: Pick<ListPlace, 'file' | 'kind'>,
    rules: ListRules = compileRules(),
  ) {
    const place = { file, kind, path: list.fullPath };
    // A word may rightly come twice in a command.
    this.ways =
      configuredIdentities(place, rules) ??
      (isCommandLine(place.path) ? [] : holdsResources(place) ? [byResource] : [...knownIdentities(place), byText()]);
  }

  /** Throws `Refusal` if the list has such an element, other than one that `goes`, or was given one before. */
  checkIsNew(element: YamlNode, goes: (twin: YamlNode) => boolean): void {
    const identity = this.identify(element);
    if (!identity) return;
    const { node } = this.list;
    const index = indexes.get(node) ?? groupBy(itemsOf(node), (item) => this.identify(item)?.key);
    indexes.set(node, index);
    if (index.get(identity.key)?.some((twin) => !goes(twin)))
      throw this.refuse('has an element', identity, ' already. Change that one, or remove it in the same batch');
    index.set(identity.key, [element]);
  }

  /** Throws `Refusal` if the edited list has more duplicates than it had. */
  checkEdited(edited: YamlNode): void {
    const duplicatesIn = (list: YamlNode): Identity[] => {
      const identities = itemsOf(list).flatMap((item) => this.identify(item) ?? []);
      return [...groupBy(identities, ({ key }) => key).values()].flatMap((twins) => twins.slice(1));
    };
    const duplicates = duplicatesIn(edited);
    const [first] = duplicates;
    if (first && duplicates.length > duplicatesIn(this.list.node).length)
      throw this.refuse('would have two elements', first, '. Keep one');
  }

  /** Undefined for an element that may come twice. */
  private identify(element: YamlNode): Identity | undefined {
    for (const [at, way] of this.ways.entries()) {
      const identity = way(element);
      if (identity) return identity.repeatable ? undefined : { ...identity, key: `${at} ${identity.key}` };
    }
    return undefined;
  }

  private refuse(problem: string, { selector }: Identity, remedy: string): Refusal {
    const path = formatFieldPath(this.list.path);
    const by = selector?.fields.map(([key]) => key).join(' and ') ?? 'identity';
    return new Refusal('field-exists', `${path} ${problem} of the same ${by}${remedy}.`, { path });
  }
}

/** The list of Kubernetes' own whose key may be the field at `path` of `element`. The key of any other is a guess. */
export function listKeyedBy(element: Position | undefined, path: FieldPath): Position | undefined {
  const list = element?.parent;
  return list?.node.type === 'list' && MERGE_KEYS.includes(lastKey(path)) && isUnordered(list.fullPath)
    ? list
    : undefined;
}
