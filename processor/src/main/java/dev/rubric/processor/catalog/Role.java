package dev.rubric.processor.catalog;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** What a server makes of one word. A grammar spells these in lower case, with hyphens. */
public enum Role {
  /** The name of the command or subcommand. */
  COMMAND,
  /** An option's keyword. */
  KEYWORD,
  KEY,
  /** No key, but routed by its slot. */
  SHARD_CHANNEL,
  CHANNEL,
  /** A glob. */
  PATTERN,
  /** SORT's BY and GET: names keys through a {@code *}, but is no glob and has no escapes. */
  KEY_PATTERN,
  /** Bytes that the server compares with others: a member, a field, a group's name. */
  COMPARED,
  /** Bytes that the server only stores or passes on. */
  VALUE,
  INTEGER,
  DOUBLE,
  SCORE,
  /** A score, or {@code (} and a score. */
  SCORE_BOUND,
  /** {@code -}, {@code +}, or text after {@code [} or {@code (}. */
  LEX_BOUND,
  STREAM_ID,
  /** A stream id, {@code (} and an id, {@code -} or {@code +}. */
  STREAM_BOUND,
  /** An unsigned 64-bit number. */
  CURSOR,
  /** An integer, or {@code #} and an integer. */
  BIT_OFFSET,
  /** How many keys, fields or ids follow. */
  COUNT,
  EXPIRY_S,
  EXPIRY_MS,
  EXPIRY_AT_S,
  EXPIRY_AT_MS,
  /** The only time that may have a fraction. */
  BLOCK_S,
  BLOCK_MS,
  DURATION_S,
  DURATION_MS,
  INSTANT_MS,
  /** Nothing is known: the command has no grammar, or the word could not be placed. */
  UNKNOWN;

  /**
   * How a time is sent.
   *
   * @param unit seconds or milliseconds
   * @param absolute whether it counts from the epoch
   */
  public record Time(TimeUnit unit, boolean absolute, Purpose purpose) {}

  /** What a time is for. Zero deletes the key as an expiry, and waits for ever as a block time. */
  public enum Purpose {
    EXPIRY,
    BLOCK,
    OTHER
  }

  /** Present where the command fixes a unit of time. */
  public Optional<Time> time() {
    return Optional.ofNullable(
        switch (this) {
          case EXPIRY_S -> new Time(SECONDS, false, Purpose.EXPIRY);
          case EXPIRY_MS -> new Time(MILLISECONDS, false, Purpose.EXPIRY);
          case EXPIRY_AT_S -> new Time(SECONDS, true, Purpose.EXPIRY);
          case EXPIRY_AT_MS -> new Time(MILLISECONDS, true, Purpose.EXPIRY);
          case BLOCK_S -> new Time(SECONDS, false, Purpose.BLOCK);
          case BLOCK_MS -> new Time(MILLISECONDS, false, Purpose.BLOCK);
          case DURATION_S -> new Time(SECONDS, false, Purpose.OTHER);
          case DURATION_MS -> new Time(MILLISECONDS, false, Purpose.OTHER);
          case INSTANT_MS -> new Time(MILLISECONDS, true, Purpose.OTHER);
          default -> null;
        });
  }

  /** Whether the word decides the Cluster slot. */
  public boolean routes() {
    return this == KEY || this == SHARD_CHANNEL;
  }

  /** Whether equal values must give equal bytes here, which rules out a randomized codec. */
  public boolean isCompared() {
    return switch (this) {
      case KEY, SHARD_CHANNEL, CHANNEL, PATTERN, KEY_PATTERN, COMPARED, LEX_BOUND -> true;
      default -> false;
    };
  }

  /** Modules may name types of their own, which count as plain values. */
  static Role ofType(String type) {
    if (type.equals("unix-time")) {
      return INTEGER;
    }
    try {
      return valueOf(type.toUpperCase(Locale.ROOT).replace('-', '_'));
    } catch (IllegalArgumentException e) {
      return VALUE;
    }
  }
}
