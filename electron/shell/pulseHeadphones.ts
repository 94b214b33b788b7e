import { execFile, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import pLimit from 'p-limit';
import type { Playback } from '../playback/index.ts';

/** So that pactl answers in English. */
const env = (): NodeJS.ProcessEnv => ({ ...process.env, LC_ALL: 'C' });
/** It ends when its input closes, so it does not outlive an app that is killed. */
const SUBSCRIBE = 'pactl subscribe & read _; kill $!';
const HEADPHONES = /head(phone|set)/i;

export interface Sinks {
  inUse: string;
  /** The active port of each sink, by name. */
  ports: Map<string, string>;
}

export function sinksIn(info: string, list: string): Sinks {
  const field = (text: string, name: string): string =>
    new RegExp(`^\\s*${name}: (.*)$`, 'm').exec(text)?.[1] ?? '';
  const ports = list
    .split(/^Sink #/m)
    .map((sink) => [field(sink, 'Name'), field(sink, 'Active Port')] as const);
  return { inUse: field(info, 'Default Sink'), ports: new Map(ports.slice(1)) };
}

/** The sink in use has gone (Bluetooth, USB), or has left its jack for a loudspeaker. */
export function lostHeadphones(before: Sinks, after: Sinks): boolean {
  const [was, is] = [before.ports.get(before.inUse), after.ports.get(before.inUse)];
  if (was === undefined || before.inUse === 'auto_null') return false;
  return is === undefined || (HEADPHONES.test(was) && !HEADPHONES.test(is));
}

async function readSinks(): Promise<Sinks> {
  const ask = async (...args: string[]): Promise<string> =>
    (await promisify(execFile)('pactl', args, { env: env() })).stdout;
  return sinksIn(await ask('info'), await ask('list', 'sinks'));
}

function watchSinks(onLost: () => void): () => void {
  const inTurn = pLimit(1);
  let known: Sinks | null = null;

  function look(): void {
    if (inTurn.pendingCount > 0) return;
    void inTurn(async () => {
      const before = known;
      known = await readSinks().catch(() => null);
      if (before && known && lostHeadphones(before, known)) onLost();
    });
  }

  const events = spawn('sh', ['-c', SUBSCRIBE], { env: env(), stdio: ['pipe', 'pipe', 'ignore'] });
  createInterface(events.stdout).on('line', (line) => {
    if (/ on (sink|card|server) #/.test(line)) look();
  });
  events.on('spawn', look).on('error', () => {});
  return () => events.stdin.destroy();
}

/** On Linux the window hears only of sound cards. PulseAudio and PipeWire also know of jacks and Bluetooth. */
export function watchPulseHeadphones({ statusChanged }: Playback, onLost: () => void): () => void {
  let stopWatching: (() => void) | null = null;

  function stop(): void {
    stopWatching?.();
    stopWatching = null;
  }

  const unsubscribe = statusChanged.subscribe((status) => {
    if (status === 'paused' || status === 'idle') stop();
    else if (status === 'playing' && process.platform === 'linux') stopWatching ??= watchSinks(onLost);
  });
  return () => {
    unsubscribe();
    stop();
  };
}
