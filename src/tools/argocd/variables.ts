import type { ControllerObject } from '../../deployment/model.js';
import { markVariables, UNKNOWN } from '../../deployment/pattern.js';
import { textAt } from '../../yaml/data-access.js';
import type { Application } from './application.js';

/** A parameter that an ApplicationSet left open. The actions of a template that Helm is to fill have other forms. */
const PARAMETER = /\{\{(?!(?:end|else)\}\})([A-Za-z_][\w./[\]-]*(?: of [\w.-]+)?(?: \d+)?)\}\}/g;
/** As Go's `os.Expand` finds them. */
const VARIABLE = /\$(?:\{([^}]*)\}|([*#$@!?\d-])|(\w+)|\{)/g;
/** What Flux, or a template that was not rendered, leaves in an object. */
const LEFT_OPEN = /\$\{[^{}]*\}|\$VARIABLE/;

export function isUnknown(text: string): boolean {
  return markVariables(text).includes(UNKNOWN);
}

export function ifKnown(text: string | undefined): string | undefined {
  return text && !isUnknown(text) ? text : undefined;
}

/**
 * Fills the options of one source with Argo CD's build environment. What only the cluster knows becomes `${name}`,
 * which unlike `{{name}}` is still YAML where a chart prints it bare.
 */
export class Variables {
  /** Whether any text that was filled has a placeholder. */
  isOpen = false;
  private readonly values: ReadonlyMap<string, string | undefined>;

  constructor(
    private readonly application: Application,
    source: unknown,
  ) {
    const { name, spec } = application;
    this.values = new Map([
      ['$', '$'],
      ['ARGOCD_APP_NAME', name],
      ['ARGOCD_APP_NAMESPACE', textAt(spec, 'destination', 'namespace') ?? ''],
      ['ARGOCD_APP_PROJECT_NAME', textAt(spec, 'project') ?? 'default'],
      ['ARGOCD_APP_SOURCE_REPO_URL', textAt(source, 'repoURL') ?? ''],
      ['ARGOCD_APP_SOURCE_PATH', textAt(source, 'path') ?? ''],
      ['ARGOCD_APP_SOURCE_TARGET_REVISION', textAt(source, 'targetRevision') ?? ''],
      // The commit differs on the two sides of every change, and is not yet the one that will be deployed.
      ...['', '_SHORT', '_SHORT_8'].map((form) => [`ARGOCD_APP_REVISION${form}`, undefined] as const),
    ]);
  }

  /** For an option in which Argo CD expands nothing. */
  literal(text: string): string {
    const { object } = this.application;
    const filled = object.kind === 'ApplicationSet' ? withPlaceholders(text) : text;
    this.isOpen ||= filled !== text || (mayBeOpen(object) && LEFT_OPEN.test(text));
    return filled;
  }

  /** As in Argo CD, a variable that it does not have is empty. */
  value(text: string): string {
    const keeps = mayBeOpen(this.application.object);
    return this.literal(this.expand(text, (written) => (keeps && LEFT_OPEN.test(written) ? written : '')));
  }

  /** Here a `${name}` or `$NAME` that Argo CD lacks is taken to be filled in before the object is applied. */
  path(text: string): string {
    return this.expand(text, (written) => (isUnknown(written) ? written : ''));
  }

  private expand(text: string, other: (written: string) => string): string {
    return text.replace(VARIABLE, (written, braced?: string, sign?: string, word?: string) => {
      const name = braced ?? sign ?? word ?? '';
      if (!this.values.has(name)) return other(written);
      const value = this.values.get(name);
      this.isOpen ||= value === undefined;
      return value ?? `\${${name}}`;
    });
  }
}

export function withPlaceholders(text: string): string {
  return text.replace(PARAMETER, '${$1}');
}

/** Whether a `${name}` in an object may be a placeholder, and no text for Argo CD to expand. */
function mayBeOpen({ templated, lineage }: ControllerObject): boolean {
  const parent = lineage?.parent?.object;
  return templated || !lineage || (parent !== undefined && (parent.kind !== 'Application' || mayBeOpen(parent)));
}
