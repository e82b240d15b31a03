// When a step of a pipeline runs, or a bot's rule in YAML applies.
import { entriesOf, itemsOf, textOf, valueAt, type YamlNode } from '../../../yaml/node.js';
import { parseDocuments } from '../../../yaml/parse.js';
import { addPatterns, always, clausesOf, type Conditions, type Reach } from './reach.js';

/** Keys of workflows, GitLab, Mergify, Bulldozer, Atlantis and Flux. Each value under one holds the call back. */
const RESTRICTS =
  /^(needs|environment|when|except|(queue_|merge_)?conditions|ignore|blacklist|required_statuses|apply_requirements|policySelector)$/;
/** Each value under one of these lets the call through. */
const ADMITS = /^(only|rules|trigger|whitelist)$/;
const IMAGE_UPDATER = 'argocd-image-updater.argoproj.io/';
const DEFAULT_TYPES = ['opened', 'synchronize', 'reopened'];

export function yamlReaches(source: string): (offset: number) => Reach {
  const documents = parseDocuments(source);
  return (offset) => {
    const root = documents.findLast(({ start }) => start <= offset)?.root;
    const around = nodesAround(root, offset);
    const cases = triggersOf(root);
    for (const conditions of cases) {
      for (const node of around) addConditions(conditions, node);
      if (textOf(valueAt(root, 'spec', 'suspend')) === 'true') conditions.all.push('suspended');
      const directory = textOf(valueAt(root, 'spec', 'update', 'path'))?.replace(/^\.?\/?|\/$/g, '');
      if (directory) addPatterns(conditions, 'path', [`${directory}/**`]);
    }
    return { cases };
  };
}

/** The nodes that hold the offset, outermost first. A key counts as a part of its value. */
function nodesAround(node: YamlNode | undefined, offset: number): YamlNode[] {
  if (!node) return [];
  const inner =
    node.type === 'map'
      ? node.pairs.findLast(({ start }) => start <= offset)?.value
      : node.type === 'list'
        ? node.items.findLast(({ start }) => start <= offset)
        : undefined;
  return [node, ...nodesAround(inner, offset)];
}

function addConditions(conditions: Conditions, node: YamlNode): void {
  for (const [key, value] of entriesOf(node)) {
    if (key === 'if' || key === 'condition')
      conditions.all.push(...clausesOf(textOf(value)?.replace(/\$\{\{|\}\}/g, '') ?? ''));
    else if (ADMITS.test(key)) addPatterns(conditions, key, partsOf(value));
    else if (key === `${IMAGE_UPDATER}image-list`) addPatterns(conditions, key, textOf(value)?.match(/[^\s,]+/g) ?? []);
    // Some actions, such as those that merge by label, take their settings from the step's variables.
    else if (RESTRICTS.test(key) || key.endsWith('.allow-tags') || (key === 'env' && usesRemoteAction(node)))
      conditions.all.push(...partsOf(value).map((part) => `${key} ${part}`));
  }
}

const usesRemoteAction = (step: YamlNode): boolean => textOf(valueAt(step, 'uses'))?.startsWith('./') === false;

/** One case for each event of a workflow. Any other document has one, with no condition. */
function triggersOf(root: YamlNode | undefined): Conditions[] {
  const on = valueAt(root, 'on');
  const events = on?.type === 'map' ? [...entriesOf(on).keys()] : partsOf(on);
  if (events.length === 0) return [always()];
  return events.map((event) => {
    const conditions = always();
    const filter = (key: string): string[] => partsOf(valueAt(on, event, key));
    const refs = ['branches', 'tags'].flatMap((key) => filter(key).map((ref) => ref.replace(/^!?/, `$&${key}/`)));
    const types = filter('types');
    conditions.all.push(`on ${event}`);
    addPatterns(conditions, 'refs', refs);
    addPatterns(
      conditions,
      'types',
      types.length === 0 && /^pull_request(_target)?$/.test(event) ? DEFAULT_TYPES : types,
    );
    for (const key of ['paths', 'workflows']) addPatterns(conditions, key, filter(key));
    for (const key of ['branches-ignore', 'tags-ignore', 'paths-ignore'])
      conditions.all.push(...filter(key).map((pattern) => `${key} ${pattern}`));
    return conditions;
  });
}

/**
 * A scalar, each item of a list, or each value of a map with its key, as text that no layout changes. A list or a map
 * is read once, since aliases may repeat it without end.
 */
function partsOf(node: YamlNode | undefined, seen = new Set<YamlNode>()): string[] {
  if (node?.type === 'scalar') return node.text.trim() ? [node.text.trim()] : [];
  if (!node || seen.size === seen.add(node).size) return [];
  if (node.type === 'list') return itemsOf(node).map((item) => partsOf(item, seen).sort().join(', '));
  return [...entriesOf(node)].flatMap(([key, value]) => partsOf(value, seen).map((part) => `${key}: ${part}`));
}
