import { parser } from '@lezer/python';
import {
  assign,
  block,
  call,
  choice,
  ELEMENT,
  type Entry,
  handedOut,
  list,
  member,
  name,
  NOTHING,
  opaque,
  optional,
  own,
  type Parameter,
  type Reading,
  spread,
  sum,
  type Syntax,
  template,
  text,
  typed,
  unescape,
} from '../model/syntax.js';
import { lowerBinary, lowerOther, type Node, readTree } from './lezer.js';

export const readPython = (source: string): Reading => readTree(parser, source, lower);

function lower(node: Node | undefined): Syntax {
  if (!node) return NOTHING;
  const { parts } = node;
  switch (node.type) {
    case 'Script':
    case 'Body':
    case 'ExpressionStatement':
    case 'ParenthesizedExpression':
    case 'AwaitExpression':
    case 'StatementGroup':
      return parts.length === 1 ? lower(parts[0]) : block(parts.map(lower));
    case 'DecoratedStatement':
      return lower(parts.at(-1));
    case 'String':
    case 'FormatString':
      return lowerString(node);
    case 'ContinuedString':
      return template(parts.map(lower));
    case 'Number':
      return text(node.text);
    case 'VariableName':
      return name(node.text);
    case 'MemberExpression': {
      const key =
        node.child('PropertyName')?.text ??
        /^\[\s*(?:["']([^"']*)["']|(\d+))\s*\]$/
          .exec(node.source.slice(parts[0]!.site.end, node.site.end))
          ?.slice(1)
          .join('');
      return member(lower(parts[0]), key ?? ELEMENT);
    }
    case 'CallExpression':
      return call(lower(parts[0]), lowerArguments(node.child('ArgList')), node.site);
    case 'ArrayExpression':
    case 'TupleExpression':
      return list(node.split(',').map(lowerItem));
    case 'DictionaryExpression':
      return { kind: 'map', entries: node.split(',').map(lowerEntry) };
    case 'BinaryExpression': {
      const operator = node.children[1]?.text;
      if (operator === '%') return call(member(lower(parts[0]), '%'), [lower(parts[1])], node.site);
      return operator === 'or' ? choice(parts.map(lower)) : lowerBinary(node, lower);
    }
    case 'ConditionalExpression':
      return block([lower(parts[1]), choice([lower(parts[0]), lower(parts[2])])]);
    case 'AssignStatement':
    case 'NamedExpression':
      return lowerAssignment(node);
    case 'UpdateStatement':
      return assign(lower(parts[0]), sum(...parts.map(lower)), node.site);
    case 'ReturnStatement':
      return { kind: 'return', value: handedOut(lower(parts[0]), node.site) };
    case 'FunctionDefinition':
    case 'LambdaExpression':
      return lowerFunction(node);
    case 'ClassDefinition':
      return opaque(
        (node.child('Body')?.parts ?? [])
          .map(lower)
          .map((item) =>
            item.kind === 'assign' && item.target.kind === 'name' ? { ...item, target: own(item.target.name) } : item,
          ),
      );
    case 'IfStatement':
      return block(parts.map((part) => (part.type === 'Body' ? optional([lower(part)]) : lower(part))));
    case 'ForStatement':
    case 'ComprehensionExpression':
    case 'ArrayComprehensionExpression':
    case 'SetComprehensionExpression':
    case 'DictionaryComprehensionExpression':
      return lowerLoop(node.children);
    case 'WithStatement':
      return block(
        node.children.map((child, at, all) =>
          all[at + 1]?.type === 'as' ? assign(lower(all[at + 2]), lower(child)) : lower(child),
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
    return text(/r/i.test(prefix) ? plain : unescape(plain));
  };
  const pieces: Syntax[] = [];
  let at = node.site.start + opening.length;
  for (const field of node.all('FormatReplacement')) {
    pieces.push(literal(at, field.site.start), lower(field.parts[0]));
    at = field.site.end;
  }
  return template([...pieces, literal(at, node.site.end - quote.length)]);
}

const lowerItem = (group: readonly Node[]): Syntax =>
  group[0]!.text === '*' ? spread(lower(group[1])) : lower(group[0]);

function lowerEntry(group: readonly Node[]): Entry {
  return [group[0]!.text === '**' ? undefined : group[0]!.text.replace(/["']/g, ''), lower(group.at(-1))];
}

function lowerArguments(node: Node | undefined): Syntax[] {
  if (node?.child('for')) return [lowerLoop(node.children)];
  const groups = node?.split(',') ?? [];
  const isNamed = (group: readonly Node[]): boolean => group[1]?.type === 'AssignOp' || group[0]!.type === '**';
  const entries = groups.filter(isNamed).map(lowerEntry);
  const positional = groups.filter((group) => !isNamed(group)).map(lowerItem);
  return entries.length > 0 ? [...positional, { kind: 'map', entries, named: true }] : positional;
}

function lowerAssignment(node: Node): Syntax {
  const type = node.child('TypeDef')?.text;
  const sides = node
    .split(node.type === 'NamedExpression' ? ':=' : '=')
    .map((side) => side.filter((part) => /^[A-Z]/.test(part.type) && part.type !== 'TypeDef'));
  const [targets = [], values = []] = [sides[0], sides.length > 1 ? sides.at(-1) : []];
  if (targets.length === 1)
    return assign(
      lower(targets[0]),
      typed(type, values.length > 1 ? list(values.map(lower)) : lower(values[0])),
      node.site,
    );
  return block(targets.map((target, at) => assign(lower(target), lower(values[at]))));
}

/** Binds each `for x in y` before anything else, as a comprehension names its variable last. */
function lowerLoop(children: readonly Node[]): Syntax {
  const isSource = (at: number): boolean => children[at - 1]?.type === 'in';
  const bindings = children.flatMap((child, at) =>
    isSource(at) ? [assign(lower(children[at - 2]), member(lower(child), ELEMENT))] : [],
  );
  const rest = children.filter((child, at) => !isSource(at) && /^[A-Z]/.test(child.type)).map(lower);
  const [first = NOTHING, ...others] = rest;
  return children[0]?.type === 'for' || children[0]?.type === 'async'
    ? opaque([...bindings, ...rest])
    : block([...bindings, ...others, list([first])]);
}

function lowerFunction(node: Node): Syntax {
  const parameters = (node.child('ParamList')?.split(',') ?? []).flatMap((group): Parameter[] => {
    const key = group.find(({ type }) => type === 'VariableName')?.text;
    if (key === undefined || key === 'self' || key === 'cls') return [];
    const fallback = group.at(-2)?.type === 'AssignOp' ? lower(group.at(-1)) : undefined;
    const rest = group[0]!.text === '*' ? 'list' : group[0]!.text === '**' ? 'map' : undefined;
    return [{ name: key, type: group.find(({ type }) => type === 'TypeDef')?.text, fallback, rest }];
  });
  const last = lower(node.parts.at(-1));
  if (node.type === 'LambdaExpression') return { kind: 'function', parameters, body: last };
  const body = block([last, typed(node.child('TypeDef')?.text, NOTHING)]);
  return assign(name(node.child('VariableName')?.text ?? ''), { kind: 'function', parameters, body });
}

function lowerImport(statement: string): Syntax {
  const from = /^from\s+[\w.]*?(\w*)\s/.exec(statement)?.[1];
  const names = statement
    .slice(statement.search(/\bimport\b/) + 'import'.length)
    .matchAll(/\b(\w+)(?:\s+as\s+(\w+))?/g);
  return block(
    [...names].map(([, original = '', alias = original]) =>
      assign(name(alias), from ? member(name(from), original) : name(original)),
    ),
  );
}
