// What the DM rolls for foes, and for the party in secret. Only the DM's log has the dice.
import { Refusal, refuseIf } from '../../common/refusal';
import { sheetRulesOf } from '../../editions/sheetRules';
import { totalOf } from '../../sheet/derived';
import { rollAgainst, rollCheck, type Check } from '../../sheet/rolls';
import { rollAttack, type Swing } from '../fight/attacks';
import { foeTerms } from '../fight/foes';
import { withHitDice } from '../fight/hitDice';
import type { Command, Play } from '../play';
import type { Foe, FoeAttack } from '../schema/fight';
import { deal } from './actions';

function foeOf(play: Play, id: string): Foe {
  play.needsDm();
  const foe = play.table.fight.foes.find((each) => each.id === id);
  if (!foe) throw new Refusal('That foe is no longer in the fight.');
  return withHitDice(foe, play.rules.edition);
}

/** Rolls, and deals nothing yet. */
export function attackWith(
  foeId: string,
  attacks: FoeAttack[],
  targetId: string,
  report: (swings: Swing[]) => void,
): Command {
  return (play) => {
    const [foe, target] = [foeOf(play, foeId), play.view(targetId)];
    const swings = attacks.flatMap((attack) => {
      const rolled = rollAttack(foe, attack, target, (...die) => play.roll(foeId, ...die));
      if (!rolled) throw new Refusal(`Give ${foe.name} a THAC0 or Hit Dice first, under More.`);
      return rolled;
    });
    for (const { working, hits, damageWorking } of swings)
      play.note(`${foe.name}. ${working}: ${hits ? `hits ${damageWorking}`.trim() : 'misses'}.`);
    report(swings);
    return `${foe.name} attacks ${target.character.name}`;
  };
}

/** One at a time, since a dying rule weighs each blow, and not their sum. */
export function dealBlows(targetId: string, blows: number[]): Command {
  return (play) => {
    play.needsDm();
    refuseIf(blows.length === 0 && 'There is no damage to deal.');
    for (const amount of blows) deal(play, targetId, { kind: 'damage', amount });
    return `${play.member(targetId).character.name}: ${blows.join(' and ')} damage`;
  };
}

export interface RolledFor {
  id: string;
  name: string;
  /** Null for a foe whose figure is not known. */
  total: number | null;
  working: string;
  /** Null where there was no number to beat. */
  success: boolean | null;
}

function checkFor(play: Play, id: string, key: string): [name: string, check: Check | undefined] {
  const rules = sheetRulesOf(play.rules);
  if (id in play.table.members) {
    const who = play.view(id);
    const all = [...rules.senses(who), ...rules.saves(who)];
    return [who.character.name, all.find((each) => each.key.endsWith(`.${key}`))?.check];
  }
  const foe = foeOf(play, id);
  const own = (['fortitude', 'reflex', 'will'] as const).filter((each) => each === key);
  const effects = foeTerms(foe, play.rules.edition, 'saves', ...own);
  const figure = foe.saves?.[key];
  if (figure === undefined) return [foe.name, undefined];
  return [foe.name, { ...rules.foes.save(figure, totalOf(effects)), label: key, effects }];
}

/** @param key The last part of the sheet's key for a save or a sense: "will", "Spot". */
export function rollFor(
  ids: string[],
  { key, label, dc }: { key: string; label: string; dc?: number },
  report: (rolls: RolledFor[]) => void,
): Command {
  return (play) => {
    play.needsDm();
    refuseIf(ids.length === 0 && 'Choose at least one target.');
    const rolls = ids.map((id): RolledFor => {
      const [name, check] = checkFor(play, id, key);
      if (!check) return { id, name, total: null, working: 'Not known', success: null };
      const draw = (sides: number): number => play.draw(sides, id);
      const { total, working, success } =
        dc !== undefined && check.kind === 'd20'
          ? rollAgainst(check, draw(20), dc)
          : rollCheck(check, draw);
      play.note(`${name}. ${label}: ${working}.`);
      return { id, name, total, working, success };
    });
    report(rolls);
    return `Roll ${label}`;
  };
}
