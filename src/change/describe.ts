import { type Block, code } from '../report/blocks.js';
import { MASK } from '../secrets/nodes.js';
import { count, shorten } from '../text/phrases.js';
import type { Literal } from '../yaml/literal.js';
import { showValue } from './expectation.js';
import type { FieldEdit, Proposal } from './proposal.js';

const show = (value: Literal | undefined, secret: boolean): string => (value ? showValue(value, secret) : '(none)');

/** The values come first: a browser cannot wrap a long path, which would push them off the screen. */
export function fieldsTable(fields: readonly FieldEdit[]): Block {
  const rows = fields.map(({ file, resource, path, before, after, secret }) =>
    [show(before, secret), show(after, secret), path, resource ?? '', file].map(code),
  );
  return { type: 'table', columns: ['Before', 'After', 'Field', 'Resource', 'File'], rows };
}

/** The reasons, without any secret value that they repeat, as it is written, decoded from base 64, or after `KEY=`. */
export function reasonBlocks({ reasons, fields }: Proposal): Block[] {
  const secrets = fields
    .flatMap(({ secret, before, after }) => (secret ? [before, after] : []))
    .flatMap((value) =>
      value && value.type !== 'null' ? [value.text, Buffer.from(value.text, 'base64').toString()] : [],
    )
    .flatMap((text) => [text, text.replace(/^[\w.-]+=(?=[^=])/, '')])
    .map((text) => text.trim())
    .filter((text) => text !== '')
    .sort((a, b) => b.length - a.length);
  return reasons.map((reason) => ({
    type: 'paragraph',
    text: `Reason: ${secrets.reduce((text, secret) => text.replaceAll(secret, MASK), reason)}`,
  }));
}

/** "2 fields in 1 file". */
export function extentOf({ fields, files }: Proposal): string {
  const where = files[0] && files.length === 1 ? files[0].path : count(files.length, 'file');
  return fields.length === 0 ? where : `${count(fields.length, 'field')} in ${where}`;
}

/** One line for a commit and a pull request. Neither is escaped, so it has no character that could mention or link. */
export function titleOf(proposal: Proposal): string {
  const [field, second] = proposal.fields;
  if (!field?.after || second) return harmless(`Change ${extentOf(proposal)}`);
  const key = field.path.replace(/^.*[\].](?=[\w-]+$)/, '');
  const value = !field.secret && /^[\w.:/+-]{1,60}$/.test(field.after.text) ? ` to ${field.after.text}` : '';
  return harmless(`Set ${key}${field.resource ? ` of ${field.resource}` : ''}${value} in ${field.file}`);
}

export function harmless(text: string): string {
  return shorten(text.replace(/[^\p{L}\p{N} _.,:/+=-]+/gu, ' ').replace(/:\/\/| +/g, ' '), 200);
}
