import { parse, type ParserPlugin } from '@babel/parser';
import type * as Babel from '@babel/types';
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
  type Reading,
  type Site,
  spread,
  sum,
  type Syntax,
  template,
  text,
} from '../model/syntax.js';
import { bind, keyOf, lowerFunction, lowerImport, moduleNamed, type Node } from './javascript-bindings.js';

const DIALECTS: readonly ParserPlugin[][] = [
  ['typescript', 'decorators-legacy'],
  ['typescript', 'jsx', 'decorators'],
  ['flow', 'jsx', 'decorators-legacy'],
];

/** Reads JavaScript and TypeScript, as a module, a script or the body of a function. */
export function readJavaScript(source: string): Reading {
  let fault = 0;
  for (const plugins of DIALECTS) {
    let program;
    try {
      const lenient = { errorRecovery: true, allowReturnOutsideFunction: true, allowAwaitOutsideFunction: true };
      program = parse(source, { ...lenient, sourceType: 'unambiguous', attachComment: false, plugins }).program;
    } catch (error) {
      fault = Math.max(fault, (error as { pos?: number }).pos ?? 0);
      continue;
    }
    return { program: block(program.body.map(lower)) };
  }
  return { program: NOTHING, fault };
}

const siteOf = (node: Babel.Node): Site => ({ start: node.start!, end: node.end! });

function lower(node: Node): Syntax {
  if (!node) return NOTHING;
  switch (node.type) {
    case 'StringLiteral':
    case 'NumericLiteral':
    case 'BooleanLiteral':
      return text(String(node.value));
    case 'RegExpLiteral':
      return name('RegExp');
    case 'TemplateLiteral':
      return template(
        node.quasis.flatMap(({ value }, index) => [
          text(value.cooked ?? value.raw),
          ...node.expressions.slice(index, index + 1).map(lower),
        ]),
      );
    case 'TaggedTemplateExpression':
      return call(lower(node.tag), [lower(node.quasi)], siteOf(node));
    case 'Identifier':
      return name(node.name);
    case 'ThisExpression':
      return name('this');
    case 'MemberExpression':
    case 'OptionalMemberExpression': {
      const key = keyOf(node.property, node.computed);
      return key === undefined
        ? block([lower(node.property), member(lower(node.object), ELEMENT)])
        : member(lower(node.object), key);
    }
    case 'CallExpression':
    case 'OptionalCallExpression':
    case 'NewExpression':
      return lowerCall(node);
    case 'ArrayExpression':
      return list(node.elements.map(lower));
    case 'SpreadElement':
      return spread(lower(node.argument));
    case 'ObjectExpression':
      return { kind: 'map', entries: node.properties.map(lowerProperty) };
    case 'BinaryExpression':
      return lowerBinary(node);
    case 'LogicalExpression':
      return choice([lower(node.left), lower(node.right)]);
    case 'ConditionalExpression':
      return block([lower(node.test), choice([lower(node.consequent), lower(node.alternate)])]);
    case 'SequenceExpression':
      // A compiler writes `(0, exec.exec)(…)` for a call of an import.
      return node.expressions.length === 2 && node.expressions[0]!.type === 'NumericLiteral'
        ? lower(node.expressions[1])
        : block(node.expressions.map(lower));
    case 'AwaitExpression':
      return lower(node.argument);
    case 'ExpressionStatement':
    case 'TSAsExpression':
    case 'TSSatisfiesExpression':
    case 'TSNonNullExpression':
    case 'TSTypeAssertion':
      return lower(node.expression);
    case 'AssignmentExpression':
      return bind(
        lower,
        node.left,
        node.operator === '+=' ? sum(lower(node.left), lower(node.right)) : lower(node.right),
        siteOf(node),
      );
    case 'VariableDeclarator':
      return bind(lower, node.id, lower(node.init), siteOf(node));
    case 'VariableDeclaration':
      return node.declarations.length === 1 ? lower(node.declarations[0]) : block(node.declarations.map(lower));
    case 'ExportNamedDeclaration':
      return lower(node.declaration);
    case 'ExportDefaultDeclaration':
      return node.declaration.type === 'FunctionDeclaration'
        ? lower(node.declaration)
        : handedOut(lower(node.declaration), siteOf(node));
    case 'ImportDeclaration':
      return block(node.specifiers.map((specifier) => lowerImport(specifier, node.source.value)));
    case 'FunctionDeclaration':
      return assign(name(node.id?.name ?? 'default'), lowerFunction(lower, node));
    case 'FunctionExpression':
    case 'ArrowFunctionExpression':
      return lowerFunction(lower, node);
    case 'ClassMethod':
    case 'ClassPrivateMethod':
      return assign(own(keyOf(node.key, false) ?? ''), lowerFunction(lower, node));
    case 'ClassProperty':
    case 'ClassPrivateProperty':
      return assign(own(keyOf(node.key, false) ?? ''), lower(node.value), siteOf(node));
    case 'ReturnStatement':
      return { kind: 'return', value: handedOut(lower(node.argument), siteOf(node)) };
    case 'IfStatement':
      return block([lower(node.test), optional([lower(node.consequent)]), optional([lower(node.alternate)])]);
    case 'SwitchCase':
      return optional([node.test, ...node.consequent].map(lower));
    case 'ForOfStatement': {
      const target = node.left.type === 'VariableDeclaration' ? node.left.declarations[0]?.id : node.left;
      return block([bind(lower, target, member(lower(node.right), ELEMENT)), lower(node.body)]);
    }
    case 'TSTypeAliasDeclaration':
    case 'TSInterfaceDeclaration':
    case 'TSTypeAnnotation':
      return NOTHING;
    default:
      return opaque(Object.values(node).flat().filter(isNode).map(lower));
  }
}

function isNode(value: unknown): value is Babel.Node {
  return typeof (value as Node)?.type === 'string';
}

function lowerCall(node: Babel.CallExpression | Babel.OptionalCallExpression | Babel.NewExpression): Syntax {
  const [callee, args] = [lower(node.callee), node.arguments.map(lower)];
  const [first, second = NOTHING] = args;
  if (callee.kind === 'name' && callee.name === 'require' && first?.kind === 'text') return moduleNamed(first.text);
  const method = callee.kind === 'member' || callee.kind === 'name' ? callee.name : '';
  if (method === 'promisify' && first) return first;
  if (callee.kind === 'member' && callee.object.kind === 'member' && (method === 'call' || method === 'apply'))
    return block([
      first ?? NOTHING,
      call(callee.object, method === 'call' ? args.slice(1) : [spread(second)], siteOf(node)),
    ]);
  return call(callee, args, siteOf(node), node.type === 'NewExpression');
}

/** A long run of `+` nests to the left, and is walked without recursion. */
function lowerBinary(node: Babel.BinaryExpression): Syntax {
  if (node.operator !== '+') return opaque([lower(node.left), lower(node.right)]);
  const parts: Syntax[] = [];
  let left: Babel.Node = node;
  for (; left.type === 'BinaryExpression' && left.operator === '+'; left = left.left) parts.push(lower(left.right));
  return { kind: 'sum', parts: [lower(left), ...parts.reverse()] };
}

function lowerProperty(property: Babel.ObjectExpression['properties'][number]): Entry {
  if (property.type === 'SpreadElement') return [undefined, lower(property.argument)];
  const value = property.type === 'ObjectMethod' ? lowerFunction(lower, property) : lower(property.value);
  return [keyOf(property.key, property.computed) ?? ELEMENT, value];
}
