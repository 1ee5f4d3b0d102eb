// In place of Node's modules. Jest, TypeScript and ESLint ask for them as they load, and use no more than this.
import { format as prettyFormat } from "pretty-format";

const asText = (value: unknown): string => (typeof value === "string" ? value : inspect(value));

export function inspect(value: unknown): string {
  return prettyFormat(value, { min: true }).replace(/"(\w+)":/g, "$1:");
}

const PLACEHOLDERS: Record<string, (value: unknown) => string> = {
  s: asText,
  d: (value) => String(typeof value === "bigint" ? `${value}n` : Number(value)),
  i: (value) => String(parseInt(String(value), 10)),
  f: (value) => String(parseFloat(String(value))),
  j: (value) => JSON.stringify(value),
  o: inspect,
  O: inspect,
};

/** For the titles of `test.each`. */
export function format(template: string, ...values: unknown[]): string {
  return template.replace(/%([%sdifjoO])/g, (whole, kind: string) => {
    if (kind === "%") return "%";
    return values.length > 0 ? PLACEHOLDERS[kind](values.shift()) : whole;
  });
}

export const isNativeError = (value: unknown): boolean => value instanceof Error;
export const types = { isNativeError };
export const deprecate = <Old>(old: Old): Old => old;
export const promisify = deprecate;
export const env = {};
export const platform = (): string => "browser";
export const builtinModules: string[] = [];
export const createRequire = (): object => ({ resolve: String });

export class AssertionError extends Error {}

export class AsyncLocalStorage {
  public getStore(): undefined {
    return undefined;
  }

  public run<Value>(_store: unknown, work: () => Value): Value {
    return work();
  }
}
