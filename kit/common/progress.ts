import { Format, SingleBar } from "cli-progress";
import type { GenericFormatter } from "cli-progress";

const SO_FAR = "{title} [{bar}] {value}/{total}, {duration_formatted} so far";

/** The time left is unknown until an item is done. */
const format: GenericFormatter = (options, params, payload) => {
  const isUnderWay = params.value > 0 && params.value < params.total;
  const text = isUnderWay ? `${SO_FAR}, {eta_formatted} left` : SO_FAR;
  return Format.Formatter({ ...options, format: text }, params, payload);
};

const BAR = {
  format,
  barsize: 30,
  barCompleteChar: "#",
  // Where standard error is no terminal, it gets a line now and then.
  noTTYOutput: true,
  notTTYSchedule: 10_000,
  // It would otherwise switch off the terminal's wrapping, and Ctrl-C would leave that off.
  linewrap: true,
};

/** Shows a bar on standard error while the work runs. @param work calls `advance` for each of `total` */
export async function withProgress(
  title: string,
  total: number,
  work: (advance: () => void) => Promise<unknown>,
): Promise<void> {
  const bar = new SingleBar({ ...BAR, etaBuffer: total + 1 });
  bar.start(total, 0, { title });
  await work(() => bar.increment()).finally(() => bar.stop());
}
