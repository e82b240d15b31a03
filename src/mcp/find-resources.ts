import { listResources, nearResources } from '../change/near-resources.js';
import { SourceFile, subjectsIn } from '../change/source.js';
import { openWorkspace } from '../jobs/apply-field-change/command.js';
import { resourceId } from '../kubernetes/resource-id.js';
import { CannotRun } from '../report/cannot-run.js';
import { loadWrittenGraph } from '../runtime/graphs.js';
import { secretFileTest } from '../secrets/file-uses.js';
import { compareText, sortedUnique } from '../text/order.js';
import { count, listSome } from '../text/phrases.js';
import { isYamlPath, MAX_YAML_BYTES } from '../yaml/files.js';
import { overlaysIn } from './overlays.js';
import type { Arguments, Tool } from './tool.js';

/** More would crowd out the rest of a model's context. */
const MOST_LISTED = 100;

const filter = (description: string): object => ({ type: ['string', 'null'], description });

interface Found {
  readonly kind?: string | undefined;
  readonly name?: string | undefined;
  readonly namespace?: string | undefined;
  readonly file: string;
  readonly line?: number;
}

export const findResources: Tool = {
  name: 'find_resources',
  description:
    'List resources as they are written, each with its file and the Kustomize overlays that render it. A file without resources, such as Helm values, is listed by its path alone.',
  arguments: {
    kind: filter('The kind, such as Deployment.'),
    name: filter('Any part of the metadata.name.'),
    namespace: filter('The namespace that the resource itself states.'),
    file: filter("Any part of the file's path, such as a directory."),
  },
  required: [],
  outputs: ['resources', 'total'],
  readOnly: true,

  async run(given, { paths }, context) {
    const [kind, name, namespace, part] = ['kind', 'name', 'namespace', 'file'].map((key) => filterOf(given, key));
    const workspace = await openWorkspace(paths, context);
    const files = workspace.manifests().filter((file) => has(workspace.relative(file), part?.replace(/^\.\//, '')));
    const isWanted = (found: Found): boolean =>
      is(found.kind, kind) && has(found.name, name) && is(found.namespace, namespace);

    const candidates: Found[] = [];
    await workspace.tree.readEach(files, (file, bytes) => {
      const text = bytes.length > MAX_YAML_BYTES ? '' : bytes.toString();
      if (![kind, name, namespace].every((word) => has(text, word))) return;
      const resources = resourcesOf(new SourceFile(file, text));
      for (const found of resources.length === 0 && isYamlPath(file) ? [{ file }] : resources)
        if (isWanted(found)) candidates.push(found);
    });
    const isSecretFile = secretFileTest(workspace.tree);
    const all: Found[] = [];
    for (const found of candidates.sort((a, b) => compareText(a.file, b.file)))
      if (!(await isSecretFile(found.file))) all.push(found);

    if (all.length === 0) {
      const near = nearResources({ kind, name }, await listResources(workspace, workspace.manifests()));
      const hint = near.length > 0 ? ` The nearest: ${listSome(near)}.` : '';
      return { headline: `Nothing matches.${hint}`, findings: [], outputs: { resources: [], total: 0 } };
    }
    const [graph, open] = [await loadWrittenGraph(context, undefined), overlaysIn(workspace)];
    const resources = all.slice(0, MOST_LISTED).map((found) => {
      const readers = [...graph.reach([found.file]).keys()].filter(
        ({ type, path }) => type === 'kustomize' && open.has(path),
      );
      const overlays = sortedUnique(readers.map(({ path }) => workspace.relative(path)));
      return { ...found, file: workspace.relative(found.file), overlays };
    });
    const rest = all.length > MOST_LISTED ? ` The first ${MOST_LISTED} are listed: narrow the search.` : '';
    return {
      headline: `Found ${count(all.length, 'match', 'matches')}.${rest}`,
      findings: [],
      outputs: { resources, total: all.length },
    };
  },
};

/** Letter case is ignored in every filter. */
function filterOf(given: Arguments, key: string): string | undefined {
  const value = given[key] ?? '';
  if (typeof value !== 'string') throw new CannotRun('invalid-input', `${key} takes a string or null.`);
  return value.trim().toLowerCase() || undefined;
}

const is = (text: string | undefined, wanted: string | undefined): boolean => !wanted || text?.toLowerCase() === wanted;
const has = (text = '', part: string | undefined): boolean => !part || text.toLowerCase().includes(part);

function resourcesOf(source: SourceFile): Found[] {
  return subjectsIn(source, 'kind').flatMap(({ node }) => {
    const id = resourceId(node);
    if (!id) return [];
    return {
      kind: id.kind,
      name: id.name,
      namespace: id.namespace,
      file: source.file,
      line: source.lineAt(node.start),
    };
  });
}
