import fs from "node:fs";

const SAMPLE_MS = 25;

/** The resident memory of a process and all below it. A page that they share counts for each, so this errs high. */
function megabytesOf(pid: string): number {
  try {
    const own =
      Number(/^VmRSS:\s+(\d+)/m.exec(fs.readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0) /
      1024;
    return fs
      .readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8")
      .split(" ")
      .filter(Boolean)
      .reduce((total, child) => total + megabytesOf(child), own);
  } catch {
    return 0;
  }
}

/** Follows a process. The function that it gives stops that, and tells the peak in megabytes: 0 on any system but Linux. */
export function followMemory(pid: number | undefined): () => number {
  let peak = 0;
  const meter = setInterval(() => (peak = Math.max(peak, megabytesOf(String(pid)))), SAMPLE_MS);
  return () => {
    clearInterval(meter);
    return peak;
  };
}
