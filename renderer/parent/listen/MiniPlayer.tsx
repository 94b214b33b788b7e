import { CloseButton, Group, Paper, Text, Title, UnstyledButton } from '@mantine/core';
import { IconChevronRight, IconChevronUp } from '@tabler/icons-react';
import { type ReactNode, useEffect, useState } from 'react';
import { toast } from '../../core/toast.ts';
import { Arriving } from '../../player/Arriving.tsx';
import { usePlayer } from '../../player/store.ts';
import { Cover } from '../../ui/Cover.tsx';
import { PlayPause } from './Controls.tsx';
import { IconButton } from '../kit/IconButton.tsx';
import { namesOf } from '../entries/labels.ts';
import classes from './MiniPlayer.module.css';
import { NowPlaying } from './NowPlaying.tsx';
import { SpotifyLink } from '../entries/SpotifyLink.tsx';

const CARD_TITLE = 'Lecture parent en cours';
const PANEL_TITLE = 'Lecture en cours';

/** Once for each spell of listening, when the sound has really begun. */
function announceFirstPlay(): () => void {
  let announced = usePlayer.getState().status !== 'idle';
  return usePlayer.subscribe(({ status, item }) => {
    if (status === 'idle') announced = false;
    if (status !== 'playing' || !item || announced) return;
    announced = true;
    const { title, artist } = namesOf(item);
    toast.success('Lecture parent démarrée', `${title} · ${artist}`);
  });
}

/** Floats over every parent page while something plays: a card, which folds to its cover or opens into a panel. */
export function MiniPlayer(): ReactNode {
  const item = usePlayer((player) => (player.status === 'idle' ? null : player.item));
  // Null until the parent changes it: only then does the focus follow, as the button that had it is gone.
  const [chosen, setShape] = useState<'cover' | 'card' | 'panel' | null>(null);
  useEffect(announceFirstPlay, []);
  if (!item) {
    if (chosen) setShape(null);
    return null;
  }
  const shape = chosen ?? 'card';
  const { title, artist } = namesOf(item);

  return (
    <Paper
      component="section"
      aria-label={shape === 'panel' ? PANEL_TITLE : CARD_TITLE}
      withBorder
      shadow="xl"
      radius="lg"
      className={classes.player}
      data-shape={shape}
      onKeyDown={({ key }) => key === 'Escape' && shape === 'panel' && setShape('card')}
    >
      {shape === 'cover' && (
        <UnstyledButton
          autoFocus
          display="block"
          aria-label="Afficher le lecteur"
          onClick={() => setShape('card')}
        >
          <Cover entry={item} size={44} />
        </UnstyledButton>
      )}
      {shape === 'card' && (
        <Group gap={2} wrap="nowrap">
          <div className={classes.summary}>
            <Cover entry={item} size={56} />
            <span>
              <Text span fz="0.7rem" fw={700} c="leaf" truncate>
                {CARD_TITLE}
              </Text>
              <Text span fw={800} lh={1.2} truncate>
                {title}
              </Text>
              <Text span size="sm" c="dimmed" truncate>
                <Arriving>{artist}</Arriving>
              </Text>
            </span>
          </div>
          <SpotifyLink entry={item} />
          <PlayPause />
          <IconButton
            autoFocus={chosen === 'card'}
            label="Agrandir le lecteur"
            icon={IconChevronUp}
            onClick={() => setShape('panel')}
          />
          <IconButton label="Réduire le lecteur" icon={IconChevronRight} onClick={() => setShape('cover')} />
        </Group>
      )}
      {shape === 'panel' && (
        <>
          <Group justify="space-between" mb="xs">
            <Title order={2} size="h5">
              {PANEL_TITLE}
            </Title>
            <CloseButton autoFocus aria-label="Fermer" onClick={() => setShape('card')} />
          </Group>
          <NowPlaying item={item} />
        </>
      )}
    </Paper>
  );
}
