package dev.rubric.internal.wire;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.rubric.internal.command.Command;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.command.Script;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import redis.clients.jedis.util.RedisOutputStream;

/** Writes messages to one socket. One thread at a time. */
final class CommandWriter {
  private static final int BUFFER_BYTES = 32 * 1024;
  private static final int MOST_SCRIPTS_REMEMBERED = 10_000;
  private static final Command ASKING = Command.of("ASKING");
  private static final Command MULTI = Command.of("MULTI");
  private static final Command EXEC = Command.of("EXEC");
  private static final byte[] EVAL = "EVAL".getBytes(US_ASCII);
  private static final byte[] EVALSHA = "EVALSHA".getBytes(US_ASCII);

  private final RedisOutputStream out;

  /** A script's first use goes as text, since a NOSCRIPT would let later calls overtake it. */
  private final Set<String> scriptsSent = new HashSet<>();

  CommandWriter(OutputStream socket) {
    out = new RedisOutputStream(socket, BUFFER_BYTES);
  }

  void write(Message message, Message.Framing framing) throws IOException {
    writeCommands(message, framing);
    if (framing.fence() != Fence.NONE) {
      write(Fence.PING, false);
    }
  }

  private void writeCommands(Message message, Message.Framing framing) throws IOException {
    for (int i = 0; i < framing.setUp().size(); i++) {
      write(framing.setUp().get(i), false);
    }
    Job job = message.job();
    List<Command> commands = job.commands();
    Command prefix = framing.prelude() == null ? ASKING : framing.prelude().prefix();
    if (job.isTransaction()) {
      if (framing.prefixed() > 0) {
        write(prefix, false);
      }
      write(MULTI, false);
      for (Command command : commands) {
        write(command, /* asText= */ true);
      }
      write(EXEC, false);
      return;
    }
    // Among writes, a NOSCRIPT would leave the job half applied.
    boolean asText = message.scriptAsText() || (commands.size() > 1 && job.writes());
    for (int i = 0; i < commands.size(); i++) {
      if (i < framing.prefixed()) {
        write(prefix, false);
      }
      write(commands.get(i), asText);
    }
  }

  void flush() throws IOException {
    out.flush();
  }

  private void write(Command command, boolean asText) throws IOException {
    Script script = command.script();
    out.write((byte) '*');
    out.writeIntCrLf(command.size() + (script == null ? 0 : 3));
    if (script != null) {
      boolean text = isFirstUse(script) || asText;
      word(text ? EVAL : EVALSHA);
      word(text ? script.text() : script.shaBytes());
      word(Integer.toString(command.keyCount()).getBytes(US_ASCII));
    }
    for (int i = 0; i < command.size(); i++) {
      word(command.word(i));
    }
  }

  private boolean isFirstUse(Script script) {
    if (scriptsSent.size() > MOST_SCRIPTS_REMEMBERED) {
      scriptsSent.clear();
    }
    return scriptsSent.add(script.sha());
  }

  private void word(byte[] word) throws IOException {
    out.write((byte) '$');
    out.writeIntCrLf(word.length);
    out.write(word);
    out.writeCrLf();
  }
}
