import { rememberingSandbox } from '../../../deployment/remembering-sandbox.js';
import type { Sandbox } from '../../../deployment/sandbox.js';
import type { RenderContext } from '../../../deployment/source.js';

const STATE = 'helmfile.yaml.gotmpl';
const REMEMBERING = new WeakMap<Sandbox, Sandbox>();

const base64 = (text: string): string => Buffer.from(text).toString('base64');

/**
 * Has helmfile evaluate one confined template. The program runs in a directory that holds only the state below, which
 * has no release, hook, base or values file. The result is encoded inside that state, and so cannot become a part of it.
 */
export async function runTemplate(
  { tree, sandbox }: RenderContext,
  confined: string,
  data: unknown,
  mayVary: boolean,
): Promise<string | { readonly error: string }> {
  const state = [
    'commonLabels:',
    `{{- $text := b64dec "${base64(confined)}" }}`,
    `{{- $data := fromYaml (b64dec "${base64(JSON.stringify(data))}") }}`,
    '  output: base64-{{ tpl $text $data | b64enc }}',
  ];
  const remembering = REMEMBERING.get(sandbox) ?? rememberingSandbox(sandbox);
  REMEMBERING.set(sandbox, remembering);
  const result = await (mayVary ? sandbox : remembering).run({
    program: 'helmfile',
    args: [`--file=${STATE}`, '--allow-no-matching-release', '--no-color', 'build'],
    env: { HELMFILE_DISABLE_INSECURE_FEATURES: 'true', HELMFILE_UPGRADE_NOTICE_DISABLED: 'true' },
    tree,
    inputs: [],
    files: new Map([[STATE, state.join('\n')]]),
    startsOthers: true,
  });
  if ('failure' in result) return { error: result.failure.replace(/^.*?error calling tpl: /s, '') };
  const output = /^ +output: base64-(\S*)$/m.exec(result.manifests)?.[1];
  return output === undefined ? { error: 'helmfile printed no state.' } : Buffer.from(output, 'base64').toString();
}
