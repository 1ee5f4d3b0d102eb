/**
 * These stay with the instructor. They try the same rules on other inputs.
 * @jest-environment jsdom
 */
import { beforeEach, describe, expect, test } from "@jest/globals";
import { screen } from "@testing-library/dom";
import "@testing-library/jest-dom/jest-globals";
import { add, openPage } from "./open-page";

beforeEach(openPage);

describe("Counting", () => {
  test("only what was added counts", async () => {
    for (const text of ["Tea", " ", "Rice", "Tea"]) await add(text);
    expect(screen.getByRole("status")).toHaveTextContent("3 to buy");
  });
});
