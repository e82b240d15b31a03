// What the place that a controller deploys to says of the environment.
import type { Environments } from './environments.js';
import { isEverydayWord, spellingIn } from './spellings.js';

/** A cluster's name, that of a kubeconfig's Secret, or the telling part of a server's address. */
export function destinationName(destination: string | undefined, environments: Environments): string | undefined {
  if (destination === undefined || /\{\{|\$\{/.test(destination)) return undefined;
  if (!destination.includes('://')) return destination.replace(/^.*#|-kubeconfig$/g, '');
  const host = URL.parse(destination)?.hostname;
  // A domain such as `acme.dev` says nothing about the cluster.
  const labels = host?.split('.').slice(0, -1) ?? [];
  return (
    labels.find((label) => environments.isProduction(label)) ??
    labels.slice(0, -1).find((label) => environments.understands(label)) ??
    host?.replace(/\.[a-z]+$/, '')
  );
}

/** `web-staging` is a namespace of staging, but `dev-portal` and `demo` are those of applications. */
export function namespaceEnvironment(namespace = ''): string | undefined {
  const word = spellingIn(namespace)?.word;
  if (word === undefined || isEverydayWord(word)) return undefined;
  return namespace.endsWith(word) || spellingIn(word)?.production ? word : undefined;
}
