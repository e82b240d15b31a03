import { type Deployer, fromRoot, isDeployablePath } from '../../deployment/deployer.js';
import { compileGoGlob, globArea, isGlob } from '../../deployment/go-glob.js';
import { PRUNES_ALL } from '../../deployment/pruning.js';
import type { Source } from '../../deployment/source.js';
import { isDirectory, pathsUnder } from '../../tree/file-tree.js';
import { ancestorsOf } from '../../tree/paths.js';
import { sourceOfTarget } from './directory-source.js';
import type { Unparsable } from './objects.js';

/** An object that does not parse counts as deploying each directory that one of its lines names. */
export function linkUnparsable(deployer: Deployer, file: string, document: Unparsable): void {
  const { builder } = deployer;
  const object = { ...document.object, file };
  const holder = deployer.holder(object);
  holder.unparsable = document;
  const directories = new Set(document.paths.flatMap((path) => directoriesNamed(deployer, path)));
  for (const path of directories) {
    const target = deployer.unitAt(path, 'kustomize', 'helm') ?? deployer.plainUnit(path);
    deployer.deploy(object, path, target, (unit) => {
      const area = { directory: target.path, covers: isDeployablePath };
      if (target.type === 'directory') builder.readArea(unit, area);
      if (target.type === 'directory') builder.useUnitsIn(unit, [area], 'kustomize');
      const message = `The file ${document.reason}, so each directory that it names counts as deployed.`;
      builder.note(unit, 'unresolved', object, message);
      const source = sourceOfTarget(builder.tree, target, unit);
      const failure = `${file} ${document.reason}`;
      return { pruning: PRUNES_ALL, source: source && !object.templated ? standIn(source, failure) : source };
    });
  }
  // The branches of a sound template often make no YAML together.
  if (!object.templated) builder.widen(holder, 'unresolved', object, `The file ${document.reason}`);
}

/** The directory alone lacks the object's patches and values, so it must not pass for what is deployed. */
function standIn(source: Source, failure: string): Source {
  return {
    ...source,
    key: `unparsable:${failure}:${source.key}`,
    async render(context) {
      const partial = await source.render(context);
      return 'failure' in partial ? partial : { failure, notRendered: true, partial };
    },
  };
}

function directoriesNamed({ builder: { tree } }: Deployer, written: string): string[] {
  const path = fromRoot(written);
  // "/" is as likely to be the path of a probe or an ingress.
  if (path === undefined || written === '/') return [];
  if (!isGlob(path)) return isDirectory(tree, path) ? [path] : [];
  const below = pathsUnder(tree, globArea(path).directory).filter((file) => isDeployablePath(file) && file[0] !== '.');
  return [...new Set(below.flatMap(ancestorsOf))].filter(compileGoGlob(path));
}
