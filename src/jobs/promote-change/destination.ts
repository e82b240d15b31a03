import { SourceFile, type Subject, subjectsIn } from '../../change/source.js';
import { readRoots } from '../../kubernetes/members.js';
import type { Content } from '../../merge/any-file.js';
import type { EditedTree } from '../../tree/edited-tree.js';
import { isRegularFile } from '../../tree/file-tree.js';
import { nameOf } from '../../tree/paths.js';
import { decodeYaml } from '../../yaml/files.js';
import type { Exclusion } from './decision.js';
import { conflict, leftOut, type PromoteFinding } from './findings.js';

/** The files that a promotion writes to, as they stand so far, and what it found there. */
export class Destination {
  readonly findings: PromoteFinding[] = [];
  private readonly withheld = new Set<string>();

  constructor(public tree: EditedTree) {}

  /** Whether a file of this name was left out, so that nothing may come to name it. */
  isWithheld(name: string): boolean {
    return this.withheld.has(name);
  }

  withhold(subject: string, reason: Exclusion, target: string): void {
    if (!this.tree.kind(target)) this.withheld.add(nameOf(target));
    this.findings.push(leftOut(subject, reason, { file: target }, 'warning'));
  }

  write(file: string, content: string | Content): void {
    if (this.tree.kind(file) && !isRegularFile(this.tree, file)) {
      this.findings.push(
        conflict(`${file} is a symlink, and what it leads to is not the destination's own.`, { file }),
      );
    } else this.tree = this.tree.with(file, content);
    this.withheld.delete(nameOf(file));
  }

  async text(file: string): Promise<string> {
    const bytes = isRegularFile(this.tree, file) ? await this.tree.read(file) : undefined;
    return bytes ? decodeYaml(bytes, file) : '';
  }

  async subjects(file: string): Promise<Subject[]> {
    const text = await this.text(file);
    return readRoots(text) ? subjectsIn(new SourceFile(file, text)).filter(({ node }) => node.type !== 'scalar') : [];
  }
}
