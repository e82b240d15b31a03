import { type ChangedField, changedFields } from '../../change/changed-fields.js';
import { type Build, Builds } from '../../change/overlay/builds.js';
import type { FileChange } from '../../change/proposal.js';
import type { Failure } from '../../deployment/rendering.js';
import { hasErrors } from '../../report/finding.js';
import { isCredential } from '../../secrets/credentials.js';
import { shorten } from '../../text/phrases.js';
import { kustomizationIn } from '../../tools/kustomize/kustomization.js';
import { EditedTree } from '../../tree/edited-tree.js';
import type { FileTree } from '../../tree/file-tree.js';
import { alignNamespace, filesOf, namesIn } from './alignment.js';
import { type Promotion, FilePromotion } from './file-promotion.js';
import type { PromoteFinding } from './findings.js';
import { OverlayPromotion, type Renders } from './overlay-promotion.js';
import { type Render, renderOverlay } from './render.js';

export interface Promoted {
  readonly files: readonly FileChange[];
  /** For an overlay, as they are rendered. */
  readonly fields: readonly ChangedField[];
  readonly findings: readonly PromoteFinding[];
}

/** The changes to `tree` that make the promotion. They count only if no finding is an error. */
export async function planPromotion(tree: FileTree, promotion: Promotion, build: Build): Promise<Promoted> {
  const { route, selection, rules, overwrite } = promotion;
  const builds = new Builds(build);
  const isOverlay = kustomizationIn(tree, route.to) && kustomizationIn(tree, route.from);
  const renders = isOverlay ? await renderAll(tree, promotion, builds) : undefined;
  const result =
    renders && 'own' in renders
      ? await new OverlayPromotion(new EditedTree(tree), promotion, renders, builds).run()
      : await new FilePromotion(new EditedTree(tree), promotion, false).run();

  const findings = [...result.findings];
  if (renders && 'failure' in renders) {
    const message = `No build has checked this promotion. ${shorten(renders.failure, 1000)}`;
    findings.push({ level: 'warning', code: 'not-verified', message, file: renders.file, line: renders.line });
  }
  if (!result.matched && !hasErrors(findings)) {
    const what = selection.fields ? `nothing for the fields ${selection.fields.join(', ')}` : 'no value';
    const message = overwrite
      ? `${route.from} has ${what} that could go to ${route.to}. Check both paths, and fields.`
      : `The commit changed ${what} under ${route.from} that could go to ${route.to}.`;
    findings.push({ level: 'error', code: 'nothing-to-promote', message });
  }
  const files = await result.tree.changes();
  const rendered = 'fields' in result ? result.fields : [];
  const fields = (rendered.length > 0 ? rendered : files.flatMap((file) => changedFields(file, rules))).map(
    (field) => ({
      ...field,
      secret: field.secret || [field.before, field.after].some((node) => node && isCredential(field.path, node)),
    }),
  );
  return { files, fields, findings };
}

/** Each version of the source is built on today's bases, as the destination is. */
async function renderAll(tree: FileTree, promotion: Promotion, builds: Builds): Promise<Renders | Failure> {
  const { route, stages } = promotion;
  const own = await renderOverlay(builds, tree, route.to);
  if ('failure' in own) return own;
  const ours = await namesIn(tree, route.to);
  const renderSource = async (version: FileTree): Promise<Render | Failure> => {
    const contents = new Map<string, Buffer | undefined>();
    if (version !== tree) {
      for (const file of filesOf(tree, route.from)) contents.set(file, undefined);
      for (const file of filesOf(version, route.from)) contents.set(file, await version.read(file));
    }
    const theirs = await namesIn(version, route.from);
    return renderOverlay(builds, new EditedTree(tree, contents), route.from, (key, text) => {
      if (key === 'namespace') return alignNamespace(text, theirs, ours, stages);
      return [...own.resources.keys()].some((known) => known.endsWith(`"${text}"]`)) ? text : stages.translate(text);
    });
  };
  const [old, next] = [promotion.old && (await renderSource(promotion.old)), await renderSource(promotion.next)];
  if (old && 'failure' in old) return old;
  return 'failure' in next ? next : { old, next, own };
}
