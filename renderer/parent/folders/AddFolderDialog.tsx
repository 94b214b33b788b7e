import { Alert, Button, Group, Modal, Radio, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { FolderSettings } from '#shared/contract/library.ts';
import { counted } from '#shared/text.ts';
import { wordingOf } from '../../core/errors.ts';
import { useAction } from '../../core/queries.ts';
import { toast } from '../../core/toast.ts';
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

interface Props {
  /** The files and folders that were dropped. Without them, main asks the system for a folder. */
  paths?: string[];
  onAdded?: () => void;
  onClose: () => void;
}

const MOST_NAMED = 10;

/** Asks who the folder is for before it is picked, so that it is never open to children by default for a moment. */
export function AddFolderDialog({ paths, onAdded, onClose }: Props): ReactNode {
  const [kind, setKind] = useState<FolderSettings['kind']>('music');
  const [audience, setAudience] = useState<FolderSettings['audience']>('children');
  const add = useAction('library.addFolder', {
    onSuccess: (added) => added && onClose(),
    onError: () => undefined,
  });
  const drop = useAction('library.addDropped', {
    onSuccess({ taken, refused }) {
      if (taken > 0) toast.success(counted(taken, 'élément ajouté', 'éléments ajoutés'));
      if (taken > 0) onAdded?.();
      if (refused.length === 0) onClose();
    },
    onError: () => undefined,
  });
  const error = add.error ?? drop.error;

  if (drop.data) {
    const { refused } = drop.data;
    return (
      <Modal
        opened
        onClose={onClose}
        title={counted(refused.length, 'élément laissé de côté', 'éléments laissés de côté')}
      >
        <Stack gap="xs" role="alert" style={{ overflowWrap: 'anywhere' }}>
          {refused.slice(0, MOST_NAMED).map(({ name, why }, index) => (
            <Text key={index} size="sm">
              <b>{name}</b>&nbsp;: {why}
            </Text>
          ))}
          {refused.length > MOST_NAMED && (
            <Text size="sm">Et {counted(refused.length - MOST_NAMED, 'autre')}.</Text>
          )}
        </Stack>
        <Button autoFocus mt="md" fullWidth onClick={onClose}>
          Compris
        </Button>
      </Modal>
    );
  }

  return (
    <Modal
      opened
      onClose={onClose}
      title={paths ? `Ajouter ${counted(paths.length, 'élément')}` : 'Ajouter un dossier'}
    >
      <Stack>
        <Question label={'Que contient-il\u00a0?'} choices={KIND_CHOICES} value={kind} onChange={setKind} />
        <Question
          label={"Qui peut l'écouter\u00a0?"}
          choices={AUDIENCE_CHOICES}
          value={audience}
          onChange={setAudience}
        />
        <Text size="sm" c="dimmed">
          {paths && 'Les fichiers sont copiés dans Ritournelle, et un dossier est lu là où il est. '}
          Dans un dossier OneDrive ou iCloud, les fichiers «&nbsp;en ligne uniquement&nbsp;» seront
          téléchargés sur cet ordinateur.
        </Text>
        {error && <Alert color="red">{wordingOf(error).message}</Alert>}
        <Group justify="flex-end">
          <Button variant="default" onClick={onClose}>
            Annuler
          </Button>
          <Button
            loading={add.isPending || drop.isPending}
            onClick={() => (paths ? drop.mutate({ kind, audience, paths }) : add.mutate({ kind, audience }))}
          >
            {paths ? 'Ajouter' : 'Choisir le dossier…'}
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}
