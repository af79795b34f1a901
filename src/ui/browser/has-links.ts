/** False in a game in one file, which has no address that a friend could open, and reads no links. */
export const HAS_LINKS = import.meta.env.MODE !== 'bundle';
