import { byResource, type Identity } from '../kubernetes/lists/identity.js';
import { resourceId } from '../kubernetes/resource-id.js';
import { matchEntries } from './match.js';
import type { StreamDocument } from './stream.js';
import { allOf, mapThree, type Three } from './three.js';
import type { Values } from './values.js';

const TEMPLATE_ACTION = /(?:^|[\n:-])[ \t]*\{[{%]/;

/**
 * Numbers documents as `matchEntries` does entries. Those that stand once and unchanged in every version are known by
 * their text and never parsed, which is where the speed on large files comes from.
 */
export function matchDocuments(versions: Three<readonly StreamDocument[]>, values: Values): Three<number[]> {
  const tallies = tallyBodies(versions);
  const isUntouched = ({ base, ours, theirs }: Three<number>): boolean => base === 1 && ours === 1 && theirs === 1;
  // A template's action may reach into other documents.
  if (/\{[{%]/.test(versions.base[0]?.text ?? '')) {
    for (const document of versions.base) if (TEMPLATE_ACTION.test(document.body)) document.parse();
  }

  const touched = mapThree(versions, (documents, name) =>
    documents.filter(({ index }) => !isUntouched(tallies[name][index]!)),
  );
  // A file's only document is the same one even if it gains or loses a kind, as long as no name says otherwise.
  const lone =
    allOf(versions).every(({ length }) => length <= 1) &&
    allOf(touched)
      .flat()
      .some(({ value }) => resourceId(value)?.name === undefined) &&
    new Set(
      allOf(touched)
        .flat()
        .flatMap(({ value }) => resourceId(value)?.kind ?? []),
    ).size <= 1;
  const identify = ({ value }: StreamDocument): Identity =>
    lone ? { key: '' } : (byResource(value) ?? { key: value ? 'unnamed' : 'empty', repeatable: value !== undefined });
  const matched = matchEntries(
    mapThree(touched, (documents) =>
      documents.map((document) => ({ identity: identify(document), value: document.value })),
    ),
    values,
  );

  return mapThree(tallies, (all, name) => {
    const numbers = all.map(({ index }) => index);
    touched[name].forEach(({ index }, position) => {
      const number = matched[name][position]!;
      numbers[index] = touched.base[number]?.index ?? versions.base.length + number;
    });
    return numbers;
  });
}

/** How often a text stands in each version, and its index in the first that has it. */
type Tally = Record<keyof Three<unknown> | 'index', number>;

/** A side mostly follows the base, and comparing with the document that is due costs less than hashing. */
function tallyBodies(versions: Three<readonly StreamDocument[]>): Three<Tally[]> {
  const byBody = new Map<string, Tally>();
  const inBase: Tally[] = [];
  return mapThree(versions, (documents, name) => {
    let due = 0;
    return documents.map(({ body }, index) => {
      let tally = (name !== 'base' && versions.base[due]?.body === body && inBase[due]) || byBody.get(body);
      if (!tally) byBody.set(body, (tally = { base: 0, ours: 0, theirs: 0, index }));
      if (name === 'base') inBase.push(tally);
      due = (tally.base === 1 ? tally.index : due) + 1;
      tally[name]++;
      return tally;
    });
  });
}
