import { UnreadableFile } from '../text/decode.js';
import { LineIndex } from '../text/lines.js';
import { decodeYaml } from './files.js';
import type { YamlNode } from './node.js';
import { parseDocuments } from './parse.js';
import { templateOffset } from './template.js';

/** Why a file could not be read, as the end of a sentence about it. */
export interface Failure {
  readonly reason: string;
  readonly line?: number;
}

export interface Documents {
  readonly roots: readonly YamlNode[];
  readonly lineOf: (node: YamlNode) => number;
  readonly failure: Failure | undefined;
}

export function textOrFailure(bytes: Buffer): string | Failure {
  try {
    return decodeYaml(bytes, '');
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    return { reason: error.reason === 'limit' ? 'is over the limit of 64 MiB' : 'is not UTF-8' };
  }
}

/** The documents of a YAML file that parse, and the first reason why one does not. */
export function readDocuments(source: Buffer | string): Documents {
  const text = typeof source === 'string' ? source : textOrFailure(source);
  if (typeof text !== 'string') return { roots: [], lineOf: () => 1, failure: text };
  const lines = new LineIndex(text);
  const lineOf = (node: YamlNode): number => lines.lineAt(node.start);
  const roots: YamlNode[] = [];
  let failure: Failure | undefined;
  for (const document of parseDocuments(text)) {
    const [{ root, problem }, template] = [document, templateOffset(text, document)];
    if (template !== undefined) failure ??= { reason: 'is a template', line: lines.lineAt(template) };
    else if (problem) failure ??= { reason: `does not parse (${problem.message})`, line: lines.lineAt(problem.offset) };
    if (root) roots.push(root);
  }
  return { roots, lineOf, failure };
}
