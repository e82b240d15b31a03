import { z } from 'zod';
import { Stop } from '../evaluation.js';
import { documentsOf, extend } from './data.js';

const text = z.string().optional();
const list = <Item extends z.ZodType>(item: Item): z.ZodOptional<z.ZodArray<Item>> => z.array(item).optional();
const texts = list(z.string());
const unread = list(z.unknown());
const labels = z.record(z.string(), text).optional();
const values = list(z.union([z.string(), z.record(z.string(), z.unknown())], 'expected a path or a map'));
const settings = list(z.object({ name: z.string(), value: text, file: text, values: texts }));
const hooks = list(z.object({ events: texts }));

const RELEASE = z.object({
  ...{ name: text, namespace: text, kubeContext: text, labels, chart: text, directory: text, version: text },
  ...{ installed: text, installedTemplate: text, condition: text },
  ...{ values, valuesTemplate: values, valuesPathPrefix: text, missingFileHandler: text, secrets: unread },
  ...{ set: settings, setString: settings, setTemplate: settings },
  ...{ kubeVersion: text, apiVersions: texts, skipSchemaValidation: text, hooks, postRenderer: text },
  ...{ dependencies: unread, jsonPatches: unread, strategicMergePatches: unread, transformers: unread },
  forceNamespace: text,
  inherit: list(z.object({ template: text, except: texts })),
});

const ENVIRONMENT = z.object({
  values,
  secrets: unread,
  kubeContext: text,
  missingFileHandler: text,
  mergeStrategy: text,
});

const SUB_HELMFILE = z.object({ path: z.string(), values, selectors: texts, selectorsInherited: text });

const STATE = z.object({
  ...{ bases: texts, values, missingFileHandler: text, hooks, helmBinary: text },
  ...{ namespace: text, kubeContext: text, commonLabels: labels, kubeVersion: text, apiVersions: texts },
  environments: z.record(z.string(), ENVIRONMENT.default({})).optional(),
  helmDefaults: z
    .object({ args: texts, postRenderer: text, kubeContext: text, skipCRDs: text, skipSchemaValidation: text })
    .optional(),
  helmfiles: list(z.preprocess((entry) => (typeof entry === 'string' ? { path: entry } : entry), SUB_HELMFILE)),
  repositories: list(z.object({ name: text, url: text, oci: text })),
  templates: z.record(z.string(), RELEASE.default({})).optional(),
  defaultInherit: z.preprocess((names) => (typeof names === 'string' ? [names] : names), texts).optional(),
  releases: list(RELEASE),
});

/** The fields of a state that decide what it deploys. All others are dropped. */
export type StateSpec = z.infer<typeof STATE>;
export type ReleaseSpec = z.infer<typeof RELEASE>;
export type EnvironmentSpec = z.infer<typeof ENVIRONMENT>;

export function parseState(yaml: string, file: string): StateSpec {
  const specs = documentsOf(yaml, file, 'state').map((document) => {
    const { data, error } = STATE.safeParse(document);
    if (data) return data;
    const problems = error.issues.slice(0, 3).map(({ path, message }) => `${path.join('.') || 'its top'}: ${message}`);
    throw new Stop({ failure: `${file} is not a helmfile (${problems.join('; ')}).`, file });
  });
  return specs.reduce(extend, {});
}

export function isTrue(flag: string | undefined): boolean {
  return /^(true|yes|y|on)$/i.test(flag?.trim() ?? '');
}
