import { Button, Group, NativeSelect, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { SHOW_KINDS, suitsAge } from '#shared/podcasts.ts';
import { counted } from '#shared/text.ts';
import { useCall } from '../../../core/queries.ts';
import { EmptyState } from '../../../ui/EmptyState.tsx';
import { Loaded } from '../../../ui/Loaded.tsx';
import { matches } from '../../kit/matches.ts';
import { Rows } from '../../kit/Rows.tsx';
import { SearchField } from '../../kit/SearchField.tsx';
import { aboutShow, KINDS, NOT_VOUCHED_FOR } from '../labels.ts';
import { Offer, SubscribeButton } from './Offer.tsx';

const FIRST_SHOWN = 12;
const AGES = Array.from({ length: 14 }, (_, index) => ({
  value: String(index + 2),
  label: `${index + 2}\u00a0ans`,
}));
const KIND_CHOICES = SHOW_KINDS.map((value) => ({ value, label: KINDS[value].label }));

export function Directory({ childIds }: { childIds: string[] }): ReactNode {
  const directory = useCall('podcasts.directory');
  const subscriptions = useCall('podcasts.list').data ?? [];
  const [text, setText] = useState('');
  const [age, setAge] = useState('');
  const [kind, setKind] = useState('');
  const [unfolded, setUnfolded] = useState(false);
  const found = (directory.data ?? []).filter(
    (show) =>
      (age === '' || suitsAge(show, Number(age))) &&
      (kind === '' || show.kind === kind) &&
      matches(text, [show.title, show.publisher]),
  );
  const shown = unfolded ? found : found.slice(0, FIRST_SHOWN);
  const isTaken = (uri: string | null): boolean =>
    subscriptions.some(
      (known) => known.show.uri === uri && childIds.every((id) => known.childIds.includes(id)),
    );

  return (
    <Stack gap="sm">
      <Group gap="sm">
        <SearchField label="Chercher dans l’annuaire" flex="1 1 14rem" value={text} onChange={setText} />
        <NativeSelect
          aria-label="Âge"
          data={[{ value: '', label: 'Tous les âges' }, ...AGES]}
          value={age}
          onChange={({ currentTarget }) => setAge(currentTarget.value)}
        />
        <NativeSelect
          aria-label="Genre"
          data={[{ value: '', label: 'Tous les genres' }, ...KIND_CHOICES]}
          value={kind}
          onChange={({ currentTarget }) => setKind(currentTarget.value)}
        />
      </Group>
      <Text size="xs" c="dimmed">
        {NOT_VOUCHED_FOR}
      </Text>
      <Loaded query={directory} errorTitle="Impossible de charger l’annuaire">
        {() =>
          found.length === 0 ? (
            <EmptyState
              emoji="🔎"
              title="Aucune émission ne correspond"
              message="Essayez la recherche Apple, ou collez son adresse."
            />
          ) : (
            <Rows label="Annuaire">
              {shown.map((show) => (
                <Offer key={show.url} show={show} emoji={KINDS[show.kind].emoji} detail={aboutShow(show)}>
                  <SubscribeButton show={show} childIds={childIds} taken={isTaken(show.uri)} />
                </Offer>
              ))}
            </Rows>
          )
        }
      </Loaded>
      {shown.length < found.length && (
        <Button variant="light" mx="auto" onClick={() => setUnfolded(true)}>
          Voir les {counted(found.length, 'émission')}
        </Button>
      )}
    </Stack>
  );
}
