import { Button } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { IconArrowLeft, IconBackspace } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { type PickerProfile, PIN_LENGTH } from '#shared/accounts.ts';
import { hasCode } from '#shared/errors.ts';
import { CODE_PICTURES } from '#shared/looks.ts';
import { wordingOf } from '../../core/errors.ts';
import { useAction } from '../../core/queries.ts';
import { Face } from '../../ui/Face.tsx';
import buttons from '../../ui/buttons.module.css';
import classes from './PinPad.module.css';
import { typedDigit } from '../../ui/typedDigit.ts';
import { Wait } from './Wait.tsx';

const DIGITS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0'];

export function PinPad({ profile, onBack }: { profile: PickerProfile; onBack: () => void }): ReactNode {
  const [pin, setPin] = useState('');
  const signIn = useAction('picker.signIn', { onError: () => setPin('') });
  const complete = pin.length === PIN_LENGTH;

  function press(digit: string): void {
    if (complete) return;
    setPin(pin + digit);
    if (pin.length + 1 === PIN_LENGTH) signIn.mutate({ childId: profile.id, pin: pin + digit });
  }

  function erase(): void {
    if (!complete) setPin(pin.slice(0, -1));
  }

  useWindowEvent('keydown', (event) => {
    // A parent may be typing a password in the unlock dialog.
    if (event.repeat || document.querySelector('[role=dialog]')) return;
    const digit = typedDigit(event);
    if (digit) press(digit);
    else if (event.key === 'Backspace') erase();
    else if (event.key === 'Escape') onBack();
  });

  const refused = signIn.isError && pin === '';
  const waitMs = hasCode(signIn.error, 'TOO_MANY_TRIES') && signIn.error.retryInMs;
  return (
    <div className={classes.pad}>
      <div className={classes.who}>
        <Face emoji={profile.emoji} />
        <h1 className={classes.title}>Ton code secret, {profile.name} ?</h1>
        <div
          role="img"
          aria-label={`Chiffres tapés : ${pin.length} sur ${PIN_LENGTH}`}
          className={classes.dots}
          data-refused={refused || undefined}
        >
          {Array.from({ length: PIN_LENGTH }, (_, index) => (
            <span key={index} data-filled={index < pin.length || undefined} />
          ))}
        </div>
        <p role="alert" className={classes.error}>
          {refused && (waitMs ? <Wait ms={waitMs} /> : wordingOf(signIn.error).message)}
        </p>
        <Button className={buttons.pill} variant="white" leftSection={<IconArrowLeft />} onClick={onBack}>
          Retour
        </Button>
      </div>
      <div role="group" aria-label="Code PIN" className={classes.keys}>
        {DIGITS.map((digit) => {
          const [picture, name] = (profile.pictureCode && CODE_PICTURES[Number(digit)]) || [digit];
          return (
            <button
              key={digit}
              type="button"
              aria-label={name}
              data-repeats
              data-digit={digit}
              onClick={() => press(digit)}
            >
              {picture}
            </button>
          );
        })}
        <button type="button" aria-label="Effacer" onClick={erase}>
          <IconBackspace size="1em" />
        </button>
      </div>
    </div>
  );
}
