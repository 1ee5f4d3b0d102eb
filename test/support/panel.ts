import { newPage } from "./browser";

/** Opens JupyterLab in Chromium. Only a working extension draws the course's panel. */
export async function firstStepInPanel(address: URL): Promise<string> {
  const { page } = await newPage();
  await page.goto(address.href);
  const step = page.locator("#bullseye-course").getByRole("button", { name: /The dart$/ });
  return step.innerText().finally(() => page.close());
}
