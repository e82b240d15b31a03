import type { Git } from './git.js';

/**
 * The environment that lets git fetch from `origin`. The token goes to the GitHub server alone, never on a command
 * line or to disk, and only if the checkout kept none.
 */
export async function credentialsFor(git: Git, token: string | undefined): Promise<NodeJS.ProcessEnv> {
  const server = `${(process.env.GITHUB_SERVER_URL || 'https://github.com').replace(/\/$/, '')}/`;
  if (!token || !(await git.originUrl())?.startsWith(server)) return {};
  if (await git.ask(['config', '--get-urlmatch', 'http.extraheader', server])) return {};
  return git.withSetting(`http.${server}.extraheader`, `Authorization: basic ${btoa(`x-access-token:${token}`)}`);
}
