import { distinctCasters, needed, SPECIALIST, type Caster } from '../../sheet/casters';
import { classesInUse, className } from '../../sheet/classes';
import { derive, sum } from '../../sheet/derived';
import { scoreOf } from '../../sheet/scores';
import type { Stats } from '../../sheet/sheet';
import { tablesOf } from './classes';

function reached(figure: number, steps: number[] = []): number {
  return steps.filter((step) => step <= figure).length;
}

export function adndCasters(who: Stats): Caster[] {
  const wisdom = scoreOf(who, 'adnd', 'wis').usual;
  const casters = classesInUse(who.character).flatMap((each) =>
    tablesOf(who)
      .casting.filter(({ names }) => names.test(className(each.name)))
      .map(({ name, list, steps, bonus, needs, hasSpecialists }): Caster => {
        const levels = steps.flatMap((gained, index): Caster['levels'] => {
          const [level, own] = [index + 1, reached(each.level, gained)];
          if (own === 0) return [];
          const total = sum(
            [`${name} ${each.level}:`, own],
            [`bonus for Wis ${wisdom}:`, reached(wisdom, bonus?.[index])],
          );
          const label = `${name} level ${level} spells`;
          return [
            {
              level,
              perDay: derive(who.sheet, `adnd.perDay.${name}.${level}`, label, total),
              extra: hasSpecialists && SPECIALIST.test(each.name) ? 'school' : null,
              needs: needs
                ? needed(needs[0], scoreOf(who, 'adnd', needs[0]), needs[1][index])
                : null,
            },
          ];
        });
        return { name, of: each, list, spontaneous: false, levels, saveDc: null };
      }),
  );
  return distinctCasters(casters);
}
