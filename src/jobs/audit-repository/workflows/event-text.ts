/** Fields of an event that hold no free text, or only text that an administrator chooses. */
const SAFE_FIELD =
  /(^|[._])(id|number|sha|at|url|count|action|login|before|after|draft|merged|state|conclusion|prerelease|tag_name|run_attempt|schedule)$|^(repository|organization|enterprise|pull_request\.base|merge_group)\.|^deployment\.environment$/;

/** Names that hold text from the event, each with the expression that it came from. */
export type Taints = Map<string, string>;

/** Tells which expressions give text that whoever caused the event has chosen. */
export class EventText {
  /** Outputs of steps and jobs, as an expression names them. */
  readonly outputs: Taints = new Map();

  constructor(
    /** Whether each input of workflow_dispatch takes any text. */
    private readonly inputs: ReadonlyMap<string, boolean>,
  ) {}

  /** The source of the first such `${{ … }}` in `text`. */
  inExpressions(text: string, variables: Taints): string | undefined {
    for (const [, expression = ''] of text.matchAll(/\$\{\{(.{0,2000}?)\}\}/gs)) {
      const values = expression
        .replace(/\[\s*'([\w-]+)'\s*\]/g, '.$1')
        .replace(/'[^']*'/g, "''")
        // A test gives true or false, whatever it is given.
        .replace(/\b(contains|startsWith|endsWith|hashFiles)\([^()]*\)|[\w.*'-]+\s*[=!]=\s*[\w.*'-]+/gi, '')
        .replace(/[\w.*-]+\s*&&/g, '');
      for (const [name] of values.matchAll(/[A-Za-z][\w.*[\]-]*/g)) {
        const source = this.sourceOf(name, variables);
        if (source) return source;
      }
    }
    return undefined;
  }

  /** Also through a shell variable, or by reading the event's file. */
  inShell(text: string, variables: Taints): string | undefined {
    const script = text.replace(/\$\{\{.{0,2000}?\}\}/gs, '');
    // `${NAME//[^a-z]/}` keeps only what it lists.
    const names = [...script.matchAll(/(?:\$\{?|\b(?:str)?env\(|\benv\.|\$env:)(\w+)\b(?!\/\/\[[!^])/g)].map(
      ([, name = '']) => name,
    );
    const field = /['" ]\.([a-z_][\w.]*)/.exec(script)?.[1];
    const fromFile = names.includes('GITHUB_EVENT_PATH') && !SAFE_FIELD.test(field ?? '') ? 'the event' : undefined;
    const fromBranch = names.includes('GITHUB_HEAD_REF') ? 'github.head_ref' : undefined;
    return (
      this.inExpressions(text, variables) ??
      names.map((name) => variables.get(name)).find(Boolean) ??
      fromBranch ??
      fromFile
    );
  }

  private sourceOf(written: string, variables: Taints): string | undefined {
    const name = written.toLowerCase();
    const input = /^(?:github\.event\.)?inputs\.([\w-]+)$/.exec(name)?.[1];
    if (input !== undefined) return (this.inputs.get(input) ?? name.startsWith('github.')) ? written : undefined;
    if (name.startsWith('env.')) return variables.get(written.slice('env.'.length));
    if (name === 'github.head_ref' || name === 'github.event') return written;
    if (name.startsWith('github.event.'))
      return SAFE_FIELD.test(name.slice('github.event.'.length)) && !name.includes('client_payload')
        ? undefined
        : written;
    return this.outputs.get(name);
  }
}
