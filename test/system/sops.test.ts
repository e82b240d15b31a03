import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { breaksMac } from '../../src/secrets/sops.js';
import '../support/programs.js';
import { branch, cleanEnv, commit, directory, git, read, repository, write } from '../support/repository.js';
import { trunkguard } from '../support/run.js';

const newKey = () => spawnSync('age-keygen', { encoding: 'utf8' }).stdout;
const recipientOf = (key) => /age1\w+/.exec(key)?.[0] ?? '';
const KEY = newKey();

function sops(name, text, ...args) {
  const dir = directory({ [name]: text });
  const env = cleanEnv({ SOPS_AGE_KEY: KEY, SOPS_DISABLE_VERSION_CHECK: '1', HOME: dir });
  const { status, error } = spawnSync('sops', args, { cwd: dir, env });
  if (error) throw error;
  return status === 0 ? read(dir, name) : undefined;
}
const ONLY = '--mac-only-encrypted';
const RULE = '--encrypted-regex=^pass';
const encrypt = (name, text, ...flags) => sops(name, text, '-e', '-i', `--age=${recipientOf(KEY)}`, ...flags, name);
const decrypts = (name, text) => sops(name, text, '-d', name) !== undefined;
const set = (name, text, key, value) => sops(name, text, 'set', name, `["${key}"]`, `"${value}"`);

const PLAIN = {
  'a.yaml': 'tier: gold\nzone: west\nsize: small\npass: made-up\n',
  'a.json': '{"tier": "gold", "zone": "west", "size": "small", "pass": "made-up"}\n',
  'a.env': 'tier=gold\nzone=west\nsize=small\npass=made-up\n',
};
const EDITS = [
  (text) => text.replace('gold', 'silver'),
  (text) => text.replace('tier', 'rank'),
  (text) => text.replace('tier', 'passage'),
  (text) => text.replace(/pass(?="?[:=])/, 'password'),
  (text) => text.replace(/^.*zone.*\n/m, ''),
  (text) => text.replace(/^(.*tier.*\n)(.*zone.*\n)/m, '$2$1'),
];

describe.each([[RULE], [RULE, ONLY], ['--encrypted-suffix=ss', ONLY], ['--unencrypted-regex=e$|r$', ONLY]])(
  'the verdict is that of sops, with %s %s',
  (...flags) => {
    test.each([...Object.entries(PLAIN), ['two.yaml', `pass: made-up\n---\n${PLAIN['a.yaml']}`]])(
      '%s',
      (name, text) => {
        const before = encrypt(name, text, ...flags);
        expect(decrypts(name, before)).toBe(true);
        const edited = EDITS.map((edit) => edit(before));
        expect(edited.map((after) => breaksMac(after, [before]))).toEqual(
          edited.map((after) => !decrypts(name, after)),
        );
      },
    );
  },
);

describe.each(Object.keys(PLAIN))('a merge of %s', (name) => {
  const merge = async (...flags) => {
    const base = encrypt(name, PLAIN[name], RULE, ...flags);
    const dir = repository({ [name]: base });
    branch(dir, 'topic', { [name]: base.replace('gold', 'silver') });
    commit(dir, { [name]: set(name, base, 'pass', 'other') });
    const report = await trunkguard(dir, 'yaml-three-way-merge', { 'base-ref': 'main', 'head-ref': 'topic' });
    git(dir, 'merge', '--quiet', '--message', 'Merge', 'topic');
    return { ...report, decrypts: decrypts(name, read(dir, name)) };
  };

  test('is a conflict where git merges the lines and breaks the MAC', async () => {
    const findings = [{ code: 'conflict', message: expect.stringContaining('sops edit') }];
    expect(await merge()).toMatchObject({ exit: 1, findings, decrypts: false });
  });

  test('is clean where the MAC covers only what one side changed', async () => {
    expect(await merge(ONLY)).toMatchObject({ exit: 0, decrypts: true });
  });
});

test('a new recipient goes with an edit, but not with a new data key', () => {
  const base = encrypt('a.yaml', PLAIN['a.yaml'], RULE);
  const rules = `creation_rules:\n  - age: ${recipientOf(KEY)},${recipientOf(newKey())}\n`;
  const config = join(directory({ 'sops.yaml': rules }), 'sops.yaml');
  const shared = sops('a.yaml', base, '--config', config, 'updatekeys', '--yes', 'a.yaml') ?? '';
  const KEYS = /^ +age:\n[^]*recipient: .*\n/m;
  const verdicts = [set('a.yaml', base, 'pass', 'other'), sops('a.yaml', base, 'rotate', '-i', 'a.yaml')].map(
    (ours) => {
      const merged = ours?.replace(KEYS, KEYS.exec(shared)?.[0] ?? '');
      return [breaksMac(merged, [base, ours, shared]), decrypts('a.yaml', merged)];
    },
  );
  expect(verdicts).toEqual([
    [false, true],
    [true, false],
  ]);
});

test('an edit is refused, directly and through an overlay, unless the MAC leaves the field out', async () => {
  const secret =
    'apiVersion: v1\nkind: Secret\nmetadata:\n  name: db\n  labels:\n    tier: gold\nstringData:\n  pass: x\n';
  for (const place of [{}, { overlay: 'prod' }]) {
    const change = { kind: 'Secret', name: 'db', field_path: 'metadata.labels.tier', new_value: 'silver', ...place };
    const text = encrypt('db.yaml', secret, RULE);
    const dir = directory({ 'prod/kustomization.yaml': 'resources: [db.yaml]\n', 'prod/db.yaml': text });
    expect((await trunkguard(dir, 'apply-field-change', { change })).errors).toEqual(['not-allowed']);
    expect(read(dir, 'prod/db.yaml')).toBe(text);
    write(dir, { 'prod/db.yaml': encrypt('db.yaml', secret, RULE, ONLY) });
    expect((await trunkguard(dir, 'apply-field-change', { change })).outputs.changed).toBe(true);
    expect(decrypts('db.yaml', read(dir, 'prod/db.yaml'))).toBe(true);
  }
});

test('a promotion into a SOPS file is refused', async () => {
  const staging = encrypt('a.yaml', 'image:\n  tag: v1\npass: made-up\n', RULE);
  const dir = repository({ 'values-dev.yaml': 'image:\n  tag: v2\n', 'values-staging.yaml': staging });
  const report = await trunkguard(dir, 'promote-change', { from: 'values-dev.yaml', to: 'values-staging.yaml' });
  expect([report.errors, read(dir, 'values-staging.yaml')]).toEqual([['not-allowed'], staging]);
});

test('a revert may bring back an earlier version whole, but no blend', async () => {
  const base = encrypt('a.yaml', PLAIN['a.yaml'], RULE) ?? '';
  const edited = set('a.yaml', base, 'pass', 'other') ?? '';
  for (const bad of [edited, base.replace('gold', 'silver')]) {
    const dir = repository({ 'a.yaml': base });
    expect((await trunkguard(dir, 'revert-change', { commit: commit(dir, { 'a.yaml': bad }) })).exit).toBe(0);
    expect(read(dir, 'a.yaml')).toBe(base);
  }
  const dir = repository({ 'a.yaml': base });
  const bad = commit(dir, { 'a.yaml': edited });
  commit(dir, { 'a.yaml': edited.replace('gold', 'silver') });
  expect((await trunkguard(dir, 'revert-change', { commit: bad })).errors).toEqual(['not-allowed']);
});
