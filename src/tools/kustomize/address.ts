import type { RemoteRepository } from '../../deployment/remotes.js';

/** Kustomize tries these as an address before it looks for a file of that name. */
export const ADDRESS = /^([a-z][a-z\d+.-]*:|[\w.-]+@[\w.-]+[:/]|github\.com[/:])/i;

/** A kustomization in another git repository. */
export interface RemoteBase extends RemoteRepository {
  readonly path: string;
}

const GITHUB = /^(?:(?<scheme>https?|ssh):\/\/)?(?<user>[\w.-]+@)?github\.com(?:\/|:(?!\d+\/))/i;
const HOST = /^((https?|ssh):\/\/[^/]+\/|[\w.-]+@[\w.-]+[:/])/i;

/** Where a repository's name ends, in the order in which Kustomize tries them. */
const REPOSITORY = [/^(.*?_git\/[^/]+)(.*)/, /^(.+?)\/\/(.*)/, /^(.+?\.git)(\/.*|$)/, /^([^/]+\/[^/]+)(.*)/];

/** Undefined for an address that names no git repository on another machine. */
export function remoteBaseAt(address: string): RemoteBase | undefined {
  const [place = '', ...query] = address.replace(/^git::/i, '').split('?');
  const github = GITHUB.exec(place);
  const written = (github ?? HOST.exec(place))?.[0];
  if (written === undefined) return undefined;
  const rest = place.slice(written.length);
  const [, repository, path = ''] = REPOSITORY.map((pattern) => pattern.exec(rest)).find(Boolean) ?? [];
  if (repository === undefined) return undefined;
  const { scheme = '', user } = github?.groups ?? {};
  const onGitHub = user || /ssh/i.test(scheme) ? `${user ?? 'git@'}github.com:` : 'https://github.com/';
  const parameters = new URLSearchParams(query.join('?'));
  const ref = parameters.get('ref') || parameters.get('version');
  return {
    url: (github ? onGitHub : written) + repository,
    ...(ref && { ref }),
    path: path.replace(/^\/+|\/+$/g, '') || '.',
  };
}

/** Kustomize asks any HTTP address for a file first. Where the address tells what it is, that request is spared. */
export function kindsAt(address: string): ('base' | 'file')[] {
  if (!/^https?:\/\//i.test(address)) return ['base'];
  if (/\.(ya?ml|json)(\?|$)/.test(address) || !remoteBaseAt(address)) return ['file'];
  return /^\w+:\/\/[^?]*(\/\/|\.git(\/|\?|$)|\/_git\/)|[?&](ref|version)=/.test(address) ? ['base'] : ['base', 'file'];
}
