package dev.rubric.internal.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rubric.internal.command.Command;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.command.Policy;
import dev.rubric.internal.command.Script;
import dev.rubric.support.StandIn;
import java.io.IOException;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/**
 * Hands each message to the mock as it is, since bytes would not tell a script's name or whose
 * command it is. The client's own commands are answered here. Replies are read as on any wire.
 */
@SuppressWarnings("ReferenceEquality") // A user's command may be equal to one of the client's.
final class MemoryWire extends Wire implements StandIn.Line {
  private static final Policy CLIENT = Job.ofClient().policy();
  private static final String REFUSAL = "-TRYAGAIN\r\n";

  private final MemorySocket socket;
  private final Consumer<StandIn.Attempt> server;
  private final Consumer<Message> timeOut;

  MemoryWire(MemorySocket socket, Consumer<StandIn.Attempt> server, Consumer<Message> timeOut)
      throws IOException {
    super(socket, socket, openAlone(socket));
    this.socket = socket;
    this.server = server;
    this.timeOut = timeOut;
  }

  /** The mock runs no Lua, so nothing needs a fence. */
  @Override
  Fence fence(Job job) {
    return Fence.NONE;
  }

  @Override
  public void write(Message message, Message.Framing framing) {
    Job job = message.job();
    List<Command> commands = job.commands();
    if (!isOpen()) {
      // The pool does not see an idle wire close. A refusal tells the call that it has not run.
      socket.receive(utf8(REFUSAL.repeat(framing.replies())));
      return;
    }
    if (isClients(job)) {
      commands.forEach(command -> send(utf8(ownReply(command))));
      return;
    }
    int probes = expiryProbes(job);
    send(utf8(":-1\r\n".repeat(probes)));
    server.accept(
        new StandIn.Attempt(
            this,
            job.policy().method(),
            commands.stream().skip(isPadded(job) ? 1 : probes).map(MemoryWire::words).toList(),
            job.isTransaction(),
            () -> timeOut.accept(message)));
  }

  @Override
  public void send(byte[] resp) {
    if (isOpen()) {
      socket.receive(resp);
    }
  }

  /** The client knows at once, so it writes nothing more here, and only one call is hit. */
  @Override
  public void hangUp() {
    close();
  }

  private static boolean isClients(Job job) {
    Command first = job.commands().get(0);
    return (first == Command.PING && !job.isTransaction())
        || (job.policy() == CLIENT && !first.keyword(0).endsWith("SUBSCRIBE"));
  }

  /** Returns whether a transaction's only command is the client's, as the user queued none. */
  private static boolean isPadded(Job job) {
    return job.form() == Job.Form.TRANSACTION && job.commands().get(0) == Command.PING;
  }

  /** Tracking meets a passing error, so the near cache keeps nothing and does not complain. */
  private static String ownReply(Command command) {
    return switch (command.keyword(0)) {
      case "HELLO" -> "%1\r\n+role\r\n+master\r\n";
      case "PING" -> "+PONG\r\n";
      case "UNWATCH" -> "+OK\r\n";
      default -> REFUSAL;
    };
  }

  /** Returns how many PTTLs the near cache has put before a read. They share its keys' arrays. */
  private static int expiryProbes(Job job) {
    List<Command> commands = job.commands();
    int probes = commands.size() - 1;
    Command read = commands.get(probes);
    boolean probing =
        job.form() == Job.Form.CALL && !job.isTransaction() && probes == read.keyCount();
    for (int i = 0; probing && i < probes; i++) {
      Command probe = commands.get(i);
      probing =
          probe.size() == 2
              && probe.word(1) == read.word(read.keyIndex(i))
              && probe.keyword(0).equals("PTTL");
    }
    return probing ? probes : 0;
  }

  private static StandIn.Words words(Command command) {
    List<byte[]> words = new ArrayList<>();
    List<StandIn.Source> sources = new ArrayList<>();
    Script script = command.script();
    if (script != null) {
      script.sources().forEach(each -> sources.add(new StandIn.Source(each.name(), each.text())));
      words.add(utf8("EVAL"));
      words.add(utf8(sources.get(sources.size() - 1).name()));
      words.add(utf8(Integer.toString(command.keyCount())));
    }
    for (int i = 0; i < command.size(); i++) {
      words.add(command.word(i));
    }
    return new StandIn.Words(words, sources);
  }

  private static Set<Socket> openAlone(Socket socket) {
    Set<Socket> open = ConcurrentHashMap.newKeySet();
    open.add(socket);
    return open;
  }

  private static byte[] utf8(String text) {
    return text.getBytes(UTF_8);
  }
}
