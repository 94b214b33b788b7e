import { Button, Group, Menu, Stack, Text } from '@mantine/core';
import { modals } from '@mantine/modals';
import { IconChevronDown } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { ChildProfile } from '#shared/accounts.ts';
import { type Entry, type EntryKind, grows } from '#shared/music.ts';
import type { Verdict } from '#shared/verdicts.ts';
import { useAction } from '../../core/queries.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { useChildren } from '../kit/useChildren.ts';
import { useApprovals } from './useApprovals.ts';
import { blockChoices } from './blocks.ts';
import { EntryRow } from './EntryRow.tsx';
import { useVerdicts } from './useVerdicts.ts';
import { MARK_COLOURS, passagesText, verdictText } from './verdictWords.ts';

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
  verdict: Verdict;
}

function ChildRow({ entry, child, verdict }: RowProps): ReactNode {
  const approvals = useApprovals(child.id);
  const block = useAction('rules.block', { errorTitle: 'Impossible de bloquer' });
  const unblock = useAction('rules.unblock', { errorTitle: 'Impossible de débloquer' });
  const { approved, liftable, block: cause, through } = verdict;
  const choices = blockChoices(entry);

  return (
    <Group role="group" aria-label={child.name} gap="xs">
      <Text fz="1.75rem" aria-hidden>
        {child.emoji}
      </Text>
      <Stack gap={0} flex={1} miw="8rem">
        <Text fw={700}>{child.name}</Text>
        <Text size="sm" c={MARK_COLOURS[verdict.state]} role="status">
          {verdictText(verdict)}
        </Text>
        {through.length > 0 && (
          <Text size="xs" c="dimmed">
            {approved ? 'Aussi par' : 'Par'} {passagesText(through)}
          </Text>
        )}
      </Stack>
      {liftable && (
        <Button size="xs" onClick={() => approvals.set([entry.uri], true)}>
          Autoriser
        </Button>
      )}
      {approved && (
        <Button size="xs" variant="default" onClick={() => approvals.set([entry.uri], false)}>
          Retirer l'autorisation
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
  const verdicts = useVerdicts(entry.uri);
  return (
    <Stack>
      <EntryRow entry={entry} />
      {children.query.data?.length === 0 && <EmptyState emoji="🧒" title="Aucun profil enfant" />}
      <Loaded query={verdicts} errorTitle="Impossible de lire les règles">
        {(all) =>
          all.map((verdict) => {
            const child = children.withId(verdict.childId);
            return child && <ChildRow key={child.id} entry={entry} child={child} verdict={verdict} />;
          })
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
