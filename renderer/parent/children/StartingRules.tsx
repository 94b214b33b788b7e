import { NativeSelect, Paper, Radio, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { withOverrides } from '#shared/moments.ts';
import { readyMadeFor } from '#shared/readyMade.ts';
import { DAILY_MINUTES, FILTER_LABELS, FILTER_LEVELS } from '#shared/rules.ts';
import { hoursInWords, LEVEL_SUMMARIES, minutesInWords, rangeInWords, schoolDayInWords } from './labels.ts';
import { ageOf, type Household, type NewChild, proposalFor } from './newChild.ts';

const { min, max, step } = DAILY_MINUTES;
const LENGTHS = Array.from({ length: (max - min) / step + 1 }, (_, index) => min + index * step);

interface Props {
  child: NewChild;
  household: Household;
  onChange: (changes: Partial<NewChild>) => void;
}

/** What will apply to a new child: the proposal for their age, under the parent's choices. */
export function StartingRules({ child, household, onChange }: Props): ReactNode {
  const { defaults, today } = household;
  const rules = withOverrides(defaults, proposalFor(child, household).overrides);
  const readyMade = readyMadeFor(ageOf(child, today));
  const { dailyMinutes } = child.followsHousehold ? defaults : readyMade;
  return (
    <Paper component="section" aria-label="Règles de départ" bg="var(--mist)" p="md">
      <Stack gap="sm">
        <Radio.Group label="Niveau de filtre" value={rules.filterLevel}>
          <Stack gap="xs" mt={4}>
            {FILTER_LEVELS.toReversed().map((choice) => (
              <Radio
                key={choice}
                value={choice}
                label={FILTER_LABELS[choice]}
                description={LEVEL_SUMMARIES[choice]}
                onChange={() => onChange({ level: choice })}
              />
            ))}
          </Stack>
        </Radio.Group>
        {!defaults.blockExplicit && (
          <Text size="sm">
            Le contenu explicite sera bloqué pour cet enfant, même si la règle du foyer l’autorise.
          </Text>
        )}
        <NativeSelect
          label="Horaires et volume"
          value={child.followsHousehold ? 'household' : 'age'}
          onChange={(event) => onChange({ followsHousehold: event.currentTarget.value === 'household' })}
          data={[
            { value: 'age', label: readyMade.label },
            { value: 'household', label: 'Ceux du foyer' },
          ]}
        />
        <NativeSelect
          label="Temps d’écoute par jour"
          value={child.minutes ?? ''}
          onChange={(event) => onChange({ minutes: Number(event.currentTarget.value) || null })}
          data={[
            {
              value: '',
              label: `${rangeInWords(dailyMinutes)} (${child.followsHousehold ? 'règle du foyer' : 'selon le jour'})`,
            },
            ...LENGTHS.map((length) => ({ value: String(length), label: minutesInWords([length]) })),
          ]}
        />
        <Text size="sm">
          {child.followsHousehold ? 'Horaires' : 'Un jour d’école'}&nbsp;:{' '}
          <b>{child.followsHousehold ? hoursInWords(rules) : schoolDayInWords(rules)}</b>. Volume&nbsp;:{' '}
          <b>{rules.volumeCeiling}&nbsp;% au plus</b>. Tout se modifie ensuite dans les paramètres.
        </Text>
      </Stack>
    </Paper>
  );
}
