import { Alert, Button, Group, Modal, Radio, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { FolderSettings } from '#shared/contract/library.ts';
import { wordingOf } from '../../core/errors.ts';
import { useAction } from '../../core/queries.ts';
import { AUDIENCE_CHOICES, type Choice, KIND_CHOICES } from './labels.ts';

interface QuestionProps<T extends string> {
  label: string;
  choices: Choice<T>[];
  value: T;
  onChange: (value: T) => void;
}

function Question<T extends string>({ choices, ...group }: QuestionProps<T>): ReactNode {
  return (
    <Radio.Group {...group}>
      <Stack gap="xs" mt="xs">
        {choices.map(({ value, label, hint }) => (
          <Radio key={value} value={value} label={label} description={hint} />
        ))}
      </Stack>
    </Radio.Group>
  );
}

/** Asks who the folder is for before it is picked, so that it is never open to children by default for a moment. */
export function AddFolderDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [kind, setKind] = useState<FolderSettings['kind']>('music');
  const [audience, setAudience] = useState<FolderSettings['audience']>('children');
  const add = useAction('library.addFolder', {
    onSuccess: (added) => added && onClose(),
    onError: () => undefined,
  });

  return (
    <Modal opened onClose={onClose} title="Ajouter un dossier">
      <Stack>
        <Question label={'Que contient-il\u00a0?'} choices={KIND_CHOICES} value={kind} onChange={setKind} />
        <Question
          label={"Qui peut l'écouter\u00a0?"}
          choices={AUDIENCE_CHOICES}
          value={audience}
          onChange={setAudience}
        />
        <Text size="sm" c="dimmed">
          Dans un dossier OneDrive ou iCloud, les fichiers «&nbsp;en ligne uniquement&nbsp;» seront
          téléchargés sur cet ordinateur.
        </Text>
        {add.error && <Alert color="red">{wordingOf(add.error).message}</Alert>}
        <Group justify="flex-end">
          <Button variant="default" onClick={onClose}>
            Annuler
          </Button>
          <Button loading={add.isPending} onClick={() => add.mutate({ kind, audience })}>
            Choisir le dossier…
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}
