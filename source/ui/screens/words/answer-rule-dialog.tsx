/** The dialogs that choose which part of a list's entries is played. */
import { type ReactElement, useState } from 'react';
import { ANSWER_RULES, type AnswerRule, findAnswer } from '../../../engine/answers.ts';
import type { Entry } from '../../../words/entry.ts';
import { findAffectedEntries } from '../../../words/played-entry.ts';
import { bindKey } from '../../bindings.ts';
import { ChoiceScreen } from '../../components/choices.tsx';
import { useLayout } from '../../layout.ts';
import { useTranslate } from '../../services.ts';

interface RuleDialogProps {
  readonly entries: readonly Entry[];
  readonly onChoose: (rule: AnswerRule) => void;
  readonly onClose: () => void;
}

/** Returns whether the choice of a rule makes a difference to an entry. */
export function dependsOnRule({ word }: Entry): boolean {
  return /\W/.test(word) && findAnswer(word, 'commas').answer !== findAnswer(word, 'whole').answer;
}

/** Offers every rule, each with what it plays of one of the entries. */
export function AnswerRuleDialog({
  entries,
  rule,
  onChoose,
  onClose,
}: RuleDialogProps & { readonly rule: AnswerRule }): ReactElement {
  const t = useTranslate();
  const { isShort } = useLayout();
  // An entry with a comma shows how the first two rules differ.
  const [withComma] = useState(() => findAffectedEntries(entries, 'notes', 'commas')[0]);
  const [firstWithNotes] = useState(() => entries.find(dependsOnRule));
  const choices = ANSWER_RULES.map((name) => {
    const word = ((name === 'commas' ? withComma : undefined) ?? firstWithNotes)?.word ?? '';
    const example = t('reader-playedAs', { word, answer: findAnswer(word, name).answer, alternatives: [] });
    return {
      label: t(`answerRule-${name}-label`),
      about: isShort ? example : `${t(`answerRule-${name}-about`)} ${example}`,
      onSelect: () => onChoose(name),
    };
  });
  return (
    <ChoiceScreen
      title={t('answerRule-title')}
      choices={choices}
      initialIndex={ANSWER_RULES.indexOf(rule)}
      escape={bindKey('escape', t('frame-back'), onClose)}
    />
  );
}

/** Asks whether commas part alternatives. `entries` are those that have such a comma. */
export function CommaQuestion({ entries, onChoose, onClose }: RuleDialogProps): ReactElement {
  const t = useTranslate();
  const word = entries[0]?.word ?? '';
  const describe = (rule: AnswerRule): string => t('reader-playedAs', { word, ...findAnswer(word, rule) });
  return (
    <ChoiceScreen
      title={t('answerRule-commaTitle')}
      text={[t('answerRule-commaText', { words: entries.length, word })]}
      choices={[
        { label: t('answerRule-commaYes'), about: describe('commas'), onSelect: () => onChoose('commas') },
        { label: t('answerRule-commaNo'), about: describe('notes'), onSelect: () => onChoose('notes') },
      ]}
      escape={bindKey('escape', t('frame-back'), onClose)}
    />
  );
}
