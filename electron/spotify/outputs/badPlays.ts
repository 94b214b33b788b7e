import { SpotifyError } from '../failures.ts';

/** The first bad play is put down to its item, which is skipped. A second in a row stops the music. */
const SECOND_TIME = { cutShort: 'licenceRefused', noSound: 'staysSilent' } as const;

/** Counts the player page's plays that never sounded or were cut short, from one item to the next. */
export interface BadPlays {
  /** Gives the error to report. */
  add: (how: keyof typeof SECOND_TIME) => SpotifyError;
  clear: () => void;
}

export function createBadPlays(onStopped: (error: SpotifyError) => void): BadPlays {
  let inARow = 0;
  return {
    add(how) {
      inARow += 1;
      if (inARow === 1) return new SpotifyError(how);
      const error = new SpotifyError(SECOND_TIME[how]);
      onStopped(error);
      return error;
    },
    clear() {
      inARow = 0;
    },
  };
}
