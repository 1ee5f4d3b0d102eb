module.exports = require("string_decoder/") as unknown;
