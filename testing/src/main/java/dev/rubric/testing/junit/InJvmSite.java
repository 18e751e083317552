package dev.rubric.testing.junit;

import com.github.fppt.jedismock.RedisServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;

/** jedis-mock on a loopback port. A new one is as quick to start as an old one is to empty. */
record InJvmSite(RedisServer handle) implements Site {
  @SuppressWarnings("AddressSelection") // The advised getLoopbackAddress() may be ::1.
  static Site start() {
    try {
      return new InJvmSite(
          RedisServer.newRedisServer(0, InetAddress.getByName("127.0.0.1")).start());
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot start jedis-mock", e);
    }
  }

  @Override
  public String uri() {
    return "redis://127.0.0.1:" + handle.getBindPort();
  }

  @Override
  public boolean reset() {
    return false;
  }

  @Override
  public void stop() {
    try {
      handle.stop();
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot stop jedis-mock", e);
    }
  }
}
