package dev.rubric.testing;

import java.util.List;

/** Several private servers that work together. None outlives the JVM. */
public interface Deployment extends AutoCloseable {
  /** Returns a URI for the whole deployment, without passwords or certificates. */
  String uri();

  /** Returns the servers that hold data, running or not, in the order they were started. */
  List<RedisServer> servers();

  /** Waits until every running replica has all that was written to its running primary so far. */
  default void awaitReplication() {
    Replication.await(servers());
  }

  /** Kills all servers and deletes their files. */
  @Override
  void close();
}
