import { VisuallyHidden } from '@mantine/core';
import { type ReactNode, useId } from 'react';
import type { Tone } from './tones.ts';
import classes from './Section.module.css';

interface Props {
  emoji: string;
  title: string;
  /** Beside the title, such as a count. */
  detail?: string;
  actions?: ReactNode;
  /** Sets it on a coloured panel. */
  tone?: Tone;
  children: ReactNode;
}

export function Section({ emoji, title, detail, actions, tone, children }: Props): ReactNode {
  const titleId = useId();
  return (
    <section aria-labelledby={titleId} className={classes.section} data-tone={tone}>
      <header>
        <span aria-hidden className={classes.emoji}>
          {emoji}
        </span>
        <h2 id={titleId}>{title}</h2>
        {detail && <p>{detail}</p>}
        {actions && <div className={classes.actions}>{actions}</div>}
      </header>
      {children}
    </section>
  );
}

/** A tab's column of sections. The tab already shows its title, which is here for screen readers. */
export function Sections({ title, children }: { title?: string; children: ReactNode }): ReactNode {
  return (
    <div className={classes.sections}>
      {title && <VisuallyHidden component="h1">{title}</VisuallyHidden>}
      {children}
    </div>
  );
}
