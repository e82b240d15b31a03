import { createHash } from 'node:crypto';
import type { ControllerObject } from '../../deployment/model.js';
import type { Failure, Rendering } from '../../deployment/rendering.js';
import type { Release, RenderContext, Source } from '../../deployment/source.js';
import { readResources } from '../../kubernetes/resources.js';
import { valueOf } from '../../kubernetes/values.js';
import { at, textAt } from '../../yaml/data-access.js';
import { parseDocuments } from '../../yaml/parse.js';
import { helmSource } from '../helm/template.js';
import type { NamedInput } from './named-inputs.js';
import { andThen } from './outcome.js';
import { postRendered, postRenderersOf } from './post-renderers.js';
import { placeholdersIn, unknownsOf } from './unknowns.js';
import { valuesOf } from './values.js';

export type ChartPlace = Pick<Release, 'path' | 'remote' | 'defaultValueFiles' | 'ignoreMissingValueFiles'>;

const LONGEST_NAME = 53;
/** How Helm fails while it runs the templates, which values can cause. A template that does not parse is not among them. */
const VALUES_FAULT =
  /execution error|executing "|error calling|YAML parse error|has no kind|specifications of the schema/;
const SCHEMA_FAULT = /specifications of the schema/;
const LACKS_VALUES: Failure = { failure: 'it needs values that only the cluster has', notRendered: true };

export function releaseNameOf({ spec, name = '' }: ControllerObject): string {
  const namespace = textAt(spec, 'targetNamespace');
  const whole = textAt(spec, 'releaseName') || (namespace ? `${namespace}-${name}` : name);
  // Helm takes no placeholder for a name.
  const valid = whole.replace(/\$\{(\w+)[^}]*\}+/g, (_, word: string) => word.toLowerCase().replaceAll('_', '-'));
  if (valid.length <= LONGEST_NAME) return valid;
  return `${valid.slice(0, 40)}-${createHash('sha256').update(valid).digest('hex').slice(0, 12)}`;
}

export function releaseNamespaceOf({ spec, namespace }: ControllerObject): string | undefined {
  return textAt(spec, 'targetNamespace') || namespace;
}

/** A chart as helm-controller renders it for one HelmRelease. `isTemplated` says that `${…}` is a placeholder there. */
export function releaseSource(
  object: ControllerObject,
  place: ChartPlace,
  inputs: readonly NamedInput[],
  isTemplated: boolean,
): Source {
  const { spec } = object;
  const [values, after] = [valuesOf(spec, inputs), postRenderersOf(spec)];
  const given = 'failure' in values ? undefined : values;
  const files = place.defaultValueFiles ?? [];
  const knownFiles = files.filter((file) => !file.includes('${'));
  const release: Release = {
    ...place,
    defaultValueFiles: knownFiles,
    values: given?.yaml,
    releaseName: releaseNameOf(object) || undefined,
    targetNamespace: releaseNamespaceOf(object),
    skipCrds: skipsCrds(spec),
    skipSchemaValidation: ['install', 'upgrade'].every(
      (action) => at(spec, action, 'disableSchemaValidation') === true,
    ),
  };
  const isIncomplete = !!given?.isIncomplete || knownFiles.length < files.length;
  const hasPlaceholders = !!given?.hasPlaceholders || (isTemplated && !!given?.yaml?.includes('${'));
  const helm = helmSource(release);

  const template = async (context: RenderContext): Promise<Rendering> => {
    if ('failure' in values) return { ...values, file: object.file, line: object.line };
    const rendering = await helm.render(context);
    if (!('failure' in rendering) || rendering.notRendered || !VALUES_FAULT.test(rendering.failure)) return rendering;
    // A placeholder is a value, so it is never the cause of one that is missing.
    if (!isIncomplete && (!hasPlaceholders || rendering.failure.includes('nil pointer'))) return rendering;
    const lack = { ...LACKS_VALUES, said: rendering.failure };
    if (!SCHEMA_FAULT.test(rendering.failure)) return lack;
    if (!isIncomplete && !blamesPlaceholder(rendering.failure, values.yaml)) return rendering;
    const partial = await helmSource({ ...release, skipSchemaValidation: true }).render(context);
    return 'failure' in partial ? lack : { ...lack, partial };
  };
  const installation = installationOf(object);
  const placeholders = placeholdersIn(JSON.stringify([release, after, installation]));
  const survivesNewChart = textAt(spec, 'upgrade', 'chartNameChangeStrategy') === 'InPlaceUpdate';
  const identity = [installation, survivesNewChart];
  return {
    ...helm,
    ...unknownsOf(object, inputs, placeholders),
    installation,
    survivesNewChart,
    key: JSON.stringify(['flux', helm.key, after, identity, isIncomplete, hasPlaceholders, given ? null : values]),
    async render(context) {
      const templated = await template(context);
      const chartName = chartNameIn(templated);
      return andThen(await postRendered(templated, after, context), (manifests) => ({ manifests, chartName }));
    },
  };
}

/** Helm heads each document with the path of its template, which starts with the chart's name. */
function chartNameIn(rendering: Rendering): string | undefined {
  if ('failure' in rendering) return rendering.partial && chartNameIn(rendering.partial);
  return /^# Source: ([^/\n]+)\//m.exec(rendering.manifests)?.[1];
}

/** helm-controller uninstalls a release when one of these changes. Placeholders stay, to be told from names. */
function installationOf(object: ControllerObject): string {
  const { spec, name = '', namespace } = object;
  const releaseName = textAt(spec, 'releaseName') || name;
  const storage = textAt(spec, 'storageNamespace') || namespace;
  return [releaseName.includes('${') ? releaseName : releaseNameOf(object), releaseNamespaceOf(object), storage].join(
    ' ',
  );
}

/** CRDs are installed unless that is turned off, and upgraded only where that is turned on. */
function skipsCrds(spec: unknown): boolean {
  const install = textAt(spec, 'install', 'crds') ?? (at(spec, 'install', 'skipCRDs') === true ? 'Skip' : 'Create');
  return install === 'Skip' && (textAt(spec, 'upgrade', 'crds') ?? 'Skip') === 'Skip';
}

/** Whether a value that a schema refuses is or holds a placeholder. Helm 4 writes `at '/a/b':`, and Helm 3 `a.b:`. */
function blamesPlaceholder(message: string, values = ''): boolean {
  const blamed = [...message.matchAll(/- at '([^']*)':|^- ([^\s:]+):/gm)].map(([, pointer, dotted = '']) =>
    (pointer ?? dotted.replace('(root)', '')).split(/[./]/).filter(Boolean).join('.'),
  );
  const placeholders: string[] = [];
  const root = 'failure' in readResources(values) ? undefined : parseDocuments(values)[0]?.root;
  if (root) valueOf(root, ({ text }, keys) => text.includes('${') && placeholders.push(`.${keys.join('.')}.`));
  // A subchart's paths start at its own values, and `keys` has no indexes.
  const isBlamed = (path: string): boolean =>
    placeholders.some((each) => each.includes(`.${path}.`.replace(/(\.\d+)+\./g, '.')));
  return blamed.length === 0 || blamed.some(isBlamed);
}
