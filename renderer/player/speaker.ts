import { LEASE, type SpeakerOrder } from '#shared/player.ts';
import { onEvent } from '../core/bridge.ts';
import { command } from './store.ts';

const REPORT_EVERY_MS = 500;

/** The window's audio element. It lives outside React, takes its orders from main, and sounds only under a lease. */
export function obeyMain(): () => void {
  const audio = new Audio();
  let token: string | null = null;
  let wanted = false;
  let leased = false;
  let lease = 0;
  let reporting = 0;

  function report(): void {
    if (token === null) return;
    const running = !audio.paused && !audio.seeking && audio.readyState >= HTMLMediaElement.HAVE_FUTURE_DATA;
    const state = audio.error ? 'failed' : audio.ended ? 'ended' : running ? 'audible' : 'silent';
    void window.ritournelle.call('speaker.report', { token, state, positionMs: audio.currentTime * 1000 });
  }

  function settle(): void {
    if (!wanted || !leased) audio.pause();
    // A refusal is either a newer order or a bad file, which the `error` event reports.
    else if (audio.paused && !audio.ended) audio.play().catch(() => {});
  }

  function renewLease(): void {
    leased = true;
    clearTimeout(lease);
    lease = window.setTimeout(() => {
      leased = false;
      settle();
    }, LEASE.lastsMs);
  }

  function want(sound: boolean): void {
    wanted = sound;
    clearInterval(reporting);
    if (!sound) return;
    renewLease();
    reporting = window.setInterval(report, REPORT_EVERY_MS);
  }

  function obey(order: SpeakerOrder): void {
    if (order.type === 'start') {
      ({ token } = order);
      audio.src = `/audio/${token}`;
    }
    if (order.type === 'stop') {
      token = null;
      audio.removeAttribute('src');
      audio.load();
    }
    if ('volume' in order) audio.volume = order.volume;
    if ('positionMs' in order) audio.currentTime = order.positionMs / 1000;
    if (order.type === 'start' || order.type === 'resume') want(true);
    if (order.type === 'pause' || order.type === 'stop') want(false);
    if (order.type === 'lease') renewLease();
    settle();
  }

  for (const event of ['playing', 'pause', 'waiting', 'seeked', 'ended', 'error'])
    audio.addEventListener(event, report);
  audio.addEventListener('play', settle);

  // The system's media controls ask the conductor like any button, and never reach the element.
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
