const EXPONENTS: Readonly<Record<string, number>> = { n: -9, u: -6, m: -3, k: 3, M: 6, G: 9, T: 12, P: 15, E: 18 };
const QUANTITY = /^([-+]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:[eE]([-+]?\d{1,3}))?(?:([numkKMGTPE])(i)?)?$/;
const MOST_BINARY = (2n ** 63n - 1n) * 10n ** 9n;

/**
 * The billionths that a quantity stands for, as the server counts them: what is finer is rounded up, and a binary one such
 * as `8Ei` is capped. Undefined for text that is no quantity.
 */
export function nanosOf(quantity = ''): bigint | undefined {
  const [match, sign, whole = '', fraction = '', exponent = '0', unit = '', binary] = QUANTITY.exec(quantity) ?? [];
  if (match === undefined) return undefined;
  const digits = BigInt(whole + fraction) * (binary ? 1024n ** BigInt('KMGTPE'.indexOf(unit) + 1) : 1n);
  const shift = 9 + Number(exponent) - fraction.length + (binary ? 0 : (EXPONENTS[unit] ?? 0));
  const power = 10n ** BigInt(Math.abs(shift));
  const nanos = shift < 0 ? (digits + power - 1n) / power : digits * power;
  return (sign === '-' ? -1n : 1n) * (binary && nanos > MOST_BINARY ? MOST_BINARY : nanos);
}
