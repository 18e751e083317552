package dev.rubric;

/** A client for one Redis deployment, shared by all threads and repositories. */
public interface Redis extends AutoCloseable {
  /** Lets accepted calls finish within their deadlines, then ends every connection and thread. */
  @Override
  void close();
}
