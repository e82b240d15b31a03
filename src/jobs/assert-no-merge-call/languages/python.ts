import { parser } from '@lezer/python';
import type { MapEntry, Parameter, ParseResult, Syntax } from '../model/syntax.js';
import * as ast from '../model/syntax.js';
import { lowerBinary, lowerIf, lowerOther, type Node, type NodeGroup, readTree } from './lezer.js';

/** The grammar takes the bracket of `with (a / b).open()` for a list of managers. A sign before it keeps all offsets. */
const WITH_BRACKET = /^([ \t]*(?:async )?with) (?=\([^()\n]*\)\.)/gm;

export const readPython = (source: string): ParseResult => readTree(parser, source.replace(WITH_BRACKET, '$1+'), lower);

function lower(node: Node | undefined): Syntax {
  if (!node) return ast.NOTHING;
  const { parts } = node;
  switch (node.type) {
    case 'Script':
    case 'Body':
    case 'ExpressionStatement':
    case 'ParenthesizedExpression':
    case 'AwaitExpression':
    case 'StatementGroup':
      return parts.length === 1 ? lower(parts[0]) : ast.block(parts.map(lower));
    case 'DecoratedStatement':
      return lower(parts.at(-1));
    case 'String':
    case 'FormatString':
      return lowerString(node);
    case 'ContinuedString':
      return ast.template(parts.map(lower));
    case 'Number':
      return ast.text(node.text);
    case 'VariableName':
      return ast.name(node.text);
    case 'MemberExpression': {
      const key =
        node.child('PropertyName')?.text ??
        /^\[\s*(?:["']([^"']*)["']|(\d+))\s*\]$/
          .exec(node.source.slice(parts[0]?.site.end, node.site.end))
          ?.slice(1)
          .join('');
      return ast.member(lower(parts[0]), key ?? ast.ELEMENT);
    }
    case 'CallExpression':
      return ast.call(lower(parts[0]), lowerArguments(node.child('ArgList')), node.site);
    case 'ArrayExpression':
    case 'TupleExpression':
      return ast.list(node.split(',').map(lowerItem));
    case 'DictionaryExpression':
      return { kind: 'map', entries: node.split(',').map(lowerEntry) };
    case 'BinaryExpression': {
      const operator = node.children[1]?.text;
      if (operator === '%') return ast.call(ast.member(lower(parts[0]), '%'), [lower(parts[1])], node.site);
      return operator === 'or' ? ast.choice(parts.map(lower)) : lowerBinary(node, lower);
    }
    case 'ConditionalExpression':
      return ast.block([lower(parts[1]), ast.choice([lower(parts[0]), lower(parts[2])])]);
    case 'AssignStatement':
    case 'NamedExpression':
      return lowerAssignment(node);
    case 'UpdateStatement':
      return ast.assign(lower(parts[0]), ast.sum(...parts.map(lower)), node.site);
    case 'ReturnStatement':
      return { kind: 'return', value: ast.exported(lower(parts[0]), node.site) };
    case 'FunctionDefinition':
    case 'LambdaExpression':
      return lowerFunction(node);
    case 'ClassDefinition':
      return ast.opaque(
        (node.child('Body')?.parts ?? [])
          .map(lower)
          .map((item) =>
            item.kind === 'assign' && item.target.kind === 'name'
              ? { ...item, target: ast.thisMember(item.target.name) }
              : item,
          ),
      );
    case 'IfStatement':
      return lowerIf(node, lower, 'Body');
    case 'ForStatement':
    case 'ComprehensionExpression':
    case 'ArrayComprehensionExpression':
    case 'SetComprehensionExpression':
    case 'DictionaryComprehensionExpression':
      return lowerLoop(node.children);
    case 'WithStatement':
      return ast.block(
        node.children.map((child, at, all) =>
          all[at + 1]?.type === 'as' ? ast.assign(lower(all[at + 2]), lower(child)) : lower(child),
        ),
      );
    case 'ImportStatement':
      return lowerImport(node.text);
    default:
      return lowerOther(node, lower);
  }
}

function lowerString(node: Node): Syntax {
  const [opening = '', prefix = '', quote = ''] = /^(\w*)("""|'''|"|')/.exec(node.text) ?? [];
  const literal = (from: number, to: number): Syntax => {
    const written = node.source.slice(from, to);
    const plain = node.type === 'String' ? written : written.replace(/([{}])\1/g, '$1');
    return ast.text(/r/i.test(prefix) ? plain : ast.unescape(plain));
  };
  const pieces: Syntax[] = [];
  let at = node.site.start + opening.length;
  for (const field of node.all('FormatReplacement')) {
    pieces.push(literal(at, field.site.start), lower(field.parts[0]));
    at = field.site.end;
  }
  return ast.template([...pieces, literal(at, node.site.end - quote.length)]);
}

const lowerItem = (group: NodeGroup): Syntax => (group[0].text === '*' ? ast.spread(lower(group[1])) : lower(group[0]));

function lowerEntry(group: NodeGroup): MapEntry {
  return [group[0].text === '**' ? undefined : group[0].text.replace(/["']/g, ''), lower(group.at(-1))];
}

function lowerArguments(node: Node | undefined): Syntax[] {
  if (node?.child('for')) return [lowerLoop(node.children)];
  const groups = node?.split(',') ?? [];
  const isNamed = (group: NodeGroup): boolean => group[1]?.type === 'AssignOp' || group[0].type === '**';
  const entries = groups.filter(isNamed).map(lowerEntry);
  const positional = groups.filter((group) => !isNamed(group)).map(lowerItem);
  return ast.withNamed(positional, entries);
}

function lowerAssignment(node: Node): Syntax {
  const type = node.child('TypeDef')?.text;
  const sides = node
    .split(node.type === 'NamedExpression' ? ':=' : '=')
    .map((side) => side.filter((part) => /^[A-Z]/.test(part.type) && part.type !== 'TypeDef'));
  const [targets = [], values = []] = [sides[0], sides.length > 1 ? sides.at(-1) : []];
  if (targets.length === 1)
    return ast.assign(
      lower(targets[0]),
      ast.typed(type, values.length > 1 ? ast.list(values.map(lower)) : lower(values[0])),
      node.site,
    );
  return ast.block(targets.map((target, at) => ast.assign(lower(target), lower(values[at]))));
}

/** Binds each `for x in y` before anything else, as a comprehension names its variable last. */
function lowerLoop(children: readonly Node[]): Syntax {
  const isSource = (at: number): boolean => children[at - 1]?.type === 'in';
  const bindings = children.flatMap((child, at) =>
    isSource(at) ? [ast.assign(lower(children[at - 2]), ast.member(lower(child), ast.ELEMENT))] : [],
  );
  const rest = children.filter((child, at) => !isSource(at) && /^[A-Z]/.test(child.type)).map(lower);
  const [first = ast.NOTHING, ...others] = rest;
  return children[0]?.type === 'for' || children[0]?.type === 'async'
    ? ast.opaque([...bindings, ...rest])
    : ast.block([...bindings, ...others, ast.list([first])]);
}

function lowerFunction(node: Node): Syntax {
  const parameters = (node.child('ParamList')?.split(',') ?? []).flatMap((group): Parameter[] => {
    const key = group.find(({ type }) => type === 'VariableName')?.text;
    if (key === undefined || key === 'self' || key === 'cls') return [];
    const fallback = group.at(-2)?.type === 'AssignOp' ? lower(group.at(-1)) : undefined;
    const rest = group[0].text === '*' ? 'list' : group[0].text === '**' ? 'map' : undefined;
    return [{ name: key, type: group.find(({ type }) => type === 'TypeDef')?.text, fallback, rest }];
  });
  const last = lower(node.parts.at(-1));
  if (node.type === 'LambdaExpression') return { kind: 'function', parameters, body: last };
  const body = ast.block([last, ast.typed(node.child('TypeDef')?.text, ast.NOTHING)]);
  return ast.assign(ast.name(node.child('VariableName')?.text ?? ''), { kind: 'function', parameters, body });
}

function lowerImport(statement: string): Syntax {
  const from = /^from\s+[\w.]*?(\w*)\s/.exec(statement)?.[1];
  const names = statement
    .slice(statement.search(/\bimport\b/) + 'import'.length)
    .matchAll(/\b(\w+)(?:\s+as\s+(\w+))?/g);
  return ast.block(
    [...names].map(([, original = '', alias = original]) =>
      ast.assign(ast.name(alias), from ? ast.member(ast.name(from), original) : ast.name(original)),
    ),
  );
}
