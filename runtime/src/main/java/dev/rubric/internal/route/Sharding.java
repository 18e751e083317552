package dev.rubric.internal.route;

import dev.rubric.Reply;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.command.Job;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import redis.clients.jedis.util.JedisClusterCRC16;

/** Places a job in a cluster: by its keys, split by slot, on every primary, or nowhere. */
final class Sharding {
  private static final int NO_KEY = -1;
  private static final int SEVERAL = -2;
  private static final Placement KEYLESS =
      new Placement.Nowhere("it names no key, and one node cannot answer for the cluster");

  private Sharding() {}

  static Placement place(Job job, SlotMap map) {
    int slot = slotOf(job);
    if (slot >= 0) {
      return new Placement.Slot(slot);
    }
    Command command = job.commands().get(0);
    boolean plain = job.commands().size() == 1 && command.script() == null && !job.isTransaction();
    if (slot == SEVERAL) {
      return plain ? split(job, command) : new Placement.CrossSlot();
    }
    return plain ? keyless(job, command, map) : KEYLESS;
  }

  private static int slotOf(Job job) {
    int slot = NO_KEY;
    for (Command command : job.commands()) {
      for (int i = 0; i < command.keyCount(); i++) {
        int next = JedisClusterCRC16.getSlot(command.word(command.keyIndex(i)));
        if (slot != NO_KEY && slot != next) {
          return SEVERAL;
        }
        slot = next;
      }
    }
    return slot;
  }

  private static Placement split(Job job, Command command) {
    String name = command.keyword(0);
    int step = name.equals("MSET") ? 2 : 1;
    boolean splits =
        switch (name) {
          case "MGET", "DEL", "UNLINK", "EXISTS", "TOUCH" -> true;
          case "MSET" -> !job.policy().atomic() && command.size() % 2 == 1;
          default -> false;
        };
    if (!splits) {
      return new Placement.CrossSlot();
    }
    Map<Integer, List<Integer>> wordsBySlot = new LinkedHashMap<>();
    for (int word = 1; word < command.size(); word += step) {
      int slot = JedisClusterCRC16.getSlot(command.word(word));
      wordsBySlot.computeIfAbsent(slot, unused -> new ArrayList<>()).add(word);
    }
    List<Placement.Part> parts = new ArrayList<>();
    wordsBySlot.forEach(
        (slot, words) -> {
          Command part = Command.of(command.word(0));
          for (int word : words) {
            part.addKey(command.word(word));
            if (step == 2) {
              part.add(command.word(word + 1));
            }
          }
          parts.add(new Placement.Part(job.with(List.of(part)), slot));
        });
    return new Placement.Parts(
        parts,
        switch (name) {
          case "MGET" -> inKeyOrder(List.copyOf(wordsBySlot.values()), command.size() - 1);
          case "MSET" -> Sharding::first;
          default -> Sharding::sum;
        });
  }

  private static Placement keyless(Job job, Command command, SlotMap map) {
    String name = command.keyword(0);
    if (command.size() > 1 && List.of("SCRIPT", "FUNCTION", "CLUSTER").contains(name)) {
      name += " " + command.keyword(1);
    }
    return switch (name) {
      case "DBSIZE" -> everywhere(job, map, Sharding::sum);
      case "KEYS" -> everywhere(job, map, Sharding::concatenated);
      case "PING",
          "FLUSHALL",
          "FLUSHDB",
          "SCRIPT LOAD",
          "SCRIPT FLUSH",
          "FUNCTION LOAD",
          "FUNCTION DELETE",
          "FUNCTION FLUSH",
          "FUNCTION RESTORE" ->
          everywhere(job, map, Sharding::first);
      // Any node gives the same answer. A channel keeps to one, so that its messages stay in order.
      case "PUBLISH",
          "ECHO",
          "TIME",
          "COMMAND",
          "CLUSTER KEYSLOT",
          "CLUSTER SLOTS",
          "CLUSTER SHARDS" ->
          new Placement.Slot(
              JedisClusterCRC16.getSlot(command.word(Math.min(1, command.size() - 1))));
      default -> KEYLESS;
    };
  }

  /** No MOVED tells a keyless command of a new primary, so one more part asks for the slots. */
  private static Placement everywhere(Job job, SlotMap map, Function<List<Reply>, Reply> merge) {
    List<Placement.Part> parts = new ArrayList<>();
    map.slotOfEachPrimary().forEach(slot -> parts.add(new Placement.Part(job.onPrimary(), slot)));
    int primaries = parts.size();
    parts.add(new Placement.Part(Job.ofClient(Command.of("CLUSTER", "SLOTS")), 0));
    return new Placement.Parts(
        parts,
        replies -> {
          if (!map.hasPrimariesOf(replies.get(primaries))) {
            throw new Placement.Outdated();
          }
          return merge.apply(replies.subList(0, primaries));
        });
  }

  private static Reply first(List<Reply> replies) {
    return replies.get(0);
  }

  private static Reply sum(List<Reply> replies) {
    return new Reply.Int(replies.stream().mapToLong(reply -> ((Reply.Int) reply).value()).sum());
  }

  private static Reply concatenated(List<Reply> replies) {
    return new Reply.Array(
        replies.stream().flatMap(reply -> ((Reply.Array) reply).elements().stream()).toList());
  }

  private static Function<List<Reply>, Reply> inKeyOrder(List<List<Integer>> words, int keys) {
    return replies -> {
      Reply[] values = new Reply[keys];
      for (int part = 0; part < words.size(); part++) {
        List<Reply> found = ((Reply.Array) replies.get(part)).elements();
        for (int i = 0; i < words.get(part).size(); i++) {
          values[words.get(part).get(i) - 1] = found.get(i);
        }
      }
      return new Reply.Array(List.of(values));
    };
  }
}
