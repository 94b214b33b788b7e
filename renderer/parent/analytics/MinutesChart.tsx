import '@mantine/charts/styles.layer.css';
import { CompositeChart, type CompositeChartSeries } from '@mantine/charts';
import { Table, VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';
import { MINUTE } from '#shared/calendar.ts';
import { spokenLength } from '../../ui/format.ts';

/** Mantine's own are in pixels, and would not grow with a very large screen. */
const TICK = { fontSize: '0.75rem', fill: 'currentColor' };

const USED: CompositeChartSeries = { name: 'used', label: 'Écoute', type: 'bar', color: 'leaf.6' };
const COUNTED: CompositeChartSeries = { ...USED, label: 'Temps compté' };
const FREE: CompositeChartSeries = { name: 'free', label: 'Temps offert', type: 'bar', color: 'violet.4' };
const LIMIT: CompositeChartSeries = {
  name: 'limit',
  label: 'Limite',
  type: 'line',
  color: 'orange.7',
  strokeDasharray: '5 4',
};

export interface Bar {
  label: string;
  usedMs: number;
  freeMs?: number;
  limitMs?: number | null;
}

const minutes = (ms: number): number => ms / MINUTE;

const ROUND_MINUTES = [1, 5, 15, 30, 60];
const MOST_GAPS = 4;

/** Graduations at round lengths of time, up to the first that clears every bar. */
function ticksFor(bars: Bar[]): number[] {
  const highest = Math.max(
    1,
    ...bars.map(({ usedMs, freeMs = 0, limitMs }) => minutes(Math.max(usedMs, freeMs, limitMs ?? 0))),
  );
  const gap =
    ROUND_MINUTES.find((round) => round * MOST_GAPS >= highest) ?? 60 * Math.ceil(highest / 60 / MOST_GAPS);
  return Array.from({ length: Math.ceil(highest / gap) + 1 }, (_, index) => index * gap);
}

/** A bar chart, with the same figures as a table for a screen reader. */
export function MinutesChart({ bars }: { bars: Bar[] }): ReactNode {
  const withFree = bars.some(({ freeMs }) => freeMs);
  const series = [
    ...(withFree ? [COUNTED, FREE] : [USED]),
    ...(bars.some(({ limitMs }) => limitMs) ? [LIMIT] : []),
  ];
  const ticks = ticksFor(bars);
  return (
    <div>
      <CompositeChart
        aria-hidden
        h="13rem"
        data={bars.map(({ label, usedMs, freeMs = 0, limitMs }) => ({
          label,
          used: minutes(usedMs),
          free: minutes(freeMs),
          limit: limitMs ? minutes(limitMs) : null,
        }))}
        dataKey="label"
        series={series}
        curveType="step"
        maxBarWidth={32}
        tickLine="none"
        textColor="var(--mantine-color-dimmed)"
        withLegend={series.length > 1}
        legendProps={{ verticalAlign: 'bottom', height: 32 }}
        valueFormatter={(value) => spokenLength(value * MINUTE)}
        xAxisProps={{ tick: TICK }}
        yAxisProps={{ tick: TICK, ticks, domain: [0, Math.max(...ticks)], interval: 0, width: 'auto' }}
        barProps={{ radius: [4, 4, 0, 0] }}
        dotProps={{ r: 2 }}
        composedChartProps={{ accessibilityLayer: false, margin: { top: 12, right: 4 } }}
      />
      <VisuallyHidden component="div">
        <Table
          data={{
            head: ['Quand', ...series.map(({ label }) => label)],
            body: bars.map(({ label, usedMs, freeMs = 0, limitMs }) => [
              label,
              spokenLength(usedMs),
              ...(withFree ? [spokenLength(freeMs)] : []),
              ...(limitMs ? [spokenLength(limitMs)] : []),
            ]),
          }}
        />
      </VisuallyHidden>
    </div>
  );
}
