import { parser } from '@lezer/java';
import type { Parameter, ParseResult, Syntax } from '../model/syntax.js';
import * as ast from '../model/syntax.js';
import { lowerAssignment, lowerBinary, lowerField, lowerOther, type Node, readTree } from './lezer.js';

/** The grammar reserves these words of module declarations everywhere, where Java lets them be names. */
const MODULE_WORDS = /\b(open|opens|module|requires|exports|to|uses|provides|with|transitive)\b/g;

const patch = (source: string): string => source.replace(MODULE_WORDS, (word) => 'x'.repeat(word.length));

export const readJava = (source: string): ParseResult => readTree(parser, source, lower, patch(source));

const typeOf = (node: Node): string | undefined =>
  node.parts.find(({ type }) => /Type(Name)?$/.test(type))?.text.replace(/^var$/, '');
const argumentsOf = (node: Node): Syntax[] => node.child('ArgumentList')?.parts.map(lower) ?? [];

function lower(node: Node | undefined): Syntax {
  if (!node) return ast.NOTHING;
  const { parts, children } = node;
  switch (node.type) {
    case 'ClassBody':
    case 'ParenthesizedExpression':
      return ast.block(parts.map(lower));
    case 'StringLiteral':
    case 'TextBlock':
      return ast.text(ast.unescape(node.type === 'TextBlock' ? node.text.slice(3, -3) : node.text.slice(1, -1)));
    case 'IntegerLiteral':
    case 'BooleanLiteral':
      return ast.text(node.text);
    case 'Identifier':
    case 'TypeName':
    case 'this':
    case 'null':
      return ast.name(node.text);
    case 'FieldAccess':
    case 'ScopedIdentifier':
      return lowerField(node, lower);
    case 'ArrayAccess':
      return ast.member(lower(parts[0]), ast.ELEMENT);
    case 'MethodInvocation': {
      const method = node.child('MethodName')?.text ?? '';
      const callee = children[0]?.type === 'MethodName' ? ast.name(method) : ast.member(lower(children[0]), method);
      return ast.call(callee, argumentsOf(node), node.site);
    }
    case 'MethodReference':
      return ast.call(
        ast.member(ast.typed(children[0]?.text, lower(children[0])), children.at(-1)?.text ?? ''),
        [],
        node.site,
      );
    case 'ObjectCreationExpression':
      return ast.block([
        lower(node.child('ClassBody')),
        ast.call(ast.name(/(\w*)(<|$)/.exec(typeOf(node) ?? '')?.[1] ?? ''), argumentsOf(node), node.site, true),
      ]);
    case 'ArrayCreationExpression':
      return lower(node.child('ArrayInitializer'));
    case 'ArrayInitializer':
      return ast.list(parts.map(lower));
    case 'CastExpression':
      return ast.typed(typeOf(node), lower(parts.at(-1)));
    case 'BinaryExpression':
      return lowerBinary(node, lower);
    case 'TernaryExpression':
      return ast.block([lower(parts[0]), ast.choice(parts.slice(1).map(lower))]);
    case 'AssignmentExpression':
      return lowerAssignment(node, lower);
    case 'FieldDeclaration':
    case 'ConstantDeclaration':
    case 'LocalVariableDeclaration':
      return ast.block(
        node.all('VariableDeclarator').map(({ parts: [key, initial], site }) => {
          const value = ast.typed(typeOf(node), lower(initial));
          return node.type === 'LocalVariableDeclaration'
            ? ast.assign(ast.name(key?.text ?? ''), value, site)
            : ast.defineMember(key?.text ?? '', value, site);
        }),
      );
    case 'ForSpec':
      return node.child(':')
        ? ast.assign(
            ast.name(node.child('Definition')?.text ?? ''),
            ast.typed(typeOf(node), ast.member(lower(parts.at(-1)), ast.ELEMENT)),
          )
        : lowerOther(node, lower);
    case 'MethodDeclaration':
    case 'ConstructorDeclaration': {
      const body = ast.opaque([lower(node.child('Block', 'ConstructorBody'))]);
      return ast.defineMember(node.child('Definition')?.text ?? '', {
        kind: 'function',
        parameters: parametersOf(node),
        body,
      });
    }
    case 'LambdaExpression':
      return { kind: 'function', parameters: parametersOf(node), body: lower(parts.at(-1)) };
    case 'ReturnStatement':
      return { kind: 'return', value: lower(parts[0]) };
    case 'IfStatement':
      return ast.block([lower(parts[0]), ...parts.slice(1).map((part) => ast.optional([lower(part)]))]);
    default:
      return lowerOther(node, lower);
  }
}

function parametersOf(node: Node): Parameter[] {
  const declared = node.child('FormalParameters', 'InferredParameters')?.parts ?? node.all('Definition');
  return declared.map((parameter) => ({
    name: /\w*$/.exec(parameter.text.slice(-100))?.[0] ?? '',
    type: typeOf(parameter),
    rest: parameter.type === 'SpreadParameter' ? 'list' : undefined,
  }));
}
