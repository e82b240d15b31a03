// What differs between operating systems. Each function takes the platform, so that all can be tested on any.
import { posix, win32 } from 'node:path';

export type Platform = NodeJS.Platform;

export const pathsOf = (platform: Platform): typeof posix => (platform === 'win32' ? win32 : posix);

/** A path as git writes it. Elsewhere than on Windows, a backslash is part of a name. */
export function withSlashes(path: string, platform: Platform = process.platform): string {
  return platform === 'win32' ? path.replaceAll('\\', '/') : path;
}

/** Windows reads a backslash, a colon, a last dot or space, and a device's name as another file than the one that is named. */
export function isPlainPath(path: string, platform: Platform = process.platform): boolean {
  return platform !== 'win32' || !/[\\:]|[. ](\/|$)|(^|\/)(con|prn|aux|nul|com\d|lpt\d)(\.|\/|$)/i.test(path);
}

/** The absolute entries of `PATH`. Any other would start at the working directory, which holds the change's files. */
export function searchPath(env: NodeJS.ProcessEnv, platform: Platform = process.platform): string[] {
  const isWindows = platform === 'win32';
  const name = isWindows ? (Object.keys(env).find((key) => key.toUpperCase() === 'PATH') ?? 'PATH') : 'PATH';
  const entries = env[name]?.split(pathsOf(platform).delimiter) ?? [];
  if (!isWindows) return entries.filter((entry) => entry.startsWith('/'));
  return entries.map((entry) => entry.replaceAll('"', '')).filter((entry) => /^([a-z]:[\\/]|[\\/]{2})/i.test(entry));
}

/** Where a program may be, in order. Given a bare name, Windows would look in the working directory first. */
export function programPaths(program: string, env: NodeJS.ProcessEnv, platform: Platform = process.platform): string[] {
  const paths = pathsOf(platform);
  if (paths.isAbsolute(program)) return [program];
  // A batch file needs a shell.
  const names = platform === 'win32' ? [`${program}.com`, `${program}.exe`] : [program];
  return searchPath(env, platform).flatMap((directory) => names.map((name) => paths.join(directory, name)));
}
