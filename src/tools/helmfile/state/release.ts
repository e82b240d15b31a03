import { stringify } from 'yaml';
import { quote } from '../../../text/phrases.js';
import { at } from '../../../yaml/data-access.js';
import { type Evaluation, Stop } from '../evaluation.js';
import { renderTemplate } from '../templates/render.js';
import { extend, isMap, type Values, valuesOf } from './data.js';
import { stateValues, templateData } from './environment.js';
import type { State } from './load.js';
import { isTrue, type ReleaseSpec } from './schema.js';

/** As often as helmfile lets the fields of a release refer to each other. */
const MOST_ROUNDS = 6;

/** What `.` is in the templates of a release. */
export function releaseData({ spec, environment }: State, release: ReleaseSpec): Values {
  const { name = '', chart = '', version = '', labels = {} } = release;
  const Namespace = spec.namespace ?? release.namespace ?? '';
  const KubeContext = release.kubeContext ?? spec.helmDefaults?.kubeContext ?? '';
  return {
    ...templateData(environment),
    ...{ Namespace: spec.namespace ?? '', KubeContext: spec.kubeContext ?? '', Chart: '' },
    Release: { Name: name, Namespace, Chart: chart, ChartVersion: version, Labels: labels, KubeContext },
  };
}

/** A release with what it inherits, and with the templates in its fields filled in. */
export async function resolveRelease(evaluation: Evaluation, state: State, written: ReleaseSpec): Promise<ReleaseSpec> {
  const { file, directory, spec } = state;
  const defaults = (spec.defaultInherit ?? []).filter((name) => !written.inherit?.some((it) => it.template === name));
  const inherit = [...defaults.map((template) => ({ template })), ...(written.inherit ?? [])];
  const own = inherited(state, { ...written, inherit }, [], { left: 1000 });
  const release = { ...own, chart: own.chart ?? own.directory, labels: { ...own.labels, ...spec.commonLabels } };

  let data = releaseData(state, release);
  const render = (text: string): Promise<string> => renderTemplate(evaluation, { text, file, directory }, data);
  const fill = async <Data>(value: Data): Promise<Data> => {
    if (typeof value === 'string') return (await render(value)) as Data;
    if (Array.isArray(value)) return (await Promise.all(value.map(fill))) as Data;
    if (!isMap(value)) return value;
    return Object.fromEntries(await fill(Object.entries(value))) as Data;
  };
  const fillMap = async (values: Values): Promise<Values> =>
    valuesOf(await render(stringify(values, { singleQuote: true, lineWidth: 0 })), file);

  const { name, namespace, chart, version, labels, values = [], valuesTemplate = [] } = release;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const named = { ...release, ...(await fill({ name, namespace, chart, version, labels })) };
    const before = JSON.stringify(data);
    data = releaseData(state, named);
    if (JSON.stringify(data) !== before) continue;
    return {
      ...named,
      installed: (await fill(release.installedTemplate)) ?? release.installed,
      set: [...(await fill(release.setTemplate ?? [])), ...(release.set ?? [])],
      values: await Promise.all([
        ...valuesTemplate.map((entry) => (typeof entry === 'string' ? render(entry) : fillMap(entry))),
        ...values.map(async (entry) => (typeof entry === 'string' ? render(entry) : entry)),
      ]),
    };
  }
  throw new Stop({ failure: 'The fields of the release refer to each other without end.', file });
}

function inherited(state: State, release: ReleaseSpec, path: readonly string[], budget: { left: number }): ReleaseSpec {
  const { file, spec } = state;
  const templates = (release.inherit ?? []).map(({ template = '', except = [] }) => {
    const own = new Map(Object.entries(spec.templates ?? {})).get(template);
    if (!own) throw new Stop({ failure: `The release template ${quote(template)} is not defined.`, file });
    if (path.includes(template) || budget.left-- === 0)
      throw new Stop({ failure: `The release template ${quote(template)} inherits itself, or too much.`, file });
    const fields = Object.entries(inherited(state, own, [...path, template], budget));
    return Object.fromEntries(fields.filter(([key]) => !except.includes(key)));
  });
  return [...templates, release].reduce(extend);
}

export function isInstalled({ file, environment }: State, { installed = 'true', condition }: ReleaseSpec): boolean {
  if (!isTrue(installed)) {
    if (/^(false|no|n|off)$/i.test(installed.trim())) return false;
    throw new Stop({ failure: 'The field installed is neither true nor false.', file });
  }
  if (!condition) return true;
  const keys = condition.split('.');
  const holder = at(stateValues(environment), ...keys.slice(0, -1));
  if (keys.at(-1) === 'enabled' && isMap(holder)) return holder.enabled === true;
  throw new Stop({ failure: `The condition ${quote(condition)} names no field enabled in a map of values.`, file });
}

/** Any one selector must hold, with all of its `key=value` and `key!=value` terms. */
export function isSelected(release: ReleaseSpec, selectors: readonly string[]): boolean {
  const { name, namespace, chart, labels } = release;
  const all = { ...labels, name, namespace, chart: chart?.split('/').at(-1) };
  const holds = (term: string): boolean => {
    const [key = '', value] = term.split(/!?=/);
    return (at(all, key) === value) !== term.includes('!=');
  };
  return selectors.length === 0 || selectors.some((selector) => selector.split(',').every(holds));
}
