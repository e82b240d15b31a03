// Argo CD's own settings give Kustomize its flags. The two that matter only ever turn a failure into a build, so the
// settings are looked for once a build asks for one.
import { isDeployablePath } from '../../deployment/deployer.js';
import type { Rendering } from '../../deployment/rendering.js';
import type { RenderContext } from '../../deployment/source.js';
import type { FileTree } from '../../tree/file-tree.js';
import { buildKustomization, type BuildOptions } from '../kustomize/build.js';

const FLAGS = [
  {
    name: 'enable-helm',
    isMissed: /must specify --enable-helm/,
    isGiven: /--enable-helm(?!=false)/,
    options: { enableHelm: true },
  },
  {
    name: 'load-restrictor',
    isMissed: /security; file .* is not in or below/,
    isGiven: /LoadRestrictionsNone/,
    options: { loadRestrictor: 'LoadRestrictionsNone' },
  },
] as const;

/** The key in `argocd-cm` and in the values of Argo CD's chart, and the field of the operator's `ArgoCD`. */
const SETTING = /kustomize\.buildOptions|kustomizeBuildOptions/;

const settings = new WeakMap<FileTree, Promise<string[]>>();

/** Builds with the flags that `home` sets for Argo CD. A flag that the configuration decides is left alone. */
export async function buildAsConfigured(
  path: string,
  context: RenderContext,
  options: BuildOptions,
  home: FileTree,
): Promise<Rendering> {
  const rendering = await buildKustomization(path, context, options);
  const said = 'failure' in rendering ? failureOf(rendering) : '';
  const flag = FLAGS.find(
    ({ name, isMissed, options: own }) =>
      isMissed.test(said) &&
      context.sandbox.options[name] === undefined &&
      Object.keys(own).every((key) => !(key in options)),
  );
  if (!flag) return rendering;
  const found = settings.get(home) ?? settingsIn(home);
  settings.set(home, found);
  const texts = await found;
  if (texts.length > 0 && !texts.some((text) => flag.isGiven.test(text))) return rendering;
  const flagged = await buildAsConfigured(path, context, { ...options, ...flag.options }, home);
  if (texts.length > 0 || 'failure' in flagged) return flagged;
  const failure = `it needs Kustomize's --${flag.name}, which Argo CD may have (render.${flag.name} settles it)`;
  return { failure, notRendered: true, partial: flagged };
}

function failureOf(rendering: Rendering | undefined): string {
  return rendering && 'failure' in rendering ? `${rendering.failure}\n${failureOf(rendering.partial)}` : '';
}

/** The files that have the setting, without their comments. */
async function settingsIn(tree: FileTree): Promise<string[]> {
  const texts: string[] = [];
  const visit = (_: string, bytes: Buffer): void => {
    if (!bytes.includes('uildOptions') || bytes.includes('kind: CustomResourceDefinition')) return;
    const text = bytes.toString().replace(/(^|\s)#.*/gm, '');
    if (SETTING.test(text)) texts.push(text);
  };
  await tree.readEach(tree.paths.filter(isDeployablePath), visit, true);
  return texts;
}
