import type { ReactElement, ReactNode } from 'react';
import './shop.css';

export const metadata = { title: 'Treueclub · Rösterei Funkenbohne' };

export default function Layout({ children }: { children: ReactNode }): ReactElement {
  return (
    <html lang="de">
      <body>{children}</body>
    </html>
  );
}
