import { execFileSync } from 'node:child_process';

const pactl = (...args: string[]) => execFileSync('pactl', args, { encoding: 'utf8' }).trim();
let microphone: string | null = null;

export function unplug() {
  if (microphone) pactl('unload-module', microphone);
  microphone = null;
}

/** A microphone of the test desktop, which hears one tone. */
export function plugIn(hertz: number) {
  const next = pactl('load-module', 'module-sine-source', `source_name=micro${hertz}`, `frequency=${hertz}`);
  pactl('set-default-source', `micro${hertz}`);
  unplug();
  microphone = next;
}
