import { NOT_FOUND, type Routes, typed } from './exchange.ts';

const redirect = (location: string) => ({ status: 307, headers: { location } });

/** The links that phones share. Here the code of each is the kind and the id that it stands for, as in `track-4f2a`. */
export function shortLinkRoutes(): Routes {
  const longLink = (code: string) => `https://open.spotify.com/${code.replace('-', '/')}?si=f00d`;
  return {
    'GET /open.spotify.com/s/{id}': (_, code) => (code.includes('-') ? redirect(longLink(code)) : NOT_FOUND),
    'GET /spotify.link/{id}': (_, code) => redirect(`https://spotify.app.link/${code}?_p=c0de`),
    'GET /spotify.app.link/{id}': (_, code) =>
      typed('text/html', `<script>window.top.location = "${longLink(code)}";</script>`),
  };
}
