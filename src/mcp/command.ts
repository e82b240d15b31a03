import { previewChange, proposeChange } from './change-tools.js';
import { findResources } from './find-resources.js';
import { readField } from './read-field.js';
import { FLAGS } from './settings.js';

/** The server as the help, the docs and the list of the interface see it. It loads nothing of the SDK. */
export const MCP = {
  name: 'mcp',
  description: 'Serve field changes to an agent over the Model Context Protocol, on standard input and output.',
  kind: 'tool',
  inputs: FLAGS,
  outputs: {},
  codes: {},
  tools: [findResources, readField, previewChange, proposeChange],
} as const;
