import { createHash } from 'node:crypto';
import type { ControllerObject } from '../../deployment/model.js';
import { resourceId, resourcesIn } from '../../kubernetes/resource-id.js';
import { kubernetesValue } from '../../kubernetes/values.js';
import { LineIndex } from '../../text/lines.js';
import { toData } from '../../yaml/data.js';
import { type Failure, textOrFailure } from '../../yaml/documents.js';
import { valueAt, type YamlNode, type YamlScalar } from '../../yaml/node.js';
import { parseDocument } from '../../yaml/parse.js';
import { type ScalarValue, scalarValue } from '../../yaml/scalar-value.js';
import { splitDocuments } from '../../yaml/split.js';
import { templateOffset } from '../../yaml/template.js';
import { type Patch, PATCH_MARK, patchesIn } from './patches.js';

export interface ManifestFile {
  readonly objects: readonly Omit<ControllerObject, 'file'>[];
  readonly patches: readonly Patch[];
  readonly unparsable: readonly Unparsable[];
}

/** A document that seems to be a Flux or Argo CD object, and does not parse or cannot be read as text. */
export interface Unparsable extends Failure {
  /** What its lines tell of it. */
  readonly object: Omit<ControllerObject, 'file'>;
  readonly paths: readonly string[];
}

const MARK = new RegExp(String.raw`fluxcd\.|argoproj\.io/v|${PATCH_MARK.source}`);
/** A word that each form of patch has, or an escape that may hide one. */
const MAY_PATCH = /patch|jsonOp|\/spec\/|fieldPaths|\\/i;
const MOST_BYTES = 2 ** 26;
const PATH_LINE = /^[ \t-]*(?:path|chart)[ \t]*:?[ \t"'[]+([^\s"'#,\]]+)/gm;
const GROUP = /fluxcd\.(controlplane\.)?io$|^argoproj\.io$/;
const API_VERSION = /^[^#\n]{0,200}?apiVersion["']?\s*:\s*["']?([\w.]*fluxcd\.(controlplane\.)?io|argoproj\.io)\//m;
const ARGO_KIND = /kind["']?\s*:\s*["']?App(lication|Project)/;
/** Definitions are long, and quote the objects that they define. */
const DEFINITION = /^kind: CustomResourceDefinition\s*$/m;

/** The Flux and Argo CD objects of a file. Only the documents that can be one are parsed. */
export function readManifests(bytes: Buffer): ManifestFile | undefined {
  // Without its NULs, UTF-16 still shows that it holds an object, so that it is refused by name and not overlooked.
  const letters = bytes.toString('latin1', 0, MOST_BYTES).replaceAll('\0', '');
  if (!MARK.test(letters)) return undefined;
  const decoded = textOrFailure(bytes);
  const text = typeof decoded === 'string' ? decoded : letters;
  const unreadable = typeof decoded === 'string' ? undefined : decoded.reason;
  const lines = new LineIndex(text);
  const objects: Omit<ControllerObject, 'file'>[] = [];
  const [patches, unparsable]: [Patch[], Unparsable[]] = [[], []];
  for (const span of splitDocuments(text)) {
    const source = text.slice(span.start, span.end);
    const mayBeObject = source.includes('fluxcd.') || ARGO_KIND.test(source);
    const group = mayBeObject ? API_VERSION.exec(source)?.[1] : undefined;
    const isObject = mayBeObject && (group !== undefined || (!unreadable && /^\s*[{[]/.test(source)));
    if (!(isObject || PATCH_MARK.test(source)) || DEFINITION.test(source)) continue;

    let document = parseDocument(source, { start: 0, end: source.length });
    const templated = templateOffset(source, document) !== undefined || (!!document.problem && source.includes('{{'));
    const readable = templated ? withoutActions(source) : source;
    if (templated) document = parseDocument(readable, { start: 0, end: readable.length });
    const own = new LineIndex(readable);
    const lineAt = (offset: number): number => lines.lineAt(span.start) + own.lineAt(offset) - 1;
    const { root, problem } = document;
    const fingerprint = createHash('sha256')
      .update(source.replace(/^---.*\r?\n/, '').trim())
      .digest('base64');
    const reason = unreadable ?? (problem && `does not parse (${problem.message})`);
    if (reason && isObject) {
      const [line, kind] = [lineAt(problem?.offset ?? 0), /^kind: *(\w+)/m.exec(source)?.[1] ?? 'object'];
      const unknown = { name: undefined, namespace: undefined, spec: undefined, annotations: undefined };
      unparsable.push({
        reason,
        line,
        object: { ...unknown, group: group ?? '', kind, line, fingerprint, templated },
        paths: [...readable.matchAll(PATH_LINE)].map(([, path = '']) => path),
      });
    }
    for (const { node, ...patch } of MAY_PATCH.test(source) ? patchesIn(root) : [])
      patches.push({ ...patch, line: lineAt(node.start), fingerprint });
    for (const node of isObject && !unreadable ? resourcesIn(root) : []) {
      const object = objectOf(node);
      if (object) objects.push({ line: lineAt(node.start), fingerprint, templated, ...object });
    }
  }
  return objects.length + patches.length + unparsable.length > 0 ? { objects, patches, unparsable } : undefined;
}

function objectOf(node: YamlNode): Omit<ControllerObject, 'file' | 'line' | 'fingerprint' | 'templated'> | undefined {
  const id = resourceId(node);
  if (!id || !GROUP.test(id.group)) return undefined;
  const [annotations, labels, finalizers] = ['annotations', 'labels', 'finalizers'].map((key) =>
    toData(valueAt(node, 'metadata', key)),
  );
  const spec = toData(valueAt(node, 'spec'), (scalar) => appliedValue(scalar, id.group));
  return { spec, annotations, labels, finalizers, ...id };
}

/** `0644` is octal to every tool. `yes` is true to kubectl and Argo CD, and text to Flux, which applies through Kustomize. */
function appliedValue(scalar: YamlScalar, group: string): ScalarValue {
  const value = kubernetesValue(scalar);
  return typeof value === 'number' || (typeof value === 'boolean' && group === 'argoproj.io')
    ? value
    : scalarValue(scalar);
}

/** Makes a Go template YAML, line for line: an action that is a line of its own goes, and any other is a variable. */
export function withoutActions(source: string): string {
  return source
    .split('\n')
    .map((line) => line.replace(/\{\{(?:[^{}]|\{(?!\{)|\}(?!\}))*\}\}/g, '$$VARIABLE'))
    .map((line) => (line.replaceAll('$VARIABLE', '').trim() === '' ? '' : line))
    .join('\n');
}
