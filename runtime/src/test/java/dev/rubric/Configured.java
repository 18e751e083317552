package dev.rubric;

import dev.rubric.internal.config.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The settings that a builder would connect with. Nothing is connected. */
final class Configured {
  private Configured() {}

  static Settings by(Consumer<RedisBuilder> steps) {
    List<Settings> seen = new ArrayList<>();
    RedisBuilder builder =
        new RedisBuilder(
            settings -> {
              seen.add(settings);
              return null;
            });
    steps.accept(builder);
    builder.connect();
    return seen.get(0);
  }

  static Settings byUri(String uri) {
    return by(builder -> builder.uri(uri));
  }

  static RedisBuilder offline() {
    return new RedisBuilder(settings -> null);
  }

  static List<String> servers(Settings settings) {
    return settings.servers().stream().map(server -> server.address().toString()).toList();
  }
}
