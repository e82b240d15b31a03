import * as z from 'zod/mini';
import { FIELD_CHANGE_SCHEMA, SET_CHANGE_SCHEMA } from '../../src/change/change-schema.js';
import { configSchema } from '../../src/runtime/config/schema.js';
import { manifestSchema } from '../../src/snapshot/manifest.js';

export function configJsonSchema(): z.core.JSONSchema.JSONSchema {
  return { title: 'trunkguard configuration', ...z.toJSONSchema(configSchema, { io: 'input', target: 'draft-7' }) };
}

/** The published JSON Schemas, by file. */
export function schemaFiles(): Record<string, string> {
  return {
    'schemas/config.schema.json': JSON.stringify(configJsonSchema(), undefined, 2),
    'schemas/field-change.schema.json': JSON.stringify(SET_CHANGE_SCHEMA, undefined, 2),
    'schemas/field-change-ops.schema.json': JSON.stringify(FIELD_CHANGE_SCHEMA, undefined, 2),
    'schemas/snapshot-manifest.schema.json': JSON.stringify(
      { title: 'trunkguard snapshot manifest', ...z.toJSONSchema(manifestSchema, { io: 'input', target: 'draft-7' }) },
      undefined,
      2,
    ),
  };
}
