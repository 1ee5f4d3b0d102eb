// In place of jschardet and iconv-lite, which are large. The page has decoded whatever it gives to a worker.
export const detect = (): { encoding: null } => ({ encoding: null });
