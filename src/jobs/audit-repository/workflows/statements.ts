/** One command or pipeline of a script, with its here-document. */
export interface Statement {
  readonly text: string;
  /** The text before any here-document's body. */
  readonly command: string;
  /** Counted from 0. */
  readonly line: number;
}

/** An expression, a quoted string, an escape, a comment, a separator, a bracket or a run of anything else. */
const TOKEN =
  /\$\{\{.{0,2000}?\}\}|'[^']*'|"(?:[^"\\]|\\.)*"|\\.|(?<![^\s;])#[^\n]*|&&|\|\||\|[ \t]*\n|[\w./=:,-]+|./gsy;

/** Cuts a script at `;`, `&&`, `||` and line ends. What is in `$(…)` or a `{ …; }` group stays together. */
export function statementsOf(script: string): Statement[] {
  const statements: Statement[] = [];
  let [command, line, first, depth] = ['', 0, 0, 0];
  const end = (body = ''): void => {
    if (command.trim() !== '') statements.push({ command: command.trim(), text: command.trim() + body, line: first });
    command = '';
  };
  for (let at = 0; at < script.length;) {
    TOKEN.lastIndex = at;
    const [token = script.slice(at)] = TOKEN.exec(script) ?? [];
    const isGroup = token === '{' && command.trim() === '';
    if (command.trim() === '') first = line;
    if (token === '(' || isGroup || (token === '{' && depth > 0)) depth++;
    if ((token === ')' || token === '}') && depth > 0) depth--;
    const body = token === '\n' && depth === 0 ? hereDocument(command, script, at) : '';
    if (depth === 0 && /^(\n|;|&&|\|\|)$/.test(token)) end(body);
    else if (!token.startsWith('#')) command += token === '\\\n' ? ' ' : token;
    const consumed = body || token;
    at += consumed.length;
    line += consumed.split('\n').length - 1;
  }
  end();
  return statements;
}

/** The body that starts at the line end `at`, if `command` opens one. */
function hereDocument(command: string, script: string, at: number): string {
  const mark = /(?<!<)<<-?\s*['"]?([A-Za-z_]\w*)/.exec(command.replace(/"[^"]*<<[^"]*"/g, ''))?.[1];
  const close = new RegExp(`^\\s*${mark}\\s*?$`, 'gm');
  close.lastIndex = at;
  return mark !== undefined && close.exec(script) ? script.slice(at, close.lastIndex) : '';
}

/** The words of a command, with their quotes. */
export function wordsIn(command: string): string[] {
  return command.match(/(?:\$\{\{.{0,2000}?\}\}|\$\([^()]*\)|'[^']*'|"(?:[^"\\]|\\.)*"|\S)+/gs) ?? [];
}
