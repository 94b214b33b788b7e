import { Button, Group, Menu, Stack, Text } from '@mantine/core';
import { modals } from '@mantine/modals';
import { IconChevronDown } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { ChildProfile } from '#shared/accounts.ts';
import { type Entry, type EntryKind, grows } from '#shared/music.ts';
import type { Refusal } from '#shared/rules.ts';
import { useAction, useCall } from '../../core/queries.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { useChildren } from '../kit/useChildren.ts';
import { useApprovals } from './useApprovals.ts';
import { blockBehind, blockChoices } from './blocks.ts';
import { EntryRow } from './EntryRow.tsx';
import { refusalText } from './labels.ts';

/** The only refusals that a parent's approval lifts. */
const LIFTED: Refusal['reason'][] = ['notApproved', 'sensitiveWord', 'sensitiveGenre'];

const COVERAGE: Partial<Record<EntryKind, string>> = {
  album: 'Autoriser un album autorise ses titres du moment, et non ceux qui s’y ajouteront.',
  show: 'Autoriser une émission couvre aussi ses futurs épisodes.',
  folder: 'Autoriser un dossier couvre aussi ce que vous y ajouterez.',
  artist: "Un artiste ne s'autorise pas en bloc\u00a0: ouvrez-le, puis autorisez ses albums ou ses titres.",
};

const BOOK_COVERAGE =
  'Autoriser une histoire autorise ses chapitres du moment, et non ceux qui s’y ajouteront.';

interface RowProps {
  entry: Entry;
  child: ChildProfile;
  refusal: Refusal | undefined;
}

function ChildRow({ entry, child, refusal }: RowProps): ReactNode {
  const approvals = useApprovals(child.id);
  const blocks = useCall('rules.blocks').data?.filter(
    ({ childId }) => childId === null || childId === child.id,
  );
  const block = useAction('rules.block', { errorTitle: 'Impossible de bloquer' });
  const unblock = useAction('rules.unblock', { errorTitle: 'Impossible de débloquer' });
  const cause = refusal && blockBehind(refusal, entry, blocks ?? []);
  const choices = blockChoices(entry);
  const approved = approvals.has(entry.uri);
  const approvable = entry.kind !== 'artist' && refusal && LIFTED.includes(refusal.reason);

  return (
    <Group role="group" aria-label={child.name} gap="xs">
      <Text fz="1.75rem" aria-hidden>
        {child.emoji}
      </Text>
      <Stack gap={0} flex={1} miw="8rem">
        <Text fw={700}>{child.name}</Text>
        <Text size="sm" c={refusal ? 'orange' : 'leaf'} role="status">
          {refusal ? refusalText(refusal) : "Peut l'écouter"}
        </Text>
      </Stack>
      {(approved || approvable) && (
        <Button
          size="xs"
          variant={approved ? 'default' : 'filled'}
          onClick={() => approvals.set([entry.uri], !approved)}
        >
          {approved ? "Retirer l'autorisation" : 'Autoriser'}
        </Button>
      )}
      {cause && (
        <Button size="xs" variant="default" onClick={() => unblock.mutate({ id: cause.id })}>
          {cause.childId === null ? 'Débloquer pour tous' : 'Débloquer'}
        </Button>
      )}
      {!cause && choices.length > 0 && (
        <Menu position="bottom-end" shadow="md" withInitialFocusPlaceholder={false}>
          <Menu.Target>
            <Button size="xs" variant="light" color="red" rightSection={<IconChevronDown size="1rem" />}>
              Bloquer
            </Button>
          </Menu.Target>
          <Menu.Dropdown>
            {choices.map((choice) => (
              <Menu.Item
                key={choice.label}
                onClick={() => block.mutate({ ...choice.block, childId: child.id })}
              >
                {choice.label}
              </Menu.Item>
            ))}
          </Menu.Dropdown>
        </Menu>
      )}
    </Group>
  );
}

function ChildAccess({ entry }: { entry: Entry }): ReactNode {
  const children = useChildren();
  const heldBack = useCall('playlists.heldBack', { uri: entry.uri });
  return (
    <Stack>
      <EntryRow entry={entry} />
      {children.query.data?.length === 0 && <EmptyState emoji="🧒" title="Aucun profil enfant" />}
      <Loaded query={heldBack} errorTitle="Impossible de lire les règles">
        {(held) =>
          children.all.map((child) => (
            <ChildRow
              key={child.id}
              entry={entry}
              child={child}
              refusal={held.find(({ childId }) => childId === child.id)?.refusal}
            />
          ))
        }
      </Loaded>
      <Text size="xs" c="dimmed">
        {entry.kind === 'show' && !grows(entry.uri) ? BOOK_COVERAGE : COVERAGE[entry.kind]} Un blocage ou la
        mention «&nbsp;explicite&nbsp;» l'emporte sur une autorisation.
      </Text>
    </Stack>
  );
}

/** What each child gets of an entry, with the means to change it. */
export function openChildAccess(entry: Entry): void {
  modals.open({ title: 'Autoriser ou bloquer', size: '36rem', children: <ChildAccess entry={entry} /> });
}
