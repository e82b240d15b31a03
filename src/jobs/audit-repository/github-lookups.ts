import { isWhollyKnown, type Protection } from '../../host/github/branch-rules.js';
import type { GitHub } from '../../host/github/client.js';
import { type OwnerError, readOwnerErrors } from '../../host/github/owner-errors.js';
import { readProtection } from '../../host/github/protection.js';
import { CODEOWNERS_PATHS } from '../../owners/codeowners.js';
import { CannotRun, type CommonCode } from '../../report/cannot-run.js';
import type { Finding } from '../../report/finding.js';
import type { AuditSettings } from '../../runtime/config/audit.js';
import type { RuleCode } from '../../runtime/config/audit-codes.js';
import type { Context } from '../../runtime/context.js';
import { listSome } from '../../text/phrases.js';
import { isRegularFile } from '../../tree/file-tree.js';
import type { AuditedTree } from './audited-tree.js';
import { levelOf } from './run-rules.js';
import { requiredChecks } from './workflows/required-checks.js';
import { unparsedWorkflows } from './workflows/workflows.js';

const CHECK_RULES: readonly RuleCode[] = ['filtered-required-check', 'missing-merge-group'];

/** Asks GitHub what the files cannot tell, and keeps a record of the rules that could not look. */
export class GitHubLookups {
  /** Why each such rule was not checked. */
  readonly unchecked = new Map<RuleCode, string>();
  /** Requests that failed. The offline rules still report, and the run counts as incomplete. */
  readonly failures: Finding<CommonCode>[] = [];

  constructor(
    private readonly context: Context,
    private readonly settings: AuditSettings,
  ) {}

  readonly github = (): Promise<GitHub> => this.context.github();

  async protection(): Promise<Protection | undefined> {
    const { refs } = this.context;
    // A workflow's own token never sees a bypass list, so that is a notice only for those who have asked for the rule.
    const wantsBypasses = (this.settings.rules?.['bypass-actor'] ?? 'off') !== 'off';
    if (!wantsBypasses && this.isOff('weak-protection') && CHECK_RULES.every((code) => this.isOff(code)))
      return undefined;
    const protection = await this.ask('weak-protection', async (github) =>
      readProtection(github, await refs.defaultBranch()),
    );
    if (wantsBypasses && !protection?.bypasses.every(({ isComplete }) => isComplete))
      this.skip('bypass-actor', 'not every bypass list could be read. Use a token that may edit the branch rules');
    return protection;
  }

  /** `commit` is undefined for the working tree. */
  async ownerErrors(commit: string | undefined): Promise<OwnerError[] | undefined> {
    const { checkout, event } = this.context;
    const tree = await checkout.tree(commit);
    const file = CODEOWNERS_PATHS.find((path) => isRegularFile(tree, path));
    if (file === undefined || this.isOff('unknown-owner')) return [];
    return this.ask('unknown-owner', async (github) => {
      const ref = commit ?? (await checkout.git?.ask(['rev-parse', '--verify', '--quiet', 'HEAD']));
      const linesAt = async (at: string | undefined): Promise<string | undefined> =>
        (await checkout.readAt(at, file))?.toString().replaceAll('\r\n', '\n');
      const isCommitted = ref !== undefined && (ref === commit || (await linesAt(ref)) === (await linesAt(undefined)));
      const errors = isCommitted ? await readOwnerErrors(github, ref, !event) : undefined;
      if (!errors) this.skip('unknown-owner', `GitHub has not seen this ${file}. Commit and push it`);
      return errors;
    });
  }

  /** Records what the rules on workflows cannot see in `head`. */
  async noteWorkflows(head: AuditedTree): Promise<void> {
    const unparsed = await unparsedWorkflows(head);
    const isBlind = !isWhollyKnown(head.policy.protection) && (await head.view(requiredChecks)).length === 0;
    for (const code of isBlind ? CHECK_RULES : [])
      this.skip(code, 'the required checks are not known. Use a token, or list them in audit.required-checks');
    for (const code of unparsed.length > 0 ? [...CHECK_RULES, 'untrusted-helm-value' as const] : [])
      this.skip(code, `the YAML of ${listSome(unparsed, 5)} does not parse. The other workflows were read`);
  }

  private skip(code: RuleCode, reason: string): void {
    if (!this.isOff(code)) this.unchecked.set(code, reason);
  }

  private isOff(code: RuleCode): boolean {
    return levelOf(code, this.settings) === 'off';
  }

  private async ask<Answer>(code: RuleCode, request: (github: GitHub) => Promise<Answer>): Promise<Answer | undefined> {
    if (!this.context.token) return void this.skip(code, 'there is no token. Set token, GITHUB_TOKEN or GH_TOKEN');
    try {
      return await request(await this.github());
    } catch (error) {
      if (!(error instanceof CannotRun)) throw error;
      const { finding } = error as CannotRun;
      // A token in the shell's environment does not make a repository one that is on GitHub.
      if (finding.code === 'invalid-input')
        return void this.skip(
          code,
          'no repository on GitHub is known. Set GITHUB_REPOSITORY, and GITHUB_API_URL for another host',
        );
      this.failures.push(finding);
      return void this.skip(code, 'a request to GitHub failed');
    }
  }
}
