package dev.rubric.benchmarks.soak;

import dev.rubric.benchmarks.drills.Ending;
import java.util.function.Predicate;

/** A numbered write, whose reply is its {@link Stamp}. */
record Write(History history, int number) implements Expectation<String> {
  static Write begin(History history) {
    return new Write(history, history.begin());
  }

  @Override
  public boolean accepts(String reply) {
    try {
      history.acknowledged(number, Stamp.of(reply));
      return true;
    } catch (NumberFormatException | IndexOutOfBoundsException notAStamp) {
      return false;
    }
  }

  @Override
  public void failed(Ending ending) {
    history.failed(number, ending);
  }

  /** Also runs the action when the write is acknowledged. */
  Expectation<String> then(Runnable action) {
    return judgedBy(
        reply -> {
          action.run();
          return accepts(reply);
        });
  }

  /** For a write whose reply is something else. */
  <T> Expectation<T> judgedBy(Predicate<T> judge) {
    return new Expectation<>() {
      @Override
      public boolean accepts(T reply) {
        return judge.test(reply);
      }

      @Override
      public void failed(Ending ending) {
        Write.this.failed(ending);
      }
    };
  }
}
