import { parser } from '@lezer/rust';
import {
  assign,
  block,
  call,
  defineMember,
  ELEMENT,
  type Entry,
  list,
  member,
  name,
  NOTHING,
  optional,
  own,
  type Parameter,
  type Reading,
  sum,
  type Syntax,
  template,
  text,
  typed,
  unescape,
} from '../model/syntax.js';
import { readArguments } from './csharp.js';
import { lowerBinary, lowerOther, type Node, readTree } from './lezer.js';

export const readRust = (source: string): Reading => readTree(parser, source, lower);

const isType = ({ type }: Node): boolean => /Type(Identifier)?$/.test(type);
const boundName = (pattern: Node | undefined): string => /(\w*)\W*$/.exec(pattern?.text.slice(-100) ?? '')![1]!;

function lower(node: Node | undefined): Syntax {
  if (!node) return NOTHING;
  const { parts, children } = node;
  switch (node.type) {
    case 'SourceFile':
    case 'DeclarationList':
    case 'Block':
    case 'ExpressionStatement':
    case 'ParenthesizedExpression':
    case 'AwaitExpression':
    case 'TryExpression':
    case 'ReferenceExpression':
      return parts.length === 1 ? lower(parts[0]) : block(parts.map(lower));
    case 'String':
      return text(unescape(node.text.slice(1, -1).replace(/\\\r?\n\s*/g, '')));
    case 'RawString':
      return text(node.text.slice(node.text.indexOf('"') + 1, node.text.lastIndexOf('"')));
    case 'Integer':
      return text(node.text);
    case 'Identifier':
    case 'self':
      return name(node.text);
    case 'ScopedIdentifier':
      return node.text
        .split('::')
        .slice(-4)
        .reduce((object, key) => (object === NOTHING ? name(key) : member(object, key)), NOTHING);
    case 'FieldExpression':
      return member(lower(children[0]), children.at(-1)!.text);
    case 'GenericFunction':
      return lower(parts[0]);
    case 'IndexExpression':
      return member(lower(parts[0]), ELEMENT);
    case 'CallExpression':
      return call(lower(children[0]), node.child('ArgList')?.parts.map(lower) ?? [], node.site);
    case 'MacroInvocation':
      return lowerMacro(node);
    case 'ArrayExpression':
    case 'TupleExpression':
      return list(parts.map(lower));
    case 'StructExpression':
      return {
        kind: 'map',
        entries: (parts.at(-1)?.parts ?? []).map((field): Entry => [field.parts[0]?.text, lower(field.parts.at(-1))]),
      };
    case 'BinaryExpression':
      return lowerBinary(node, lower);
    case 'AssignmentExpression':
      return assign(
        lower(parts[0]),
        children[1]?.text === '+=' ? sum(...parts.map(lower)) : lower(parts[1]),
        node.site,
      );
    case 'LetDeclaration':
    case 'ConstItem':
    case 'StaticItem': {
      const equals = children.findIndex(({ type }) => type === '=');
      const value = typed(parts.find(isType)?.text, equals === -1 ? NOTHING : lower(children[equals + 1]));
      return assign(name(boundName(parts.find(({ type }) => type !== 'Vis'))), value, node.site);
    }
    case 'FieldDeclaration':
      return assign(own(node.child('FieldIdentifier')?.text ?? ''), typed(parts.find(isType)?.text, NOTHING));
    case 'ForExpression':
      return block([assign(name(boundName(parts[0])), member(lower(parts[1]), ELEMENT)), lower(parts[2])]);
    case 'FunctionItem':
      return defineMember(node.child('BoundIdentifier')?.text ?? '', lowerFunction(node));
    case 'ClosureExpression':
      return lowerFunction(node);
    case 'ReturnExpression':
      return { kind: 'return', value: lower(parts[0]) };
    case 'IfExpression':
      return block(parts.map((part) => (part.type === 'Block' ? optional([lower(part)]) : lower(part))));
    default:
      return lowerOther(node, lower);
  }
}

function lowerFunction(node: Node): Syntax {
  const declared = node.child('ParamList')?.all('Parameter') ?? [];
  const parameters = declared.map(({ parts }): Parameter => ({
    name: boundName(parts[0]),
    type: parts.find(isType)?.text,
  }));
  return { kind: 'function', parameters, body: lower(node.parts.at(-1)) };
}

/** The grammar leaves a macro's arguments as tokens. Most are expressions, which the loose reader can take. */
function lowerMacro(node: Node): Syntax {
  const macro = boundName(node.parts[0]);
  const tokens = node.parts.at(-1)!;
  const args = readArguments(node.source, tokens.site);
  if (macro === 'vec') return list(args);
  if (macro === 'json') return args[0] ?? NOTHING;
  if (macro === 'concat') return template(args);
  // A format string may name variables directly.
  const captured = [...(tokens.child('String', 'RawString')?.text ?? '').matchAll(/\{([a-z_]\w*)[:}]/gi)].map(
    ([, key = '']): Entry => [key, name(key)],
  );
  const named: Syntax = {
    kind: 'map',
    entries: [
      ...captured,
      ...args.flatMap((arg): Entry[] =>
        arg.kind === 'assign' && arg.target.kind === 'name' ? [[arg.target.name, arg.value]] : [],
      ),
    ],
  };
  return call(name(macro), macro === 'format' ? [...args, named] : args, node.site);
}
