import { lineStart } from '../text/lines.js';
import type { Collection, YamlList, YamlMap, YamlNode } from './node.js';

/** The text that deferred collections stand in, and how one is read from it. */
export interface Home {
  readonly text: string;
  readonly build: (node: Collection) => Collection;
}

/** The same text at the same column has the same value. What `build` gives is not kept. */
interface Unbuilt {
  readonly text: string;
  readonly column: number;
  readonly build: () => Collection;
}

/** Whether a collection is worth building, by its text. */
type Opens = (text: string, node: Collection) => boolean;

/** A collection that is known to be valid, and whose members are built only once they are asked for. */
class Deferred {
  readonly propsStart: number;
  readonly anchor = undefined;
  readonly tag = undefined;
  readonly #home: Home;
  readonly #origin: YamlNode | undefined;
  #built: Collection | undefined;

  constructor(
    readonly type: Collection['type'],
    readonly flow: boolean,
    readonly start: number,
    readonly end: number,
    home: Home,
    origin: YamlNode | undefined,
  ) {
    [this.propsStart, this.#home, this.#origin] = [start, home, origin];
  }

  get pairs(): YamlMap['pairs'] {
    return (this.built() as YamlMap).pairs;
  }

  get items(): YamlList['items'] {
    return (this.built() as YamlList).items;
  }

  get dashes(): YamlList['dashes'] {
    return (this.built() as YamlList).dashes;
  }

  isOpenFor(opens: Opens): boolean {
    return this.#built !== undefined || opens(this.#home.text.slice(this.start, this.end), this);
  }

  unbuilt(): Unbuilt | undefined {
    if (this.#built) return undefined;
    const { text, build } = this.#home;
    const column = this.flow ? 0 : this.start - lineStart(text, this.start);
    return { text: text.slice(this.start, this.end), column, build: () => build(this) };
  }

  isFrom(node: YamlNode | undefined): boolean {
    return node !== undefined && this.#origin === node;
  }

  private built(): Collection {
    return (this.#built ??= this.#home.build(this));
  }
}

/** Stands for `like`, moved by `shift`. `origin` is the node with the same text in the version before an edit. */
export function deferred(like: Collection, shift: number, home: Home, origin?: YamlNode): Collection {
  return new Deferred(like.type, like.flow, like.start + shift, like.end + shift, home, origin);
}

/** Like `walk`, but passes over each collection that is not built yet, unless `opens` wants it. An edit builds its way. */
export function walkBuilt(node: YamlNode, visit: (node: YamlNode) => void, opens: Opens = () => false): void {
  if (node instanceof Deferred && !node.isOpenFor(opens)) return;
  visit(node);
  if (node.type === 'list') for (const item of node.items) walkBuilt(item, visit, opens);
  if (node.type !== 'map') return;
  for (const { key, value } of node.pairs) {
    walkBuilt(key, visit, opens);
    walkBuilt(value, visit, opens);
  }
}

export function asUnbuilt(node: YamlNode): Unbuilt | undefined {
  return node instanceof Deferred ? node.unbuilt() : undefined;
}

/** Whether an edit is known to have left a node's text as it was, with no need to look inside. */
export function isUntouched(before: YamlNode | undefined, after: YamlNode | undefined): boolean {
  return after instanceof Deferred && after.isFrom(before);
}
