import { createHash } from 'node:crypto';
import { CannotRun } from '../report/cannot-run.js';
import type { FileTree } from '../tree/file-tree.js';
import { keyOf } from './remembering-sandbox.js';
import type { Rendering } from './rendering.js';
import type { ProgramRun, Sandbox } from './sandbox.js';

/** Renders that outlast a run. */
export interface RenderStore {
  get(key: string): string | undefined;
  keep(key: string, manifests: string): void;
}

/** Gives a sandbox that asks a store before it runs kustomize or helm. One serves all the sandboxes of a command. */
export class RenderCaching {
  private readonly versions = new Map<string, Promise<string | undefined>>();
  private readonly digests = new WeakMap<FileTree, Map<string, Promise<string>>>();

  constructor(
    private readonly store: RenderStore,
    private readonly mayKeep: (run: ProgramRun, manifests: string) => Promise<boolean>,
  ) {}

  around(sandbox: Sandbox): Sandbox {
    const asked = new Set<string>();
    const run = async (programRun: ProgramRun): Promise<Rendering> => {
      const key = await this.keyOf(programRun, sandbox);
      // A chart is rendered again to see whether it varies, which only the program can tell.
      if (key === undefined || asked.has(key)) return sandbox.run(programRun);
      if (runsHelm(programRun)) asked.add(key);
      const manifests = this.store.get(key);
      if (manifests !== undefined) return { manifests };
      const rendering = await sandbox.run(programRun);
      if (!('failure' in rendering) && (await this.mayKeep(programRun, rendering.manifests)))
        this.store.keep(key, rendering.manifests);
      return rendering;
    };
    return Object.assign(Object.create(sandbox) as Sandbox, { run });
  }

  private async keyOf(run: ProgramRun, sandbox: Sandbox): Promise<string | undefined> {
    if (run.program !== 'kustomize' && run.program !== 'helm') return undefined;
    const programs = new Set([run.program, ...(runsHelm(run) ? ['helm'] : [])]);
    const versions = await Promise.all([...programs].map((program) => this.versionOf(program, run.tree, sandbox)));
    if (versions.includes(undefined)) return undefined;
    return JSON.stringify([versions, await keyOf(run, (path) => this.digestOf(run.tree, path))]);
  }

  /** Undefined for a program that is missing, or was built without a version. */
  private versionOf(program: string, tree: FileTree, sandbox: Sandbox): Promise<string | undefined> {
    const version =
      this.versions.get(program) ??
      sandbox.run({ program, args: ['version'], tree, inputs: [] }).then(
        (said) => ('manifests' in said && /\d\.\d/.test(said.manifests) ? said.manifests : undefined),
        (error: unknown) => {
          if (error instanceof CannotRun) return undefined;
          throw error;
        },
      );
    this.versions.set(program, version);
    return version;
  }

  /** Not git's id: an edited file has none, and a checkout's filters give one id other bytes. */
  private digestOf(tree: FileTree, path: string): Promise<string> {
    const known = this.digests.get(tree) ?? new Map<string, Promise<string>>();
    const digest =
      known.get(path) ??
      tree.read(path).then(
        (bytes) =>
          `${tree.kind(path)} ${createHash('sha256')
            .update(bytes ?? '')
            .digest('hex')}`,
      );
    this.digests.set(tree, known.set(path, digest));
    return digest;
  }
}

export function runsHelm({ program, args }: ProgramRun): boolean {
  return program === 'helm' || args.includes('--enable-helm');
}
