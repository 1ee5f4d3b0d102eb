/**
 * @file tickets.ts
 *
 * The prices at a zoo's ticket desk. This code is right, and your work is to test it.
 */

const FIRST_CHILD_AGE = 3;
const FIRST_ADULT_AGE = 16;
const FIRST_SENIOR_AGE = 65;

const CHILD_PRICE = 6;
const ADULT_PRICE = 12;
const SENIOR_PRICE = 8;

const SMALLEST_GROUP = 5;

/**
 * The price of one ticket.
 * @param age the visitor's age in whole years
 * @returns the price in coins
 */
export function ticketPrice(age: number): number {
  if (age < 0) {
    throw new Error("An age cannot be negative.");
  }
  if (age < FIRST_CHILD_AGE) {
    return 0;
  }
  if (age < FIRST_ADULT_AGE) {
    return CHILD_PRICE;
  }
  return age < FIRST_SENIOR_AGE ? ADULT_PRICE : SENIOR_PRICE;
}

/**
 * The price for visitors who come together. A large enough group pays half.
 * @param ages the age of each visitor
 * @returns the price in coins
 */
export function partyPrice(ages: number[]): number {
  let total = 0;
  for (const age of ages) {
    total += ticketPrice(age);
  }
  return ages.length >= SMALLEST_GROUP ? total / 2 : total;
}
