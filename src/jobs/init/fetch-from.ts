import { sortedUnique } from '../../text/order.js';
import { isWithin } from '../../tree/file-tree.js';
import { downloadHostsOf } from './download-hosts.js';
import type { RemoteSource } from './remote-sources.js';

export interface FetchFrom {
  /** For `render.fetch-from`. */
  readonly entries: readonly string[];
  /** The hosts with a source that may need credentials, or that a runner cannot reach. A path may hold a token. */
  readonly leftOut: readonly string[];
}

/** The path ends before a query, a `//` or a variable. */
const ADDRESS =
  /^(?:(?<scheme>[a-z+]+):\/\/)?(?<user>[^/]*@)?(?<host>[a-z\d][a-z\d.-]*(?::\d+(?=\/|$))?)(?=[/:?]|$)(?<path>(?:[/:]\w[\w.~+-]*(?=[/?#@]|$))*)/i;
/** Hosts of many owners, where an entry names the owner too. */
const FORGE = /^(github\.com|raw\.githubusercontent\.com|gitlab\.com|bitbucket\.org|codeberg\.org|dev\.azure\.com)$/;
const NOT_PUBLIC = /^[^.]*$|^[\d.]+$|\.(svc|local|localhost|internal|lan|corp|home\.arpa)$|\.dkr\.ecr\./;

interface Place {
  /** A host and a path, without a user or a query. */
  readonly place: string;
  readonly isPublic: boolean;
}

/**
 * The widest entries that let no private source be requested, since that request would fail the check. Whether the
 * repositories of `own`'s owners are public cannot be told from a clone, so they count as private.
 */
export function fetchFrom(sources: readonly RemoteSource[], own: readonly string[]): FetchFrom {
  const ownerOf = (place: string): string | undefined =>
    FORGE.test(place.replace(/\/.*/, '')) ? place.split('/')[1]?.toLowerCase() : undefined;
  const widestOf = (place: string): string => place.split('/', ownerOf(place) ? 2 : 1).join('/');
  const ownPlaces = own.flatMap((address) => placeOf({ address })).map(({ place }) => place.toLowerCase());
  const owners = ownPlaces.flatMap((place) => ownerOf(place) ?? []);
  const places = sources.flatMap(placeOf);
  const closed = places.filter(({ place, isPublic }) => !isPublic || owners.includes(ownerOf(place) ?? ''));
  const leftOut = sortedUnique(closed.map(({ place }) => place));
  const isSafe = (entry: string): boolean => !leftOut.some((place) => isWithin(place, entry));

  const entries = sortedUnique(places.map(({ place }) => place)).flatMap((place) => {
    if (leftOut.some((prefix) => isWithin(place, prefix))) return [];
    const entry = [widestOf(place), place].find(isSafe);
    return entry === undefined ? [] : [entry, ...downloadHostsOf(place).filter(isSafe)];
  });
  const unique = sortedUnique(entries);
  return {
    entries: unique.filter((entry) => !unique.some((other) => other !== entry && isWithin(entry, other))),
    leftOut: sortedUnique(leftOut.filter((place) => !ownPlaces.includes(place.toLowerCase())).map(widestOf)),
  };
}

function placeOf({ address, needsCredentials }: RemoteSource): Place[] {
  const { scheme, user, host: written, path = '' } = ADDRESS.exec(address)?.groups ?? {};
  if (written === undefined || scheme === 'file' || (scheme === undefined && !written.includes('.'))) return [];
  const host = written.toLowerCase();
  const isAnonymous = !needsCredentials && user === undefined && ['https', 'oci'].includes(scheme ?? 'https');
  const isPublic = isAnonymous && !NOT_PUBLIC.test(host.replace(/:.*/, '')) && URL.canParse(`https://${host}`);
  return [{ place: host + path.replace(/^:/, '/').replace(/\.git(\/.*)?$/, ''), isPublic }];
}
