// The values that a Terraform plan, as `show -json` prints it, marks as sensitive.

type Data = Readonly<Record<string, unknown>>;

/** Each key that holds values, and the key beside it that has `true` at the places of the sensitive ones. */
const MARKED_BY = {
  values: 'sensitive_values',
  before: 'before_sensitive',
  after: 'after_sensitive',
  value: 'sensitive',
};

export function sensitiveValues(plan: unknown): string[] {
  const { variables, configuration } = dataOf(plan);
  const found = declaredValues(dataOf(configuration).root_module, (name) => dataOf(dataOf(variables)[name]).value);
  const visit = (node: unknown): void => {
    const data = dataOf(node);
    for (const [key, marks] of Object.entries(MARKED_BY)) found.push(...markedValues(data[key], data[marks]));
    Object.values(data).forEach(visit);
  };
  visit(plan);
  return [...new Set(found)];
}

/** Those of the sensitive variables of a module, and of the modules that it calls. */
function declaredValues(module: unknown, given: (name: string) => unknown): string[] {
  const { variables, module_calls: calls } = dataOf(module);
  const own = Object.entries(dataOf(variables)).flatMap(([name, variable]) =>
    dataOf(variable).sensitive ? markedValues([given(name), dataOf(variable).default], true) : [],
  );
  const called = Object.values(dataOf(calls))
    .map(dataOf)
    .flatMap((call) => declaredValues(call.module, (name) => dataOf(dataOf(call.expressions)[name]).constant_value));
  return [...own, ...called];
}

function markedValues(value: unknown, marks: unknown): string[] {
  if (!marks) return [];
  if (typeof value === 'string' || typeof value === 'number') return marks === true ? [String(value)] : [];
  return Object.entries(dataOf(value)).flatMap(([key, item]) =>
    markedValues(item, marks === true || dataOf(marks)[key]),
  );
}

function dataOf(value: unknown): Data {
  return typeof value === 'object' && value !== null ? (value as Data) : {};
}
