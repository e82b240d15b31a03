export interface Failure {
  readonly failure: string;
  readonly file?: string;
  readonly line?: number;
}

/** What came of rendering one directory. A failure's message may quote a manifest, and so a secret. */
export type Rendering = { readonly manifests: string } | Failure;
