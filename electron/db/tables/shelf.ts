export interface ShelfTables {
  /** When the shelf first listed each collection. Zero for all that its very first listing found. */
  shelfArrivals: { uri: string; at: number };
}
