import { entriesOf, textOf, valueAt, walk, type YamlNode } from '../../../yaml/node.js';
import { kindOfPath, kindOfScript } from '../file-kinds.js';
import type { Contents } from './document.js';
import { embeddedFile } from './yaml-scripts.js';

/** Takes each key of a ConfigMap for a file of that name, also where a list or a chart's values hold the ConfigMap. */
export function readConfigMaps(source: string, root: YamlNode, contents: Contents): void {
  if (!/ConfigMap|configMaps/.test(source)) return;
  walk(root, (map) => {
    if (map.type !== 'map') return;
    const configMaps =
      textOf(valueAt(map, 'kind')) === 'ConfigMap' ? [map] : entriesOf(valueAt(map, 'configMaps')).values();
    for (const configMap of configMaps) {
      for (const [key, value] of entriesOf(valueAt(configMap, 'data'))) {
        if (value.type !== 'scalar') continue;
        const kind = kindOfScript(key, value.text.trimStart()) ?? kindOfPath(key);
        // The ConfigMap's name stands for a directory, which tells whose `config.yaml` this is.
        const path = `${textOf(valueAt(configMap, 'metadata', 'name')) ?? ''}/${key}`;
        if (kind && kind !== 'script') contents.files.push(embeddedFile(source, path, kind, value));
      }
    }
  });
}
