import { writeFile } from '../../host/write-files.js';
import { CannotRun } from '../../report/cannot-run.js';
import { renderSarif } from '../../report/sarif.js';
import { defineCommand } from '../../runtime/command.js';
import { REF_INPUTS } from '../../runtime/common-inputs.js';
import { RULE_CODES, type RuleCode, SCAN_CODES } from '../../runtime/config/guard-codes.js';
import { list, text } from '../../runtime/inputs.js';
import { isNewOnly, loadBefore, NEW_ONLY_INPUT } from '../../runtime/new-only.js';
import { DEFAULT_CONFIG_PATH } from '../../runtime/policy.js';
import { count } from '../../text/phrases.js';
import { type GuardFinding, judgeScan, type ScanResult, unusedException } from './findings.js';
import { RULES } from './rules/index.js';
import { scanTree } from './scan.js';
import { selectPaths } from './selection.js';
import { summaryOf, uninspectedOf } from './summary.js';

const NAME = 'assert-no-merge-call';
const CODES = {
  ...(Object.fromEntries(RULE_CODES.map((code) => [code, RULES[code].meaning])) as Record<RuleCode, string>),
  ...SCAN_CODES,
};

export default defineCommand({
  name: NAME,
  description: 'Fail when code, a workflow or a bot merges a pull request or pushes to the default branch.',
  kind: 'check',
  inputs: {
    paths: list('Files, directories or globs to scan. Default: all tracked files in the working directory.'),
    exclude: list('Files, directories or globs to leave out.'),
    'sarif-file': text('Where to write the findings, old and new, as SARIF 2.1.0, for code scanning.'),
    ...NEW_ONLY_INPUT,
    ...REF_INPUTS,
  },
  outputs: {
    calls: 'What the rules found and no exception covers, as a list of `{ file, line, rule, call }`.',
    'files-scanned': 'How many files were read.',
    'not-inspected':
      'What could not be seen into, as a list of `{ kind, name }`. The kinds are `remote-action`, `shared-preset`, `remote-include`, `submodule`, `oversized-file` and `unparsed-file`.',
  },
  codes: CODES,

  async run(inputs, context) {
    const { checkout, refs, policy, progress } = context;
    const head = await refs.head();
    const [tree, config, defaultBranch] = await Promise.all([
      head === undefined ? checkout.trackedTree() : checkout.tree(head),
      policy.config(),
      refs.defaultBranch(),
    ]);
    const settings = config.guard ?? {};
    const paths = await selectPaths(tree, inputs, settings, checkout);
    const ruleContext = { defaultBranch, forbid: settings.forbid };
    const scan = await scanTree(tree, paths, ruleContext, progress);
    if (scan.read === 0) {
      const cause =
        tree.paths.length === 0
          ? `${checkout.root} has no ${checkout.git ? 'tracked ' : ''}file. In a workflow, run actions/checkout first`
          : `${count(paths.length, 'file')} of ${tree.paths.length} matched, and none is code or configuration. Check paths and exclude`;
      throw new CannotRun<'nothing-scanned'>('nothing-scanned', `No file was scanned: ${cause}.`);
    }

    const judged = judgeScan(scan, settings);
    const { calls, excused, unused } = judged;
    const before = judged.findings.length > 0 && (await isNewOnly(inputs, context)) && (await loadBefore(context));
    let old = new Set<GuardFinding>();
    let callers: ScanResult | undefined;
    if (before) {
      const [{ existingFindings }, { newCallers }] = await Promise.all([
        import('./existing.js'),
        import('./callers/index.js'),
      ]);
      const scanBase = async (wanted: readonly string[]): Promise<ScanResult> => {
        const selected = new Set(await selectPaths(before.tree, inputs, settings, checkout));
        const former = [...new Set(wanted)].filter((path) => selected.has(path));
        return judgeScan(await scanTree(before.tree, former, ruleContext, progress), settings);
      };
      old = await existingFindings(tree, judged, before, scanBase);
      callers = judgeScan(await newCallers(tree, paths, judged, old, before, scanBase, ruleContext), settings);
    }
    const found = [...judged.findings.filter((finding) => !old.has(finding)), ...(callers?.findings ?? [])];
    const existing = judged.findings.filter((finding) => old.has(finding));
    // A run over a part of the files cannot tell that an exception is of no use.
    const isPartial = inputs.paths !== undefined || inputs.exclude !== undefined || checkout.prefix !== '.';
    const findings = [
      ...found,
      ...(isPartial ? [] : unused.map((exception) => unusedException(exception, policy.configPath))),
    ];
    if (inputs['sarif-file'] !== undefined) {
      writeFile(
        checkout.resolve(inputs['sarif-file']),
        renderSarif(NAME, [...findings, ...existing], CODES, policy.configPath ?? DEFAULT_CONFIG_PATH),
      );
    }

    const uninspected = uninspectedOf(scan);
    const place = checkout.prefix === '.' || inputs.paths ? '' : ` in ${checkout.prefix}`;
    const result = resultOf(found, existing.some(isCall) ? 'new ' : '', excused.length > 0);
    return {
      headline: `Read ${count(scan.read, 'file')}${place} and ${result}.`,
      findings,
      existing,
      outputs: {
        calls: [...calls, ...(callers?.calls ?? [])],
        'files-scanned': scan.read,
        'not-inspected': uninspected,
      },
      details: summaryOf(uninspected, excused),
    };
  },
});

const isCall = ({ code }: GuardFinding): boolean => code !== 'not-inspected';

function resultOf(found: readonly GuardFinding[], age: 'new ' | '', hasExcused: boolean): string {
  const failures = found.filter(({ level }) => level === 'error');
  const [errors, calls] = [failures.filter(isCall).length, found.filter(isCall).length];
  if (errors > 0) return `found ${count(errors, `${age}way`)} to change a branch without a person`;
  if (failures.length > 0) return `could not inspect ${count(failures.length, 'file')} that may merge`;
  if (calls > 0) return `found ${count(calls, `${age}call`)} to look at`;
  return `found no ${age || (hasExcused ? 'unexcused ' : '')}merge call`;
}
