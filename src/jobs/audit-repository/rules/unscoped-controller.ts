import { Confinement } from '../clusters/confinement.js';
import { clusterContents } from '../clusters/contents.js';
import { distinct, type Rule } from './rule.js';

export const unscopedController: Rule = {
  meaning:
    'An Argo CD project or a Flux service account is not confined to its cluster and environment, so whoever can change what it deploys can change the others too. Give each environment a project with its own destinations, or an account with RoleBindings in its own namespaces.',

  async check(audited) {
    const all = await audited.view(clusterContents);
    const violations = all.flatMap((contents) => {
      const confinement = new Confinement(contents, all, audited.graph.environments);
      return contents.objects.flatMap((object) =>
        confinement.reasonsFor(object).map((reason) => {
          const message = `The ${object.label} ${reason}`;
          // A cluster's releases are many, and one setting of Flux confines them all.
          const group = object.id.kind === 'HelmRelease' ? `${contents.home.directory} ${reason}` : undefined;
          return { message, ...object.place, subject: `${object.id.namespace} ${message}`, group };
        }),
      );
    });
    return distinct(violations);
  },
};
