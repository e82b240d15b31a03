import { pathsOf, type Platform, searchPath } from './platform.js';

/** Nothing can listen on port 0, so a request that goes through this proxy fails at once. */
const NO_NETWORK = 'http://127.0.0.1:0';

/**
 * The whole environment of a renderer: no token, no user's settings or plugins, and no way out for git or HTTP. `home` is
 * absolute and outside the copied tree. Where one of its names is unset, Helm looks for plugins in the working directory.
 */
export function rendererEnvironment(
  home: string,
  env: NodeJS.ProcessEnv = process.env,
  platform: Platform = process.platform,
): NodeJS.ProcessEnv {
  const paths = pathsOf(platform);
  const homes = ['HOME', 'USERPROFILE', 'APPDATA', 'LOCALAPPDATA', 'TMPDIR', 'TEMP', 'TMP'];
  return {
    PATH: searchPath(env, platform).join(paths.delimiter),
    PATHEXT: env.PATHEXT,
    SystemRoot: env.SystemRoot,
    NoDefaultCurrentDirectoryInExePath: '1',
    ...Object.fromEntries(homes.map((name) => [name, home])),
    HELM_PLUGINS: paths.join(home, 'no-plugins'),
    GIT_ALLOW_PROTOCOL: 'none',
    HTTP_PROXY: NO_NETWORK,
    HTTPS_PROXY: NO_NETWORK,
    // Most renders end before a collection would free anything that matters.
    GOGC: '400',
    GOMEMLIMIT: '256MiB',
    // Renders run side by side, so more threads in each only cost time.
    GOMAXPROCS: '1',
  };
}
