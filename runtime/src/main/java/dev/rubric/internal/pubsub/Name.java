package dev.rubric.internal.pubsub;

import dev.rubric.Reply;
import dev.rubric.internal.command.Command;
import java.util.LinkedHashSet;
import java.util.Set;
import redis.clients.jedis.util.JedisClusterCRC16;

/** A channel, a pattern or a shard channel. */
record Name(Kind kind, Reply.Bulk word) {
  static Set<Name> allIn(Command command) {
    Kind kind = Kind.of(command);
    Set<Name> names = new LinkedHashSet<>();
    for (int i = 1; i < command.size(); i++) {
      names.add(new Name(kind, new Reply.Bulk(command.word(i))));
    }
    return names;
  }

  int slot() {
    return JedisClusterCRC16.getSlot(word.bytes());
  }
}
