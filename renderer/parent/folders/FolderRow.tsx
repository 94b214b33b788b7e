import { Alert, Button, Group, NativeSelect, Text, ThemeIcon } from '@mantine/core';
import { modals } from '@mantine/modals';
import { IconBook, IconMusic } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { FolderView } from '#shared/contract/library.ts';
import { counted, quoted } from '#shared/text.ts';
import { useAction } from '../../core/queries.ts';
import { ClosedFiles } from './ClosedFiles.tsx';
import { FolderApprovals } from './FolderApprovals.tsx';
import classes from './FoldersPanel.module.css';
import { AUDIENCE_CHOICES, type Choice, KIND_CHOICES, removalWarning } from './labels.ts';

interface SettingProps<T extends string> {
  label: string;
  choices: Choice<T>[];
  value: T;
  onChange: (value: T) => void;
}

function Setting<T extends string>({ label, choices, value, onChange }: SettingProps<T>): ReactNode {
  return (
    <NativeSelect
      size="xs"
      aria-label={label}
      data={choices.map((choice) => ({ value: choice.value, label: choice.label }))}
      value={value}
      onChange={({ currentTarget }) => onChange(choices[currentTarget.selectedIndex]?.value ?? value)}
    />
  );
}

export function FolderRow({ folder }: { folder: FolderView }): ReactNode {
  const { id, name, kind, audience } = folder;
  const change = useAction('library.changeFolder', { errorTitle: 'Impossible de modifier ce dossier' });
  const relocate = useAction('library.relocateFolder', { errorTitle: "Impossible de changer l'emplacement" });
  const remove = useAction('library.removeFolder', { errorTitle: 'Impossible de retirer ce dossier' });
  const Icon = kind === 'music' ? IconMusic : IconBook;

  function confirmRemoval(): void {
    modals.openConfirmModal({
      title: `Retirer ${quoted(name)}\u00a0?`,
      children: <Text size="sm">{removalWarning(folder)}</Text>,
      labels: { confirm: 'Retirer le dossier', cancel: 'Annuler' },
      confirmProps: { color: 'red' },
      onConfirm: () => remove.mutate({ id }),
    });
  }

  return (
    <li aria-label={name} className={classes.row}>
      <Group gap="sm">
        <ThemeIcon variant="light" size="lg" color={folder.found ? undefined : 'gray'} aria-hidden>
          <Icon size={20} />
        </ThemeIcon>
        <div className={classes.name}>
          <Text fw={700}>{name}</Text>
          <Text size="xs" c="dimmed">
            {counted(folder.files, 'fichier')} · {folder.path}
          </Text>
        </div>
        <Group gap="xs">
          <Setting
            label={`Contenu de ${name}`}
            choices={KIND_CHOICES}
            value={kind}
            onChange={(next) => change.mutate({ id, audience, kind: next })}
          />
          <Setting
            label={`Public de ${name}`}
            choices={AUDIENCE_CHOICES}
            value={audience}
            onChange={(next) => change.mutate({ id, kind, audience: next })}
          />
          <Button
            size="xs"
            variant="default"
            aria-label={`Changer l'emplacement de ${name}`}
            loading={relocate.isPending}
            onClick={() => relocate.mutate({ id })}
          >
            Changer l'emplacement
          </Button>
          <Button
            size="xs"
            variant="subtle"
            color="red"
            aria-label={`Retirer ${name}`}
            onClick={confirmRemoval}
          >
            Retirer
          </Button>
        </Group>
      </Group>
      {audience === 'children' && folder.closedBy.length === 0 && !folder.replaced && (
        <FolderApprovals uri={folder.uri} />
      )}
      <ClosedFiles folder={folder} />
      {!folder.found && (
        <Alert color="orange" title="Dossier introuvable" p="xs">
          Rebranchez son disque, ou changez son emplacement s'il a été déplacé. Vos playlists sont conservées.
        </Alert>
      )}
      {audience === 'children' && folder.closedBy[0] && (
        <Alert color="orange" p="xs">
          Les enfants n'y ont pas accès, car il se trouve dans {quoted(folder.closedBy[0])}, réservé aux
          parents.
        </Alert>
      )}
    </li>
  );
}
