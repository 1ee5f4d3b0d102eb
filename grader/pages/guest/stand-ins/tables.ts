// In place of three packages that are mostly tables, a third of jsdom's size: of encodings, of letters in domains, and of domains' endings.
import { Buffer } from "buffer";

/** The project's files have been decoded already. */
export const decode = (data: string | Uint8Array): string =>
  typeof data === "string"
    ? data
    : Buffer.from(data)
        .toString()
        .replace(/^\uFEFF/, "");
export const labelToName = (): string => "UTF-8";
export const getBOMEncoding = labelToName;

export const toASCII = (domain: string): string => domain.toLowerCase();

export const getDomain = (host: string): string => host.split(".").slice(-2).join(".");
