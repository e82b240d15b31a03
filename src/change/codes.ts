export const POLICY_CODES = {
  'not-allowed':
    'The operation is not turned on, the `edit` section of the configuration does not allow the change, or the file is the configuration, CODEOWNERS or a workflow and no rule names it. The message lists what is allowed. Plain text over a value that SOPS encrypted is never allowed, nor is a change that would break the MAC of a SOPS file.',
} as const;

export const EDIT_CODES = {
  'invalid-change':
    'The FieldChange is malformed: it is not JSON, has an unknown key, uses a list index, leads outside the working directory, shares its field with another change, or would leave fields that exclude each other.',
  'resource-not-found': 'No searched file holds the resource. The message lists the nearest ones.',
  'ambiguous-resource':
    'Several resources match. The message lists them: add `namespace`, `file` or `overlay` to pick one.',
  'field-not-found':
    'The resource has no such field, and only `add` creates one. The message lists the keys or elements where the path ends.',
  'field-exists':
    'The key that `add` would make is there already, or the list or the file has an element or a resource of the same identity. Use `set`, or remove it in the same batch.',
  'ambiguous-field':
    'A key on the path is written twice, or several list elements match. Pick an element by more of its keys, or remove the duplicate.',
  'not-a-scalar': 'The path ends on a map or a list. The message lists the fields below it.',
  alias:
    'The field is an alias, is reached through one or through a merge key, or lies in an anchor that something aliases, so an edit would change other fields too. A person has to make this change.',
  'invalid-yaml':
    'A document that may hold the resource does not parse, is not UTF-8 or is past a limit. Repair it, or name another in `file`.',
  templated:
    "The resource is in a template, which is not YAML until it is rendered. Change the chart's values instead.",
  'wrong-type':
    'Kubernetes would reject the type of a new value, such as a string in `replicas` or a number in a label. The message says what the field takes.',
  'stale-value': 'The field does not hold `old_value`. The message has the value that it holds now.',
  inherited:
    "The overlay's value comes from a layer that other targets share, and the message names them. Set `create-patch` to override it in this overlay alone, or name that layer in `file` to change it for all.",
  'no-effect':
    'A build does not show exactly the requested change: the overlay does not build, a later layer or each of its Flux and Argo CD deployments overrides the field, or other fields would change with it.',
  'image-automation':
    'An override would hide a line that has an `$imagepolicy` marker, so that image automation would no longer reach this environment. The message names the line. Change it or the policy, or add the override by hand.',
  ...POLICY_CODES,
} as const;

export const TYPE_CODES = {
  'type-changed':
    'A scalar gets another type, in a place whose type is not known, such as Helm values or a custom resource. The change is made.',
} as const;

export const DEPLOYED_CODES = {
  overridden:
    'Some Flux or Argo CD deployments take the new value, and others keep their own. The message names those, and the line that decides for each.',
  'not-verified':
    'An overlay or one of its deployments cannot be built here, so no build has shown the effect. A promotion then takes the files of such an overlay as they are written. Read the diff with care.',
} as const;

export type DeployedCode = keyof typeof DEPLOYED_CODES;
export type EditCode = keyof typeof EDIT_CODES;
