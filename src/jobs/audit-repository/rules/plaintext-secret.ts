import { quote } from '../../../text/phrases.js';
import { isManifestPath } from '../../../deployment/deployer.js';
import { generatorFiles } from '../../../tools/kustomize/references.js';
import { resolvePath } from '../../../tree/file-tree.js';
import { nameOf, parentOf } from '../../../tree/paths.js';
import { type Manifest, manifestsWith } from '../manifests.js';
import { generatorLabel, generatorsIn, givesAway, LEAK_MARK, leaksIn } from '../secrets/leaks.js';
import { isEncrypted } from '../secrets/values.js';
import type { Snapshot } from '../snapshot.js';
import type { Breach, Rule } from './rule.js';

const REMEDY = 'Rotate it, and keep it in an ExternalSecret, a SealedSecret or a file that SOPS encrypts.';
const SECRET = /^kind: *["']?Secret\b/m;
const readCandidates = manifestsWith(LEAK_MARK);
const readText = (bytes: Buffer): string => bytes.toString('latin1');

export const plaintextSecret: Rule = {
  meaning:
    "A Secret, a secret generator, or a variable with a credential's name has a value where a reference belongs. Base64 hides nothing. Rotate the secret, since git keeps it. SOPS, sealed secrets, variables and certificates pass. The value is never shown.",

  async check(snapshot) {
    const files = await snapshot.sources.load(snapshot.tree.paths.filter(isManifestPath), readCandidates);
    const manifests = [...files.keys()].sort().flatMap((file) => files.get(file)!.map((each) => [file, each] as const));
    return [
      ...manifests.flatMap(([file, manifest]) => inManifest(file, manifest)),
      ...(await inGeneratorFiles(snapshot, manifests)),
    ];
  },
};

/** The value is part of the subject, so that replacing one leaked value with another is new. */
function inManifest(file: string, manifest: Manifest): Breach[] {
  const leaks = manifest.root ? leaksIn(manifest.root, manifest) : [];
  const { unparsed = '', line } = manifest;
  if (leaks.length === 0 && SECRET.test(unparsed) && /^(data|stringData)\b/m.test(unparsed) && !isEncrypted(unparsed)) {
    const message = 'A Secret here does not parse, so it may hold a value in plain text. Correct its YAML.';
    return [{ message, file, line, subject: unparsed.trim() }];
  }
  return leaks.map(({ holder, key, value, node }) => ({
    message: `The ${holder} has ${quote(key, 80)} in plain text. ${REMEDY}`,
    file,
    line: manifest.lineOf(node),
    subject: `${holder} ${key} ${value}`,
  }));
}

async function inGeneratorFiles({ sources }: Snapshot, manifests: (readonly [string, Manifest])[]): Promise<Breach[]> {
  const readers = new Map<string, string>();
  for (const [file, { root }] of manifests) {
    for (const generator of root ? generatorsIn(root) : [])
      for (const written of generatorFiles(generator))
        readers.set(resolvePath(parentOf(file), written) ?? '', generatorLabel(generator));
  }
  const texts = await sources.load(readers.keys(), readText);
  return [...texts].flatMap(([file, text]) => {
    if (isEncrypted(text)) return [];
    const lines = text.split(/\r?\n/).filter((line) => !/^\s*(#|$)/.test(line));
    const isEnvFile = /env|\.properties$/i.test(nameOf(file)) && lines.every((line) => /^[\w.-]+(=|$)/.test(line));
    const entries = isEnvFile ? lines.map((line) => line.split(/=(.*)/)) : [[nameOf(file), text]];
    const message = `The ${readers.get(file)} reads ${file}, which is not encrypted. ${REMEDY}`;
    return entries
      .filter(([key = '', value = '']) => givesAway(key, value))
      .map((entry) => ({ message, file, subject: entry.join('='), group: file }));
  });
}
