import { expect, test } from "@jest/globals";
import { partyPrice, ticketPrice } from "./tickets";

test("an adult pays 12", () => {
  expect(ticketPrice(30)).toBe(12);
});

test("one adult alone pays for one ticket", () => {
  expect(partyPrice([30])).toBe(12);
});

// TODO: add your own tests here.
