import { VisuallyHidden } from '@mantine/core';
import { Fragment, type ReactNode } from 'react';
import type { Moment } from '#shared/moments.ts';
import { spokenTime } from '../../ui/format.ts';
import classes from './DayStrip.module.css';
import { momentLook } from './momentLook.ts';
import { spokenSpan } from './words.ts';

interface Props {
  label: string;
  moments: Moment[];
  /** `HH:MM`, as the allowance gives it. Without it, the strip is of no day in particular. */
  now?: string;
  /** The time until which extra minutes keep listening open between moments. */
  extraUntil?: string | null;
}

function Step({
  emoji,
  name,
  detail,
  when,
  ...colours
}: ReturnType<typeof momentLook> & {
  name: string;
  detail?: string;
  when?: 'past' | 'now' | 'later';
}): ReactNode {
  return (
    <li
      className={classes.step}
      data-when={when}
      aria-current={when === 'now' ? 'time' : undefined}
      style={when === 'past' ? undefined : colours}
    >
      <span aria-hidden className={classes.picture}>
        {emoji}
      </span>
      <span>
        <b>{name}</b> {detail}
        {when === 'past' && <VisuallyHidden>, terminé</VisuallyHidden>}
      </span>
    </li>
  );
}

/** A day as a row of pictures, for the parent and the child alike. It takes its size from the font's. */
export function DayStrip({ label, moments, now, extraUntil }: Props): ReactNode {
  function whenIs({ start, end }: Moment): 'past' | 'now' | 'later' | undefined {
    if (now === undefined) return undefined;
    return end < now ? 'past' : start <= now ? 'now' : 'later';
  }
  const coming = moments.find((moment) => whenIs(moment) !== 'past');
  const rest = (name: string): ReactNode => (
    <Step
      background="var(--paper)"
      when={now ? 'now' : undefined}
      {...(extraUntil
        ? { emoji: '🎁', name: 'Temps en plus', detail: `jusqu’à ${spokenTime(extraUntil)}` }
        : { emoji: '⏸️', name })}
    />
  );
  return (
    <ol aria-label={label} className={classes.strip}>
      {moments.map((moment) => (
        <Fragment key={moment.start}>
          {moment === coming && whenIs(moment) === 'later' && rest('Pause')}
          <Step
            {...momentLook(moment)}
            name={moment.name}
            detail={spokenSpan(moment)}
            when={whenIs(moment)}
          />
        </Fragment>
      ))}
      {!coming && rest(moments.length > 0 ? 'Fini pour aujourd’hui' : 'Journée sans écoute')}
    </ol>
  );
}
