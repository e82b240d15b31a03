import { type GitHub, tolerate } from './client.js';

/** One entry of GitHub's list of CODEOWNERS errors. */
export interface OwnerError {
  readonly line: number;
  readonly column: number;
  readonly kind: string;
  readonly source?: string;
}

/** What GitHub finds wrong with a commit's CODEOWNERS. With `mayLack`, undefined if GitHub does not have the commit. */
export function readOwnerErrors(github: GitHub, ref: string, mayLack: boolean): Promise<OwnerError[] | undefined> {
  return github.call('list the errors of CODEOWNERS', 'contents: read', async (octokit, repository) => {
    const request = octokit.rest.repos.codeownersErrors({ ...repository, ref });
    return (await (mayLack ? request.catch(tolerate(404)) : request))?.data.errors;
  });
}
