import { Button, Text } from '@mantine/core';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { FormEvent, ReactNode } from 'react';
import { reportError } from '../../core/errors.ts';
import { toast } from '../../core/toast.ts';
import { Form } from '../../ui/Form.tsx';
import classes from './Settings.module.css';
import type { Draft } from './useDraft.ts';

const NOT_SAVED = 'Impossible de sauvegarder les paramètres.';

interface Props {
  draft: Pick<Draft<unknown>, 'dirty' | 'discard'>;
  save: () => Promise<void>;
  children: ReactNode;
}

/** Fields over a draft, and a bar that stays in view until they are saved. */
export function DraftForm({ draft, save, children }: Props): ReactNode {
  const queries = useQueryClient();
  const saving = useMutation({
    mutationFn: save,
    async onSuccess() {
      // Dropping the draft any sooner would show the old values for an instant.
      await queries.invalidateQueries();
      draft.discard();
      toast.success('Paramètres sauvegardés');
    },
    onError: (error) => reportError(error, { title: NOT_SAVED, context: 'settings' }),
  });

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const faulty = event.currentTarget.querySelector<HTMLElement>('[aria-invalid=true]');
    if (faulty) faulty.focus();
    else saving.mutate();
  }

  return (
    <Form onSubmit={submit}>
      {children}
      <div className={classes.saveBar} data-saved={!draft.dirty || undefined}>
        <Button type="submit" disabled={!draft.dirty} loading={saving.isPending}>
          Enregistrer
        </Button>
        <Button variant="default" disabled={!draft.dirty} onClick={draft.discard}>
          Annuler
        </Button>
        <Text role="status" size="sm" c="dimmed" fw={600}>
          {draft.dirty ? 'Modifications non enregistrées' : 'Tout est enregistré.'}
        </Text>
      </div>
    </Form>
  );
}
