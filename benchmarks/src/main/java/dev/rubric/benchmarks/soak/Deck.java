package dev.rubric.benchmarks.soak;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;

/** Deals cards in a seeded order, all of them before any comes again. */
final class Deck<T> {
  private final List<T> cards;
  private final Random random;
  private final AtomicInteger dealt = new AtomicInteger();

  Deck(Collection<T> cards, Random random) {
    this.cards = new ArrayList<>(cards);
    this.random = random;
  }

  /** For one thread. */
  T next() {
    int index = dealt.getAndIncrement() % cards.size();
    if (index == 0) {
      Collections.shuffle(cards, random);
    }
    return cards.get(index);
  }

  boolean hasDealtAll() {
    return dealt.get() >= cards.size();
  }
}
