import { capitalized, listed, quartersText } from '../../common/words';
import type { EditionName } from '../../rules/rulebooks';
import { spanText, waitText } from '../../rules/time';
import { passAloud } from '../commands/time';
import type { Command } from '../play';
import { newsBetween } from '../view/news';
import { playerView, type TableView } from '../view/view';
import type { Milestone } from './clock';

export interface Summary {
  /** "3 days". */
  span: string;
  party: {
    id: string;
    /** What players saw. */
    seen: string;
    /** What really happened and when, for the DM alone. */
    truth: string | null;
  }[];
}

function truthText(milestones: Milestone[], edition: EditionName): string | null {
  const parts = milestones.map(
    ({ became, at }) => `${became === 'up' ? 'awake' : became} after ${waitText(at, edition)}`,
  );
  return parts.length > 0 ? `${capitalized(listed(parts))}.` : null;
}

function seenLines(id: string, before: TableView, after: TableView): string[] {
  const { healthLines, other } = newsBetween(before, {
    ...after,
    party: after.party.filter((each) => each.id === id),
  });
  const lines = [...healthLines.map(({ text }) => text), ...other];
  const [then, now] = [before, after].map(({ party }) => party.find((each) => each.id === id));
  if (!now?.quarters || now.quarters === then?.quarters) return lines;
  return [...lines, `${now.character.name} has ${quartersText(now.quarters)} of a point banked.`];
}

/** Passes time, and reports what it did to each character. */
export function passAndSumUp(
  seconds: number,
  renews: boolean,
  report: (summary: Summary) => void,
): Command {
  return (play) => {
    const before = playerView(play.table);
    const { label, milestones } = passAloud(play, seconds, renews);
    const after = playerView(play.table);
    const known = play.by === 'dm' ? milestones : [];
    const party = after.party.map(({ id, character: { name } }) => {
      const truth = truthText(
        known.filter((each) => each.id === id),
        play.rules.edition,
      );
      if (truth) play.note(`${name}. ${truth}`);
      const unchanged = `${name}: no change${truth ? ' that players can see' : ''}.`;
      return { id, truth, seen: seenLines(id, before, after).join(' ') || unchanged };
    });
    report({
      span: spanText(after.clock.seconds - before.clock.seconds, play.rules.edition),
      party,
    });
    return label;
  };
}
