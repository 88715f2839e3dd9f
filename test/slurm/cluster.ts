import assert from 'node:assert/strict';
import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { hostname, userInfo } from 'node:os';
import { delimiter, join } from 'node:path';
import { scratchFolder } from '../support/cli';
import { eventually } from '../support/eventually';

async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

/** A one-node Slurm on loopback, with its own key, ports and state. It shares nothing with the machine's own Slurm. */
export async function startCluster() {
  const PATH = [process.env.PATH, '/usr/sbin'].join(delimiter);
  const missing = ['munged', 'slurmctld', 'slurmd', 'sbatch'].filter(
    (name) => !PATH.split(delimiter).some((folder) => existsSync(join(folder, name))),
  );
  assert.deepEqual(missing, [], "Install Debian's slurmctld, slurmd, slurm-client and munge.");
  // Told not to listen everywhere, Slurm listens on the address of the machine's name.
  const { address } = await lookup(hostname(), 4);
  assert.match(address, /^127\./, `${hostname()} must resolve to a loopback address in /etc/hosts.`);

  const folder = scratchFolder();
  const at = (name: string) => join(folder, name);
  chmodSync(folder, 0o755);
  ['state', 'spool'].forEach((name) => mkdirSync(at(name)));
  writeFileSync(at('munge.key'), randomBytes(128), { mode: 0o600 });
  const [host, user] = [hostname().split('.')[0], userInfo().username];
  const [controllerPort, nodePort] = await freePorts(2);
  writeFileSync(
    at('slurm.conf'),
    `ClusterName=juncture
SlurmctldHost=${host}(${address})
SlurmctldPort=${controllerPort}
SlurmdPort=${nodePort}
SlurmUser=${user}
SlurmdUser=${user}
AuthInfo=socket=${at('munge.socket')}
StateSaveLocation=${at('state')}
SlurmdSpoolDir=${at('spool')}
SlurmctldPidFile=${at('slurmctld.pid')}
SlurmdPidFile=${at('slurmd.pid')}
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_min_interval=0,sched_interval=1
SlurmdParameters=config_overrides
NodeName=${host} NodeAddr=${address} CPUs=4
PartitionName=main Nodes=${host} Default=YES State=UP
`,
  );

  // Variables of the user's own cluster, such as a default partition, must not reach this one.
  const env = { PATH, SLURM_CONF: at('slurm.conf') };
  const call = (program: string, ...args: string[]) =>
    execFileSync(program, args, { env, encoding: 'utf8', stdio: 'pipe' }).trim();
  const daemons: ChildProcess[] = [];
  const start = (program: string, ...args: string[]) =>
    daemons.unshift(spawn(program, args, { env, stdio: ['ignore', 'ignore', openSync(at('daemons.log'), 'a')] }));
  process.once('exit', () => daemons.forEach((daemon) => daemon.kill('SIGKILL')));
  const stopDaemons = async () => {
    for (const daemon of daemons) if (daemon.kill()) await once(daemon, 'exit');
  };
  const drain = () => eventually(() => assert.equal(call('squeue', '--noheader'), ''), 90_000);

  try {
    const files = ['key', 'pid', 'seed'].map((kind) => `--${kind}-file=${at(`munge.${kind}`)}`);
    start('munged', '--foreground', `--socket=${at('munge.socket')}`, ...files);
    await eventually(() => assert.ok(existsSync(at('munge.socket'))));
    start('slurmctld', '-D');
    start('slurmd', '-D');
    await eventually(() => assert.equal(call('sinfo', '--noheader', '--format=%t'), 'idle'));
  } catch (cause) {
    await stopDaemons();
    throw new Error(`Slurm did not start:\n${readFileSync(at('daemons.log'), 'utf8')}`, { cause });
  }
  const stop = async () => {
    try {
      call('scancel', `--user=${user}`);
      await drain();
    } finally {
      await stopDaemons();
    }
  };
  return { env, call, drain, stop };
}
