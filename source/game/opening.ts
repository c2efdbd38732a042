/** What a front end is asked to play first. */
import type { Settings } from '../storage/settings-schema.ts';
import type { Dealer } from './rounds/deal.ts';
import type { DealtRound } from './rounds/progress.ts';

export type Opening =
  | { readonly kind: 'deal'; readonly dealer: Dealer }
  | { readonly kind: 'continue'; readonly game: DealtRound }
  | { readonly kind: 'daily' | 'practice'; readonly settings: Settings };
