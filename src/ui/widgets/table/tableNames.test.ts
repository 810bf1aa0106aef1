import { expect, test } from 'vitest';
import { distinctName } from './tableNames';

test('tables of one name are told apart, and any other keeps its name', () => {
  const tables = ['Saturday', 'Saturday', 'Sunday'].map((name, at) => ({
    name,
    createdAt: 1_700_000_000_000 + at * 1000,
  }));
  const [first, second, third] = tables.map((table) => distinctName(table, tables));
  expect(first).toMatch(/^Saturday \(added .*2023/);
  expect(second).not.toBe(first);
  expect(third).toBe('Sunday');
});
