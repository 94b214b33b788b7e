import { NativeSelect, Paper, Radio, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { DAILY_MINUTES, FILTER_LABELS, FILTER_LEVELS, type FilterLevel, type Rules } from '#shared/rules.ts';
import { hoursInWords, LEVEL_SUMMARIES, minutesInWords } from './labels.ts';

const { min, max, step } = DAILY_MINUTES;
const LENGTHS = Array.from({ length: (max - min) / step + 1 }, (_, index) => min + index * step);

interface Props {
  household: Rules;
  level: FilterLevel;
  onLevel: (level: FilterLevel) => void;
  /** Null follows the household. */
  minutes: number | null;
  onMinutes: (minutes: number | null) => void;
}

/** What will apply to a new child, with the two settings that depend most on age. */
export function StartingRules({ household, level, onLevel, minutes, onMinutes }: Props): ReactNode {
  return (
    <Paper component="section" aria-label="Règles de départ" bg="var(--mist)" p="md">
      <Stack gap="sm">
        <Radio.Group label="Niveau de filtre" value={level}>
          <Stack gap="xs" mt={4}>
            {FILTER_LEVELS.toReversed().map((choice) => (
              <Radio
                key={choice}
                value={choice}
                label={FILTER_LABELS[choice]}
                description={LEVEL_SUMMARIES[choice]}
                onChange={() => onLevel(choice)}
              />
            ))}
          </Stack>
        </Radio.Group>
        {!household.blockExplicit && (
          <Text size="sm">
            Le contenu explicite sera bloqué pour cet enfant, même si la règle du foyer l’autorise.
          </Text>
        )}
        <NativeSelect
          label="Temps d’écoute par jour"
          value={minutes ?? ''}
          onChange={(event) => onMinutes(Number(event.currentTarget.value) || null)}
          data={[
            { value: '', label: `${minutesInWords(household.dailyMinutes)} (règle du foyer)` },
            ...LENGTHS.map((length) => ({ value: String(length), label: minutesInWords([length]) })),
          ]}
        />
        <Text size="sm">
          Horaires : <b>{hoursInWords(household)}</b>. Tout se modifie ensuite dans les paramètres.
        </Text>
      </Stack>
    </Paper>
  );
}
