import type { FileTree } from '../tree/file-tree.js';
import type { Failure } from './rendering.js';

export interface RemoteChart {
  /** An `https://` Helm repository, or the `oci://` address that holds the chart without the chart's name. */
  readonly repository: string;
  readonly name: string;
  /** A version, a tag or a semver range. Default: the newest. */
  readonly version?: string;
  /** An OCI digest, which beats the version. */
  readonly digest?: string;
}

export interface RemoteRepository {
  readonly url: string;
  /** A branch, a tag or a commit. Default: the remote's `HEAD`. */
  readonly ref?: string;
}

/** What lies outside the repository. A failure names the URL, and has `notRendered` where no fetch was allowed. */
export interface Remotes {
  /** The hosts from which anything may be fetched, for a program that downloads by itself. */
  readonly wholeHosts?: readonly string[];
  chart(chart: RemoteChart): Promise<{ readonly archive: Buffer } | Failure>;
  repository(repository: RemoteRepository): Promise<{ readonly tree: FileTree } | Failure>;
  file(url: string): Promise<{ readonly bytes: Buffer } | Failure>;
}

const notFetched = (what: string): Promise<Failure> =>
  Promise.resolve({ failure: `it needs a remote ${what}, and fetch is off`, notRendered: true });

export const FETCH_OFF: Remotes = {
  chart: () => notFetched('chart'),
  repository: () => notFetched('git repository'),
  file: () => notFetched('file'),
};
