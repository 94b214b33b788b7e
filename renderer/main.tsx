import '@fontsource-variable/nunito';
import '@mantine/core/styles.layer.css';
import './app/global.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/App.tsx';
import { countDoubleClicksOnce } from './core/oneClick.ts';
import { followStaleData, prefetch } from './core/queries.ts';
import { followSession } from './core/session.ts';
import { pauseWhenHeadphonesGo } from './player/headphones.ts';
import { obeyMain } from './player/speaker/index.ts';
import { followPlayer } from './player/store.ts';
import { speakForMain } from './player/voice.ts';
import { followWaitingPlayer } from './player/waiting.ts';

followStaleData();
followPlayer();
followWaitingPlayer();
obeyMain();
speakForMain();
pauseWhenHeadphonesGo();
countDoubleClicksOnce();
void followSession();
// Asked along with the session, since the picker is the usual first screen.
void prefetch('picker.profiles');

createRoot(document.body.appendChild(document.createElement('div'))).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
