// The secret values in one text of a render's input.
import { readRoots } from '../kubernetes/members.js';
import { valueOf } from '../kubernetes/values.js';
import { nameOf } from '../tree/paths.js';
import { fieldOf } from '../yaml/go-field.js';
import { itemsOf, textOf, walk, type YamlNode } from '../yaml/node.js';
import type { ValueTest } from './chart-values.js';
import { assignsCredential } from './credential-text.js';
import { scalarsWithCredentials, secretNodes } from './nodes.js';
import { secretFieldsOf } from './places.js';

/** A generator's `key=value` literal, or a patch in a string, holds values of its own. */
export function secretScalars(root: YamlNode | undefined): string[] {
  return [...secretNodes(root)].flatMap((node) =>
    node.type === 'scalar' ? [node.text, ...valuesByLine(node.text)] : [],
  );
}

/** A credential among a ConfigMap's literals, and a `key=value` that stands where a secret generator takes a file. */
export function misplacedIn(root: YamlNode, fileNames: ReadonlySet<string>): string[] {
  const entries: string[] = [];
  walk(root, (node) => {
    if (node.type !== 'map') return;
    const literals = itemsOf(fieldOf(node, 'literals')).map((item) => textOf(item) ?? '');
    const sources = secretFieldsOf(node).flatMap((field) => (field.form === 'file' && textOf(field.node)) || []);
    entries.push(...literals.filter(assignsCredential));
    entries.push(...sources.filter((source) => source.includes('=') && !fileNames.has(nameOf(afterKey(source)))));
  });
  return entries.map(afterKey).flatMap((value) => [value, ...valuesByLine(value)]);
}

function afterKey(entry: string): string {
  return entry.replace(/^[^=]*=/, '');
}

/** Of a chart's values: the credentials, the data of Secrets, and those that `isTaken` says a Secret takes. */
export function secretValuesIn(text: string, isTaken: ValueTest): string[] {
  const roots = readRoots(text);
  const found = roots ? roots.flatMap(secretScalars) : valuesByLine(text);
  for (const root of roots ?? []) {
    valueOf(root, (scalar, keys) => {
      const isData = keys.some((key) => key === 'data' || key === 'stringData');
      if (isData || isTaken(keys)) found.push(scalar.text);
      if (scalar.text.includes('valuesInline')) found.push(...valuesByLine(scalar.text));
      return null;
    });
    for (const scalar of scalarsWithCredentials(root)) found.push(textOf(scalar) ?? '');
  }
  // Flags and small numbers would mask half of any message.
  return found.filter((value) => !/^(true|false|null|\d{0,3})$/.test(value));
}

/** What follows the key on each line, for text whose structure is not known. The fields that name things are spared. */
export function valuesByLine(text: string): string[] {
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
