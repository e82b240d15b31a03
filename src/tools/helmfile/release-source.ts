import type { Rendering } from '../../deployment/rendering.js';
import type { Release, Source } from '../../deployment/source.js';
import { EditedTree } from '../../tree/edited-tree.js';
import { helmSource } from '../helm/template.js';
import { withValuesChecked } from '../helm/unfetched.js';
import { chartOf } from './chart.js';
import { Evaluation, LACKS, Stop } from './evaluation.js';
import { inputsOf } from './inputs.js';
import { renderFile } from './state/environment.js';
import type { State } from './state/load.js';
import { releaseData } from './state/release.js';
import { isTrue, type ReleaseSpec } from './state/schema.js';

/** A reference that helmfile would look up with vals. Nothing here looks it up: this only tells what is lacking. */
const SECRET_REFERENCE = /ref\+[a-z\d]+:\/\//;

/** One release in one environment. Helm renders it, and is given only its chart, its name and its values. */
export async function releaseSource(before: Evaluation, state: State, spec: ReleaseSpec): Promise<Source> {
  const { helmDefaults, ...top } = state.spec;
  const release: Release = {
    ...(await chartOf(before, state, spec)),
    releaseName: spec.name,
    targetNamespace: [top.namespace, spec.namespace].find(Boolean),
    kubeVersion: spec.kubeVersion ?? top.kubeVersion,
    apiVersions: spec.apiVersions ?? top.apiVersions,
    skipCrds: isTrue(helmDefaults?.skipCRDs),
    skipSchemaValidation: isTrue(spec.skipSchemaValidation ?? helmDefaults?.skipSchemaValidation),
  };
  noteLacks(before, state, spec);
  const lacks = [...before.lacks].map(({ clause }) => clause);
  return {
    path: state.directory,
    key: JSON.stringify(['helmfile', state.file, release, spec, state.environment, lacks]),
    release,
    installation: '',
    inputs: await inputsOf(before, state, spec, release),
    traits: (tree) => helmSource(release).traits(tree),
    async render(context) {
      const evaluation = new Evaluation(context, before);
      const result = await evaluation.attempt(() => render(evaluation, state, spec, release));
      return result instanceof Stop ? evaluation.explain(result) : evaluation.judge(result);
    },
  };
}

function noteLacks({ lacks }: Evaluation, { spec: state }: State, release: ReleaseSpec): void {
  const { helmBinary = 'helm', helmDefaults: { args = [], postRenderer } = {}, hooks = [] } = state;
  const { dependencies, jsonPatches, strategicMergePatches, transformers, forceNamespace } = release;
  if ([...hooks, ...(release.hooks ?? [])].some(({ events }) => events?.includes('prepare'))) lacks.add(LACKS.hook);
  if (helmBinary !== 'helm' || args.length > 0 || (release.postRenderer ?? postRenderer)) lacks.add(LACKS.program);
  if ([dependencies, jsonPatches, strategicMergePatches, transformers, forceNamespace].some((it) => it?.length))
    lacks.add(LACKS.patches);
  if (release.secrets?.length) lacks.add(LACKS.releaseSecrets);
}

async function render(evaluation: Evaluation, state: State, spec: ReleaseSpec, release: Release): Promise<Rendering> {
  const layers = await valuesLayers(evaluation, state, spec);
  const parameters = [...parametersOf(spec.set, false), ...parametersOf(spec.setString, true)];
  const fileParameters = [];
  for (const { name, value, file } of spec.set ?? [])
    if (file && !value)
      fileParameters.push({ name: escape(name), path: await evaluation.locate(state.directory, file) });
  const given = [...layers.map(({ text }) => text.replace(/^ *#.*/gm, '')), ...parameters.map(({ value }) => value)];
  if (given.some((text) => SECRET_REFERENCE.test(text))) evaluation.lacks.add(LACKS.lookup);

  const made = layers.filter(({ isMade }) => isMade).map(({ path, text }) => [path, Buffer.from(text)] as const);
  const tree = made.length > 0 ? new EditedTree(evaluation.tree, new Map(made)) : evaluation.tree;
  const whole = { ...release, valueFiles: layers.map(({ path }) => path), parameters, fileParameters };
  const context = { ...evaluation.context, tree };
  const placed = (rendering: Rendering): Rendering => {
    if (!('failure' in rendering)) return rendering;
    const { file, partial } = rendering;
    const place = file && !evaluation.tree.kind(file) && { file: state.file, line: undefined };
    return { ...rendering, ...place, ...(partial && { partial: placed(partial) }) };
  };
  return placed(await withValuesChecked(await helmSource(whole).render(context), whole, context));
}

interface ValuesLayer {
  readonly path: string;
  readonly text: string;
  /** Whether the tree lacks this text at this path. */
  readonly isMade: boolean;
}

async function valuesLayers(evaluation: Evaluation, state: State, spec: ReleaseSpec): Promise<ValuesLayer[]> {
  const { values = [], valuesPathPrefix = '', missingFileHandler = state.spec.missingFileHandler } = spec;
  const layers: ValuesLayer[] = [];
  for (const [index, entry] of values.entries()) {
    if (typeof entry !== 'string') {
      layers.push({ path: `${state.file}.values-${index}.yaml`, text: JSON.stringify(entry), isMade: true });
      continue;
    }
    const files = await evaluation.expand(state.directory, valuesPathPrefix + entry, missingFileHandler);
    if (files.length > 1)
      throw new Stop({ failure: "A glob in a release's values fits several files, which helmfile refuses." });
    for (const file of files) {
      const text = await renderFile(evaluation, file, releaseData(state, spec));
      layers.push({ path: await evaluation.locate('.', file), text, isMade: file.endsWith('.gotmpl') });
    }
  }
  return layers;
}

const escape = (text: string): string => text.replace(/[{},]/g, '\\$&');

function parametersOf(settings: ReleaseSpec['set'] = [], forceString: boolean): NonNullable<Release['parameters']> {
  return settings.flatMap(({ name, value, file, values = [] }) => {
    if (value) return { name: escape(name), value: escape(value), forceString };
    if (file || values.length === 0) return [];
    return { name: escape(name), value: `{${values.map(escape).join(',')}}`, forceString };
  });
}
