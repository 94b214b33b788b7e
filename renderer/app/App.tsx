import { MantineProvider } from '@mantine/core';
import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { RouterProvider } from 'react-router-dom';
import { useNight } from '../core/night.ts';
import { queryClient } from '../core/queries.ts';
import { createRouter } from './router.tsx';
import { cssVariables, theme } from './theme.ts';

const router = createRouter();

export function App(): ReactNode {
  const scheme = useNight(({ dark }) => (dark ? 'dark' : 'light'));
  return (
    <MantineProvider theme={theme} cssVariablesResolver={cssVariables} forceColorScheme={scheme}>
      <QueryClientProvider client={queryClient}>
        <RouterProvider router={router} />
      </QueryClientProvider>
    </MantineProvider>
  );
}
