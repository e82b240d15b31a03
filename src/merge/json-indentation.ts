import type { Normalized } from './normalize.js';
import { allOf, mapThree, SIDES, type Three } from './three.js';

const STEP = '  ';
const MARGINS = /(?<=\n)[ \t]+/g;

/** Indents JSON by two spaces, so that text from a side with tabs or wider steps fits at every depth. */
export function withJsonIndentation(versions: Three<string>): Normalized {
  const untouched = { texts: versions, restore: (merged: string) => merged };
  if (!allOf(versions).every((text) => text === '' || isJson(text))) return untouched;
  const steps = mapThree(versions, (text) => /\n([ \t]+)/.exec(text)?.[1]);
  const texts = mapThree(versions, (text, name) => reindent(text, steps[name], STEP));
  const reversible = mapThree(texts, (text, name) => reindent(text, STEP, steps[name]) === versions[name]);
  if (allOf(reversible).includes(false)) return untouched;
  const agreed = SIDES.map((side) => steps[side]).find((step) => step && step !== steps.base) ?? steps.base;
  return { texts, restore: (merged) => reindent(merged, STEP, agreed) };
}

function reindent(text: string, from = STEP, to = STEP): string {
  return from === to ? text : text.replace(MARGINS, (margin) => margin.replaceAll(from, to));
}

function isJson(text: string): boolean {
  if (!/^\s*[[{]/.test(text)) return false;
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
