import { parse, type ParserPlugin } from '@babel/parser';
import type * as Babel from '@babel/types';
import type { MapEntry, ParseResult, Syntax } from '../model/syntax.js';
import * as ast from '../model/syntax.js';
import { errorOffset, siteOf } from './babel.js';
import { bind, keyOf, lowerFunction, lowerImport, moduleNamed, type Node } from './javascript-bindings.js';

const DIALECTS: readonly ParserPlugin[][] = [
  ['typescript', 'decorators-legacy'],
  ['typescript', 'jsx', 'decorators'],
  ['flow', 'jsx', 'decorators-legacy'],
];

/** Reads JavaScript and TypeScript, as a module, a script or the body of a function. */
export function readJavaScript(source: string): ParseResult {
  let parseErrorAt = 0;
  for (const plugins of DIALECTS) {
    let program;
    try {
      const lenient = { errorRecovery: true, allowReturnOutsideFunction: true, allowAwaitOutsideFunction: true };
      program = parse(source, { ...lenient, sourceType: 'unambiguous', attachComment: false, plugins }).program;
    } catch (error) {
      parseErrorAt = Math.max(parseErrorAt, errorOffset(error));
      continue;
    }
    return { program: ast.block(program.body.map(lower)) };
  }
  return { program: ast.NOTHING, parseErrorAt };
}

function lower(node: Node): Syntax {
  if (!node) return ast.NOTHING;
  switch (node.type) {
    case 'StringLiteral':
    case 'NumericLiteral':
    case 'BooleanLiteral':
      return ast.text(String(node.value));
    case 'RegExpLiteral':
      return ast.name('RegExp');
    case 'TemplateLiteral':
      return ast.template(
        node.quasis.flatMap(({ value }, index) => [
          ast.text(value.cooked ?? value.raw),
          ...node.expressions.slice(index, index + 1).map(lower),
        ]),
      );
    case 'TaggedTemplateExpression':
      return ast.call(lower(node.tag), [lower(node.quasi)], siteOf(node));
    case 'Identifier':
      return ast.name(node.name);
    case 'ThisExpression':
      return ast.name('this');
    case 'MemberExpression':
    case 'OptionalMemberExpression': {
      const key = keyOf(node.property, node.computed);
      return key === undefined
        ? ast.block([lower(node.property), ast.member(lower(node.object), ast.ELEMENT)])
        : ast.member(lower(node.object), key);
    }
    case 'CallExpression':
    case 'OptionalCallExpression':
    case 'NewExpression':
      return lowerCall(node);
    case 'ArrayExpression':
      return ast.list(node.elements.map(lower));
    case 'SpreadElement':
      return ast.spread(lower(node.argument));
    case 'ObjectExpression':
      return { kind: 'map', entries: node.properties.map(lowerProperty) };
    case 'BinaryExpression':
      return lowerBinary(node);
    case 'LogicalExpression':
      return ast.choice([lower(node.left), lower(node.right)]);
    case 'ConditionalExpression':
      return ast.block([lower(node.test), ast.choice([lower(node.consequent), lower(node.alternate)])]);
    case 'SequenceExpression':
      // A compiler writes `(0, exec.exec)(…)` for a call of an import.
      return node.expressions.length === 2 && node.expressions[0]?.type === 'NumericLiteral'
        ? lower(node.expressions[1])
        : ast.block(node.expressions.map(lower));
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
        node.operator === '+=' ? ast.sum(lower(node.left), lower(node.right)) : lower(node.right),
        siteOf(node),
      );
    case 'VariableDeclarator':
      return bind(lower, node.id, lower(node.init), siteOf(node));
    case 'VariableDeclaration':
      return node.declarations.length === 1 ? lower(node.declarations[0]) : ast.block(node.declarations.map(lower));
    case 'ExportNamedDeclaration':
      return lower(node.declaration);
    case 'ExportDefaultDeclaration':
      return node.declaration.type === 'FunctionDeclaration'
        ? lower(node.declaration)
        : ast.exported(lower(node.declaration), siteOf(node));
    case 'ImportDeclaration':
      return ast.block(node.specifiers.map((specifier) => lowerImport(specifier, node.source.value)));
    case 'FunctionDeclaration':
      return ast.assign(ast.name(node.id?.name ?? 'default'), lowerFunction(lower, node));
    case 'FunctionExpression':
    case 'ArrowFunctionExpression':
      return lowerFunction(lower, node);
    case 'ClassMethod':
    case 'ClassPrivateMethod':
      return ast.assign(ast.thisMember(keyOf(node.key, false) ?? ''), lowerFunction(lower, node));
    case 'ClassProperty':
    case 'ClassPrivateProperty':
      return ast.assign(ast.thisMember(keyOf(node.key, false) ?? ''), lower(node.value), siteOf(node));
    case 'ReturnStatement':
      return { kind: 'return', value: ast.exported(lower(node.argument), siteOf(node)) };
    case 'IfStatement':
      return ast.block([
        lower(node.test),
        ast.optional([lower(node.consequent)]),
        ast.optional([lower(node.alternate)]),
      ]);
    case 'SwitchCase':
      return ast.optional([node.test, ...node.consequent].map(lower));
    case 'ForOfStatement': {
      const target = node.left.type === 'VariableDeclaration' ? node.left.declarations[0]?.id : node.left;
      return ast.block([bind(lower, target, ast.member(lower(node.right), ast.ELEMENT)), lower(node.body)]);
    }
    case 'TSTypeAliasDeclaration':
    case 'TSInterfaceDeclaration':
    case 'TSTypeAnnotation':
      return ast.NOTHING;
    default:
      return ast.opaque(Object.values(node).flat().filter(isNode).map(lower));
  }
}

function isNode(value: unknown): value is Babel.Node {
  return typeof (value as Node)?.type === 'string';
}

function lowerCall(node: Babel.CallExpression | Babel.OptionalCallExpression | Babel.NewExpression): Syntax {
  const [callee, args] = [lower(node.callee), node.arguments.map(lower)];
  const [first, second = ast.NOTHING] = args;
  if (callee.kind === 'name' && callee.name === 'require' && first?.kind === 'text') return moduleNamed(first.text);
  const method = callee.kind === 'member' || callee.kind === 'name' ? callee.name : '';
  if (method === 'promisify' && first) return first;
  if (callee.kind === 'member' && callee.object.kind === 'member' && (method === 'call' || method === 'apply'))
    return ast.block([
      first ?? ast.NOTHING,
      ast.call(callee.object, method === 'call' ? args.slice(1) : [ast.spread(second)], siteOf(node)),
    ]);
  return ast.call(callee, args, siteOf(node), node.type === 'NewExpression');
}

/** A long run of `+` nests to the left, and is walked without recursion. */
function lowerBinary(node: Babel.BinaryExpression): Syntax {
  if (node.operator !== '+') return ast.opaque([lower(node.left), lower(node.right)]);
  const parts: Syntax[] = [];
  let left: Babel.Node = node;
  for (; left.type === 'BinaryExpression' && left.operator === '+'; left = left.left) parts.push(lower(left.right));
  return { kind: 'sum', parts: [lower(left), ...parts.reverse()] };
}

function lowerProperty(property: Babel.ObjectExpression['properties'][number]): MapEntry {
  if (property.type === 'SpreadElement') return [undefined, lower(property.argument)];
  const value = property.type === 'ObjectMethod' ? lowerFunction(lower, property) : lower(property.value);
  return [keyOf(property.key, property.computed) ?? ast.ELEMENT, value];
}
