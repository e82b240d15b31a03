import { CannotRun, messageOf } from '../report/cannot-run.js';
import { readUserFile, realPath, relativeWithin } from './files.js';

interface Named {
  readonly full_name?: string;
}

/** The parts of a webhook payload that are used. Any may be missing. */
interface Payload {
  readonly ref?: string;
  readonly before?: string;
  readonly after?: string;
  readonly deleted?: boolean;
  readonly repository?: { readonly default_branch?: string };
  readonly number?: number;
  readonly pull_request?: {
    readonly number?: number;
    readonly head?: { readonly ref?: string; readonly sha?: string; readonly repo?: Named | null };
    readonly base?: { readonly ref?: string; readonly sha?: string };
  };
  readonly workflow_run?: {
    readonly head_repository?: Named | null;
    readonly head_branch?: string;
    readonly head_sha?: string;
  };
  readonly merge_group?: {
    readonly head_sha?: string;
    readonly head_ref?: string;
    readonly base_sha?: string;
    readonly base_ref?: string;
  };
}

export interface WorkflowEvent {
  readonly name: string;
  readonly sha: string | undefined;
  readonly ref: string | undefined;
  readonly payload: Payload;
}

/**
 * The event that started the workflow, if there is one. The command line uses it too, but only inside the workspace:
 * elsewhere the event's commits belong to another repository.
 */
export function readEvent(directory: string, isAction: boolean): WorkflowEvent | undefined {
  const {
    GITHUB_EVENT_NAME: name,
    GITHUB_EVENT_PATH: file,
    GITHUB_WORKSPACE: workspace,
    GITHUB_SHA,
    GITHUB_REF,
  } = process.env;
  if (!name || (!isAction && workspace && relativeWithin(realPath(workspace), directory) === undefined))
    return undefined;
  const json = file ? readUserFile(file, 'GITHUB_EVENT_PATH').toString() : '{}';
  try {
    const payload = (JSON.parse(json) ?? {}) as Payload;
    return { name, sha: GITHUB_SHA || undefined, ref: GITHUB_REF || payload.ref, payload };
  } catch (error) {
    throw new CannotRun('invalid-input', `The event in ${file} is not JSON: ${messageOf(error)}`);
  }
}

/** The repositories that the event's change may come from. */
export function forksOf(event: WorkflowEvent | undefined): (string | undefined)[] {
  const { pull_request: pull, workflow_run: run } = event?.payload ?? {};
  return [pull?.head?.repo?.full_name, run?.head_repository?.full_name];
}

/** The pull request that the event is about, also in a merge queue. */
export function pullRequestNumber(event: WorkflowEvent | undefined): number | undefined {
  const { pull_request: pull, merge_group: group, number } = event?.payload ?? {};
  if (pull) return pull.number ?? number;
  return queuedNumber(group?.head_ref ?? '');
}

/** The pull request for which a merge queue made a branch. */
export function queuedNumber(branch: string): number | undefined {
  const queued = /\/pr-(\d+)-[\da-f]+$/.exec(branch)?.[1];
  return queued === undefined ? undefined : Number(queued);
}
