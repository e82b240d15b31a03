import { decodeText, UnreadableFile } from '../text/decode.js';

export const MAX_YAML_BYTES = 64 * 1024 * 1024;

export function isYamlPath(path: string): boolean {
  return /\.ya?ml$|(^|\/)Kustomization$/i.test(path);
}

/** The text of a YAML file, byte order mark included. Throws `UnreadableFile` if it is too large or not UTF-8. */
export function decodeYaml(bytes: Buffer, file: string): string {
  if (bytes.length > MAX_YAML_BYTES) {
    throw new UnreadableFile(file, 'limit', 'is over the limit of 64 MiB for a YAML file. Split it.');
  }
  return decodeText(bytes, file);
}

/** A YAML or a JSON file. */
export function isManifestPath(path: string): boolean {
  return isYamlPath(path) || /\.json$/i.test(path);
}
