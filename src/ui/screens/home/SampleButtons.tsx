import type { ReactNode } from 'react';
import type { SAMPLE_PARTIES } from '../../../character/samples';
import { onDemand } from '../../../common/onDemand';
import { EDITIONS } from '../../../editions/editions';
import { newId } from '../../../random';
import { startingRules } from '../../../rules/options';
import { Button, ButtonRow } from '../../controls/Button';
import { go } from '../../state/navigation';
import { notifyFailure } from '../../state/notices';
import { tablePath } from '../../state/paths';
import { loadParty, useStart } from './useStart';

const loadSamples = onDemand(() => import('../../../character/samples'));

const SAMPLED: (keyof typeof SAMPLE_PARTIES)[] = ['adnd', '3.5'];

export function SampleButtons(): ReactNode {
  const start = useStart();

  async function open(edition: (typeof SAMPLED)[number]): Promise<void> {
    const [samples, { addCharacter }] = await Promise.all([loadSamples(), loadParty()]);
    const party = samples.SAMPLE_PARTIES[edition].map(({ basics, sheet }) =>
      addCharacter(newId(), basics, sheet),
    );
    const id = await start(`${EDITIONS[edition].name} sample`, startingRules(edition), party);
    if (id) go(tablePath(id));
  }

  return (
    <ButtonRow>
      {SAMPLED.map((edition) => (
        <Button
          key={edition}
          onClick={() =>
            void open(edition).catch((error) => notifyFailure('No table was made.', error))
          }
        >
          {EDITIONS[edition].name} sample
        </Button>
      ))}
    </ButtonRow>
  );
}
