import { posix } from 'node:path';
import { isDirectory, isRegularFile, pathsUnder } from '../../../tree/file-tree.js';
import { below, childOf } from '../../../tree/paths.js';
import { type Evaluation, LACKS, type Lack } from '../evaluation.js';

interface Call {
  readonly evaluation: Evaluation;
  /** Where relative paths start. */
  readonly directory: string;
  readonly argument: unknown;
}

/** A Buffer reaches the template as text, and anything else as JSON. */
type Answer = (call: Call) => unknown;

const standIn =
  (lack: Lack, placeholder: (argument: unknown) => unknown): Answer =>
  ({ evaluation, argument }) => {
    evaluation.lacks.add(lack);
    return placeholder(argument);
  };

const locate = ({ evaluation, directory, argument }: Call): Promise<string> =>
  evaluation.locate(directory, String(argument));

async function entriesOf(call: Call): Promise<{ Name: string; IsDir: boolean }[]> {
  const [{ tree }, path] = [call.evaluation, await locate(call)];
  if (!isDirectory(tree, path)) throw call.evaluation.missing(path);
  const names = new Set(pathsUnder(tree, path).map((entry) => below(path, entry).replace(/\/.*/s, '')));
  return [...names].sort().map((Name) => ({ Name, IsDir: isDirectory(tree, childOf(path, Name)) }));
}

/** The functions that reach outside a template. helmfile never sees them: each call is answered here, from the tree. */
export const ANSWERS: ReadonlyMap<string, Answer> = new Map<string, Answer>([
  ['readFile', async (call) => call.evaluation.read(await locate(call))],
  ['isFile', async (call) => isRegularFile(call.evaluation.tree, await locate(call))],
  ['isDir', async (call) => isDirectory(call.evaluation.tree, await locate(call))],
  ['readDirEntries', entriesOf],
  [
    'readDir',
    async (call) =>
      (await entriesOf(call)).flatMap(({ Name, IsDir }) => (IsDir ? [] : posix.join(String(call.argument), Name))),
  ],
  ['env', () => ''],
  ['expandenv', ({ argument }) => String(argument).replace(/\$(\w+|\{\w*\})/g, '')],
  ['requiredEnv', standIn(LACKS.variable, (name) => `$${String(name)}`)],
  ['exec', standIn(LACKS.command, () => '$(exec)')],
  ['envExec', standIn(LACKS.command, () => '$(exec)')],
  ['fetchSecretValue', standIn(LACKS.lookup, (reference) => reference)],
  ['expandSecretRefs', standIn(LACKS.lookup, (values) => values)],
  ['getHostByName', standIn(LACKS.lookup, (host) => host)],
]);
