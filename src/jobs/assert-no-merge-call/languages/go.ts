import { parser } from '@lezer/go';
import type { MapEntry, Parameter, ParseResult, Syntax } from '../model/syntax.js';
import * as ast from '../model/syntax.js';
import { lowerBinary, lowerIf, lowerOther, type Node, readTree } from './lezer.js';

/** The grammar does not end a statement after `true` or `false`, as it does after a name, and lacks `for range`. */
const patch = (source: string): string =>
  source.replace(/\b(true|false)\b|(?<=\bfor )range /g, (word) => (word === 'range ' ? '      ' : word.toUpperCase()));

export const readGo = (source: string): ParseResult => readTree(parser, source, lower, patch(source));

const isType = ({ type }: Node): boolean => /Type(Name)?$/.test(type);

function lower(node: Node | undefined): Syntax {
  if (!node) return ast.NOTHING;
  const { parts } = node;
  switch (node.type) {
    case 'SourceFile':
    case 'ParenthesizedExpr':
    case 'UnaryExp':
      return ast.block(parts.map(lower));
    case 'String':
      return ast.text(node.text.startsWith('`') ? node.text.slice(1, -1) : ast.unescape(node.text.slice(1, -1)));
    case 'Number':
      return ast.text(node.text);
    case 'VariableName':
    case 'DefName':
      return ast.name(node.text);
    case 'SelectorExpr':
      return ast.member(lower(parts[0]), parts[1]?.text ?? '');
    case 'IndexExpr':
      return ast.member(lower(parts[0]), parts[1]?.type === 'String' ? parts[1].text.slice(1, -1) : ast.ELEMENT);
    case 'CallExpr': {
      const groups = node.child('Arguments')?.split(',') ?? [];
      return ast.call(
        lower(parts[0]),
        groups.map(([value, dots]) => (dots ? ast.spread(lower(value)) : lower(value))),
        node.site,
      );
    }
    case 'Conversion':
      return lower(parts.at(-1));
    case 'BinaryExp':
      return lowerBinary(node, lower);
    case 'TypedLiteral':
      return ast.block([...mutationOf(parts[0], node), lower(parts.at(-1))]);
    case 'LiteralValue': {
      const elements = node.all('Element');
      if (!elements.some((element) => element.child('Key')))
        return ast.list(elements.map((element) => lower(element.parts[0])));
      const entries = elements.map(({ parts }): MapEntry => [parts[0]?.text.replace(/["`]/g, ''), lower(parts.at(-1))]);
      return { kind: 'map', entries };
    }
    case 'VarDecl':
    case 'VarSpec':
    case 'ConstSpec':
    case 'Assignment':
    case 'RangeClause':
      return node.child('VarSpec', 'SpecList') ? ast.block(parts.map(lower)) : lowerAssignment(node);
    case 'FieldDecl':
      return lowerStructField(node);
    case 'FunctionDecl':
      return ast.assign(ast.name(node.child('DefName')?.text ?? ''), lowerFunction(node, node.child('Parameters')));
    case 'MethodDecl':
      return ast.assign(
        ast.thisMember(node.child('FieldName')?.text ?? ''),
        lowerFunction(node, node.all('Parameters')[1]),
      );
    case 'FunctionLiteral':
      return lowerFunction(node, node.child('Parameters'));
    case 'ReturnStatement':
      return ast.block([...parts.slice(1).map(lower), { kind: 'return', value: lower(parts[0]) }]);
    case 'IfStatement':
      return lowerIf(node, lower, 'Block');
    default:
      return lowerOther(node, lower);
  }
}

function lowerAssignment(node: Node): Syntax {
  const operator = node.children.find((child) => child.site.end - child.site.start < 3 && /^[:+]?=$/.test(child.text));
  const isLeft = (part: Node): boolean => !operator || part.site.start < operator.site.start;
  const declared = node.parts.filter(isLeft).find(isType);
  if (declared?.type === 'StructType') return lower(declared);
  const type = declared?.text;
  const targets = node.parts.filter((part) => isLeft(part) && !isType(part)).map(lower);
  const values = node.parts.filter((part) => !isLeft(part)).map(lower);
  if (node.type === 'RangeClause')
    return ast.assign(targets.at(-1) ?? ast.NOTHING, ast.member(values[0] ?? ast.NOTHING, ast.ELEMENT));
  if (operator?.text === '+=') return ast.assign(targets[0] ?? ast.NOTHING, ast.sum(...targets, ...values), node.site);
  return ast.block(
    targets.map((target, at) => ast.assign(target, ast.typed(type, values[at] ?? ast.NOTHING), node.site)),
  );
}

/** githubv4 spells a mutation as the tag of a struct's field. */
function lowerStructField(node: Node): Syntax {
  const field = node.child('FieldName')?.text ?? '';
  const type = node.parts.find(isType);
  const literal = node.child('String');
  const tag = /graphql:"(\w+\(input:[^"]*)"/.exec(literal?.text ?? '')?.[1];
  const declared = ast.assign(
    ast.thisMember(field),
    ast.typed(type?.type === 'StructType' ? undefined : type?.text, ast.NOTHING),
  );
  return ast.opaque([
    lower(type),
    declared,
    ...(literal && tag ? [ast.call(ast.name('graphql'), [ast.text(`mutation { ${tag} }`)], literal.site)] : []),
  ]);
}

/** githubv4 also names a mutation in the type of its input. */
function mutationOf(type: Node | undefined, node: Node): Syntax[] {
  const [, first, rest] = /^\w+\.([A-Z])(\w*(?:PullRequest|AutoMerge))Input$/.exec(type?.text ?? '') ?? [];
  return first ? [ast.assign(ast.NOTHING, ast.text(`mutation { ${first.toLowerCase()}${rest} }`), node.site)] : [];
}

function lowerFunction(node: Node, declared: Node | undefined): Syntax {
  const parameters = (declared?.all('Parameter') ?? []).flatMap((parameter) =>
    parameter.all('DefName').map((key): Parameter => ({
      name: key.text,
      type: parameter.parts.find(isType)?.text,
      rest: parameter.child('...') ? 'list' : undefined,
    })),
  );
  const receiver =
    node.type === 'MethodDecl' ? node.child('Parameters')?.child('Parameter')?.child('DefName') : undefined;
  const self = receiver ? ast.assign(ast.name(receiver.text), ast.name('this')) : ast.NOTHING;
  return { kind: 'function', parameters, body: ast.opaque([self, lower(node.child('Block'))]) };
}
