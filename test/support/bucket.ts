// A small bucket on loopback, for the faults and headers that a real store cannot be made to show.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export const CREDENTIALS = {
  AWS_ACCESS_KEY_ID: 'id',
  AWS_SECRET_ACCESS_KEY: 'hush-key',
  AWS_SESSION_TOKEN: 'hush-token',
};
export const LOCK = {
  'x-amz-object-lock-mode': 'COMPLIANCE',
  'x-amz-object-lock-retain-until-date': '2200-01-01T00:00:00Z',
};

export const refuse =
  (status, code, headers = {}) =>
  (response) =>
    response.writeHead(status, headers).end(`<Error><Code>${code}</Code><Token-0>hush-token</Token-0></Error>`);

/** `faults.PUT` and `faults.GET` answer the first uploads and downloads in the bucket's stead. */
export async function fakeBucket(faults = {}) {
  const [requests, objects] = [[], []];
  const server = createServer(async (request, response) => {
    const { method, headers } = request;
    const url = new URL(request.url, 'http://127.0.0.1');
    const [key, body] = [url.pathname.slice('/backups/'.length), await buffer(request)];
    requests.push({ method, key, headers, body });
    if (url.searchParams.has('versions')) return response.end(listing(objects, url.searchParams.get('prefix')));
    const object = objects[url.searchParams.get('versionId')];
    const fault = faults[method]?.shift();
    if (fault) return fault(response, object);
    if (method === 'GET') return response.writeHead(200, object.headers).end(object.body);
    const kept = Object.fromEntries(
      Object.entries(headers).filter(([name]) => /^x-amz-(object|server|check)/.test(name)),
    );
    const version = objects.push({ key, body, headers: kept }) - 1;
    response.writeHead(200, { ...kept, 'x-amz-version-id': version }).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return { inputs: { bucket: 'backups', endpoint: `http://127.0.0.1:${server.address().port}` }, requests, objects };
}

function listing(objects, prefix) {
  const entries = objects.map(({ key, body, stored = new Date().toISOString(), storageClass = 'STANDARD' }, id) => {
    const fields = { Key: key, VersionId: id, LastModified: stored, Size: body.length, StorageClass: storageClass };
    const xml = Object.entries(fields).map(([name, value]) => `<${name}>${value}</${name}>`);
    return key.startsWith(prefix) ? `<Version>${xml.join('')}</Version>` : '';
  });
  return `<ListVersionsResult><IsTruncated>false</IsTruncated>${entries.join('')}</ListVersionsResult>`;
}
