// Where the repository writes a field of a rendered resource.
import { inPlaceEdits } from '../../../change/overlay/in-place.js';
import { isAbout, Overlay, type RenderedResource } from '../../../change/overlay/overlay.js';
import { resolveChange } from '../../../change/overlay/rendered-change.js';
import { Refusal } from '../../../change/refusal.js';
import { SourceFile, type Subject, subjectsIn } from '../../../change/source.js';
import type { Place } from '../../../deployment/model.js';
import { closureOf, filesIn } from '../../../deployment/readers.js';
import type { Graph } from '../../../graph/graph.js';
import { resourceId, type ResourceId } from '../../../kubernetes/resource-id.js';
import { mayBeEqual } from '../../../render/placeholders.js';
import { sortedUnique } from '../../../text/order.js';
import { patchesOf } from '../../../tools/kustomize/kustomization.js';
import { type FileTree, isRegularFile, pathsUnder } from '../../../tree/file-tree.js';
import { childOf } from '../../../tree/paths.js';
import type { Segment } from '../../../yaml/field-path.js';
import { isManifestPath } from '../../../yaml/files.js';
import { stringLiteral } from '../../../yaml/literal.js';
import { entriesOf, itemsOf, textOf, valueAt, type YamlNode } from '../../../yaml/node.js';
import type { Fault, Render } from './rendered.js';
import { wordsOf } from './request.js';

/** A step into a map or a list. An element that has a name is found by that, since a patch holds only some. */
interface Step {
  readonly key: string;
  readonly name?: string;
}

export class Places {
  private readonly overlays = new Map<Render, Promise<Overlay | undefined>>();
  private readonly files = new Map<string, Promise<SourceFile>>();
  private readonly tree: FileTree;

  constructor(private readonly graph: Graph) {
    this.tree = graph.tree;
  }

  /** Undefined where no file is known to have the resource. */
  async of({ render, manifest, field = '' }: Fault): Promise<Place | undefined> {
    const { release } = render.variant.source;
    if (release) {
      const template = /^# Source: [^/\n]+\/(.+)/m.exec(manifest.document)?.[1];
      const file = template && !release.remote ? childOf(release.path, template) : undefined;
      return file && isRegularFile(this.tree, file) ? { file } : undefined;
    }
    const { source, deployment } = render.variant;
    const opening =
      this.overlays.get(render) ?? Overlay.open(this.tree, source.path, deployment?.components).catch(unlessRefused);
    this.overlays.set(render, opening);
    const [overlay, steps] = [await opening, stepsTo(manifest.node, wordsOf(field))];
    const rendered = overlay
      ?.identify(subjectsIn(new SourceFile('', manifest.document)))
      .find(({ id }) => id.kind === manifest.id.kind && id.name === manifest.id.name);
    const place = overlay && rendered && (setter(overlay, rendered, steps) ?? inLayers(overlay, rendered, steps));
    return place ?? deepest(await this.written(render, manifest.id), steps);
  }

  /** The documents, in all that a deployment reads, that may be the resource. A variable may stand for its name. */
  private async written(
    { variant: { source, deployment } }: Render,
    { kind, name = '' }: ResourceId,
  ): Promise<Subject[]> {
    const own = deployment ? [deployment] : this.graph.targets.filter(({ path }) => path === source.path);
    const units = [...closureOf(own.map(({ unit }) => unit))];
    const read = units.flatMap(({ files, areas }) => [...files, ...areas.flatMap((area) => filesIn(this.tree, area))]);
    const files = sortedUnique(units.length > 0 ? read : pathsUnder(this.tree, source.path));
    const alike: Subject[] = [];
    for (const file of files.filter((each) => isManifestPath(each) && isRegularFile(this.tree, each))) {
      const reading =
        this.files.get(file) ?? this.tree.read(file).then((bytes) => new SourceFile(file, String(bytes ?? '')));
      this.files.set(file, reading);
      alike.push(...subjectsIn(await reading, kind).filter(({ node }) => resourceId(node)?.kind === kind));
    }
    const nameOf = ({ node }: Subject): string => resourceId(node)?.name ?? '';
    const named = alike.filter((each) => nameOf(each) === name);
    return named.length > 0 ? named : alike.filter((each) => mayBeEqual(nameOf(each), name));
  }
}

function unlessRefused(error: unknown): undefined {
  if (error instanceof Refusal) return undefined;
  throw error;
}

/** As far as the resource has the field. A key may hold dots. */
function stepsTo(node: YamlNode, words: readonly string[]): Step[] {
  for (let length = 1; length <= words.length; length++) {
    const key = words.slice(0, length).join('.');
    const child = node.type === 'list' ? itemsOf(node)[Number(key)] : entriesOf(node).get(key);
    const name = node.type === 'list' ? textOf(valueAt(child, 'name')) : undefined;
    if (child) return [{ key, name }, ...stepsTo(child, words.slice(length))];
  }
  return [];
}

/** For a scalar, where an edit would change it. That knows of `images`, `replicas` and JSON patches. */
function setter(overlay: Overlay, rendered: RenderedResource, steps: readonly Step[]): Place | undefined {
  if (steps.length === 0) return undefined;
  const path = steps.map(({ key, name }): Segment => ({ type: 'key', key: name ?? key }));
  try {
    const change = resolveChange({ op: 'set', path, value: stringLiteral('other') }, rendered, overlay);
    const found = inPlaceEdits(overlay, change).find(({ line }) => line !== undefined);
    return found && { file: found.file, line: found.line };
  } catch (error) {
    return unlessRefused(error);
  }
}

/** The outermost patch that has the whole field, else the resource's own file. */
function inLayers(overlay: Overlay, rendered: RenderedResource, steps: readonly Step[]): Place | undefined {
  const about = (documents: readonly Subject[]): Subject[] => documents.filter((each) => isAbout(each, rendered));
  const has = ({ node }: Subject): boolean => steps.length > 0 && follow(node, steps).depth === steps.length;
  const resources = about(overlay.layers.flatMap((layer) => overlay.documents(layer, 'resource', rendered.id.kind)));
  const own = resources.some(has) ? deepest(resources, steps) : undefined;
  // A map or a list is the resource's, even if a patch adds to it.
  if (own && follow(rendered.resource.node, steps).node.type !== 'scalar') return own;
  for (const layer of overlay.layers) {
    const { source, node } = layer.kustomization;
    for (const { inline } of patchesOf(node).toReversed()) {
      const found =
        inline && deepest(about(subjectsIn(new SourceFile(source.file, textOf(inline) ?? ''))).filter(has), steps);
      if (found)
        return {
          file: source.file,
          line:
            source.lineAt(inline.start) +
            (inline.type === 'scalar' && inline.style === 'literal' ? (found.line ?? 0) : 0),
        };
    }
    const patched = deepest(about(overlay.documents(layer, 'file')).filter(has), steps);
    if (patched) return patched;
  }
  return deepest(resources, steps);
}

/** In the first of the documents that have the most of the field. */
function deepest(documents: readonly Subject[], steps: readonly Step[]): Place | undefined {
  const [best] = documents
    .map(({ source, node }) => ({ source, ...follow(node, steps) }))
    .sort((a, b) => b.depth - a.depth);
  return best && { file: best.source.file, line: best.source.lineAt(best.offset) };
}

function follow(root: YamlNode, steps: readonly Step[]): { node: YamlNode; depth: number; offset: number } {
  let found = { node: root, depth: 0, offset: root.start };
  for (const { key, name } of steps) {
    const { node, depth } = found;
    const [items, isNamed] = [
      itemsOf(node),
      (item: YamlNode | undefined): boolean => textOf(valueAt(item, 'name')) === name,
    ];
    const element = name === undefined || isNamed(items[Number(key)]) ? items[Number(key)] : items.find(isNamed);
    const child = element ?? valueAt(node, key);
    if (!child) break;
    const pair = node.type === 'map' ? node.pairs.findLast((each) => textOf(each.key) === key) : undefined;
    found = { node: child, depth: depth + 1, offset: (pair ?? child).start };
  }
  return found;
}
