import { type DragEvent, type ReactNode, useRef, useState } from 'react';
import type { Uri } from '#shared/music.ts';
import type { PlaylistDetail, PlaylistTrack } from '#shared/playlists.ts';
import { useAction } from '../../core/queries.ts';
import { VirtualList } from '../../ui/VirtualList.tsx';
import { EntryRow, LIST_HEIGHT, Note, ROW_HEIGHT } from '../entries/EntryRow.tsx';
import { refusalText } from '../entries/labels.ts';
import { PlayButton } from '../entries/PlayButton.tsx';
import { MoveMenu } from './MoveMenu.tsx';
import { ApproveButton, RemoveButton } from './TrackButtons.tsx';
import classes from './TrackList.module.css';
import { useChildNames } from '../kit/useChildNames.ts';

function TrackNotes({ track: { addedByChildId, heldBack } }: { track: PlaylistTrack }): ReactNode {
  const namesOf = useChildNames();
  const byReason = Map.groupBy(heldBack, ({ refusal }) => refusalText(refusal));
  return (
    <>
      {addedByChildId && <Note color="blue">Ajouté par {namesOf([addedByChildId])}</Note>}
      {[...byReason].map(([reason, held]) => (
        <Note key={reason} color="orange">
          {`Masqué pour ${namesOf(held.map(({ childId }) => childId))}\u00a0: ${reason}`}
        </Note>
      ))}
    </>
  );
}

export function TrackList({ playlist: { id, collection, tracks } }: { playlist: PlaylistDetail }): ReactNode {
  const move = useAction('playlists.move', { errorTitle: 'Impossible de déplacer le titre' });
  const [drag, setDrag] = useState<{ uri: Uri; from: number; over: number } | null>(null);
  const moved = useRef<{ uri: Uri; to: number } | null>(null);

  /** Rows are reused by position, so the focus has to be taken to where the track has gone. */
  function followMove(button: HTMLButtonElement | null, uri: Uri, index: number): void {
    if (!button || moved.current?.uri !== uri || moved.current.to !== index) return;
    moved.current = null;
    button.focus();
  }

  function dragOver(event: DragEvent, over: number): void {
    if (!drag) return;
    event.preventDefault();
    if (drag.over !== over) setDrag({ ...drag, over });
  }

  return (
    <VirtualList label="Titres de la playlist" rows={tracks} rowHeight={ROW_HEIGHT} maxHeight={LIST_HEIGHT}>
      {(track, index) => {
        const { item } = track;
        const { uri } = item;
        return (
          <div
            role="presentation"
            draggable
            className={classes.track}
            data-drop={
              drag?.over === index && drag.from !== index
                ? drag.from > index
                  ? 'before'
                  : 'after'
                : undefined
            }
            onDragStart={() => setDrag({ uri, from: index, over: index })}
            onDragOver={(event) => dragOver(event, index)}
            onDragEnd={() => setDrag(null)}
            onDrop={() => {
              if (drag) move.mutate({ id, uri: drag.uri, to: index });
              setDrag(null);
            }}
          >
            <EntryRow entry={item} notes={<TrackNotes track={track} />}>
              {!track.approved && <ApproveButton id={id} item={item} />}
              <MoveMenu
                ref={(button) => followMove(button, uri, index)}
                title={item.title}
                index={index}
                last={tracks.length - 1}
                onMove={(to) => {
                  moved.current = { uri, to };
                  move.mutate({ id, uri, to });
                }}
              />
              <RemoveButton id={id} item={item} />
              <PlayButton entry={item} among={{ from: collection.uri }} />
            </EntryRow>
          </div>
        );
      }}
    </VirtualList>
  );
}
