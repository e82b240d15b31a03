import { readUserFile } from '../../host/files.js';
import { gitLineMerge } from '../../host/line-merge.js';
import { writeFile } from '../../host/write-files.js';
import type { ListRules } from '../../kubernetes/lists/rules.js';
import { mergeKeepingMac } from '../../merge/sops.js';
import { mapThree, type Three } from '../../merge/three.js';
import type { Context } from '../../runtime/context.js';
import { secretFileTest } from '../../secrets/file-uses.js';
import type { MergedFile } from './refs.js';

export interface FileInputs {
  readonly files: Three<string>;
  readonly output: string | undefined;
  readonly name: string | undefined;
  readonly markers: boolean;
  readonly markerSize: number | undefined;
}

/** Merges three files that the user named, and writes the result. */
export async function mergeNamedFiles(
  { files, output, name, markers, markerSize }: FileInputs,
  rules: ListRules,
  { checkout }: Context,
): Promise<MergedFile> {
  const versions = mapThree(files, (file, version) => readUserFile(checkout.resolve(file), `${version}-file`));
  const file = checkout.pathInTree(name ?? files.ours) ?? (name ?? files.ours).replaceAll('\\', '/');
  const isSecretFile = async (): Promise<boolean> => secretFileTest(await checkout.tree(undefined))(file);
  const merge = await mergeKeepingMac(versions, { file, rules, lineMerge: gitLineMerge, markerSize, isSecretFile });
  const content = output === undefined ? undefined : (merge.content ?? (markers ? merge.marked?.() : undefined));
  if (output !== undefined && content) writeFile(checkout.resolve(output), content);
  return { ...merge, file, target: file };
}
