import type { RouteObject } from 'react-router-dom';
import { page } from '../../core/page.ts';

export const routes: RouteObject[] = [
  { path: '/dashboard', lazy: page(() => import('./Dashboard.tsx'), 'Dashboard') },
];
