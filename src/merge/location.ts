import type { ListPlace } from '../kubernetes/lists/rules.js';
import { describeResource, resourceId, type ResourceId } from '../kubernetes/resource-id.js';
import { Masking, withoutCredentials } from '../secrets/masking.js';
import { MASK } from '../secrets/nodes.js';
import { type FieldPath, formatFieldPath, type Segment } from '../yaml/field-path.js';
import type { YamlNode } from '../yaml/node.js';
import { type Reason, showNodes } from './conflict.js';
import type { MergeRun } from './merge-run.js';
import { allOf, mapThree, type Side, type Three } from './three.js';

interface DocumentScope {
  readonly name: string;
  readonly resource: ResourceId | undefined;
  readonly roots: readonly (YamlNode | undefined)[];
  readonly masking: () => Masking;
}

/** Where in a file the merge stands, and so where a conflict is reported. */
export class Location implements ListPlace {
  private constructor(
    readonly run: MergeRun,
    private readonly document: DocumentScope,
    readonly path: FieldPath,
    /** The offset in our version. */
    private readonly offset: number,
    /** Set at a scalar element, which no path can name: its conflicts are reported at this list. */
    private readonly list?: Three<YamlNode | undefined>,
  ) {}

  /** `fallback` names a document that has no kind. */
  static ofDocument(run: MergeRun, roots: Three<YamlNode | undefined>, fallback: string, offset: number): Location {
    let made: Masking | undefined;
    const masking = (): Masking => (made ??= new Masking(allOf(roots)));
    const document = { name: fallback, resource: undefined, roots: allOf(roots), masking };
    return new Location(run, document, [], offset).inResource(roots, offset);
  }

  get file(): string {
    return this.run.file;
  }

  get kind(): string | undefined {
    return this.document.resource?.kind;
  }

  get relaxed(): boolean {
    return this.run.rules.modeAt(this) === 'relaxed';
  }

  at(segment: Segment | FieldPath, offset = this.offset): Location {
    return new Location(this.run, this.document, this.path.concat(segment), offset);
  }

  inResource({ base, ours, theirs }: Three<YamlNode | undefined>, offset = this.offset): Location {
    const resource = resourceId(base) ?? resourceId(ours) ?? resourceId(theirs);
    const name = resource ? describeResource(resource) : this.document.name;
    return new Location(this.run, { ...this.document, name, resource }, [], offset);
  }

  inScalarOf(nodes: Three<YamlNode | undefined>, offset = this.offset): Location {
    return new Location(this.run, this.document, this.path, offset, nodes);
  }

  /** Records a conflict between nodes, and gives the side whose text stands in. */
  conflict(reason: Reason, nodes: Three<YamlNode | undefined>): Side {
    // What takes the place of a removed document is a document of its own, with its own secrets.
    const isForeign = reason === 'replaced' && this.path.length === 0;
    const masking = isForeign ? new Masking([...this.document.roots, ...allOf(nodes)]) : this.document.masking();
    const show = (shown: typeof nodes): Three<unknown> => showNodes(shown, masking);
    return this.record(reason, () => (this.list ? { ...show(this.list), element: show(nodes) } : show(nodes)));
  }

  /** In a file with secrets, a comment may well be a former value. */
  commentConflict(comments: Three<readonly string[]>): Side {
    const show = (lines: readonly string[]): string =>
      this.run.mayHoldSecrets() ? MASK : withoutCredentials(lines.map((line) => line.trim()).join('\n'));
    return this.record('comment', () => mapThree(comments, (lines) => (lines.length === 0 ? undefined : show(lines))));
  }

  private record(reason: Reason, show: () => Three<unknown>): Side {
    const { run, path } = this;
    const { name, resource } = this.document;
    const place = JSON.stringify([name, resource?.group, formatFieldPath(path)]);
    const line = (): number => run.ourLines.lineAt(this.offset);
    return run.record(place, reason, () => ({ reason, document: name, resource, path, line: line(), ...show() }));
  }
}
