import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { promisify } from 'node:util';
import { SECOND } from '#shared/calendar.ts';
import type { SystemVoice } from '../platform/desktop.ts';

/** eSpeak NG lists some 13,000 variants. */
const LISTING = { maxBuffer: 16 * 2 ** 20, timeout: 20 * SECOND };
/** A client whose server has died would wait for good. */
const LONGEST_WAIT_MS = 60 * SECOND;

/** Speech Dispatcher's own client. On Linux, Chromium speaks at full volume whatever it is asked, above any ceiling. */
export function createLinuxVoice(): SystemVoice {
  let speaking: ChildProcess | null = null;
  let french: Promise<boolean> | undefined;
  let latest = 0;

  function speaksFrench(): Promise<boolean> {
    return (french = promisify(execFile)('spd-say', ['--list-synthesis-voices'], LISTING).then(
      ({ stdout }) => /\sfr(-\w+)?\s/i.test(stdout),
      () => false,
    ));
  }

  const run = (...args: string[]): ChildProcess =>
    spawn('spd-say', args, { stdio: 'ignore', timeout: LONGEST_WAIT_MS }).on('error', () => {});

  return {
    speaksFrench,
    say(utterance) {
      const ticket = ++latest;
      if (!utterance) {
        if (speaking?.exitCode === null) run('--cancel');
        speaking?.kill();
        return;
      }
      void (french ?? speaksFrench()).then((can) => {
        if (!can || ticket !== latest) return;
        // Its scale runs from -100, which is silence, to 100. A new text cuts the last one short.
        const volume = Math.round(200 * utterance.volume) - 100;
        speaking?.kill();
        speaking = run('--wait', '--language=fr', `--volume=${volume}`, '--', utterance.text);
      });
    },
  };
}
