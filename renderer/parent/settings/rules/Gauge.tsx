import { Slider } from '@mantine/core';
import type { ReactNode } from 'react';
import { MIN_VOLUME_CEILING } from '#shared/rules.ts';
import classes from './rules.module.css';

const VOLUMES = { min: MIN_VOLUME_CEILING, max: 100, step: 5 };

export const percent = (value: number): string => `${value}\u00a0%`;

interface Props {
  label: string;
  range: { min: number; max: number; step: number };
  value: number;
  inWords: string;
  onChange: (value: number) => void;
}

/** A slider with its value beside it. */
export function Gauge({ label, range, value, inWords, onChange }: Props): ReactNode {
  return (
    <div className={classes.gauge}>
      <Slider {...range} thumbLabel={label} thumbSize={24} label={null} value={value} onChange={onChange} />
      <span>{inWords}</span>
    </div>
  );
}

export function VolumeGauge(props: Pick<Props, 'value' | 'onChange'>): ReactNode {
  return <Gauge {...props} label="Volume maximal" range={VOLUMES} inWords={percent(props.value)} />;
}
