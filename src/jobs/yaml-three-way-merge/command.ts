import { LIST_MODES } from '../../kubernetes/lists/mode.js';
import { compileRules } from '../../kubernetes/lists/rules.js';
import { MERGE_CODES } from '../../merge/codes.js';
import { CannotRun } from '../../report/cannot-run.js';
import { defineCommand } from '../../runtime/command.js';
import { REF_INPUTS } from '../../runtime/common-inputs.js';
import { choice, flag, integer, text } from '../../runtime/inputs.js';
import { mergeNamedFiles } from './files.js';
import { outcomeOf, OUTPUTS } from './outcome.js';

export const FILE_INPUTS = [
  'base-file',
  'ours-file',
  'theirs-file',
  'output-file',
  'file-name',
  'markers',
  'marker-size',
] as const;
const REFS_ONLY = ['head-ref', 'output-dir', 'comment', 'open-pull-requests'] as const;

export default defineCommand({
  name: 'yaml-three-way-merge',
  description: 'Merge YAML by structure, keeping its formatting, and fail on changes that really collide.',
  kind: 'check',
  inputs: {
    lists: choice(
      '`strict` asks a person whenever both sides changed a list and the intent is in doubt. `relaxed` merges changes that do not overlap. Default: `strict`.',
      LIST_MODES,
    ),
    ...REF_INPUTS,
    'output-dir': text('With refs, the directory that receives each cleanly merged file under its own path.'),
    comment: flag('Keep one comment on the pull request up to date. Needs `pull-requests: write`.'),
    'open-pull-requests': flag(
      'Also warn of other open pull requests that will conflict with this one. Needs `pull-requests: read`.',
    ),
    'base-file': text('The common ancestor, to merge three files instead of refs. It may be empty.'),
    'ours-file': text('Our version of the file.'),
    'theirs-file': text('Their version of the file.'),
    'output-file': text('Where to write the merged file. On a conflict nothing is written, unless `markers` is set.'),
    'file-name': text('The path that rules match on and that findings name. Default: `ours-file`.'),
    markers: flag('On a conflict, write `output-file` with git-style markers around the conflicting nodes.'),
    'marker-size': { ...integer('The length of those markers. Default: 7.', 1, 1000), commandLineOnly: true },
  },
  outputs: OUTPUTS,
  codes: MERGE_CODES,

  async run(inputs, context) {
    const { 'base-file': base, 'ours-file': ours, 'theirs-file': theirs } = inputs;
    const [forFiles, forRefs] = [FILE_INPUTS, REFS_ONLY].map((names) => names.find((name) => inputs[name]));
    if (forFiles && forRefs) {
      throw new CannotRun(
        'invalid-input',
        `${forFiles} is for merging three files, and ${forRefs} for merging refs. Leave one out.`,
      );
    }
    const rules = compileRules((await context.policy.config()).merge, inputs.lists);
    if (!forFiles) return (await import('./check.js')).checkRefs(inputs, rules, context);

    if (!base || !ours || !theirs) {
      const missing = FILE_INPUTS.slice(0, 3).filter((name) => !inputs[name]);
      throw new CannotRun(
        'invalid-input',
        `${forFiles} is for merging three files, which also needs ${missing.join(', ')}.`,
      );
    }
    const { 'output-file': output, 'file-name': name, markers, 'marker-size': markerSize } = inputs;
    if (markers && !output) throw new CannotRun('invalid-input', 'markers needs an output-file to write them to.');
    const named = { files: { base, ours, theirs }, output, name, markers, markerSize };
    return outcomeOf([await mergeNamedFiles(named, rules, context)], context);
  },
});
