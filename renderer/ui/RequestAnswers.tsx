import { Button, Group, type MantineSize, Text, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Candidates, Offer } from '#shared/contract/discovery.ts';
import { grows, type Item, SEARCH, type Uri } from '#shared/music.ts';
import { REFUSAL_LABELS } from '#shared/rules.ts';
import { quoted } from '#shared/text.ts';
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

function wholeName(whole: Uri): string {
  if (whole.includes(':album:')) return 'Tout l’album';
  return grows(whole) ? 'Toute l’émission' : 'Toute l’histoire';
}

interface ListProps {
  found: Candidates;
  busy: boolean;
  onApprove: (offer: Offer, whole: boolean) => void;
  /** The button with which the parent hears an item first. */
  listenTo?: (item: Item) => ReactNode;
}

function OfferRow({
  offer,
  busy,
  onApprove,
  listenTo,
}: Omit<ListProps, 'found'> & { offer: Offer }): ReactNode {
  const { item, alone, whole, refusal } = offer;
  const about = new Set([creditOf(item), item.album, clockLength(item.durationMs)].filter(Boolean));
  return (
    <Group role="group" aria-label={item.title} gap="xs">
      {listenTo?.(item)}
      <div style={{ flex: '1 1 10rem', minWidth: 0 }}>
        <Text fw={700} truncate>
          {item.title}
        </Text>
        <Text size="sm" c="dimmed" truncate>
          {[...about].join(' · ')}
        </Text>
        {refusal?.reason !== 'notApproved' && (
          <Text size="sm" c={refusal ? 'orange.9' : 'dimmed'}>
            {refusal
              ? REFUSAL_LABELS[refusal.reason]
              : 'Déjà permis\u00a0: votre oui le lui mettra sous les yeux'}
          </Text>
        )}
      </div>
      {whole && (
        <Button variant="light" disabled={busy} onClick={() => onApprove(offer, true)}>
          {wholeName(whole)}
        </Button>
      )}
      {alone && (
        <Button
          aria-label={`Approuver ${item.title}`}
          disabled={busy}
          onClick={() => onApprove(offer, false)}
        >
          Approuver
        </Button>
      )}
    </Group>
  );
}

export function CandidateList({ found: { offers, withheld, failure }, ...actions }: ListProps): ReactNode {
  return (
    <>
      {failure && <Text c="orange.9">La recherche est incomplète. {failure.message}</Text>}
      {offers.length + withheld.length === 0 && (
        <Text c="dimmed">Aucun titre trouvé. Essayez une autre orthographe, ou le nom de l’artiste.</Text>
      )}
      {offers.map((offer) => (
        <OfferRow key={offer.item.uri} offer={offer} {...actions} />
      ))}
      {withheld.length > 0 && (
        <div>
          <Text fw={700}>Trouvé, mais impossible à donner d’ici</Text>
          {withheld.map(({ title, why }, index) => (
            <Text key={index} size="sm" c="dimmed">
              {title ? `${quoted(title)}\u00a0: ${why}` : why}
            </Text>
          ))}
        </div>
      )}
    </>
  );
}
