/** The root is `.`, and is its own parent. */
export function parentOf(path: string): string {
  const cut = path.lastIndexOf('/');
  return cut === -1 ? '.' : path.slice(0, cut);
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function childOf(directory: string, name: string): string {
  return directory === '.' ? name : `${directory}/${name}`;
}

/** `path`, which lies below `directory`, as seen from there. */
export function below(directory: string, path: string): string {
  return directory === '.' ? path : path.slice(directory.length + 1);
}

/** The directories that hold `path`, from the nearest to the root. */
export function ancestorsOf(path: string): string[] {
  const ancestors: string[] = [];
  for (let current = path; current !== '.';) ancestors.push((current = parentOf(current)));
  return ancestors;
}

const DOCUMENT = /\.(md|mdx|markdown|rst|adoc|asciidoc)$/i;
const NAMED = /^(readme|licen[cs]e|notice|changelog|contributing|authors|maintainers|(code)?owners)(\.txt)?$/i;
const IN_DOCS = /(^|\/)docs?\/.*\.(txt|png|jpe?g|gif|svg|webp|pdf|drawio|html)$/i;

export function isDocumentation(path: string): boolean {
  return DOCUMENT.test(path) || NAMED.test(nameOf(path)) || IN_DOCS.test(path);
}
