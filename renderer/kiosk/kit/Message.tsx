import type { ReactNode } from 'react';
import type { Tone } from './tones.ts';
import classes from './Message.module.css';

interface Props {
  emoji: string;
  title: string;
  message?: string;
  tone?: Tone;
  role?: 'status' | 'alert';
  /** What to do about it. */
  children?: ReactNode;
}

/** A picture and a sentence: for a banner, an empty list or an error. */
export function Message({ emoji, title, message, tone = 'white', role, children }: Props): ReactNode {
  return (
    <div className={classes.message} data-tone={tone} role={role}>
      <span aria-hidden>{emoji}</span>
      <p>
        <strong>{title}</strong>
        {message}
      </p>
      {children}
    </div>
  );
}
