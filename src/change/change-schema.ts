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

export const OPS = ['set', 'add', 'insert', 'remove'] as const;
export type Op = (typeof OPS)[number];

/**
 * In the subset that strict structured-output modes take: an object at the root, every key required, no other keys.
 * The command itself also takes a change that leaves keys out.
 */
export const SET_CHANGE_SCHEMA = {
  title: 'FieldChange',
  description: 'A change to one scalar field of a YAML file.',
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
};

/** Every operation. Strict modes have no way to say "any JSON value", so here a key that is not needed is left out. */
export const FIELD_CHANGE_SCHEMA = {
  title: 'FieldChange',
  description: 'A change to one field, list element or document of a YAML file.',
  type: 'object',
  properties: {
    ...properties,
    op: {
      enum: [...OPS, null],
      description:
        'set, the default, replaces a scalar that exists. add makes a key that is absent. insert puts an element into a list. remove takes out a key or an element.',
    },
    field_path: {
      ...properties.field_path,
      description:
        'The path to the field, such as spec.template.spec.containers[name=api].image, or its segments as an array. For insert, the path to the list. A list element is picked by its keys or as [=value], never by its index. With file, $ is a whole document.',
    },
    before: optionalText(
      'For insert: the element that the new one goes before, such as [name=api] or [=value]. Null is the end of the list.',
    ),
    old_value: { description: 'For set and remove: the value that the field holds now. Another one is refused.' },
    new_value: {
      description:
        'The value to write: a scalar for set, any JSON value for add and insert, none for remove. Send a version or a tag as a string.',
    },
  },
  required: ['field_path'],
  additionalProperties: false,
};

export const CHANGE_KEYS = Object.keys(FIELD_CHANGE_SCHEMA.properties);
