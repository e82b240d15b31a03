import type * as z from 'zod/mini';
import { CannotRun } from '../../report/cannot-run.js';
import { UnreadableFile } from '../../text/decode.js';
import { LineIndex } from '../../text/lines.js';
import { nearest } from '../../text/nearest.js';
import { quote } from '../../text/phrases.js';
import { toData } from '../../yaml/data.js';
import { formatFieldPath, type Segment } from '../../yaml/field-path.js';
import { decodeYaml } from '../../yaml/files.js';
import { dealias, textOf, valueAt, walk, type YamlDocument, type YamlNode } from '../../yaml/node.js';
import { parseSimple } from '../../yaml/parse-simple.js';
import { type Config, configSchema } from './schema.js';

const TYPE_NAMES: Readonly<Record<string, string>> = {
  array: 'a list',
  object: 'a map',
  record: 'a map',
  boolean: 'true or false',
  int: 'a whole number',
};

/** Throws `CannotRun` with the line of the first fault. */
export async function parseConfig(bytes: Buffer, file: string): Promise<Config> {
  const text = decode(bytes, file);
  const fail = (offset: number, message: string): never => {
    const line = new LineIndex(text).lineAt(offset);
    throw new CannotRun('invalid-config', `${file}, line ${line}: ${message}`, { file, line });
  };

  const [document, second] = (await documentsOf(text)).filter(({ root, problem }) => root ?? problem);
  if (document?.problem) fail(document.problem.offset, `${document.problem.message}.`);
  if (second) fail(second.start, 'the configuration is one YAML document, but a second starts here.');
  const root = document?.root;
  if (!root) return {};
  const repeated = repeatedKey(root);
  if (repeated) fail(repeated.start, `the key ${quote(textOf(repeated) ?? '')} is there twice. Keep one.`);

  const result = configSchema.safeParse(withoutEmptySections(toData(root)));
  if (result.success) return result.data;
  // A misspelt key also makes the right one missing, and the misspelling is the cause.
  const { issues } = result.error;
  const issue = issues.reduce((first, next) => (isUnknownKey(next) && !isUnknownKey(first) ? next : first));
  const { offset, node } = locate(root, isUnknownKey(issue) ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path);
  return fail(offset, explain(issue, node));
}

function isUnknownKey(issue: z.core.$ZodIssue): issue is z.core.$ZodIssueUnrecognizedKeys {
  return issue.code === 'unrecognized_keys';
}

/** Every command starts by reading this file, and most never need the full parser, which is slow to load. */
async function documentsOf(text: string): Promise<YamlDocument[]> {
  const document = parseSimple(text, { start: 0, end: text.length });
  return document ? [document] : (await import('../../yaml/parse.js')).parseDocuments(text);
}

function decode(bytes: Buffer, file: string): string {
  try {
    return decodeYaml(bytes, file);
  } catch (error) {
    throw error instanceof UnreadableFile ? new CannotRun('invalid-config', error.message, { file }) : error;
  }
}

/** A section with no value, such as `guard:` with all its lines commented out, counts as absent. */
function withoutEmptySections(data: unknown): unknown {
  if (typeof data !== 'object' || data === null || Array.isArray(data)) return data;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, value ?? undefined]));
}

function repeatedKey(root: YamlNode): YamlNode | undefined {
  let repeated: YamlNode | undefined;
  walk(root, (node) => {
    if (node.type !== 'map') return;
    const seen = new Set<string | undefined>();
    repeated ??= node.pairs.find(({ key }) => seen.size === seen.add(textOf(key)).size)?.key;
  });
  return repeated;
}

/** The node at `path`, and the offset of its key or else of the nearest thing above it that exists. */
function locate(root: YamlNode, path: readonly PropertyKey[]): { offset: number; node: YamlNode | undefined } {
  let node: YamlNode | undefined = root;
  let offset = root.start;
  for (const step of path) {
    const key: YamlNode | undefined =
      node?.type === 'map' ? node.pairs.find((pair) => textOf(pair.key) === step)?.key : undefined;
    node = node?.type === 'list' ? dealias(node.items[Number(step)]) : valueAt(node, String(step));
    offset = (key ?? node)?.start ?? offset;
  }
  return { offset, node };
}

function explain(issue: z.core.$ZodIssue, node: YamlNode | undefined): string {
  const segments = issue.path.map((step): Segment =>
    typeof step === 'number' ? { type: 'index', index: step } : { type: 'key', key: String(step) },
  );
  const place = formatFieldPath(segments).replace(/^\$\.?/, '') || 'the configuration';
  if (isUnknownKey(issue)) {
    const [key = ''] = issue.keys;
    return `${place} has no key ${quote(key)}. The nearest is "${nearest(key, issue.message.split(' ')).join()}".`;
  }
  if (!node) return `${place} is missing.`;
  const found = node.type !== 'scalar' ? `a ${node.type}` : node.start === node.end ? 'nothing' : quote(node.text);
  switch (issue.code) {
    case 'invalid_type':
      return `${place} takes ${TYPE_NAMES[issue.expected] ?? `a ${issue.expected}`}, not ${found}.`;
    case 'invalid_value':
      return `${place} takes ${issue.values.map(String).join(' or ')}, not ${found}.`;
    case 'invalid_key':
      return `${place}: ${issue.issues[0]?.message}`;
    default:
      return `${place} is ${found}: ${issue.message}`;
  }
}
