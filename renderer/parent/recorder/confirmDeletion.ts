import { modals } from '@mantine/modals';

export function confirmDeletion(what: string, consequence: string, onConfirm: () => void): void {
  modals.openConfirmModal({
    title: `Supprimer ${what}\u00a0?`,
    children: consequence,
    labels: { confirm: 'Supprimer', cancel: 'Garder' },
    confirmProps: { color: 'red' },
    onConfirm,
  });
}
