const SPELLED_OUT =
  /\b(gh|hub) +pr +merge\b(?!.*--disable-auto)|\bglab +mr +(merge|accept)\b|\bgit +push .*[ :](main|master)(?![\w/:-])|\b(get_?)?(pulls?|pr|mr|pull_?requests?)(\([^()]*\))?\.merge\(|\.merge_?pull_?request\b|\b(mergePullRequest|enablePullRequestAutoMerge|enqueuePullRequest)\(input|\bput\b.*\/(pulls|merge_requests)\/\S+\/merge\b/i;
const PROSE = /^\s*(#|\/\/|\/?\*)|\b(echo|print\w*|puts|log\w*|write-\w+|assert\w*|expect|verify)\b/i;

/**
 * The first line from `faultLine` on that plainly spells out a merge and has no hit. A parser that has lost its way
 * may take such a line for a part of a string, and must not pass it.
 */
export function missedMerge(source: string, faultLine: number, hits: readonly { line: number }[]): number | undefined {
  // A call is reported where it starts, which may be some lines before its telling words.
  const explained = new Set(hits.flatMap(({ line }) => [0, 1, 2, 3, 4, 5].map((more) => line + more)));
  const index = source.split('\n').findIndex((text, at) => {
    if (at + 1 < faultLine || explained.has(at + 1) || text.length > 2000) return false;
    const match = SPELLED_OUT.exec(text);
    return match !== null && !PROSE.test(text.slice(0, match.index));
  });
  return index === -1 ? undefined : index + 1;
}
