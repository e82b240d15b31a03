import { expect, test } from 'vitest';
import { assignsCredential } from '../../src/secrets/credential-text.js';
import { namesCredential } from '../../src/secrets/credentials.js';
import { mayLeak } from '../../src/secrets/leaks.js';
import { secretsOfInput } from '../../src/secrets/render-input.js';
import { memoryTree } from '../support/memory-tree.js';

test.each([
  'ENCRYPTION_KEY',
  'signingKey',
  'PGPASSWORD',
  'DB_PASS',
  'dbPass',
  'MYSQL_PWD',
  'api-key',
  'JWT_SECRET',
  'EXISTING_SECRET_PASSWORD',
  'dbPwd',
])('%s is a credential to the audit and to a promotion alike', (name) => {
  expect([namesCredential(name), assignsCredential(`${name}=x`)]).toEqual([true, true]);
  expect(mayLeak(`name: ${name.replace(/([a-z])-?([A-Z]|key)/, '$1_$2').toUpperCase()}`)).toBe(true);
});

test.each([
  'secretName',
  'existingSecret',
  'existingSecretKey',
  'imagePullSecret',
  'bypass',
  'TOKEN_TTL',
  'key',
  'PROXY_PASS',
  'fastcgi_pass',
  'proxyPass',
  'PWD',
  'existingSecretPasswordKey',
])('%s is no credential', (name) =>
  expect([namesCredential(name), assignsCredential(`${name}=x`)]).toEqual([false, false]),
);

test("a name that may be a Secret's is withheld, but not reported", () => {
  expect([namesCredential('TLS_SECRET'), assignsCredential('TLS_SECRET=x')]).toEqual([false, true]);
});

test('a URL has a password even without a user', () => {
  expect(['redis://:hush@db', 'redis://:${A}@db'].map(assignsCredential)).toEqual([true, false]);
});

test('every URL of a line is looked at', () => {
  expect(assignsCredential('brokers: amqp://app:${PW}@one,amqp://app:hush@two')).toBe(true);
});

test("a renderer's message is cleared of a patch file whose target may be a Secret", async () => {
  const files = {
    'kustomization.yaml': 'patches: [{target: {name: db}, path: p.yaml}]\n',
    'p.yaml': '- op: add\n  path: /data/a\n  value: aHVudGVy\n',
  };
  expect(await secretsOfInput(memoryTree(files), Object.keys(files), [])).toContain('aHVudGVy');
});
