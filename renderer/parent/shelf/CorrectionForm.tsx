import { Button, Group, Radio, Stack, Text, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type FolderSettings, LONGEST_ALBUM_NAME } from '#shared/contract/library.ts';
import type { Collection, Uri } from '#shared/music.ts';
import { reportError } from '../../core/errors.ts';
import { useAction } from '../../core/queries.ts';
import { Cover } from '../../ui/Cover.tsx';
import { KIND_CHOICES } from '../folders/labels.ts';
import { pickSquarePicture } from '../kit/squarePicture.ts';

interface Props {
  collection: Collection;
  /** With the URI that it has from now on. */
  onDone: (uri: Uri) => void;
}

/** The name, cover and kind of an album or a book. Only what the parent changes stops following the files. */
export function CorrectionForm({ collection, onDone }: Props): ReactNode {
  const { uri } = collection;
  const kindNow = collection.kind === 'show' ? 'stories' : 'music';
  const [title, setTitle] = useState(collection.title);
  const [kind, setKind] = useState<FolderSettings['kind']>(kindNow);
  const [picture, setPicture] = useState<string>();
  const correct = useAction('library.correct', {
    errorTitle: 'Impossible de corriger',
    onSuccess: (corrected) => onDone(corrected.uri),
  });

  function choosePicture(): void {
    pickSquarePicture().then(
      (picked) => picked && setPicture(picked),
      (error: unknown) => reportError(error, { title: 'Impossible d’utiliser cette image' }),
    );
  }

  return (
    <form
      aria-label={`Corriger ${collection.title}`}
      onSubmit={(event) => {
        event.preventDefault();
        correct.mutate({
          uri,
          picture,
          ...(title !== collection.title && { title }),
          ...(kind !== kindNow && { kind }),
        });
      }}
    >
      <Stack>
        <TextInput
          autoFocus
          label="Nom"
          maxLength={LONGEST_ALBUM_NAME}
          value={title}
          error={title.trim() ? null : 'Donnez-lui un nom'}
          onChange={({ currentTarget }) => setTitle(currentTarget.value)}
        />
        <Group>
          <Cover
            entry={picture ? { ...collection, cover: `data:image/jpeg;base64,${picture}` } : collection}
            size={112}
          />
          <Button variant="light" onClick={choosePicture}>
            Choisir une pochette
          </Button>
        </Group>
        <Radio.Group label="Type" value={kind} onChange={setKind}>
          <Stack gap="xs" mt="xs">
            {KIND_CHOICES.map(({ value, label, hint }) => (
              <Radio key={value} value={value} label={label} description={hint} />
            ))}
          </Stack>
        </Radio.Group>
        <Text size="sm" c="dimmed">
          Vos fichiers ne sont pas modifiés. Le type compte pour les moments réservés à la musique ou aux
          histoires.
        </Text>
        <Group justify="flex-end">
          <Button
            variant="subtle"
            mr="auto"
            onClick={() => correct.mutate({ uri, title: null, kind: null, picture: null })}
          >
            Revenir à l’original
          </Button>
          <Button variant="default" onClick={() => onDone(uri)}>
            Annuler
          </Button>
          <Button type="submit" loading={correct.isPending} disabled={!title.trim()}>
            Enregistrer
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
