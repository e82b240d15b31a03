import { parser } from '@lezer/java';
import {
  assign,
  block,
  call,
  choice,
  defineMember,
  ELEMENT,
  list,
  member,
  name,
  NOTHING,
  opaque,
  optional,
  type Parameter,
  type Reading,
  sum,
  type Syntax,
  text,
  typed,
  unescape,
} from '../model/syntax.js';
import { lowerBinary, lowerOther, type Node, readTree } from './lezer.js';

/** The grammar reserves these words of module declarations everywhere, where Java lets them be names. */
const MODULE_WORDS = /\b(open|opens|module|requires|exports|to|uses|provides|with|transitive)\b/g;

export const readJava = (source: string): Reading =>
  readTree(
    parser,
    source,
    lower,
    source.replace(MODULE_WORDS, (word) => 'x'.repeat(word.length)),
  );

const typeOf = (node: Node): string | undefined =>
  node.parts.find(({ type }) => /Type(Name)?$/.test(type))?.text.replace(/^var$/, '');
const argumentsOf = (node: Node): Syntax[] => node.child('ArgumentList')?.parts.map(lower) ?? [];

function lower(node: Node | undefined): Syntax {
  if (!node) return NOTHING;
  const { parts, children } = node;
  switch (node.type) {
    case 'ClassBody':
    case 'ParenthesizedExpression':
      return block(parts.map(lower));
    case 'StringLiteral':
    case 'TextBlock':
      return text(unescape(node.type === 'TextBlock' ? node.text.slice(3, -3) : node.text.slice(1, -1)));
    case 'IntegerLiteral':
    case 'BooleanLiteral':
      return text(node.text);
    case 'Identifier':
    case 'TypeName':
    case 'this':
    case 'null':
      return name(node.text);
    case 'FieldAccess':
    case 'ScopedIdentifier':
      return member(lower(children[0]), children.at(-1)!.text);
    case 'ArrayAccess':
      return member(lower(parts[0]), ELEMENT);
    case 'MethodInvocation': {
      const method = node.child('MethodName')?.text ?? '';
      return call(
        children[0]!.type === 'MethodName' ? name(method) : member(lower(children[0]), method),
        argumentsOf(node),
        node.site,
      );
    }
    case 'MethodReference':
      return call(member(typed(children[0]!.text, lower(children[0])), children.at(-1)!.text), [], node.site);
    case 'ObjectCreationExpression':
      return block([
        lower(node.child('ClassBody')),
        call(name(/(\w*)(<|$)/.exec(typeOf(node) ?? '')![1]!), argumentsOf(node), node.site, true),
      ]);
    case 'ArrayCreationExpression':
      return lower(node.child('ArrayInitializer'));
    case 'ArrayInitializer':
      return list(parts.map(lower));
    case 'CastExpression':
      return typed(typeOf(node), lower(parts.at(-1)));
    case 'BinaryExpression':
      return lowerBinary(node, lower);
    case 'TernaryExpression':
      return block([lower(parts[0]), choice(parts.slice(1).map(lower))]);
    case 'AssignmentExpression':
      return assign(
        lower(parts[0]),
        children[1]?.text === '+=' ? sum(...parts.map(lower)) : lower(parts[1]),
        node.site,
      );
    case 'FieldDeclaration':
    case 'ConstantDeclaration':
    case 'LocalVariableDeclaration':
      return block(
        node.all('VariableDeclarator').map(({ parts: [key, initial], site }) => {
          const value = typed(typeOf(node), lower(initial));
          return node.type === 'LocalVariableDeclaration'
            ? assign(name(key?.text ?? ''), value, site)
            : defineMember(key?.text ?? '', value, site);
        }),
      );
    case 'ForSpec':
      return node.child(':')
        ? assign(name(node.child('Definition')?.text ?? ''), typed(typeOf(node), member(lower(parts.at(-1)), ELEMENT)))
        : lowerOther(node, lower);
    case 'MethodDeclaration':
    case 'ConstructorDeclaration': {
      const body = opaque([lower(node.child('Block', 'ConstructorBody'))]);
      return defineMember(node.child('Definition')?.text ?? '', {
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
      return block([lower(parts[0]), ...parts.slice(1).map((part) => optional([lower(part)]))]);
    default:
      return lowerOther(node, lower);
  }
}

function parametersOf(node: Node): Parameter[] {
  const declared = node.child('FormalParameters', 'InferredParameters')?.parts ?? node.all('Definition');
  return declared.map((parameter) => ({
    name: /\w*$/.exec(parameter.text.slice(-100))![0],
    type: typeOf(parameter),
    rest: parameter.type === 'SpreadParameter' ? 'list' : undefined,
  }));
}
