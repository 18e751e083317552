package dev.rubric.examples.inventory;

import dev.rubric.ConflictException;
import dev.rubric.Redis;

/** Two ways to take the whole amount or nothing. They are safe beside each other. */
final class Checkout {
  private final Redis redis;
  private final StockImpl stock;

  Checkout(Redis redis, String prefix) {
    this.redis = redis;
    this.stock = new StockImpl(redis, prefix);
  }

  /**
   * Decides in Java, and starts again if the count has changed meanwhile.
   *
   * @throws ConflictException if other buyers came between in every attempt; nothing was taken
   */
  boolean buyWithWatch(String sku, int amount) {
    requirePositive(amount);
    return redis.transact(
        tx -> {
          stock.watch(sku);
          if (stock.count(sku).orElse(0) < amount) {
            return false;
          }
          stock.in(tx).take(sku, amount);
          return true;
        });
  }

  /** Decides on the server, in one round trip however many buyers compete. */
  boolean buyWithLua(String sku, int amount) {
    requirePositive(amount);
    return stock.takeIfEnough(sku, amount);
  }

  private static void requirePositive(int amount) {
    if (amount <= 0) {
      throw new IllegalArgumentException("The amount must be 1 or more.");
    }
  }
}
