import { useEffect, useRef, useState } from 'react';
import { wordingOf } from '../../core/errors.ts';
import { type Outcome, type Reading, recordPart } from './take.ts';

export interface Take {
  /** Null unless the microphone is open. */
  reading: Reading | null;
  /** From the click until all is stored. */
  busy: boolean;
  /** The part that is being redone. */
  replaces: string | undefined;
  /** Why the last take failed, or ended by itself. */
  problem: string | null;
  start: (replaces?: string) => void;
  end: (outcome: Outcome) => void;
}

/** The microphone closes with the page, and what it had heard is kept. */
export function useTake(storyId: string): Take {
  const [open, setOpen] = useState<{ replaces?: string } | null>(null);
  const [reading, setReading] = useState<Reading | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const end = useRef<Take['end']>(() => {});
  useEffect(() => () => end.current('cutShort'), []);

  return {
    reading,
    problem,
    busy: open !== null,
    replaces: open?.replaces,
    end: (outcome) => end.current(outcome),
    start(replaces) {
      if (open) return;
      const ended = new Promise<Outcome>((resolve) => (end.current = resolve));
      setOpen({ replaces });
      setProblem(null);
      recordPart({ storyId, replaces, ended, onReading: setReading })
        .catch((error: unknown) => setProblem(wordingOf(error).message))
        .finally(() => {
          setOpen(null);
          setReading(null);
        });
    },
  };
}
