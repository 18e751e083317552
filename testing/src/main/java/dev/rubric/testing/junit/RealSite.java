package dev.rubric.testing.junit;

import dev.rubric.testing.Deployment;
import dev.rubric.testing.RedisServer;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Real servers. They are used again only if nothing but their data and scripts has changed. */
final class RealSite implements Site {
  /** The counts of commands whose effect no flush undoes. Redis 6.2 does not count subcommands. */
  private static final Pattern LASTING =
      Pattern.compile(
          "cmdstat_(acl|config|debug|failover|module|replicaof|slaveof|client\\|pause"
              + "|cluster\\|(addslots|delslots|failover|flushslots|forget|meet|replicate|reset|setslot))"
              + "(?!\\|get:)[^:]*:calls=\\d+");

  private final Object handle;
  private final String uri;
  private final List<RedisServer> servers;
  private final Runnable stop;
  private final List<String> lastingAtStart;

  RealSite(RedisServer server) {
    this(server, server.uri(), List.of(server), server::close);
  }

  RealSite(Deployment deployment) {
    this(deployment, deployment.uri(), deployment.servers(), deployment::close);
  }

  private RealSite(Object handle, String uri, List<RedisServer> servers, Runnable stop) {
    this.handle = handle;
    this.uri = uri;
    this.servers = servers;
    this.stop = stop;
    lastingAtStart = lasting();
  }

  @Override
  public String uri() {
    return uri;
  }

  @Override
  public Object handle() {
    return handle;
  }

  @Override
  public boolean reset() {
    try {
      if (!lasting().equals(lastingAtStart)) {
        return false;
      }
      servers.forEach(RealSite::empty);
      if (handle instanceof Deployment deployment) {
        deployment.awaitReplication();
      }
      return true;
    } catch (RuntimeException e) {
      // The test has stopped a server, or left it in a script. The next one gets a new one.
      return false;
    }
  }

  @Override
  public void stop() {
    stop.run();
  }

  private static void empty(RedisServer server) {
    server.call("SCRIPT", "FLUSH");
    if (server.info("role").equals("master")) {
      server.call("FLUSHALL");
      if (!server.version().startsWith("6.")) {
        server.call("FUNCTION", "FLUSH");
      }
    }
  }

  private List<String> lasting() {
    return servers.stream()
        .map(server -> String.valueOf(server.call("INFO", "commandstats")))
        .flatMap(info -> LASTING.matcher(info).results().map(MatchResult::group).sorted())
        .toList();
  }
}
