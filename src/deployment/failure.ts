import { redactMessage } from '../secrets/mask-text.js';
import { secretsOfInput } from '../secrets/render-input.js';
import { shorten } from '../text/phrases.js';
import type { FileTree } from '../tree/file-tree.js';
import { parseDocuments } from '../yaml/parse.js';
import type { Place } from './model.js';

const MOST_CHARACTERS = 2000;

/** What a render read. */
export interface RenderInputs {
  readonly files: readonly string[];
  /** Values that it was given as text. */
  readonly inline?: readonly string[];
  /** Those of them that came from a Secret. */
  readonly secrets?: readonly string[];
  /** Other names under which the renderer speaks of the files. */
  readonly aliases?: readonly string[];
}

/** A renderer's message without the secrets of its inputs, and cut to a readable length. */
export async function showableMessage(tree: FileTree, said: string, inputs: RenderInputs): Promise<string> {
  const { files, inline = [], secrets = [], aliases = [] } = inputs;
  const message = redactMessage(said, await secretsOfInput(tree, files, inline, secrets), [...files, ...aliases]);
  return message.length > MOST_CHARACTERS ? `${shorten(message, 400)}${message.slice(400 - MOST_CHARACTERS)}` : message;
}

/** Where a message blames YAML: the first of `files` that does not parse. */
export async function syntaxErrorIn(
  tree: FileTree,
  said: string,
  files: readonly string[],
): Promise<Place | undefined> {
  if (!/yaml|json/i.test(said.replace(/\.(yaml|json)/g, ''))) return undefined;
  for (const file of files.filter((path) => /\.ya?ml$/.test(path) && !/(^|\/)templates\//.test(path))) {
    const text = String((await tree.read(file)) ?? '');
    const problem = parseDocuments(text).find((document) => document.problem)?.problem;
    if (problem)
      return { file, line: text.slice(0, Math.min(problem.offset, text.trimEnd().length)).split('\n').length };
  }
  return undefined;
}
