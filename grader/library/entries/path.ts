import "./process";

module.exports = require("path-browserify") as unknown;
