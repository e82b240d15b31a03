import { readDocuments } from '../../yaml/documents.js';
import { textOf, walk } from '../../yaml/node.js';

/**
 * Why the Helm options in a kustomization or generator must not be used. Kustomize puts a release's name on Helm's
 * command line as it is, and `configHome` is also where Helm looks for plugins.
 */
export function unsafeChartOption(source: Buffer | string | undefined): string | undefined {
  if (source === undefined) return 'The options of its charts cannot be read.';
  let reason: string | undefined;
  for (const root of readDocuments(source).roots) {
    walk(root, (node) => {
      // A generator's configuration may be written in a string.
      if (node.type === 'scalar' && node.text.includes('builtin') && node.style !== 'plain')
        reason ??= unsafeChartOption(node.text);
      for (const { key, value } of node.type === 'map' ? node.pairs : []) {
        const [name, text] = [textOf(key)?.toLowerCase(), textOf(value) ?? ''];
        if (name === 'releasename' && text.startsWith('-')) reason ??= 'A releaseName must not start with "-".';
        if ((name === 'confighome' || name === 'helmhome') && text !== '')
          reason ??= `Remove ${textOf(key)}, from which Helm would load plugins.`;
      }
    });
  }
  return reason;
}
