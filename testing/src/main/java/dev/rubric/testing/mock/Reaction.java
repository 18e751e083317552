package dev.rubric.testing.mock;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a stub does with one command. */
sealed interface Reaction {
  record Answer(Function<SentCommand, ? extends @Nullable Object> function) implements Reaction {}

  enum Other implements Reaction {
    LOSE_REPLY,
    TIME_OUT,
    FALL_THROUGH
  }
}
