// The packages for this lack `reason`, `timeout` or `any`, or have signals that are no EventTarget.
import "./clone";
import "./event-target";
import { addGlobals } from "../install";

const reasons = new WeakMap<object, unknown>();

function abort(signal: AbortSignal, reason: unknown): AbortSignal {
  if (signal.aborted) return signal;
  const usual = new DOMException("This operation was aborted", "AbortError");
  reasons.set(signal, reason === undefined ? usual : reason);
  const event = new Event("abort");
  signal.onabort?.(event);
  signal.dispatchEvent(event);
  return signal;
}

class AbortSignal extends EventTarget {
  public onabort: ((event: Event) => unknown) | null = null;

  public get aborted(): boolean {
    return reasons.has(this);
  }

  public get reason(): unknown {
    return reasons.get(this);
  }

  public static abort(reason?: unknown): AbortSignal {
    return abort(new AbortSignal(), reason);
  }

  public static timeout(delay: number): AbortSignal {
    const signal = new AbortSignal();
    const reason = new DOMException("The operation was aborted due to timeout", "TimeoutError");
    setTimeout(() => abort(signal, reason), delay);
    return signal;
  }

  public static any(others: AbortSignal[]): AbortSignal {
    const signal = new AbortSignal();
    for (const other of others) {
      if (other.aborted) return abort(signal, other.reason);
      other.addEventListener("abort", () => abort(signal, other.reason));
    }
    return signal;
  }

  public throwIfAborted(): void {
    if (this.aborted) throw this.reason;
  }
}

class AbortController {
  public readonly signal = new AbortSignal();

  public abort(reason?: unknown): void {
    abort(this.signal, reason);
  }
}

addGlobals({ AbortController, AbortSignal });
