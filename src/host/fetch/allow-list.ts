import { CannotRun } from '../../report/cannot-run.js';
import { quote } from '../../text/phrases.js';
import { isWithin } from '../../tree/file-tree.js';
import { gitUrl, isLoopback, registryHost, shown } from './address.js';
import { NotAllowed } from './failure.js';

/** A registry serves `oci://host/name` under `/v2/name`, and a git server takes a name with or without `.git`. */
export type Protocol = 'http' | 'oci' | 'git';

interface Entry {
  readonly scheme: string | undefined;
  readonly hostname: string;
  /** Undefined for a bare host, which stands for all its ports. */
  readonly port: string | undefined;
  /** Without a slash at its end, so empty for a whole host. */
  readonly path: string;
}

/** A `..` that URL parsing leaves alone, but that a server may decode and follow. */
const HIDDEN_PARENT = /(\/|%(25)*(2f|5c))(\.|%(25)*2e){2}($|[/;%])/i;

/** The hosts and URL prefixes of `render.fetch-from`. */
export class AllowList {
  private readonly entries: readonly Entry[];

  constructor(entries: readonly string[]) {
    this.entries = entries.map(parseEntry);
  }

  /** Throws `NotAllowed` unless `url` may be requested. `name` is what the message calls it. */
  require(url: URL, protocol: Protocol, name: URL | string = url): void {
    if (this.covering(url, protocol).length > 0) return;
    const scheme = url.protocol === 'http:' && !isLoopback(url) ? 'http://' : '';
    throw new NotAllowed(name, scheme + url.host);
  }

  /** An `oci://` address has no scheme: it is plain http where an entry says so, and by default on loopback. */
  registryUrl(hostAndPath: string): URL {
    const [plain, secure] = [new URL(`http://${hostAndPath}`), new URL(`https://${hostAndPath}`)];
    const says = (url: URL): boolean => this.covering(url, 'oci').some(({ scheme }) => `${scheme}:` === url.protocol);
    return !says(secure) && (says(plain) || isLoopback(plain)) ? plain : secure;
  }

  /** The entries that have no path, as `host` or `host:port`. */
  wholeHosts(): string[] {
    const whole = this.entries.filter(({ scheme, path }) => scheme !== 'oci' && path === '');
    return whole.map(({ hostname, port }) => (port ? `${hostname}:${port}` : hostname));
  }

  private covering(url: URL, protocol: Protocol): Entry[] {
    return this.entries.filter((entry) => coversOrigin(entry, url, protocol) && coversPath(entry, url, protocol));
  }
}

function coversOrigin({ scheme, hostname, port }: Entry, url: URL, protocol: Protocol): boolean {
  if (url.hostname !== (protocol === 'oci' ? registryHost(hostname) : hostname)) return false;
  if (scheme === 'oci' && protocol !== 'oci') return false;
  if (url.protocol === 'http:' && scheme !== 'http' && (scheme === 'https' || !isLoopback(url))) return false;
  const usual = url.protocol === 'http:' ? '80' : '443';
  return port === undefined || (port || usual) === (url.port || usual);
}

function coversPath({ path }: Entry, { pathname }: URL, protocol: Protocol): boolean {
  if (path === '') return true;
  if (HIDDEN_PARENT.test(pathname)) return false;
  const prefixes = {
    http: [path],
    oci: [path, `/v2${path}`],
    git: [path.replace(/\.git$/, ''), path.replace(/(\.git)?$/, '.git')],
  };
  return prefixes[protocol].some((prefix) => isWithin(pathname, prefix));
}

function parseEntry(text: string): Entry {
  const spelled = /^((git\+)?ssh:\/\/|git@)/i.test(text) ? gitUrl(text).href : text;
  const [, scheme, rest = ''] = /^(?:(https?|oci):\/\/)?(.*)$/is.exec(spelled) ?? [];
  if (!URL.canParse(`https://${rest}`) || /[\s*@?#\\]|:\/\/|^\//.test(rest)) {
    const expected = 'render.fetch-from takes hosts and URL prefixes, with no wildcard, user or query';
    throw new CannotRun('invalid-config', `${expected}, not ${quote(shown(text))}.`);
  }
  const { hostname, pathname } = new URL(`https://${rest}`);
  const path = pathname.replace(/\/+$/, '');
  const port = /^[^/]*:(\d+)(\/|$)/.exec(rest)?.[1] ?? (scheme === undefined && path === '' ? undefined : '');
  return { scheme: scheme?.toLowerCase(), hostname, port, path };
}
