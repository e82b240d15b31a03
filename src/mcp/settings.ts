import applyFieldChange from '../jobs/apply-field-change/command.js';
import { EVERY_COMMAND } from '../runtime/common-inputs.js';
import { list, type Values } from '../runtime/inputs.js';

const { inputs } = applyFieldChange;

/** The operator's flags. They hold for every call, and no tool takes any of them. */
export const FLAGS = {
  mode: inputs.mode,
  ops: inputs.ops,
  paths: list(
    'Directories, files or globs that limit which files are read and edited. Default: the working directory.',
  ),
  'create-patch': inputs['create-patch'],
  labels: inputs.labels,
  draft: inputs.draft,
  'base-ref': inputs['base-ref'],
  token: inputs.token,
  ...EVERY_COMMAND,
};

export type Settings = Values<typeof FLAGS>;
