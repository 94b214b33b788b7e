import { Button, Group, Paper, Text } from '@mantine/core';
import { IconArrowBackUp, IconPlus } from '@tabler/icons-react';
import { type ReactNode, useId, useRef, useState } from 'react';
import { HOUR, WEEKDAYS } from '#shared/calendar.ts';
import { inOrder, type Moment, MOST_MOMENTS, sevenDays, spanOf } from '#shared/moments.ts';
import type { Weekly } from '#shared/rules.ts';
import { newMomentIn } from '#shared/weekEdits.ts';
import { toast } from '../../../../core/toast.ts';
import { dayInWords } from '../../../../features/day/words.ts';
import { IconButton } from '../../../kit/IconButton.tsx';
import { CopyMenu } from './CopyMenu.tsx';
import { type Axis, DayTrack, shareOf } from './DayTrack.tsx';
import { MomentDialog } from './MomentDialog.tsx';
import classes from './week.module.css';

const TICK_MS = 2 * HOUR;
const AFTER_SCHOOL_MS = 17 * HOUR;

/** A child whom this week would reach. */
export interface Audience {
  name: string;
  dailyMinutes: Weekly<number>;
}

interface Props {
  week: Weekly<Moment[]>;
  audience: Audience[];
  onChange: (week: Weekly<Moment[]>) => void;
}

/** From 6 h to 22 h, or wider where the week is. */
function axisFor(moments: Moment[]): Axis {
  const edges = [6 * HOUR, 22 * HOUR, ...moments.flatMap((moment) => Object.values(spanOf(moment)))];
  return {
    fromMs: Math.floor(Math.min(...edges) / TICK_MS) * TICK_MS,
    toMs: Math.ceil(Math.max(...edges) / TICK_MS) * TICK_MS,
  };
}

const asText = (value: unknown): string => JSON.stringify(value);

/** All seven days are always drawn, so no setting hides a day that it would overwrite. */
export function WeekEditor({ week, audience, onChange }: Props): ReactNode {
  const helpId = useId();
  const dayButtons = useRef<(HTMLButtonElement | null)[]>([]);
  const [shown, setShown] = useState(0);
  const [open, setOpen] = useState<{ weekday: number; moment: Moment; index?: number } | null>(null);
  const [steps, setSteps] = useState<{ before: Props['week']; after: string }[]>([]);
  const days = sevenDays(week);
  const axis = axisFor(days.flat());
  // A week that has changed from outside, as by « Annuler », has no step to take back.
  const lastStep = steps.at(-1)?.after === asText(week) ? steps.at(-1) : undefined;

  function setDays(weekdays: number[], moments: Moment[]): void {
    const seven = days.map((day, weekday) => (weekdays.includes(weekday) ? inOrder(moments) : day));
    const after = new Set(seven.map(asText)).size === 1 ? seven.slice(0, 1) : seven;
    if (asText(seven) === asText(days)) return;
    setSteps([...steps, { before: week, after: asText(after) }]);
    onChange(after);
  }

  const without = (weekday: number, index?: number): Moment[] =>
    (days[weekday] ?? []).filter((_, other) => other !== index);

  function remove(weekday: number, index?: number): void {
    setDays([weekday], without(weekday, index));
    setOpen(null);
    dayButtons.current[weekday]?.focus();
  }

  function add(weekday: number, atMs: number): void {
    setShown(weekday);
    const moment = newMomentIn(without(weekday), atMs);
    if (moment) setOpen({ weekday, moment });
    else
      toast.info(
        'Cette journée est pleine',
        `Raccourcissez ou supprimez un moment (${MOST_MOMENTS} au plus).`,
      );
  }

  return (
    <>
      <div className={classes.week}>
        <div aria-hidden className={classes.hours}>
          {Array.from({ length: (axis.toMs - axis.fromMs) / TICK_MS + 1 }, (_, tick) => (
            <span key={tick} style={{ left: shareOf(axis, tick * TICK_MS) }}>
              {(axis.fromMs + tick * TICK_MS) / HOUR}&nbsp;h
            </span>
          ))}
        </div>
        {days.map((moments, weekday) => (
          <div key={weekday} role="group" aria-label={WEEKDAYS[weekday]} className={classes.day}>
            <button
              ref={(button) => void (dayButtons.current[weekday] = button)}
              type="button"
              className={classes.name}
              aria-pressed={weekday === shown}
              onClick={() => setShown(weekday)}
            >
              {WEEKDAYS[weekday]}
            </button>
            <DayTrack
              moments={moments}
              axis={axis}
              helpId={helpId}
              onFocus={() => setShown(weekday)}
              onChange={(changed) => setDays([weekday], changed)}
              onOpen={(index) => moments[index] && setOpen({ weekday, moment: moments[index], index })}
              onRemove={(index) => remove(weekday, index)}
              onAdd={(atMs) => add(weekday, atMs)}
            />
            <IconButton
              label={`Ajouter un moment le ${WEEKDAYS[weekday]}`}
              icon={IconPlus}
              onClick={() => add(weekday, AFTER_SCHOOL_MS)}
            />
            <CopyMenu weekday={weekday} onCopy={(weekdays) => setDays(weekdays, moments)} />
          </div>
        ))}
      </div>
      <Group justify="space-between" wrap="nowrap">
        <Text id={helpId} size="xs" c="dimmed">
          Cliquez sur un moment pour le régler, faites-le glisser ou tirez sur ses bords. Au clavier&nbsp;:
          les flèches le déplacent, Maj + flèches déplacent sa fin, Suppr le retire.
        </Text>
        <Button
          size="xs"
          variant="default"
          flex="none"
          leftSection={<IconArrowBackUp size="1rem" />}
          disabled={!lastStep}
          onClick={() => {
            if (lastStep) onChange(lastStep.before);
            setSteps(steps.slice(0, -1));
          }}
        >
          Défaire
        </Button>
      </Group>
      <Paper aria-live="polite" bg="var(--mist)" p="sm">
        {audience.map(({ name, dailyMinutes }, index) => (
          <Text key={index} size="sm">
            Le {WEEKDAYS[shown]}, {dayInWords(name, without(shown), sevenDays(dailyMinutes)[shown] ?? 0)}
          </Text>
        ))}
      </Paper>
      {open && (
        <MomentDialog
          title={`${open.index === undefined ? 'Nouveau moment' : 'Moment'} du ${WEEKDAYS[open.weekday]}`}
          moment={open.moment}
          others={without(open.weekday, open.index)}
          onApply={(moment) => {
            setDays([open.weekday], [...without(open.weekday, open.index), moment]);
            setOpen(null);
          }}
          onRemove={open.index === undefined ? undefined : () => remove(open.weekday, open.index)}
          onClose={() => setOpen(null)}
        />
      )}
    </>
  );
}
