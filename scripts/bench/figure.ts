export interface Figure {
  name: string;
  value: number;
  unit: 'ms' | 'MiB' | '%' | 'calls';
  /** The same job done the barest way, in the same unit and the same run. */
  baseline?: { name: string; value: number };
  /** The most that `value` may be: outright, as a multiple of the baseline, or added to it. */
  target?: { atMost: number } | { timesBaseline: number } | { overBaseline: number };
}

/** How long main's thread may be held: while a child listens, when the lease and the meter depend on it, and otherwise. */
export const HOLD = {
  listening: { unit: 'ms', target: { atMost: 100 } },
  elsewhere: { unit: 'ms', target: { atMost: 250 } },
} as const;

export interface BenchContext {
  /** Small sizes and few runs: proves that the bench works, and measures nothing. */
  quick: boolean;
  /** An empty folder, removed afterwards. */
  scratch: string;
}

/** The default export of each `*.bench.ts` file. */
export type Bench = (context: BenchContext) => Promise<Figure[]>;

function limitOf({ target, baseline }: Figure): { text: string; value: number } | null {
  if (!target) return null;
  if ('atMost' in target) return { text: `≤ ${target.atMost}`, value: target.atMost };
  if (!baseline) throw new Error('A relative target needs a baseline');
  return 'timesBaseline' in target
    ? { text: `≤ ${target.timesBaseline} ×`, value: baseline.value * target.timesBaseline }
    : { text: `≤ baseline + ${target.overBaseline}`, value: baseline.value + target.overBaseline };
}

export const TABLE_HEAD =
  '| Figure | Measured | Baseline | Ratio | Target | Verdict |\n|---|---|---|---|---|---|';

/** A row of a Markdown table, ready for the performance page. */
export function rowOf(figure: Figure): string {
  const { name, value, unit, baseline } = figure;
  const amount = (number: number): string => `${Number(number.toFixed(number < 100 ? 1 : 0))} ${unit}`;
  const limit = limitOf(figure);
  const cells = [
    name,
    amount(value),
    baseline ? `${amount(baseline.value)} (${baseline.name})` : '',
    baseline && baseline.value > 0 ? `${(value / baseline.value).toFixed(2)} ×` : '',
    limit?.text ?? '',
    limit ? (value <= limit.value ? 'met' : 'MISSED') : '',
  ];
  return `| ${cells.join(' | ')} |`;
}
