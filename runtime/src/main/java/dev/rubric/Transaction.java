package dev.rubric;

/** One attempt at an optimistic transaction. See {@link Redis#transact}. */
public interface Transaction extends CallQueue {
  /**
   * Watches keys, at once. A repository method whose command is {@code WATCH} does the same, with
   * keys from its template.
   */
  void watch(String... keys);
}
