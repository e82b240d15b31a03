import type { ControllerObject, Unit } from '../deployment/model.js';
import { append, groupBy } from '../text/multimap.js';
import { CONTROLLERS } from '../tools/index.js';
import type { Definitions } from './discovery/definitions.js';
import type { Holder, Holdings } from './discovery/holdings.js';

/**
 * A release of a remote chart is part of the deployment that holds it, which therefore reads the values that the release
 * takes from elsewhere in its cluster. Gives, for each such deployment, the files there that say where the chart is.
 */
export async function linkReleaseInputs(
  holders: readonly Holder[],
  written: readonly ControllerObject[],
  definitions: Definitions,
  holdings: Holdings,
): Promise<Map<Unit, string[]>> {
  const references = groupBy(
    written.flatMap((object) =>
      CONTROLLERS.filter((controller) => controller.owns(object.group))
        .flatMap((controller) => controller.referencesOf?.(object) ?? [])
        .map((query) => ({ file: object.file, query })),
    ),
    ({ file }) => file,
  );
  const chartSources = new Map<Unit, string[]>();
  if (references.size === 0) return chartSources;

  for (const neighbours of groupBy(holders, ({ cluster }) => cluster).values()) {
    const inCluster = new Set(neighbours.flatMap(({ unit }) => [...holdings.of(unit).files]));
    for (const { unit } of neighbours.filter(({ deployment }) => deployment)) {
      const { files } = holdings.of(unit);
      for (const { query } of [...files].flatMap((file) => references.get(file) ?? [])) {
        const found = (await definitions.of(query)).filter(({ file }) => inCluster.has(file));
        if (found.some(({ file }) => files.has(file))) continue;
        for (const path of found.flatMap(({ file, inputs }) => [file, ...inputs])) {
          if (query.isSource) append(chartSources, unit, path);
          else unit.files.push(path);
        }
      }
    }
  }
  return chartSources;
}
