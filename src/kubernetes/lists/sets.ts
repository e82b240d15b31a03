import { matchesFieldPattern } from '../../yaml/field-pattern.js';
import { anywhere, inFile, ofKind, patternsOf, type Test } from './places.js';
import type { ListPlace } from './rules.js';

/** Left out are filters such as `resourceNames` or a trigger's `paths`, and lists where a later element overrides. */
const ROWS: readonly (readonly [paths: string, test?: Test])[] = [
  ['rules', ofKind(/^(Cluster)?Role$/)],
  ['spec.ingress spec.egress', ofKind(/^NetworkPolicy$/)],
  ['spec.dnsNames', ofKind(/^Certificate$/)],
  ['spec.sourceRepos spec.destinations', ofKind(/^AppProject$/)],
  ['**.capabilities.add **.capabilities.drop'],
  // JSON Schema.
  ['**.openAPIV3Schema.**.required'],
  ['**.required', inFile(/schema/i)],
  // A workflow.
  ['jobs.*.needs'],
  ['jobs.*.strategy.matrix.*', ({ path }) => path.every((step) => step.type !== 'key' || step.key !== 'include')],
  // Compose.
  ['services.*.depends_on'],
  // The OpenTelemetry Collector, whose processors do run in order.
  ['**.service.pipelines.*.receivers **.service.pipelines.*.exporters'],
  // Prometheus' federation.
  ['**["match[]"]'],
];

const SETS = ROWS.flatMap(([paths, test = anywhere]) => patternsOf(paths).map((pattern) => ({ pattern, test })));

/** Whether a list without a key is known to be a set: each element counts by itself, wherever it stands. */
export function isSet(place: ListPlace): boolean {
  return SETS.some(({ pattern, test }) => matchesFieldPattern(pattern, place.path) && test(place));
}
