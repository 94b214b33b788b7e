import type { Flag } from './columns.ts';

/** Who has a show is in `approvals`. What its feed says is in `rebuildable/`. */
export interface PodcastsTables {
  podcastShows: {
    id: string;
    /** The feed's latest permanent address. */
    url: string;
    title: string;
    /** A parent typed an address on the home network, so the feed may lead there. */
    local: Flag;
    /** New episodes wait for a parent. */
    reviewed: Flag;
    createdAt: number;
  };
  /** Every episode ever listed, with the three marks by which a later feed is matched to it. */
  podcastEpisodes: {
    showId: string;
    id: string;
    guidMark: string | null;
    audioMark: string;
    nameMark: string;
    /** When children first had it. Null if it was there on the first day. */
    arrivedAt: number | null;
    held: 'waiting' | 'declined' | null;
  };
}
