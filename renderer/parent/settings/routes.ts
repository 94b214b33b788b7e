import type { RouteObject } from 'react-router-dom';
import { page } from '../../core/page.ts';

export const routes: RouteObject[] = [
  { path: '/settings', lazy: page(() => import('./Settings.tsx'), 'Settings') },
];
