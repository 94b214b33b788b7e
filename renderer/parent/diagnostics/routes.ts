import type { RouteObject } from 'react-router-dom';
import { page } from '../../core/page.ts';

export const routes: RouteObject[] = [
  { path: '/journal', lazy: page(() => import('./JournalPage.tsx'), 'JournalPage') },
  { path: '/test-buttons', lazy: page(() => import('./DiagnosticsPage.tsx'), 'DiagnosticsPage') },
];
