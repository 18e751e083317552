package dev.rubric.testing.mock;

import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;

/** One mock's stubs, the newest first. */
final class Stubs {
  private final Deque<Stub> stubs = new ConcurrentLinkedDeque<>();

  Stub add(Expectation expectation) {
    if (expectation.names("MULTI")) {
      throw new IllegalArgumentException("To decide how a transaction ends, stub EXEC.");
    }
    Stub stub = new Stub(expectation);
    stubs.addFirst(stub);
    return stub;
  }

  /** With {@code byName}, passes over stubs for any command, whose replies would make no sense. */
  Reaction reactTo(SentCommand command, boolean byName) {
    for (Stub stub : stubs) {
      if ((!byName || stub.expectation.names(command.name())) && stub.expectation.begins(command)) {
        Reaction reaction = stub.next();
        if (reaction != Reaction.Other.FALL_THROUGH) {
          return reaction;
        }
      }
    }
    return Reaction.Other.FALL_THROUGH;
  }

  List<Expectation> expectations() {
    return stubs.stream().map(stub -> stub.expectation).toList();
  }
}
