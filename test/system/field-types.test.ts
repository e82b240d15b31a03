import { afterAll, beforeAll, expect, test } from 'vitest';
import { placeBelow, placeOfResource } from '../../src/kubernetes/field-types.js';
import { startCluster } from '../support/cluster.js';
import '../support/programs.js';

let cluster;
beforeAll(async () => void (cluster = await startCluster()));
afterAll(() => cluster?.stop());

test("the table gives each field of its kinds the type in the API server's schema", async () => {
  const { definitions } = JSON.parse((await cluster.kubectl(['get', '--raw=/openapi/v2'])).stdout);
  const resolve = (schema) => (schema.$ref ? definitions[schema.$ref.split('/').at(-1)] : schema);
  const typeOf = (given) => {
    const { type, format, items, additionalProperties } = resolve(given);
    if (given.$ref?.endsWith('.Quantity')) return 'quantity';
    if (items) return `${typeOf(items)}[]`;
    if (additionalProperties) return `${typeOf(additionalProperties)}{}`;
    return format === 'int-or-string' ? format : type === 'object' ? 'map' : type;
  };
  const wrong = [];
  let compared = 0;
  const compare = (given, place) => {
    const { items, properties = {} } = resolve(given);
    if (items) return compare(items, placeBelow(place, 0));
    for (const [key, schema] of Object.entries(properties)) {
      const below = placeBelow(place, key);
      // Only the cluster writes the first two.
      if (!below && (key === 'status' || key === 'managedFields' || place.onlyMetadata)) continue;
      compared++;
      if (below?.type === typeOf(schema)) compare(schema, below);
      else wrong.push(`${place.trail} ${key} is ${typeOf(schema)}, not ${below?.type}`);
    }
  };
  for (const schema of Object.values(definitions)) {
    const [id] = schema['x-kubernetes-group-version-kind'] ?? [];
    if (id && schema.properties?.metadata?.$ref.endsWith('.ObjectMeta')) compare(schema, placeOfResource(id));
  }
  expect(wrong).toEqual([]);
  expect(compared).toBeGreaterThan(8000);
});
