import type * as Babel from '@babel/types';
import type { Parameter, Site, Syntax } from '../model/syntax.js';
import * as ast from '../model/syntax.js';

// The forms of JavaScript that give names to values: imports, parameters and patterns.

export type Node = Babel.Node | null | undefined;
type Lower = (node: Node) => Syntax;

export const moduleNamed = (specifier: string): Syntax =>
  ast.member(ast.name('require'), specifier.split(/[/:]/).at(-1) ?? '');

export function lowerImport(specifier: Babel.ImportDeclaration['specifiers'][number], from: string): Syntax {
  if (specifier.type !== 'ImportSpecifier')
    return from.startsWith('.') ? ast.NOTHING : ast.assign(ast.name(specifier.local.name), moduleNamed(from));
  return ast.assign(
    ast.name(specifier.local.name),
    ast.member(moduleNamed(from), keyOf(specifier.imported, false) ?? ''),
  );
}

export function lowerFunction(lower: Lower, node: Babel.Function): Syntax {
  const patterns: Syntax[] = [];
  const parameters = node.params.map((written, index): Parameter => {
    const parameter = written.type === 'TSParameterProperty' ? written.parameter : written;
    const target =
      parameter.type === 'AssignmentPattern'
        ? parameter.left
        : parameter.type === 'RestElement'
          ? parameter.argument
          : parameter;
    const key = target.type === 'Identifier' ? target.name : `#${index}`;
    if (target.type !== 'Identifier') patterns.push(bind(lower, target, ast.name(key)));
    const fallback = parameter.type === 'AssignmentPattern' ? lower(parameter.right) : undefined;
    return { name: key, type: typeOf(target), fallback, rest: parameter.type === 'RestElement' ? 'list' : undefined };
  });
  return { kind: 'function', parameters, body: ast.block([...patterns, lower(node.body)]) };
}

/** Assigns to a name, a member or a destructuring pattern. */
export function bind(lower: Lower, target: Node, value: Syntax, site?: Site): Syntax {
  if (target?.type === 'AssignmentPattern') return bind(lower, target.left, ast.choice([value, lower(target.right)]));
  if (target?.type === 'RestElement') return bind(lower, target.argument, value);
  if (target?.type !== 'ObjectPattern' && target?.type !== 'ArrayPattern')
    return ast.assign(lower(target), ast.typed(typeOf(target), value), site);
  const whole = ast.name(`#${target.start}`);
  const parts =
    target.type === 'ArrayPattern'
      ? target.elements.map((element, index) => bind(lower, element, ast.member(whole, String(index))))
      : target.properties.map((part) =>
          part.type === 'RestElement'
            ? bind(lower, part, whole)
            : bind(lower, part.value, ast.member(whole, keyOf(part.key, part.computed) ?? ast.ELEMENT)),
        );
  return ast.block([ast.assign(whole, value), ...parts]);
}

export function keyOf(key: Babel.Node, computed: boolean | null | undefined): string | undefined {
  if (key.type === 'StringLiteral' || key.type === 'NumericLiteral') return String(key.value);
  if (key.type === 'TemplateLiteral' && key.expressions.length === 0) return key.quasis[0]?.value.raw;
  if (key.type === 'PrivateName') return key.id.name;
  return key.type === 'Identifier' && !computed ? key.name : undefined;
}

/** The last name in a type, as `pulls` in `Octokit['rest']['pulls']`. */
function typeOf(target: Node): string | undefined {
  const annotation =
    target?.type === 'Identifier' && target.typeAnnotation?.type === 'TSTypeAnnotation'
      ? target.typeAnnotation.typeAnnotation
      : undefined;
  if (annotation?.type === 'TSTypeReference') return keyOf(annotation.typeName, false);
  return annotation?.type === 'TSIndexedAccessType' && annotation.indexType.type === 'TSLiteralType'
    ? keyOf(annotation.indexType.literal, false)
    : undefined;
}
