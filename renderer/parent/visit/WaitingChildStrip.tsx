import { Button, Menu, Text } from '@mantine/core';
import { IconArrowBackUp, IconBan, IconPlayerPauseFilled, IconPlayerPlayFilled } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Item } from '#shared/music.ts';
import type { PlayerState } from '#shared/player.ts';
import type { SignedInChild } from '#shared/session.ts';
import { quoted } from '#shared/text.ts';
import { useAction } from '../../core/queries.ts';
import { useSession } from '../../core/session.ts';
import { toast } from '../../core/toast.ts';
import { command } from '../../player/store.ts';
import { isSounding, useWaitingPlayer } from '../../player/waiting.ts';
import { Cover } from '../../ui/Cover.tsx';
import { NOT_BLOCKED } from '../entries/blockLabels.ts';
import { blockChoices } from '../entries/blocks.ts';
import { SpotifyLink } from '../entries/SpotifyLink.tsx';
import { IconButton } from '../kit/IconButton.tsx';
import { askBeforeLeaving } from '../kit/unsaved.ts';
import classes from './WaitingChildStrip.module.css';

function wordsFor({ name }: SignedInChild, player: PlayerState | null): string {
  if (isSounding(player)) return `${name} écoute`;
  if (player?.failure?.code === 'LISTENING_CLOSED') return `${name} ne peut plus écouter pour l’instant`;
  if (!player?.item) return `${name} n’écoute rien`;
  return player.failure ? `${name}\u00a0: la lecture a échoué` : `${name} est en pause`;
}

function BlockMenu({ child, item }: { child: SignedInChild; item: Item }): ReactNode {
  const block = useAction('rules.block', {
    errorTitle: NOT_BLOCKED,
    onSuccess: (_, { name }) =>
      toast.success(
        `${quoted(name)} est bloqué pour ${child.name}`,
        'Vous pourrez le débloquer dans les paramètres.',
      ),
  });
  return (
    // An open menu closes with its item, so that a click never blocks the one that follows.
    <Menu key={item.uri} position="bottom-end" shadow="md" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <Button variant="default" leftSection={<IconBan size="1.125rem" />}>
          Bloquer…
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>Pour {child.name}</Menu.Label>
        {blockChoices(item).map(({ label, block: target }) => (
          <Menu.Item key={label} onClick={() => block.mutate({ ...target, childId: child.childId })}>
            {label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}

/** Above every parent page during a visit: what the waiting child hears, and the way back to their screen. */
export function WaitingChildStrip(): ReactNode {
  const child = useSession((session) => session.waitingChild);
  const player = useWaitingPlayer((waiting) => waiting.player);
  const handBack = useAction('lock.handBack', { errorTitle: 'Impossible de rendre l’écran' });
  if (!child) return null;
  const item = player?.item;
  const sounding = isSounding(player);

  return (
    <section aria-label="Écoute de l’enfant" className={classes.strip}>
      <span aria-hidden className={classes.avatar}>
        {child.emoji}
      </span>
      {item && <Cover entry={item} size={40} />}
      <div className={classes.words}>
        <Text size="sm" fw={700} c="leaf.9" truncate>
          {wordsFor(child, player)}
        </Text>
        {item && (
          <Text fw={800} lh={1.2} truncate>
            {[item.title, ...item.artists].join(' · ')}
          </Text>
        )}
      </div>
      {item && (
        <>
          <SpotifyLink entry={item} />
          <IconButton
            label={sounding ? 'Mettre son écoute en pause' : 'Reprendre son écoute'}
            icon={sounding ? IconPlayerPauseFilled : IconPlayerPlayFilled}
            variant="default"
            size="xl"
            onClick={() => command(sounding ? 'player.pause' : 'player.resumeWaiting')}
          />
          <BlockMenu child={child} item={item} />
        </>
      )}
      <Button
        leftSection={<IconArrowBackUp size="1.125rem" />}
        onClick={() => askBeforeLeaving(() => handBack.mutate())}
      >
        Rendre l’écran à {child.name}
      </Button>
    </section>
  );
}
