import type { ReactNode } from 'react';
import type { Topic } from '../../../rules/dying/rule';
import type { Rules } from '../../../rules/options';
import { cardTopicsOf } from '../../../rules/topics';

function CardTopic({ title, rules, rulings }: Topic): ReactNode {
  return (
    <>
      <b>{title}.</b> {rules.join(' ')} <i>Rulings:</i> {rulings.join(' ')}{' '}
    </>
  );
}

export function RulesCard({ rules }: { rules: Rules }): ReactNode {
  return (
    <aside className="paper-card">
      <h2>If you go down</h2>
      {/* One paragraph, since a line more would send a caster's sheet on to a second page. */}
      <p>
        {cardTopicsOf(rules).map((topic) => (
          <CardTopic key={topic.title} {...topic} />
        ))}
      </p>
    </aside>
  );
}
