const RELEASE_ASSETS = ['release-assets.githubusercontent.com', 'objects.githubusercontent.com'];
const DOCKER_HUB = ['auth.docker.io', 'production.cloudflare.docker.com', 'production.cloudfront.docker.com'];
const QUAY_CDNS = ['', '01', '02', '03', '04', '05', '06'].map((number) => `cdn${number}.quay.io`);

/** The token services of well-known hosts, and where they send downloads. */
const BY_HOST = new Map([
  ['ghcr.io', ['ghcr.io/token', 'pkg-containers.githubusercontent.com']],
  ['docker.io', DOCKER_HUB],
  ['index.docker.io', DOCKER_HUB],
  ['registry-1.docker.io', DOCKER_HUB],
  ['quay.io', ['quay.io/v2/auth', ...QUAY_CDNS]],
  ['public.ecr.aws', ['public.ecr.aws/token', 'd5l0dvt14r5h8.cloudfront.net']],
  ['registry.gitlab.com', ['gitlab.com/jwt/auth', 'cdn.registry.gitlab-static.net']],
  ['charts.bitnami.com', ['repo.broadcom.com', 'registry-1.docker.io/bitnamicharts', ...DOCKER_HUB]],
]);

/** What else a fetch from `place`, a host with a path, is known to request. */
export function downloadHostsOf(place: string): readonly string[] {
  const [host = '', first, , third] = place.split('/');
  // An index on GitHub Pages usually lists the release assets of the repository that it is made from.
  const owner = /^(.+)\.github\.io$/.exec(host)?.[1];
  if (owner) return [`github.com/${owner}/${first ?? host}/releases`, ...RELEASE_ASSETS];
  return host === 'github.com' && third === 'releases' ? RELEASE_ASSETS : (BY_HOST.get(host) ?? []);
}
