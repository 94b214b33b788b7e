import { Button, Checkbox, Group, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { IconArrowLeft, IconArrowRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { AppError } from '#shared/errors.ts';
import { wordingOf } from '../../core/errors.ts';
import { useAction } from '../../core/queries.ts';
import { toast } from '../../core/toast.ts';
import { Form } from '../../ui/Form.tsx';
import { PinField } from '../../ui/PinField.tsx';
import buttons from '../../ui/buttons.module.css';
import classes from './Picker.module.css';

const shownInline = (): void => {};

function messageOf(error: unknown, unexplained: string): string {
  return error instanceof AppError && error.code !== 'UNKNOWN_ERROR' ? wordingOf(error).message : unexplained;
}

export function TwoStepForm({ onBack }: { onBack?: () => void }): ReactNode {
  const form = useForm({
    initialValues: { name: '', parentEmail: '', answer: '', pin: '', remember: false },
  });
  const find = useAction('picker.findQuestion', { onError: shownInline });
  const signIn = useAction('picker.signInWithAnswer', {
    onError: shownInline,
    onSuccess: () => toast.success('Connexion réussie !'),
  });
  const question = find.data?.question;
  const step = question ? signIn : find;

  function backToFirstStep(): void {
    form.setValues({ answer: '', pin: '' });
    find.reset();
    signIn.reset();
  }

  const back = question ? backToFirstStep : onBack;
  return (
    <div className={classes.sheet}>
      <Form key={question} onSubmit={form.onSubmit((values) => step.mutate(values))}>
        <h1>{question ? 'Ta question secrète' : 'Comment t’appelles-tu ?'}</h1>
        {question ? (
          <>
            <TextInput
              size="lg"
              label={question}
              placeholder="Ta réponse"
              autoFocus
              {...form.getInputProps('answer')}
            />
            <PinField size="lg" type="password" {...form.getInputProps('pin')} />
            <Checkbox
              size="lg"
              label="Se souvenir de moi (30 jours)"
              {...form.getInputProps('remember', { type: 'checkbox' })}
            />
          </>
        ) : (
          <>
            <TextInput size="lg" label="Ton prénom" autoFocus {...form.getInputProps('name')} />
            <TextInput
              size="lg"
              label="L’e-mail de ton parent"
              inputMode="email"
              {...form.getInputProps('parentEmail')}
            />
          </>
        )}
        {step.isError && (
          <Text role="alert" c="red.9" fw={800}>
            {messageOf(
              step.error,
              question ? 'Erreur lors de la vérification' : 'Erreur lors de la recherche du profil',
            )}
          </Text>
        )}
        <Group grow>
          {back && (
            <Button className={buttons.pill} variant="default" leftSection={<IconArrowLeft />} onClick={back}>
              Retour
            </Button>
          )}
          <Button
            type="submit"
            className={buttons.pill}
            rightSection={<IconArrowRight />}
            loading={step.isPending}
          >
            {question ? 'Se connecter' : 'Continuer'}
          </Button>
        </Group>
      </Form>
    </div>
  );
}
