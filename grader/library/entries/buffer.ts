import { addGlobals } from "../install";

const buffer = require("buffer/") as { Buffer: unknown };

addGlobals({ Buffer: buffer.Buffer });
module.exports = buffer;
