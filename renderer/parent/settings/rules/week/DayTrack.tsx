import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef, useState } from 'react';
import { type Moment, spanOf } from '#shared/moments.ts';
import { type Grip, STEP_MS, withShift } from '#shared/weekEdits.ts';
import { momentLook } from '../../../../features/day/momentLook.ts';
import { spokenSpan } from '../../../../features/day/words.ts';
import classes from './week.module.css';

/** A press that travels less than this is a click. */
const DRAG_PX = 4;
const EDGE_PX = 8;

/** The times of day at the two sides of the timeline. */
export interface Axis {
  fromMs: number;
  toMs: number;
}

export const shareOf = ({ fromMs, toMs }: Axis, ms: number): string => `${(100 * ms) / (toMs - fromMs)}%`;

interface Props {
  moments: Moment[];
  axis: Axis;
  /** The id of the text that explains the keys. */
  helpId: string;
  onFocus: () => void;
  onChange: (moments: Moment[]) => void;
  onOpen: (index: number) => void;
  onRemove: (index: number) => void;
  onAdd: (atMs: number) => void;
}

/** One day of the timeline. A drag is drawn here, and becomes one change when it is let go. */
export function DayTrack({
  moments,
  axis,
  helpId,
  onFocus,
  onChange,
  onOpen,
  onRemove,
  onAdd,
}: Props): ReactNode {
  const track = useRef<HTMLDivElement>(null);
  const press = useRef<{ x: number; grip: Grip } | null>(null);
  const [dragged, setDragged] = useState<Moment[] | null>(null);
  const wasDrag = useRef(false);
  const msIn = (px: number): number => (px * (axis.toMs - axis.fromMs)) / (track.current?.clientWidth || 1);

  function grab({ currentTarget, clientX, pointerId, button }: PointerEvent<HTMLElement>): void {
    if (button !== 0) return;
    const { left, right, width } = currentTarget.getBoundingClientRect();
    const edge = Math.min(EDGE_PX, width / 4);
    press.current = {
      x: clientX,
      grip: clientX < left + edge ? 'start' : clientX > right - edge ? 'end' : 'whole',
    };
    wasDrag.current = false;
    currentTarget.setPointerCapture(pointerId);
  }

  function drag({ clientX }: PointerEvent, index: number): void {
    if (!press.current) return;
    wasDrag.current ||= Math.abs(clientX - press.current.x) >= DRAG_PX;
    if (wasDrag.current)
      setDragged(withShift(moments, index, press.current.grip, msIn(clientX - press.current.x)));
  }

  function letGo(kept: Moment[] | null): void {
    if (kept) onChange(kept);
    press.current = null;
    setDragged(null);
  }

  function steer(event: KeyboardEvent, index: number): void {
    const byMs = { ArrowLeft: -STEP_MS, ArrowRight: STEP_MS }[event.key];
    if (byMs) onChange(withShift(moments, index, event.shiftKey ? 'end' : 'whole', byMs));
    else if (event.key === 'Delete' || event.key === 'Backspace') onRemove(index);
    else return;
    event.preventDefault();
  }

  return (
    <div ref={track} className={classes.track}>
      <div
        aria-hidden
        className={classes.blank}
        onClick={({ nativeEvent }) => onAdd(axis.fromMs + msIn(nativeEvent.offsetX))}
      />
      {moments.length === 0 && <span className={classes.none}>Pas d’écoute</span>}
      {(dragged ?? moments).map((moment, index) => {
        const { emoji, ...colours } = momentLook(moment);
        const { opensMs, closesMs } = spanOf(moment);
        const label = `${moment.name}, ${spokenSpan(moment)}`;
        return (
          <button
            key={index}
            type="button"
            className={classes.moment}
            style={{
              ...colours,
              left: shareOf(axis, opensMs - axis.fromMs),
              width: shareOf(axis, closesMs - opensMs),
            }}
            aria-label={label}
            aria-describedby={helpId}
            data-label={label}
            onFocus={onFocus}
            onPointerDown={grab}
            onPointerMove={(event) => drag(event, index)}
            onPointerUp={() => letGo(dragged)}
            onPointerCancel={() => letGo(null)}
            // A click made by the keyboard has a count of zero.
            onClick={({ detail }) => (detail === 0 || !wasDrag.current) && onOpen(index)}
            onKeyDown={(event) => steer(event, index)}
          >
            <span aria-hidden className={classes.caption}>
              {emoji} <span>{moment.name}</span>
            </span>
          </button>
        );
      })}
    </div>
  );
}
