import { compilePathGlobs } from '../text/glob.js';
import { listSome } from '../text/phrases.js';
import { compileWildcard } from '../text/wildcard.js';
import { type FieldPath, type FieldPattern, formatFieldPath, lastKey, parseFieldPattern } from '../yaml/field-path.js';
import { matchesFieldPattern, mayOverlap } from '../yaml/field-pattern.js';
import type { Literal } from '../yaml/literal.js';
import { type Op, OPS } from './change-schema.js';
import type { Reach } from './reach.js';
import { type Place, Refusal } from './refusal.js';
import type { AllowRule, EditSettings } from './settings.js';

/** What policy is asked about. Without `path` it is a whole file, and without `value` a removal. */
export interface Attempt {
  /** From the repository's root. */
  readonly file: string;
  /** Default: `set`, which is also what a promotion or a revert counts as. */
  readonly op?: Op;
  readonly kind?: string | undefined;
  /** With a selector for each list element that holds all of its scalar fields, as `Position.fullPath` has. */
  readonly path?: FieldPath | undefined;
  readonly value?: Literal | undefined;
  /** The same field as seen from the `kind: List` that holds its resource. A rule may name it in either way. */
  readonly inList?: Pick<Attempt, 'kind' | 'path'>;
  /** The strings that hold the field, the outermost first. One whose new `value` is not known yet meets any limit. */
  readonly strings?: readonly Attempt[] | undefined;
}

function viewsOf(attempt: Attempt): Attempt[] {
  return attempt.inList ? [attempt, { ...attempt, ...attempt.inList }] : [attempt];
}

/** The attempt as it reads afterwards, where it sets the kind or a key by which rules pick a list element. */
function renamed(attempt: Attempt): Attempt {
  const { path = [], value } = attempt;
  const last = path.at(-1);
  if (!value || !last) return attempt;
  if (path.length === 1 && last.type === 'key' && last.key === 'kind') return { ...attempt, kind: value.text };
  const at = path.findLastIndex(({ type }) => type === 'selector');
  const element = path[at];
  if (element?.type !== 'selector') return attempt;
  const name = path
    .slice(at + 1)
    .map((segment) => lastKey([segment]))
    .join('.');
  const fields = [...element.fields.filter(([key]) => key !== name), [name, value.text] as const];
  return { ...attempt, path: path.with(at, { type: 'selector', fields }) };
}

/** Letter case is ignored, as some file systems do. */
const PROTECTED = /(^|\/)(CODEOWNERS$|\.github\/(workflows\/|actions\/|trunkguard\.ya?ml$))/i;

const WITHOUT_SPEC = [
  'Secret',
  'ConfigMap',
  'Role',
  'ClusterRole',
  'RoleBinding',
  'ClusterRoleBinding',
  'ServiceAccount',
];

/** What may be changed. Each of `settings` must allow an attempt, so one can only restrict another. */
export class EditPolicy {
  private readonly layers: { ops: readonly Op[]; allow: Rule[] | undefined; deny: Rule[] }[];

  constructor(
    settings: readonly (EditSettings | undefined)[],
    /** Where else the configuration lives. */
    private readonly configFiles: readonly string[] = [],
    /** The input, which beats `edit.ops`. */
    ops?: readonly Op[],
  ) {
    const compile = (rules: readonly AllowRule[] | undefined): Rule[] | undefined =>
      rules?.map((rule) => new Rule(rule));
    this.layers = [...new Set([...settings, ...(settings.length === 0 ? [undefined] : [])])].map((layer) => ({
      ops: ops ?? layer?.ops ?? ['set'],
      allow: compile(layer?.allow),
      deny: compile(layer?.deny) ?? [],
    }));
  }

  /** The operations that are turned on. */
  get ops(): Op[] {
    return OPS.filter((op) => this.layers.every(({ ops }) => ops.includes(op)));
  }

  /** Throws `Refusal` for an operation that is not turned on. */
  checkOp(op: Op): void {
    if (this.ops.includes(op)) return;
    const message = `The operation ${op} is not turned on. The input ops, or else edit.ops in the configuration, allows ${this.ops.join(', ') || 'none'}.`;
    throw new Refusal('not-allowed', message);
  }

  /** Throws `Refusal` for a file that governs the checks themselves, unless a rule names it. */
  checkFile(file: string): void {
    if (!this.isProtected(file) || this.layers.every(({ allow }) => allow?.some((rule) => rule.names(file)))) return;
    const message = `${file} governs the checks, so a change cannot edit it unless a rule of edit.allow has that exact path in files.`;
    throw new Refusal('not-allowed', message, { file });
  }

  /** Throws `Refusal`, whose message never has the value. */
  check(attempt: Attempt, place: Place = { file: attempt.file }, onlyDenials = false): void {
    const { file, kind, path, op = 'set' } = attempt;
    this.checkFile(file);
    const what = `${place.path ?? (path ? formatFieldPath(path) : 'the whole file')}${kind ? ` of a ${kind}` : ''} in ${file}`;
    const refuse = (message: string): never => {
      throw new Refusal('not-allowed', message, place);
    };
    const views = viewsOf(attempt);
    for (const { allow, deny } of this.layers) {
      const denial = deny.find((rule) => views.some((view) => rule.touches(view) || rule.touches(renamed(view))));
      if (denial) refuse(`edit.deny forbids changing ${what}, by the rule for ${denial.describe()}.`);
      if (!allow || onlyDenials) continue;
      const covering = allow.filter(
        (rule) => views.some((view) => rule.covers(view)) && (!this.isProtected(file) || rule.names(file)),
      );
      const able = covering.filter((rule) => rule.ops.includes(op));
      if (able.some((rule) => rule.accepts(attempt))) continue;
      if (covering.length > 0 && able.length === 0)
        refuse(
          `edit.allow does not allow ${op} for ${what}, only ${[...new Set(covering.flatMap((rule) => rule.ops))].join(', ')}.`,
        );
      const note = attempt.strings ? ' A rule for the string that holds it limits that whole string.' : '';
      if (able.length > 0)
        refuse(`edit.allow limits ${what} to ${able.map((rule) => rule.limits()).join(', or ')}.${note}`);
      const near = allow.filter((rule) => rule.hasFile(file));
      const rules = (near.length > 0 ? near : allow).map((rule) => `(${rule.describe()})`);
      refuse(`No rule of edit.allow covers ${what}. It allows ${listSome(rules) || 'nothing'}.`);
    }
  }

  /** Whether a rule of `deny` covers the field. */
  denies(attempt: Attempt): boolean {
    return this.layers.some(({ deny }) => deny.some((rule) => viewsOf(attempt).some((view) => rule.touches(view))));
  }

  get hasDenials(): boolean {
    return this.layers.some(({ deny }) => deny.length > 0);
  }

  /** Throws `Refusal` if an edit to `file` may set a denied field of another resource, as a patch does. */
  checkReach(file: string, reach: Reach, place: Place): void {
    const denial = this.layers.flatMap(({ deny }) => deny).find((rule) => rule.hasFile(file) && rule.meets(reach));
    if (!denial) return;
    const message = `edit.deny forbids what this edit to ${file} may set in a rendered resource, by the rule for ${denial.describe()}. Name the resource and its overlay instead, so that the rendered field is judged.`;
    throw new Refusal('not-allowed', message, place);
  }

  private isProtected(file: string): boolean {
    return PROTECTED.test(file) || this.configFiles.some((config) => config.toLowerCase() === file.toLowerCase());
  }
}

function isWithin(pattern: FieldPattern, path: FieldPath): boolean {
  return matchesFieldPattern([...pattern, { type: 'deep' }], path);
}

class Rule {
  readonly hasFile: (file: string) => boolean;
  private readonly patterns: FieldPattern[] | undefined;
  private readonly globs: ((text: string) => boolean)[];

  constructor(private readonly rule: AllowRule) {
    this.patterns = rule.fields?.map(parseFieldPattern);
    this.hasFile = rule.files ? compilePathGlobs(rule.files) : () => true;
    this.globs = rule.values?.map((glob) => compileWildcard(String(glob))) ?? [];
  }

  get ops(): readonly Op[] {
    return this.rule.ops ?? ['set'];
  }

  names(file: string): boolean {
    return this.rule.files?.some((name) => name.replace(/^\.?\//, '') === file) ?? false;
  }

  /** Whether all of the attempt lies within the rule. A pattern covers the fields below it too. */
  covers({ file, kind, path = [] }: Attempt): boolean {
    if (!this.hasFile(file) || this.rule.kinds?.includes(kind ?? '') === false) return false;
    return this.patterns?.some((pattern) => isWithin(pattern, path)) ?? true;
  }

  meets({ kind, path, deep }: Reach): boolean {
    const inSpec = path[0]?.type === 'key' && path[0].key === 'spec';
    const mayBe = (denied: string): boolean => (kind ? kind === denied : !(inSpec && WITHOUT_SPEC.includes(denied)));
    if (this.rule.kinds?.some(mayBe) === false) return false;
    return this.patterns?.some((pattern) => mayOverlap(pattern, path, deep)) ?? true;
  }

  /** Whether any of the attempt may lie within the rule, as a whole file of unknown content may. */
  touches(attempt: Attempt): boolean {
    if (attempt.path) return this.covers(attempt);
    return (
      this.hasFile(attempt.file) && (attempt.kind === undefined || (this.rule.kinds?.includes(attempt.kind) ?? true))
    );
  }

  /** Of an attempt that it covers. A pattern for a string, or for a field above it, limits that string as a whole. */
  accepts(attempt: Attempt): boolean {
    const { op, value, strings = [] } = attempt;
    const byItself = op === 'remove' || this.acceptsValue(value);
    if (strings.length === 0 || !this.patterns) return byItself;
    return this.patterns.some((pattern) => {
      const isBelow = (field: Attempt): boolean => viewsOf(field).some(({ path = [] }) => isWithin(pattern, path));
      const whole = pattern.at(-1)?.type === 'deep' ? undefined : strings.find(isBelow);
      return whole ? !whole.value || this.acceptsValue(whole.value) : isBelow(attempt) && byItself;
    });
  }

  /** A number in quotes meets the same bounds. One with a leading zero never does, since readers disagree on it. */
  private acceptsValue(value: Literal | undefined): boolean {
    const { min, max, values } = this.rule;
    const bounded = (min ?? max) !== undefined;
    if (!bounded && !values) return true;
    if (!value) return false;
    if (!bounded || !/^-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?$/.test(value.text))
      return this.globs.some((glob) => glob(value.text));
    return Number(value.text) >= (min ?? -Infinity) && Number(value.text) <= (max ?? Infinity);
  }

  limits(): string {
    const { min, max, values } = this.rule;
    const bounds = [min !== undefined && `at least ${min}`, max !== undefined && `at most ${max}`].filter(Boolean);
    const numbers = bounds.length > 0 ? [`a number of ${bounds.join(' and ')}`] : [];
    return [...numbers, ...(values ?? []).map((glob) => JSON.stringify(glob))].join(', or ') || 'no value';
  }

  describe(): string {
    const { files, kinds, fields } = this.rule;
    const parts = Object.entries({ files, kinds, fields }).flatMap(([key, items]) =>
      items ? `${key} ${listSome(items)}` : [],
    );
    return parts.join('; ') || 'everything';
  }
}
