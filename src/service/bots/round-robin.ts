/** A queue for each owner. The owners are served in turn, however much any of them has waiting. */
export class RoundRobin<T> {
  private readonly queues = new Map<string, Set<T>>();

  add(owner: string, item: T): void {
    this.queues.set(owner, (this.queues.get(owner) ?? new Set<T>()).add(item));
  }

  delete(owner: string, item: T): void {
    const queue = this.queues.get(owner);
    if (queue?.delete(item) && queue.size === 0) this.queues.delete(owner);
  }

  /** The oldest item of the first owner who may be served. He then goes to the back. */
  take(mayServe: (owner: string) => boolean = () => true): T | undefined {
    for (const [owner, queue] of this.queues) {
      if (!mayServe(owner)) continue;
      for (const item of queue) {
        queue.delete(item);
        this.queues.delete(owner);
        if (queue.size > 0) this.queues.set(owner, queue);
        return item;
      }
    }
    return undefined;
  }
}
