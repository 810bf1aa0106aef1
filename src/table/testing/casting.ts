// A spell aimed from the DM's screen, as its dialog does it.
import { spellFor } from '../../character/spellFigures';
import { castingOf, conditionChoices, damageChoices, usualDamage } from '../../character/victims';
import type { Draw } from '../../dice/notation';
import type { Catalog } from '../../sheet/catalog';
import { castAt } from '../commands/casting';
import { saveAgainst, spellResults, type Aim } from '../fight/spellResults';
import type { Command } from '../play';

/** @param faces The d20 of each target's save, in order. The last is for the rest as well. */
export function aimed(
  catalog: Catalog,
  [casterId, spellId]: [string, string],
  ids: string[],
  { draw, faces, ...more }: Partial<Omit<Aim, 'faces'>> & { draw: Draw; faces: number[] },
): Command {
  return (play) => {
    const who = play.view(casterId);
    const row = who.sheet.spells.find(({ id }) => id === spellId)!;
    const casting = castingOf(spellFor(who, row, catalog), who.edition, draw);
    const results = spellResults(play.table, casting, {
      ids,
      damage: damageChoices(casting)[usualDamage(casting) ?? -1] ?? [],
      condition: conditionChoices(casting)[0],
      save: saveAgainst(casting),
      faces: Object.fromEntries(ids.map((id, at) => [id, faces[at] ?? faces.at(-1)!])),
      ...more,
    });
    const source = { kind: 'spell', id: spellId } as const;
    return castAt(casterId, source, { spell: row.name, dice: '' }, results)(play);
  };
}
