import { Button, Card, Group, SimpleGrid, Text, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Face } from '../../ui/Face.tsx';
import { Logo } from '../../ui/Logo.tsx';
import { LegalLinks } from '../legal/LegalLinks.tsx';
import { BackupButton } from './BackupButton.tsx';
import classes from './Landing.module.css';
import { SpaceDialog } from './SpaceDialog.tsx';

const BENEFITS = [
  [
    '🛡️',
    'Une écoute sûre',
    'Les titres explicites sont écartés d’office. Pour les plus petits, seul ce que vous avez approuvé peut jouer.',
  ],
  [
    '💛',
    'Des moments partagés',
    'Préparez leurs playlists, et faites-leur découvrir ce que vous écoutiez à leur âge.',
  ],
  [
    '🎶',
    'L’éveil musical',
    'Des comptines dès la première minute, puis vos albums, des histoires et des thèmes pour chaque âge.',
  ],
];

const PILLARS = [
  ['Vous choisissez', 'Un niveau de filtre, un temps d’écoute et des horaires pour chaque enfant.'],
  ['Ils écoutent seuls', 'Un plein écran tout en images, qui se passe de lecture.'],
  ['Vous gardez la clé', 'Il faut le mot de passe d’un parent pour en sortir ou changer une règle.'],
  ['Tout reste chez vous', 'Vos données vivent sur cet ordinateur. Ni publicité, ni compte en ligne.'],
];

export function Landing(): ReactNode {
  const [choosing, dialog] = useDisclosure();
  return (
    <div className={classes.page}>
      <Group component="header" justify="space-between" py="md">
        <Link to="/">
          <Logo />
        </Link>
        <Group gap="sm">
          <BackupButton />
          <Button variant="subtle" onClick={dialog.open}>
            Se connecter
          </Button>
          <Button component={Link} to="/signup-parent">
            Créer un compte
          </Button>
        </Group>
      </Group>

      <main className={classes.main}>
        <section className={classes.hero}>
          <div>
            <h1>
              Musique en famille, <em>en toute sécurité</em>
            </h1>
            <Text size="xl" c="dimmed" my="lg">
              Vos enfants écoutent seuls ce que vous autorisez, le temps que vous décidez. Vous réglez tout
              une fois.
            </Text>
            <Group>
              <Button component={Link} to="/signup-parent" size="lg" radius="xl">
                Commencer gratuitement
              </Button>
              <Button component={Link} to="/login-enfant" size="lg" radius="xl" variant="default">
                Accès enfant
              </Button>
            </Group>
          </div>
          <div className={classes.record} aria-hidden>
            {['🦊', '🐼', '🦄', '🐸'].map((emoji) => (
              <Face key={emoji} emoji={emoji} />
            ))}
          </div>
        </section>

        <SimpleGrid cols={{ base: 1, sm: 3 }}>
          {BENEFITS.map(([emoji, title, text]) => (
            <Card key={title} component="section">
              <Text fz="2rem" aria-hidden>
                {emoji}
              </Text>
              <Title order={2} size="h4">
                {title}
              </Title>
              <Text c="dimmed">{text}</Text>
            </Card>
          ))}
        </SimpleGrid>

        <section>
          <Title order={2} ta="center" mb="lg">
            Quatre piliers
          </Title>
          <SimpleGrid cols={{ base: 2, md: 4 }} spacing="xl">
            {PILLARS.map(([title, text]) => (
              <div key={title} className={classes.pillar}>
                <Title order={3} size="h5">
                  {title}
                </Title>
                <Text c="dimmed">{text}</Text>
              </div>
            ))}
          </SimpleGrid>
        </section>

        <section className={classes.closing}>
          <Title order={2}>Prêts pour la première ritournelle ?</Title>
          <Button component={Link} to="/signup-parent" size="lg" radius="xl" variant="white">
            S’inscrire gratuitement
          </Button>
        </section>
      </main>

      <Group component="footer" justify="center" py="lg">
        <LegalLinks />
      </Group>
      <SpaceDialog opened={choosing} onClose={dialog.close} />
    </div>
  );
}
