import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

export interface Mpd extends AsyncDisposable {
  /** Reads every file again, as a first scan does. */
  rescan: () => Promise<unknown>;
  songs: () => Promise<number>;
}

/** Starts the Music Player Daemon on a folder, with no sound and no network, and waits until it has read it once. */
export async function startMpd(folder: string, scratch: string): Promise<Mpd> {
  const home = mkdtempSync(join(scratch, 'mpd-'));
  const [socket, settings] = [join(home, 'socket'), join(home, 'mpd.conf')];
  const lines = Object.entries({
    music_directory: folder,
    db_file: join(home, 'database'),
    bind_to_address: socket,
    zeroconf_enabled: 'no',
  }).map(([name, value]) => `${name} ${JSON.stringify(value)}`);
  writeFileSync(settings, [...lines, 'audio_output {', 'type "null"', 'name "none"', '}', ''].join('\n'));

  const daemon = spawn('mpd', ['--no-daemon', settings], { stdio: 'ignore' });
  await once(daemon, 'spawn');
  const ended = once(daemon, 'exit');
  const mpc = async (...args: string[]): Promise<string> =>
    (await promisify(execFile)('mpc', ['--host', socket, ...args])).stdout;
  while (!(await mpc('update', '--wait').catch(() => ''))) {
    if (daemon.exitCode !== null) throw new Error(`MPD ended with code ${daemon.exitCode}`);
    await sleep(100);
  }

  return {
    rescan: () => mpc('rescan', '--wait'),
    songs: async () => Number(/Songs:\s*(\d+)/.exec(await mpc('stats'))?.[1]),
    async [Symbol.asyncDispose]() {
      daemon.kill();
      await ended;
    },
  };
}
