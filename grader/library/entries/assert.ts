import "./process";

module.exports = require("assert/") as unknown;
