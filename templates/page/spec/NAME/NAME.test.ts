/**
 * Ordinary jest tests. The next line gives them a web page.
 * @jest-environment jsdom
 */
import { beforeEach, describe, expect, test } from "@jest/globals";
import { screen } from "@testing-library/dom";
import "@testing-library/jest-dom/jest-globals";
import { add, items, openPage } from "./open-page";

beforeEach(openPage);

describe("Adding", () => {
  test("each item goes at the end of the list", async () => {
    await add("Milk");
    await add("Eggs");
    expect(items()).toEqual(["Milk", "Eggs"]);
  });

  test("the box is emptied for the next item", async () => {
    await add("Milk");
    expect(screen.getByLabelText("Item")).toHaveValue("");
  });

  test("spaces alone add nothing", async () => {
    await add("  ");
    expect(items()).toEqual([]);
  });
});

describe("Counting", () => {
  test("the page says how many items there are", async () => {
    await add("Milk");
    await add("Eggs");
    expect(screen.getByRole("status")).toHaveTextContent("2 to buy");
  });
});
