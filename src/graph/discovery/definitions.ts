import type { ObjectQuery } from '../../deployment/cluster.js';
import { isDeployablePath } from '../../deployment/deployer.js';
import type { ControllerObject } from '../../deployment/model.js';
import type { ParsedFiles } from '../../deployment/parsed-files.js';
import { documentsOf } from '../../kubernetes/manifests.js';
import { readResources } from '../../kubernetes/resources.js';
import { valueOf } from '../../kubernetes/values.js';
import { append } from '../../text/multimap.js';
import { GENERATOR_KEYS, generatorsOf } from '../../tools/kustomize/kustomization.js';
import { generatorFiles } from '../../tools/kustomize/references.js';
import { resolvePath } from '../../tree/file-tree.js';
import { parentOf } from '../../tree/paths.js';
import { at, textAt } from '../../yaml/data-access.js';
import { readDocuments } from '../../yaml/documents.js';

/** Where an object is written. */
export interface Definition {
  readonly file: string;
  /** A generator's files. */
  readonly inputs: readonly string[];
  /** Undefined for a generator, whose object only a build gives. */
  readonly object: unknown;
}

const DEFINING = new RegExp(
  String.raw`kind["']?\s*:\s*["']?(ConfigMap|Secret)\b|${Object.values(GENERATOR_KEYS).join('|')}`,
);
const NAME_OR_LABEL = /name["']?\s*:\s*["']?([\w.-]+)|(?<![\w.-])([\w.-]+\/[\w.-]+)["']?\s*:/g;
const GENERATED_SUFFIX = /-[2456789bcdfghkmt]{10}$/;
const MOST_BYTES = 2 ** 26;

/** Finds the files that define an object. Only those that have its name or label are parsed. */
export class Definitions {
  /** The files of every definition that was asked for. */
  readonly asked = new Set<string>();
  private readonly known = new Map<string, Promise<Definition[]>>();
  private index: Promise<Map<string, string[]>> | undefined;

  constructor(
    private readonly parsed: ParsedFiles,
    private readonly written: readonly ControllerObject[],
  ) {}

  /** A build often sets the namespace, so that is not compared. */
  async of(query: ObjectQuery): Promise<Definition[]> {
    const key = JSON.stringify([query.kind, query.name, query.label]);
    const found = this.known.get(key) ?? this.find(query);
    this.known.set(key, found);
    for (const { file } of await found) this.asked.add(file);
    return found;
  }

  private async find({ kind, name, label }: ObjectQuery): Promise<Definition[]> {
    if (kind !== 'ConfigMap' && kind !== 'Secret') {
      return this.written
        .filter((object) => object.kind === kind && object.name === name)
        .map(({ file, namespace, spec }) => ({
          file,
          inputs: [],
          object: { kind, metadata: { name, namespace }, spec },
        }));
    }
    const names = name === undefined ? [] : [...new Set([name, name.replace(GENERATED_SUFFIX, '')])];
    const index = await (this.index ??= this.search());
    const files = new Set([...names, label ?? ''].flatMap((word) => index.get(word) ?? []));
    return [...(await this.parsed.load(files, readDefinitions))]
      .flatMap(([file, { objects, generators }]) => [
        ...objects
          .filter((object) => fits(object, { kind, name, label }))
          .map((object) => ({ file, inputs: [], object })),
        ...generators
          .filter((generator) => generator.kind === kind && names.includes(generator.name))
          .map(({ paths }) => ({
            file,
            inputs: paths.flatMap((path) => resolvePath(parentOf(file), path) ?? []),
            object: undefined,
          })),
      ])
      .sort((a, b) => (a.file < b.file ? -1 : 1));
  }

  private async search(): Promise<Map<string, string[]>> {
    const index = new Map<string, string[]>();
    for (const [file, words] of await this.parsed.load(
      this.parsed.tree.paths.filter(isDeployablePath),
      readWords,
      true,
    ))
      for (const word of words) append(index, word, file);
    return index;
  }
}

/** The objects among some manifests that fit a query. Documents that lack its words are not parsed. */
export function objectsIn(manifests: string, query: ObjectQuery): unknown[] {
  const word = query.name ?? query.label ?? '';
  if (!manifests.includes(word)) return [];
  return documentsOf(manifests)
    .filter((document) => document.includes(word) && document.includes(query.kind))
    .flatMap(dataOf)
    .filter((object) => fits(object, query));
}

export function fits(object: unknown, { kind, name, namespace, label }: ObjectQuery): boolean {
  const own = textAt(object, 'metadata', 'namespace');
  return (
    textAt(object, 'kind') === kind &&
    (name === undefined || textAt(object, 'metadata', 'name') === name) &&
    (!namespace || !own || own === namespace) &&
    (label === undefined || at(object, 'metadata', 'labels', label) !== undefined)
  );
}

function dataOf(document: string): unknown[] {
  const read = readResources(document);
  return 'failure' in read ? [] : read.resources.map(({ node }) => valueOf(node));
}

function readWords(bytes: Buffer): string[] | undefined {
  const text = bytes.toString('latin1', 0, MOST_BYTES);
  if (!DEFINING.test(text)) return undefined;
  return [...new Set([...text.matchAll(NAME_OR_LABEL)].map(([, name, label = '']) => name ?? label))];
}

function readDefinitions(bytes: Buffer): {
  objects: unknown[];
  generators: { kind: string; name: string; paths: string[] }[];
} {
  return {
    objects: documentsOf(bytes.toString('utf8', 0, MOST_BYTES))
      .filter((document) => DEFINING.test(document))
      .flatMap(dataOf)
      .filter((object) => ['ConfigMap', 'Secret'].includes(textAt(object, 'kind') ?? '')),
    generators: readDocuments(bytes)
      .roots.flatMap(generatorsOf)
      .map(({ kind, name, node }) => ({ kind, name, paths: generatorFiles(node) })),
  };
}
