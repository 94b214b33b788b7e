import { ACCOUNT_ERRORS } from '#shared/accounts.ts';
import type { ChildForm } from '#shared/contract/accountForms.ts';
import { AppError } from '#shared/errors.ts';
import { fold } from '#shared/text.ts';
import type { ChildSecrets } from './credentialStore/format.ts';

export const NO_SECRETS: ChildSecrets = { pin: null, question: null, answer: null };

/** "Médor" and "medor " are one answer. One made only of emoji or signs is kept as it is. */
export function plainAnswer(answer: string): string {
  return fold(answer) || answer.trim();
}

/** The secrets that a form leaves a child with: a blank PIN or answer keeps the present one. */
export async function secretsFrom(
  form: ChildForm,
  present: ChildSecrets,
  hash: (secret: string) => Promise<string>,
): Promise<ChildSecrets> {
  const { signInMode, pin, secretQuestion, secretAnswer } = form;
  if (signInMode === 'open') return NO_SECRETS;

  const missing = (field: keyof ChildForm, message: string): AppError =>
    new AppError('INVALID_INPUT', message, { field });
  if (!pin && !present.pin) throw missing('pin', ACCOUNT_ERRORS.pin);
  if (!secretQuestion && (signInMode === 'twoStep' || secretAnswer)) {
    throw missing('secretQuestion', ACCOUNT_ERRORS.question);
  }
  if (secretQuestion && !secretAnswer && !present.answer)
    throw missing('secretAnswer', ACCOUNT_ERRORS.answer);

  const answer = secretAnswer ? await hash(plainAnswer(secretAnswer)) : present.answer;
  return {
    pin: pin ? await hash(pin) : present.pin,
    question: secretQuestion || null,
    answer: secretQuestion ? answer : null,
  };
}
