// Values that only stand in a credential's place.

/** A variable, a template's action or a plugin's placeholder, anywhere in the value. */
export const SUBSTITUTED = /\$\{[^{}\n]{1,200}\}|\$\([A-Za-z_]\w*\)|\$VARIABLE|\{\{[^\n]{0,300}\}\}|<path:[^<>\n]+>/;
/** A whole value that is an address in a vault, or a blank to fill in. */
export const ADDRESS =
  /^(\$[A-Z_][A-Z\d_]*|<[^<>\n]+>|(vault:|ref\+\w+:\/\/|op:\/\/|arn:aws[\w-]*:(secretsmanager|ssm):)\S+)$/;
/** Argo CD's reference to a key of a Secret, as in `$dex.clientSecret`, or a file's name. */
const KEPT_ELSEWHERE =
  /^(\$[a-z][a-z\d-]*[.:][\w.:-]*([sS]ecret|[tT]oken|[pP]assword|[kK]ey|PW)|[a-z_-]+\.(ini|json|ya?ml|pem|conf))$/;

/** Whether a value under a credential's name only says where the credential comes from, or that there is none. */
export function standsForSecret(value: string): boolean {
  const text = value.trim();
  if (/^(true|false|null|~|(\.{0,2}|file:\/*)(\/[a-z\d_.-]+){2,})$/.test(text) || ADDRESS.test(text)) return true;
  if (KEPT_ELSEWHERE.test(text)) return true;
  // A variable's default may be the credential itself.
  const hasDefault = /:[-=][^}]|\bdefault +["`][^"`]/.test(text);
  return !hasDefault && /^[\s"':$]*$/.test(text.split(SUBSTITUTED).join(''));
}
