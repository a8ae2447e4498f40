import { Refusal, type Cause } from '../refusal.ts';
import { prove, type Proof, type Task } from './prove.ts';

export type Verdict = { proof: Proof } | { refused: Cause };

export default function judge(task: Task): Verdict {
  try {
    return { proof: prove(task) };
  } catch (error) {
    // An error loses its class and its fields on the way out of a worker.
    if (error instanceof Refusal) return { refused: error.body };
    throw error;
  }
}
