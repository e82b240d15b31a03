import type { Checkout } from '../host/checkout.js';
import { readUserFile } from '../host/files.js';
import { once } from '../host/once.js';
import type { Refs } from '../host/refs.js';
import { type Codeowners, loadCodeowners } from '../owners/codeowners.js';
import { CannotRun, type CommonCode } from '../report/cannot-run.js';
import type { Finding } from '../report/finding.js';
import type { FileTree } from '../tree/file-tree.js';
import type { Config } from './config/schema.js';

export const DEFAULT_CONFIG_PATH = '.github/trunkguard.yml';
/** Read when the default is absent, so that a policy is not ignored for its file's ending. */
export const OTHER_CONFIG_PATH = '.github/trunkguard.yaml';

/** A configuration file as one commit has it. */
interface ConfigFile {
  readonly file: string;
  /** Undefined when the path is a directory or a broken symlink. */
  readonly bytes: Buffer | undefined;
}

interface Configs {
  readonly applied: Config;
  readonly proposed: Config;
}

/** The configuration and CODEOWNERS. They come from the base, so that a change cannot weaken its own check. */
export class Policy {
  /** Notices and warnings about the configuration, which are added to the command's report. */
  readonly findings: Finding<CommonCode>[] = [];

  constructor(
    private readonly checkout: Checkout,
    private readonly refs: Refs,
    private readonly configInput: string | undefined,
    /** Whether the working tree stands for both the base and the head. */
    private readonly isOnDisk = false,
  ) {}

  /** The policy as the working tree has it, committed or not. */
  readonly onDisk = once((): Policy => new Policy(this.checkout, this.refs, this.configInput, true));

  /** The policy of another base. */
  at(refs: Refs): Policy {
    return new Policy(this.checkout, refs, this.configInput);
  }

  /** The configuration's path in the repository. Undefined when it lies outside. */
  get configPath(): string | undefined {
    return this.configInput === undefined ? DEFAULT_CONFIG_PATH : this.checkout.pathInTree(this.configInput);
  }

  /** The base or, where there is none, the head. */
  readonly tree = once(async (): Promise<FileTree> =>
    this.checkout.tree(this.isOnDisk ? undefined : ((await this.refs.base()) ?? (await this.refs.head()))),
  );

  readonly codeowners = once(async (): Promise<Codeowners> => loadCodeowners(await this.tree()));

  async config(): Promise<Config> {
    return (await this.configs()).applied;
  }

  /** The head's configuration. It may add restrictions, but must never lift one. */
  async proposedConfig(): Promise<Config> {
    return (await this.configs()).proposed;
  }

  private readonly configs = once(async (): Promise<Configs> => {
    const { checkout, refs, configInput, configPath: path } = this;
    const [base, head] = this.isOnDisk ? [] : [await refs.base(), await refs.head()];
    const fromDisk = async (file: string): Promise<Configs> => {
      const config = await parse({ file: path ?? file, bytes: readUserFile(checkout.resolve(file), 'config') });
      return { applied: config, proposed: config };
    };
    if (path === undefined) return fromDisk(configInput ?? DEFAULT_CONFIG_PATH);

    const read = async (commit: string | undefined): Promise<ConfigFile | undefined> => {
      for (const file of configInput === undefined ? [path, OTHER_CONFIG_PATH] : [path]) {
        if (await checkout.hasEntry(commit, file)) return { file, bytes: await checkout.readAt(commit, file) };
      }
      return undefined;
    };
    const [before, after] = await Promise.all([read(base ?? head), read(head)]);
    // A file that git does not know is no part of the change: an earlier step or the user made it for this run.
    if (configInput !== undefined && !before && !(await checkout.tracks(head, path))) return fromDisk(configInput);
    if (!checkout.git && refs.event && !after) {
      this.note('notice', 'config-not-applied', 'Nothing is checked out, so no configuration was read.');
    }

    const proposed = await parse(after);
    if (textOf(before) === textOf(after) && !before === !after) return { applied: proposed, proposed };
    const file = before?.file ?? after?.file ?? path;
    try {
      const applied = await parse(before);
      this.note('notice', 'config-not-applied', `${file} differs from the base's. It applies once it is merged.`);
      return { applied, proposed };
    } catch (error) {
      if (!(error instanceof CannotRun)) throw error;
      const changed = await refs.changedPaths();
      if (changed.length !== 1 || ![path, OTHER_CONFIG_PATH].some((name) => changed.includes(name))) {
        const remedy = 'That is the file on the base. Repair it in a change that touches nothing else.';
        throw new CannotRun('invalid-config', `${error.message}\n${remedy}`, { file });
      }
      this.note('warning', 'invalid-config', `${file} is invalid on the base, and this change repairs it.`);
      return { applied: proposed, proposed };
    }
  });

  private note(level: Finding['level'], code: CommonCode, message: string): void {
    this.findings.push({ level, code, message });
  }
}

/** A checkout may have turned LF into CRLF. */
function textOf(source: ConfigFile | undefined): string | undefined {
  return source?.bytes?.toString('latin1').replaceAll('\r\n', '\n');
}

/** The parser and the schema are loaded only where there is a file. */
async function parse(source: ConfigFile | undefined): Promise<Config> {
  if (!source) return {};
  const { file, bytes } = source;
  if (bytes) return (await import('./config/parse.js')).parseConfig(bytes, file);
  const message = `${file} is a directory, or a symlink that leads to no file in the repository. Make it a file.`;
  throw new CannotRun('invalid-config', message, { file });
}
