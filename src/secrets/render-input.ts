import type { FileTree } from '../tree/file-tree.js';
import { nameOf } from '../tree/paths.js';
import { itemsOf, textOf, valueAt, walk, type YamlNode } from '../yaml/node.js';
import { parseDocuments } from '../yaml/parse.js';
import { mayHoldSecrets, secretNodes } from './nodes.js';

/**
 * Every value in a render's input that is, or may end up as, a secret. It errs towards too many: a file that does not
 * parse may be the very one that the renderer quotes, and any of a chart's values may go into its Secret.
 */
export async function secretsOfInput(
  tree: FileTree,
  files: readonly string[],
  inline: readonly string[],
): Promise<string[]> {
  const texts = new Map<string, string>();
  await tree.readEach(files, (path, bytes) => void texts.set(path, bytes.toString()));
  const isPacked = files.some((file) => file.endsWith('.tgz'));
  const suspects = [...texts].filter(
    ([, text]) => mayHoldSecrets(text) || (/^\s*data\s*:/m.test(text) && !/^kind:/m.test(text)),
  );
  if (suspects.length === 0 && !isPacked) return [];
  const hasChart = isPacked || suspects.some(([path]) => /(^|\/)templates\//.test(path));

  const secrets = inline.flatMap(valuesIn);
  const fed = new Set<string>();
  for (const [path, text] of suspects) {
    for (const { root, problem, start, end } of parseDocuments(text)) {
      const source = text.slice(start, end);
      const isKnown = valueAt(root, 'kind') !== undefined || /^kustomization/i.test(nameOf(path));
      if (problem || source.includes('{{') || !isKnown) secrets.push(...valuesByLine(source));
      for (const node of secretNodes(root)) if (node.type === 'scalar') secrets.push(...secretsOfScalar(node.text));
      if (root) for (const file of secretFiles(root)) fed.add(nameOf(file));
    }
  }
  for (const [path, text] of texts) {
    if (fed.has(nameOf(path))) secrets.push(text, ...valuesByLine(text));
    else if (hasChart && isValuesFile(path, text)) secrets.push(...valuesIn(text));
    else if (hasChart && text.includes('valuesInline'))
      secrets.push(...valuesByLine(text.slice(text.indexOf('valuesInline'))));
  }
  return secrets;
}

function isValuesFile(path: string, text: string): boolean {
  return (
    /\.(ya?ml|json)$/i.test(path) &&
    !/(^|\/)(templates\/|Chart\.yaml$|kustomization\.ya?ml$|values\.schema\.json$)/.test(path) &&
    !/^kind:/m.test(text)
  );
}

/** A generator's `key=value` literal, or a patch in a string, holds values of its own. */
function secretsOfScalar(text: string): string[] {
  return [text, ...valuesByLine(text)];
}

/** The files that a secret generator reads, and the patches that are aimed at a Secret. */
function secretFiles(root: YamlNode): string[] {
  const named: (YamlNode | undefined)[] = [];
  walk(root, (node) => {
    if (node.type !== 'map') return;
    if (textOf(valueAt(node, 'target', 'kind')) === 'Secret') named.push(valueAt(node, 'path'));
    const own = textOf(valueAt(node, 'kind')) === 'SecretGenerator' ? [node] : [];
    for (const generator of [...own, ...itemsOf(valueAt(node, 'secretGenerator'))])
      named.push(valueAt(generator, 'env'), ...['files', 'envs'].flatMap((key) => itemsOf(valueAt(generator, key))));
  });
  return named.flatMap((node) => textOf(node)?.replace(/^[^=]*=/, '') ?? []);
}

/** The scalars of a values file, less the flags and small numbers that would mask half of any message. */
function valuesIn(text: string): string[] {
  const values: string[] = [];
  for (const { root, problem, start, end } of parseDocuments(text)) {
    if (problem) values.push(...valuesByLine(text.slice(start, end)));
    if (!root) continue;
    walk(root, (node) => {
      const children =
        node.type === 'map' ? node.pairs.map((pair) => pair.value) : node.type === 'list' ? node.items : [];
      values.push(...children.flatMap((child) => textOf(child) ?? []));
    });
  }
  return values.filter((value) => !/^(true|false|null|\d{1,3})$/.test(value));
}

/** What follows the key on each line, for text whose structure is not known. The fields that name things are spared. */
function valuesByLine(text: string): string[] {
  return text
    .split('\n')
    .filter((line) => !/^[\s-]*(#|(apiVersion|kind|name|namespace|type|op|path):\s)/.test(line))
    .map((line) => line.replace(/^[\s-]*(["']?[\w./-]+["']?:(\s+|$))?/, '').trim())
    .flatMap((value) => [value, value.replace(/^["']?[\w.-]+=/, '')])
    .flatMap((value) => [
      value,
      value.replace(/^["'[{*&!]+|["'\]},]+$/g, ''),
      ...(value.match(/(?<=")[^"]{8,}(?=")/g) ?? []),
    ])
    .filter((value) => value !== '' && !value.includes('{{'));
}
