package dev.rubric.processor.lua;

/** What a method passes to its script and expects back. */
public record Signature(Count keys, Count args, ResultType result) {}
