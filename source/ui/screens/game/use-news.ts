/** A mode's news on the screen. */
import { useEffect } from 'react';
import type { News } from '../../../game/modes/news.ts';
import { useServices } from '../../services.ts';

/** The news in words. A line to share is also copied, and kept to print after the exit. */
export function useNews(news: readonly News[]): string[] {
  const { messages, terminal } = useServices();
  const share = news.find(({ code }) => code === 'share');
  const line = share && messages.news(share);
  useEffect(() => {
    if (line === undefined) return;
    terminal.copy(line);
    terminal.printOnExit(line);
  }, [terminal, line]);
  return [...news.map(messages.news), ...(share ? [messages.result.copied] : [])];
}
