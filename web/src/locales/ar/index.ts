// Makes this folder's files one download, except the long ones that a first game does not need.
export default import.meta.glob(['./*.json', '!./{drills,explorer,homework,lessons,online-admin,online-tournaments,puzzles,tournaments}.json'], { eager: true, import: 'default' });

export const onDemand = import.meta.glob('./{drills,explorer,homework,lessons,online-admin,online-tournaments,puzzles,tournaments}.json', { import: 'default' });
