import {
  asText,
  normalizeName,
  placeholderLabel,
  hasPlaceholder,
  type Reference,
  textValue,
  type Value,
  nestedValues,
  wordsOf,
} from '../model/value.js';
import { hasFlag, parseArguments, valuesOf } from './command-line.js';
import type { Call, Command, Request } from './operation.js';

const VERB = /^(get|head|put|post|patch|delete|options)$/i;
/** The API paths that a rule may report. Requests to other paths are dropped. */
const ROUTE =
  /^(?:([A-Za-z]+|\u1438\w*\u1433) +)?(\S*\/(?:merge|contents\/|git\/refs|pulls\/|pullrequests\/|merge_requests\/|issues\/|repository\/)\S*|merges)$/i;
/** Methods that keep a route or look it up, as a deny-list does. */
const ON_COLLECTION = /^(has|push|add|append|indexOf|include|Set)$/;
const CURL_VALUED =
  /^(-[XHdFouAebcwmTKx]|--(request|header|data.*|json|form.*|output|user|user-agent|url|write-out|max-time|retry|retry-delay|connect-timeout|upload-file|proxy|oauth2-bearer))$/;
const API_VALUED = /^(-[XHfFqtpR]|--(method|header|field|raw-field|input|jq|template|hostname|preview|cache|repo))$/;

/** A request to `route`, which may start with its verb as Octokit's do. */
export function request(route: string, verb: string | undefined, data: readonly Value[]): Request[] {
  const [, prefix, url] = (route.length < 2000 && ROUTE.exec(route.trim())) || [];
  if (url === undefined) return [];
  const chosen = prefix ?? verb;
  const [path = '', query] = url.split('?', 2);
  const known = chosen === undefined || hasPlaceholder(chosen) ? undefined : chosen.toUpperCase();
  return [
    { kind: 'request', verb: known, path: path.replace(/\/$/, ''), data: query ? [...data, textValue(query)] : data },
  ];
}

/** The requests of curl, wget, HTTPie, PowerShell's cmdlets, and the `api` command of gh, glab and hub. */
export function requestsOfCommand({ program, args }: Command, input: Value | undefined): Request[] {
  const send = (urls: readonly string[], verb: string, fields: readonly string[]): Request[] =>
    urls.flatMap((url) => request(url, verb, [...fields.map(textValue), ...(input ? [input] : [])]));

  if (program === 'curl') {
    const parsed = parseArguments(args, CURL_VALUED);
    const fields = valuesOf(parsed, /^(-d|-F|--data.*|--json|--form.*)$/);
    const implied = hasFlag(parsed, /^(-T|--upload-file)$/)
      ? 'PUT'
      : fields.length > 0 && !hasFlag(parsed, /^(-G|--get)$/)
        ? 'POST'
        : 'GET';
    return send(
      [...parsed.operands, ...valuesOf(parsed, /^--url$/)],
      valuesOf(parsed, /^(-X|--request)$/).at(-1) ?? implied,
      fields,
    );
  }
  if (/^(gh|glab|hub)$/.test(program)) {
    const parsed = parseArguments(args, API_VALUED);
    if (parsed.operands[0] !== 'api') return [];
    const fields = valuesOf(parsed, /^(-f|-F|--field|--raw-field|--input)$/);
    return send(
      parsed.operands.slice(1),
      valuesOf(parsed, /^(-X|--method)$/).at(-1) ?? (fields.length > 0 ? 'POST' : 'GET'),
      fields,
    );
  }
  if (program === 'wget') {
    const parsed = parseArguments(args, /^(-O|--(method|header|(body|post)-(data|file)))$/);
    const verb = valuesOf(parsed, /^--method$/).at(-1) ?? (hasFlag(parsed, /^--post-/) ? 'POST' : 'GET');
    return send(parsed.operands, verb, valuesOf(parsed, /-data$/));
  }
  if (/^(https?|xh)$/.test(program)) {
    const fields = args.filter((word) => /^\w+:?=(?!=)/.test(word));
    return send(args, args.find((word) => VERB.test(word)) ?? (fields.length > 0 ? 'POST' : 'GET'), fields);
  }
  if (!/^(invoke-(restmethod|webrequest|ghrestmethod)|irm|iwr)$/.test(program)) return [];
  const at = args.findIndex((word) => /^-(custom)?me(t|th|tho|thod)?(:|$)/i.test(word));
  const option = args[at];
  return send(args, option === undefined ? 'GET' : option.split(':')[1] || (args[at + 1] ?? 'GET'), args);
}

/** The request that a call of any HTTP client makes: a route among its arguments or its builder's, and a verb. */
export function requestsOfCall({ steps, callee, args }: Call): Request[] {
  if (ON_COLLECTION.test(callee.name)) return [];
  const response = steps.findLastIndex((step) => /^(then|catch|json|data|body)$/.test(step.name) && step !== callee);
  const builder = steps.slice(Math.max(response, 0));
  const root = steps[0]?.parent;
  const data = [...builder.flatMap((step) => step.args ?? []), ...(root?.kind === 'text' ? [root] : [])];
  const routes = data
    .flatMap((value) => (value.kind === 'map' ? addressesIn(value.entries) : [value]))
    .filter((value) => value.kind === 'text');
  const route = routes.find(({ text }) => text.includes('/') && request(text, undefined, []).length > 0);
  if (!route) return [];
  // Once an earlier step has had both the route and the verb, later ones only handle the response.
  const verbs = builder.flatMap((step, index) => verbOf(step, builder[index - 1]) ?? []);
  const ownVerb = verbOf(callee, steps.at(-2));
  const hasRoute = nestedValues(args).includes(route);
  if (ownVerb === undefined && !hasRoute) return [];
  if (!hasRoute && verbs.length > 1 && !/method$/i.test(callee.name)) return [];
  return request(route.text, verbs.findLast((verb) => !hasPlaceholder(verb)) ?? verbs.at(-1) ?? 'GET', data);
}

function addressesIn(entries: ReadonlyMap<string, Value>): Value[] {
  return [...entries]
    .filter(([key]) => /^(url|uri|requesturi|path|endpoint|route|resource)$/.test(normalizeName(key)))
    .map(([, value]) => value);
}

/** The verb that one step names: in an option, an argument, its own name or its class. A placeholder for a variable. */
function verbOf(step: Reference, before: Reference | undefined): string | undefined {
  if (!step.args) return undefined;
  for (const arg of step.args) {
    if (arg.kind !== 'map') continue;
    for (const [key, value] of arg.entries)
      if (/^((http)?method|verb)$/.test(normalizeName(key))) return spelledVerb(value) ?? asText(value);
  }
  const given = step.args.map(spelledVerb).find((verb) => verb !== undefined);
  if (given) return given;
  const named = wordsOf(step.name === 'new' ? (before?.name ?? '') : step.name).find((word) => VERB.test(word));
  if (named) return named;
  const variable = step.args.find(
    (arg) => arg.kind === 'reference' && /(method|verb)$/i.test(placeholderLabel(asText(arg)) ?? ''),
  );
  return variable && asText(variable);
}

/** "PUT", `http.MethodPut`, `HttpMethod.Put` or `new HttpMethod("PUT")`. */
function spelledVerb(value: Value): string | undefined {
  if (value.kind === 'text') return VERB.test(value.text) ? value.text : undefined;
  if (value.kind !== 'reference') return undefined;
  if (value.args) return /method/i.test(value.name) && value.args[0] ? spelledVerb(value.args[0]) : undefined;
  const verb = value.name.replace(/^Method/, '');
  return VERB.test(verb) && /^[A-Z]/.test(verb) ? verb : undefined;
}
