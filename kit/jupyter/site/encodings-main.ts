// The script that late-encodings.ts loads.
export { decode, encode } from "iconv-lite";
export { detect } from "jschardet";
