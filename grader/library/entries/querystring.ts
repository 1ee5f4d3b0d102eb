import { parse, stringify } from "fast-querystring";

module.exports = { parse, stringify, decode: parse, encode: stringify };
