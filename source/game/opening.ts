/** What a front end is asked to play first. */
import type { Settings } from '../storage/settings-schema.ts';
import type { Dealer } from './deal.ts';
import type { Game } from './progress.ts';

export type Opening =
  | { readonly kind: 'deal'; readonly dealer: Dealer }
  | { readonly kind: 'continue'; readonly game: Game }
  | { readonly kind: 'daily' | 'practice'; readonly settings: Settings };
