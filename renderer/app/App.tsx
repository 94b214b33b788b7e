import { MantineProvider } from '@mantine/core';
import { QueryClientProvider } from '@tanstack/react-query';
import { type ReactNode, useLayoutEffect } from 'react';
import { RouterProvider } from 'react-router-dom';
import { useNight } from '../core/night.ts';
import { queryClient } from '../core/queries.ts';
import { useSession } from '../core/session.ts';
import { createRouter } from './router.tsx';
import { cssVariables, theme } from './theme.ts';

const router = createRouter();

export function App(): ReactNode {
  const night = useNight(({ dark }) => dark);
  const byChoice = useSession(({ who }) => who.role === 'child' && who.look === 'big' && who.style.dark);
  useLayoutEffect(() => void document.documentElement.toggleAttribute('data-night', night), [night]);
  const scheme = night || byChoice ? 'dark' : 'light';
  return (
    <MantineProvider theme={theme} cssVariablesResolver={cssVariables} forceColorScheme={scheme}>
      <QueryClientProvider client={queryClient}>
        <RouterProvider router={router} />
      </QueryClientProvider>
    </MantineProvider>
  );
}
