import { shellWord } from '../../../text/phrases.js';
import { dealias, entriesOf, textOf, valueAt, walk, type YamlNode } from '../../../yaml/node.js';
import { kindOfScript } from '../file-kinds.js';
import type { Language } from '../operations/operation.js';
import type { Contents } from './document.js';
import { programOfScalars, scalarsOf, variablesOf, withPlaceholders } from './yaml-scripts.js';

const SCRIPT_KEY = /^((before_|after_|pre_get_sources_)?script|run|cmds?|commands?|bash|pwsh|powershell)$/;

/** Reads the scripts of GitLab CI, and of what is written like it: other CI systems, Taskfiles and containers. */
export function readPipeline(source: string, root: YamlNode, contents: Contents): void {
  const shared = variablesOf(valueAt(root, 'variables'));
  // trunkguard's own configuration lists commands that it does not run.
  const seen = new Set([valueAt(root, 'guard', 'forbid', 'commands')]);
  const isNew = (node: YamlNode): boolean => seen.size < seen.add(node).size;
  walk(root, (map) => {
    if (map.type !== 'map') return;
    const command = valueAt(map, 'command');
    const isContainer =
      [command?.type === 'list', valueAt(map, 'image'), valueAt(map, 'args')].filter(Boolean).length > 1;
    if (isContainer) readContainer(source, map, contents);
    // A template may choose between the values of a repeated key, so all of them are read.
    const written = map.pairs.map(({ key, value }) => [textOf(key) ?? '', dealias(value) ?? value] as const);
    for (const [key, value] of [...entriesOf(map), ...written]) {
      if (!SCRIPT_KEY.test(key) || (isContainer && key === 'command') || !isNew(value)) continue;
      const scalars = scalarsOf(value);
      const references =
        value.type === 'list' ? [value, ...value.items].filter((item) => item.tag === '!reference') : [];
      for (const reference of references)
        scalars.push(...scalarsOf(valueAt(root, ...scalarsOf(reference).map(({ text }) => text))));
      const [first] = scalars;
      if (!first) continue;
      const named = kindOfScript('', first.text) as Language | undefined;
      const local = variablesOf(valueAt(map, 'variables'));
      const language = /^p/.test(key) && key !== 'pre_get_sources_script' ? 'powershell' : (named ?? 'shell');
      contents.programs.push(
        programOfScalars(source, scalars, language, local.size > 0 ? new Map([...shared, ...local]) : shared),
      );
    }
  });

  const include = valueAt(root, 'include');
  for (const item of include?.type === 'list' ? include.items : include ? [include] : []) {
    const name =
      ['remote', 'project', 'template', 'component'].map((key) => textOf(valueAt(item, key))).find(Boolean) ??
      /^https?:.*/.exec(textOf(item) ?? '')?.[0];
    if (name) contents.remotes.push({ kind: 'remote-include', name });
  }
}

/** A container's `command` and `args` are the words of one command, whose last may be a shell's script. */
function readContainer(source: string, container: YamlNode, contents: Contents): void {
  const words = [...scalarsOf(valueAt(container, 'command')), ...scalarsOf(valueAt(container, 'args'))];
  const [program] = words;
  if (!program) return;
  const option = words.findIndex(({ text }, at) => /^-[a-z]*c$/.test(text) && (at === 0 || /sh$/.test(program.text)));
  if (option !== -1)
    return void contents.programs.push(programOfScalars(source, words.slice(option + 1, option + 2), 'shell'));
  const text = words.map((word) => shellWord(withPlaceholders(word.text, 'shell'))).join(' ');
  contents.programs.push({ language: 'shell', text, locate: () => program.start });
}
