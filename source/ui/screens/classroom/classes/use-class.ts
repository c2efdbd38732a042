/** The hook that holds the class of the results on screen. */
import { useState } from 'react';
import { findClassOfResults } from '../../../../game/classroom/marking.ts';
import type { HandIns } from '../../../../homework/hand-ins.ts';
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

/** Returns the class that fits the results of some weeks best, until the teacher chooses another. */
export function useClassOfResults(weeks: readonly HandIns[]): ClassState {
  const { store } = useServices();
  const [schoolClass, setSchoolClass] = useState(() => findClassOfResults(store, weeks));
  const saveClass: ClassState['saveClass'] = (change, target = schoolClass) => {
    const ids = weeks.map(({ assignment }) => assignment.id);
    const withAssignments = (current: SchoolClass): SchoolClass => ({
      ...change(current),
      assignments: [...new Set([...current.assignments, ...ids])],
    });
    setSchoolClass(store.classes.update(target, withAssignments));
  };
  const deleteClass = (): void => {
    store.classes.delete(schoolClass.id);
    setSchoolClass(findClassOfResults(store, weeks));
  };
  return { schoolClass, saveClass, deleteClass };
}
