import { shellWord } from '../../../text/phrases.js';
import { placeholder } from '../model/value.js';
import { ATLANTIS_MERGES, atlantisAssignments } from './atlantis.js';
import { type Contents, emptyContents } from './document.js';

/** A line with those that a backslash joins to it. */
function* logicalLines(source: string): Generator<{ line: string; start: number }> {
  let start = 0;
  for (const line of source.split(/(?<!\\\r?)\n/)) {
    yield { line, start };
    start += line.length + 1;
  }
}

/** The recipes of a Makefile or a justfile. As in make, each line is a script of its own. */
export function readMakefile(source: string): Contents {
  const contents = emptyContents();
  const variables = new Map<string, string>();
  const recipes: { line: string; start: number }[] = [];
  let defining = false;
  for (const { line, start } of logicalLines(source)) {
    const assignment = /^(?:(?:export|override) +)?([\w.-]+)[ \t]*(\+|\?|:{0,3}|!)=([^]*)/.exec(line);
    const inline = /^[^\s#:=][^#:=;]*::?[^=;#]*;/.exec(line)?.[0];
    if (/^(define|endef)\b/.test(line)) defining = line.startsWith('define');
    else if (defining || /^[ \t]/.test(line)) recipes.push({ line, start });
    else if (assignment) {
      const [, name = '', operator, written = ''] = assignment;
      const value = written
        .replace(/\\\r?\n/g, ' ')
        .replace(/ #.*/s, '')
        .trim()
        .replace(/^"(.*)"$/, '$1');
      variables.set(name, operator === '+' ? `${variables.get(name) ?? ''} ${value}`.slice(0, 5000) : value);
      if (operator === '!') recipes.push({ line: written, start });
      else if (value.includes('$(shell ')) recipes.push({ line: `: ${value}`, start });
    } else if (inline) recipes.push({ line: line.slice(inline.length), start: start + inline.length });
  }
  for (const { line, start } of recipes) {
    const text = expand(line.replace(/^[\s@+-]+/, ''), variables)
      .replace(/^[\s@+-]+/, '')
      .replaceAll('$$', '$');
    // Expansion changes lengths but keeps the line breaks.
    const locate = (offset: number): number =>
      start +
      line
        .split('\n')
        .slice(0, text.slice(0, offset).split('\n').length - 1)
        .reduce((sum, part) => sum + part.length + 1, 0);
    contents.programs.push({ language: 'shell', text, locate });
  }
  return contents;
}

function expand(text: string, variables: ReadonlyMap<string, string>): string {
  for (let round = 0; round < 6 && text.length < 50_000; round++) {
    let budget = 50_000;
    text = text.replace(/\$\$|\$[({]([\w.-]+)[)}]|\{\{ *(\w+) *\}\}/g, (whole, made?: string, just?: string) => {
      const name = made ?? just;
      if (name === undefined) return whole;
      const value = variables.get(name);
      return value === undefined || value.includes('$(shell ') || (budget -= value.length) < 0
        ? placeholder(name)
        : value;
    });
  }
  return text.replaceAll('$(shell ', '$(');
}

/** The `RUN`, `CMD` and `ENTRYPOINT` instructions of a Dockerfile. */
export function readDockerfile(source: string): Contents {
  const contents = emptyContents();
  for (const site of atlantisAssignments(source)) contents.operations.push({ operation: ATLANTIS_MERGES, site });
  for (const { line, start } of logicalLines(source)) {
    const lead = /^[ \t]*(RUN|CMD|ENTRYPOINT) +(--\S+ +){0,9}/i.exec(line)?.[0];
    if (lead === undefined) continue;
    const rest = line.slice(lead.length);
    const words = rest.startsWith('[')
      ? rest.match(/"[^"]*"/g)?.map((word) => shellWord(word.slice(1, -1)))
      : undefined;
    const delimiter = /^<<-?["']?(\w+)/.exec(rest)?.[1];
    const from = delimiter ? start + line.length + 1 : start + lead.length;
    const script = delimiter ? source.slice(from, Math.max(source.indexOf(`\n${delimiter}`, from), from)) : rest;
    contents.programs.push({
      language: 'shell',
      text: words?.join(' ') ?? script,
      locate: (offset) => from + (words ? 0 : offset),
    });
  }
  return contents;
}
