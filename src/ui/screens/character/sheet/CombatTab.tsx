import { useState, type ReactNode } from 'react';
import { EDITIONS } from '../../../../editions/editions';
import { sheetRulesOf } from '../../../../editions/sheetRules';
import { initiativeText } from '../../../../sheet/edition';
import { initiativeOf, noteOn } from '../../../../sheet/rolls';
import { Dialog } from '../../../controls/Dialog';
import { ClassQuestion } from '../ClassQuestion';
import { Attacks } from './Attacks';
import { pagesOf } from './familyPages';
import { Line, marked, Notes, Rows, Tile, Tiles, type Whose } from './parts';
import { RollChip } from './rolls';
import { Saves } from './Saves';
import { Workings } from './Workings';
import { WornField } from './WornField';

const TITLES = { armor: 'Armor Class', attacking: 'Attacking', moving: 'Movement and initiative' };

export function CombatTab({ who }: Whose): ReactNode {
  const [open, setOpen] = useState<keyof typeof TITLES | null>(null);
  const rules = sheetRulesOf(who);
  const { Armor, Moving } = pagesOf(who);
  const first = initiativeOf(who);
  const movement = rules.movement(who);
  const numbers = {
    armor: rules.armorClasses(who),
    attacking: rules.attacking(who),
    moving: movement.text ? [movement, first] : [first],
  };
  const [attack] = numbers.attacking;
  const rate = rules.attacksARound(who);
  return (
    <>
      {who.character.classes.map((_, index) => (
        <ClassQuestion key={index} who={who} index={index} />
      ))}
      <Tiles>
        {numbers.armor.map((each) => (
          <Tile
            key={each.key}
            label={each.label}
            text={marked(each)}
            onOpen={() => setOpen('armor')}
          />
        ))}
        <Tile label={attack.label} text={marked(attack)} onOpen={() => setOpen('attacking')} />
        <Tile
          label="Movement"
          text={movement.text ? marked(movement) : '–'}
          onOpen={() => setOpen('moving')}
        />
      </Tiles>
      <Notes about="AC" numbers={numbers.armor} />
      <div className="card py-1.5">
        <Rows>
          <Line
            name="Initiative"
            detail={noteOn(first) ?? initiativeText(EDITIONS[who.edition].initiative)}
            onOpen={() => setOpen('moving')}
          >
            <RollChip check={first.check} text={marked(first)} />
          </Line>
          {rate && (
            <Line name="Attacks a round" onOpen={() => setOpen('attacking')}>
              {rate}
            </Line>
          )}
          {rules.maneuvers(who).map((each) => (
            <Line key={each.key} name={each.label} onOpen={() => setOpen('attacking')}>
              <RollChip check={each.check} text={marked(each)} />
            </Line>
          ))}
        </Rows>
      </div>
      <Attacks who={who} />
      <Saves who={who} />
      {open && (
        <Dialog title={TITLES[open]} onClose={() => setOpen(null)}>
          {open === 'armor' && (
            <>
              <WornField who={who} slot="armor" />
              <WornField who={who} slot="shield" />
              <Armor who={who} />
            </>
          )}
          {open === 'moving' && <Moving who={who} />}
          <Workings who={who} numbers={numbers[open]} />
        </Dialog>
      )}
    </>
  );
}
