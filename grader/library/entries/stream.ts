import "./abort";
import "./process";

module.exports = require("readable-stream") as unknown;
