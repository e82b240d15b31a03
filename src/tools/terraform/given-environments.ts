// The names of environments that the code itself gives, which the pipeline then does not pick.
import type { Attribute } from './hcl/body.js';
import { type Bindings, type Expression, parseExpression } from './hcl/expression.js';

const VARIABLE = /^((app|deploy|deployment|target|tf)_)?(env|environment|stage|workspace)(_?name)?$/i;

/** Whether a name holds the environment which is being deployed. */
export function holdsEnvironment(name: string): boolean {
  return name === 'terraform.workspace' || (name.startsWith('var.') && VARIABLE.test(name.slice('var.'.length)));
}

export interface GivenEnvironment {
  readonly value: Expression;
  /** Set for a variable's default. Any other is a module's argument, a Terragrunt input or a line of a tfvars file. */
  readonly isDefault: boolean;
}

export function environmentsIn({ blocks, name, value }: Attribute, bindings: Bindings): GivenEnvironment[] {
  const [[type, label = ''] = [], inner] = blocks;
  if (inner) return [];
  const given = (expression: Expression): GivenEnvironment => ({ value: expression, isDefault: type === 'variable' });
  if (type === undefined && name === 'inputs') return membersIn(parseExpression(value)).map(given);
  const variable = type === 'variable' && name === 'default' ? label : type === 'module' || !type ? name : '';
  return VARIABLE.test(variable) ? [given(parseExpression(value, bindings))] : [];
}

function membersIn(inputs: Expression): Expression[] {
  if (inputs.type === 'call') return inputs.args.flatMap(membersIn);
  return inputs.type === 'object'
    ? [...inputs.members].flatMap(([key, value]) => (VARIABLE.test(key) ? value : []))
    : [];
}
