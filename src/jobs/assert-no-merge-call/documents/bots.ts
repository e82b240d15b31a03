import { entriesOf, itemsOf, textOf, valueAt, walk, type YamlNode } from '../../../yaml/node.js';
import type { BotSetting } from '../operations/operation.js';
import { MERGE_COMMENT } from '../rules/bot-merge.js';
import { isTrunk } from '../rules/branches.js';
import type { RuleContext } from '../rules/rule.js';
import { type Contents, emptyContents } from './document.js';
import { siteOfEntry } from './yaml-scripts.js';

/** Reads the settings of Mergify, Bulldozer, Updatecli, Kargo, Flux and Argo CD Image Updater from a YAML document. */
export function readBotSettings(path: string, root: YamlNode, context: RuleContext, contents: Contents): void {
  const set = (effect: BotSetting['effect'], bot: string, parent: YamlNode | undefined, key: string): void => {
    const site = siteOfEntry(parent, key);
    if (site) contents.operations.push({ operation: { kind: 'setting', effect, bot }, site });
  };

  for (const rule of itemsOf(valueAt(root, 'pull_request_rules'))) {
    const actions = valueAt(rule, 'actions');
    for (const action of ['merge', 'queue']) set('merge', 'Mergify', actions, action);
    if (MERGE_COMMENT.test(textOf(valueAt(actions, 'comment', 'message')) ?? ''))
      set('merge', 'Mergify', actions, 'comment');
    if (valueAt(actions, 'review') && (textOf(valueAt(actions, 'review', 'type')) ?? 'APPROVE') === 'APPROVE')
      set('approve', 'Mergify', actions, 'review');
  }
  for (const rule of itemsOf(valueAt(root, 'queue_rules')))
    if (textOf(valueAt(rule, 'autoqueue')) === 'true') set('merge', 'Mergify', rule, 'autoqueue');
  const preset = /mergify/.test(path) ? textOf(valueAt(root, 'extends')) : undefined;
  if (preset) contents.remotes.push({ kind: 'shared-preset', name: preset });
  if (/(^|\/)\.?bulldozer(\.v1)?\.ya?ml$/.test(path)) set('merge', 'Bulldozer', root, 'merge');

  // Older manifests of Updatecli list their actions under `pullrequests`.
  for (const action of ['actions', 'pullrequests'].flatMap((key) => [...entriesOf(valueAt(root, key)).values()])) {
    if (!/^(github|gitlab|gitea)$|\/(pull|merge)request$/.test(textOf(valueAt(action, 'kind')) ?? '')) continue;
    const spec = valueAt(action, 'spec');
    const strategy = textOf(valueAt(spec, 'merge', 'strategy'));
    if (strategy === 'auto' || strategy === 'client') set('merge', 'Updatecli', valueAt(spec, 'merge'), 'strategy');
    else if (textOf(valueAt(spec, 'automerge'))?.toLowerCase() === 'true') set('merge', 'Updatecli', spec, 'automerge');
  }

  const written = [...entriesOf(valueAt(root, 'targets')).values()].map((target) => textOf(valueAt(target, 'scmid')));
  for (const [id, scm] of entriesOf(valueAt(root, 'scms'))) {
    const spec = valueAt(scm, 'spec');
    // Only the plain `git` kind has no working branch by default.
    const hasWorkingBranch = textOf(valueAt(spec, 'workingbranch')) ?? String(textOf(valueAt(scm, 'kind')) !== 'git');
    if (written.includes(id) && hasWorkingBranch === 'false' && isTrunk(textOf(valueAt(spec, 'branch')), context))
      set('push', 'Updatecli', spec, 'branch');
  }

  if (textOf(valueAt(root, 'apiVersion'))?.startsWith('kargo.akuity.io/')) {
    walk(root, (step) => {
      const uses = textOf(valueAt(step, 'uses'));
      if (uses === 'git-merge-pr') set('merge', 'Kargo', step, 'uses');
      if (uses === 'git-push' && isTrunk(textOf(valueAt(step, 'config', 'targetBranch')), context))
        set('push', 'Kargo', step, 'uses');
    });
  }
  if (textOf(valueAt(root, 'kind')) === 'ImageUpdateAutomation') {
    const git = valueAt(root, 'spec', 'git');
    const target = valueAt(git, 'push') ?? valueAt(git, 'checkout', 'ref');
    if (isTrunk(textOf(valueAt(target, 'branch')), context)) set('push', 'Flux', target, 'branch');
  }
  const annotations = valueAt(root, 'metadata', 'annotations');
  const updater = new Map(
    [...entriesOf(annotations)].map(([key, value]) => [
      key.replace('argocd-image-updater.argoproj.io/', ':'),
      textOf(value),
    ]),
  );
  const branch =
    updater.get(':git-branch')?.split(':').at(-1) ?? textOf(valueAt(root, 'spec', 'source', 'targetRevision'));
  if (updater.get(':write-back-method')?.startsWith('git') && (branch === 'HEAD' || isTrunk(branch, context)))
    set('push', 'Argo CD Image Updater', annotations, 'argocd-image-updater.argoproj.io/write-back-method');
}

/** Kodiak merges once it has a configuration: pull requests with its label, or all that pass. */
export function readKodiak(source: string): Contents {
  const contents = emptyContents();
  const set = (effect: BotSetting['effect'], match: RegExpExecArray | null): void => {
    if (match)
      contents.operations.push({
        operation: { kind: 'setting', effect, bot: 'Kodiak' },
        site: { start: match.index, end: match.index + match[0].length },
      });
  };
  set('merge', /^[\w.]*require_automerge_label *= *false/m.exec(source) ?? /^[^#\s].*/m.exec(source));
  set('approve', /^[ \t]*(approve\.)?auto_approve_(usernames|labels) *= *\[\s*["'].*/m.exec(source));
  return contents;
}
