package dev.rubric.testing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.Jedis;

/**
 * A real, private server on a free loopback port. It and its files never outlive the JVM.
 *
 * <p>The program is the one named by the environment variable {@code RUBRIC_SERVER}, else {@code
 * redis-server} or {@code valkey-server} on {@code PATH}. Nothing is saved to disk unless the
 * arguments ask for it. Instances are thread-safe.
 */
public final class RedisServer implements AutoCloseable {
  private static final String LOG = "server.log";
  private static final String SOCKET = "socket";
  private static final int CALL_TIMEOUT_MILLIS = 30_000;
  private static final int START_ATTEMPTS = 5;

  private final Workspace workspace = new Workspace();
  private final Port port = Port.reserve();
  private final Port plainPort;
  private final @Nullable FaultProxy proxy;
  private final ServerOptions options;
  private final Admin admin;
  private final List<String> command = new ArrayList<>();
  private @Nullable Process process;
  private volatile String firstInfo = "";
  private volatile boolean running;
  private boolean closed;

  private RedisServer(Path program, ServerOptions options, Configuration role) {
    this.options = options;
    plainPort = options.identity == null ? port : Port.reserve();
    admin = new Admin(options.host(), plainPort.number());
    Configuration all = admin.admit(role.listening(options, port.number(), plainPort.number()));
    proxy = options.proxied ? FaultProxy.to(port.number()) : null;
    if (proxy != null) {
      all =
          all.with("replica-announce-port", proxy.port())
              .with("cluster-announce-port", proxy.port())
              .with("cluster-announce-bus-port", busPort());
    }
    if (options.unixSocket) {
      all = all.with("unixsocket", workspace.directory().resolve(SOCKET));
    }
    command.add(program.toString());
    command.add(workspace.write("server.conf", all.text()).toString());
    command.addAll(options.arguments);
  }

  /** Returns whether there is a server program to start. */
  public static boolean isInstalled() {
    return Programs.server(System.getenv()).isPresent();
  }

  /**
   * Starts a server and waits until it is ready.
   *
   * @param extraArguments as on the command line: {@code "--maxmemory", "10mb"}
   * @throws IllegalStateException if there is no server program, or it refuses to start
   */
  public static RedisServer start(String... extraArguments) {
    return start(ServerOptions.defaults().arguments(extraArguments));
  }

  /** Like {@link #start(String...)}, with options. */
  public static RedisServer start(ServerOptions options) {
    return start(options, Configuration.DATA);
  }

  static RedisServer start(ServerOptions options, Configuration role) {
    Path program = Programs.requireServer();
    for (int attempt = 1; ; attempt++) {
      RedisServer server = new RedisServer(program, options, role);
      try {
        server.restart();
        return server;
      } catch (RuntimeException e) {
        server.close();
        boolean lostPort = String.valueOf(e.getMessage()).contains("Address already in use");
        if (!lostPort || attempt == START_ATTEMPTS) {
          throw e;
        }
      }
    }
  }

  /** Returns the port that clients connect to. */
  public int port() {
    return proxy == null ? port.number() : proxy.port();
  }

  int busPort() {
    return port.number() + 10_000;
  }

  /**
   * Returns the proxy that {@link ServerOptions#proxied} asked for. It refuses while the server is
   * dead.
   */
  public FaultProxy proxy() {
    if (proxy == null) {
      throw new IllegalStateException(this + " was started without ServerOptions.proxied().");
    }
    return proxy;
  }

  /** Returns {@code 127.0.0.1} or {@code ::1}. */
  public String host() {
    return options.host();
  }

  /** Returns {@code 127.0.0.1:port} or {@code [::1]:port}. */
  public String address() {
    return (options.ipv6 ? "[" + host() + "]" : host()) + ":" + port();
  }

  /** Returns the address as a {@code redis://} or {@code rediss://} URI, without a password. */
  public String uri() {
    return options.scheme() + "://" + address();
  }

  /** Returns the path of the socket that {@link ServerOptions#unixSocket} asked for. */
  public Path unixSocket() {
    if (!options.unixSocket) {
      throw new IllegalStateException(this + " was started without ServerOptions.unixSocket().");
    }
    return workspace.directory().resolve(SOCKET);
  }

  /** Returns {@code redis} or {@code valkey}. */
  public String product() {
    return Admin.field(firstInfo, "server_name").orElse("redis");
  }

  /** Returns the product's own version, such as {@code 8.8.0}. */
  public String version() {
    return Admin.field(firstInfo, product() + "_version").orElseThrow();
  }

  /**
   * Runs one command in database 0, on a new connection that does not involve Rubric. It logs in as
   * the ACL user {@code rubric-testing}, so it needs none of the server's passwords.
   *
   * @return the RESP2 reply as a String, a Long, a List of these, or null
   * @throws RuntimeException with the server's message if the reply is an error
   */
  public @Nullable Object call(String... words) {
    if (words.length == 0) {
      throw new IllegalArgumentException("A command needs at least one word.");
    }
    return admin.call(CALL_TIMEOUT_MILLIS, List.of(words));
  }

  /** Returns a field of INFO, such as {@code role}, or the empty string if there is none. */
  public String info(String field) {
    return Admin.field(call("INFO", "ALL"), field).orElse("");
  }

  List<?> list(String... words) {
    return (List<?>) Objects.requireNonNull(call(words));
  }

  Jedis jedis() {
    return new Jedis(admin.connect(CALL_TIMEOUT_MILLIS));
  }

  String adminPassword() {
    return admin.password();
  }

  /** Returns false once the server has been killed, frozen or closed through this object. */
  public boolean isRunning() {
    return running;
  }

  /** Kills the server with SIGKILL, if it runs. The port stays reserved for {@link #restart}. */
  public synchronized void kill() {
    running = false;
    if (process != null) {
      workspace.kill(process);
      process = null;
    }
    if (proxy != null) {
      proxy.refuse();
    }
  }

  /** Kills the server if it runs, starts it on the same port, and waits until it is ready. */
  public synchronized void restart() {
    if (closed) {
      throw new IllegalStateException(this + " is closed.");
    }
    kill();
    Process started = workspace.start(new ProcessBuilder(command), LOG);
    process = started;
    if (proxy != null) {
      proxy.accept();
    }
    Wait.until(this + " is ready", () -> isReady(started));
    running = true;
  }

  private boolean isReady(Process started) {
    if (!started.isAlive()) {
      throw new IllegalStateException(command.get(0) + " did not start:\n" + workspace.read(LOG));
    }
    firstInfo = String.valueOf(admin.call(1_000, List.of("INFO")));
    return Admin.field(firstInfo, "loading").orElse("0").equals("0");
  }

  /** Suspends the server with SIGSTOP: connections stay open, and nothing is answered. */
  public void freeze() {
    running = false;
    signal("STOP");
  }

  /** Lets a frozen server go on. */
  public void thaw() {
    signal("CONT");
    running = true;
  }

  private synchronized void signal(String name) {
    if (process == null) {
      throw new IllegalStateException(this + " is not running.");
    }
    Programs.run(
        workspace.directory(), List.of("/bin/sh", "-c", "kill -" + name + " " + process.pid()));
  }

  /** Kills the server and deletes its files. */
  @Override
  public synchronized void close() {
    closed = true;
    kill();
    if (proxy != null) {
      proxy.close();
    }
    workspace.close();
    port.close();
    plainPort.close();
  }

  @Override
  public String toString() {
    return "server " + address();
  }
}
