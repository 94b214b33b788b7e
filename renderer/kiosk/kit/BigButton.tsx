import type { ButtonHTMLAttributes, ReactNode } from 'react';
import classes from './BigButton.module.css';
import type { Tone } from './tones.ts';

interface Props extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'children'> {
  /** An icon or an emoji. */
  icon: ReactNode;
  label: string;
  /** The accessible name, when it says more than the label. */
  name?: string;
  tone?: Tone;
  iconOnly?: boolean;
  /** The one that a screen is about. */
  large?: boolean;
}

export function BigButton({
  icon,
  label,
  name,
  tone = 'white',
  iconOnly,
  large,
  className = '',
  ...button
}: Props): ReactNode {
  return (
    <button
      type="button"
      aria-label={name ?? (iconOnly ? label : undefined)}
      className={`${classes.button} ${className}`}
      data-tone={tone}
      data-round={iconOnly || undefined}
      data-large={large || undefined}
      {...button}
    >
      <span aria-hidden className={classes.icon}>
        {icon}
      </span>
      {!iconOnly && label}
    </button>
  );
}
