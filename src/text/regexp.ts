/** A pattern that matches just `text`, with or without the `u` flag. Not for use inside a character class. */
export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
