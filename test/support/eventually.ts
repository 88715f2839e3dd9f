import { setTimeout as sleep } from 'node:timers/promises';

/** Waits until `check` stops throwing. */
export async function eventually<T>(check: () => T | Promise<T>, milliseconds = 20_000): Promise<T> {
  for (const deadline = Date.now() + milliseconds; ; await sleep(20)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}
