import { cache } from "../../grader/node";

/** Makes it once for each build of the kit. */
export function kept(name: string, make: () => Uint8Array | string): Buffer {
  const known = cache.read(name);
  const content = Buffer.from(known ?? make());
  if (!known) cache.write(name, content);
  return content;
}
