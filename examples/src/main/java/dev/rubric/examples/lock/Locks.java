package dev.rubric.examples.lock;

import dev.rubric.annotations.Bound;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.annotations.Script;
import java.time.Duration;

/** Locks that expire. The token names the owner, so each contender needs one of its own. */
@RedisRepository
interface Locks {
  @Bound
  String prefix();

  /** Returns whether the token now owns the lock. An owner may ask again, as after a lost reply. */
  @Script(file = "acquire.lua", keys = "<prefix>:lock:<name>", args = "<token> <ttl:ms>")
  boolean acquire(String name, String token, Duration ttl);

  /** Returns whether the token owns the lock, which then lasts for {@code ttl} from now. */
  @Script(file = "extend.lua", keys = "<prefix>:lock:<name>", args = "<token> <ttl:ms>")
  boolean extend(String name, String token, Duration ttl);

  /** Returns whether the token owned the lock, which is then free. */
  @Script(file = "release.lua", keys = "<prefix>:lock:<name>", args = "<token>")
  boolean release(String name, String token);
}
