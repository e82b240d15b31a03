import { pairsWithKey } from '../kubernetes/lists/selectors.js';
import { listSome } from '../text/phrases.js';
import { formatFieldPath } from '../yaml/field-path.js';
import { mergedMaps, type Span, textOf, valueAt } from '../yaml/node.js';
import type { Position } from './field.js';
import { Refusal } from './refusal.js';
import type { Subject } from './source.js';

export function refuseAlias({ source }: Subject, position: Position, problem: string): Refusal {
  const path = formatFieldPath(position.path);
  const anchor = position.node.type === 'alias' ? position.node.target : undefined;
  const origin = anchor ? `, whose anchor is on line ${source.lineAt(anchor.propsStart)}` : '';
  const message = `${path} ${problem}${origin}. An edit there could change other fields too, so write the value out by hand first.`;
  return new Refusal('alias', message, { ...source.placeAt(position.entryStart), path });
}

/** Throws `Refusal` if the node is, or lies in, an anchor that something aliases. */
export function checkNotShared(subject: Subject, position: Position): void {
  const { node } = position;
  const aliases = subject.document.aliases.filter(
    ({ target }) =>
      target === node || (target && target.type !== 'scalar' && target.start <= node.start && node.end <= target.end),
  );
  if (!aliases[0]) return;
  const lines = listSome(aliases.map(({ start }) => String(subject.source.lineAt(start))));
  throw refuseAlias(subject, position, `lies in the anchor &${aliases[0].name}, which is used again on line ${lines}`);
}

/** Throws `Refusal` if an alias would lose its anchor, or a merged value would show in the removed one's place. */
export function checkRemovable(subject: Subject, position: Position): void {
  const { node, entryStart, parent, pair } = position;
  const isInside = ({ start }: Span): boolean => entryStart <= start && start <= node.end;
  const user = subject.document.aliases.find((alias) => alias.target && isInside(alias.target) && !isInside(alias));
  if (user)
    throw refuseAlias(
      subject,
      position,
      `holds the anchor &${user.name}, which is used again on line ${subject.source.lineAt(user.start)}`,
    );
  const merged = parent?.node.type === 'map' && pairsWithKey(parent.node, '<<')[0] ? mergedMaps(parent.node) : [];
  if (merged.some((map) => valueAt(map, textOf(pair?.key) ?? '')))
    throw refuseAlias(subject, position, 'also comes from a merge key (<<)');
}
