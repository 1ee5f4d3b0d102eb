/** Opens an address where there is a desktop to open it on. The caller prints it in any case. */
export function openInBrowser(address: string): void {
  const hasDesktop =
    process.platform !== "linux" ||
    Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY || process.env.WSL_DISTRO_NAME);
  if (!hasDesktop || !process.stdout.isTTY) return;
  import("open")
    .then(async ({ default: open }) => (await open(address)).on("error", () => undefined))
    .catch(() => undefined);
}
