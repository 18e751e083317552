package dev.rubric.processor.catalog;

/** A catalog file or a target that cannot be used. The message is written for the user. */
public final class CatalogException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  CatalogException(String message) {
    super(message);
  }

  CatalogException(String message, Throwable cause) {
    super(message, cause);
  }
}
