import { Button, Group, type MantineSize, Text, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Candidates } from '#shared/contract/discovery.ts';
import { SEARCH, type Uri } from '#shared/music.ts';
import { clockLength, creditOf } from './format.ts';

// A parent answers a child's request with these, at the kiosk or from the dashboard.

export const EXTRA_MINUTES = [5, 15, 30] as const;

export function MinuteButtons({
  size,
  busy,
  onGrant,
}: {
  size?: MantineSize;
  busy: boolean;
  onGrant: (minutes: number) => void;
}): ReactNode {
  return EXTRA_MINUTES.map((minutes) => (
    <Button key={minutes} size={size} disabled={busy} onClick={() => onGrant(minutes)}>
      Accorder {minutes}&nbsp;min
    </Button>
  ));
}

/** A child's spelling may need a parent's help. */
export function SongSearch({
  initial,
  onSearch,
}: {
  initial: string;
  onSearch: (text: string) => void;
}): ReactNode {
  const [text, setText] = useState(initial);
  return (
    <Group
      component="form"
      onSubmit={(event) => {
        event.preventDefault();
        onSearch(text);
      }}
    >
      <TextInput
        flex={1}
        aria-label="Titre à chercher"
        maxLength={200}
        value={text}
        onChange={({ currentTarget }) => setText(currentTarget.value)}
      />
      <Button type="submit" variant="light" disabled={text.trim().length < SEARCH.minLength}>
        Chercher
      </Button>
    </Group>
  );
}

export function CandidateList({
  found,
  busy,
  onApprove,
}: {
  found: Candidates;
  busy: boolean;
  onApprove: (uri: Uri) => void;
}): ReactNode {
  return (
    <>
      {found.failure && (
        <Text c="orange.9">Spotify ne répond pas&nbsp;: seule la musique de la maison a été cherchée.</Text>
      )}
      {found.items.length === 0 && (
        <Text c="dimmed">Aucun titre trouvé. Ceux qui sont explicites ou bloqués ne sont pas proposés.</Text>
      )}
      {found.items.map((item) => (
        <Group key={item.uri} wrap="nowrap">
          <div style={{ flex: 1, minWidth: 0 }}>
            <Text fw={700} truncate>
              {item.title}
            </Text>
            <Text size="sm" c="dimmed" truncate>
              {[creditOf(item), item.album, clockLength(item.durationMs)].filter(Boolean).join(' · ')}
            </Text>
          </div>
          <Button aria-label={`Approuver ${item.title}`} disabled={busy} onClick={() => onApprove(item.uri)}>
            Approuver
          </Button>
        </Group>
      ))}
    </>
  );
}
