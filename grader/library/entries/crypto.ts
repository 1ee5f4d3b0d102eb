// Chance follows the grade's seed here too, so none of this is secret.
import "./text";
import { md5, sha1 } from "@noble/hashes/legacy";
import { sha224, sha256, sha384, sha512 } from "@noble/hashes/sha2";
import { addGlobals } from "../install";

const HASHES = new Map(Object.entries({ md5, sha1, sha224, sha256, sha384, sha512 }));
const { random } = Math;
const { Buffer: Bytes } = require("./buffer") as typeof import("buffer");

interface Hash {
  update(data: string | Uint8Array, encoding?: BufferEncoding): Hash;
  digest(encoding?: BufferEncoding): string | Uint8Array;
}

function randomInt(first: number, second?: number): number {
  const [low, high] = second === undefined ? [0, first] : [first, second];
  if (!(low < high)) throw new RangeError('The value of "max" is out of range.');
  return low + Math.floor(random() * (high - low));
}

function getRandomValues<View extends ArrayBufferView>(view: View): View {
  const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
  for (let index = 0; index < bytes.length; index++) bytes[index] = randomInt(256);
  return view;
}

function randomUUID(): string {
  const digit = (place: string): number => (place === "x" ? randomInt(16) : randomInt(8, 12));
  return "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, (place) =>
    digit(place).toString(16),
  );
}

function createHash(algorithm: string): Hash {
  const state = HASHES.get(algorithm.toLowerCase().replace("-", ""))?.create();
  if (!state) throw new Error(`The hash ${algorithm} is not available here`);
  const hash: Hash = {
    update(data, encoding): Hash {
      state.update(typeof data === "string" ? Bytes.from(data, encoding) : data);
      return hash;
    },
    digest(encoding): string | Uint8Array {
      const bytes = Bytes.from(state.digest());
      return encoding ? bytes.toString(encoding) : bytes;
    },
  };
  return hash;
}

const webcrypto = { getRandomValues, randomUUID };
const randomBytes = (count: number): Uint8Array => getRandomValues(Bytes.alloc(count));

addGlobals({ crypto: webcrypto });
module.exports = { ...webcrypto, webcrypto, randomInt, randomBytes, createHash };
