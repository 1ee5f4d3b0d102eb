import "./text";
import "./web-streams";
import { Blob } from "fetch-blob/index.js";
import { File } from "fetch-blob/file.js";
import { addGlobals, setMethods } from "../install";

setMethods(Blob.prototype, {
  async bytes(this: Blob): Promise<Uint8Array> {
    return new Uint8Array(await this.arrayBuffer());
  },
  // The build takes the package's own search for streams out, as that waits for Node's.
  stream(this: globalThis.Blob): ReadableStream {
    return new ReadableStream({
      start: async (stream): Promise<void> => {
        stream.enqueue(await this.bytes());
        stream.close();
      },
    });
  },
});

addGlobals({ Blob, File });
