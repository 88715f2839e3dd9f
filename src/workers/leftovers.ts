import { rmSync } from 'node:fs';
import { parentPort, type Worker } from 'node:worker_threads';

/** Call before making a file that must not outlast this thread. A thread that is stopped runs no `finally`. */
export const removeWhenThreadEnds = (path: string): void => parentPort?.postMessage({ leftover: path });

/** Node delivers all of a thread's messages before its exit, however it ends. */
export function clearUpAfter(worker: Worker): void {
  const paths: string[] = [];
  worker.on('message', ({ leftover }: { leftover?: string }) => leftover && paths.push(leftover));
  worker.on('exit', () => {
    for (const path of paths) {
      try {
        rmSync(path, { force: true });
      } catch {
        // Nobody is left to tell, and a claim on a folder lapses by itself.
      }
    }
  });
}
