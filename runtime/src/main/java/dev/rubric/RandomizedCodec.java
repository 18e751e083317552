package dev.rubric;

/**
 * A codec that gives other bytes each time it encodes the same value, as encryption does. Redis
 * could never find such a value again, so it is refused wherever values are compared: in keys,
 * fields and set members, and in commands such as LREM. Declare the {@code @Bound} method with this
 * type, and the refusal is a compile error.
 */
public interface RandomizedCodec<T> extends Codec<T> {}
