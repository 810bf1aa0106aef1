import type { Edition } from '../rules/options';
import { ADND_PARTY } from './samples/adnd';
import { D20_PARTY } from './samples/d20';
import type { Sample } from './samples/rows';

export const SAMPLE_PARTIES: Record<Edition, Sample[]> = { adnd: ADND_PARTY, '3.5': D20_PARTY };
