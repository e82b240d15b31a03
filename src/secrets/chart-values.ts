// Which of a chart's values may end up in a Secret, as far as the text of its templates tells.
import { append } from '../text/multimap.js';

/** Whether the value under these keys may. */
export type ValueTest = (keys: readonly string[]) => boolean;

const ACTION = /\{\{.*?\}\}/gs;
const CONDITION = /^\{\{-?\s*(else\s+)?if\b(?!.*:=)/s;
const METADATA = /^metadata:.*\n(?:(?:[ \t]|\{\{).*\n)*/gm;

/** After these, a template may reach any value: a file, or a template whose name is computed. */
const UNTRACEABLE = /\.(Files|Subcharts)\b|\b(include|template)\s+[^"\s]/;

export function makesSecret(template: string): boolean {
  return (
    /^kind:\s*["']?Secret\b|\bstringData\b/m.test(template) ||
    (/\bkind["']?\s*:\s*["']?(Secret\b|\{\{)/.test(template) && /\bdata["']?\s*:/.test(template))
  );
}

/** The part of some templates that decides their Secrets' data: those that make one, and all that these include. */
export function secretTemplates(templates: readonly string[], values: readonly string[]): string[] {
  const defined = new Map<string, string[]>();
  const parts = templates.flatMap((text) => text.split(/(?=\{\{-?\s*define\s)/));
  for (const part of parts) append(defined, /^\{\{-?\s*define\s+"([^"]*)"/.exec(part)?.[1] ?? '', part);
  const makers = templates.filter(makesSecret);
  const reached = new Set(makers.map((text) => text.replace(METADATA, variablesIn)));
  for (const text of reached) {
    for (const action of actionsIn(text)) {
      for (const [, name = ''] of action.matchAll(/\b(?:include|template)\s+"([^"]+)"/g))
        for (const part of defined.get(name) ?? []) reached.add(part);
      if (/\btpl\b/.test(action)) reached.add(values.flatMap(actionsIn).join('\n'));
    }
  }
  return [...reached];
}

/** A subchart's values lie under its name, so a template's keys may start anywhere in a value's. */
export function takenBy(templates: readonly string[]): ValueTest {
  const actions = templates.flatMap(actionsIn);
  if (actions.some((action) => UNTRACEABLE.test(action.replace(/"[^"]*"/g, '""')))) return () => true;
  const chains = actions
    .flatMap((action) => [
      ...action.matchAll(/(index\s+)?[\w$.]*?(?:\.Values\b|"Values")((?:\.\w+)*)((?:\s+"[^"]*")*)/g),
    ])
    .map(([, index, fields = '', quoted = '']) => fields + (index ? quoted.replace(/\s+"([^"]*)"/g, '.$1') : ''));
  const distinct = [...new Set(chains)];
  return (keys) => distinct.some((chain) => `.${keys.join('.')}.`.includes(`${chain}.`));
}

/** A template without its code: its plain text, and each string that is not a name, a key or a message, on a line. */
export function literalTextOf(template: string): string {
  const strings = actionsIn(template)
    .map((action) => action.replace(/\b(define|include|template|required|fail|printf|index\s+\S+)\s+"[^"]*"/g, ''))
    .flatMap((action) => (/^\{\{-?\s*\/\*/.test(action) ? [] : (action.match(/"[^"]*"|`[^`]*`/g) ?? [])));
  return [template.replace(ACTION, '\n'), ...strings.map((text) => text.slice(1, -1))].join('\n');
}

/** A condition decides whether something is written, and gives it no value. */
function actionsIn(text: string): string[] {
  return (text.match(ACTION) ?? []).filter((action) => !CONDITION.test(action));
}

/** A name or a label is no secret, but what is set among them may be used further down. */
function variablesIn(metadata: string): string {
  const kept = actionsIn(metadata).filter((action) => /:=|^\{\{-?\s*(with|range)\b/.test(action));
  return `${kept.join('\n')}\n`;
}
