import { expect, test } from "@jest/globals";
import { partyPrice, ticketPrice } from "./tickets";

test("a baby is free", () => {
  expect(ticketPrice(0)).toBe(0);
  expect(ticketPrice(2)).toBe(0);
});

test("a child pays 6", () => {
  expect(ticketPrice(3)).toBe(6);
  expect(ticketPrice(15)).toBe(6);
});

test("an adult pays 12", () => {
  expect(ticketPrice(16)).toBe(12);
  expect(ticketPrice(64)).toBe(12);
});

test("a senior pays 8", () => {
  expect(ticketPrice(65)).toBe(8);
});

test("a negative age is refused", () => {
  expect(() => ticketPrice(-1)).toThrow();
});

test("four visitors pay for four tickets", () => {
  expect(partyPrice([30, 30, 10, 70])).toBe(38);
});

test("five visitors or more pay half", () => {
  expect(partyPrice([30, 30, 10, 70, 10])).toBe(22);
  expect(partyPrice([30, 30, 10, 70, 10, 1])).toBe(22);
});
