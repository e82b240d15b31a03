import { expect, test } from 'vitest';
import { gitUrl, httpUrl, shown } from '../../../src/host/fetch/address.js';
import { AllowList } from '../../../src/host/fetch/allow-list.js';

const check = (entry, address, protocol) => () => new AllowList([entry]).require(httpUrl(address), protocol);

test.each([
  ['a.example', 'https://a.example/x', 'http'],
  ['a.example', 'https://a.example:8443/x', 'http'],
  ['A.Example', 'HTTPS://a.EXAMPLE/x', 'http'],
  ['a.example:443', 'https://a.example/x', 'http'],
  ['a.example/org/', 'https://a.example/org/x', 'http'],
  ['https://a.example/org', 'https://a.example/org', 'http'],
  ['https://a.example/projects', 'https://a.example/projects/a%2Fb/index.yaml', 'http'],
  ['http://a.example', 'http://a.example/x', 'http'],
  ['http://a.example', 'https://a.example/x', 'http'],
  ['127.0.0.1:5000', 'http://127.0.0.1:5000/x', 'http'],
  ['oci://a.example/org', 'https://a.example/v2/org/web/tags/list', 'oci'],
  ['a.example/org', 'https://a.example/v2/org/web/tags/list', 'oci'],
  ['docker.io/org', 'https://registry-1.docker.io/v2/org/web/tags/list', 'oci'],
  ['a.example/org/repo', 'https://a.example/org/repo.git/info/refs', 'git'],
  ['git@a.example:org/repo.git', 'https://a.example/org/repo', 'git'],
])('%s allows %s', (entry, address, protocol) => {
  expect(check(entry, address, protocol)).not.toThrow();
});

test.each([
  ['a.example', 'https://b.a.example/x', 'http', 'b.a.example'],
  ['a.example', 'https://a.example.b.example/x', 'http', 'a.example.b.example'],
  ['a.example', 'https://a.example@b.example/x', 'http', 'b.example'],
  ['a.example', 'https://b.example\\@a.example/x', 'http', 'b.example'],
  ['a.example', 'http://a.example/x', 'http', 'http://a.example'],
  ['https://a.example', 'https://a.example:8443/x', 'http', 'a.example:8443'],
  ['127.0.0.1:5000', 'http://127.0.0.1:5001/x', 'http', '127.0.0.1:5001'],
  ['oci://a.example', 'https://a.example/x', 'http', 'a.example'],
  ['a.example/org', 'https://a.example/organ', 'http', 'a.example'],
  ['a.example/org', 'https://a.example/Org/x', 'http', 'a.example'],
  ['a.example/org', 'https://a.example/v2/org/x', 'http', 'a.example'],
  ['a.example/org', 'https://a.example/v2/organ/web/tags/list', 'oci', 'a.example'],
  ['a.example/org/repo', 'https://a.example/org/repo.github', 'git', 'a.example'],
  ...['..', '%2e%2E', '..%2f.', 'x%2F..%2F..', '%252e%252e', '..;'].map((up) => [
    'a.example/org',
    `https://a.example/org/${up}/other`,
    'http',
    'a.example',
  ]),
])('%s does not allow %s', (entry, address, protocol, missing) => {
  expect(check(entry, address, protocol)).toThrow(new RegExp(`lacks ${missing}$`));
});

test.each(['*.example', 'ftp://a.example', 'https://me:hunter2@a.example', '/org', 'a.example b.example'])(
  'the entry %s is refused',
  (entry) => {
    expect(() => new AllowList([entry])).toThrow(/^render.fetch-from takes hosts(?!.*hunter2)/);
  },
);

test.each([
  ['a.example', 'a.example', 'https:'],
  ['http://a.example', 'a.example', 'http:'],
  ['localhost:5000', 'localhost:5000', 'http:'],
  ['https://localhost:5000', 'localhost:5000', 'https:'],
])('with the entry %s, the registry %s speaks %s', (entry, host, protocol) => {
  expect(new AllowList([entry]).registryUrl(`${host}/v2/web/`).protocol).toBe(protocol);
});

test.each([
  'git@a.example:org/repo.git',
  'a.example:org/repo.git',
  'ssh://git@a.example/org/repo.git',
  'ssh://git@a.example:2222/org/repo.git',
  'ssh://git@a.example:org/repo.git',
  'a.example/org/repo.git',
  'https://me:hunter2@a.example/org/repo.git/',
])('%s is fetched over https', (address) => {
  expect(gitUrl(address).href).toBe('https://a.example/org/repo.git');
});

test.each(['https://me:hunter2@a.example/x', 'https://me:hun/ter2@a.example/x', 'https://a.example/x?token=hunter2'])(
  '%s is shown without its credential',
  (address) => {
    expect(shown(address)).toBe('https://a.example/x');
  },
);
