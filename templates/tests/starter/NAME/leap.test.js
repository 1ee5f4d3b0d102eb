const { isLeapYear, daysInYears } = require("./leap");

test("2023 is not a leap year", () => {
  expect(isLeapYear(2023)).toBe(false);
});

// TODO: add a test for each rule in the handout.
