// In place of a package that a bundle imports and never calls.
module.exports = {};
