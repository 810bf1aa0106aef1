// What the DM rolls for foes, and for the party in secret. Only the DM's log has the dice.
import { Refusal, refuseIf } from '../../common/refusal';
import { rollAttack, type Swing } from '../fight/attacks';
import { withHitDice } from '../fight/hitDice';
import { rolledFor, type RolledFor, type Wanted } from '../fight/saves';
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

export function rollFor(
  ids: string[],
  { label, ...wanted }: Wanted & { label: string },
  report: (rolls: RolledFor[]) => void,
): Command {
  return (play) => {
    play.needsDm();
    refuseIf(ids.length === 0 && 'Choose at least one target.');
    const rolls = ids.map((id) =>
      rolledFor(play.table, id, wanted, (sides) => play.draw(sides, id)),
    );
    for (const { name, total, working } of rolls)
      if (total !== null) play.note(`${name}. ${label}: ${working}.`);
    report(rolls);
    return `Roll ${label}`;
  };
}
