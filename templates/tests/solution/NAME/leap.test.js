// Your own finished tests. Students must catch only wrong versions that these catch.
const { isLeapYear, daysInYears } = require("./leap");

test.each([
  [2023, false],
  [2022, false],
  [2024, true],
  [1900, false],
  [2000, true],
])("isLeapYear(%i) is %s", (year, isLeap) => {
  expect(isLeapYear(year)).toBe(isLeap);
});

test("a common year has 365 days, and a leap year 366", () => {
  expect(daysInYears(2023, 2023)).toBe(365);
  expect(daysInYears(2024, 2024)).toBe(366);
});

test("both the first and the last year count", () => {
  expect(daysInYears(2023, 2025)).toBe(1096);
});
