package dev.rubric.examples.inventory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.rubric.examples.Concurrently;
import dev.rubric.examples.OnServer;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class CheckoutTest extends OnServer {
  private final Stock stock = new StockImpl(redis, "test");
  private final Checkout checkout = new Checkout(redis, "test");

  @Test
  void buyersOfBothKindsNeverOversell() {
    stock.add("pen", 31);
    List<Boolean> served =
        Concurrently.run(
            24, n -> n % 2 == 0 ? checkout.buyWithWatch("pen", 3) : checkout.buyWithLua("pen", 3));
    assertThat(Collections.frequency(served, true)).isEqualTo(10);
    assertThat(stock.count("pen")).hasValue(1);
  }

  @Test
  void theLastOnesAreSoldButNoUnknownArticleOrNegativeAmount() {
    stock.add("pen", 2);
    assertThat(checkout.buyWithWatch("pen", 2)).isTrue();
    stock.add("pen", 2);
    assertThat(checkout.buyWithLua("pen", 2)).isTrue();

    assertThat(checkout.buyWithWatch("ink", 1)).isFalse();
    assertThat(checkout.buyWithLua("ink", 1)).isFalse();
    assertThatIllegalArgumentException().isThrownBy(() -> checkout.buyWithWatch("ink", -1));
    assertThatIllegalArgumentException().isThrownBy(() -> checkout.buyWithLua("ink", -1));
    assertThat(stock.count("ink")).isEmpty();
  }
}
