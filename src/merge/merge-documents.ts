import { rootEntry, writeBlockEntry } from './entry.js';
import { matchDocuments } from './match-documents.js';
import { mergeCommentLines, mergeEntry } from './merge-entry.js';
import type { Pass } from './pass.js';
import { nodesOf, type Row, rowsOf, settleReplacements } from './rows.js';
import { Site } from './site.js';
import { readStream, type StreamDocument } from './stream.js';
import { mapThree, pickLayout, winner } from './three.js';
import { verify } from './verify.js';
import { weave } from './weave.js';
import { type DocumentText, writeStream } from './write-stream.js';

const NO_NODES = { base: undefined, ours: undefined, theirs: undefined };

/** Merges three streams whose lines all end. Conflicts go to `pass`. Throws `Unstructured`. */
export function mergeDocuments(pass: Pass): string {
  const { texts } = pass;
  const streams = mapThree(texts, readStream);
  const documents = mapThree(streams, (stream) => stream.documents);
  const numbers = matchDocuments(documents, pass.values);
  const rows = rowsOf(documents, numbers);
  const wholeFile = Site.ofDocument(pass, NO_NODES, '', 0);
  settleReplacements(rows, pass.values, (row) => siteOf(row, pass));
  const { tokens, reorderedTwice } = weave(numbers, pass.prefer);
  if (reorderedTwice) wholeFile.conflict('reordered', NO_NODES);

  const header = mergeCommentLines(
    mapThree(streams, (stream) => stream.header),
    wholeFile,
  );
  const merged: DocumentText[] = [];
  for (const number of tokens) {
    const row = typeof number === 'number' ? rows.get(number) : undefined;
    const body = row && mergeRow(row, pass);
    if (!row || body === undefined) continue;
    const { base, ours = row.theirs ?? row.first, theirs = ours } = row;
    const marker = pickLayout({ base, ours, theirs }, (document) => document.marker);
    merged.push({ marker, body });
  }
  return writeStream(header, merged) ?? texts[wholeFile.conflict('unverified', NO_NODES)];
}

function siteOf(row: Row<StreamDocument>, pass: Pass): Site {
  return Site.ofDocument(pass, nodesOf(row), `#${row.first.index + 1}`, row.ours?.value?.start ?? row.ours?.start ?? 0);
}

function mergeRow(row: Row<StreamDocument>, pass: Pass): string | undefined {
  const whole = winner(mapThree(row, (document) => document?.body));
  if (whole) return row[whole]?.body;
  const site = siteOf(row, pass);
  const { base, ours, theirs } = row;
  const roots = mapThree(row, (document) => document?.value && rootEntry(document.text, document, document.value));
  if (ours && theirs && roots.ours && roots.theirs) {
    const before = pass.recorded;
    const merged = mergeEntry({ base: roots.base, ours: roots.ours, theirs: roots.theirs }, 0, site);
    const body = writeBlockEntry(merged, 0);
    return pass.recorded > before ? body : verify(body, merged.value, { base: roots.base && base, ours, theirs }, site);
  }

  const nodes = nodesOf(row);
  const changed = winner(mapThree(nodes, (node) => node && pass.values.of(node)));
  if (ours && theirs && changed) {
    const bodies = mapThree(row, (document) => document?.body ?? '');
    return verify(
      mergeCommentLines(bodies, site),
      nodes[changed] && pass.values.of(nodes[changed]),
      { base, ours, theirs },
      site,
    );
  }
  const known = new Set(base?.comments());
  const commented = (ours ?? theirs)?.comments().some((comment) => !known.has(comment));
  return changed && !commented ? undefined : row[site.conflict('deleted', nodes)]?.body;
}
