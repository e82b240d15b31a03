import { entriesOf, itemsOf, textOf, valueAt, walk, type YamlNode } from '../../../yaml/node.js';
import type { Site } from '../model/syntax.js';
import type { BotSetting } from '../operations/operation.js';
import { ATLANTIS_FLAG } from '../rules/bot-merge.js';
import type { Contents } from './document.js';
import { embeddedFile, scalarsOf, siteOfEntry } from './yaml-scripts.js';

export const ATLANTIS_MERGES: BotSetting = { kind: 'setting', effect: 'merge', bot: 'Atlantis' };
export const ATLANTIS_VARIABLE = 'ATLANTIS_AUTOMERGE';

/** Keys that only the configuration of a repository or of the server has. */
const OWN_KEY = /^(autodiscover|parallel_(plan|apply)|repo-(allowlist|config)|atlantis-url|(gh|gitlab)-(user|app-id))$/;
const ASSIGNMENT =
  /(?<=^[ \t]*(?:(?:export|env|ENV) +)?(?:\w+=\S* +){0,9}|\s(?:-e|--env)[ =]["']?)ATLANTIS_AUTOMERGE[= ]["']?(?:true|1)\b["']?/gim;

export const isOn = (text: string | undefined): boolean => /^(true|1)$/i.test(text ?? '');

const hasOwnKey = (map: YamlNode): boolean => [...entriesOf(map).keys()].some((key) => OWN_KEY.test(key));

/** Reads automerge from `atlantis.yaml`, the server's files, and the environment and arguments that a manifest gives it. */
export function readAtlantis(path: string, source: string, root: YamlNode, contents: Contents): void {
  if (!/automerge/i.test(source)) return;
  const report = (site: Site | undefined): void => {
    if (site) contents.operations.push({ operation: ATLANTIS_MERGES, site });
  };
  const reportIfOn = (parent: YamlNode, key: string): void =>
    report(isOn(textOf(valueAt(parent, key))) ? siteOfEntry(parent, key) : undefined);

  const projects = itemsOf(valueAt(root, 'projects'));
  const isConfiguration =
    /atlantis[^/]*(\/(config|server)\.ya?ml)?$/i.test(path) ||
    hasOwnKey(root) ||
    (/^[23]$/.test(textOf(valueAt(root, 'version')) ?? '') && projects.some((project) => valueAt(project, 'dir')));
  if (isConfiguration) for (const level of [root, ...projects]) reportIfOn(level, 'automerge');
  for (const repository of itemsOf(valueAt(root, 'repos')))
    if (textOf(valueAt(repository, 'id'))?.includes('/')) reportIfOn(repository, 'automerge');

  const namesAtlantis = /atlantis|^(orgAllowlist|repoConfig):/im.test(`${path}\n${source}`);
  walk(root, (map) => {
    if (map.type !== 'map') return;
    reportIfOn(map, ATLANTIS_VARIABLE);
    // A chart that wraps Atlantis may take the server's settings as values, and an environment may override just this one.
    for (const [key, value] of entriesOf(map))
      if (hasOwnKey(value) || (/config$/i.test(key) && /atlantis.*\/values[^/]*$/i.test(path)))
        reportIfOn(value, 'automerge');
    if (textOf(valueAt(map, 'name')) === ATLANTIS_VARIABLE && isOn(textOf(valueAt(map, 'value'))))
      report(siteOfEntry(map, 'name'));
    for (const item of ['environment', 'env', 'literals'].flatMap((key) => scalarsOf(valueAt(map, key))))
      if (atlantisAssignments(item.text).length > 0) report(item);
    if (!namesAtlantis) return;
    const image = textOf(valueAt(map, 'image')) ?? 'atlantis';
    for (const word of ['args', 'command', 'extraArgs'].flatMap((key) => scalarsOf(valueAt(map, key))))
      if (
        image.includes('atlantis') &&
        ATLANTIS_FLAG.test(word.text.replace(/^server (.* )?(?=--automerge)(\S+).*/, '$2'))
      )
        report(word);
    // The Helm chart takes the server's two files as text.
    for (const file of ['config', 'repoConfig'].map((key) => valueAt(map, key)))
      if (
        file?.type === 'scalar' &&
        /atlantis/i.test(path + source.slice(0, file.start)) &&
        /^[ -]*automerge:/m.test(file.text)
      )
        contents.files.push(embeddedFile(source, 'atlantis.yaml', 'yaml', file));
  });
}

/** Where a shell script or a Dockerfile turns the variable on. */
export function atlantisAssignments(text: string): Site[] {
  if (!text.includes(ATLANTIS_VARIABLE)) return [];
  return [...text.matchAll(ASSIGNMENT)]
    .filter(({ index }) => !/#|\b(echo|printf)\b/.test(text.slice(text.lastIndexOf('\n', index) + 1, index)))
    .map(({ index, 0: written }) => ({ start: index, end: index + written.length }));
}
