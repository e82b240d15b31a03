import { fileChanges } from '../../host/file-changes.js';
import { gatheringLineMerge } from '../../host/line-merge.js';
import type { Comparison } from '../../host/refs.js';
import type { ListRules } from '../../kubernetes/lists/rules.js';
import { type FilePair, pairFiles } from '../../merge/file-pairs.js';
import { fileConflict, type FileMerge, type FileMergeOptions } from '../../merge/merge-file.js';
import { mergeKeepingMac } from '../../merge/sops.js';
import { allOf, mapThree, SIDES, type Three } from '../../merge/three.js';
import type { Context } from '../../runtime/context.js';
import { secretFileTest } from '../../secrets/file-uses.js';
import { isSopsFile } from '../../secrets/sops.js';
import { UnreadableFile } from '../../text/decode.js';
import type { FileTree } from '../../tree/file-tree.js';
import { isManifestPath, isYamlPath } from '../../yaml/files.js';

export interface MergedFile extends FileMerge {
  /** Its path in ours, where conflicts are annotated. */
  readonly file: string;
  /** Its path once merged. */
  readonly target: string;
  readonly versions?: Three<Buffer | undefined>;
  /** Why it could not be merged at all. */
  readonly unreadable?: UnreadableFile;
}

/** Merges every YAML file, JSON manifest and SOPS file that both the head (ours) and the base (theirs) changed since their merge base. */
export async function mergeRefs(
  { base, head, mergeBase }: Comparison,
  rules: ListRules,
  { checkout, progress }: Context,
): Promise<MergedFile[]> {
  if (base === mergeBase) return [];
  const git = checkout.requireGit();
  const pairs = pairFiles(
    ...(await Promise.all([fileChanges(git, mergeBase, head), fileChanges(git, mergeBase, base)])),
    (path) => isYamlPath(path) || /\.(json|env)$/i.test(path),
  );
  if (pairs.length === 0) return [];
  const [baseTree, ourTree, theirTree] = await Promise.all([
    checkout.tree(mergeBase),
    checkout.tree(head),
    checkout.tree(base),
  ]);
  const trees = { base: baseTree, ours: ourTree, theirs: theirTree };

  const kindsOf = ({ paths }: FilePair): Three<string | undefined> =>
    mapThree(paths, (path, name) => path && (trees[name].kind(path) === 'symlink' ? 'symlink' : 'file'));
  // What a symlink holds is a path, which git merges or refuses by itself.
  const files = pairs.filter((pair) => !isLink(kindsOf(pair)));
  const read = await Promise.all(
    files.map(async (pair) => ({ pair, versions: await readVersions(pair.paths, trees) })),
  );
  const wanted = read.filter(
    ({ pair, versions }) =>
      allOf(pair.paths).some((path) => isYamlPath(path ?? '')) ||
      allOf(versions).some(isSopsFile) ||
      (isManifestPath(pair.target) && allOf(versions).some(isKubernetesJson)),
  );
  const [lineMerge, isSecret] = [gatheringLineMerge(), secretFileTest(...allOf(trees))];
  return Promise.all(
    wanted.map(({ pair, versions }, index) => {
      progress(`Merging file ${index + 1} of ${wanted.length}`);
      const isSecretFile = async (): Promise<boolean> =>
        (await Promise.all(allOf(pair.paths).map(isSecret))).includes(true);
      return mergePair(pair, kindsOf(pair), versions, { file: pair.target, rules, lineMerge, isSecretFile });
    }),
  );
}

/** A manifest or a JSON patch. Other JSON, such as a lock file, is left to git. */
function isKubernetesJson(content: Buffer | undefined): boolean {
  const text = String(content ?? '');
  return /^\s*\[\s*\{\s*"(op|path|value|from)"\s*:/.test(text)
    ? /"op"\s*:/.test(text)
    : /"apiVersion"\s*:/.test(text) && /"kind"\s*:/.test(text);
}

function isLink({ base, ours = base, theirs = base }: Three<string | undefined>): boolean {
  return ours === 'symlink' && theirs === 'symlink';
}

async function readVersions(paths: FilePair['paths'], trees: Three<FileTree>): Promise<Three<Buffer | undefined>> {
  const reads = mapThree(paths, async (path, name) => (path === undefined ? undefined : trees[name].read(path)));
  const [base, ours, theirs] = await Promise.all(allOf(reads));
  return { base, ours, theirs };
}

async function mergePair(
  { paths, target, clash }: FilePair,
  kinds: Three<string | undefined>,
  versions: Three<Buffer | undefined>,
  options: FileMergeOptions,
): Promise<MergedFile> {
  const place = { file: paths.ours ?? target, target };
  if (clash) {
    const reason = allOf(paths).slice(1).includes(undefined) ? 'deleted' : 'renamed';
    return { ...place, conflicts: [fileConflict(reason, 1, paths)], content: undefined };
  }
  if (SIDES.some((side) => kinds[side] === 'symlink')) {
    return { ...place, conflicts: [fileConflict('changed', 1, kinds)], content: undefined };
  }
  try {
    return { ...place, versions, ...(await mergeKeepingMac(versions, options)) };
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    return { ...place, conflicts: [], content: undefined, unreadable: error };
  }
}
