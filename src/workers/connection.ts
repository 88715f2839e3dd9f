import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { type BirpcReturn, createBirpc } from 'birpc';
import { clearUpAfter } from './leftovers';
import { CHANNEL, type OwnerFunctions, type WorkerFunctions } from './protocol';
import type { PlainService, StatefulService } from './services';

type Report = (update: unknown) => void;

/** One thread's life, from its start to its end. */
export class Connection {
  /** Why it ended, once it has. */
  ending?: Error;
  // The host's flags, such as --input-type, are not meant for this script.
  private readonly worker = new Worker(join(__dirname, 'worker.js'), { execArgv: [] });
  private readonly rpc: BirpcReturn<WorkerFunctions, OwnerFunctions>;
  /** The calls that are under way, with their callbacks. */
  private readonly calls = new Map<number, Report | undefined>();
  private readonly subjects = new Map<string, object>();
  /** Settles when all earlier calls have been sent, so that none overtakes a subject. */
  private sent: Promise<unknown> = Promise.resolve();
  private nextId = 0;

  constructor() {
    this.rpc = createBirpc<WorkerFunctions, OwnerFunctions>(
      { report: (id, update) => this.calls.get(id)?.(update) },
      {
        ...CHANNEL,
        post: (message) => this.worker.postMessage(message),
        on: (listener) => this.worker.on('message', listener),
        off: (listener) => this.worker.off('message', listener),
      },
    );
    clearUpAfter(this.worker);
    this.worker
      .on('error', (error: NodeJS.ErrnoException) => {
        const cause = error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? 'ran out of memory' : `failed: ${error.message}`;
        this.end(new Error(`The background worker ${cause}.`));
      })
      .on('exit', (code) => this.end(new Error(`The background worker stopped with code ${code}.`)));
  }

  async call(
    service: PlainService | StatefulService,
    name: string,
    parts: unknown[],
    subject?: object,
  ): Promise<unknown> {
    const id = this.nextId++;
    const report = typeof parts.at(-1) === 'function' ? (parts.pop() as Report) : undefined;
    this.calls.set(id, report);
    this.worker.ref();
    const sending = this.sent.then(async () => {
      if (subject) await this.send(service as StatefulService, subject);
      return { result: this.rpc.call(service, name, parts, report && id) };
    });
    this.sent = sending.catch(() => undefined);
    try {
      const { result } = await sending;
      return await result;
    } catch (error) {
      throw this.ending ?? error;
    } finally {
      this.calls.delete(id);
      // An idle thread must not keep a program from ending.
      if (this.calls.size === 0) this.worker.unref();
    }
  }

  end(reason: Error): void {
    this.ending ??= reason;
    this.rpc.$close();
    void this.worker.terminate();
  }

  private async send(service: StatefulService, subject: object): Promise<void> {
    if (this.subjects.get(service) === subject) return;
    for (const [key, value] of Object.entries(subject)) await this.rpc.take({ [key]: value });
    await this.rpc.open(service);
    this.subjects.set(service, subject);
  }
}
