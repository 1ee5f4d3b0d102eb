// Where a request may go.

function isLoopback({ hostname }: URL): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}

/** Plain http serves only on this computer, and an LMS that is elsewhere may not send us to this computer. */
export function isSafe(target: URL, home: URL): boolean {
  if (isLoopback(target)) return isLoopback(home) && /^https?:$/.test(target.protocol);
  return target.protocol === "https:";
}
