import { type FieldPath, type FieldPattern, parseFieldPattern } from '../../yaml/field-path.js';
import { matchesFieldPattern } from '../../yaml/field-pattern.js';
import type { YamlNode } from '../../yaml/node.js';
import { isImageField } from './images.js';

const IMAGES = 'images';

/** The fields that a promotion carries. */
export class Selection {
  readonly images: boolean;
  readonly patterns: readonly FieldPattern[];

  /** Without `fields`, everything. `versions` adds those of charts and OCI artifacts. Throws `FieldPathError`. */
  constructor(
    readonly fields?: readonly string[],
    readonly versions = false,
  ) {
    this.images = fields?.includes(IMAGES) ?? false;
    this.patterns = (fields ?? ['**']).filter((field) => field !== IMAGES).map(parseFieldPattern);
  }

  /** Whether all at and below `path` is chosen. */
  covers(path: FieldPath): boolean {
    return this.patterns.some((pattern) => matchesFieldPattern([...pattern, { type: 'deep' }], path));
  }

  /** For a field that has no members of its own. */
  takes(path: FieldPath, node: YamlNode | undefined, holder: YamlNode | undefined): boolean {
    return this.covers(path) || (this.images && node?.type === 'scalar' && isImageField(path, holder));
  }

  /** Whether a pattern names a segment of `path`, from `depth` on, by its key and not by a wildcard. */
  names(path: FieldPath, depth: number): boolean {
    return this.patterns.some((pattern) => {
      const isSpelt = pattern.at(-1)?.type === 'key' || pattern.at(-1)?.type === 'selector';
      return isSpelt && path.some((_, at) => at >= depth && matchesFieldPattern(pattern, path.slice(0, at + 1)));
    });
  }

  /** Only the paths that start with one of `keys`. */
  startingWith(keys: ReadonlySet<string>): Selection {
    const starts = ([first]: FieldPattern): boolean => first?.type === 'key' && keys.has(first.key);
    return new Selection(this.fields?.filter((field) => field !== IMAGES && starts(parseFieldPattern(field))) ?? []);
  }
}
