package dev.rubric.internal.wire;

import dev.rubric.internal.config.Access;
import dev.rubric.internal.config.Address;
import dev.rubric.internal.thread.Threads;
import dev.rubric.support.StandIn;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The mock's dialer. Whatever the address, its wires lead to one server in this JVM. */
public final class MemoryDialer extends Dialer {
  private final Consumer<StandIn.Attempt> server;
  private final Consumer<Message> timeOut;
  private final List<Wire> wires = new ArrayList<>();
  private boolean reachable = true;
  private boolean shut;

  public MemoryDialer(
      Threads threads, Consumer<StandIn.Attempt> server, Consumer<Message> timeOut) {
    super(threads);
    this.server = server;
    this.timeOut = timeOut;
  }

  @Override
  public synchronized Wire dial(Address address, Access access, Greeting greeting)
      throws DialException {
    if (shut || !reachable) {
      throw new DialException(Trouble.of("the mock is down"));
    }
    try {
      Wire wire = new MemoryWire(new MemorySocket(), server, timeOut);
      wire.speaksResp3(true);
      wires.removeIf(old -> !old.isOpen());
      wires.add(wire);
      return wire;
    } catch (IOException e) {
      throw new DialException(Trouble.of(e));
    }
  }

  public synchronized void reachable(boolean reachable) {
    this.reachable = reachable;
    if (!reachable) {
      wires.forEach(Wire::close);
    }
  }

  @Override
  public synchronized void close() {
    shut = true;
    wires.forEach(Wire::close);
  }
}
