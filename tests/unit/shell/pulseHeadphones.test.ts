import { expect, test } from 'vitest';
import { lostHeadphones, sinksIn } from '#electron/shell/pulseHeadphones.ts';

const CARD = 'alsa_output.pci-0000_00_1f.3.analog-stereo';
const BLUETOOTH = 'bluez_output.00_11_22_33_44_55.1';
const [JACK, SPEAKER] = ['analog-output-headphones', 'analog-output-speaker'];

/** The first is the one in use. */
function sinks(ports: Record<string, string>) {
  const list = Object.entries(ports).map(
    ([name, port], at) =>
      `Sink #${at}\n\tState: RUNNING\n\tName: ${name}\n\tPorts:\n\t\t${JACK}: Headphones\n\tActive Port: ${port}\n`,
  );
  return sinksIn(`Server Name: pulseaudio\nDefault Sink: ${Object.keys(ports)[0]}\n`, list.join('\n'));
}

test.each<[string, Record<string, string>, Record<string, string>, boolean]>([
  ['a jack pulled out', { [CARD]: JACK }, { [CARD]: SPEAKER }, true],
  ['a jack plugged in', { [CARD]: SPEAKER }, { [CARD]: JACK }, false],
  ['Bluetooth lost', { [BLUETOOTH]: 'headset-output', [CARD]: SPEAKER }, { [CARD]: SPEAKER }, true],
  ['Bluetooth found', { [CARD]: SPEAKER }, { [BLUETOOTH]: 'headset-output', [CARD]: SPEAKER }, false],
  ['an unused screen asleep', { [CARD]: JACK, hdmi: 'hdmi-output-0' }, { [CARD]: JACK }, false],
  ['a first device', { auto_null: '' }, { [CARD]: SPEAKER }, false],
])('%s', (_, before, after, pauses) => {
  expect(lostHeadphones(sinks(before), sinks(after))).toBe(pauses);
});
