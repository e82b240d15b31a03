import { expect, test } from 'vitest';
import { directory } from '../support/repository.js';
import { trunkguard } from '../support/run.js';

const LIST = `kind: List
items:
  - kind: Deployment
    spec: {replicas: 1}
  - kind: List
    items:
      - kind: Role
        metadata: {name: reader}
`;
const REPLICAS = 'items[kind=Deployment].spec.replicas';
const ROLE = 'items[kind=List].items[kind=Role].metadata.name';

test.each([
  ['deny: [{kinds: [Role]}]', ROLE, ['not-allowed']],
  ['deny: [{kinds: [Role]}]', REPLICAS, []],
  ['deny: [{fields: [spec.replicas]}]', REPLICAS, ['not-allowed']],
  ['deny: [{fields: [items]}]', REPLICAS, ['not-allowed']],
  ['allow: [{kinds: [Deployment], fields: [spec.replicas]}]', REPLICAS, []],
  ['allow: [{kinds: [Deployment]}]', ROLE, ['not-allowed']],
])('%s judges %s as a field of the item', async (rule, path, errors) => {
  const dir = directory({ '.github/trunkguard.yml': `edit:\n  ${rule}\n`, 'all.yaml': LIST });
  const change = { file: 'all.yaml', field_path: path, new_value: 2 };
  expect((await trunkguard(dir, 'apply-field-change', { change })).errors).toEqual(errors);
});
