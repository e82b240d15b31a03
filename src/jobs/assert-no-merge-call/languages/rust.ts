import { parser } from '@lezer/rust';
import type { MapEntry, Parameter, ParseResult, Syntax } from '../model/syntax.js';
import * as ast from '../model/syntax.js';
import { readArguments } from './csharp.js';
import { lowerAssignment, lowerBinary, lowerField, lowerIf, lowerOther, type Node, readTree } from './lezer.js';

export const readRust = (source: string): ParseResult => readTree(parser, source, lower);

const isType = ({ type }: Node): boolean => /Type(Identifier)?$/.test(type);
const boundName = (pattern: Node | undefined): string => /(\w*)\W*$/.exec(pattern?.text.slice(-100) ?? '')?.[1] ?? '';

function lower(node: Node | undefined): Syntax {
  if (!node) return ast.NOTHING;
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
      return parts.length === 1 ? lower(parts[0]) : ast.block(parts.map(lower));
    case 'String':
      return ast.text(ast.unescape(node.text.slice(1, -1).replace(/\\\r?\n\s*/g, '')));
    case 'RawString':
      return ast.text(node.text.slice(node.text.indexOf('"') + 1, node.text.lastIndexOf('"')));
    case 'Integer':
      return ast.text(node.text);
    case 'Identifier':
    case 'self':
      return ast.name(node.text);
    case 'ScopedIdentifier':
      return node.text
        .split('::')
        .slice(-4)
        .reduce((object, key) => (object === ast.NOTHING ? ast.name(key) : ast.member(object, key)), ast.NOTHING);
    case 'FieldExpression':
      return lowerField(node, lower);
    case 'GenericFunction':
      return lower(parts[0]);
    case 'IndexExpression':
      return ast.member(lower(parts[0]), ast.ELEMENT);
    case 'CallExpression':
      return ast.call(lower(children[0]), node.child('ArgList')?.parts.map(lower) ?? [], node.site);
    case 'MacroInvocation':
      return lowerMacro(node);
    case 'ArrayExpression':
    case 'TupleExpression':
      return ast.list(parts.map(lower));
    case 'StructExpression':
      return {
        kind: 'map',
        entries: (parts.at(-1)?.parts ?? []).map((field): MapEntry => [
          field.parts[0]?.text,
          lower(field.parts.at(-1)),
        ]),
      };
    case 'BinaryExpression':
      return lowerBinary(node, lower);
    case 'AssignmentExpression':
      return lowerAssignment(node, lower);
    case 'LetDeclaration':
    case 'ConstItem':
    case 'StaticItem': {
      const equals = children.findIndex(({ type }) => type === '=');
      const value = ast.typed(parts.find(isType)?.text, equals === -1 ? ast.NOTHING : lower(children[equals + 1]));
      return ast.assign(ast.name(boundName(parts.find(({ type }) => type !== 'Vis'))), value, node.site);
    }
    case 'FieldDeclaration':
      return ast.assign(
        ast.thisMember(node.child('FieldIdentifier')?.text ?? ''),
        ast.typed(parts.find(isType)?.text, ast.NOTHING),
      );
    case 'ForExpression':
      return ast.block([
        ast.assign(ast.name(boundName(parts[0])), ast.member(lower(parts[1]), ast.ELEMENT)),
        lower(parts[2]),
      ]);
    case 'FunctionItem':
      return ast.defineMember(node.child('BoundIdentifier')?.text ?? '', lowerFunction(node));
    case 'ClosureExpression':
      return lowerFunction(node);
    case 'ReturnExpression':
      return { kind: 'return', value: lower(parts[0]) };
    case 'IfExpression':
      return lowerIf(node, lower, 'Block');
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

/** The grammar leaves a macro's arguments as tokens. Most are expressions, which the tolerant reader can take. */
function lowerMacro(node: Node): Syntax {
  const macro = boundName(node.parts[0]);
  const tokens = node.parts.at(-1);
  if (!tokens) return ast.NOTHING;
  const args = readArguments(node.source, tokens.site);
  if (macro === 'vec') return ast.list(args);
  if (macro === 'json') return args[0] ?? ast.NOTHING;
  if (macro === 'concat') return ast.template(args);
  // A format string may name variables directly.
  const captured = [...(tokens.child('String', 'RawString')?.text ?? '').matchAll(/\{([a-z_]\w*)[:}]/gi)].map(
    ([, key = '']): MapEntry => [key, ast.name(key)],
  );
  const assigned = args.flatMap((arg): MapEntry[] =>
    arg.kind === 'assign' && arg.target.kind === 'name' ? [[arg.target.name, arg.value]] : [],
  );
  const named: Syntax = { kind: 'map', entries: [...captured, ...assigned] };
  return ast.call(ast.name(macro), macro === 'format' ? [...args, named] : args, node.site);
}
