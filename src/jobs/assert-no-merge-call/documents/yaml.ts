import { textOf, valueAt } from '../../../yaml/node.js';
import { parseDocuments, type YamlDocument } from '../../../yaml/parse.js';
import type { Prefilter } from '../prefilter.js';
import type { RuleContext } from '../rules/rule.js';
import { readBotSettings } from './bots.js';
import { type Contents, emptyContents, type Program } from './document.js';
import { readPipeline } from './pipeline.js';
import { readWorkflow } from './workflow.js';
import { withPlaceholders } from './yaml-scripts.js';

/** What makes a document that does not parse, such as a chart's template, worth a warning. */
const RUNS_TOOLS = /\b(gh|glab|hub) +(pr|mr|api)\b|\bgit +push|\/merge\b|\.merge\(|^ *(- )?uses:|^pull_request_rules:/m;

export function readYaml(path: string, source: string, context: RuleContext, prefilter: Prefilter): Contents {
  const contents = emptyContents();
  for (const { root, problem, start, end } of relevantDocuments(source, prefilter)) {
    if (problem && RUNS_TOOLS.test(source.slice(start, end))) {
      contents.parseErrorAt ??= problem.offset;
      if (!/^kind: *["']?Secret\b/m.test(source.slice(start, end)))
        contents.programs.push(asLines(source.slice(start, end), start));
    }
    // A Secret's values must not be shown.
    if (!root || textOf(valueAt(root, 'kind')) === 'Secret' || readWorkflow(source, root, contents)) continue;

    readPipeline(source, root, contents);
    readBotSettings(path, root, context, contents);
  }
  return contents;
}

/** An entry at the top level, with all the lines below its key. */
const TOP_LEVEL_ENTRY =
  /^\w[\w.-]*:(?:[ \t].*)?\r?\n(?:(?:[ \t#].*|-(?:[ \t].*)?)?\r?\n){1,5000}(?=[^\s#-]|---|(?![^]))/gm;
/** Entries that are parsed even without a keyword: the keys that the readers use, scripts, anchors and aliases. */
const ALWAYS_PARSED_ENTRY =
  /^(kind|apiVersion|metadata|spec|on|jobs|runs|env|defaults|variables|include|extends|queue_rules)\b|\b(\w*script|run|cmds?|commands?|args|bash|pwsh|powershell)["']? *:|[&*]\w/;

/** The documents, parsed without their top-level entries of plain data, which are the bulk of a file of values. */
function relevantDocuments(source: string, prefilter: Prefilter): YamlDocument[] {
  if (source.includes('!reference')) return parseDocuments(source);
  const relevant = source.replace(TOP_LEVEL_ENTRY, (entry) =>
    ALWAYS_PARSED_ENTRY.test(entry) || prefilter.hasKeyword(entry) ? entry : `${'#'.padEnd(entry.length - 1)}\n`,
  );
  const documents = parseDocuments(relevant);
  return relevant !== source && documents.some(({ problem }) => problem) ? parseDocuments(source) : documents;
}

/** Reads YAML that does not parse as a shell script, blanking list dashes and keys such as `run:`. */
function asLines(written: string, start: number): Program {
  const text = withPlaceholders(written, 'shell').replace(/^[ \t]*(- +)?((run|script|command|cmd): +)?/gm, (lead) =>
    ' '.repeat(lead.length),
  );
  return { language: 'shell', text, written, locate: (offset) => start + offset };
}
