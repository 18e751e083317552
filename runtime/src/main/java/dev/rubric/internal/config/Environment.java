package dev.rubric.internal.config;

import java.util.Map;

/** Reads settings from environment variables. A blank variable counts as not set. */
public final class Environment {
  private static final String URL = "REDIS_URL";
  private static final String SENTINELS = "REDIS_SENTINELS";

  private Environment() {}

  /** What {@code variables} say. The variables of single settings win over the URI. */
  public static Draft read(Map<String, String> variables) {
    String url = variables.getOrDefault(URL, "");
    if (url.isBlank() && variables.getOrDefault(SENTINELS, "").isBlank()) {
      throw new IllegalArgumentException(
          "Neither REDIS_URL nor REDIS_SENTINELS is set. Set one, such as REDIS_URL=redis://localhost:6379.");
    }
    Draft draft;
    try {
      draft = url.isBlank() ? new Draft() : UriReader.read(url);
    } catch (IllegalArgumentException e) {
      throw in(URL, e);
    }
    read(variables, "REDIS_SUBNETS", Option.SUBNETS, draft);
    read(variables, SENTINELS, Option.SENTINELS, draft);
    read(variables, "REDIS_SENTINEL_NAME", Option.SENTINEL_NAME, draft);
    read(variables, "REDIS_SENTINEL_USER", Option.SENTINEL_USER, draft);
    read(variables, "REDIS_SENTINEL_PASSWORD", Option.SENTINEL_PASSWORD, draft);
    return draft;
  }

  private static void read(Map<String, String> variables, String name, Option option, Draft draft) {
    String text = variables.getOrDefault(name, "").strip();
    try {
      if (!text.isEmpty()) {
        draft.read(option, text);
      }
    } catch (IllegalArgumentException e) {
      throw in(name, e);
    }
  }

  private static IllegalArgumentException in(String variable, IllegalArgumentException e) {
    return new IllegalArgumentException(variable + ": " + e.getMessage(), e);
  }
}
