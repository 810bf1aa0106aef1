import type { ReactNode } from 'react';
import { useView } from '../state/view';
import { Abilities } from './Abilities';
import { Proficiencies, ThiefSkills, Weapons } from './adndSkills';
import { Feats, Skills } from './d20Skills';
import type { Whose } from './parts';

export function SkillsTab({ who }: Whose): ReactNode {
  return (
    <>
      <Abilities who={who} />
      {useView().rules.edition === 'adnd' ? (
        <>
          <Proficiencies who={who} />
          <ThiefSkills who={who} />
          <Weapons who={who} />
        </>
      ) : (
        <>
          <Skills who={who} />
          <Feats who={who} />
        </>
      )}
    </>
  );
}
