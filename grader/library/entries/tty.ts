module.exports = { isatty: (): boolean => false };
