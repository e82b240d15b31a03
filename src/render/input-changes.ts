import type { Unit } from '../deployment/model.js';
import { closureOf } from '../deployment/readers.js';
import type { Variant } from '../deployment/tool.js';
import type { Graph } from '../graph/graph.js';
import { fieldChanges } from '../kubernetes/field-changes.js';
import type { ListRules } from '../kubernetes/lists/rules.js';
import { resourceId, type ResourceId } from '../kubernetes/resource-id.js';
import { readResources } from '../kubernetes/resources.js';
import { copyMask } from '../secrets/copies.js';
import { secretFileTest } from '../secrets/file-uses.js';
import { Masking } from '../secrets/masking.js';
import { shownPath, shownValue } from '../secrets/rendered.js';
import { pairUp } from '../text/pairing.js';
import { targetKindOf } from '../tools/index.js';
import { type FileTree, isRegularFile } from '../tree/file-tree.js';
import { isDocumentation } from '../tree/paths.js';
import { textOf, walk, type YamlNode } from '../yaml/node.js';
import { parseDocuments } from '../yaml/parse.js';
import { templateOffset } from '../yaml/template.js';
import type { Change, Difference } from './diff.js';
import { Actions, isControl, lineChanges } from './templates.js';
import { isRenderable } from './variants.js';

const MOST_BYTES = 2 ** 20;
const NO_RESOURCE: ResourceId = { group: '', kind: '', namespace: undefined, name: undefined };

/** Those of `files` that a variant is rendered from, apart from the files that define its object. */
export function inputsAmong(files: readonly string[], graph: Graph, { deployment, source }: Variant): string[] {
  const starts: Unit[] = deployment
    ? [deployment.unit]
    : graph.units.filter(({ type, path }) => path === source.path && isRenderable(type));
  const units = closureOf(starts);
  const used = new Set([...(deployment?.valueFiles ?? []), ...(source.release?.valueFiles ?? [])]);
  const ofEnvironments = source.release
    ? [...units].flatMap((unit) => targetKindOf(unit.type)?.valuesFiles?.(unit, graph.tree) ?? [])
    : [];
  return files.filter(
    (file) =>
      !isDocumentation(file) &&
      (used.has(file) || !ofEnvironments.includes(file)) &&
      graph.readers.of(file, false).some((unit) => units.has(unit) && !unit.definedBy?.has(file)),
  );
}

export interface FileComparison {
  readonly base: FileTree;
  readonly head: FileTree;
  readonly rules: ListRules;
  /** The values of the Secrets that are known to be rendered from the file. */
  readonly copies: ReadonlySet<string>;
  /** Picks the documents to compare. One without a kind has an empty one. */
  readonly includes: (id: ResourceId) => boolean;
}

type Documents = { id: ResourceId; node: YamlNode }[];

/** The fields that change in a file, each with the file as its resource. Of a template, also the lines that are none. */
export async function fileChanges(file: string, comparison: FileComparison): Promise<Change[]> {
  const [old, now] = await Promise.all([textIn(comparison.base, file), textIn(comparison.head, file)]);
  if (old === undefined || now === undefined) return [];
  const isTemplate = [old, now].some((text) => /\{[{%]/.test(text) && !documentsIn(text)?.length);
  const actions = new Actions();
  const [before, after] = [old, now].map((text) => documentsIn(isTemplate ? actions.hide(text) : text));
  const fields = before && after ? await documentChanges(file, before, after, comparison) : [];
  if (!isTemplate) return fields;

  const hasFields = !!before && !!after && before.length + after.length > 0;
  const lines = lineChanges(file, old, now, (line) => (hasFields ? isControl(line) : line.trim() !== ''));
  const shown = ({ resource, path, before, after }: Difference): Difference => ({
    resource: actions.showText(resource),
    path: actions.showText(path),
    before: before && actions.show(before),
    after: after && actions.show(after),
  });
  return [...fields, ...lines.map((line) => ({ ...line, kind: '', hazard: undefined, isInput: true }))].map(
    (change) => ({ ...change, ...shown(change), generic: shown(change) }),
  );
}

async function documentChanges(
  file: string,
  old: Documents,
  now: Documents,
  comparison: FileComparison,
): Promise<Change[]> {
  const { base, head, rules, includes } = comparison;
  const roots = [...old, ...now].map(({ node }) => node);
  const masking = new Masking(roots, await secretFileTest(base, head)(file));
  // A secret may also be the key by which a list's element is known.
  const hidden: string[] = [];
  for (const root of roots) walk(root, (node) => masking.hidesWhole(node) && hidden.push(textOf(node) ?? ''));
  const [maskCopies, maskKeys] = [copyMask(comparison.copies), copyMask([...comparison.copies, ...hidden])];
  const pairs = pairUp(
    old,
    now,
    ({ id }) => JSON.stringify(id),
    ({ id }) => id.kind,
  );
  return pairs
    .filter(({ latest }) => includes(latest.id))
    .flatMap(({ before, after, latest: { id } }) => {
      const resource = id.name === undefined ? file : `${file} ${id.kind}/${id.name}`;
      return fieldChanges(before?.node, after?.node, { id, file, rules }).map((field) => {
        const keys = field.path.flatMap((segment) => (segment.type === 'key' ? segment.key : []));
        const [from, to] = [field.before, field.after].map(
          (node) => node && shownValue(node, keys, masking, maskCopies),
        );
        const path = shownPath(field.path, String).replace(/\[.*\]/s, maskKeys);
        const generic = { resource, path, before: from, after: to };
        return { ...generic, generic, kind: id.kind, hazard: undefined, isInput: true };
      });
    });
}

/** Empty for a file that is not there, and undefined for one that is too large. */
async function textIn(tree: FileTree, file: string): Promise<string | undefined> {
  const bytes = isRegularFile(tree, file) ? await tree.read(file) : undefined;
  return bytes && bytes.length > MOST_BYTES ? undefined : String(bytes ?? '');
}

/** Undefined for a text that is not plain YAML data. */
function documentsIn(text: string): Documents | undefined {
  if ('failure' in readResources(text)) return undefined;
  const documents = parseDocuments(text);
  if (documents.some((document) => templateOffset(text, document) !== undefined)) return undefined;
  return documents.flatMap(({ root }) =>
    root?.type === 'map' || root?.type === 'list' ? { id: resourceId(root) ?? NO_RESOURCE, node: root } : [],
  );
}
