import type { RouteObject } from 'react-router-dom';
import { page } from '../../core/page.ts';

export const routes: RouteObject[] = [
  { path: '/children', lazy: page(() => import('./Children.tsx'), 'Children') },
  { path: '/children/:childId/music', lazy: page(() => import('./ChildMusic.tsx'), 'ChildMusic') },
];
