import { type ChangedField, changedFields } from '../../change/changed-fields.js';
import { type Build, Builds } from '../../change/overlay/builds.js';
import { checkValues } from '../../change/overlay/helm-values.js';
import type { FileChange } from '../../change/proposal.js';
import { asRefusal } from '../../change/refusal.js';
import type { Failure } from '../../deployment/rendering.js';
import type { Graph } from '../../graph/graph.js';
import { hasErrors } from '../../report/finding.js';
import { shorten } from '../../text/phrases.js';
import { kustomizationIn } from '../../tools/kustomize/kustomization.js';
import { EditedTree } from '../../tree/edited-tree.js';
import { type FileTree, isRegularFile } from '../../tree/file-tree.js';
import { alignNamespace, filesOf, namesIn } from './alignment.js';
import { checkOverlay } from './deployed.js';
import { FilePromotion } from './file-promotion.js';
import type { PromoteFinding } from './findings.js';
import { OverlayPromotion, type Renders } from './overlay-promotion.js';
import type { Promotion } from './promotion.js';
import { type Render, renderOverlay } from './render.js';
import { Selection } from './selection.js';

export interface Promoted {
  readonly files: readonly FileChange[];
  /** For an overlay, as they are rendered. */
  readonly fields: readonly ChangedField[];
  readonly findings: readonly PromoteFinding[];
}

/** The changes to `tree` that make the promotion. They count only if no finding is an error. */
export async function planPromotion(
  tree: FileTree,
  promotion: Promotion,
  build: Build,
  graph: () => Promise<Graph>,
): Promise<Promoted> {
  const { route, selection, rules, overwrite } = promotion;
  const builds = new Builds(build);
  const isOverlay = kustomizationIn(tree, route.to) && kustomizationIn(tree, route.from);
  const charts = await promoteCharts(tree, promotion);
  for (const overlay of isOverlay ? [route.from, route.to] : [])
    if ('failure' in (await builds.of(tree, overlay))) await builds.loadAsDeployed(tree, overlay, await graph());
  const start = (await charts.tree.changes()).length > 0 ? charts.tree : tree;
  const renders = isOverlay ? await renderAll(start, promotion, builds) : undefined;
  const result =
    renders && 'own' in renders
      ? await new OverlayPromotion(charts.tree, promotion, renders, builds).run()
      : await new FilePromotion(new EditedTree(tree), promotion, false).run();

  const findings = [...(result instanceof OverlayPromotion ? charts.findings : []), ...result.findings];
  if (renders && 'failure' in renders) {
    const message = `No build has checked this promotion. ${shorten(renders.failure, 1000)}`;
    findings.push({ level: 'warning', code: 'not-verified', message, file: renders.file, line: renders.line });
  }
  if (!result.matched && !charts.matched && !hasErrors(findings)) {
    const what = selection.fields ? `nothing for the fields ${selection.fields.join(', ')}` : 'no value';
    const message = overwrite
      ? `${route.from} has ${what} that could go to ${route.to}. Check both paths, and fields.`
      : `The commit changed ${what} under ${route.from} that could go to ${route.to}.`;
    findings.push({ level: 'error', code: 'nothing-to-promote', message });
  }
  const files = await result.tree.changes();
  const chartFields = (await charts.tree.changes()).flatMap((file) => changedFields(file, rules));
  const rendered = 'fields' in result ? [...chartFields, ...result.fields] : [];
  const fields = rendered.length > 0 ? rendered : files.flatMap((file) => changedFields(file, rules));
  try {
    if (files.length === 0 || hasErrors(findings)) return { files, fields, findings };
    if (result instanceof OverlayPromotion && renders && 'own' in renders)
      findings.push(...(await checkOverlay(result, { before: start, own: renders.own }, builds, await graph())));
    else if (isRegularFile(tree, route.to)) findings.push(...(await checkValues(route.to, fields, await graph())));
  } catch (error) {
    const { finding } = asRefusal(error);
    findings.push({ ...finding, code: finding.code === 'image-automation' ? finding.code : 'no-effect' });
  }
  return { files, fields, findings };
}

/** The versions in `helmCharts` go first, since a chart's new version may change any field of the build. */
async function promoteCharts(tree: FileTree, promotion: Promotion): Promise<FilePromotion> {
  const file = promotion.selection.versions ? kustomizationIn(tree, promotion.route.from) : undefined;
  const selection = new Selection([], true);
  return new FilePromotion(new EditedTree(tree), { ...promotion, selection }, true).run(file ? [file] : []);
}

/** Each version of the source is built on today's bases, as the destination is. */
async function renderAll(tree: FileTree, promotion: Promotion, builds: Builds): Promise<Renders | Failure> {
  const { route, stages } = promotion;
  const own = await renderOverlay(builds, tree, route.to);
  if ('failure' in own) return own;
  const ours = await namesIn(tree, route.to);
  const renderSource = async (version: FileTree): Promise<Render | Failure> => {
    const contents = new Map<string, Buffer | undefined>();
    if (promotion.old) {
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
