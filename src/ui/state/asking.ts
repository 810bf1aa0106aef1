import { create } from 'zustand';
import type { Answers, Question } from '../../table/questions';

export interface Asked {
  key: string;
  question: Question;
  /** Null gives the action up. */
  reply: (answers: Answers | null) => void;
}

export const useAsked = create<{ asked: Asked | null }>(() => ({ asked: null }));

export function dropQuestion(): void {
  useAsked.getState().asked?.reply(null);
}

export function ask(key: string, question: Question): Promise<Answers | null> {
  dropQuestion();
  return new Promise((resolve) => {
    const reply = (answers: Answers | null): void => {
      useAsked.setState({ asked: null });
      resolve(answers);
    };
    useAsked.setState({ asked: { key, question, reply } });
  });
}
