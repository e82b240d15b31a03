import { byResource, type Identity } from '../kubernetes/lists/identity.js';
import { resourceId } from '../kubernetes/resource-id.js';
import { matchEntries } from './match.js';
import type { StreamDocument } from './stream.js';
import { allOf, mapThree, type Three } from './three.js';
import type { ValueIds } from './value-ids.js';

const TEMPLATE_ACTION = /(?:^|[\n:-])[ \t]*\{[{%]/;

/**
 * Numbers documents as `matchEntries` does entries. Those that stand once and unchanged in every version are known by
 * their text and never parsed, which is where the speed on large files comes from.
 */
export function matchDocuments(versions: Three<readonly StreamDocument[]>, values: ValueIds): Three<number[]> {
  const tallies = tallyBodies(versions);
  const isUntouched = (tally?: Tally): boolean => tally?.base === 1 && tally.ours === 1 && tally.theirs === 1;
  // A template's action may reach into other documents.
  if (/\{[{%]/.test(versions.base[0]?.text ?? '')) {
    for (const document of versions.base) if (TEMPLATE_ACTION.test(document.body)) document.parse();
  }

  const touched = mapThree(versions, (documents, name) =>
    documents.filter(({ index }) => !isUntouched(tallies[name][index])),
  );
  // A file's only document is the same one even if it gains or loses a kind, as long as no name says otherwise.
  const ids = allOf(versions).every(({ length }) => length <= 1)
    ? allOf(touched)
        .flat()
        .map(({ value }) => resourceId(value))
    : [];
  const lone = ids.some((id) => id?.name === undefined) && new Set(ids.flatMap((id) => id?.kind ?? [])).size <= 1;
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
    matched[name].forEach((number, position) => {
      const document = touched[name][position];
      if (document) numbers[document.index] = touched.base[number]?.index ?? versions.base.length + number;
    });
    return numbers;
  });
}

/** How often a text stands in each version, and its index in the first that has it. */
type Tally = Record<keyof Three<unknown> | 'index', number>;

/** Each document is first compared with the base's next one, which it mostly is, as that costs less than hashing it. */
function tallyBodies(versions: Three<readonly StreamDocument[]>): Three<Tally[]> {
  const byBody = new Map<string, Tally>();
  const inBase: Tally[] = [];
  return mapThree(versions, (documents, name) => {
    let next = 0;
    return documents.map(({ body }, index) => {
      let tally = (name !== 'base' && versions.base[next]?.body === body && inBase[next]) || byBody.get(body);
      if (!tally) byBody.set(body, (tally = { base: 0, ours: 0, theirs: 0, index }));
      if (name === 'base') inBase.push(tally);
      next = (tally.base === 1 ? tally.index : next) + 1;
      tally[name]++;
      return tally;
    });
  });
}
