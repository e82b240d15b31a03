const EXPONENTS: Readonly<Record<string, number>> = { n: -9, u: -6, m: -3, k: 3, M: 6, G: 9, T: 12, P: 15, E: 18 };

/** The amount that a quantity stands for: `500m` is 0.5, and `1Ki` is 1024. NaN for text that is no quantity. */
export function amountOf(quantity = ''): number {
  const [, number, unit = '', binary] = /^([-+]?[\d.]+(?:[eE][-+]?\d+)?)(?:([numkKMGTPE])(i)?)?$/.exec(quantity) ?? [];
  const factor = binary ? 1024 ** ('KMGTPE'.indexOf(unit) + 1) : 10 ** (EXPONENTS[unit] ?? 0);
  return Number((Number(number) * factor).toPrecision(14));
}
