/**
 * Uploads `files`, which lie in `directory`, under the first name that is free in this run, and gives the
 * artifact's address. Throws if the runner has no artifact service, or the upload fails.
 */
export async function uploadArtifact(
  [name, ...others]: readonly [string, ...string[]],
  directory: string,
  files: readonly string[],
): Promise<string> {
  const { ACTIONS_RUNTIME_TOKEN, ACTIONS_RESULTS_URL, GITHUB_SERVER_URL, GITHUB_REPOSITORY, GITHUB_RUN_ID } =
    process.env;
  if (!ACTIONS_RUNTIME_TOKEN || !ACTIONS_RESULTS_URL) throw new Error('this runner offers no artifact service.');
  const { default: client } = await import('@actions/artifact');
  try {
    const { id } = await client.uploadArtifact(name, [...files], directory);
    return `${GITHUB_SERVER_URL || 'https://github.com'}/${GITHUB_REPOSITORY}/actions/runs/${GITHUB_RUN_ID}/artifacts/${id}`;
  } catch (error) {
    const [next, ...rest] = others;
    if (next !== undefined && error instanceof Error && error.message.includes('(409)'))
      return uploadArtifact([next, ...rest], directory, files);
    throw error;
  }
}
