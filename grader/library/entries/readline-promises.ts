module.exports = (require("./readline") as { promises: unknown }).promises;
