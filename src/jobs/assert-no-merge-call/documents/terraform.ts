import { shellWord } from '../../../text/phrases.js';
import { type Attribute, attributesOf, attributesOfJson } from '../../../tools/terraform/hcl/body.js';
import { type Expression, parseExpression } from '../../../tools/terraform/hcl/expression.js';
import { scanHcl, type Token } from '../../../tools/terraform/hcl/scan.js';
import { placeholder } from '../model/value.js';
import { interpreterLanguage, programOf } from '../operations/command-line.js';
import { ATLANTIS_MERGES, ATLANTIS_VARIABLE, isOn } from './atlantis.js';
import { type Contents, emptyContents, type Program } from './document.js';

const MAX_STEPS = 2000;
const MAX_CHARACTERS = 100_000;

/** The commands of `local-exec` provisioners, with the file's locals and defaults filled in, and Atlantis's variable. */
export function readTerraform(path: string, source: string): Contents {
  const isJson = path.endsWith('.json');
  const scan = isJson ? undefined : scanHcl(source);
  const { attributes, problem } = scan ? { ...scan, attributes: attributesOf(scan.tokens) } : attributesOfJson(source);
  const contents: Contents = { ...emptyContents(), parseErrorAt: problem?.offset };

  const values = new Map<string, readonly Token[]>();
  for (const { blocks, name, value } of attributes) {
    const [type, label] = blocks.length === 1 ? (blocks[0] ?? []) : [];
    if (type === 'locals') values.set(`local.${name}`, value);
    if (type === 'variable' && name === 'default') values.set(`var.${label}`, value);
  }
  const textOf = (expression: Expression): string => spell(expression, values, { steps: 0 });

  for (const command of attributes) {
    if (command.name !== 'command' || command.blocks.at(-1)?.join(' ') !== 'provisioner local-exec') continue;
    const isBeside = ({ blocks }: Attribute): boolean =>
      isJson ? blocks.join() === command.blocks.join() : blocks === command.blocks;
    const beside = (name: string): Expression[] =>
      attributes.filter((each) => each.name === name && isBeside(each)).map(({ value }) => parseExpression(value));
    const interpreter = beside('interpreter')
      .flatMap((each) => (each.type === 'list' ? each.parts : [each]))
      .map(textOf);
    const language = interpreter.map((word) => interpreterLanguage(programOf(word))).find(Boolean);
    const variables = beside('environment').flatMap((each) => (each.type === 'object' ? [...each.members] : []));
    const environment = new Map(variables.map(([name, value]) => [name, textOf(value)]));

    const expression = parseExpression(withoutDirectives(command.value));
    for (const option of expression.type === 'either' ? [expression.whenTrue, expression.whenFalse] : [expression]) {
      const script = dedent(textOf(option));
      const isArgument = !language && interpreter.length > 1 && interpreter.at(-1) !== '-c';
      const text = isArgument ? [...interpreter, script].map(shellWord).join(' ') : script;
      const start = isJson ? Math.max(source.indexOf('"local-exec"'), 0) : (command.value[0]?.offset ?? command.offset);
      contents.programs.push({
        language: language ?? 'shell',
        text,
        environment,
        locate: locator(source, start, text),
      });
    }
  }

  const assigned = new RegExp(`${ATLANTIS_VARIABLE}"?(?:\\s*[=:]|,?\\s*"?value"?\\s*[=:])\\s*"?(\\w+)"?`, 'g');
  for (const { index, 0: written, 1: value } of source.matchAll(assigned)) {
    if (
      isOn(value) &&
      /^([^#]*[{,])?\s*("?name"?\s*[=:]\s*)?"?$/.test(source.slice(source.lastIndexOf('\n', index) + 1, index))
    )
      contents.operations.push({ operation: ATLANTIS_MERGES, site: { start: index, end: index + written.length } });
  }
  return contents;
}

/** The text of an expression, with a placeholder for each part that the file does not determine. */
function spell(expression: Expression, values: ReadonlyMap<string, readonly Token[]>, used: { steps: number }): string {
  if (++used.steps > MAX_STEPS) return placeholder('');
  const inner = (part: Expression): string => spell(part, values, used);
  const joined = (parts: readonly Expression[], separator: string): string =>
    parts.map(inner).join(separator.slice(0, 20)).slice(0, MAX_CHARACTERS);
  switch (expression.type) {
    case 'text':
      return expression.text;
    case 'concat':
      return joined(expression.parts, '');
    case 'either':
      return inner(expression.whenTrue);
    case 'member':
      return placeholder(expression.key.type === 'text' ? expression.key.text : '');
    case 'name': {
      const value = values.get(expression.name);
      const others = new Map([...values].filter(([name]) => name !== expression.name));
      return value ? spell(parseExpression(withoutDirectives(value)), others, used) : placeholder(expression.name);
    }
    case 'call': {
      const [first, ...rest] = expression.args;
      if (first && /^(trimspace|chomp|tostring|(non)?sensitive)$/.test(expression.name)) return inner(first);
      if (first && expression.name === 'join' && rest[0]?.type === 'list') return joined(rest[0].parts, inner(first));
      if (first && expression.name === 'format')
        return inner(first).replace(/%[sdvq]/g, () => inner(rest.shift() ?? { type: 'unknown' }));
      return placeholder(expression.name);
    }
    default:
      return placeholder('');
  }
}

/** What stands inside `%{ if }` or `%{ for }` may run, so it is kept. */
function withoutDirectives(tokens: readonly Token[]): Token[] {
  return tokens.map((token) =>
    token.type === 'template'
      ? { ...token, parts: token.parts.filter((part) => typeof part === 'string' || part.open !== '%{') }
      : token,
  );
}

function dedent(text: string): string {
  const indent = /^[ \t]*(?=\S)/m.exec(text)?.[0] ?? '';
  return text.replace(/^[ \t]+/gm, (blanks) => blanks.slice(indent.length));
}

/** A heredoc keeps its line breaks. Any other command is placed where it starts. */
function locator(source: string, start: number, text: string): Program['locate'] {
  if (!source.startsWith('<<', start)) return () => start;
  return (offset) =>
    text
      .slice(0, offset)
      .split('\n')
      .reduce((at) => source.indexOf('\n', at) + 1 || at, start);
}
