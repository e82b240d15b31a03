import type { Reader } from '../../deployment/parsed-files.js';
import { LineIndex } from '../../text/lines.js';
import { withoutActions } from '../../tools/controllers/objects.js';
import { readDocuments } from '../../yaml/documents.js';
import { MAX_YAML_BYTES } from '../../yaml/files.js';
import type { YamlNode } from '../../yaml/node.js';
import { splitDocuments } from '../../yaml/split.js';

/** One YAML document. */
export interface Manifest {
  /** Undefined where nothing of it parses. */
  readonly root: YamlNode | undefined;
  readonly line: number;
  readonly lineOf: (node: YamlNode) => number;
  /** Whether it is a template, whose actions were replaced by variables. */
  readonly templated: boolean;
  /** Its text, if it is no template and does not parse. */
  readonly unparsed?: string;
}

/** Definitions are long, and quote the objects that they define. */
const DEFINITION = /^kind: ["']?CustomResourceDefinition\b/m;

/** A reader that parses only the documents whose text `isWanted`. */
export function manifestsWith(isWanted: (text: string) => boolean): Reader<Manifest[] | undefined> {
  return (bytes) => {
    const text = textOf(bytes);
    if (!isWanted(text)) return undefined;
    const lines = new LineIndex(text);
    return splitDocuments(text).flatMap(({ start, end }) => {
      const source = text.slice(start, end);
      if (!isWanted(source) || DEFINITION.test(source)) return [];
      const written = readDocuments(source);
      const templated = written.failure !== undefined && /\{[{%]/.test(source);
      const { roots, lineOf } = templated ? readDocuments(withoutActions(source.replace(/\{%.*?%\}/g, ''))) : written;
      const line = lines.lineAt(start);
      const unparsed = written.failure && !templated ? source : undefined;
      if (roots.length === 0 && !written.failure) return [];
      return { root: roots[0], line, lineOf: (node: YamlNode) => line + lineOf(node) - 1, templated, unparsed };
    });
  };
}

/** kubectl also reads UTF-16, which PowerShell writes, and a stray byte must not hide the rest of a file. */
function textOf(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return bytes.toString('utf16le');
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  return bytes.toString('utf8', 0, MAX_YAML_BYTES);
}
