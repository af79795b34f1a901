/** The most turns that earn three stars, and two. */
export interface StarLimits {
  readonly threeStars: number;
  readonly twoStars: number;
}

/** Par and a fifth more, rounded up, and always at least two turns more. */
export function nearPar(par: number): number {
  return par + Math.max(2, Math.ceil(par / 5));
}

/** Where making par takes lucky dice, near par earns all three. */
export function starLimits(par: number, needsLuck = false): StarLimits {
  return { threeStars: needsLuck ? nearPar(par) : par, twoStars: nearPar(par) };
}

/** The stars for a win. Undo costs none; a hint caps that try at two. */
export function starsFor({ threeStars, twoStars }: StarLimits, turns: number, hinted: boolean): 1 | 2 | 3 {
  if (turns <= threeStars && !hinted) return 3;
  return turns <= twoStars ? 2 : 1;
}
