package dev.rubric.internal.config;

import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Reads single values from text. Bad text gives null or -1 and the caller words the error, because
 * the JDK's own parsers quote their input, which may be a piece of a password.
 */
final class Literals {
  private static final int MAX_DIGITS = 18;

  private Literals() {}

  /** The value of ASCII digits, or -1. */
  static long whole(String text) {
    return !text.isEmpty() && text.length() <= MAX_DIGITS && allOf(text, false, "")
        ? Long.parseLong(text)
        : -1;
  }

  /** Whether there are only ASCII digits, {@code others} and, if allowed, ASCII letters. */
  static boolean allOf(String text, boolean letters, String others) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
      if (!((c >= '0' && c <= '9') || (letters && letter) || others.indexOf(c) >= 0)) {
        return false;
      }
    }
    return true;
  }

  static @Nullable Boolean flag(String text) {
    return switch (Spelling.fold(text)) {
      case "true", "yes", "on", "1" -> true;
      case "false", "no", "off", "0" -> false;
      default -> null;
    };
  }

  static <E> @Nullable E choice(String text, E[] choices) {
    for (E choice : choices) {
      if (Spelling.fold(String.valueOf(choice)).equals(Spelling.fold(text))) {
        return choice;
      }
    }
    return null;
  }

  /** Only zero needs no unit: other clients disagree on what a bare number means. */
  static @Nullable Duration duration(String text) {
    long nanosPerUnit =
        switch (unit(text)) {
          case "" -> text.equals("0") ? 1 : -1;
          case "ms" -> 1_000_000L;
          case "s" -> 1_000_000_000L;
          case "m", "min" -> 60_000_000_000L;
          case "h" -> 3_600_000_000_000L;
          case "d" -> 86_400_000_000_000L;
          default -> -1;
        };
    long nanos = scaled(text, nanosPerUnit);
    return nanos < 0 ? null : Duration.ofNanos(nanos);
  }

  /** A number of bytes, or -1. */
  static long size(String text) {
    long bytesPerUnit =
        switch (unit(text)) {
          case "", "b" -> 1;
          case "kb" -> 1_000;
          case "mb" -> 1_000_000;
          case "gb" -> 1_000_000_000;
          case "kib" -> 1 << 10;
          case "mib" -> 1 << 20;
          case "gib" -> 1 << 30;
          default -> -1;
        };
    return scaled(text, bytesPerUnit);
  }

  /** Undoes percent-encoding. Unlike in a form, a plus sign stays: passwords often have one. */
  static @Nullable String decoded(String text) {
    if (text.indexOf('%') < 0) {
      return text;
    }
    byte[] in = text.getBytes(StandardCharsets.UTF_8);
    ByteArrayOutputStream out = new ByteArrayOutputStream(in.length);
    int at = 0;
    while (at < in.length) {
      if (in[at] != '%') {
        out.write(in[at++]);
      } else if (at + 2 < in.length
          && HexFormat.isHexDigit(in[at + 1])
          && HexFormat.isHexDigit(in[at + 2])) {
        out.write(HexFormat.fromHexDigit(in[at + 1]) * 16 + HexFormat.fromHexDigit(in[at + 2]));
        at += 3;
      } else {
        return null;
      }
    }
    try {
      return StandardCharsets.UTF_8
          .newDecoder()
          .decode(ByteBuffer.wrap(out.toByteArray()))
          .toString();
    } catch (CharacterCodingException e) {
      return null;
    }
  }

  private static String unit(String text) {
    return text.substring(endOfNumber(text)).strip().toLowerCase(Locale.ROOT);
  }

  private static long scaled(String text, long unit) {
    int end = endOfNumber(text);
    if (unit < 0 || end > MAX_DIGITS) {
      return -1;
    }
    try {
      BigDecimal amount = new BigDecimal(text.substring(0, end)).multiply(BigDecimal.valueOf(unit));
      return amount.setScale(0, RoundingMode.CEILING).longValueExact();
    } catch (NumberFormatException | ArithmeticException e) {
      return -1;
    }
  }

  private static int endOfNumber(String text) {
    int end = 0;
    while (end < text.length() && "0123456789.".indexOf(text.charAt(end)) >= 0) {
      end++;
    }
    return end;
  }
}
