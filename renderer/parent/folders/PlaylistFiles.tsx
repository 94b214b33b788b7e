import { Button, Group, List, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import type { PlaylistFile } from '#shared/contract/library.ts';
import { counted, quoted } from '#shared/text.ts';
import { useCall } from '../../core/queries.ts';
import { Panel } from '../../ui/Panel.tsx';
import { useChildren } from '../kit/useChildren.ts';
import { PlaylistDialog } from '../playlists/PlaylistDialog.tsx';
import classes from './FoldersPanel.module.css';
import { PLAYLIST_FILE_LABELS } from './labels.ts';

const SHOWN_AT_FIRST = 5;

function Missing({ file: { missing, missingCount } }: { file: PlaylistFile }): ReactNode {
  return (
    <details>
      <summary className={classes.summary}>
        {counted(missingCount, 'titre introuvable', 'titres introuvables')} dans vos dossiers
      </summary>
      <List size="sm" className={classes.name}>
        {missing.map((line, index) => (
          <List.Item key={index}>{line}</List.Item>
        ))}
        {missingCount > missing.length && (
          <List.Item>Et {counted(missingCount - missing.length, 'autre')}.</List.Item>
        )}
      </List>
    </details>
  );
}

interface RowProps {
  file: PlaylistFile;
  /** The family's playlist of the same name. */
  madeId?: string;
  onCreate: () => void;
}

function Row({ file, madeId, onCreate }: RowProps): ReactNode {
  const { title, path, total, problem, parentsOnly } = file;
  return (
    <li aria-label={title} className={classes.row}>
      <Group>
        <div className={classes.name}>
          <Text fw={700}>{title}</Text>
          <Text size="sm" c="dimmed">
            {problem ? path : `${counted(total, 'titre')} · ${path}`}
            {parentsOnly && ' (parents seulement)'}
          </Text>
          {problem && <Text size="sm">{PLAYLIST_FILE_LABELS[problem]}</Text>}
        </div>
        {madeId && (
          <Button component={Link} to={`/parent/playlists/${madeId}`} size="xs" variant="subtle">
            Voir la playlist du même nom
          </Button>
        )}
        {!problem && (
          <Button
            size="xs"
            variant="light"
            aria-label={`Créer la playlist ${quoted(title)}`}
            onClick={onCreate}
          >
            Créer la playlist
          </Button>
        )}
      </Group>
      {file.missingCount > 0 && <Missing file={file} />}
    </li>
  );
}

/** The m3u files of the family's folders. None becomes a playlist until a parent says for whom. */
export function PlaylistFiles(): ReactNode {
  const files = useCall('library.playlistFiles').data ?? [];
  const playlists = useCall('playlists.list', undefined, { enabled: files.length > 0 }).data ?? [];
  const childIds = useChildren().all.map(({ id }) => id);
  const [chosen, choose] = useState<PlaylistFile | null>(null);
  const [showsAll, showAll] = useState(false);
  if (files.length === 0) return null;

  const madeId = ({ title }: PlaylistFile): string | undefined =>
    playlists.find(({ collection, ownerChildId }) => !ownerChildId && collection.title === title)?.id;
  return (
    <Panel
      title="Playlists trouvées dans vos dossiers"
      description="Ces fichiers m3u viennent d'un autre lecteur. Les enfants n'en voient aucun tant que vous n'en faites pas une playlist."
    >
      <ul aria-label="Fichiers de playlist" className={classes.list}>
        {files.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((file) => (
          <Row key={file.uri} file={file} madeId={madeId(file)} onCreate={() => choose(file)} />
        ))}
      </ul>
      {files.length > SHOWN_AT_FIRST && (
        <Button variant="subtle" mr="auto" onClick={() => showAll(!showsAll)}>
          {showsAll ? 'En voir moins' : `Voir les ${files.length} playlists`}
        </Button>
      )}
      {chosen && (
        <PlaylistDialog
          from={chosen}
          childIds={childIds.length === 1 ? childIds : []}
          onSaved={() => choose(null)}
          onClose={() => choose(null)}
        />
      )}
    </Panel>
  );
}
