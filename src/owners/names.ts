/** GitHub's names do not depend on letter case. */
export function ownerKey(owner: string): string {
  return owner.toLowerCase();
}

/** Sorted, and each as it is first spelled. */
export function distinctOwners(owners: readonly string[]): string[] {
  return [...new Map([...new Set(owners)].reverse().map((owner) => [ownerKey(owner), owner])).values()].sort();
}
