// A copy of an interpreter's memory. Most of its pages are blank, and looking at one costs less than writing it.
import { host } from "../host";

export const PAGE_BYTES = 65_536;
const BLANK = new Uint8Array(PAGE_BYTES);

function pageOf(memory: WebAssembly.Memory, index: number): Uint8Array {
  return new Uint8Array(memory.buffer, index * PAGE_BYTES, PAGE_BYTES);
}

function pageCount(memory: WebAssembly.Memory): number {
  return memory.buffer.byteLength / PAGE_BYTES;
}

export class MemoryCopy {
  /** Up to the last page that holds anything. The allocator marks the end of what it has. */
  private readonly pages: Uint8Array[];

  public constructor(private readonly memory: WebAssembly.Memory) {
    const pages = Array.from({ length: pageCount(memory) }, (_, index) => {
      const page = pageOf(memory, index);
      return host().isBlank(page) ? BLANK : page.slice();
    });
    this.pages = pages.slice(0, pages.findLastIndex((page) => page !== BLANK) + 1);
  }

  public get byteLength(): number {
    return this.pages.length * PAGE_BYTES;
  }

  public restore(): void {
    this.restorePages(this.pages.length);
  }

  /** Also blanks what lies beyond the copy, so that a later copy holds nothing stale. */
  public restoreAll(): void {
    this.restorePages(pageCount(this.memory));
  }

  private restorePages(count: number): void {
    for (let index = 0; index < count; index++) {
      const [page, kept] = [pageOf(this.memory, index), this.pages.at(index) ?? BLANK];
      if (kept !== BLANK || !host().isBlank(page)) page.set(kept);
    }
  }
}
