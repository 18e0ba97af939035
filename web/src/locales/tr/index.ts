// Makes this folder's files one download.
export default import.meta.glob('./*.json', { eager: true, import: 'default' });
