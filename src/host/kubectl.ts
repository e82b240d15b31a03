import { CannotRun } from '../report/cannot-run.js';
import { groupBy } from '../text/multimap.js';
import { runProgram } from './process.js';

export const CLUSTER_CODES = {
  'cluster-unreachable':
    "kubectl got no answer from the cluster, or its credentials were refused. The message has kubectl's own words. Check `KUBECONFIG` and the context.",
  'cluster-forbidden':
    'The credentials may not read an object, so nothing is known about it. Grant `get` on the kind that the message names.',
} as const;

export type ClusterCode = keyof typeof CLUSTER_CODES;

export interface ObjectRef {
  readonly apiVersion: string;
  readonly kind: string;
  /** Undefined means the context's namespace. It is ignored for a kind that has none. */
  readonly namespace: string | undefined;
  readonly name: string;
}

/** An object as the server holds it, with its status, its managed fields and, for a Secret, its values. */
export interface LiveObject {
  readonly apiVersion: string;
  readonly kind: string;
  readonly metadata: { readonly name: string; readonly namespace?: string; readonly [key: string]: unknown };
  readonly [key: string]: unknown;
}

/** `not-found` includes a kind or version that the cluster does not serve. */
export type Lookup =
  | { readonly result: 'found'; readonly object: LiveObject }
  | { readonly result: 'not-found' }
  | { readonly result: 'forbidden'; readonly message: string };

interface Answer {
  readonly objects: readonly LiveObject[];
  /** The server's refusals, one for each object. */
  readonly refusals: readonly string[];
}

const FORBIDDEN = /^Error from server \(Forbidden\): /;
const NOT_SERVED =
  /no matches for kind|^ensure CRDs are installed|doesn't have a resource type|^Error from server \(NotFound\)/;
/** Deprecation warnings, and the client's log lines, such as `E0102 15:04:05.000000`. */
const LOG_LINE = /^(Warning: |[IWE]\d{4} )/;

/** Reads one cluster through the user's kubectl and its settings. It only ever runs `kubectl get`. */
export class Kubectl {
  /** `context` is one of the kubeconfig's. Default: its current one. `parse` reads kubectl's JSON. */
  constructor(
    private readonly cwd: string,
    private readonly context?: string,
    private readonly parse: (json: string) => unknown = JSON.parse,
  ) {}

  /** One lookup for each of `refs`, in order. Throws `CannotRun` if the cluster gives no answer. */
  async read(refs: readonly ObjectRef[]): Promise<Lookup[]> {
    const lookups = new Map<ObjectRef, Lookup>();
    // Asked apart, since an answer does not say whether its namespace was named or came from the context.
    for (const [named, batch] of groupBy(refs, ({ namespace }) => namespace !== undefined)) {
      const { objects, refusals } = await this.getEach(batch);
      const found = new Map(objects.map((object) => [keyOf({ ...object, ...object.metadata }, named), object]));
      const absent = batch.filter((ref) => {
        const object = found.get(keyOf(ref, named)) ?? found.get(keyOf({ ...ref, namespace: undefined }, named));
        if (object) lookups.set(ref, { result: 'found', object });
        return !object;
      });
      if (refusals.length > 0) for (const [ref, lookup] of await this.refusedOf(absent)) lookups.set(ref, lookup);
    }
    return refs.map((ref) => lookups.get(ref) ?? { result: 'not-found' });
  }

  /** Every object of a type, such as `applications.argoproj.io`, in all namespaces. Undefined if that is forbidden. */
  async list(type: string): Promise<readonly LiveObject[] | undefined> {
    const { objects, refusals } = await this.get(['--all-namespaces', '--', type]);
    return refusals.length > 0 ? undefined : objects;
  }

  /** A refusal names a plural and no kind, so each kind is asked for again by itself. */
  private async refusedOf(absent: readonly ObjectRef[]): Promise<Map<ObjectRef, Lookup>> {
    const refused = new Map<ObjectRef, Lookup>();
    for (const [, alike] of groupBy(absent, (ref) => JSON.stringify([ref.apiVersion, ref.kind, ref.namespace]))) {
      const { refusals } = await this.getEach(alike);
      const unnamed = refusals.find((text) => !text.includes('" is forbidden'));
      for (const ref of alike) {
        const message = refusals.find((text) => text.includes(`${JSON.stringify(ref.name)} is forbidden`)) ?? unnamed;
        if (message !== undefined) refused.set(ref, { result: 'forbidden', message });
      }
    }
    return refused;
  }

  /** The names go through standard input, where none can act as an option. */
  private getEach(refs: readonly ObjectRef[]): Promise<Answer> {
    const stubs = refs.map(({ apiVersion, kind, namespace, name }) =>
      JSON.stringify({ apiVersion, kind, metadata: { name, namespace } }),
    );
    return this.get(['--ignore-not-found', '--filename=-'], stubs);
  }

  private async get(args: readonly string[], stubs: readonly string[] = []): Promise<Answer> {
    const context = this.context === undefined ? [] : [`--context=${this.context}`];
    // Not --request-timeout, which turns off kubectl's use of a pod's own service account.
    const timeoutMs = 60_000 + 250 * stubs.length;
    const { status, stdout, stderr, exceeded } = await runProgram(
      'kubectl',
      ['get', ...context, '--output=json', '--show-managed-fields', ...args],
      { cwd: this.cwd, input: stubs.join('\n'), timeoutMs },
    );
    if (exceeded) throw unreachable(`It gave no answer in ${Math.round(timeoutMs / 1000)} seconds.`);
    const said = status === 0 ? [] : stderr.split(/\r?\n/).filter((line) => line.trim() && !LOG_LINE.test(line));
    const failures = said.filter((line) => !FORBIDDEN.test(line) && !NOT_SERVED.test(line));
    if (status !== 0 && (said.length === 0 || failures.length > 0))
      throw unreachable(failures[0] ?? (stderr || 'It failed without a message.'));
    const refusals = said.filter((line) => FORBIDDEN.test(line)).map((line) => line.replace(FORBIDDEN, ''));
    return { objects: objectsIn(stdout.toString(), this.parse), refusals };
  }
}

function objectsIn(json: string, parse: (json: string) => unknown): LiveObject[] {
  if (!json.trim()) return [];
  try {
    const answer = parse(json) as LiveObject;
    return answer.kind === 'List' ? (answer.items as LiveObject[]) : [answer];
  } catch {
    // The parser's message would quote the answer, which may hold a Secret.
    throw unreachable('Its answer is not JSON.');
  }
}

function keyOf(ref: Omit<ObjectRef, 'namespace'> & { namespace?: string }, withNamespace: boolean): string {
  return JSON.stringify([ref.apiVersion, ref.kind, withNamespace ? ref.namespace : undefined, ref.name]);
}

function unreachable(cause: string): CannotRun<ClusterCode> {
  return new CannotRun<ClusterCode>('cluster-unreachable', `kubectl could not read the cluster. ${cause}`);
}
