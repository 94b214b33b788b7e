import { fold } from '#shared/text.ts';

/** Whether every word typed is somewhere in these texts, whatever the case and accents. Symbols are sought as they are. */
export function matches(typed: string, texts: (string | null)[]): boolean {
  const whole = texts.join(' ');
  const folded = fold(whole);
  return typed
    .split(/\s+/)
    .every((word) => (fold(word) ? folded.includes(fold(word)) : whole.includes(word)));
}
