import type { Graph } from '../../graph/graph.js';
import { secretFileTest } from '../../secrets/file-uses.js';
import { lineBreakOf } from '../../text/lines.js';
import type { FileTree } from '../../tree/file-tree.js';
import { formatFieldPath } from '../../yaml/field-path.js';
import { blockLines } from '../../yaml/insert.js';
import { literalOf } from '../../yaml/literal.js';
import { stringNode } from '../../yaml/node.js';
import { parseDocuments } from '../../yaml/parse.js';
import { holds, valueOnceWritten } from '../../yaml/set-scalar.js';
import type { SetChange } from '../change.js';
import { checkStaysEncrypted } from '../encrypted.js';
import { checkExpected } from '../expectation.js';
import { nest } from '../insert-field.js';
import { checkString } from '../judge.js';
import { applyOperations } from '../operation.js';
import type { FieldEdit } from '../proposal.js';
import { Refusal } from '../refusal.js';
import { SourceFile, subjectsIn } from '../source.js';
import { typeChange } from '../types.js';
import type { OverlayOptions } from './editor.js';
import { checkValues, inheritedValues } from './helm-values.js';

/** Adds a value that a values file inherits. Undefined if every release has the new one already. Throws `Refusal`. */
export async function overrideValue(
  change: SetChange & { readonly file: string },
  { tree, graph, policy, warn }: Pick<OverlayOptions, 'policy' | 'warn'> & { tree: FileTree; graph: Graph },
): Promise<{ field: FieldEdit; text: string } | undefined> {
  const { file, expected } = change;
  const inherited = await inheritedValues(file, change.path, tree, graph);
  const [first] = inherited;
  if (!first) throw new Refusal('field-not-found', `${file} inherits no ${formatFieldPath(change.path)}.`, { file });
  const path = formatFieldPath(change.path);
  const place = { file, path };
  const value = valueOnceWritten(first.scalar, change.value);
  const isSecretFile = secretFileTest(tree);
  let secret = await isSecretFile(file);
  for (const { subject, scalar } of inherited) {
    const { source, document } = subject;
    secret ||= (await isSecretFile(source.file)) || source.isSecret(document, scalar, value.text, expected?.text ?? '');
  }
  policy.check({ file, path: change.path, value }, place);
  for (const { scalar } of inherited) {
    const way = { node: scalar, path: change.path, fullPath: change.path };
    checkString(policy, file, way, value, ({ fullPath }) => ({ path: fullPath }));
    checkStaysEncrypted(literalOf(scalar), value, place);
    checkExpected(literalOf(scalar), expected, secret, place);
  }
  if (inherited.every(({ scalar }) => holds(scalar, value))) return undefined;
  warn(await checkValues(file, [{ path: change.path, before: undefined, after: stringNode(value.text) }], graph));

  const old = String(await tree.read(file));
  const [subject] = subjectsIn(new SourceFile(file, old)).filter(({ node }) => node.start < node.end);
  const lines = blockLines(nest(change.path, value), { syntax: 'block', listIndent: 2 });
  const text = subject
    ? applyOperations(subject, [{ action: 'add', at: change.path, value }])
    : old + [...(/(^\ufeff?|\n)$/.test(old) ? [] : ['']), ...lines, ''].join(lineBreakOf(old));
  if (parseDocuments(text).some(({ problem }) => problem))
    throw new Refusal('invalid-yaml', `${file} is written so that nothing can be added to it.`, place);
  const warning = typeChange(first.subject.node, { scalar: first.scalar, pointer: [] }, value, () => place);
  return {
    text,
    field: { ...place, resource: undefined, before: literalOf(first.scalar), after: value, secret, warning },
  };
}
