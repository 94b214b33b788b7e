import type { JobOutcome } from '#shared/charts.ts';
import { toast } from '../../core/toast.ts';

export function toastOutcome(outcome: JobOutcome, doneTitle: string, errorTitle: string): void {
  if (outcome.status === 'done') toast.success(doneTitle);
  if (outcome.status === 'cancelled') toast.info('Opération annulée', 'Rien n’a été modifié.');
  if (outcome.status === 'failed') toast.error(errorTitle, outcome.failure.message);
}
