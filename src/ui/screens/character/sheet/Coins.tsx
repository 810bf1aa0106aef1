import { useState, type ReactNode } from 'react';
import { COIN_NAMES, coinValue } from '../../../../character/coins';
import { SHEET_LIMITS } from '../../../../sheet/limits';
import type { Coin } from '../../../../sheet/schema';
import { changeCoins } from '../../../../table/commands/sheet';
import { optionsOf, Select } from '../../../controls/choices';
import { Dialog } from '../../../controls/Dialog';
import type { About } from '../../../controls/dialogProps';
import { FieldRow } from '../../../controls/Form';
import { Section } from '../../../controls/Section';
import { bindGroup, NumberField } from './fields';
import { GainOrLose } from './GainOrLose';
import { CHIP, SectionButton, type Whose } from './parts';
import { Workings } from './Workings';

const COINS = optionsOf(COIN_NAMES);

export function PurseDialog({ who, onClose }: About): ReactNode {
  const bind = bindGroup(who, 'coins');
  return (
    <Dialog title="Coins" onClose={onClose}>
      <FieldRow>
        {COINS.map(([coin, name]) => (
          <NumberField key={coin} {...bind(coin, name)} range={SHEET_LIMITS.coins} />
        ))}
      </FieldRow>
      <Workings who={who} numbers={[coinValue(who)]} />
    </Dialog>
  );
}

export function Coins({ who, onEdit }: Whose & { onEdit: () => void }): ReactNode {
  const [paying, setPaying] = useState<Coin | null>(null);
  const close = (): void => setPaying(null);
  return (
    <Section
      title="Coins"
      action={
        <SectionButton label="Edit coins" onClick={onEdit}>
          Edit
        </SectionButton>
      }
    >
      <div className="flex flex-wrap gap-1.5">
        {COINS.map(([coin]) => (
          <button
            key={coin}
            type="button"
            className={`${CHIP} flex-auto flex-col gap-y-0 py-1`}
            onClick={() => setPaying(coin)}
          >
            {who.sheet.coins[coin].toLocaleString('en')}{' '}
            <span className="hint font-normal">{coin}</span>
          </button>
        ))}
      </div>
      {paying && (
        <Dialog title="Gain or spend" onClose={close}>
          <GainOrLose
            label="How many"
            most={SHEET_LIMITS.coins.max}
            gain="Gain"
            lose="Spend"
            command={(amount) => changeCoins(who.id, paying, amount)}
            onDone={close}
          >
            <Select label="Coin" value={paying} options={COINS} onChange={setPaying} />
          </GainOrLose>
        </Dialog>
      )}
    </Section>
  );
}
