import { Group, Text } from '@mantine/core';
import { IconStarFilled } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { SOURCE_LABELS } from '#shared/charts.ts';
import type { ChartsOverview } from '#shared/contract/charts.ts';
import { counted, ofName } from '#shared/text.ts';
import { Panel } from '../../ui/Panel.tsx';
import classes from './charts.module.css';

const LEGEND = {
  imported: 'Classements importés',
  selection: 'Sélection intégrée',
  none: 'Aucun titre',
} as const;

interface Props extends Pick<ChartsOverview, 'coverage' | 'targets'> {
  selected: number;
  onSelect: (year: number) => void;
}

const targetName = ({ parentName, childName }: Props['targets'][number]): string =>
  `${parentName} à l’âge ${ofName(childName)}`;

export function Coverage({ coverage, targets, selected, onSelect }: Props): ReactNode {
  const shown = [...coverage, ...targets].map(({ year }) => year);
  const first = Math.floor(Math.min(...shown) / 10) * 10;
  const years = Array.from({ length: Math.max(...shown) + 1 - first }, (_, index) => first + index);

  function cell(year: number): ReactNode {
    const covered = coverage.find((entry) => entry.year === year);
    const aimedAt = targets.filter((target) => target.year === year);
    const content = covered
      ? [counted(covered.songs, 'titre'), ...covered.sources.map((source) => SOURCE_LABELS[source])]
      : [LEGEND.none];
    const label = [year, ...content, ...aimedAt.map(targetName)].join(', ');
    return (
      <button
        key={year}
        type="button"
        className={classes.year}
        data-cover={covered ? (covered.sources.includes('selection') ? 'selection' : 'imported') : 'none'}
        disabled={!covered}
        aria-pressed={year === selected}
        aria-label={label}
        title={label}
        onClick={() => onSelect(year)}
      >
        {year}
        {aimedAt.length > 0 && <IconStarFilled className={classes.star} size="0.875rem" />}
      </button>
    );
  }

  return (
    <Panel
      title="Années couvertes"
      description="Là où rien n’est importé, Ritournelle puise dans sa sélection intégrée&nbsp;: des succès qui conviennent aux enfants, rassemblés par un modèle d’IA, et non un classement."
    >
      <div className={classes.years}>{years.map(cell)}</div>
      <Group gap="lg">
        {Object.entries(LEGEND).map(([cover, label]) => (
          <Text key={cover} size="sm" className={classes.key}>
            <span className={classes.swatch} data-cover={cover} /> {label}
          </Text>
        ))}
      </Group>
      <Text size="sm">
        <IconStarFilled className={classes.star} size="0.875rem" aria-hidden />{' '}
        {targets.length > 0
          ? `Les années de votre famille\u00a0: ${targets.map((target) => `${target.year} (${targetName(target)})`).join(', ')}.`
          : 'Les années de votre famille apparaîtront avec un profil musical et la date de naissance d’un enfant.'}
      </Text>
    </Panel>
  );
}
