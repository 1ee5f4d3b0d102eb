import { SingleBar } from "cli-progress";

const BAR = {
  format: "{title} [{bar}] {value}/{total}, {duration_formatted} gone, {eta_formatted} left",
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
