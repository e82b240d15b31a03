import { type CallToolResult, McpServer, type StandardSchemaWithJSON } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { asRefusal } from '../change/refusal.js';
import { openWorkspace } from '../jobs/apply-field-change/command.js';
import { CannotRun } from '../report/cannot-run.js';
import type { Report } from '../report/report.js';
import type { Command, Outcome } from '../runtime/command.js';
import type { Context, Surroundings } from '../runtime/context.js';
import { loadEditPolicy } from '../runtime/delivery/policy.js';
import { execute, parseInputs, type RawInputs } from '../runtime/execute.js';
import { quote } from '../text/phrases.js';
import { MCP } from './command.js';
import { FLAGS, type Settings } from './settings.js';
import type { Arguments, Tool } from './tool.js';

const EFFECTS: Readonly<Record<Settings['mode'], string>> = {
  write: 'propose_change edits the files of the checkout.',
  preview: 'propose_change only shows the diff, and changes nothing.',
  'pull-request': 'propose_change opens or updates a pull request, and each change needs a reason.',
};

/** Starts to serve, until standard input ends. Gives a report instead if no call could work with these flags. */
export async function serve(
  flags: RawInputs,
  surroundings: Surroundings,
  version: string,
): Promise<Report | undefined> {
  // Each call opens the checkout anew, so it sees the files and the policy as they are then.
  const run = (name: string, work: Command<typeof FLAGS>['run']): Promise<Report> =>
    execute({ ...MCP, name, run: work }, flags, surroundings);
  const start = await run(MCP.name, async ({ paths }, context) => {
    await Promise.all([openWorkspace(paths, context), loadEditPolicy(context)]);
    return { headline: 'Ready.', findings: [], outputs: {} };
  });
  if (start.status !== 'passed') return start;

  // One call at a time: each starts from what the one before it wrote.
  let last: Promise<unknown> = Promise.resolve();
  const call = (tool: Tool, given: Arguments, cancelled: AbortSignal): Promise<CallToolResult> => {
    const result = last.then(async () => {
      cancelled.throwIfAborted();
      return resultOf(await run(tool.name, (settings, context) => answer(tool, given, settings, context)));
    });
    last = result.catch(() => undefined);
    return result;
  };

  const effect = EFFECTS[parseInputs(FLAGS, flags).mode];
  const instructions = `Find a resource, read its field, preview the change and propose it. ${effect} A refusal has a code and lists the candidates: correct the call from it. People review and merge.`;
  serveStdio(
    () => {
      const server = new McpServer({ name: 'trunkguard', version }, { instructions });
      for (const tool of MCP.tools) {
        const description = tool.readOnly ? tool.description : `${tool.description} Here, ${effect}`;
        server.registerTool(
          tool.name,
          { description, inputSchema: schemaOf(tool), annotations: { readOnlyHint: tool.readOnly } },
          (given, { mcpReq }) => call(tool, given, mcpReq.signal),
        );
      }
      return server;
    },
    // A parser's message may quote the line, which may hold a secret.
    { onerror: ({ name }) => surroundings.progress(`A message could not be handled (${name}).`, 'milestone') },
  );
  return undefined;
}

/** The schema is published, but the tools check their own arguments: their refusals have a code and a remedy. */
function schemaOf({ arguments: properties, required }: Tool): StandardSchemaWithJSON<Arguments> {
  const schema = (): Record<string, unknown> => ({ type: 'object', properties, required, additionalProperties: false });
  return {
    '~standard': {
      version: 1,
      vendor: 'trunkguard',
      jsonSchema: { input: schema, output: schema },
      validate: (value) => ({ value: value as Arguments }),
    },
  };
}

async function answer(tool: Tool, given: Arguments, settings: Settings, context: Context): Promise<Outcome> {
  const unknown = Object.keys(given).find((key) => !Object.hasOwn(tool.arguments, key));
  if (unknown !== undefined) {
    const fixed = Object.hasOwn(FLAGS, unknown) ? ' The operator has fixed that.' : '';
    const message = `${tool.name} takes ${Object.keys(tool.arguments).join(', ')}, and not ${quote(unknown)}.${fixed}`;
    throw new CannotRun('invalid-input', message);
  }
  try {
    return await tool.run(given, settings, context);
  } catch (error) {
    const { finding } = asRefusal(error);
    return { headline: 'The call was refused, and nothing was written.', findings: [finding], outputs: {} };
  }
}

function resultOf({ status, headline, findings, outputs }: Report): CallToolResult {
  const result = { ok: status === 'passed', headline, findings, outputs };
  return { content: [{ type: 'text', text: JSON.stringify(result) }], structuredContent: result, isError: !result.ok };
}
