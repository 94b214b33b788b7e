import type { RouteObject } from 'react-router-dom';
import { page } from '../../core/page.ts';

export const routes: RouteObject[] = [
  { path: '/analytics', lazy: page(() => import('./AnalyticsPage.tsx'), 'AnalyticsPage') },
  { path: '/analytics/history', lazy: page(() => import('./HistoryPage.tsx'), 'HistoryPage') },
];
