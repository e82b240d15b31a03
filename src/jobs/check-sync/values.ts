// When the server's spelling of a value is the manifest's.
import { entriesOf } from '../../kubernetes/members.js';
import { compileWildcard } from '../../text/wildcard.js';
import type { FieldPath } from '../../yaml/field-path.js';
import { sameNumber } from '../../yaml/literal.js';
import { itemsOf, type YamlNode, type YamlScalar } from '../../yaml/node.js';
import { scalarType } from '../../yaml/scalar-value.js';

const HOLDS_QUANTITIES =
  /^(limits|requests|hard|capacity|overhead|podFixed|sizeLimit|divisor|max|min|default|defaultRequest|averageValue|target)$/;
const DECIMAL: Readonly<Record<string, number>> = { n: -9, u: -6, m: -3, k: 3, M: 6, G: 9, T: 12, P: 15, E: 18 };

/** The commonest defaults, for an object that does not record what was applied to it. */
const DEFAULTS =
  /^(replicas=1|protocol=TCP|type=(ClusterIP|Opaque|RollingUpdate)|(restart|imagePull)Policy=(Always|IfNotPresent)|revisionHistoryLimit=10|terminationGracePeriodSeconds=30|progressDeadlineSeconds=600|dnsPolicy=ClusterFirst|sessionAffinity=None|scheme=HTTP|max(Surge|Unavailable)=25%|defaultMode=420)$/;

/** Fields in which the server takes an empty text or a 0 for none, and fills in its own value. */
const FILLED =
  /^(clusterIP|nodePort|targetPort|healthCheckNodePort|protocol|type|scheme|apiGroup|volumeName|sessionAffinity|schedulerName|terminationMessagePath|(imagePull|restart|dns|terminationMessage|podManagement|concurrency|(ex|in)ternalTraffic)Policy|(timeout|period)Seconds|(success|failure)Threshold)$/;

/** Fields in which `false` or 0 means something else than none, so that the server never drops it. */
const ZERO_IS_KEPT =
  /^(allowPrivilegeEscalation|automountServiceAccountToken|enableServiceLinks|hostUsers|runAs(User|Group)|fsGroup|ttlSecondsAfterFinished)$/;

function lastKey(path: FieldPath): string {
  const last = path.at(-1);
  return last?.type === 'key' ? last.key : '';
}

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
  const text = asKubernetesReads(wanted);
  if (text === live.text || wanted.text === live.text || wanted.text.startsWith('ENC[')) return true;
  if (substituted && text.includes('${')) return compileWildcard(text.replace(/\$?\$\{[^}]*\}/g, '*'))(live.text);
  if (scalarType(wanted) === 'number' && scalarType(live) === 'number') return sameNumber(text, live.text);
  const isQuantity = path.slice(-2).some((segment) => segment.type === 'key' && HOLDS_QUANTITIES.test(segment.key));
  return isQuantity && quantityOf(text) !== undefined && quantityOf(text) === quantityOf(live.text);
}

/** The server leaves out many fields that are empty, false or zero. */
export function isZero(node: YamlNode): boolean {
  if (node.type === 'map') return [...entriesOf(node).values()].every(isZero);
  if (node.type !== 'scalar') return itemsOf(node).length === 0;
  const text = asKubernetesReads(node);
  return scalarType(node) === 'null' || text === '' || (node.style === 'plain' && /^(false|0)$/.test(text));
}

/** It reads YAML 1.1. */
function asKubernetesReads({ style, tag, text }: YamlScalar): string {
  if (style !== 'plain' || tag) return text;
  if (/^(y|yes|on|true|n|no|off|false)$/i.test(text)) return String(/^(y|on|t)/i.test(text));
  return /^0o?[0-7]+$/.test(text) ? String(parseInt(text.replace('o', ''), 8)) : text;
}

/** `0.5` is `500m`, and `1024Mi` is `1Gi`. */
function quantityOf(text: string): string | undefined {
  const [, number, unit = '', binary] = /^([-+]?[\d.]+(?:[eE][-+]?\d+)?)(?:([numkKMGTPE])(i)?)?$/.exec(text) ?? [];
  if (number === undefined) return undefined;
  const factor = binary ? 1024 ** ('KMGTPE'.indexOf(unit) + 1) : 10 ** (DECIMAL[unit] ?? 0);
  return (Number(number) * factor).toPrecision(14);
}
