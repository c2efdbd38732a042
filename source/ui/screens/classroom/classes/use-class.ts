/** The hook that holds the class of the results on screen. */
import { useState } from 'react';
import { findClassOfResults } from '../../../../game/classroom/marking.ts';
import { type OpenedResults, withoutResults, withResults } from '../../../../homework/class-choice.ts';
import type { SchoolClass } from '../../../../homework/school-class.ts';
import { useServices } from '../../../services.ts';

/** The class of some results, and the functions that change it. */
export interface ClassState {
  readonly schoolClass: SchoolClass;
  /** Saves a change to a class, by default the current one, and makes that the class of these results. */
  readonly saveClass: (change: (current: SchoolClass) => SchoolClass, target?: SchoolClass) => void;
  /** Deletes the current class. The one that fits best takes its place. */
  readonly deleteClass: () => void;
}

/** Returns the class that fits the results best, until the teacher chooses another. */
export function useClassOfResults(opened: OpenedResults): ClassState {
  const { store } = useServices();
  const [schoolClass, setSchoolClass] = useState(() => findClassOfResults(store, opened));
  const saveClass: ClassState['saveClass'] = (change, target = schoolClass) => {
    const isStored = store.classes.all().some(({ id }) => id === schoolClass.id);
    if (isStored && target.id !== schoolClass.id)
      store.classes.update(schoolClass, (left) => withoutResults(left, opened));
    setSchoolClass(store.classes.update(target, (current) => withResults(change(current), opened)));
  };
  const deleteClass = (): void => {
    store.classes.delete(schoolClass.id);
    setSchoolClass(findClassOfResults(store, opened));
  };
  return { schoolClass, saveClass, deleteClass };
}
