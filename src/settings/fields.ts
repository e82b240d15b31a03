import * as z from 'zod/mini';
import { messageOf } from '../report/cannot-run.js';
import { LEVELS } from '../report/finding.js';
import { parseFieldPattern } from '../yaml/field-path.js';

/** A map that takes no other keys. The issue for an unknown key lists the known ones, so the nearest can be named. */
export function section<Shape extends z.core.$ZodShape>(shape: Shape): z.ZodMiniObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) => (issue.code === 'unrecognized_keys' ? Object.keys(shape).join(' ') : undefined),
  });
}

/** An optional key. The description is Markdown for the docs and the JSON Schema, and names the default. */
export function setting<Schema extends z.ZodMiniType>(schema: Schema, description: string): z.ZodMiniOptional<Schema> {
  return needed(z.optional(schema), description);
}

/** A key that must be there. */
export function needed<Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema {
  const described = schema.clone();
  z.globalRegistry.add(described, { description });
  return described;
}

export function name(): z.ZodMiniString<string> {
  return z.string().check(z.minLength(1, 'must not be empty'));
}

/** A list of names or globs. */
export function names(): z.ZodMiniArray<z.ZodMiniString<string>> {
  return z.array(name());
}

/** Text that `parse` accepts. The message of what it throws is shown to the user. */
export function parsable(parse: (text: string) => unknown): z.ZodMiniString<string> {
  return z.string().check(
    z.superRefine((value, context) => {
      try {
        parse(value);
      } catch (error) {
        context.addIssue(messageOf(error));
      }
    }),
  );
}

/** A field path that may have wildcards. */
export function fieldPattern(): z.ZodMiniString<string> {
  return parsable(parseFieldPattern);
}

/** A rule's level, which can also turn the rule off. */
export const ruleLevel = z.enum([...LEVELS, 'off']);
