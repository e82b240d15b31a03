// The places that may decide a rendered value. The search is generous, since a build settles which one does.
import { changedParts, entriesProducing, withChangedParts } from '../../tools/kustomize/images.js';
import { isListStep, operationsOf } from '../../tools/kustomize/json-patch.js';
import { replicasOf } from '../../tools/kustomize/kustomization.js';
import { type Setter, settersOf } from '../../tools/kustomize/precedence.js';
import type { FieldPath } from '../../yaml/field-path.js';
import { type Literal, literalOf, sameNumber, stringLiteral } from '../../yaml/literal.js';
import { dealias, textOf, valueAt, walk, type YamlNode } from '../../yaml/node.js';
import { follow } from '../field.js';
import { asRefusal } from '../refusal.js';
import { type Subject, subjectsIn } from '../source.js';
import { type Candidate, inString, pathTo, setting } from './candidate.js';
import { inGenerators } from './generators.js';
import { updatingEntry } from './images.js';
import { isAbout, type OpenLayer, type Overlay } from './overlay.js';
import type { RenderedChange } from './rendered-change.js';

/** Each guess by value costs a build. */
const MOST_GUESSES = 12;

/** Edits to the values that the layers already have, in the order of precedence. Guesses by value come last. */
export function inPlaceEdits(overlay: Overlay, change: RenderedChange): Candidate[] {
  const known = overlay.layers.flatMap((layer) =>
    settersOf(layer, layer.kustomization.node).flatMap((setter) => inSetter(overlay, layer, setter, change)),
  );
  const places = new Set(known.map(({ file, line }) => `${file}:${line}`));
  const guesses = overlay.layers
    .flatMap((layer) => [
      layer.kustomization,
      ...overlay.documents(layer, 'config'),
      ...overlay.documents(layer, 'file'),
    ])
    .flatMap((subject) => byValue(subject, change))
    .filter(({ file, line }) => !places.has(`${file}:${line}`));
  return [...known, ...guesses.slice(0, MOST_GUESSES)];
}

function inSetter(overlay: Overlay, layer: OpenLayer, setter: Setter, change: RenderedChange): Candidate[] {
  const { kustomization } = layer;
  const { image, data, wanted } = change;
  switch (setter.type) {
    case 'images':
      if (!image) return [];
      return entriesProducing(kustomization.node, image.before)
        .filter((entry) => changedParts(image).every(([key]) => valueAt(entry, key)))
        .map((entry) => updatingEntry(kustomization, entry, image));
    case 'replicas':
      return replicasOf(kustomization.node)
        .filter(({ name }) => change.isReplicas && change.names.has(name))
        .flatMap(({ node }) => at(kustomization, pathTo(kustomization.node, node, 'count'), change));
    case 'inline-patch':
      return inString(kustomization, setter.text, (patch) => inPatch(patch, change));
    case 'patch':
      return subjectsIn(overlay.sources.get(setter.file)).flatMap((patch) => inPatch(patch, change));
    case 'generators':
      return data && wanted.type !== 'null' ? inGenerators(overlay, layer, change, data) : [];
    case 'resource':
      return subjectsIn(overlay.sources.get(setter.file), change.id.kind)
        .filter((manifest) => isAbout(manifest, change))
        .flatMap((manifest) => inManifest(manifest, change));
  }
}

/** A patch that has a `target` may carry any kind and name, so neither is asked for. */
function inPatch(patch: Subject, change: RenderedChange): Candidate[] {
  if (patch.node.type !== 'list') return inManifest(patch, change);
  const { pointer } = change.field;
  return operationsOf(patch.node)
    .flatMap(({ op, path = [] }, index) => {
      // Other patches may have moved an element, so any position will do.
      const leadsThere = path.every((step, depth) =>
        typeof pointer[depth] === 'number' ? isListStep(step) : step === pointer[depth],
      );
      if (!leadsThere || (op !== 'add' && op !== 'replace')) return [];
      return at(
        patch,
        [{ type: 'index', index }, { type: 'key', key: 'value' }, ...change.patchPath.slice(path.length)],
        change,
      );
    })
    .reverse();
}

function inManifest(subject: Subject, change: RenderedChange): Candidate[] {
  const found = at(subject, change.patchPath, change);
  return found.length > 0 ? found : at(subject, change.field.path, change);
}

/** The edit to the scalar at `path`, if that could be the source of the rendered value. */
function at(subject: Subject, path: FieldPath, change: RenderedChange): Candidate[] {
  try {
    const { position, missing } = follow(subject, path);
    const value = missing.length === 0 ? replacementFor(position.node, change) : undefined;
    return value ? [setting(subject, [[path, value]], position.node)] : [];
  } catch (error) {
    // An alias or a duplicate is in the way. That is reported only if no other place decides.
    const refusal = asRefusal(error);
    const apply = (): never => {
      throw refusal;
    };
    return [{ file: subject.source.file, line: refusal.finding.line, marksSecret: true, apply }];
  }
}

function replacementFor(node: YamlNode, { current, wanted, image }: RenderedChange): Literal | undefined {
  const scalar = dealias(node);
  if (scalar?.type !== 'scalar') return undefined;
  const { text } = literalOf(scalar);
  if (text === current.text || (current.type === 'number' && sameNumber(text, current.text))) return wanted;
  const reference = image && withChangedParts(text, image);
  return reference === undefined ? undefined : stringLiteral(reference);
}

/** Any scalar that has the value: common labels, a chart's values, the configuration of a transformer. */
function byValue(subject: Subject, change: RenderedChange): Candidate[] {
  const found: Candidate[] = [];
  walk(subject.node, (node) => {
    for (const { key, value } of node.type === 'map' ? node.pairs : []) {
      if (value.type !== 'scalar' || textOf(key) === 'name') continue;
      if (textOf(key) === 'patch') found.push(...inString(subject, value, (inner) => inPatch(inner, change)));
      else if (value.text === change.current.text)
        found.push(setting(subject, [[pathTo(subject.node, value), change.wanted]], value));
    }
  });
  return found;
}
