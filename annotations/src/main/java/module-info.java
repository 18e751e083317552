/** The annotations that describe a Redis repository. */
module dev.rubric.annotations {
  exports dev.rubric.annotations;
}
