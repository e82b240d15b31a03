// Gets GitHub's OpenAPI description through npm, and keeps what test/support/openapi.ts validates with, as JSON Schema.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { createGunzip } from 'node:zlib';
import tar from 'tar-stream';

/** To move on, take both from `npm view @octokit/openapi version dist.integrity`. */
const PACKAGE = '@octokit/openapi@24.0.0';
const INTEGRITY = 'sha512-KIpEIm6oND1tyTT3m/xyJZVJuduifs9BKLevaIjm+MBheg4ossTzLrx2leNgJoXccoIx5SjGGH/Esu/yecjirg==';
const DESCRIPTION = 'package/generated/api.github.com.json';

const CACHE = new URL('../node_modules/.cache/github-description/', import.meta.url);
const [EXTRACT, STAMP] = [new URL('extract.json', CACHE), new URL('made-by.txt', CACHE)];
const CONSTRAINT = /^(type|enum|format|pattern|required|uniqueItems|(min|max)(imum|Length|Items|Properties))$/;

const integrityOf = (bytes) => `sha512-${createHash('sha512').update(bytes).digest('base64')}`;
const mapValues = (object, change) => Object.fromEntries(Object.entries(object).map(([k, v]) => [k, change(v)]));

function download() {
  const cwd = mkdtempSync(join(tmpdir(), 'github-description-'));
  try {
    // Through a shell, since npm is a batch file on Windows.
    execSync(`npm pack ${PACKAGE} --loglevel=error`, { cwd, stdio: ['ignore', 'ignore', 'inherit'] });
    const tarball = readFileSync(join(cwd, readdirSync(cwd)[0]));
    if (integrityOf(tarball) !== INTEGRITY) throw new Error(`Its hash is ${integrityOf(tarball)}, not ${INTEGRITY}`);
    return tarball;
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

async function descriptionIn(tarball) {
  for await (const entry of Readable.from(tarball).pipe(createGunzip()).pipe(tar.extract())) {
    if (entry.header.name === DESCRIPTION) return await json(entry);
    entry.resume();
  }
  throw new Error(`It has no ${DESCRIPTION}`);
}

function extractOf({ paths, components }) {
  const follow = (node) => {
    const [, , kind, name] = node.$ref?.split('/') ?? [];
    return name ? follow(components[kind][name]) : node;
  };
  const namesProperties = (node) => {
    const { properties = {}, allOf = [], anyOf = [], oneOf = [] } = follow(node);
    return Object.keys(properties).length > 0 || [...allOf, ...anyOf, ...oneOf].some(namesProperties);
  };
  /** The description allows any further property, and would so let a misspelt one pass. */
  const closed = (node) => ({ ...convert(node), ...(namesProperties(node) && { unevaluatedProperties: false }) });

  function convert(node) {
    if (node.$ref) return { $ref: node.$ref.split('/').at(-1) };
    const schema = Object.fromEntries(Object.entries(node).filter(([keyword]) => CONSTRAINT.test(keyword)));
    // Many of the description's `oneOf` have alternatives that overlap.
    const { properties, items, additionalProperties: others, allOf, anyOf = node.oneOf } = node;
    if (properties) schema.properties = mapValues(properties, closed);
    if (items) schema.items = closed(items);
    if (others !== undefined) schema.additionalProperties = typeof others === 'object' ? closed(others) : others;
    if (allOf) schema.allOf = allOf.map(convert);
    if (anyOf) schema.anyOf = anyOf.map(convert);
    if (!node.nullable) return schema;
    if (!node.type || allOf || anyOf) return { anyOf: [{ type: 'null' }, schema] };
    return { ...schema, nullable: true, ...(node.enum && { enum: [...new Set([...node.enum, null])] }) };
  }

  const contentOf = (node) => {
    const schema = node && follow(node).content?.['application/json']?.schema;
    return schema ? closed(schema) : null;
  };
  const objectOf = (parameters) => ({
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, convert(schema)])),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
    additionalProperties: false,
  });

  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { parameters = [], requestBody, responses }]) => {
      const within = (place) => parameters.map(follow).filter((parameter) => parameter.in === place);
      const spansSegments = (name) => within('path').some((each) => each.name === name && each['x-multi-segment']);
      return {
        name: `${method.toUpperCase()} ${path}`,
        pattern: `^${method.toUpperCase()} ${path}$`
          .replaceAll('.', '\\.')
          .replace(/\{(.+?)\}/g, (_, name) => (spansSegments(name) ? '(.+)' : '([^/]+)')),
        path: objectOf(within('path')),
        query: objectOf(within('query')),
        body: contentOf(requestBody),
        needsBody: requestBody?.required === true,
        replies: mapValues(responses, contentOf),
      };
    }),
  );
  // The first match wins, so /issues/comments must come before /issues/{issue_number}.
  const fixedLength = ({ name }) => name.replace(/\{.+?\}/g, '').length;
  operations.sort((a, b) => fixedLength(b) - fixedLength(a));
  return { operations, schemas: mapValues(components.schemas, convert) };
}

const script = integrityOf(readFileSync(new URL(import.meta.url)));
if (!existsSync(EXTRACT) || !existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== script) {
  try {
    const extract = extractOf(await descriptionIn(download()));
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(EXTRACT, JSON.stringify(extract));
    writeFileSync(STAMP, script);
  } catch (error) {
    console.error(`The tests need GitHub's API description, and could not get it from ${PACKAGE}. ${error.message}`);
    process.exit(2);
  }
}
