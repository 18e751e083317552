package dev.rubric.internal.codec;

/** A codec's failure in Rubric's own words. They hold no value, so they may be passed on. */
public final class Unfit extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  public Unfit(String problem) {
    super(problem);
  }
}
