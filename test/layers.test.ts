import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { forbiddenImport } from '../scripts/layers.mjs';

const verdict = (from, to) => forbiddenImport(resolve('src', from), resolve('src', to));

test.each([
  ['jobs/init/command.ts', 'graph/graph.js'],
  ['jobs/init/command.ts', 'jobs/init/survey.js'],
  ['jobs/check/command.ts', 'jobs/init/command.js'],
  ['jobs/index.ts', 'jobs/init/command.js'],
  ['tools/index.ts', 'tools/flux/tool.js'],
  ['tools/flux/link.ts', 'tools/kustomize/link.js'],
])('%s may import %s', (from, to) => expect(verdict(from, to)).toBeUndefined());

test.each([
  ['yaml/node.ts', 'secrets/nodes.js', 'lies below'],
  ['host/git.ts', 'jobs/init/command.js', 'lies below'],
  ['jobs/init/command.ts', 'jobs/render-diff/groups.js', 'Only check'],
  ['jobs/check/command.ts', 'jobs/index.js', 'Only check'],
  ['tools/helm/link.ts', 'tools/kustomize/link.js', 'may not import'],
  ['tools/flux/link.ts', 'tools/argocd/tool.js', 'may not import'],
  ['utils/all.ts', 'text/order.js', 'no place'],
])('%s may not import %s', (from, to, reason) => expect(verdict(from, to)).toContain(reason));
