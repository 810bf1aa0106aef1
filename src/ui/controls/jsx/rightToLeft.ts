// A browser draws the figures that follow Hebrew or Arabic as part of it, so that "שרה: 17 damage"
// reads "17 :שרה damage". Users' words can be in any line, so every element is mended as it is made.
import { Fragment, type ElementType } from 'react';

const LETTER = '[\\u0590-\\u08FF\\uFB1D-\\uFDFF\\uFE70-\\uFEFC]';
const ANY_LETTER = new RegExp(LETTER);
/** Words with what a person would type between them. A colon or a score starts a new phrase. */
const PHRASE = new RegExp(`${LETTER}+(?:(?:[ '’",.!?-]+| \\d+ )${LETTER}+)*`, 'g');
const LEFT_TO_RIGHT_MARK = '\u200E';

export interface Props {
  children?: unknown;
  dir?: string;
}

function needsMarks(child: unknown): boolean {
  if (typeof child === 'string') return ANY_LETTER.test(child);
  return Array.isArray(child) && child.some(needsMarks);
}

function marked(child: unknown): unknown {
  if (typeof child === 'string') return child.replace(PHRASE, `$&${LEFT_TO_RIGHT_MARK}`);
  return Array.isArray(child) ? child.map(marked) : child;
}

/** An element with a `dir` of its own holds prose, and is left alone. */
export function withFiguresInPlace(type: ElementType, props: Props): Props {
  const { children, dir } = props;
  const isTag = typeof type === 'string';
  if (!(isTag || type === Fragment) || dir || !needsMarks(children)) return props;
  // A name alone is set apart by the attribute, so that no unseen mark is copied with it.
  const alone = isTag && typeof children === 'string' && children.replace(PHRASE, '') === '';
  return alone ? { ...props, dir: 'ltr' } : { ...props, children: marked(children) };
}
