package dev.rubric.internal.codec;

import dev.rubric.Codec;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Calls any codec so that it gives a result or throws {@link Unfit}, unless the JVM fails. */
public final class Guard {
  private Guard() {}

  public static <T> byte[] encode(Codec<T> codec, T value) {
    try {
      return present(codec.encode(value));
    } catch (Throwable e) {
      throw withoutValue(e);
    }
  }

  public static <T> T decode(Codec<T> codec, byte[] bytes) {
    try {
      return present(codec.decode(bytes));
    } catch (Throwable e) {
      throw withoutValue(e);
    }
  }

  /** The JVM's own errors quote no value, and say nothing about one. */
  static void rethrowIfFatal(Throwable thrown) {
    if (thrown instanceof VirtualMachineError || thrown instanceof LinkageError) {
      throw (Error) thrown;
    }
  }

  private static <R> R present(@Nullable R result) {
    if (result == null) {
      throw new Unfit("the codec returned null");
    }
    return result;
  }

  /** The message and the causes may quote the value, so only the class and the place are kept. */
  private static Unfit withoutValue(Throwable thrown) {
    rethrowIfFatal(thrown);
    if (thrown instanceof Unfit unfit) {
      return unfit;
    }
    String place =
        Arrays.stream(thrown.getStackTrace())
            .filter(frame -> !"java.base".equals(frame.getModuleName()))
            .findFirst()
            .map(frame -> " at " + frame)
            .orElse("");
    return new Unfit("the codec threw " + thrown.getClass().getName() + place);
  }
}
