import { Card, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Logo } from './Logo.tsx';
import classes from './PublicCard.module.css';

interface Props {
  title: string;
  description?: ReactNode;
  wide?: boolean | 'very';
  children: ReactNode;
  /** Links to the neighbouring screens. */
  footer?: ReactNode;
}

/** The centred card of a parent's public screens. */
export function PublicCard({ title, description, wide, children, footer }: Props): ReactNode {
  return (
    <main className={classes.page}>
      <Link to="/">
        <Logo />
      </Link>
      <Card className={classes.card} mod={{ wide }} padding="xl">
        <Stack>
          <div>
            <Title order={1} size="h2">
              {title}
            </Title>
            {description && <Text c="dimmed">{description}</Text>}
          </div>
          {children}
        </Stack>
      </Card>
      {footer && <div className={classes.footer}>{footer}</div>}
    </main>
  );
}
