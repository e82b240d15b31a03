import { parser } from '@lezer/go';
import {
  assign,
  block,
  call,
  ELEMENT,
  type Entry,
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
  text,
  typed,
  unescape,
} from '../model/syntax.js';
import { lowerBinary, lowerOther, type Node, readTree } from './lezer.js';

/** The grammar does not end a statement after `true` or `false`, as it does after a name, and lacks `for range`. */
export const readGo = (source: string): Reading =>
  readTree(
    parser,
    source,
    lower,
    source.replace(/\b(true|false)\b|(?<=\bfor )range /g, (word) =>
      word === 'range ' ? '      ' : word.toUpperCase(),
    ),
  );

const isType = ({ type }: Node): boolean => /Type(Name)?$/.test(type);

function lower(node: Node | undefined): Syntax {
  if (!node) return NOTHING;
  const { parts } = node;
  switch (node.type) {
    case 'SourceFile':
    case 'ParenthesizedExpr':
    case 'UnaryExp':
      return block(parts.map(lower));
    case 'String':
      return text(node.text.startsWith('`') ? node.text.slice(1, -1) : unescape(node.text.slice(1, -1)));
    case 'Number':
      return text(node.text);
    case 'VariableName':
    case 'DefName':
      return name(node.text);
    case 'SelectorExpr':
      return member(lower(parts[0]), parts[1]?.text ?? '');
    case 'IndexExpr':
      return member(lower(parts[0]), parts[1]?.type === 'String' ? parts[1].text.slice(1, -1) : ELEMENT);
    case 'CallExpr': {
      const groups = node.child('Arguments')?.split(',') ?? [];
      return call(
        lower(parts[0]),
        groups.map(([value, dots]) => (dots ? spread(lower(value)) : lower(value))),
        node.site,
      );
    }
    case 'Conversion':
      return lower(parts.at(-1));
    case 'BinaryExp':
      return lowerBinary(node, lower);
    case 'TypedLiteral':
      return block([...mutationOf(parts[0], node), lower(parts.at(-1))]);
    case 'LiteralValue': {
      const elements = node.all('Element');
      if (!elements.some((element) => element.child('Key')))
        return list(elements.map((element) => lower(element.parts[0])));
      return {
        kind: 'map',
        entries: elements.map((element): Entry => [
          element.parts[0]!.text.replace(/["`]/g, ''),
          lower(element.parts.at(-1)),
        ]),
      };
    }
    case 'VarDecl':
    case 'VarSpec':
    case 'ConstSpec':
    case 'Assignment':
    case 'RangeClause':
      return node.child('VarSpec', 'SpecList') ? block(parts.map(lower)) : lowerAssignment(node);
    case 'FieldDecl':
      return lowerField(node);
    case 'FunctionDecl':
      return assign(name(node.child('DefName')?.text ?? ''), lowerFunction(node, node.child('Parameters')));
    case 'MethodDecl':
      return assign(own(node.child('FieldName')?.text ?? ''), lowerFunction(node, node.all('Parameters')[1]));
    case 'FunctionLiteral':
      return lowerFunction(node, node.child('Parameters'));
    case 'ReturnStatement':
      return block([...parts.slice(1).map(lower), { kind: 'return', value: lower(parts[0]) }]);
    case 'IfStatement':
      return block(parts.map((part) => (part.type === 'Block' ? optional([lower(part)]) : lower(part))));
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
  if (node.type === 'RangeClause') return assign(targets.at(-1) ?? NOTHING, member(values[0] ?? NOTHING, ELEMENT));
  if (operator?.text === '+=') return assign(targets[0] ?? NOTHING, sum(...targets, ...values), node.site);
  return block(targets.map((target, at) => assign(target, typed(type, values[at] ?? NOTHING), node.site)));
}

/** githubv4 spells a mutation as the tag of a struct's field. */
function lowerField(node: Node): Syntax {
  const field = node.child('FieldName')?.text ?? '';
  const type = node.parts.find(isType);
  const tag = /graphql:"(\w+\(input:[^"]*)"/.exec(node.child('String')?.text ?? '')?.[1];
  const declared = assign(own(field), typed(type?.type === 'StructType' ? undefined : type?.text, NOTHING));
  return opaque([
    lower(type),
    declared,
    ...(tag ? [call(name('graphql'), [text(`mutation { ${tag} }`)], node.child('String')!.site)] : []),
  ]);
}

/** githubv4 also names a mutation in the type of its input. */
function mutationOf(type: Node | undefined, node: Node): Syntax[] {
  const [, first, rest] = /^\w+\.([A-Z])(\w*(?:PullRequest|AutoMerge))Input$/.exec(type?.text ?? '') ?? [];
  return first ? [assign(NOTHING, text(`mutation { ${first.toLowerCase()}${rest} }`), node.site)] : [];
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
  const self = receiver ? assign(name(receiver.text), name('this')) : NOTHING;
  return { kind: 'function', parameters, body: opaque([self, lower(node.child('Block'))]) };
}
