import { entriesOf, valueAt, type YamlNode } from '../../yaml/node.js';
import { isNull } from '../../yaml/scalar-value.js';
import type { Rule } from './site.js';

/** Together these make one selector, which is empty only if all of them are. */
const SELECTOR_PARTS = ['matchLabels', 'matchExpressions', 'matchFields'];

/** The trails of what stops restricting anything, or is refused, once it is empty. */
const RESTRICTIONS: readonly RegExp[] = [
  /(selector|selectors|selectorLabels|nodeSelectorTerms(\[])?)$/i,
  /matchExpressions\[]\.values$/,
  // Network policies, also those of Cilium and Calico
  /(ingress|egress)(Deny)?\[](\.(from|to|ports|(from|to)[A-Z]\w+|source|destination)(\[])?)?$/,
  /^\w*NetworkPolicy:spec\.policyTypes$/,
  /(loadBalancerSourceRanges|sourceRange)$/,
  /^ResourceQuota:spec\.scopes$/,
  /^ClusterSecretStore:spec\.conditions$/,
  // RBAC, admission and audit rules
  /rules\[]\.(resourceNames|verbs|resources|apiGroups|namespaces|users|userGroups)$/i,
  /(matchConditions|resourceRules|allowedTopologies)$/,
  /\.match\.((any|all)\[]\.)?resources\.(names|namespaces|kinds)$/,
  /:spec\.match(\.(kinds|namespaces))?$/,
  // Meshes, gateways and alerts
  /^AuthorizationPolicy:spec\.rules\[]($|\.(from|to|when))/,
  /^VirtualService:spec\.(exportTo|gateways|(http|tls|tcp)\[]\.match(\[](\.headers)?)?)$/,
  /^(HTTP|GRPC|TLS)Route:spec\.(hostnames|rules\[]\.matches(\[](\.headers)?)?)$/,
  /routes\[]\.(match|match_re|matchers|object_matchers)$/,
  /inhibit_?rules\[]\.(equal|(source|target)_?match\w*)$/i,
  // Deploy tools
  /patches(Json6902)?\[]\.target$/,
  /^AppProject:spec\.namespaceResourceWhitelist$/,
  /^:on\.\w+(\.(branches|tags|paths|types))?$/,
];

/** Each side removed a part of a selector or a rule and kept the rest, and the merge has nothing left. */
export const emptied: Rule = ({ merged, ours, theirs, trail, parent }) => {
  if (!isBlank(merged) || isBlank(ours) || isBlank(theirs)) return undefined;
  const widens = SELECTOR_PARTS.some((part) => trail.endsWith(part))
    ? SELECTOR_PARTS.every((part) => isEmpty(valueAt(parent, part)))
    : RESTRICTIONS.some((where) => where.test(trail));
  return widens ? { reason: 'emptied' } : undefined;
};

function isBlank(node: YamlNode): boolean {
  return node.type === 'map' ? [...entriesOf(node).values()].every(isEmpty) : isEmpty(node);
}

function isEmpty(node: YamlNode | undefined): boolean {
  if (node?.type === 'map') return node.pairs.length === 0;
  return node?.type === 'list' ? node.items.length === 0 : !node || isNull(node);
}
