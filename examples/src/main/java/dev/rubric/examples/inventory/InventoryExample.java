package dev.rubric.examples.inventory;

import dev.rubric.Redis;
import dev.rubric.examples.Concurrently;
import java.io.PrintStream;
import java.util.Collections;
import java.util.function.BooleanSupplier;

/** More buyers than there is stock for, all at once. */
public final class InventoryExample {
  private static final String SKU = "kettle";

  private InventoryExample() {}

  public static void run(Redis redis, String prefix, PrintStream out) {
    Stock stock = new StockImpl(redis, prefix);
    Checkout checkout = new Checkout(redis, prefix);
    out.println("8 buyers want 2 kettles each, and there are 7.");
    out.println("with WATCH: " + sale(stock, () -> checkout.buyWithWatch(SKU, 2)));
    out.println("with Lua:   " + sale(stock, () -> checkout.buyWithLua(SKU, 2)));
  }

  private static String sale(Stock stock, BooleanSupplier buy) {
    try {
      stock.add(SKU, 7);
      int served = Collections.frequency(Concurrently.run(8, buyer -> buy.getAsBoolean()), true);
      return "%s served, %s left".formatted(served, stock.count(SKU).orElse(0));
    } finally {
      stock.clear(SKU);
    }
  }
}
