import { IconArrowLeft, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { PATHS } from './paths.ts';
import { BigButton } from './BigButton.tsx';

export function BackButton({ closes = false }: { closes?: boolean }): ReactNode {
  const navigate = useNavigate();
  const isFirstScreen = useLocation().key === 'default';
  return (
    <BigButton
      iconOnly
      icon={closes ? <IconX /> : <IconArrowLeft />}
      label={closes ? 'Fermer' : 'Retour'}
      onClick={() => void (isFirstScreen ? navigate(PATHS.home) : navigate(-1))}
    />
  );
}
