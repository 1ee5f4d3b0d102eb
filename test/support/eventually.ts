const POLL_MS = 50;

/** Waits for what a page or a process gets to in its own time. It fails with the last try's error. */
export async function eventually(assert: () => unknown, patienceMs = 120_000): Promise<void> {
  for (const end = Date.now() + patienceMs; ;) {
    try {
      return void (await assert());
    } catch (error) {
      if (Date.now() > end) throw error;
      // eslint-disable-next-line no-restricted-syntax -- The one pause in the tests, between two looks.
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }
}
