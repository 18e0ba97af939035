// The drills of each game, easiest first. `dama-lab drills` picks their starts.
import type { DrillName, Grade } from './messages';

export type Course = 'turkish' | 'dameo';

export interface Drill {
  course: Course;
  name: DrillName;
  grade: Grade;
}

export const GRADES: readonly Grade[] = ['first', 'club', 'expert', 'four'];

const expert: DrillName[] = ['kingManKing', 'holdKingKingMan', 'twoMenKing'];
const four: DrillName[] = ['twoMenEach', 'kingManEach', 'holdKingThreeMen', 'twoKingsEach', 'holdKingManTwoKings'];

const graded = (course: Course, names: Record<Grade, DrillName[]>): Drill[] => GRADES.flatMap((grade) => names[grade].map((name) => ({ course, name, grade })));

export const COURSES: Record<Course, readonly Drill[]> = {
  turkish: graded('turkish', { first: ['offerKing', 'chaseMan', 'holdKingTwoMen'], club: ['twoKings', 'holdManTwoMen', 'twoMenMan'], expert, four }),
  dameo: graded('dameo', { first: ['kingMan', 'offerKing', 'race', 'holdTwoMenKing'], club: ['twoKings', 'kingTwoMen', 'holdKingTwoMen', 'twoMenMan'], expert, four }),
};

/** Such as `dameo/race`. It names the drill in its address and in the stored progress. */
export const idOf = ({ course, name }: Drill): string => `${course}/${name}`;

export const pathOf = (drill: Drill): string => `/drills/${idOf(drill)}`;
