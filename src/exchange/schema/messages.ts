// A schema's complaint as one short sentence. It names the field and never quotes the value,
// which may be huge, or one of the DM's secrets.
import * as v from 'valibot';
import { Refusal } from '../../common/refusal';
import type { Schema } from '../../common/schema';

const TYPES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
  record: 'an object',
};

function complaint({ type, expected, requirement, input, message }: v.GenericIssue): string {
  const limit = typeof requirement === 'number' ? requirement.toLocaleString('en') : '';
  if (type === 'check' || type === 'raw_check')
    return message.charAt(0).toLowerCase() + message.slice(1).replace(/\.$/, '');
  if (input === undefined) return 'it is missing';
  switch (type) {
    case 'integer':
      return 'must be a whole number';
    case 'min_value':
      return `must be at least ${limit}`;
    case 'max_value':
      return `must be at most ${limit}`;
    case 'min_length':
      return 'must not be empty';
    default:
      // A long list of choices would bury the place of the fault.
      if (expected && expected.length > 100) return 'is not one that the app knows';
      return `must be ${TYPES[type] ?? expected?.replace(/[()]/g, '').replaceAll('|', 'or') ?? 'another value'}`;
  }
}

/** "party[2].sheet.notes". */
function fieldOf({ path }: v.GenericIssue): string {
  return (path ?? [])
    .map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key).slice(0, 24)}`))
    .join('')
    .slice(1);
}

export function checked<T>(schema: Schema<T>, input: unknown): T {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = fieldOf(issue);
  throw new Refusal(`This is damaged${field && ` at ${field}`}: ${complaint(issue)}.`);
}
