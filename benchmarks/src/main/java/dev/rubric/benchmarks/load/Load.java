package dev.rubric.benchmarks.load;

/** A closed loop: {@code inFlight} calls at all times, beside some CPU-bound threads. */
public record Load(Style style, int inFlight, int busyThreads) {}
