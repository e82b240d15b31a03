/** A text, or undefined where only the run knows. As in GitHub's expressions, the empty text is false. */
type Outcome = string | undefined;

const TOKEN = /'(?:[^']|'')*'|[\w.*-]+|&&|\|\||[=!<>]=|\S/g;
const MAX_TOKENS = 500;
const TEXT_TESTS = new Map([
  ['startswith', (text: string, part: string) => text.startsWith(part)],
  ['endswith', (text: string, part: string) => text.endsWith(part)],
  ['contains', (text: string, part: string) => text.includes(part)],
]);

const truth = (holds: boolean): string => (holds ? 'true' : '');

/** Whether the `if` of a job or step can be true. `valueOf` gives the contexts that are known, in lower case. */
export function mayHold(condition: string, valueOf: (name: string) => Outcome): boolean {
  const expression = condition.toLowerCase().replace(/\$\{\{|\}\}/g, '');
  const tokens: string[] = expression.match(TOKEN) ?? [];
  if (tokens.length > MAX_TOKENS) return true;
  const eat = (token: string): boolean => tokens[0] === token && tokens.shift() !== undefined;

  const either = (): Outcome => {
    const options = [both()];
    while (eat('||')) options.push(both());
    return options.every((option) => option === '') ? '' : options.find((option) => option !== '');
  };
  const both = (): Outcome => {
    const parts = [comparison()];
    while (eat('&&')) parts.push(comparison());
    if (parts.includes('')) return '';
    return parts.includes(undefined) ? undefined : parts.at(-1);
  };
  const comparison = (): Outcome => {
    const left = term();
    const operator = ['==', '!=', '<', '>', '<=', '>='].find(eat);
    if (!operator) return left;
    const right = term();
    if (left === undefined || right === undefined || /[<>]/.test(operator)) return undefined;
    return truth((left === right) === (operator === '=='));
  };
  const list = (): Outcome[] => {
    const items: Outcome[] = [];
    while (tokens.length > 0 && !eat(')')) if (!eat(',')) items.push(either());
    return items;
  };
  const term = (): Outcome => {
    const token = tokens.shift() ?? '';
    if (token === '(') return list()[0];
    if (token === '!') {
      const operand = term();
      return operand === undefined ? undefined : truth(operand === '');
    }
    if (token.startsWith("'")) return token.slice(1, -1);
    if (/^(true|false|null)$/.test(token)) return truth(token === 'true');
    if (!eat('(')) return valueOf(token);
    const [text, part] = list();
    if (token === 'fromjson') return text;
    if (text === undefined || part === undefined) return undefined;
    const test = TEXT_TESTS.get(token);
    return token === 'format' ? text.replace('{0}', () => part) : test && truth(test(text, part));
  };
  return either() !== '';
}
