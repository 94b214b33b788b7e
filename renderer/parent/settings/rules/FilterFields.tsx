import { Alert, Radio, SimpleGrid, Switch, Text } from '@mantine/core';
import { IconShieldCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { blocksExplicit, FILTER_LABELS, FILTER_LEVELS, type FilterLevel, type Rules } from '#shared/rules.ts';
import classes from './rules.module.css';

const LEVELS: Record<FilterLevel, string> = {
  basic: 'Tout ce qui n’est pas marqué explicite, moins ce que vous bloquez.',
  enhanced: 'Écarte en plus des mots, des genres et des artistes sensibles.',
  strict: 'Seulement les playlists, dossiers et émissions que vous approuvez. Pas de recherche Spotify.',
};

type Filter = Pick<Rules, 'filterLevel' | 'blockExplicit'>;

export function FilterFields({
  filter,
  onChange,
}: {
  filter: Filter;
  onChange: (filter: Filter) => void;
}): ReactNode {
  const { filterLevel, blockExplicit } = filter;
  const basic = filterLevel === 'basic';
  return (
    <>
      <Radio.Group
        aria-label="Niveau de filtrage"
        value={filterLevel}
        onChange={(level) => onChange({ filterLevel: level, blockExplicit: true })}
      >
        <SimpleGrid cols={{ base: 1, sm: 3 }} spacing="sm">
          {FILTER_LEVELS.map((level) => (
            <Radio.Card key={level} value={level} className={classes.level}>
              <Radio.Indicator mt={2} />
              <span>
                <Text span display="block" fw={800}>
                  {FILTER_LABELS[level]}
                </Text>
                <Text span display="block" size="sm" c="dimmed">
                  {LEVELS[level]}
                </Text>
              </span>
            </Radio.Card>
          ))}
        </SimpleGrid>
      </Radio.Group>
      <Alert role="note" color="blue" py="xs" icon={<IconShieldCheck />}>
        <b>Seul le niveau strict est une garantie.</b> «&nbsp;Non marqué explicite&nbsp;» peut vouloir dire
        «&nbsp;inconnu&nbsp;»&nbsp;: personne n’a vérifié les paroles.
      </Alert>
      <Switch
        label="Bloquer le contenu explicite"
        description={basic ? 'Ne peut être désactivé qu’à ce niveau.' : 'Toujours bloqué à ce niveau.'}
        checked={blocksExplicit(filter)}
        disabled={!basic}
        onChange={() => onChange({ filterLevel, blockExplicit: !blockExplicit })}
      />
    </>
  );
}
