import type { Graph } from '../graph/graph.js';
import type { IsSecret } from '../kubernetes/lists/selectors.js';
import { secretFileTest } from '../secrets/file-uses.js';
import { EditedTree } from '../tree/edited-tree.js';
import { followSymlinks } from '../tree/symlinks.js';
import type { FieldPath } from '../yaml/field-path.js';
import { type Literal, stringLiteral } from '../yaml/literal.js';
import { Catalog, withRealFile } from './catalog.js';
import type { Address } from './change.js';
import { entryOf, openString } from './embedded.js';
import { follow, type Position, refuseMissing } from './field.js';
import { type Build, Builds } from './overlay/builds.js';
import { holdsCopy } from './overlay/copies.js';
import { onlyChanging } from './overlay/effect.js';
import { inPlaceEdits } from './overlay/in-place.js';
import { locate } from './overlay/locate.js';
import { Prover } from './overlay/prover.js';
import { resolveChange } from './overlay/rendered-change.js';
import { otherTargets } from './overlay/sharing.js';
import { asRefusal, Refusal } from './refusal.js';
import type { Subject } from './source.js';
import type { Workspace } from './workspace.js';

/** The line that a value comes from. */
export interface Decider {
  readonly file: string;
  readonly line: number | undefined;
  /** The targets beside the overlay that an edit there would change too. */
  readonly sharedWith: readonly string[];
}

export interface Reading {
  readonly subject: Subject;
  readonly position: Position;
  /** The file that holds the resource, or the kustomization of the overlay that renders it. */
  readonly file: string;
  readonly isSecret: IsSecret;
  /** For an overlay it costs builds, and is undefined for a map, a list, or a value that no layer has written out. */
  readonly decider: () => Promise<Decider | undefined>;
}

/** Text that is base 64 too, as the data of a Secret must be. */
const ANY_TEXT = stringLiteral('cHJvYmU=');

/** Finds a field where a change would, and changes nothing. */
export class FieldReader {
  private readonly builds: Builds;
  private readonly tree: EditedTree;
  private readonly isSecretFile: (file: string) => Promise<boolean>;

  constructor(
    readonly workspace: Workspace,
    build: Build,
    private readonly graph: () => Promise<Graph>,
  ) {
    this.builds = new Builds(build);
    this.tree = new EditedTree(workspace.tree);
    this.isSecretFile = secretFileTest(workspace.tree);
  }

  /** Searches the files once for all `addresses`. The result reads any one of them, or throws `Refusal`. */
  async finder(addresses: readonly Address[]): Promise<(address: Address) => Promise<Reading>> {
    const written = new Map<Address, Address | Refusal>();
    for (const address of addresses)
      if (!address.overlay) written.set(address, await withRealFile(address, this.workspace).catch(asRefusal));
    const catalog = await Catalog.of(
      this.workspace,
      [...written.values()].flatMap((query) => (query instanceof Refusal ? [] : query)),
    );
    return async (address) => {
      if (address.overlay) return this.rendered(address, address.overlay);
      const query = written.get(address) ?? address;
      if (query instanceof Refusal) throw query;
      return this.written(await catalog.subjectOf(query), address.path);
    };
  }

  private async written(found: Subject, path: FieldPath): Promise<Reading> {
    const { source, node } = found;
    const { file } = source;
    // Any text reads as one scalar, a key file too.
    const subject = { ...found, inSecretFile: node.type === 'scalar' || (await this.isSecretFile(file)) };
    const position = positionOf(subject, path);
    const decider = { file, line: source.lineAt(position.entryStart), sharedWith: [] };
    return { subject, position, file, isSecret: secretsAt(subject, path), decider: () => Promise.resolve(decider) };
  }

  private async rendered(address: Address, given: string): Promise<Reading> {
    const { builds, tree, workspace, graph } = this;
    const directory = workspace.confine(given, (await followSymlinks(tree, given)).path);
    const at = (path: FieldPath): ReturnType<typeof locate> =>
      locate({ ...address, op: 'set', path, value: ANY_TEXT }, directory, { builds, tree, workspace, graph });
    const scalar = await at(address.path).catch((error: unknown) => {
      if (asRefusal(error).finding.code !== 'not-a-scalar') throw error;
      return undefined;
    });
    const { overlay, output, change } = scalar ?? (await at([{ type: 'key', key: 'kind' }]));
    const subject = change.resource;
    const position = scalar ? change.field : positionOf(subject, address.path);
    const isWrittenSecret = secretsAt(subject, position.path);
    return {
      subject,
      position,
      file: overlay.own.file,
      isSecret: (node) => (scalar ? change.secret : holdsCopy(output, node)) || isWrittenSecret(node),
      decider: async () => {
        if (!scalar) return undefined;
        const value = change.id.kind === 'Secret' ? ANY_TEXT : otherThan(change.current);
        const trial = resolveChange({ op: 'set', path: address.path, value }, change, overlay);
        const prover = new Prover(builds, tree, directory, onlyChanging(output.documents, trial), true);
        const found = await prover.first(inPlaceEdits(overlay, trial), true);
        if (!found || ('refusal' in found && !found.decides)) return undefined;
        const { file, line } = found.candidate;
        return { file, line, sharedWith: otherTargets(await graph(), directory, file) };
      },
    };
  }
}

/** Unlike `findField`, it takes a map, a list and a value that others alias. It enters a string, unless that is secret. Throws `Refusal`. */
function positionOf(subject: Subject, path: FieldPath, from?: Position): Position {
  const { position, missing } = follow(subject, path, from);
  if (missing.length === 0) return position;
  const inner = position.node.type === 'scalar' ? openString(subject, position.node) : undefined;
  if (!inner || inner.inSecretFile) throw refuseMissing(subject, position, missing);
  // A line of a string is no line of the file.
  const { entryStart } = position;
  try {
    return { ...positionOf(inner, missing, entryOf(inner, position)), entryStart };
  } catch (error) {
    throw asRefusal(error).at(subject.source.placeAt(entryStart));
  }
}

/** All is secret inside a string that holds a secret, since masking knows only the nodes of the document itself. */
function secretsAt(subject: Subject, path: FieldPath): IsSecret {
  const { source, document, inSecretFile = false } = subject;
  const isSecret: IsSecret = (node) => inSecretFile || source.isSecret(document, node);
  const isInSecret = path.some((_, depth) => {
    const { node } = follow(subject, path.slice(0, depth)).position;
    return node.type === 'scalar' && isSecret(node);
  });
  return (node) => isInSecret || isSecret(node);
}

/** A value to try in each layer. That of an image differs only in its last part, so the layer of the tag is found. */
function otherThan({ type, text }: Literal): Literal {
  if (type === 'number') return { type, text: text === '7' ? '8' : '7' };
  return type === 'boolean' ? { type, text: String(text !== 'true') } : stringLiteral(`${text}0`);
}
