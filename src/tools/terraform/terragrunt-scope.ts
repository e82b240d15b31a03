import { posix } from 'node:path';
import type { GraphBuilder } from '../../deployment/graph-builder.js';
import type { Unit } from '../../deployment/model.js';
import { UNKNOWN } from '../../deployment/pattern.js';
import { ancestorsOf, childOf, parentOf } from '../../tree/paths.js';
import { Evaluator } from './evaluate.js';
import { absolute, PICKED, ROOT } from './marks.js';
import { pathOf } from './reads.js';
import type { HclFile } from './references.js';
import { membersOf, NOT_KNOWN, type Value, type Values } from './values.js';

export const CONFIG_NAME = 'terragrunt.hcl';

/** The variables that hold a place on the machine, and not a name. */
const PLACE_VARIABLE = /(^|_)(HOME|PWD|DIR|DIRECTORY|FOLDER|PATH|ROOT|FILE)$|^GITHUB_WORKSPACE$/i;

/** A file as one unit reads it. An included file's relative paths start at the unit, and a read one's at itself. */
export interface Visit {
  readonly file: string;
  readonly directory: string;
}

/** What names and functions mean in the files that one Terragrunt unit reads. */
export class UnitScope {
  /** The files that the unit includes, by the label of the block. */
  readonly included = new Map<string, string[]>();
  private readonly evaluators = new Map<string, Evaluator>();
  private readonly nesting = { depth: 0 };

  constructor(
    private readonly builder: GraphBuilder,
    private readonly files: ReadonlyMap<string, HclFile>,
    private readonly unit: Unit,
  ) {}

  evaluatorOf(visit: Visit): Evaluator {
    const key = `${visit.file}\0${visit.directory}`;
    const evaluator =
      this.evaluators.get(key) ??
      new Evaluator(
        {
          locals: this.files.get(visit.file)?.locals ?? new Map(),
          name: (name) => this.exposed(name),
          call: (name, args) => this.call(visit, name, args),
        },
        this.nesting,
      );
    this.evaluators.set(key, evaluator);
    return evaluator;
  }

  /** The file that a path of `include` or `read_terragrunt_config` means. */
  configAt(directory: string, value: string): string | undefined {
    const path = pathOf(directory, value);
    return this.builder.find('terragrunt', path)?.file ?? path;
  }

  private exposed(name: string): Values | undefined {
    const files = name.startsWith('include.') ? this.included.get(name.slice('include.'.length)) : undefined;
    return files?.map((file) => this.configOf({ file, directory: this.unit.path }));
  }

  private configOf(visit: Visit): Value {
    return membersOf({ locals: this.evaluatorOf(visit).locals });
  }

  private call({ file, directory }: Visit, name: string, args: readonly (string | undefined)[]): Values | undefined {
    const [first, second] = args;
    const between = (from: string, to: string): string => posix.relative(`/${from}`, `/${to}`) || '.';
    // In the unit's own file, these functions speak of the files that it includes.
    const parents = (): string[] => {
      const labelled = first === undefined ? undefined : this.included.get(first);
      const included = labelled ?? [...this.included.values()].flat();
      return (file === this.unit.file && included.length > 0 ? included : [file]).map(parentOf);
    };
    if (name === 'find_in_parent_folders') return this.findInParents(directory, first ?? CONFIG_NAME, second);
    if (name === 'get_env') return PLACE_VARIABLE.test(first ?? '') ? NOT_KNOWN : [PICKED];
    if (name === 'get_repo_root') return [ROOT];
    if (name === 'get_terragrunt_dir') return [absolute(directory)];
    if (name === 'get_original_terragrunt_dir') return [absolute(this.unit.path)];
    if (name === 'get_path_to_repo_root') return [between(directory, '.')];
    if (name === 'get_path_from_repo_root') return [directory];
    if (name === 'get_parent_terragrunt_dir') return parents().map(absolute);
    if (name === 'path_relative_to_include') return parents().map((parent) => between(parent, directory));
    if (name === 'path_relative_from_include') return parents().map((parent) => between(directory, parent));
    if (name !== 'read_terragrunt_config') return undefined;
    const read = this.configAt(directory, first ?? UNKNOWN);
    return read && this.files.has(read) ? [this.configOf({ file: read, directory: parentOf(read) })] : NOT_KNOWN;
  }

  /** The places that were tried count as read, since a file that comes to be in one of them would win. */
  private findInParents(directory: string, name: string, fallback: string | undefined): string[] {
    if (name.includes(UNKNOWN)) return ancestorsOf(directory).map((parent) => absolute(childOf(parent, name)));
    for (const parent of ancestorsOf(directory)) {
      const path = pathOf(parent, name);
      if (path !== undefined && this.builder.exists(path)) return [absolute(path)];
      if (path !== undefined) this.unit.files.push(path);
    }
    return [fallback ?? absolute(name)];
  }
}
