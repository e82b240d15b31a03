import { asText, normalizeName, placeholder, listValue, textValue, UNKNOWN, type Value } from './value.js';

/** Functions that give back their argument, as far as its text or items go. */
const SAME_AS_ARGUMENT =
  /^(str|string|uri|url|parse|create|from|new|valueof|encodeuri|encodeuricomponent|quote|escape|dedent|gql|graphqlquery|stringify|dumps|marshal|serialize|generate|freeze|list|tuple|dict|arraylist|some|ok|ptr|githubv4string|bytes|ofstring|stringcontent|newreader|newbuffer|newbufferstring|box)$/;
const SAME_AS_RECEIVER =
  /^(tostring|tos|toowned|into|asstr|asref|clone|copy|dup|trim|strip|rstrip|lstrip|trimend|chomp|freeze|encode|tojson|toarray|tolist|tovec|iter|filter|compact|unwrap|expect|squish|stripindent|splat|path|requesturi|touppercase|upper|upcase)$/;

/** The result of a standard function that only builds a string or a list. Undefined for any other call. */
export function builtin(name: string, receiver: Value | undefined, args: readonly Value[]): Value | undefined {
  const method = normalizeName(name);
  const [first] = args;
  if (receiver?.kind === 'text') return ofText(method, receiver.text, args);
  if (receiver?.kind === 'list') return ofList(method, receiver.items, args);
  if (receiver?.kind === 'map' && method === 'splat')
    return listValue([...receiver.entries].flatMap(([key, value]) => [textValue(`-${key}`), value]));
  if (receiver?.kind === 'map') return SAME_AS_RECEIVER.test(method) ? receiver : undefined;
  if (!first) return undefined;

  if (/^(sprintf|format)$/.test(method) && first.kind === 'text') return textValue(format(first.text, args.slice(1)));
  if (/^(aslist|of|listof|arrayof)$/.test(method)) return listValue(args);
  if (method === 'append' && !receiver) return listValue([...itemsOf(first), ...args.slice(1)]);
  if (/^(split|shellsplit|fields)$/.test(method) && first.kind === 'text') return splitWords(first.text);
  if (method === 'join' && first.kind === 'list') return joined(first.items, args[1] ? asText(args[1]) : ' ');
  if (
    method === 'join' &&
    first.kind === 'text' &&
    first.text.length < 2 &&
    receiver?.kind === 'reference' &&
    /^string$/i.test(receiver.name)
  )
    return joined(args.slice(1).flatMap(itemsOf), first.text);
  if (/^(join|joinpath|urljoin)$/.test(method) && args.length > 1) return joined(args, '/');
  if (method === 'url' && args[1] && args[1].kind !== 'map') return joined([args[1], first], '/');
  if (method === 'uri' && args[1]?.kind === 'text') return joined([first, args[1]], '/');
  if (!SAME_AS_ARGUMENT.test(method) || first.kind === 'function') return undefined;
  if (/^(str|string|encodeuricomponent|quote|list|some|ok)$/.test(method)) return first;
  // Many classes have a `new` or a `create`, and only those of texts and addresses give back their argument.
  const owner = receiver?.kind === 'reference' ? normalizeName(receiver.name) : '';
  const general = /^(parse|create|from|new|generate|url|uri)$/.test(method) && receiver !== undefined;
  return first.kind === 'reference' || (general && !/^(uri|url|httpurl|string|json|vec)$/.test(owner))
    ? undefined
    : first;
}

/** The receiver after a call that changes it in place. */
export function mutated(name: string, receiver: Value, args: readonly Value[]): Value | undefined {
  const method = normalizeName(name);
  if (receiver.kind === 'text' && /^(pushstr|append)$/.test(method)) return textValue(receiver.text + asText(args[0]));
  if (receiver.kind === 'map' && /^(put|insert|add|set)$/.test(method) && args[0]?.kind === 'text' && args[1])
    return withEntry(receiver, args[0].text, args[1]);
  if (receiver.kind !== 'list') return undefined;
  if (/^(push|append|add|extend|addall|addrange)$/.test(method))
    return listValue([...receiver.items, ...args.flatMap(itemsOf)]);
  return method === 'unshift' ? listValue([...args, ...receiver.items]) : undefined;
}

export function withEntry(map: Extract<Value, { kind: 'map' }>, key: string, value: Value): Value {
  return map.entries.size > 200 ? map : { kind: 'map', entries: new Map(map.entries).set(key, value) };
}

/** What a command prints, where that follows from its words and input. */
export function outputOf(words: readonly Value[], input: Value | undefined): Value {
  const [program, ...rest] = words.map(asText);
  const operands = rest.filter((word) => !/^-[a-zA-Z]+$/.test(word));
  // A filter that only picks a field gives a value that is known by the field's name.
  const field = operands.find((word) => /^(\.\w+)+$/.test(word));
  if (field && (program === 'jq' || program === 'gh')) return textValue(placeholder(field));
  if (program === 'echo' || program === 'jq') return textValue(operands.join(' '));
  if (program === 'printf') return textValue(format(operands[0] ?? '', operands.slice(1).map(textValue)));
  const passesOn = /^(cat|tr|envsubst|convertto-json)$/i.test(program ?? '');
  return (passesOn ? input : undefined) ?? UNKNOWN;
}

export const itemsOf = (value: Value): readonly Value[] => (value.kind === 'list' ? value.items : [value]);
export const splitWords = (text: string): Value => listValue((text.match(/\S+/g) ?? []).map(textValue));

function ofText(method: string, text: string, args: readonly Value[]): Value | undefined {
  if (SAME_AS_RECEIVER.test(method)) return textValue(text);
  if (/^(format|formatted|%)$/.test(method)) return textValue(format(text, args.flatMap(itemsOf)));
  if (method === 'split' || method === 'shellsplit') return splitWords(text);
  if (method === 'concat') return textValue(text + args.map(asText).join(''));
  if (method === 'replace' && args[0]?.kind === 'text')
    return textValue(text.replace(args[0].text, () => asText(args[1])));
  if (method === 'join' && args[0]?.kind === 'list') return joined(args[0].items, text);
  return undefined;
}

function ofList(method: string, items: readonly Value[], args: readonly Value[]): Value | undefined {
  if (SAME_AS_RECEIVER.test(method)) return listValue(items);
  if (method === 'join' || method === 'shelljoin') return joined(items, args[0] ? asText(args[0]) : ' ');
  if (method === 'concat') return listValue([...items, ...args.flatMap(itemsOf)]);
  return method === 'slice' ? listValue(items.slice(Number(asText(args[0])) || 0)) : undefined;
}

function joined(items: readonly Value[], separator: string): Value {
  const text = items.map(asText).join(separator.slice(0, 20));
  return textValue(separator === '/' ? text.replace(/(?<!:)\/{2,}/g, '/') : text);
}

/** Fills `%s`, `%(name)s`, `{}`, `{0}` and `{name}`. */
function format(pattern: string, args: readonly Value[]): string {
  let [next, filled] = [0, 0];
  const named = args.findLast((arg) => arg.kind === 'map')?.entries;
  return pattern.replace(
    /\{\{|\}\}|%%|%(?:\((\w+)\)|\[(\d)\])?[-+#\d.]{0,6}[a-z]|\{([\w.]*)(?:[:!][^{}\s]{0,9})?\}/g,
    (match, key?: string, position?: string, field?: string) => {
      if (/^(\{\{|\}\}|%%)$/.test(match)) return match.charAt(0);
      const label = key ?? field ?? '';
      const value = position
        ? args[Number(position) - 1]
        : label === ''
          ? args[next++]
          : (named?.get(label) ?? args[Number(label)]);
      return value && filled++ < 50 ? asText(value) : placeholder(label);
    },
  );
}
