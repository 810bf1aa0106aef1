import { useState, type ReactNode } from 'react';
import { moneyText } from '../../../../character/coins';
import { LIMITS } from '../../../../common/limits';
import { listed } from '../../../../common/words';
import { sheetRulesOf } from '../../../../editions/sheetRules';
import type { EditionName } from '../../../../rules/rulebooks';
import { ownerOf } from '../../../../sheet/character';
import { endFightWithAward, giveAward, sharesOf } from '../../../../table/commands/award';
import { endFight } from '../../../../table/commands/turns';
import { splitName } from '../../../../table/fight/foes';
import { experienceOf, fallenOf, readTreasure, worthOf } from '../../../../table/fight/spoils';
import type { Command } from '../../../../table/play';
import type { Foe } from '../../../../table/schema/fight';
import { NO_FIGHT } from '../../../../table/table';
import { isAnnouncedDead } from '../../../../table/view/view';
import { Button } from '../../../controls/Button';
import { Select, Toggle } from '../../../controls/choices';
import { CommandDialog } from '../../../controls/CommandDialog';
import { FieldRow, useField } from '../../../controls/Form';
import { Input } from '../../../controls/Input';
import { orBlank, wholeNumber } from '../../../controls/readers';
import { act } from '../../../state/act';
import { useTruth } from '../../../state/truth';
import { useView } from '../../../state/view';
import { challengesText, someChallenges, someCoins } from './readers';
import { Shares } from './Shares';

/** What the DM may have to add to the figure. */
function caveats(foes: Foe[], edition: EditionName): string {
  const kinds = (some: Foe[]): string =>
    listed([...new Set(some.map(({ name }) => splitName(name)[0]))]);
  const unstated = foes.filter(({ experience }) => experience === undefined);
  const byHitDice = unstated.filter((foe) => experienceOf(foe, edition) !== undefined);
  const unknown = unstated.filter(
    (foe) => !byHitDice.includes(foe) && worthOf([foe], NO_FIGHT, edition).challenges.length === 0,
  );
  return [
    byHitDice.length > 0 && `${kinds(byHitDice)}: by Hit Dice, with nothing for special abilities.`,
    unknown.length > 0 && `${kinds(unknown)} came with no figure.`,
  ]
    .filter(Boolean)
    .join(' ');
}

interface Props {
  /** It starts from the fight's foes and treasure, and ends the fight. */
  endsFight?: boolean;
  onClose: () => void;
}

export function AwardDialog({ endsFight, onClose }: Props): ReactNode {
  const { fight: whole } = useTruth();
  const { party, rules } = useView();
  const { edition } = rules;
  const { byChallenge, fromGold } = sheetRulesOf(rules).experience;
  const fight = endsFight ? whole : NO_FIGHT;
  const [countsAll, setCountsAll] = useState(false);
  const counted = (all: boolean): Foe[] => (all ? fight.foes : fallenOf(fight.foes));
  const worth = worthOf(counted(countsAll), fight, edition);
  const standing = fight.foes.length - fallenOf(fight.foes).length;

  const hoards = (whole.encounters ?? []).filter(({ treasure }) => treasure?.trim());
  const [hoardId, setHoardId] = useState('');
  const treasureOf = (id: string): ReturnType<typeof readTreasure> =>
    readTreasure(
      hoards.find((each) => each.id === id)?.treasure ?? fight.treasure?.join('\n') ?? '',
    );
  const treasure = treasureOf(hoardId);

  const experience = useField(orBlank(wholeNumber(LIMITS.experience)), worth.experience || '');
  const challenges = useField(someChallenges, challengesText(worth.challenges));
  const coins = useField(someCoins, moneyText(treasure.coins));
  const [goldEarns, setGoldEarns] = useState(whole.goldEarns ?? false);
  // The secretly dead have a share, or its lack would tell.
  const [ids, setIds] = useState(
    party.filter((who) => !isAnnouncedDead(who) && !ownerOf(who, party)).map(({ id }) => id),
  );
  const chosen = party.filter(({ id }) => ids.includes(id));
  const award = {
    experience: experience.value ?? 0,
    challenges: challenges.value ?? [],
    coins: coins.value ?? [],
    goldEarns,
  };

  function countAll(all: boolean): void {
    const now = worthOf(counted(all), fight, edition);
    setCountsAll(all);
    experience.input.onText(String(now.experience || ''));
    challenges.input.onText(challengesText(now.challenges));
  }

  function takeHoard(id: string): void {
    setHoardId(id);
    coins.input.onText(moneyText(treasureOf(id).coins));
  }

  function command(): Command | undefined {
    if ([experience.check(), challenges.check(), coins.check()].includes(undefined))
      return undefined;
    return (endsFight ? endFightWithAward : giveAward)(
      chosen.map(({ id }) => id),
      award,
    );
  }

  const caveat = caveats(counted(countsAll), edition);
  return (
    <CommandDialog
      title="Award"
      submit={endsFight ? 'Award, and end the fight' : 'Award'}
      command={command}
      onClose={onClose}
    >
      <FieldRow>
        {byChallenge && (
          <Input label="Challenge Ratings" placeholder="3, 8 × 1/2" {...challenges.input} />
        )}
        <Input
          label={byChallenge ? 'Other experience' : 'Experience in all'}
          {...experience.input}
        />
        <Input label="Coins" placeholder="120 gp 5 sp" {...coins.input} />
      </FieldRow>
      {caveat && <p className="hint">{caveat}</p>}
      {hoards.length > 0 && !fight.treasure && (
        <Select
          label="Treasure of an encounter"
          value={hoardId}
          options={[['', 'None'], ...hoards.map(({ id, name }) => [id, name] as const)]}
          onChange={takeHoard}
        />
      )}
      {treasure.items.length > 0 && (
        <p
          dir="auto"
          className="hint"
        >{`Also here, for you to hand out: ${treasure.items.join(', ')}`}</p>
      )}
      {standing > 0 && (
        <Toggle
          label={`Count the ${standing} still standing too`}
          value={countsAll}
          onChange={countAll}
        />
      )}
      {fromGold && (
        <Toggle
          label="A point of experience for each gold piece"
          value={goldEarns}
          onChange={setGoldEarns}
        />
      )}
      <Shares
        shares={sharesOf(award, chosen)}
        onToggle={(id, on) => setIds(on ? [...ids, id] : ids.filter((other) => other !== id))}
      />
      {endsFight && (
        <Button onClick={() => void act(endFight).then((done) => done && onClose())}>
          End it with none
        </Button>
      )}
    </CommandDialog>
  );
}
