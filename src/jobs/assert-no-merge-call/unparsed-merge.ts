const MERGE_TEXT =
  /\b(gh|hub) +pr +merge\b(?!.*--disable-auto)|\bglab +mr +(merge|accept)\b|\bgit +push .*[ :](main|master)(?![\w/:-])|\b(get_?)?(pulls?|pr|mr|pull_?requests?)(\([^()]*\))?\.merge\(|\.merge_?pull_?request\b|\b(mergePullRequest|enablePullRequestAutoMerge|enqueuePullRequest)\(input|\bput\b.*\/(pulls|merge_requests)\/\S+\/merge\b/i;
const PROSE = /^\s*(#|\/\/|\/?\*)|\b(echo|print\w*|puts|log\w*|write-\w+|assert\w*|expect|verify)\b/i;

/**
 * The first line from `parseErrorLine` on that looks like a merge and has no hit. After a syntax error a parser may
 * take such a line for part of a string, and the file must not pass for that reason.
 */
export function findUnparsedMerge(
  source: string,
  parseErrorLine: number,
  hits: readonly { line: number }[],
): number | undefined {
  // A call is reported where it starts, which may be some lines before its keywords.
  const explained = new Set(hits.flatMap(({ line }) => [0, 1, 2, 3, 4, 5].map((more) => line + more)));
  const index = source.split('\n').findIndex((text, at) => {
    if (at + 1 < parseErrorLine || explained.has(at + 1) || text.length > 2000) return false;
    const match = MERGE_TEXT.exec(text);
    return match !== null && !PROSE.test(text.slice(0, match.index));
  });
  return index === -1 ? undefined : index + 1;
}
