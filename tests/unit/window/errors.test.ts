import { notificationsStore } from '@mantine/notifications';
import { beforeEach, expect, test } from 'vitest';
import { clearErrors, reportError, useErrors, wordingOf } from '#renderer/core/errors.ts';
import { AppError, type ErrorCode } from '#shared/errors.ts';

beforeEach(() => useErrors.setState({ errors: [], forChild: false }));

test.each<[ErrorCode, string, string]>([
  ['UNAUTHORIZED_PARENT', 'Session expirée', 'Veuillez vous reconnecter à votre compte'],
  ['NO_PARENT_SESSION', 'Session expirée', 'Veuillez vous reconnecter à votre compte'],
  [
    'NO_SPOTIFY_TOKEN_FOR_PARENT',
    'Spotify non connecté',
    'Connectez votre compte Spotify pour accéder à cette fonctionnalité',
  ],
  ['NETWORK', 'Problème de connexion', 'Vérifiez votre connexion internet et réessayez'],
  ['RATE_LIMITED', 'Trop de requêtes', 'Veuillez patienter quelques instants avant de réessayer'],
  ['UNKNOWN_ERROR', "Une erreur s'est produite", 'Veuillez réessayer dans quelques instants'],
  ['INVALID_INPUT', "Une erreur s'est produite", 'La cause'],
])('a parent reads %s as « %s »', (code, title, message) => {
  expect(wordingOf(new AppError(code, 'La cause'))).toEqual({ title, message });
});

test('an unexpected error gives away nothing technical', () => {
  expect(wordingOf(new TypeError('undefined is not a function')).message).toBe(
    'Veuillez réessayer dans quelques instants',
  );
});

test('one error toast shows at a time, for 6 s, and the list keeps them all but a cancellation', () => {
  for (const code of ['NETWORK', 'CANCELLED', 'RATE_LIMITED'] as const) reportError(new AppError(code, ''));
  expect(notificationsStore.getState().notifications).toMatchObject([
    { title: 'Trop de requêtes', autoClose: 6000 },
  ]);
  clearErrors(useErrors.getState().errors[0]!.id);
  expect(useErrors.getState().errors).toMatchObject([{ code: 'NETWORK' }]);
});
