version: 1

new-only: true

branch:
  teams: codeowners

render:
  enable-helm: true
  fail-on: [claim-deleted, crd-deleted]

audit:
  production-owners:
    - owner: '@acme/sre-team'
      paths: [clusters]
      sole: true
  secret-prefixes: ['<account>/<cluster>/']
  exceptions:
    - path: addons/cache
      rule: missing-environment
      reason: Only production has a cache.
    - path: terraform
      rule: missing-environment
      reason: Only production's subnets are managed here.
