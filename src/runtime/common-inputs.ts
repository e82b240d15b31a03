import { flag, type Input, text } from './inputs.js';

export const EVERY_COMMAND = {
  'working-directory': text('The directory to run in. Relative paths in other inputs start here.'),
  config: text("The configuration file. Default: `.github/trunkguard.yml` in the repository's root."),
};

export const EVERY_CHECK = {
  'report-only': flag('Report findings but exit 0, unless the check could not run.'),
};

export const token: Input<string | undefined> = {
  ...text(
    "The token for GitHub, also used to fetch commits that the checkout lacks. Default: the workflow's own, or `GITHUB_TOKEN` or `GH_TOKEN` on the command line.",
  ),
  actionDefault: '${{ github.token }}',
};

/** For a command that compares nothing but reads its policy from the base. */
export const BASE_INPUTS = {
  'base-ref': text(
    "The base, which supplies the configuration and CODEOWNERS. Default: the event's base, or the default branch.",
  ),
  token,
};

export const REF_INPUTS = {
  ...BASE_INPUTS,
  'head-ref': text("The head. Default: the event's commit, or the working tree on the command line."),
};
