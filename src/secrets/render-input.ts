import { append } from '../text/multimap.js';
import { unpackChart } from '../tree/chart-archive.js';
import type { FileTree } from '../tree/file-tree.js';
import { isDocumentation, nameOf } from '../tree/paths.js';
import { isManifestPath } from '../yaml/files.js';
import { textOf, valueAt } from '../yaml/node.js';
import { parseDocuments } from '../yaml/parse.js';
import { literalTextOf, secretTemplates, takenBy } from './chart-values.js';
import { type FileUse, fileUsesIn, isSecretUse, KUSTOMIZATION } from './file-uses.js';
import { misplacedIn, secretScalars, secretValuesIn, valuesByLine } from './input-values.js';
import { mayHoldSecrets } from './nodes.js';

const TEMPLATE = /(^|\/)templates\//;

/** How deep charts are looked for in packed charts. */
const MOST_NESTING = 4;

/**
 * Every value in a render's input that is, or may end up as, a secret. Where it cannot tell, it errs towards too many:
 * a file that does not parse may be the very one that the renderer quotes. `inline` are a chart's values as YAML, and
 * `fromSecrets` those that are known to be secret.
 */
export async function secretsOfInput(
  tree: FileTree,
  files: readonly string[],
  inline: readonly string[],
  fromSecrets: readonly string[] = [],
): Promise<string[]> {
  const texts = await readTexts(tree, files);
  const hasChart = [...texts.keys()].some((path) => nameOf(path) === 'Chart.yaml' || TEMPLATE.test(path));
  const isValues = (path: string, text: string): boolean => hasChart && isValuesFile(path, text);
  const values = [...inline, ...[...texts].filter((file) => isValues(...file)).map(([, text]) => text)];
  const embedded = [...texts.values()].filter((text) => text.includes('valuesInline'));
  const templates = [...texts].filter(([path]) => TEMPLATE.test(path)).map(([, text]) => text);
  const makers = secretTemplates(templates, [...values, ...embedded]);
  const isTaken = takenBy(makers);

  const secrets = [
    ...fromSecrets.flatMap((text) => [text, ...secretValuesIn(text, () => true)]),
    ...makers.map(literalTextOf).flatMap(valuesByLine),
    ...values.flatMap((text) => secretValuesIn(text, isTaken)),
    ...embedded.flatMap((text) => secretValuesIn(text, (keys) => keys.includes('valuesInline') && isTaken(keys))),
  ];
  const uses = new Map<string, FileUse[]>();
  const names = new Set([...texts.keys()].map(nameOf));
  for (const [path, text] of texts) {
    if (!mayHoldSecrets(text) && !/\b(target|literals)\b/i.test(text)) continue;
    for (const { root } of parseDocuments(text)) {
      for (const [file, use] of fileUsesIn(root)) append(uses, nameOf(file), use);
      if (root && !TEMPLATE.test(path)) secrets.push(...misplacedIn(root, names));
    }
  }
  for (const [path, text] of texts) {
    const isSecretFile = (uses.get(nameOf(path)) ?? []).some((use) => isSecretUse(use, text));
    if (isSecretFile) secrets.push(text, ...valuesByLine(text));
    else if (!isValues(path, text) && !isChartText(path, text, hasChart))
      secrets.push(...secretsOfManifest(path, text));
  }
  return secrets;
}

/** By path, with the files of a packed chart in its place. */
export async function readTexts(tree: FileTree, files: readonly string[]): Promise<Map<string, string>> {
  const contents = new Map<string, Buffer>();
  await tree.readEach(files, (path, bytes) => void contents.set(path, bytes));
  for (const [path, bytes] of contents) {
    if (!path.endsWith('.tgz') || path.split('.tgz/').length > MOST_NESTING) continue;
    for (const [inner, content] of (await unpackChart(bytes, path)) ?? []) contents.set(inner, content);
    contents.delete(path);
  }
  return new Map([...contents].map(([path, bytes]) => [path, bytes.toString()]));
}

function isValuesFile(path: string, text: string): boolean {
  return (
    (isManifestPath(path) || path.endsWith('.gotmpl')) &&
    !/(^|\/)(templates\/|Chart\.yaml$|kustomization\.ya?ml$|values\.schema\.json$)/.test(path) &&
    !/^kind:/m.test(text)
  );
}

/** Templates, and the prose and schemas of a chart, which speak of Secrets without being manifests. */
function isChartText(path: string, text: string, hasChart: boolean): boolean {
  if (TEMPLATE.test(path)) return text.includes('{{');
  return hasChart && (isDocumentation(path) || /(^|\/)(Chart\.yaml|values\.schema\.json)$/.test(path));
}

function secretsOfManifest(path: string, text: string): string[] {
  if (!mayHoldSecrets(text) && (!/^\s*data\s*:/m.test(text) || /^kind:/m.test(text))) return [];
  return parseDocuments(text).flatMap(({ root, problem, start, end }) => {
    const source = text.slice(start, end);
    const kind = textOf(valueAt(root, 'kind'));
    const isKnown = kind !== undefined || KUSTOMIZATION.test(path);
    const isTemplate = source.includes('{{') && kind !== 'CustomResourceDefinition';
    return [...(problem || isTemplate || !isKnown ? valuesByLine(source) : []), ...secretScalars(root)];
  });
}
