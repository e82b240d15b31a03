import type { FileKind } from '../file-kinds.js';
import type { Prefilter } from '../prefilter.js';
import type { RuleContext } from '../rules/rule.js';
import { readKodiak } from './bots.js';
import { type Contents, emptyContents } from './document.js';
import { readDockerfile, readMakefile } from './recipes.js';

/** The contents of a file, with those of the files that it holds as text. */
export async function contentsOf(
  path: string,
  kind: FileKind,
  source: string,
  context: RuleContext,
  prefilter: Prefilter,
): Promise<Contents> {
  const contents = await ownContents(path, kind, source, context, prefilter);
  for (const { path, kind, text, locate } of contents.files) {
    if (!prefilter.mayHaveFinding(text)) continue;
    const { programs, operations } = await contentsOf(path, kind, text, context, prefilter);
    for (const program of programs)
      contents.programs.push({ ...program, locate: (offset) => locate(program.locate(offset)) });
    for (const { operation, site } of operations)
      contents.operations.push({ operation, site: { start: locate(site.start), end: locate(site.end - 1) + 1 } });
  }
  return contents;
}

async function ownContents(
  path: string,
  kind: FileKind,
  source: string,
  context: RuleContext,
  prefilter: Prefilter,
): Promise<Contents> {
  const json = (): Promise<typeof import('./json.js')> => import('./json.js');
  switch (kind) {
    case 'yaml':
      return (await import('./yaml.js')).readYaml(path, source, context, prefilter);
    case 'terraform':
      return (await import('./terraform.js')).readTerraform(path, source);
    case 'package':
      return (await json()).readPackage(source);
    case 'renovate':
      return (await json()).readRenovate(source);
    case 'kodiak':
      return readKodiak(source);
    case 'make':
      return readMakefile(source);
    case 'dockerfile':
      return readDockerfile(source);
    default: {
      const isRenovate = /(^|\/)\.?renovate([.-]config|rc|\/config)?\.[cm]?js$/.test(path);
      const contents = isRenovate ? (await json()).readRenovateScript(source) : emptyContents();
      return { ...contents, programs: [{ language: kind, text: source, locate: (offset) => offset }] };
    }
  }
}
