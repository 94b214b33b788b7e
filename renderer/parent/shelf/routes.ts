import type { RouteObject } from 'react-router-dom';
import { page } from '../../core/page.ts';

export const routes: RouteObject[] = [
  { path: '/bibliotheque', lazy: page(() => import('./ShelfPage.tsx'), 'ShelfPage') },
];
