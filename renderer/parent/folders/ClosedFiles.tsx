import { Alert, Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { FolderView } from '#shared/contract/library.ts';
import { quoted } from '#shared/text.ts';
import { useAction } from '../../core/queries.ts';

interface QuestionProps {
  title: string;
  answer: string;
  onAnswer: () => void;
  children: ReactNode;
}

function Question({ title, answer, onAnswer, children }: QuestionProps): ReactNode {
  return (
    <Alert color="orange" title={title} p="xs">
      <Group gap="xs">
        <Text size="sm" flex={1} miw="14rem">
          {children}
        </Text>
        <Button size="xs" variant="default" onClick={onAnswer}>
          {answer}
        </Button>
      </Group>
    </Alert>
  );
}

/** Says which files are kept from the children since the folder changed, and lets a parent open them. */
export function ClosedFiles({ folder: { id, replaced, strayedTo } }: { folder: FolderView }): ReactNode {
  const confirm = useAction('library.confirmFolder', { errorTitle: 'Impossible de confirmer ce dossier' });
  const open = useAction('library.openStrays', { errorTitle: "Impossible d'ouvrir ces fichiers" });
  if (replaced) {
    return (
      <Question
        title="Ce ne sont plus les mêmes fichiers"
        answer="Accepter ces fichiers"
        onAnswer={() => confirm.mutate({ id })}
      >
        Est-ce une autre clé ou un autre disque&nbsp;? Les enfants n'y ont pas accès. Si vous acceptez ces
        fichiers, les approbations du dossier vaudront pour eux.
      </Question>
    );
  }
  if (strayedTo.length === 0) return null;
  return (
    <Question
      title="Des fichiers ont changé de place"
      answer="Les ouvrir aux enfants"
      onAnswer={() => open.mutate({ id })}
    >
      Ils sont maintenant dans {new Intl.ListFormat('fr').format(strayedTo.map(quoted))}, et restent réservés
      aux parents. Si vous avez renommé ce dossier, changez son emplacement.
    </Question>
  );
}
