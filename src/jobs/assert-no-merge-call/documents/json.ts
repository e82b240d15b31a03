import { parseExpression } from '@babel/parser';
import type { Node, ObjectProperty } from '@babel/types';
import { errorOffset, siteOf } from '../languages/babel.js';
import type { BotSetting } from '../operations/operation.js';
import { type Contents, emptyContents } from './document.js';

/** The built-in presets of Renovate that turn automerge on. The others with such a name only say how or when. */
const MERGING_PRESET =
  /^(default)?:(automerge(?!Disabled$|Branch(Push|MergeCommit)?$|Pr$|RequireAllStatusChecks$)\w+)$/;

/** The scripts of a package.json, and the Renovate configuration that it may hold. */
export function readPackage(source: string): Contents {
  return readJson(source, (root, contents) => {
    for (const { value } of propertiesOf(valueOf(root, 'scripts'))) {
      if (value.type === 'StringLiteral')
        contents.programs.push({ language: 'shell', text: value.value, locate: () => siteOf(value).start });
    }
    for (const key of ['renovate', 'renovate-config'])
      readRenovateNode(valueOf(root, key), ignoredPresets(valueOf(root, key)), contents);
  });
}

export function readRenovate(source: string): Contents {
  return readJson(source, (root, contents) => readRenovateNode(root, ignoredPresets(root), contents));
}

/** A self-hosted Renovate's configuration, which is a script. Its object is taken where it is written out. */
export function readRenovateScript(source: string): Contents {
  const object = renovateObjectOf(source);
  return object === undefined ? emptyContents() : readRenovate(object);
}

/** The object that a script exports, at the offset that it has there. */
export function renovateObjectOf(source: string): string | undefined {
  const start = /(module\.exports *=|export default) *(?=\{)/.exec(source);
  if (!start) return undefined;
  const end = start.index + start[0].length;
  return ' '.repeat(end) + source.slice(end, source.lastIndexOf('}') + 1);
}

/** JSON, with comments or as JSON5, is an expression of JavaScript, whose parser gives positions. */
function readJson(source: string, read: (root: Node, contents: Contents) => void): Contents {
  const contents = emptyContents();
  let root: Node;
  try {
    root = parseExpression(source, { errorRecovery: true, attachComment: false });
  } catch (error) {
    return { ...contents, parseErrorAt: errorOffset(error) };
  }
  read(root, contents);
  return contents;
}

function readRenovateNode(node: Node | null | undefined, ignored: ReadonlySet<string>, contents: Contents): void {
  const set = (effect: BotSetting['effect'], at: Node): void => {
    contents.operations.push({ operation: { kind: 'setting', effect, bot: 'Renovate' }, site: siteOf(at) });
  };
  for (const element of elementsOf(node)) readRenovateNode(element, ignored, contents);
  for (const property of propertiesOf(node)) {
    const [key, { value }] = [keyOf(property), property];
    const isOn = value.type === 'BooleanLiteral' && value.value;
    if (isOn && key === 'automerge') set('merge', property);
    else if (isOn && key === 'autoApprove') set('approve', property);
    else if (key !== 'extends') readRenovateNode(value, ignored, contents);
    else {
      for (const preset of [value, ...elementsOf(value)]) {
        if (preset.type !== 'StringLiteral' || ignored.has(preset.value)) continue;
        if (MERGING_PRESET.test(preset.value)) set('merge', preset);
        else if (!/^\w*:/.test(preset.value) || /^https?:/.test(preset.value))
          contents.remotes.push({ kind: 'shared-preset', name: preset.value });
      }
    }
  }
}

function ignoredPresets(root: Node | undefined): Set<string> {
  return new Set(
    elementsOf(valueOf(root, 'ignorePresets')).flatMap((preset) =>
      preset.type === 'StringLiteral' ? [preset.value] : [],
    ),
  );
}

export const elementsOf = (node: Node | null | undefined): Node[] =>
  node?.type === 'ArrayExpression' ? node.elements.filter((element) => element !== null) : [];
export const propertiesOf = (node: Node | null | undefined): ObjectProperty[] =>
  node?.type === 'ObjectExpression' ? node.properties.filter((each) => each.type === 'ObjectProperty') : [];
export const keyOf = ({ key }: ObjectProperty): string =>
  key.type === 'Identifier' ? key.name : key.type === 'StringLiteral' ? key.value : '';
export const valueOf = (node: Node | undefined, key: string): Node | undefined =>
  propertiesOf(node).findLast((each) => keyOf(each) === key)?.value;
