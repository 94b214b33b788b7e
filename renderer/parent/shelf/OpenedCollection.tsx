import { Button, Drawer, Group, Stack, Text } from '@mantine/core';
import { IconEye, IconEyeOff, IconPencil } from '@tabler/icons-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'react-router-dom';
import { type Collection, type Item, schemeOf } from '#shared/music.ts';
import { isFamilyPlaylist, playlistIdOf } from '#shared/playlists.ts';
import { blockOf } from '#shared/verdicts.ts';
import { useAction, useCall } from '../../core/queries.ts';
import { Cover } from '../../ui/Cover.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { VirtualList } from '../../ui/VirtualList.tsx';
import { EntryActions } from '../entries/EntryActions.tsx';
import { EntryRow, ROW_HEIGHT } from '../entries/EntryRow.tsx';
import { subtitleOf } from '../entries/labels.ts';
import { PlayButton } from '../entries/PlayButton.tsx';
import { IconButton } from '../kit/IconButton.tsx';
import { ChildMarks } from './ChildMarks.tsx';
import { CorrectionForm } from './CorrectionForm.tsx';
import classes from './Shelf.module.css';

/** To hide an item is to block it for all the children. */
function HideButton({ item }: { item: Item }): ReactNode {
  const hiding = useCall('rules.blocks').data?.find(
    ({ childId, uri }) => childId === null && uri === item.uri,
  );
  const hide = useAction('rules.block', { errorTitle: 'Impossible de masquer' });
  const show = useAction('rules.unblock', { errorTitle: 'Impossible de rétablir' });
  const block = blockOf(item);
  return (
    <IconButton
      label={hiding ? `Ne plus masquer ${item.title}` : `Masquer ${item.title} à tous les enfants`}
      icon={hiding ? IconEyeOff : IconEye}
      color={hiding ? 'red' : 'gray'}
      onClick={() =>
        hiding ? show.mutate({ id: hiding.id }) : block && hide.mutate({ ...block, childId: null })
      }
    />
  );
}

/** What a cover holds, beside the wall, which keeps its place. */
export function OpenedCollection({
  collection: opened,
  onClose,
}: {
  collection: Collection;
  onClose: () => void;
}): ReactNode {
  const [uri, setUri] = useState(opened.uri);
  const [correcting, setCorrecting] = useState(false);
  const query = useCall('shelf.open', { uri });
  const [opener] = useState(document.activeElement);
  useEffect(() => (opener instanceof HTMLElement ? () => opener.focus() : undefined), [opener]);
  return (
    <Drawer
      opened
      position="right"
      size="44rem"
      title={query.data?.collection.title ?? opened.title}
      closeButtonProps={{ 'aria-label': 'Fermer' }}
      onClose={onClose}
    >
      <Loaded query={query} errorTitle="Impossible de charger les titres">
        {({ collection, marks, items }) =>
          correcting ? (
            <CorrectionForm
              collection={collection}
              onDone={(corrected) => {
                setUri(corrected);
                setCorrecting(false);
              }}
            />
          ) : (
            <Stack>
              <Group wrap="nowrap" align="flex-start">
                <Cover entry={collection} size={112} />
                <Stack gap="xs" miw={0}>
                  <Text c="dimmed">{subtitleOf(collection)}</Text>
                  <ChildMarks entry={collection} marks={marks} />
                  <Group gap={4}>
                    <EntryActions entry={collection} />
                    {schemeOf(uri) === 'local' && (
                      <Button
                        variant="default"
                        leftSection={<IconPencil size="1rem" aria-hidden />}
                        onClick={() => setCorrecting(true)}
                      >
                        Corriger
                      </Button>
                    )}
                    {isFamilyPlaylist(uri) && (
                      <Button
                        component={Link}
                        to={`/parent/playlists/${playlistIdOf(uri)}`}
                        variant="default"
                        leftSection={<IconPencil size="1rem" aria-hidden />}
                      >
                        Modifier la playlist
                      </Button>
                    )}
                  </Group>
                </Stack>
              </Group>
              {items.length === 0 && <EmptyState emoji="🎵" title="Il n’y a aucun titre ici" />}
              <VirtualList
                label={`Contenu de ${collection.title}`}
                rows={items}
                rowHeight={2 * ROW_HEIGHT}
                maxHeight="max(16rem, 100vh - 14rem)"
              >
                {({ item, marks: itemMarks }) => (
                  <div className={classes.item}>
                    <EntryRow entry={item}>
                      <HideButton item={item} />
                      <PlayButton entry={item} among={{ from: uri }} />
                    </EntryRow>
                    <ChildMarks entry={item} marks={itemMarks} />
                  </div>
                )}
              </VirtualList>
            </Stack>
          )
        }
      </Loaded>
    </Drawer>
  );
}
