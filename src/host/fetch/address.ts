import { FetchFailed } from './failure.js';

/** `user@host:path`, and `host.name:path` where the path is no port. */
const SCP_SPELLING = /^(?:[^@/:]+@([^@/:]+):|([^@/:]+\.[^@/:]+):(?!\d+(?:\/|$)))\/?(.*)$/;

/** The host that serves the registry which is spelled `docker.io`. */
export const registryHost = (host: string): string =>
  /^(index\.)?docker\.io$/.test(host) ? 'registry-1.docker.io' : host;

export const isLoopback = ({ hostname }: URL): boolean => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);

/** An address without the parts that may hold a credential: the user, the password and the query. */
export const shown = (address: URL | string): string =>
  String(address)
    .replace(/^([a-z][\w+.:-]*\/\/)?[^/]*@/i, '$1')
    .replace(/[?#].*/s, '');

/** The URL as it would be requested: normalised, and without a user or a password. */
export function httpUrl(address: string, base?: URL): URL {
  const url = URL.canParse(address, base?.href) ? new URL(address, base) : undefined;
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:') throw new FetchFailed(address, 'it is no http(s) URL');
  return Object.assign(url, { username: '', password: '', hash: '' });
}

/** Where a git repository is fetched from. The spellings of ssh lead to the same host and path over https. */
export function gitUrl(address: string): URL {
  const spelled = address
    .replace(/^(?:git\+)?ssh:\/\/(?:[^@/]*@)?([^/:]+)(?::\d+(?=\/))?[:/]/i, 'https://$1/')
    .replace(SCP_SPELLING, 'https://$1$2/$3');
  const url = httpUrl(spelled.includes('://') ? spelled : `https://${spelled}`);
  return Object.assign(url, { pathname: url.pathname.replace(/\/+$/, ''), search: '' });
}
