import type { ControllerObject } from '../../deployment/model.js';
import { canonical } from '../../kubernetes/values.js';
import { at, textAt, textsAt } from '../../yaml/data-access.js';
import { kindOf } from './source-objects.js';
import type { FluxSources } from './sources.js';

/** Where a release's chart is: the `chart.spec` of a HelmRelease, or the `spec` of a HelmChart. */
export interface ChartTemplate {
  readonly chart: string | undefined;
  readonly version: string | undefined;
  readonly sourceRef: unknown;
  /** The namespace in which `sourceRef` starts. */
  readonly namespace: string | undefined;
  readonly valuesFiles: readonly string[];
  readonly ignoreMissingValuesFiles: boolean;
  /** As in `Source`. Flux packages anew whenever the HelmChart's `spec` changes. */
  readonly packaging: string | undefined;
  /** The files that define the HelmChart. */
  readonly files: readonly string[];
}

/** A `chartRef` to an artifact counts as a template for the chart at the artifact's root. */
export async function chartsOf({ spec, namespace }: ControllerObject, sources: FluxSources): Promise<ChartTemplate[]> {
  const reference = at(spec, 'chartRef');
  if (!reference) return at(spec, 'chart', 'spec') ? [templateOf(at(spec, 'chart', 'spec'), namespace, [])] : [];
  if (kindOf(reference) !== 'HelmChart') return [templateOf({ chart: '.', sourceRef: reference }, namespace, [])];
  const named = await sources.find(reference, namespace);
  return named.map((chart) => templateOf(chart.spec, chart.namespace, chart.files));
}

function templateOf(spec: unknown, namespace: string | undefined, files: readonly string[]): ChartTemplate {
  const isPackaged = /^(GitRepository|Bucket)$/.test(kindOf(at(spec, 'sourceRef')) ?? '');
  const waitsForVersion = isPackaged && (textAt(spec, 'reconcileStrategy') ?? 'ChartVersion') === 'ChartVersion';
  return {
    chart: textAt(spec, 'chart'),
    version: textAt(spec, 'version'),
    sourceRef: at(spec, 'sourceRef'),
    namespace,
    valuesFiles: [textAt(spec, 'valuesFile') ?? [], textsAt(spec, 'valuesFiles')].flat(),
    ignoreMissingValuesFiles: at(spec, 'ignoreMissingValuesFiles') === true,
    packaging: waitsForVersion ? canonical(spec) : undefined,
    files,
  };
}
