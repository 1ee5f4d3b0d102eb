// In place of jschardet and iconv-lite, which are large. The page has decoded whatever it gives to a worker.
export const detectAll = (): [] => [];
export const decode = (bytes: Uint8Array, encoding: string): string =>
  new TextDecoder(encoding).decode(bytes);
