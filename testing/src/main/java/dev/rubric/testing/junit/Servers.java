package dev.rubric.testing.junit;

import dev.rubric.testing.ClusterDeployment;
import dev.rubric.testing.RedisServer;
import dev.rubric.testing.SentinelDeployment;
import java.util.Deque;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.junit.jupiter.api.extension.ExtensionContext;

/** The servers between two tests. There are never more of a kind than tests that ran at once. */
@SuppressWarnings("deprecation") // JUnit before 5.13 closes only a CloseableResource.
final class Servers implements AutoCloseable, ExtensionContext.Store.CloseableResource {
  private final Map<Backend, Deque<Site>> idle = new ConcurrentHashMap<>();

  Site borrow(Backend backend) {
    Site site = idle(backend).poll();
    return site != null ? site : start(backend);
  }

  void giveBack(Backend backend, Site site, boolean mayBeReused) {
    if (mayBeReused && site.reset()) {
      idle(backend).push(site);
    } else {
      site.stop();
    }
  }

  @Override
  public void close() {
    idle.values().forEach(sites -> sites.forEach(Site::stop));
    idle.clear();
  }

  private Deque<Site> idle(Backend backend) {
    return idle.computeIfAbsent(backend, unused -> new ConcurrentLinkedDeque<>());
  }

  private static Site start(Backend backend) {
    return switch (backend) {
      case IN_JVM -> InJvmSite.start();
      case STANDALONE -> new RealSite(RedisServer.start());
      case SENTINEL -> new RealSite(SentinelDeployment.start(1, 1));
      case CLUSTER -> new RealSite(ClusterDeployment.start(3, 0));
      case MOCK -> throw new IllegalArgumentException("The mock has no server.");
    };
  }
}
