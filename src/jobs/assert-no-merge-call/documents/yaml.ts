import { textOf, valueAt, type YamlNode } from '../../../yaml/node.js';
import { parseDocuments, type YamlDocument } from '../../../yaml/parse.js';
import type { Prefilter } from '../prefilter.js';
import type { RuleContext } from '../rules/rule.js';
import { readAtlantis } from './atlantis.js';
import { readBotSettings } from './bots.js';
import { readConfigMaps } from './config-maps.js';
import { type Contents, emptyContents, type Program } from './document.js';
import { readPipeline } from './pipeline.js';
import { readWorkflow } from './workflow.js';
import { withPlaceholders } from './yaml-scripts.js';

/** What makes a document that does not parse, such as a chart's template, worth a warning. */
const RUNS_TOOLS = /\b(gh|glab|hub) +(pr|mr|api)\b|\bgit +push|\/merge\b|\.merge\(|^ *(- )?uses:|^pull_request_rules:/m;

export function readYaml(path: string, source: string, context: RuleContext, prefilter: Prefilter): Contents {
  const contents = emptyContents();
  const readSettings = (root: YamlNode): void => {
    readConfigMaps(source, root, contents);
    readAtlantis(path, source, root, contents);
    readBotSettings(path, root, context, contents);
  };
  for (const { root, problem, start, end } of relevantDocuments(source, prefilter)) {
    const text = source.slice(start, end);
    // A Secret's values must not be shown.
    const isSecret = root ? textOf(valueAt(root, 'kind')) === 'Secret' : /^kind: *["']?Secret\b/m.test(text);
    const template = problem && !isSecret ? parseTemplate(text, start) : undefined;
    if (template) readSettings(template);
    if (template && textOf(valueAt(template, 'kind')) === 'ConfigMap') readPipeline(source, template, contents);
    else if (problem && RUNS_TOOLS.test(text)) {
      contents.parseErrorAt ??= problem.offset;
      if (!isSecret) contents.programs.push(asLines(text, start));
    }
    if (!root || isSecret || readWorkflow(source, root, context, contents)) continue;

    readPipeline(source, root, contents);
    readSettings(root);
  }
  return contents;
}

/** Parses a Go template of a ConfigMap or of a bot's settings without its actions. Offsets stay those of the file. */
function parseTemplate(text: string, start: number): YamlNode | undefined {
  if (!text.includes('{{') || !/^kind: *["']?ConfigMap\b|automerge|^(actions|pullrequests|scms):/im.test(text))
    return undefined;
  const plain = text
    .replace(/^[ \t]*(\{\{(?:(?!\}\})[^]){1,2000}\}\}[ \t]*)+(?=\r?$)/gm, (actions) => actions.replace(/[^\r\n]/g, ' '))
    .replace(/(?<=:) +\{\{.*\bnindent\b.*\}\}/g, (action) => ' '.repeat(action.length));
  return parseDocuments(`${' '.repeat(start).replace(/ $/, '\n')}${withPlaceholders(plain, 'shell')}`)[0]?.root;
}

/** An entry at the top level, with all the lines below its key. */
const TOP_LEVEL_ENTRY =
  /^\w[\w.-]*:(?:[ \t].*)?\r?\n(?:(?:[ \t#].*|-(?:[ \t].*)?)?\r?\n){1,5000}(?=[^\s#-]|---|(?![^]))/gm;
/** Entries that are parsed even without a keyword: the keys that the readers use, scripts, anchors and aliases. */
const ALWAYS_PARSED_ENTRY =
  /^(kind|apiVersion|metadata|spec|on|jobs|runs|env|defaults|variables|include|extends|queue_rules)\b|\b(\w*script|run|cmds?|commands?|args|bash|pwsh|powershell)["']? *:|[&*]\w/;

/** The documents, parsed without their top-level entries of plain data, which are the bulk of a file of values. */
function relevantDocuments(source: string, prefilter: Prefilter): YamlDocument[] {
  // Atlantis's files are known by their other keys.
  if (source.includes('!reference') || /^automerge:/m.test(source)) return parseDocuments(source);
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
