import type { CommonCode } from '../report/cannot-run.js';
import type { Finding } from '../report/finding.js';

/** GitHub's cap of 1 MB for all outputs of a job is counted in UTF-16. */
const MOST_CHARACTERS = 500_000;
/** Linux starts no program that has a longer variable, with its name. An input is a variable too. */
const MOST_VARIABLE_BYTES = 128 * 1024 - 128;

/** Outputs as text. One that is over the cap is left empty rather than cut, so that nothing takes a part for the whole. */
export function stepOutputs(values: Readonly<Record<string, unknown>>): {
  outputs: Map<string, string>;
  findings: Finding<CommonCode>[];
} {
  const outputs = new Map<string, string>();
  const findings: Finding<CommonCode>[] = [];
  for (const [name, value] of Object.entries(values)) {
    if (value === undefined) continue;
    const text = typeof value === 'string' ? value : JSON.stringify(value);
    outputs.set(name, text.length > MOST_CHARACTERS ? '' : text);
    if (text.length <= MOST_CHARACTERS) continue;
    const message = `The output ${name} is over GitHub's cap of 1 MB and was left empty. It is whole in report-file.`;
    findings.push({ level: 'warning', code: 'output-too-large', message });
  }
  const long = [...outputs].filter(([, text]) => Buffer.byteLength(text) > MOST_VARIABLE_BYTES).map(([name]) => name);
  const total = [...outputs.values()].reduce((sum, text) => sum + text.length, 0);
  const warnings = [
    long.length > 0 &&
      `Over 128 KiB, which no input, env or toJSON(needs) can carry: the output ${long.join(', ')}. Read it from report-file, and give require-checks results in place of needs.`,
    total > MOST_CHARACTERS &&
      'Together the outputs are over the 1 MB that a job may export. Export only those that are needed.',
  ];
  for (const message of warnings) if (message) findings.push({ level: 'warning', code: 'output-too-large', message });
  return { outputs, findings };
}
