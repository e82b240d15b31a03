// Holds requests and replies to GitHub's published OpenAPI description.
import { existsSync, readFileSync } from 'node:fs';
import { Ajv2019 } from 'ajv/dist/2019.js';
import * as z from 'zod';

const EXTRACT = new URL('../../node_modules/.cache/github-description/extract.json', import.meta.url);
/** Any operation can refuse a token, which the description lists for only some. */
const REFUSAL = { $ref: 'basic-error', unevaluatedProperties: false };
const FILLERS = { uri: 'https://example.com/', 'date-time': '2020-01-01T00:00:00Z' };

const options = {
  strict: false,
  logger: false,
  meta: false,
  validateSchema: false,
  inlineRefs: false,
  code: { optimize: false },
  formats: {
    uri: (text) => URL.canParse(text),
    'date-time': (text) => z.iso.datetime({ offset: true }).safeParse(text).success,
  },
};
const [forJson, forText] = [new Ajv2019(options), new Ajv2019({ ...options, coerceTypes: 'array' })];
let extract;

function description() {
  if (!extract && !existsSync(EXTRACT))
    throw new Error("GitHub's API description is missing. Run node scripts/fetch-github-description.mjs");
  return (extract ??= JSON.parse(readFileSync(EXTRACT, 'utf8')));
}

/**
 * Throws unless the description has this request. Returns a function from a route's reply to the one to send, which
 * adds the required properties that the route left out, and throws unless the description has that reply.
 */
export function checkRequest(method, url, body) {
  const line = `${method} ${url.pathname}`;
  const operation = description().operations.find(({ pattern }) => new RegExp(pattern).test(line));
  if (!operation) throw new Error(`GitHub has no operation ${line}`);
  const { name, pattern, replies } = operation;
  const values = new RegExp(pattern).exec(line).slice(1).map(decodeURIComponent);
  const path = Object.fromEntries(name.match(/(?<=\{).+?(?=\})/g)?.map((key, n) => [key, values[n]]) ?? []);
  check(`${name}: path`, operation.path, path, forText);
  check(`${name}: query`, operation.query, Object.fromEntries(url.searchParams), forText);
  if (body !== undefined || operation.needsBody) check(`${name}: body`, operation.body, body);

  return ({ status = 200, headers, json }) => {
    const schema = replies[status] ?? ([401, 403, 404].includes(status) ? REFUSAL : replies[status]);
    if (schema === undefined) throw new Error(`${name} never answers ${status}`);
    if (schema === null && json === undefined) return { status, headers };
    const whole = schema && complete(JSON.parse(JSON.stringify(json ?? {})), schema);
    check(`${name}: reply`, schema, whole);
    return { status, headers, json: whole };
  };
}

function check(what, schema, value, ajv = forJson) {
  if (!schema) throw new Error(`${what} must be empty`);
  const validate = validatorOf(schema, ajv);
  if (validate(value)) return;
  const problems = validate.errors.map(({ instancePath, message, params }) =>
    [what + instancePath, message, params.unevaluatedProperty ?? params.additionalProperty ?? []].flat().join(' '),
  );
  throw new Error([...new Set(problems)].join('\n'));
}

const validators = new Map();

/** Ajv is given only the schemas that a test file reaches, since all of them take long to add. */
function validatorOf(schema, ajv = forJson) {
  const addReferred = (from) => {
    for (const [, name] of JSON.stringify(from).matchAll(/"\$ref":"(.+?)"/g)) {
      if (ajv.schemas[name]) continue;
      ajv.addSchema(extract.schemas[name], name);
      addReferred(extract.schemas[name]);
    }
  };
  if (!validators.has(schema)) {
    addReferred(schema);
    validators.set(schema, ajv.compile(schema));
  }
  return validators.get(schema);
}

/** Adds what is required and absent, and changes nothing that is there. `whole` is the schema that `part` belongs to. */
function complete(given, whole, part = whole) {
  if (part.$ref) return complete(given, whole, extract.schemas[part.$ref]);
  let value = given === undefined ? fillerOf(part) : given;
  if (Array.isArray(value) && part.items) value = value.map((item) => complete(item, part.items));
  if (value?.constructor === Object) {
    value = { ...value };
    for (const [key, schema] of Object.entries(part.properties ?? {}))
      if (key in value || part.required?.includes(key)) value[key] = complete(value[key], schema);
  }
  for (const each of part.allOf ?? []) value = complete(value, whole, each);
  if (!part.anyOf) return value;
  const size = (choice) => JSON.stringify(choice ?? null).length;
  const choices = part.anyOf.map((each) => complete(value, whole, each)).sort((a, b) => size(a) - size(b));
  const fitting = choices.findIndex((choice) => validatorOf(whole)(choice));
  return choices[Math.max(fitting, 0)];
}

function fillerOf({ type, nullable, enum: values, format, minLength = 1, minimum = 0, properties, anyOf, allOf }) {
  if (nullable || type === 'null') return null;
  if (values) return values[0];
  if (type === 'string') return FILLERS[format] ?? 'x'.repeat(minLength);
  if (type === 'object' || properties) return {};
  if (anyOf || allOf) return undefined;
  return { array: [], boolean: false, integer: minimum, number: minimum }[type] ?? null;
}
