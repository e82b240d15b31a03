import { FetchFailed, Unfetchable } from './failure.js';

/** `user@host:path`, and `host.name:path` where the path is no port. */
const SCP_SPELLING = /^(?:[^@/:]+@([^@/:]+):|([^@/:]+\.[^@/:]+):(?!\d+(?:\/|$)))\/?(.*)$/;

/** The host that serves the registry which is spelled `docker.io`. */
export const registryHost = (host: string): string =>
  /^(index\.)?docker\.io$/.test(host) ? 'registry-1.docker.io' : host;

export const isLoopback = ({ hostname }: URL): boolean => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);

/** An address without the parts that may hold a credential: the user, the password and the query. */
export function shown(address: URL | string): string {
  const text = String(address);
  // In an address that does not parse, a password may hold a slash.
  const user = URL.canParse(text) ? /^([a-z][\w+.:-]*\/\/)?[^/]*@/i : /^([a-z][\w+.:-]*\/\/)?.*@/is;
  return text.replace(user, '$1').replace(/[?#].*/s, '');
}

/** The URL as it would be requested: normalised, and without a user or a password. */
export function httpUrl(address: string, base?: URL): URL {
  if (!URL.canParse(address, base?.href)) throw new FetchFailed(address, 'it is no URL');
  const url = new URL(address, base);
  if (url.protocol !== 'https:' && url.protocol !== 'http:') throw new Unfetchable(address, 'it is no http(s) URL');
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
