import type { UseMutationResult } from '@tanstack/react-query';
import { useAction } from '../../core/queries.ts';
import { toast } from '../../core/toast.ts';

export function useFinishOnboarding(): UseMutationResult<void, Error, void> {
  return useAction('onboarding.finish', {
    errorTitle: "Impossible de finaliser l'onboarding. Veuillez réessayer.",
    onSuccess: () =>
      toast.success(
        'Félicitations\u00a0!',
        'Votre compte Ritournelle est maintenant configuré. Bienvenue\u00a0!',
      ),
  });
}
