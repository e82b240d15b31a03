import { identifyElements } from '../kubernetes/lists/identify.js';
import { type FieldPath, formatFieldPath } from '../yaml/field-path.js';
import { textOf, type YamlAlias, type YamlNode } from '../yaml/node.js';
import { parseLazily, type YamlDocument } from '../yaml/parse.js';
import { splitDocuments } from '../yaml/split.js';
import type { Location } from './location.js';
import { checkMeaning } from './meaning/check.js';
import { wordingOf } from './merge-sections.js';
import { nodesOf } from './rows.js';
import { fromEachHash, type StreamDocument } from './stream.js';
import { type Both, mapBoth, SIDES } from './three.js';

/**
 * Gives `body` back if it reads as the `expected` value, means what the sides meant, has every new comment, and binds
 * each alias as a side does. Otherwise that is a conflict, and a side's own text stands in.
 */
export function verify(
  body: string,
  expected: number | undefined,
  documents: Both<StreamDocument>,
  location: Location,
): string {
  const [first = { start: 0, end: 0 }, second] = splitDocuments(body);
  const result = parseLazily(body, first);
  const dangling = result.problem && /^\*([^\s,[\]{}]+)/.exec(body.slice(result.problem.offset))?.[1];
  const broken = dangling ?? reboundAlias(result, documents, location);
  if (broken !== undefined) return documents[aliasConflict(broken, documents, location)].body;
  const right = !second && !result.problem && (result.root && location.run.values.of(result.root)) === expected;
  if (!right) return documents[location.conflict('unverified', nodesOf(documents))].body;
  if (checkMeaning(result, nodesOf(documents), location)) return documents[location.run.prefer].body;

  // Telling a comment from a # in a string takes every node, so the plain text is asked first.
  const written = new Set(fromEachHash(body));
  if (SIDES.every((side) => fromEachHash(documents[side].body).every((text) => written.has(text)))) return body;
  const known = new Set([...(documents.base?.comments() ?? []), ...written].map(wordingOf));
  const lost = mapBoth(documents, (document) =>
    document.comments().filter((comment) => !known.has(wordingOf(comment)) && !body.includes(comment)),
  );
  return lost.ours.length + lost.theirs.length === 0
    ? body
    : documents[location.commentConflict({ ...lost, base: [] })].body;
}

/** The name of an alias that the merge has put behind another anchor of the same name. */
function reboundAlias(result: YamlDocument, documents: Both<StreamDocument>, location: Location): string | undefined {
  if (result.aliases.length === 0) return undefined;
  const bindings = ({ root, aliases }: YamlDocument): { name: string; binding: string; shared: boolean }[] => {
    const paths = referencePaths(root, location);
    const anchors = new Map<string | undefined, number>();
    for (const { anchor } of paths.keys()) anchors.set(anchor, (anchors.get(anchor) ?? 0) + 1);
    const place = (node: YamlNode | undefined): string => formatFieldPath((node && paths.get(node)) ?? []);
    return aliases.map((alias) => ({
      name: alias.name,
      binding: `${place(alias)} ${place(alias.target)}`,
      shared: (anchors.get(alias.name) ?? 0) > 1,
    }));
  };
  const ambiguous = bindings(result).filter(({ shared }) => shared);
  if (ambiguous.length === 0) return undefined;
  const known = new Set(SIDES.flatMap((side) => bindings(documents[side].parse()).map(({ binding }) => binding)));
  return ambiguous.find(({ binding }) => !known.has(binding))?.name;
}

/** Reports at the newest use of the name: the one that a side has and the base lacks. */
function aliasConflict(name: string, documents: Both<StreamDocument>, location: Location): 'ours' | 'theirs' {
  const usesIn = (document: StreamDocument | undefined): Map<string, { alias: YamlAlias; path: FieldPath }> => {
    const uses = [...referencePaths(document?.value, location)].flatMap(([alias, path]) =>
      alias.type === 'alias' && alias.name === name ? [[formatFieldPath(path), { alias, path }] as const] : [],
    );
    return new Map(uses);
  };
  const [base, ours, theirs] = [usesIn(documents.base), usesIn(documents.ours), usesIn(documents.theirs)];
  const places = [...ours.keys(), ...theirs.keys()].sort();
  const place = places.find((candidate) => !base.has(candidate)) ?? places[0] ?? '';
  const nodes = { base: base.get(place)?.alias, ours: ours.get(place)?.alias, theirs: theirs.get(place)?.alias };
  return location.at((ours.get(place) ?? theirs.get(place))?.path ?? [], nodes.ours?.start).conflict('alias', nodes);
}

/** The path of each alias and each anchored node. */
function referencePaths(root: YamlNode | undefined, location: Location): Map<YamlNode, FieldPath> {
  const paths = new Map<YamlNode, FieldPath>();
  const visit = (node: YamlNode, at: Location): void => {
    if (node.type === 'alias' || node.anchor !== undefined) paths.set(node, at.path);
    if (node.type === 'map') {
      for (const { key, value } of node.pairs) {
        visit(key, at);
        visit(value, at.at({ type: 'key', key: textOf(key) ?? '?' }));
      }
    }
    if (node.type !== 'list') return;
    const identities = identifyElements([node.items], at, location.run.rules)?.[0];
    node.items.forEach((item, index) => visit(item, at.at(identities?.[index]?.selector ?? { type: 'index', index })));
  };
  if (root) visit(root, location);
  return paths;
}
