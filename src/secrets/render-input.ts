import { append } from '../text/multimap.js';
import type { FileTree } from '../tree/file-tree.js';
import { nameOf } from '../tree/paths.js';
import { isManifestPath } from '../yaml/files.js';
import { textOf, valueAt, walk } from '../yaml/node.js';
import { parseDocuments } from '../yaml/parse.js';
import { type FileUse, fileUsesIn, isSecretUse, KUSTOMIZATION } from './file-uses.js';
import { mayHoldSecrets, secretNodes } from './nodes.js';

/**
 * Every value in a render's input that is, or may end up as, a secret. It errs towards too many: a file that does not
 * parse may be the very one that the renderer quotes, and any of a chart's values may go into its Secret.
 */
export async function secretsOfInput(
  tree: FileTree,
  files: readonly string[],
  inline: readonly string[],
  fromSecrets: readonly string[] = [],
): Promise<string[]> {
  const texts = new Map<string, string>();
  await tree.readEach(files, (path, bytes) => void texts.set(path, bytes.toString()));
  const isPacked = files.some((file) => file.endsWith('.tgz'));
  const suspects = [...texts].filter(
    ([, text]) => mayHoldSecrets(text) || (/^\s*data\s*:/m.test(text) && !/^kind:/m.test(text)),
  );
  const uses = new Map<string, FileUse[]>();
  for (const text of [...texts.values()].filter((each) => mayHoldSecrets(each) || /\btarget\b/.test(each)))
    for (const [file, use] of parseDocuments(text).flatMap(({ root }) => fileUsesIn(root)))
      append(uses, nameOf(file), use);
  const isSecretFile = (path: string, text: string): boolean =>
    (uses.get(nameOf(path)) ?? []).some((use) => isSecretUse(use, text));
  if (suspects.length === 0 && !isPacked && ![...texts].some((file) => isSecretFile(...file)))
    return fromSecrets.flatMap((text) => [text, ...valuesIn(text)]);
  const hasChart = isPacked || suspects.some(([path]) => /(^|\/)templates\//.test(path));

  const secrets = inline.flatMap(valuesIn);
  for (const [path, text] of suspects) {
    for (const { root, problem, start, end } of parseDocuments(text)) {
      const source = text.slice(start, end);
      const isKnown = valueAt(root, 'kind') !== undefined || KUSTOMIZATION.test(path);
      if (problem || source.includes('{{') || !isKnown) secrets.push(...valuesByLine(source));
      // A generator's `key=value` literal, or a patch in a string, holds values of its own.
      for (const node of secretNodes(root))
        if (node.type === 'scalar') secrets.push(node.text, ...valuesByLine(node.text));
    }
  }
  for (const [path, text] of texts) {
    if (isSecretFile(path, text)) secrets.push(text, ...valuesByLine(text));
    else if (hasChart && isValuesFile(path, text)) secrets.push(...valuesIn(text));
    else if (hasChart && text.includes('valuesInline'))
      secrets.push(...valuesByLine(text.slice(text.indexOf('valuesInline'))));
  }
  return secrets;
}

function isValuesFile(path: string, text: string): boolean {
  return (
    isManifestPath(path) &&
    !/(^|\/)(templates\/|Chart\.yaml$|kustomization\.ya?ml$|values\.schema\.json$)/.test(path) &&
    !/^kind:/m.test(text)
  );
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
