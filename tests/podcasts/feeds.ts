/** An item of a made-up feed. What is left out follows from its title and its place; null leaves the tag out. */
export interface StandInEpisode {
  title: string;
  guid?: string | null;
  audio?: string;
  audioType?: string;
  date?: string | null;
  seconds?: number;
  /** The iTunes tags: `{ explicit: 'yes', episodeType: 'trailer', season: 1 }`. */
  itunes?: Record<string, string | number>;
}

export interface StandInShow {
  title: string;
  /** Oldest first. The feed lists them the other way, as publishers do. */
  episodes: (string | StandInEpisode)[];
  artwork?: string;
  next?: string;
  itunes?: Record<string, string | number>;
}

const FIRST_DAY = Date.parse('2025-01-06T05:00:00Z');
const DAY = 86_400_000;

const escaped = (text: unknown) => String(text).replace(/[<&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const tag = (name: string, text: unknown) => (text === null ? '' : `<${name}>${escaped(text)}</${name}>`);
const itunesTags = (tags: StandInShow['itunes'] = {}) =>
  Object.entries(tags)
    .map(([name, text]) => tag(`itunes:${name}`, text))
    .join('');

function completed(episodes: StandInShow['episodes']): Required<StandInEpisode>[] {
  return episodes
    .map((given, index) => {
      const episode = typeof given === 'string' ? { title: given } : given;
      return {
        guid: `guid ${episode.title}`,
        audio: `/audio/${encodeURIComponent(episode.title)}.mp3`,
        audioType: 'audio/mpeg',
        date: new Date(FIRST_DAY + index * DAY).toUTCString(),
        seconds: 60,
        itunes: {},
        ...episode,
      };
    })
    .toReversed();
}

export function rssOf({ title, episodes, artwork, next, itunes }: StandInShow, encoding = 'UTF-8'): string {
  const items = completed(episodes).map(
    (
      episode,
    ) => `<item>${tag('title', episode.title)}${tag('guid', episode.guid)}${tag('pubDate', episode.date)}
      ${tag('description', `<p>${episode.title}, à retrouver sur <a href="https://editeur.example/">notre site</a>.</p>`)}
      <enclosure url="${escaped(episode.audio)}" type="${episode.audioType}" length="0"/>
      ${itunesTags({ duration: episode.seconds, ...episode.itunes })}</item>`,
  );
  return `<?xml version="1.0" encoding="${encoding}"?>
<rss version="2.0" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:atom="http://www.w3.org/2005/Atom">
  <channel>${tag('title', title)}${tag('description', '<p>Des histoires inventées pour les essais.</p>')}
    ${itunesTags({ author: 'Radio Lucioles', ...itunes })}
    ${artwork ? `<itunes:image href="${escaped(artwork)}"/>` : ''}
    ${next ? `<atom:link rel="next" href="${escaped(next)}"/>` : ''}
    ${items.join('\n')}
  </channel>
</rss>`;
}

export function atomOf({ title, episodes }: StandInShow): string {
  const entries = completed(episodes).map(
    (episode) => `<entry>${tag('title', episode.title)}${tag('id', episode.guid)}
      ${tag('published', episode.date && new Date(episode.date).toISOString())}
      <link rel="alternate" href="https://editeur.example/"/>
      <link rel="enclosure" type="${episode.audioType}" href="${escaped(episode.audio)}"/></entry>`,
  );
  return `<feed xmlns="http://www.w3.org/2005/Atom">${tag('title', title)}${entries.join('\n')}</feed>`;
}
