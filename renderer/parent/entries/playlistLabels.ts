export const COPIED_ONCE =
  "Les titres sont copiés tels qu'ils sont aujourd'hui\u00a0: rien de ce qui sera ajouté ensuite à l'original n'arrivera dans la playlist.";
