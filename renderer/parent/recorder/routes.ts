import type { RouteObject } from 'react-router-dom';
import { page } from '../../core/page.ts';

export const routes: RouteObject[] = [
  { path: '/enregistrer', lazy: page(() => import('./StoriesPage.tsx'), 'StoriesPage') },
  { path: '/enregistrer/:storyId', lazy: page(() => import('./StoryPage.tsx'), 'StoryPage') },
];
