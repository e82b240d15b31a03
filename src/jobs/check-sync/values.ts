// When the server's spelling of a value is the manifest's.
import { nanosOf } from '../../kubernetes/quantity.js';
import { kubernetesValue } from '../../kubernetes/values.js';
import { isSopsValue } from '../../secrets/encryption.js';
import { compileWildcard } from '../../text/wildcard.js';
import { type FieldPath, lastKey } from '../../yaml/field-path.js';
import { sameNumber } from '../../yaml/literal.js';
import { entriesOf, itemsOf, type YamlNode, type YamlScalar } from '../../yaml/node.js';
import { scalarType } from '../../yaml/scalar-value.js';

/** Stands for a value that only the controller knows, and matches any. */
export const UNKNOWN = '\0unknown';

const HOLDS_QUANTITIES =
  /^(limits|requests|hard|capacity|overhead|podFixed|sizeLimit|divisor|max|min|default|defaultRequest|averageValue|target)$/;

/** The commonest defaults, for an object that does not record what was applied to it. */
const DEFAULTS =
  /^(replicas=1|protocol=TCP|type=(ClusterIP|Opaque|RollingUpdate)|(restart|imagePull)Policy=(Always|IfNotPresent)|revisionHistoryLimit=10|terminationGracePeriodSeconds=30|progressDeadlineSeconds=600|dnsPolicy=ClusterFirst|sessionAffinity=None|scheme=HTTP|max(Surge|Unavailable)=25%|defaultMode=420)$/;

/** Fields in which the server takes an empty text or a 0 for none, and fills in its own value. */
const FILLED =
  /^(clusterIP|nodePort|targetPort|healthCheckNodePort|protocol|type|scheme|apiGroup|volumeName|sessionAffinity|schedulerName|terminationMessagePath|(imagePull|restart|dns|terminationMessage|podManagement|concurrency|(ex|in)ternalTraffic)Policy|(timeout|period)Seconds|(success|failure)Threshold)$/;

/** Fields in which `false` or 0 means something else than none, so that the server never drops it. */
const ZERO_IS_KEPT =
  /^(allowPrivilegeEscalation|automountServiceAccountToken|enableServiceLinks|hostUsers|runAs(User|Group)|fsGroup|ttlSecondsAfterFinished)$/;

export function isLeftToServer(path: FieldPath, node: YamlNode): boolean {
  return node.type === 'scalar' && isZero(node) && FILLED.test(lastKey(path));
}

export function isZeroKept(path: FieldPath): boolean {
  return ZERO_IS_KEPT.test(lastKey(path));
}

export function isUsualDefault(path: FieldPath, { text }: YamlScalar): boolean {
  return DEFAULTS.test(`${lastKey(path)}=${text}`);
}

/** With `substituted`, a Flux variable such as `${region}` stands for any text. */
export function isSameScalar(wanted: YamlScalar, live: YamlScalar, path: FieldPath, substituted: boolean): boolean {
  const value = kubernetesValue(wanted);
  const text = value === null ? wanted.text : String(value);
  if (text === live.text || wanted.text === live.text || text === UNKNOWN || isSopsValue(text)) return true;
  if (substituted && text.includes('${')) return compileWildcard(text.replace(/\$?\$\{[^}]*\}/g, '*'))(live.text);
  if (scalarType(wanted) === 'number' && scalarType(live) === 'number') return isSameNumber(text, live.text);
  const isQuantity = path.slice(-2).some((segment) => segment.type === 'key' && HOLDS_QUANTITIES.test(segment.key));
  return isQuantity && nanosOf(text) !== undefined && nanosOf(text) === nanosOf(live.text);
}

/** The server keeps every digit of a whole number that fits 64 bits, and rounds any other number to a double. */
function isSameNumber(wanted: string, live: string): boolean {
  const isKept = /^[-+]?\d+$/.test(wanted) && BigInt.asIntN(64, BigInt(wanted)) === BigInt(wanted);
  return sameNumber(wanted, live) || (!isKept && Number(wanted) === Number(live));
}

/** The server leaves out many fields that are empty, false or zero. */
export function isZero(node: YamlNode): boolean {
  if (node.type === 'map') return [...entriesOf(node).values()].every(isZero);
  if (node.type !== 'scalar') return itemsOf(node).length === 0;
  return !kubernetesValue(node);
}
