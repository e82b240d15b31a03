import { isDeployablePath } from '../../../deployment/deployer.js';
import { fileUsesIn } from '../../../secrets/file-uses.js';
import { leaksIn, leaksInFile, looksLikePlainSecret, mayLeak } from '../../../secrets/leaks.js';
import { quote } from '../../../text/phrases.js';
import { resolvePath } from '../../../tree/file-tree.js';
import { parentOf } from '../../../tree/paths.js';
import type { AuditedTree } from '../audited-tree.js';
import { type Manifest, manifestsWith } from '../manifests.js';
import type { Violation, Rule } from './rule.js';

const REMEDY = 'Rotate it, and keep it in an ExternalSecret, a SealedSecret or a file that SOPS encrypts.';
const readCandidates = manifestsWith(mayLeak);
const readText = (bytes: Buffer): string => bytes.toString('latin1');

export const plaintextSecret: Rule = {
  meaning:
    "A Secret, a secret generator, or a variable with a credential's name has a value where a reference belongs. Base64 hides nothing. Rotate the secret, since git keeps it. SOPS, sealed secrets, variables and certificates pass. The value is never shown.",

  async check(audited) {
    const files = await audited.sources.load(audited.tree.paths.filter(isDeployablePath), readCandidates);
    const manifests = [...files.keys()]
      .sort()
      .flatMap((file) => (files.get(file) ?? []).map((each) => [file, each] as const));
    return [
      ...manifests.flatMap(([file, manifest]) => inManifest(file, manifest)),
      ...(await inGeneratorFiles(audited, manifests)),
    ];
  },
};

/** The value is part of the subject, so that replacing one leaked value with another is new. */
function inManifest(file: string, manifest: Manifest): Violation[] {
  const leaks = manifest.root ? leaksIn(manifest.root, manifest.templated) : [];
  const { unparsed = '', line } = manifest;
  if (leaks.length === 0 && looksLikePlainSecret(unparsed)) {
    const message = 'A Secret here does not parse, so it may hold a value in plain text. Correct its YAML.';
    return [{ message, file, line, subject: unparsed.trim() }];
  }
  return leaks.map(({ label, key, value, node }) => ({
    message: `The ${label} has ${quote(key, 80)} in plain text. ${REMEDY}`,
    file,
    line: manifest.lineOf(node),
    subject: `${label} ${key} ${value}`,
  }));
}

async function inGeneratorFiles(
  { sources }: AuditedTree,
  manifests: (readonly [string, Manifest])[],
): Promise<Violation[]> {
  const readers = new Map<string, string>();
  for (const [file, { root }] of manifests) {
    for (const [written, use] of fileUsesIn(root))
      if (use.as === 'secret') readers.set(resolvePath(parentOf(file), written) ?? '', use.label);
  }
  const texts = await sources.load(readers.keys(), readText);
  return [...texts].flatMap(([file, text]) => {
    const message = `The ${readers.get(file)} reads ${file}, which is not encrypted. ${REMEDY}`;
    return leaksInFile(file, text).map((subject) => ({ message, file, subject, group: file }));
  });
}
