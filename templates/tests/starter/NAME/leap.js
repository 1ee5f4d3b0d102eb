// This code is right. You do not need to change it: your work is to test it.

function isLeapYear(year) {
  return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
}

function daysInYears(first, last) {
  let days = 0;
  for (let year = first; year <= last; year++) {
    days += isLeapYear(year) ? 366 : 365;
  }
  return days;
}

module.exports = { isLeapYear, daysInYears };
