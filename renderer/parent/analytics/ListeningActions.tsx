import { Button } from '@mantine/core';
import { type Icon, IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { counted } from '#shared/text.ts';
import { useAction } from '../../core/queries.ts';
import { toast } from '../../core/toast.ts';
import { useChildren } from '../kit/useChildren.ts';

/** A link to the other view of the listening, and the export, both for the chosen child. */
export function ListeningActions({
  to,
  label,
  icon: Picture,
}: {
  to: string;
  label: string;
  icon: Icon;
}): ReactNode {
  const { search } = useLocation();
  const childId = useChildren().chosen?.id ?? null;
  const save = useAction('history.export', {
    errorTitle: 'Impossible d’exporter l’historique',
    onSuccess: (file) => file && toast.success('Historique exporté', counted(file.plays, 'écoute')),
  });
  return (
    <>
      <Button
        component={Link}
        to={{ pathname: to, search }}
        variant="default"
        leftSection={<Picture size="1.1rem" />}
      >
        {label}
      </Button>
      <Button
        variant="default"
        leftSection={<IconDownload size="1.1rem" />}
        loading={save.isPending}
        onClick={() => save.mutate({ childId })}
      >
        Exporter en CSV
      </Button>
    </>
  );
}
