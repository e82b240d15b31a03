import { quote } from '../../../text/phrases.js';
import { textOf, valueAt } from '../../../yaml/node.js';
import type { ClusterObject, SourceValue } from '../clusters/cluster-object.js';
import { clusterContents } from '../clusters/contents.js';
import type { LayoutDirectory } from '../clusters/layout.js';
import { distinct, type Rule } from './rule.js';

const DEFAULT_PREFIXES = ['<account>/<cluster>/', '<cluster>/'].flatMap((prefix) => [prefix, `clusters/${prefix}`]);
const keysUnder = (spec: string): string[] =>
  ['data.*.remoteRef.key', 'dataFrom.*.extract.key', 'dataFrom.*.find.path'].map((path) => `${spec}.${path}`);
const FIELDS = new Map([
  ['ExternalSecret', keysUnder('spec')],
  ['ClusterExternalSecret', keysUnder('spec.externalSecretSpec')],
  ['PushSecret', ['spec.data.*.match.remoteRef.remoteKey']],
]);

export const foreignSecretPath: Rule = {
  meaning:
    "An ExternalSecret that a cluster holds or deploys reads outside that cluster's prefix in the secret store. Move the secret, or list the prefix in `audit.secret-prefixes`.",

  async check(audited) {
    const violations = (await audited.view(clusterContents)).flatMap(({ home, objects }) => {
      const prefixes = prefixesOf(home, audited.settings['secret-prefixes'] ?? DEFAULT_PREFIXES);
      const [usual] = prefixes;
      if (usual === undefined) return [];
      return objects.flatMap((object) =>
        [...(FIELDS.get(object.id.kind) ?? []).flatMap((path) => object.values(path)), ...searchesOf(object)]
          .filter(({ text }) => !prefixes.some((prefix) => mayLieUnder(text, prefix)))
          .map(({ text, file, line }) => ({
            message: `The ${object.label} of ${home.directory} uses ${quote(text)}, outside ${quote(usual)}. Move the secret there, or add its prefix to audit.secret-prefixes.`,
            file,
            line,
            subject: `${home.directory} ${object.label} ${text}`,
          })),
      );
    });
    return distinct(violations);
  },
};

/** A `find` without a path searches the whole store, for the names that its expression fits or else for any. */
function searchesOf(object: ClusterObject): SourceValue[] {
  const spec = object.id.kind === 'ClusterExternalSecret' ? 'spec.externalSecretSpec' : 'spec';
  return (FIELDS.has(object.id.kind) ? object.elements(`${spec}.dataFrom`) : []).flatMap((element, index) => {
    if (!valueAt(element, 'find') || object.has(`${spec}.dataFrom.${index}.find.path`)) return [];
    if (valueAt(element, 'find', 'path')) return [];
    const names = textOf(valueAt(element, 'find', 'name', 'regexp')) ?? '.*';
    return { ...object.place, text: names.replace(/^\^|\\(?=[/.-])/g, '') };
  });
}

/** A template that names a part which the home lacks does not apply to it. */
function prefixesOf(home: LayoutDirectory, templates: readonly string[]): string[] {
  const fill = (part: string, name: string): string => home[name as 'account' | 'cluster' | 'environment'] ?? part;
  return templates.map((template) => template.replace(/<(\w+)>/g, fill)).filter((prefix) => !prefix.includes('<'));
}

/** Only the text before a variable can be judged. */
function mayLieUnder(key: string, written: string): boolean {
  const [fixed = '', ...rest] = key
    .replace(/^arn:(?:[^:]*:){4}(?:secret:|parameter)|^\//, '')
    .replace(/^\//, '')
    .split(/\$[{(A-Z]|\{\{/);
  // "eu" must not admit "eu-west/…", but a prefix such as "eu-" ends where it says.
  const prefix = written.replace(/^\//, '').replace(/(?<=[A-Za-z\d])$/, '/');
  if (fixed.split('/').includes('..')) return false;
  return `${fixed}/`.startsWith(prefix) || (rest.length > 0 && prefix.startsWith(fixed));
}
