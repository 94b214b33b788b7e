export interface LegalDocument {
  title: string;
  sections: [heading: string, text: string][];
}

export const TERMS: LegalDocument = {
  title: 'Conditions générales d’utilisation et de vente',
  sections: [
    [
      'Ce qu’est Ritournelle',
      'Ritournelle est un logiciel libre, sous licence MIT, qui permet aux enfants d’un foyer d’écouter de la musique et des histoires selon les règles fixées par leurs parents. Il fonctionne sur votre ordinateur, sans service en ligne de notre part.',
    ],
    [
      'Prix',
      'Ritournelle est gratuit\u00a0: aucun abonnement, aucun achat, aucune publicité. Rien ne vous est vendu. Un éventuel abonnement à Spotify se souscrit auprès de Spotify.',
    ],
    [
      'Votre compte',
      'Un compte parent est réservé à une personne majeure, responsable des enfants du foyer. Gardez pour vous votre mot de passe et votre clé de secours\u00a0: nous n’en avons aucune copie et ne pouvons pas vous les renvoyer.',
    ],
    [
      'Votre musique',
      'N’ajoutez que des fichiers que vous avez le droit d’écouter. Ritournelle les lit sans les modifier ni les partager.',
    ],
    [
      'Les podcasts',
      'Les podcasts appartiennent à leurs éditeurs, qui en répondent et peuvent y insérer des publicités. L’annuaire intégré n’est pas une recommandation\u00a0: ses âges et ses genres ne sont pas garantis.',
    ],
    [
      'Spotify',
      'La connexion à Spotify est facultative, demande un compte Premium et relève des conditions de Spotify. Sa politique pour les développeurs interdit les produits destinés aux enfants\u00a0: Spotify peut retirer votre accès ou agir sur votre compte. Ritournelle n’est ni affilié à Spotify ni approuvé par Spotify.',
    ],
    [
      'Les limites du contrôle parental',
      'Un titre qui n’est pas marqué explicite n’a pas forcément été vérifié\u00a0: seul le niveau strict garantit qu’un enfant n’entend que ce que vous avez approuvé. Aucune application ne peut bloquer tous les raccourcis du système. Ritournelle vous aide, sans remplacer votre vigilance.',
    ],
    [
      'Garantie',
      'Le logiciel est fourni tel quel, sans garantie, dans les limites permises par la loi. Vous pouvez cesser de l’utiliser à tout moment.',
    ],
  ],
};

export const PRIVACY: LegalDocument = {
  title: 'Vos données restent chez vous',
  sections: [
    [
      'Ce qui est enregistré',
      'Pour un parent\u00a0: ce que demande l’inscription, et son profil musical. Pour un enfant\u00a0: son prénom, son avatar, sa date de naissance si vous la donnez, ses règles, ses playlists, ses favoris et ses écoutes. Un journal note les déverrouillages, les changements de règles et les erreurs.',
    ],
    [
      'Où',
      'Sur cet ordinateur, dans le dossier de votre session, et dans les sauvegardes ou exports que vous choisissez. Nous n’avons pas de serveur et ne recevons rien. Votre adresse e-mail sert d’identifiant\u00a0: aucun message n’y est envoyé.',
    ],
    [
      'Vos secrets',
      'Mots de passe, codes PIN, réponses secrètes et clés de secours ne sont gardés que sous forme d’empreintes. L’accès à Spotify est confié au trousseau du système. Le reste n’est pas chiffré\u00a0: qui peut ouvrir vos fichiers peut le lire.',
    ],
    [
      'Ce qui passe par Internet',
      'La recherche de mises à jour, les podcasts que vous demandez et, si vous le connectez, Spotify. Spotify reçoit alors les recherches et les écoutes faites par votre compte, ainsi que les playlists partagées que Ritournelle y recopie. Le navigateur qui joue Spotify télécharge aussi son module de lecture. Ritournelle elle-même n’a ni mesure d’audience ni traceur.',
    ],
    [
      'Les podcasts',
      'Rien n’est demandé avant que vous n’écoutiez ou n’ajoutiez un podcast. Ensuite, son éditeur, son hébergeur et leurs services de mesure d’audience ou de publicité voient votre adresse IP et les épisodes téléchargés, et son flux est relu chaque jour. Aucun prénom, aucun cookie ne leur est envoyé. Apple reçoit vos recherches de podcasts et les liens Apple Podcasts que vous collez.',
    ],
    [
      'Ce que voient les parents',
      'Tous les parents du foyer voient les écoutes, le temps passé, les favoris et les demandes de chaque enfant.',
    ],
    [
      'Corriger, exporter, effacer',
      'L’espace parent permet de modifier ou de supprimer un profil enfant, d’effacer son historique et d’exporter vos données. Les sauvegardes en gardent une copie jusqu’à leur remplacement. Supprimer le dossier de données et ses sauvegardes efface tout.',
    ],
  ],
};
