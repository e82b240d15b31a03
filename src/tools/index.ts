import type { TargetType } from '../deployment/model.js';
import type { Controller, TargetKind, Tool } from '../deployment/tool.js';
import { argocd } from './argocd/tool.js';
import { flux } from './flux/tool.js';
import { helm } from './helm/tool.js';
import { helmfile } from './helmfile/tool.js';
import { kustomize, plainManifests } from './kustomize/tool.js';
import { terraform } from './terraform/tool.js';

/** In the order of linking: a tool comes after those whose directories it can include. */
export const TOOLS: readonly Tool[] = [helm, kustomize, plainManifests, helmfile, terraform, argocd, flux];

export const CONTROLLERS: readonly Controller[] = TOOLS.flatMap(({ controller }) => controller ?? []);

const KINDS = new Map<string, TargetKind>(TOOLS.flatMap(({ target }) => (target ? [[target.type, target]] : [])));

export function targetKindOf(type: TargetType | 'object'): TargetKind | undefined {
  return KINDS.get(type);
}
