// The compiler puts a module's own `require` in place of each call: see compile/module-forms.ts.
module.exports = {
  createRequire(): never {
    throw new Error("createRequire works here only under that name");
  },
};
