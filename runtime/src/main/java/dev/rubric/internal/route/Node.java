package dev.rubric.internal.route;

import dev.rubric.internal.config.Address;
import dev.rubric.internal.config.Settings;
import dev.rubric.internal.connection.Connections;
import dev.rubric.internal.connection.Endpoint;
import dev.rubric.internal.connection.Environment;
import dev.rubric.internal.stats.Counter;
import dev.rubric.internal.wire.Trouble;
import java.net.InetAddress;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A server in one role, with its connections and its health. A server that loses its role gets a
 * new node and the old one is closed, so a call that was routed just before cannot slip through.
 */
public final class Node implements Endpoint.Observer {
  private final Environment environment;
  private final Settings.Routing routing;
  private final Address address;
  private final Runnable onTrouble;
  private final Connections connections;
  private final AtomicLong queuedBytes;
  private final AtomicInteger breaks = new AtomicInteger();

  /** Nearest until a connection tells the address, so that each server gets tried. */
  private volatile int weight;

  private volatile long sickUntil = System.nanoTime();
  private volatile boolean outdated;
  private volatile boolean closed;

  Node(
      Environment environment,
      Address address,
      Purpose purpose,
      AtomicLong queuedBytes,
      Runnable onTrouble) {
    this.environment = environment;
    this.routing = environment.settings().routing();
    this.address = address;
    this.onTrouble = onTrouble;
    this.queuedBytes = queuedBytes;
    connections =
        new Connections(
            new Endpoint(environment, address, environment.settings().access(), purpose, this));
  }

  public Address address() {
    return address;
  }

  public Connections connections() {
    return connections;
  }

  /** Returns the account of the bytes that wait for this server. */
  public AtomicLong queuedBytes() {
    return queuedBytes;
  }

  /** Returns how many connections have broken. After any, the server may be another process. */
  public int breaks() {
    return breaks.get();
  }

  public boolean isClosed() {
    return closed;
  }

  /** Notes that the server refused a write. Its name may lead elsewhere by now. */
  public void refusedWrite() {
    outdate();
    onTrouble.run();
  }

  @Override
  public void reached(InetAddress peer) {
    weight = routing.weights().applyAsInt(peer);
  }

  @Override
  public void connectionLost() {
    breaks.incrementAndGet();
    onTrouble.run();
  }

  @Override
  public void failed(Trouble trouble) {
    if (closed) {
      return;
    }
    long now = System.nanoTime();
    boolean wasHealthy = !isSick(now);
    sickUntil = now + routing.sickTime().toNanos();
    if (wasHealthy && isSick(now)) {
      environment.counters().add(Counter.SERVERS_FAILED);
      environment.threads().log(log -> log.warn("{} is failing: {}", address, trouble.what()));
    }
    onTrouble.run();
  }

  int weight() {
    return weight;
  }

  boolean isSick(long now) {
    return now - sickUntil < 0;
  }

  /** Has the node replaced when it is next asked for. */
  void outdate() {
    outdated = true;
  }

  boolean isOutdated() {
    return outdated;
  }

  void close() {
    closed = true;
    connections.close();
  }
}
