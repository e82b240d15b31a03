import type { Target, Unit } from '../../deployment/model.js';
import { isKeptFromProduction } from '../../graph/reached-environments.js';
import { isDocumentation } from '../../tree/paths.js';
import type { AuditedTree } from './audited-tree.js';

type Reader = Pick<Target, 'path' | 'file'>;

/** Every file that production reads, with one production target that reads it. Each unit is visited once. */
export function productionFiles({ graph, layout }: AuditedTree): Map<string, Reader> {
  const { environments } = graph;
  const files = new Map<string, Reader>();
  const reached = new Map<Unit, Target>();
  for (const target of graph.targets.filter(({ production }) => production)) {
    files.set(target.file, target);
    for (const { unit, production } of target.entries) if (production) reached.set(unit, target);
  }
  // A chart or a module counts as reading its whole directory, but production never opens these.
  const isBeside = (unit: Unit, file: string): boolean => {
    if (unit.declares) return isKeptFromProduction(unit, file, environments);
    if (unit.type === 'kustomize' || unit.files.includes(file)) return false;
    const environment = environments.ofValuesFile(file);
    return isDocumentation(file) || (environment !== undefined && !environments.isProduction(environment));
  };
  for (const [unit, target] of reached) {
    for (const file of graph.filesReadBy(unit)) if (!files.has(file) && !isBeside(unit, file)) files.set(file, target);
    for (const used of unit.uses) if (!reached.has(used)) reached.set(used, target);
  }
  // A cluster's controller may be pointed at its plain manifests from outside the repository.
  for (const file of layout.manifests) {
    const { complete, directory: path } = layout.ofFile(file);
    const isProduction = complete && environments.isProduction(environments.locate(path).environment);
    if (isProduction && !files.has(file) && !graph.knows(file)) files.set(file, { path, file });
  }
  return files;
}
