import { command, usePlayer } from './store.ts';
import { isSounding, useWaitingPlayer } from './waiting.ts';

type Output = Pick<MediaDeviceInfo, 'deviceId' | 'label'>;

/** Chromium's names for "whichever the system chooses". */
const ALIASES = ['default', 'communications'];

/** The default's label ends with that of the device it stands for. If none does, any may be the one. */
function lostWhatItPlayedOn(before: Output[], after: Output[]): boolean {
  const defaultLabel = before.find(({ deviceId }) => deviceId === 'default')?.label ?? '';
  const devices = before.filter(({ deviceId }) => !ALIASES.includes(deviceId));
  const named = devices.filter(({ label }) => label !== '' && defaultLabel.endsWith(label));
  const suspects = named.length > 0 ? named : devices;
  return suspects.some((suspect) => !after.some(({ deviceId }) => deviceId === suspect.deviceId));
}

/** Pauses when the device that the sound comes from goes away, rather than go on aloud. */
export function pauseWhenHeadphonesGo(): () => void {
  // There, main asks the sound server, which knows more.
  if (navigator.userAgent.includes('Linux')) return () => {};
  const { mediaDevices } = navigator;
  let known: Output[] = [];

  async function look(): Promise<boolean> {
    const outputs = (await mediaDevices.enumerateDevices()).filter(({ kind }) => kind === 'audiooutput');
    const lost = lostWhatItPlayedOn(known, outputs);
    known = outputs;
    return lost;
  }

  const isOn = (): boolean => [usePlayer.getState(), useWaitingPlayer.getState().player].some(isSounding);
  const onDeviceChange = (): void => void look().then((lost) => lost && isOn() && command('player.pause'));

  // Listing the devices starts two of Chromium's processes, so it waits for the first sound.
  let wasOn = false;
  function onPlayerChange(): void {
    const began = isOn() && !wasOn;
    wasOn = isOn();
    if (!began) return;
    mediaDevices.addEventListener('devicechange', onDeviceChange);
    void look();
  }
  const subscriptions = [usePlayer.subscribe(onPlayerChange), useWaitingPlayer.subscribe(onPlayerChange)];
  return () => {
    for (const unsubscribe of subscriptions) unsubscribe();
    mediaDevices.removeEventListener('devicechange', onDeviceChange);
  };
}
