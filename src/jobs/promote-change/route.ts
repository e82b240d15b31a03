import type { Route } from '../../environments/stages.js';
import { CannotRun } from '../../report/cannot-run.js';
import type { Context } from '../../runtime/context.js';
import { nearest } from '../../text/nearest.js';
import { quote } from '../../text/phrases.js';
import { isKustomizationFile } from '../../tools/kustomize/kustomization.js';
import { type FileTree, isDirectory, isRegularFile, isWithin } from '../../tree/file-tree.js';
import { ancestorsOf, childOf, nameOf, parentOf } from '../../tree/paths.js';
import { followSymlinks } from '../../tree/symlinks.js';

/** `from` and `to` as paths of the tree. Throws `CannotRun` unless they can be two environments of one service. */
export async function routeOf(given: Route, tree: FileTree, { checkout }: Context): Promise<Route> {
  const locate = async (input: keyof Route): Promise<string> => {
    const written = checkout.pathInTree(given[input]);
    const path = written === undefined ? undefined : (await followSymlinks(tree, written)).path;
    if (path === undefined) return invalid(`${input} ${quote(given[input])} is outside ${checkout.root}.`);
    if (isDirectory(tree, path)) return path;
    if (isRegularFile(tree, path)) return isKustomizationFile(path) ? parentOf(path) : path;
    const near = nearest(path, [...new Set(tree.paths.flatMap((file) => [file, parentOf(file)]))], 3);
    return invalid(`${input} ${quote(given[input])} does not exist. The nearest: ${near.join(', ') || 'none'}.`);
  };
  const [from, to] = [await locate('from'), await locate('to')];
  if (isWithin(from, to) || isWithin(to, from)) invalid('from and to must be apart, and neither inside the other.');
  if (isDirectory(tree, from) !== isDirectory(tree, to))
    invalid('from and to must be two overlays, or two values files.');
  const [ours, theirs] = [serviceOf(tree, from), serviceOf(tree, to)];
  if (ours && theirs && nameOf(ours) !== nameOf(theirs))
    invalid(`from belongs to ${ours} and to belongs to ${theirs}, but they must be environments of one service.`);
  return { from, to };
}

/** The chart that holds a values file, or the directory that has an overlay and its base. */
function serviceOf(tree: FileTree, path: string): string | undefined {
  if (!isDirectory(tree, path)) return ancestorsOf(path).find((above) => tree.kind(childOf(above, 'Chart.yaml')));
  const service = parentOf(parentOf(path));
  return nameOf(parentOf(path)) === 'overlays' && isDirectory(tree, childOf(service, 'base')) ? service : undefined;
}

function invalid(message: string): never {
  throw new CannotRun('invalid-input', message);
}
