module.exports = require("events/") as unknown;
