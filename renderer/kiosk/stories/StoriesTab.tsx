import type { ReactNode } from 'react';
import { Sections } from '../kit/Section.tsx';
import { ContinueListening } from './ContinueListening.tsx';
import { Shows } from './Shows.tsx';

export function StoriesTab(): ReactNode {
  return (
    <Sections title="Histoires">
      <ContinueListening />
      <Shows />
    </Sections>
  );
}
