// What the visible and the hidden tests share.
import { readFileSync } from "node:fs";
import { jest } from "@jest/globals";
import { screen } from "@testing-library/dom";
import userEvent from "@testing-library/user-event";

/** Shows the student's HTML, and runs their script afresh. */
export async function openPage(): Promise<void> {
  document.documentElement.innerHTML = readFileSync("index.html", "utf8");
  jest.resetModules();
  await import("./NAME");
}

/** Does what a person would. */
export async function add(text: string): Promise<void> {
  await userEvent.type(screen.getByLabelText("Item"), text);
  await userEvent.click(screen.getByRole("button", { name: "Add" }));
}

export function items(): (string | null)[] {
  return screen.queryAllByRole("listitem").map((item) => item.textContent);
}
