import { HOUR, MINUTE, SECOND } from '#shared/calendar.ts';
import type { Entry } from '#shared/music.ts';

const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** "3:07", "1:02:45". */
export function clockLength(ms: number): string {
  const [hours, minutes, seconds] = [
    Math.floor(ms / HOUR),
    Math.floor(ms / MINUTE) % 60,
    Math.floor(ms / SECOND) % 60,
  ];
  return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds)}`;
}

/** "45 min", "1 h", "1 h 05". */
export function spokenLength(ms: number): string {
  const total = Math.round(ms / MINUTE);
  const [hours, minutes] = [Math.floor(total / 60), total % 60];
  if (hours === 0) return `${minutes}\u00a0min`;
  return `${hours}\u00a0h${minutes > 0 ? `\u00a0${twoDigits(minutes)}` : ''}`;
}

/** "8 h", "19 h 30", "minuit". */
export function spokenTime(time: string): string {
  if (time === '24:00') return 'minuit';
  const minutes = time.slice(3);
  return `${Number(time.slice(0, 2))}\u00a0h${minutes === '00' ? '' : `\u00a0${minutes}`}`;
}

export function timeAgo(at: number, now: number): string {
  const minutes = Math.floor((now - at) / MINUTE);
  if (minutes <= 1) return "À l'instant";
  if (minutes < 60) return `Il y a ${minutes}\u00a0min`;
  if (minutes < 24 * 60) return `Il y a ${Math.floor(minutes / 60)}\u00a0h`;
  return new Date(at).toLocaleDateString('fr-FR');
}

/** Who it is by: its artists, or its show for an episode. */
export function creditOf(entry: Entry): string {
  if (entry.kind === 'episode' && entry.album) return entry.album;
  return entry.artists.join(', ') || (entry.kind === 'track' ? 'Artiste inconnu' : '');
}
