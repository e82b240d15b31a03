import { CHECKOUT_STEP, stepInputs } from './steps.js';

export const REVIEWS_FILE = '.github/workflows/trunkguard-reviews.yml';

export interface ApprovalsPlan {
  /** The configuration's path in the repository, where it is not the default. */
  readonly config?: string;
  /** Set where CODEOWNERS names a team, whose members only an App can read. */
  readonly needsApp?: boolean;
}

const [CLIENT_ID, PRIVATE_KEY] = ['APPROVALS_CLIENT_ID', 'APPROVALS_PRIVATE_KEY'];

const APP_ENVIRONMENT = `
    environment: approvals # holds the app's key; require no reviewer`;

const APP_STEP = `
      - id: app
        uses: actions/create-github-app-token@1b10c78c7865c340bc4f6099eb2f838309f1e8c3 # v3.1.1
        with:
          client-id: \${{ vars.${CLIENT_ID} }}
          private-key: \${{ secrets.${PRIVATE_KEY} }}
          permission-contents: read
          permission-members: read
          permission-pull-requests: read
          permission-statuses: write`;

const OWN_PERMISSIONS = `
    permissions:
      contents: read
      pull-requests: read
      statuses: write # for the verdict`;

/** It runs only where it can post its status, so that it never fails a change for lack of a token. */
export function approvalsJob({ config, needsApp }: ApprovalsPlan): string {
  const conditions = [
    "github.event_name != 'schedule'",
    ...(needsApp ? [`vars.${CLIENT_ID} != ''`] : []),
    '!github.event.pull_request.head.repo.fork',
    "github.event.pull_request.user.login != 'dependabot[bot]'",
  ];
  const token = needsApp ? ['token: ${{ steps.app.outputs.token }}'] : [];
  return `  # The verdict is the commit status trunkguard/approvals. A run for a fork or for Dependabot cannot post it.
  approvals:
    if: >-
      ${conditions.join('\n      && ')}
    runs-on: ubuntu-latest${needsApp ? APP_ENVIRONMENT : OWN_PERMISSIONS}
    steps:${CHECKOUT_STEP}${needsApp ? APP_STEP : ''}
      - uses: trunkguard/trunkguard/actions/require-approvals@v1
        with:${stepInputs(config, ['status: true', ...token])}`;
}

/** A workflow of its own, since a run that skipped the other jobs would report the required check as passed. */
export function reviewsWorkflow(plan: ApprovalsPlan): string {
  return `# Judges the approvals again after each review.
name: trunkguard-reviews

on: pull_request_review

permissions:
  contents: read

concurrency: approvals-\${{ github.event.pull_request.number }}

jobs:
${approvalsJob(plan)}
`;
}

/** `needsApp` says that the job is off until then. */
export function approvalsStep(needsApp: boolean): string {
  const app = `install a GitHub App that reads members, contents and pull requests and writes commit statuses, set the repository variable ${CLIENT_ID}, put the secret ${PRIVATE_KEY} in the environment "approvals", and then `;
  return `To need the approval of each owner that a change reaches, ${needsApp ? app : ''}require the status "trunkguard/approvals" in the ruleset.`;
}

export function namesTeam(owners: readonly string[]): boolean {
  return owners.some((owner) => owner.startsWith('@') && owner.includes('/'));
}
