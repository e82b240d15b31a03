export interface Failure {
  readonly failure: string;
  readonly file?: string;
  readonly line?: number;
}

/** What came of one render. */
export type Rendering = { readonly manifests: string } | Failure;
