// What an add, an insert or a remove is to do to an overlay's output, and the edits that may do it.
import { resourceId, resourcesIn } from '../../kubernetes/resource-id.js';
import { listSome } from '../../text/phrases.js';
import { isListStep, operationsOf } from '../../tools/kustomize/json-patch.js';
import { generatorsOf } from '../../tools/kustomize/kustomization.js';
import { sameValue } from '../../yaml/equality.js';
import type { FieldPath, Segment } from '../../yaml/field-path.js';
import { flowText } from '../../yaml/insert.js';
import { itemsOf, textOf, type YamlNode } from '../../yaml/node.js';
import { applySplices } from '../../yaml/splice.js';
import type { ShapeChange } from '../change.js';
import { DocumentEdits } from '../document-edits.js';
import { destinationOf } from '../embedded.js';
import { follow, type Position } from '../field.js';
import { nest } from '../insert-field.js';
import type { Way } from '../leaves.js';
import { asRefusal, Refusal } from '../refusal.js';
import { locateShape } from '../shape-changes.js';
import { SourceFile, type Subject } from '../source.js';
import type { Output } from './builds.js';
import { applying, type Candidate, pathTo } from './candidate.js';
import { departures, identityOf } from './effect.js';
import { newLiteral } from './generators.js';
import { isAbout, type Overlay, type RenderedResource } from './overlay.js';
import { inInlinePatches, newPatches, type RenderedOperation } from './patches.js';
import { patchPathOf } from './rendered-change.js';

interface Reshaped {
  /** Of the whole file. */
  readonly text: string;
  readonly root: YamlNode;
  /** The value that comes or goes. */
  readonly way: Way;
}

/** Makes one change in one document, as a direct edit does. Throws `Refusal`. */
function reshaped(given: Subject, change: ShapeChange): Reshaped {
  // A list remembers what was inserted into it, so each trial has nodes of its own.
  const source = new SourceFile(given.source.file, given.source.text);
  const document = source.document(given.document);
  const node = resourcesIn(document.root).find(({ start }) => start === given.node.start) ?? given.node;
  const subject = { source, document, node };
  const edits = new DocumentEdits(subject);
  const destination = destinationOf({ edits, subject, from: undefined, path: change.path }, change.op === 'insert');
  const { way, make } = locateShape(change, destination, resourceId(subject.node)?.kind);
  make();
  const { splices, root } = edits.rewrite();
  return { text: applySplices(subject.source.text, splices), root, way };
}

/** A change to the shape of a rendered resource. The constructor throws `Refusal` if it does not fit that resource. */
export class Reshaping {
  readonly wanted: Reshaped;
  /** As far as the path exists, and the rest of it. */
  private readonly position: Position;
  private readonly missing: FieldPath;
  private readonly patchPath: FieldPath;

  constructor(
    private readonly change: ShapeChange,
    private readonly rendered: RenderedResource,
    private readonly overlay: Overlay,
    private readonly output: Output,
    readonly label: string,
  ) {
    this.wanted = reshaped(rendered.resource, change);
    ({ position: this.position, missing: this.missing } = follow(rendered.resource, change.path));
    this.patchPath = [...patchPathOf(rendered.resource, this.position), ...this.missing];
  }

  /** Edits to the documents that have a place for the change, the overlay's own first. */
  inPlace(): Candidate[] {
    const { change, overlay, rendered, patchPath } = this;
    const inManifest = (subject: Subject): Candidate[] => {
      const [made] = [patchPath, change.path].flatMap((path) => editing(subject, { ...change, path }));
      return made ? [made] : [];
    };
    const inPatch = (patch: Subject): Candidate[] => {
      if (patch.node.type === 'list') return this.withoutOperation(patch);
      return resourceId(patch.node)?.kind === rendered.id.kind ? inManifest(patch) : [];
    };
    const key = change.op === 'remove' ? this.dataKey() : undefined;
    return overlay.layers.flatMap((layer) => {
      const { kustomization } = layer;
      const generators = generatorsOf(kustomization.node).filter(
        ({ kind, name }) => kind === rendered.id.kind && rendered.names.has(name),
      );
      const literals = generators.flatMap((generator) => generator.literals);
      return [
        ...(layer === overlay.own && generators.length > 0 ? this.newLiteral() : []),
        ...literals
          .filter((item) => key !== undefined && textOf(item)?.startsWith(`${key}=`))
          .flatMap((item) => editing(kustomization, { op: 'remove', path: pathTo(kustomization.node, item) })),
        ...overlay
          .documents(layer, 'resource', rendered.id.kind)
          .filter((manifest) => isAbout(manifest, rendered))
          .flatMap(inManifest),
        ...overlay.documents(layer, 'file').flatMap(inPatch),
        ...inInlinePatches(kustomization, inPatch),
      ];
    });
  }

  /** Ways to add an override to the overlay, the smallest first. */
  overrides(): Candidate[] {
    const { change, overlay, rendered, patchPath } = this;
    const extend = (patch: Subject): Candidate[] => {
      if (change.op === 'remove' || !isAbout(patch, rendered)) return [];
      const action = change.op === 'add' ? 'add' : 'append';
      return [applying(patch, () => ({ action, at: patchPath, value: change.value }))];
    };
    return [
      ...this.newLiteral(),
      ...overlay.documents(overlay.own, 'file').flatMap(extend),
      ...inInlinePatches(overlay.own.kustomization, extend),
      ...newPatches(overlay, rendered, this.operation()),
    ];
  }

  /** Accepts a build that differs from the one before in just the change. Undefined for one that is the same. */
  judge(built: Output, { file }: Candidate): true | Refusal | undefined {
    const { output, overlay, rendered } = this;
    if (built.manifests === output.manifests) return undefined;
    const own = built.documents.find(({ node }) => identityOf(node) === identityOf(rendered.resource.node));
    const node = (own && this.wantedWhereMerged(own)) ?? this.wanted.root;
    const wanted = output.documents.map((subject) => (subject === rendered.resource ? { ...subject, node } : subject));
    const others = departures(wanted, overlay.identify(built.documents));
    if (others.length === 0) return true;
    return new Refusal(
      'no-effect',
      `An edit to ${this.label} in ${file} would render otherwise at ${listSome(others)}.`,
    );
  }

  /** Kustomize puts the elements of a merge patch first. That will do where their order means nothing. */
  private wantedWhereMerged(built: Subject): YamlNode | undefined {
    const { change, position, rendered } = this;
    if (change.op !== 'insert' || change.before || !UNORDERED.includes(String(position.pointer.at(-1)))) return;
    if (flowText(change.value, 'json').includes('$(')) return;
    try {
      const items = itemsOf(follow(built, change.path).position.node);
      const index = itemsOf(position.node).findIndex((item, at) => !sameValue(item, items[at]));
      return index === -1
        ? undefined
        : reshaped(rendered.resource, { ...change, before: { type: 'index', index } }).root;
    } catch (error) {
      return void asRefusal(error);
    }
  }

  private operation(): RenderedOperation {
    const { change, missing, patchPath: path, rendered } = this;
    const at = stepsOf(this.position);
    if (change.op === 'remove') return { action: 'remove', at, path };
    // A JSON patch makes no parents.
    const [first, rest] = [missing.slice(0, 1), missing.slice(1)];
    if (change.op === 'add') {
      const value = nest(rest, change.value);
      return { action: 'add', at: [...at, ...first], path: path.slice(0, at.length + 1), value };
    }
    if (!change.before)
      return { action: 'append', at, path: [...path, { type: 'index', index: 0 }], value: change.value };
    const next = follow(rendered.resource, [...change.path, change.before]).position;
    return { action: 'add', at: stepsOf(next), path: patchPathOf(rendered.resource, next), value: change.value };
  }

  private dataKey(): string | undefined {
    const [top, key, deeper] = this.change.path;
    return top?.type === 'key' && top.key === 'data' && key?.type === 'key' && !deeper ? key.key : undefined;
  }

  private newLiteral(): Candidate[] {
    const { change, overlay, rendered } = this;
    const key = this.dataKey();
    if (key === undefined || change.op !== 'add' || !('text' in change.value)) return [];
    const text = Buffer.from(change.value.text, rendered.id.kind === 'Secret' ? 'base64' : 'utf8').toString();
    return newLiteral(overlay, rendered, { key, text });
  }

  /** What a JSON patch adds is removed with its operation. */
  private withoutOperation(patch: Subject): Candidate[] {
    const { pointer } = this.position;
    return operationsOf(patch.node).flatMap(({ op, path = [] }, index) => {
      const leadsThere = pointer.every((step, at) =>
        typeof step === 'number' ? isListStep(path[at] ?? '') : step === path[at],
      );
      const isOwn = this.change.op === 'remove' && op === 'add' && path.length === pointer.length && leadsThere;
      return isOwn ? editing(patch, { op: 'remove', path: [{ type: 'index', index }] }) : [];
    });
  }
}

const UNORDERED = ['env', 'ports', 'volumes', 'volumeMounts', 'imagePullSecrets', 'topologySpreadConstraints'];

function stepsOf({ pointer }: Position): Segment[] {
  return pointer.map((step) =>
    typeof step === 'number' ? { type: 'index', index: step } : { type: 'key', key: step },
  );
}

/** Nothing where the document has no place for the change. */
function editing(subject: Subject, change: ShapeChange): Candidate[] {
  const { source, node } = subject;
  const place = { file: source.file, line: source.lineAt(node.start), marksSecret: false };
  try {
    const { text } = reshaped(subject, change);
    return [{ ...place, apply: () => text }];
  } catch (error) {
    const refusal = asRefusal(error);
    const apply = (): never => {
      throw refusal;
    };
    return ['field-not-found', 'field-exists', 'stale-value'].includes(refusal.finding.code)
      ? []
      : [{ ...place, apply }];
  }
}
