import '@games/react/styles.css';
import type { ReactElement, ReactNode } from 'react';

export const metadata = { title: 'Games in Next.js', icons: 'data:,' };

export default function Layout({ children }: { children: ReactNode }): ReactElement {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  );
}
