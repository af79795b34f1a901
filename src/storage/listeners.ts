/** The subscribers to one kind of change, called in the order in which they subscribed. */
export class Listeners<Change = void> {
  // Each is wrapped, so that a function which subscribes twice has two subscriptions.
  readonly #subscriptions = new Set<{ listener: (change: Change) => void }>();

  /** Returns the function that unsubscribes. */
  add(listener: (change: Change) => void): () => void {
    const subscription = { listener };
    this.#subscriptions.add(subscription);
    return () => {
      this.#subscriptions.delete(subscription);
    };
  }

  /** A listener that is added during this call does not hear this change. Nor does one that is removed before its turn. */
  publish(change: Change): void {
    for (const subscription of [...this.#subscriptions]) {
      if (this.#subscriptions.has(subscription)) subscription.listener(change);
    }
  }
}
