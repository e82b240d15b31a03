export type Side = 'ours' | 'theirs';

/** One thing in the common ancestor and on both sides. */
export interface Three<T> {
  readonly base: T;
  readonly ours: T;
  readonly theirs: T;
}

/** Three versions of something that both sides have, and the ancestor may lack. */
export interface Both<T> extends Three<T | undefined> {
  readonly ours: T;
  readonly theirs: T;
}

export const SIDES = ['ours', 'theirs'] as const;

export function otherSide(side: Side): Side {
  return side === 'ours' ? 'theirs' : 'ours';
}

export function mapThree<T, U>(three: Three<T>, convert: (version: T, name: keyof Three<T>) => U): Three<U> {
  return {
    base: convert(three.base, 'base'),
    ours: convert(three.ours, 'ours'),
    theirs: convert(three.theirs, 'theirs'),
  };
}

export function mapBoth<T, U>({ base, ours, theirs }: Both<T>, convert: (version: T) => U): Both<U> {
  return { base: base === undefined ? undefined : convert(base), ours: convert(ours), theirs: convert(theirs) };
}

export function allOf<T>({ base, ours, theirs }: Three<T>): [T, T, T] {
  return [base, ours, theirs];
}

/** The side that holds every change. Undefined when the sides made different ones. */
export function winner<T>(
  { base, ours, theirs }: Three<T>,
  same: (a: T, b: T) => boolean = Object.is,
): Side | undefined {
  if (same(base, theirs) || same(ours, theirs)) return 'ours';
  return same(base, ours) ? 'theirs' : undefined;
}

/** For layout that means nothing, such as spacing: the changed version, and ours where both changed it. */
export function pickLayout<T, U>(versions: Both<T>, read: (version: T) => U): U {
  const layouts = mapBoth(versions, read);
  return layouts[winner(layouts) ?? 'ours'];
}

export function sameItems<T>(a: readonly T[], b: readonly T[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index]);
}
