const INSTANT = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d))?$/;

/**
 * The milliseconds of an ISO 8601 time with a zone, or of a date's start in UTC. A time without a zone gives undefined,
 * as any other text does: it would mean one thing on a laptop and another on a runner.
 */
export function parseInstant(text: string): number | undefined {
  const [, date = '', time = '00:00', zone = 'Z'] = INSTANT.exec(text.toUpperCase()) ?? [];
  const instant = Date.parse(`${date}T${time}${zone.replace(/(\d\d)(\d\d)/, '$1:$2')}`);
  // Date.parse rolls 30 February over into March.
  return !Number.isNaN(instant) && new Date(date).toISOString().startsWith(date) ? instant : undefined;
}
