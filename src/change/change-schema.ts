const optionalText = (description: string): object => ({ type: ['string', 'null'], description });

const scalar = (description: string): object => ({
  anyOf: [{ type: 'string' }, { type: 'number' }, { type: 'boolean' }, { type: 'null' }],
  description,
});

const properties = {
  kind: optionalText('The kind of the resource, such as Deployment. Null for a file without one, such as Helm values.'),
  name: optionalText('The metadata.name of the resource. Null for a file without one.'),
  namespace: optionalText('The namespace of the resource. Null matches any.'),
  file: optionalText('The one file to edit, from the working directory. Null searches all files.'),
  overlay: optionalText(
    'A Kustomize directory, from the working directory, whose rendered output is to change. Null edits the resource where it is written. Not together with file.',
  ),
  field_path: {
    anyOf: [{ type: 'string' }, { type: 'array', items: { type: 'string' } }],
    description:
      'The path to one scalar, such as spec.template.spec.containers[name=api].image, or its segments as an array. A list element is picked by its name or its keys, never by its index.',
  },
  old_value: scalar(
    'The value that the field holds now. The change is refused if it holds another. Null is YAML null.',
  ),
  new_value: scalar('The value to write. Send a version or a tag as a string.'),
  reason: { type: 'string', description: 'Why the change is needed, for the people who review it.' },
};

export const CHANGE_KEYS = Object.keys(properties);

/**
 * In the subset that strict structured-output modes take: an object at the root, every key required, no other keys.
 * The command itself also takes a change that leaves keys out.
 */
export const FIELD_CHANGE_SCHEMA = {
  title: 'FieldChange',
  description: 'A change to one scalar field of a YAML file.',
  type: 'object',
  properties,
  required: CHANGE_KEYS,
  additionalProperties: false,
};
