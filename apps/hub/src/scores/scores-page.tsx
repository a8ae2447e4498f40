import type { ReactElement } from 'react';
import { Page } from '../parts/page.tsx';
import { fetchBoards } from './api.ts';
import { Boards } from './boards.tsx';
import { Heading } from './heading.tsx';
import { Pending } from './pending.tsx';
import { scoreServer } from './server.ts';
import { useAnswer } from './use-answer.ts';

export function ScoresPage(): ReactElement {
  const answer = useAnswer(fetchBoards);
  return (
    <Page className="hub-scores">
      {answer.value ? (
        <Boards boards={answer.value} />
      ) : (
        <>
          <Heading />
          <section className="hub-panel">
            {scoreServer() ? <Pending {...answer} /> : <NoServer />}
          </section>
        </>
      )}
    </Page>
  );
}

function NoServer(): ReactElement {
  return (
    <div className="hub-nothing hub-pending">
      <p>This hub has no score server, so your scores stay in this browser.</p>
      <a className="hub-button" href="../history/">
        See your history
      </a>
    </div>
  );
}
