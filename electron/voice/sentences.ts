import { MINUTE } from '#shared/calendar.ts';
import { CLOSED, returnInWords } from '#shared/closures.ts';
import type { Allowance } from '#shared/rules.ts';

const NEARLY_UP_MINUTES = 5;

/** A voice would spell "8 h 30" out. */
function timeAloud(time: string): string {
  const [hours = 0, minutes = 0] = time.split(':').map(Number);
  return `${hours === 1 ? 'une heure' : `${hours} heures`}${minutes > 0 ? ` ${minutes}` : ''}`;
}

/** How long a child may still listen, or why they may not and until when. */
export function allowanceAloud(allowance: Allowance): string {
  if (allowance.closed) {
    const when = returnInWords(allowance, timeAloud);
    return `${CLOSED[allowance.closed]}${when ? ` La musique revient ${when}.` : ''}`;
  }
  const minutes = Math.ceil(allowance.stopsInMs / MINUTE);
  const left = `Il te reste ${minutes <= 1 ? 'une minute' : `${minutes} minutes`}.`;
  return minutes <= NEARLY_UP_MINUTES ? `C’est bientôt fini. ${left}` : left;
}

/** Without the number that sorts a file, or the emojis whose names a voice would read. */
export function titleAloud(title: string): string {
  return title
    .replace(/^\d+\s*[-._]\s*(?=\p{L})/u, '')
    .replace(/\p{Extended_Pictographic}|\p{C}|_/gu, ' ')
    .trim()
    .slice(0, 200);
}
