import { rootEntry, writeBlockEntry } from './entry-text.js';
import { Location } from './location.js';
import { matchDocuments } from './match-documents.js';
import { mergeCommentLines, mergeEntry } from './merge-entry.js';
import { mergeOrder } from './merge-order.js';
import type { MergeRun } from './merge-run.js';
import { nodesOf, type Row, rowsOf, resolveReplacements } from './rows.js';
import { readStream, type StreamDocument } from './stream.js';
import { mapThree, pickLayout, winner } from './three.js';
import { verify } from './verify.js';
import { type DocumentText, writeStream } from './write-stream.js';

const NO_NODES = { base: undefined, ours: undefined, theirs: undefined };

/** Merges three streams whose lines all end. Conflicts go to `run`. Throws `Unstructured`. */
export function mergeDocuments(run: MergeRun): string {
  const { texts } = run;
  const streams = mapThree(texts, readStream);
  const documents = mapThree(streams, (stream) => stream.documents);
  const numbers = matchDocuments(documents, run.values);
  const rows = rowsOf(documents, numbers);
  const wholeFile = Location.ofDocument(run, NO_NODES, '', 0);
  resolveReplacements(rows, run.values, (row) => locationOf(row, run));
  const { tokens, reorderedTwice } = mergeOrder(numbers, run.prefer);
  if (reorderedTwice) wholeFile.conflict('reordered', NO_NODES);

  const header = mergeCommentLines(
    mapThree(streams, (stream) => stream.header),
    wholeFile,
  );
  const merged: DocumentText[] = [];
  for (const number of tokens) {
    const row = typeof number === 'number' ? rows.get(number) : undefined;
    const body = row && mergeRow(row, run);
    if (!row || body === undefined) continue;
    const { base, ours = row.theirs ?? row.first, theirs = ours } = row;
    const marker = pickLayout({ base, ours, theirs }, (document) => document.marker);
    merged.push({ marker, body });
  }
  return writeStream(header, merged) ?? texts[wholeFile.conflict('unverified', NO_NODES)];
}

function locationOf(row: Row<StreamDocument>, run: MergeRun): Location {
  return Location.ofDocument(
    run,
    nodesOf(row),
    `#${row.first.index + 1}`,
    row.ours?.value?.start ?? row.ours?.start ?? 0,
  );
}

function mergeRow(row: Row<StreamDocument>, run: MergeRun): string | undefined {
  const whole = winner(mapThree(row, (document) => document?.body));
  if (whole) return row[whole]?.body;
  const location = locationOf(row, run);
  const { base, ours, theirs } = row;
  const roots = mapThree(row, (document) => document?.value && rootEntry(document.text, document, document.value));
  if (ours && theirs && roots.ours && roots.theirs) {
    const before = run.recorded;
    const entries = { base: roots.base, ours: roots.ours, theirs: roots.theirs };
    const merged = mergeEntry(entries, 0, location);
    const body = writeBlockEntry(merged, 0);
    if (run.recorded > before) return body;
    const verified = verify(body, merged.value, { base: roots.base && base, ours, theirs }, location);
    if (run.keptApart.size === 0) return verified;
    // Merged again, the markers go around those places alone. One that only an alias leads to is not reached.
    const apart = writeBlockEntry(mergeEntry(entries, 0, location), 0);
    const isComplete = run.keptApart.size === 0;
    run.keptApart.clear();
    return isComplete ? apart : verified;
  }

  const nodes = nodesOf(row);
  const changed = winner(mapThree(nodes, (node) => node && run.values.of(node)));
  if (ours && theirs && changed) {
    const bodies = mapThree(row, (document) => document?.body ?? '');
    return verify(
      mergeCommentLines(bodies, location),
      nodes[changed] && run.values.of(nodes[changed]),
      { base, ours, theirs },
      location,
    );
  }
  const known = new Set(base?.comments());
  const commented = (ours ?? theirs)?.comments().some((comment) => !known.has(comment));
  return changed && !commented ? undefined : row[location.conflict('deleted', nodes)]?.body;
}
