// One study at a time in a results folder. Each leaves a claim and then looks for others, so two can never both go on.
import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, rmSync, statSync, utimes } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { InputError } from '../../core/base/errors';
import { withFile } from '../files';
import { writeFile } from '../write';

const CLAIM = /^\.running-(\w+)-(\d+)-/;
const MILLISECONDS_BETWEEN_SIGNS = 5_000;
/** A process on another machine cannot be asked if it lives, so its claim lapses when it has not been renewed. */
const MILLISECONDS_TO_LAPSE = 120_000;
const TRIES = 4;

const thisMachine = (): string => createHash('sha256').update(hostname()).digest('hex').slice(0, 8);

interface Claim {
  readonly path: string;
  /** Absent if it is on another machine. */
  readonly pid?: number;
}

function claimsIn(folder: string): Claim[] {
  return withFile('read', folder, () => readdirSync(folder)).flatMap((name) => {
    const [, machine, pid] = CLAIM.exec(name) ?? [];
    return machine ? { path: join(folder, name), pid: machine === thisMachine() ? Number(pid) : undefined } : [];
  });
}

function isLive({ path, pid }: Claim): boolean {
  const renewed = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (Date.now() - renewed > MILLISECONDS_TO_LAPSE) return false;
  try {
    return pid === undefined || process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

const drop = ({ path }: Claim): void => withFile('remove', path, () => rmSync(path, { force: true }));

/**
 * Runs `work` while no other study can use the folder. A process that was killed does not keep it. A thread that is
 * stopped would, so `beforeClaim` is told the file that must then be removed.
 */
export async function withLock<T>(
  folder: string,
  work: () => Promise<T>,
  beforeClaim?: (path: string) => void,
): Promise<T> {
  const own = { path: join(folder, `.running-${thisMachine()}-${process.pid}-${randomUUID()}`) };
  beforeClaim?.(own.path);
  for (let tries = 1; ; tries++) {
    writeFile(own.path, '');
    const others = claimsIn(folder).filter(({ path }) => path !== own.path);
    const rival = others.find(isLive);
    if (!rival) {
      others.forEach(drop);
      break;
    }
    drop(own);
    if (tries === TRIES) {
      const where = rival.pid ? `as process ${rival.pid}` : 'on another machine';
      throw new InputError(`Another study is running in ${folder}, ${where}. Let it end, or choose another folder.`);
    }
    // Two that start at once both step back, and one of them comes again first.
    await wait(Math.random() * 100);
  }
  const renew = (): void => utimes(own.path, new Date(), new Date(), () => undefined);
  const timer = setInterval(renew, MILLISECONDS_BETWEEN_SIGNS).unref();
  try {
    return await work();
  } finally {
    clearInterval(timer);
    drop(own);
  }
}
