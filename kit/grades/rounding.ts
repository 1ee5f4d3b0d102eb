/** To two decimals, with a half rounded up as a person does it. In binary, 9.225 is a little less, and would go down. */
export function toHundredths(value: number): number {
  const size = Math.round(Number((Math.abs(value) * 100).toPrecision(12))) / 100;
  return value < 0 && size > 0 ? -size : size;
}
