import { parse, parseDocument } from 'yaml';
import * as z from 'zod/mini';
import { escapeRegExp } from '../../text/regexp.js';
import { pickVersion } from '../../text/version-ranges.js';

const entrySchema = z.object({
  version: z.string(),
  urls: z.catch(z.array(z.string()), []),
  digest: z.catch(z.string(), ''),
});
const indexSchema = z.object({ entries: z.record(z.string(), z.unknown()) });

/** Every scalar is text, so that the version 1.10 keeps its zero. */
const OPTIONS = { schema: 'failsafe', uniqueKeys: false, merge: true, logLevel: 'error' } as const;

export type IndexEntry = z.infer<typeof entrySchema>;

/**
 * The entry of an index.yaml that Helm takes for a version or range of a chart. An index can have tens of megabytes, so
 * where it is laid out as Helm writes it, only that entry is parsed. Throws if the text is no index.
 */
export function findEntry(index: string, chart: string, wanted: string): IndexEntry | undefined {
  const items = itemsOf(index, chart);
  const versions = items?.flatMap((item) => versionOf(item) ?? []) ?? [];
  if (!items || versions.length < items.length) return findInWhole(index, chart, wanted);
  const version = pickVersion(versions, wanted);
  const item = version === undefined ? undefined : items[versions.indexOf(version)];
  if (item === undefined) return undefined;
  // An alias may lead out of the entry.
  const document = /[:-] \*\w+\r?$/m.test(item) ? undefined : parseDocument(item, OPTIONS);
  const [entry] = document?.errors.length === 0 ? entriesIn(document.toJS()) : [];
  return entry ?? findInWhole(index, chart, wanted);
}

function findInWhole(index: string, chart: string, wanted: string): IndexEntry | undefined {
  const whole: unknown = /^\s*\{\s*"/.test(index) ? JSON.parse(index) : parse(index, OPTIONS);
  const entries = entriesIn(indexSchema.parse(whole).entries[chart]);
  const version = pickVersion(
    entries.map((entry) => entry.version),
    wanted,
  );
  return entries.find((entry) => entry.version === version);
}

function entriesIn(list: unknown): IndexEntry[] {
  return Array.isArray(list) ? list.flatMap((item) => entrySchema.safeParse(item).data ?? []) : [];
}

/** The text of each entry of a chart. Undefined for another layout than block lists under `entries`. */
function itemsOf(index: string, chart: string): string[] | undefined {
  const section = /^entries:\r?\n(?=( +)[\w"'])/m.exec(index);
  if (!section) return undefined;
  const [, indent] = section;
  const entries = index.slice(section.index);
  const key = new RegExp(`^${indent}(["']?)${escapeRegExp(chart)}\\1:.*\\r?\\n?`, 'm').exec(entries);
  if (!key) return [];
  const rest = entries.slice(key.index + key[0].length);
  const dash = /^ +- /.exec(rest)?.[0];
  if (dash === undefined) return undefined;
  const end = new RegExp(`^(${indent})?[^\\s#-]`, 'm').exec(rest)?.index;
  return rest.slice(0, end).split(new RegExp(`^(?=${dash})`, 'm'));
}

function versionOf(item: string): string | undefined {
  const column = item.indexOf('-') + 2;
  return new RegExp(`^ {${column - 2}}[- ] version: (["']?)([\\w.+-]+)\\1\\r?$`, 'm').exec(item)?.[2];
}
