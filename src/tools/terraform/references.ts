import { stripBom } from '../../text/decode.js';
import { LineIndex } from '../../text/lines.js';
import { type Failure, textOrFailure } from '../../yaml/documents.js';
import { environmentsIn, type GivenEnvironment } from './given-environments.js';
import { type Attribute, attributesOf, attributesOfJson } from './hcl/body.js';
import {
  type Bindings,
  type Expression,
  isMark,
  itemOf,
  loopOf,
  parseExpression,
  splitArguments,
} from './hcl/expression.js';
import { type Group, scanHcl, type Token } from './hcl/scan.js';

/**
 * `module` is a Terraform module, `include` and `config` are Terragrunt files, and `dependency` is a Terragrunt unit.
 * A `file` must be there, an `optional` one need not, and a `mention` counts only if it is. `glob` is a
 * pattern, and `command` runs a program.
 */
export type Role =
  | 'module'
  | 'test-module'
  | 'source'
  | 'unit'
  | 'include'
  | 'config'
  | 'dependency'
  | 'file'
  | 'optional'
  | 'mention'
  | 'glob'
  | 'command';

export interface Reference {
  readonly role: Role;
  readonly value: Expression;
  readonly line: number | undefined;
  /** That of the block at the top. */
  readonly label: string | undefined;
}

export interface HclFile {
  readonly references: readonly Reference[];
  readonly locals: ReadonlyMap<string, Expression>;
  readonly environments: readonly GivenEnvironment[];
  readonly failure: Failure | undefined;
}

const HASHES = ['base64', 'md5', 'sha1', 'sha256', 'sha512', 'base64sha256', 'base64sha512'];
const FUNCTIONS = new Map<string, Role>([
  ...['file', 'templatefile', 'read_tfvars_file', 'sops_decrypt_file'].map((name) => [name, 'file'] as const),
  ...HASHES.map((hash) => [`file${hash}`, 'file'] as const),
  ['fileexists', 'optional'],
  ['mark_as_read', 'optional'],
  ['fileset', 'glob'],
  ['mark_glob_as_read', 'glob'],
  ['read_terragrunt_config', 'config'],
  ['run_cmd', 'command'],
]);

/** By the type of the innermost block and the attribute's name. */
const ATTRIBUTES = new Map<string, Role>([
  ['module.source', 'module'],
  ['terraform.source', 'source'],
  ['unit.source', 'unit'],
  ['stack.source', 'unit'],
  ['include.path', 'include'],
  ['dependency.config_path', 'dependency'],
  ['dependencies.paths', 'dependency'],
  ['extra_arguments.required_var_files', 'file'],
  ['extra_arguments.optional_var_files', 'optional'],
  ['terraform.include_in_copy', 'glob'],
]);

/** Attributes in which providers, provisioners and hooks take a path that need not start with `path.module`. */
const PATH_ATTRIBUTE =
  /^(source(_dir|_file)?|chart|filename|scripts?|command|program|execute|arguments|context|pattern)$/;
/** These name what is written, or where a program runs. */
const NOT_READ = /^(output_path|destination|working_dir|excludes)$/;
const PATH_FUNCTION = /^(find_in_parent_folders|get_(repo_root|path_to_repo_root|(parent_|original_)?terragrunt_dir))$/;

export function readHcl(bytes: Buffer): HclFile {
  const decoded = textOrFailure(bytes);
  if (typeof decoded !== 'string') return { references: [], locals: new Map(), environments: [], failure: decoded };
  const text = stripBom(decoded);
  // A body in the native syntax cannot start with a brace.
  const isJson = /^\s*\{/.test(text);
  const { attributes, problem } = isJson ? attributesOfJson(text) : nativeAttributes(text);
  const lines = new LineIndex(text);
  const lineAt = (offset: number): number | undefined => (isJson ? undefined : lines.lineAt(offset));

  const references: Reference[] = [];
  const locals = new Map<string, Expression>();
  const environments: GivenEnvironment[] = [];
  const loops = new Map(
    attributes
      .filter(({ blocks, name }) => blocks.length === 1 && name === 'for_each')
      .map(({ blocks, value }) => [blocks[0], itemOf(parseExpression(value))]),
  );
  for (const attribute of attributes) {
    const { blocks, name, value, offset } = attribute;
    const each = name === 'for_each' && blocks.length === 1 ? undefined : loops.get(blocks[0]);
    const bindings: Bindings = new Map(each && ['each.key', 'each.value'].map((name) => [name, each]));
    const add: Add = (role, tokens, at, bound) =>
      references.push({ role, value: parseExpression(tokens, bound), line: lineAt(at), label: blocks[0]?.[1] });
    const role = roleOf(attribute);
    if (role) add(role, value, offset, bindings);
    if (blocks.length === 1 && blocks[0]?.[0] === 'locals') locals.set(name, parseExpression(value));
    environments.push(...environmentsIn(attribute, bindings));
    const mentions = !role && !NOT_READ.test(name) && blocks[0]?.[0] !== 'locals';
    findReads(value, add, bindings, mentions, false);
  }
  const failure = problem && { reason: `does not parse (${problem.message})`, line: lineAt(problem.offset) };
  return { references, locals, environments, failure };
}

type Add = (role: Role, tokens: readonly Token[], offset: number, bindings: Bindings) => void;

function nativeAttributes(text: string): ReturnType<typeof attributesOfJson> {
  const { tokens, problem } = scanHcl(text);
  return { attributes: attributesOf(tokens), problem };
}

function roleOf({ blocks, name }: Attribute): Role | undefined {
  const [outer, inner] = [blocks[0]?.[0], blocks.at(-1)?.[0]];
  const role = ATTRIBUTES.get(`${inner}.${name}`);
  if (role === 'module' && outer === 'run') return 'test-module';
  if (role && (blocks.length === 1 || inner === 'extra_arguments')) return role;
  const takesPaths =
    outer === 'resource' || outer === 'data' || (outer === 'terraform' && inner !== 'required_providers');
  return takesPaths && PATH_ATTRIBUTE.test(name) ? 'mention' : undefined;
}

/** Finds the calls that read files and, with `mentions`, the other strings that start from a known directory. */
function findReads(tokens: readonly Token[], add: Add, outer: Bindings, mentions: boolean, guarded: boolean): void {
  const loop = loopOf(tokens);
  const bindings = loop ? new Map(outer).set(loop.item, itemOf(parseExpression(loop.collection, outer))) : outer;
  const conditional = guarded || !!loop || tokens.some((token) => isMark(token, '?'));
  tokens.forEach((token, index) => {
    if (token.type === 'template') {
      const groups = token.parts.filter((part) => typeof part !== 'string');
      const isPath = mentions && groups.some((group) => isDirectoryName(group.tokens));
      if (isPath) add('mention', [token], token.offset, bindings);
      for (const group of groups) findReads(group.tokens, add, bindings, mentions && !isPath, conditional);
    }
    if (token.type !== 'group') return;
    const callee = tokens[index - 1];
    const name = token.open === '(' && callee?.type === 'word' && !isMark(tokens[index - 2], ':') ? callee.text : '';
    const role = FUNCTIONS.get(name);
    if (role) {
      const [first = [], second] = splitArguments(token.tokens);
      const path = name === 'fileset' && second ? [joined(first, second)] : first;
      const optional = role === 'file' && conditional;
      add(optional ? 'optional' : role, path, token.offset, bindings);
    } else if (name === 'find_in_parent_folders' && mentions && callee)
      add('mention', [callee, token], token.offset, bindings);
    findReads(token.tokens, add, bindings, mentions && !role, conditional || name === 'try' || name === 'can');
  });
}

function isDirectoryName([first, second]: readonly Token[]): boolean {
  if (first?.type !== 'word') return false;
  if (first.text === 'abspath' && second?.type === 'group') return isDirectoryName(second.tokens);
  return first.text === 'path' || first.text === 'local' || PATH_FUNCTION.test(first.text);
}

/** The template "${directory}/${pattern}". */
function joined(directory: Token[], pattern: Token[]): Token {
  const inserted = (tokens: Token[]): Group => ({ type: 'group', open: '${', tokens, offset: 0 });
  return { type: 'template', parts: [inserted(directory), '/', inserted(pattern)], offset: 0 };
}
