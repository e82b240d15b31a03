import { describeResource } from '../../../kubernetes/resource-id.js';
import { credentialsOfFiles, credentialsOfRelease } from '../../../render/credentials.js';
import { MOST_NAMED } from '../../../render/findings.js';
import type { SelectedTargets } from '../../../runtime/selected-targets.js';
import { copyMask } from '../../../secrets/copies.js';
import { isSopsValue } from '../../../secrets/encryption.js';
import { redactMessage } from '../../../secrets/mask-text.js';
import { Masking, withoutCredentials } from '../../../secrets/masking.js';
import { credentialsIn, secretValues } from '../../../secrets/rendered.js';
import { groupBy } from '../../../text/multimap.js';
import { count, listSome, shorten } from '../../../text/phrases.js';
import { textAt } from '../../../yaml/data-access.js';
import { walk } from '../../../yaml/node.js';
import type { ValidateFinding } from '../codes.js';
import { Places } from './places.js';
import type { Fault, Render } from './rendered.js';

const MOST_CHARACTERS = 1000;
const MOST_KINDS = 20;

/** One finding for each fault, however many deployments have it. None holds a secret of `renders`. */
export async function findingsOf(
  faults: readonly Fault[],
  renders: readonly Render[],
  selected: SelectedTargets,
): Promise<ValidateFinding[]> {
  if (faults.length === 0) return [];
  const [mask, places] = [await maskOf(renders, selected), new Places(selected.head)];
  const unknown = groupBy(
    faults.filter(({ code }) => code === 'schema-unknown'),
    ({ message }) => message,
  );
  const findings: ValidateFinding[] = [];
  const placed = [];
  for (const fault of faults.filter(({ code }) => code !== 'schema-unknown')) {
    const level = fault.render.isDoubtful ? 'warning' : fault.level;
    placed.push({
      ...fault,
      level,
      place: await places.of(fault),
      said: shorten(mask(withoutOwnSecrets(fault)), MOST_CHARACTERS),
    });
  }
  const same = groupBy(placed, ({ level, code, place, said, manifest }) =>
    JSON.stringify([level, code, place ?? manifest.id.kind, said.replace(/\[\d+\]/g, '')]),
  );
  for (const alike of same.values()) {
    const [first] = alike;
    if (!first) continue;
    const { level, code, said, render, place = { file: render.job.file } } = first;
    const resources = some(alike.map(({ manifest }) => mask(describeResource(manifest.id))));
    const doubt = render.isDoubtful ? ' (The release may have other values in the cluster.)' : '';
    findings.push({
      level,
      code,
      message: `${resources} in ${some(alike.map((each) => each.render.job.name))}: ${said}${doubt}`,
      ...place,
    });
  }
  for (const [why, alike] of unknown) {
    const [first] = alike;
    if (!first) continue;
    const kinds = new Set(alike.map(({ manifest: { id, value } }) => `${id.kind} of ${textAt(value, 'apiVersion')}`));
    const amount = count(alike.length, 'resource was', 'resources were');
    const message = `${amount} not validated, because ${why}: ${mask(listSome([...kinds], MOST_KINDS))}.`;
    findings.push({
      level: 'warning',
      code: 'schema-unknown',
      message,
      ...((await places.of(first)) ?? { file: first.render.job.file }),
    });
  }
  return findings;
}

function some(names: readonly string[]): string {
  return listSome([...new Set(names)], MOST_NAMED);
}

/** A resource's own secrets are masked however short they are. */
function withoutOwnSecrets({ manifest: { node }, message }: Fault): string {
  const [masking, secrets]: [Masking, string[]] = [new Masking([node]), []];
  walk(node, (each) => {
    if (each.type === 'scalar' && masking.hidesWhole(each) && !isSopsValue(each.text)) secrets.push(each.text);
  });
  return redactMessage(message, secrets, []);
}

/** Masks what may have been copied from a Secret or a credential of any render. */
async function maskOf(
  renders: readonly Render[],
  { head: { tree }, change }: SelectedTargets,
): Promise<(text: string) => string> {
  const texts = renders.map(({ manifests }) => manifests);
  const credentials = [...credentialsIn(texts), ...(await credentialsOfFiles(tree, [...change.files]))];
  for (const { variant } of renders)
    credentials.push(...(await credentialsOfRelease(tree, variant)), ...(variant.source.release?.secrets ?? []));
  const secrets = [...secretValues(texts, credentials)];
  const maskCopies = copyMask(secrets.flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1)]));
  return (text) => withoutCredentials(maskCopies(text));
}
