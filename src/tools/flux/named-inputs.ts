import { isDeployablePath } from '../../deployment/deployer.js';
import type { GraphBuilder } from '../../deployment/graph-builder.js';
import type { ControllerObject, Unit } from '../../deployment/model.js';
import type { Environments } from '../../environments/environments.js';
import { resourceId, resourcesIn } from '../../kubernetes/resource-id.js';
import { append } from '../../text/multimap.js';
import { resolvePath } from '../../tree/file-tree.js';
import { parentOf } from '../../tree/paths.js';
import { listAt, textAt } from '../../yaml/data-access.js';
import { readDocuments } from '../../yaml/documents.js';
import { generatorsOf } from '../kustomize/kustomization.js';
import { generatorFiles } from '../kustomize/references.js';

interface Definition {
  /** `<kind>/<name>`. */
  readonly key: string;
  /** A generator's files, from its kustomization. */
  readonly files: readonly string[];
}

const DEFINING = /kind["']?\s*:\s*["']?(ConfigMap|Secret)|(configMap|secret)Generator/;

/** The ConfigMaps and Secrets that a Flux object takes values or variables from, as `<kind>/<name>`. */
export function namedInputsOf({ spec }: ControllerObject): string[] {
  return [...listAt(spec, 'valuesFrom'), ...listAt(spec, 'postBuild', 'substituteFrom')].map(
    (reference) => `${textAt(reference, 'kind')}/${textAt(reference, 'name')}`,
  );
}

export function mayDefineInput(bytes: Buffer): boolean {
  return DEFINING.test(bytes.toString('latin1', 0, 2 ** 26));
}

/** Makes each deployment read the files that define its named inputs, less those of another environment. */
export async function linkNamedInputs(
  builder: GraphBuilder,
  objects: ReadonlyMap<Unit, ControllerObject>,
  environments: Environments,
): Promise<void> {
  const wanted = new Set([...objects.values()].flatMap(namedInputsOf));
  if (wanted.size === 0) return;
  const paths = builder.tree.paths.filter(isDeployablePath);
  const defined = new Map<string, { file: string; files: readonly string[] }[]>();
  for (const [file, definitions] of await builder.sources.load(paths, readerOf(wanted), true))
    for (const { key, files } of definitions) append(defined, key, { file, files });

  for (const [unit, object] of objects) {
    const own = environments.ofFile(object.file) ?? environments.locate(unit.path).environment;
    const isNear = ({ file }: { file: string }): boolean => (environments.ofFile(file) ?? own) === own;
    for (const key of namedInputsOf(object)) {
      const all = defined.get(key) ?? [];
      for (const { file, files } of own !== undefined && all.some(isNear) ? all.filter(isNear) : all) {
        builder.read(unit, file);
        for (const path of files) builder.read(unit, resolvePath(parentOf(file), path));
      }
    }
  }
}

/** Parses only the files that have one of the names. */
function readerOf(wanted: ReadonlySet<string>): (bytes: Buffer) => Definition[] | undefined {
  const names = new Set([...wanted].map((key) => key.slice(key.indexOf('/') + 1)));
  return (bytes) => {
    if (!mayDefineInput(bytes)) return undefined;
    const text = bytes.toString('latin1', 0, 2 ** 26);
    if (![...text.matchAll(/name["']?\s*:\s*["']?([\w.-]+)/g)].some(([, name = '']) => names.has(name)))
      return undefined;
    const definitions = readDocuments(bytes).roots.flatMap((root) => [
      ...resourcesIn(root)
        .map(resourceId)
        .map((id) => ({ key: `${id?.kind}/${id?.name}`, files: [] })),
      ...generatorsOf(root).map(({ kind, name, node }) => ({ key: `${kind}/${name}`, files: generatorFiles(node) })),
    ]);
    return definitions.filter(({ key }) => wanted.has(key));
  };
}
