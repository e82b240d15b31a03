// The SDK's own client, connected to the built server.
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, onTestFinished } from 'vitest';
import { cleanEnv } from './repository.js';
import { CLI } from './run.js';

/** `call` gives a tool's result, plus `errors`, the codes of its errors. A line that is no protocol fails the test. */
export async function connect(cwd, flags = [], env = {}) {
  const client = new Client({ name: 'test', version: '1.0.0' });
  const faults = [];
  client.onerror = (error) => faults.push(String(error));
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [CLI, 'mcp', ...flags], cwd, env: cleanEnv(env) }),
  );
  onTestFinished(async () => {
    await client.close();
    expect(faults).toEqual([]);
  });
  async function call(name, given) {
    const { content, structuredContent: result, isError } = await client.callTool({ name, arguments: given });
    expect([content, isError]).toEqual([[{ type: 'text', text: JSON.stringify(result) }], !result?.ok]);
    return { ...result, errors: result.findings.filter(({ level }) => level === 'error').map(({ code }) => code) };
  }
  return { client, call };
}

/** Reads every field below `path`, and tries a stale change on each scalar. Gives all results. */
export async function crawl(call, address, path = '$') {
  const result = await call('read_field', { ...address, field_path: path });
  const results = [result];
  if (result.outputs.value !== undefined) {
    const change = { ...address, field_path: path, old_value: 'c3RhbGU=', new_value: 'bmV3' };
    results.push(await call('preview_change', { changes: [change] }));
  }
  for (const below of result.outputs.fields ?? []) results.push(...(await crawl(call, address, below)));
  return results;
}
