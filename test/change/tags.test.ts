import { expect, test } from 'vitest';
import { edit } from './support.js';

test.each([
  ['!!binary aGk=', 'aG8=', '!!binary aG8='],
  ['!!binary aGk=', 'hi there', 'hi there'],
  ['!!timestamp 2020-01-01', '2021-02-03', '!!timestamp 2021-02-03'],
  ['!!timestamp 2020-01-01', 'soon', 'soon'],
  ['!<tag:yaml.org,2002:int> 1', 2, '!<tag:yaml.org,2002:int> 2'],
  ['!<tag:yaml.org,2002:int> 1', 'b', 'b'],
  ['!!map', 'b', 'b'],
  ['! a', 'on', '! "on"'],
])('%s set to %j is %s', async (old, value, written) => {
  const { files } = await edit({ 'a.yaml': `x: ${old}\n` }, { file: 'a.yaml', field_path: 'x', new_value: value });
  expect(files).toEqual({ 'a.yaml': `x: ${written}\n` });
});
