import type { RouteObject } from 'react-router-dom';
import { page } from '../core/page.ts';

export const routes: RouteObject[] = [
  { path: '/admin/charts', lazy: page(() => import('./charts/ChartsPage.tsx'), 'ChartsPage') },
];
