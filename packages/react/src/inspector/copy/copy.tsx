import { useState, type ReactElement } from 'react';
import { Button } from '../../ui/button.tsx';
import { toMermaid } from '../chart/mermaid.ts';
import { useChart } from '../chart/use-chart.ts';
import { useWorkbench } from '../workbench.ts';
import { toTestCase } from './test-case.ts';

export function Copy(): ReactElement {
  const { rules, actor } = useWorkbench().subject;
  const chart = useChart();
  const [result, setResult] = useState<{ message: string; uncopied?: string }>();

  async function copy(what: string, text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setResult({ message: `Copied the ${what}.` });
    } catch {
      setResult({
        message: `The clipboard is not open to this page. Copy the ${what} from here.`,
        uncopied: text,
      });
    }
  }

  return (
    <>
      <Button onClick={() => void copy('test', toTestCase(rules, actor.getSnapshot().context))}>
        Copy as test
      </Button>
      <Button onClick={() => void copy('chart', toMermaid(chart))}>Copy as Mermaid</Button>
      <p role="status">{result?.message}</p>
      {result?.uncopied && (
        <textarea
          className="gh-field"
          aria-label="Text to copy"
          readOnly
          value={result.uncopied}
          onFocus={({ target }) => {
            target.select();
          }}
        />
      )}
    </>
  );
}
