package dev.rubric.testing.junit;

/** Stands for a repository with a bound value, as the processor is built after this module. */
interface Timed {}
