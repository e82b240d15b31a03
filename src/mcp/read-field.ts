import { readAddress } from '../change/change.js';
import { FIELD_CHANGE_SCHEMA, type Op } from '../change/change-schema.js';
import { type Json, readJson } from '../change/json.js';
import { inResource } from '../change/list-items.js';
import type { EditPolicy } from '../change/policy.js';
import type { Reading } from '../change/read.js';
import { asRefusal } from '../change/refusal.js';
import { segmentsBelow } from '../kubernetes/lists/selectors.js';
import { loadEditPolicy } from '../runtime/delivery/policy.js';
import { MASK } from '../secrets/nodes.js';
import { formatFieldPath } from '../yaml/field-path.js';
import { literalOf } from '../yaml/literal.js';
import { checkOverlays } from './overlays.js';
import { openReader } from './reader.js';
import type { Tool } from './tool.js';

const { kind, name, namespace, file, overlay, field_path } = FIELD_CHANGE_SCHEMA.properties;

/** The operations that can address each type of node. */
const OPS_FOR: Readonly<Record<string, readonly Op[]>> = {
  scalar: ['set', 'remove'],
  map: ['add', 'remove'],
  list: ['insert', 'remove'],
};

export const readField: Tool = {
  name: 'read_field',
  description:
    'Read one field, addressed as in a change: its value as text, the layer that decides it, and what policy allows there. For a map or a list, it gives the paths below. The path $ is the whole resource. Secrets are masked.',
  arguments: {
    kind,
    name,
    namespace,
    file: { ...file, description: 'The one file to read, from the working directory. Null searches all files.' },
    overlay: {
      ...overlay,
      description: 'A Kustomize directory whose rendered output is read. Not together with file.',
    },
    field_path: { ...field_path, description: 'Such as spec.template.spec.containers[name=api].image.' },
  },
  required: ['field_path'],
  outputs: ['path', 'type', 'value', 'masked', 'fields', 'layer', 'policy'],
  readOnly: true,

  async run(given, settings, context) {
    const [reader, policy] = await Promise.all([openReader(settings, context), loadEditPolicy(context, settings.ops)]);
    const { workspace } = reader;
    const address = readAddress(readJson(JSON.stringify(given)) as Map<string, Json>, workspace.directory);
    await checkOverlays([address.overlay], workspace);
    const reading = await (await reader.finder([address]))(address);
    const decider = await reading.decider();
    const path = formatFieldPath(reading.position.path);
    const layer = decider && {
      file: workspace.relative(decider.file),
      line: decider.line,
      'shared-with': decider.sharedWith.map((target) => workspace.relative(target)),
    };
    return {
      headline: layer ? `${path} is decided in ${layer.file}.` : `No one line of a layer decides ${path}.`,
      findings: [],
      outputs: {
        path,
        ...contentOf(reading),
        layer: layer ?? null,
        policy: verdictsOf(policy, reading, decider?.file ?? reading.file),
      },
    };
  },
};

function contentOf({ position: { node, path }, isSecret }: Reading): object {
  if (node.type !== 'scalar')
    return { type: node.type, fields: segmentsBelow(node, isSecret).map((step) => formatFieldPath([...path, step])) };
  const { type, text } = literalOf(node);
  return isSecret(node) ? { type: 'string', value: MASK, masked: true } : { type, value: text, masked: false };
}

/** For each operation, `allowed` or what stands in its way. Asked without a value, a rule that has limits names them. */
function verdictsOf(policy: EditPolicy, { subject, position }: Reading, file: string): Record<string, string> {
  const verdictOf = (op: Op): string => {
    try {
      policy.checkOp(op);
      policy.check({ file, op, ...inResource(subject.node, position) }, { path: formatFieldPath(position.path) });
      return 'allowed';
    } catch (error) {
      return asRefusal(error).message;
    }
  };
  return Object.fromEntries((OPS_FOR[position.node.type] ?? []).map((op) => [op, verdictOf(op)]));
}
