export type TablePage = 'dice' | 'log' | 'rules' | 'settings' | 'dm';

export function tablePath(tableId: string, page?: TablePage): string {
  return `/t/${tableId}${page ? `/${page}` : ''}`;
}

export function sheetPath(tableId: string, characterId: string, tab?: string): string {
  return `/t/${tableId}/c/${characterId}${tab ? `/${tab}` : ''}`;
}
