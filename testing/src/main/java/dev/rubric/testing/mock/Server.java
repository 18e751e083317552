package dev.rubric.testing.mock;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rubric.Reply;
import dev.rubric.support.StandIn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Records each attempt at a call, and answers it from the stubs. */
record Server(Stubs stubs, Journal journal, Channels channels) {
  private static final Reply OK = new Reply.Status("OK");
  private static final Reply QUEUED = new Reply.Status("QUEUED");
  private static final Set<String> ONLY_BY_NAME = Set.of("EXEC", "WATCH");

  /** The client repeats no error code that is longer in its messages. */
  private static final int LONGEST_CODE = 32;

  void serve(StandIn.Attempt attempt) {
    List<SentCommand> commands =
        attempt.commands().stream().map(words -> new SentCommand(attempt.method(), words)).toList();
    Round round = new Round(this, attempt);
    if (attempt.transaction()) {
      round.transaction(commands);
    } else if (!channels.unsubscribe(attempt.line(), commands.get(0))) {
      journal.add(commands);
      round.end(commands.get(0), commands.stream().map(round::reply).toList());
    }
  }

  /** One attempt. A fault at any of its commands hits them all, as they travel together. */
  private static final class Round {
    private final Server server;
    private final StandIn.Attempt attempt;
    private @Nullable Reaction fault;

    Round(Server server, StandIn.Attempt attempt) {
      this.server = server;
      this.attempt = attempt;
    }

    void transaction(List<SentCommand> commands) {
      SentCommand exec = bare("EXEC");
      List<SentCommand> all = new ArrayList<>(List.of(bare("MULTI")));
      all.addAll(commands);
      all.add(exec);
      server.journal.add(all);

      List<Reply> replies = new ArrayList<>(List.of(OK));
      replies.addAll(Collections.nCopies(Math.max(1, commands.size()), QUEUED));
      Reply stubbed = stubbed(exec);
      replies.add(stubbed != null ? stubbed : execute(commands));
      end(exec, replies);
    }

    private Reply execute(List<SentCommand> commands) {
      return new Reply.Array(
          commands.isEmpty() ? List.of(OK) : commands.stream().map(this::reply).toList());
    }

    Reply reply(SentCommand command) {
      Reply stubbed = stubbed(command);
      return stubbed != null ? stubbed : unaided(command);
    }

    void end(SentCommand first, List<Reply> replies) {
      if (fault == Reaction.Other.LOSE_REPLY) {
        attempt.line().hangUp();
        return;
      }
      if (fault == Reaction.Other.TIME_OUT) {
        // The late reply that follows is discarded, and frees the connection for the next call.
        attempt.timeOut().run();
      }
      if (!Channels.subscribes(first) || replies.get(0) instanceof Reply.Failure) {
        attempt.line().send(Resp.encode(replies));
      } else if (fault == null) {
        server.channels.subscribe(attempt.line(), first);
      }
    }

    private @Nullable Reply stubbed(SentCommand command) {
      boolean byName = ONLY_BY_NAME.contains(command.name()) || Channels.subscribes(command);
      Reaction reaction = server.stubs.reactTo(command, byName);
      if (reaction instanceof Reaction.Answer answer) {
        try {
          return Replies.of(answer.function().apply(command));
        } catch (RuntimeException | Error e) {
          return new Reply.Failure("STUB_THREW " + server.journal.answerThrew(command, e));
        }
      }
      if (reaction == Reaction.Other.FALL_THROUGH) {
        return null;
      }
      fault = fault == null ? reaction : fault;
      return Reply.NIL;
    }

    private Reply unaided(SentCommand command) {
      String name = command.name();
      if (name.equals("WATCH") || Channels.subscribes(command) || loadsScript(command)) {
        return OK;
      }
      if (Channels.publishes(command)) {
        return new Reply.Int(server.channels.publish(command));
      }
      String code = "NO_STUB_FOR_" + name.replaceAll("[^A-Z]", "_");
      return new Reply.Failure(
          code.substring(0, Math.min(code.length(), LONGEST_CODE))
              + " "
              + server.journal.unstubbed(command, server.stubs.expectations()));
    }

    private static boolean loadsScript(SentCommand command) {
      return command.name().equals("SCRIPT")
          && command.size() > 1
          && command.word(1).equals("LOAD");
    }

    private SentCommand bare(String name) {
      return new SentCommand(
          attempt.method(), new StandIn.Words(List.of(name.getBytes(UTF_8)), List.of()));
    }
  }
}
