import { type Answer, type ApiServer, serverFailure } from '../../../host/api-server.js';
import type { Value } from '../../../kubernetes/values.js';
import { at, listAt, textAt } from '../../../yaml/data-access.js';
import { type Keys, type Request, requestOf, touchesUnknown, wordsOf } from './request.js';

/** Where the server takes one kind. */
export interface Endpoint {
  readonly apiVersion: string;
  readonly plural: string;
  readonly isNamespaced: boolean;
}

export interface Objection {
  readonly message: string;
  readonly field?: string;
  /** Set where an object that is applied onto another may get the rest from that. */
  readonly mayBeCompleted?: boolean;
}

const UNDECODABLE = /^.* cannot be handled as an? \w+: (json: )?/s;
/** A whole map or list, which makes a message long and says nothing that the field does not. */
const DUMP = /(?<=^Invalid value): (?:[\w.*&[\]]*\{.*\}|(?:map)?\[.*\]|null|"(?:object|array)")(?=: )/s;

export function rootOf(apiVersion: string): string {
  return `/${apiVersion.includes('/') ? 'apis' : 'api'}/${apiVersion}`;
}

/** What the server has against creating a resource. Nothing is stored. */
export async function dryRun(server: ApiServer, endpoint: Endpoint, resource: Value): Promise<Objection[]> {
  const retyped = new Map<string, number | undefined>();
  for (;;) {
    const request = requestOf(resource, retyped);
    const answer = await send(server, endpoint, request);
    const message = textAt(answer.body, 'message') ?? String(answer.body);
    // A stand-in of the wrong type stops the decoder, which would hide every other fault.
    const [, name, type = ''] = /Go struct field \S*?(\w+) of type (\S+)/.exec(message) ?? [];
    const suspects = request.unknowns.filter(
      (keys) => !retyped.has(keys.join('.')) && (name === undefined || keys.slice(-2).includes(name)),
    );
    if (answer.status !== 400 || suspects.length === 0) return objectionsIn(answer, message, request.unknowns);
    const values = suspects.filter(([top]) => top !== 'metadata');
    for (const keys of values.length > 0 ? values : suspects)
      retyped.set(keys.join('.'), /^int/.test(type) ? 1 : undefined);
  }
}

/** `Warn` names the same fields as `Strict`, but goes on to validate the rest. */
function send(server: ApiServer, { apiVersion, plural, isNamespaced }: Endpoint, { body }: Request): Promise<Answer> {
  const namespace = textAt(body, 'metadata', 'namespace') || 'default';
  const scope = isNamespaced ? `/namespaces/${encodeURIComponent(namespace)}` : '';
  return server(`${rootOf(apiVersion)}${scope}/${plural}?dryRun=All&fieldValidation=Warn`, {
    ...(body as object),
    apiVersion,
  });
}

function objectionsIn({ status, body, warnings }: Answer, message: string, unknowns: readonly Keys[]): Objection[] {
  if ([401, 429, 503, 504].includes(status)) throw serverFailure(`it answered with the status ${status}.`);
  const misspelt = warnings.flatMap((warning) => {
    const field = /^unknown field "(.*)"$/.exec(warning)?.[1];
    return field === undefined || /^status\b/.test(field) ? [] : { field, message: warning };
  });
  // An object is found to exist already only once it is valid.
  if (status < 300 || textAt(body, 'reason') === 'AlreadyExists') return misspelt;
  const causes = listAt(body, 'details', 'causes');
  if (causes.length === 0) {
    const field = /Go struct field \w*\.(\S+) of type/.exec(message)?.[1];
    return [...misspelt, { field, message: message.replace(UNDECODABLE, '') }];
  }
  const namesUnknown = unknowns.some((keys) => keys.at(-1) === 'name' && keys.length > 2);
  const invalid = causes.flatMap((cause): Objection[] => {
    const [said, reason] = [(textAt(cause, 'message') ?? '').replace(DUMP, ''), at(cause, 'reason')];
    const given = textAt(cause, 'field')?.replace('<nil>', '') ?? '';
    const field = given || /"([\w.[\]-]+)" must validate/.exec(said)?.[1] || '';
    if (said.includes('some validation rules were not checked')) return [];
    if (touchesUnknown(field, unknowns) || (reason === 'FieldValueNotFound' && namesUnknown)) return [];
    const mayBeCompleted =
      reason === 'FieldValueRequired' ||
      reason === 'FieldValueNotFound' ||
      /selector/.test(said) ||
      wordsOf(field).at(-1) === 'restartPolicy';
    return [{ field, message: given ? `${given}: ${said}` : said, mayBeCompleted }];
  });
  return [...misspelt, ...invalid];
}
