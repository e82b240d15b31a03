import { realPath } from '../../host/files.js';
import { installDriver, uninstallDriver } from '../../host/merge-driver.js';
import { withSlashes } from '../../host/platform.js';
import { LIST_MODES } from '../../kubernetes/lists/mode.js';
import { defineCommand } from '../../runtime/command.js';
import { choice, flag } from '../../runtime/inputs.js';
import { listSome } from '../../text/phrases.js';

export default defineCommand({
  name: 'install-merge-driver',
  description: 'Make git merge, rebase and cherry-pick merge YAML by structure in this clone.',
  kind: 'tool',
  inputs: {
    lists: choice(
      "`strict` or `relaxed`, as for yaml-three-way-merge. Default: the configuration's, at the time of each merge.",
      LIST_MODES,
    ),
    uninstall: flag('Remove the driver from this clone.'),
  },
  outputs: {},
  codes: {},

  async run({ lists, uninstall, ...common }, { checkout }) {
    const git = checkout.requireGit();
    if (uninstall) {
      await uninstallDriver(git);
      return { headline: 'git merges YAML by line in this clone.', findings: [], outputs: {} };
    }
    const { config } = common as { config?: string };
    const [, script = ''] = process.argv;
    // git runs a driver with its own shell, which takes forward slashes on Windows too.
    const kept = await installDriver(git, [
      withSlashes(process.execPath),
      withSlashes(realPath(script)),
      'yaml-three-way-merge',
      ...(lists ? ['--lists', lists] : []),
      ...(config ? ['--config', checkout.pathInTree(config) ?? withSlashes(checkout.resolve(config))] : []),
    ]);
    const exceptions = kept.length === 0 ? '' : ` These keep their own merge attribute: ${listSome(kept)}.`;
    return {
      headline: `git merge, rebase and cherry-pick now merge YAML by structure in this clone.${exceptions}`,
      findings: [],
      outputs: {},
    };
  },
});
