import "./process";

const timers = { setTimeout, setInterval, setImmediate };

module.exports = { ...timers, clearTimeout, clearInterval, clearImmediate };
