import type { Allowance } from '#shared/rules.ts';
import { toast } from '../core/toast.ts';
import { spokenLength, spokenTime } from './format.ts';

/** When listening will end, for a parent. */
export function spokenEnd({ leftMs, endsAt, extraUntil, sleepAt, closed }: Allowance): string {
  if (closed === 'sleep' && sleepAt) return 'Le minuteur a arrêté l’écoute jusqu’au matin.';
  if (endsAt === null) return 'L’écoute est fermée pour le moment.';
  if (sleepAt === endsAt) return `Le minuteur arrêtera l’écoute à ${spokenTime(endsAt)}.`;
  const left = `Il reste ${spokenLength(leftMs)}\u00a0: sans pause, l’écoute s’arrêtera à ${spokenTime(endsAt)}.`;
  if (sleepAt) return `${left} Le minuteur finit à ${spokenTime(sleepAt)}.`;
  return extraUntil ? `${left} Elle reste ouverte hors horaires jusqu’à ${spokenTime(extraUntil)}.` : left;
}

export function showGrant(allowance: Allowance, { minutes }: { minutes: number }): void {
  toast.success(`${minutes} minutes de plus\u00a0!`, spokenEnd(allowance));
}

export function showWithdrawal(allowance: Allowance): void {
  toast.success('Temps en plus retiré', spokenEnd(allowance));
}
