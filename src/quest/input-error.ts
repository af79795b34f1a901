/** Input that was read but cannot be used. Its message is written for the player, and is shown without a stack. */
export class InputError extends Error {
  override readonly name = 'InputError';
}
