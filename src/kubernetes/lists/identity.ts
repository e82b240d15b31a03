import type { SelectorSegment } from '../../yaml/field-path.js';
import { textOf, type YamlNode } from '../../yaml/node.js';
import { resourceId } from '../resource-id.js';
import { nestedValue } from './nested-key.js';

/** What makes an element the same one in another version of its list. */
export interface Identity {
  readonly key: string;
  /** How a field path names the element. Undefined where only its position can. */
  readonly selector?: SelectorSegment;
  /** Several elements may rightly have this key, so two new ones are the same only if they are equal. */
  readonly repeatable?: boolean;
}

/** Undefined for an element that lacks the key. */
export type Identify = (element: YamlNode) => Identity | undefined;

/** By the values of `fields`, of which `a.b` is a nested one. Those in `optional` may be missing, and take its value. */
export function byFields(fields: readonly string[], optional: Readonly<Record<string, string>> = {}): Identify {
  return (element) => {
    const found: [string, string][] = [];
    for (const field of fields) {
      const node = nestedValue(element, field);
      const text = textOf(node) || (Object.hasOwn(optional, field) ? optional[field] : undefined);
      if (text === undefined) return undefined;
      if (text !== '') found.push([field, text]);
    }
    return found.length === 0
      ? undefined
      : { key: JSON.stringify(found), selector: { type: 'selector', fields: found } };
  };
}

/** By as many of `fields` as an element has. */
export function byAnyOf(fields: readonly string[]): Identify {
  return byFields(fields, Object.fromEntries(fields.map((field) => [field, ''])));
}

/** A scalar, by the part of its text that `stem` leaves. */
export function byText(stem: (text: string) => string = (text) => text): Identify {
  return (element) => {
    const text = textOf(element);
    return text === undefined ? undefined : { key: stem(text) };
  };
}

/** A Kubernetes object, by API group, kind, namespace and name. */
export function byResource(element: YamlNode | undefined): Identity | undefined {
  const id = resourceId(element);
  return id && { key: JSON.stringify([id.group, id.kind, id.namespace, id.name]) };
}
