import { at, textsAt } from '../../../yaml/data-access.js';
import { type Budget, MOST_SIZE, TooLarge } from './budget.js';
import { Evaluation, MissingKey, type Options } from './go-template/evaluate.js';
import { type Node, parseTemplate } from './go-template/parse.js';
import { InvalidTemplate, TemplateError } from './go-template/values.js';
import { fieldOf, type Fields, isKnown, mapStrings, OF_STRINGS, unknown } from './unknown.js';

/** Fills in the strings of one ApplicationSet, with flat keys or as Go templates. */
export class Templates {
  readonly isGo: boolean;
  private readonly options: Options;
  private readonly parsed = new Map<string, Node[]>();

  constructor(
    spec: unknown,
    private readonly budget: Budget,
    private readonly note: (message: string) => void,
    private readonly refuse: (failure: string) => void,
  ) {
    this.isGo = at(spec, 'goTemplate') === true;
    const missingKey = textsAt(spec, 'goTemplateOptions').at(-1)?.replace('missingkey=', '') ?? 'default';
    const onUnsupported = (name: string): void =>
      note(`The template function ${name} is not evaluated, so its result counts as unknown.`);
    this.options = { budget, missingKey, onUnsupported };
  }

  /** Fills each string and key of `data`. */
  fill(data: unknown, parameters: Fields): unknown {
    return mapStrings(this.budget.admit(data), (text) => this.fillText(text, parameters));
  }

  /** `assumption` decides each condition that only the cluster knows. */
  fillText(text: string, parameters: Fields, assumption?: boolean): string {
    try {
      return this.evaluate(text, parameters, { assumption });
    } catch (error) {
      if (!(error instanceof TemplateError)) throw error;
      this.note(`A template of this ApplicationSet counts as unknown, since ${error.message}.`);
      if (error instanceof InvalidTemplate && isKnown([text, parameters]))
        this.refuse(`Argo CD refuses a template of the ApplicationSet, since ${error.message}.`);
      return unknown('template');
    }
  }

  /** Leaves the text as it is if it needs other parameters, which a generator has yet to give. */
  fillIfAble(text: string, parameters: Fields): string {
    try {
      return this.evaluate(text, parameters, { missingKey: 'error' });
    } catch (error) {
      if (error instanceof MissingKey) return text;
      return this.fillText(text, parameters);
    }
  }

  /** The parameters with a generator's `values`, which may use them but not each other. */
  withValues(parameters: Fields, values: unknown): Fields {
    const entries = Object.entries(values ?? {}).map(
      ([key, text]) => [this.isGo ? key : `values.${key}`, this.fillText(String(text), parameters)] as const,
    );
    const filled = Object.fromEntries(entries);
    if (!this.isGo || entries.length === 0) return { ...parameters, ...filled };
    return { ...parameters, values: { ...filled, [OF_STRINGS]: true } };
  }

  private evaluate(text: string, parameters: Fields, options: Partial<Options>): string {
    if (!text.includes('{{')) return text;
    if (!this.isGo) return this.budget.admit(fillFlat(text, parameters));
    const nodes = this.parsed.get(text) ?? parseTemplate(this.budget.admit(text));
    this.parsed.set(text, nodes);
    return this.budget.admit(new Evaluation({ ...this.options, ...options }).run(nodes, parameters));
  }
}

/** A key that is no parameter stays as it is written. */
function fillFlat(text: string, parameters: Fields): string {
  let size = 0;
  return text.replace(/\{\{([^{}]*)\}\}/g, (written, key: string) => {
    const value = fieldOf(parameters, key.trim());
    if (typeof value !== 'string') return written;
    size += value.length;
    if (size > MOST_SIZE) throw new TooLarge();
    return value;
  });
}
