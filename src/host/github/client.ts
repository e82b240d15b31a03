import { setTimeout as sleep } from 'node:timers/promises';
import type { getOctokit } from '@actions/github';
import { CannotRun, messageOf } from '../../report/cannot-run.js';
import type { Git } from '../git.js';
import { apiUrlOf, type Repository, repositoryOf } from './address.js';

export type Octokit = ReturnType<typeof getOctokit>;

interface HttpFailure {
  readonly status: number;
  readonly message: string;
  readonly response?: { readonly headers: Readonly<Record<string, string | undefined>> };
}

const ATTEMPTS = 5;
const REQUEST_TIMEOUT_MS = 60_000;
const LONGEST_WAIT_SECONDS = 300;

const PULL_REQUEST_SETTING =
  'Turn on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General, for the repository and its organization, or give token that of a GitHub App.';

/** As a workflow writes it. `remedy` says how to come by one that the workflow cannot simply grant. */
export type Permission = string | { readonly names: readonly string[]; readonly remedy: string };

/** The status of a failed API request. Undefined for any other error. */
function statusOf(error: unknown): number | undefined {
  return error instanceof Error && error.name === 'HttpError' ? (error as unknown as HttpFailure).status : undefined;
}

/** For `.catch()` inside a call: turns the given statuses into undefined. A rate limit is never swallowed. */
export function tolerate(...statuses: number[]): (error: unknown) => undefined {
  return (error) => {
    if (statuses.includes(statusOf(error) ?? 0) && rateLimitWait(error as HttpFailure) === undefined) return undefined;
    throw error;
  };
}

export class GitHub {
  private constructor(
    private readonly octokit: Octokit,
    readonly repository: Repository,
  ) {}

  /** `other` is the repository, where it is not the workflow's. The client is loaded only here. */
  static async connect(token: string | undefined, git: Git | undefined, other?: string): Promise<GitHub> {
    if (!token) {
      throw new CannotRun('invalid-input', 'Calling GitHub needs a token. Set token, GITHUB_TOKEN or GH_TOKEN.');
    }
    const [repository, baseUrl] = [await repositoryOf(git, other), await apiUrlOf(git)];
    const { getOctokit } = await import('@actions/github');
    const octokit = getOctokit(token, { baseUrl, userAgent: 'trunkguard' });
    octokit.hook.before('request', (options) => {
      options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) };
    });
    return new GitHub(octokit, repository);
  }

  /**
   * Runs `work`, and runs all of it again after a rate limit, a 5xx or a lost connection. A request that failed may
   * still have taken effect, so `work` must look before it creates. `purpose` completes "GitHub refused to …", and
   * `permission` is the one that it needs.
   */
  async call<Result>(
    purpose: string,
    permission: Permission,
    work: (octokit: Octokit, repository: Repository) => Promise<Result>,
  ): Promise<Result> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await work(this.octokit, this.repository);
      } catch (error) {
        if (statusOf(error) === undefined) throw error;
        const failure = error as HttpFailure;
        const wait = rateLimitWait(failure) ?? (failure.status >= 500 ? 2 ** attempt / 4 : undefined);
        if (wait === undefined || wait > LONGEST_WAIT_SECONDS || attempt === ATTEMPTS) {
          throw new CannotRun('github-failed', explain(failure, purpose, permission));
        }
        await sleep(wait * 1000);
      }
    }
  }
}

/** The seconds that GitHub asks for. Undefined when the failure is no rate limit. */
function rateLimitWait({ status, message, response }: HttpFailure): number | undefined {
  if (status !== 403 && status !== 429) return undefined;
  const {
    'retry-after': after,
    'x-ratelimit-remaining': remaining,
    'x-ratelimit-reset': reset,
  } = response?.headers ?? {};
  if (after !== undefined && Number(after) >= 0) return Number(after);
  if (remaining === '0' && Number(reset) > 0) return Math.max(Math.ceil(Number(reset) - Date.now() / 1000), 1);
  return status === 429 || /rate limit/i.test(message) ? 60 : undefined;
}

function explain(failure: HttpFailure, purpose: string, permission: Permission): string {
  const said = `${failure.status}: ${messageOf(failure).replace(/ - https:\S+$/, '')}`;
  const wait = rateLimitWait(failure);
  if (wait !== undefined)
    return `GitHub's rate limit left no way to ${purpose} (${said}). Try again in ${wait} seconds.`;
  if (failure.status >= 500)
    return `GitHub was unavailable to ${purpose}, ${ATTEMPTS} times (${said}). Try again later.`;
  const refusal = `GitHub refused to ${purpose} (${said}).`;
  if (failure.status === 401) return `${refusal} The token is invalid or has expired.`;
  if (/not permitted to create or approve pull requests/i.test(said)) return `${refusal} ${PULL_REQUEST_SETTING}`;
  if (/SAML|IP allow list|archived|disabled/i.test(said) || ![403, 404].includes(failure.status)) return refusal;
  const { names, remedy } = typeof permission === 'string' ? { names: [permission], remedy: '' } : permission;
  return `${refusal} The token needs the permission "${names.join('" and "')}". ${remedy}`.trimEnd();
}
