module.exports = (require("./fs") as { promises: unknown }).promises;
