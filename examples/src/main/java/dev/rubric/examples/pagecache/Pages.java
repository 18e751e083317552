package dev.rubric.examples.pagecache;

import dev.rubric.annotations.Bound;
import dev.rubric.annotations.Cached;
import dev.rubric.annotations.Idempotent;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Rendered pages by path, and the paths that each user has read. */
@RedisRepository
interface Pages {
  @Bound
  String prefix();

  @Bound
  Duration lifetime();

  /** The local copy goes when the page is replaced or expires, so this ttl is only a backstop. */
  @Cached(ttl = "10m")
  @RedisCommand("GET <prefix>:page:<path>")
  Optional<String> find(String path);

  @RedisCommand("SET <prefix>:page:<path> <html> PX <lifetime>")
  void publish(String path, String html);

  @RedisCommand("SET <prefix>:page:<path> <html> NX PX <lifetime>")
  void saveIfAbsent(String path, String html);

  /** A user's set is kept for 30 days from the last visit. */
  @Idempotent
  @RedisCommand({"SADD <prefix>:read:<user> <path>", "EXPIRE <prefix>:read:<user> 2592000"})
  void markRead(String user, String path);

  @RedisCommand("SMISMEMBER <prefix>:read:<user> <paths...>")
  Map<String, Boolean> hasRead(String user, List<String> paths);

  @RedisCommand("DEL <prefix>:page:<paths...> <prefix>:read:<users...>")
  void clear(List<String> paths, List<String> users);

  /** Returns the page, which is rendered if the cache lacks it. */
  default String view(String user, String path, UnaryOperator<String> render) {
    String html = find(path).orElse(null);
    if (html == null) {
      html = render.apply(path);
      // A slow rendering must not replace a page that was published meanwhile.
      saveIfAbsent(path, html);
    }
    markRead(user, path);
    return html;
  }
}
