import { describe, expect, test } from 'vitest';
import { directory, read } from '../../support/repository.js';
import { trunkguard } from '../../support/run.js';

async function apply(files, change, inputs = {}) {
  const dir = directory(files);
  const report = await trunkguard(dir, 'apply-field-change', { change, ...inputs });
  const edited = Object.keys(files).filter((file) => read(dir, file) !== files[file]);
  return { dir, edited, codes: report.findings.map(({ code }) => code) };
}

describe('an inherited Helm value', () => {
  const file = 'envs/prod.yaml';
  const files = {
    'chart/Chart.yaml': 'apiVersion: v2\nname: web\nversion: 1.0.0\n',
    'chart/values.yaml': 'image: {tag: "1"}\nsize: 1\npinned: 1\n',
    'envs/common.yaml': 'size: 2\n',
    'app.yaml': `apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: web}
spec:
  source:
    repoURL: https://git.example/shop/gitops
    path: chart
    helm:
      valueFiles: [../envs/common.yaml, ../envs/prod.yaml]
      values: 'pinned: 5'
`,
  };
  test.each([
    ['zone: a # here\n', { field_path: 'image.tag', new_value: 2 }, [], 'image:\n  tag: "2"\n'],
    ['# Nothing yet\n', { field_path: 'size', new_value: 3, old_value: 2 }, [], 'size: 3\n'],
    ['zone: a\n', { field_path: 'size', new_value: 3, old_value: 1 }, ['stale-value'], ''],
    ['zone: a\n', { field_path: 'sise', new_value: 3 }, ['field-not-found'], ''],
    ['zone: a\n', { field_path: 'pinned', new_value: 3 }, ['no-effect'], ''],
  ])('over %j, %j gives %j', async (text, change, codes, added) => {
    const result = await apply({ ...files, [file]: text }, { file, ...change }, { 'create-patch': true });
    expect([result.codes, read(result.dir, file)]).toEqual([codes, text + added]);
  });

  test('is not overridden without create-patch', async () => {
    const result = await apply({ ...files, [file]: 'zone: a\n' }, { file, field_path: 'size', new_value: 3 });
    expect(result).toMatchObject({ codes: ['field-not-found'], edited: [] });
  });
});
