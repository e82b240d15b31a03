import { Refusal } from './refusal.js';

/** A value that Flux's image automation rewrites, because of the comment after it. */
export interface ImageMarker {
  readonly file: string;
  readonly line: number;
  /** Such as `flux-system:web:tag`. */
  readonly policy: string;
  readonly value: string;
  /** The offset at which the value ends, inside its quotes. */
  readonly end: number;
}

const MARKER = /#\s*\{\s*"\$imagepolicy"\s*:\s*"(?<policy>[^"]+)"/;

export function imageMarkersIn(file: string, text: string): ImageMarker[] {
  if (!text.includes('$imagepolicy')) return [];
  const markers: ImageMarker[] = [];
  let offset = 0;
  for (const [index, line] of text.split('\n').entries()) {
    const match = MARKER.exec(line);
    const last = [...line.slice(0, match?.index ?? 0).matchAll(/[^\s"',{}[\]]+/g)].at(-1);
    if (match?.groups?.policy && last && !line.trimStart().startsWith('#')) {
      const [value] = last;
      markers.push({
        file,
        line: index + 1,
        policy: match.groups.policy,
        value,
        end: offset + last.index + value.length,
      });
    }
    offset += line.length + 1;
  }
  return markers;
}

export function shadowRefusal({ file, line, policy }: ImageMarker, overriding: string): Refusal {
  const message = `An override in ${overriding} would hide ${file}:${line}, which image automation updates for the policy ${policy}. Change that line or the policy, or add the override by hand with a marker of its own.`;
  return new Refusal('image-automation', message, { file, line });
}
