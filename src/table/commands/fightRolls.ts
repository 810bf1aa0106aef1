// What the DM rolls for foes, and for the party in secret. Only the DM's log has the dice.
import { Refusal, refuseIf } from '../../common/refusal';
import { sheetRulesOf } from '../../editions/sheetRules';
import { totalOf } from '../../sheet/derived';
import { rollAgainst, rollCheck, type Check } from '../../sheet/rolls';
import { remind } from '../effects/changeBody';
import { rollAttacks, type Blow } from '../fight/attacks';
import { foeTerms } from '../fight/foes';
import { withHitDice } from '../fight/hitDice';
import { riderText, type Rider } from '../fight/riders';
import type { Command, Play } from '../play';
import type { Foe, FoeAttack } from '../schema/fight';
import { deal } from './actions';
import { drainLevel, harmAbility } from './drain';

function foeOf(play: Play, id: string): Foe {
  play.needsDm();
  const foe = play.table.fight.foes.find((each) => each.id === id);
  if (!foe) throw new Refusal('That foe is no longer in the fight.');
  return withHitDice(foe, play.rules.edition);
}

/** One foe's attacks on one character, rolled and noted in the DM's log. It deals nothing. */
export function strike(play: Play, foeId: string, attacks: FoeAttack[], targetId: string): Blow[] {
  const foe = foeOf(play, foeId);
  const blows = rollAttacks(foe, attacks, play.view(targetId), (...die) =>
    play.roll(foeId, ...die),
  );
  if (!blows) throw new Refusal(`Give ${foe.name} a THAC0 or Hit Dice first, under More.`);
  for (const { working, hits, damageWorking, riders } of blows) {
    const done = [damageWorking, ...riders.map(riderText)].filter(Boolean).join('; ');
    play.note(`${foe.name}. ${working}: ${hits ? `hits ${done}`.trim() : 'misses'}.`);
  }
  return blows;
}

export function attackWith(
  foeId: string,
  attacks: FoeAttack[],
  targetId: string,
  report: (blows: Blow[]) => void,
): Command {
  return (play) => {
    report(strike(play, foeId, attacks, targetId));
    return `${foeOf(play, foeId).name} attacks ${play.member(targetId).character.name}`;
  };
}

/** A blow as the DM lets it stand, and whom it falls on. */
export type Hit = Pick<Blow, 'damage' | 'riders'> & { targetId: string };

function dealRider(play: Play, id: string, rider: Rider): void {
  if (rider.kind === 'ability') harmAbility(play, id, rider);
  else if (rider.kind === 'level') for (let n = 0; n < rider.amount; n++) drainLevel(play, id);
  else remind(play, `${play.member(id).character.name}: ${riderText(rider)}.`);
}

/** One at a time, since a dying rule weighs each blow, and not their sum. Misses may be among them. */
export function dealHits(given: Hit[]): Command {
  return (play) => {
    play.needsDm();
    const hits = given.filter(({ damage, riders }) => damage !== 0 || riders.length > 0);
    refuseIf(hits.length === 0 && 'There is no damage to deal.');
    for (const { targetId, damage, riders } of hits) {
      if (damage !== 0) deal(play, targetId, { kind: 'damage', amount: damage });
      for (const rider of riders) dealRider(play, targetId, rider);
    }
    const labels = [...new Set(hits.map(({ targetId }) => targetId))].map((id) => {
      const own = hits.filter(({ targetId }) => targetId === id);
      const amounts = own.flatMap(({ damage }) => damage || []).join(' and ');
      const riders = own.flatMap((hit) => hit.riders.map(riderText));
      const parts = [...(amounts ? [`${amounts} damage`] : []), ...riders];
      return `${play.member(id).character.name}: ${parts.join(', ')}`;
    });
    return labels.join('; ');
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
