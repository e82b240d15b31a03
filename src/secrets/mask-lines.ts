import { countBefore } from '../text/order.js';
import type { Span, YamlNode } from '../yaml/node.js';
import { type Parsed, parseLazily } from '../yaml/parse.js';
import { nodesOver } from '../yaml/spans.js';
import { splitDocuments } from '../yaml/split.js';
import { templateOffset } from '../yaml/template.js';
import { mayHoldCredentials } from './credential-text.js';
import { hiddenSpans, Masking } from './masking.js';
import { MASK, mayHoldSecrets, secretNodes } from './nodes.js';

/** Gives the line that starts at `offset` as it may be shown. Offsets must never decrease. */
export type LineMask = (line: string, offset: number) => string;

interface DocumentSecrets {
  /** The first that does not end before a line. It may start after it. */
  readonly firstFrom: (line: Span) => Span | undefined;
  /** Whether it has the values of a Secret. */
  readonly hasSecret: () => boolean;
}

const NONE: DocumentSecrets = { firstFrom: () => undefined, hasSecret: () => false };

/** For a file that is secret as a whole. */
export const maskWholeLine: LineMask = (line) => maskFrom(line, 0);

/**
 * Hides the values of Secrets and the credentials in a text. Only the documents that are asked about are parsed, unless
 * they are among the `known` ones.
 */
export function secretMask(text: string, known: readonly Parsed[] = []): LineMask {
  const spans = splitDocuments(text);
  let [end, shift, secrets] = [0, 0, NONE];
  return (line, offset) => {
    const span = offset >= end ? spans[countBefore(spans, (each) => each.end <= offset)] : undefined;
    if (span) {
      const source = text.slice(span.start, span.end);
      const parsed = known.find(({ text, document }) => text.slice(document.start, document.end) === source);
      [end, shift] = [span.end, (parsed?.document.start ?? 0) - span.start];
      secrets = secretsIn(source, parsed);
    }
    const at = offset + shift;
    const first = secrets.firstFrom({ start: at, end: at + line.length });
    const column = Math.min((first?.start ?? Infinity) - at, inComment(line, secrets));
    return column < line.length ? maskFrom(line, column) : line;
  };
}

/** An old value is often left behind as a comment. */
function inComment(line: string, { hasSecret }: DocumentSecrets): number {
  const start = line.search(/(?<!\S)#/);
  if (start === -1) return Infinity;
  if (/^\s*#.*[:=]/.test(line) && hasSecret()) return start + 1;
  return start + (hiddenSpans(line.slice(start))[0]?.start ?? Infinity);
}

function secretsIn(source: string, parsed: Parsed | undefined): DocumentSecrets {
  if (!parsed && !mayHoldCredentials(source) && !mayHoldSecrets(source) && !source.includes('\\')) return NONE;
  const { text, document } = parsed ?? {
    text: source,
    document: parseLazily(source, { start: 0, end: source.length }),
  };
  const within = ({ start, end }: Span): Span[] =>
    hiddenSpans(text.slice(start, end)).map((part) => ({ start: start + part.start, end: start + part.end }));
  const { root } = document;
  if (!root || root.type === 'scalar' || templateOffset(text, document) !== undefined) {
    const isSecret = mayHoldSecrets(source);
    const spans = isSecret ? [document] : within(document);
    return { firstFrom: (line) => spans.find(({ end }) => end > line.start), hasSecret: () => isSecret };
  }

  const masking = new Masking([root]);
  const known = new Map<YamlNode, Span[]>();
  const spansOf = (node: YamlNode): Span[] => {
    if (node.type !== 'scalar' || node.start === node.end || !masking.hides(node)) return [];
    // Only a literal block has its text on the lines where it is read.
    const parts = node.style === 'literal' && !masking.hidesWhole(node) ? within(node) : [];
    return parts.length > 0 ? parts : [node];
  };
  let hasSecret: boolean | undefined;
  return {
    firstFrom(line) {
      for (const node of nodesOver(root, line)) {
        const spans = known.get(node) ?? spansOf(node);
        known.set(node, spans);
        const first = spans.find(({ end }) => end > line.start);
        if (first) return first;
      }
      return undefined;
    },
    hasSecret: () =>
      (hasSecret ??=
        mayHoldSecrets(source) &&
        [...secretNodes(root)].some((node) => node.type === 'scalar' && node.start < node.end)),
  };
}

/** Keeps the indentation and the line break. */
function maskFrom(line: string, column: number): string {
  const start = Math.max(column, line.search(/\S/));
  return /\S/.test(line.slice(start)) ? line.slice(0, start) + MASK + (/\r?\n$/.exec(line)?.[0] ?? '') : line;
}
