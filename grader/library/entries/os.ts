module.exports = { EOL: "\n" };
