import { Button, type ButtonProps } from '@mantine/core';
import { IconLock } from '@tabler/icons-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import buttons from '../../ui/buttons.module.css';

const UnlockDialog = lazy(async () => ({ default: (await import('./UnlockDialog.tsx')).UnlockDialog }));

/** The kiosk's way out. */
export function UnlockButton(props: ButtonProps): ReactNode {
  const [openedFrom, setOpenedFrom] = useState<HTMLElement | null>(null);

  function close(): void {
    openedFrom?.focus();
    setOpenedFrom(null);
  }

  return (
    <>
      <Button
        className={buttons.pill}
        variant="white"
        leftSection={<IconLock />}
        {...props}
        onClick={(event) => setOpenedFrom(event.currentTarget)}
      >
        Espace parent
      </Button>
      <Suspense>{openedFrom && <UnlockDialog onClose={close} />}</Suspense>
    </>
  );
}
