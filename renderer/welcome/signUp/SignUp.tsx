import {
  Alert,
  Autocomplete,
  Button,
  Checkbox,
  Group,
  NumberInput,
  SimpleGrid,
  TextInput,
} from '@mantine/core';
import { schemaResolver, useForm } from '@mantine/form';
import { IconInfoCircle } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { MIN_PASSWORD_LENGTH, NUMBER_OF_CHILDREN, usesFrenchPostalCodes } from '#shared/accounts.ts';
import { signUpForm } from '#shared/contract/accountForms.ts';
import { useAction } from '../../core/queries.ts';
import { useParent, useSession } from '../../core/session.ts';
import { BirthDateField } from '../../ui/BirthDateField.tsx';
import { Form } from '../../ui/Form.tsx';
import { PasswordField } from '../../ui/PasswordField.tsx';
import { PublicCard } from '../../ui/PublicCard.tsx';
import { TextLink } from '../../ui/TextLink.tsx';
import { LegalLinks } from '../legal/LegalLinks.tsx';
import { PostalCodeField } from './PostalCodeField.tsx';

const COUNTRIES = ['France', 'Belgique', 'Suisse', 'Luxembourg', 'Monaco', 'Canada'];

const BLANK = {
  firstName: '',
  lastName: '',
  email: '',
  password: '',
  birthDate: '',
  numberOfChildren: 1,
  country: 'France',
  postalCode: '',
  city: '',
  householdPassword: '',
  acceptTerms: false,
};

export function SignUp(): ReactNode {
  // Read once: this very form is about to give the household a parent.
  const [joining] = useState(() => useSession.getState().hasParents);
  const invitedBy = useParent();
  const navigate = useNavigate();
  const form = useForm({ initialValues: BLANK, validate: schemaResolver(signUpForm, { sync: true }) });
  const signUp = useAction('parents.signUp', {
    form,
    errorTitle: "Erreur d'inscription",
    onSuccess: () => navigate('/email-confirmation'),
  });
  const field = form.getInputProps;

  return (
    <PublicCard
      wide
      title="Créer un compte parent"
      footer={
        joining && invitedBy ? (
          <TextLink to="/settings?section=account">Retour aux paramètres</TextLink>
        ) : (
          <span>
            Déjà un compte ? <TextLink to="/login-parent">Se connecter</TextLink>
          </span>
        )
      }
    >
      <Alert icon={<IconInfoCircle />} role="note" p="sm">
        {joining
          ? 'Ce compte rejoindra le foyer déjà installé ici, et pourra en gérer tous les enfants.'
          : 'Vos données restent dans cette session de l’ordinateur : installez Ritournelle dans celle qu’utiliseront vos enfants.'}
      </Alert>
      <Form
        onSubmit={form.onSubmit(
          (values) => signUp.mutate(values),
          (errors) => form.getInputNode(Object.keys(errors)[0] ?? '')?.focus(),
        )}
      >
        <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing="xs">
          <TextInput label="Prénom" autoFocus {...field('firstName')} />
          <TextInput label="Nom" {...field('lastName')} />
          <TextInput label="E-mail" type="email" placeholder="vous@exemple.fr" {...field('email')} />
          <PasswordField
            label="Mot de passe"
            placeholder={`Minimum ${MIN_PASSWORD_LENGTH} caractères`}
            {...field('password')}
          />
          <BirthDateField whose="parent" {...field('birthDate')} value={form.values.birthDate || null} />
          <NumberInput
            label="Nombre d’enfants"
            {...NUMBER_OF_CHILDREN}
            allowDecimal={false}
            allowNegative={false}
            clampBehavior="none"
            hideControls
            {...field('numberOfChildren')}
          />
        </SimpleGrid>
        <SimpleGrid cols={{ base: 1, xs: 3 }} verticalSpacing="xs" mt={-6}>
          <Autocomplete label="Pays" data={COUNTRIES} {...field('country')} />
          <PostalCodeField
            french={usesFrenchPostalCodes(form.values.country)}
            onTown={({ postalCode, name }) => form.setValues({ postalCode, city: name })}
            {...field('postalCode')}
          />
          <TextInput label="Ville" {...field('city')} />
        </SimpleGrid>
        {joining && (
          <PasswordField
            label="Accord d’un parent du foyer"
            description="Un parent déjà inscrit saisit ici son mot de passe."
            {...field('householdPassword')}
          />
        )}
        <Group justify="space-between">
          <Checkbox label="J'accepte les CGU et CGV" {...field('acceptTerms', { type: 'checkbox' })} />
          <LegalLinks />
        </Group>
        <Button type="submit" size="md" disabled={!form.values.acceptTerms || signUp.isPending}>
          {signUp.isPending ? 'Création...' : 'Créer mon compte'}
        </Button>
      </Form>
    </PublicCard>
  );
}
