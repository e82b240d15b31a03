/** Something is wrong with an address, or with what it gave. */
export class FetchFailed extends Error {
  constructor(
    readonly address: URL | string,
    readonly reason: string,
  ) {
    super(reason);
  }
}

/** No request was made, since `render.fetch-from` lacks `entry`. */
export class NotAllowed extends Error {
  constructor(
    readonly address: URL | string,
    readonly entry: string,
  ) {
    super(`render.fetch-from lacks ${entry}`);
  }
}

/** A controller or a plugin may well get it, but trunkguard cannot. */
export class Unfetchable extends FetchFailed {}
