package dev.rubric.examples;

import dev.rubric.Redis;
import java.io.PrintStream;

/** A short program that tells what it does. */
interface Example {
  /** Touches only keys that start with the prefix, and leaves none behind. */
  void run(Redis redis, String prefix, PrintStream out);
}
