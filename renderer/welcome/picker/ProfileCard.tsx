import { type ReactNode, useId } from 'react';
import type { PickerProfile } from '#shared/accounts.ts';
import { MINUTE } from '#shared/calendar.ts';
import type { PickerAllowance } from '#shared/contract/moments.ts';
import { Face } from '../../ui/Face.tsx';
import { spokenLength, spokenTime } from '../../ui/format.ts';
import classes from './Picker.module.css';

function statusOf({
  closed,
  leftMs,
  today,
  next,
  needsParent,
}: PickerAllowance): [emoji: string, words: string] {
  if (needsParent) return ['🔒', 'Avec un parent'];
  if (!closed) return ['☀️', `Encore ${spokenLength(Math.ceil(leftMs / MINUTE) * MINUTE)}`];
  return next?.date === today ? ['⏳', `À ${spokenTime(next.time)}`] : ['💤', 'Fini pour aujourd’hui'];
}

interface Props {
  profile: PickerProfile;
  /** It comes after the card is drawn, and its place is kept. */
  allowance: PickerAllowance | undefined;
  onChoose: () => void;
}

export function ProfileCard({ profile, allowance, onChoose }: Props): ReactNode {
  const statusId = useId();
  const [emoji, words] = allowance ? statusOf(allowance) : [];
  return (
    <li data-closed={allowance?.closed ?? undefined}>
      <button type="button" className={classes.profile} aria-describedby={statusId} onClick={onChoose}>
        <Face emoji={profile.emoji} />
        {profile.name}
      </button>
      <p id={statusId} className={classes.status}>
        <span aria-hidden>{emoji}</span> {words}
      </p>
    </li>
  );
}
