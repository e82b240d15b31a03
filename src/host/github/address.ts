// Which repository a checkout is, and where its API lies.
import { CannotRun } from '../../report/cannot-run.js';
import type { Git } from '../git.js';
import { findProgram, runProgram } from '../process.js';

export interface Repository {
  readonly owner: string;
  readonly repo: string;
}

interface Remote {
  readonly host: string;
  /** `owner/name`. */
  readonly name: string;
  readonly isSsh: boolean;
}

/** Undefined for a remote that is a directory. */
export function parseRemote(url: string | undefined): Remote | undefined {
  const [, scheme, host, path] = /^(?:(https?|ssh|git):\/\/)?(?:[^/]*@)?(\w[\w.-]+)[:/](.*)$/.exec(url ?? '') ?? [];
  const repository = repositoryIn(path);
  if (!host || !repository || url?.startsWith('file:') || (!scheme && !/^[^/]+:/.test(url ?? ''))) return undefined;
  return {
    host: host.toLowerCase(),
    name: `${repository.owner}/${repository.repo}`,
    isSsh: (scheme ?? 'ssh') === 'ssh',
  };
}

/** The `owner/name` that a path, a URL or a directory ends in. */
function repositoryIn(path = ''): Repository | undefined {
  const [, owner, repo] = /([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/.exec(path) ?? [];
  return owner && repo ? { owner, repo } : undefined;
}

export const serverHost = (): string => new URL(process.env.GITHUB_SERVER_URL || 'https://github.com').hostname;

/**
 * In a workflow, the name of a repository that was checked out beside the workflow's own. A fork of the event's pull
 * request, which `forks` names, is none: its branches must never supply the policy. Nor is a checkout of the event's
 * commit, as under a former name: without the event, a push would be compared with itself.
 */
export async function otherRepository(
  git: Git | undefined,
  forks: readonly (string | undefined)[] = [],
): Promise<string | undefined> {
  const { GITHUB_REPOSITORY: own, GITHUB_EVENT_NAME: event, GITHUB_SHA: sha } = process.env;
  const origin = own && event ? parseRemote(await git?.originUrl()) : undefined;
  const isKnown = [own, ...forks].some((name) => name?.toLowerCase() === origin?.name.toLowerCase());
  if (origin?.host !== serverHost() || isKnown) return undefined;
  return sha && sha === (await git?.ask(['rev-parse', '--verify', '--quiet', 'HEAD'])) ? undefined : origin.name;
}

/** The workflow's repository, unless the checkout is another's. Elsewhere `GITHUB_REPOSITORY`, or what `origin` names. */
export async function repositoryOf(git: Git | undefined, other: string | undefined): Promise<Repository> {
  const repository = repositoryIn(other ?? (process.env.GITHUB_REPOSITORY || (await git?.originUrl())));
  if (repository) return repository;
  throw new CannotRun('invalid-input', 'The repository on GitHub is not known. Set GITHUB_REPOSITORY to owner/name.');
}

/** A token goes only to a host that is known to be GitHub's, or that the environment names. */
export async function apiUrlOf(git: Git | undefined): Promise<string> {
  const { GITHUB_API_URL: api, GITHUB_SERVER_URL: server } = process.env;
  if (api) return api;
  const origin = server ? undefined : parseRemote(await git?.originUrl());
  const host = origin ? await realHost(origin) : serverHost();
  if (isGitHubCom(host)) return 'https://api.github.com';
  if (host.endsWith('.ghe.com')) return `https://api.${host}`;
  if (server) return `${server.replace(/\/$/, '')}/api/v3`;
  const remedy = `For GitHub Enterprise Server, set GITHUB_API_URL to https://${host}/api/v3. For a mirror of a repository on github.com, set it to https://api.github.com.`;
  throw new CannotRun('invalid-input', `origin is on ${host}, so the token was not sent to github.com. ${remedy}`);
}

export function isEnterpriseServer(): boolean {
  return !isGitHubCom(serverHost()) && !/\.(ghe\.com|localhost)$/.test(serverHost());
}

const isGitHubCom = (host: string): boolean => /^((www|ssh)\.)?github\.com$/.test(host);

/** An SSH host may be an alias. `ssh -G` reads the user's settings, and connects nowhere. */
async function realHost({ host, isSsh }: Remote): Promise<string> {
  if (!isSsh || isGitHubCom(host) || !findProgram('ssh')) return host;
  const { stdout } = await runProgram('ssh', ['-G', host], { cwd: process.cwd() });
  return /^hostname (\S+)/m.exec(stdout.toString())?.[1] ?? host;
}
