import { LEASE, type SpeakerOrder } from '#shared/player.ts';
import { onEvent } from '../../core/bridge.ts';
import { measureWhatIsWanted } from '../loudness/measuring.ts';
import { command } from '../store.ts';
import { createDecks, type Decks } from './decks.ts';

let decks: Decks | undefined;

/** Heard only while the window itself is playing: never over Spotify, and never in a silence. */
export function chime(): void {
  decks?.chime();
}

/** The window's sound. It lives outside React, takes its orders from main, and sounds only under a lease. */
export function obeyMain(): () => void {
  let wanted = false;
  let lease = 0;

  function renewLease(): void {
    clearTimeout(lease);
    lease = window.setTimeout(() => decks?.setSounding(false), LEASE.lastsMs);
    decks?.setSounding(wanted);
  }

  function obey(order: SpeakerOrder): void {
    if (order.type === 'start') {
      decks ??= createDecks((report) => void window.ritournelle.call('speaker.report', report));
      decks.setVolume(order.volume, 0);
      decks.load(order);
    }
    if (order.type === 'stop') decks?.load(null);
    if (order.type === 'next') decks?.setNext(order.item);
    if (order.type === 'seek') decks?.seek(order.positionMs);
    if (order.type === 'gain') decks?.setGain(order.token, order.gain);
    if (order.type === 'volume') decks?.setVolume(order.volume, order.overMs);
    if (order.type === 'measure') measureWhatIsWanted();

    if (order.type === 'start' || order.type === 'resume') wanted = true;
    if (order.type === 'pause' || order.type === 'stop') wanted = false;
    if (!wanted) decks?.setSounding(false);
    else if (['start', 'resume', 'lease'].includes(order.type)) renewLease();
  }

  // The system's media controls ask the conductor like any button, and never reach an element.
  const controls = [
    ['play', 'player.resume'],
    ['pause', 'player.pause'],
    ['stop', 'player.pause'],
    ['nexttrack', 'player.next'],
    ['previoustrack', 'player.previous'],
  ] as const;
  for (const [action, name] of controls) navigator.mediaSession.setActionHandler(action, () => command(name));

  return onEvent('speaker.order', obey);
}
